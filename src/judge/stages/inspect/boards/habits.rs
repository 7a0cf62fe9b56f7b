//! Pairing printed boards with the right ones.
//!
//! Nothing says at which moments a solution prints its board, and a shrunk board is too bare to show it. So its habit
//! is learnt from its runs on other inputs: every possible habit is tried on them, and the one that fits best is kept.

use std::collections::HashSet;

use super::comparison::{Comparison, Pairing, is_distinctive};
use super::printed;
use super::representation::Representation;
use crate::judge::data::case::Case;
use crate::judge::data::no_verdict::NoVerdict;
use crate::judge::data::own_boards::Board;
use crate::judge::stages::shared::probes::Probes;
use crate::problem::insight::{Checkpoint, Phase, RightBoards};

const PHASES: [Phase; 4] = [Phase::Start, Phase::Idle, Phase::Midway, Phase::RoundEnd];
const MOST_SAMPLES: usize = 20;
/// Only the end of standard error is kept, so a run that prints more cells than this may have lost its first boards.
const MOST_SAMPLE_CELLS: usize = 2000;
/// A habit must give this many right boards that are not blank, or account for this many different answers.
const LEAST_EVIDENCE: usize = 3;

/// When a solution prints its board, and how it keeps it.
#[derive(Clone, Copy)]
struct Habit {
    /// Bit `i` is set if it prints in `PHASES[i]`.
    phases: u8,
    ending: Ending,
    representation: Representation,
}

#[derive(Clone, Copy)]
enum Ending {
    Plain,
    /// It prints at the top of its loop, so the last board is missing.
    WithoutLast,
    /// It prints once more after the loop.
    WithFinal,
}

/// What the solution printed on another input, and the right boards of that input.
struct Sample {
    right: RightBoards,
    boards: Vec<Board>,
    answer: String,
}

/// How well a habit fits the samples. Higher is better, and the first field that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Under this habit the last printed board is the one that the solution's answer comes from. That is the
    /// stronger sign, since a wrong last board can look just like an earlier right one.
    accounts_for_answers: bool,
    right_boards: usize,
}

/// `None` unless all the habits that fit best agree on where the boards part.
pub(super) fn compare<'a>(
    probes: &mut Probes<'_>,
    right: &'a RightBoards,
    boards: &[Board],
) -> Result<Option<Comparison<'a>>, NoVerdict> {
    let habits = best_habits(right, &samples(probes)?);
    let comparisons: Option<Vec<_>> = habits.into_iter().map(|habit| habit.compare(right, boards)).collect();
    let Some(comparisons) = comparisons else { return Ok(None) };
    let parting = |comparison: &Comparison<'_>| comparison.difference().map(|it| (it.step, it.cell));
    let is_unanimous = comparisons.windows(2).all(|pair| parting(&pair[0]) == parting(&pair[1]));
    Ok(comparisons.into_iter().next().filter(|_| is_unanimous))
}

fn best_habits(right: &RightBoards, samples: &[Sample]) -> Vec<Habit> {
    let rated: Vec<_> = Habit::all(right).into_iter().filter_map(|habit| Some((habit.fit(samples)?, habit))).collect();
    let best_fit = rated.iter().map(|&(fit, _)| fit).max();
    rated.into_iter().filter(|&(fit, _)| Some(fit) == best_fit).map(|(_, habit)| habit).collect()
}

/// Runs the solution on small inputs, and collects the boards that it prints.
fn samples(probes: &mut Probes<'_>) -> Result<Vec<Sample>, NoVerdict> {
    let tester = probes.tester;
    let suitable_boards = |case: &Case| {
        let right = tester.knowledge.right_boards(case)?;
        let (rows, cols) = right.start().size();
        // On a board of one row or one column, a printed label can pass for a row.
        let is_suitable = rows.min(cols) > 1 && rows * cols * right.checkpoints.len() <= MOST_SAMPLE_CELLS;
        is_suitable.then_some(right)
    };
    let chosen = probes.choose(MOST_SAMPLES, |case, _| suitable_boards(case).is_some())?;
    probes.run(&chosen)?;
    let answered = probes.trials(&chosen).into_iter().filter(|trial| trial.has_answered());
    let samples = answered.filter_map(|trial| {
        Some(Sample {
            right: suitable_boards(trial.case())?,
            boards: printed::boards(trial, tester.inputs.board_size(trial.case())),
            answer: tester.leniency.form.answer_in(&trial.run.stdout, &trial.expected).into_owned(),
        })
    });
    Ok(samples.collect())
}

