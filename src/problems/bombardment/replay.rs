//! Bombardment step by step: the terrain, one step for each cell that is read, the level ground, and the answer.

use super::{Bombardment, Input, reference};
use crate::compute::Options;
use crate::grid::{self, Cell, Grid};
use crate::message::{InputError, Text, counted};
use crate::problem::scene::{Hue, Look, Mark, Outline, Replayed, Scene, Tile, refuse_pins};

impl Replayed for Bombardment {
    fn scene(&self, input: Input, pins: &[(&str, Cell)]) -> Result<Box<dyn Scene>, InputError> {
        refuse_pins(pins)?;
        let (side, corners, reach) = (input.depths.rows(), input.corners(), input.blast / 2);
        let bombs = reference::bombs_by_corner(&input, &Options::default()).map_err(|cell| cell.into_error(side))?;
        Ok(scene(input, corners, |corner| bombs[corner].into(), reach, false))
    }
}

/// Shows counts being found on `read` rows and columns. Each is written `offset` down and right of its cell.
pub(super) fn scene(
    input: Input,
    read: usize,
    count: impl Fn(Cell) -> i64,
    offset: usize,
    is_miscounted: bool,
) -> Box<dyn Scene> {
    let mut sums = Grid::filled(read + 1, read + 1, 0i64);
    for (row, col) in grid::cells(read, read) {
        let others = sums[(row, col + 1)].wrapping_add(sums[(row + 1, col)]).wrapping_sub(sums[(row, col)]);
        sums[(row + 1, col + 1)] = count((row, col)).wrapping_add(others);
    }
    let darkest = input.depths.values().iter().copied().max().unwrap_or(0).into();
    Box::new(Survey { input, read, sums, offset, is_miscounted, darkest, step: 0 })
}

struct Survey {
    input: Input,
    read: usize,
    /// Prefix sums of the counts, which give any step's board without running the steps before it.
    sums: Grid<i64>,
    offset: usize,
    /// The counts are not the depths that were left.
    is_miscounted: bool,
    darkest: i64,
    step: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    Level,
    Deep,
    Read,
    Centre,
    NoBombs,
    Bombs,
    /// Only a mistaken run has this.
    Misread,
}

impl Survey {
    /// The count that is found at a cell, or 0 if it is never read.
    fn count_at(&self, (row, col): Cell) -> i64 {
        let strip = |col| self.sums[(row + 1, col)].wrapping_sub(self.sums[(row, col)]);
        if row.max(col) < self.read { strip(col + 1).wrapping_sub(strip(col)) } else { 0 }
    }

    /// The cell whose turn it is. Once all are read, it lies just below them.
    fn next_corner(&self) -> Cell {
        let done = self.step.saturating_sub(1).min(self.read * self.read);
        (done / self.read, done % self.read)
    }

    fn being_read(&self) -> Option<Cell> {
        Some(self.next_corner()).filter(|&(row, _)| self.step > 0 && row < self.read)
    }

    /// The bombs found so far whose blast covers a cell.
    fn explained(&self, (row, col): Cell) -> i64 {
        let (read, (next_row, next_col)) = (self.read, self.next_corner());
        let (top, left) = ((row + 1).saturating_sub(self.input.blast), (col + 1).saturating_sub(self.input.blast));
        let sum = |top: usize, bottom: usize, right: usize| {
            let (bottom, right) = (bottom.min(row + 1).min(read), right.min(col + 1));
            if top >= bottom || left >= right {
                return 0;
            }
            let strip = |col| self.sums[(bottom, col)].wrapping_sub(self.sums[(top, col)]);
            strip(right).wrapping_sub(strip(left))
        };
        sum(top, next_row, read).wrapping_add(sum(top.max(next_row), next_row + 1, next_col))
    }
}

impl Scene for Survey {
    fn size(&self) -> (usize, usize) {
        self.input.depths.size()
    }

    fn steps(&self) -> usize {
        self.read * self.read + 3
    }

