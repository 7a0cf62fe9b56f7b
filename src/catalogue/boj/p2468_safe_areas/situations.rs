//! Which depths of rain must not be left out, and what joins a safe area.

use super::{Flood, safe_areas};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::catalogue::shared::neighbour_mistakes::{
    CORNERS_MATTER, UP_OR_LEFT_MATTERS, WRAPPING_MATTERS, compare_other_moves,
};
use crate::catalogue::shared::region_counting::{regions_in_words, regions_under};
use crate::grid::Grid;
use crate::problem::situation::{Notes, Situation, Spread, situation};

const EVERY_DEPTH: [&str; 2] = [
    "every depth from 0 up to the greatest height is tried, and rain floods the cells that are no higher than it.",
    "0부터 가장 높은 칸의 높이까지 모든 깊이를 따져 봅니다. 높이가 물의 깊이 이하인 칸이 잠깁니다.",
];

static AREAS_ARE_COUNTED: Situation = situation(
    "areas-are-counted",
    ["the safe areas are counted", "안전 영역의 수를 셀 때"],
    [
        "dry cells that share a side are one safe area, and the answer is the most areas at any depth of rain.",
        "변을 맞댄 잠기지 않은 칸은 한 안전 영역이고, 모든 깊이 중에서 영역 수의 최댓값이 답입니다.",
    ],
)
.met_by(Spread::All);
static FLAT_LAND: Situation = situation(
    "flat-land",
    ["all cells have the same height", "모든 칸의 높이가 같을 때"],
    [
        "it may be that nothing floods, so the answer is at least 1.",
        "아무 칸도 잠기지 않을 수도 있으므로 답은 적어도 1입니다.",
    ],
);
static RAIN_SPLITS_THE_LAND: Situation = situation(
    "rain-splits-the-land",
    ["some depth of rain leaves more than one safe area", "안전 영역이 둘 이상이 되는 깊이가 있을 때"],
    [
        "each depth is counted afresh, with no cell marked as visited.",
        "깊이마다 방문 표시와 영역의 수를 초기화하고 새로 셉니다.",
    ],
);
static ONLY_LOWEST_FLOODED: Situation = situation(
    "only-lowest-flooded",
    ["the most areas appear only while just the lowest cells are flooded", "가장 낮은 칸만 잠겨야 영역이 가장 많을 때"],
    EVERY_DEPTH,
);
static ONLY_HIGHEST_DRY: Situation = situation(
    "only-highest-dry",
    ["the most areas appear only while just the highest cells are dry", "가장 높은 칸만 남아야 영역이 가장 많을 때"],
    EVERY_DEPTH,
);
static DEEPER_THAN_THE_SIDE: Situation = situation(
    "deeper-than-the-side",
    ["the most areas need rain of depth N or more", "물의 깊이가 N 이상이어야 영역이 가장 많을 때"],
    ["heights go up to 100, whatever N is.", "높이는 N과 상관없이 100까지 될 수 있습니다."],
);
static RAIN_OF_99: Situation = situation(
    "rain-of-99",
    ["the most areas need rain of depth 99", "물의 깊이가 99여야 영역이 가장 많을 때"],
    ["a height may be 100, so depths up to 99 can matter.", "높이가 100일 수 있으므로 깊이 99까지 따져 봐야 합니다."],
)
.stored(&["2\n100 99\n99 100\n", "3\n100 99 100\n5 99 7\n100 99 1\n", "3\n99 100 99\n100 99 100\n99 99 99\n"]);
static FALLS_BEFORE_THE_BEST: Situation = situation(
    "falls-before-the-best",
    ["the number of areas falls before it rises to its most", "영역의 수가 줄었다가 다시 늘어서 최대가 될 때"],
    [
        "deeper rain can give fewer areas and then more again, so no depth may be skipped.",
        "물이 깊어지면 영역이 줄었다가 다시 늘 수 있으므로 중간에 멈추면 안 됩니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &AREAS_ARE_COUNTED,
    &FLAT_LAND,
    &RAIN_SPLITS_THE_LAND,
    &ONLY_LOWEST_FLOODED,
    &ONLY_HIGHEST_DRY,
    &DEEPER_THAN_THE_SIDE,
    &RAIN_OF_99,
    &FALLS_BEFORE_THE_BEST,
    &UP_OR_LEFT_MATTERS,
    &CORNERS_MATTER,
    &WRAPPING_MATTERS,
];

/// The floods run from no rain to the one that covers everything. `best` is the shallowest that leaves the most areas.
pub(super) fn of_the_floods(notes: &mut Notes, heights: &Grid<i64>, floods: &[Flood], best: Flood) {
    let Flood { rain, areas } = best;
    let mut findings = Findings::new(notes, areas, floods.len() * heights.values().len());
    findings.witness(|| {
        let regions = regions_in_words(&safe_areas(heights, rain));
        let (en, ko) = in_both(&regions);
        text!("Rain of depth {rain} leaves the most. {en}", "물의 깊이가 {rain}일 때 가장 많습니다. {ko}")
    });
    findings.meets_always(&AREAS_ARE_COUNTED);
    let what = ["any rain floods everything or nothing", "모든 칸이 함께 잠기거나 함께 남습니다"];
    findings.meets_if(&FLAT_LAND, floods.len() == 2, what);

    let is_only_best = areas > 1 && floods.iter().filter(|flood| flood.areas == areas).count() == 1;
    let falls_first = floods.array_windows().any(|[one, next]| next.rain < rain && next.areas < one.areas);
    let tests = [
        (&RAIN_SPLITS_THE_LAND, areas > 1),
        (&ONLY_LOWEST_FLOODED, is_only_best && rain == floods[1].rain),
        (&ONLY_HIGHEST_DRY, is_only_best && rain == floods[floods.len() - 2].rain),
        (&DEEPER_THAN_THE_SIDE, rain >= heights.rows() as i64),
        (&RAIN_OF_99, rain == 99),
        (&FALLS_BEFORE_THE_BEST, falls_first),
    ];
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        findings.meets(situation, &[], || {
            text!("rain of depth {rain} leaves {areas} areas", "물의 깊이가 {rain}이면 영역이 {areas}개입니다")
        });
    }
    compare_other_moves(&mut findings, |moves| {
        let areas_in = |flood: &Flood| regions_under(moves, heights, |height| height > flood.rain).len();
        floods.iter().map(areas_in).fold(0, usize::max)
    });
}
