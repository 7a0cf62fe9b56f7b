//! What users of the release rely on. The files in `tests/released` were written by the program at commit 9817577,
//! so they may gain lines but never change. `.ci/stages/api` holds the Rust API, and `corpus.rs` the verdicts and names.

use std::fs;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{repository, run};
use crate::unruly;

fn pinned(name: &str) -> String {
    let text = fs::read_to_string(repository("tests/released").join(name)).unwrap();
    assert!(!text.is_empty());
    text
}

/// Each line of `outputs.txt` is the start of a hash, and the commands that print what it is the hash of.
#[test]
fn generate_and_solve_print_what_they_did() {
    for line in pinned("outputs.txt").lines() {
        let (hash, pipeline) = line.split_once(' ').unwrap();
        let mut printed = String::new();
        for command in pipeline.split(" | ") {
            let ran = run(&command.split(' ').collect::<Vec<_>>(), &printed);
            assert_eq!(ran.code, 0, "{command}: {}", ran.stderr);
            printed = ran.stdout;
        }
        let found: String = Sha256::digest(printed)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(found, hash, "{pipeline}");
    }
}

#[test]
fn every_mistake_keeps_its_id() {
    for line in pinned("mistakes.txt").lines() {
        let (problem, id) = line.split_once(' ').unwrap();
        assert!(run(&["show", problem, "--mistakes"], "").stdout.contains(&format!("- `{id}`:")), "{line}");
    }
}

/// A report may gain fields. Its sentences, times and memory may change, but not their types.
fn assert_keeps(released: &Value, now: &Value, path: &str) {
    let may_change = ["worst", "message", "hint", "cause", "stderr", "observations", "notes"];
    match released {
        Value::Object(fields) => {
            for (name, value) in fields {
                let found = now.get(name).unwrap_or_else(|| panic!("{path}.{name} is gone"));
                assert_keeps(value, found, &format!("{path}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(items.is_empty(), now.as_array().unwrap().is_empty(), "{path}");
            items.iter().enumerate().for_each(|(at, item)| assert_keeps(item, &now[at], path));
        }
        _ if path.split('.').any(|name| may_change.contains(&name)) => {
            assert_eq!(std::mem::discriminant(released), std::mem::discriminant(now), "{path}");
        }
        _ => assert_eq!(released, now, "{path}"),
    }
}

#[test]
fn a_report_keeps_its_fields() {
    for mode in ["right", "five-is-start", "fails-when-tall", "panics"] {
        let released = serde_json::from_str(&pinned(&format!("{mode}.json"))).unwrap();
        assert_keeps(&released, &unruly::report(&[], mode), mode);
    }
}

#[test]
fn a_saved_case_still_opens() {
    let folder = repository("tests/released/saved");
    let flags = ["--tests", folder.to_str().unwrap(), "--cases=0"];
    assert_eq!(unruly::report(&flags, "right")["passed"], 1);
    let case = &unruly::report(&flags, "five-is-start")["counterexample"];
    for (field, ending) in [("input", "in"), ("expected", "out"), ("actual", "actual")] {
        assert_eq!(case[field], pinned(&format!("saved/bomberman-1.{ending}")));
    }
}
