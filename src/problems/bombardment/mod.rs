//! Bombardment (BOJ 20543): recover the bombs from the craters that they left.
//!
//! The terrain is the bombs summed over a sliding square. The fast engine undoes that sum down the columns
//! and then along the rows, in place. Nearly all the time goes to reading and printing numbers.
//!
//! ```
//! use gridstep::bombardment::{Bombardment, Input};
//! use gridstep::{Grid, Options, Problem};
//!
//! let input = Input::from_heights(&Grid::filled(3, 3, -7), 3)?;
//! let answer = Bombardment.solve(input, &Options::default())?;
//! assert_eq!(answer.row(1), [0, 7, 0]);
//! # Ok::<(), gridstep::InputError>(())
//! ```

mod cases;
mod fast;
mod mistakes;
mod reference;
mod replay;
mod situations;

use std::io;

pub use self::cases::Raid;
use crate::compute::{Engine, Options};
use crate::grid::{Cell, Grid};
use crate::message::{ErrorKind, InputError, Text};
use crate::problem::{Documented, Info, Packaged, Problem, Programs};
use crate::text::Reader;
use crate::text::limit::Limit;
use crate::text::print::{self, Output, Style};

const DEEPEST: u32 = 1 << 31;
const SIDE: Limit = Limit::new("N", 1..=2000, 1..=16_000);
const BLAST: Limit = Limit::new("M", SIDE.official(), SIDE.solvable());
const HEIGHT: Limit = Limit::new("height", -(DEEPEST as i128)..=0, -(DEEPEST as i128)..=0).in_korean("높이");

/// The problem. Solving takes O(cells), whatever M.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bombardment;

/// A terrain and the side of a blast. Whether any bombs can make the terrain shows only in solving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    depths: Grid<u32>,
    blast: usize,
}

impl Input {
    /// Checks that the board is square, that no height is above 0, and that `blast` is odd and fits the board.
    pub fn from_heights(heights: &Grid<i32>, blast: usize) -> Result<Self, InputError> {
        let (rows, cols) = heights.size();
        if rows != cols {
            let message =
                text!("the board is {rows} × {cols}, not square", "판은 정사각형이어야 하는데 {rows} × {cols}입니다");
            return Err(InputError::new(ErrorKind::Inconsistent, message));
        }
        check_header(rows, blast)?;
        heights.values().iter().try_for_each(|&height| HEIGHT.check(height.into()))?;
        Ok(Input { depths: heights.map(|height| height.unsigned_abs()), blast })
    }

    /// How far each cell lies below 0.
    pub fn depths(&self) -> &Grid<u32> {
        &self.depths
    }

    /// The side of a blast, M.
    pub fn blast(&self) -> usize {
        self.blast
    }

    /// How many rows or columns the top left corner of a blast can be in.
    fn corners(&self) -> usize {
        self.depths.rows() - self.blast + 1
    }
}

fn check_header(side: usize, blast: usize) -> Result<(), InputError> {
    SIDE.check(side as i128)?;
    let message = if blast.is_multiple_of(2) {
        text!("M is {blast}, but it must be odd", "M 값이 {blast}입니다. M은 홀수여야 합니다")
    } else if blast > side {
        text!("M is {blast}, above N = {side}", "M 값이 {blast}입니다. M은 N = {side} 이하여야 합니다")
    } else {
        return Ok(());
    };
    Err(InputError::new(ErrorKind::Inconsistent, message).at_value(1))
}

/// The first cell, in reading order, that no bombs explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Unexplained {
    cell: Cell,
    /// The cell is deeper than the bombs before it make it, and no blast can start there. Otherwise it is shallower.
    is_too_deep: bool,
}

impl Unexplained {
    fn into_error(self, side: usize) -> InputError {
        let (row, col) = (self.cell.0 + 1, self.cell.1 + 1);
        let message = text!(
            "no bombs can make this terrain: row {row}, column {col} cannot be explained",
            "어떤 폭탄으로도 만들 수 없는 지형입니다. {row}행 {col}열의 높이가 나올 수 없습니다",
        );
        let hint = match self.is_too_deep {
            true => text!("this needs a blast that crosses the edge", "폭발이 판 밖으로 나가야 이 깊이가 됩니다"),
            false => text!("this needs a negative number of bombs", "폭탄 수가 음수여야 이 깊이가 됩니다"),
        };
        InputError::new(ErrorKind::NoAnswer, message).with_hint(hint).at_value(2 + self.cell.0 * side + self.cell.1)
    }
}

