//! The coins after each press of a shortest way, or all the cells that they can reach if there is none.

use super::{Board, Coins, MOST_PRESSES, Press, WALL};
use crate::grid::Grid;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const COIN: [&str; 2] = ["coin", "동전"];

static OPEN: Look = look(Hue::Blank, ["empty", "빈칸"], ["a coin can move here", "동전이 올 수 있는 칸입니다"]);
static SOLID: Look =
    look(Hue::Grey, ["wall", "벽"], ["a coin stops before it", "동전은 벽 앞에서 멈춥니다"]).marked(Mark::Square);
static STARTING: Look = look(Hue::Yellow, COIN, ["a coin starts here", "동전이 처음 놓인 칸입니다"]).with_letter('o');
static MOVED: Look =
    look(Hue::Yellow, COIN, ["it came from row {a}, column {b}", "{a}행 {b}열에서 왔습니다"]).with_letter('o');
static HELD: Look = look(
    Hue::Orange,
    ["coin, held by a wall", "벽에 막힌 동전"],
    ["a wall is in its way, so it stays", "벽에 막혀 제자리에 있습니다"],
)
.marked(Mark::Disc);
static FALLEN: Look = look(
    Hue::Red,
    ["a coin fell from here", "동전이 떨어진 자리"],
    ["the coin that was here has left the board", "여기 있던 동전이 보드 밖으로 떨어졌습니다"],
)
.marked(Mark::Cross);
static WITHIN_REACH: Look = look(
    Hue::Blue,
    ["within reach", "동전이 닿는 칸"],
    ["a coin can come here while both are on the board", "두 동전이 보드에 있는 동안 동전이 올 수 있는 칸입니다"],
)
.marked(Mark::Wave);

fn without_coins(board: &Board) -> Grid<Shown> {
    board.map(|&letter| Shown::new(if letter == WALL { &SOLID } else { &OPEN }, 0))
}

pub(super) fn start(board: &Board, coins: Coins) -> Step {
    let mut tiles = without_coins(board);
    for coin in coins {
        tiles[coin] = Shown::new(&STARTING, 0);
    }
    Step { caption: text!("The two coins at the start", "처음 두 동전의 위치"), tiles }
}

pub(super) fn after_presses(board: &Board, way: &[Press], presses: usize) -> Step {
    let Press { from, direction, to } = way[presses - 1];
    let mut tiles = without_coins(board);
    // A coin that moves may take the cell from which the other fell, so it is drawn last.
    for (coin, _) in from.into_iter().zip(to).filter(|(_, to)| to.is_none()) {
        tiles[coin] = Shown::new(&FALLEN, 0);
    }
    for (coin, to) in from.into_iter().zip(to) {
        if let Some(to) = to {
            tiles[to] = Shown::new(if to == coin { &HELD } else { &MOVED }, 0).with_place(coin);
        }
    }

    let (en, ko) = (direction.name(Lang::En), direction.name(Lang::Ko));
    let caption = if presses < way.len() {
        text!("Press {presses}: {en}", "{presses}번째 버튼: {ko}")
    } else if presses <= MOST_PRESSES {
        text!("Press {presses}: {en}, and just one coin falls", "{presses}번째 버튼: {ko}. 동전이 하나만 떨어집니다")
    } else {
        text!(
            "Press {presses}: {en}, and one coin falls. That is more than 10, so the answer is -1",
            "{presses}번째 버튼: {ko}. 하나가 떨어지지만 10번을 넘었으므로 답은 -1입니다"
        )
    };
    Step { caption, tiles }
}

pub(super) fn no_way(board: &Board, places: &[Coins]) -> Step {
    let mut tiles = without_coins(board);
    for &cell in places.iter().flatten() {
        tiles[cell] = Shown::new(&WITHIN_REACH, 0);
    }
    let caption = text!(
        "No presses drop just one coin, so the answer is -1",
        "어떻게 눌러도 동전을 하나만 떨어뜨릴 수 없어 답은 -1입니다"
    );
    Step { caption, tiles }
}
