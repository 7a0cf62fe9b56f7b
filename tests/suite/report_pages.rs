//! What a page says. How it looks and plays is tested in `tests/browser`.

use std::fs;

use crate::support::{repository, run_in, with_faults};

/// The terminal's report and the page, without its style and its script.
fn judged(problem: &str, name: &str, source: &str, lang: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let ran = run_in(folder.path(), &["judge", problem, name, "--report=why.html", "--cases=40", "--lang", lang]);
    (ran.stdout, body(&fs::read_to_string(folder.path().join("why.html")).unwrap()))
}

fn body(page: &str) -> String {
    page.split_once("<body").unwrap().1.split_once("<script").unwrap().0.to_owned()
}

#[track_caller]
fn assert_in_order(page: &str, pieces: &[&str]) {
    pieces.iter().fold(page, |rest, piece| rest.split_once(piece).unwrap_or_else(|| panic!("no {piece} in {rest}")).1);
}

#[test]
#[ignore = "needs Python"]
fn a_report_with_no_cause_still_has_the_rules_and_a_next_step() {
    let source = with_faults("benches/waits/solutions/2178.py", &[("0 <= c < cols and", "0 < c < cols and")]);
    let (_, page) = judged("2178", "mine.py", &source, "en");
    let pieces = [
        "What went wrong",
        "could not be pinned down",
        "Where in the run",
        "were not compared",
        "<details open><summary>All the rules",
        "What to do next",
        "Work this input through",
        "Your code: mine.py",
        "is a shape of input: ",
    ];
    assert_in_order(&page, &pieces);
    let (report, _) = judged("2178", "mine.py", &source, "ko");
    assert!(!report.replace("seed", "").contains(|c: char| c.is_ascii_lowercase()), "{report}");
}

#[test]
#[ignore = "needs g++, Java, Python and Node.js"]
fn an_error_names_the_learners_file_and_the_page_marks_its_line() {
    let java = |line| format!("public class Main {{ public static void main(String[] a) {{\n{line}\n}} }}");
    let sources = [
        ("풀이 1.py", "x = 1\nprint(x[0] < 1)\n".to_owned()),
        ("풀이 2.py", "x = 1\nx x\n".to_owned()),
        ("풀이 3.cpp", "int main() {\nreturn x;\n}\n".to_owned()),
        ("풀이 4.java", java("int x = a[0].length();")),
        ("풀이 5.java", java("int x = ;")),
        ("풀이 6.js", "let x = null;\nx.y;\n".to_owned()),
    ];
    for (name, source) in sources {
        let (report, page) = judged("2178", name, &source, "en");
        let saved_name = format!("Main.{}", name.split_once('.').unwrap().1.replace("js", "cjs"));
        assert!(report.contains(name) && !report.contains(&saved_name) && !page.contains(&saved_name), "{report}");
        assert!(page.contains(r#"<tr id="main-line" class="marked"><th>2</th>"#), "{page}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_named_mistake_has_its_hint_last_and_no_raw_backticks() {
    let source = fs::read_to_string(repository("examples/solutions/bomberman.py")).unwrap();
    let (_, page) = judged("bomberman", "mine.py", &source, "en");
    let pieces = ["Likely mistake", "Your board <code>due</code>", "main-line", "What to do next", "Collect the bombs"];
    assert_in_order(&page, &pieces);
    assert!(!page.contains('`'), "{page}");
}

#[test]
fn a_mistakes_page_names_it_and_says_if_the_input_does_not_show_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("empty.in"), "1 1 1\n.\n").unwrap();
    let page = |input: &[&str]| {
        let args = [&["replay", "bomberman", "--mistake=blast-in-place", "-o", "a.html"], input].concat();
        assert_eq!(run_in(folder.path(), &args).code, 0);
        body(&fs::read_to_string(folder.path().join("a.html")).unwrap())
    };
    let (shown, hidden) = (page(&[]), page(&["empty.in"]));
    assert!(shown.contains("<h1>bomberman: one blast removes a bomb") && !shown.contains("does not show"), "{shown}");
    assert!(hidden.contains("This input does not show the mistake"), "{hidden}");
}

#[test]
#[ignore = "needs Python"]
fn a_slip_alone_has_no_player_and_no_rules() {
    let source = with_faults("benches/waits/solutions/2178.py", &[("input().split", "input('size? ').split")]);
    let (_, page) = judged("2178", "mine.py", &source, "en");
    assert_in_order(&page, &["All else is right", "Where in the code", "main-line", "Make the change"]);
    assert!(!page.contains("All the rules"), "{page}");
}

#[test]
fn a_situations_page_has_its_rule() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["replay", "2178", "--situation=must-go-up", "-o", "a.html"]);
    assert!(fs::read_to_string(folder.path().join("a.html")).unwrap().contains("<p>The rule: a move may go up"));
}

#[test]
fn a_board_of_letters_is_drawn_with_them() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), "1 3\nQZQ\n").unwrap();
    let replay = |name: &str| {
        run_in(folder.path(), &["replay", "1987", "a.in", "--steps=0", "-o", name]);
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    assert_eq!(replay("a.txt").lines().last().unwrap().split_whitespace().collect::<String>(), "QZQ");
    assert!(replay("a.svg").contains(">Z</text>"));
    assert!(replay("a.jsonl").contains(r#""values":[[81,90,81]]"#) && replay("a.jsonl").contains(r#""letters":true"#));
}
