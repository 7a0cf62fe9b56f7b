//! Following the solution's own boards, and setting them beside the right ones.
//!
//! The boards come from a trace of its variables, where the language has a tracer, or else from what it prints.
//! Boards that cannot be matched with the right ones for certain are only played, and nothing is claimed of them.

// What both sources of boards lead to.
mod comparison;
mod representation;
// Boards that the solution prints.
mod habits;
mod printed;
// Boards in its variables.
mod trace;
mod traced;

use self::comparison::Comparison;
use self::trace::Trace;
use crate::judge::data::findings::Explanation;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::own_boards::{Board, BoardAtStep, BoardOrigin, OwnBoards};
use crate::judge::data::trial::Trial;
use crate::judge::data::verdict::Verdict;
use crate::judge::seam::Question;
use crate::judge::stages::shared::probes::Probes;
use crate::judge::tester::Tester;
use crate::problem::insight::RightBoards;

/// A larger board is too slow to trace, and too much to print.
const MOST_CELLS: usize = 32 * 32;
const MOST_PLAYED_BOARDS: usize = 500;

pub(super) fn follow(probes: &mut Probes<'_>, failure: &Trial, explanation: &mut Explanation) -> Result<(), NoVerdict> {
    let tester = probes.tester;
    let (rows, cols) = tester.inputs.board_size(failure.case());
    if !tester.inputs.has_board() || !(1..=MOST_CELLS).contains(&(rows * cols)) {
        return Ok(());
    }
    let trace = trace_of(tester, failure, (rows, cols));
    let printed = printed::boards(failure, (rows, cols));

    if failure.verdict == Verdict::WrongAnswer
        && let Some(right) = tester.knowledge.right_boards(failure.case())
        && let Some(comparison) = compare(probes, failure, &right, &trace, &printed)?
    {
        explanation.own_boards = Some(comparison.own_boards(&right));
        explanation.findings.push(comparison.finding);
    } else {
        explanation.own_boards = as_printed(&printed).or_else(|| as_traced(&trace));
    }
    Ok(())
}

/// The trace is empty where the language has no tracer.
fn trace_of(tester: &Tester<'_>, failure: &Trial, (rows, cols): (usize, usize)) -> Trace {
    let Some(inspection) = tester.inspect(failure, Question::Boards(rows, cols)) else { return Trace::default() };
    let mut trace = Trace::parse(&inspection.trace);
    // A traced run that prints something else is not the run that was judged, so no claim may rest on it.
    trace.is_complete &= inspection.run.stdout == failure.run.stdout;
    trace
}

/// A trace also knows which line wrote a cell, so it is preferred to printed boards.
fn compare<'a>(
    probes: &mut Probes<'_>,
    failure: &Trial,
    right: &'a RightBoards,
    trace: &Trace,
    printed: &[Board],
) -> Result<Option<Comparison<'a>>, NoVerdict> {
    let answer = probes.tester.leniency.form.answer_in(&failure.run.stdout, &failure.expected);
    if trace.is_complete
        && let Some(comparison) = traced::compare(trace, right, &answer, &failure.expected)
    {
        return Ok(Some(comparison));
    }
    if printed.is_empty() { Ok(None) } else { habits::compare(probes, right, printed) }
}

fn as_printed(boards: &[Board]) -> Option<OwnBoards> {
    let count = boards.len();
    one_board_per_step(
        (1..).zip(boards).map(|(number, board)| (BoardOrigin::Printed { number, count }, board)).collect(),
    )
}

/// Plays the variable that changes the most.
fn as_traced(trace: &Trace) -> Option<OwnBoards> {
    let variable = trace.variables.iter().rev().max_by_key(|variable| variable.states.len())?;
    let origin = |line| BoardOrigin::Traced { variable: variable.name.clone(), line };
    one_board_per_step(variable.states.iter().map(|state| (origin(state.line), &state.board)).collect())
}

/// A replay has boards of one size, so only those that are as large as the last are played.
fn one_board_per_step(boards: Vec<(BoardOrigin, &Board)>) -> Option<OwnBoards> {
    let (_, last) = boards.last()?;
    let (rows, cols) = last.size();
    let alike = boards.into_iter().filter(|(_, board)| board.size() == (rows, cols)).take(MOST_PLAYED_BOARDS);
    let boards: Vec<_> =
        alike.enumerate().map(|(step, (origin, board))| BoardAtStep { step, cells: board.clone(), origin }).collect();
    (rows * cols > 0).then_some(OwnBoards { steps: boards.len(), boards })
}
