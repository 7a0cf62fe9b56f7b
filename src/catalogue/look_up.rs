//! Finding a problem by its name, its number, its title or its address.

use super::folder::{Folder, Heading};
use super::problem::GridProblem;
use super::{address, boj, programmers, swea};
use crate::description::Description;
use crate::message::{ErrorKind, InputError, Text, called, quoted, unknown_name};
use crate::problems::any::Tuned;
use crate::problems::registry::{self, TUNED};

const MOST_SUGGESTIONS: usize = 8;

/// Every problem: first those with tuned engines, and then the others by site and number.
pub fn all() -> Vec<GridProblem> {
    listings().map(Listing::open).collect()
}

/// The name of every problem, in the order of [`all`]. It parses no description, so it is much quicker.
pub fn names() -> Vec<&'static str> {
    listings().map(Listing::name).collect()
}

/// The problem with this name, title or address. A bare number is one of Baekjoon Online Judge. Spaces, punctuation and letter case need not be exact.
///
/// If several problems fit, the error lists them. If none does, it suggests what may have been meant.
pub fn find(name: &str) -> Result<GridProblem, InputError> {
    if address::is_address(name) {
        return find_at(name);
    }
    // Nearly every command gives the problem's own name, which no other problem has.
    if let Some(listing) = listings().find(|listing| listing.name() == name) {
        return Ok(listing.open());
    }
    let candidates: Vec<_> = listings().map(|listing| (listing, listing.spellings())).collect();
    match called(name, &candidates)[..] {
        [only] => Ok(only.open()),
        [] => Err(not_found(name)),
        ref several => {
            let numbers: Vec<_> = several.iter().map(|listing| listing.name()).collect();
            let (numbers, list) = (numbers.join(", "), list_of(several));
            let message = text!(
                "several problems have that title; give the number: {numbers}{list}",
                "제목이 같은 문제가 여럿입니다. 번호로 알려 주세요: {numbers}{list}"
            );
            Err(InputError::new(ErrorKind::Inconsistent, message))
        }
    }
}

fn find_at(address: &str) -> Result<GridProblem, InputError> {
    let is_there = |name: String| listings().find(|listing| listing.spellings().contains(&name));
    address::name_in(address).and_then(is_there).map(Listing::open).ok_or_else(|| {
        let message = text!("gridstep knows no problem at that address", "그 주소의 문제는 gridstep에 없습니다");
        InputError::new(ErrorKind::BadValue, message)
    })
}

impl Description {
    /// The descriptions of Baekjoon Online Judge's problems in the [catalogue](crate::catalogue), by number.
    pub fn catalogue() -> Vec<Description> {
        boj::FOLDERS.iter().map(Folder::parse_description).collect()
    }

    /// Those of them with this number or title, in any letter case. Two may share a title.
    pub fn find(name: &str) -> Vec<Description> {
        let candidates: Vec<_> =
            boj::FOLDERS.iter().map(|folder| (folder, Listing::Folder(folder).spellings())).collect();
        called(name, &candidates).into_iter().map(Folder::parse_description).collect()
    }
}

/// A problem that has not been opened yet. Opening a folder parses its description, which takes a while.
#[derive(Clone, Copy)]
enum Listing {
    Tuned(&'static dyn Tuned),
    Folder(&'static Folder),
}

pub(super) fn folders() -> impl Iterator<Item = &'static Folder> {
    [boj::FOLDERS, programmers::FOLDERS, swea::FOLDERS].into_iter().flatten()
}

fn listings() -> impl Iterator<Item = Listing> {
    TUNED.into_iter().map(Listing::Tuned).chain(folders().map(Listing::Folder))
}

impl Listing {
    fn open(self) -> GridProblem {
        match self {
            Listing::Tuned(problem) => GridProblem::of_tuned(problem),
            Listing::Folder(folder) => GridProblem::of_folder(folder),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Listing::Tuned(problem) => problem.info().name(),
            Listing::Folder(folder) => folder.heading().name,
        }
    }

    /// All that the problem can be called.
    fn spellings(self) -> Vec<String> {
        match self {
            Listing::Tuned(problem) => registry::spellings(&problem.info()),
            Listing::Folder(folder) => {
                let Heading { name, title, english_title } = folder.heading();
                [name, title, english_title].map(String::from).to_vec()
            }
        }
    }

    /// What to type for it, and its title.
    fn label(self) -> String {
        match self {
            Listing::Tuned(problem) => format!("{} {}", problem.info().name(), problem.info().original_title()),
            Listing::Folder(folder) => {
                let Heading { name, title, english_title } = folder.heading();
                format!("{name} {title} ({english_title})")
            }
        }
    }
}

/// One indented line for each, every one after a line break.
fn list_of(listings: &[Listing]) -> String {
    listings.iter().map(|listing| format!("\n  {}", listing.label())).collect()
}

/// A title that holds the word is a better guess than one that is merely spelt alike, so those are offered first.
fn not_found(name: &str) -> InputError {
    let word = name.trim().to_lowercase();
    // One number is no guess for another, however many digits they share.
    let without_site = ["programmers-", "swea-"].iter().find_map(|site| word.strip_prefix(site)).unwrap_or(&word);
    let is_a_word = without_site.contains(char::is_alphabetic);
    // A bare number is Baekjoon's, but whoever gives that of another site's problem has probably meant that.
    let has_the_number = |listing: &Listing| listing.name().ends_with(&format!("-{word}"));
    let holds_the_word = |it: &Listing| has_the_number(it) || (is_a_word && it.label().to_lowercase().contains(&word));
    let holding: Vec<_> = listings().filter(holds_the_word).collect();
    if !holding.is_empty() {
        return InputError::new(ErrorKind::BadValue, titles_that_hold(name, &holding));
    }
    // There are too many to list, so one name of each form stands for them.
    let names = ["firestorm", "16236", "programmers-1844", "swea-1249", "…"];
    let guesses = listings().filter(|listing| is_a_word || matches!(listing, Listing::Tuned(_)));
    let spellings = guesses.flat_map(Listing::spellings).map(|spelling| spelling.to_lowercase());
    unknown_name(text!("problem", "문제"), name, &names, spellings)
}

fn titles_that_hold(name: &str, listings: &[Listing]) -> Text {
    let (name, mut list) = (quoted(name), list_of(&listings[..listings.len().min(MOST_SUGGESTIONS)]));
    if listings.len() > MOST_SUGGESTIONS {
        list += "\n  …";
    }
    text!(
        "there is no problem {name}; did you mean one of these?{list}",
        "알 수 없는 문제입니다: {name}. 혹시 이 중에 있나요?{list}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_list_of_names_is_that_of_the_opened_problems() {
        let of_opened: Vec<_> = all().iter().map(|problem| problem.info().name()).collect();
        assert_eq!(names(), of_opened);
    }

    #[test]
    fn a_problems_own_name_is_a_spelling_of_no_other() {
        let candidates: Vec<_> = listings().map(|listing| (listing.name(), listing.spellings())).collect();
        for name in names() {
            assert_eq!(called(name, &candidates), [name]);
        }
    }
}
