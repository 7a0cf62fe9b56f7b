//! Showing a known mistake with no program that has it: its model stands in for one.

use super::cases::complexity::Complexity;
use super::cases::{Draw, Size};
use super::judged::Judged;
use super::mistake::{Advice, Evidence, Mistake, Model};
use super::scene::Scene;
use crate::compute::Options;
use crate::message::{ErrorKind, InputError, Lang, unknown_name};

/// How many cases of each size are tried for one that shows the mistake.
const MOST_TRIES: usize = 2000;
/// On a smaller board no cell has all its neighbours, and the picture teaches little.
const LEAST_SIDE: usize = 3;

/// The right run and a mistaken one, on the same input.
#[non_exhaustive]
pub struct Demonstration {
    /// The mistake.
    pub advice: Advice,
    /// The input, in the judge's format.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The output with the mistake. On an input of the caller's own it may be the right one.
    pub actual: String,
    /// The right run, and then the mistaken one.
    pub scenes: [Box<dyn Scene>; 2],
}

/// Plays the mistake of this id on an input within the official limits, or without one, on a small input that shows it.
pub(crate) fn demonstrate<P: Judged>(problem: &P, id: &str, input: Option<&[u8]>) -> Result<Demonstration, InputError> {
    let mistakes = problem.mistakes();
    let cannot_be_played = || no_such_model(id, &mistakes);
    let mistake = mistakes.iter().find(|it| it.advice().id().eq_ignore_ascii_case(id)).ok_or_else(cannot_be_played)?;
    let first_model = models(mistake).next().ok_or_else(cannot_be_played)?;
    let (model, case) = match input {
        Some(bytes) => {
            let case = official_case(problem, bytes)?;
            (models(mistake).find(|&model| shows(problem, model, &case)).unwrap_or(first_model), case)
        }
        None => {
            let found = models(mistake).find_map(|model| Some((model, telling_case(problem, model)?)));
            let (model, case) = found.ok_or_else(cannot_be_played)?;
            (model, simplest(problem, model, case))
        }
    };
    Ok(Demonstration {
        advice: mistake.advice().clone(),
        input: input_of(problem, &case),
        expected: answer_to(problem, &case)?,
        actual: model.output(&case),
        scenes: model.scenes(&case).ok_or_else(cannot_be_played)?,
    })
}

fn models<P: Judged>(mistake: &Mistake<P>) -> impl Iterator<Item = &dyn Model<P::Case>> {
    mistake.evidence().iter().filter_map(|evidence| match evidence {
        Evidence::Model(model) => Some(&**model),
        _ => None,
    })
}

fn no_such_model<P: Judged>(id: &str, mistakes: &[Mistake<P>]) -> InputError {
    let id_of = |mistake: &Mistake<P>| mistake.advice().id();
    let playable: Vec<_> = mistakes.iter().filter(|mistake| models(mistake).next().is_some()).map(id_of).collect();
    let all = mistakes.iter().map(id_of).chain([Advice::debug_output().id()]);
    let Some(id) = all.clone().find(|known| known.eq_ignore_ascii_case(id)) else {
        return unknown_name(text!("mistake", "실수"), id, &playable, playable.iter().map(ToString::to_string));
    };
    let playable = playable.join(", ");
    let message = text!(
        "the mistake {id} has no steps of its own to play; choose from {playable}",
        "이 실수({id})는 따로 재생할 장면이 없습니다. 다음 중에서 고르세요: {playable}"
    );
    InputError::new(ErrorKind::BadValue, message)
}

/// A model is as slow as a textbook solution, so it is never given more than one of those would be.
fn official_case<P: Judged>(problem: &P, bytes: &[u8]) -> Result<P::Case, InputError> {
    let input = problem.parse(bytes, &Options::default())?;
    let violations = problem.validate(problem.input_text(&input).as_bytes());
    let Some(violation) = violations.first() else { return problem.case_of(input) };
    let (en, ko) = (violation.message().get(Lang::En), violation.message().get(Lang::Ko));
    let message = text!(
        "a mistake is played only on a valid input within the official limits: {en}",
        "실수는 공식 제한을 지키는 올바른 입력에서만 재생합니다: {ko}"
    );
    Err(InputError::new(violation.kind(), message))
}

fn input_of<P: Judged>(problem: &P, case: &P::Case) -> String {
    problem.input_text(&problem.input_of(case))
}

fn answer_to<P: Judged>(problem: &P, case: &P::Case) -> Result<String, InputError> {
    let answer = problem.solve(problem.input_of(case), &Options::default().with_threads(1))?;
    Ok(problem.answer_text(&answer))
}

fn shows<P: Judged>(problem: &P, model: &dyn Model<P::Case>, case: &P::Case) -> bool {
    answer_to(problem, case).is_ok_and(|answer| answer != model.output(case))
}

fn is_telling<P: Judged>(problem: &P, model: &dyn Model<P::Case>, case: &P::Case) -> bool {
    let (rows, cols) = problem.board_size(case);
    rows.min(cols) >= LEAST_SIDE && shows(problem, model, case)
}

fn telling_case<P: Judged>(problem: &P, model: &dyn Model<P::Case>) -> Option<P::Case> {
    let shapes = problem.shapes();
    let of_size = |size| {
        let draws = (0..).zip(shapes.iter().cycle().take(MOST_TRIES));
        draws.filter_map(move |(seed, shape)| shape.build(problem, Draw::new(seed, size)).ok())
    };
    of_size(Size::Tiny).chain(of_size(Size::Small)).find(|case| is_telling(problem, model, case))
}

/// Takes the first edit that keeps the mistake showing, for as long as there is one. The order is the judge's.
fn simplest<P: Judged>(problem: &P, model: &dyn Model<P::Case>, mut case: P::Case) -> P::Case {
    loop {
        let input = input_of(problem, &case);
        let to_beat = complexity(problem, &case, &input);
        let is_better = |edited: &P::Case| {
            let input = input_of(problem, edited);
            complexity(problem, edited, &input) < to_beat
                && problem.validate(input.as_bytes()).is_empty()
                && is_telling(problem, model, edited)
        };
        match problem.edits(&case).iter().filter_map(|edit| edit(&case)).find(is_better) {
            Some(simpler) => case = simpler,
            None => return case,
        }
    }
}

fn complexity<'a, P: Judged>(problem: &P, case: &P::Case, input: &'a str) -> Complexity<'a> {
    let (rows, cols) = problem.board_size(case);
    Complexity::new(rows * cols, problem.clutter(case), input)
}
