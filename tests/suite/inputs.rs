//! The forms that are accepted, the refusals, and `validate`.

use crate::support::{problem, run, solved};

const NUMERIC: [&str; 3] = ["firestorm", "garden", "bombardment"];
const ALL: [&str; 4] = ["firestorm", "garden", "bombardment", "bomberman"];

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(order).collect()
}

/// Ways to save a clean input again, and what stderr must then say.
pub fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let titled = format!("예제 입력 1 복사\n{clean}");
    let mut forms = vec![
        ("CRLF", clean.replace('\n', "\r\n"), ""),
        ("CR", clean.replace('\n', "\r"), ""),
        ("no final newline", clean.trim_end().to_owned(), ""),
        ("blank lines", format!("\n\n{}", clean.replace('\n', "\n \n")), ""),
        ("indented", clean.lines().map(|line| format!("   {line}  \n")).collect(), ""),
        ("BOM", format!("\u{feff}{clean}"), ""),
        ("empty cells", clean.replace(' ', ",").replace('\n', ",,,\r\n") + ",,,,\r\n", ""),
        ("empty tabs", clean.replace(' ', "\t").replace('\n', "\t\t\n"), ""),
        ("quoted", clean.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect(), ""),
        ("Unicode minus", clean.replace('-', "−"), ""),
        ("title", titled.clone(), "skipped \"예제 입력 1 복사\""),
        ("numbered title", format!("20058 번\nSample Input 1\n{clean}"), "skipped \"Sample Input 1\""),
        ("fence", format!("```text\n{clean}```\n"), "skipped \"```text\""),
        ("chat fence", format!("```{}```", clean.trim_end()), "skipped \"```\""),
        ("one line", clean.replace('\n', " "), ""),
        ("one line under a title", format!("입력\n{}\n", clean.replace('\n', " ")), "skipped"),
    ];
    for separator in ["\t", ",", ";", ", ", "  ", "\u{a0}", "\u{3000}", "\u{200b}", " \u{200b}"] {
        forms.push(("separator", clean.replace(' ', separator), ""));
    }
    let mut forms: Vec<_> = forms.into_iter().map(|(name, text, note)| (name, text.into_bytes(), note)).collect();
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    forms.extend([
        ("UTF-16 LE", utf16(&clean.replace('\n', "\r\n"), u16::to_le_bytes), ""),
        ("UTF-16 BE", utf16(&titled, u16::to_be_bytes), "skipped \"예제"),
        ("CP949 title", cp949(&titled), "skipped \"예제 입력 1 복사\""),
        ("CP949 spaces", cp949(&clean.replace(' ', "\u{3000}")), ""),
    ]);
    forms
}

#[track_caller]
fn assert_same_answer(name: &str, form: &str, bytes: &[u8], note: &str) {
    let ran = run(&["solve", name], bytes);
    assert_eq!(ran.stdout, solved(problem(name), problem(name).example()), "{name}, {form}: {ran:?}");
    assert!(ran.stderr.contains(note) && note.is_empty() == ran.stderr.is_empty(), "{name}, {form}: {ran:?}");
}

#[test]
fn every_form_gives_the_clean_answer_and_fails_validation() {
    for name in ALL {
        let clean = problem(name).example();
        assert_eq!(run(&["validate", name], clean).code, 0);
        for (form, bytes, note) in forms(clean) {
            assert_same_answer(name, form, &bytes, note);
            assert_eq!(problem(name).validate(&bytes).is_empty(), bytes == clean.as_bytes(), "{name}, {form}");
        }
    }
}

#[test]
fn levels_may_take_any_number_of_lines() {
    let text = problem("firestorm").example().replace("\n1 2 3\n", "\n1\n\n2\n3\n");
    assert_same_answer("firestorm", "levels", text.as_bytes(), "");
}

#[test]
fn bombs_may_be_spaced_or_spelled_otherwise() {
    let (header, board) = problem("bomberman").example().split_once('\n').unwrap();
    let spaced: String = board.chars().flat_map(|cell| [cell, ' ']).collect();
    for (board, note) in [
        (spaced.replace('\n', ""), ""),
        (board.replace('O', "o"), "read 'o'"),
        (board.replace('O', "0"), "read '0'"),
        (spaced, ""),
    ] {
        let separator = if board.contains('\n') { '\n' } else { ' ' };
        assert_same_answer("bomberman", "cells", format!("{header}{separator}{board}").as_bytes(), note);
    }
}

