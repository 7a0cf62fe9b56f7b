//! Garden (BOJ 18809): place green and red cultures so that they meet in as many flowers as possible.
//!
//! The fast engine gives each placement one bit of a vector and runs hundreds of searches as one.
//!
//! ```
//! use gridstep::garden::{Garden, Input, Soil::*};
//! use gridstep::{Grid, Options, Problem};
//!
//! let input = Input::new(Grid::from_rows([[Site, Land, Site]])?, 1, 1)?;
//! let answer = Garden.solve(input, &Options::default())?;
//! assert_eq!(answer.flowers(), [(0, 1)]);
//! # Ok::<(), gridstep::InputError>(())
//! ```

mod cases;
mod fast;
mod mistakes;
mod models;
mod placements;
mod queue;
mod reference;
mod replay;
mod situations;

use std::io;

use self::placements::{Placement, binomial};
use crate::compute::{Engine, Options};
use crate::grid::{Cell, Grid};
use crate::message::{ErrorKind, InputError, Text};
use crate::problem::{Documented, Info, Packaged, Problem, Programs};
use crate::text::limit::{Limit, check_work};
use crate::text::print::Output;
use crate::text::{Reader, print};

const ROWS: Limit = Limit::new("N", 2..=50, 1..=1000);
const COLS: Limit = Limit::new("M", ROWS.official(), ROWS.solvable());
const GREENS: Limit = Limit::new("G", 1..=5, SITES.solvable());
const REDS: Limit = Limit::new("R", GREENS.official(), GREENS.solvable());
const SITES: Limit = Limit::new("sites", 2..=10, 0..=32).in_korean("배양지 수");
const CELL: Limit = Limit::new("cell", 0..=2, 0..=2).in_korean("칸의 값");
const HEADER_LEN: usize = 4;

/// The problem. Solving takes at most O(cells × placements / 256) vector steps, times the few seconds at which
/// different placements reach one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Garden;

/// What a cell of the garden is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Soil {
    /// Water, which nothing crosses: `0`.
    #[default]
    Lake,
    /// Plain land: `1`.
    Land,
    /// Land on which a culture may be placed: `2`.
    Site,
}

/// A garden and the cultures to place in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    soil: Grid<Soil>,
    greens: usize,
    reds: usize,
    /// In reading order.
    sites: Vec<Cell>,
}

impl Input {
    /// Checks that there is a site for each culture, and that the garden is within the `solve` limits.
    pub fn new(soil: Grid<Soil>, greens: usize, reds: usize) -> Result<Self, InputError> {
        let sites: Vec<_> = soil.cells().filter(|&cell| soil[cell] == Soil::Site).collect();
        for (limit, value) in
            [(ROWS, soil.rows()), (COLS, soil.cols()), (GREENS, greens), (REDS, reds), (SITES, sites.len())]
        {
            limit.check(value as i128)?;
        }
        let (needed, found) = (greens + reds, sites.len());
        if found < needed {
            let message = text!(
                "too few sites: G + R is {needed}, but the number of cells with a 2 is {found}",
                "배양지가 모자랍니다. G + R 값은 {needed}인데 값이 2인 칸은 {found}개입니다",
            );
            return Err(InputError::new(ErrorKind::Inconsistent, message).at_value(2));
        }
        let input = Input { soil, greens, reds, sites };
        check_work(input.soil.values().len(), input.placement_count(), text!("cells × placements", "칸 수 × 배치 수"))
            .map_err(|error| error.at_value(2))?;
        Ok(input)
    }

    /// The cells of the garden.
    pub fn soil(&self) -> &Grid<Soil> {
        &self.soil
    }

    /// How many green cultures are placed.
    pub fn greens(&self) -> usize {
        self.greens
    }

    /// How many red cultures are placed.
    pub fn reds(&self) -> usize {
        self.reds
    }

    fn placement_count(&self) -> u64 {
        let used = self.greens + self.reds;
        binomial(self.sites.len(), used) * binomial(used, self.greens)
    }
}

/// A best placement and its flowers. Among equally good placements it is always the same one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    placement: Placement,
    flowers: Vec<Cell>,
}

impl Answer {
    /// The cells that flower, in reading order. Their number is the judge's answer.
    pub fn flowers(&self) -> &[Cell] {
        &self.flowers
    }

