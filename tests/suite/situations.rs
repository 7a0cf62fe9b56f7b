//! Situations as a user meets them: in `generate`, `solve`, `replay`, `judge` and `grade`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, repository, run, run_in, with_faults};

const SHARK: &str = "examples/shark/16236_baby_shark.cpp";
const TIE: &str = "3\n0 0 1\n0 0 0\n1 0 9\n";
/// With this, the example's shark also forgets to count its fish from 0 again.
const KEEPS_ITS_COUNT: (&str, &str) = ("            eaten = 0;\n", "");

fn folder_with(files: &[(&str, String)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn verb(folder: &TempDir, words: &str) -> Ran {
    run_in(folder.path(), &words.split(' ').collect::<Vec<_>>())
}

fn findings<'a>(report: &'a Value, id: &str) -> Vec<&'a Value> {
    report["findings"].as_array().unwrap().iter().filter(|finding| finding["id"] == id).collect()
}

fn situations_of(problem: &str, input: &str) -> Vec<Value> {
    run(&["solve", problem, "--explain", "--json"], input).json()["situations"].as_array().unwrap().clone()
}

#[test]
fn situations_are_listed_with_their_clauses_in_both_languages() {
    let line = |lang| {
        let list = run(&["generate", "16236", "--list-situations", "--lang", lang], "").stdout;
        list.lines().find_map(|line| Some(line.strip_prefix("tie-for-nearest ")?.trim().to_owned())).unwrap()
    };
    assert_eq!(line("en"), "two fish tie for nearest");
    assert!(line("ko").ends_with('때'));
    // Those of size follow from the description.
    assert!(run(&["generate", "4963", "--list-situations"], "").stdout.contains("second-case"));
}

#[test]
fn each_seed_gives_another_valid_input_that_meets_the_situation() {
    for (problem, id) in [("16236", "tie-for-nearest"), ("13460", "eleven-tilts"), ("bomberman", "first-second")] {
        let generate =
            |seed: u64| run(&["generate", problem, "--situation", id, "--seed", &seed.to_string()], "").stdout;
        let inputs: BTreeSet<_> = (1..=5).map(generate).collect();
        assert!(inputs.len() == 5 && inputs.contains(&generate(1)), "{inputs:?}");
        for input in inputs {
            assert_eq!(run(&["validate", problem], &input).code, 0);
            assert!(situations_of(problem, &input).contains(&json!(id)), "{input}");
        }
    }
    run(&["generate", "16236", "--situation", "tie-for-neerest", "--seed=1"], "")
        .assert_refused("mean tie-for-nearest?");
    run(&["generate", "16236", "--situation", "no-meal", "--shape", "solid"], "").assert_refused("--shape");
}

#[test]
fn solve_explains_on_standard_error_and_leaves_the_answer_alone() {
    let ran = run(&["solve", "16236", "--explain"], TIE);
    assert_eq!((ran.code, &*ran.stdout), (0, "6\n"));
    assert!(ran.stderr.contains("- tie-for-nearest: two fish tie for nearest\n"), "{ran:?}");
    assert!(ran.stderr.contains("the fish at row 1, column 3 and at row 3, column 1 are both 2 steps away"), "{ran:?}");
    assert!(run(&["solve", "16236", "--json"], TIE).json().get("situations").is_none());

    let past_the_limits = run(&["solve", "bomberman", "--explain"], format!("1 201 1\n{}\n", ".".repeat(201)));
    assert!(past_the_limits.code == 0 && past_the_limits.stdout.len() == 202, "{past_the_limits:?}");
    assert!(past_the_limits.stderr.contains("cannot be explained"), "{past_the_limits:?}");
}

