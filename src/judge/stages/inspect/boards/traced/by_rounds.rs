//! For a problem whose solutions go round one loop, once for each round of the rules.
//!
//! The board is compared at the end of each round. The first round that goes wrong is then looked into, to tell
//! whether its first half or its second is at fault.

use std::ops::Range;

use super::history::{History, Version};
use crate::grid::Grid;
use crate::judge::data::verdict::lines;
use crate::judge::stages::inspect::boards::comparison::{Comparison, Pairing, is_distinctive};
use crate::judge::stages::inspect::boards::trace::{Loop, Moment};
use crate::problem::insight::{Checkpoint, Phase, RightBoards};

pub(super) fn compare<'a>(
    loops: &[Loop],
    histories: &[History<'_>],
    right: &'a RightBoards,
    answer: &str,
    expected: &str,
) -> Option<Comparison<'a>> {
    let (main_loop, suspects) = main_loop_and_its_boards(loops, histories, right)?;
    let compared = suspects.into_iter().filter_map(|it| Some((it, compare_rounds(it, histories, main_loop, right)?)));
    let (agreeing, differing): (Vec<_>, Vec<_>) = compared.partition(|(_, it)| it.difference().is_none());

    // If every right board is blank, then a list that was merely filled in agrees with them without being the board.
    let is_all_blank = !right.checkpoints.iter().any(|checkpoint| is_distinctive(&checkpoint.board));
    let is_agreement_doubtful = is_all_blank && !differing.is_empty();
    if let Some((_, comparison)) = agreeing.into_iter().next().filter(|_| !is_agreement_doubtful) {
        return Some(comparison);
    }
    let end = *main_loop.round_ends.last()?;
    let gave_the_wrong_answer = |history: &History<'_>| {
        history
            .at(end)
            .is_some_and(|last| shares_a_wrong_line(&(right.answer_of)(&last.board.values), answer, expected))
    };
    differing.into_iter().find(|(history, _)| gave_the_wrong_answer(history)).map(|(_, comparison)| comparison)
}

/// Whether some line of the solution's answer is wrong, and is just what a board gives.
fn shares_a_wrong_line(from_board: &str, answer: &str, expected: &str) -> bool {
    let mut triples = lines(from_board).zip(lines(answer)).zip(lines(expected));
    triples.any(|((from_board, answered), right)| from_board == answered && answered != right)
}

/// The first loop that has as many rounds as the right run, and the variables that hold the input's board as it starts.
fn main_loop_and_its_boards<'l, 'h, 't>(
    loops: &'l [Loop],
    histories: &'h [History<'t>],
    right: &RightBoards,
) -> Option<(&'l Loop, Vec<&'h History<'t>>)> {
    let rounds = checkpoints_in(Phase::RoundEnd, right).count();
    // A board that never changes may be a mere copy of the input, so it is considered only if none changes.
    for must_change in [true, false] {
        for each in loops.iter().filter(|each| each.round_ends.len() == rounds) {
            let Some(&end) = each.round_ends.last() else { continue };
            let starts_right = |it: &History<'_>| it.at(each.start).is_some_and(|it| it.board.values == *right.start());
            let changes = |it: &History<'_>| it.during(each.start..end).next().is_some();
            let boards: Vec<_> =
                histories.iter().filter(|it| starts_right(it) && (!must_change || changes(it))).collect();
            if !boards.is_empty() {
                return Some((each, boards));
            }
        }
    }
    None
}

fn checkpoints_in(phase: Phase, right: &RightBoards) -> impl Iterator<Item = &Checkpoint> {
    right.checkpoints.iter().filter(move |checkpoint| checkpoint.phase == phase)
}

/// Follows one variable round by round, up to the first round after which it is wrong.
fn compare_rounds<'a>(
    history: &History<'_>,
    all: &[History<'_>],
    main_loop: &Loop,
    right: &'a RightBoards,
) -> Option<Comparison<'a>> {
    let variable = Some(history.variable);
    let mut pairings = vec![Pairing::new(&right.checkpoints[0], &history.at(main_loop.start)?.board)];
    let mut start = main_loop.start;
    let rounds = checkpoints_in(Phase::Midway, right).zip(checkpoints_in(Phase::RoundEnd, right));
    for ((midway, round_end), &end) in rounds.zip(&main_loop.round_ends) {
        let (before, after) = (history.at(start)?, history.at(end)?);
        let ends_right = after.board.values == round_end.board;

        let mut last_right = start;
        match midway_board(history, all, start..end, midway) {
            Some((_, version)) if version.board.values == midway.board => {
                pairings.push(Pairing::new(midway, &version.board));
                last_right = version.state.moment;
            }
            // The first half of the round has gone wrong already.
            Some((holder, version)) if !ends_right => {
                pairings.push(Pairing::new(midway, &version.board));
                let blame = |cell| holder.blame(version, cell, start, main_loop.start);
                let other_variable = (holder.variable != history.variable).then(|| holder.variable.to_owned());
                let comparison = Comparison::new(right, variable, pairings, blame);
                return Some(comparison.amended(|difference| difference.holder = other_variable));
            }
            // The first half of this round is meant to change nothing.
            _ if before.board.values == midway.board => pairings.push(Pairing::new(midway, &before.board)),
            _ => {}
        }
        let was_midway_seen = pairings.last().is_some_and(|pairing| pairing.checkpoint.step == midway.step);

        pairings.push(Pairing::new(round_end, &after.board));
        if !ends_right {
            let blame = |cell| history.blame(after, cell, last_right, main_loop.start);
            let skipped = (!was_midway_seen).then(|| midway.when.clone());
            let comparison = Comparison::new(right, variable, pairings, blame);
            return Some(comparison.amended(|difference| difference.skipped = skipped));
        }
        start = end;
    }
    Some(Comparison::new(right, variable, pairings, |_| None))
}

/// The board that stands for the middle of a round, and the variable that holds it, which may be another than `main`.
///
/// It is the right board if any variable held that. Otherwise it is one with the round's first values in other places,
/// since the first half of a round only moves values about.
fn midway_board<'h, 't>(
    main: &'h History<'t>,
    all: &'h [History<'t>],
    round: Range<Moment>,
    midway: &Checkpoint,
) -> Option<(&'h History<'t>, &'h Version<'t>)> {
    let before = &main.at(round.start)?.board.values;
    let is_right = |version: &Version<'_>| version.board.values == midway.board;
    let best_of = |history: &'h History<'t>| {
        let changed = || history.during(round.clone()).filter(|version| version.board.values != *before);
        let rearranged = || changed().rfind(|version| sorted(&version.board.values) == sorted(before));
        Some((history, changed().find(|version| is_right(version)).or_else(rearranged)?))
    };
    best_of(main).or_else(|| {
        let others: Vec<_> = all.iter().filter_map(best_of).collect();
        others.iter().find(|(_, version)| is_right(version)).or(others.last()).copied()
    })
}

fn sorted(board: &Grid<i64>) -> Vec<i64> {
    let mut values = board.values().to_vec();
    values.sort_unstable();
    values
}
