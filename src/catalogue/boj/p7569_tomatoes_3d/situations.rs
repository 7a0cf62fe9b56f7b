//! How a stack can end, and how ripening passes between its layers.

use super::show::drawn_at;
use super::{Days, EMPTY, RIPE, Stack, UNRIPE};
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};

const SIX_WAYS: [&str; 2] = [
    "a ripe tomato ripens its four neighbours in the layer, and the tomatoes just above and just below it.",
    "익은 토마토는 같은 층의 네 이웃과 바로 위층, 바로 아래층의 토마토를 익힙니다.",
];

static DAYS_ARE_COUNTED: Situation = situation(
    "days-are-counted",
    ["the days are counted", "익는 데 걸리는 날수를 셀 때"],
    [
        "there are H layers, each M wide and N high, and each day every ripe tomato ripens its six neighbours.",
        "가로 M, 세로 N인 층이 H개 있고, 하루가 지날 때마다 익은 토마토가 여섯 방향의 토마토를 익힙니다.",
    ],
)
.met_by(Spread::All);
static RIPE_FROM_THE_START: Situation = situation(
    "ripe-from-the-start",
    ["every tomato is ripe from the start", "처음부터 모든 토마토가 익어 있을 때"],
    ["if no tomato is unripe, the answer is 0.", "안 익은 토마토가 없으면 답은 0입니다."],
);
static ALL_RIPEN: Situation = situation(
    "all-ripen",
    ["there are unripe tomatoes, and all of them ripen", "안 익은 토마토가 있고 결국 모두 익을 때"],
    [
        "the answer is the day on which the last tomato ripens, and the stack as it is given is day 0.",
        "처음 상태를 0일째로 보고, 마지막 토마토가 익는 날이 답입니다.",
    ],
);
static NONE_IS_RIPE: Situation = situation(
    "none-is-ripe",
    ["no tomato is ripe at the start", "처음에 익은 토마토가 하나도 없을 때"],
    ["no tomato ripens by itself, so the answer is -1.", "토마토는 저절로 익지 않으므로 답은 -1입니다."],
);
static NEVER_RIPENS: Situation = situation(
    "never-ripens",
    ["some tomato never ripens", "끝내 익지 않는 토마토가 있을 때"],
    [
        "if a tomato in any layer stays unripe, the answer is -1. Ripening does not pass through an empty cell.",
        "어느 층에든 안 익은 토마토가 남으면 답은 -1입니다. 빈칸을 건너서 익힐 수는 없습니다.",
    ],
);
static EMPTY_CELL_IS_LEFT: Situation = situation(
    "empty-cell-is-left",
    ["every tomato ends up ripe in a stack with an empty cell", "빈칸이 있는 상자에서 토마토가 모두 익을 때"],
    [
        "a -1 is no tomato, so it does not count as unripe.",
        "-1은 토마토가 없는 칸이므로 안 익은 토마토로 세지 않습니다.",
    ],
);
static FIRST_IS_NOT_ENOUGH: Situation = situation(
    "first-is-not-enough",
    [
        "starting from the first ripe tomato alone would change the answer",
        "첫 번째 익은 토마토에서만 시작하면 답이 달라질 때",
    ],
    ["all the ripe tomatoes start at the same time.", "익은 토마토는 모두 동시에 이웃을 익히기 시작합니다."],
);
static SPREADS_UP: Situation = situation(
    "spreads-up",
    ["the answer depends on ripening that goes up a layer", "위층의 토마토를 익히지 않으면 답이 달라질 때"],
    SIX_WAYS,
);
static SPREADS_DOWN: Situation = situation(
    "spreads-down",
    ["the answer depends on ripening that goes down a layer", "아래층의 토마토를 익히지 않으면 답이 달라질 때"],
    SIX_WAYS,
);
static SEAM_MATTERS: Situation = situation(
    "seam-matters",
    [
        "joining a layer's last row to the next layer's first would change the answer",
        "한 층의 마지막 행과 다음 층의 첫 행을 이으면 답이 달라질 때",
    ],
    [
        "lines that follow each other in the input do not touch if they are in different layers.",
        "입력에서 이어진 두 줄이라도 층이 다르면 이웃이 아닙니다.",
    ],
);
static BOTTOM_TO_TOP: Situation = situation(
    "bottom-to-top",
    [
        "passing from the lowest layer to the highest would change the answer",
        "맨 아래층에서 맨 위층으로 넘어가면 답이 달라질 때",
    ],
    [
        "nothing is below the lowest layer, so an index of -1 is no layer.",
        "맨 아래층 밑에는 층이 없습니다. 인덱스 -1은 없는 층입니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &DAYS_ARE_COUNTED,
    &RIPE_FROM_THE_START,
    &ALL_RIPEN,
    &NEVER_RIPENS,
    &NONE_IS_RIPE,
    &EMPTY_CELL_IS_LEFT,
    &FIRST_IS_NOT_ENOUGH,
    &SPREADS_UP,
    &SPREADS_DOWN,
    &SEAM_MATTERS,
    &BOTTOM_TO_TOP,
];

pub(super) fn of_a_day(notes: &mut Notes, day: usize, Stack { tomatoes, .. }: &Stack, days: &Days) {
    // A large stack can take very many days, and only its first boards are kept.
    if notes.has_all_boards {
        notes.spend(tomatoes.values().len());
        let is_ripe = |cell| days[cell].is_some_and(|ripe_on| ripe_on <= day);
        let board = tomatoes.map_cells(|cell| if is_ripe(cell) { RIPE } else { tomatoes[cell] });
        notes.board(&board, || text!("after day {day}", "{day}일 뒤"));
    }
}

pub(super) fn of_the_end(notes: &mut Notes, stack: &Stack, days: &Days) {
    let (tomatoes, last_day) = (&stack.tomatoes, stack.days_until_all_are_ripe(days));
    let mut findings = Findings::new(notes, or_minus_one(last_day), tomatoes.values().len());
    findings.meets_always(&DAYS_ARE_COUNTED);

    // This is a tomato that ripens last, or else one that never does.
    if let Some(tomato) = tomatoes.cells().find(|&cell| tomatoes[cell] == UNRIPE && days[cell] == last_day) {
        let situation = if last_day.is_some() { &ALL_RIPEN } else { &NEVER_RIPENS };
        findings.meets(situation, &[drawn_at(stack, tomato)], || fate_of(stack, tomato, last_day));
        findings.witness(|| {
            let fate = fate_of(stack, tomato, last_day);
            let (en, ko) = in_both(&fate);
            text!("One tomato decides the answer: {en}.", "답은 토마토 하나로 정해집니다. {ko}.")
        });
    } else {
        findings.meets(&RIPE_FROM_THE_START, &[], || text!("no cell holds a 0", "0인 칸이 없습니다"));
        findings.witness(|| text!("No tomato is unripe.", "안 익은 토마토가 없습니다."));
    }
    let has_empty_cell = last_day.is_some() && tomatoes.values().contains(&EMPTY);
    findings.meets_if(&EMPTY_CELL_IS_LEFT, has_empty_cell, ["some cell holds a -1", "-1인 칸이 있습니다"]);

    let ripe = tomatoes.cells_holding(RIPE);
    findings.meets_if(&NONE_IS_RIPE, ripe.is_empty(), ["no cell holds a 1", "1인 칸이 없습니다"]);
    if !ripe.is_empty() {
        of_other_readings(&mut findings, stack, &ripe);
    }
}

fn fate_of(stack: &Stack, tomato: Cell, day: Option<usize>) -> Text {
    let (layer, within) = stack.locate(tomato);
    let (layer, place) = (layer + 1, place(within));
    let (en, ko) = in_both(&place);
    match day {
        Some(day) => text!(
            "the tomato in layer {layer}, {en} ripens on day {day}, and none is later",
            "{layer}층 {ko}의 토마토가 {day}일째에 익고, 더 늦게 익는 토마토는 없습니다"
        ),
        None => text!("the tomato in layer {layer}, {en} stays unripe", "{layer}층 {ko}의 토마토가 익지 않고 남습니다"),
    }
}

fn of_other_readings(findings: &mut Findings<'_, i64>, stack: &Stack, ripe: &[Cell]) {
    let answer = |days: Days| or_minus_one(stack.days_until_all_are_ripe(&days));
    findings.compare(&FIRST_IS_NOT_ENOUGH, || answer(stack.ripen(&ripe[..1], |cell| stack.touching(cell))));

    let layer_of = |cell| stack.locate(cell).0;
    let only_towards = |is_allowed: fn(usize, usize) -> bool| {
        let touching = |cell| stack.touching(cell).filter(move |&next| is_allowed(layer_of(cell), layer_of(next)));
        answer(stack.ripen(ripe, touching))
    };
    findings.needs(&SPREADS_UP, || only_towards(|from, to| to <= from));
    findings.needs(&SPREADS_DOWN, || only_towards(|from, to| to >= from));

    let across_seams = |cell| stack.touching(cell).chain(stack.tomatoes.neighbours(cell));
    findings.compare(&SEAM_MATTERS, || answer(stack.ripen(ripe, across_seams)));

    let top_layer_starts = stack.tomatoes.rows() - stack.rows_in_a_layer;
    let round_to_the_top = |cell @ (row, column): Cell| {
        stack.touching(cell).chain((layer_of(cell) == 0).then_some((top_layer_starts + row, column)))
    };
    findings.compare(&BOTTOM_TO_TOP, || answer(stack.ripen(ripe, round_to_the_top)));
}
