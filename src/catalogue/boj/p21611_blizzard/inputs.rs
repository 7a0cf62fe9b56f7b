//! The worst cases, and the rule that the marbles start with no gap and no run of four.

use super::{EMPTY, SHORTEST_TO_EXPLODE, Track};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 49;
const MOST_SPELLS: usize = 100;
/// The position of the board's first cell among the input's values.
const BOARD_AT: usize = 2;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "long-chain",
        [
            "a full spiral with a chain of nearly 400 explosions, for a solution that closes gaps one cell at a time",
            "가득 찬 나선에서 폭발이 400번 가까이 이어지는 입력. 구슬을 한 칸씩 당기는 풀이를 잡아냅니다",
        ],
        long_chain,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "The marbles fill the spiral from its start with no gap, and no four in a row are equal.",
            "구슬은 나선의 처음부터 빈칸 없이 놓이고, 같은 구슬이 4개 이어지지 않습니다.",
        ),
        check,
        mend,
    }),
    ..Additions::NONE
};

/// Pairs of marbles mirror each other round the farthest cell that the first blizzard strikes.
fn long_chain(draw: &mut Draw) -> String {
    let track = Track::new(SIDE);
    // A blizzard to the right of this reach ends near the middle of the line.
    let reach = 20;
    let struck: Vec<Cell> = (1..=reach).map(|steps| (SIDE / 2, SIDE / 2 + steps)).collect();
    let middle = track.cells.iter().position(|cell| Some(cell) == struck.last()).expect("the cell is on the track");
    let mut board = Grid::filled(SIDE, SIDE, EMPTY);
    let (inner, outer) =
        (track.cells[..middle].iter().rev().collect::<Vec<_>>(), track.cells[middle + 1..].iter().collect());
    for half in [inner, outer] {
        let spared = half.into_iter().filter(|cell| !struck.contains(cell));
        (0..).zip(spared).for_each(|(distance, &cell)| board[cell] = 1 + distance / 2 % 2);
    }
    struck.iter().for_each(|&cell| board[cell] = 3);
    let later_spells = (1..MOST_SPELLS).map(|_| [draw.between(1, 4), draw.between(1, SIDE / 2)]);
    InputText::default().line([SIDE, MOST_SPELLS]).board(&board).line([4, reach]).lines(later_spells).finish()
}

fn read(values: &[i64]) -> (Track, Grid<i64>) {
    let mut input = Input::new(values);
    let (side, _spells) = (input.count(), input.count());
    (Track::new(side), input.board(side, side))
}

/// Whether the marble at this place is the last of four equal ones.
fn completes_a_run(line: &[i64], place: usize) -> bool {
    let first = (place + 1).checked_sub(SHORTEST_TO_EXPLODE);
    line[place] != EMPTY && first.is_some_and(|first| line[first..place].iter().all(|&marble| marble == line[place]))
}

fn check(values: &[i64]) -> Result<(), Broken> {
    let (track, board) = read(values);
    let line: Vec<i64> = track.cells.iter().map(|&cell| board[cell]).collect();
    for (place, &(row, col)) in track.cells.iter().enumerate().skip(1) {
        let position = BOARD_AT + row * track.side + col;
        if line[place] != EMPTY && line[place - 1] == EMPTY {
            let what = text!(
                "this marble follows an empty cell of the spiral, and there must be no gap",
                "나선에서 이 구슬의 앞 칸이 비어 있습니다. 구슬 사이에는 빈칸이 없어야 합니다"
            );
            return Err(Broken { position, what });
        }
        if completes_a_run(&line, place) {
            let what = text!(
                "this is the fourth equal marble in a row, and three is the most",
                "같은 구슬이 4개째 이어집니다. 3개까지만 이어질 수 있습니다"
            );
            return Err(Broken { position, what });
        }
    }
    Ok(())
}

/// Closes the gaps, and gives every fourth marble of a run another number.
fn mend(values: &[i64], draw: &mut Draw) -> String {
    let (track, board) = read(values);
    let mut marbles = track.marbles_on(&board);
    for place in 0..marbles.len() {
        if completes_a_run(&marbles, place) {
            marbles[place] = (marbles[place] + draw.choose(&[0, 1])) % 3 + 1;
        }
    }
    let spells = values[BOARD_AT + board.values().len()..].chunks(2);
    InputText::default().line(&values[..BOARD_AT]).board(&track.board_of(&marbles)).lines(spells).finish()
}
