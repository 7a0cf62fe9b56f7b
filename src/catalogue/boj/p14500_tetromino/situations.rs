//! Which piece the largest sum needs, and where it must lie.

use super::{Form, PIECES, Placement, forms_of, placements};
use crate::grid::{Cell, Grid};
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, places, situation};

static SUM_IS_LARGEST: Situation = situation(
    "sum-is-largest",
    ["the largest sum is sought", "합의 최댓값을 구할 때"],
    [
        "one tetromino covers exactly four different cells that are joined side to side.",
        "테트로미노 하나는 변을 맞대고 이어진 서로 다른 네 칸을 덮습니다.",
    ],
)
.met_by(Spread::All);
static ONLY_I: Situation = situation(
    "only-i",
    ["only the straight piece gives the largest sum", "일자 모양으로만 최댓값이 나올 때"],
    ["the straight piece may lie along a row or a column.", "일자 모양은 가로로도 세로로도 놓을 수 있습니다."],
);
static ONLY_O: Situation = situation(
    "only-o",
    ["only the square piece gives the largest sum", "정사각형 모양으로만 최댓값이 나올 때"],
    [
        "a 2 × 2 square is a tetromino. A search finds it only if it frees each cell as it goes back.",
        "2 × 2 정사각형도 테트로미노입니다. 탐색으로 찾으려면 돌아올 때 방문 표시를 지워야 합니다.",
    ],
);
static ONLY_T: Situation = situation(
    "only-t",
    ["only the T piece gives the largest sum", "T(ㅗ) 모양으로만 최댓값이 나올 때"],
    [
        "the T has four turns, and no path of four cells makes it. It needs only three neighbours of its middle.",
        "T 모양은 네 방향이 있고 한붓그리기로는 만들 수 없습니다. 가운데 칸의 이웃은 셋만 있으면 됩니다.",
    ],
);
static ONLY_L: Situation = situation(
    "only-l",
    ["only the L piece gives the largest sum", "L 모양으로만 최댓값이 나올 때"],
    ["the L may lie in any of its four turns.", "L 모양은 돌려서 네 방향으로 놓을 수 있습니다."],
);
static ONLY_J: Situation = situation(
    "only-j",
    ["only the mirrored L gives the largest sum", "뒤집은 L 모양으로만 최댓값이 나올 때"],
    ["the L may be mirrored, which gives four more forms.", "L 모양은 뒤집어도 되므로 네 가지 모양이 더 생깁니다."],
);
static ONLY_S: Situation = situation(
    "only-s",
    ["only the S piece gives the largest sum", "S 모양으로만 최댓값이 나올 때"],
    ["the S may lie flat or stand upright.", "S 모양은 눕혀도 세워도 됩니다."],
);
static ONLY_Z: Situation = situation(
    "only-z",
    ["only the mirrored S gives the largest sum", "뒤집은 S(Z) 모양으로만 최댓값이 나올 때"],
    ["the S may be mirrored, which gives two more forms.", "S 모양은 뒤집어도 되므로 두 가지 모양이 더 생깁니다."],
);
static AT_THE_FAR_EDGE: Situation = situation(
    "at-the-far-edge",
    ["every best place reaches the last row or column", "가장 좋은 자리가 모두 마지막 행이나 열에 닿을 때"],
    ["a piece may cover cells of the last row and column.", "마지막 행과 열의 칸도 덮을 수 있습니다."],
);
static AT_THE_NEAR_EDGE: Situation = situation(
    "at-the-near-edge",
    ["every best place reaches the first row or column", "가장 좋은 자리가 모두 첫 행이나 열에 닿을 때"],
    ["a piece may cover cells of the first row and column.", "첫 행과 열의 칸도 덮을 수 있습니다."],
);
static MISSES_THE_LARGEST: Situation = situation(
    "misses-the-largest",
    ["no best place covers the largest number", "가장 좋은 자리가 가장 큰 수를 덮지 않을 때"],
    ["only the sum counts, so every place must be tried.", "합만 중요하므로 모든 자리를 확인해야 합니다."],
);
static WRAP_IS_BETTER: Situation = situation(
    "wrap-is-better",
    ["a piece that wrapped round an edge would cover more", "가장자리를 넘어 반대쪽까지 덮으면 합이 더 클 때"],
    [
        "all four cells must be on the paper, so an index of -1 is no cell.",
        "네 칸이 모두 종이 안에 있어야 합니다. 인덱스 -1은 없는 칸입니다.",
    ],
);

