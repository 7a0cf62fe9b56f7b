//! The height of each stack after each piece's move.

use itertools::Itertools;

use super::{BLUE, Game, MOST_TURNS, Move, RED};
use crate::grid::Grid;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const WHITE_CELL: [&str; 2] = ["white cell", "흰색 칸"];
const RED_CELL: [&str; 2] = ["red cell", "빨간색 칸"];
const BLUE_CELL: [&str; 2] = ["blue cell", "파란색 칸"];
const STACK: [&str; 2] = [
    "a stack of {value}, with piece {a} at the bottom and piece {b} on top",
    "말이 {value}개 있고, 맨 아래는 {a}번, 맨 위는 {b}번입니다",
];
const ALONE: [&str; 2] = ["piece {a} starts here", "{a}번 말이 여기서 시작합니다"];

/// Each of these has the looks for a white, a red and a blue cell.
static VACANT: [Look; 3] = [
    look(Hue::Blank, WHITE_CELL, ["pieces that come here keep their order", "이 칸으로 오는 말은 순서가 그대로입니다"]),
    look(Hue::Red, RED_CELL, ["pieces that come here are turned upside down", "이 칸으로 오는 말은 순서가 뒤집힙니다"]),
    look(Hue::Blue, BLUE_CELL, ["no piece comes here", "이 칸으로는 말이 오지 못합니다"]),
];
static AT_FIRST: [Look; 3] = occupied(ALONE);
static STACKED: [Look; 3] = occupied(STACK);
static MOVED: Look =
    look(Hue::Yellow, ["pieces where the last move ended", "이번 차례의 말이 있는 칸과 말의 수"], STACK).numbered();

const fn occupied(reason: [&'static str; 2]) -> [Look; 3] {
    [
        look(Hue::Blank, WHITE_CELL, reason).numbered(),
        look(Hue::Red, RED_CELL, reason).numbered(),
        look(Hue::Blue, BLUE_CELL, reason).numbered(),
    ]
}

fn stack_as(look: &'static Look, stack: &[usize]) -> Shown {
    let number = |piece: Option<&usize>| piece.map_or(0, |&piece| piece as i64 + 1);
    Shown::new(look, stack.len() as i64).with_facts(number(stack.first()), number(stack.last()))
}

fn board(game: &Game, occupied: &'static [Look; 3]) -> Grid<Shown> {
    game.colours.map_cells(|cell| {
        let looks = if game.stacks[cell].is_empty() { &VACANT } else { occupied };
        let [white, red, blue] = looks;
        let look = match game.colours[cell] {
            RED => red,
            BLUE => blue,
            _ => white,
        };
        stack_as(look, &game.stacks[cell])
    })
}

pub(super) fn start(game: &Game) -> Step {
    Step {
        caption: text!(
            "Each number tells how many pieces stand in its cell",
            "칸에 적힌 수는 그 칸에 있는 말의 개수입니다"
        ),
        tiles: board(game, &AT_FIRST),
    }
}

pub(super) fn after_a_move(turn: usize, game: &Game, made: Move) -> Step {
    let mut tiles = board(game, &STACKED);
    tiles[made.to] = stack_as(&MOVED, &game.stacks[made.to]);
    let (piece, facing) = (made.piece + 1, game.pieces[made.piece].1);
    let (en, ko) = (facing.name(Lang::En), facing.name(Lang::Ko));
    let stack = game.stacks[made.to].iter().map(|piece| piece + 1).join(", ");
    let caption = if made.to == made.from {
        text!(
            "Turn {turn}: piece {piece} turns to face {en}, and cannot move",
            "{turn}번째 턴: {piece}번 말이 돌아서서 {ko} 방향을 보지만 가지 못합니다"
        )
    } else if game.is_won_at(made.to) {
        text!(
            "Turn {turn}: piece {piece} goes {en}, and the stack {stack} ends the game",
            "{turn}번째 턴: {piece}번 말이 {ko} 방향으로 가서 {stack}번이 쌓이고 게임이 끝납니다"
        )
    } else if made.has_turned {
        text!(
            "Turn {turn}: piece {piece} turns and goes {en}. From the bottom: {stack}",
            "{turn}번째 턴: {piece}번 말이 돌아서서 {ko} 방향으로 갑니다. 아래부터 {stack}번"
        )
    } else {
        text!(
            "Turn {turn}: piece {piece} goes {en}. From the bottom: {stack}",
            "{turn}번째 턴: {piece}번 말이 {ko} 방향으로 갑니다. 아래부터 {stack}번"
        )
    };
    Step { caption, tiles }
}

pub(super) fn never_ends(game: &Game) -> Step {
    let caption = text!(
        "No stack of four in {MOST_TURNS} turns, so the answer is -1",
        "{MOST_TURNS}턴 동안 말이 4개 쌓이지 않아 답은 -1"
    );
    Step { caption, tiles: board(game, &STACKED) }
}
