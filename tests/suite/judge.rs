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
        ran.code == 0 && ran.stdout.starts_with("Accepted: 408 cases\nWorst time") && ran.stderr.is_empty(),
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
    assert!(report["observations"].to_string().contains("needs a large or unusual one"));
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
    assert!(fs::read_to_string(&page).unwrap().contains(r#""parting":5"#));
}

#[test]
#[cfg(unix)]
fn a_source_is_built_once_for_each_content() {
    let machine = Machine::new();
    let log = machine.path("compilations");
    machine.wrap("rustc", &format!("case \"$*\" in *Main.rs*) echo >> '{}';; esac", log.display()));
    let source = fs::read_to_string(repository("tests/solutions/bomberman/right.rs")).unwrap();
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
        .assert_refused("cannot find g++ on the PATH; install it");
    run(&["judge", "bomberman", "missing.cpp"], "").assert_refused("cannot read missing.cpp");
    run(&["judge", "bomberman", "missing.cpp", "--lang", "ko"], "").assert_refused("그런 파일이나 폴더가 없습니다");
    run(&["judge", "bomberman", "Cargo.toml"], "").assert_refused("cannot tell the language");
    run(&["judge", "bomberman", "Cargo.toml"], "").assert_refused("give --language");
    run(&["judge", "bomberman", "--", "no-such-program"], "").assert_refused("cannot find a program");
    run(&["judge", "bomberman", "--", "sol.cpp"], "").assert_refused("leave out the --");
    judge(&["--cases=0"], "right").assert_refused("no case to run");
}

#[cfg(target_os = "linux")]
mod cleaning_up {
    use std::io::{BufRead, BufReader};
    use std::path::Path;
    use std::process::Command;
    use std::time::Duration;

    use serde_json::Value;

    use super::*;

    fn wait_until(holds: impl Fn() -> bool) {
        assert!((0..3000).any(|_| holds() || (std::thread::sleep(Duration::from_millis(10)), false).1));
    }

    fn signal(child: &std::process::Child, name: &str) {
        assert!(
            Command::new("sh").args(["-c", "kill -s $0 $1", name, &child.id().to_string()]).status().unwrap().success()
        );
    }

    /// The solutions write their process ids as file names.
    fn all_are_gone(ids: &Path) -> bool {
        entries(ids).iter().all(|id| !Path::new("/proc").join(id).exists())
    }

    #[test]
    fn children_that_leave_the_group_are_gone_afterwards() {
        let (ids, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let ran = feed(
            command(&["--cases=4"], &["leaves-children", ids.path().to_str().unwrap()]).env("TMPDIR", scratch.path()),
            "",
        );
        assert_eq!((ran.code, entries(ids.path()).len(), entries(scratch.path()).len()), (0, 4, 0));
        assert!(all_are_gone(ids.path()));
    }

    #[test]
    fn the_solution_is_gone_after_a_signal() {
        for name in ["INT", "TERM", "KILL"] {
            let (ids, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
            let mut judge = command(&["--time-limit=60"], &["sleeps", ids.path().to_str().unwrap()])
                .env("TMPDIR", scratch.path())
                .spawn()
                .unwrap();
            wait_until(|| !entries(ids.path()).is_empty());
            signal(&judge, name);
            let code = judge.wait().unwrap().code();
            if name == "KILL" {
                wait_until(|| all_are_gone(ids.path()));
            } else {
                assert_eq!((code, all_are_gone(ids.path()), entries(scratch.path()).len()), (Some(130), true, 0));
            }
        }
    }

    #[test]
    fn watch_drops_a_run_whose_source_has_been_saved_again() {
        let (folder, ids) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let source = folder.path().join("a.rs");
        let mark = format!("std::fs::write(format!(\"{}/{{}}\", std::process::id()), \"\").ok()", ids.path().display());
        fs::write(&source, format!("fn main() {{ {mark}; loop {{ std::thread::park() }} }}")).unwrap();
        let mut judge =
            gridstep(["judge", "bomberman", "--watch", "--json", "--time-limit=60"]).arg(&source).spawn().unwrap();
        wait_until(|| !entries(ids.path()).is_empty());
        fs::write(&source, "fn main(").unwrap();
        let first = BufReader::new(judge.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        signal(&judge, "INT");
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert!(first.parse::<Value>().unwrap()["verdict"] == "compile-error" && all_are_gone(ids.path()));
    }

    #[test]
    fn watch_judges_each_save_with_the_last_failure_first() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("a.rs");
        fs::write(&source, "fn main() {}").unwrap();
        let mut judge =
            gridstep(["judge", "bomberman", "--watch", "--json", "--cases=5"]).arg(&source).spawn().unwrap();
        let mut reports =
            BufReader::new(judge.stdout.take().unwrap()).lines().map(|line| line.unwrap().parse::<Value>().unwrap());
        assert_eq!(reports.next().unwrap()["verdict"], "wrong-answer");
        fs::write(&source, "fn main() { println!(\"?\") }").unwrap();
        assert_eq!(reports.next().unwrap()["counterexample"]["origin"], "the last failure");
        fs::copy(repository("tests/solutions/bomberman/right.rs"), &source).unwrap();
        assert_eq!(reports.next().unwrap()["verdict"], "accepted");
        signal(&judge, "INT");
        assert_eq!(judge.wait().unwrap().code(), Some(130));
    }
}
