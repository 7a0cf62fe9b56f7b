//! Which groups pop, what counts as one round, and how far puyos fall.

use super::{COLUMNS, EMPTY, Field, LEAST_TO_POP, ROWS, fallen, groups_of, like_neighbours, without};
use crate::grid::Cell;
use crate::grid::moves::Moves;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static ROUNDS_ARE_COUNTED: Situation = situation(
    "rounds-are-counted",
    ["the rounds are counted", "연쇄를 셀 때"],
    [
        "in a round every group of four or more pops, and then the rest falls. Only rounds with a pop count.",
        "4개 이상인 그룹이 모두 터지고 남은 뿌요가 떨어지는 것이 1연쇄입니다. 터진 것이 없으면 세지 않습니다.",
    ],
)
.met_by(Spread::All);
static NOTHING_POPS: Situation = situation(
    "nothing-pops",
    ["nothing pops at all", "아무것도 터지지 않을 때"],
    ["the answer is then 0. Empty cells form no group.", "이때 답은 0입니다. 빈칸은 그룹이 되지 않습니다."],
);
static EXACTLY_FOUR: Situation = situation(
    "exactly-four",
    ["a group of exactly four pops", "정확히 4개인 그룹이 터질 때"],
    ["four puyos are enough, counting the first.", "탐색을 시작한 뿌요를 포함해 4개면 터집니다."],
);
static MORE_THAN_FOUR: Situation = situation(
    "more-than-four",
    ["a group of more than four pops", "5개 이상인 그룹이 터질 때"],
    ["the whole group pops, however large it is.", "그룹이 아무리 커도 전체가 함께 터집니다."],
);
static GROUP_BRANCHES: Situation = situation(
    "group-branches",
    ["a popping puyo has three or more like neighbours", "터지는 뿌요에 같은 색 이웃이 셋 이상 붙어 있을 때"],
    [
        "a group's size is the number of its puyos, and not the length of a path through it.",
        "그룹의 크기는 탐색의 깊이가 아니라 이어진 뿌요의 개수입니다.",
    ],
);
static SEVERAL_GROUPS: Situation = situation(
    "several-groups",
    ["several groups pop in one round", "여러 그룹이 한꺼번에 터질 때"],
    [
        "they all pop before anything falls, and together they count as one round.",
        "모든 그룹이 터진 뒤에야 뿌요가 떨어지고, 합쳐서 1연쇄로 셉니다.",
    ],
);
static SECOND_ROUND: Situation = situation(
    "second-round",
    ["falling puyos form a new group", "떨어진 뿌요가 새 그룹을 이룰 때"],
    [
        "after each fall, the whole field is searched afresh.",
        "뿌요가 떨어질 때마다 필드 전체를 처음부터 다시 탐색합니다.",
    ],
);
static LONG_FALL: Situation = situation(
    "long-fall",
    ["a puyo falls two rows or more", "뿌요가 두 칸 이상 떨어질 때"],
    ["a puyo falls until it rests on the floor or on another.", "뿌요는 바닥이나 다른 뿌요에 닿을 때까지 떨어집니다."],
);
static TWO_GAPS: Situation = situation(
    "two-gaps",
    ["a puyo falls through two separate gaps of its column", "뿌요 아래에 빈 곳이 두 군데 이상 따로 생길 때"],
    ["every gap closes, and the puyos keep their order.", "빈 곳은 모두 메워지고, 뿌요의 순서는 그대로입니다."],
);
static TOP_ROW_FALLS: Situation = situation(
    "top-row-falls",
    ["a puyo falls from the top row", "맨 윗줄의 뿌요가 떨어질 때"],
    [
        "it falls like any other, and leaves its cell empty.",
        "맨 윗줄의 뿌요도 똑같이 떨어지고, 있던 칸은 빈칸이 됩니다.",
    ],
);
static THREE_WOULD_MATTER: Situation = situation(
    "three-would-matter",
    ["popping groups of three would change the answer", "3개인 그룹도 터진다면 답이 달라질 때"],
    ["a group of three stays, and no puyo is counted twice.", "3개인 그룹은 터지지 않고, 한 뿌요는 한 번만 셉니다."],
);
static CORNERS_WOULD_MATTER: Situation = situation(
    "corners-would-matter",
    ["joining puyos across corners would change the answer", "대각선으로도 이어진다면 답이 달라질 때"],
    ["only puyos of one colour that share a side are joined.", "상하좌우로 맞닿은 같은 색 뿌요만 이어집니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &ROUNDS_ARE_COUNTED,
    &NOTHING_POPS,
    &EXACTLY_FOUR,
    &MORE_THAN_FOUR,
    &SECOND_ROUND,
    &SEVERAL_GROUPS,
    &GROUP_BRANCHES,
    &LONG_FALL,
    &TWO_GAPS,
    &TOP_ROW_FALLS,
    &THREE_WOULD_MATTER,
    &CORNERS_WOULD_MATTER,
];

fn in_round(round: usize, what: Text, cells: &[Cell]) -> Sighting {
    Sighting::new(what, cells.iter().copied()).when(text!("in round {round}", "{round}연쇄에서"))
}

pub(super) fn of_the_popping(notes: &mut Notes, round: usize, field: &Field, groups: &[Vec<Cell>]) {
    for group in groups {
        let size = group.len();
        let pops =
            || in_round(round, text!("the group of {size} at <1> pops", "<1>에서 {size}개인 그룹이 터집니다"), group);
        notes.meets(if size == LEAST_TO_POP { &EXACTLY_FOUR } else { &MORE_THAN_FOUR }, pops);
        if group.iter().any(|&cell| like_neighbours(field, cell).count() >= 3) {
            notes.meets(&GROUP_BRANCHES, pops);
        }
        if round > 1 {
            notes.meets(&SECOND_ROUND, pops);
        }
    }
    if let [first, second, ..] = groups {
        let what = || text!("the groups at <1> and at <2> both pop", "<1>의 그룹과 <2>의 그룹이 함께 터집니다");
        notes.meets(&SEVERAL_GROUPS, || in_round(round, what(), &[first[0], second[0]]));
    }
}

pub(super) fn of_the_falling(notes: &mut Notes, round: usize, with_gaps: &Field, settled: &Field) {
    notes.board(&settled.map(|&letter| letter as i64), || text!("after round {round}", "{round}연쇄 뒤"));
    // The highest puyo of a column falls the farthest.
    for column in 0..COLUMNS {
        let Some(top) = (0..ROWS).find(|&row| with_gaps[(row, column)] != EMPTY) else { continue };
        let is_gap = |row: usize| with_gaps[(row, column)] == EMPTY;
        let rows = (top..ROWS).filter(|&row| is_gap(row)).count();
        let gaps = (top + 1..ROWS).filter(|&row| is_gap(row) && !is_gap(row - 1)).count();
        let what = || text!("a puyo falls from <2> to <1>", "뿌요가 <2>에서 <1>로 떨어집니다");
        let tests = [(&LONG_FALL, rows >= 2), (&TWO_GAPS, gaps >= 2), (&TOP_ROW_FALLS, top == 0 && rows > 0)];
        for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
            notes.meets(situation, || in_round(round, what(), &[(top + rows, column), (top, column)]));
        }
    }
}

