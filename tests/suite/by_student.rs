//! `grade --by-student`, and the folder of `--reports`.
//!
//! A file that holds a NUL is a compile error with no compiler, so most of these tests need none.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Ran, entries, feed, gridstep, run_in, with_faults};

const BINARY: &[u8] = b"\0";
const MAZE: &str = "benches/waits/solutions/2178.py";

/// A name that ends in `/` is a folder's.
fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
    }
    folder
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

fn grade(folder: &TempDir, words: &str) -> Ran {
    run_in(folder.path(), &format!("grade 2178 {words}").split(' ').collect::<Vec<_>>())
}

fn columns(marks: &Value, names: &[&str]) -> Value {
    let rows = marks["submissions"].as_array().unwrap().iter();
    rows.map(|row| names.iter().map(|name| row[name].clone()).collect::<Value>()).collect()
}

fn skipped(marks: &Value) -> Vec<String> {
    let each = marks["skipped_files"].as_array().unwrap().iter();
    each.map(|it| format!("{} {}", it["file"].as_str().unwrap(), it["why"].as_str().unwrap())).collect()
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn each_folder_zip_and_loose_file_is_one_row() {
    let project = zipped(&[("p/a.py", BINARY), ("p/.idea/x", b""), ("p/.idea/y", b""), ("p/venv/lib/b.py", b"")]);
    let folder = folder_with(&[
        ("class/a.b/main.py.txt", BINARY),
        ("class/empty/", b""),
        ("class/essay/report.hwp", b""),
        ("class/loose.cpp", BINARY),
        ("class/mac/.DS_Store", b""),
        ("class/twice.ZIP", &project),
        ("class/twice/a.py", BINARY),
        ("class/Thumbs.db", b""),
    ]);
    let ran = grade(&folder, "class --by-student --cases 3 --json --csv class/marks.csv --reports class/pages");
    let rows = json!([
        ["a.b", "a.b/main.py.txt", "compile-error", 0],
        ["empty", null, "missing", 0],
        ["essay", null, "unreadable", null],
        ["loose", "loose.cpp", "compile-error", 0],
        ["mac", null, "missing", 0],
        ["twice", "twice/a.py", "compile-error", 0],
        ["twice.ZIP", "twice.ZIP/p/a.py", "compile-error", 0],
    ]);
    let names = ["student", "file", "verdict", "passed"];
    assert_eq!((ran.code, columns(&ran.json(), &names)), (0, rows.clone()));
    let left_out = [
        "Thumbs.db hidden",
        "essay/report.hwp not-source",
        "mac/.DS_Store hidden",
        "twice.ZIP/p/.idea hidden",
        "twice.ZIP/p/venv made-by-tool",
    ];
    assert_eq!(skipped(&ran.json()), left_out);
    assert!(left_out.iter().all(|it| ran.stderr.contains(it.split(' ').next().unwrap())), "{ran:?}");

    // What the first run wrote into the folder is no student, and the spreadsheet has the table's reasons.
    let again = grade(&folder, "class --by-student --cases 3 --csv class/marks.csv --reports class/pages");
    assert!(again.stdout.contains("Graded 4 of 7 students"), "{again:?}");
    let sheet = text_of(&folder, "class/marks.csv");
    assert!(
        sheet.starts_with("\u{feff}student,file,language,verdict,passed,total,mistake,seconds,memory_bytes,reason\r\n")
    );
    for reason in ["nothing was handed in", "no program could be read: report.hwp (not source code)"] {
        assert!(
            again.stdout.contains(&format!("  {reason}\n")) && sheet.contains(&format!(",{reason}\r\n")),
            "{sheet}"
        );
    }
}

#[test]
fn the_flag_is_suggested_only_where_the_folder_looks_like_a_download() {
    let suggests = |other: &str| {
        let ran = grade(&folder_with(&[("class/kim/a.py", BINARY), (other, BINARY)]), "class --cases 3 --json");
        assert!(ran.json()["submissions"][0].get("student").is_none());
        ran.stderr.contains("add --by-student")
    };
    let others = ["class/lee/a.py", "class/lee.zip", "class/lee.py.txt", "class/lee.py", "class/notes.txt"];
    assert_eq!(others.map(suggests), [true, true, true, false, false]);
    grade(&folder_with(&[("class/lee.zip", b"")]), "class").assert_refused("add --by-student");
}

#[test]
fn a_zip_of_the_class_is_read_with_korean_names_and_with_a_folder_around_it() {
    let inner = zipped(&[("a.py", BINARY)]);
    for top in ["", "week 3/", "a/b/"] {
        let names = ["XX\\a.py", "lee.zip", "park/", "choi.pdf"].map(|name| format!("{top}{name}"));
        let class = zipped(&[(&names[0], BINARY), (&names[1], &inner), (&names[2], b""), (&names[3], b"")]);
        let folder = folder_with(&[("class.zip", &replaced(&class, b"XX\\", b"\xb1\xe8\\"))]);
        let rows = json!([["choi", null], ["lee", "lee.zip/a.py"], ["park", null], ["김", "김/a.py"]]);
        assert_eq!(
            columns(&grade(&folder, "class.zip --by-student --cases 3 --json").json(), &["student", "file"]),
            rows
        );
    }
    grade(&folder_with(&[("class.zip", b"no")]), "class.zip --by-student").assert_refused("the zip is damaged");
}

#[test]
fn a_class_that_lies_one_folder_down_is_pointed_out() {
    let folder =
        folder_with(&[("class/week 3/kim/a.py", BINARY), ("class/week 3/lee/a.py", BINARY), ("class/a.txt", b"")]);
    let ran = grade(&folder, "class --by-student --cases 3");
    assert!(ran.stderr.contains("all 2 source files are in week 3, which counts as one student"), "{ran:?}");
}

#[test]
#[ignore = "needs Java and Python"]
fn a_leftover_file_gives_neither_the_mark_nor_the_reason() {
    let (java, python) = (with_faults("benches/waits/solutions/2178.java", &[]), with_faults(MAZE, &[]));
    let crashing = with_faults(MAZE, &[("print(steps", "print(step")]);
    let folder = folder_with(&[
        ("class/a/Main.java", java.as_bytes()),
        ("class/a/Queue.java", b"class Queue { unfinished"),
        ("class/b/__init__.py", b""),
        ("class/b/main.py", crashing.as_bytes()),
        ("class/c.java", b"class Main {}"),
        ("class/d.py", python.as_bytes()),
    ]);
    let marks = grade(&folder, "class --by-student --cases 10 --json --against class/d.py").json();
    let rows = json!([
        ["a/Main.java", "accepted"],
        ["b/main.py", "runtime-error"],
        ["c.java", "runtime-error"],
        ["d.py", "accepted"]
    ]);
    assert_eq!(columns(&marks, &["file", "verdict"]), rows);
    assert_eq!(marks["submissions"][2]["reason"], "it has no main method that can be started");
}

#[test]
fn a_bad_zip_costs_only_its_own_row_and_leaves_nothing_behind() {
    let many: Vec<_> = (0..20_001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let programs: Vec<_> = (0..11).map(|number| format!("{number}.py")).collect();
    let programs: Vec<_> = programs.iter().map(|name| (name.as_str(), BINARY)).collect();
    let deep = (0..2).fold(zipped(&[("a.py", BINARY)]), |inner, _| zipped(&[("in.zip", &inner)]));
    let (honest, size) = (zipped(&[("a.py", &[b'#'; 0x12345])]), 0x12345_u32.to_le_bytes());
    let zips = [
        ("class/0.zip", b"PK".to_vec(), "the zip is damaged"),
        ("class/1.zip", zipped(&[("../../out.py", BINARY), ("/out.py", BINARY)]), "leads outside the zip"),
        ("class/2.zip", replaced(&honest, &size, &(65_u32 << 20).to_le_bytes()), "unpacks to over 64 MiB"),
        ("class/3.zip", replaced(&honest, &size, &9_u32.to_le_bytes()), "the zip is damaged"),
        ("class/4.zip", zipped(&many), "holds over 20000 files"),
        ("class/5.zip", deep, "within too many zips"),
        ("class/6.zip", zipped(&programs), "one of over 10 programs"),
    ];
    let good = zipped(&[("a.py", BINARY)]);
    let files = zips.iter().map(|(name, bytes, _)| (*name, &bytes[..]));
    let folder = folder_with(&files.chain([("class/7.zip", &good[..]), ("tmp/", b"")]).collect::<Vec<_>>());
    let mut command = gridstep("grade 2178 class --by-student --cases 3 --json --reports pages".split(' '));
    let temporary = folder.path().join("tmp");
    let ran = feed(command.current_dir(folder.path()).env("TMPDIR", &temporary).env("TMP", &temporary), "");

    let marks = ran.json();
    for (row, (name, _, why)) in marks["submissions"].as_array().unwrap().iter().zip(&zips) {
        assert!(row["verdict"] == "unreadable" && row["reason"].as_str().unwrap().contains(why), "{name}: {row}");
    }
    assert_eq!((ran.code, &marks["submissions"][7]["verdict"]), (0, &json!("compile-error")));
    assert_eq!(entries(folder.path()), ["class", "pages", "tmp"]);
    assert_eq!(entries(&temporary), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn of_two_attempts_the_better_is_kept_and_the_index_says_which_rule_failed() {
    let right = with_faults(MAZE, &[]);
    let never_up = with_faults(MAZE, &[("in ((row - 1, col), ", "in (")]);
    let crashing = with_faults(MAZE, &[("print(steps", "print(step")]);
    let folder = folder_with(&[
        ("class/kim/1.py", right.as_bytes()),
        ("class/kim/2.py", never_up.as_bytes()),
        ("class/lee #1&/1.py", crashing.as_bytes()),
        ("class/lee #1&/2.py", never_up.as_bytes()),
    ]);
    let marks = grade(&folder, "class --by-student --cases 100 --json --reports pages").json();
    assert_eq!(
        columns(&marks, &["file", "verdict"]),
        json!([["kim/1.py", "accepted"], ["lee #1&/2.py", "wrong-answer"]])
    );
    let lee = &marks["submissions"][1];
    let reason = format!(
        "wrong when every shortest path has a move up; the better of 2 attempts (the other: 1.py 0/{})",
        marks["total"]
    );
    assert_eq!([&lee["reason"], &lee["attempts"][1]["verdict"]], [&reason, "runtime-error"]);
    // Only the attempts that count are tallied.
    assert!(marks["tally"].as_array().unwrap().len() == 1 && marks["tally"][0]["count"] == 1, "{marks}");

    let index = text_of(&folder, "pages/index.html");
    assert!(
        index.contains("The rule: a move may go up")
            && index.contains(r#"<a href="lee%20%231%26/2.py.html">lee #1&amp;</a>"#)
    );
    assert_eq!(entries(&folder.path().join("pages/lee #1&")), ["1.py.html", "2.py.html"]);
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_prints_nothing_is_tallied_under_its_rule_too() {
    let faults = [("in ((row - 1, col), ", "in ("), ("print(steps[-1][-1])", "if steps[-1][-1]: print(steps[-1][-1])")];
    let folder = folder_with(&[("class/a.py", with_faults(MAZE, &faults).as_bytes())]);
    let ran = grade(&folder, "class --cases 100");
    assert!(ran.stdout.contains("fewer lines") && ran.stdout.contains("[must-go-up]"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn an_attempt_that_the_machine_cannot_grade_is_not_taken_for_the_worse() {
    let folder = folder_with(&[("class/kim/a.c", BINARY), ("class/kim/b.py", b"print(1)\n")]);
    let mut command = gridstep("grade 2178 class --by-student --cases 3 --json".split(' '));
    let ran = feed(command.current_dir(folder.path()).env("PATH", ""), "");
    assert_eq!((ran.code, columns(&ran.json(), &["file", "verdict"])), (2, json!([["kim/b.py", "ungraded"]])));
}

#[test]
#[ignore = "needs Java"]
fn a_java_solution_may_lie_in_several_files_and_its_lines_are_those_of_the_first() {
    let test = "r < 0 || r >= rows || c < 0 || c >= cols || maze[r].charAt(c) == '0'";
    let main = with_faults("benches/waits/solutions/2178.java", &[(test, "!grid.Board.isOpen(maze, r, c)")]);
    let board = |rows: &str| {
        let method = format!("return r >= 0 && {rows} && c >= 0 && c < m[0].length() && m[r].charAt(c) == '1';");
        format!(
            "package grid;\npublic class Board {{\npublic static boolean isOpen(String[] m, int r, int c) {{\n{method}\n}}}}"
        )
    };
    let project = |rows| {
        let board = board(rows);
        zipped(&[
            ("src/Main.java", main.as_bytes()),
            ("src/grid/Board.java", board.as_bytes()),
            ("src/module-info.java", b"module m {}"),
        ])
    };
    let folder = folder_with(&[
        ("class/a.zip", &project("r < m.length")),
        ("class/b.zip", &project("true")),
        ("class/c.zip", &project("?")),
    ]);
    let marks = grade(&folder, "class --by-student --cases 10 --json").json();
    let call = main.lines().position(|line| line.contains("isOpen")).unwrap() + 1;
    let rows =
        json!([["accepted", []], ["runtime-error", [{ "id": "exception", "line": call }]], ["compile-error", []]]);
    assert_eq!(columns(&marks, &["verdict", "reasons"]), rows);
    assert!(
        marks["submissions"][2]["reason"].as_str().unwrap().replace('\\', "/").starts_with("grid/Board.java:4: error"),
        "{marks}"
    );
    assert_eq!(skipped(&marks)[0], "a.zip/src/module-info.java unused");
}

#[test]
fn only_our_own_pages_of_submissions_that_are_gone_are_removed() {
    let folder = folder_with(&[
        ("class/a.py", BINARY),
        ("class/x/b&c.py", BINARY),
        ("class/y/d.py", BINARY),
        ("other/e.py", BINARY),
    ]);
    assert_eq!(run_in(folder.path(), &["grade", "garden", "other", "--cases=3", "--reports=pages"]).code, 0);
    assert_eq!(grade(&folder, "class --cases 3 --reports pages").code, 0);
    let pages = folder.path().join("pages");
    fs::copy(pages.join("y/d.py.html"), pages.join("y/kept.py.html")).unwrap();
    fs::write(pages.join("notes.py.html"), "<title>2178 · notes.py (1/2): mine</title>").unwrap();
    for gone in ["class/x", "class/y"] {
        fs::remove_dir_all(folder.path().join(gone)).unwrap();
    }

    let ran = grade(&folder, "class --cases 3 --reports pages");
    assert!(ran.code == 0 && ran.stderr.contains("b&c.py.html, whose submission is gone"), "{ran:?}");
    assert_eq!(entries(&pages), ["a.py.html", "e.py.html", "index.html", "notes.py.html", "y"]);
    assert_eq!(entries(&pages.join("y")), ["kept.py.html"]);
}

#[test]
fn somebody_elses_index_is_left_as_it_is() {
    let folder = folder_with(&[("class/a.py", BINARY), ("pages/index.html", b"mine")]);
    let ran = grade(&folder, "class --cases 3 --reports pages");
    assert!(ran.code == 0 && ran.stderr.contains("gridstep-index.html"), "{ran:?}");
    assert_eq!(text_of(&folder, "pages/index.html"), "mine");
    assert!(text_of(&folder, "pages/gridstep-index.html").contains(r#"<a href="a.py.html">"#));
}
