//! The worst cases, and the rule that every heater has a cell to blow into.

use super::{CHECKED, DIRECTIONS, House, read_wall};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 20;
const HIGHEST_K: usize = 1000;
/// The position of the board's first cell among the input's values.
const BOARD_AT: usize = 3;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "many-heaters",
        [
            "about 380 heaters and 380 walls for 100 rounds, \
             for a solution that searches the list of walls at each step",
            "온풍기와 벽이 약 380개씩인 집에서 100번을 되풀이하는 입력. 걸음마다 벽 목록을 뒤지는 풀이를 잡아냅니다",
        ],
        many_heaters,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "Each heater faces a cell of the house, with no wall between them.",
            "온풍기의 바로 앞에는 칸이 있고, 그 사이에 벽이 없습니다.",
        ),
        check,
        mend,
    }),
    ..Additions::NONE
};

/// The heaters blow along the rows and the walls part the rows, so the checked top row never gets warm.
fn many_heaters(_: &mut Draw) -> String {
    let plan = Grid::from_fn(SIDE, SIDE, |(row, col)| match row {
        0 => CHECKED,
        _ if col < SIDE / 2 => 1,
        _ => 2,
    });
    let walls: Vec<_> = plan.cells().filter(|&(row, _)| row > 0).map(|(row, col)| [row + 1, col + 1, 0]).collect();
    InputText::default().line([SIDE, SIDE, HIGHEST_K]).board(&plan).line([walls.len()]).lines(walls).finish()
}

fn check(values: &[i64]) -> Result<(), Broken> {
    let house = House::read(&mut Input::new(values));
    let Some(((row, col), _)) = house.heaters().find(|&(cell, way)| house.step(cell, way).is_none()) else {
        return Ok(());
    };
    let what = text!(
        "this heater faces a wall or the edge, and it must face an open cell",
        "이 온풍기의 바로 앞이 벽이거나 집 바깥입니다. 앞은 트여 있어야 합니다"
    );
    Err(Broken { position: BOARD_AT + row * house.plan.cols() + col, what })
}

/// Turns each blocked heater to an open side. If it has none, it faces a cell, and the wall there is taken down.
fn mend(values: &[i64], draw: &mut Draw) -> String {
    let house = House::read(&mut Input::new(values));
    let mut plan = house.plan.clone();
    let mut openings = Vec::new();
    for (cell, _) in house.heaters().filter(|&(cell, way)| house.step(cell, way).is_none()) {
        let mut choices: Vec<(i64, Direction)> = (1..).zip(DIRECTIONS).collect();
        draw.shuffle(&mut choices);
        choices.sort_by_key(|&(_, way)| (house.step(cell, way).is_none(), plan.step(cell, way).is_none()));
        let (number, way) = choices[0];
        plan[cell] = number;
        openings.push((cell, way));
        openings.extend(plan.step(cell, way).map(|ahead| (ahead, way.opposite())));
    }
    let walls = values[BOARD_AT + plan.values().len() + 1..].chunks(3);
    let kept: Vec<_> = walls.filter(|wall| !openings.contains(&read_wall(&mut Input::new(wall)))).collect();
    InputText::default().line(&values[..BOARD_AT]).board(&plan).line([kept.len()]).lines(kept).finish()
}
