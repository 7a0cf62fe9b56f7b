//! The oldest and the newest toolchains that the manual names. `.ci/run versions` installs them and runs these tests.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use crate::findings::{ids_and_lines, line_of};
use crate::functions::{right_function, write_problem};
use crate::languages::{node_with_two_streams, write_problem_with_one_test};
use crate::machine::Machine;
use crate::slips::{JAVA_NO_FLUSH, PYTHON_SHALLOW_COPY, PYTHON_WRAP, assert_found_by};
use crate::slowness::{SLOW, assert_is_hottest, judge_by};
use crate::support::{feed, repository, right_source, with_faults};

/// The folders of the toolchains in the manual's table, such as `jdk-8`.
fn named_in_manual() -> BTreeSet<String> {
    let manual = fs::read_to_string(repository("docs/installing.md")).unwrap();
    let (_, table) = manual.split_once("| toolchain | tested versions |").unwrap();
    let mut folders = BTreeSet::new();
    for row in table.lines().skip(2).take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let name = cells[1].split([' ', '.']).next().unwrap().to_lowercase();
        folders.extend(cells[2].split(", ").map(|version| format!("{name}-{version}")));
    }
    folders
}

/// A machine on which one toolchain comes first on the PATH.
struct Toolchain {
    folder: String,
    ending: &'static str,
    machine: Machine,
}

impl Toolchain {
    fn new(folder: &str) -> Self {
        let (ending, tools): (_, &[_]) = match folder.split_once('-').unwrap().0 {
            "jdk" => ("java", &[("javac", "javac"), ("java", "java")]),
            "python" => ("py", &[("python3", "python3")]),
            "node" => ("js", &[("node", "node")]),
            "gcc" => ("cpp", &[("g++", "g++"), ("gcc", "gcc")]),
            // As on macOS, where the name of GCC leads to Clang and its own library.
            "clang" => {
                ("cpp", &[("g++", "clang++ -stdlib=libc++"), ("gcc", "clang"), ("llvm-symbolizer", "llvm-symbolizer")])
            }
            other => panic!("no toolchain {other}"),
        };
        let programs = PathBuf::from(env::var_os("GRIDSTEP_TOOLS").unwrap()).join(folder).join("bin");
        assert!(programs.is_dir(), "{folder} is not installed");
        let machine = Machine::new();
        for (name, command) in tools {
            machine.install(name, &format!("exec '{}'/{command} \"$@\"", programs.display()));
        }
        Toolchain { folder: folder.to_owned(), ending, machine }
    }

    fn all() -> impl Iterator<Item = Toolchain> {
        named_in_manual().into_iter().map(|folder| Toolchain::new(&folder))
    }

    fn put_first(&self, judge: &mut Command) {
        judge.env("PATH", format!("{}:{}", self.machine.path("bin").display(), env::var("PATH").unwrap()));
    }

    fn file_name(&self) -> String {
        format!("a.{}", self.ending)
    }

    fn judge(&self, source: &str) -> Value {
        self.judge_with(source, &[])
    }

    fn judge_with(&self, source: &str, flags: &[&str]) -> Value {
        let flags = [&["--tests=.", "--json"], flags].concat();
        let problem = write_problem_with_one_test(&self.machine.path(""));
        feed(&mut self.machine.command_for(problem, &self.file_name(), source, &flags), "").json()
    }

    /// The right solution, with a statement on a line of its own that runs once the input has been read.
    fn right_with(&self, statement: &str) -> String {
        let (indent, next) = match self.ending {
            "py" => ("    ", "if n > 5:"),
            "js" => ("", "if (n % 2 === 0)"),
            _ => ("", "if (n % 2 == 0)"),
        };
        let path = format!("tests/solutions/bomberman/right.{}", self.ending);
        with_faults(&path, &[(next, &format!("{statement}\n{indent}{next}"))])
    }

    /// The source gets this verdict, and one note with these words. With no words, it gets no note on its tools.
    #[track_caller]
    fn assert_says(&self, source: &str, verdict: &str, words: Option<&str>) {
        let report = self.judge(source);
        let notes = report["notes"].as_array().unwrap().iter().map(|note| note.as_str().unwrap());
        let on_tools: Vec<_> = notes.filter(|note| note.contains("Baekjoon Online Judge")).collect();
        let is_as_told = match words {
            Some(words) => on_tools.len() == 1 && on_tools[0].contains(words),
            None => on_tools.is_empty(),
        };
        assert!(report["verdict"] == verdict && is_as_told, "{}\n{source}\n{report}", self.folder);
    }
}