/// In the order of [`PIECES`].
static ONLY_ONE_PIECE: [&Situation; 7] = [&ONLY_I, &ONLY_O, &ONLY_T, &ONLY_L, &ONLY_J, &ONLY_S, &ONLY_Z];

pub(crate) static ALL: &[&Situation] = &[
    &SUM_IS_LARGEST,
    &AT_THE_FAR_EDGE,
    &AT_THE_NEAR_EDGE,
    &ONLY_T,
    &ONLY_I,
    &ONLY_O,
    &ONLY_L,
    &ONLY_J,
    &ONLY_S,
    &ONLY_Z,
    &MISSES_THE_LARGEST,
    &WRAP_IS_BETTER,
];

pub(super) fn of_the_best(notes: &mut Notes, paper: &Grid<i64>, best: Placement) {
    let Placement { piece, cells, sum } = best;
    notes.witness(|| {
        let cells = places(&cells);
        let (en, ko) = (cells.get(Lang::En), cells.get(Lang::Ko));
        text!("The {piece} piece on {en} covers {sum}.", "{piece} 모양으로 {ko}을 덮으면 합이 {sum}입니다.")
    });
    let what = || text!("the {piece} piece through <1> covers {sum}", "<1>을 덮는 {piece} 모양의 합이 {sum}입니다");
    let sighting = || Sighting::new(what(), cells);
    notes.meets(&SUM_IS_LARGEST, sighting);

    let forms: Vec<Form> = PIECES.into_iter().flat_map(|(piece, drawing)| forms_of(piece, drawing)).collect();
    notes.spend(4 * forms.len() * paper.values().len());
    let all_best = || forms.iter().flat_map(|form| placements(paper, form)).filter(|placement| placement.sum == sum);
    let all_cover = |is_wanted: &dyn Fn(Cell) -> bool| all_best().all(|best| best.cells.into_iter().any(is_wanted));

    for ((name, _), situation) in PIECES.into_iter().zip(ONLY_ONE_PIECE) {
        if name == piece && all_best().all(|best| best.piece == piece) {
            notes.meets(situation, sighting);
        }
    }
    if all_cover(&|(row, column)| row + 1 == paper.rows() || column + 1 == paper.cols()) {
        notes.meets(&AT_THE_FAR_EDGE, sighting);
    }
    if all_cover(&|(row, column)| row == 0 || column == 0) {
        notes.meets(&AT_THE_NEAR_EDGE, sighting);
    }
    let largest = paper.values().iter().max();
    if all_best().flat_map(|best| best.cells).all(|cell| Some(&paper[cell]) != largest) {
        notes.meets(&MISSES_THE_LARGEST, sighting);
    }
    of_wrapping(notes, paper, &forms, sum);
}

fn of_wrapping(notes: &mut Notes, paper: &Grid<i64>, forms: &[Form], best_sum: i64) {
    for form in forms {
        let wrapped = |corner| form.cells.map(|(row, column)| paper.wrapped(corner, (row as isize, column as isize)));
        let mut placements = paper.cells().map(|corner| form.covering(paper, wrapped(corner)));
        if let Some(Placement { cells, sum, .. }) = placements.find(|placement| placement.sum > best_sum) {
            let what = || {
                text!(
                    "<1>; <2>; <3> and <4> sum to {sum}, but are not joined",
                    "<1>, <2>, <3>, <4>은 합이 {sum}이지만 서로 이어져 있지 않습니다"
                )
            };
            return notes.meets(&WRAP_IS_BETTER, || Sighting::new(what(), cells));
        }
    }
}
