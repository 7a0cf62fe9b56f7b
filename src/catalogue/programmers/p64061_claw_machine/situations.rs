//! What the claw finds in a column, and what a doll meets in the basket.

use super::{Catch, DOLLS_IN_A_BURST, EMPTY, Game};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_BURSTS_TOLD: usize = 12;
/// Random dolls are seldom alike, so the search starts from games with few kinds.
const FEW_KINDS: &str = "5\n0 0 0 0 1\n0 0 0 2 2\n0 0 0 1 3\n0 0 3 3 3\n1 0 3 3 1\n10\n5 5 2 4 1 3 3 4 5 5\n";
const THREE_ALIKE: &str = "5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n4 4 0 0 0\n4 4 4 0 2\n4\n1 2 3 5\n";

static DOLLS_ARE_TAKEN: Situation = situation(
    "dolls-are-taken",
    ["the claw is moved", "크레인을 움직일 때"],
    [
        "a move names a column, counted from 1, and takes only its topmost doll.",
        "moves의 값은 1부터 세는 열 번호이고, 그 열의 맨 위 인형 하나만 집습니다.",
    ],
)
.met_by(Spread::All);
static PAIR_BURSTS: Situation = situation(
    "pair-bursts",
    ["two dolls burst", "인형 두 개가 터질 때"],
    [
        "both dolls leave the basket, and the answer grows by 2.",
        "두 인형이 모두 바구니에서 사라지고, 답은 2 늘어납니다.",
    ],
);
static EMPTY_COLUMN: Situation = situation(
    "empty-column",
    ["the claw goes to a column with no doll", "인형이 없는 열에서 크레인을 내릴 때"],
    [
        "nothing happens then, and the game goes on with the next move.",
        "이때는 아무 일도 일어나지 않고 다음 이동으로 넘어갑니다.",
    ],
);
static ZERO_IN_THE_BASKET: Situation = situation(
    "zero-in-the-basket",
    [
        "putting a 0 in the basket for an empty column would change the answer",
        "빈 열에서 0을 바구니에 담으면 답이 달라질 때",
    ],
    ["a 0 is no doll, so it never goes into the basket.", "0은 인형이 아니므로 바구니에 담지 않습니다."],
);
static UNCOVERED_DOLL_BURSTS: Situation = situation(
    "uncovered-doll-bursts",
    ["a doll bursts that an earlier burst has uncovered", "위의 인형이 터지면서 드러난 인형이 나중에 터질 때"],
    [
        "after a burst, the next doll is compared with the one that is now on top.",
        "인형이 터진 뒤에는 새로 맨 위가 된 인형과 다음 인형을 비교합니다.",
    ],
)
.stored(&[FEW_KINDS]);
static THIRD_ALIKE: Situation = situation(
    "third-alike",
    ["the doll after a burst is of the kind that has just burst", "방금 터진 인형과 같은 모양을 바로 또 집을 때"],
    [
        "dolls burst only in pairs, so the third stays in the basket.",
        "인형은 두 개씩만 터지므로 세 번째 인형은 바구니에 남습니다.",
    ],
)
.stored(&[THREE_ALIKE]);
static BASKET_IS_EMPTIED: Situation = situation(
    "basket-is-emptied",
    ["a burst leaves the basket empty", "인형이 터져 바구니가 빌 때"],
    [
        "the bottom two dolls can burst too, and an empty basket has no top to compare with.",
        "맨 아래의 두 인형도 터질 수 있고, 빈 바구니에는 비교할 인형이 없습니다.",
    ],
);
static LAST_MOVE_BURSTS: Situation = situation(
    "last-move-bursts",
    ["the last move makes a burst", "마지막 이동에서 인형이 터질 때"],
    ["dolls burst as soon as they meet, even on the last move.", "마지막 이동이라도 같은 인형이 만나면 바로 터집니다."],
);
static REMOVAL_MATTERS: Situation = situation(
    "removal-matters",
    ["leaving a taken doll on the board would change the answer", "집은 인형을 판에 그대로 두면 답이 달라질 때"],
    ["the cell of a doll that is taken becomes empty.", "인형을 집어 간 칸은 빈칸이 됩니다."],
);
static TOP_ROW_MATTERS: Situation = situation(
    "top-row-matters",
    ["skipping the top row would change the answer", "첫 행을 건너뛰면 답이 달라질 때"],
    ["a column may be full up to its first row.", "인형은 첫 행까지 가득 차 있을 수도 있습니다."],
);
static BOTTOM_ROW_MATTERS: Situation = situation(
    "bottom-row-matters",
    ["stopping above the bottom row would change the answer", "마지막 행을 보지 않으면 답이 달라질 때"],
    ["the claw goes down as far as the last row.", "크레인은 마지막 행까지 내려갑니다."],
);
static ROWS_FOR_COLUMNS: Situation = situation(
    "rows-for-columns",
    [
        "taking dolls from a row in place of a column would change the answer",
        "열 대신 행에서 인형을 집으면 답이 달라질 때",
    ],
    [
        "board[i] is a row, so a move looks at the same position of each row, from the top.",
        "board[i]는 행이므로, 각 행의 같은 위치를 위에서부터 살펴야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &DOLLS_ARE_TAKEN,
    &PAIR_BURSTS,
    &EMPTY_COLUMN,
    &ZERO_IN_THE_BASKET,
    &UNCOVERED_DOLL_BURSTS,
    &THIRD_ALIKE,
    &BASKET_IS_EMPTIED,
    &LAST_MOVE_BURSTS,
    &REMOVAL_MATTERS,
    &TOP_ROW_MATTERS,
    &BOTTOM_ROW_MATTERS,
    &ROWS_FOR_COLUMNS,
];

/// `catches` has one entry for each move so far, and the last is this move's.
pub(super) fn of_a_move(notes: &mut Notes, column: usize, catches: &[Option<Catch>], game: &Game) {
    let number = catches.len();
    notes.board(&game.board, || text!("after move {number}", "{number}번째 이동 뒤"));
    let moment = || text!("in move {number}", "{number}번째 이동에서");
    let Some(Catch { from, doll, has_burst }) = catches[number - 1] else {
        let (named, bottom) = (column + 1, (game.board.rows() - 1, column));
        let what = || text!("column {named} is empty", "{named}열이 비어 있습니다");
        return notes.meets(&EMPTY_COLUMN, || Sighting::new(what(), [bottom]).when(moment()));
    };
    let previous = catches[..number - 1].iter().rev().flatten().next();
    let just_burst = previous.filter(|previous| previous.has_burst).map(|previous| previous.doll);
    let tests = [
        (&PAIR_BURSTS, has_burst),
        (&UNCOVERED_DOLL_BURSTS, has_burst && just_burst.is_some()),
        (&THIRD_ALIKE, just_burst == Some(doll)),
        (&BASKET_IS_EMPTIED, game.basket.is_empty()),
    ];
    let what = || text!("the claw takes the {doll} at <1>", "<1>의 {doll}번 인형을 집습니다");
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), [from]).when(moment()));
    }
}

