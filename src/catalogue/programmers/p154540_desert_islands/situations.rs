//! Which cells make one island, and how the sums are put in order.

use itertools::Itertools;

use super::{SEA, food_on, islands_under, stays_on};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, place, situation};
use crate::solver::listed;

const MOST_ISLANDS_TOLD: usize = 12;

static FOOD_IS_ADDED_UP: Situation = situation(
    "food-is-added-up",
    ["the food is added up", "식량을 더할 때"],
    [
        "each island gives the sum of its digits, taken as numbers, and an X is sea.",
        "섬마다 적힌 숫자를 정수로 바꾸어 모두 더합니다. X는 바다입니다.",
    ],
)
.met_by(Spread::All);
static NO_ISLAND: Situation = situation(
    "no-island",
    ["the map is all sea", "지도가 모두 바다일 때"],
    ["with no island the answer is [-1], and not an empty list.", "섬이 없으면 빈 배열이 아니라 [-1]을 반환합니다."],
);
static ONE_CELL_ISLAND: Situation = situation(
    "one-cell-island",
    ["an island is a single cell", "한 칸짜리 섬이 있을 때"],
    [
        "one cell is an island too, so the cell where a search starts counts, and counts once.",
        "한 칸도 섬입니다. 탐색을 시작한 칸도 정확히 한 번 더합니다.",
    ],
);
static ISLAND_HAS_A_LOOP: Situation = situation(
    "island-has-a-loop",
    ["a cell of land can be reached from another in two ways", "섬 안에 두 갈래 길로 갈 수 있는 칸이 있을 때"],
    [
        "each cell is added once, so it must be marked as soon as it is first reached.",
        "칸마다 한 번만 더하도록, 처음 닿았을 때 바로 방문 표시를 해야 합니다.",
    ],
);
static SEVERAL_ISLANDS: Situation = situation(
    "several-islands",
    ["there is more than one island", "섬이 둘 이상일 때"],
    ["each island has its own sum, which starts from 0.", "합은 섬마다 0에서부터 따로 구합니다."],
);
static ORDER_MATTERS: Situation = situation(
    "order-matters",
    ["leaving the sums in the order of the map would change the answer", "합을 찾은 순서대로 두면 답이 달라질 때"],
    ["the sums are returned in ascending order.", "합은 오름차순으로 정렬해 반환합니다."],
);
static SORTED_AS_TEXT: Situation = situation(
    "sorted-as-text",
    ["sorting the sums as text would change the answer", "합을 문자열로 정렬하면 답이 달라질 때"],
    ["the sums are compared as numbers, so 9 comes before 10.", "합은 수로 비교하므로 9가 10보다 앞에 옵니다."],
);
static EQUAL_SUMS: Situation = situation(
    "equal-sums",
    ["two islands have the same sum", "합이 같은 섬이 둘 이상일 때"],
    ["every island is in the answer, even if its sum is there already.", "합이 같아도 섬마다 하나씩 모두 담습니다."],
);
static ON_THE_BORDER: Situation = situation(
    "on-the-border",
    ["there is land in the first or the last row or column", "가장자리의 행이나 열에 땅이 있을 때"],
    [
        "the outermost cells count like any others, and nothing lies beyond them.",
        "가장자리 칸도 다른 칸과 똑같이 더하고, 그 바깥에는 칸이 없습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &FOOD_IS_ADDED_UP,
    &NO_ISLAND,
    &ONE_CELL_ISLAND,
    &ISLAND_HAS_A_LOOP,
    &SEVERAL_ISLANDS,
    &ORDER_MATTERS,
    &SORTED_AS_TEXT,
    &EQUAL_SUMS,
    &ON_THE_BORDER,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_the_islands(notes: &mut Notes, map: &Grid<i64>, islands: &[Vec<Cell>], stays: &[i64]) {
    let mut findings = Findings::new(notes, in_words(stays), map.values().len());
    findings.meets_always(&FOOD_IS_ADDED_UP);
    if islands.is_empty() {
        findings.witness(|| text!("There is no island.", "섬이 하나도 없습니다."));
        return findings.meets(&NO_ISLAND, &[], || text!("every cell holds an X", "모든 칸이 X입니다"));
    }
    findings.witness(|| {
        let list = listed(islands, MOST_ISLANDS_TOLD, |island, lang| {
            format!("{} ({} {})", place(island[0]).get(lang), lang.pick("sum", "합"), food_on(island, map))
        });
        let (en, ko) = in_both(&list);
        text!("An island starts at each of: {en}.", "각 섬이 시작하는 칸은 {ko}입니다.")
    });
    of_the_shapes(&mut findings, map, islands);
    compare_other_moves(&mut findings, |moves| in_words(&stays_on(&islands_under(moves, map), map)));

    let as_found: Vec<_> = islands.iter().map(|island| food_on(island, map)).collect();
    findings.compare(&ORDER_MATTERS, || in_words(&as_found));
    findings.compare(&SORTED_AS_TEXT, || in_words(&stays.iter().copied().sorted_by_key(i64::to_string).collect_vec()));
    if let Some(sum) = stays.iter().duplicates().next() {
        findings.meets(&EQUAL_SUMS, &[], || {
            text!("more than one island has the sum {sum}", "합이 {sum}인 섬이 여럿입니다")
        });
    }
}

fn of_the_shapes(findings: &mut Findings<'_, String>, map: &Grid<i64>, islands: &[Vec<Cell>]) {
    let second = islands.get(1).map(|island| island[0]);
    findings.meets_at(&SEVERAL_ISLANDS, second, ["a second island starts at <1>", "<1>에서 두 번째 섬이 시작됩니다"]);
    let lone = islands.iter().find(|island| island.len() == 1).map(|island| island[0]);
    findings.meets_at(&ONE_CELL_ISLAND, lone, ["<1> stands alone", "<1>이 한 칸짜리 섬입니다"]);
    let on_the_border = islands.iter().flatten().copied().find(|&cell| map.is_on_border(cell));
    findings.meets_at(&ON_THE_BORDER, on_the_border, ["<1> is land", "<1>이 땅입니다"]);

    // An island with no loop has fewer joins than cells.
    let land_beside = |&cell: &Cell| map.neighbours(cell).filter(|&next| map[next] != SEA).count();
    let joins = |island: &[Cell]| island.iter().map(land_beside).sum::<usize>() / 2;
    let with_a_loop = islands.iter().find(|island| joins(island) >= island.len()).map(|island| island[0]);
    findings.meets_at(
        &ISLAND_HAS_A_LOOP,
        with_a_loop,
        ["the island that starts at <1> has a loop", "<1>에서 시작하는 섬에 사이클이 있습니다"],
    );
}

fn in_words(stays: &[i64]) -> String {
    format!("{stays:?}")
}
