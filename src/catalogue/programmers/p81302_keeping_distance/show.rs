//! Each room as it is given, and then with the people who are too close and the partitions that keep others apart.

use super::{PARTITION, PERSON, Pair};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static TABLE: Look = look(
    Hue::Blank,
    ["empty table", "빈 테이블"],
    ["an O, which keeps nobody apart", "O인 칸은 사람 사이를 막아 주지 않습니다"],
);
static SCREEN: Look =
    look(Hue::Grey, ["partition", "파티션"], ["an X, which is a partition", "X인 칸은 파티션입니다"]).with_letter('X');
static SEATED: Look =
    look(Hue::Blue, ["person", "사람"], ["a P, where someone sits", "P인 칸에는 사람이 앉아 있습니다"])
        .with_letter('P');
static NEEDED: Look = look(
    Hue::Green,
    ["partition that is needed", "꼭 필요한 파티션"],
    [
        "it keeps the person at row {a}, column {b} from another who is 2 steps away",
        "{a}행 {b}열의 사람과, 거기서 2칸 거리에 앉은 사람 사이를 막아 줍니다",
    ],
)
.marked(Mark::Square);
static TOO_CLOSE: Look = look(
    Hue::Red,
    ["too close", "거리두기 위반"],
    ["too close to the person at row {a}, column {b}", "{a}행 {b}열의 사람과 너무 가깝습니다"],
)
.marked(Mark::Disc);

fn tiles_of(room: &Grid<char>) -> Grid<Shown> {
    let look_of = |letter| match letter {
        PERSON => &SEATED,
        PARTITION => &SCREEN,
        _ => &TABLE,
    };
    room.map(|&letter| Shown::new(look_of(letter), 0))
}

pub(super) fn room(number: usize, room: &Grid<char>) -> Step {
    Step { caption: text!("Room {number}", "{number}번 대기실"), tiles: tiles_of(room) }
}

/// The last of the verdicts is this room's.
pub(super) fn verdict(room: &Grid<char>, pairs: &[Pair], verdicts: &[i64]) -> Step {
    let mut tiles = tiles_of(room);
    for pair in pairs {
        let [one, other] = pair.people;
        if pair.is_too_close() {
            tiles[one] = Shown::new(&TOO_CLOSE, 0).with_place(other);
            tiles[other] = Shown::new(&TOO_CLOSE, 0).with_place(one);
        } else {
            pair.between.iter().for_each(|&cell| tiles[cell] = Shown::new(&NEEDED, 0).with_place(one));
        }
    }
    let number = verdicts.len();
    let caption = if pairs.iter().any(Pair::is_too_close) {
        text!(
            "Room {number}: some are too close, so the list is now {verdicts:?}",
            "{number}번 대기실: 어긴 사람이 있으므로 이제 결과는 {verdicts:?}입니다"
        )
    } else {
        text!(
            "Room {number}: nobody is too close, so the list is now {verdicts:?}",
            "{number}번 대기실: 어긴 사람이 없으므로 이제 결과는 {verdicts:?}입니다"
        )
    };
    Step { caption, tiles }
}
