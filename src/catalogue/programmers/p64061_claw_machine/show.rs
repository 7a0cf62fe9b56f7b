//! The machine after each move, with the top of the basket beside it.

use super::{Catch, DOLLS_IN_A_BURST, EMPTY, Game};
use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static NOTHING: Look = look(Hue::Blank, ["empty", "빈칸"], ["no doll is here", "인형이 없습니다"]);
static DOLL: Look = look(
    Hue::Blue,
    ["doll", "인형"],
    ["a doll of kind {value} that has not been taken", "아직 집지 않은 {value}번 모양의 인형입니다"],
)
.numbered();
static TAKEN: Look = look(
    Hue::Yellow,
    ["just taken", "방금 집은 자리"],
    ["the topmost doll of this column, of kind {a}, was here", "이 열의 맨 위 인형({a}번 모양)이 있던 자리입니다"],
)
.marked(Mark::Up);
static MISSED: Look = look(
    Hue::Grey,
    ["nothing to take", "집을 인형 없음"],
    ["the claw gets to the bottom and finds no doll", "크레인이 바닥까지 내려와도 인형이 없습니다"],
)
.marked(Mark::Ring);
static ROOM: Look = look(Hue::Sand, ["basket", "바구니"], ["room in the basket", "바구니의 빈자리입니다"]);
static KEPT: Look = look(
    Hue::Green,
    ["doll in the basket", "바구니의 인형"],
    [
        "doll {a} from the bottom of the basket, of kind {value}",
        "바구니의 아래에서 {a}번째 인형이고, {value}번 모양입니다",
    ],
)
.numbered();
static BURST: Look = look(
    Hue::Red,
    ["bursts", "터지는 인형"],
    ["two dolls of kind {value} meet, so both burst", "{value}번 모양의 인형 둘이 만나 함께 터집니다"],
)
.numbered()
.marked(Mark::Cross);

/// The basket is drawn as high as the machine, so only its top is seen when it holds more.
fn basket_tiles(game: &Game, burst_doll: Option<i64>) -> Grid<Shown> {
    let mut pile: Vec<_> =
        (1..).zip(&game.basket).map(|(height, &doll)| Shown::new(&KEPT, doll).with_facts(height, 0)).collect();
    if let Some(doll) = burst_doll {
        pile.extend([Shown::new(&BURST, doll); DOLLS_IN_A_BURST]);
    }
    let rows = game.board.rows();
    let seen = &pile[pile.len().saturating_sub(rows)..];
    Grid::from_fn(rows, 1, |(row, _)| seen.get(rows - 1 - row).copied().unwrap_or(Shown::new(&ROOM, 0)))
}

fn tiles_of(game: &Game, burst_doll: Option<i64>) -> Grid<Shown> {
    let machine = game.board.map(|&doll| Shown::new(if doll == EMPTY { &NOTHING } else { &DOLL }, doll));
    with_panel(&machine, &basket_tiles(game, burst_doll))
}

pub(super) fn start(game: &Game) -> Step {
    let caption =
        text!("The machine, and the empty basket on its right", "왼쪽은 기계의 처음 상태, 오른쪽은 빈 바구니입니다");
    Step { caption, tiles: tiles_of(game, None) }
}

pub(super) fn after_move(number: usize, column: usize, catch: Option<Catch>, game: &Game) -> Step {
    let (named, gone) = (column + 1, game.dolls_gone);
    let Some(Catch { from, doll, has_burst }) = catch else {
        let mut tiles = tiles_of(game, None);
        tiles[(game.board.rows() - 1, column)] = Shown::new(&MISSED, 0);
        let caption = text!(
            "Move {number}: column {named} is empty, so nothing happens",
            "{number}번째 이동: {named}열이 비어 있어 아무 일도 없습니다"
        );
        return Step { caption, tiles };
    };
    let mut tiles = tiles_of(game, has_burst.then_some(doll));
    tiles[from] = Shown::new(&TAKEN, 0).with_facts(doll, 0);
    let caption = if has_burst {
        text!(
            "Move {number}: the {doll} from column {named} bursts with the one below it; {gone} are gone so far",
            "{number}번째 이동: {named}열의 {doll}번 인형이 아래 인형과 함께 터집니다(지금까지 {gone}개)"
        )
    } else {
        text!(
            "Move {number}: the {doll} from column {named} goes into the basket",
            "{number}번째 이동: {named}열의 {doll}번 인형을 바구니에 담습니다"
        )
    };
    Step { caption, tiles }
}

pub(super) fn end(game: &Game) -> Step {
    let gone = game.dolls_gone;
    let caption =
        text!("After all the moves, {gone} dolls have burst", "모든 이동이 끝났고, 사라진 인형은 {gone}개입니다");
    Step { caption, tiles: tiles_of(game, None) }
}
