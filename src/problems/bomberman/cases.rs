//! Bomberman's shapes, and how its cases shrink.

use super::{Bomberman, COLS, Input, ROWS};
use crate::grid::{BitGrid, Cell};
use crate::message::InputError;
use crate::problem::cases::edit::{self, Edit, edit};
use crate::problem::cases::{Cases, Draw, Shape};

impl Cases for Bomberman {
    type Case = Input;

    fn shapes(&self) -> Vec<Shape<Self>> {
        vec![
            Shape::new(
                "random",
                text!("any number of bombs, at any second", "폭탄의 수와 시간을 모두 무작위로"),
                |problem: &Self, draw| {
                    let phase = draw.choose(&[1, 3, 1, 3, 0, 2]);
                    Input::new(any_board(draw), problem.second(draw, phase))
                },
            ),
            Shape::new(
                "sparse",
                text!("a tenth of the cells hold bombs", "칸의 10분의 1에 폭탄이 있는 판"),
                |problem, draw| {
                    let size = draw.board(&ROWS, &COLS);
                    Input::new(scattered(draw, size, 10), problem.odd_second(draw))
                },
            ),
            Shape::new("one-row", text!("a single row", "행이 하나뿐인 판"), |problem, draw| {
                let cols = draw.sides().1;
                let size = (1, draw.fitted(&COLS, cols));
                Input::new(scattered(draw, size, 25), problem.odd_second(draw))
            }),
            Shape::new("one-column", text!("a single column", "열이 하나뿐인 판"), |problem, draw| {
                let rows = draw.sides().0;
                let size = (draw.fitted(&ROWS, rows), 1);
                Input::new(scattered(draw, size, 25), problem.odd_second(draw))
            }),
            Shape::new(
                "no-bombs",
                text!("an empty board, which still fills and explodes", "폭탄이 없는 판. 그래도 채워지고 터집니다"),
                |problem, draw| {
                    let (size, phase) = (draw.board(&ROWS, &COLS), draw.between(0, 3));
                    Input::new(scattered(draw, size, 0), problem.second(draw, phase))
                },
            ),
            Shape::new(
                "all-bombs",
                text!("a full board, which the first blast empties", "폭탄이 가득한 판. 첫 폭발에 모두 사라집니다"),
                |problem, draw| {
                    let (size, phase) = (draw.board(&ROWS, &COLS), draw.between(0, 3));
                    Input::new(scattered(draw, size, 100), problem.second(draw, phase))
                },
            ),
            Shape::new(
                "edges",
                text!(
                    "bombs on the border only, where indices run out",
                    "가장자리에만 폭탄이 있어 범위 검사가 필요한 판"
                ),
                |problem: &Self, draw| {
                    let (rows, cols) = draw.board(&ROWS, &COLS);
                    let is_edge = |(row, col): Cell| row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
                    Input::new(
                        BitGrid::from_fn(rows, cols, |cell| is_edge(cell) && draw.chance(25)),
                        problem.odd_second(draw),
                    )
                },
            )
            .at_a_limit(),
            Shape::new(
                "second-one",
                text!("N = 1, when nothing has happened yet", "아직 아무 일도 없는 N = 1"),
                |_, draw| Input::new(any_board(draw), 1),
            ),
            Shape::new(
                "phase-full",
                text!("an even N: the full board", "판이 가득 차는 짝수 N"),
                |problem, draw| {
                    let phase = draw.choose(&[0, 2]);
                    Input::new(any_board(draw), problem.second(draw, phase))
                },
            ),
            Shape::new(
                "phase-three",
                text!("N = 3, 7, 11, …: the board after one blast", "한 번 터진 모양이 되는 N = 3, 7, 11, …"),
                |problem: &Self, draw| Input::new(any_board(draw), problem.second(draw, 3)),
            )
            .heaviest(),
            Shape::new(
                "phase-five",
                text!(
                    "N = 5, 9, 13, …: after two blasts, which is not the start",
                    "두 번 터진 모양이 되는 N = 5, 9, 13, …. 처음 판과 다릅니다"
                ),
                |problem, draw| {
                    let bombs = any_board(draw);
                    let second = problem.second(draw, 1);
                    Input::new(bombs, draw.explicit(problem.seconds_limit()).unwrap_or(second.max(5)))
                },
            ),
            Shape::new(
                "power-of-two",
                text!(
                    "N just past a power of two, where a narrow counter wraps",
                    "2의 거듭제곱을 막 넘긴 N. 작은 자료형에서는 오버플로가 납니다"
                ),
                |problem: &Self, draw| {
                    let most = problem.second(draw, 3).max(4);
                    let power = [16, 8, 7]
                        .into_iter()
                        .find(|&power| 1 << power < most && draw.chance(80))
                        .unwrap_or(most.ilog2());
                    let second = draw.explicit(problem.seconds_limit()).unwrap_or((1 << power) + 1);
                    Input::new(any_board(draw), second)
                },
            )
            .at_a_limit(),
        ]
    }

    fn input_of(&self, case: &Input) -> Input {
        case.clone()
    }

    fn case_of(&self, input: Input) -> Result<Input, InputError> {
        Ok(input)
    }

    fn board_size(&self, case: &Input) -> (usize, usize) {
        case.bombs.size()
    }
}

impl Bomberman {
    /// A second that suits the size and leaves the remainder `phase` when divided by 4.
    fn second(&self, draw: &mut Draw, phase: usize) -> u64 {
        let limit = self.seconds_limit();
        // Rounding down to the phase must not go below second 1.
        let aim = (draw.steps(limit, 7, 24) + 3).min(limit.most());
        draw.explicit(limit).unwrap_or((aim - (aim + 4 - phase) % 4) as u64)
    }

    fn odd_second(&self, draw: &mut Draw) -> u64 {
        let phase = draw.choose(&[1, 3]);
        self.second(draw, phase)
    }
}

fn scattered(draw: &mut Draw, (rows, cols): (usize, usize), percent: usize) -> BitGrid {
    BitGrid::from_fn(rows, cols, |_| draw.chance(percent))
}

fn any_board(draw: &mut Draw) -> BitGrid {
    let (size, percent) = (draw.board(&ROWS, &COLS), draw.choose(&[10, 20, 30, 50]));
    scattered(draw, size, percent)
}

pub(super) fn edits(case: &Input) -> Vec<Edit<Input>> {
    // The first few seconds, then ever nearer to N without leaving its phase.
    let same_phase = edit::lower(case.seconds / 4, 2).map(|periods| 4 * periods + case.seconds % 4);
    let earlier = (1..case.seconds.min(8)).chain(same_phase).chain(case.seconds.checked_sub(2));
    let mut edits: Vec<_> =
        earlier.map(|seconds| edit(move |case: &Input| Input::new(case.bombs.clone(), seconds).ok())).collect();
    for crop in edit::crops(case.bombs.size()) {
        edits.push(edit(move |case: &Input| {
            Input::new((&crop.cut_from(&case.bombs.to_grid())).into(), case.seconds).ok()
        }));
    }
    for patch in edit::patches(case.bombs.size()) {
        edits.push(edit(move |case: &Input| {
            Input::new((&patch.repaint(&case.bombs.to_grid(), |_| false)?).into(), case.seconds).ok()
        }));
    }
    edits
}
