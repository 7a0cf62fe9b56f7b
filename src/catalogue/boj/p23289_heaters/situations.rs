//! What walls do to the wind and to the heat, the cooling of the edge, and when the test ends.

use super::{CHECKED, Heat, House, MOST_ROUNDS, cooled};
use crate::grid::Cell;
use crate::grid::toolkit::Direction;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const SIDEWAYS_FIRST: [&str; 2] = [
    "to go diagonally the wind steps sideways and then forwards. Only walls across those two steps stop it.",
    "바람은 대각선으로 갈 때 옆으로 한 칸 간 뒤 앞으로 갑니다. 이 두 번의 이동을 막는 벽만 따집니다.",
];

static HEATER_BLOWS: Situation = situation(
    "heater-blows",
    ["a heater blows", "온풍기에서 바람이 나올 때"],
    [
        "1 to 4 are right, left, up and down. The wind fans out with 5, 4, 3, 2 and 1, and warms each cell once.",
        "1~4는 오른쪽, 왼쪽, 위, 아래입니다. 바람은 퍼지면서 5, 4, 3, 2, 1만큼 데우고, 한 칸은 한 번만 데웁니다.",
    ],
)
.met_by(Spread::All);
static WINDS_OVERLAP: Situation = situation(
    "winds-overlap",
    ["two heaters warm one cell", "온풍기 둘이 같은 칸을 데울 때"],
    [
        "each heater's wind spreads by itself, through other heaters too, and their heat adds up.",
        "바람은 온풍기마다 따로 퍼지고 다른 온풍기도 지나가며, 오르는 온도는 모두 더합니다.",
    ],
);
static WALL_AHEAD: Situation = situation(
    "wall-ahead",
    ["a wind meets a wall straight ahead", "바람이 정면의 벽에 막힐 때"],
    [
        "t = 0 is a wall above the cell and t = 1 is one to its right. A wall stops the wind from either side.",
        "t = 0은 칸의 위쪽 벽, t = 1은 오른쪽 벽이고, 벽은 어느 쪽에서 오는 바람이든 막습니다.",
    ],
);
static DIAGONAL_IS_BLOCKED: Situation = situation(
    "diagonal-is-blocked",
    ["a wall keeps a wind from a diagonal cell", "벽 때문에 바람이 대각선 칸에 닿지 못할 때"],
    SIDEWAYS_FIRST,
);
static ROUND_A_WALL: Situation = situation(
    "round-a-wall",
    [
        "a wind goes diagonally where forwards and then sideways is walled off",
        "앞으로 먼저 가면 막히는 대각선 칸에 바람이 닿을 때",
    ],
    SIDEWAYS_FIRST,
);
static WALL_HOLDS_HEAT: Situation = situation(
    "wall-holds-heat",
    ["a wall parts cells that differ by 4 or more", "온도 차이가 4 이상인 두 칸 사이에 벽이 있을 때"],
    ["no heat passes through a wall when neighbours even out.", "온도를 조절할 때도 벽 너머로는 주고받지 않습니다."],
);
static CORNER_COOLS: Situation = situation(
    "corner-cools",
    ["cooling the corners twice would change the answer", "모서리 칸을 두 번 식히면 답이 달라질 때"],
    ["every outer cell loses just 1, and a corner too.", "바깥쪽 칸은 1씩만 내려가고, 모서리도 한 번만 내려갑니다."],
);
static EDGE_STAYS_AT_ZERO: Situation = situation(
    "edge-stays-at-zero",
    ["an outer cell is at 0 as the edge cools", "온도가 0인 바깥쪽 칸이 있을 때"],
    ["only outer cells with a temperature of 1 or more cool.", "온도가 1 이상인 바깥쪽 칸만 내려갑니다."],
);
static EXACTLY_K: Situation = situation(
    "exactly-k",
    ["the test ends with a checked cell at exactly K", "조사하는 칸의 온도가 정확히 K인 채로 끝날 때"],
    ["the test ends when every checked cell has K or more.", "조사하는 칸이 모두 K 이상이면 끝납니다."],
);
static WARM_BEFORE_COOLING: Situation = situation(
    "warm-before-cooling",
    [
        "the checked cells are warm enough within a round, but not at its end",
        "조사하는 칸이 도중에는 모두 K 이상이었다가 식어서 모자랄 때",
    ],
    [
        "the cells are checked only after the wind, the evening out and the cooling.",
        "바람, 온도 조절, 바깥쪽 식히기를 모두 마친 뒤에만 조사합니다.",
    ],
);
static NEVER_WARM: Situation = situation(
    "never-warm",
    ["100 rounds are not enough", "100회차까지 끝나지 않을 때"],
    ["the answer is then 101.", "이때 답은 101입니다."],
);
static WARM_JUST_IN_TIME: Situation = situation(
    "warm-just-in-time",
    ["the test ends in round 100", "정확히 100회차에 끝날 때"],
    [
        "100 is still an answer, and only more than that becomes 101.",
        "100은 그대로 답이고, 100을 넘을 때만 101을 출력합니다.",
    ],
)
.stored(&[
    "2 3 123\n1 0 0\n0 0 5\n0\n",
    "3 4 144\n0 0 0 0\n1 0 0 0\n0 0 0 5\n0\n",
    "4 4 112\n0 0 0 0\n1 0 0 0\n0 0 0 0\n0 0 0 5\n0\n",
]);

