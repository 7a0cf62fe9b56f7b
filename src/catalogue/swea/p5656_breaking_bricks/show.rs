//! A best game, ball by ball: what breaks, and then the wall after the fall.

use super::{EMPTY, Wall, bricks_in};
use crate::grid::{Cell, Grid};
use crate::message::counted;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const GIVEN_NAME: [&str; 2] = ["brick", "벽돌"];

static GIVEN: Look = look(Hue::Sand, GIVEN_NAME, ["as the input gives it", "입력으로 주어진 값입니다"]).numbered();
static STANDING: Look =
    look(Hue::Sand, GIVEN_NAME, ["no blast has reached it", "아직 깨지지 않은 벽돌입니다"]).numbered();
static GAP: Look = look(Hue::Blank, ["empty", "빈칸"], ["there is no brick here", "벽돌이 없는 칸입니다"]);
static HIT: Look = look(
    Hue::Red,
    ["hit by the ball", "구슬에 맞은 벽돌"],
    ["the top brick of the ball's column", "구슬을 떨어뜨린 열의 맨 위 벽돌입니다"],
)
.numbered()
.marked(Mark::Ring);
static BROKEN: Look = look(
    Hue::Orange,
    ["broken by the chain", "연쇄로 깨진 벽돌"],
    ["within the reach of another brick that breaks", "깨지는 다른 벽돌의 범위 안에 있습니다"],
)
.numbered();

fn tiles_of(wall: &Wall, brick: impl Fn(i64) -> Shown) -> Grid<Shown> {
    wall.map(|&number| if number == EMPTY { Shown::new(&GAP, 0) } else { brick(number.into()) })
}

fn standing(wall: &Wall) -> Grid<Shown> {
    tiles_of(wall, |number| Shown::new(&STANDING, number))
}

pub(super) fn start(case: usize, wall: &Wall, balls: usize) -> Step {
    let (bricks, ball_count) = (bricks_in(wall), counted(balls, "ball"));
    let brick_count = counted(bricks, "brick");
    let caption = text!(
        "Case {case}: {brick_count} and {ball_count}",
        "{case}번 케이스: 벽돌은 {bricks}개, 구슬은 {balls}개입니다"
    );
    Step { caption, tiles: tiles_of(wall, |number| Shown::new(&GIVEN, number)) }
}

pub(super) fn blast(case: usize, ball: usize, wall: &Wall, with_holes: &Wall, hit: Cell) -> Step {
    let mut tiles = standing(wall);
    for cell in wall.cells().filter(|&cell| wall[cell] != with_holes[cell]) {
        tiles[cell] = Shown::new(if cell == hit { &HIT } else { &BROKEN }, wall[cell].into());
    }
    let (column, broken) = (hit.1 + 1, bricks_in(wall) - bricks_in(with_holes));
    let bricks = counted(broken, "brick");
    let caption = text!(
        "Case {case}: ball {ball} goes down column {column} and breaks {bricks}",
        "{case}번 케이스: {ball}번째 구슬을 {column}열에 떨어뜨려 벽돌 {broken}개를 깹니다"
    );
    Step { caption, tiles }
}

pub(super) fn settled(case: usize, ball: usize, wall: &Wall) -> Step {
    let caption = text!(
        "Case {case}: after ball {ball}, the bricks fall as far as they can",
        "{case}번 케이스: {ball}번째 구슬에 깨지고 남은 벽돌이 아래로 떨어집니다"
    );
    Step { caption, tiles: standing(wall) }
}

pub(super) fn end(case: usize, wall: &Wall) -> Step {
    let left = bricks_in(wall);
    let bricks = counted(left, "brick");
    let caption =
        text!("Case {case}: a best game leaves {bricks}", "{case}번 케이스: 가장 많이 깨면 벽돌이 {left}개 남습니다");
    Step { caption, tiles: standing(wall) }
}
