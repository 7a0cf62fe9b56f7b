//! Where N falls in the cycle, and what the blasts before it do.
//!
//! At an even second the board is full whatever came before, so the blasts are looked at only when N is odd.

use super::reference::{FUSE, History};
use super::state::{Generations, State};
use super::{Bomberman, COLS, Input, ROWS, SECONDS};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::common::{Sides, VALUE_AT_LIMIT};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const TWO_KINDS_OF_BLAST: [&str; 2] = [
    "a bomb goes off 3 seconds after it is planted, so the boards of seconds 3 and 5 come back every 4 seconds.",
    "폭탄은 설치하고 3초 뒤에 터지므로 3초의 판과 5초의 판이 4초마다 되풀이됩니다.",
];

static BOARD_IS_PRINTED: Situation = situation(
    "board-is-printed",
    ["the board is printed", "판을 출력할 때"],
    [
        "the answer is the board after N seconds, with a capital O for a bomb and a dot for an empty cell.",
        "N초가 지난 뒤의 판을 출력하되, 폭탄은 대문자 O로, 빈칸은 점으로 나타냅니다.",
    ],
)
.met_by(Spread::All);
static FIRST_SECOND: Situation = situation(
    "first-second",
    ["N is 1", "N이 1일 때"],
    [
        "nothing happens in second 1, so the board is as it is given.",
        "1초에는 아무 일도 없으므로 판은 입력 그대로입니다.",
    ],
);
static EVEN_SECOND: Situation = situation(
    "even-second",
    ["N is even", "N이 짝수일 때"],
    ["in every even second, each empty cell gets a bomb.", "짝수 초마다 모든 빈칸에 폭탄을 설치합니다."],
);
static BOMBS_GO_OFF: Situation = situation(
    "bombs-go-off",
    ["N is odd and bombs have gone off", "N이 홀수이고 그때까지 폭탄이 터졌을 때"],
    [
        "a bomb goes off 3 seconds after it is planted, and clears its own cell and its four neighbours.",
        "폭탄은 설치하고 3초 뒤에 터져서 자기 칸과 상하좌우 네 칸을 비웁니다.",
    ],
);
static LIKE_SECOND_THREE: Situation =
    situation("like-second-three", ["N is 3, 7, 11, …", "N이 3, 7, 11, …일 때"], TWO_KINDS_OF_BLAST);
static LIKE_SECOND_FIVE: Situation =
    situation("like-second-five", ["N is 5, 9, 13, …", "N이 5, 9, 13, …일 때"], TWO_KINDS_OF_BLAST);