pub(crate) static ALL: &[&Situation] = &[
    &HEATER_BLOWS,
    &WINDS_OVERLAP,
    &WALL_AHEAD,
    &DIAGONAL_IS_BLOCKED,
    &ROUND_A_WALL,
    &WALL_HOLDS_HEAT,
    &CORNER_COOLS,
    &EDGE_STAYS_AT_ZERO,
    &EXACTLY_K,
    &WARM_BEFORE_COOLING,
    &NEVER_WARM,
    &WARM_JUST_IN_TIME,
];

fn in_round(round: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in round {round}", "{round}회차에"))
}

pub(super) fn of_the_winds(notes: &mut Notes, house: &House, warming: &Heat) {
    for (heater, direction) in house.heaters() {
        notes.spend(200);
        let wind = house.wind(heater, direction);
        for &(cell, heat) in &wind {
            let all = warming[cell];
            let warms = || {
                in_round(
                    1,
                    text!(
                        "<1> gains {all}, and {heat} of that from the heater at <2>",
                        "<1>은 {all}도 오르고, 그중 {heat}도는 <2>의 온풍기가 올립니다"
                    ),
                    [cell, heater],
                )
            };
            notes.meets(&HEATER_BLOWS, warms);
            if all > heat {
                notes.meets(&WINDS_OVERLAP, warms);
            }
            if heat > 1 {
                of_walls_in_the_wind(notes, house, &wind, cell, direction);
            }
        }
    }
}

fn of_walls_in_the_wind(notes: &mut Notes, house: &House, wind: &[(Cell, i64)], cell: Cell, direction: Direction) {
    let Some(ahead) = house.plan.step(cell, direction) else { return };
    let stopped = |to| {
        in_round(1, text!("the wind at <1> does not go on to <2>", "<1>의 바람이 <2>로 가지 못합니다"), [cell, to])
    };
    if house.step(cell, direction).is_none() {
        notes.meets(&WALL_AHEAD, || stopped(ahead));
    }
    for side in [direction.turned_left(), direction.turned_right()] {
        let Some(diagonal) = house.plan.step(ahead, side) else { continue };
        let is_open = |first, second| house.step(cell, first).and_then(|between| house.step(between, second)).is_some();
        if is_open(side, direction) {
            if !is_open(direction, side) {
                notes.meets(&ROUND_A_WALL, || {
                    in_round(1, text!("the wind at <1> goes on to <2>", "<1>의 바람이 <2>로 갑니다"), [cell, diagonal])
                });
            }
        } else if wind.iter().all(|&(warmed, _)| warmed != diagonal) {
            notes.meets(&DIAGONAL_IS_BLOCKED, || stopped(diagonal));
        }
    }
}

pub(super) fn of_evening_out(notes: &mut Notes, round: usize, house: &House, heat: &Heat) {
    let mut parted = heat
        .cells()
        .flat_map(|cell| house.walls[cell].iter().filter_map(move |&side| Some([cell, heat.step(cell, side)?])));
    if notes.lacks(&WALL_HOLDS_HEAT)
        && let Some(pair) = parted.find(|&[cell, beyond]| heat[cell] - heat[beyond] >= 4)
    {
        notes.meets(&WALL_HOLDS_HEAT, || {
            in_round(round, text!("<1> gives no heat to <2>", "<1>은 <2>에 온도를 나누어 주지 않습니다"), pair)
        });
    }
}

pub(super) fn of_the_check(notes: &mut Notes, round: usize, house: &House, [blown, evened, heat]: [&Heat; 3]) {
    notes.board(heat, || text!("after round {round}", "{round}회차 뒤"));
    let ends_at = |cell: Cell| {
        let degrees = heat[cell];
        in_round(round, text!("<1> ends at {degrees}", "<1>의 온도는 {degrees}도가 됩니다"), [cell])
    };
    if let Some(cell) = heat.cells().find(|&cell| heat.is_on_border(cell) && evened[cell] == 0) {
        notes.meets(&EDGE_STAYS_AT_ZERO, || ends_at(cell));
    }
    let Some(coldest) = house.plan.cells_holding(CHECKED).into_iter().min_by_key(|&cell| heat[cell]) else { return };
    if heat[coldest] == house.wanted {
        notes.meets(&EXACTLY_K, || ends_at(coldest));
    }
    let is_warm = heat[coldest] >= house.wanted;
    if !is_warm && (house.is_warm(blown) || house.is_warm(evened)) {
        notes.meets(&WARM_BEFORE_COOLING, || ends_at(coldest));
    }
    if round == MOST_ROUNDS {
        notes.meets(if is_warm { &WARM_JUST_IN_TIME } else { &NEVER_WARM }, || ends_at(coldest));
    }
}

/// A program that cools the outer rows and then the outer columns passes each corner twice.
pub(super) fn of_the_answer(notes: &mut Notes, house: &House, warming: &Heat, answer: usize) {
    let (last_row, last_col) = (warming.rows() - 1, warming.cols() - 1);
    let corners = [(0, 0), (0, last_col), (last_row, 0), (last_row, last_col)];
    let mut heat = warming.map(|_| 0);
    let mut is_warm_after_a_round = || {
        notes.spend(6 * heat.values().len());
        heat = cooled(&house.evened_out(&heat.map_cells(|cell| heat[cell] + warming[cell])));
        corners.into_iter().for_each(|corner| heat[corner] = (heat[corner] - 1).max(0));
        house.is_warm(&heat)
    };
    let other = (1..=MOST_ROUNDS).find(|_| is_warm_after_a_round()).unwrap_or(MOST_ROUNDS + 1);
    if other != answer {
        let what = || {
            text!(
                "the answer is {answer}, but that mistake would give {other}",
                "답은 {answer}인데, 이 실수를 하면 {other}입니다"
            )
        };
        notes.meets(&CORNER_COOLS, || Sighting::new(what(), corners));
    }
}
