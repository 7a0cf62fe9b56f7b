//! The judge, with solutions that need only Rust.

use std::fs;

use serde_json::json;

#[cfg(unix)]
use crate::machine::Machine;
use crate::support::{entries, feed, gridstep, repository, run, run_in};
use crate::unruly::{UNRULY, command, judge, report};

#[test]
fn a_right_solution_is_accepted_however_untidy() {
    let ran = judge(&[], "right");
    assert!(
        ran.code == 0 && ran.stdout.starts_with("Accepted: 521 cases\nWorst time") && ran.stderr.is_empty(),
        "{ran:?}"
    );
    // Elsewhere the stack is set when a program is linked, and this one is not built by the judge.
    let deep = if cfg!(target_os = "linux") { "recurses" } else { "right" };
    for mode in ["is-untidy", "chatters", "litters", deep] {
        let report = report(&["--cases=6"], mode);
        assert_eq!(
            [&report["verdict"], &report["cases"], &report["counterexample"], &report["mistakes"]],
            [&json!("accepted"), &json!(6), &json!(null), &json!([])]
        );
    }
}

#[test]
fn each_kind_of_failure_gets_its_verdict_and_no_name() {
    let cases = [
        ("spins", "time-limit"),
        ("sleeps", "time-limit"),
        ("floods", "output-limit"),
        ("ignores-input", "wrong-answer"),
        ("prints-junk", "wrong-answer"),
        ("aborts", "runtime-error"),
        ("panics", "runtime-error"),
    ];
    for (mode, verdict) in cases {
        let ran = judge(&["--json", "--time-limit=0.3"], mode);
        assert_eq!(
            (ran.code, &ran.json()["verdict"], &ran.json()["mistakes"]),
            (1, &json!(verdict), &json!([])),
            "{mode}"
        );
    }
    assert_eq!(report(&["--memory-limit=100"], "hoards")["verdict"], "memory-limit");
    assert!(judge(&[], "panics").stdout.contains("the last words"));
    assert!(judge(&[], "prints-junk").stdout.contains("␛[2J"));
}

#[test]
fn memory_is_the_runs_own_even_in_a_large_host() {
    let ballast = std::hint::black_box(vec![1u8; 300 << 20]);
    let mut settings = gridstep::judge::Settings::default();
    settings.cases = Some(3);
    let peak = |mode: &str| {
        let solution = gridstep::judge::Solution::Command(UNRULY.clone().into(), vec![mode.into()]);
        gridstep::judge::judge(&gridstep::bomberman::Bomberman::SHORT, &solution, &settings).unwrap().worst.memory_bytes
            >> 20
    };
    assert!(peak("right") < 32 && (200..232).contains(&peak("hoards")));
    drop(ballast);
}

#[test]
fn a_fault_is_shrunk_named_and_the_same_for_the_same_seed() {
    let mut reports =
        [["--threads=1", "--lang=en"], ["--threads=4", "--lang=en"]].map(|flags| report(&flags, "five-is-start"));
    reports.iter_mut().for_each(|report| report["worst"] = json!(null));
    assert_eq!(reports[0], reports[1]);
    assert_eq!(
        [&reports[0]["mistakes"][0]["id"], &reports[0]["counterexample"]["size"]],
        [&json!("second-five-is-start"), &json!([2, 1])]
    );
    let korean = report(&["--lang=ko"], "five-is-start");
    assert!(
        korean["verdict"] == "wrong-answer" && korean["mistakes"][0]["message"].as_str().unwrap().contains("처음 판")
    );
}

#[test]
fn a_fault_at_the_limits_is_shrunk_to_its_threshold_and_described() {
    let report = report(&[], "fails-when-tall");
    assert_eq!([&report["counterexample"]["size"], &report["mistakes"]], [&json!([151, 1]), &json!([])]);
    assert!(report["observations"].to_string().contains("It is right on all"));
}

#[test]
fn reading_a_file_and_wavering_are_pointed_out() {
    assert!(judge(&[], "opens-a-file").stdout.contains("opens a file such as input.txt"));
    assert!(judge(&[], "wavers").stdout.contains("different outputs for this one input"));
}

