//! The board after each second, and the crash.

use super::{APPLE, Game, Outcome, SNAKE, Turn};
use crate::grid::Grid;
use crate::message::{Lang, Text};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const HEAD_NAME: [&str; 2] = ["head", "머리"];
const CRASH_NAME: [&str; 2] = ["crash", "부딪힌 곳"];

static NOTHING: Look = look(Hue::Blank, ["empty", "빈칸"], ["no snake and no apple", "뱀도 사과도 없습니다"]);
static UNEATEN: Look =
    look(Hue::Orange, ["apple", "사과"], ["an apple that has not been eaten", "아직 먹지 않은 사과입니다"])
        .marked(Mark::Disc);
static BODY: Look = look(
    Hue::Green,
    ["body", "몸"],
    [
        "the head was here at second {a}, and the tail has not left yet",
        "{a}초에 머리가 있던 칸이고, 꼬리가 아직 빠져나가지 않았습니다",
    ],
)
.marked(Mark::Square);
static HEAD_AT_START: Look =
    look(Hue::Blue, HEAD_NAME, ["the snake starts here", "뱀이 출발하는 칸입니다"]).marked(Mark::Ring);
static HEAD: Look =
    look(Hue::Blue, HEAD_NAME, ["the head came from row {a}, column {b}", "머리가 {a}행 {b}열에서 왔습니다"])
        .marked(Mark::Ring);
static HEAD_EATING: Look = look(
    Hue::Yellow,
    ["eats an apple", "사과를 먹은 머리"],
    ["the head ate the apple here, so the tail stays", "여기서 사과를 먹었으므로 꼬리가 그대로 남습니다"],
)
.marked(Mark::Star);
static HEAD_AT_WALL: Look =
    look(Hue::Red, CRASH_NAME, ["the head leaves the board from here", "머리가 여기서 판 바깥으로 나갑니다"])
        .marked(Mark::Cross);
static BITTEN: Look = look(
    Hue::Red,
    CRASH_NAME,
    [
        "the head comes from row {a}, column {b} while the body is still here",
        "몸이 아직 남아 있는데 {a}행 {b}열에서 머리가 들어옵니다",
    ],
)
.marked(Mark::Cross);

fn tiles_of(game: &Game) -> Grid<Shown> {
    let mut tiles = game.board.map(|&value| Shown::new(if value == APPLE { &UNEATEN } else { &NOTHING }, value));
    for (second, &cell) in game.trail.iter().enumerate().rev().take(game.length) {
        tiles[cell] = Shown::new(&BODY, SNAKE).with_facts(second as i64, 0);
    }
    tiles[game.head()] = match game.trail[..] {
        [.., previous, _] => Shown::new(&HEAD, SNAKE).with_place(previous),
        _ => Shown::new(&HEAD_AT_START, SNAKE),
    };
    tiles
}

pub(super) fn start(game: &Game) -> Step {
    let caption = text!("The snake starts facing right", "뱀이 오른쪽을 보고 출발합니다");
    Step { caption, tiles: tiles_of(game) }
}

pub(super) fn after_move(second: usize, game: &Game, outcome: Outcome, turn: Option<Turn>) -> Step {
    let mut tiles = tiles_of(game);
    let length = game.length;
    let moved = if outcome == Outcome::Ate {
        tiles[game.head()] = Shown::new(&HEAD_EATING, SNAKE);
        text!("Second {second}: it eats, and its length is {length}", "{second}초: 사과를 먹어 길이가 {length}입니다")
    } else {
        text!("Second {second}: it moves one cell", "{second}초: 한 칸 움직입니다")
    };
    let (en, ko) = (game.direction.name(Lang::En), game.direction.name(Lang::Ko));
    let turned = match turn {
        Some(Turn::Left) => text!(". Then it turns left, to face {en}", ". 그다음 왼쪽으로 돌아 {ko} 방향을 봅니다"),
        Some(Turn::Right) => {
            text!(". Then it turns right, to face {en}", ". 그다음 오른쪽으로 돌아 {ko} 방향을 봅니다")
        }
        None => Text::new("", ""),
    };
    Step { caption: Text::compose(|lang| [moved.get(lang), turned.get(lang)].concat()), tiles }
}

pub(super) fn crash(second: usize, game: &Game, outcome: Outcome) -> Step {
    let mut tiles = tiles_of(game);
    let caption = if let Outcome::HitBody(cell) = outcome {
        tiles[cell] = Shown::new(&BITTEN, SNAKE).with_place(game.head());
        text!(
            "Second {second}: it hits its own body, and the game ends",
            "{second}초: 자기 몸에 부딪혀 게임이 끝납니다"
        )
    } else {
        tiles[game.head()] = Shown::new(&HEAD_AT_WALL, SNAKE);
        text!("Second {second}: it hits the wall, and the game ends", "{second}초: 벽에 부딪혀 게임이 끝납니다")
    };
    Step { caption, tiles }
}