/// `board` is as the input gives it.
pub(super) fn of_the_game(
    notes: &mut Notes,
    board: &Grid<i64>,
    columns: &[usize],
    catches: &[Option<Catch>],
    answer: usize,
) {
    let mut findings = Findings::new(notes, answer, board.values().len() + columns.len() * board.rows());
    findings.meets_always(&DOLLS_ARE_TAKEN);
    findings.witness(|| bursts_in_words(catches));
    let last_burst = catches[catches.len() - 1].filter(|catch| catch.has_burst).map(|catch| catch.from);
    findings.meets_at(
        &LAST_MOVE_BURSTS,
        last_burst,
        ["the last move takes the doll at <1>", "마지막 이동에서 <1>의 인형을 집습니다"],
    );

    let gone_of = |dolls: Vec<i64>| {
        let mut game = Game::new(board.clone());
        dolls.into_iter().filter(|&doll| game.put_in_basket(doll)).count() * DOLLS_IN_A_BURST
    };
    findings.compare(&ZERO_IN_THE_BASKET, || {
        gone_of(catches.iter().map(|catch| catch.map_or(EMPTY, |catch| catch.doll)).collect())
    });
    findings.compare(&REMOVAL_MATTERS, || {
        let untouched = Game::new(board.clone());
        gone_of(columns.iter().filter_map(|&column| untouched.topmost_in(column)).map(|cell| board[cell]).collect())
    });

    let gone_on = |board| {
        let mut game = Game::new(board);
        for &column in columns {
            game.play(column);
        }
        game.dolls_gone
    };
    let without_row = |left_out| board.map_cells(|cell @ (row, _)| if row == left_out { EMPTY } else { board[cell] });
    findings.compare(&TOP_ROW_MATTERS, || gone_on(without_row(0)));
    findings.compare(&BOTTOM_ROW_MATTERS, || gone_on(without_row(board.rows() - 1)));
    findings.compare(&ROWS_FOR_COLUMNS, || gone_on(board.with_rows_as_columns()));
}

fn bursts_in_words(catches: &[Option<Catch>]) -> Text {
    let numbered = (1..).zip(catches).filter_map(|(number, &catch): (usize, _)| Some((number, catch?)));
    let bursts: Vec<_> = numbered.filter(|(_, catch)| catch.has_burst).collect();
    if bursts.is_empty() {
        return text!(
            "No two dolls of one kind meet in the basket.",
            "바구니에서 같은 모양의 인형이 만나는 일이 없습니다."
        );
    }
    let list = listed(&bursts, MOST_BURSTS_TOLD, |(number, Catch { doll, .. }), lang| {
        lang.pick(format!("move {number} (kind {doll})"), format!("{number}번째 이동({doll}번 모양)"))
    });
    let (en, ko) = in_both(&list);
    text!("Two dolls burst in each of: {en}.", "{ko}에서 인형이 두 개씩 터집니다.")
}
