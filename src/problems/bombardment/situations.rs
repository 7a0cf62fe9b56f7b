//! How large a blast is, where craters lie and end, and how large the numbers grow.

use super::{DEEPEST, Raid};
use crate::grid::{Cell, Grid};
use crate::message::{Lang, Text, counted, cut_list};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};

const MOST_HITS_TOLD: usize = 8;

const ANY_ODD_SIZE: [&str; 2] = [
    "M is any odd number from 1 to N, and a blast reaches (M - 1) / 2 cells each way.",
    "M은 1부터 N까지의 어떤 홀수든 될 수 있고, 폭발은 사방으로 (M - 1) / 2칸까지 미칩니다.",
];
const MAY_TOUCH_THE_EDGE: [&str; 2] = [
    "a blast lies wholly inside the field, and may touch its edge.",
    "폭발 범위는 땅을 벗어나지 않을 뿐, 가장자리에 닿을 수는 있습니다.",
];

static BOMBS_ARE_RECOVERED: Situation = situation(
    "bombs-are-recovered",
    ["the bombs are worked out from the heights", "높이를 보고 폭탄의 수를 구할 때"],
    [
        "a cell's height is minus the number of bombs in the M × M square centred on it.",
        "각 칸의 높이는 그 칸을 중심으로 하는 M × M 정사각형에 떨어진 폭탄의 수만큼 0보다 낮습니다.",
    ],
)
.met_by(Spread::All);
static NO_BOMB: Situation = situation(
    "no-bomb",
    ["no bomb fell", "폭탄이 하나도 떨어지지 않았을 때"],
    ["a level field gives N lines of N zeros.", "땅이 평평하면 0을 N개씩 N줄 출력합니다."],
);
static BLAST_OF_ONE: Situation = situation("blast-of-one", ["M is 1", "M이 1일 때"], ANY_ODD_SIZE);
static BLAST_ABOVE_THREE: Situation =
    situation("blast-above-three", ["M is more than 3", "M이 3보다 클 때"], ANY_ODD_SIZE);
static BLAST_FILLS_THE_FIELD: Situation =
    situation("blast-fills-the-field", ["M equals N", "M이 N과 같을 때"], ANY_ODD_SIZE);
static CRATER_IS_WIDE: Situation = situation(
    "crater-is-wide",
    ["a crater is wider than one cell", "구덩이가 한 칸보다 넓을 때"],
    [
        "a bomb is counted at the centre of its square, and not at a corner.",
        "폭탄 수는 정사각형의 꼭짓점이 아니라 한가운데 칸에 적습니다.",
    ],
);
static SEVERAL_ON_A_CELL: Situation = situation(
    "several-on-a-cell",
    ["several bombs fell on one cell", "한 칸에 폭탄이 여러 개 떨어졌을 때"],
    [
        "a cell may take many bombs, and each lowers its square by 1.",
        "한 칸에 폭탄이 여러 개 떨어질 수 있고, 하나 떨어질 때마다 폭발 범위의 높이가 1씩 낮아집니다.",
    ],
);
static CRATERS_OVERLAP: Situation = situation(
    "craters-overlap",
    ["the craters of two cells overlap", "중심이 서로 다른 구덩이가 겹칠 때"],
    [
        "where craters overlap their depths add up, so the bombs found so far must be taken off.",
        "구덩이가 겹친 칸은 깊이가 더해지므로, 이미 찾은 폭탄의 몫을 빼야 합니다.",
    ],
);
static AT_THE_NEAR_EDGE: Situation = situation(
    "at-the-near-edge",
    ["a crater touches the top or the left edge", "구덩이가 위쪽이나 왼쪽 가장자리에 닿을 때"],
    MAY_TOUCH_THE_EDGE,
);
static AT_THE_FAR_EDGE: Situation = situation(
    "at-the-far-edge",
    ["a crater touches the bottom or the right edge", "구덩이가 아래쪽이나 오른쪽 가장자리에 닿을 때"],
    MAY_TOUCH_THE_EDGE,
);
static ROOM_TO_THE_RIGHT: Situation = situation(
    "room-to-the-right",
    ["another blast would fit to the right of a crater", "구덩이 오른쪽에 폭발이 하나 더 들어갈 자리가 있을 때"],
    [
        "a crater is M columns wide, and its bombs count for nothing to the right of that.",
        "구덩이는 가로로 M칸이므로, 그보다 오른쪽 칸에서는 그 폭탄을 세면 안 됩니다.",
    ],
);
static ROOM_BELOW: Situation = situation(
    "room-below",
    ["another blast would fit below a crater", "구덩이 아래에 폭발이 하나 더 들어갈 자리가 있을 때"],
    [
        "a crater is M rows high, and its bombs count for nothing below that.",
        "구덩이는 세로로 M칸이므로, 그보다 아래 칸에서는 그 폭탄을 세면 안 됩니다.",
    ],
);
static ROOM_DIAGONALLY: Situation = situation(
    "room-diagonally",
    [
        "another blast would fit diagonally below and to the right of a crater",
        "구덩이의 오른쪽 아래 대각선에 폭발이 하나 더 들어갈 자리가 있을 때",
    ],
    [
        "a bomb that is M rows up and M columns left lies both above and to the left, so it must not be taken off twice.",
        "위로 M칸, 왼쪽으로 M칸 떨어진 곳의 폭탄은 위쪽 부분과 왼쪽 부분에 모두 들어가므로 두 번 빼면 안 됩니다.",
    ],
);
static SUM_PASSES_32_BITS: Situation = situation(
    "sum-passes-32-bits",
    ["the depths add up to 2^31 or more", "깊이의 합이 2^31 이상일 때"],
    ["a sum of depths or of bombs can need 64 bits.", "깊이나 폭탄 수의 합에는 64비트 정수가 필요할 수 있습니다."],
);
static LOWEST_HEIGHT: Situation = situation(
    "lowest-height",
    ["a height is -2147483648", "높이가 -2147483648인 칸이 있을 때"],
    [
        "a depth or a count can be 2^31, which does not fit a signed 32-bit integer.",
        "깊이와 폭탄 수는 2^31까지 커지는데, 이 값은 부호 있는 32비트 정수의 범위를 넘습니다.",
    ],
);

