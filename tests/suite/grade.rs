//! `grade`. The rules for marking one solution have unit tests, in `src/judge/grading`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, entries, repository, right_source, run_in};

const SUM: &str = "N\nN numbers: 0..9\n---\n1 <= N <= 50\ntime 0.1 s\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn grade(folder: &TempDir, words: &str) -> Ran {
    run_in(folder.path(), &format!("grade {words}").split(' ').collect::<Vec<_>>())
}

fn wrong(name: &str) -> String {
    fs::read_to_string(repository(&format!("tests/solutions/bomberman/{name}"))).unwrap()
}

fn column(marks: &Value, name: &str) -> Value {
    marks["submissions"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_class_gets_its_marks_a_spreadsheet_and_a_page_each() {
    let folder = folder_with(&[
        ("class/1반/김하나.py", &right_source("py")),
        ("class/2반/김하나.py", &wrong("blast_in_place.py")),
        ("class/=1+1.py", &wrong("blast_in_place.py")),
        ("class/broken.cpp", "int main( {"),
        ("class/right.cpp", &right_source("cpp")),
        ("class/notes.txt", ""),
        ("class/.git/hook.py", ""),
        ("class/__MACOSX/._right.cpp", ""),
    ]);
    let ran = grade(&folder, "bomberman class --cases 60 --json --csv out/marks.csv --reports out/pages");
    assert!(ran.code == 0 && ran.stderr.contains("[5/5] right.cpp"), "{ran:?}");
    assert!(
        ran.stderr.contains("skipped 3:\n  .git (hidden)\n  __MACOSX (hidden)\n  notes.txt (not source code)\n"),
        "{ran:?}"
    );

    let marks = ran.json();
    assert_eq!(column(&marks, "file"), json!(["1반/김하나.py", "2반/김하나.py", "=1+1.py", "broken.cpp", "right.cpp"]));
    assert_eq!(
        column(&marks, "verdict"),
        json!(["accepted", "wrong-answer", "wrong-answer", "compile-error", "accepted"])
    );
    let [total, partly] = [&marks["total"], &marks["submissions"][1]["passed"]].map(|it| it.as_u64().unwrap());
    assert!(0 < partly && partly < total, "{marks}");
    assert_eq!(column(&marks, "passed"), json!([total, partly, partly, 0, total]));
    assert!(marks["tally"][0]["id"] == "blast-in-place" && marks["tally"][0]["count"] == 2, "{marks}");

    let sheet = fs::read_to_string(folder.path().join("out/marks.csv")).unwrap();
    let lines: Vec<_> = sheet.split_terminator("\r\n").collect();
    assert_eq!(lines[0], "\u{feff}file,language,verdict,passed,total,mistake,seconds,memory_bytes,reason");
    assert!(lines[1].starts_with(&format!("1반/김하나.py,python,accepted,{total},{total},,")), "{sheet}");
    assert!(lines[3].starts_with(&format!("'=1+1.py,python,wrong-answer,{partly},{total},blast-in-place,")), "{sheet}");
    assert!(lines[3].ends_with(",one blast removes a bomb that was due in the same second"), "{sheet}");
    assert!(lines[4].starts_with(&format!("broken.cpp,cpp,compile-error,0,{total},,,,")), "{sheet}");
    assert!(lines[4].contains("broken.cpp:1:"), "{sheet}");

    let pages = folder.path().join("out/pages");
    assert_eq!(entries(&pages), ["1반", "2반", "=1+1.py.html", "broken.cpp.html", "index.html", "right.cpp.html"]);
    let page = fs::read_to_string(pages.join("2반/김하나.py.html")).unwrap();
    assert!(page.contains(&format!("2반/김하나.py ({partly}/{total})")) && page.contains("one blast removes a bomb"));
}

#[test]
#[ignore = "needs Python"]
fn an_endless_or_flooding_submission_costs_only_its_own_row() {
    let folder = folder_with(&[
        ("class/a.py", "while True: pass\n"),
        ("class/b.py", "while True: print('O' * 9999)\n"),
        ("class/c.py", &right_source("py")),
    ]);
    let ran = grade(&folder, "bomberman class --cases 20 --time-limit 1 --json");
    let (marks, code) = (ran.json(), ran.code);
    assert_eq!((code, column(&marks, "verdict")), (0, json!(["time-limit", "output-limit", "accepted"])));
    let rest = marks["total"].as_u64().unwrap() - 3;
    assert_eq!(column(&marks, "not_run"), json!([rest, rest, 0]));
}

#[test]
#[ignore = "needs Python"]
fn an_endless_or_flooding_class_gets_the_same_marks_side_by_side() {
    let folder = folder_with(&[
        ("class/a.py", "while True: pass\n"),
        ("class/b.py", &wrong("second_five_is_start.py")),
        ("class/c.py", &right_source("py")),
        ("class/d.py", "while True: print('O' * 9999)\n"),
    ]);
    let [alone, side_by_side] = [1, 2].map(|threads| {
        let marks =
            grade(&folder, &format!("bomberman class --cases 20 --time-limit 1 --json --threads {threads}")).json();
        ["file", "verdict", "passed", "not_run", "reasons"].map(|name| column(&marks, name))
    });
    assert_eq!(alone[1], json!(["time-limit", "wrong-answer", "accepted", "output-limit"]));
    assert_eq!(alone, side_by_side);
}

#[test]
#[ignore = "needs Python"]
fn a_described_problem_is_marked_and_exported_by_its_reference() {
    let program = |last_line| format!("input(); a = list(map(int, input().split()))\n{last_line}\n");
    let folder = folder_with(&[
        ("sum.grid", SUM),
        ("ref.py", &program("print(sum(a))")),
        ("class/a.py", &program("print(sum(reversed(a)))")),
        ("class/b.py", &program("print(sum(a[:3]))")),
        ("class/c.py", &program("print(sum(a) + 0 * a[1])")),
    ]);
    let marks = grade(&folder, "sum.grid class --against ref.py --cases 30 --json").json();
    assert_eq!(column(&marks, "verdict"), json!(["accepted", "wrong-answer", "runtime-error"]));
    assert_eq!(marks["submissions"][2]["reasons"], json!([{ "id": "exception", "line": 2 }]));

    // The same cases, by way of files, give the same marks.
    let export = ["export", "sum.grid", "--against=ref.py", "--cases=30", "--format=oj", "-o", "oj"];
    assert_eq!(run_in(folder.path(), &export).code, 0);
    let from_files = grade(&folder, "sum.grid class --tests oj --json").json();
    assert_eq!([&from_files["total"], &column(&from_files, "passed")], [&marks["total"], &column(&marks, "passed")]);
}

#[test]
fn a_file_that_is_no_source_code_is_a_compile_error() {
    let folder = folder_with(&[("class/binary.cpp", "\x7fELF\0\0\0"), ("class/huge.py", &"#\n".repeat(9 << 20))]);
    let ran = grade(&folder, "garden class --cases 3 --lang ko");
    assert!(ran.code == 0 && ran.stdout.contains("   2  컴파일 에러\n"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_missing_toolchain_gives_no_mark() {
    use crate::support::{feed, gridstep};

    let folder = folder_with(&[("class/a\x1b[2J.py", "print(1)\n"), ("class/binary.c", "\0")]);
    let mut command = gridstep(["grade", "garden", "class", "--cases=3", "--csv=marks.csv"]);
    let ran = feed(command.current_dir(folder.path()).env("PATH", ""), "");
    assert!(ran.code == 2 && ran.stdout.contains("Graded 1 of 2"), "{ran:?}");
    assert!(ran.stderr.contains("a␛[2J.py could not be graded") && !ran.stdout.contains('\x1b'), "{ran:?}");
    assert!(fs::read_to_string(folder.path().join("marks.csv")).unwrap().contains(".py,python,ungraded,,"));
}

/// Other systems refuse a name that is not Unicode.
#[cfg(target_os = "linux")]
#[test]
fn each_row_and_page_has_a_readable_name_of_its_own() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    // In the order of their rows: control characters, damaged names, and Korean in UTF-8, in letters and in CP949.
    let files: [(&[u8], &str); 9] = [
        (b"a b.c", "a b.c"),
        (b"a\tb.c", "a b.c (2)"),
        (b"a\x1b\n.c", "a␛␊.c"),
        ("김.c".as_bytes(), "김.c"),
        (b"\xb1\xe8.c", "김.c (2)"),
        ("\u{1100}\u{1175}\u{11b7}.c".as_bytes(), "김.c (3)"),
        (b"\xc0\xcc.c", "이.c"),
        (b"\xfe.c", "\u{fffd}.c"),
        (b"\xff.c", "\u{fffd}.c (2)"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class/반");
    fs::create_dir_all(&class).unwrap();
    for (bytes, _) in files {
        // A binary file gets its mark with no compiler.
        fs::write(class.join(OsStr::from_bytes(bytes)), "\0").unwrap();
    }
    let ran = grade(&folder, "garden class --cases 3 --json --csv marks.csv --reports pages");
    let names = files.map(|(_, name)| format!("반/{name}"));
    assert_eq!((ran.code, column(&ran.json(), "file")), (0, json!(names)));
    assert!(ran.stderr.contains(r"\xb1\xe8.c is listed as 반/김.c (2)"), "{ran:?}");

    let mut pages = files.map(|(_, name)| format!("{name}.html"));
    pages.sort();
    assert_eq!(entries(&folder.path().join("pages/반")), pages);
    let sheet = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let table = grade(&folder, "garden class --cases 3").stdout;
    for name in names {
        assert!(sheet.contains(&format!("\n{name},")) && table.contains(&format!("\n{name}  ")), "{name}");
    }
}

#[test]
fn a_slip_is_refused_before_anything_runs() {
    let folder =
        folder_with(&[("class/a.py", "print(1)\n"), ("essays/a.txt", ""), ("class.zip", ""), ("sum.grid", SUM)]);
    let slips = [
        ("garden absent", "cannot read absent"),
        ("garden class.zip", "add --by-student for a zip"),
        ("garden essays", "there is no .c, .cpp"),
        ("garden class --csv class/a.py", "reads class"),
        ("garden class --csv essays", "essays"),
        ("garden class --reports class.zip", "class.zip"),
        ("sum.grid class", "add --against FILE"),
    ];
    for (words, reason) in slips {
        let ran = grade(&folder, words);
        ran.assert_refused(reason);
        assert!(!ran.stderr.contains("[1/1]"), "{ran:?}");
    }
}
