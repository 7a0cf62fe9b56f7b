//! The rule that there are at most five peaks, the cases that are left open, and the worst cases.

use super::{best_plan, cuts_up_to, longest_trail, peaks_of, read_case};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::Grid;
use crate::grid::moves::Moves;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const MOST_PEAKS: usize = 5;
const SIDE: usize = 8;
const DEEPEST_CUT: usize = 5;
const LOWEST: i64 = 1;
const HIGHEST: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "even-slope",
        [
            "an even slope from corner to corner, for a search that copies the map at each step of each trail",
            "대각선 방향으로 고르게 낮아지는 지도. 한 칸 갈 때마다 지도를 복사하는 탐색을 잡아냅니다",
        ],
        even_slope,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "At most 5 cells of a map have its greatest height.",
            "지도에서 가장 높은 칸은 5개 이하입니다.",
        ),
        check: has_few_peaks,
        mend: keep_few_peaks,
    }),
    is_left_open: Some(gains_by_digging_the_peak_away),
    ..Additions::NONE
};

fn even_slope(_: &mut Draw) -> String {
    let map = Grid::from_fn(SIDE, SIDE, |(row, column)| HIGHEST - row - column);
    InputText::default().line([1]).line([SIDE, DEEPEST_CUT]).board(&map).finish()
}

/// The statement does not say whether the peaks are those before the cut or after it.
/// That matters only if there is a single peak, and a longer trail starts elsewhere once it is dug away.
fn gains_by_digging_the_peak_away(values: &[i64]) -> bool {
    let mut input = Input::new(values);
    (0..input.count()).any(|_| {
        let (deepest, map) = read_case(&mut input);
        let (peaks, cuts) = (peaks_of(&map), cuts_up_to(deepest, &map));
        let [peak] = peaks[..] else { return false };
        let cuts_of_the_peak: Vec<_> = cuts.iter().copied().filter(|cut| cut.cell == peak).collect();
        let from_new_peaks =
            best_plan(&map, &cuts_of_the_peak, |ground| longest_trail(ground, &peaks_of(ground), Moves::Sides));
        let from_the_peak = best_plan(&map, &cuts, |ground| longest_trail(ground, &peaks, Moves::Sides));
        from_new_peaks.trail.len() > from_the_peak.trail.len()
    })
}

fn has_few_peaks(values: &[i64]) -> Result<(), Broken> {
    let mut input = Input::new(values);
    for _ in 0..input.count() {
        let (_, map) = read_case(&mut input);
        if let Some(&(row, column)) = peaks_of(&map).get(MOST_PEAKS) {
            let position = input.position() - map.values().len() + row * map.cols() + column;
            let what = text!("this is a sixth cell of the greatest height", "가장 높은 칸이 이 칸까지 6개입니다");
            return Err(Broken { position, what });
        }
    }
    Ok(())
}

fn keep_few_peaks(values: &[i64], draw: &mut Draw) -> String {
    let mut input = Input::new(values);
    let cases = input.count();
    let mut text = InputText::default().line([cases]);
    for _ in 0..cases {
        let (deepest, mut map) = read_case(&mut input);
        let mut peaks = peaks_of(&map);
        if peaks.len() > MOST_PEAKS {
            draw.shuffle(&mut peaks);
            // A map that is all at the lowest height has no room to lower a cell, so the peaks that stay rise.
            let top = map[peaks[0]].max(LOWEST + 1);
            let kept = draw.between(1, MOST_PEAKS);
            for (index, &peak) in peaks.iter().enumerate() {
                map[peak] = if index < kept { top } else { top - 1 };
            }
        }
        text = text.line([map.rows() as i64, deepest]).board(&map);
    }
    text.finish()
}
