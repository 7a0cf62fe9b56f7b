//! Which edge stops the character, and what follows from an ignored key.

use super::{MIDDLE, Point, Reach, moved};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::toolkit::Direction;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_POINTS_TOLD: usize = 16;

static KEYS_ARE_FOLLOWED: Situation = situation(
    "keys-are-followed",
    ["the keys are followed", "키 입력대로 움직일 때"],
    [
        "the character starts at [0, 0], each key moves it one cell, and the answer is [x, y].",
        "[0, 0]에서 출발해 키마다 한 칸씩 움직이고, [x, y] 순서로 반환합니다.",
    ],
)
.met_by(Spread::All);
static NO_KEYS: Situation = situation(
    "no-keys",
    ["no key is pressed", "누른 키가 하나도 없을 때"],
    [
        "the list of keys may be empty, and then the answer is [0, 0].",
        "keyinput은 비어 있을 수도 있고, 그러면 답은 [0, 0]입니다.",
    ],
);
static ENDS_ABOVE_OR_BELOW: Situation = situation(
    "ends-above-or-below",
    ["the character ends above or below the middle", "캐릭터가 가운데보다 위나 아래에서 멈출 때"],
    ["\"up\" makes y larger, and \"down\" makes it smaller.", "\"up\"은 y를 늘리고 \"down\"은 y를 줄입니다."],
);
static STOPPED_AT_THE_TOP: Situation = situation(
    "stopped-at-the-top",
    ["\"up\" is pressed at the top edge", "위쪽 끝에서 \"up\"을 누를 때"],
    [
        "y is at most (height - 1) / 2, and a key that leads further is ignored.",
        "y는 (세로 - 1) / 2까지만 커지고, 이를 벗어나는 키는 무시합니다.",
    ],
);
static STOPPED_AT_THE_BOTTOM: Situation = situation(
    "stopped-at-the-bottom",
    ["\"down\" is pressed at the bottom edge", "아래쪽 끝에서 \"down\"을 누를 때"],
    [
        "y is at least -((height - 1) / 2), and a key that leads further is ignored.",
        "y는 -((세로 - 1) / 2)까지만 작아지고, 이를 벗어나는 키는 무시합니다.",
    ],
);
static STOPPED_ON_THE_LEFT: Situation = situation(
    "stopped-on-the-left",
    ["\"left\" is pressed at the left edge", "왼쪽 끝에서 \"left\"를 누를 때"],
    [
        "x is at least -((width - 1) / 2), and a key that leads further is ignored.",
        "x는 -((가로 - 1) / 2)까지만 작아지고, 이를 벗어나는 키는 무시합니다.",
    ],
);
static STOPPED_ON_THE_RIGHT: Situation = situation(
    "stopped-on-the-right",
    ["\"right\" is pressed at the right edge", "오른쪽 끝에서 \"right\"를 누를 때"],
    [
        "x is at most (width - 1) / 2, and a key that leads further is ignored.",
        "x는 (가로 - 1) / 2까지만 커지고, 이를 벗어나는 키는 무시합니다.",
    ],
);
static EDGE_IS_NEEDED: Situation = situation(
    "edge-is-needed",
    ["stopping one cell short of the edges would change the answer", "가장자리의 한 칸 앞에서 멈추면 답이 달라질 때"],
    [
        "the outermost cells are on the board, so the character may enter them.",
        "가장자리 칸도 판 안이므로 들어갈 수 있습니다.",
    ],
);
static CHECKED_TOO_LATE: Situation = situation(
    "checked-too-late",
    [
        "checking the edges only after the last key would change the answer",
        "마지막에 한 번만 범위를 맞추면 답이 달라질 때",
    ],
    [
        "a key that leads off the board is ignored at once, so the next key starts from the edge.",
        "판 밖으로 나가는 키는 그 자리에서 무시하므로, 다음 키는 가장자리에서부터 움직입니다.",
    ],
);
static LATER_KEYS_MATTER: Situation = situation(
    "later-keys-matter",
    ["ending at the first ignored key would change the answer", "무시할 키가 처음 나온 곳에서 끝내면 답이 달라질 때"],
    ["only that key is ignored, and the keys after it still count.", "그 키만 무시하고, 뒤의 키는 계속 처리합니다."],
);
static SIDES_MATTER: Situation = situation(
    "sides-matter",
    ["swapping the width and the height would change the answer", "가로와 세로를 바꿔 쓰면 답이 달라질 때"],
    [
        "board[0] is the width and bounds x, and board[1] is the height and bounds y.",
        "board[0]은 가로라서 x의 범위를, board[1]은 세로라서 y의 범위를 정합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &KEYS_ARE_FOLLOWED,
    &NO_KEYS,
    &ENDS_ABOVE_OR_BELOW,
    &STOPPED_AT_THE_TOP,
    &STOPPED_AT_THE_BOTTOM,
    &STOPPED_ON_THE_LEFT,
    &STOPPED_ON_THE_RIGHT,
    &EDGE_IS_NEEDED,
    &CHECKED_TOO_LATE,
    &LATER_KEYS_MATTER,
    &SIDES_MATTER,
];

/// The trail ends with the points before and after this key.
pub(super) fn of_a_key(notes: &mut Notes, reach: Reach, trail: &[Point], key: Direction) {
    let number = trail.len() - 1;
    let point = trail[number];
    if point != trail[number - 1] {
        return;
    }
    let situation = match key {
        Direction::Up => &STOPPED_AT_THE_TOP,
        Direction::Down => &STOPPED_AT_THE_BOTTOM,
        Direction::Left => &STOPPED_ON_THE_LEFT,
        Direction::Right => &STOPPED_ON_THE_RIGHT,
    };
    notes.meets(situation, || {
        let what = text!("the character stays at {point:?}", "캐릭터는 {point:?}에 그대로 있습니다");
        Sighting::new(what, [reach.cell_of(point)]).when(text!("at key {number}", "{number}번째 키에서"))
    });
}

pub(super) fn of_the_end(notes: &mut Notes, reach: Reach, keys: &[Direction], trail: &[Point]) {
    let in_words = |point: Point| format!("{point:?}");
    let end @ [_, y] = trail[keys.len()];
    let mut findings = Findings::new(notes, in_words(end), trail.len());
    findings.meets_always(&KEYS_ARE_FOLLOWED);
    findings.witness(|| {
        let points = listed(trail, MOST_POINTS_TOLD, |&point, _| in_words(point));
        let (en, ko) = in_both(&points);
        text!(
            "At the start and after each key, the character is at: {en}.",
            "출발할 때부터 키를 누를 때마다 좌표를 적으면 {ko}입니다."
        )
    });
    findings.meets_if(&NO_KEYS, keys.is_empty(), ["the list is empty", "keyinput이 비어 있습니다"]);
    if y != 0 {
        findings.meets(&ENDS_ABOVE_OR_BELOW, &[reach.cell_of(end)], || {
            text!("it ends at y = {y}", "마지막 y좌표는 {y}입니다")
        });
    }

    let end_within =
        |reach: Reach| in_words(keys.iter().fold(MIDDLE, |point, &key| reach.step(point, key).unwrap_or(point)));
    findings.compare(&EDGE_IS_NEEDED, || end_within(Reach { x: (reach.x - 1).max(0), y: (reach.y - 1).max(0) }));
    findings.compare(&SIDES_MATTER, || end_within(Reach { x: reach.y, y: reach.x }));
    findings.compare(&CHECKED_TOO_LATE, || {
        let [x, y] = keys.iter().fold(MIDDLE, |point, &key| moved(point, key));
        in_words([x.clamp(-reach.x, reach.x), y.clamp(-reach.y, reach.y)])
    });
    findings.compare(&LATER_KEYS_MATTER, || {
        let first_stop = trail.array_windows().find(|[before, after]| before == after);
        in_words(first_stop.map_or(end, |&[point, _]| point))
    });
}