impl Habit {
    fn all(right: &RightBoards) -> Vec<Habit> {
        let mut habits = Vec::new();
        for representation in Representation::all(right) {
            for ending in [Ending::Plain, Ending::WithoutLast, Ending::WithFinal] {
                habits.extend((0..1 << PHASES.len()).map(|phases| Habit { phases, ending, representation }));
            }
        }
        habits
    }

    fn prints_in(self, phase: Phase) -> bool {
        (0..).zip(PHASES).any(|(bit, it)| it == phase && self.phases >> bit & 1 == 1)
    }

    /// The checkpoints at which a solution with this habit prints.
    fn checkpoints(self, right: &RightBoards) -> Vec<&Checkpoint> {
        let is_printed = |checkpoint: &&Checkpoint| self.prints_in(checkpoint.phase);
        let all = &right.checkpoints;
        match self.ending {
            Ending::Plain => all.iter().filter(is_printed).collect(),
            Ending::WithoutLast => all[..all.len() - 1].iter().filter(is_printed).collect(),
            Ending::WithFinal => all.iter().filter(is_printed).chain(all.last()).collect(),
        }
    }

    /// `None` if a solution with this habit cannot have printed these boards.
    fn pairings<'a>(self, right: &'a RightBoards, boards: &[Board]) -> Option<Vec<Pairing<'a>>> {
        let checkpoints = self.checkpoints(right);
        if checkpoints.len() != boards.len() {
            return None;
        }
        let representation = self.representation.resized_for(right);
        let pairing = |(checkpoint, board)| Some(Pairing { checkpoint, own: representation.read(board)? });
        checkpoints.into_iter().zip(boards).map(pairing).collect()
    }

    /// `None` if the samples do not bear the habit out.
    fn fit(self, samples: &[Sample]) -> Option<Fit> {
        let paired: Vec<_> =
            samples.iter().filter_map(|sample| Some((sample, self.pairings(&sample.right, &sample.boards)?))).collect();
        let pairings = paired.iter().flat_map(|(_, pairings)| pairings);
        let right_boards = pairings.filter(|it| it.agrees() && is_distinctive(&it.checkpoint.board)).count();

        // A loop that never goes round prints no board, and such a sample says nothing about the answer.
        let with_boards = paired.iter().filter(|(_, pairings)| !pairings.is_empty());
        let answers: Option<HashSet<_>> =
            with_boards.map(|(sample, pairings)| answer_from_last_board(sample, pairings)).collect();
        let accounts_for_answers = answers.is_some_and(|answers| answers.len() >= LEAST_EVIDENCE);

        let pairs_three_in_four = 4 * paired.len() >= 3 * samples.len();
        let is_borne_out = pairs_three_in_four && (right_boards >= LEAST_EVIDENCE || accounts_for_answers);
        is_borne_out.then_some(Fit { accounts_for_answers, right_boards })
    }

    /// Compares up to the first board that differs. If none does, the boards must reach the end of the right run,
    /// since otherwise the fault may lie in a step that was not printed.
    fn compare<'a>(self, right: &'a RightBoards, boards: &[Board]) -> Option<Comparison<'a>> {
        let mut pairings = self.pairings(right, boards)?;
        match pairings.iter().position(|pairing| !pairing.agrees()) {
            Some(first_wrong) => pairings.truncate(first_wrong + 1),
            None if is_final(pairings.last()?.checkpoint, right) => {}
            None => return None,
        }
        Some(Comparison::new(right, None, pairings, |_| None))
    }
}

/// The first line of the solution's answer, if it is what its last printed board gives.
fn answer_from_last_board<'s>(sample: &'s Sample, pairings: &[Pairing<'_>]) -> Option<&'s str> {
    let last = pairings.last().filter(|last| is_final(last.checkpoint, &sample.right))?;
    let from_board = (sample.right.answer_of)(&last.own.values);
    let answer = first_line(&sample.answer);
    (answer == first_line(&from_board)).then_some(answer)
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim_end()
}

fn is_final(checkpoint: &Checkpoint, right: &RightBoards) -> bool {
    right.checkpoints.last().is_some_and(|last| last.step == checkpoint.step)
}
