//! Judging a solution that is a function. The problem is `tests/functions/rows.grid`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, repository, run_in, with_faults};

const ENDINGS: [&str; 5] = ["py", "js", "java", "cpp", "c"];

pub fn right_function(ending: &str) -> String {
    with_faults(&format!("tests/functions/right.{ending}"), &[])
}

/// Writes the problem, and one test whose files are laid out as a person would type them.
pub fn write_problem(folder: &Path) -> &'static str {
    fs::copy(repository("tests/functions/rows.grid"), folder.join("rows.grid")).unwrap();
    fs::write(folder.join("f.in"), "[[1, -2, -9],\r\n [3, 4, 5]],\r\n[\"up\", \"down\"]\t\"left\"").unwrap();
    fs::write(folder.join("f.out"), "[-8, 14.0]").unwrap();
    "rows.grid"
}

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_problem(folder.path());
    fs::write(folder.path().join("ref.py"), right_function("py")).unwrap();
    folder
}

fn judge_in(folder: &TempDir, ending: &str, source: &str, flags: &[&str]) -> Ran {
    let name = format!("mine.{ending}");
    fs::write(folder.path().join(&name), source).unwrap();
    run_in(folder.path(), &[&["judge", "rows.grid", &name], flags].concat())
}

fn judge_on_the_test(ending: &str, source: &str) -> Ran {
    judge_in(&folder(), ending, source, &["--tests=.", "--json"])
}

fn first_finding(report: &Value) -> Value {
    json!([report["findings"][0]["id"], report["findings"][0]["line"]])
}

#[test]
#[ignore = "needs the toolchains"]
fn a_right_function_is_accepted_whatever_it_prints_and_however_it_spells_its_value() {
    for ending in ENDINGS {
        let ran = judge_in(&folder(), ending, &right_function(ending), &["--against=ref.py", "--tests=.", "--cases=6"]);
        assert!(ran.code == 0 && !ran.stdout.contains("refuse"), "{ending}: {ran:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fault_is_shrunk_and_shown_as_a_board_and_as_values_to_paste() {
    let (folder, source) = (folder(), with_faults("tests/functions/right.py", &[("sum(row)", "sum(row[:2])")]));
    let ran = judge_in(&folder, "py", &source, &["--against=ref.py", "--save=cases"]);
    for part in [
        "Input:\n  board\n     0  0 -1\n  moves = []\n  hand = \"left\"\n",
        "no part of its answer:\n  this is no answer\n\n",
        "  board   [[0,0,-1]]\n  moves   []\n  hand    \"left\"\n  Return  [0]\n",
    ] {
        assert!(ran.code == 1 && ran.stdout.contains(part), "{part}\n{ran:?}");
    }
    let saved = ["in", "out", "actual"].map(|it| fs::read_to_string(folder.path().join(format!("cases/rows-1.{it}"))));
    assert_eq!(saved.map(Result::unwrap), ["[[0,0,-1]]\n[]\n\"left\"\n", "[0]\n", "[1]\n"]);
}

#[test]
#[ignore = "needs the toolchains"]
fn a_crash_has_the_learners_own_line_and_nothing_of_the_harness() {
    let crashes = [
        ("py", "def solution(a, b, c):\n    return a[9]\n"),
        ("js", "function solution(a, b, c) {\n  return a[9][9];\n}"),
        ("java", "class Solution {\n  int[] solution(int[][] a, String[] b, String c) { return a[9]; }\n}"),
    ];
    for (ending, source) in crashes {
        let report = judge_on_the_test(ending, source).json();
        let stderr = report["counterexample"]["stderr"].as_str().unwrap().to_lowercase();
        assert_eq!(first_finding(&report), json!(["exception", 2]), "{report}");
        let frames = stderr.lines().filter(|line| ["at ", "file "].iter().any(|it| line.trim().starts_with(it)));
        assert!(frames.count() == 1 && !stderr.contains("gridstep"), "{stderr}");
    }
    for (ending, source) in [("cpp", "int solution(int a) {\n  return a\n"), ("js", "function solution(a) {\n")] {
        let report = judge_on_the_test(ending, source).json();
        let complaint = report["compiler_message"].as_str().unwrap();
        assert!(
            complaint.contains("mine.") && !complaint.contains("gridstep_") && !complaint.contains("found"),
            "{complaint}"
        );
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn no_value_or_one_of_another_type_is_said_in_plain_words() {
    let faults = [
        ("py", "def solution(a, b, c): print([-8, 14])", "no-return", "Printing the answer does not count"),
        ("py", "def solution(a, b, c): exit()", "no-return", "returns no value"),
        ("py", "def solution(a, b, c): return {-8, 14}", "wrong-type", "int[], but `solution` returns <set>"),
        ("js", "function solution() { return ['-8', '14']; }", "wrong-type", "an array that holds a string"),
    ];
    for (ending, source, id, words) in faults {
        let report = judge_on_the_test(ending, source).json();
        let finding = &report["findings"][0];
        assert!(finding["id"] == id && finding["message"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
#[ignore = "needs the toolchains"]
fn a_file_in_the_wrong_form_is_told_so_in_one_sentence() {
    let assert_told = |ran: Ran, words: &str| {
        assert!(ran.code == 1 && ran.stdout.lines().count() == 2 && ran.stdout.contains(words), "{ran:?}");
    };
    let programs = [
        ("py", "def solution(n):\n    return n\nprint(solution(int(input())))"),
        ("py", "def solution(board): return []"),
        ("js", "console.log(1)"),
        ("java", "class Solution { int[] solution(int[] a, String[] b, String c) { return a; } }"),
        ("cpp", "int main() {}"),
        ("c", "int solution(int n) { return n; }"),
    ];
    for (ending, source) in programs {
        let signature = "`int[] solution(int[][] board, string[] moves, string hand)`";
        assert_told(judge_in(&folder(), ending, source, &["--tests=."]), signature);
    }
    for ending in ["py", "c"] {
        let function = repository(&format!("tests/functions/right.{ending}"));
        let ran = run_in(folder().path(), &["judge", "2178", function.to_str().unwrap(), "--cases=1"]);
        assert_told(ran, "needs a program that reads standard input");
    }
}

#[test]
#[ignore = "needs the toolchains"]
fn a_reference_that_gives_no_usable_value_is_an_error() {
    let references = [
        ("other.py", "def solution(a, b, c): print(1)".to_owned(), "returns no value on any input"),
        ("other.py", "print(input())".to_owned(), "needs a function"),
        ("other.c", right_function("c"), "has no length"),
    ];
    for (name, source, words) in references {
        let folder = folder();
        fs::write(folder.path().join(name), source).unwrap();
        judge_in(&folder, "py", &right_function("py"), &["--against", name, "--cases=3"]).assert_refused(words);
    }
}

#[test]
fn a_language_with_no_harness_is_refused() {
    judge_on_the_test("rs", "fn solution() {}").assert_refused("cannot call in rust");
}
