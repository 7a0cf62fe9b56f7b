//! The worst cases, and the rule that every shark can always move.

use super::Sea;
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 20;
const LONGEST_LIFETIME: usize = 1000;
const EMPTY: i64 = 0;
/// The positions of k and of the board's first cell among the input's values.
const LIFETIME_AT: usize = 2;
const BOARD_AT: usize = 3;
const PRIORITIES_OF_A_SHARK: usize = 16;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "crowded-sea",
        [
            "about 300 sharks whose smells never fade, for a solution whose seconds are slow",
            "냄새가 사라지지 않는 상어 약 300마리. 1초를 처리하는 데 오래 걸리는 풀이를 잡아냅니다",
        ],
        crowded_sea,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "Each shark starts next to an empty cell, and none is ever left with no cell to move to.",
            "상어마다 처음에 이웃한 빈칸이 있고, 그 뒤에도 갈 칸이 없는 상어는 생기지 않습니다.",
        ),
        check,
        mend,
    }),
    ..Additions::NONE
};

/// The values of an input, in the parts that a mend works on.
struct Layout {
    lifetime: usize,
    board: Grid<i64>,
    /// For each shark, the way it faces and its priorities.
    habits: Vec<(i64, Vec<i64>)>,
}

impl Layout {
    fn read(values: &[i64]) -> Self {
        let mut input = Input::new(values);
        let (side, count, lifetime) = (input.count(), input.count(), input.count());
        let board = input.board(side, side);
        let (facings, priorities) = values[input.position()..].split_at(count);
        let habits = facings.iter().copied().zip(priorities.chunks(PRIORITIES_OF_A_SHARK).map(Vec::from)).collect();
        Layout { lifetime, board, habits }
    }

    fn is_hemmed_in(&self, cell: Cell) -> bool {
        self.board[cell] != EMPTY && self.board.neighbours(cell).all(|next| self.board[next] != EMPTY)
    }

    /// Takes sharks away until none is hemmed in. Each time it takes the one that frees the most.
    fn thin_out(&mut self) {
        while let Some(first) = self.board.cells().find(|&cell| self.is_hemmed_in(cell)) {
            let around = |cell| self.board.neighbours(cell).chain([cell]);
            let freed_by = |&cell: &Cell| around(cell).filter(|&other| self.is_hemmed_in(other)).count();
            let taken = self.board[around(first).max_by_key(freed_by).unwrap_or(first)];
            self.habits.remove(taken as usize - 1);
            self.board =
                self.board.map(|&number| if number == taken { EMPTY } else { number - i64::from(number > taken) });
        }
    }

    fn text(&self) -> String {
        let text = InputText::default().line([self.board.rows(), self.habits.len(), self.lifetime]).board(&self.board);
        let priorities = self.habits.iter().flat_map(|(_, priorities)| priorities.chunks(4));
        text.line(self.habits.iter().map(|(facing, _)| facing)).lines(priorities).finish()
    }

    fn values(&self) -> Vec<i64> {
        let sizes = [self.board.rows(), self.habits.len(), self.lifetime].map(|size| size as i64);
        let facings = self.habits.iter().map(|(facing, _)| facing);
        let priorities = self.habits.iter().flat_map(|(_, priorities)| priorities);
        sizes.iter().chain(self.board.values()).chain(facings).chain(priorities).copied().collect()
    }
}

fn crowded_sea(draw: &mut Draw) -> String {
    // Every inner cell is next to one of these gaps.
    let is_gap = |(row, col): Cell| (row + 2 * col) % 5 == 0;
    let mut habits = Vec::new();
    let board = Grid::from_fn(SIDE, SIDE, |cell| {
        if is_gap(cell) {
            return EMPTY;
        }
        let mut priorities = [1, 2, 3, 4].repeat(4);
        priorities.chunks_mut(4).for_each(|line| draw.shuffle(line));
        habits.push((draw.choose(&[1, 2, 3, 4]), priorities));
        habits.len() as i64
    });
    let mut layout = Layout { lifetime: LONGEST_LIFETIME, board, habits };
    layout.thin_out();
    layout.text()
}

fn check(values: &[i64]) -> Result<(), Broken> {
    let layout = Layout::read(values);
    if let Some(at) = layout.board.cells().position(|cell| layout.is_hemmed_in(cell)) {
        let what = text!(
            "this shark has no empty cell next to it, and each must have one",
            "이 상어의 옆에 빈칸이 없습니다. 상어마다 이웃한 빈칸이 있어야 합니다"
        );
        return Err(Broken { position: BOARD_AT + at, what });
    }
    // With a longer lifetime, a shark can always go back to the cell that it came from.
    if layout.lifetime > 1 {
        return Ok(());
    }
    let mut sea = Sea::read(&mut Input::new(values));
    while !sea.is_over() {
        let second = sea.seconds + 1;
        let stuck = |number| Broken {
            position: LIFETIME_AT,
            what: text!(
                "shark {number} has no cell to move to in second {second}, and every shark must move",
                "{second}초에 {number}번 상어가 갈 칸이 없습니다. 모든 상어는 매초 움직일 수 있어야 합니다"
            ),
        };
        let moved = sea.moved_sharks().map_err(stuck)?;
        sea.settle(&moved);
    }
    Ok(())
}

fn mend(values: &[i64], _: &mut Draw) -> String {
    let mut layout = Layout::read(values);
    layout.thin_out();
    if check(&layout.values()).is_err() {
        layout.lifetime = 2;
    }
    layout.text()
}
