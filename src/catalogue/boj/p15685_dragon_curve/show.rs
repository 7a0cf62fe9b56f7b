//! Each curve as it grows, generation by generation, and then the squares that count. A tile is a point.

use super::Plane;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static FREE: Look = look(
    Hue::Blank,
    ["point", "점"],
    ["x = {a}, y = {b} is on no curve so far", "x = {a}, y = {b}인 점은 아직 어느 커브에도 없습니다"],
);
static MARKED: Look = look(
    Hue::Grey,
    ["on a curve", "커브 위의 점"],
    ["x = {a}, y = {b} is on a curve", "x = {a}, y = {b}인 점은 커브 위에 있습니다"],
)
.marked(Mark::Ring);
static OLDER: Look = look(
    Hue::Blue,
    ["this curve so far", "이 커브의 앞 세대"],
    ["x = {a}, y = {b} was on this curve already", "x = {a}, y = {b}인 점은 이미 이 커브 위에 있었습니다"],
)
.marked(Mark::Disc);
static NEWEST: Look = look(
    Hue::Yellow,
    ["this generation", "이번 세대"],
    ["this generation adds x = {a}, y = {b}", "x = {a}, y = {b}인 점이 이번 세대에서 더해집니다"],
)
.marked(Mark::Wave);
static END: Look = look(
    Hue::Red,
    ["end of the curve", "커브의 끝점"],
    ["the curve now ends at x = {a}, y = {b}", "지금 커브의 끝은 x = {a}, y = {b}인 점입니다"],
)
.marked(Mark::Pointer);
static SQUARE: Look = look(
    Hue::Green,
    ["top left corner of a square", "정사각형의 왼쪽 위 꼭짓점"],
    [
        "x = {a}, y = {b} and the three points right of it and below it are all on curves",
        "x = {a}, y = {b}인 점과 그 오른쪽, 아래, 오른쪽 아래의 점이 모두 커브 위에 있습니다",
    ],
)
.marked(Mark::Star);

/// The part of the plane that is drawn: from x = 0 and y = 0, as far as any curve goes.
pub(super) struct View {
    rows: usize,
    columns: usize,
}

fn point(look: &'static Look, (y, x): Cell) -> Shown {
    Shown::new(look, 0).with_facts(x as i64, y as i64)
}

impl View {
    pub fn of(paths: &[Vec<Cell>]) -> Self {
        let widened =
            |view: View, &(y, x): &Cell| View { rows: view.rows.max(y + 1), columns: view.columns.max(x + 1) };
        paths.iter().flatten().fold(View { rows: 1, columns: 1 }, widened)
    }

    fn tiles_of(&self, plane: &Plane) -> Grid<Shown> {
        Grid::from_fn(self.rows, self.columns, |cell| point(if plane[cell] == 1 { &MARKED } else { &FREE }, cell))
    }

    pub fn growing(&self, plane: &Plane, number: usize, path: &[Cell], generation: usize) -> Step {
        let segments = 1 << generation;
        let mut tiles = self.tiles_of(plane);
        // A point that is passed twice shows as the older one.
        for (index, &cell) in path[..segments].iter().enumerate().rev() {
            tiles[cell] = point(if index <= segments / 2 { &OLDER } else { &NEWEST }, cell);
        }
        let end @ (y, x) = path[segments];
        tiles[end] = point(&END, end);
        let caption = text!(
            "Curve {number}, generation {generation}, ends at x = {x}, y = {y}, counted from 0",
            "{number}번째 커브의 {generation}세대는 0부터 세어 x = {x}, y = {y}에서 끝납니다"
        );
        Step { caption, tiles }
    }

    pub fn squares(&self, plane: &Plane, squares: &[Cell]) -> Step {
        let mut tiles = self.tiles_of(plane);
        for &square in squares {
            tiles[square] = point(&SQUARE, square);
        }
        let count = squares.len();
        let caption = text!(
            "Squares with all four corners on curves: {count}",
            "네 꼭짓점이 모두 커브 위에 있는 정사각형은 {count}개입니다"
        );
        Step { caption, tiles }
    }
}
