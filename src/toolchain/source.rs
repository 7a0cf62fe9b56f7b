//! A solution's source, and the little that is read from its text.

use std::path::{Component, Path};
use std::sync::Arc;

use super::error::BuildError;
use super::language::{Language, SourceFile};
use super::recipe::{FOLDER_OF_OTHERS, Recipe};
use super::refusal::Refusal;
use super::tools::Tools;
use crate::problem::Site;
use crate::problem::conventions::Conventions;

const DATA_ENDINGS: [&str; 4] = ["txt", "in", "inp", "dat"];

#[derive(Clone)]
pub(crate) struct Source {
    /// With LF at the end of each line.
    pub text: String,
    pub language: Language,
    /// The ending of its file's name, in lower case.
    pub(super) ending: String,
    /// The name of its file, safe to show.
    pub name: String,
    /// The texts of the other files that it needs.
    pub(super) others: Vec<String>,
    pub conventions: Conventions,
}

/// A source with another text, or in another runtime. How it does says something of the original, but is no verdict.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Variant {
    pub text: Arc<str>,
    pub language: Language,
}

impl Source {
    /// The variant that changes nothing.
    pub fn as_variant(&self) -> Variant {
        Variant { text: self.text.as_str().into(), language: self.language }
    }

    /// How to build it in this language, which is its own or a newer standard of that. A function gets its harness.
    pub(super) fn recipe(&self, language: Language, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
        let as_built =
            |text: &String| if self.is_given_its_files() { self.with_local_file_names(text) } else { text.clone() };
        let text = as_built(&self.text);
        let file = SourceFile { text: &text, ending: &self.ending };
        let signature = self.conventions.signature.as_ref();
        // This comes first, so that nobody is told to install a compiler that would then be of no use.
        let harness = signature.map(|_| language.harness()).transpose()?;
        let mut recipe = language.recipe(file, tools)?;
        if let Some(linking) = language.definition().files.linking.as_ref().filter(|_| !self.others.is_empty()) {
            (linking.add)(&mut recipe, &self.others.iter().map(as_built).collect::<Vec<_>>());
        }
        if let Some((harness, signature)) = harness.zip(signature) {
            (harness.add)(&mut recipe, &text, signature);
        }
        Ok(recipe)
    }

    /// What a compiler or a runtime has said, with the user's name for the file in place of the one in the build.
    pub fn with_own_name(&self, message: &str) -> String {
        let message =
            message.replace(&format!("{FOLDER_OF_OTHERS}/"), "").replace(&format!("{FOLDER_OF_OTHERS}\\"), "");
        let saved_name = self.language.definition().files.saved_name.map(|of| of(&self.text, self.conventions.site));
        let is_saved_name = |word: &str| match &saved_name {
            Some(name) => word == name,
            None => {
                word.strip_prefix("Main.").is_some_and(|ending| !ending.contains('.'))
                    && Language::of_file(word.as_ref()).is_some()
            }
        };
        let is_between_names = |c: char| !c.is_alphanumeric() && !"._$".contains(c);
        let renamed = |piece: &str| {
            let word = piece.trim_end_matches(is_between_names);
            if is_saved_name(word) { self.name.clone() + &piece[word.len()..] } else { piece.to_owned() }
        };
        message.split_inclusive(is_between_names).map(renamed).collect()
    }

    /// The line of the first error in a compiler's message, if that is in this file. The message must have been
    /// given the file's [own name](Self::with_own_name).
    #[cfg(any(test, feature = "replay"))]
    pub fn line_of_complaint(&self, message: &str) -> Option<usize> {
        let line_in = |complaint: &str| {
            // `BfsMain.java` is another file than `Main.java`.
            let (_, after) =
                complaint.split_once(&self.name).filter(|(before, _)| !before.ends_with(char::is_alphanumeric))?;
            let after = after.trim_start_matches("\", line ").trim_start_matches([':', '(']);
            after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        };
        let lines: Vec<_> = message.lines().collect();
        // Most compilers have the place before the word.
        if let Some(error) = lines.iter().find(|line| line.contains(": error") || line.contains(": fatal error")) {
            return line_in(error);
        }
        // The others have it on a line of its own, and may have warned of other places before.
        let start = lines.iter().position(|line| line.starts_with("error")).unwrap_or(0);
        lines[start..].iter().filter(|line| !line.contains("warning")).find_map(|line| line_in(line))
    }

    /// Solutions to SW Expert Academy's problems are tried on a downloaded file, and most keep the line that opens it.
    /// So there, each run finds its input in the files that the source names.
    pub fn is_given_its_files(&self) -> bool {
        self.conventions.site == Site::Swea && !self.file_names().is_empty()
    }

    /// What the problem's site would refuse in it. Each comes with its line.
    pub fn refusals(&self) -> Vec<(Refusal, usize)> {
        let mut refusals = Vec::from_iter((self.language.definition().hints.refusal)(&self.text, &self.conventions));
        if self.is_given_its_files() {
            let first_file = self.file_names().into_iter().next();
            refusals.extend(first_file.map(|(name, line)| (Refusal::NamesFile(name.to_owned()), line)));
        }
        refusals
    }

    /// A run is given no file outside its own folder, so a name such as `../input.txt` is changed to one inside it.
    fn with_local_file_names(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (name, _) in self.file_names() {
            if !spellings_of_name(name).iter().all(|spelling| is_local_name(spelling)) {
                let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
                let local = if file.to_lowercase().contains("out") { "output.txt" } else { "input.txt" };
                text = text.replace(name, local);
            }
        }
        text
    }

