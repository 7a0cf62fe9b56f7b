//! What stops a path, and what a search must undo when it backs up.

use itertools::Itertools;

use super::{Explorer, Letters, START, different_letters, name_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{UP_OR_LEFT_MATTERS, WRAPPING_MATTERS};
use crate::grid::moves::Moves;
use crate::grid::toolkit::{Direction, moves_along};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, situation};

const ALPHABET: usize = 26;

static CELLS_ARE_COUNTED: Situation = situation(
    "cells-are-counted",
    ["the cells of the path are counted", "지나간 칸의 수를 셀 때"],
    [
        "the answer is the most cells on a path that repeats no letter, and the top left cell counts.",
        "같은 알파벳을 두 번 지나지 않는 가장 긴 경로의 칸 수가 답이고, 왼쪽 위 칸도 셉니다.",
    ],
)
.met_by(Spread::All);
static CANNOT_MOVE: Situation = situation(
    "cannot-move",
    ["no move is possible from the start", "출발 칸에서 한 칸도 움직일 수 없을 때"],
    ["the start alone is a path, so the answer is then 1.", "출발 칸 하나도 경로이므로 답은 1입니다."],
);
static SOME_LETTERS_ARE_MISSED: Situation = situation(
    "some-letters-are-missed",
    ["no path collects all the letters of the board", "보드의 모든 알파벳을 지나는 경로가 없을 때"],
    [
        "only the cells of one path count, and not all the letters that a search sees.",
        "탐색 중에 본 모든 알파벳이 아니라 경로 하나의 칸만 셉니다.",
    ],
);
static FIRST_LETTER_BLOCKS: Situation = situation(
    "first-letter-blocks",
    [
        "allowing the start's letter in another cell would change the answer",
        "출발 칸의 알파벳을 다른 칸에서 또 지나면 답이 달라질 때",
    ],
    ["the letter of the top left cell is used from the start.", "왼쪽 위 칸의 알파벳은 처음부터 지난 것으로 칩니다."],
);
static LETTER_MUST_BE_FREED: Situation = situation(
    "letter-must-be-freed",
    [
        "a search that never frees a letter can miss the longest path",
        "알파벳 표시를 되돌리지 않으면 가장 긴 경로를 놓칠 수 있을 때",
    ],
    [
        "a letter is used only on the current path, so backing up frees it.",
        "지금의 경로에 있는 알파벳만 쓴 것으로 치므로, 되돌아갈 때 표시를 지워야 합니다.",
    ],
);
static CELL_MUST_BE_FREED: Situation = situation(
    "cell-must-be-freed",
    [
        "a search that enters each cell only once can miss the longest path",
        "칸마다 한 번만 방문하면 가장 긴 경로를 놓칠 수 있을 때",
    ],
    [
        "another path can come to the same cell with other letters and get farther, so no cell stays marked.",
        "같은 칸에 다른 알파벳을 거쳐 오면 더 멀리 갈 수 있으므로, 칸의 방문 표시를 남겨 두면 안 됩니다.",
    ],
);
static Z_IS_NEEDED: Situation = situation(
    "z-is-needed",
    ["a longest path has the letter Z", "가장 긴 경로에 Z가 있을 때"],
    ["there are 26 letters, and Z is one like any other.", "알파벳은 26개이고, Z도 다른 알파벳과 똑같이 다룹니다."],
);
static WHOLE_ALPHABET: Situation = situation(
    "whole-alphabet",
    ["a path has all 26 letters", "알파벳 26개를 모두 지나는 경로가 있을 때"],
    ["a path can be as long as 26 cells.", "경로는 26칸까지 길어질 수 있습니다."],
)
.stored(&[
    "2 13\nABCDEFGHIJKLM\nZYXWVUTSRQPON\n",
    "3 10\nQWERTYUIOP\nZLKJHGFDSA\nXCVBNMAAAA\n",
    "6 5\nABCDE\nJIHGF\nKLMNO\nTSRQP\nUVWXY\nAAAAZ\n",
]);

