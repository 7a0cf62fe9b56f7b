//! Inputs that never end, and requests that do not fit in memory.

use std::io::Write;

use gridstep::cases::Size;
use gridstep::problems;

use crate::support::{Ran, generated, gridstep, problem, run, solved};

/// Feeds a start and then a pattern, and fails unless the program stops reading within 40 MiB.
fn fed_without_end(args: &[&str], start: &str, pattern: &str) -> Ran {
    let mut child = gridstep(args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(start.as_bytes()).unwrap();
    let chunk = pattern.repeat((1 << 20) / pattern.len());
    assert!((0..40).any(|_| stdin.write_all(chunk.as_bytes()).is_err()), "{args:?} {start:?} {pattern:?}");
    crate::support::finish(child)
}

#[test]
fn an_endless_input_is_refused_without_reading_it_all() {
    for name in ["firestorm", "garden", "bomberman", "bombardment"] {
        let example = problem(name).example();
        fed_without_end(&["solve", name], example, "1\n").assert_refused("goes on after its last value");
        fed_without_end(&["solve", name], "", "y\n").assert_refused("\"y\" is not a number");
    }
    let garden = problem("garden").example();
    fed_without_end(&["solve", "bombardment"], "16001 3\n", "0 ").assert_refused("1 ≤ N ≤ 16000");
    fed_without_end(&["solve", "bombardment"], "16000 3\n", "0\n").assert_refused("row 1 has 1 cell");
    fed_without_end(&["solve", "garden"], "2 2 1 1\n", "1 ").assert_refused("past what its header allows");
    fed_without_end(&["solve", "garden"], garden, "\n").assert_refused("without a new value");
    fed_without_end(&["solve", "bomberman"], "1 1 1\n", ".").assert_refused("without a new value");
    fed_without_end(&["replay", "garden"], "", "\0\n").assert_refused("binary file");
    assert_eq!(fed_without_end(&["validate", "garden"], garden, "1\n").code, 1);
}

#[test]
fn no_start_of_an_acceptable_input_is_refused() {
    for &problem in problems::all() {
        for (form, bytes, _) in crate::inputs::forms(problem.example()) {
            for len in 0..=bytes.len() {
                assert_eq!(problem.check_start(&bytes[..len]), Ok(()), "{} {form} {len}", problem.info().name());
            }
        }
    }
}

#[test]
fn a_long_input_that_is_wordier_than_its_header_suggests_is_read_whole() {
    let input = generated(problem("garden"), "open", 1, Size::Board(50, 50));
    let padded = input.replace(' ', &" ".repeat(4000));
    assert!(padded.len() > 8 << 20);
    assert_eq!(run(&["solve", "garden"], padded).stdout, solved(problem("garden"), &input));
}

#[test]
#[cfg(target_os = "linux")]
fn what_does_not_fit_in_memory_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut flat = std::fs::File::create(folder.path().join("flat.txt")).unwrap();
    problem("bombardment")
        .generate(Some("flat"), gridstep::cases::Draw::new(1, Size::Max).with_value("N", 6000), &mut flat)
        .unwrap();
    let lines = [
        "replay bombardment flat.txt --window 1..9,1..9 --steps 0 -o a.png",
        "generate bombardment --seed 1 --set N=16000",
    ];
    for line in lines {
        let mut command = gridstep(line.split(' '));
        command.current_dir(&folder);
        crate::support::feed(&mut crate::machine::under("ulimit -v 400000", &command), "")
            .assert_refused("not enough memory");
    }
    assert_eq!(crate::support::entries(folder.path()), ["flat.txt"]);
}
