//! Where the mines lie, and what goes wrong when the marks are written on the board itself.

use super::{CLEAR, MINE, around};
use crate::catalogue::shared::findings::Findings;
use crate::catalogue::shared::neighbour_mistakes::WRAPPING_MATTERS;
use crate::grid::compass::Compass;
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

/// A mark for a dangerous cell that cannot be taken for a mine.
const DANGER: i64 = 2;

static SAFE_CELLS_ARE_COUNTED: Situation = situation(
    "safe-cells-are-counted",
    ["the safe cells are counted", "안전한 칸을 셀 때"],
    [
        "the answer counts the cells that are no mine and touch no mine.",
        "지뢰도 아니고 지뢰와 맞닿지도 않은 칸의 수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NO_MINES: Situation = situation(
    "no-mines",
    ["there is no mine", "지뢰가 하나도 없을 때"],
    ["with no mine, all n × n cells are safe.", "지뢰가 없으면 n × n칸이 모두 안전합니다."],
);
static NOTHING_IS_SAFE: Situation = situation(
    "nothing-is-safe",
    ["no cell is safe", "안전한 칸이 하나도 없을 때"],
    ["if every cell is dangerous, the answer is 0.", "모든 칸이 위험하면 답은 0입니다."],
);
static LONE_MINE: Situation = situation(
    "lone-mine",
    ["a mine touches no other mine", "다른 지뢰와 맞닿지 않은 지뢰가 있을 때"],
    ["a mine's own cell is dangerous too.", "지뢰가 있는 칸 자체도 위험합니다."],
);
static DIAGONALS_MATTER: Situation = situation(
    "diagonals-matter",
    ["marking only across the four sides would change the answer", "상하좌우만 표시하면 답이 달라질 때"],
    ["a mine also endangers the four cells that touch it at a corner.", "지뢰와 대각선으로 맞닿은 네 칸도 위험합니다."],
);
static AREAS_OVERLAP: Situation = situation(
    "areas-overlap",
    ["two mines endanger the same cell", "두 지뢰의 위험 지역이 겹칠 때"],
    [
        "a dangerous cell counts once, however many mines are near it.",
        "가까이에 지뢰가 몇 개 있든 위험한 칸은 한 번만 셉니다.",
    ],
);
static MINE_AT_THE_FAR_EDGE: Situation = situation(
    "mine-at-the-far-edge",
    ["a mine is in the last row or column", "마지막 행이나 열에 지뢰가 있을 때"],
    [
        "a mine at the edge counts like any other, but there is no cell beyond the edge.",
        "가장자리의 지뢰도 똑같이 처리하되, 판 바깥에는 칸이 없습니다.",
    ],
);
static MINE_AT_THE_NEAR_EDGE: Situation = situation(
    "mine-at-the-near-edge",
    ["a mine is in the first row or column", "첫 행이나 첫 열에 지뢰가 있을 때"],
    [
        "a mine at the edge counts like any other, but there is no row or column before the first.",
        "가장자리의 지뢰도 똑같이 처리하되, 첫 행과 첫 열 앞에는 칸이 없습니다.",
    ],
);
static MARKS_SPREAD: Situation = situation(
    "marks-spread",
    ["taking a marked cell for a mine would change the answer", "위험하다고 표시한 칸을 지뢰로 보면 답이 달라질 때"],
    [
        "only the mines of the input endanger other cells, so a mark must not look like a mine.",
        "처음부터 있던 지뢰의 주변만 위험하므로, 위험 표시는 지뢰와 구별되어야 합니다.",
    ],
);
static MINE_IS_OVERWRITTEN: Situation = situation(
    "mine-is-overwritten",
    [
        "writing a mark over a mine before its turn would change the answer",
        "아직 처리하지 않은 지뢰를 위험 표시로 덮어쓰면 답이 달라질 때",
    ],
    [
        "a mine that touches another is still a mine, and endangers its own neighbours.",
        "다른 지뢰와 맞닿은 지뢰도 여전히 지뢰이고, 그 주변 칸도 위험합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &SAFE_CELLS_ARE_COUNTED,
    &NO_MINES,
    &NOTHING_IS_SAFE,
    &LONE_MINE,
    &DIAGONALS_MATTER,
    &AREAS_OVERLAP,
    &MINE_AT_THE_NEAR_EDGE,
    &MINE_AT_THE_FAR_EDGE,
    &WRAPPING_MATTERS,
    &MARKS_SPREAD,
    &MINE_IS_OVERWRITTEN,
];

pub(super) fn of_the_board(notes: &mut Notes, board: &Grid<i64>, safe: usize) {
    let cells = board.values().len();
    let mut findings = Findings::new(notes, safe, Compass::ALL.len() * cells);
    findings.meets_always(&SAFE_CELLS_ARE_COUNTED);
    findings.meets_if(
        &NOTHING_IS_SAFE,
        safe == 0,
        ["every cell is a mine or touches one", "모든 칸이 지뢰이거나 지뢰와 맞닿아 있습니다"],
    );
    let mines = board.cells_holding(MINE);
    findings.witness(|| {
        let (mined, touching) = (mines.len(), cells - mines.len() - safe);
        text!(
            "Cells in all: {cells}. Mines: {mined}. Other cells that touch a mine: {touching}. That leaves {safe}.",
            "전체 {cells}칸에서 지뢰 {mined}칸과 지뢰에 맞닿은 {touching}칸을 빼면 {safe}칸이 남습니다."
        )
    });
    of_the_mines(&mut findings, board, &mines);

    findings.compare(&DIAGONALS_MATTER, || left_clear(board, mines.iter().flat_map(|&mine| board.neighbours(mine))));
    findings.compare(&WRAPPING_MATTERS, || {
        left_clear(board, mines.iter().flat_map(|&mine| around_with_wrapping(mine, board)))
    });
    findings.compare(&MARKS_SPREAD, || left_clear_in_place(board, MINE));
    findings.compare(&MINE_IS_OVERWRITTEN, || left_clear_in_place(board, DANGER));
}

fn of_the_mines(findings: &mut Findings<'_, usize>, board: &Grid<i64>, mines: &[Cell]) {
    const IS_A_MINE: [&str; 2] = ["<1> is such a mine", "<1>의 지뢰가 그렇습니다"];
    let first_that = |is_so: &dyn Fn(Cell) -> bool| mines.iter().copied().find(|&mine| is_so(mine));
    let mines_around = |cell| around(cell, board).filter(|&next| board[next] == MINE).count();
    findings.meets_if(&NO_MINES, mines.is_empty(), ["every cell holds a 0", "모든 칸이 0입니다"]);
    findings.meets_at(&LONE_MINE, first_that(&|mine| mines_around(mine) == 0), IS_A_MINE);
    findings.meets_at(&MINE_AT_THE_NEAR_EDGE, first_that(&|(row, column)| row.min(column) == 0), IS_A_MINE);
    findings.meets_at(
        &MINE_AT_THE_FAR_EDGE,
        first_that(&|(row, column)| row.max(column) + 1 == board.rows()),
        IS_A_MINE,
    );
    let shared = board.cells().find(|&cell| mines_around(cell) + usize::from(board[cell] == MINE) > 1);
    findings.meets_at(
        &AREAS_OVERLAP,
        shared,
        ["more than one mine endangers <1>", "<1>에서 여러 지뢰의 위험 지역이 겹칩니다"],
    );
}

/// The cells around a mine, if an index of -1 meant the last row or column, as it does in Python.
fn around_with_wrapping(mine @ (row, column): Cell, board: &Grid<i64>) -> impl Iterator<Item = Cell> {
    let is_past_the_end =
        move |(down, right)| (down > 0 && row + 1 == board.rows()) || (right > 0 && column + 1 == board.cols());
    let offsets = Compass::ALL.into_iter().map(Compass::offset).filter(move |&offset| !is_past_the_end(offset));
    offsets.map(move |offset| board.wrapped(mine, offset))
}

/// The answer if the mines marked these cells.
fn left_clear(board: &Grid<i64>, marked: impl Iterator<Item = Cell>) -> usize {
    let mut board = board.clone();
    marked.for_each(|cell| board[cell] = DANGER);
    board.cells_holding(CLEAR).len()
}

/// The answer if `mark` were written around each mine while the same board is still being read.
fn left_clear_in_place(board: &Grid<i64>, mark: i64) -> usize {
    let mut marked = board.clone();
    for cell in board.cells() {
        if marked[cell] == MINE {
            around(cell, board).for_each(|next| marked[next] = mark);
        }
    }
    marked.cells_holding(CLEAR).len()
}
