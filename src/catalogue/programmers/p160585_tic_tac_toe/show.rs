//! The marks as they are counted, and then the lines and the verdict.

use super::{Fault, Player, answer_for};
use crate::catalogue::shared::findings::in_both;
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static UNMARKED: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["nobody has marked this cell", "아무도 표시하지 않은 칸입니다"]);
static NOUGHT: Look =
    look(Hue::Blue, ["O", "O 표시"], ["a mark of O, who goes first", "선공 O의 표시입니다"]).with_letter('O');
static CROSS: Look =
    look(Hue::Orange, ["X", "X 표시"], ["a mark of X, who goes second", "후공 X의 표시입니다"]).with_letter('X');
static NOUGHT_IN_LINE: Look =
    look(Hue::Green, ["line of O", "O가 완성한 줄"], ["one of three O in a line", "O가 완성한 줄에 속합니다"])
        .marked(Mark::Disc);
static CROSS_IN_LINE: Look =
    look(Hue::Red, ["line of X", "X가 완성한 줄"], ["one of three X in a line", "X가 완성한 줄에 속합니다"])
        .marked(Mark::Star);

fn tiles_of(board: &Grid<char>) -> Grid<Shown> {
    board.map(|mark| match mark {
        'O' => Shown::new(&NOUGHT, 0),
        'X' => Shown::new(&CROSS, 0),
        _ => Shown::new(&UNMARKED, 0),
    })
}

pub(super) fn marks(board: &Grid<char>, o: &Player, x: &Player) -> Step {
    let (noughts, crosses) = (o.marks.len(), x.marks.len());
    let caption = text!("The board has {noughts} O and {crosses} X", "O는 {noughts}개, X는 {crosses}개입니다");
    Step { caption, tiles: tiles_of(board) }
}

pub(super) fn verdict(board: &Grid<char>, o: &Player, x: &Player, fault: Option<Fault>) -> Step {
    let mut tiles = tiles_of(board);
    for (player, look) in [(o, &NOUGHT_IN_LINE), (x, &CROSS_IN_LINE)] {
        for &cell in player.lines.iter().flatten() {
            tiles[cell] = Shown::new(look, 0);
        }
    }
    let (reason, answer) = (reason_for(fault), answer_for(fault));
    let (en, ko) = in_both(&reason);
    Step { caption: text!("{en}, so the answer is {answer}", "{ko} 답은 {answer}입니다"), tiles }
}

/// The first half of a sentence.
pub(super) fn reason_for(fault: Option<Fault>) -> Text {
    match fault {
        Some(Fault::TooManyX) => text!("X has moved more often than O", "X가 O보다 많으므로"),
        Some(Fault::TooManyO) => text!("O has moved twice in a row", "O가 X보다 2개 이상 많으므로"),
        Some(Fault::MoveAfterOWon) => text!("X has moved after O won", "O가 이긴 뒤에도 X를 두었으므로"),
        Some(Fault::MoveAfterXWon) => text!("O has moved after X won", "X가 이긴 뒤에도 O를 두었으므로"),
        None => text!("They took turns, and nobody moved after a win", "번갈아 두었고 승부가 난 뒤에 둔 수가 없으므로"),
    }
}
