//! The worst cases, and the ladders that the site's tests do not hold. Both are in the values of the outline.

use super::outline::{self, OUTLINE, Sketch};
use super::{CASES, LAST, Ladder, SIDE};
use crate::description::{Additions, worst_case};
use crate::grid;
use crate::problem::cases::Draw;
use crate::solver::Input;

/// The most cells on the walk from any pole of the official sample.
const LONGEST_WALK: usize = 312;
const CROWDED_LADDERS: usize = 3;
/// Like the official sample's, these ladders have 16 poles and over a hundred rungs.
const USUAL_GAPS: usize = 15;
const USUAL_RUNGS: usize = 150;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "most-rungs",
            [
                "ladders with all the poles and rungs that fit, for a walk that turns back on a rung",
                "막대와 가로선을 빈틈없이 놓은 사다리. 가로선에서 되돌아가는 풀이를 잡아냅니다",
            ],
            most_rungs,
        ),
        worst_case(
            "ten-ladders",
            ["ten different ladders, for state that is never reset", "서로 다른 사다리 10개. 초기화 누락을 잡아냅니다"],
            ten_ladders,
        ),
    ],
    is_left_open: Some(has_a_very_long_walk),
    outline: Some(OUTLINE),
    ..Additions::NONE
};

/// The statement puts no bound on a walk. But a program that recurses for each cell passes the site's short ones.
fn has_a_very_long_walk(values: &[i64]) -> bool {
    let cells_from = |ladder: &Ladder, pole: usize| {
        SIDE + ladder.walk(pole, 0..SIDE).iter().map(|crossing| crossing.length()).sum::<usize>()
    };
    let ladders = outline::read(&mut Input::new(values));
    ladders.iter().any(|ladder| ladder.poles.iter().any(|&pole| cells_from(ladder, pole) > LONGEST_WALK))
}

fn most_rungs(draw: &mut Draw) -> String {
    let crowded = |_| {
        // The rungs of a row take every second gap, and those of the next row take the others.
        let places = grid::cells(LAST, LAST / 2).filter(|&(row, gap)| row > 0 && (row + gap) % 2 == 0);
        let rungs = places.map(|(row, gap)| (row, 2 * gap + 1)).collect();
        Sketch { inner_poles: (2..LAST - 2).step_by(2).collect(), rungs, goal: draw.between(0, LAST) }
    };
    outline::text_of(&(0..CROWDED_LADDERS).map(crowded).collect::<Vec<_>>())
}

/// The gaps are 6 or 7 wide, and the rungs lie in every fourth row, so no walk is longer than the sample's.
fn ten_ladders(draw: &mut Draw) -> String {
    let usual = |_| {
        let places = grid::cells(SIDE / 4, USUAL_GAPS).map(|(row, gap)| (4 * row + 1, gap * LAST / USUAL_GAPS + 1));
        let mut rungs: Vec<_> = places.collect();
        draw.shuffle(&mut rungs);
        rungs.truncate(USUAL_RUNGS);
        let inner_poles = (1..USUAL_GAPS).map(|pole| pole * LAST / USUAL_GAPS).collect();
        Sketch { inner_poles, rungs, goal: draw.between(0, LAST) }
    };
    outline::text_of(&(0..CASES).map(usual).collect::<Vec<_>>())
}
