//! The reasons for skipping a route, and what is no reason.

use super::{Attempt, OBSTACLE, Route, START};
use crate::catalogue::shared::findings::Findings;
use crate::grid::toolkit::Direction;
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static PLACE_IS_RETURNED: Situation = situation(
    "place-is-returned",
    ["the dog's place is returned", "강아지의 위치를 반환할 때"],
    [
        "the dog starts at S, and the answer is its [row, column], counted from 0.",
        "강아지는 S에서 출발하고, 답은 0부터 센 [행, 열]입니다.",
    ],
)
.met_by(Spread::All);
static MOVES_UP_OR_DOWN: Situation = situation(
    "moves-up-or-down",
    ["the dog moves north or south", "강아지가 북쪽이나 남쪽으로 움직일 때"],
    ["N lowers the row by n, and S raises it.", "N은 행 번호를 n만큼 줄이고, S는 늘립니다."],
);
static MOVES_LEFT_OR_RIGHT: Situation = situation(
    "moves-left-or-right",
    ["the dog moves west or east", "강아지가 서쪽이나 동쪽으로 움직일 때"],
    ["W lowers the column by n, and E raises it.", "W는 열 번호를 n만큼 줄이고, E는 늘립니다."],
);
static OBSTACLE_ON_THE_WAY: Situation = situation(
    "obstacle-on-the-way",
    ["jumping over an obstacle would change the answer", "도중의 장애물을 뛰어넘으면 답이 달라질 때"],
    [
        "every cell on the way must be free, and not just the last.",
        "도착 칸뿐 아니라 도중의 모든 칸에 장애물이 없어야 합니다.",
    ],
);
static OBSTACLE_AT_THE_END: Situation = situation(
    "obstacle-at-the-end",
    ["not checking a route's last cell would change the answer", "도착 칸의 장애물을 확인하지 않으면 답이 달라질 때"],
    ["the cell in which a route ends must be free too.", "명령이 끝나는 칸에도 장애물이 없어야 합니다."],
);
static PART_OF_A_ROUTE: Situation = situation(
    "part-of-a-route",
    ["going as far as possible would change the answer", "갈 수 있는 데까지 가고 멈추면 답이 달라질 때"],
    [
        "a route that cannot be finished is skipped altogether, and the dog stays where it was.",
        "끝까지 갈 수 없는 명령은 통째로 건너뛰고, 강아지는 원래 자리에 있습니다.",
    ],
);
static LEAVES_TOP_OR_LEFT: Situation = situation(
    "leaves-top-or-left",
    ["a route would leave the park at the top or the left", "위쪽이나 왼쪽으로 공원을 벗어나는 명령이 있을 때"],
    ["such a route is skipped. A negative index is no cell.", "그런 명령은 건너뜁니다. 인덱스가 음수인 칸은 없습니다."],
);
static LEAVES_BOTTOM_OR_RIGHT: Situation = situation(
    "leaves-bottom-or-right",
    ["a route would leave the park at the bottom or the right", "아래쪽이나 오른쪽으로 공원을 벗어나는 명령이 있을 때"],
    [
        "such a route is skipped. The last row is H - 1, and the last column W - 1.",
        "그런 명령은 건너뜁니다. 마지막 행은 H - 1, 마지막 열은 W - 1입니다.",
    ],
);
static STOPS_AT_THE_EDGE: Situation = situation(
    "stops-at-the-edge",
    ["a route ends in the last cell before the edge", "공원을 벗어나기 직전 칸에서 끝나는 명령이 있을 때"],
    ["the outermost rows and columns are part of the park.", "가장 바깥쪽 행과 열도 공원 안입니다."],
);
static CROSSES_THE_START: Situation = situation(
    "crosses-the-start",
    ["taking S for an obstacle would change the answer", "S 칸을 지나갈 수 없다고 보면 답이 달라질 때"],
    [
        "only X is an obstacle, so the dog may come back to S or cross it.",
        "장애물은 X뿐이므로 S 칸으로 돌아오거나 그 칸을 지나갈 수 있습니다.",
    ],
)
.stored(&["3\n3\nOSO\nOOO\nOOO\n2\nW 1\nE 2\n"]);
static GOES_ON_AFTER_SKIPPING: Situation = situation(
    "goes-on-after-skipping",
    [
        "stopping at the first skipped route would change the answer",
        "건너뛸 명령이 처음 나온 곳에서 산책을 끝내면 답이 달라질 때",
    ],
    ["after a skipped route the dog goes on with the next.", "명령을 건너뛴 뒤에도 다음 명령을 계속 수행합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &PLACE_IS_RETURNED,
    &MOVES_UP_OR_DOWN,
    &MOVES_LEFT_OR_RIGHT,
    &OBSTACLE_ON_THE_WAY,
    &OBSTACLE_AT_THE_END,
    &PART_OF_A_ROUTE,
    &LEAVES_TOP_OR_LEFT,
    &LEAVES_BOTTOM_OR_RIGHT,
    &STOPS_AT_THE_EDGE,
    &CROSSES_THE_START,
    &GOES_ON_AFTER_SKIPPING,
];

pub(super) fn of_a_route(notes: &mut Notes, number: usize, park: &Grid<char>, route: Route, attempt: &Attempt) {
    let has_moved = !attempt.is_skipped();
    let only_leaves = attempt.leaves_the_park && attempt.first_obstacle.is_none();
    let is_upright = matches!(route.direction, Direction::Up | Direction::Down);
    let is_towards_zero = matches!(route.direction, Direction::Up | Direction::Left);
    let tests = [
        (&MOVES_UP_OR_DOWN, has_moved && is_upright),
        (&MOVES_LEFT_OR_RIGHT, has_moved && !is_upright),
        (&LEAVES_TOP_OR_LEFT, only_leaves && is_towards_zero),
        (&LEAVES_BOTTOM_OR_RIGHT, only_leaves && !is_towards_zero),
        (&STOPS_AT_THE_EDGE, has_moved && park.step(attempt.end(), route.direction).is_none()),
    ];
    let sighting = || {
        let what = match has_moved {
            true => text!("the dog goes from <2> to <1>", "강아지가 <2>에서 <1>로 갑니다"),
            false => text!("the dog stays in <1>", "강아지가 <1>에 그대로 있습니다"),
        };
        Sighting::new(what, [attempt.end(), attempt.from]).when(text!("in route {number}", "{number}번째 명령에서"))
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, sighting);
    }
}