#[test]
fn a_verdict_leads_to_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    let told = |flags: &[&str]| feed(command(flags, &["five-is-start"]).current_dir(&folder), "").stderr;
    assert!(told(&[]).contains("add --report why.html"));
    assert!(told(&["--save", "내 반례"]).contains("gridstep replay bomberman \"내 반례"));
    assert!(told(&["--save", "$(x)"]).ends_with("gridstep replay bomberman FILE\n"));
    assert!(told(&["--report", "new/why.html"]).starts_with("wrote") && folder.path().join("new/why.html").exists());
}

#[test]
fn a_saved_case_is_a_test_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    for mode in ["five-is-start", "five-is-start", "fails-when-tall"] {
        assert_eq!(judge(&["--save", path], mode).code, 1);
    }
    assert_eq!(entries(folder.path()).len(), 6);
    let found = report(&["--tests", path, "--cases=0"], "five-is-start");
    assert!(found["counterexample"]["origin"].as_str().unwrap().ends_with("bomberman-1.in"));
    assert_eq!(report(&["--tests", path, "--cases=0"], "right")["cases"], 2);

    fs::write(folder.path().join("bomberman-1.out"), "..\n").unwrap();
    judge(&["--tests", path], "right").assert_refused("bomberman-1.in: the answer file of this test is wrong");
    fs::create_dir(folder.path().join("a")).unwrap();
    fs::write(folder.path().join("a/a.in"), "1 1 1\nx\n").unwrap();
    judge(&["--tests", path], "right").assert_refused("a.in:2:1");
}

#[test]
fn the_report_page_holds_output_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("why.html");
    assert_eq!(judge(&["--report", page.to_str().unwrap()], "prints-junk").code, 1);
    let html = fs::read_to_string(&page).unwrap();
    assert!(html.contains("&lt;/script&gt;&lt;b&gt;") && !html.contains("<b>"));
    judge(&["--report", page.to_str().unwrap()], "five-is-start");
    assert!(fs::read_to_string(&page).unwrap().contains("First difference: step 5\""));
}

#[test]
#[cfg(unix)]
fn a_source_is_built_once_for_each_content() {
    let machine = Machine::new();
    let log = machine.path("compilations");
    machine.wrap("rustc", &format!("case \"$*\" in *Main.rs*) echo >> '{}';; esac", log.display()));
    let source = crate::support::right_source("rs");
    let compilations_after = |name: &str, source: &str| {
        assert_eq!(machine.judge(name, source, &["--cases=2"]).code, 0);
        fs::read_to_string(&log).unwrap().lines().count()
    };
    assert_eq!(compilations_after("a.rs", &source), 1);
    assert_eq!(compilations_after("내 풀이 $(x).rs", &source), 1);
    assert_eq!(compilations_after("a.rs", &format!("// Changed.\n{source}")), 2);
}

#[test]
fn a_broken_source_is_a_compile_error() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "내 풀이 $(x).rs");
    fs::write(folder.path().join(name), "fn main() { missing() }").unwrap();
    let ran = run_in(folder.path(), &["judge", "bomberman", name]);
    assert!(
        ran.code == 1
            && ran.stdout.starts_with("Compile error")
            && ran.stdout.contains("cannot find function `missing`"),
        "{ran:?}"
    );
}

#[test]
fn our_own_errors_are_exit_2() {
    let source = repository("examples/solutions/bomberman.cpp");
    feed(gridstep(["judge", "bomberman"]).arg(&source).env("PATH", ""), "")
        .assert_refused("cannot find g++ on the PATH\nInstall it");
    run(&["judge", "bomberman", "missing.cpp"], "").assert_refused("cannot read missing.cpp");
    run(&["judge", "bomberman", "missing.cpp", "--lang", "ko"], "").assert_refused("그런 파일이나 폴더가 없습니다");
    run(&["judge", "bomberman", "Cargo.toml"], "").assert_refused("cannot tell the language");
    run(&["judge", "bomberman", "Cargo.toml"], "").assert_refused("give --language");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.swift"), "print(1)").unwrap();
    for flags in [&[][..], &["--language=swift"]] {
        let ran = run_in(folder.path(), &[&["judge", "bomberman", "a.swift"], flags].concat());
        ran.assert_refused("`gridstep judge PROBLEM -- PROGRAM`");
        assert!(!ran.stderr.contains("give --language"), "{ran:?}");
    }
    run(&["judge", "bomberman", "--", "no-such-program"], "").assert_refused("cannot find a program");
    run(&["judge", "bomberman", "--", "sol.cpp"], "").assert_refused("leave out the --");
    judge(&["--cases=0"], "right").assert_refused("no case to run");
}