static LATER_ROUND: Situation = situation(
    "later-round",
    ["N is odd and at least 7", "N이 7 이상의 홀수일 때"],
    [
        "second 7 is like second 3, and so on every 4 seconds. A bomb that a blast removes is gone with its timer.",
        "7초의 판은 3초의 판과 같고, 그 뒤로도 4초마다 되풀이됩니다. 폭발에 휩쓸린 폭탄은 남은 시간과 함께 사라집니다.",
    ],
);
static FAR_SECOND: Situation = situation(
    "far-second",
    ["N is above 200", "N이 200보다 클 때"],
    [
        "from second 2 on the boards repeat every 4 seconds, so there is no need to go through them all.",
        "2초부터는 판이 4초마다 되풀이되므로 1초씩 모두 시뮬레이션할 필요가 없습니다.",
    ],
);
static NO_BOMBS: Situation = situation(
    "no-bombs",
    ["N is odd and the board starts with no bomb", "N이 홀수이고 처음 판에 폭탄이 없을 때"],
    [
        "an empty board is filled in second 2 like any other, and those bombs go off in second 5.",
        "빈 판도 2초에 폭탄으로 가득 차고, 그 폭탄은 5초에 터집니다.",
    ],
);
static BLAST_CLEARS_ALL: Situation = situation(
    "blast-clears-all",
    ["N is odd and a blast has left no bomb", "N이 홀수이고 폭발로 폭탄이 모두 사라진 적이 있을 때"],
    [
        "a board with no bomb is filled in the next second, and then nothing goes off for 3 seconds.",
        "폭탄이 없는 판도 다음 초에 가득 차고, 그 뒤 3초가 지나야 폭탄이 터집니다.",
    ],
);
static BLAST_AT_THE_EDGE: Situation = situation(
    "blast-at-the-edge",
    ["N is odd and a bomb has gone off at the edge", "N이 홀수이고 가장자리에서 폭탄이 터졌을 때"],
    [
        "a blast ends at the edge, and never comes back in on the far side.",
        "폭발은 판의 가장자리에서 끝나고 반대쪽으로 넘어가지 않습니다.",
    ],
);
static LONE_BLAST: Situation = situation(
    "lone-blast",
    [
        "N is odd and a bomb has gone off with no other blast beside it",
        "N이 홀수이고 이웃 칸의 폭발 없이 홀로 터진 폭탄이 있을 때",
    ],
    ["a bomb that goes off clears its own cell too.", "터진 폭탄은 자기 칸도 비웁니다."],
);
static BLAST_REMOVES_A_BOMB: Situation = situation(
    "blast-removes-a-bomb",
    [
        "N is odd and a blast has removed a bomb that was not due",
        "N이 홀수이고 터질 때가 안 된 폭탄이 폭발에 휩쓸렸을 때",
    ],
    [
        "a blast removes the bombs in its four neighbours, and they do not go off.",
        "폭발에 휩쓸린 상하좌우의 폭탄은 터지지 않고 사라집니다.",
    ],
);
static BLASTS_SIDE_BY_SIDE: Situation = situation(
    "blasts-side-by-side",
    ["N is odd and two bombs side by side have gone off together", "N이 홀수이고 맞닿은 두 폭탄이 함께 터졌을 때"],
    [
        "all bombs that are due go off at once, so one that lies in another's blast still has its own.",
        "터질 때가 된 폭탄은 모두 동시에 터지므로, 다른 폭탄의 폭발 범위에 있어도 터져서 이웃 칸을 비웁니다.",
    ],
);
static START_DOES_NOT_RETURN: Situation = situation(
    "start-does-not-return",
    ["N is 5, 9, 13, … and the board is not the starting one", "N이 5, 9, 13, …이고 그때의 판이 처음 판과 다를 때"],
    [
        "the board of second 5 comes from the blasts of that second, and need not be the one that was given.",
        "5초의 판은 그때의 폭발로 정해지므로 처음 판과 다를 수 있습니다.",
    ],
);

pub(super) fn all(problem: Bomberman) -> Vec<&'static Situation> {
    let mut all = vec![
        &BOARD_IS_PRINTED,
        &FIRST_SECOND,
        &EVEN_SECOND,
        &BOMBS_GO_OFF,
        &LIKE_SECOND_THREE,
        &LIKE_SECOND_FIVE,
        &LATER_ROUND,
        &NO_BOMBS,
        &BLAST_CLEARS_ALL,
        &BLAST_AT_THE_EDGE,
        &LONE_BLAST,
        &BLAST_REMOVES_A_BOMB,
        &BLASTS_SIDE_BY_SIDE,
        &START_DOES_NOT_RETURN,
    ];
    all.extend(problem.is_long.then_some(&FAR_SECOND));
    all.extend(sides().situations());
    all.push(&VALUE_AT_LIMIT);
    all
}

fn sides() -> Sides {
    Sides { rows: 1..=ROWS.most(), cols: 1..=COLS.most(), is_always_square: false }
}

pub(super) fn note(problem: Bomberman, input: &Input, notes: &mut Notes) {
    let (last, (rows, cols)) = (input.seconds, input.bombs.size());
    let history = History::run_from(Generations::new(input.bombs.clone(), FUSE), last, Generations::step);
    let fuses_at = |second| Grid::from_fn(rows, cols, |cell| history.at(second).fuse(cell));
    notes.spend(history.states.len() * rows * cols);
    // For a far N, the replay shows each second until the boards repeat, and then second N.
    let is_far = last > SECONDS.most() as u64;
    let last_step = if is_far { history.states.len() } else { last as usize };

    sides().note(notes, (rows, cols));
    notes.at_step(last_step);
    notes.witness(|| witness(last));
    of_the_last_second(notes, problem, last);
    if last.is_multiple_of(2) {
        return;
    }
    if last > 1 && last % 4 == 1 {
        of_returning(notes, input, &fuses_at(last));
    }
    if input.bombs.count() == 0 {
        notes.at_step(0);
        notes.meets(&NO_BOMBS, || Sighting::new(text!("every cell is empty at first", "처음에는 모두 빈칸입니다"), []));
    }
    // The blasts of any later second are those of second 5 or second 7 again.
    for second in (3..=last.min(7)).step_by(2) {
        notes.at_step((second as usize).min(if is_far { last_step - 1 } else { last_step }));
        of_the_blasts(notes, second, &fuses_at(second - 1), &fuses_at(second));
    }
}

