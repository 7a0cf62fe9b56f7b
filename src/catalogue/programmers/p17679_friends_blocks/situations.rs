//! Which blocks vanish together, how the others fall, and when the game ends.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Board, EMPTY, Square, let_fall, square_at, squares_of};
use crate::catalogue::shared::findings::Findings;
use crate::grid::{self, Cell};
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

/// The letters that the statement's story gives to its characters.
const FRIENDS: &str = "RMAFNTJC";

static BLOCKS_ARE_COUNTED: Situation = situation(
    "blocks-are-counted",
    ["the vanished blocks are counted", "지워진 블록을 셀 때"],
    [
        "the board has m rows and n columns, and the answer counts the blocks that vanish in 2 × 2 squares of one \
         letter.",
        "판은 m행 n열이고, 같은 글자의 2 × 2에 속해 지워진 블록의 개수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NOTHING_VANISHES: Situation = situation(
    "nothing-vanishes",
    ["no block vanishes", "지워지는 블록이 없을 때"],
    ["the answer is then 0.", "이때 답은 0입니다."],
);
static SQUARES_OVERLAP: Situation = situation(
    "squares-overlap",
    ["two squares share a block", "2 × 2끼리 겹칠 때"],
    [
        "all squares are found before any vanishes, and a block that is in several counts once.",
        "2 × 2를 모두 찾은 뒤에 지우고, 여러 2 × 2에 속한 블록도 한 번만 셉니다.",
    ],
);
static ALL_AT_ONCE: Situation = situation(
    "all-at-once",
    [
        "letting blocks fall before all squares have vanished would change the answer",
        "2 × 2를 다 지우기 전에 블록을 떨어뜨리면 답이 달라질 때",
    ],
    [
        "all the squares of a round vanish together, and only then do blocks fall.",
        "한 라운드에서 찾은 2 × 2는 한꺼번에 지워지고, 블록은 그 뒤에 떨어집니다.",
    ],
)
.stored(&["4 3\nAAB\nAAC\nDEE\nFEE\n", "5 4\nAABC\nAADE\nFGGH\nIGGJ\nKLMN\n"]);
static SAME_LETTER_STAYS: Situation = situation(
    "same-letter-stays",
    [
        "a block of the same letter touches a square but is in none",
        "2 × 2에 붙어 있지만 어느 2 × 2에도 속하지 않는 같은 글자가 있을 때",
    ],
    ["only the blocks of a whole 2 × 2 square vanish.", "온전한 2 × 2에 속한 블록만 지워집니다."],
);
static SECOND_ROUND: Situation = situation(
    "second-round",
    ["fallen blocks make a new square", "떨어진 블록이 새 2 × 2를 만들 때"],
    ["after the fall the whole board is searched again.", "블록이 떨어진 뒤에는 판 전체에서 2 × 2를 다시 찾습니다."],
)
.stored(&["4 2\nBB\nAA\nAA\nBB\n"]);
static THIRD_ROUND: Situation = situation(
    "third-round",
    ["there are three rounds or more", "블록이 세 라운드 이상 연달아 지워질 때"],
    ["the rounds go on until no square is left.", "지울 2 × 2가 없을 때까지 되풀이합니다."],
)
.stored(&["6 3\nCCD\nBBE\nAAF\nAAG\nBBH\nCCI\n"]);
static FALLS_FAR: Situation = situation(
    "falls-far",
    ["a block falls more than two cells at once", "블록이 한 번에 세 칸 이상 떨어질 때"],
    ["a block falls until it rests on another or on the floor.", "블록은 다른 블록이나 바닥에 닿을 때까지 떨어집니다."],
);
static TWO_GAPS: Situation = situation(
    "two-gaps",
    ["blocks vanish in two separate parts of one column", "한 열의 서로 떨어진 두 곳에서 블록이 지워질 때"],
    [
        "every gap in a column closes, and its blocks keep their order.",
        "한 열의 빈틈은 모두 메워지고, 블록의 순서는 그대로입니다.",
    ],
)
.stored(&["6 2\nCD\nAA\nAA\nCD\nBB\nBB\n"]);
static EMPTY_SQUARE: Situation = situation(
    "empty-square",
    ["four empty cells form a square", "빈칸 네 개가 2 × 2를 이룰 때"],
    [
        "empty cells are no blocks, so they neither vanish nor count.",
        "빈칸은 블록이 아니므로 지우지도 세지도 않습니다.",
    ],
);
static SQUARE_AT_THE_FAR_EDGE: Situation = situation(
    "square-at-the-far-edge",
    ["a square lies in the last row or column", "2 × 2가 마지막 행이나 열에 걸칠 때"],
    [
        "a square's top left block may be in the last row but one, and the last column but one.",
        "2 × 2의 왼쪽 위 칸은 끝에서 두 번째 행과 열까지 갈 수 있습니다.",
    ],
);
static OTHER_LETTERS: Situation = situation(
    "other-letters",
    [
        "a square has a letter other than R, M, A, F, N, T, J and C",
        "R, M, A, F, N, T, J, C가 아닌 글자의 2 × 2가 있을 때",
    ],
    [
        "every letter from A to Z is a block, so none can stand for an empty cell.",
        "A부터 Z까지 모두 블록이므로 어느 글자도 빈칸 표시로 쓸 수 없습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &BLOCKS_ARE_COUNTED,
    &NOTHING_VANISHES,
    &SQUARES_OVERLAP,
    &ALL_AT_ONCE,
    &SAME_LETTER_STAYS,
    &SECOND_ROUND,
    &THIRD_ROUND,
    &FALLS_FAR,
    &TWO_GAPS,
    &EMPTY_SQUARE,
    &SQUARE_AT_THE_FAR_EDGE,
    &OTHER_LETTERS,
];

fn note_at(
    notes: &mut Notes,
    round: usize,
    situation: &'static Situation,
    found: Option<Cell>,
    [en, ko]: [&'static str; 2],
) {
    if let Some(cell) = found {
        let moment = || text!("in round {round}", "{round}라운드에서");
        notes.meets(situation, || Sighting::new(Text::fixed(en, ko), [cell]).when(moment()));
    }
}

pub(super) fn of_a_round(
    notes: &mut Notes,
    round: usize,
    board: &Board,
    squares: &[Square],
    vanishing: &BTreeSet<Cell>,
) {
    let first_where = |test: &dyn Fn(Cell) -> bool| vanishing.iter().copied().find(|&cell| test(cell));
    let vanishes = ["the block in <1> vanishes", "<1>의 블록이 지워집니다"];
    note_at(notes, round, &SECOND_ROUND, first_where(&|_| round == 2), vanishes);
    note_at(notes, round, &THIRD_ROUND, first_where(&|_| round == 3), vanishes);
    let at_the_edge = first_where(&|(row, column)| row + 1 == board.rows() || column + 1 == board.cols());
    note_at(notes, round, &SQUARE_AT_THE_FAR_EDGE, at_the_edge, vanishes);
    note_at(notes, round, &OTHER_LETTERS, first_where(&|cell| !FRIENDS.contains(board[cell])), vanishes);

    let shared = squares.iter().flatten().copied().duplicates().next();
    note_at(notes, round, &SQUARES_OVERLAP, shared, ["<1> is in more than one square", "<1>은 여러 2 × 2에 속합니다"]);
    let stays_beside =
        |cell| board.neighbours(cell).find(|next| board[*next] == board[cell] && !vanishing.contains(next));
    let staying = vanishing.iter().copied().find_map(stays_beside);
    note_at(notes, round, &SAME_LETTER_STAYS, staying, ["the block in <1> stays", "<1>의 블록은 남습니다"]);
    let is_above_a_gap = |(row, column): Cell| {
        !vanishing.contains(&(row + 1, column))
            && (row + 2..board.rows()).any(|below| vanishing.contains(&(below, column)))
    };
    let words = [
        "<1> vanishes, and so does a block further down",
        "<1>의 블록이 지워지고, 같은 열의 더 아래쪽에서도 따로 블록이 지워집니다",
    ];
    note_at(notes, round, &TWO_GAPS, first_where(&is_above_a_gap), words);
}

pub(super) fn of_the_fall(notes: &mut Notes, round: usize, board: &Board, falls: &[(Cell, Cell)]) {
    notes.board(&board.map(|&letter| letter as i64), || text!("after round {round}", "{round}라운드 뒤"));
    let far = falls.iter().find(|(from, to)| to.0 - from.0 > 2).map(|&(_, to)| to);
    note_at(notes, round, &FALLS_FAR, far, ["a block falls as far as <1>", "블록이 <1>까지 떨어집니다"]);
    let is_empty = |corner: &Cell| square_at(*corner).iter().all(|&cell| board[cell] == EMPTY);
    let empty = grid::cells(board.rows() - 1, board.cols() - 1).find(is_empty);
    note_at(notes, round, &EMPTY_SQUARE, empty, ["an empty square starts in <1>", "<1>부터 2 × 2가 비어 있습니다"]);
}

pub(super) fn of_the_game(notes: &mut Notes, given: &Board, counts: &[usize]) {
    let total: usize = counts.iter().sum();
    let mut findings = Findings::new(notes, total, given.values().len() * (counts.len() + 1));
    findings.meets_always(&BLOCKS_ARE_COUNTED);
    findings.meets_if(&NOTHING_VANISHES, total == 0, ["the board has no square", "판에 같은 글자의 2 × 2가 없습니다"]);
    findings.compare(&ALL_AT_ONCE, || total_letter_by_letter(given.clone()));
    findings.witness(|| match counts.iter().join(" + ") {
        _ if total == 0 => text!("No four equal blocks form a square.", "같은 글자로 된 2 × 2가 없습니다."),
        sum => text!("Round by round, {sum} blocks vanish.", "라운드마다 지워지는 블록을 더하면 {sum}개입니다."),
    });
}

/// The answer if blocks fell as soon as the squares of one letter had vanished, from the bottom up.
fn total_letter_by_letter(mut board: Board) -> usize {
    loop {
        let squares = squares_of(&board);
        let Some(letter) = squares.last().map(|square| board[square[0]]) else {
            return board.cells_holding(EMPTY).len();
        };
        for cell in squares.into_iter().flatten() {
            if board[cell] == letter {
                board[cell] = EMPTY;
            }
        }
        let_fall(&mut board);
    }
}
