//! The worst cases, and the promise that there are at most a billion paths.

use itertools::Itertools;

use super::{Hill, START};
use crate::catalogue::shared::winding::is_in_corridor;
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::grid::moves::Moves;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 500;
const HIGHEST: i64 = 10_000;
const MOST_PATHS: u64 = 1_000_000_000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "slope-to-nowhere",
            [
                "a huge slope on which every way is a dead end, for a memo that takes 0 for not yet known",
                "모든 내리막이 막다른 길인 넓은 비탈. 0을 아직 계산하지 않은 값으로 보는 풀이를 잡아냅니다",
            ],
            slope_to_nowhere,
        ),
        worst_case(
            "most-paths",
            [
                "some twenty million paths, for a solution that follows them one by one",
                "경로가 2천만 개쯤인 지도. 경로를 하나씩 따라가는 풀이를 잡아냅니다",
            ],
            |_| with_few_enough_paths(Hill::new(slope())),
        ),
        worst_case(
            "longest-path",
            [
                "one path of nearly 10,000 cells, for deep recursion",
                "10,000칸 가까이 이어지는 내리막길. 재귀가 너무 깊어지는 풀이를 잡아냅니다",
            ],
            longest_path,
        ),
    ],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "There are at most 1,000,000,000 downhill paths.",
            "내리막길의 수는 1,000,000,000 이하입니다.",
        ),
        check,
        mend: |values, _| with_few_enough_paths(Hill::read(&mut Input::new(values))),
    }),
    // The statement does not say whether one cell is a path, and an accepted program prints 0.
    is_left_open: Some(|values| values[..2] == [1, 1]),
    ..Additions::NONE
};

fn check(values: &[i64]) -> Result<(), Broken> {
    let hill = Hill::read(&mut Input::new(values));
    if hill.ways(Moves::Sides, |_, _| true)[hill.goal] <= MOST_PATHS {
        return Ok(());
    }
    let what = text!(
        "more than 1,000,000,000 downhill paths lead to this cell, and that is the most allowed",
        "이 칸까지 오는 내리막길이 한도인 1,000,000,000개를 넘습니다"
    );
    Err(Broken { position: values.len() - 1, what })
}

/// Fences in the start of one shortest path, by raising the cells beside it so high that no move can enter them.
///
/// A longer fence never adds a path, and the whole fence leaves just one. The shortest fence that is enough is built.
fn with_few_enough_paths(hill: Hill) -> String {
    let path = hill.shortest_path().expect("a hill with too many paths has one");
    let beside = path.iter().flat_map(|&cell| hill.lower_than(cell));
    let fence = path.iter().copied().chain(beside).unique().skip(path.len()).collect_vec();

    let is_too_short = |&length: &usize| {
        let mut is_raised = hill.heights.map(|_| false);
        fence[..length].iter().for_each(|&cell| is_raised[cell] = true);
        hill.ways(Moves::Sides, |_, to| !is_raised[to])[hill.goal] > MOST_PATHS
    };
    let length = (0..fence.len()).collect_vec().partition_point(is_too_short);

    let mut heights = hill.heights;
    fence[..length].iter().for_each(|&cell| heights[cell] = HIGHEST);
    input_of(&heights)
}

fn input_of(heights: &Grid<i64>) -> String {
    InputText::default().line([heights.rows(), heights.cols()]).board(heights).finish()
}

/// Every move down or right goes lower.
fn slope() -> Grid<i64> {
    Grid::from_fn(SIDE, SIDE, |(row, column)| (2 * SIDE - row - column) as i64)
}

fn slope_to_nowhere(_: &mut Draw) -> String {
    let mut heights = slope();
    heights[(SIDE - 1, SIDE - 1)] = HIGHEST;
    input_of(&heights)
}

/// The corridor falls by 1 with each move, and its 37 rows are as many as the heights allow.
fn longest_path(_: &mut Draw) -> String {
    let corridor = Grid::from_fn(37, SIDE, |cell| is_in_corridor(cell, SIDE));
    let moves = corridor.distances(&[START], true);
    input_of(&corridor.map_cells(|cell| HIGHEST - moves.to(cell).unwrap_or(0) as i64))
}
