//! The rule that no brick floats, and the worst cases.

use super::{EMPTY, fallen, read_case};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const MOST_BALLS: usize = 4;
const WIDTH: usize = 12;
const HEIGHT: usize = 15;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "full-wall",
        [
            "four balls and a full wall that cannot be cleared, for a search that copies or repeats too much",
            "구슬 4개로는 다 깰 수 없는 가득 찬 판. 복사나 중복 계산이 많은 탐색을 잡아냅니다",
        ],
        full_wall,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("No brick has an empty cell below it.", "벽돌의 바로 아래가 빈칸인 경우는 없습니다."),
        check: no_brick_floats,
        mend: let_bricks_fall,
    }),
    ..Additions::NONE
};

/// Small numbers keep the chains short, so that no game ends early.
fn full_wall(draw: &mut Draw) -> String {
    let wall = Grid::from_fn(HEIGHT, WIDTH, |_| draw.choose(&[1, 1, 1, 1, 2, 2, 3]));
    InputText::default().line([1]).line([MOST_BALLS, WIDTH, HEIGHT]).board(&wall).finish()
}

fn no_brick_floats(values: &[i64]) -> Result<(), Broken> {
    let mut input = Input::new(values);
    for _ in 0..input.count() {
        let (_, wall) = read_case(&mut input);
        let (cells, first) = (wall.values(), input.position() - wall.values().len());
        let floats = |&index: &usize| cells[index] != EMPTY && cells.get(index + wall.cols()) == Some(&EMPTY);
        if let Some(index) = (0..cells.len()).find(floats) {
            let what = text!("this brick has an empty cell below it", "이 벽돌의 바로 아래가 빈칸입니다");
            return Err(Broken { position: first + index, what });
        }
    }
    Ok(())
}

fn let_bricks_fall(values: &[i64], _: &mut Draw) -> String {
    let mut input = Input::new(values);
    let cases = input.count();
    let mut text = InputText::default().line([cases]);
    for _ in 0..cases {
        let (balls, wall) = read_case(&mut input);
        text = text.line([balls, wall.cols(), wall.rows()]).board(&fallen(wall));
    }
    text.finish()
}
