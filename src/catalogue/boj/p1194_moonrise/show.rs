//! A shortest way, move by move.

use itertools::Itertools;

use super::{KINDS_OF_KEY, Keys, Square, Walker};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static OPEN: Look = look(Hue::Blank, ["open", "빈칸"], ["it can always be entered", "언제든 지나갈 수 있습니다"]);
static WALL: Look =
    look(Hue::Grey, ["wall", "벽"], ["it can never be entered", "지나갈 수 없습니다"]).marked(Mark::Square);
static EXIT: Look =
    look(Hue::Green, ["exit", "출구"], ["a 1, where the walk ends", "여기에 오면 탈출합니다"]).marked(Mark::Star);
static KEY: Look = look(
    Hue::Yellow,
    ["key", "열쇠"],
    ["key {value} opens every door of its letter", "{value} 열쇠로는 같은 글자의 문을 모두 열 수 있습니다"],
)
.lettered();
static LOCKED: Look = look(
    Hue::Red,
    ["door", "문"],
    ["door {value} needs the key of its letter", "{value} 문은 같은 글자의 열쇠가 있어야 지나갈 수 있습니다"],
)
.lettered();
static UNLOCKED: Look = look(
    Hue::Sand,
    ["door whose key is held", "열 수 있는 문"],
    ["the key of door {value} is held, so it can be passed", "{value} 문의 열쇠가 있으므로 지나갈 수 있습니다"],
)
.lettered();
static WALKER: Look =
    look(Hue::Purple, ["walker", "현재 위치"], ["the walker is here now", "지금 서 있는 칸입니다"]).marked(Mark::Disc);
static WALKED: Look =
    look(Hue::Blue, ["walked", "지나온 칸"], ["the way has passed here", "이미 지나온 칸입니다"]).marked(Mark::Ring);
static WITHIN_REACH: Look =
    look(Hue::Blue, ["within reach", "갈 수 있는 칸"], ["some walk gets here", "갈 수 있는 칸입니다"])
        .marked(Mark::Ring);

/// The code of the letter of a key or a door.
fn letter_on(square: Square) -> i64 {
    match square {
        Square::Key(kind) => i64::from(b'a' + kind),
        Square::Door(kind) => i64::from(b'A' + kind),
        _ => 0,
    }
}

fn maze_tiles(maze: &Grid<Square>, keys: Keys) -> Grid<Shown> {
    let look_of = |square| match square {
        Square::Open | Square::Start => &OPEN,
        Square::Wall => &WALL,
        Square::Exit => &EXIT,
        Square::Key(_) => &KEY,
        Square::Door(kind) if keys.has(kind) => &UNLOCKED,
        Square::Door(_) => &LOCKED,
    };
    maze.map(|&square| Shown::new(look_of(square), letter_on(square)))
}

/// Keys and doors keep their own looks, so that they can still be seen.
fn is_floor(square: Square) -> bool {
    matches!(square, Square::Open | Square::Start)
}

pub(super) fn given(maze: &Grid<Square>) -> Step {
    let mut tiles = maze_tiles(maze, Keys::default());
    tiles[maze.cells_holding(Square::Start)[0]] = Shown::new(&WALKER, 0);
    Step { caption: text!("The maze as it is given", "처음 미로의 모습"), tiles }
}

pub(super) fn walked(maze: &Grid<Square>, so_far: &[Walker]) -> Step {
    let count = so_far.len() - 1;
    let Walker { cell, keys } = so_far[count];
    let mut tiles = maze_tiles(maze, keys);
    for walker in so_far.iter().filter(|walker| is_floor(maze[walker.cell])) {
        tiles[walker.cell] = Shown::new(&WALKED, 0);
    }
    tiles[cell] = Shown::new(&WALKER, 0);

    let held = (0..KINDS_OF_KEY).filter(|&kind| keys.has(kind)).map(|kind| char::from(b'a' + kind)).join(", ");
    let caption = if maze[cell] == Square::Exit {
        let moves = counted(count, "move");
        text!("A shortest way reaches an exit in {moves}", "가장 짧은 길로 가면 {count}번 만에 출구에 닿습니다")
    } else if held.is_empty() {
        text!("Move {count}, with no key", "{count}번째 이동, 가진 열쇠: 없음")
    } else {
        text!("Move {count}, with these keys: {held}", "{count}번째 이동, 가진 열쇠: {held}")
    };
    Step { caption, tiles }
}

pub(super) fn no_way(maze: &Grid<Square>, reached: impl Iterator<Item = Cell>) -> Step {
    let reached = reached.collect_vec();
    // One walk can fetch every key that is within reach.
    let with_its_key = |keys, &cell: &Cell| super::keys_on_entering(maze[cell], keys).unwrap_or(keys);
    let mut tiles = maze_tiles(maze, reached.iter().fold(Keys::default(), with_its_key));
    for cell in reached.into_iter().filter(|&cell| is_floor(maze[cell])) {
        tiles[cell] = Shown::new(&WITHIN_REACH, 0);
    }
    Step {
        caption: text!("No exit is within reach, so the answer is -1", "어느 출구에도 갈 수 없으므로 답은 -1입니다"),
        tiles,
    }
}
