//! The one list of the built-in problems.

use super::any::{AnyProblem, Erased};
use super::{bombardment, bomberman, firestorm, garden};
use crate::message::{InputError, unknown_name};

static ALL: &[&dyn AnyProblem] = &[
    &Erased(firestorm::Firestorm),
    &Erased(garden::Garden),
    &Erased(bomberman::Bomberman::SHORT),
    &Erased(bomberman::Bomberman::LONG),
    &Erased(bombardment::Bombardment),
];

/// Every built-in problem, once for each set of official limits.
pub fn all() -> &'static [&'static dyn AnyProblem] {
    ALL
}

/// The problem with this name, number or original title, in any letter case. The error suggests a near miss.
///
/// ```
/// assert_eq!(gridstep::problems::find("20058")?.info().name(), "firestorm");
/// assert!(gridstep::problems::find("gardn").is_err_and(|error| error.to_string().contains("garden")));
/// # Ok::<(), gridstep::InputError>(())
/// ```
pub fn find(name: &str) -> Result<&'static dyn AnyProblem, InputError> {
    let wanted = name.to_lowercase();
    let spellings = || {
        ALL.iter().flat_map(|&problem| {
            let info = problem.info();
            let title = info.original_title().to_lowercase();
            // A long title is known by its last word.
            let short = title.rsplit_once(' ').map(|(_, last)| last.to_owned()).filter(|last| last.chars().count() > 1);
            let names = [info.name().to_owned()].into_iter().chain(short).chain([title]);
            names.chain(info.number().map(|number| number.to_string())).map(move |name| (name, problem))
        })
    };
    if let Some((_, problem)) = spellings().find(|(spelling, _)| *spelling == wanted) {
        return Ok(problem);
    }
    let names: Vec<_> = ALL.iter().map(|problem| problem.info().name()).collect();
    Err(unknown_name(text!("problem", "문제"), name, &names, spellings().map(|(spelling, _)| spelling)))
}
