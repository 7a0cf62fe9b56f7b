//! What joins cabbages and what does not, where they can stand, and what one case could leave to the next.

use std::collections::BTreeSet;

use super::{CABBAGE, SOIL};
use crate::grid::moves::Moves;
use crate::grid::{Cell, Grid};
use crate::message::{Lang, Text, counted, cut_list};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const MOST_CASES_TOLD: usize = 3;
const MOST_WORMS_TOLD: usize = 12;

const FROM_ZERO: [&str; 2] =
    ["x runs from 0 to M - 1, and y from 0 to N - 1.", "x는 0부터 M - 1까지이고, y는 0부터 N - 1까지입니다."];
const FOUR_WAYS: [&str; 2] = [
    "a worm moves up, down, left and right, through any number of cabbages.",
    "지렁이는 배추가 이어져 있는 한 상하좌우 어느 쪽으로든 계속 옮겨 갑니다.",
];

static GROUPS_ARE_COUNTED: Situation = situation(
    "groups-are-counted",
    ["the groups of cabbages are counted", "배추 무리의 수를 셀 때"],
    [
        "each group of joined cabbages needs one worm, and each case's answer goes on a line of its own.",
        "이어진 배추 무리마다 지렁이가 한 마리 필요하고, 답은 케이스마다 한 줄씩 출력합니다.",
    ],
)
.met_by(Spread::All);
static SEVERAL_GROUPS: Situation = situation(
    "several-groups",
    ["a field has more than one group", "한 밭에 배추 무리가 둘 이상일 때"],
    [
        "a worm cannot cross bare soil, so each group needs its own.",
        "지렁이는 빈 땅을 건너지 못하므로 무리마다 따로 필요합니다.",
    ],
);
static LONE_CABBAGE: Situation = situation(
    "lone-cabbage",
    ["a cabbage has no neighbour", "이웃이 없는 배추가 있을 때"],
    ["a single cabbage is a group, and needs a worm.", "배추 한 포기도 한 무리이므로 지렁이가 필요합니다."],
);
static JOINED_IN_A_ROW: Situation =
    situation("joined-in-a-row", ["two cabbages stand side by side", "배추가 좌우로 붙어 있을 때"], FOUR_WAYS);
static JOINED_IN_A_COLUMN: Situation = situation(
    "joined-in-a-column",
    ["one cabbage stands just above another", "배추가 위아래로 붙어 있을 때"],
    FOUR_WAYS,
);
static GROUP_TURNS_BACK: Situation = situation(
    "group-turns-back",
    [
        "part of a group can be reached from its first cabbage only by going up or left",
        "무리의 첫 배추에서 위나 왼쪽으로도 가야 닿는 배추가 있을 때",
    ],
    FOUR_WAYS,
);
static GROUP_HAS_A_LOOP: Situation = situation(
    "group-has-a-loop",
    ["a cabbage can be reached in two ways", "두 갈래 길로 갈 수 있는 배추가 있을 때"],
    [
        "each cabbage is visited once, so it must be marked as soon as it is first reached.",
        "배추마다 한 번만 방문하도록, 처음 닿았을 때 바로 표시해야 합니다.",
    ],
);
static CORNERS_TOUCH: Situation = situation(
    "corners-touch",
    ["two groups touch at a corner", "두 무리가 대각선으로 맞닿아 있을 때"],
    ["cabbages that touch only at a corner are not joined.", "대각선으로만 맞닿은 배추는 이어진 것이 아닙니다."],
);
static OPPOSITE_EDGES: Situation = situation(
    "opposite-edges",
    ["two groups face each other from opposite edges", "서로 다른 무리가 밭의 양쪽 끝에서 마주 볼 때"],
    [
        "opposite edges of the field do not touch, so an index of -1 is no cell.",
        "밭의 양쪽 끝은 이어져 있지 않습니다. 인덱스 -1은 없는 칸입니다.",
    ],
);
static ON_THE_NEAR_EDGE: Situation =
    situation("on-the-near-edge", ["a cabbage has x = 0 or y = 0", "x나 y가 0인 배추가 있을 때"], FROM_ZERO);