pub(super) fn of_the_walk(notes: &mut Notes, park: &Grid<char>, routes: &[Route], start: Cell, end: Cell) {
    let mut findings = Findings::new(notes, in_brackets(end), routes.iter().map(|route| route.steps).sum());
    findings.meets_always(&PLACE_IS_RETURNED);
    findings.witness(|| {
        let mut places = vec![start];
        for &route in routes {
            places.push(Attempt::new(park, places[places.len() - 1], route).end());
        }
        places.dedup();
        let places = places.into_iter().map(in_brackets).collect::<Vec<_>>().join(" → ");
        text!("Counted from 0, the dog stands at {places}.", "강아지의 위치는 차례로 {places}입니다(0부터 센 좌표).")
    });

    // The answer if a route took the dog to where `end_of` says.
    let answer_if = |end_of: &dyn Fn(Attempt) -> Cell| {
        in_brackets(routes.iter().fold(start, |dog, &route| end_of(Attempt::new(park, dog, route))))
    };
    findings.compare(&OBSTACLE_ON_THE_WAY, || {
        answer_if(&|it| if it.leaves_the_park || park[it.last_cell()] == OBSTACLE { it.from } else { it.last_cell() })
    });
    findings.compare(&OBSTACLE_AT_THE_END, || {
        let is_free_until_the_end = |it: &Attempt| !it.leaves_the_park && it.first_obstacle == Some(it.last_cell());
        answer_if(&|it| if is_free_until_the_end(&it) { it.last_cell() } else { it.end() })
    });
    findings.compare(&PART_OF_A_ROUTE, || {
        answer_if(&|it| it.cells.into_iter().take_while(|&cell| park[cell] != OBSTACLE).last().unwrap_or(it.from))
    });
    findings.compare(&CROSSES_THE_START, || {
        answer_if(&|it| if it.cells.iter().any(|&cell| park[cell] == START) { it.from } else { it.end() })
    });
    findings.compare(&GOES_ON_AFTER_SKIPPING, || {
        let mut dog = start;
        for &route in routes {
            let attempt = Attempt::new(park, dog, route);
            if attempt.is_skipped() {
                break;
            }
            dog = attempt.end();
        }
        in_brackets(dog)
    });
}

fn in_brackets((row, column): Cell) -> String {
    format!("[{row}, {column}]")
}
