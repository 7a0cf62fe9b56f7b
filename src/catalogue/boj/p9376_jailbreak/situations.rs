//! Whether the prisoners share doors, and what a search for the fewest doors can miss.

use super::{DOOR, PRISONER, Prison, WALL, border_of, doors_in};
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::grid::search::Search;
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};
use crate::solver::listed;

const MOST_DOORS_TOLD: usize = 12;

static DOORS_ARE_COUNTED: Situation = situation(
    "doors-are-counted",
    ["the doors are counted", "여는 문의 수를 셀 때"],
    [
        "a * is a wall and a # is a door. The answer is the fewest doors that let both prisoners get outside.",
        "*는 벽이고 #은 문입니다. 두 죄수가 모두 밖으로 나가도록 여는 문의 최소 개수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NO_DOOR_IS_NEEDED: Situation = situation(
    "no-door-is-needed",
    ["both prisoners can leave with no door opened", "문을 열지 않고도 두 죄수가 나갈 수 있을 때"],
    ["walking is free, so the answer is then 0.", "이동 횟수는 세지 않으므로 답은 0입니다."],
);
static PRISONER_ON_THE_BORDER: Situation = situation(
    "prisoner-on-the-border",
    ["a prisoner starts on the border", "죄수가 가장자리에 있을 때"],
    ["any cell of the border that is not a wall leads outside.", "벽이 아닌 가장자리 칸은 모두 바깥으로 통합니다."],
);
static DOOR_ON_THE_BORDER: Situation = situation(
    "door-on-the-border",
    ["a door on the border is among the fewest", "가장자리의 문을 여는 것이 최선일 때"],
    ["a door on the border counts like any other.", "가장자리의 문도 다른 문과 똑같이 셉니다."],
);
static DOORS_ARE_SHARED: Situation = situation(
    "doors-are-shared",
    [
        "adding up each prisoner's own fewest doors would change an answer",
        "죄수마다 따로 구한 문의 수를 더하면 답이 달라질 때",
    ],
    [
        "an opened door stays open, so it counts once even if both pass it.",
        "한 번 연 문은 계속 열려 있으므로 둘이 지나가도 한 번만 셉니다.",
    ],
);
static DETOUR_TO_SHARE: Situation = situation(
    "detour-to-share",
    [
        "freeing one prisoner by his fewest doors and then the other can change an answer",
        "한 죄수를 문이 가장 적은 길로 먼저 내보내면 답이 달라질 수 있을 때",
    ],
    [
        "the total must be least, so a prisoner may take a worse way of his own in order to share doors.",
        "합이 최소여야 하므로, 문을 함께 쓰려고 혼자일 때보다 문이 많은 길로 갈 수도 있습니다.",
    ],
);
static LEAVE_APART: Situation = situation(
    "leave-apart",
    ["the fewest doors need the prisoners to leave by different exits", "두 죄수가 서로 다른 출구로 나가야 최선일 때"],
    [
        "the prisoners need not meet inside, since the whole outside is one open space.",
        "감옥 바깥은 모두 이어져 있으므로 두 죄수가 안에서 만나지 않아도 됩니다.",
    ],
);
static MEET_IN_A_DOOR: Situation = situation(
    "meet-in-a-door",
    [
        "counting a door three times where three ways meet would change an answer",
        "세 길이 만나는 칸의 문을 세 번 세면 답이 달라질 때",
    ],
    ["a door where the ways meet is opened only once.", "길이 만나는 칸의 문도 한 번만 엽니다."],
);
static SEALED_CELL: Situation = situation(
    "sealed-cell",
    ["walls seal off a floor cell or a door", "벽에 둘러싸여 갈 수 없는 빈칸이나 문이 있을 때"],
    ["a cell that nobody can reach is no meeting place.", "아무도 갈 수 없는 칸은 만나는 곳이 될 수 없습니다."],
);
static LONGER_WAY_IS_BETTER: Situation = situation(
    "longer-way-is-better",
    [
        "keeping the first way that a plain queue finds can change an answer",
        "일반 큐로 처음 찾은 길만 남기면 답이 달라질 수 있을 때",
    ],
    [
        "only doors count, so cells are searched in order of doors opened, and not of steps.",
        "문의 수만 세므로, 걸음 수가 아니라 연 문의 수가 적은 칸부터 탐색해야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &DOORS_ARE_COUNTED,
    &NO_DOOR_IS_NEEDED,
    &PRISONER_ON_THE_BORDER,
    &DOOR_ON_THE_BORDER,
    &SEALED_CELL,
    &DOORS_ARE_SHARED,
    &LEAVE_APART,
    &MEET_IN_A_DOOR,
    &LONGER_WAY_IS_BETTER,
    &DETOUR_TO_SHARE,
];

pub(super) fn of_a_prison(notes: &mut Notes, case: usize, prison: &Prison, doors: &[Cell]) {
    let map = &prison.map;
    let mut findings = Findings::new(notes, doors.len() as i64, 3 * map.values().len()).in_case(case);
    findings.witness(|| witness(doors));
    findings.meets_always(&DOORS_ARE_COUNTED);
    findings.meets_if(
        &NO_DOOR_IS_NEEDED,
        doors.is_empty(),
        ["both have a free way out", "둘 다 문 없이 나가는 길이 있습니다"],
    );

    let on_the_border = |cells: &[Cell]| cells.iter().copied().find(|&cell| map.is_on_border(cell));
    findings.meets_at(
        &PRISONER_ON_THE_BORDER,
        on_the_border(&prison.prisoners),
        ["a prisoner is at <1>", "<1>에 죄수가 있습니다"],
    );
    findings.meets_at(&DOOR_ON_THE_BORDER, on_the_border(doors), ["the door at <1> is opened", "<1>의 문을 엽니다"]);
    let sealed = map.cells().find(|&cell| map[cell] != WALL && prison.from_outside.cost_of(cell).is_none());
    findings.meets_at(&SEALED_CELL, sealed, ["nobody can get to <1>", "<1>에는 아무도 갈 수 없습니다"]);

    let apart = prison.doors_apart();
    findings.compare(&DOORS_ARE_SHARED, || apart as i64);
    findings.needs(&LEAVE_APART, || or_minus_one(prison.best_meeting().map(|(doors, _)| doors)));
    findings.compare(&MEET_IN_A_DOOR, || {
        map.cells().filter_map(|cell| prison.doors_on_the_ways_to(cell)).fold(apart, usize::min) as i64
    });
    findings.compare(&LONGER_WAY_IS_BETTER, || doors_with_a_plain_queue(prison) as i64);
    if doors.len() < apart {
        for prisoner in prison.prisoners {
            findings.compare(&DETOUR_TO_SHARE, || doors_if_freed_first(prisoner, prison) as i64);
        }
    }
}

fn doors_if_freed_first(prisoner: Cell, prison: &Prison) -> usize {
    let mut map = prison.map.clone();
    let mut opened = 0;
    for door in prison.from_outside.way_back_from(prisoner).filter(|&cell| prison.map[cell] == DOOR) {
        map[door] = '.';
        opened += 1;
    }
    opened + Prison::new(map).doors_apart()
}

fn doors_with_a_plain_queue(Prison { map, prisoners, .. }: &Prison) -> usize {
    let outside = doors_on_fewest_steps(map, &border_of(map));
    let [first, second] = prisoners.map(|prisoner| doors_on_fewest_steps(map, &[prisoner]));
    let apart = map.cells_holding(PRISONER).into_iter().filter_map(|prisoner| outside[prisoner]).sum();
    let meeting_at = |cell| Some(outside[cell]? + first[cell]? + second[cell]? - 2 * doors_in(map[cell])?);
    map.cells().filter_map(meeting_at).fold(apart, usize::min)
}

/// The doors on the first way to each cell that a breadth-first search finds.
fn doors_on_fewest_steps(map: &Grid<char>, starts: &[Cell]) -> Grid<Option<usize>> {
    let enter = |cell: Cell, doors: usize| Some((cell, doors + doors_in(map[cell])?));
    let by_cell = (map.values().len(), |((row, column), _): (Cell, usize)| row * map.cols() + column);
    let starts = starts.iter().filter_map(|&start| enter(start, 0));
    let search =
        Search::new(by_cell, starts, |(cell, doors)| map.neighbours(cell).filter_map(move |next| enter(next, doors)));
    let mut doors_to = map.map(|_| None);
    search.reached().for_each(|((cell, doors), _)| doors_to[cell] = Some(doors));
    doors_to
}

fn witness(doors: &[Cell]) -> Text {
    if doors.is_empty() {
        return text!("No door need be opened.", "문을 열 필요가 없습니다.");
    }
    let places = listed(doors, MOST_DOORS_TOLD, |&door, lang| place(door).get(lang).to_owned());
    let (en, ko) = in_both(&places);
    text!("The doors to open are at {en}.", "{ko}의 문을 열면 됩니다.")
}
