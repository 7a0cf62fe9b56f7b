//! Bomberman (BOJ 16918 and 16919): a board of bombs that fills and explodes in turn.
//!
//! The fast engine needs at most two passes over the board, whatever the second.
//!
//! ```
//! use gridstep::bomberman::Bomberman;
//! use gridstep::{Options, Problem};
//!
//! let (problem, options) = (Bomberman::default(), Options::default());
//! let input = problem.parse(b"1 4 3\nO...\n", &options)?;
//! assert_eq!(problem.answer_text(&problem.solve(input, &options)?), "..OO\n");
//! # Ok::<(), gridstep::InputError>(())
//! ```

mod cases;
mod fast;
mod mistakes;
mod models;
mod reference;
mod replay;
mod situations;
mod state;

use std::io;

use crate::compute::{Engine, Options};
use crate::grid::BitGrid;
use crate::message::{InputError, Text};
use crate::problem::{Documented, Info, Packaged, Problem, Programs};
use crate::text::limit::Limit;
use crate::text::print::{self, Output, Style};
use crate::text::{Reader, Symbols};

const ROWS: Limit = Limit::new("R", 1..=200, 1..=50_000);
const COLS: Limit = Limit::new("C", ROWS.official(), ROWS.solvable());
const SECONDS: Limit = Limit::new("N", 1..=200, 0..=u64::MAX as i128);
const LONG_SECONDS: Limit = Limit::new("N", 1..=1_000_000_000, SECONDS.solvable());
const SYMBOLS: Symbols = Symbols { unset: b'.', set: b'O', lookalikes: b"o0" };

/// The problem, under one of its two sets of official limits. Solving takes O(cells / 64) word steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bomberman {
    is_long: bool,
}

impl Bomberman {
    /// BOJ 16918, where N is at most 200. This is the default.
    pub const SHORT: Bomberman = Bomberman { is_long: false };
    /// BOJ 16919, where N is at most 10⁹.
    pub const LONG: Bomberman = Bomberman { is_long: true };

    fn seconds_limit(&self) -> &'static Limit {
        if self.is_long { &LONG_SECONDS } else { &SECONDS }
    }
}

/// The bombs at second 0, and the second to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    bombs: BitGrid,
    seconds: u64,
}

impl Input {
    /// Checks that the board is within the `solve` limits.
    pub fn new(bombs: BitGrid, seconds: u64) -> Result<Self, InputError> {
        ROWS.check(bombs.size().0 as i128)?;
        COLS.check(bombs.size().1 as i128)?;
        Ok(Input { bombs, seconds })
    }

    /// The cells that hold a bomb at second 0.
    pub fn bombs(&self) -> &BitGrid {
        &self.bombs
    }

    /// The second to show.
    pub fn seconds(&self) -> u64 {
        self.seconds
    }
}

/// The board after the last second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    bombs: BitGrid,
}

impl Answer {
    /// The cells that hold a bomb.
    pub fn bombs(&self) -> &BitGrid {
        &self.bombs
    }
}

impl Problem for Bomberman {
    type Input = Input;
    type Answer = Answer;

    fn info(&self) -> Info {
        if self.is_long {
            return Info::new("bomberman2", &[ROWS, COLS, LONG_SECONDS])
                .retold_from(16919, "봄버맨 2")
                .with_summary("Bomberman for up to a billion seconds", "봄버맨과 같지만 시간이 최대 10억 초입니다");
        }
        Info::new("bomberman", &[ROWS, COLS, SECONDS])
            .retold_from(16918, "봄버맨")
            .with_summary("Fill a board with bombs and set them off, in turn", "폭탄을 채우고 터뜨리기를 되풀이합니다")
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Input, InputError> {
        let [rows, cols, seconds] = reader.header([&ROWS, &COLS, self.seconds_limit()])?;
        Input::new(reader.symbols(rows as usize, cols as usize, SYMBOLS)?, seconds)
    }

    fn solve(&self, input: Input, options: &Options) -> Result<Answer, InputError> {
        let bombs = match options.engine() {
            Engine::Fast => fast::solve(input, options),
            Engine::Reference => reference::solve(&input, options),
        };
        Ok(Answer { bombs })
    }

    fn write_input(&self, input: &Input, out: Output<'_>, options: &Options) -> io::Result<()> {
        let (rows, cols) = input.bombs.size();
        print::line(out, [rows as u64, cols as u64, input.seconds])?;
        print::symbols(out, &input.bombs, SYMBOLS, Style::LINES, options)
    }

    fn write_answer(&self, answer: &Answer, out: Output<'_>, options: &Options) -> io::Result<()> {
        print::symbols(out, &answer.bombs, SYMBOLS, Style::LINES, options)
    }
}

impl Documented for Bomberman {
    fn rules(&self) -> Text {
        Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md"))
    }

    fn examples(&self) -> Vec<(&'static str, Text)> {
        vec![
            (
                include_str!("../../../examples/inputs/bomberman.txt"),
                text!(
                    "Second 2 fills the board, and the first bombs go off in second 3. Second 4 fills it again, and in second 5 the bombs of second 2 go off. The result is not quite the starting board.",
                    "2초에 판이 가득 차고 3초에는 처음부터 있던 폭탄이 터집니다. 4초에 판이 다시 차고, 5초에는 2초에 놓인 폭탄이 터집니다. 그 결과는 처음 판과 조금 다릅니다.",
                ),
            ),
            (
                "1 5 3\n.OO..\n",
                text!(
                    "Both bombs go off together, though each lies in the other's blast. Only the last cell is out of reach.",
                    "두 폭탄은 서로의 폭발 범위에 있어도 동시에 터집니다. 폭발이 닿지 않는 곳은 마지막 칸뿐입니다.",
                ),
            ),
        ]
    }

    fn write_json_fields(&self, answer: &Answer, out: Output<'_>, options: &Options) -> io::Result<()> {
        write!(out, r#""board":["#)?;
        print::symbols(out, &answer.bombs, SYMBOLS, Style::JSON_STRINGS, options)?;
        write!(out, "]")
    }
}

impl Packaged for Bomberman {
    fn programs(&self) -> Programs {
        let wrong = vec![
            ("blast_in_place", include_str!("programs/blast_in_place.cpp")),
            ("second_five_is_start", include_str!("programs/second_five_is_start.cpp")),
        ];
        Programs::new(include_str!("programs/validator.cpp"), include_str!("programs/textbook.cpp"), wrong)
    }
}
