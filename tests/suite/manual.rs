//! The manual and the help cannot go stale: their commands are run.
//!
//! In a `console` block, a `$ gridstep` line is followed by what it prints. A line of `...` skips any lines,
//! and a line that ends in ` ...` matches by its start.

use std::fs;

use gridstep::description::Description;

use crate::support::{entries, repository, run, run_in};

fn pages() -> Vec<String> {
    let docs = entries(&repository("docs"))
        .into_iter()
        .filter(|name| name.ends_with(".md"))
        .map(|name| format!("docs/{name}"));
    docs.chain(["README.md".to_owned(), "README.ko.md".to_owned()]).collect()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) if rest != ["..."] => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([line, rest @ ..], [found, others @ ..]) => {
            (line == found || line.strip_suffix(" ...").is_some_and(|start| found.starts_with(start)))
                && matches(rest, others)
        }
        _ => expected.is_empty() && actual.is_empty(),
    }
}

fn run_examples(needs_a_toolchain: bool) -> usize {
    let mut count = 0;
    for page in pages() {
        let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(repository(&page)).unwrap());
        for part in
            ["inputs", "solutions", "maze", "dust", "shark", "sites"].map(|name| format!("examples/{name}")).iter()
        {
            fs::create_dir_all(folder.path().join(part)).unwrap();
            for name in entries(&repository(part)) {
                fs::copy(repository(part).join(&name), folder.path().join(part).join(&name)).unwrap();
            }
        }
        let blocks = text.split("```console\n").skip(1).map(|block| block.split("```\n").next().unwrap());
        let runs_a_solution = |block: &str| ["gridstep judge", "gridstep grade"].iter().any(|it| block.contains(it));
        for block in blocks.filter(|block| runs_a_solution(block) == needs_a_toolchain) {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let lines: Vec<_> = example.lines().collect();
                let (command, saved_as) =
                    lines[0].split_once(" > ").map_or((lines[0], None), |(command, name)| (command, Some(name)));
                let args: Vec<_> = command.strip_prefix("gridstep ").unwrap().split(' ').collect();
                let mut ran = run_in(folder.path(), &args);
                if let Some(name) = saved_as {
                    fs::write(folder.path().join(name), std::mem::take(&mut ran.stdout)).unwrap();
                }
                let printed = (ran.stdout + &ran.stderr).replace(std::path::MAIN_SEPARATOR, "/");
                assert!(
                    matches(&lines[1..], &printed.lines().collect::<Vec<_>>()),
                    "{page}: {command} printed\n{printed}"
                );
                count += 1;
            }
        }
    }
    count
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    assert!(run_examples(false) > 10);
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_judging_examples_print_what_the_manual_shows() {
    assert!(run_examples(true) > 2);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().chars().filter(|c| c.is_alphanumeric() || " -".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    for page in pages().iter().map(|page| repository(page)) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            let has_heading =
                || fs::read_to_string(&target).unwrap().lines().any(|it| it.starts_with('#') && anchor(it) == heading);
            assert!(heading.is_empty() || has_heading(), "{page:?}: {link}");
        }
    }
}

/// What a guide has the reader run, as the words after `gridstep`.
fn commands_of(guide: &str, open_file: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(repository(guide)).unwrap();
    let typed = text.split("-3 -m gridstep ").skip(1).map(|rest| rest.split(['`', '\n']).next().unwrap());
    let mut commands: Vec<Vec<_>> = typed.map(|line| line.split(' ').map(String::from).collect()).collect();
    for task in text.split("```json\n").skip(1).map(|block| block.split("```").next().unwrap()) {
        let task: serde_json::Value = serde_json::from_str(task).unwrap();
        commands.push(serde_json::from_value::<Vec<_>>(task["tasks"][0]["args"].clone()).unwrap().split_off(3));
    }
    for word in commands.iter_mut().flatten() {
        *word = word.replace("${file}", open_file).replace("\"$FilePath$\"", open_file).replace("${fileDirname}", ".");
    }
    commands
}

