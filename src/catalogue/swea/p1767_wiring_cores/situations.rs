//! What is in a wire's way, and cores that go without.

use super::{CORE, Search, Wire, choices_of, inner_cores, length_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};
use crate::solver::listed;

static WIRES_ARE_MEASURED: Situation = situation(
    "wires-are-measured",
    ["the wires are measured", "전선의 길이를 잴 때"],
    [
        "a wire's length leaves out its core. For case t, print `#t` and the total length of the wires.",
        "전선의 길이에 코어가 있는 칸은 넣지 않습니다. `#t` 뒤에 전선 길이의 합을 출력합니다.",
    ],
)
.met_by(Spread::All);
static CORE_ON_THE_EDGE: Situation = situation(
    "core-on-the-edge",
    ["a core is in the outer ring", "가장자리에 코어가 있을 때"],
    [
        "a core in the first or the last row or column has power already, and adds no wire.",
        "첫 행, 마지막 행, 첫 열, 마지막 열의 코어는 이미 연결되어 있어 전선이 필요 없습니다.",
    ],
);
static NO_WIRE: Situation = situation(
    "no-wire",
    ["no wire is laid at all", "전선을 하나도 놓지 않을 때"],
    ["with no wire to lay, the answer is 0.", "놓을 전선이 없으면 답은 0입니다."],
);
static CORE_SHUT_IN: Situation = situation(
    "core-shut-in",
    ["other cores block all four ways of a core", "네 방향이 모두 다른 코어에 막힌 코어가 있을 때"],
    [
        "a core that can have no wire goes without, and the others are still wired.",
        "연결할 수 없는 코어는 그대로 두고 나머지 코어를 연결합니다.",
    ],
)
.stored(&[SHUT_IN]);
static PASSING_OVER_MATTERS: Situation = situation(
    "passing-over-matters",
    [
        "always wiring a core that has room, in reading order, would change the answer",
        "연결할 수 있는 코어를 앞에서부터 무조건 연결하면 답이 달라질 때",
    ],
    [
        "a core may go without even if it has room for a wire, since that wire could block others.",
        "전선이 다른 코어를 막을 수 있으므로, 연결할 수 있는 코어도 연결하지 않는 경우를 따져야 합니다.",
    ],
)
.stored(&[BETTER_WITHOUT]);
static INNER_CORE_BLOCKS: Situation = situation(
    "inner-core-blocks",
    ["laying wires through inner cores would change the answer", "전선이 안쪽의 코어를 지나가면 답이 달라질 때"],
    ["a wire cannot pass through a core.", "전선은 코어가 있는 칸을 지날 수 없습니다."],
);
static EDGE_CORE_BLOCKS: Situation = situation(
    "edge-core-blocks",
    [
        "laying wires through cores of the outer ring would change the answer",
        "전선이 가장자리의 코어를 지나가면 답이 달라질 때",
    ],
    ["a core in the outer ring blocks a wire like any other.", "가장자리의 코어도 다른 코어처럼 전선을 막습니다."],
);
static CROSSING_MATTERS: Situation = situation(
    "crossing-matters",
    ["letting wires cross would change the answer", "전선이 교차해도 된다고 보면 답이 달라질 때"],
    ["no cell holds two wires.", "한 칸에 전선 두 개가 지날 수 없습니다."],
);
static GREED_MATTERS: Situation = situation(
    "greed-matters",
    [
        "giving each core in turn its shortest free wire would change the answer",
        "코어마다 차례로 가장 짧은 전선을 고르면 답이 달라질 때",
    ],
    [
        "the number of cores comes first, and then the total, so a core may need a longer wire.",
        "연결한 코어의 수가 먼저이고 그다음이 길이의 합이므로, 더 긴 전선을 골라야 할 수도 있습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &WIRES_ARE_MEASURED,
    &CORE_ON_THE_EDGE,
    &NO_WIRE,
    &CORE_SHUT_IN,
    &PASSING_OVER_MATTERS,
    &INNER_CORE_BLOCKS,
    &EDGE_CORE_BLOCKS,
    &CROSSING_MATTERS,
    &GREED_MATTERS,
];

const SHUT_IN: &str = "1\n7\n0 0 0 0 0 0 0\n0 0 0 1 0 0 0\n0 0 0 0 0 0 0\n0 1 0 1 0 1 0\n0 0 0 0 0 0 0\n\
    0 0 0 1 0 0 0\n0 0 0 0 0 0 0\n";
/// The only wire of the first inner core would cut off both of the others.
const BETTER_WITHOUT: &str = "1\n7\n0 0 1 1 1 0 0\n1 0 1 0 0 0 1\n0 0 0 0 0 0 0\n0 0 0 1 0 0 1\n0 0 0 0 1 0 1\n\
    0 0 0 0 0 0 0\n0 0 0 1 1 0 0\n";

pub(super) fn of_a_chip(notes: &mut Notes, case: usize, chip: &Grid<i64>, choices: &[Vec<Wire>], search: &Search<'_>) {
    let best = &search.best;
    let mut findings = Findings::new(notes, length_of(best), search.work).in_case(case);
    findings.witness(|| in_words(best));
    findings.meets_always(&WIRES_ARE_MEASURED);
    let on_the_edge = chip.cells_holding(CORE).into_iter().find(|&core| chip.is_on_border(core));
    findings.meets_at(&CORE_ON_THE_EDGE, on_the_edge, ["<1> has a core", "<1>에 코어가 있습니다"]);
    findings.meets_if(&NO_WIRE, best.is_empty(), ["the answer is 0", "답은 0입니다"]);
    let shut_in = inner_cores(chip).find(|&core| choices.iter().all(|wires| wires[0].core != core));
    findings.meets_at(&CORE_SHUT_IN, shut_in, ["the core at <1> can have no wire", "<1>의 코어는 연결할 수 없습니다"]);

    findings.compare(&PASSING_OVER_MATTERS, || {
        let mut search = Search { may_pass_over_a_core: false, ..Search::new(chip) };
        search.wire(choices, 0);
        length_of(&search.best)
    });
    findings.compare(&INNER_CORE_BLOCKS, || length_if_blocked_by(chip, |core| chip.is_on_border(core)));
    findings.compare(&EDGE_CORE_BLOCKS, || length_if_blocked_by(chip, |core| !chip.is_on_border(core)));
    findings.compare(&CROSSING_MATTERS, || choices.iter().map(|wires| wires[0].cells.len()).sum());
    findings.compare(&GREED_MATTERS, || {
        let mut greedy = Search::new(chip);
        for wires in choices {
            if let Some(shortest) = wires.iter().find(|wire| greedy.has_room_for(wire)) {
                greedy.lay(shortest);
            }
        }
        length_of(&greedy.laid)
    });
}

/// The answer if only some of the cores were in the way of wires.
fn length_if_blocked_by(chip: &Grid<i64>, blocks: impl Fn(Cell) -> bool) -> usize {
    let choices = choices_of(chip, |cell| chip[cell] == CORE && blocks(cell));
    let mut search = Search::new(chip);
    search.wire(&choices, 0);
    length_of(&search.best)
}

fn in_words(wires: &[&Wire]) -> Text {
    if wires.is_empty() {
        return text!("no wire is laid.", "놓는 전선이 없습니다.");
    }
    let each = listed(wires, wires.len(), |wire, lang| {
        let (core, way, length) = (place(wire.core), wire.direction.name(lang), wire.cells.len());
        let core = core.get(lang);
        lang.pick(format!("{way} {length} from {core}"), format!("{core}에서 {way} 방향으로 {length}칸"))
    });
    let (en, ko) = in_both(&each);
    text!("the wires go {en}.", "전선을 {ko} 놓습니다.")
}
