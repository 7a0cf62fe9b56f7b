//! A problem that is defined outside the crate.

use std::io;

use gridstep::cases::edit::Edit;
use gridstep::cases::{Draw, Shape, Size};
use gridstep::export::{Format, export};
use gridstep::text::Reader;
use gridstep::*;

const SIDE: Limit = Limit::new("N", 1..=3, 1..=3);
const VALUE: Limit = Limit::new("value", -5..=5, -5..=5);

/// Prints its board's first value.
struct Outsider;

impl Problem for Outsider {
    type Input = Grid<u32>;
    type Answer = u32;

    fn info(&self) -> Info {
        Info::new("outsider", &[SIDE, VALUE]).with_origin(1000, "A+B")
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<u32>, InputError> {
        let [cols] = reader.header([&SIDE])?;
        reader.board(1, cols as usize, &VALUE)
    }

    fn solve(&self, board: Grid<u32>, _: &Options) -> Result<u32, InputError> {
        Ok(board[(0, 0)])
    }

    fn write_input(&self, board: &Grid<u32>, out: Output<'_>, _: &Options) -> io::Result<()> {
        writeln!(out, "1\n{}", board[(0, 0)])
    }

    fn write_answer(&self, first: &u32, out: Output<'_>, _: &Options) -> io::Result<()> {
        writeln!(out, "{first}")
    }
}

impl Cases for Outsider {
    type Case = Grid<u32>;

    fn shapes(&self) -> Vec<Shape<Self>> {
        vec![Shape::new("any", text!("", ""), |_, draw| Ok(Grid::filled(1, 1, draw.fitted(&VALUE, 3) as u32)))]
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

impl Judged for Outsider {
    fn edits(&self, _: &Grid<u32>) -> Vec<Edit<Grid<u32>>> {
        Vec::new()
    }
}

impl Described for Outsider {
    fn rules(&self) -> Text {
        text!("Print the first value.", "첫 값을 출력합니다.")
    }

    fn examples(&self) -> Vec<(&'static str, Text)> {
        vec![("1\n4\n", text!("", ""))]
    }

    fn write_json_fields(&self, first: &u32, out: Output<'_>, _: &Options) -> io::Result<()> {
        write!(out, r#""first":{first}"#)
    }
}

impl Packaged for Outsider {
    fn programs(&self) -> Programs {
        Programs::new("", "", Vec::new())
    }
}

#[test]
fn a_limit_on_both_sides_of_zero_loses_no_sign() {
    let parse = |input: &str| Outsider.parse(input.as_bytes(), &Options::default());
    assert_eq!(parse("2\n3 5\n").unwrap().values(), [3, 5]);
    assert_eq!(
        parse("2\n3 -3\n").unwrap_err().to_string(),
        "line 2, column 3: -3 is negative, and only its size could be kept"
    );
    let mut draw = Draw::new(1, Size::Max);
    assert_eq!([draw.fitted(&VALUE, 0), draw.fitted(&VALUE, 9), draw.steps(&VALUE, 1, 2)], [0, 5, 5]);
}

#[test]
fn its_package_claims_nothing_for_gridstep() {
    for format in [Format::Kattis, Format::KattisLegacy] {
        let mut claims = Vec::new();
        let mut look = |path: &str, content: &str| {
            if path.contains("problem.") {
                claims.push(content.contains("gridstep") || content.contains("license") || !content.contains("1000"));
            }
            Ok(())
        };
        export(&Outsider, format, 1, &mut look).unwrap();
        assert_eq!(claims, [false; 4]);
    }
}
