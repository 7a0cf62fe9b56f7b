//! The vector scanner and printer equal the plain ones, also on damaged text.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{fast_options, reference_options, seeded};
use crate::cases::{Draw, Size};
use crate::text::print::{self, Style};
use crate::text::written;
use crate::{AnswerFormat, Lang, problems};

const JUNK: &[&[u8]] = &[
    b"",
    b" ",
    b"\n",
    b"\r",
    b"\r\n",
    b"\t",
    b",",
    b",,",
    b"-",
    b"--",
    b"+",
    b".",
    b"O",
    b"o",
    b"0",
    b"00",
    b"1",
    b"9",
    b"/",
    b":",
    b"e",
    b"65536",
    b"2147483648",
    b"4294967296",
    b"100000000000",
    b"99999999999999999999999",
    b"```",
    b"\0",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"\xe2\x88\x92",
    b"\xc2\xa0",
    b"\xe2",
    b"\xbf\xb9",
    b"\x1b[2J",
    b"title\n",
];

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn damaged_input_never_panics_and_reads_alike_on_every_path(
        problem in 0..problems::all().len(),
        shape: Index,
        seed: u64,
        damage in prop::collection::vec((any::<Index>(), 0usize..3, select(JUNK)), 0..3),
    ) {
        let problem = problems::all()[problem];
        let mut text = Vec::new();
        let size = if seed % 4 == 0 { Size::Board(3, 70) } else if seed % 4 == 1 { Size::Small } else { Size::Tiny };
        problem.generate(Some(shape.get(&problem.shapes()).0), Draw::new(seed, size), &mut text).unwrap();
        for (at, removed, junk) in damage {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), junk.iter().copied());
        }
        let solve = |options| {
            let mut out = Vec::new();
            let error = problem.solve(&text, AnswerFormat::Json, &mut out, options).err().map(|error| match error {
                crate::Error::Input(error) => {
                    (error.place().is_some(), error.render("input", Lang::Ko), error.render("input", Lang::En))
                }
                error => panic!("{error}"),
            });
            (out, error)
        };
        let (reference, fast) = (reference_options(), fast_options());
        let (out, error) = solve(&reference);
        if let Some((has_place, _, message)) = &error {
            prop_assert!(*has_place && out.is_empty() && message.len() < 700 && !message.contains('\x1b'), "{message}");
            prop_assert!(!problem.validate(&text).is_empty());
        }
        prop_assert_eq!(solve(&fast[seed as usize / 4 % fast.len()]), (out, error));
    }
}

fn near_a_power_of_ten() -> impl Strategy<Value = u32> {
    (0u32..10, 0u32..3).prop_map(|(power, offset)| 10u32.pow(power) + offset - 1)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn numbers_print_as_the_standard_library_prints_them(
        row in prop::collection::vec(prop_oneof![any::<u32>(), 0u32..12, near_a_power_of_ten()], 1..150),
        shift in select(vec![0, 0, 12, 29]),
        negated: bool,
        is_json: bool,
    ) {
        let row: Vec<_> = row.iter().map(|value| value >> shift).collect();
        let sign = if negated { -1 } else { 1 };
        let words: Vec<_> = row.iter().map(|&value| (sign * i64::from(value)).to_string()).collect();
        let (style, expected) = match is_json {
            true => (Style::JSON_ARRAYS, vec![format!("[{}]", words.join(",")); 3].join(",")),
            false => (Style::LINES, (words.join(" ") + "\n").repeat(3)),
        };
        for options in fast_options().into_iter().chain([reference_options()]) {
            let printed = written(|out| print::numbers(out, (3, row.len()), |_| &row, negated, style, &options));
            prop_assert_eq!(&printed, &expected);
        }
    }
}

#[test]
fn a_failed_write_stops_every_thread_and_is_reported() {
    for options in fast_options() {
        let mut room = [0; 100];
        let result = print::numbers(&mut &mut room[..], (500, 9), |_| [7; 9], false, Style::LINES, &options);
        assert_eq!(result.unwrap_err().kind(), std::io::ErrorKind::WriteZero);
    }
}
