//! Each way in which a board is impossible, and the possible boards that look suspicious.

use itertools::Itertools;

use super::{EMPTY, Fault, LINES, Line, Player, SIDE, answer_for, fault_of, show};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, places, situation};

static BOARD_IS_JUDGED: Situation = situation(
    "board-is-judged",
    ["the board is judged", "나올 수 있는 판인지 판단할 때"],
    [
        "the answer is 1 if a game by the rules can reach the board, finished or not, and otherwise 0.",
        "끝났든 아니든 규칙을 지킨 게임에서 나올 수 있는 판이면 1, 아니면 0입니다.",
    ],
)
.met_by(Spread::All);
static EMPTY_BOARD: Situation = situation(
    "empty-board",
    ["the board is empty", "판이 비어 있을 때"],
    ["every game starts so, and the answer is 1.", "모든 게임이 빈 판에서 시작하므로 답은 1입니다."],
)
.met_by(Spread::Few);
static TOO_MANY_X: Situation = situation(
    "too-many-x",
    ["there are more X than O", "X가 O보다 많을 때"],
    ["O goes first, so X never has more marks.", "O가 선공이므로 X가 더 많을 수 없습니다."],
);
static TOO_MANY_O: Situation = situation(
    "too-many-o",
    ["O leads by two marks or more", "O가 X보다 2개 이상 많을 때"],
    ["they take turns, so O leads by one mark at most.", "번갈아 두므로 O는 X와 개수가 같거나 1개 더 많습니다."],
);
static MOVE_AFTER_O_WON: Situation = situation(
    "move-after-o-won",
    ["only O has a line, and X has as many marks", "O만 한 줄을 완성했는데 O와 X의 수가 같을 때"],
    [
        "the game ends with O's line, so O must then lead by one mark.",
        "O가 줄을 완성하면 바로 끝나므로 이때는 O가 1개 많아야 합니다.",
    ],
)
.stored(&["OOO\nXX.\n..X\n"]);
static MOVE_AFTER_X_WON: Situation = situation(
    "move-after-x-won",
    ["only X has a line, and O leads by one mark", "X만 한 줄을 완성했는데 O가 1개 많을 때"],
    [
        "the game ends with X's line, so both must then have as many marks.",
        "X가 줄을 완성하면 바로 끝나므로 이때는 O와 X의 수가 같아야 합니다.",
    ],
)
.stored(&["XXX\nOO.\nO.O\n"]);
static BOTH_HAVE_LINES: Situation = situation(
    "both-have-lines",
    ["the counts are right, but both have a line", "개수는 맞지만 둘 다 한 줄을 완성했을 때"],
    [
        "the first line ends the game, so there cannot be two winners.",
        "한쪽이 줄을 완성하면 게임이 끝나므로 둘 다 이길 수는 없습니다.",
    ],
)
.stored(&["OX.\nOX.\nOX.\n", "XXX\nOOO\n.O.\n"]);
static RIGHTLY_WON: Situation = situation(
    "rightly-won",
    ["the last move has made one line", "마지막 수로 한 줄이 완성됐을 때"],
    [
        "a game that has just been won is possible. O then leads by one mark if it won, and by none if X won.",
        "방금 승부가 난 판도 나올 수 있습니다. O가 이겼으면 O가 1개 많고, X가 이겼으면 수가 같습니다.",
    ],
)
.stored(&["OX.\nOX.\nO..\n", "XO.\nOX.\nO.X\n"]);
static TWO_LINES_AT_ONCE: Situation = situation(
    "two-lines-at-once",
    ["O's last move has made two lines", "O의 마지막 수로 두 줄이 한꺼번에 완성됐을 때"],
    [
        "one mark can finish two lines that cross, so that board is possible.",
        "교차하는 두 줄은 한 수로 동시에 완성할 수 있으므로 나올 수 있는 판입니다.",
    ],
)
.stored(&["OXO\nXOX\nOXO\n", "XOX\nOOO\nXOX\n", "OOO\nOXX\nOXX\n", "OOO\nXOX\nXOX\n", "OOO\nXOX\nOXX\n"]);
static DRAW: Situation = situation(
    "draw",
    ["the board is full, and nobody has won", "승부 없이 판이 가득 찼을 때"],
    ["a draw with five O and four X is possible.", "O 5개와 X 4개로 비긴 판도 나올 수 있습니다."],
)
.stored(&["OXO\nOXX\nXOO\n", "OXO\nXOO\nXOX\n", "OOX\nXXO\nOOX\n", "XOX\nOXO\nOXO\n"]);
static DIAGONAL_DECIDES: Situation = situation(
    "diagonal-decides",
    ["overlooking the diagonals would change the answer", "대각선을 확인하지 않으면 답이 달라질 때"],
    ["both diagonals are lines too.", "두 대각선도 각각 한 줄로 칩니다."],
)
.stored(&["OX.\nXO.\nX.O\n", "OOX\nOXO\nX..\n"]);
static COLUMN_DECIDES: Situation = situation(
    "column-decides",
    ["overlooking the columns would change the answer", "세로줄을 확인하지 않으면 답이 달라질 때"],
    ["each of the three columns is a line too.", "세로줄 세 개도 각각 한 줄로 칩니다."],
);
static LINE_OF_EMPTY_CELLS: Situation = situation(
    "line-of-empty-cells",
    ["a possible board has marks, and a line of empty cells", "규칙대로 한 수 이상 둔 판에 빈칸만으로 된 줄이 있을 때"],
    ["three empty cells in a line are no win.", "빈칸 세 개가 한 줄을 이루어도 승리가 아닙니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &BOARD_IS_JUDGED,
    &EMPTY_BOARD,
    &TOO_MANY_X,
    &TOO_MANY_O,
    &MOVE_AFTER_O_WON,
    &MOVE_AFTER_X_WON,
    &BOTH_HAVE_LINES,
    &RIGHTLY_WON,
    &TWO_LINES_AT_ONCE,
    &DRAW,
    &DIAGONAL_DECIDES,
    &COLUMN_DECIDES,
    &LINE_OF_EMPTY_CELLS,
];

pub(super) fn of_the_board(notes: &mut Notes, board: &Grid<char>, o: &Player, x: &Player, fault: Option<Fault>) {
    let mut findings = Findings::new(notes, answer_for(fault), LINES.len() * SIDE);
    findings.meets_always(&BOARD_IS_JUDGED);
    findings.witness(|| witness(o, x, fault));

    let (noughts, crosses) = (o.marks.len(), x.marks.len());
    let lines: Vec<Cell> = o.lines.iter().chain(&x.lines).flatten().copied().unique().collect();
    let kind = match fault {
        Some(Fault::TooManyX) => Some(&TOO_MANY_X),
        Some(Fault::TooManyO) => Some(&TOO_MANY_O),
        Some(_) if o.has_won() && x.has_won() => Some(&BOTH_HAVE_LINES),
        Some(Fault::MoveAfterOWon) => Some(&MOVE_AFTER_O_WON),
        Some(Fault::MoveAfterXWon) => Some(&MOVE_AFTER_X_WON),
        None if o.lines.len() > 1 => Some(&TWO_LINES_AT_ONCE),
        None if !lines.is_empty() => Some(&RIGHTLY_WON),
        None if noughts == 0 => Some(&EMPTY_BOARD),
        None => (noughts + crosses == SIDE * SIDE).then_some(&DRAW),
    };
    if let Some(situation) = kind {
        let what = || text!("there are {noughts} O and {crosses} X", "O는 {noughts}개, X는 {crosses}개입니다");
        findings.meets(situation, &lines, what);
    }
    if let Some(line) = Player::of(board, EMPTY, &LINES).lines.first().filter(|_| fault.is_none() && noughts > 0) {
        let what = || text!("the line from <1> to <3> is empty", "<1>부터 <3>까지의 줄이 비어 있습니다");
        findings.meets(&LINE_OF_EMPTY_CELLS, line, what);
    }

    let answer_with = |is_checked: fn(&Line) -> bool| {
        let checked: Vec<Line> = LINES.into_iter().filter(is_checked).collect();
        answer_for(fault_of(&Player::of(board, 'O', &checked), &Player::of(board, 'X', &checked)))
    };
    findings
        .compare(&DIAGONAL_DECIDES, || answer_with(|[first, second, _]| first.0 == second.0 || first.1 == second.1));
    findings.compare(&COLUMN_DECIDES, || answer_with(|[first, second, _]| first.1 != second.1));
}

fn witness(o: &Player, x: &Player, fault: Option<Fault>) -> Text {
    if fault.is_some() {
        let reason = show::reason_for(fault);
        let (en, ko) = in_both(&reason);
        return text!("{en}, so no game has this board.", "{ko} 나올 수 없는 판입니다.");
    }
    if o.marks.is_empty() {
        return text!("This is the board before the first move.", "첫 수를 두기 전의 판입니다.");
    }
    // A winner's last mark must be one that all of its lines need.
    let in_order = |player: &Player| {
        player.marks.iter().copied().sorted_by_key(|cell| player.lines.iter().all(|line| line.contains(cell)))
    };
    let moves = places(&in_order(o).interleave(in_order(x)).collect_vec());
    let (en, ko) = in_both(&moves);
    text!("O and X can take turns in this order: {en}.", "O부터 번갈아 {ko} 순서로 두면 됩니다.")
}
