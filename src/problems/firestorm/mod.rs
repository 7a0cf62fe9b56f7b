//! Firestorm (BOJ 20058): turn blocks of ice, melt the exposed cells, and measure what is left.
//!
//! The fast engine never moves an amount. Turns commute, so any history of casts is one counter modulo 4
//! for each level, and a cast only changes which cells count as neighbours. It melts 256 cells at a time.
//!
//! ```
//! use gridstep::firestorm::{Firestorm, Input};
//! use gridstep::{Grid, Options, Problem};
//!
//! let input = Input::new(Grid::filled(4, 4, 1), vec![1])?;
//! let answer = Firestorm.solve(input, &Options::default())?;
//! assert_eq!((answer.total(), answer.largest_lump()), (12, 12)); // only the corners melt
//! # Ok::<(), gridstep::InputError>(())
//! ```

mod cases;
mod fast;
mod mistakes;
mod models;
mod reference;
mod replay;
mod rules;
mod situations;

use std::io;
use std::time::Duration;

use crate::compute::{Engine, Options};
use crate::grid::{Cell, Grid};
use crate::message::{ErrorKind, InputError, Text};
use crate::problem::{Documented, Info, Packaged, Problem, Programs};
use crate::text::limit::{Limit, check_work};
use crate::text::print::Output;
use crate::text::{Reader, print};

const ORDER: Limit = Limit::new("N", 2..=6, 0..=14);
const CASTS: Limit = Limit::new("Q", 1..=1000, 0..=1_000_000);
const ICE: Limit = Limit::new("ice", 0..=100, 0..=65_535).in_korean("얼음");
const LEVEL: Limit = Limit::new("L", 0..=*ORDER.official().end(), ORDER.solvable());

/// The problem. Solving takes O(cells × casts / 256) vector steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Firestorm;

/// A board of ice and the levels of the casts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    ice: Grid<u16>,
    levels: Vec<u8>,
}

impl Input {
    /// Checks that the board is 2^N × 2^N, that no level is above N, and that both are within the `solve` limits.
    pub fn new(ice: Grid<u16>, levels: Vec<u8>) -> Result<Self, InputError> {
        let (rows, cols) = ice.size();
        if rows != cols || !rows.is_power_of_two() {
            let message = text!(
                "the board is {rows} × {cols}, not 2^N × 2^N",
                "판은 2^N × 2^N이어야 하는데 {rows} × {cols}입니다"
            );
            return Err(InputError::new(ErrorKind::Inconsistent, message));
        }
        let order = rows.ilog2();
        check_header(order.into(), levels.len() as u64)?;
        if let Some(at) = levels.iter().position(|&level| u32::from(level) > order) {
            let (cast, level) = (at + 1, levels[at]);
            let message = text!(
                "cast {cast} has level {level}, above N = {order}",
                "{cast}번째 시전의 단계가 {level}입니다. 단계는 N = {order} 이하여야 합니다"
            );
            return Err(InputError::new(ErrorKind::Inconsistent, message).at_value(2 + rows * cols + at));
        }
        Ok(Input { ice, levels })
    }

    /// The ice before the first cast.
    pub fn ice(&self) -> &Grid<u16> {
        &self.ice
    }

    /// The level of each cast.
    pub fn levels(&self) -> &[u8] {
        &self.levels
    }

    fn order(&self) -> usize {
        self.ice.rows().ilog2() as usize
    }
}

fn check_header(order: u64, casts: u64) -> Result<(), InputError> {
    ORDER.check(order.into())?;
    CASTS.check(casts.into())?;
    check_work(1 << (2 * order), casts, text!("cells × Q", "칸 수 × Q")).map_err(|error| error.at_value(1))
}

/// What is left after the last cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    total: u64,
    lump: Option<Lump>,
}

/// A connected lump of ice, known by its first cell in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lump {
    size: usize,
    first: Cell,
}

impl Answer {
    /// The sum of all ice.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The number of cells in the largest lump, or 0 with no ice.
    pub fn largest_lump(&self) -> usize {
        self.lump.map_or(0, |lump| lump.size)
    }

    /// The first cell, in reading order, that belongs to a largest lump.
    pub fn largest_lump_at(&self) -> Option<Cell> {
        self.lump.map(|lump| lump.first)
    }
}

impl Problem for Firestorm {
    type Input = Input;
    type Answer = Answer;

    fn info(&self) -> Info {
        Info::new("firestorm", &[ORDER, CASTS, ICE, LEVEL])
            .retold_from(20058, "마법사 상어와 파이어스톰")
            .with_summary("Turn blocks of ice and melt the exposed cells", "부분 격자를 돌리고 드러난 얼음을 녹입니다")
            .with_allowance(Duration::from_secs(1), 512)
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Input, InputError> {
        let [order, casts] = reader.header([&ORDER, &CASTS])?;
        check_header(order, casts)?;
        let ice = reader.board(1 << order, 1 << order, &ICE)?;
        Input::new(ice, reader.list(casts as usize, &LEVEL)?)
    }

    fn solve(&self, input: Input, options: &Options) -> Result<Answer, InputError> {
        Ok(match options.engine() {
            Engine::Fast => fast::solve(input, options),
            Engine::Reference => reference::solve(input, options),
        })
    }

    fn write_input(&self, input: &Input, out: Output<'_>, options: &Options) -> io::Result<()> {
        print::line(out, [input.order(), input.levels.len()])?;
        print::board(out, &input.ice, options)?;
        print::line(out, &input.levels)
    }

    fn write_answer(&self, answer: &Answer, out: Output<'_>, _: &Options) -> io::Result<()> {
        writeln!(out, "{}\n{}", answer.total(), answer.largest_lump())
    }
}

impl Documented for Firestorm {
    fn rules(&self) -> Text {
        Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md"))
    }

    fn examples(&self) -> Vec<(&'static str, Text)> {
        vec![
            (
                include_str!("../../../examples/inputs/firestorm.txt"),
                text!(
                    "The casts turn the 2 × 2 blocks, then the 4 × 4 blocks, then the whole board. The holes move with the ice, so each cast exposes other cells.",
                    "2 × 2 부분 격자, 4 × 4 부분 격자, 판 전체를 차례로 돌립니다. 빈칸도 함께 움직이므로 시전할 때마다 녹는 칸이 달라집니다.",
                ),
            ),
            (
                "2 1\n3 3 3 3\n3 3 3 3\n3 3 3 3\n3 3 3 1\n0\n",
                text!(
                    "Level 0 turns nothing. Only the four corners have fewer than three icy neighbours, and the one that held 1 is gone.",
                    "단계가 0이면 아무것도 돌지 않습니다. 얼음이 있는 이웃이 셋보다 적은 칸은 네 귀퉁이뿐이고, 그중 1이던 칸은 다 녹습니다.",
                ),
            ),
        ]
    }

    fn write_json_fields(&self, answer: &Answer, out: Output<'_>, _: &Options) -> io::Result<()> {
        let at = answer.largest_lump_at().map_or_else(|| "null".to_owned(), print::json_cell);
        write!(out, r#""total":{},"largest_lump":{},"largest_lump_at":{at}"#, answer.total(), answer.largest_lump())
    }
}

impl Packaged for Firestorm {
    fn programs(&self) -> Programs {
        let wrong = vec![
            ("melt_in_place", include_str!("programs/melt_in_place.cpp")),
            ("counter_clockwise", include_str!("programs/counter_clockwise.cpp")),
        ];
        Programs::new(include_str!("programs/validator.cpp"), include_str!("programs/textbook.cpp"), wrong)
    }
}