    /// Whether it names a function `solution` with something between its brackets.
    pub fn has_a_function_with_parameters(&self) -> bool {
        self.text.split("solution").skip(1).any(|after| {
            let parameters = after.trim_start_matches([' ', '=']).strip_prefix('(');
            parameters.is_some_and(|parameters| !parameters.trim_start().starts_with(')'))
        })
    }

    /// Whether it has such a function and reads nothing, as a file for Programmers does.
    pub fn is_only_a_function(&self) -> bool {
        let reads_input = self.others.iter().chain([&self.text]).any(|text| self.language.may_read_input_in(text));
        self.has_a_function_with_parameters() && !reads_input
    }

    /// One line, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The names of data files that stand in quotes, each with its line. That is 0 for a name in one of the other files.
    pub fn file_names(&self) -> Vec<(&str, usize)> {
        let comment = self.language.definition().line_comment;
        let of_others = self.others.iter().flat_map(|text| text.lines()).map(|line| (line, 0));
        let code =
            self.text.lines().zip(1..).chain(of_others).filter(|(line, _)| !line.trim_start().starts_with(comment));
        let quoted = code.flat_map(|(line, number)| {
            line.split(['"', '\'']).skip(1).step_by(2).map(move |literal| (literal, number))
        });
        let is_data = |name: &str| name.rsplit_once('.').is_some_and(|(_, ending)| DATA_ENDINGS.contains(&ending));
        quoted.filter(|(name, _)| is_data(name)).collect()
    }
}

/// What a name may stand for that is quoted in a source or in an error. In most quotes two backslashes stand for one,
/// but not in a raw string.
pub(crate) fn spellings_of_name(quoted: &str) -> Vec<String> {
    let mut spellings = vec![quoted.replace(r"\\", r"\"), quoted.to_owned()];
    spellings.dedup();
    spellings
}

/// Whether a name leads to a file in or below the folder where a run starts, on this system. Off Windows, so does
/// a Windows path such as `C:\data\1.txt`, since a backslash and a colon are then letters like any other.
pub(crate) fn is_local_name(name: &str) -> bool {
    /// No file system takes more bytes in one part of a path.
    const LONGEST_NAME: usize = 255;
    let is_allowed = |c: char| c.is_alphanumeric() || r"._-/\ ()[]+#~,".contains(c) || (c == ':' && !cfg!(windows));
    let is_plain = name.chars().all(is_allowed);
    let path = Path::new(name);
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    is_plain && stays_inside && path.extension().is_some() && name.len() <= LONGEST_NAME
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_inside_the_folder_are_local() {
        assert!(["input.txt", "./res/입력 (1).txt", r".\C++\1.txt"].into_iter().all(is_local_name));
        assert!(!["/tmp/a.txt", "../a.txt", "a/../../b.txt", "", "."].into_iter().any(is_local_name));
        for name in [r"C:\a.txt", "C:/a.txt", "C:a.txt", r"..\a.txt", r"\a.txt", r"\\host\share\a.txt"] {
            assert_eq!(is_local_name(name), !cfg!(windows), "{name}");
        }
    }

    #[test]
    fn two_backslashes_may_stand_for_one() {
        assert_eq!(spellings_of_name(r"a\\b.txt"), [r"a\b.txt", r"a\\b.txt"]);
        assert_eq!(spellings_of_name(r"a\b.txt"), [r"a\b.txt"]);
    }

    #[test]
    fn file_names_in_comments_do_not_count() {
        let text = "// freopen(\"old.txt\")\nputs(\"a\"); freopen(\"17.in\", \"r\", stdin);".to_owned();
        assert_eq!(source(text).file_names(), [("17.in", 2)]);
    }

    #[test]
    fn a_file_outside_the_folder_is_brought_inside() {
        let text = "f(\"../in/1.txt\"); f(\"/tmp/Out.txt\"); f(\"res/2.txt\");".to_owned();
        assert_eq!(
            source(text.clone()).with_local_file_names(&text),
            "f(\"input.txt\"); f(\"output.txt\"); f(\"res/2.txt\");"
        );
    }

    #[test]
    fn a_message_names_the_users_file() {
        let renamed = source(String::new()).with_own_name("Main.c:3: in Main.cell, MyMain.c and \"Main.c\"");
        assert_eq!(renamed, "풀이 1.c:3: in Main.cell, MyMain.c and \"풀이 1.c\"");
        let java = Source { language: Language::Java, name: "kim.java".into(), ..source("public class Go {}".into()) };
        assert_eq!(java.with_own_name("at Main.go(Go.java:7)"), "at Main.go(kim.java:7)");
    }

    #[test]
    fn the_first_error_has_the_line_of_a_complaint() {
        let complaints = [
            (
                "풀이 1.c: In function:\n풀이 1.c:2:1: warning: x\n풀이 1.c:5:3: error: y\n풀이 1.c:9:1: error: z",
                Some(5),
            ),
            ("  File \"풀이 1.c\", line 4\nSyntaxError: invalid syntax", Some(4)),
            ("풀이 1.c(12,5): error CS1002", Some(12)),
            ("In file included from 풀이 1.c:1:\nvector:80:2: error: x", None),
            ("내풀이 1.c:2: error: x", None),
            ("warning: unused\n --> 풀이 1.c:1:5\nerror[E0425]: x\n --> 풀이 1.c:7:5", Some(7)),
            ("undefined reference to main", None),
        ];
        for (message, line) in complaints {
            assert_eq!(source(String::new()).line_of_complaint(message), line, "{message}");
        }
    }

    fn source(text: String) -> Source {
        let (ending, name, others) = (String::new(), "풀이 1.c".to_owned(), Vec::new());
        Source { text, language: Language::C, ending, name, others, conventions: Conventions::USUAL }
    }
}
