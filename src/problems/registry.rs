//! The one list of the problems that have tuned engines.

use std::sync::LazyLock;

use super::any::{AnyProblem, Erased, Tuned};
use super::{bombardment, bomberman, firestorm, garden};
use crate::message::{InputError, called, unknown_name};
use crate::problem::Info;

pub(crate) static TUNED: [&dyn Tuned; 5] = [
    &Erased(firestorm::Firestorm),
    &Erased(garden::Garden),
    &Erased(bomberman::Bomberman::SHORT),
    &Erased(bomberman::Bomberman::LONG),
    &Erased(bombardment::Bombardment),
];

/// Every problem that has a tuned engine, once for each set of official limits.
pub fn all() -> &'static [&'static dyn AnyProblem] {
    static ALL: LazyLock<[&dyn AnyProblem; TUNED.len()]> = LazyLock::new(|| TUNED.map(|problem| problem as _));
    &*ALL
}

/// The one of those with this name, number or original title, in any letter case. The error suggests a near miss.
///
/// ```
/// assert_eq!(gridstep::problems::find("20058")?.info().name(), "firestorm");
/// assert!(gridstep::problems::find("gardn").is_err_and(|error| error.to_string().contains("garden")));
/// # Ok::<(), gridstep::InputError>(())
/// ```
pub fn find(name: &str) -> Result<&'static dyn AnyProblem, InputError> {
    let candidates: Vec<_> = all().iter().map(|&problem| (problem, spellings(&problem.info()))).collect();
    if let Some(&problem) = called(name, &candidates).first() {
        return Ok(problem);
    }
    let names: Vec<_> = all().iter().map(|problem| problem.info().name()).collect();
    Err(unknown_name(text!("problem", "문제"), name, &names, candidates.into_iter().flat_map(|(_, it)| it)))
}

/// All that one of these problems can be called.
pub(crate) fn spellings(info: &Info) -> Vec<String> {
    let title = info.original_title();
    // A long title is known by its last word.
    let last_word = title.rsplit_once(' ').map(|(_, last)| last).filter(|last| last.chars().count() > 1);
    let words = [info.name()].into_iter().chain(last_word).chain([title]).map(String::from);
    words.chain(info.number().map(|number| number.to_string())).collect()
}
