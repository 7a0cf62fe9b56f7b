//! The right run here has one round. It swaps the two cells of `1 5`, and then takes 1 from each.

use serde_json::json;

use super::compare;
use crate::grid::Grid;
use crate::judge::data::findings::FindingKind;
use crate::judge::stages::inspect::boards::trace::Trace;
use crate::problem::insight::{Checkpoint, Phase, RightBoards};

fn right_boards(has_rounds: bool) -> RightBoards {
    let boards = [(Phase::Start, [1, 5]), (Phase::Midway, [5, 1]), (Phase::RoundEnd, [4, 0])];
    let checkpoint = |(step, (phase, row))| {
        let board = Grid::from_rows([row]).unwrap();
        Checkpoint { step, phase, board, until: text!("", ""), when: text!("", "") }
    };
    let answer_of = |board: &Grid<i64>| format!("{} {}", board[(0, 0)], board[(0, 1)]);
    RightBoards {
        checkpoints: boards.into_iter().enumerate().map(checkpoint).collect(),
        has_rounds,
        symbols: None,
        answer_of,
    }
}

/// The variable `a` starts as the input, and each line of the one round then writes these cells to it.
fn trace(writes: &[(usize, [i64; 2])]) -> Trace {
    let board = |moment: usize, line: usize, row: [i64; 2]| {
        let (cells, writers) = ([row.map(|value| value.to_string())], [[(line, moment); 2]]);
        json!({ "board": { "scope": "", "name": "a", "cells": cells, "line": line, "writers": writers } })
    };
    let mut events = vec![board(0, 1, [1, 5]), json!("enter")];
    events.extend((2..).zip(writes).map(|(moment, &(line, row))| board(moment, line, row)));
    events.extend([json!("round"), json!("end")]);
    Trace::parse(&events.iter().map(|event| format!("{event}\n")).collect::<String>())
}

/// What is claimed: the step, the column and the line of a difference.
fn claim(writes: &[(usize, [i64; 2])], answer: &str, has_rounds: bool) -> String {
    let right = right_boards(has_rounds);
    let Some(comparison) = compare(&trace(writes), &right, answer, "4 0") else { return "nothing".to_owned() };
    match &comparison.finding.kind {
        FindingKind::BoardDiffers(it) => {
            format!("step {}, column {}, {:?}", it.step, it.cell.1, comparison.finding.line)
        }
        other => other.id().to_owned(),
    }
}

#[test]
fn the_first_wrong_cell_is_blamed_on_the_line_that_wrote_it() {
    for has_rounds in [true, false] {
        assert_eq!(claim(&[(7, [5, 1]), (9, [4, 1])], "4 1", has_rounds), "step 2, column 1, Some(9)");
    }
}

#[test]
fn a_board_that_is_right_throughout_is_cleared() {
    for has_rounds in [true, false] {
        assert_eq!(claim(&[(7, [5, 1]), (9, [4, 0])], "0 4", has_rounds), "boards-agree");
    }
}

#[test]
fn a_wrong_board_is_not_blamed_unless_the_answer_came_from_it() {
    for has_rounds in [true, false] {
        assert_eq!(claim(&[(7, [5, 1]), (9, [4, 1])], "8 8", has_rounds), "nothing");
    }
}