pub(super) fn of_the_chain(notes: &mut Notes, given: &Field, rounds: usize) {
    let counted = || Sighting::new(text!("the number of rounds is {rounds}", "연쇄는 {rounds}번입니다"), []);
    notes.meets(&ROUNDS_ARE_COUNTED, counted);
    if rounds == 0 {
        notes.meets(&NOTHING_POPS, counted);
    }
    let others = [
        (&THREE_WOULD_MATTER, rounds_with(given, |field| groups_of(field, LEAST_TO_POP - 1))),
        (&CORNERS_WOULD_MATTER, rounds_with(given, groups_across_corners)),
    ];
    for (situation, other) in others {
        notes.spend((other + 1) * ROWS * COLUMNS);
        if other != rounds {
            let what = || {
                text!(
                    "the rounds would then be {other}, not {rounds}",
                    "그렇게 하면 연쇄가 {rounds}번이 아니라 {other}번이 됩니다"
                )
            };
            notes.meets(situation, || Sighting::new(what(), []));
        }
    }
}

/// The number of rounds, if `popping_in` told which groups pop.
fn rounds_with(given: &Field, popping_in: impl Fn(&Field) -> Vec<Vec<Cell>>) -> usize {
    let after_a_round = |field: &Field| {
        let popping = popping_in(field);
        (!popping.is_empty()).then(|| fallen(&without(field, &popping)))
    };
    std::iter::successors(after_a_round(given), after_a_round).count()
}

fn groups_across_corners(field: &Field) -> Vec<Vec<Cell>> {
    let alike =
        |cell| Moves::SidesAndCorners.leaving(cell, field.size()).filter(move |&next| field[next] == field[cell]);
    let mut groups = field.groups(|cell| field[cell] != EMPTY, alike);
    groups.retain(|group| group.len() >= LEAST_TO_POP);
    groups
}