static ON_THE_FAR_EDGE: Situation = situation(
    "on-the-far-edge",
    ["a cabbage is in the last row or column", "마지막 행이나 열에 배추가 있을 때"],
    FROM_ZERO,
);
static SWAP_LEAVES_THE_FIELD: Situation = situation(
    "swap-leaves-the-field",
    ["swapping a cabbage's x and y would put it outside the field", "x와 y를 바꾸면 밭을 벗어나는 배추가 있을 때"],
    [
        "x comes first and is the column, below M; y is the row, below N.",
        "먼저 주어지는 x는 M보다 작은 열 번호이고, y는 N보다 작은 행 번호입니다.",
    ],
);
static OLD_CABBAGES_MATTER: Situation = situation(
    "old-cabbages-matter",
    ["cabbages left from earlier cases would change an answer", "앞 케이스의 배추가 남아 있으면 답이 달라질 때"],
    ["each case starts with a bare field.", "케이스마다 빈 밭에서 새로 시작합니다."],
);
static OLD_MARKS_MATTER: Situation = situation(
    "old-marks-matter",
    [
        "visited marks left from earlier cases would change an answer",
        "앞 케이스의 방문 표시가 남아 있으면 답이 달라질 때",
    ],
    ["each case starts with no cell marked as visited.", "케이스마다 방문 표시를 모두 지우고 시작합니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &GROUPS_ARE_COUNTED,
    &SEVERAL_GROUPS,
    &LONE_CABBAGE,
    &JOINED_IN_A_ROW,
    &JOINED_IN_A_COLUMN,
    &GROUP_TURNS_BACK,
    &GROUP_HAS_A_LOOP,
    &CORNERS_TOUCH,
    &OPPOSITE_EDGES,
    &ON_THE_NEAR_EDGE,
    &ON_THE_FAR_EDGE,
    &SWAP_LEAVES_THE_FIELD,
    &OLD_CABBAGES_MATTER,
    &OLD_MARKS_MATTER,
];

/// What the notes remember of the cases so far.
#[derive(Default)]
pub(super) struct EarlierCases {
    count: usize,
    /// Every cell that has held a cabbage.
    planted: BTreeSet<Cell>,
    /// For each of the first few cases, the first cabbage of each group.
    worms: Vec<Vec<Cell>>,
}

impl EarlierCases {
    /// Where to put the worms.
    pub fn witness(&self) -> Text {
        Text::compose(|lang| {
            let mut sentences: Vec<_> =
                (1..).zip(&self.worms).map(|(case, worms)| worms_of(case, worms, lang)).collect();
            if self.count > MOST_CASES_TOLD {
                sentences.push(lang.pick("The other cases are left out.", "나머지 케이스는 생략합니다.").to_owned());
            }
            sentences.join(" ")
        })
    }
}

fn worms_of(case: usize, worms: &[Cell], lang: Lang) -> String {
    let list = cut_list(worms.iter().map(|(y, x)| format!("({x}, {y})")), MOST_WORMS_TOLD, ", ");
    let (count, needed) = (worms.len(), counted(worms.len(), "worm"));
    let sentence = text!(
        "Case {case} needs {needed}, at (x, y) = {list}.",
        "{case}번 케이스는 (x, y) = {list}에 지렁이 {count}마리를 놓으면 됩니다."
    );
    sentence.get(lang).to_owned()
}

/// The notes on one case. Its sightings give places as the input and the replay do, by x and y from 0.
struct Case<'a> {
    notes: &'a mut Notes,
    number: usize,
    field: &'a Grid<i64>,
    groups: &'a [Vec<Cell>],
}

pub(super) fn of_a_field(
    notes: &mut Notes,
    number: usize,
    field: &Grid<i64>,
    groups: &[Vec<Cell>],
    earlier: &mut EarlierCases,
) {
    notes.spend(4 * field.values().len());
    let mut case = Case { notes, number, field, groups };
    case.of_the_groups();
    case.of_each_cabbage();
    case.of_groups_that_nearly_touch();
    case.of_leftovers(&earlier.planted);

    earlier.count += 1;
    earlier.planted.extend(groups.iter().flatten());
    if number <= MOST_CASES_TOLD {
        earlier.worms.push(groups.iter().map(|group| group[0]).collect());
    }
}

