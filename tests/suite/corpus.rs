//! The judge against `tests/solutions`: programs written apart from the models.
//! Each begins with `expect: PROBLEM VERDICT MISTAKE`, and may add `within ROWSxCOLS`, the smallest failing board.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::support::{self, entries, problem, repository, run, solved};

struct Program {
    path: PathBuf,
    /// The words after `expect:`.
    expectation: Vec<String>,
}

fn programs() -> Vec<Program> {
    let root = repository("tests/solutions");
    let folders = entries(&root).into_iter().map(|name| root.join(name));
    let paths = folders.flat_map(|folder| entries(&folder).into_iter().map(move |name| folder.join(name)));
    let read = |path: PathBuf| {
        let source = std::fs::read_to_string(&path).unwrap();
        Program { path, expectation: source.lines().next().unwrap().split(' ').skip(2).map(String::from).collect() }
    };
    paths.filter(|path| path.is_file()).map(read).collect()
}

#[test]
fn the_corpus_has_a_program_for_each_mistake() {
    let expected: BTreeSet<_> = programs().into_iter().map(|program| program.expectation[2].clone()).collect();
    let known = gridstep::problems::all().iter().flat_map(|problem| problem.mistakes()).map(|advice| advice.id());
    assert_eq!(expected, known.chain(["debug-output", "-"]).map(String::from).collect());
    assert_eq!(expected.len(), 34 + 1);
}

#[test]
#[ignore = "needs every toolchain"]
fn each_program_gets_its_verdict_and_its_name() {
    let (mut faults, mut names) = (Vec::new(), [0; 4]);
    let only = std::env::var("ONLY").unwrap_or_default();
    for Program { path, expectation } in
        programs().into_iter().filter(|program| program.path.to_string_lossy().contains(&only))
    {
        let (number, verdict, mistake) = (&expectation[0], &expectation[1], &expectation[2]);
        let mut args = vec!["judge", number, path.to_str().unwrap(), "--json"];
        if verdict == "accepted" && path.extension().unwrap() == "py" && number != "16918" {
            args.push("--language=pypy");
        }
        let started = std::time::Instant::now();
        let report = run(&args, "").json();
        let (named, case) = (report["mistakes"][0]["id"].as_str().unwrap_or("-"), &report["counterexample"]);
        let name = path.strip_prefix(repository("tests/solutions")).unwrap().display();
        println!(
            "{name:45} {:15} {named:24} {:10} {:5.1} s",
            report["verdict"].as_str().unwrap(),
            case["size"].to_string(),
            started.elapsed().as_secs_f64()
        );

        names[if named != mistake { 2 + usize::from(named != "-") } else { usize::from(named == "-") }] += 1;
        let cells = |sides: Vec<u64>| sides.iter().product::<u64>();
        let found =
            case["size"].as_array().map_or(0, |size| cells(size.iter().map(|side| side.as_u64().unwrap()).collect()));
        let smallest =
            expectation.get(4).map_or(64, |size| cells(size.split('x').map(|side| side.parse().unwrap()).collect()));
        let is_small = verdict == "time-limit" || found <= if expectation.len() > 4 { 2 * smallest } else { smallest };
        if report["verdict"] != **verdict || named != mistake || !is_small {
            faults.push(format!("{name}: {} {named} {}", report["verdict"], case["size"]));
        }
        if let Some(input) = case["input"].as_str() {
            assert!(
                problem(number).validate(input.as_bytes()).is_empty()
                    && case["expected"] == solved(problem(number), input)
            );
        }
    }
    let [right, rightly_none, missing, wrong] = names;
    println!("names: {right} right, {missing} missing, {wrong} false; rightly none for {rightly_none}");
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "needs every toolchain"]
fn sources_may_have_any_name_and_encoding() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, comment) in
        [("c", "//"), ("cpp", "//"), ("rs", "//"), ("java", "//"), ("js", "//"), ("py", "# -*- coding: cp949 -*-")]
    {
        let source = std::fs::read_to_string(repository(&format!("tests/solutions/bomberman/right.{ending}"))).unwrap();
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
            report["verdict"] == "compile-error" && report["compiler_message"].as_str().unwrap().contains("Main"),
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
    assert!(!report("20543", "tests/solutions/bombardment/other_corner_term_added.py").contains("M is above 3"));
    assert!(report("20543", "tests/solutions/bombardment/other_depths_in_floats.cpp").contains("\n-16777217\n"));
    assert!(report("16918", "tests/solutions/bomberman/other_lower_case_o.py").contains("Only the letter case"));
    assert!(report("16918", "tests/solutions/bomberman/other_top_row_spared.cpp").contains("first part at second 3"));
    assert!(report("18809", "tests/solutions/garden/other_sides_swapped.cpp").contains("where the garden is square"));
    assert!(report("20058", "tests/solutions/firestorm/other_diagonal_lumps.py").contains("The total is right"));
}

#[test]
#[ignore = "needs every toolchain"]
fn runtimes_are_understood() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("a.py", "[][1]", "Cause: IndexError"),
        ("a.py", "open('input.txt')", "opens a file such as input.txt"),
        ("a.py", "while True: pass", "--language pypy"),
        ("a.py", "def f(): f()\nf()", "not a known mistake"),
        ("a.js", "null.x", "Cause: TypeError"),
        ("a.js", "const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(300000))", "300000"),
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
        ("a.cpp", "int main() { volatile int* p = nullptr; return *p; }", "segmentation fault"),
    ];
    for (name, source, words) in cases {
        std::fs::write(folder.path().join(name), source).unwrap();
        let ran = support::run_in(folder.path(), &["judge", "firestorm", name, "--time-limit=1"]);
        assert!(ran.code == 1 && ran.stdout.contains(words), "{source}: {ran:?}");
    }
}
