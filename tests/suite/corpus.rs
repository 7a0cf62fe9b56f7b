//! The judge against programs written apart from the wrong simulations: `tests/solutions`, and the wrong ones that packages hold.
//! Each begins with `expect: PROBLEM VERDICT MISTAKE`, and may add `within ROWSxCOLS`, the smallest failing board.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{self, problem, repository, run, solved};
use crate::warm::unmeasured;

struct Program {
    path: PathBuf,
    /// The words after `expect:`.
    expectation: Vec<String>,
}

fn programs() -> Vec<Program> {
    let walk = |root| WalkDir::new(repository(root)).sort_by_file_name();
    let files = walk("tests/solutions").into_iter().chain(walk("src/problems")).map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| {
        let source = std::fs::read_to_string(&path).unwrap();
        let (_, expectation) = source.lines().next()?.split_once(" expect: ")?;
        Some(Program { path, expectation: expectation.split(' ').map(String::from).collect() })
    };
    files.filter(|path| path.is_file()).filter_map(read).collect()
}

#[test]
fn the_corpus_has_a_program_for_each_mistake() {
    let expected: BTreeSet<_> = programs().into_iter().map(|program| program.expectation[2].clone()).collect();
    let known = gridstep::problems::all().iter().flat_map(|problem| problem.mistakes()).map(|advice| advice.id());
    assert_eq!(expected, known.chain(["debug-output", "-"]).map(String::from).collect());
    assert_eq!((expected.len(), programs().len()), (39 + 1, 104));
}

/// All programs, or if `ONLY` is set, those whose path holds one of its words. Commas stand between the words.
fn chosen_programs() -> Vec<Program> {
    let only = std::env::var("ONLY").unwrap_or_default();
    let mut chosen = programs();
    chosen.retain(|program| only.split(',').any(|part| program.name().contains(part)));
    assert!(!chosen.is_empty(), "ONLY matches no program");
    chosen
}

impl Program {
    fn name(&self) -> String {
        self.path.strip_prefix(repository("")).unwrap().to_string_lossy().into_owned()
    }

    fn judge(&self, flags: &[&str]) -> Value {
        let (number, verdict) = (&self.expectation[0], &self.expectation[1]);
        let mut args = vec!["judge", number, self.path.to_str().unwrap(), "--json"];
        args.extend(flags);
        if verdict != "time-limit" {
            // Only the slow programs are about time.
            args.push("--time-limit=30");
        }
        if verdict == "accepted" && self.path.extension().unwrap() == "py" && number != "16918" {
            args.push("--language=pypy");
        }
        if verdict == "accepted" && self.has_runtime() {
            // Every size and the heaviest cases are among these. The compiled programs get the whole plan.
            args.push("--cases=80");
        }
        run(&args, "").json()
    }

    fn has_runtime(&self) -> bool {
        ["py", "java", "js"].iter().any(|ending| self.path.extension().unwrap() == *ending)
    }

    /// Whether a wrong program has a counterexample within twice the cells of the smallest board known, or with none
    /// given, of no more than 8 × 8. A time-out is not shrunk, but it must have its counterexample too.
    fn is_shrunk(&self, report: &Value) -> bool {
        let size = &report["counterexample"]["size"];
        let (Some(rows), Some(cols)) = (size[0].as_u64(), size[1].as_u64()) else {
            return self.expectation[1] == "accepted";
        };
        let cells = |size: &str| size.split('x').map(|side| side.parse::<u64>().unwrap()).product::<u64>();
        let most = self.expectation.get(4).map_or(64, |size| 2 * cells(size));
        self.expectation[1] == "time-limit" || (1..=most).contains(&(rows * cols))
    }
}

#[test]
fn a_wrong_program_without_a_small_counterexample_does_not_count_as_shrunk() {
    let program = Program { path: PathBuf::new(), expectation: ["1", "wrong-answer", "-"].map(String::from).to_vec() };
    let sizes = [json!(null), json!({ "size": [9, 8] }), json!({ "size": [8, 8] })];
    assert_eq!(sizes.map(|case| program.is_shrunk(&json!({ "counterexample": case }))), [false, false, true]);
}

fn named(report: &Value) -> String {
    Some(crate::names::names(report).join(" ")).filter(|names| !names.is_empty()).unwrap_or("-".into())
}

/// A clock ends the search behind a slip, so a warm one gets through more inputs.
fn without_timed_count(report: &Value) -> Value {
    let mut report = unmeasured(report.clone());
    for note in report["notes"].as_array_mut().unwrap() {
        if let Some(words) = note.as_str().filter(|words| words.starts_with("Without that slip")) {
            *note = words.replace(|c: char| c.is_ascii_digit(), "").into();
        }
    }
    report
}

