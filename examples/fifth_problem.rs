//! A problem of your own, judged with nothing but the public API: the largest row sum of a board.
//!
//! `cargo run --example fifth_problem` judges a solution that forgets the last column. The solution is this
//! same program, run with the argument `solution`.

use std::io;

use gridstep::cases::edit::{self, Edit, edit};
use gridstep::cases::{Cases, Shape};
use gridstep::judge::{Settings, Solution, judge};
use gridstep::mistake::{Evidence, Mistake, Model};
use gridstep::text::Reader;
use gridstep::{Grid, Info, InputError, Judged, Lang, Limit, Options, Output, Problem, text};

const ROWS: Limit = Limit::new("R", 1..=30, 1..=1000);
const COLS: Limit = Limit::new("C", 1..=30, 1..=1000);
const VALUE: Limit = Limit::new("value", 0..=9, 0..=9);

struct BestRow;

fn best_row(board: &Grid<u32>, cols: usize) -> u32 {
    (0..board.rows()).map(|row| board.row(row)[..cols].iter().sum()).max().unwrap_or(0)
}

impl Problem for BestRow {
    type Input = Grid<u32>;
    type Answer = u32;

    fn info(&self) -> Info {
        Info::new("best-row", &[ROWS, COLS, VALUE])
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<u32>, InputError> {
        let [rows, cols] = reader.header([&ROWS, &COLS])?;
        reader.board(rows as usize, cols as usize, &VALUE)
    }

    fn solve(&self, board: Grid<u32>, _: &Options) -> Result<u32, InputError> {
        Ok(best_row(&board, board.cols()))
    }

    fn write_input(&self, board: &Grid<u32>, out: Output<'_>, _: &Options) -> io::Result<()> {
        writeln!(out, "{} {}", board.rows(), board.cols())?;
        let line = |row| board.row(row).iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        (0..board.rows()).try_for_each(|row| writeln!(out, "{}", line(row)))
    }

    fn write_answer(&self, best: &u32, out: Output<'_>, _: &Options) -> io::Result<()> {
        writeln!(out, "{best}")
    }
}

impl Cases for BestRow {
    type Case = Grid<u32>;

    fn shapes(&self) -> Vec<Shape<Self>> {
        vec![Shape::new("random", text!("any digits", "아무 숫자나"), |_, draw| {
            let (rows, cols) = draw.board(&ROWS, &COLS);
            Ok(Grid::from_fn(rows, cols, |_| draw.between(0, 9) as u32))
        })]
    }

    fn input_of(&self, board: &Grid<u32>) -> Grid<u32> {
        board.clone()
    }

    fn case_of(&self, board: Grid<u32>) -> Result<Grid<u32>, InputError> {
        Ok(board)
    }

    fn board_size(&self, board: &Grid<u32>) -> (usize, usize) {
        board.size()
    }
}

struct LastColumnSkipped;

impl Model<Grid<u32>> for LastColumnSkipped {
    fn output(&self, board: &Grid<u32>) -> String {
        format!("{}\n", best_row(board, board.cols() - 1))
    }
}

impl Judged for BestRow {
    fn edits(&self, board: &Grid<u32>) -> Vec<Edit<Grid<u32>>> {
        let crops = edit::crops(board.size()).into_iter().map(|crop| edit(move |board| Some(crop.cut_from(board))));
        let patches = edit::patches(board.size()).into_iter();
        crops.chain(patches.map(|patch| edit(move |board| patch.repaint(board, |value: u32| value / 2)))).collect()
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let explanation = text!("the last column is left out.", "마지막 열을 빠뜨립니다.");
        let hint = text!("Check where your loop ends.", "반복문이 어디서 끝나는지 확인하세요.");
        vec![Mistake::new("last-column-skipped", explanation, hint, [Evidence::model(LastColumnSkipped)])]
    }
}

fn wrong_solution() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let sums = input.lines().skip(1).map(|line| line.split(' ').rev().skip(1).flat_map(str::parse::<u32>).sum::<u32>());
    println!("{}", sums.max().unwrap_or(0));
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if std::env::args().any(|arg| arg == "solution") {
        return Ok(wrong_solution()?);
    }
    let solution = Solution::Command(std::env::current_exe()?.into(), vec!["solution".into()]);
    let report = judge(&BestRow, &solution, &Settings::default())?;
    print!("{}\n{}", report.headline(Lang::En), report.details(Lang::En));
    Ok(())
}
