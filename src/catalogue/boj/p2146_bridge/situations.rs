//! Where the shortest bridge lies, and what could be taken for a shorter one.

use super::{Claim, Meeting, meetings_of};
use crate::catalogue::shared::findings::{Findings, in_both, or_minus_one};
use crate::catalogue::shared::islands::{Bridge, ISLANDS_TOUCH_AT_A_CORNER, Islands};
use crate::catalogue::shared::neighbour_mistakes::WRAPPING_MATTERS;
use crate::grid::moves::Moves;
use crate::problem::situation::{Notes, Situation, Spread, place, situation};
use crate::solver::listed;

const MOST_CELLS_TOLD: usize = 12;

const BOTH_HALVES: [&str; 2] = [
    "a bridge's length is its number of sea cells. Two islands that grow may meet in a cell or between two cells.",
    "다리의 길이는 바다 칸의 수입니다. 두 섬을 넓혀 가면 한 칸에서 만날 수도, 두 칸 사이에서 만날 수도 있습니다.",
];

static BRIDGE_IS_MEASURED: Situation = situation(
    "bridge-is-measured",
    ["the bridge is measured", "다리의 길이를 잴 때"],
    [
        "the answer is the fewest sea cells that join two different islands. The land at its ends does not count.",
        "서로 다른 두 섬을 잇는 데 드는 바다 칸의 최소 개수가 답입니다. 양 끝의 땅은 세지 않습니다.",
    ],
)
.met_by(Spread::All);
static ONE_CELL: Situation = situation(
    "one-cell",
    ["one cell of sea is enough", "바다 한 칸으로 두 섬이 이어질 때"],
    ["a bridge may be as short as 1.", "다리의 길이는 1일 수도 있습니다."],
);
static EVEN_LENGTH: Situation = situation(
    "even-length",
    ["the shortest bridge has an even length", "가장 짧은 다리의 길이가 짝수일 때"],
    BOTH_HALVES,
);
static ODD_LENGTH: Situation = situation(
    "odd-length",
    ["the shortest bridge has an odd length of 3 or more", "가장 짧은 다리의 길이가 3 이상의 홀수일 때"],
    BOTH_HALVES,
);
static BRIDGE_BENDS: Situation = situation(
    "bridge-bends",
    ["every shortest bridge turns a corner", "가장 짧은 다리가 꺾여야 할 때"],
    ["a bridge may turn, and its cells are joined side to side.", "다리는 꺾여도 되고, 칸끼리 변을 맞대어 이어집니다."],
);
static NOT_FROM_THE_FIRST: Situation = situation(
    "not-from-the-first",
    ["searching from the first island alone would change the answer", "첫 번째 섬에서만 탐색하면 답이 달라질 때"],
    [
        "any two islands may be joined, so every island is searched from, and each search has its own marks.",
        "어느 두 섬을 이어도 되므로 모든 섬에서 탐색해야 하고, 방문 표시는 탐색마다 따로 써야 합니다.",
    ],
);
static BAY_IS_NARROWER: Situation = situation(
    "bay-is-narrower",
    [
        "a gap between two shores of one island is shorter than the bridge",
        "같은 섬의 두 해안 사이 거리가 가장 짧은 다리보다 짧을 때",
    ],
    ["a bridge must end on another island than it starts on.", "다리는 출발한 섬과 다른 섬에 닿아야 합니다."],
);
static FIRST_MEETING_IS_LONGER: Situation = situation(
    "first-meeting-is-longer",
    [
        "stopping when two growing islands first meet can change the answer",
        "넓혀 가던 두 섬이 처음 만났을 때 멈추면 답이 달라질 수 있을 때",
    ],
    [
        "a later meeting in the same round can give a shorter bridge, so all are compared.",
        "같은 단계에서 나중에 만난 쪽이 더 짧을 수 있으므로 모두 비교해야 합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &BRIDGE_IS_MEASURED,
    &ONE_CELL,
    &EVEN_LENGTH,
    &ODD_LENGTH,
    &ISLANDS_TOUCH_AT_A_CORNER,
    &BRIDGE_BENDS,
    &NOT_FROM_THE_FIRST,
    &BAY_IS_NARROWER,
    &FIRST_MEETING_IS_LONGER,
    &WRAPPING_MATTERS,
];

pub(super) fn of_the_bridge(
    notes: &mut Notes,
    islands: &Islands,
    claims: &[(Claim, usize)],
    meetings: &[Meeting],
    bridge: &Bridge,
) {
    let length = bridge.cells.len();
    let mut findings = Findings::new(notes, length as i64, islands.at.values().len());
    findings.witness(|| {
        let cells = listed(&bridge.cells, MOST_CELLS_TOLD, |&cell, lang| place(cell).get(lang).to_owned());
        let (en, ko) = in_both(&cells);
        text!("A shortest bridge covers {en}.", "가장 짧은 다리는 {ko}에 놓입니다.")
    });
    findings.meets_always(&BRIDGE_IS_MEASURED);
    let by_length = match length {
        1 => &ONE_CELL,
        _ if length.is_multiple_of(2) => &EVEN_LENGTH,
        _ => &ODD_LENGTH,
    };
    findings.meets(by_length, &bridge.cells[..1], || {
        text!("a bridge of length {length} starts at <1>", "길이가 {length}인 다리가 <1>에서 시작합니다")
    });
    let what = ["<1> touches another island at a corner", "<1>이 다른 섬과 대각선으로 닿아 있습니다"];
    findings.meets_at(&ISLANDS_TOUCH_AT_A_CORNER, islands.corner_contact(), what);

    let (straight, bays): (Vec<_>, Vec<_>) = islands.straight_gaps().into_iter().partition(Bridge::joins_two_islands);
    findings.needs(&BRIDGE_BENDS, || or_minus_one(straight.iter().map(|gap| gap.cells.len()).min()));
    let bay = bays.iter().find(|bay| bay.cells.len() < length).map(|bay| bay.cells[0]);
    findings.meets_at(
        &BAY_IS_NARROWER,
        bay,
        ["the gap at <1> has one island at both ends", "<1>의 바다는 양 끝이 같은 섬입니다"],
    );

    let from_the_first = meetings.iter().filter(|meeting| meeting.claims[0].island == 0);
    findings.compare(&NOT_FROM_THE_FIRST, || or_minus_one(from_the_first.map(|meeting| meeting.length).min()));
    findings.compare(&FIRST_MEETING_IS_LONGER, || meetings[0].length as i64);
    findings.compare(&WRAPPING_MATTERS, || {
        let meetings = meetings_of(claims, islands.at.rows(), Moves::SidesAndWrapping);
        or_minus_one(meetings.iter().map(|meeting| meeting.length).min())
    });
}