/// Where a clock has had a say, only the verdict and the names must be the same.
fn is_alike(warm: &Value, cold: &Value) -> bool {
    let is_timed = cold["notes"].to_string().contains("effort limit");
    let is_the_same = without_timed_count(warm) == without_timed_count(cold);
    is_the_same || (is_timed && warm["verdict"] == cold["verdict"] && named(warm) == named(cold))
}

#[test]
#[ignore = "needs every toolchain"]
fn each_program_gets_its_verdict_and_its_name() {
    let (mut faults, mut names) = (Vec::new(), [0; 4]);
    for program in chosen_programs() {
        let name = program.name();
        let (number, verdict, mistake) = (&program.expectation[0], &program.expectation[1], &program.expectation[2]);
        let report = program.judge(&[]);
        let (found, case) = (&*named(&report), &report["counterexample"]);
        let seen = crate::findings::ids_and_lines(&report);
        println!("{name:60} {:15} {found:24} {} {seen}", report["verdict"].as_str().unwrap(), case["size"]);

        names[if found != mistake { 2 + usize::from(found != "-") } else { usize::from(found == "-") }] += 1;
        if report["verdict"] != **verdict || found != mistake || !program.is_shrunk(&report) {
            faults.push(format!("{name}: {} {found} {}", report["verdict"], case["size"]));
        }
        let is_a_claim = |finding: &Value| finding["id"] != "not-main";
        if verdict == "accepted" && report["findings"].as_array().unwrap().iter().any(is_a_claim) {
            faults.push(format!("{name}: {}", report["findings"]));
        }
        if let Some(input) = case["input"].as_str() {
            assert_eq!(problem(number).validate(input.as_bytes()), []);
            assert_eq!(case["expected"], solved(problem(number), input));
        }
    }
    let [right, rightly_none, missing, wrong] = names;
    println!("names: {right} right, {missing} missing, {wrong} false; rightly none for {rightly_none}");
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "needs Python, PyPy, Java and Node.js"]
fn each_report_is_the_same_when_every_run_is_cold() {
    let mut programs = chosen_programs();
    // The report on a time-out rests on measured times, which are never the same twice.
    programs.retain(|program| program.has_runtime() && program.expectation[1] != "time-limit");
    assert!(!programs.is_empty(), "ONLY matches no program that can run warm");
    for program in programs {
        let (warm, cold) = (program.judge(&[]), program.judge(&["--cold"]));
        assert!(is_alike(&warm, &cold), "{}\n{warm}\n{cold}", program.name());
    }
}

#[test]
#[ignore = "needs every toolchain"]
fn sources_may_have_any_name_and_encoding() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, comment) in
        [("c", "//"), ("cpp", "//"), ("rs", "//"), ("java", "//"), ("js", "//"), ("py", "# -*- coding: cp949 -*-")]
    {
        if ending == "rs" && support::is_under_wine() {
            continue;
        }
        let source = support::right_source(ending);
        let source = format!(
            "{comment} 똠방각하의 풀이\r\n{}",
            source.replace("/dev/stdin", "./dev/stdin").replace('\n', "\r\n")
        );
        let name = format!("내 풀이 $(touch x) '1'.{ending}");
        for bytes in [encoding_rs::EUC_KR.encode(&source).0.into_owned(), format!("\u{feff}{source}").into_bytes()] {
            std::fs::write(folder.path().join(&name), bytes).unwrap();
            let ran = support::run_in(folder.path(), &["judge", "bomberman", &name, "--cases=3"]);
            assert_eq!(ran.code, 0, "{ending}: {ran:?}");
        }
        std::fs::write(folder.path().join(&name), "this is ( no program").unwrap();
        let report = support::run_in(folder.path(), &["judge", "bomberman", &name, "--json"]).json();
        assert!(
            report["verdict"] == "compile-error" && report["compiler_message"].as_str().unwrap().contains(&name),
            "{report}"
        );
    }
    assert!(!folder.path().join("x").exists());
}

#[test]
#[ignore = "needs every toolchain"]
fn observations_point_at_the_fault() {
    let report = |number, path| run(&["judge", number, repository(path).to_str().unwrap()], "").stdout;
    // Small boards hide this fault when M is large, which must not be reported as a rule.
    let observed = report("20543", "tests/solutions/bombardment/other_corner_term_added.py");
    assert!(
        observed.contains("only when another blast would fit diagonally") && !observed.contains("M is above 3"),
        "{observed}"
    );
    assert!(report("20543", "tests/solutions/bombardment/other_depths_in_floats.cpp").contains("\n-16777217\n"));
    assert!(report("16918", "tests/solutions/bomberman/other_lower_case_o.py").contains("Only the letter case"));
    assert!(report("16918", "tests/solutions/bomberman/other_top_row_spared.cpp").contains("first part at second 3"));
    assert!(report("18809", "tests/solutions/garden/other_sides_swapped.cpp").contains("when the board is not square"));
    assert!(report("20058", "tests/solutions/firestorm/other_diagonal_lumps.py").contains("The total is right"));
}

