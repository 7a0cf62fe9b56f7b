//! Kotlin, Go and C#. Their toolchains are large, so only the stage `more-languages` installs them.

use std::fs;

use serde_json::{Value, json};

use crate::findings::{ids_and_lines, line_of};
use crate::functions::{right_function, write_problem};
use crate::machine::Machine;
use crate::slips::{assert_found, source_with};
use crate::support::{Ran, feed, repository, with_faults};

struct Dialect {
    ending: &'static str,
    tool: &'static str,
    /// For a problem with 1 s and 256 MiB.
    seconds: u64,
    mib: u64,
    /// Each takes the place of the call in `main`.
    call: &'static str,
    spin: &'static str,
    open_file: &'static str,
    /// A function `down` that calls itself a given number of times.
    recursion: &'static str,
    /// Makes the top row look above itself.
    no_edge: (&'static str, &'static str),
}

const DIALECTS: [Dialect; 3] = [
    Dialect {
        ending: "kt",
        tool: "kotlinc",
        seconds: 3,
        mib: 528,
        call: "    solve()",
        spin: "while (true) {}",
        open_file: "java.io.FileReader(\"input.txt\"); solve()",
        recursion: "fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) + 1",
        no_edge: ("(r > 0)", "(r >= 0)"),
    },
    Dialect {
        ending: "go",
        tool: "go",
        seconds: 3,
        mib: 768,
        call: "\tsolve()",
        spin: "for {}",
        open_file: "if _, e := os.Open(\"input.txt\"); e != nil { panic(e) }; solve()",
        recursion: "func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }",
        no_edge: ("if r > 0", "if r >= 0"),
    },
    Dialect {
        ending: "cs",
        tool: "dotnet",
        seconds: 6,
        mib: 528,
        call: "        Solve();",
        spin: "while (true) {}",
        open_file: "File.ReadAllText(\"input.txt\"); Solve();",
        recursion: "static class D { public static int down(int n) => n == 0 ? 0 : down(n - 1) + 1; }",
        no_edge: ("r > 0 ?", "r >= 0 ?"),
    },
];

impl Dialect {
    fn with_main(&self, body: &str) -> String {
        source_with(self.ending, &[(self.call, body)])
    }

    /// Judges a program on one test.
    fn judge(&self, machine: &Machine, source: &str, flags: &[&str]) -> Ran {
        let problem = fs::read_to_string(repository("tests/slips/fall.grid")).unwrap() + "time 1 s; memory 256 MB\n";
        for (name, content) in [("a.grid", &*problem), ("1.in", "2 1\n3\n4\n"), ("1.out", "6\n")] {
            fs::write(machine.path(name), content).unwrap();
        }
        let (name, flags) = (format!("내 풀이.{}", self.ending), [flags, &["--tests=.", "--json"]].concat());
        feed(&mut machine.command_for("a.grid", &name, source, &flags), "")
    }

    fn judge_function(&self, source: &str) -> Value {
        let machine = Machine::new();
        let (problem, name) = (write_problem(&machine.path("")), format!("a.{}", self.ending));
        feed(&mut machine.command_for(problem, &name, source, &["--tests=.", "--json"]), "").json()
    }
}

