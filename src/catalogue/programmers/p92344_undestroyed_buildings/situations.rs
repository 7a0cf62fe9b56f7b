//! Where a durability ends, what it goes through, and where a rectangle stops.

use super::{Skill, after_skills, standing};
use crate::catalogue::shared::findings::Findings;
use crate::grid::Grid;
use crate::problem::situation::{Notes, Situation, Spread, situation};

macro_rules! ten_times {
    ($text:expr) => {
        concat!($text, $text, $text, $text, $text, $text, $text, $text, $text, $text)
    };
}

/// A row of 1000 buildings and one skill. A board that is drawn so long comes with too many skills to be examined.
const LONGEST_ROW: &str = concat!("1\n1000\n", ten_times!(ten_times!(ten_times!("5 "))), "\n1\n1 0 990 0 999 5\n");

static BUILDINGS_ARE_COUNTED: Situation = situation(
    "buildings-are-counted",
    ["the buildings are counted", "남은 건물을 셀 때"],
    [
        "type 1 lowers a durability and type 2 raises it. The buildings that end with 1 or more are counted.",
        "type 1은 내구도를 낮추고 2는 높입니다. 마지막 내구도가 1 이상인 건물을 셉니다.",
    ],
)
.met_by(Spread::All);
static ENDS_AT_ZERO: Situation = situation(
    "ends-at-zero",
    ["a building ends with exactly 0", "마지막 내구도가 정확히 0인 건물이 있을 때"],
    ["a durability of 0 means destroyed.", "내구도가 0이면 파괴된 것입니다."],
);
static ENDS_AT_ONE: Situation = situation(
    "ends-at-one",
    ["a building ends with exactly 1", "마지막 내구도가 정확히 1인 건물이 있을 때"],
    ["a building with a durability of 1 stands.", "내구도가 1이면 파괴되지 않은 것입니다."],
);
static REBUILT: Situation = situation(
    "rebuilt",
    ["a destroyed building is healed, and stands at the end", "파괴됐던 건물이 회복되어 끝까지 남을 때"],
    [
        "only the last durability counts, so a destroyed building can come back.",
        "마지막 내구도만 보므로 파괴된 건물도 되살아날 수 있습니다.",
    ],
);
static BELOW_ZERO_MATTERS: Situation = situation(
    "below-zero-matters",
    ["stopping a durability at 0 would change the answer", "내구도를 0에서 멈추면 답이 달라질 때"],
    ["a durability goes on falling below 0.", "내구도는 0 아래로도 계속 내려갑니다."],
);
static ABOVE_THE_START_MATTERS: Situation = situation(
    "above-the-start-matters",
    ["healing only up to the first durability would change the answer", "처음 내구도까지만 회복하면 답이 달라질 때"],
    ["healing has no upper bound.", "회복에는 상한이 없습니다."],
);
static OVERLAP_MATTERS: Situation = situation(
    "overlap-matters",
    [
        "keeping only the last skill on each building would change the answer",
        "건물마다 마지막 스킬만 적용하면 답이 달라질 때",
    ],
    ["the skills that cover a building all add up.", "한 건물에 걸친 스킬은 모두 더해집니다."],
);
static ENDS_ARE_INCLUDED: Situation = situation(
    "ends-are-included",
    ["leaving out row r2 and column c2 would change the answer", "r2행과 c2열을 빼면 답이 달라질 때"],
    [
        "row r2 and column c2 belong to the rectangle, so its effect ends at r2 + 1 and c2 + 1.",
        "r2행과 c2열도 범위에 들어가므로 효과는 r2 + 1과 c2 + 1에서 끝납니다.",
    ],
);
static FOURTH_CORNER_MATTERS: Situation = situation(
    "fourth-corner-matters",
    [
        "a prefix sum without the corner at (r2 + 1, c2 + 1) would change the answer",
        "누적 합에서 (r2 + 1, c2 + 1)의 표시를 빠뜨리면 답이 달라질 때",
    ],
    [
        "a skill leaves the cells below and right of its rectangle as they are.",
        "직사각형을 벗어난 오른쪽 아래의 칸은 스킬의 영향을 받지 않습니다.",
    ],
);
static REACHES_THE_FAR_EDGE: Situation = situation(
    "reaches-the-far-edge",
    ["a skill reaches the last row or column", "스킬이 마지막 행이나 열에 닿을 때"],
    [
        "r2 may be N - 1 and c2 may be M - 1, so r2 + 1 and c2 + 1 can lie off the board.",
        "r2는 최대 N - 1, c2는 최대 M - 1이므로 r2 + 1과 c2 + 1은 판 바깥일 수 있습니다.",
    ],
)
.stored(&[LONGEST_ROW]);
static SINGLE_CELL: Situation = situation(
    "single-cell",
    ["a skill covers just one cell", "한 칸에만 적용되는 스킬이 있을 때"],
    [
        "r1 may equal r2 and c1 may equal c2, and that cell changes once.",
        "r1과 r2, c1과 c2는 같을 수 있고, 그 칸은 한 번만 바뀝니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &BUILDINGS_ARE_COUNTED,
    &ENDS_AT_ZERO,
    &ENDS_AT_ONE,
    &REBUILT,
    &BELOW_ZERO_MATTERS,
    &ABOVE_THE_START_MATTERS,
    &OVERLAP_MATTERS,
    &ENDS_ARE_INCLUDED,
    &FOURTH_CORNER_MATTERS,
    &REACHES_THE_FAR_EDGE,
    &SINGLE_CELL,
];

/// The replay has a step for each of the first `shown` skills.
pub(super) fn of_the_skills(notes: &mut Notes, given: &Grid<i64>, skills: &[Skill], shown: usize, last: &Grid<i64>) {
    let (cells, count) = (given.values().len(), standing(last));
    let mut findings = Findings::new(notes, count, cells + skills.len());
    findings.meets_always(&BUILDINGS_ARE_COUNTED);
    findings.witness(|| {
        let destroyed = cells - count;
        text!(
            "Buildings that end with 0 or less: {destroyed} of {cells}. That leaves {count}.",
            "건물 {cells}개 가운데 {destroyed}개의 내구도가 0 이하로 끝나므로 {count}개가 남습니다."
        )
    });
    let ending_with = |durability| last.cells().find(|&cell| last[cell] == durability);
    findings.meets_at(&ENDS_AT_ZERO, ending_with(0), ["<1> ends with 0", "<1>의 마지막 내구도는 0입니다"]);
    findings.meets_at(&ENDS_AT_ONE, ending_with(1), ["<1> ends with 1", "<1>의 마지막 내구도는 1입니다"]);
    of_the_rectangles(&mut findings, given, skills);

    // Following the skills cell by cell would take too long on an input whose replay leaves some of them out.
    if shown == skills.len() {
        of_the_course(&mut findings, given, skills, last);
        notes.spend(cells * skills.len());
        let mut board = given.clone();
        for (number, skill) in (1..).zip(skills) {
            skill.cells().for_each(|cell| board[cell] += skill.change);
            notes.at_step(number);
            notes.board(&board, || text!("after skill {number}", "{number}번째 스킬 뒤"));
        }
    }
}

fn of_the_rectangles(findings: &mut Findings<'_, usize>, given: &Grid<i64>, skills: &[Skill]) {
    let last_cell = (given.rows() - 1, given.cols() - 1);
    let at_the_edge = skills.iter().map(|it| it.bottom_right).find(|end| end.0 == last_cell.0 || end.1 == last_cell.1);
    findings.meets_at(&REACHES_THE_FAR_EDGE, at_the_edge, ["a skill ends in <1>", "스킬의 범위가 <1>에서 끝납니다"]);
    let single = skills.iter().find(|it| it.top_left == it.bottom_right).map(|it| it.top_left);
    findings.meets_at(&SINGLE_CELL, single, ["a skill covers only <1>", "스킬이 <1>에만 적용됩니다"]);

    findings.compare(&ENDS_ARE_INCLUDED, || {
        let shortened = |&skill: &Skill| {
            let ((top, left), (bottom, right)) = (skill.top_left, skill.bottom_right);
            (top < bottom && left < right).then(|| Skill { bottom_right: (bottom - 1, right - 1), ..skill })
        };
        standing(&after_skills(given, &skills.iter().filter_map(shortened).collect::<Vec<_>>()))
    });
    findings.compare(&FOURTH_CORNER_MATTERS, || {
        // Without that corner, the opposite change spreads from it to the end of the board.
        let spill = |skill: &Skill| {
            let top_left = given.shifted(skill.bottom_right, (1, 1))?;
            Some(Skill { top_left, bottom_right: last_cell, change: -skill.change })
        };
        let with_spills: Vec<Skill> = skills.iter().filter_map(spill).chain(skills.iter().copied()).collect();
        standing(&after_skills(given, &with_spills))
    });
}

fn of_the_course(findings: &mut Findings<'_, usize>, given: &Grid<i64>, skills: &[Skill], last: &Grid<i64>) {
    // `next` gives a durability from the first one, the present one and a skill's change.
    let board_if = |next: fn(i64, i64, i64) -> i64| {
        let mut board = given.clone();
        for skill in skills {
            skill.cells().for_each(|cell| board[cell] = next(given[cell], board[cell], skill.change));
        }
        board
    };
    let without_rebuilding = board_if(|_, now, change| if now > 0 { now + change } else { now });
    let rebuilt = last.cells().find(|&cell| last[cell] > 0 && without_rebuilding[cell] <= 0);
    findings.meets_at(&REBUILT, rebuilt, ["<1> is destroyed and comes back", "<1>의 건물이 파괴됐다가 되살아납니다"]);
    findings.compare(&BELOW_ZERO_MATTERS, || standing(&board_if(|_, now, change| (now + change).max(0))));
    findings.compare(&ABOVE_THE_START_MATTERS, || standing(&board_if(|first, now, change| (now + change).min(first))));
    findings.compare(&OVERLAP_MATTERS, || standing(&board_if(|first, _, change| first + change)));
}