fn witness(last: u64) -> Text {
    match last {
        1 => text!("Nothing happens in second 1.", "1초에는 아무 일도 일어나지 않습니다."),
        _ if last.is_multiple_of(2) => text!(
            "Second {last} is even, so every empty cell has just got a bomb.",
            "{last}초는 짝수 초이므로 모든 빈칸에 방금 폭탄을 설치했습니다."
        ),
        _ if last % 4 == 3 => text!(
            "At seconds 3, 7, 11, … a bomb stands wherever the blasts of the given bombs do not reach.",
            "3초, 7초, 11초, …에는 처음부터 있던 폭탄의 폭발이 닿지 않는 칸마다 폭탄이 있습니다."
        ),
        _ => text!(
            "At seconds 5, 9, 13, … a bomb stands wherever the blasts of the bombs left at second 3 do not reach.",
            "5초, 9초, 13초, …에는 3초에 남아 있던 폭탄의 폭발이 닿지 않는 칸마다 폭탄이 있습니다."
        ),
    }
}

fn of_the_last_second(notes: &mut Notes, problem: Bomberman, last: u64) {
    let tests = [
        (&BOARD_IS_PRINTED, true),
        (&FIRST_SECOND, last == 1),
        (&EVEN_SECOND, last.is_multiple_of(2)),
        (&LIKE_SECOND_THREE, last % 4 == 3),
        (&LIKE_SECOND_FIVE, last % 4 == 1 && last > 1),
        (&LATER_ROUND, last % 2 == 1 && last >= 7),
        (&FAR_SECOND, problem.is_long && last > SECONDS.most() as u64),
        (&VALUE_AT_LIMIT, last == problem.seconds_limit().most() as u64),
    ];
    for (situation, is_met) in tests {
        if is_met {
            notes.meets(situation, || Sighting::new(text!("N is {last}", "N이 {last}입니다"), []));
        }
    }
}

fn of_returning(notes: &mut Notes, input: &Input, fuses: &Grid<u8>) {
    if let Some(cell) = fuses.cells().find(|&cell| fuses[cell] > 0 && !input.bombs.get(cell)) {
        let what = || text!("<1> holds a bomb, but was empty at the start", "처음에는 빈칸이던 <1>에 폭탄이 있습니다");
        notes.meets(&START_DOES_NOT_RETURN, || Sighting::new(what(), [cell]).in_second(input.seconds));
    }
}

/// `before` and `after` hold the seconds until each cell's bomb goes off.
fn of_the_blasts(notes: &mut Notes, second: u64, before: &Grid<u8>, after: &Grid<u8>) {
    notes.spend(before.values().len());
    let is_due = |&cell: &Cell| before[cell] == 1;
    let is_cleared = after.values().iter().all(|&fuse| fuse == 0);
    for bomb in before.cells().filter(is_due) {
        let goes_off =
            || Sighting::new(text!("the bomb at <1> goes off", "<1>의 폭탄이 터집니다"), [bomb]).in_second(second);
        notes.meets(&BOMBS_GO_OFF, goes_off);
        if before.neighbours(bomb).count() < 4 {
            notes.meets(&BLAST_AT_THE_EDGE, goes_off);
        }
        if let Some(other) = before.neighbours(bomb).find(is_due) {
            let what = || text!("the bombs at <1> and <2> both go off", "<1>과 <2>의 폭탄이 함께 터집니다");
            notes.meets(&BLASTS_SIDE_BY_SIDE, || Sighting::new(what(), [bomb, other]).in_second(second));
        } else {
            notes.meets(&LONE_BLAST, goes_off);
        }
        if let Some(removed) = before.neighbours(bomb).find(|&cell| before[cell] > 1) {
            let what = || text!("the blast from <2> removes the bomb at <1>", "<2>의 폭발에 <1>의 폭탄이 휩쓸립니다");
            notes.meets(&BLAST_REMOVES_A_BOMB, || Sighting::new(what(), [removed, bomb]).in_second(second));
        }
        if is_cleared {
            let what = || text!("the blasts reach every cell", "폭발이 모든 칸에 닿습니다");
            notes.meets(&BLAST_CLEARS_ALL, || Sighting::new(what(), []).in_second(second));
        }
    }
}
