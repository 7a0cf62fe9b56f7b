//! What makes a road new, and what happens at the edge of the plane.

use std::collections::BTreeSet;

use super::{Outcome, REACH, Walk, coordinates};
use crate::catalogue::shared::findings::Findings;
use crate::grid::toolkit::Direction;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static ROADS_ARE_COUNTED: Situation = situation(
    "roads-are-counted",
    ["the roads are counted", "걸어 본 길을 셀 때"],
    [
        "the answer is the number of different segments of length 1 that are walked, starting from (0, 0).",
        "(0, 0)에서 출발해 걸어 본 길(길이가 1인 선분)을 중복 없이 센 개수가 답입니다.",
    ],
)
.met_by(Spread::All);
static SAME_WAY_AGAIN: Situation = situation(
    "same-way-again",
    ["a road is walked again in the same direction", "걸어 본 길을 같은 방향으로 다시 걸을 때"],
    [
        "a road counts only the first time, but the character still moves along it.",
        "길은 처음 걸을 때만 세지만, 걸어 본 길에서도 캐릭터는 움직입니다.",
    ],
);
static BACK_THE_OTHER_WAY: Situation = situation(
    "back-the-other-way",
    ["a road is walked again in the opposite direction", "걸어 본 길을 반대 방향으로 다시 걸을 때"],
    ["the road from A to B is the same as that from B to A.", "A에서 B로 가는 길과 B에서 A로 가는 길은 같은 길입니다."],
);
static NEW_ROAD_TO_OLD_POINT: Situation = situation(
    "new-road-to-old-point",
    ["a new road leads to a point that has been visited", "처음 걷는 길로 이미 가 본 점에 도착할 때"],
    ["roads are counted and not points, so that road counts.", "점이 아니라 길을 세므로 그 길도 셉니다."],
);
static REACHES_THE_EDGE: Situation = situation(
    "reaches-the-edge",
    ["the character reaches the edge of the plane", "캐릭터가 평면의 경계에 닿을 때"],
    ["-5 and 5 are on the plane, so each axis has 11 points.", "-5와 5도 평면 안이므로 축마다 점이 11개입니다."],
);
static PUSHES_LEFT_OR_RIGHT: Situation = situation(
    "pushes-left-or-right",
    ["a command would leave the plane to the left or the right", "왼쪽이나 오른쪽으로 평면을 벗어나는 명령이 있을 때"],
    [
        "a command that takes x beyond -5 or 5 is ignored, and adds no road.",
        "x가 -5나 5를 넘어가는 명령은 무시하고, 길로도 세지 않습니다.",
    ],
);
static PUSHES_UP_OR_DOWN: Situation = situation(
    "pushes-up-or-down",
    ["a command would leave the plane at the top or the bottom", "위나 아래로 평면을 벗어나는 명령이 있을 때"],
    [
        "a command that takes y beyond -5 or 5 is ignored, and adds no road.",
        "y가 -5나 5를 넘어가는 명령은 무시하고, 길로도 세지 않습니다.",
    ],
);
static GOES_ON_AFTER_IGNORING: Situation = situation(
    "goes-on-after-ignoring",
    [
        "stopping at the first ignored command would change the answer",
        "무시할 명령이 처음 나온 곳에서 끝내면 답이 달라질 때",
    ],
    [
        "after an ignored command, the next one is carried out from the same point.",
        "명령을 무시한 뒤에는 같은 점에서 다음 명령을 수행합니다.",
    ],
);
static DRIFTING_MATTERS: Situation = situation(
    "drifting-matters",
    [
        "moving off the plane without counting would change the answer",
        "평면 밖으로 나가는 명령을 세지만 않고 그대로 따라 움직이면 답이 달라질 때",
    ],
    ["an ignored command leaves the character where it is.", "명령을 무시하면 캐릭터의 위치도 그대로입니다."],
)
.stored(&["8\nRRRRRRUL\n", "9\nDDDDDDDLL\n"]);

pub(crate) static ALL: &[&Situation] = &[
    &ROADS_ARE_COUNTED,
    &SAME_WAY_AGAIN,
    &BACK_THE_OTHER_WAY,
    &NEW_ROAD_TO_OLD_POINT,
    &REACHES_THE_EDGE,
    &PUSHES_LEFT_OR_RIGHT,
    &PUSHES_UP_OR_DOWN,
    &GOES_ON_AFTER_IGNORING,
    &DRIFTING_MATTERS,
];

pub(super) fn of_a_command(notes: &mut Notes, number: usize, command: Direction, outcome: Outcome, walk: &Walk) {
    let (x, y) = coordinates(walk.point);
    let is_sideways = matches!(command, Direction::Left | Direction::Right);
    let roads_here = walk.roads.neighbours(walk.point).filter(|&road| walk.roads[road].is_some()).count();
    let of_the_outcome = match outcome {
        Outcome::NewRoad(_) => (roads_here > 1).then_some(&NEW_ROAD_TO_OLD_POINT),
        Outcome::OldRoad(road) if walk.roads[road] == Some(command) => Some(&SAME_WAY_AGAIN),
        Outcome::OldRoad(_) => Some(&BACK_THE_OTHER_WAY),
        Outcome::Ignored if is_sideways => Some(&PUSHES_LEFT_OR_RIGHT),
        Outcome::Ignored => Some(&PUSHES_UP_OR_DOWN),
    };
    let of_the_point = walk.roads.is_on_border(walk.point).then_some(&REACHES_THE_EDGE);
    for situation in of_the_outcome.into_iter().chain(of_the_point) {
        notes.meets(situation, || {
            let what = text!("it leaves the character at ({x}, {y})", "명령 뒤의 위치는 ({x}, {y})입니다");
            Sighting::new(what, [walk.point]).when(text!("in command {number}", "{number}번째 명령에서"))
        });
    }
}

pub(super) fn of_the_walk(notes: &mut Notes, commands: &[Direction], length: usize) {
    let mut walk = Walk::new();
    let outcomes: Vec<Outcome> = commands.iter().map(|&command| walk.obey(command)).collect();
    let mut findings = Findings::new(notes, length, commands.len());
    findings.meets_always(&ROADS_ARE_COUNTED);
    findings.witness(|| {
        let ignored = outcomes.iter().filter(|&&outcome| outcome == Outcome::Ignored).count();
        let again = commands.len() - length - ignored;
        text!(
            "Commands that take a new road: {length}. That take an old one: {again}. That are ignored: {ignored}.",
            "처음 걷는 길을 {length}번, 걸어 본 길을 {again}번 지나고, 명령 {ignored}개는 무시합니다."
        )
    });
    findings.compare(&GOES_ON_AFTER_IGNORING, || {
        let before_the_edge = outcomes.iter().take_while(|&&outcome| outcome != Outcome::Ignored);
        before_the_edge.filter(|outcome| matches!(outcome, Outcome::NewRoad(_))).count()
    });
    findings.compare(&DRIFTING_MATTERS, || length_when_drifting(commands));
}

/// The answer if every command moved the character, and only the roads on the plane were counted.
fn length_when_drifting(commands: &[Direction]) -> usize {
    let is_on_plane = |(row, column): (isize, isize)| row.unsigned_abs().max(column.unsigned_abs()) <= REACH;
    let (mut point, mut roads) = ((0, 0), BTreeSet::new());
    for command in commands {
        let (down, right) = command.offset();
        let next = (point.0 + down, point.1 + right);
        if is_on_plane(point) && is_on_plane(next) {
            roads.insert((point.min(next), point.max(next)));
        }
        point = next;
    }
    roads.len()
}