#[test]
#[ignore = "needs Java and Python"]
fn the_guides_commands_run_and_are_the_same_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    let java = "public class Solution { public static void main(String[] a) { System.out.println(\"#1 0\"); } }";
    let function = "def solution(maps):\n    return 1\n";
    let files = [
        ("main.py", "print(1)"),
        ("solution.py", function),
        ("programmers_1844.py", function),
        ("Solution.java", java),
    ];
    for (name, source) in files {
        fs::write(folder.path().join(name), source).unwrap();
    }
    let mut download = zip::ZipWriter::new(fs::File::create(folder.path().join("download.zip")).unwrap());
    download.start_file("kim.py", zip::write::SimpleFileOptions::default()).unwrap();
    download.finish().unwrap();

    for guide in ["docs/guide", "docs/teaching"] {
        let [english, korean] = ["md", "ko.md"].map(|it| commands_of(&format!("{guide}.{it}"), "programmers_1844.py"));
        assert!(english.len() > 4 && english == korean, "{english:?}\n{korean:?}");
        // Watching never ends, and has tests of its own.
        for command in english {
            let words: Vec<_> = command.iter().map(String::as_str).filter(|word| *word != "--watch").collect();
            let ran = run_in(folder.path(), &words);
            assert_eq!(ran.code, i32::from(words[0] == "judge"), "{words:?}: {ran:?}");
        }
    }
    let wheel = format!("gridstep-{}-py3-none-win_amd64.whl", env!("CARGO_PKG_VERSION"));
    assert!(
        ["md", "ko.md"]
            .iter()
            .all(|it| fs::read_to_string(repository(&format!("docs/guide.{it}"))).unwrap().contains(&wheel))
    );
}

#[test]
fn the_descriptions_in_the_manual_are_sound_and_the_same_in_both_languages() {
    let [english, korean] = ["docs/describing.md", "docs/describing.ko.md"].map(|page| {
        let text = fs::read_to_string(repository(page)).unwrap();
        text.split("```grid\n").skip(1).map(|block| block.split("```").next().unwrap().to_owned()).collect::<Vec<_>>()
    });
    assert!(english.len() > 2 && english == korean);
    for text in english {
        assert_eq!(Description::parse("a.grid".as_ref(), text.as_bytes()).err(), None);
    }
}

#[test]
fn the_manual_lists_the_programs_mistakes() {
    let page = fs::read_to_string(repository("docs/mistakes.md")).unwrap();
    for name in ["firestorm", "garden", "bomberman2", "bombardment"] {
        let list = run(&["show", name, "--mistakes"], "").stdout;
        let (particular, shared) = list.split_at(list.find("- `debug-output`").unwrap());
        assert!(
            page.contains(&format!("\n\n{particular}\n")) && page.contains(shared),
            "paste `gridstep show {name} --mistakes`"
        );
    }
}

#[test]
fn every_verb_has_an_example_a_completion_and_a_place_in_the_man_page() {
    let (man, script) = (run(&["man"], "").stdout, run(&["completions", "bash"], "").stdout);
    // The first list of words in the script is what it offers after `gridstep` itself.
    let first_words = script.split_once("opts=\"-").unwrap().1.lines().next().unwrap();
    let offered: Vec<_> = first_words.split([' ', '"']).collect();
    for verb in "solve judge grade replay validate generate export list show completions man".split(' ') {
        assert!(run(&[verb, "--help"], "").stdout.contains(&format!("\n  gridstep {verb}")));
        assert!(man.contains(&format!("GRIDSTEP {}", verb.to_uppercase())), "{verb}");
        assert!(offered.contains(&verb), "{verb} is not among {offered:?}");
    }
    assert!(script.contains("bombardment") && run(&[], "").stdout.contains("gridstep replay garden --example"));
}
