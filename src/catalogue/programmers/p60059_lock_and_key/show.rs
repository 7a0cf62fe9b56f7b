//! The lock with the key beside it: the nearest miss of each turn, and then the place that opens it.

use super::{GROOVE, Placement, TOOTH, TurnedKeys, placements};
use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static LOCK_TOOTH: Look = look(
    Hue::Grey,
    ["tooth of the lock", "자물쇠의 돌기"],
    ["a 1 of the lock, which no tooth may meet", "자물쇠에서 값이 1인 칸입니다. 열쇠의 돌기와 만나면 안 됩니다"],
)
.marked(Mark::Square);
static LOCK_GROOVE: Look = look(
    Hue::Yellow,
    ["open groove", "비어 있는 홈"],
    ["a 0 of the lock, which no tooth fills", "자물쇠에서 값이 0인 칸입니다. 열쇠의 돌기로 채워지지 않았습니다"],
)
.marked(Mark::Ring);
static COVERED: Look = look(
    Hue::Sand,
    ["under the key", "열쇠 아래의 돌기"],
    ["a groove of the key lies over this tooth", "이 돌기 위에는 열쇠의 홈이 있습니다"],
)
.marked(Mark::Square);
static FILLED: Look = look(
    Hue::Green,
    ["filled groove", "채운 홈"],
    ["a tooth of the key fills this groove", "열쇠의 돌기가 이 홈을 채웁니다"],
)
.marked(Mark::Star);
static CLASH: Look = look(
    Hue::Red,
    ["teeth meet", "부딪친 돌기"],
    ["a tooth of the key meets this tooth", "열쇠의 돌기가 이 돌기와 만납니다"],
)
.marked(Mark::Cross);
static KEY_TOOTH: Look = look(
    Hue::Blue,
    ["tooth of the key", "열쇠의 돌기"],
    ["a 1 of the key, as it is turned now", "지금 방향으로 놓은 열쇠에서 값이 1인 칸입니다"],
)
.marked(Mark::Disc);
static KEY_GROOVE: Look = look(
    Hue::Blank,
    ["groove of the key", "열쇠의 홈"],
    ["a 0 of the key, as it is turned now", "지금 방향으로 놓은 열쇠에서 값이 0인 칸입니다"],
);

fn tiles_of(lock: &Grid<i64>, key: &Grid<i64>, placement: Option<Placement<'_>>) -> Grid<Shown> {
    let lock = lock.map_cells(|cell| match (lock[cell], placement.and_then(|placement| placement.over(cell))) {
        (GROOVE, Some(TOOTH)) => Shown::new(&FILLED, 0),
        (GROOVE, _) => Shown::new(&LOCK_GROOVE, 0),
        (_, Some(TOOTH)) => Shown::new(&CLASH, 0),
        (_, Some(_)) => Shown::new(&COVERED, 0),
        (_, None) => Shown::new(&LOCK_TOOTH, 0),
    });
    with_panel(&lock, &key.map(|&value| Shown::new(if value == TOOTH { &KEY_TOOTH } else { &KEY_GROOVE }, 0)))
}

pub(super) fn start(lock: &Grid<i64>, key: &Grid<i64>) -> Step {
    let caption = text!("The lock is on the left, and the key on the right", "왼쪽은 자물쇠, 오른쪽은 열쇠입니다");
    Step { caption, tiles: tiles_of(lock, key, None) }
}

pub(super) fn nearest_miss(lock: &Grid<i64>, keys: &TurnedKeys, turns: usize) -> Step {
    let faults = |placement: &Placement<'_>| lock.cells().filter(|&cell| !placement.suits(lock, cell)).count();
    let nearest = placements(lock, keys).filter(|it| it.turns == turns && it.touches(lock)).min_by_key(faults);
    let degrees = 90 * turns;
    let caption = text!(
        "Turned {degrees}° clockwise, the key fits nowhere. This place comes nearest",
        "시계 방향으로 {degrees}도 돌린 열쇠는 어디에도 맞지 않습니다. 그나마 가장 잘 맞는 자리가 여기입니다"
    );
    Step { caption, tiles: tiles_of(lock, &keys[turns], nearest) }
}

pub(super) fn end(lock: &Grid<i64>, key: &Grid<i64>, opening: Option<Placement<'_>>) -> Step {
    let Some(placement) = opening else {
        let caption =
            text!("No turn and no place opens the lock: false", "어떻게 돌리고 옮겨도 열리지 않으므로 false입니다");
        return Step { caption, tiles: tiles_of(lock, key, None) };
    };
    let degrees = 90 * placement.turns;
    let caption = text!(
        "Turned {degrees}° clockwise, the key leaves no groove open and meets no tooth: true",
        "시계 방향으로 {degrees}도 돌리면 남는 홈도 만나는 돌기도 없으므로 true입니다"
    );
    Step { caption, tiles: tiles_of(lock, placement.key, opening) }
}
