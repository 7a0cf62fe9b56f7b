//! The built-in problems, and the one list of them.

pub mod bombardment;
pub mod bomberman;
pub mod firestorm;
pub mod garden;

use crate::any::Erased;
use crate::{AnyProblem, ErrorKind, InputError, text};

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

/// The error for a name that is not `listed`, with the nearest of `spellings` as a suggestion.
pub(crate) fn unknown_name(
    noun: crate::Text,
    name: &str,
    listed: &[&str],
    spellings: impl Iterator<Item = String>,
) -> InputError {
    let typed = name.to_lowercase();
    let likeness = |spelling: &str| {
        if spelling.split(' ').any(|word| word == typed) { 1.0 } else { strsim::jaro_winkler(&typed, spelling) }
    };
    let scored = spellings.map(|spelling| (likeness(&spelling), spelling));
    let nearest = scored.filter(|(score, _)| *score > 0.8).min_by(|a, b| b.0.total_cmp(&a.0));
    let (name, listed) = (crate::text::quoted(name.as_bytes()), listed.join(", "));
    let (en, ko) = (noun.get(crate::Lang::En), noun.get(crate::Lang::Ko));
    let nearest = nearest.map(|(_, nearest)| if nearest.contains(' ') { format!("\"{nearest}\"") } else { nearest });
    let message = match nearest {
        Some(nearest) => text!(
            "there is no {en} {name}; did you mean {nearest}?",
            "알 수 없는 {ko}입니다: {name}. 혹시 이것인가요? {nearest}"
        ),
        None => text!(
            "there is no {en} {name}; choose from {listed}",
            "알 수 없는 {ko}입니다: {name}. 다음 중에서 고르세요: {listed}"
        ),
    };
    InputError::new(ErrorKind::BadValue, message)
}