#[test]
#[ignore = "needs the files of CI"]
fn the_manual_names_the_versions_that_are_installed() {
    let script = fs::read_to_string(repository(".ci/install")).unwrap();
    let (_, stage) = script.split_once("\n    versions)").unwrap();
    let lines = stage.split_once(";;").unwrap().0.lines();
    let folders = lines.filter_map(|line| line.trim().strip_prefix("conda_tool ")?.split(' ').next());
    assert_eq!(folders.map(String::from).collect::<BTreeSet<_>>(), named_in_manual());
}

#[test]
#[ignore = "needs old and new toolchains"]
fn a_right_solution_is_accepted_without_a_note() {
    for toolchain in Toolchain::all() {
        toolchain.assert_says(&right_source(toolchain.ending), "accepted", None);
        if toolchain.ending == "cpp" {
            let ran = toolchain.machine.judge("a.c", &right_source("c"), &["--cases=3"]);
            assert_eq!(ran.code, 0, "{}: {ran:?}", toolchain.folder);
        }
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn a_right_function_is_accepted() {
    for toolchain in Toolchain::all() {
        let problem = write_problem(&toolchain.machine.path(""));
        for ending in std::iter::once(toolchain.ending).chain((toolchain.ending == "cpp").then_some("c")) {
            let (name, source) = (format!("a.{ending}"), right_function(ending));
            let ran = feed(&mut toolchain.machine.command_for(problem, &name, &source, &["--tests=."]), "");
            assert_eq!(ran.code, 0, "{}: {ran:?}", toolchain.folder);
        }
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn small_cases_run_warm() {
    const CASES: usize = 40;
    for toolchain in Toolchain::all().filter(|it| it.ending != "cpp") {
        let log = toolchain.machine.path("starts");
        let source = match toolchain.ending {
            // The judge goes past a script to the real interpreter, so here the solution counts its own cold starts.
            "py" => toolchain
                .right_with(&format!("if not sys._getframe(1).f_back: print(file=open({log:?}, 'a'), flush=True)")),
            ending => {
                let runtime = toolchain.machine.path(if ending == "js" { "bin/node" } else { "bin/java" });
                let script = fs::read_to_string(&runtime).unwrap();
                fs::write(runtime, script.replace("\nexec ", &format!("\necho >>{log:?}\nexec "))).unwrap();
                right_source(ending)
            }
        };
        let flags = [&format!("--cases={CASES}"), "--threads=1", "--time-limit=20", "--json"];
        let report = toolchain.machine.judge(&toolchain.file_name(), &source, &flags).json();
        let starts = fs::read_to_string(&log).unwrap().lines().count();
        // The heaviest cases run cold.
        let has_run_warm = (1..CASES * 2 / 3).contains(&starts);
        assert!(report["passed"] == CASES && has_run_warm, "{}: {starts} starts\n{report}", toolchain.folder);
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn a_crash_has_its_line_and_no_note() {
    for toolchain in Toolchain::all() {
        let source = toolchain.right_with(match toolchain.ending {
            "java" => "map[rows][0] = 0; // HERE",
            "py" => "tokens[3 + rows]  # HERE",
            "js" => "(async () => board[rows][0])(); // HERE",
            _ => "board.at(r); // HERE",
        });
        let report = toolchain.judge(&source);
        // Node.js reports a rejected promise only after the right answer is out.
        let id = if toolchain.ending == "js" { "exit-code" } else { "exception" };
        let exception = json!([id, line_of(&source, "HERE")]);
        assert_eq!(ids_and_lines(&report)[0], exception, "{}\n{report}", toolchain.folder);
        assert!(!report["notes"].to_string().contains("older"), "{}\n{report}", toolchain.folder);
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn an_index_within_a_vectors_capacity_has_its_line() {
    for toolchain in Toolchain::all().filter(|it| it.ending == "cpp") {
        let source = toolchain.right_with("vector<int> v(64, 1); v.resize(1); n += v[n % 8 + 1]; // HERE");
        let report = toolchain.judge(&source);
        let finding = json!(["out-of-bounds", line_of(&source, "HERE")]);
        assert_eq!(ids_and_lines(&report)[0], finding, "{}\n{report}", toolchain.folder);
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn what_only_gccs_library_has_is_built_or_pointed_out() {
    let clang = Toolchain::new("clang-22");
    let uses = clang.right_with("n += __gcd(12, 18) + std::__lg(9LL) - 9;");
    clang.assert_says(&format!("#include <bits/stdc++.h>\n{uses}"), "accepted", None);
    let tree = "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}";
    clang.assert_says(tree, "compile-error", Some("a part of GCC's library"));
    clang.assert_says("int main() { x }", "compile-error", None);
    // Without its header, the real judge would refuse it too.
    Toolchain::new("gcc-16").assert_says("int main() { return std::__gcd(1, 2); }", "compile-error", None);
}

#[test]
#[ignore = "needs old and new toolchains"]
fn an_old_jdk_is_pointed_out() {
    let (old, new) = (Toolchain::new("jdk-8"), Toolchain::new("jdk-25"));
    for statement in ["var unused = 0;", "\"O\".repeat(cols);"] {
        old.assert_says(&old.right_with(statement), "compile-error", Some("older than Java 11"));
        new.assert_says(&new.right_with(statement), "accepted", None);
    }
    new.assert_says("class A {", "compile-error", None);
}

#[test]
#[ignore = "needs old and new toolchains"]
fn a_main_that_java_11_cannot_start_is_pointed_out() {
    let new = Toolchain::new("jdk-25");
    for main in ["static void main(String[] args)", "public void main(String[] args)", "public static void main()"] {
        let source = right_source("java").replace("public static void main(String[] args)", main);
        new.assert_says(&source, "accepted", Some("cannot start this main"));
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn an_old_python_is_pointed_out() {
    let (old, new) = (Toolchain::new("python-3.8"), Toolchain::new("python-3.15"));
    let uses = [
        ("match n:\n        case _: pass", "compile-error"),
        ("list[str]", "runtime-error"),
        ("n.bit_count()", "runtime-error"),
        ("from itertools import pairwise", "runtime-error"),
    ];
    for (statement, verdict) in uses {
        old.assert_says(&old.right_with(statement), verdict, Some("older than 3.10"));
        new.assert_says(&new.right_with(statement), "accepted", None);
    }
    old.assert_says(&old.right_with("n += 1"), "wrong-answer", None);
    new.assert_says(&new.right_with("n.no_such_thing"), "runtime-error", None);
    new.assert_says("print(f'{')", "compile-error", None);
}

#[test]
#[ignore = "needs old and new toolchains"]
fn an_old_node_is_pointed_out() {
    let (old, sites) = (Toolchain::new("node-12"), Toolchain::new("node-16"));
    let uses = [
        ("board?.length;", "compile-error"),
        ("board.at(-1);", "runtime-error"),
        ("require('node:os');", "runtime-error"),
    ];
    for (statement, verdict) in uses {
        old.assert_says(&old.right_with(statement), verdict, Some("This Node.js is older"));
        sites.assert_says(&sites.right_with(statement), "accepted", None);
    }
    sites.assert_says(&sites.right_with("board.nothing();"), "runtime-error", None);
}

#[test]
#[ignore = "needs old and new toolchains"]
fn each_node_reads_its_input_twice_and_finds_an_endless_loop() {
    for node in Toolchain::all().filter(|it| it.ending == "js") {
        node.assert_says(&node_with_two_streams(), "accepted", None);
        let source = node.right_with("for (let i = 0; i < 9; i %= 2) i++; // HERE");
        let report = node.judge_with(&source, &["--time-limit=2"]);
        let finding = &report["findings"][0];
        // Node.js 12 does not always start the thread that looks for the line while the solution is busy.
        let may_lack_line = node.folder == "node-12" && finding["line"].is_null();
        let has_right_line = may_lack_line || finding["line"] == json!(line_of(&source, "HERE"));
        assert!(finding["id"] == "endless-loop" && has_right_line, "{}\n{report}", node.folder);
    }
}

#[test]
#[ignore = "needs old and new toolchains"]
fn a_slip_and_a_slow_line_are_found() {
    for toolchain in Toolchain::all() {
        println!("{}", toolchain.folder);
        let slips: &[_] = match toolchain.ending {
            "py" => &[PYTHON_WRAP, PYTHON_SHALLOW_COPY],
            "java" => &[JAVA_NO_FLUSH],
            _ => &[],
        };
        slips.iter().for_each(|&slip| assert_found_by(|judge| toolchain.put_first(judge), toolchain.ending, slip));
        let (ending, source) = SLOW.into_iter().find(|(ending, _)| *ending == toolchain.ending).unwrap();
        let report = judge_by(|judge| toolchain.put_first(judge), ending, source, &["--json"]).json();
        assert_eq!(report["verdict"], "time-limit");
        // This Node.js 12 can take most of a second to start each thread, and the sample then ends too late to be read.
        let may_lack_line = toolchain.folder == "node-12" && report["findings"] == json!([]);
        if !may_lack_line {
            assert_is_hottest(&report, source);
        }
    }
}
