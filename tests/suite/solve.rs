//! `solve`, and what all verbs share.

use std::io::Read;

use gridstep::cases::Size;
use serde_json::json;

use crate::support::{feed, generated, gridstep, problem, run, solved};

#[test]
fn both_engines_give_answers_worked_out_from_the_rules() {
    let cases = [
        ("firestorm", "2 1\n0 0 0 0\n1 1 1 0\n1 1 2 2\n2 1 0 1\n1\n", "5\n2\n"),
        ("firestorm", "2 1\n0 0 0 0\n2 3 1 2\n3 0 0 0\n0 0 0 2\n2\n", "7\n3\n"),
        ("firestorm", "0 0\n65535\n", "65535\n1\n"),
        ("garden", "2 3 1 1\n2 1 1\n1 2 2\n", "2\n"),
        ("garden", "2 2 2 1\n1 2\n2 2\n", "1\n"),
        ("garden", "1 1 0 0\n0\n", "0\n"),
        ("bomberman", "1 2 5\nO.\n", "OO\n"),
        ("bomberman", "1 2 0\nO.\n", "O.\n"),
        ("16919", "1 3 18446744073709551615\nO..\n", "..O\n"),
        ("bombardment", "1 1\n-2147483648\n", "2147483648\n"),
        ("bombardment", "3 3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1\n", "0 0 0\n0 1 0\n0 0 0\n"),
    ];
    for (name, input, answer) in cases {
        for flags in [["--engine", "fast"], ["--engine", "reference"], ["--threads=2", "--scalar"]] {
            let ran = run(&["solve", name, flags[0], flags[1]], input);
            assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (0, answer, ""), "{name} {flags:?}");
        }
    }
}

#[test]
fn json_holds_the_evidence() {
    let answer = |name, input| run(&["solve", name, "--json"], input).json();
    assert_eq!(
        answer("firestorm", "1 0\n0 0\n0 7\n"),
        json!({"problem": "firestorm", "total": 7, "largest_lump": 1, "largest_lump_at": [2, 2]})
    );
    assert_eq!(answer("firestorm", "0 0\n0\n")["largest_lump_at"], json!(null));
    assert_eq!(
        answer("garden", "1 3 1 1\n2 1 2\n"),
        json!({"problem": "garden", "flowers": 1, "green": [[1, 1]], "red": [[1, 3]], "flower_cells": [[1, 2]]})
    );
    assert_eq!(answer("bomberman", "2 2 3\nO.\n..\n")["board"], json!(["..", ".O"]));
    assert_eq!(answer("bombardment", "2 1\n0 -4\n-2147483648 0\n")["board"], json!([[0, 4], [2147483648u32, 0]]));
}

#[test]
fn a_problem_goes_by_name_or_number_and_a_near_miss_gets_a_suggestion() {
    for name in ["BomberMan", "16918", "봄버맨"] {
        assert_eq!(run(&["solve", name], "1 1 2\n.\n").stdout, "O\n");
    }
    run(&["solve", "firestrom"], "").assert_refused("did you mean firestorm?");
    assert!(run(&["show", "파이어스톰"], "").stdout.starts_with("# firestorm"));
    run(&["solve", "마법사"], "").assert_refused("one of these?\n  firestorm 마법사 상어와 파이어스톰\n  20056 ");
    run(&["solve", "파이어볼"], "").assert_refused("one of these?\n  20056 마법사 상어와 파이어볼 (Fireballs)\n`");
    run(&["solve", "2"], "").assert_refused("there is no problem");
    run(&["solve", "20085"], "").assert_refused("did you mean 20058?");
    run(&["solve", "\x1b[2J"], "").assert_refused("no problem \"␛[2J\"; choose from firestorm");
}

#[test]
fn a_large_file_a_redirection_and_a_pipe_give_one_answer() {
    let (folder, input) =
        (tempfile::tempdir().unwrap(), generated(problem("bombardment"), "dense", 1, Size::Board(150, 150)));
    let (path, answer) = (folder.path().join("입력 1.txt"), solved(problem("bombardment"), &input));
    std::fs::write(&path, &input).unwrap();
    assert_eq!(run(&["solve", "bombardment", path.to_str().unwrap()], "").stdout, answer);
    assert_eq!(feed(gridstep(["solve", "bombardment"]).stdin(std::fs::File::open(&path).unwrap()), "").stdout, answer);
    assert_eq!(run(&["solve", "bombardment", "-"], &input).stdout, answer);
    let utf16: Vec<_> = "\u{feff}".encode_utf16().chain(input.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    assert_eq!(run(&["solve", "bombardment"], utf16).stdout, answer);
    run(&["solve", "garden", "no such file"], "").assert_refused("cannot read no such file");
}

#[test]
fn an_error_shows_its_place() {
    let ran = run(&["solve", "firestorm"], "1 1\n1 2\n3\n0\n");
    let expected = "error: row 2 has 1 cell, but the header makes a board of 2 × 2\n --> <stdin>:3:2\n  |\n3 | 3\n  |  ^ one more cell belongs here\n";
    assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (2, "", expected));
}

#[test]
fn the_locale_chooses_the_language_and_the_flag_wins() {
    let in_korea = |args: &[&str]| feed(gridstep(args).env("LC_ALL", "ko_KR.UTF-8"), "");
    in_korea(&["solve", "garden"]).assert_refused("입력이 비어 있습니다");
    in_korea(&["solve", "garden", "--lang", "en"]).assert_refused("the input is empty");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = gridstep(["generate", "bombardment", "--size", "max", "--seed", "1"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for args in [&["solve", "bomberman"][..], &["list"], &["replay", "bomberman"]] {
        feed(gridstep(args).stdout(std::fs::File::create("/dev/full").unwrap()), "1 1 1\nO\n")
            .assert_refused("cannot write the output");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_header_alone_allocates_little() {
    use std::process::{Command, Stdio};
    for (name, header) in [
        ("bomberman", "50000 50000 3\n"),
        ("bombardment", "16000 3\n"),
        ("firestorm", "14 1000\n"),
        ("garden", "1000 1000 1 1\n"),
    ] {
        let mut capped = Command::new("sh");
        capped.args([
            "-c",
            "ulimit -v 200000 && exec \"$@\"",
            "sh",
            crate::support::PROGRAM,
            "--lang=en",
            "solve",
            name,
        ]);
        feed(capped.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), header)
            .assert_refused("the input ends after 0 rows");
    }
}