#[track_caller]
fn assert_refused(name: &str, input: impl AsRef<[u8]>, words: &str, place: &str) {
    let ran = run(&["solve", name], &input);
    ran.assert_refused(words);
    assert!(ran.stderr.contains(&format!("<stdin>:{place}")) && ran.stderr.len() < 600, "{name}: {ran:?}");
    assert_eq!(run(&["validate", name], &input).code, 1);
}

/// The example with its third line changed.
fn with_third_line(name: &str, change: impl Fn(&str) -> String) -> String {
    problem(name)
        .example()
        .lines()
        .enumerate()
        .map(|(at, line)| if at == 2 { change(line) } else { line.to_owned() } + "\n")
        .collect()
}

#[test]
fn a_board_is_never_reshaped() {
    for name in ALL {
        let (clean, cell) = (problem(name).example(), if name == "bomberman" { "." } else { " 0" });
        let shorter = |line: &str| line[..line.rfind(' ').unwrap_or(line.len() - 1)].to_owned();
        assert_refused(name, with_third_line(name, shorter), "one more cell belongs here", "3:");
        assert_refused(name, with_third_line(name, |line| format!("{line}{cell}")), "should end before this", "3:");
        assert_refused(name, with_third_line(name, |line| format!("{}\n{cell}", shorter(line))), "row 2 has", "3:");
        assert_refused(name, clean.lines().take(3).collect::<Vec<_>>().join("\n"), "ends after 2 rows", "3:");
        assert_refused(name, format!("{clean}{cell}\n"), "goes on after its last value", "");
        assert_refused(name, format!("{}{cell} {cell}", clean.replace('\n', " ")), "goes on after", "1:");
        assert_refused(name, shorter(clean.replace('\n', " ").trim_end()), "", "1:");
        assert_refused(name, clean.replacen('\n', " 1\n", 1), "the header has more than", "1:");
        assert_refused(name, "3\n", "the header has no", "1:2");
        assert_refused(name, "", "the input is empty", "1:1");
        assert_refused(name, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary file", "");
        assert_refused(
            name,
            with_third_line(name, |line| format!("{line}{}", cell.repeat(1_000_000))),
            "row 2 has 100",
            "3:",
        );
    }
    assert_refused("garden", "2 3 1 1\n2 1\n1 1\n1 2\n", "swapped", "2:4");
    assert_refused("bomberman", "3 2 1\n...\n...\n", "swapped", "2:3");
    assert_refused("bomberman", "2 3 1 .. .. ..", "swapped", "1:");
    assert_refused("bomberman", "2 2 1\n.. ..\n", "row 1 has 4 cells", "2:4");
}

#[test]
fn a_bad_value_is_named() {
    for name in NUMERIC {
        let first_is =
            |value: &str| with_third_line(name, |line| format!("{value}{}", &line[line.find(' ').unwrap()..]));
        assert_refused(name, first_is("1.0"), "is a decimal", "3:1");
        assert_refused(name, first_is("x"), "is not a number", "3:1");
        assert_refused(name, first_is("--1"), "is not a number", "3:1");
        assert_refused(name, first_is("70000"), "is 70000, but gridstep takes", "3:1");
        assert_refused(name, first_is("-4294967296"), "is -4294967296", "3:1");
        assert_refused(name, first_is("-1000000000000"), "is -1000000000000", "3:1");
        assert_refused(name, first_is(&"9".repeat(3_000_000)), "too long", "3:1");
        assert_refused(name, with_third_line(name, |line| line.replacen(' ', ",,", 1)), "is empty", "3:");
    }
    assert_refused("bomberman", "1 3 1\n.폭.\n", "\"폭\" is not a cell", "2:2");
    assert_refused("bomberman", "1 1 1.5\n.\n", "is a decimal", "1:5");
    assert_refused("bomberman", "1 1 18446744073709551616\n.\n", "too long", "1:5");
    assert_refused("bomberman", "1 x 1\n.\n", "\"x\" is not a number", "1:3");
    assert_refused("garden", "1 3 1 1\n2 3 2\n", "0 ≤ cell ≤ 2", "2:3");
    assert_refused("bombardment", "1 1\n1\n", "height is 1", "2:1");
    assert_refused("bombardment", "1 1\n-2147483649\n", "height is -2147483649", "2:1");
}

#[test]
fn values_that_contradict_each_other_are_refused() {
    assert_refused("firestorm", "1 2\n1 1\n1 1\n0\n2\n", "cast 2 has level 2, above N = 1", "5:1");
    assert_refused("firestorm", "1 2\n1 1\n1 1\n0\n", "ends after 1 of its 2", "4:2");
    assert_refused("firestorm", "1 1\n31 1\n33 3 ", "ends after 0 of its 1", "3:5");
    assert_refused("garden", "1 3 1 2\n2 1 2\n", "too few sites", "1:5");
    assert_refused("bombardment", "2 2\n0 0\n0 0\n", "must be odd", "1:3");
    assert_refused("bombardment", "1 3\n0\n", "above N = 1", "1:3");
    assert_refused("bombardment", "3 3\n-1 -1 -1\n-1 0 -1\n-1 -1 -1\n", "negative number of bombs", "3:4");
    assert_refused("bombardment", "제목\n3 3\n0 0 0\n0 0 0\n0 0 -1\n", "row 3, column 3 cannot be explained", "5:5");
}

#[test]
fn each_solve_limit_is_named() {
    assert_refused("firestorm", "15 1\n", "0 ≤ N ≤ 14", "1:1");
    assert_refused("firestorm", "2 1000001\n", "0 ≤ Q ≤ 1000000", "1:3");
    assert_refused("firestorm", "14 1000000\n", "at most 10^13", "1:4");
    assert_refused("garden", "1001 2 1 1\n", "1 ≤ N ≤ 1000", "1:1");
    assert_refused("garden", format!("1 33 1 1\n{}\n", "2 ".repeat(33)), "0 ≤ sites ≤ 32", "2:65");
    assert_refused("garden", format!("1 32 10 11\n{}\n", "2 ".repeat(32)), "cells × placements", "1:6");
    assert_refused("bomberman", "1 50001 1\n", "1 ≤ C ≤ 50000", "1:3");
    assert_refused("bombardment", "16001 1\n", "1 ≤ N ≤ 16000", "1:1");
}

#[test]
fn validate_lists_each_violation_of_the_official_limits() {
    let ran = run(&["validate", "firestorm"], "1 1 \r\n101 0\r\n0  0\r\n\r\n0");
    for words in [
        "2 ≤ N ≤ 6",
        "ice is 101",
        "at the end of a line",
        "not CRLF",
        "not the exact format",
        "a blank line",
        "no line break",
    ] {
        assert!(ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains(words), "{words}: {ran:?}");
    }
    assert_eq!(["16918", "16919"].map(|number| run(&["validate", number], "1 1 201\n.\n").code), [1, 0]);
    assert_eq!(
        ["0", "-0", "00"].map(|zero| run(&["validate", "bombardment"], format!("1 1\n{zero}\n")).code),
        [0, 1, 1]
    );
    let hours_of_work = format!("1 30 8 9\n{}\n", ["2"; 30].join(" "));
    assert_eq!(run(&["validate", "garden"], hours_of_work).code, 1);
    assert!(run(&["validate", "garden"], "2 6 1 1\n2 2 2 2 2 2\n2 2 2 2 2 1\n").stderr.contains("sites is 11"));
}

#[test]
fn a_form_that_begins_only_after_a_clean_start_is_read_too() {
    for name in ALL {
        let clean = problem(name).example();
        for (at, _) in clean.match_indices('\n') {
            let text = format!("{}\n\u{3000}{}", &clean[..at], &clean[at + 1..]);
            assert_same_answer(name, "UTF-8", text.as_bytes(), "");
            assert_same_answer(name, "CP949", &encoding_rs::EUC_KR.encode(&text).0, "");
        }
        let with_tail = |tail: &[u8]| [clean.as_bytes(), tail].concat();
        let last_line = format!("{}:1", clean.lines().count() + 1);
        assert_refused(name, with_tail(&encoding_rs::EUC_KR.encode("끝").0), "| 끝", &last_line);
        assert_refused(name, with_tail(b"\0"), "binary file", &last_line);
    }
}
