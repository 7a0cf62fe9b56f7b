//! The worst cases.

use super::{DIRTY, WALL};
use crate::description::{Additions, worst_case};
use crate::grid::Grid;
use crate::problem::cases::Draw;
use crate::solver::InputText;

const SIDE: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "empty-room",
        [
            "a room with no inner walls, for a robot that recurses at every turn and move",
            "안쪽에 벽이 없는 방. 회전하고 움직일 때마다 재귀하는 풀이를 잡아냅니다",
        ],
        empty_room,
    )],
    ..Additions::NONE
};

fn empty_room(_: &mut Draw) -> String {
    let floor = Grid::filled(SIDE, SIDE, DIRTY);
    let room = floor.map_cells(|cell| if floor.is_on_border(cell) { WALL } else { DIRTY });
    InputText::default().line([SIDE, SIDE]).line([SIDE / 2, SIDE / 2, 0]).board(&room).finish()
}