#[test]
fn a_first_run_that_is_held_up_is_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("started");
    let flags = ["--cases=3", "--threads=1", "--time-limit=0.5"];
    let ran = feed(&mut command(&flags, &["starts-late-once", mark.to_str().unwrap()]), "");
    assert!(ran.code == 0 && mark.exists(), "{ran:?}");
}

#[test]
fn an_endless_output_is_shrunk_and_a_crash_keeps_its_cause() {
    let flood = report(&[], "floods-when-tall");
    assert_eq!((&flood["verdict"], &flood["counterexample"]["size"]), (&json!("output-limit"), &json!([100, 1])));
    // Wine starts programs so slowly that the shrinker's clock runs out, and the report then rightly says so.
    if !crate::support::is_under_wine() {
        assert_eq!(flood["notes"], json!([]));
    }
    let crash = &report(&[], "exits-by-height")["counterexample"];
    assert_eq!((&crash["cause"], &crash["size"]), (&json!("exit code 5"), &json!([3, 1])));
}

#[test]
fn only_the_case_that_is_shown_is_called_outside_the_limits() {
    let folder = tempfile::tempdir().unwrap();
    let printed = |input: &str, mode| {
        fs::write(folder.path().join("a.in"), input).unwrap();
        judge(&["--tests", folder.path().to_str().unwrap(), "--cases=0", "--time-limit=0.3"], mode).stdout
    };
    let shrunk = printed("3 1 205\nO\nO\n.\n", "five-is-start");
    assert!(shrunk.contains("\n2 1 5\n") && !shrunk.contains("need not pass"), "{shrunk}");
    assert!(printed(&format!("201 10 1\n{}", "..........\n".repeat(201)), "sleeps").contains("need not pass"));
}

/// Each solution is stopped by its header alone, so the failure shows that such a case was run.
#[test]
#[cfg(unix)]
fn the_heaviest_cases_are_run_however_few_are_asked_for() {
    let heaviest = [("firestorm", "6 1000"), ("garden", "50 50 3 4"), ("bomberman2", "200 200 999999999")];
    for ((name, header), cases) in heaviest.into_iter().flat_map(|it| [(it, "1"), (it, "5"), (it, "60")]) {
        let script =
            format!("read -r header; [ \"$header\" != '{header}' ] || exec yes >&2; (echo $header; cat) | $0 solve $1");
        let flags = ["--json", "--time-limit=0.5", "--cases", cases];
        let mut judge = gridstep(["judge", name]);
        let report =
            feed(judge.args(flags).args(["--", "sh", "-c", &script, crate::support::PROGRAM, name]), "").json();
        assert!(report["counterexample"]["input"].as_str().unwrap().starts_with(header), "{name} {cases}");
    }
}

/// The solution answers the shrunk case, and then waits on the first probe until the counterexample has been read.
#[test]
#[cfg(unix)]
fn the_counterexample_is_printed_before_the_diagnosis_is_done() {
    use std::io::{BufRead, BufReader};

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), "1 1 1\n.\n").unwrap();
    let script = format!(
        "read -r header; [ \"$header\" = '1 1 1' ] || until [ -e '{}/seen' ]; do sleep 0.1; done; echo O",
        folder.path().display()
    );
    let flags = ["judge", "bomberman", "--tests=.", "--cases=0", "--time-limit=5", "--", "sh", "-c", &script];
    let mut judge = gridstep(flags).current_dir(&folder).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "Input:"));
    fs::write(folder.path().join("seen"), "").unwrap();
    assert!(lines.collect::<String>().contains("the same thing for all"));
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}
