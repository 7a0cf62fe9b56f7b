//! The cells where the robot can stop, move by move, and then one best way. A number counts moves.

use super::{Game, Halt, OBSTACLE};
use crate::grid::toolkit::Direction;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const STOP_REASON: [&str; 2] = [
    "a slide from row {a}, column {b} stops here, as move {value}",
    "{a}행 {b}열에서 미끄러지면 {value}번째 이동으로 여기에 멈춥니다",
];

static BLOCKED: Look = look(
    Hue::Grey,
    ["obstacle", "장애물"],
    ["a D, in front of which the robot stops", "D인 칸입니다. 로봇은 그 바로 앞에 멈춥니다"],
)
.with_letter('D');
static FREE: Look = look(
    Hue::Blank,
    ["empty", "빈칸"],
    ["no stop of the robot is shown here", "로봇이 멈추는 곳으로 표시되지 않은 칸입니다"],
);
static ROBOT: Look = look(
    Hue::Orange,
    ["start", "처음 위치"],
    ["the robot starts here, and may slide across it later", "로봇의 처음 위치입니다. 나중에 지나갈 수도 있습니다"],
)
.with_letter('R');
static TARGET: Look =
    look(Hue::Purple, ["goal", "목표"], ["the robot must stop right here", "로봇이 정확히 여기에 멈춰야 합니다"])
        .with_letter('G');
static STOP: Look = look(Hue::Blue, ["stop", "멈출 수 있는 칸"], STOP_REASON).numbered().shaded();
static NEW_STOP: Look = look(Hue::Yellow, ["new stop", "새로 멈춘 칸"], STOP_REASON).numbered();
static BEST_STOP: Look =
    look(Hue::Green, ["stop on a best way", "최소 이동 경로에서 멈추는 칸"], STOP_REASON).numbered();
static CROSSED: Look = look(
    Hue::Sand,
    ["slid across", "미끄러져 지나는 칸"],
    ["move {a} slides across this cell", "{a}번째 이동에서 미끄러져 지나갑니다"],
)
.marked(Mark::Disc);
static MISSED: Look = look(
    Hue::Red,
    ["goal out of reach", "멈출 수 없는 목표"],
    ["no slide that the robot can make ends here", "어떻게 움직여도 여기에 멈추지 않습니다"],
)
.marked(Mark::Cross);

fn tiles_of(game: &Game) -> Grid<Shown> {
    let mut tiles = game.board.map(|&letter| Shown::new(if letter == OBSTACLE { &BLOCKED } else { &FREE }, 0));
    tiles[game.start] = Shown::new(&ROBOT, 0);
    tiles[game.goal] = Shown::new(&TARGET, 0);
    tiles
}

fn tiles_within(most_moves: usize, game: &Game, halts: &Grid<Option<Halt>>) -> Grid<Shown> {
    let mut tiles = tiles_of(game);
    for cell in halts.cells() {
        if let Some(Halt { moves, came_from: Some(previous) }) = halts[cell]
            && moves <= most_moves
        {
            let look = if moves == most_moves { &NEW_STOP } else { &STOP };
            tiles[cell] = Shown::new(look, moves as i64).with_place(previous);
        }
    }
    tiles
}

pub(super) fn stops_within(moves: usize, game: &Game, halts: &Grid<Option<Halt>>) -> Step {
    let caption = match moves {
        0 => text!("The robot and its goal", "로봇의 처음 위치와 목표"),
        _ => text!("Cells where the robot can first stop with move {moves}", "최소 {moves}번 움직여야 멈출 수 있는 칸"),
    };
    Step { caption, tiles: tiles_within(moves, game, halts) }
}

pub(super) fn ending(path: Option<&[Cell]>, game: &Game, halts: &Grid<Option<Halt>>) -> Step {
    let Some(path) = path else {
        let mut tiles = tiles_within(usize::MAX, game, halts);
        tiles[game.goal] = Shown::new(&MISSED, 0);
        let caption = text!(
            "The robot can never stop on the goal, so the answer is -1",
            "로봇이 목표에 멈출 수 없으므로 답은 -1입니다"
        );
        return Step { caption, tiles };
    };
    let mut tiles = tiles_of(game);
    for (number, &[from, to]) in (1..).zip(path.array_windows()) {
        // A later slide may cross the start or an earlier stop, which stay in view.
        for cell in game.slide(from, Direction::between(from, to)).filter(|cell| !path.contains(cell)) {
            tiles[cell] = Shown::new(&CROSSED, 0).with_facts(number, 0);
        }
        tiles[to] = Shown::new(&BEST_STOP, number).with_place(from);
    }
    let moves = path.len() - 1;
    let caption = text!("The robot stops on the goal with move {moves}", "{moves}번 움직여 목표에 멈춥니다");
    Step { caption, tiles }
}
