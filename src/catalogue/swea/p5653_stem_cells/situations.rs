//! Who gets a place, how far the cells spread, and what is counted in the last hour.

use std::convert::identity;

use super::{Dish, StemCell, alive_after, grown, margin_for};
use crate::catalogue::shared::findings::Findings;
use crate::grid::Grid;
use crate::problem::situation::{Notes, Situation, Spread, situation};

/// A margin that looks generous, and is not.
const FAR: usize = 100;

static LIVING_CELLS_ARE_COUNTED: Situation = situation(
    "living-cells-are-counted",
    ["the living cells are counted", "살아 있는 세포를 셀 때"],
    [
        "for case t, print `#t` and the number of cells that are dormant or active after K hours.",
        "`#t` 뒤에 K시간이 지났을 때 비활성이거나 활성인 세포의 수를 출력합니다.",
    ],
)
.met_by(Spread::All);
static WAKES_AT_THE_END: Situation = situation(
    "wakes-at-the-end",
    ["a cell becomes active just as the K hours end", "정확히 K시간 뒤에 활성이 되는 세포가 있을 때"],
    [
        "a cell becomes active after X hours, and its young appear only one hour later.",
        "세포는 X시간이 지나는 순간 활성이 되고, 새 세포는 그 1시간 뒤에야 생깁니다.",
    ],
);
static BORN_AT_THE_END: Situation = situation(
    "born-at-the-end",
    ["a cell is born in the last hour", "마지막 1시간에 생기는 세포가 있을 때"],
    [
        "the young appear X + 1 hours after their parent did, and are alive from then on.",
        "새 세포는 부모가 생긴 지 X + 1시간 뒤에 생기고, 그때부터 살아 있는 세포로 셉니다.",
    ],
);
static DIES_AT_THE_END: Situation = situation(
    "dies-at-the-end",
    ["a cell dies just as the K hours end", "정확히 K시간 뒤에 죽는 세포가 있을 때"],
    [
        "a cell is dead exactly 2X hours after it appears, and is then not counted.",
        "세포는 생긴 지 정확히 2X시간 뒤에 죽고, 그때부터는 세지 않습니다.",
    ],
);
static ALIVE_AFTER_BREEDING: Situation = situation(
    "alive-after-breeding",
    ["a cell that has bred is still alive at the end", "번식을 마친 세포가 끝까지 살아 있을 때"],
    [
        "a cell breeds in its first active hour, but stays alive for all X of them.",
        "번식은 활성이 된 뒤 첫 1시간에 하지만, 세포는 활성인 X시간 내내 살아 있습니다.",
    ],
);
static BREEDS_AS_IT_DIES: Situation = situation(
    "breeds-as-it-dies",
    ["a cell of vitality 1 breeds", "생명력이 1인 세포가 번식할 때"],
    [
        "a cell of vitality 1 breeds in the same hour at whose end it dies.",
        "생명력이 1인 세포는 죽기 직전의 1시간 동안 번식을 마칩니다.",
    ],
);
static CONTEST_MATTERS: Situation = situation(
    "contest-matters",
    [
        "giving a contested place to the weaker cell would change the answer",
        "동시에 번식한 칸을 약한 세포가 차지하면 답이 달라질 때",
    ],
    [
        "of the cells that breed into one place in the same hour, the highest vitality takes it.",
        "같은 시간에 한 칸으로 번식하는 세포 중 생명력이 가장 높은 세포가 그 칸을 차지합니다.",
    ],
);
static STRONGER_COMES_LATE: Situation = situation(
    "stronger-comes-late",
    [
        "a cell breeds next to a weaker one that is already there and dormant",
        "자기보다 약한 비활성 세포 옆에서 번식할 때",
    ],
    [
        "vitality decides only within one hour. A cell that is already there is never replaced.",
        "생명력은 동시에 번식할 때만 비교합니다. 이미 있는 세포는 더 약해도 밀려나지 않습니다.",
    ],
);
static DEAD_NEIGHBOUR: Situation = situation(
    "dead-neighbour",
    ["a cell breeds next to a dead one", "죽은 세포 옆에서 번식할 때"],
    [
        "a dead cell keeps its place, so nothing breeds into it.",
        "죽은 세포도 칸을 차지하므로 그 칸에는 번식할 수 없습니다.",
    ],
);
static LEAVES_THE_AREA: Situation = situation(
    "leaves-the-area",
    ["the cells spread beyond the N × M area", "세포가 N × M 영역 밖으로 퍼질 때"],
    ["the dish has no edge on any side.", "배양 용기는 어느 방향으로도 끝이 없습니다."],
);
static SPREADS_FAR: Situation = situation(
    "spreads-far",
    ["the cells spread 100 places or more beyond the area", "세포가 영역 밖으로 100칸 이상 퍼질 때"],
    [
        "cells of vitality 1 advance one place every 2 hours, so as far as 150 places each way.",
        "생명력이 1인 세포는 2시간에 한 칸씩, 각 방향으로 150칸까지 퍼집니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &LIVING_CELLS_ARE_COUNTED,
    &WAKES_AT_THE_END,
    &BORN_AT_THE_END,
    &DIES_AT_THE_END,
    &ALIVE_AFTER_BREEDING,
    &BREEDS_AS_IT_DIES,
    &CONTEST_MATTERS,
    &STRONGER_COMES_LATE,
    &DEAD_NEIGHBOUR,
    &LEAVES_THE_AREA,
    &SPREADS_FAR,
];

pub(super) fn of_a_dish(notes: &mut Notes, case: usize, seeds: &Grid<i64>, dish: &Dish, hours: usize) {
    let alive = alive_after(hours, dish);
    let cells: Vec<StemCell> = dish.values().iter().flatten().copied().collect();
    let mut findings = Findings::new(notes, alive, dish.values().len()).in_case(case);
    findings.witness(|| {
        let dormant = cells.iter().filter(|cell| hours < cell.wakes()).count();
        let (active, dead) = (alive - dormant, cells.len() - alive);
        text!(
            "at hour {hours} the cells are {dormant} dormant, {active} active and {dead} dead.",
            "{hours}시간 뒤에 비활성 세포는 {dormant}개, 활성 세포는 {active}개, 죽은 세포는 {dead}개입니다."
        )
    });
    findings.meets_always(&LIVING_CELLS_ARE_COUNTED);
    findings.compare(&CONTEST_MATTERS, || alive_after(hours, &grown(seeds, hours, identity)));

    let mut look_for = |situation, is_such: &dyn Fn(StemCell) -> bool| {
        if let Some(&cell) = cells.iter().find(|&&cell| is_such(cell)) {
            let (vitality, born, wakes, dies) = (cell.vitality, cell.born, cell.wakes(), cell.dies());
            findings.meets(situation, &[], || {
                text!(
                    "a cell of vitality {vitality} appears at hour {born}, wakes at {wakes} and dies at {dies}",
                    "생명력 {vitality}의 세포가 {born}시간째에 생겨 {wakes}시간째에 활성이 되고 {dies}시간째에 죽습니다"
                )
            });
        }
    };
    look_for(&WAKES_AT_THE_END, &|cell| cell.wakes() == hours);
    look_for(&BORN_AT_THE_END, &|cell| cell.born == hours);
    look_for(&DIES_AT_THE_END, &|cell| cell.dies() == hours);
    look_for(&ALIVE_AFTER_BREEDING, &|cell| (cell.breeds()..cell.dies()).contains(&hours));
    look_for(&BREEDS_AS_IT_DIES, &|cell| cell.vitality == 1 && cell.born > 0);
    of_the_neighbours(&mut findings, dish, hours);
    of_the_spread(&mut findings, dish, margin_for(seeds, hours));
}

fn of_the_neighbours(findings: &mut Findings<'_, usize>, dish: &Dish, hours: usize) {
    let mut look_for = |situation, is_such: &dyn Fn(StemCell, StemCell) -> bool| {
        let found = dish.cells().find_map(|place| {
            let parent = dish[place].filter(|parent| parent.breeds() <= hours)?;
            let mut others = dish.neighbours(place).filter_map(|next| dish[next]);
            Some((parent, others.find(|&other| is_such(parent, other))?))
        });
        if let Some((parent, other)) = found {
            let (hour, vitality, other) = (parent.breeds(), parent.vitality, other.vitality);
            findings.meets(situation, &[], || {
                text!(
                    "in hour {hour}, a cell of vitality {vitality} finds a place taken by one of vitality {other}",
                    "{hour}시간째에 생명력이 {vitality}인 세포가 번식할 칸에 생명력이 {other}인 세포가 이미 있습니다"
                )
            });
        }
    };
    look_for(&STRONGER_COMES_LATE, &|parent, other| {
        other.vitality < parent.vitality && (other.born..other.wakes()).contains(&parent.wakes())
    });
    look_for(&DEAD_NEIGHBOUR, &|parent, other| other.dies() <= parent.wakes());
}

fn of_the_spread(findings: &mut Findings<'_, usize>, dish: &Dish, margin: usize) {
    let to_the_edge =
        |(row, column): (usize, usize)| row.min(column).min(dish.rows() - 1 - row).min(dish.cols() - 1 - column);
    let nearest = dish.cells().filter(|&place| dish[place].is_some()).map(to_the_edge).fold(margin, usize::min);
    let spread = margin - nearest;
    for (situation, least) in [(&LEAVES_THE_AREA, 1), (&SPREADS_FAR, FAR)] {
        if spread >= least {
            findings.meets(situation, &[], || {
                text!("the farthest cell is {spread} beyond the area", "영역 밖으로 {spread}칸까지 퍼집니다")
            });
        }
    }
}