#[test]
fn a_replay_marks_the_cells_of_a_situation_at_its_step_only() {
    let folder = folder_with(&[("tie.in", TIE.to_owned())]);
    assert_eq!(verb(&folder, "replay 16236 tie.in --situation tie-for-nearest -o run.jsonl").code, 0);
    let steps = fs::read_to_string(folder.path().join("run.jsonl")).unwrap();
    let marked: Vec<_> = steps.lines().filter(|step| step.contains("Look here")).collect();
    assert!(marked.len() == 1 && marked[0].contains(r#""cells":[[1,3],[3,1]]"#), "{steps}");

    verb(&folder, "replay 16236 tie.in --situation no-meal").assert_refused("tie.in does not meet no-meal");
    let on_its_own = verb(&folder, "replay 16236 --situation no-meal");
    assert!(on_its_own.stderr.contains("An input that meets it:") && on_its_own.stdout.contains("Look here"));
}

#[test]
#[ignore = "needs g++"]
fn a_wrong_tie_break_is_told_in_the_text_the_json_and_the_page() {
    let folder = folder_with(&[("mine.cpp", with_faults(SHARK, &[]))]);
    let report = verb(&folder, "judge 16236 mine.cpp --json --report why.html").json();
    let finding = &report["findings"][0];
    assert_eq!((&finding["id"], &finding["situations"]), (&json!("fails-when"), &json!(["tie-against-search-order"])));
    assert!(finding["step"].is_u64() && finding["cell"][1].is_u64() && finding["outside"]["failed"] == 0, "{report}");
    assert!(report["witness"].as_str().unwrap().starts_with("The shark eats at"), "{report}");

    let page = fs::read_to_string(folder.path().join("why.html")).unwrap();
    assert!(page.contains("Wrong only when") && page.contains("Look here") && page.contains("Where it happens"));
    assert!(page.contains(&format!("Where it happens: step {}\"", finding["step"])));

    let ran = verb(&folder, "judge 16236 mine.cpp --save cases");
    let parts = ["Input:", "expected", "Wrong only when", "The rule:", "How the right answer comes about", "Next:"];
    assert!(parts.map(|part| ran.stdout.find(part).unwrap()).is_sorted(), "{ran:?}");
    assert!(ran.stderr.contains("--situation tie-against-search-order"), "{ran:?}");
}

#[test]
#[ignore = "needs g++"]
fn two_faults_are_told_apart_and_tallied_for_the_class() {
    let sources = [("one.cpp", with_faults(SHARK, &[])), ("two.cpp", with_faults(SHARK, &[KEEPS_ITS_COUNT]))];
    let folder = folder_with(&sources);
    let report = verb(&folder, "judge 16236 two.cpp --json").json();
    let named = findings(&report, "fails-when");
    let ids: BTreeSet<_> = named.iter().map(|finding| finding["situations"][0].as_str().unwrap()).collect();
    assert_eq!(ids, ["count-restarts", "tie-against-search-order"].into(), "{report}");
    let met_by_second = situations_of("16236", named[1]["counterexample"]["input"].as_str().unwrap());
    assert!(met_by_second.contains(&named[1]["situations"][0]) && !met_by_second.contains(&named[0]["situations"][0]));

    let tally = &verb(&folder, "grade 16236 . --json").json()["tally"];
    assert_eq!(tally[0]["situations"], json!(["tie-against-search-order"]), "{tally}");
    assert_eq!(
        [&tally[0]["count"], &tally[0]["only_there"], &tally[1]["count"], &tally[1]["only_there"]],
        [2, 1, 1, 0]
    );
}

#[test]
#[ignore = "needs g++"]
fn a_broad_situation_comes_with_a_caution_and_a_narrow_one_does_not() {
    let judged = |faults: &[(&str, &str)]| {
        verb(&folder_with(&[("mine.cpp", with_faults(SHARK, faults))]), "judge 16236 mine.cpp").stdout
    };
    let text = judged(&[("total += seconds;", "total = seconds;")]);
    assert!(text.contains("the shark eats more than once") && text.contains("Several other rules apply"), "{text}");
    assert!(!judged(&[]).contains("Several other rules"));
}

#[test]
#[ignore = "needs g++"]
fn a_situation_is_named_behind_debugging_output() {
    let debugging = ("    int size = 2;\n", "    std::cout << \"start\\n\";\n    int size = 2;\n");
    let folder = folder_with(&[("mine.cpp", with_faults(SHARK, &[debugging]))]);
    let text = verb(&folder, "judge 16236 mine.cpp").stdout;
    assert!(text.contains("Apart from that:\nWrong only when two fish tie"), "{text}");
}

#[test]
#[ignore = "needs g++"]
fn an_accepted_verdict_says_what_its_cases_met() {
    let right = repository("tests/planted/13460.cpp");
    let all = run(&["generate", "13460", "--list-situations"], "").stdout.lines().count();
    let ran = run(&["judge", "13460", right.to_str().unwrap()], "");
    assert!(ran.code == 0 && ran.stdout.contains(&format!("met all {all} situations")), "{ran:?}");
    let few = run(&["judge", "13460", right.to_str().unwrap(), "--cases=10", "--json"], "").json();
    assert!(few["coverage"]["missed"].as_array().unwrap().contains(&json!("eleven-tilts")), "{few}");
}

#[test]
#[ignore = "needs Python"]
fn a_problem_with_no_solver_gets_the_evidence_that_needs_none() {
    let judged = |faults: &[(&str, &str)]| {
        let mine = with_faults("examples/maze/accepted.py", faults);
        let others =
            ["accepted.py", "maze.grid"].map(|name| (name, with_faults(&format!("examples/maze/{name}"), &[])));
        let folder = folder_with(&[&[("mine.py", mine)], &others[..]].concat());
        verb(&folder, "judge maze.grid mine.py --against accepted.py").stdout
    };
    let text = judged(&[("{start: 0}", "{start: 1}")]);
    assert!(text.contains("each wrong number is too large by 1."), "{text}");
    let text = judged(&[("print(-1)", "print(0)")]);
    assert!(text.contains("It fails only when the right answer is -1"), "{text}");
    let text = judged(&[("rows, cols = map", "cols, rows = map")]);
    assert!(text.contains("once the number of rows and the number of columns change places"), "{text}");
    assert!(text.contains("Wrong only when the board is not square."), "{text}");
}