#[test]
#[ignore = "needs Kotlin, Go and .NET"]
fn each_verdict_is_given_with_the_sites_allowance() {
    for dialect in DIALECTS {
        let machine = Machine::new();
        let judged = |source: &str, flags: &[&str]| dialect.judge(&machine, source, flags).json();
        let owner = if dialect.ending == "cs" { "D." } else { "" };
        let deep = dialect.with_main(&format!("{owner}down(1000000);{}", dialect.call)) + dialect.recursion;
        let report = judged(&deep, &[]);
        let limits = json!({ "seconds": dialect.seconds as f64, "memory_bytes": dialect.mib << 20 });
        assert_eq!([&report["verdict"], &report["limits"]], [&json!("accepted"), &limits], "{report}");

        let crashes = source_with(dialect.ending, &[dialect.no_edge]);
        let report = judged(&crashes, &[]);
        assert_eq!(
            ids_and_lines(&report),
            json!([["exception", line_of(&crashes, "before[r -").or(line_of(&crashes, "before[r-"))]]),
            "{report}"
        );
        assert_eq!(judged(&dialect.with_main(dialect.open_file), &[])["findings"][0]["id"], "reads-file");
        assert_eq!(judged(&dialect.with_main(dialect.spin), &["--time-limit=2"])["findings"][0]["id"], "endless-loop");
        let report = judged(&dialect.with_main("nonsense()"), &[]);
        assert!(
            report["compiler_message"].as_str().unwrap().contains(&format!("내 풀이.{}", dialect.ending)),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Kotlin, Go and .NET"]
fn a_build_is_cached_and_a_broken_compiler_gives_no_verdict() {
    for dialect in DIALECTS {
        let (machine, right) = (Machine::new(), source_with(dialect.ending, &[]));
        let broken = machine.path("broken");
        // The SDK may still be asked where it is.
        machine.wrap(
            dialect.tool,
            &format!("[ -e {broken:?} ] && [ \"$1\" != --list-sdks ] && case $1 in */Start.dll) ;; *) exit 1 ;; esac"),
        );
        assert_eq!(dialect.judge(&machine, &right, &[]).code, 0);
        fs::write(broken, "").unwrap();
        assert_eq!(dialect.judge(&machine, &right, &[]).code, 0);
        dialect
            .judge(&machine, &format!("{right}\n"), &[])
            .assert_refused("cannot build and run even a one-line program");
    }
}

#[test]
#[ignore = "needs Kotlin, Go and .NET"]
fn a_function_is_called_as_on_programmers() {
    let crashes = [
        ("print(", "board[9]; print("),
        ("fmt.Print(", "_ = board[9]; fmt.Print("),
        ("Console.Write(", "board[9, 9]++; Console.Write("),
    ];
    for (dialect, crash) in DIALECTS.iter().zip(crashes) {
        let right = right_function(dialect.ending);
        let report = dialect.judge_function(&right);
        assert_eq!(report["verdict"], "accepted", "{report}");

        let source = with_faults(&format!("tests/functions/right.{}", dialect.ending), &[crash]);
        let report = dialect.judge_function(&source);
        assert_eq!(ids_and_lines(&report), json!([["exception", line_of(&source, "board[9")]]), "{report}");
        assert!(!report["counterexample"]["stderr"].to_string().to_lowercase().contains("gridstep"), "{report}");

        let report = dialect.judge_function(&source_with(dialect.ending, &[]));
        assert_eq!(ids_and_lines(&report), json!([["wrong-form", null]]), "{report}");
    }
}

#[test]
#[ignore = "needs .NET"]
fn csharp_may_start_a_thread_or_have_its_statements_at_the_top() {
    let csharp = &DIALECTS[2];
    let on_a_thread = csharp.with_main("new Thread(() => { Thread.Sleep(100); Solve(); }).Start();");
    for source in [&on_a_thread, "await Task.Yield();\nConsole.WriteLine(6);"] {
        let ran = csharp.judge(&Machine::new(), source, &[]);
        assert_eq!(ran.code, 0, "{ran:?}");
    }
    let report = csharp.judge_function("Console.WriteLine(Console.ReadLine());");
    assert_eq!(ids_and_lines(&report), json!([["wrong-form", null]]), "{report}");
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin_runs_warm_with_fresh_state_and_input() {
    let machine = Machine::new();
    let starts = machine.path("starts");
    machine.wrap("javac", "");
    machine.wrap(
        "java",
        &format!("case \"$*\" in *MainKt) case \"$*\" in *GridstepWarm*) ;; *) echo >>{starts:?} ;; esac ;; esac"),
    );
    // It leaves its last row unread.
    let source = "var total = 0\nfun main() {\nval rows = readln().split(' ')[0].toInt()\n\
        for (r in 2..rows) total += r * readln().split(' ').sumOf { it.toInt() }\nprintln(total)\n}";
    let [problem, reference] = ["fall.grid", "right.py"].map(|name| repository(&format!("tests/slips/{name}")));
    let flags = ["--cases=200", "--threads=1", "--time-limit=20", "--against", reference.to_str().unwrap()];
    let ran = feed(&mut machine.command_for(problem.to_str().unwrap(), "a.kt", source, &flags), "");
    let cold_runs = fs::read_to_string(starts).unwrap().lines().count();
    assert!(ran.code == 0 && cold_runs < 100, "{cold_runs} cold runs: {ran:?}");
}

#[test]
#[ignore = "needs Kotlin"]
fn slips_in_kotlin() {
    assert_found(
        "kt",
        &[
            ("not-flushed", "bufferedWriter", &[("out.flush()", "")]),
            ("prompt", "size", &[("    val (rows", "print(\"size: \")\nval (rows")]),
            ("never-called", "fun solve", &[("    solve()", "")]),
            ("mixed-input", "bufferedReader", &[("{ input.readLine()", "{ readln()")]),
            ("exit-code", "System.exit", &[("exit(0)", "exit(1)")]),
            ("shared-rows", "val before", &[("Array(rows) { board[it].copyOf() }", "board.copyOf()")]),
        ],
    );
}

#[test]
#[ignore = "needs Go"]
fn slips_in_go() {
    assert_found(
        "go",
        &[
            ("not-flushed", "NewWriter", &[("defer out.Flush()", "")]),
            ("not-flushed", "NewWriter", &[("(out, total)", "(out, total)\nos.Exit(0)")]),
            ("prompt", "size", &[("fmt.Fscan(in, &rows", "fmt.Print(\"size: \")\nfmt.Fscan(in, &rows")]),
            ("never-called", "func solve", &[("\tsolve()", "")]),
            ("mixed-input", "NewReader", &[("Fscan(in, &board", "Scan(&board")]),
            ("exit-code", "os.Exit", &[("Exit(0)", "Exit(1)")]),
            ("shared-rows", "before[r] =", &[("append([]int(nil), board[r]...)", "board[r]")]),
        ],
    );
}

#[test]
#[ignore = "needs .NET"]
fn slips_in_csharp() {
    assert_found(
        "cs",
        &[
            ("not-flushed", "new StreamWriter", &[("output.Flush();", "")]),
            ("prompt", "size", &[("var sides", "Console.Write(\"size: \");\nvar sides")]),
            ("never-called", "void Solve", &[("        Solve();", "")]),
            ("mixed-input", "new StreamReader", &[("board[r] = input", "board[r] = Console")]),
            ("exit-code", "return 1", &[("return 0", "return 1")]),
            ("shared-rows", "var before", &[("board.Select(row => row[..]).ToArray()", "(int[][])board.Clone()")]),
        ],
    );
}