pub(super) fn all() -> Vec<&'static Situation> {
    vec![
        &BOMBS_ARE_RECOVERED,
        &NO_BOMB,
        &BLAST_OF_ONE,
        &BLAST_ABOVE_THREE,
        &BLAST_FILLS_THE_FIELD,
        &CRATER_IS_WIDE,
        &SEVERAL_ON_A_CELL,
        &CRATERS_OVERLAP,
        &AT_THE_NEAR_EDGE,
        &AT_THE_FAR_EDGE,
        &ROOM_TO_THE_RIGHT,
        &ROOM_BELOW,
        &ROOM_DIAGONALLY,
        &SUM_PASSES_32_BITS,
        &LOWEST_HEIGHT,
    ]
}

pub(super) fn note(case: &Raid, notes: &mut Notes) {
    let (side, blast) = (case.side(), case.blast);
    notes.spend(4 * side * side);
    notes.witness(|| witness(case));

    // The replay's first step shows the depths.
    notes.at_step(0);
    let sizes = [
        (&BOMBS_ARE_RECOVERED, true),
        (&BLAST_OF_ONE, blast == 1),
        (&BLAST_ABOVE_THREE, blast > 3),
        (&BLAST_FILLS_THE_FIELD, blast == side),
    ];
    for (situation, _) in sizes.into_iter().filter(|&(_, is_met)| is_met) {
        let what = || text!("N is {side} and M is {blast}", "N은 {side}, M은 {blast}입니다");
        notes.meets(situation, || Sighting::new(what(), []));
    }
    if case.total() == 0 {
        notes.meets(&NO_BOMB, || Sighting::new(text!("every height is 0", "모든 칸의 높이가 0입니다"), []));
    }
    of_the_depths(notes, case);
    of_the_craters(notes, case);
}

/// The top left corners of the craters, in reading order.
fn crater_corners(case: &Raid) -> impl Iterator<Item = Cell> {
    case.by_corner.cells().filter(|&corner| case.by_corner[corner] > 0)
}

fn centre_of((row, col): Cell, case: &Raid) -> Cell {
    (row + case.blast / 2, col + case.blast / 2)
}

