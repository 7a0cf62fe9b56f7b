//! Which of one person's files belong together.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::build::read_source;
use super::language::{Contents, Language};
use super::solution::Solution;

/// A file that may need others, or be needed by them.
struct Part<'a> {
    path: &'a Path,
    language: Language,
    contents: Contents,
}

impl Solution {
    /// The solutions among the source files that one person has handed in.
    ///
    /// In Java, each file that can start a program is one, with the files whose classes it uses. A Java file that is
    /// neither is left out, unless none of them can start a program. Any other file is a solution by itself.
    pub fn among(files: &[(PathBuf, Language)]) -> Vec<Solution> {
        let mut solutions = Vec::new();
        let mut parts = Vec::new();
        for (path, language) in files {
            match contents_of(path, *language) {
                Some(contents) => parts.push(Part { path, language: *language, contents }),
                None => solutions.push(Solution::Source(path.clone(), Some(*language))),
            }
        }
        let has_entry_point = parts.iter().any(|part| part.contents.is_entry_point);
        for entry in parts.iter().filter(|part| part.contents.is_entry_point || !has_entry_point) {
            let others: Vec<_> = needed_by(entry, &parts).iter().map(|part| part.path.to_owned()).collect();
            solutions.push(match others.is_empty() {
                true => Solution::Source(entry.path.to_owned(), Some(entry.language)),
                false => Solution::Linked { entry: entry.path.to_owned(), others, language: entry.language },
            });
        }
        solutions
    }
}

/// `None` for a file that stands alone. One that cannot be read does, and judging it will say why.
fn contents_of(path: &Path, language: Language) -> Option<Contents> {
    let linking = language.definition().files.linking.as_ref()?;
    let text = read_source(path).ok()?.ok()?;
    Some((linking.contents)(&text))
}

/// The parts that declare what `entry` mentions, and so on from those.
fn needed_by<'a>(entry: &Part<'_>, parts: &'a [Part<'a>]) -> Vec<&'a Part<'a>> {
    let Contents { declared, mentioned, .. } = &entry.contents;
    let (mut declared, mut mentioned): (BTreeSet<_>, BTreeSet<_>) = (declared.clone(), mentioned.clone());
    let mut needed = Vec::new();
    loop {
        // A file that declares a name again is a copy or another attempt, and could not be compiled with the rest.
        let fills_a_gap = |part: &&Part<'_>| {
            let offered = &part.contents.declared;
            part.language == entry.language && offered.is_disjoint(&declared) && !offered.is_disjoint(&mentioned)
        };
        // Another attempt or an old copy may have a class of the same name.
        let fitness = |part: &&Part<'_>| {
            (shared_folders(part.path, entry.path), is_named_after_its_class(part), !part.contents.is_entry_point)
        };
        let Some(part) = parts.iter().filter(fills_a_gap).max_by_key(fitness) else { return needed };
        declared.extend(part.contents.declared.iter().cloned());
        mentioned.extend(part.contents.mentioned.iter().cloned());
        needed.push(part);
    }
}

fn is_named_after_its_class(part: &Part<'_>) -> bool {
    let stem = part.path.file_prefix().and_then(|stem| stem.to_str());
    part.contents.declared.iter().any(|name| name.rsplit('.').next() == stem)
}

fn shared_folders(one: &Path, other: &Path) -> usize {
    one.components().zip(other.components()).take_while(|(ours, theirs)| ours == theirs).count()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Each solution as the names of its files, the entry point first.
    fn groups(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let save = |(name, text): &(&str, &str)| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            (path.clone(), Language::of_file(&path).unwrap())
        };
        let name = |path: &PathBuf| path.strip_prefix(folder.path()).unwrap().to_str().unwrap().replace('\\', "/");
        let names = |solution: &Solution| match solution {
            Solution::Source(path, _) => name(path),
            Solution::Linked { entry, others, .. } => {
                [entry].into_iter().chain(others).map(name).collect::<Vec<_>>().join(" ")
            }
            Solution::Command(..) => unreachable!(),
        };
        Solution::among(&files.iter().map(save).collect::<Vec<_>>()).iter().map(names).collect()
    }

    const MAIN: &str = "class Main { public static void main(String[] a) { new Board(); } }";

    #[test]
    fn a_program_takes_the_classes_that_it_uses_and_no_others() {
        let files = [
            ("Board.java", "class Board { Cell cell; /* Unused */ }"),
            ("Cell.java", "class Cell {}"),
            ("Main.java", MAIN),
            ("Unused.java", "class Unused {}"),
            ("a.py", "Board"),
        ];
        assert_eq!(groups(&files), ["a.py", "Main.java Board.java Cell.java"]);
    }

    #[test]
    fn each_attempt_takes_its_own_copy_of_a_class() {
        let board = "class Board {}";
        let files = [("1/Board.java", board), ("1/Main.java", MAIN), ("2/Board.java", board), ("2/Main.java", MAIN)];
        assert_eq!(groups(&files), ["1/Main.java 1/Board.java", "2/Main.java 2/Board.java"]);
        let whole = format!("{MAIN} {board}");
        assert_eq!(groups(&[("Board.java", board), ("Main.java", &whole)]), ["Main.java"]);
    }

    #[test]
    fn a_name_is_resolved_as_java_resolves_it() {
        let with =
            |head: &str, body: &str| format!("{head} class Main {{ {body} public static void main(String[] a) {{}} }}");
        let others = [
            ("Board.java", "class Board {}"),
            ("Board_old.java", "class Board {}"),
            ("good/Board.java", "package good; public class Board {}"),
            ("old/Board.java", "package old; public class Board {}"),
        ];
        let cases = [
            (with("", "Board b;"), "Main.java Board.java"),
            (with("", "static class Board {} Board b;"), "Main.java"),
            (with("import java.awt.Board;", "Board b;"), "Main.java"),
            (with("package mine;", "Board b;"), "Main.java"),
            (with("import good.Board;", "Board b;"), "Main.java good/Board.java"),
            (with("package mine; import good.*;", "Board b;"), "Main.java good/Board.java"),
            (with("import static good.Board.*;", ""), "Main.java good/Board.java"),
            (with("", "int n = good.Board.size();"), "Main.java good/Board.java"),
        ];
        for (main, files) in cases {
            assert_eq!(groups(&[&others[..], &[("Main.java", main.as_str())]].concat()), [files], "{main}");
        }
    }

    #[test]
    fn without_any_program_each_file_gets_its_own_verdict() {
        assert_eq!(groups(&[("A.java", "class A {}"), ("B.java", "\0")]), ["B.java", "A.java"]);
    }
}
