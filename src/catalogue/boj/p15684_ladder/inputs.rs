//! The rule that no two rungs touch, and the worst cases.

use super::{Ladder, MOST_LINES, has_room};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::{self, Cell, Grid};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const MOST_ROWS: usize = 30;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "four-needed",
            [
                "the largest ladder, almost empty and four rungs short, \
                 for a search that repeats choices or goes on past three",
                "거의 비어 있고 4개가 필요한 가장 큰 사다리. 같은 조합을 되풀이하거나 3개에서 멈추지 않는 탐색을 잡아냅니다",
            ],
            four_needed,
        ),
        worst_case(
            "three-at-the-end",
            [
                "the largest ladder, which needs three rungs in its last gaps, for a search that stops too early",
                "오른쪽 끝에 가로선 3개가 필요한 가장 큰 사다리. 너무 일찍 그만두는 탐색을 잡아냅니다",
            ],
            three_at_the_end,
        ),
        worst_case(
            "no-room",
            [
                "the largest ladder with all the 150 rungs that fit, for an array that is too short",
                "가로선 150개를 빈틈없이 놓은 가장 큰 사다리. 배열이 모자란 풀이를 잡아냅니다",
            ],
            no_room,
        ),
    ],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("No two rungs of one row touch.", "같은 행의 두 가로선은 서로 닿지 않습니다."),
        check: no_rungs_touch,
        mend: move_rungs_apart,
    }),
    ..Additions::NONE
};

fn text_of(lines: usize, rows: usize, rungs: &[Cell]) -> String {
    let from_one = rungs.iter().map(|&(row, gap)| [row + 1, gap + 1]);
    InputText::default().line([lines, rungs.len(), rows]).lines(from_one).finish()
}

fn four_needed(_: &mut Draw) -> String {
    text_of(MOST_LINES, MOST_ROWS, &[(0, 0), (0, 2), (0, 4), (0, 6)])
}

fn three_at_the_end(_: &mut Draw) -> String {
    text_of(MOST_LINES, MOST_ROWS, &[(24, 6), (25, 7), (26, 8)])
}

fn no_room(_: &mut Draw) -> String {
    let rungs: Vec<Cell> = grid::cells(MOST_ROWS, MOST_LINES - 1).filter(|&(_, gap)| gap % 2 == 0).collect();
    text_of(MOST_LINES, MOST_ROWS, &rungs)
}

/// The ladder with no rungs yet, and each rung with its position among the values.
fn read(values: &[i64]) -> (Ladder, Vec<(usize, Cell)>) {
    let mut input = Input::new(values);
    let (lines, rungs, rows) = (input.count(), input.count(), input.count());
    (Grid::filled(rows, lines - 1, false), (0..rungs).map(|_| (input.position(), input.cell_from_one())).collect())
}

fn no_rungs_touch(values: &[i64]) -> Result<(), Broken> {
    let (mut ladder, rungs) = read(values);
    for (position, place) in rungs {
        if !has_room(&ladder, place) {
            let what = text!(
                "this rung touches an earlier one in its row, which no rung may do",
                "이 가로선이 같은 행의 다른 가로선과 닿습니다. 가로선끼리는 닿으면 안 됩니다"
            );
            return Err(Broken { position, what });
        }
        ladder[place] = true;
    }
    Ok(())
}

/// Each rung takes the nearest place that has room. It is left out only if there is none.
fn move_rungs_apart(values: &[i64], _: &mut Draw) -> String {
    let (mut ladder, rungs) = read(values);
    let mut kept = Vec::new();
    for (_, (row, gap)) in rungs {
        let free = ladder.cells().filter(|&place| has_room(&ladder, place));
        if let Some(place) = free.min_by_key(|place| place.0.abs_diff(row) + place.1.abs_diff(gap)) {
            ladder[place] = true;
            kept.push(place);
        }
    }
    text_of(ladder.cols() + 1, ladder.rows(), &kept)
}
