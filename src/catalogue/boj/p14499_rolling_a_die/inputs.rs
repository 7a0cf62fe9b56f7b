//! The worst cases.

use super::COMMANDS;
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 20;
const MOST_COMMANDS: usize = 1000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "longest-walk",
        [
            "1000 rolls from the last cell of the largest map, for an array that is too short",
            "가장 큰 지도의 마지막 칸에서 1000번 굴리는 입력. 배열이 모자란 풀이를 잡아냅니다",
        ],
        longest_walk,
    )],
    ..Additions::NONE
};

fn longest_walk(draw: &mut Draw) -> String {
    let start = (SIDE - 1, SIDE - 1);
    let mut map = Grid::from_fn(SIDE, SIDE, |_| draw.between(0, 9));
    map[start] = 0;
    let (mut cell, mut commands) = (start, Vec::new());
    while commands.len() < MOST_COMMANDS {
        let command = draw.between(1, COMMANDS.len());
        if let Some(next) = map.step(cell, COMMANDS[command - 1]) {
            cell = next;
            commands.push(command);
        }
    }
    InputText::default().line([SIDE, SIDE, start.0, start.1, MOST_COMMANDS]).board(&map).line(commands).finish()
}