fn witness(case: &Raid) -> Text {
    let corners: Vec<_> = crater_corners(case).take(MOST_HITS_TOLD + 1).collect();
    if corners.is_empty() {
        return text!("The field is level, so no bomb fell.", "땅이 평평하므로 폭탄은 떨어지지 않았습니다.");
    }
    let list = Text::compose(|lang| {
        let in_words = |&corner: &Cell| {
            let (count, centre) = (case.by_corner[corner], place(centre_of(corner, case)));
            let centre = centre.get(lang);
            text!("{count} on {centre}", "{centre}에 {count}개").get(lang).to_owned()
        };
        cut_list(corners.iter().map(in_words), MOST_HITS_TOLD, lang.pick("; ", ", "))
    });
    let (en, ko) = (list.get(Lang::En), list.get(Lang::Ko));
    text!("These bombs make the terrain: {en}.", "폭탄이 {ko} 떨어지면 이 지형이 됩니다.")
}

fn of_the_depths(notes: &mut Notes, case: &Raid) {
    let depths = case.depths();
    let sum: u64 = depths.values().iter().map(|&depth| u64::from(depth)).sum();
    if sum >= DEEPEST.into() {
        let what = || text!("the depths add up to {sum}", "깊이의 합은 {sum}입니다");
        notes.meets(&SUM_PASSES_32_BITS, || Sighting::new(what(), []));
    }
    if let Some(cell) = depths.cells().find(|&cell| depths[cell] == DEEPEST) {
        let what = || text!("the height at <1> is -{DEEPEST}", "<1>의 높이가 -{DEEPEST}입니다");
        notes.meets(&LOWEST_HEIGHT, || Sighting::new(what(), [cell]));
    }
    // With one bomb for each crater, a cell's depth is the number of craters that cover it.
    let one_each: Grid<u32> = case.by_corner.map(|&bombs| bombs.min(1));
    let covering = Raid { by_corner: one_each, blast: case.blast }.depths();
    if let Some(cell) = covering.cells().find(|&cell| covering[cell] > 1) {
        let craters = covering[cell];
        let what = || text!("<1> lies in {craters} craters", "<1>에서 구덩이 {craters}개가 겹칩니다");
        notes.meets(&CRATERS_OVERLAP, || Sighting::new(what(), [cell]));
    }
}

fn of_the_craters(notes: &mut Notes, case: &Raid) {
    let (blast, corners) = (case.blast, case.by_corner.rows());
    // After its first step, the replay reads one possible corner in each step.
    let step_of = |(row, col): Cell| 1 + row * corners + col;

    let kinds: [(_, &dyn Fn(Cell) -> bool); 4] = [
        (&CRATER_IS_WIDE, &|_| blast > 1),
        (&SEVERAL_ON_A_CELL, &|corner| case.by_corner[corner] > 1),
        (&AT_THE_NEAR_EDGE, &|(row, col)| row.min(col) == 0),
        (&AT_THE_FAR_EDGE, &|(row, col)| row.max(col) + 1 == corners),
    ];
    for (situation, is_of_kind) in kinds {
        let Some(corner) = crater_corners(case).find(|&corner| is_of_kind(corner)) else { continue };
        notes.at_step(step_of(corner));
        notes.meets(situation, || {
            let (count, bombs) = (case.by_corner[corner], counted(case.by_corner[corner], "bomb"));
            let what = text!(
                "{bombs} fell on <1>, lowering the square from <2> to <3>",
                "<1>에 폭탄이 {count}개 떨어져 <2>부터 <3>까지 파였습니다"
            );
            Sighting::new(what, [centre_of(corner, case), corner, (corner.0 + blast - 1, corner.1 + blast - 1)])
        });
    }

    for (situation, (down, right)) in
        [(&ROOM_TO_THE_RIGHT, (0, blast)), (&ROOM_BELOW, (blast, 0)), (&ROOM_DIAGONALLY, (blast, blast))]
    {
        let has_room = |&(row, col): &Cell| row + down < corners && col + right < corners;
        let Some(corner) = crater_corners(case).find(has_room) else { continue };
        let beyond = (corner.0 + down, corner.1 + right);
        notes.at_step(step_of(beyond));
        let what = || {
            text!(
                "<1> lies just outside the crater that is centred on <2>",
                "<1>은 <2>을 중심으로 하는 구덩이의 바로 바깥입니다"
            )
        };
        notes.meets(situation, || Sighting::new(what(), [beyond, centre_of(corner, case)]));
    }
}
