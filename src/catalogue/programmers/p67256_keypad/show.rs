//! The keypad with both thumbs, after each press.

use super::{COLUMNS, Hand, Press, ROWS, Reason, Thumbs, key_of};
use crate::grid::Grid;
use crate::message::cut_list;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

const MOST_LETTERS_TOLD: usize = 40;
const LEFT_NAME: [&str; 2] = ["left thumb", "왼손 엄지"];
const RIGHT_NAME: [&str; 2] = ["right thumb", "오른손 엄지"];

static DIGIT: Look = look(
    Hue::Blank,
    ["key", "숫자 키"],
    ["the key {value}, with no thumb on it", "엄지가 놓여 있지 않은 {value}번 키입니다"],
)
.numbered();
static SIGN: Look = look(
    Hue::Grey,
    ["* or #", "*와 #"],
    ["a thumb starts here, and never comes back", "엄지가 처음에 놓이는 키이고, 누를 일은 없습니다"],
);
static LEFT_WAITING: Look =
    look(Hue::Blue, LEFT_NAME, ["the left thumb starts on *", "왼손 엄지는 *에서 시작합니다"]).with_letter('L');
static RIGHT_WAITING: Look =
    look(Hue::Orange, RIGHT_NAME, ["the right thumb starts on #", "오른손 엄지는 #에서 시작합니다"]).with_letter('R');
static LEFT: Look =
    look(Hue::Blue, LEFT_NAME, ["the left thumb last pressed {value}", "왼손이 마지막으로 누른 {value}번 키입니다"])
        .numbered()
        .with_letter('L');
static RIGHT: Look = look(
    Hue::Orange,
    RIGHT_NAME,
    ["the right thumb last pressed {value}", "오른손이 마지막으로 누른 {value}번 키입니다"],
)
.numbered()
.with_letter('R');

fn tiles_of(thumbs: Thumbs) -> Grid<Shown> {
    let mut tiles = Grid::filled(ROWS, COLUMNS, Shown::new(&SIGN, 0));
    tiles[thumbs.left] = Shown::new(&LEFT_WAITING, 0);
    tiles[thumbs.right] = Shown::new(&RIGHT_WAITING, 0);
    for digit in 0..=9 {
        let look = match key_of(digit) {
            key if key == thumbs.left => &LEFT,
            key if key == thumbs.right => &RIGHT,
            _ => &DIGIT,
        };
        tiles[key_of(digit)] = Shown::new(look, digit as i64);
    }
    tiles
}

pub(super) fn start() -> Step {
    let caption = text!("The thumbs start on * and #", "두 엄지가 *와 #에서 시작합니다");
    Step { caption, tiles: tiles_of(Thumbs::AT_THE_START) }
}

pub(super) fn pressed(number: usize, press: Press) -> Step {
    let digit = press.digit;
    let [left, right] = press.before.distances_to(digit);
    let (en, ko) = if press.hand == Hand::Left { ("left", "왼손") } else { ("right", "오른손") };
    let caption = match press.reason {
        Reason::OwnColumn => text!(
            "Press {number}: {digit} always belongs to the {en} thumb",
            "{number}번째: {digit}번 키는 항상 {ko}으로 누릅니다"
        ),
        Reason::Nearer => text!(
            "Press {number}: {digit} is {left} from the left thumb and {right} from the right, so the {en} presses",
            "{number}번째: {digit}번 키까지 왼손은 {left}칸, 오른손은 {right}칸이므로 {ko}으로 누릅니다"
        ),
        Reason::Tie => text!(
            "Press {number}: {digit} is {left} from both thumbs, and the person is {en}-handed",
            "{number}번째: {digit}번 키까지 두 손 모두 {left}칸이고, {ko}잡이이므로 {ko}으로 누릅니다"
        ),
    };
    Step { caption, tiles: tiles_of(press.after()) }
}

pub(super) fn end(thumbs: Thumbs, presses: &[Press]) -> Step {
    let letters = cut_list(presses.iter().map(|press| press.hand.letter().to_string()), MOST_LETTERS_TOLD, "");
    let caption = text!("The thumbs that were used: {letters}", "누른 손은 차례로 {letters}입니다");
    Step { caption, tiles: tiles_of(thumbs) }
}