    /// The sites of the green cultures, in reading order.
    pub fn greens(&self) -> &[Cell] {
        &self.placement.greens
    }

    /// The sites of the red cultures, in reading order.
    pub fn reds(&self) -> &[Cell] {
        &self.placement.reds
    }
}

impl Problem for Garden {
    type Input = Input;
    type Answer = Answer;

    fn info(&self) -> Info {
        Info::new("garden", &[ROWS, COLS, GREENS, REDS, SITES, CELL])
            .retold_from(18809, "Gaaaaaaaaaarden")
            .with_summary(
                "Place two colours so that they meet in the most flowers",
                "꽃이 가장 많이 피도록 두 색의 배양액을 뿌립니다",
            )
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Input, InputError> {
        let [rows, cols, greens, reds] = reader.header([&ROWS, &COLS, &GREENS, &REDS])?.map(|value| value as usize);
        let soil =
            reader.board::<u8>(rows, cols, &CELL)?.map(|&cell| [Soil::Lake, Soil::Land, Soil::Site][usize::from(cell)]);
        let mut sites = soil.values().iter().enumerate().filter(|&(_, &cell)| cell == Soil::Site);
        let count = sites.clone().count();
        let blamed = sites.next_back().map_or(0, |(last, _)| HEADER_LEN + last);
        reader.check(&SITES, count as i128, blamed)?;
        Input::new(soil, greens, reds)
    }

    fn solve(&self, input: Input, options: &Options) -> Result<Answer, InputError> {
        let placement = match options.engine() {
            Engine::Fast => fast::best_placement(&input, options),
            Engine::Reference => reference::best_placement(&input, options),
        };
        let flowers = reference::flowers(&reference::spread(&input.soil, &placement));
        Ok(Answer { placement, flowers })
    }

    fn write_input(&self, input: &Input, out: Output<'_>, options: &Options) -> io::Result<()> {
        print::line(out, [input.soil.rows(), input.soil.cols(), input.greens, input.reds])?;
        print::board(out, &input.soil.map(|&cell| cell as u8), options)
    }

    fn write_answer(&self, answer: &Answer, out: Output<'_>, _: &Options) -> io::Result<()> {
        writeln!(out, "{}", answer.flowers.len())
    }
}

impl Documented for Garden {
    fn rules(&self) -> Text {
        Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md"))
    }

    fn examples(&self) -> Vec<(&'static str, Text)> {
        vec![
            (
                include_str!("../../../examples/inputs/garden.txt"),
                text!(
                    "Three of the four sites get a culture. Flowers open along the borders between the colours, wherever both arrive in the same second.",
                    "배양지 네 곳 중 세 곳에 배양액을 뿌립니다. 두 색의 경계를 따라, 둘이 같은 초에 도착한 칸마다 꽃이 핍니다.",
                ),
            ),
            (
                "2 4 1 1\n2 1 1 2\n0 0 0 0\n",
                text!(
                    "After one second the colours stand side by side. They touch, but never reach one cell together, so nothing flowers.",
                    "1초 뒤에 두 색이 나란히 놓입니다. 맞닿기만 할 뿐 한 칸에 함께 도착하지 않으므로 꽃은 피지 않습니다.",
                ),
            ),
        ]
    }

    fn write_json_fields(&self, answer: &Answer, out: Output<'_>, _: &Options) -> io::Result<()> {
        let list = |cells: &[Cell]| cells.iter().map(|&cell| print::json_cell(cell)).collect::<Vec<_>>().join(",");
        let (count, greens, reds, flowers) =
            (answer.flowers.len(), list(answer.greens()), list(answer.reds()), list(&answer.flowers));
        write!(out, r#""flowers":{count},"green":[{greens}],"red":[{reds}],"flower_cells":[{flowers}]"#)
    }
}

impl Packaged for Garden {
    fn programs(&self) -> Programs {
        let wrong = vec![
            ("flower_keeps_spreading", include_str!("programs/flower_keeps_spreading.cpp")),
            ("placements_missed", include_str!("programs/placements_missed.cpp")),
        ];
        Programs::new(include_str!("programs/validator.cpp"), include_str!("programs/textbook.cpp"), wrong)
    }
}