    fn looks(&self) -> Vec<Look> {
        let left = || {
            Text::new(
                "depth {a}, less {b} from the bombs found so far, leaves {value}",
                "깊이 {a}에서 지금까지 찾은 폭탄 {b}개의 몫을 빼면 {value}",
            )
        };
        let read = Text::new(
            "{value} is left, and only a blast with its corner here can explain it",
            "남은 깊이는 {value}. 이 칸이 왼쪽 위 꼭짓점인 폭발로만 생길 수 있습니다",
        );
        let found = if self.is_miscounted {
            Text::new(
                "{value}: what this run worked out at row {a}, column {b}",
                "폭탄 {value}개. {a}행 {b}열에서 계산한 값입니다",
            )
        } else {
            Text::new(
                "{value}: the depth that was left at row {a}, column {b}",
                "폭탄 {value}개. {a}행 {b}열에 남아 있던 깊이입니다",
            )
        };
        let level = Look::new(text!("nothing", "없음"), left(), Hue::Blank);
        let mut looks = vec![
            level.clone(),
            Look::new(text!("unexplained depth", "남은 깊이"), left(), Hue::Sand).numbered().shaded(),
            Look::new(text!("being read", "읽는 칸"), read, Hue::Yellow).numbered().marked(Mark::Pointer),
            Look::new(text!("where they fell", "떨어진 자리"), left(), Hue::Orange).numbered().marked(Mark::Ring),
            level.because(text!("no bomb fell here", "폭탄이 떨어지지 않았습니다")),
            Look::new(text!("bombs", "폭탄 수"), found, Hue::Red).numbered().marked(Mark::Disc),
        ];
        if self.is_miscounted {
            let misread = Text::new(
                "{value} is left, but this run works out {a} for the blast with its corner here",
                "남은 깊이는 {value}인데, 이 칸이 왼쪽 위 꼭짓점인 폭발을 {a}번으로 계산합니다",
            );
            looks.push(
                Look::new(text!("miscounted", "잘못 센 칸"), misread, Hue::Purple).numbered().marked(Mark::Cross),
            );
        }
        looks
    }

    fn darkest(&self) -> i64 {
        self.darkest
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
    }

    fn caption(&self) -> Text {
        let blast = self.input.blast;
        match self.being_read().map(|cell| (cell.0 + 1, cell.1 + 1, self.count_at(cell))) {
            Some((row, col, 0)) => text!(
                "Row {row}, column {col}: no bombs for this square",
                "{row}행 {col}열: 이 정사각형에는 폭탄이 없습니다"
            ),
            Some((row, col, count)) => {
                let (bombs, at_row, at_col) = (counted(count, "bomb"), row + self.offset, col + self.offset);
                text!(
                    "Row {row}, column {col} implies {bombs} on row {at_row}, column {at_col}",
                    "{row}행 {col}열을 보면 {at_row}행 {at_col}열에 폭탄이 {count}개"
                )
            }
            None if self.step == 0 => {
                text!("Start: each cell's depth, from {blast}×{blast} blasts", "시작: {blast}×{blast} 폭발로 파인 깊이")
            }
            None if self.step + 1 < self.steps() => {
                text!("All read: the depth that is still unexplained", "모두 읽었습니다: 아직 남은 깊이")
            }
            None => text!("End: the bombs on each cell", "끝: 칸마다 떨어진 폭탄의 수"),
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        if self.step + 1 == self.steps() {
            let bombs = self.count_at((cell.0.wrapping_sub(self.offset), cell.1.wrapping_sub(self.offset)));
            let kind = if bombs == 0 { Kind::NoBombs } else { Kind::Bombs };
            return Tile::new(bombs, kind as u8, [cell.0, cell.1].map(|at| at as i64 + 1 - self.offset as i64));
        }
        let (depth, explained) = (i64::from(self.input.depths[cell]), self.explained(cell));
        let left = depth.wrapping_sub(explained);
        let kind = match self.being_read() {
            Some(read) if read == cell && self.is_miscounted && self.count_at(read) != left => {
                return Tile::new(left, Kind::Misread as u8, [self.count_at(read), 0]);
            }
            Some(read) if read == cell => Kind::Read,
            Some(read) if self.count_at(read) != 0 && (read.0 + self.offset, read.1 + self.offset) == cell => {
                Kind::Centre
            }
            _ if depth == explained => Kind::Level,
            _ => Kind::Deep,
        };
        Tile::new(left, kind as u8, [depth, explained])
    }

    fn outline(&self) -> Outline {
        let blast = self.input.blast;
        self.being_read().map_or(Outline::None, |(row, col)| Outline::Area(row..row + blast, col..col + blast))
    }
}