pub(crate) static ALL: &[&Situation] = &[
    &CELLS_ARE_COUNTED,
    &CANNOT_MOVE,
    &SOME_LETTERS_ARE_MISSED,
    &FIRST_LETTER_BLOCKS,
    &UP_OR_LEFT_MATTERS,
    &LETTER_MUST_BE_FREED,
    &CELL_MUST_BE_FREED,
    &WRAPPING_MATTERS,
    &Z_IS_NEEDED,
    &WHOLE_ALPHABET,
];

/// `cost` is the work that finding the path took.
pub(super) fn of_the_path(notes: &mut Notes, board: &Grid<Letters>, path: &[Cell], cost: usize) {
    let (cells, letters) = (path.len(), different_letters(board));
    let mut findings = Findings::new(notes, cells, 4 * (cost + board.values().len()));
    findings.witness(|| witness(board, path));
    findings.meets_always(&CELLS_ARE_COUNTED);
    findings.meets_if(
        &CANNOT_MOVE,
        cells == 1,
        ["no neighbour of the start has another letter", "출발 칸 옆에 다른 알파벳이 없습니다"],
    );
    findings.meets_if(
        &WHOLE_ALPHABET,
        cells == ALPHABET,
        ["the longest path has 26 cells", "가장 긴 경로가 26칸입니다"],
    );
    let z = path.iter().copied().find(|&cell| name_of(board[cell]) == 'Z');
    findings.meets_at(&Z_IS_NEEDED, z, ["the path passes the Z at <1>", "경로가 <1>의 Z를 지납니다"]);
    if cells < letters {
        findings.meets(&SOME_LETTERS_ARE_MISSED, &[], || {
            text!(
                "the board has {letters} different letters, and the answer is {cells}",
                "알파벳은 {letters}종류인데 답은 {cells}입니다"
            )
        });
    }

    let longest = |board: &Grid<Letters>, moves| Explorer::explore(board, moves).longest.len();
    findings.compare(&FIRST_LETTER_BLOCKS, || {
        let mut with_a_new_letter = board.clone();
        with_a_new_letter[START] = 1 << ALPHABET;
        longest(&with_a_new_letter, Moves::Sides)
    });
    findings.compare(&UP_OR_LEFT_MATTERS, || longest(board, Moves::DownAndRight));
    findings.compare(&WRAPPING_MATTERS, || longest(board, Moves::SidesAndWrapping));
    findings.compare(&LETTER_MUST_BE_FREED, || {
        worst_with_lasting_marks(board, |cell| board[cell].trailing_zeros() as usize)
    });
    findings
        .compare(&CELL_MUST_BE_FREED, || worst_with_lasting_marks(board, |(row, column)| row * board.cols() + column));
}

/// The worst answer, over all orders of the four directions, of a search that never clears a mark.
/// `mark_of` gives the number of the mark that entering a cell sets.
fn worst_with_lasting_marks(board: &Grid<Letters>, mark_of: impl Fn(Cell) -> usize) -> usize {
    let longest_with = |order: Vec<Direction>| {
        let mut is_marked = vec![false; board.values().len().max(ALPHABET)];
        is_marked[mark_of(START)] = true;
        let (mut path, mut longest) = (vec![(START, board[START])], 1);
        while let Some(&(cell, used)) = path.last() {
            longest = longest.max(path.len());
            let mut ahead = order.iter().filter_map(|&direction| board.step(cell, direction));
            match ahead.find(|&next| used & board[next] == 0 && !is_marked[mark_of(next)]) {
                Some(next) => {
                    is_marked[mark_of(next)] = true;
                    path.push((next, used | board[next]));
                }
                None => drop(path.pop()),
            }
        }
        longest
    };
    Direction::ALL.into_iter().permutations(4).map(longest_with).fold(ALPHABET, usize::min)
}

fn witness(board: &Grid<Letters>, path: &[Cell]) -> Text {
    if path.len() == 1 {
        return text!("The path is just the top left cell.", "경로는 왼쪽 위 칸 하나뿐입니다.");
    }
    let (moves, letters) = (moves_along(path), path.iter().map(|&cell| name_of(board[cell])).join(""));
    let (en, ko) = in_both(&moves);
    text!(
        "A longest path goes {en}, and spells {letters}.",
        "가장 긴 경로는 {ko} 순서로 가고, 지나는 알파벳은 {letters}입니다."
    )
}