impl Case<'_> {
    /// In `what`, `<a>` and `<b>` stand for the first and the second of the cells.
    fn meets(&mut self, situation: &'static Situation, cells: &[Cell], what: impl FnOnce() -> Text) {
        let number = self.number;
        self.notes.meets(situation, || {
            let what = what();
            let with_places = Text::compose(|lang| {
                let fill = |words: String, (blank, (y, x)): (&str, &Cell)| {
                    words.replace(blank, &format!("(x, y) = ({x}, {y})"))
                };
                ["<a>", "<b>"].into_iter().zip(cells).fold(what.get(lang).to_owned(), fill)
            });
            Sighting::new(with_places, cells.iter().copied()).when(text!("in case {number}", "{number}번 케이스에서"))
        });
    }

    fn of_the_groups(&mut self) {
        let (field, groups, count) = (self.field, self.groups, self.groups.len());
        self.meets(&GROUPS_ARE_COUNTED, &[], || {
            let groups = counted(count, "group");
            text!("the field has {groups}", "밭에 무리가 {count}개 있습니다")
        });
        if let [first, second, ..] = groups {
            self.meets(&SEVERAL_GROUPS, &[first[0], second[0]], || {
                text!("the cabbages at <a> and at <b> are not joined", "<a>의 배추와 <b>의 배추는 이어져 있지 않습니다")
            });
        }
        let cabbages_beside = |cell| field.neighbours(cell).filter(|&next| field[next] == CABBAGE);
        for group in groups {
            if group.len() == 1 {
                self.meets(&LONE_CABBAGE, group, || {
                    text!("the cabbage at <a> stands alone", "<a>의 배추에는 이웃한 배추가 없습니다")
                });
            }
            // Moves down and right cannot end at a cabbage that has none above it and none to its left.
            if let Some(&cell) = group[1..].iter().find(|&&cell| cabbages_beside(cell).all(|next| next > cell)) {
                self.meets(&GROUP_TURNS_BACK, &[cell, group[0]], || {
                    text!(
                        "the cabbage at <a> is joined to the one at <b>, but not by moves down and right",
                        "<a>의 배추는 <b>의 배추와 이어져 있지만 아래와 오른쪽으로만 가서는 닿지 않습니다"
                    )
                });
            }
            // A group with no loop has fewer joins than cabbages.
            let joins = group.iter().flat_map(|&cell| cabbages_beside(cell)).count() / 2;
            if joins >= group.len() {
                self.meets(&GROUP_HAS_A_LOOP, &group[..1], || {
                    text!("the group that starts at <a> has a loop", "<a>에서 시작하는 무리에 사이클이 있습니다")
                });
            }
        }
    }

    fn of_each_cabbage(&mut self) {
        let (field, (rows, columns)) = (self.field, self.field.size());
        for cell @ (y, x) in field.cells_holding(CABBAGE) {
            let positions = [
                (&ON_THE_NEAR_EDGE, x == 0 || y == 0),
                (&ON_THE_FAR_EDGE, x + 1 == columns || y + 1 == rows),
                (&SWAP_LEAVES_THE_FIELD, x >= rows || y >= columns),
            ];
            for (situation, _) in positions.into_iter().filter(|&(_, is_met)| is_met) {
                self.meets(situation, &[cell], || {
                    text!(
                        "a cabbage is at <a>, with M = {columns} and N = {rows}",
                        "M = {columns}, N = {rows}인 밭에서 <a>에 배추가 있습니다"
                    )
                });
            }
            for next in Moves::DownAndRight.leaving(cell, field.size()).filter(|&next| field[next] == CABBAGE) {
                let situation = if next.0 == y { &JOINED_IN_A_ROW } else { &JOINED_IN_A_COLUMN };
                self.meets(situation, &[cell, next], || {
                    text!(
                        "the cabbages at <a> and at <b> share a worm",
                        "<a>의 배추와 <b>의 배추는 지렁이 한 마리가 지킵니다"
                    )
                });
            }
        }
    }

    fn of_groups_that_nearly_touch(&mut self) {
        let mut group_of = self.field.map(|_| None);
        for (number, group) in self.groups.iter().enumerate() {
            group.iter().for_each(|&cell| group_of[cell] = Some(number));
        }
        for (situation, moves) in [(&CORNERS_TOUCH, Moves::SidesAndCorners), (&OPPOSITE_EDGES, Moves::SidesAndWrapping)]
        {
            let bridge = self.groups.iter().flatten().find_map(|&cell| {
                let is_other_group = |&next: &Cell| group_of[next].is_some() && group_of[next] != group_of[cell];
                Some([cell, moves.leaving(cell, group_of.size()).find(is_other_group)?])
            });
            if let Some(cells) = bridge {
                self.meets(situation, &cells, || {
                    text!(
                        "the cabbages at <a> and at <b> are in different groups",
                        "<a>의 배추와 <b>의 배추는 서로 다른 무리입니다"
                    )
                });
            }
        }
    }

    fn of_leftovers(&mut self, planted: &BTreeSet<Cell>) {
        let (field, count) = (self.field, self.groups.len());
        // An old cabbage adds one to this field. An old mark hides one, as if it were soil.
        for (situation, leftover) in [(&OLD_CABBAGES_MATTER, CABBAGE), (&OLD_MARKS_MATTER, SOIL)] {
            if planted.is_empty() || !self.notes.lacks(situation) {
                continue;
            }
            self.notes.spend(2 * field.values().len());
            let spoiled = field.map_cells(|cell| if planted.contains(&cell) { leftover } else { field[cell] });
            let other = spoiled.regions(CABBAGE).len();
            if other != count {
                let changed: Vec<_> = field.cells().filter(|&cell| spoiled[cell] != field[cell]).take(1).collect();
                self.meets(situation, &changed, || {
                    text!(
                        "an earlier case had a cabbage at <a>, \
                         and such leftovers would turn the answer {count} into {other}",
                        "앞 케이스에서 <a>에 배추가 있었고, \
                         이런 흔적이 남으면 {count}마리가 아니라 {other}마리가 나옵니다"
                    )
                });
            }
        }
    }
}
