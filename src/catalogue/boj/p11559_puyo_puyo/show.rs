//! The groups that pop in each round, and the field after the rest has fallen.

use super::{Field, groups_of};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const IN_A_GROUP: [&str; 2] = ["its group has a size of {a}", "같은 색으로 {a}개가 이어져 있습니다"];

static NOTHING: Look = look(Hue::Blank, ["empty", "빈칸"], ["no puyo is here", "뿌요가 없는 칸입니다"]);
static RED: Look = look(Hue::Red, ["red", "빨강"], IN_A_GROUP).with_letter('R');
static GREEN: Look = look(Hue::Green, ["green", "초록"], IN_A_GROUP).with_letter('G');
static BLUE: Look = look(Hue::Blue, ["blue", "파랑"], IN_A_GROUP).with_letter('B');
static PURPLE: Look = look(Hue::Purple, ["purple", "보라"], IN_A_GROUP).with_letter('P');
static YELLOW: Look = look(Hue::Yellow, ["yellow", "노랑"], IN_A_GROUP).with_letter('Y');
static POPPING: Look = look(
    Hue::Grey,
    ["pops", "터지는 뿌요"],
    ["its group has a size of {a}, so it pops", "같은 색으로 {a}개가 이어져 있어서 터집니다"],
)
.marked(Mark::Cross);

fn paint(tiles: &mut Grid<Shown>, group: &[Cell], look: &'static Look) {
    for &cell in group {
        tiles[cell] = Shown::new(look, 0).with_facts(group.len() as i64, 0);
    }
}

fn tiles_of(field: &Field) -> Grid<Shown> {
    let mut tiles = field.map(|_| Shown::new(&NOTHING, 0));
    for group in groups_of(field, 1) {
        let look = match field[group[0]] {
            'R' => &RED,
            'G' => &GREEN,
            'B' => &BLUE,
            'P' => &PURPLE,
            _ => &YELLOW,
        };
        paint(&mut tiles, &group, look);
    }
    tiles
}

pub(super) fn start(field: &Field) -> Step {
    Step { caption: text!("The field as it is given", "처음 필드의 모습"), tiles: tiles_of(field) }
}

pub(super) fn popping(round: usize, field: &Field, groups: &[Vec<Cell>]) -> Step {
    let mut tiles = tiles_of(field);
    for group in groups {
        paint(&mut tiles, group, &POPPING);
    }
    let (count, in_words) = (groups.len(), counted(groups.len(), "group"));
    Step { caption: text!("Round {round} pops {in_words}", "{round}연쇄: 그룹 {count}개가 터집니다"), tiles }
}

pub(super) fn after_falling(round: usize, field: &Field) -> Step {
    let caption = text!("After round {round}, the rest has settled", "{round}연쇄 뒤에 남은 뿌요가 자리를 잡았습니다");
    Step { caption, tiles: tiles_of(field) }
}

pub(super) fn end(field: &Field, rounds: usize) -> Step {
    let caption =
        text!("No group has four puyos. Rounds: {rounds}", "4개 이상인 그룹이 없습니다. 연쇄는 {rounds}번입니다");
    Step { caption, tiles: tiles_of(field) }
}