#[test]
#[ignore = "needs Python"]
fn a_known_mistake_in_a_slow_program_is_still_named() {
    let folder = tempfile::tempdir().unwrap();
    let source = std::fs::read_to_string(repository("examples/solutions/bomberman.py")).unwrap();
    std::fs::write(folder.path().join("a.py"), format!("import time; time.sleep(0.4)\n{source}")).unwrap();
    let printed = support::run_in(folder.path(), &["judge", "bomberman", "a.py", "--threads=1"]).stdout;
    assert!(printed.contains("Likely mistake: one blast"), "{printed}");
}

#[test]
#[ignore = "needs every toolchain"]
fn runtimes_are_understood() {
    let folder = tempfile::tempdir().unwrap();
    let crash = if cfg!(windows) { "access violation" } else { "segmentation fault" };
    // The cache's wrapper is C code, so each call takes real stack.
    let deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n\
        f = functools.lru_cache(None)(lambda n: n and f(n - 1) + 1)\nprint(f(12345))";
    // Node.js has only 7 MiB of stack on Windows.
    let depth = if cfg!(windows) { "54321" } else { "300000" };
    let deep_js = format!("const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f({depth}))");
    // With one test and no reference, nothing is shrunk or probed. It is too large to count as trivial.
    std::fs::write(folder.path().join("1.in"), format!("50 2\nSE\n{}", "..\n".repeat(49))).unwrap();
    std::fs::write(folder.path().join("1.out"), "1\n").unwrap();
    let maze = repository("examples/maze/maze.grid");
    let cases = [
        ("a.py", "[][1]", "Cause: IndexError"),
        ("a.py", "[][1]", "(most recent call last):\n    File \"a.py\", line 1, in <module>"),
        ("a.py", "import sys\nif __name__ == '__main__': sys.exit(6 + len(sys.argv))", "Cause: exit code 7"),
        ("a.py", "print('디버그 ✓')", "디버그 ✓"),
        ("a.py", deep, "12345"),
        ("a.py", "open('input.txt')", "opens \"input.txt\""),
        ("a.py", "open('logs/debug.txt', 'w')", "opens \"logs/debug.txt\""),
        ("a.py", "import sys\nprint('MemoryError', file=sys.stderr)\n[][1]", "Runtime error"),
        ("a.py", "[0] * 2**45", "Memory limit exceeded"),
        ("a.js", "require('fs').readFileSync('in.txt')", "opens \"in.txt\""),
        (
            "a.java",
            "class A { public static void main(String[] a) throws Exception { new java.io.FileReader(\"a (1)\"); } }",
            "opens \"a (1)\"",
        ),
        (
            "a.java",
            "class A { static int n; public static void main(String[] a) { if (++n > 2000) throw new Error(); main(a); } }",
            "Cause: java.lang.Error",
        ),
        ("a.cpp", "#include <vector>\nint main() { return std::vector<int>().at(1); }", "Cause: std::out_of_range"),
        ("a.py", "{}[0]", "Cause: KeyError"),
        // Wine reports no CPU time, so there it seems to sleep.
        ("a.py", "while True: pass", if support::is_under_wine() { "it slept" } else { "too slow under PyPy too" }),
        ("a.py", "def f(): f()\nf()", "It stops at line 1 with RecursionError"),
        ("a.js", "null.x", "Cause: TypeError"),
        ("a.js", &deep_js, depth),
        ("a.java", "class A { public static void main(String[] a) { System.out.print(\"디버그 ✓\"); } }", "디버그 ✓"),
        (
            "a.java",
            "public class 풀이 { public static void main(String[] a) { int x = a[0].length(); } }",
            "Cause: java.lang.ArrayIndexOutOfBoundsException",
        ),
        (
            "a.java",
            "class A { public static void main(String[] a) { long[] x = new long[1 << 29]; } }",
            "Memory limit exceeded",
        ),
        (
            "a.cpp",
            "#include <cstdio>\nint main() { puts(\"\\xc7\\xd1\"); }",
            if cfg!(windows) { "한" } else { "\u{fffd}" },
        ),
        ("a.cpp", "int main() { volatile int* p = nullptr; return *p; }", crash),
        ("a.cpp", "#include <cassert>\nint main() { assert(false); }", "a failed assertion"),
    ];
    for (name, source, words) in cases {
        std::fs::write(folder.path().join(name), source).unwrap();
        let ran =
            support::run_in(folder.path(), &["judge", maze.to_str().unwrap(), name, "--tests=.", "--time-limit=3"]);
        assert!(ran.code == 1 && ran.stdout.contains(words), "{source}: {ran:?}");
        assert!(!ran.stderr.contains("pypy"), "{source}: {ran:?}");
    }
}