/// The number of bombs on each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The answer's rows, rotated up by `reach`: each stays where the top of its blasts was read.
    raised: Grid<u32>,
    reach: usize,
}

impl Answer {
    /// The side of the board, N.
    pub fn side(&self) -> usize {
        self.raised.rows()
    }

    /// The counts in one row. Panics if the board has no such row.
    pub fn row(&self, row: usize) -> &[u32] {
        assert!(row < self.side(), "the row is off the board");
        self.raised.row((row + self.side() - self.reach) % self.side())
    }

    /// All the counts, copied into a board.
    pub fn to_grid(&self) -> Grid<u32> {
        Grid::from_fn(self.side(), self.side(), |(row, col)| self.row(row)[col])
    }

    fn write(&self, out: Output<'_>, style: Style, options: &Options) -> io::Result<()> {
        print::numbers(out, self.raised.size(), |row| self.row(row), false, style, options)
    }
}

impl Problem for Bombardment {
    type Input = Input;
    type Answer = Answer;

    fn info(&self) -> Info {
        Info::new("bombardment", &[SIDE, BLAST, HEIGHT]).retold_from(20543, "폭탄 던지는 태영이").with_summary(
            "Recover the bombs from the craters that they left",
            "파인 땅을 보고 폭탄이 떨어진 자리를 찾습니다",
        )
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Input, InputError> {
        let [side, blast] = reader.header([&SIDE, &BLAST])?.map(|value| value as usize);
        check_header(side, blast)?;
        Ok(Input { depths: reader.board(side, side, &HEIGHT)?, blast })
    }

    fn solve(&self, input: Input, options: &Options) -> Result<Answer, InputError> {
        let (side, reach) = (input.depths.rows(), input.blast / 2);
        let raised = match options.engine() {
            Engine::Fast => fast::solve(input, options),
            Engine::Reference => reference::bombs_by_corner(&input, options).map(|mut bombs| {
                bombs.values_mut().rotate_right(reach);
                bombs
            }),
        };
        Ok(Answer { raised: raised.map_err(|cell| cell.into_error(side))?, reach })
    }

    fn write_input(&self, input: &Input, out: Output<'_>, options: &Options) -> io::Result<()> {
        print::line(out, [input.depths.rows(), input.blast])?;
        print::numbers(out, input.depths.size(), |row| input.depths.row(row), true, Style::LINES, options)
    }

    fn write_answer(&self, answer: &Answer, out: Output<'_>, options: &Options) -> io::Result<()> {
        answer.write(out, Style::LINES, options)
    }
}

impl Documented for Bombardment {
    fn rules(&self) -> Text {
        Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md"))
    }

    fn examples(&self) -> Vec<(&'static str, Text)> {
        vec![
            (
                include_str!("../../../examples/inputs/bombardment.txt"),
                text!(
                    "Only a bomb on row 2, column 2 can reach the top left cell, so that cell's depth is their number. Take their crater away, and the next cell tells as much.",
                    "왼쪽 위 칸에는 2행 2열의 폭탄만 닿으므로, 그 칸의 깊이가 곧 폭탄 수입니다. 그 폭탄이 낮춘 높이를 되돌리면 다음 칸도 같은 방법으로 알 수 있습니다.",
                ),
            ),
            (
                "2 1\n0 -4\n-2147483648 0\n",
                text!(
                    "With M = 1 a bomb lowers only its own cell. One count does not fit a signed 32-bit integer.",
                    "M = 1이면 폭탄은 떨어진 칸만 낮춥니다. 한 칸의 폭탄 수는 부호 있는 32비트 정수의 범위를 넘습니다.",
                ),
            ),
        ]
    }

    fn write_json_fields(&self, answer: &Answer, out: Output<'_>, options: &Options) -> io::Result<()> {
        write!(out, r#""board":["#)?;
        answer.write(out, Style::JSON_ARRAYS, options)?;
        write!(out, "]")
    }
}

impl Packaged for Bombardment {
    fn programs(&self) -> Programs {
        let wrong = vec![
            ("corner_not_centre", include_str!("programs/corner_not_centre.cpp")),
            ("overflow_32", include_str!("programs/overflow_32.cpp")),
        ];
        Programs::new(include_str!("programs/validator.cpp"), include_str!("programs/textbook.cpp"), wrong)
    }
}
