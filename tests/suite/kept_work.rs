//! What the cache keeps besides builds. None of it may change a report.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use walkdir::WalkDir;

use crate::machine::Machine;
use crate::support::{feed, right_source, with_faults};
use crate::warm::unmeasured;

const WHOLE_LIBRARY: &str = "#include <bits/stdc++.h>\n";

fn cached_files(machine: &Machine) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(machine.path("cache")).into_iter().map(|entry| entry.unwrap().into_path()).filter(|it| it.is_file())
}

fn compiled_headers(machine: &Machine) -> Vec<PathBuf> {
    cached_files(machine).filter(|path| path.extension().is_some_and(|ending| ending == "gch")).collect()
}

#[test]
#[ignore = "needs g++"]
fn the_library_is_compiled_once_and_is_only_a_short_cut() {
    let (machine, right) = (Machine::new(), right_source("cpp"));
    machine.wrap("g++", &format!("echo \"$*\" >>{:?}", machine.path("calls")));
    let calls_with =
        |words| fs::read_to_string(machine.path("calls")).unwrap().lines().filter(|it| it.contains(words)).count();
    let judge = |start: &str| machine.judge("a.cpp", &format!("{start}{right}"), &["--cases=1", "--json"]).json();

    for comment in ["// one\n", "// two\n"] {
        assert_eq!(judge(&format!("{comment}{WHOLE_LIBRARY}"))["verdict"], "accepted");
    }
    assert_eq!((calls_with("c++-header"), calls_with("-include"), calls_with("Main.cpp")), (1, 2, 2));

    let debug_mode = "static_assert(std::is_same_v<std::vector<int>, __gnu_debug::vector<int>>);\n";
    assert_eq!(judge(&format!("#define _GLIBCXX_DEBUG\n{WHOLE_LIBRARY}{debug_mode}"))["verdict"], "accepted");

    let broken = judge(&format!("{WHOLE_LIBRARY}int y1;\n"));
    let message = broken["compiler_message"].as_str().unwrap();
    assert!(message.contains("a.cpp:2:") && !message.contains("precompiled"), "{message}");

    let [header] = &compiled_headers(&machine)[..] else { panic!("a source's own error must not cost the header") };
    fs::File::options().write(true).open(header).unwrap().set_len(1 << 20).unwrap();
    assert_eq!(judge(WHOLE_LIBRARY)["verdict"], "accepted");
}

#[test]
#[ignore = "needs g++"]
fn a_report_is_the_same_with_the_solvers_kept_work_and_without() {
    for fault in ["0", "1"] {
        let machine = Machine::new();
        let source = with_faults("tests/planted/3190.cpp", &[("argc > 1 ? atoi(argv[1]) : 0", fault)]);
        let judge = || -> Value {
            unmeasured(feed(&mut machine.command_for("3190", "a.cpp", &source, &["--json"]), "").json())
        };
        let first = judge();
        let holds_steered =
            |path: &PathBuf| String::from_utf8_lossy(&fs::read(path).unwrap()).contains("{\"steered\":[{");
        let memo = cached_files(&machine).find(holds_steered).unwrap();
        assert_eq!(judge(), first);

        let mut damaged = fs::read(&memo).unwrap();
        damaged.iter_mut().filter(|byte| **byte == b'4').for_each(|byte| *byte = b'5');
        fs::write(&memo, damaged).unwrap();
        assert_eq!(judge(), first);
    }
}
