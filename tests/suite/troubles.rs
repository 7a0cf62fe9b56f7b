//! A machine that is a little unusual never gets a solution a verdict.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::time::{Duration, SystemTime};

use crate::machine::{Machine, signal, under, wait_until};
use crate::support::{PROGRAM, entries, feed, gridstep, piped, right_source, run};
use crate::unruly::{self, UNRULY};

const FEW: &[&str] = &["--cases=2"];

/// The right Rust solution, which does this first.
fn rust_after(statements: &str) -> String {
    right_source("rs").replace("fn main() {", &format!("fn main() {{ {statements};"))
}

#[test]
fn stray_variables_reach_no_build_and_no_run() {
    let machine = Machine::new();
    let source = rust_after(r#"assert_eq!((option_env!("STRAY"), std::env::var_os("STRAY")), (None, None))"#);
    let ran = feed(machine.command("a.rs", &source, FEW).env("STRAY", "1"), "");
    assert_eq!(ran.code, 0, "{ran:?}");

    // A command keeps what it may need.
    let script = r#"[ "$STRAY$PYTHONPATH$PYTHONUNBUFFERED$NODE_OPTIONS" = ab ] && exec $0"#;
    let mut judge = gridstep(["judge", "bomberman", "--cases=2", "--", "sh", "-c", script]);
    judge.arg(&*UNRULY).envs([("STRAY", "a"), ("PYTHONPATH", "b"), ("PYTHONUNBUFFERED", "c"), ("NODE_OPTIONS", "d")]);
    assert_eq!(feed(&mut judge, "").code, 0);
}

#[test]
fn a_damaged_or_useless_cache_only_costs_a_build() {
    let machine = Machine::new();
    let judge = || assert_eq!(machine.judge("a.rs", &right_source("rs"), FEW).code, 0);
    judge();
    let entry = machine.path("cache").join(&entries(&machine.path("cache"))[0]);
    let whole = fs::read(&entry).unwrap();
    let overwritten = [&whole[..5000], &vec![0; whole.len() - 5000]].concat();
    for damaged in [&whole[..whole.len() / 2], &overwritten, b""] {
        fs::write(&entry, damaged).unwrap();
        judge();
        assert!(fs::metadata(&entry).unwrap().len() > whole.len() as u64 * 9 / 10);
    }
    // An entry that can be neither read nor written, as on a full disk.
    fs::remove_file(&entry).unwrap();
    fs::create_dir(&entry).unwrap();
    judge();
}

#[test]
fn a_build_follows_the_files_that_it_includes() {
    let machine = Machine::new();
    let included = machine.path("내 폴더 1.rs");
    let source = rust_after(&format!("assert!(include!({included:?}))"));
    let codes = ["false", "true"].map(|content| {
        fs::write(&included, content).unwrap();
        machine.judge("a.rs", &source, FEW).code
    });
    assert_eq!(codes, [1, 0]);
}

#[test]
fn a_builds_age_counts_from_its_last_use_and_losing_it_harms_no_run() {
    let machine = Machine::new();
    let cache = machine.path("cache");
    let judge = |source: &str| assert_eq!(machine.judge("a.rs", source, &["--cases=6", "--threads=1"]).code, 0);
    let make_old = || {
        let then = SystemTime::now() - Duration::from_secs(8 * 24 * 60 * 60);
        entries(&cache).iter().for_each(|name| File::open(cache.join(name)).unwrap().set_modified(then).unwrap());
    };
    judge(&rust_after("let _ = 1"));
    make_old();
    judge(&rust_after("let _ = 1"));
    judge(&rust_after("let _ = 2"));
    assert_eq!(entries(&cache).len(), 2);
    make_old();
    judge(&rust_after("let _ = 3"));
    assert_eq!(entries(&cache).len(), 1);
    judge(&rust_after(&format!("std::fs::remove_dir_all({cache:?}).ok()")));
    assert!(!cache.exists());
}

#[test]
fn a_tool_that_is_only_a_stub_is_our_error() {
    let stubs = [
        ("g++", "a.cpp", "echo 'No developer tools were found' >&2; exit 1"),
        ("gcc", "a.c", "echo 'No developer tools were found'"),
        ("javac", "a.java", "echo 'No developer tools were found' >&2; exit 1"),
        ("node", "a.js", "echo 'No developer tools were found'"),
    ];
    for (tool, name, script) in stubs {
        let machine = Machine::new();
        machine.install(tool, script);
        machine.install("java", script);
        let ran = machine.judge(name, &right_source(&name[2..]), FEW);
        ran.assert_refused("cannot build and run even a one-line program");
        ran.assert_refused("for example with: apt install");
        assert_eq!(ran.stderr.contains("No developer tools"), tool != "gcc", "{ran:?}");
    }
}

#[test]
fn a_compiler_that_worked_once_is_tried_again() {
    let machine = Machine::new();
    let gone = machine.path("gone");
    machine.wrap("rustc", &format!("[ ! -e {} ] || exit 1", gone.display()));
    assert_eq!(machine.judge("a.rs", "fn main() { panic!() }", FEW).code, 1);
    assert_eq!(machine.judge("a.rs", "fn main() { \"Cannot allocate memory\" }", FEW).code, 1);
    fs::write(gone, "").unwrap();
    machine.judge("a.rs", &right_source("rs"), FEW).assert_refused("even a one-line program");
}

#[test]
fn a_crash_is_seen_under_a_parent_that_ignores_its_children() {
    let judge = unruly::command(FEW, &["panics"]);
    let ran = feed(piped("env").arg("--ignore-signal=CHLD").arg(PROGRAM).arg("--lang=en").args(judge.get_args()), "");
    assert!(ran.stdout.starts_with("Runtime error"), "{ran:?}");
}

#[test]
fn a_compiler_without_disk_or_memory_is_our_error() {
    let troubles = [
        ("echo 'error: No space left on device' >&2; exit 1", "ran out of memory or disk space"),
        ("kill -9 $$", "the compiler was killed"),
    ];
    for (trouble, words) in troubles {
        let machine = Machine::new();
        // The one-line program would still build.
        machine.wrap("rustc", &format!("grep -q ready Main.rs || {{ {trouble}; }}"));
        machine.judge("a.rs", &right_source("rs"), FEW).assert_refused(words);
    }
}

#[test]
fn a_cap_of_the_shells_is_lifted_or_named() {
    let judge = |setting, mode| feed(&mut under(setting, &unruly::command(FEW, &[mode])), "");
    assert_eq!(judge("ulimit -S -v 190000", "hoards").code, 0);
    judge("ulimit -v 190000", "hoards").assert_refused("`ulimit -v` caps it at 185 MiB");
    judge("ulimit -s 8192", "recurses").assert_refused("`ulimit -s` caps it at 8 MiB");
    assert_eq!(judge("ulimit -v 6000000", "panics").code, 1);
    let segfault = gridstep(["judge", "bomberman", "--", "sh", "-c", "kill -s SEGV $$"]);
    assert_eq!(feed(&mut under("ulimit -s 262144", &segfault), "").code, 1);

    let machine = Machine::new();
    let ran = feed(&mut under("ulimit -v 6000000", &machine.command("a.rs", &right_source("rs"), FEW)), "");
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
#[ignore = "needs every toolchain"]
fn runtimes_work_under_odd_limits_or_say_why_not() {
    let machine = Machine::new();
    for name in ["a.js", "a.java", "a.py", "a.cpp"] {
        let source = right_source(&name[2..]);
        assert_eq!(machine.judge(name, &source, &["--cases=2", "--memory-limit=65536"]).code, 0, "{name}");
        let capped = feed(&mut under("ulimit -v 6000000", &machine.command(name, &source, FEW)), "");
        match name {
            // Each of its threads reserves the 512 MiB of stack that the real judge gives.
            "a.java" => capped.assert_refused("Address space is capped at 5859 MiB"),
            _ => assert_eq!(capped.code, 0, "{name}: {capped:?}"),
        }
    }
}

#[test]
fn a_run_that_is_killed_from_outside_is_run_again() {
    let machine = Machine::new();
    let judge = |script: &str| {
        let mut judge = gridstep(["judge", "bomberman", "--cases=2", "--", "sh", "-c", script]);
        feed(judge.arg(&*UNRULY), "")
    };
    assert_eq!(judge(&format!("mkdir {} && kill -9 $$; exec $0", machine.path("once").display())).code, 0);
    judge("kill -9 $$").assert_refused("killed twice by signal 9");
}

#[test]
fn watching_goes_on_when_the_program_is_replaced() {
    let machine = Machine::new();
    // A link, unlike a copy, is never open for writing while another test starts a process.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("gridstep");
    fs::hard_link(PROGRAM, &program).unwrap();
    let usual = machine.command("a.rs", "fn main() {}", &["--watch", "--json", "--cases=2"]);
    let mut watch = piped(&program);
    watch.args(usual.get_args()).current_dir(machine.path("")).env("GRIDSTEP_CACHE", machine.path("cache"));
    let mut watch = watch.spawn().unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines();
    assert!(reports.next().unwrap().unwrap().contains("wrong-answer"));
    fs::remove_file(&program).unwrap();
    fs::write(&program, "not a program").unwrap();
    fs::write(machine.path("a.rs"), right_source("rs")).unwrap();
    // An error would not end the watch, so the wait for a report must have an end of its own.
    let next = std::thread::spawn(move || reports.next().unwrap().unwrap());
    wait_until(|| next.is_finished());
    signal(&watch, "INT");
    assert_eq!(watch.wait().unwrap().code(), Some(130));
    assert!(next.join().unwrap().contains("accepted"));
}

#[test]
fn a_read_only_folder_is_cleaned_up_for_any_user() {
    const NOBODY: u32 = 65534;
    let machine = Machine::new();
    let (home, temporary) = (machine.path(""), machine.path("tmp"));
    fs::create_dir(&temporary).unwrap();
    for folder in [&home, &temporary] {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
    }
    assert!(piped("cp").arg(PROGRAM).arg(&*UNRULY).arg(&home).status().unwrap().success());
    let script = "mkdir -p a/b && touch a/b/c && chmod 0 a/b && chmod 500 a . && exec $0";
    let mut judge = piped(home.join("gridstep"));
    judge.args(["judge", "bomberman", "--cases=6", "--", "sh", "-c", script]).arg(home.join("unruly"));
    // Nothing is read-only to root.
    if fs::metadata(&home).unwrap().uid() == 0 {
        judge.uid(NOBODY).gid(NOBODY);
    }
    let ran = feed(judge.current_dir(&home).env("TMPDIR", &temporary), "");
    assert_eq!((ran.code, entries(&temporary)), (0, vec![]), "{ran:?}");
}

#[test]
fn the_helpers_variable_does_nothing_by_itself() {
    for value in ["", "1"] {
        let ran = feed(gridstep(["--version"]).env("GRIDSTEP_INTERNAL_HELPER", value), "");
        assert_eq!(ran.stdout, run(&["--version"], "").stdout);
    }
}
