//! What it takes for a piece to fit, and how often a piece or a hole is used.

use itertools::Itertools;

use super::{MOST_CELLS, PIECE, Puzzle, Region, Shape, shape_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::moves::Moves;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};
use crate::solver::listed;

const MOST_HOLES_TOLD: usize = 8;

static CELLS_ARE_COUNTED: Situation = situation(
    "cells-are-counted",
    ["the filled cells are counted", "채운 칸을 셀 때"],
    [
        "the holes are the 0s of game_board, and the pieces the 1s of table. The answer counts cells, and not \
         pieces.",
        "빈 공간은 game_board의 0이고 조각은 table의 1입니다. 조각의 수가 아니라 칸의 수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NOTHING_FITS: Situation = situation(
    "nothing-fits",
    ["no piece fits", "맞는 조각이 하나도 없을 때"],
    ["the answer is then 0.", "이때 답은 0입니다."],
);
static TURNING_MATTERS: Situation = situation(
    "turning-matters",
    ["a piece fits only when it is turned", "돌려야만 맞는 조각이 있을 때"],
    [
        "a piece may be turned, and its shape is compared wherever it lies.",
        "조각은 돌릴 수 있고, 놓인 위치와 상관없이 모양만 비교합니다.",
    ],
);
static ALL_TURNS_MATTER: Situation = situation(
    "all-turns-matter",
    [
        "a piece fits in just one of its four positions, and that is a quarter turn away",
        "네 방향 가운데 90도나 270도 한 방향으로만 맞는 조각이 있을 때",
    ],
    ["all of 0°, 90°, 180° and 270° must be tried.", "0도, 90도, 180도, 270도를 모두 대 보아야 합니다."],
)
.stored(&["3\n0 0 1\n0 1 1\n1 1 1\n1 1 0\n0 1 0\n0 0 0\n"]);
static FLIPPING_MATTERS: Situation = situation(
    "flipping-matters",
    ["flipping a piece over would change the answer", "조각을 뒤집으면 답이 달라질 때"],
    ["a piece may be turned, but never mirrored.", "조각은 돌릴 수만 있고 뒤집을 수는 없습니다."],
)
.stored(&["4\n0 1 1 1\n0 1 1 0\n0 0 1 1\n1 1 1 1\n0 1 0 0\n0 1 0 1\n1 1 0 0\n0 0 0 0\n"]);
static PIECE_USED_ONCE: Situation = situation(
    "piece-used-once",
    ["using a piece again would change the answer", "조각을 여러 번 쓰면 답이 달라질 때"],
    ["each piece fills one hole at most.", "조각 하나는 한 번만 쓸 수 있습니다."],
);
static HOLE_FILLED_ONCE: Situation = situation(
    "hole-filled-once",
    ["filling a hole again would change the answer", "한 빈 공간을 여러 번 채우면 답이 달라질 때"],
    ["each hole takes one piece at most.", "빈 공간 하나에는 조각을 하나만 넣습니다."],
);
static EQUAL_SHAPES: Situation = situation(
    "equal-shapes",
    ["two pieces of one shape are both used", "모양이 같은 조각을 둘 이상 쓸 때"],
    [
        "pieces of one shape are still separate pieces, and each can fill a hole.",
        "모양이 같아도 서로 다른 조각이므로 각각 빈 공간을 채울 수 있습니다.",
    ],
);
static SAME_SIZE_OTHER_SHAPE: Situation = situation(
    "same-size-other-shape",
    ["comparing only the numbers of cells would change the answer", "칸 수만 비교하면 답이 달라질 때"],
    ["a piece must have the very shape of its hole.", "조각은 빈 공간과 모양까지 같아야 합니다."],
);
static SMALLER_PIECE: Situation = situation(
    "smaller-piece",
    ["putting a piece into a larger hole would change the answer", "조각을 더 큰 빈 공간에 넣으면 답이 달라질 때"],
    [
        "no empty cell may be left beside a piece, so two pieces never share a hole either.",
        "넣은 조각 옆에 빈칸이 남으면 안 되므로, 두 조각으로 한 공간을 채울 수도 없습니다.",
    ],
);
static PIECES_TOUCH_AT_A_CORNER: Situation = situation(
    "pieces-touch-at-a-corner",
    ["a piece that is used touches another at a corner", "쓰는 조각이 다른 조각과 대각선으로 맞닿아 있을 때"],
    ["only cells that share a side belong to one piece.", "변을 맞댄 칸끼리만 한 조각입니다."],
);
static LARGEST_PIECE: Situation = situation(
    "largest-piece",
    ["a piece of six cells is used", "6칸짜리 조각을 쓸 때"],
    ["a piece may have six cells, in any shape.", "조각은 최대 6칸이고, 어떤 모양이든 될 수 있습니다."],
)
.stored(&[
    "4\n0 0 0 1\n0 0 0 1\n1 1 1 1\n1 1 1 0\n0 0 1 1\n0 0 1 1\n0 0 1 1\n1 0 0 0\n",
    "5\n0 0 0 0 0\n1 0 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n1 1 1 1 1\n",
]);

pub(crate) static ALL: &[&Situation] = &[
    &CELLS_ARE_COUNTED,
    &NOTHING_FITS,
    &TURNING_MATTERS,
    &ALL_TURNS_MATTER,
    &FLIPPING_MATTERS,
    &PIECE_USED_ONCE,
    &HOLE_FILLED_ONCE,
    &EQUAL_SHAPES,
    &SAME_SIZE_OTHER_SHAPE,
    &SMALLER_PIECE,
    &PIECES_TOUCH_AT_A_CORNER,
    &LARGEST_PIECE,
];

pub(super) fn of_the_puzzle(notes: &mut Notes, puzzle: &Puzzle, choices: &[Option<usize>]) {
    let Puzzle { table, holes, pieces, .. } = puzzle;
    let filled = puzzle.cells_filled(choices);
    let mut findings = Findings::new(notes, filled, holes.len() * pieces.len());
    let placed = holes.iter().zip(choices).filter_map(|(hole, &choice)| Some((hole, &pieces[choice?]))).collect_vec();
    findings.meets_always(&CELLS_ARE_COUNTED);
    findings.meets_if(
        &NOTHING_FITS,
        filled == 0,
        ["no piece has the shape of a hole", "빈 공간과 모양이 같은 조각이 없습니다"],
    );
    findings.witness(|| {
        let list = listed(&placed, MOST_HOLES_TOLD, |(hole, _), lang| {
            format!("{} ({}{})", place(hole.cells[0]).get(lang), hole.cells.len(), lang.pick("", "칸"))
        });
        match in_both(&list) {
            _ if filled == 0 => text!("No hole can be filled.", "채울 수 있는 빈 공간이 없습니다."),
            (en, ko) => text!("These holes are filled, with their sizes: {en}.", "채우는 빈 공간은 {ko}입니다."),
        }
    });

    let hole_where = |test: &dyn Fn(&Region, &Region) -> bool| {
        placed.iter().find(|(hole, piece)| test(piece, hole)).map(|(hole, _)| hole.cells[0])
    };
    let words = ["such a piece fills the hole at <1>", "그런 조각이 <1>의 빈 공간을 채웁니다"];
    let needs_one_quarter = |piece: &Region, hole: &Region| {
        piece.turned.iter().all_unique() && matches!(piece.turns_to_fit(hole), Some(1 | 3))
    };
    let touches_another = |piece: &Region, _: &Region| {
        let mut around = piece.cells.iter().flat_map(|&cell| Moves::SidesAndCorners.leaving(cell, table.size()));
        around.any(|cell| table[cell] == PIECE && !piece.cells.contains(&cell))
    };
    let has_a_twin = |piece: &Region, _: &Region| placed.iter().filter(|(hole, _)| piece.fits(hole)).count() > 1;
    findings.meets_at(&ALL_TURNS_MATTER, hole_where(&needs_one_quarter), words);
    findings.meets_at(&PIECES_TOUCH_AT_A_CORNER, hole_where(&touches_another), words);
    findings.meets_at(&EQUAL_SHAPES, hole_where(&has_a_twin), words);
    findings.meets_at(&LARGEST_PIECE, hole_where(&|piece, _| piece.cells.len() == MOST_CELLS), words);
    of_mistakes(&mut findings, puzzle);
}

fn of_mistakes(findings: &mut Findings<'_, usize>, puzzle: &Puzzle) {
    let filled_if = |fits: fn(&Region, &Region) -> bool| puzzle.cells_filled(&puzzle.choices(fits));
    findings.needs(&TURNING_MATTERS, || filled_if(|piece, hole| piece.turned[0] == hole.turned[0]));
    findings.compare(&FLIPPING_MATTERS, || filled_if(|piece, hole| piece.fits(hole) || fits_flipped(piece, hole)));
    findings.compare(&SAME_SIZE_OTHER_SHAPE, || filled_if(|piece, hole| piece.cells.len() == hole.cells.len()));
    findings.compare(&SMALLER_PIECE, || filled_if(|piece, hole| piece.turned.iter().any(|shape| lies_in(shape, hole))));

    // The cells of each region that has a match among the others, however often that is taken.
    let cells_matched = |regions: &[Region], others: &[Region]| {
        let matched = regions.iter().filter(|region| others.iter().any(|other| other.fits(region)));
        matched.map(|region| region.cells.len()).sum()
    };
    findings.compare(&PIECE_USED_ONCE, || cells_matched(&puzzle.holes, &puzzle.pieces));
    findings.compare(&HOLE_FILLED_ONCE, || cells_matched(&puzzle.pieces, &puzzle.holes));
}

fn fits_flipped(piece: &Region, hole: &Region) -> bool {
    let flipped = || shape_of(&hole.cells.iter().map(|&(row, column)| (column, row)).collect_vec());
    piece.cells.len() == hole.cells.len() && piece.turned.contains(&flipped())
}

/// Whether a shape can be laid within a hole, even if it leaves some cells empty.
fn lies_in(shape: &Shape, hole: &Region) -> bool {
    // A shape's first cell is in its top row, and is laid on each cell of the hole in turn.
    hole.cells.iter().any(|&(top, first_column)| {
        let Some(left) = first_column.checked_sub(shape[0].1) else { return false };
        shape.iter().all(|&(row, column)| hole.cells.contains(&(top + row, left + column)))
    })
}
