//! What stops a slide and what does not, and how the search ends.

use itertools::Itertools;

use super::Game;
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::grid::Cell;
use crate::grid::toolkit::{Direction, directions_in_words, distance};
use crate::problem::situation::{Notes, Situation, Spread, situation};

static ROBOT_SLIDES: Situation = situation(
    "robot-slides",
    ["the robot slides", "로봇이 미끄러질 때"],
    [
        "one move is a whole slide, up to an obstacle or the edge. The answer is the fewest moves, or -1.",
        "장애물이나 가장자리까지 미끄러지는 것이 한 번의 이동입니다. 최소 이동 횟수가 답이고, 불가능하면 -1입니다.",
    ],
)
.met_by(Spread::All);
static GOAL_IS_REACHED: Situation = situation(
    "goal-is-reached",
    ["the robot can stop on the goal", "로봇이 목표에 멈출 수 있을 때"],
    [
        "the answer counts slides, from 0 at the start, and not cells.",
        "지나간 칸의 수가 아니라 미끄러진 횟수를 0부터 셉니다.",
    ],
);
static NO_WAY: Situation = situation(
    "no-way",
    ["the robot can never stop on the goal", "로봇이 목표에 멈출 수 없을 때"],
    ["if no moves end on the goal, the answer is -1.", "어떻게 움직여도 목표에 멈추지 못하면 -1을 반환합니다."],
);
static SHUT_IN: Situation = situation(
    "shut-in",
    ["the robot cannot move at all", "로봇이 전혀 움직일 수 없을 때"],
    [
        "a robot that is blocked at once stays where it is, and the answer is -1.",
        "바로 앞이 막혀 있으면 제자리에 머물고, 답은 -1입니다.",
    ],
);
static SLIDES_PAST_THE_GOAL: Situation = situation(
    "slides-past-the-goal",
    [
        "stopping as soon as the goal is entered would change the answer",
        "목표를 지나는 순간 멈춘다고 보면 답이 달라질 때",
    ],
    [
        "the goal does not stop the robot, and sliding across it does not count.",
        "목표 칸이라고 로봇이 멈추지는 않으며, 지나치기만 해서는 도착이 아닙니다.",
    ],
);
static CROSSES_THE_START: Situation = situation(
    "crosses-the-start",
    [
        "taking the robot's first cell for an obstacle would change the answer",
        "로봇의 처음 위치를 장애물로 보면 답이 달라질 때",
    ],
    ["once the robot has left, R is an empty cell like any other.", "로봇이 떠난 뒤의 R은 보통 빈칸과 같습니다."],
);
static CROSSES_AN_OLD_STOP: Situation = situation(
    "crosses-an-old-stop",
    ["stopping in front of a visited cell would change the answer", "방문한 칸 앞에서 멈춘다고 보면 답이 달라질 때"],
    [
        "a visited cell does not block a slide. Only the cell where the slide ends is checked and marked.",
        "방문한 칸도 미끄러져 지나갑니다. 방문 여부는 멈춘 칸에서만 따집니다.",
    ],
);
static STOPS_AT_THE_EDGE: Situation = situation(
    "stops-at-the-edge",
    ["a best way must stop at the edge of the board", "가장 적게 움직이려면 가장자리에 막혀 멈춰야 할 때"],
    [
        "the edge stops the robot in the outermost cell, just as an obstacle would.",
        "가장자리도 장애물처럼 로봇을 막고, 로봇은 맨 끝 칸에 멈춥니다.",
    ],
);
static STOPS_AT_AN_OBSTACLE: Situation = situation(
    "stops-at-an-obstacle",
    ["a best way must stop at an obstacle", "가장 적게 움직이려면 장애물에 막혀 멈춰야 할 때"],
    ["the robot stops in the cell just before a D.", "로봇은 D의 바로 앞 칸에 멈춥니다."],
);
static SLIDE_OF_ONE_CELL: Situation = situation(
    "slide-of-one-cell",
    ["a best way must have a slide of just one cell", "가장 적게 움직이려면 한 칸만 미끄러지는 이동이 필요할 때"],
    ["a slide of one cell is a move like any other.", "한 칸만 미끄러져도 한 번의 이동입니다."],
);
static LONGER_WAY: Situation = situation(
    "longer-way",
    ["a depth-first search can find a longer way first", "DFS가 돌아가는 길을 먼저 찾을 수 있을 때"],
    [
        "the answer is the fewest moves, which need not be those of the first way that is found.",
        "처음 찾은 길이 아니라 가장 적게 움직이는 길의 이동 횟수가 답입니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &ROBOT_SLIDES,
    &GOAL_IS_REACHED,
    &NO_WAY,
    &SHUT_IN,
    &SLIDES_PAST_THE_GOAL,
    &CROSSES_THE_START,
    &CROSSES_AN_OLD_STOP,
    &STOPS_AT_THE_EDGE,
    &STOPS_AT_AN_OBSTACLE,
    &SLIDE_OF_ONE_CELL,
    &LONGER_WAY,
];

/// `path` has the start and each stop of a best way, if there is one.
pub(super) fn of_the_search(notes: &mut Notes, game: &Game, path: Option<&[Cell]>) {
    let answer = or_minus_one(path.map(|path| path.len() - 1));
    let mut findings = Findings::new(notes, answer, game.board.values().len());
    findings.meets_always(&ROBOT_SLIDES);
    of_what_does_not_stop(&mut findings, game);
    if let Some(path) = path {
        return of_the_way(&mut findings, game, path);
    }
    findings.witness(|| {
        text!(
            "None of the cells where the robot can stop is the goal.",
            "로봇이 멈출 수 있는 칸 가운데 목표가 없습니다."
        )
    });
    findings.meets_at(&NO_WAY, Some(game.goal), ["no slide ends at <1>", "어떻게 움직여도 <1>에 멈출 수 없습니다"]);
    let shut_in = game.stops_from(game.start).next().is_none().then_some(game.start);
    findings.meets_at(&SHUT_IN, shut_in, ["<1> is blocked on every side", "<1>은 사방이 막혀 있습니다"]);
}

fn of_what_does_not_stop(findings: &mut Findings<'_, i64>, game: &Game) {
    findings.compare(&SLIDES_PAST_THE_GOAL, || {
        answer_with(game, |from, direction| game.slide(from, direction).find_or_last(|&cell| cell == game.goal))
    });
    findings.compare(&CROSSES_THE_START, || {
        answer_with(game, |from, direction| game.slide(from, direction).take_while(|&cell| cell != game.start).last())
    });
    findings.compare(&CROSSES_AN_OLD_STOP, || {
        let mut is_visited = game.board.map_cells(|cell| cell == game.start);
        answer_with(game, |from, direction| {
            let stop = game.slide(from, direction).take_while(|&cell| !is_visited[cell]).last()?;
            is_visited[stop] = true;
            Some(stop)
        })
    });
}

fn of_the_way(findings: &mut Findings<'_, i64>, game: &Game, path: &[Cell]) {
    findings.witness(|| {
        let slides = directions_in_words(path.array_windows().map(|&[from, to]| Direction::between(from, to)));
        let (en, ko) = in_both(&slides);
        text!("A best way slides {en}.", "{ko} 순서로 미끄러지면 가장 적게 움직입니다.")
    });
    let moves = path.len() - 1;
    findings.meets(&GOAL_IS_REACHED, &[game.goal], || {
        text!("move {moves} ends at <1>", "{moves}번째 이동으로 <1>에 멈춥니다")
    });

    let only_if = |is_allowed: &dyn Fn(Cell, Direction, Cell) -> bool| {
        answer_with(game, |from, direction| {
            game.slide(from, direction).last().filter(|&stop| is_allowed(from, direction, stop))
        })
    };
    findings.needs(&STOPS_AT_THE_EDGE, || only_if(&|_, direction, stop| game.board.step(stop, direction).is_some()));
    findings.needs(&STOPS_AT_AN_OBSTACLE, || only_if(&|_, direction, stop| game.board.step(stop, direction).is_none()));
    findings.needs(&SLIDE_OF_ONE_CELL, || only_if(&|from, _, stop| distance(from, stop) > 1));
    for order in Direction::ALL.into_iter().permutations(Direction::ALL.len()) {
        findings.compare(&LONGER_WAY, || moves_of_the_first_way(game, &order) as i64);
    }
}

/// The answer if `stop_of` said where a slide ends.
fn answer_with(game: &Game, mut stop_of: impl FnMut(Cell, Direction) -> Option<Cell>) -> i64 {
    let stops_from = |from| Direction::ALL.map(|direction| stop_of(from, direction)).into_iter().flatten();
    or_minus_one(game.board.fewest_moves(&[game.start], stops_from)[game.goal])
}

/// The moves of the way that a depth-first search finds, if it tries the directions in this order. There must be a way.
fn moves_of_the_first_way(game: &Game, order: &[Direction]) -> usize {
    let mut is_visited = game.board.map_cells(|cell| cell == game.start);
    let mut path = vec![game.start];
    while let Some(&from) = path.last().filter(|&&last| last != game.goal) {
        let mut stops = order.iter().filter_map(|&direction| game.slide(from, direction).last());
        if let Some(stop) = stops.find(|&stop| !is_visited[stop]) {
            is_visited[stop] = true;
            path.push(stop);
        } else {
            path.pop();
        }
    }
    path.len() - 1
}
