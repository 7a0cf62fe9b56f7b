//! An [`Escape`] from a fire, over any edge of the map: its looks, its situations and its worst cases.

use super::escape::{Escape, Outcome};
use super::escape_notes::{RaceSituations, of_the_race};
use super::escape_tiles::{EscapeLooks, start_look, wall_look};
use super::findings::Findings;
use super::winding::is_in_corridor;
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::problem::situation::{Situation, situation};
use crate::solver::look;

pub(crate) const LONGEST_SIDE: usize = 1000;

const ANY_EDGE: [&str; 2] = [
    "a move over any of the four edges gets out, and it counts like any other move.",
    "네 가장자리 중 어디로든 밖으로 나가면 탈출이고, 나가는 이동도 한 번으로 셉니다.",
];

/// A cell that burns from the start, to which a problem adds its mark or its letter.
pub(crate) const fn first_fire_look() -> Look {
    look(Hue::Red, ["first fire", "처음 난 불"], ["it burns from the start", "처음부터 불이 난 칸입니다"])
}

pub(crate) const fn fire_looks(runner: char, first_fire: Look) -> EscapeLooks {
    EscapeLooks {
        wall: wall_look().marked(Mark::Square),
        start: start_look(runner),
        source: first_fire,
        spread: look(
            Hue::Red,
            ["fire", "번진 불"],
            ["it caught fire at time {value}", "불이 붙은 시각은 {value}입니다"],
        )
        .numbered(),
    }
}

pub(crate) static RACE: RaceSituations = RaceSituations {
    walled_in: situation(
        "walled-in",
        ["walls and the first fires leave no way to an edge", "벽과 처음 난 불에 막혀 가장자리로 갈 수 없을 때"],
        ["with no way out, the answer is IMPOSSIBLE.", "나갈 길이 없으면 IMPOSSIBLE을 출력합니다."],
    ),
    cut_off: situation(
        "cut-off",
        ["the spreading fire cuts off every way out", "불이 번져서 나가는 길이 모두 막힐 때"],
        [
            "a cell can be entered only before the fire gets there. With no such way out, the answer is IMPOSSIBLE.",
            "불보다 먼저 도착하는 칸에만 들어갈 수 있고, 그렇게 나갈 수 없으면 IMPOSSIBLE을 출력합니다.",
        ],
    ),
    no_danger: situation(
        "no-fire",
        ["there is no fire", "불이 하나도 없을 때"],
        [
            "a map may have no fire, and then every open cell is safe.",
            "불이 없을 수도 있고, 그러면 모든 빈칸이 안전합니다.",
        ],
    ),
    danger_is_shut_in: situation(
        "fire-is-shut-in",
        ["there is a fire, but it never gets to the way out", "불이 있지만 나가는 길까지는 번지지 못할 때"],
        [
            "a cell that the fire never reaches is safe at any time.",
            "불이 끝내 닿지 않는 칸에는 언제든 들어갈 수 있습니다.",
        ],
    ),
    tie: situation(
        "tie-with-the-fire",
        [
            "entering a cell together with the fire would change the answer",
            "불과 동시에 도착하는 칸에 들어가면 답이 달라질 때",
        ],
        [
            "a cell that is about to catch fire cannot be entered, so the fire spreads first.",
            "곧 불이 붙을 칸에는 들어갈 수 없으므로 불을 먼저 번지게 합니다.",
        ],
    ),
    just_in_time: situation(
        "just-in-time",
        [
            "the quickest escape leaves a cell just as it catches fire",
            "불이 붙는 순간에 그 칸을 떠나야 가장 빨리 탈출할 때",
        ],
        [
            "a cell may be left at the moment when the fire enters it.",
            "지금 있는 칸에 불이 옮겨 오는 순간에도 다른 칸으로 움직일 수 있습니다.",
        ],
    ),
    several_sources: situation(
        "several-fires",
        ["spreading only the first fire would change the answer", "첫 번째 불만 번지게 하면 답이 달라질 때"],
        ["there may be many fires, and all spread at once.", "불은 여러 곳에 있을 수 있고, 모두 동시에 번집니다."],
    ),
};
pub(crate) static STARTS_ON_THE_EDGE: Situation = situation(
    "starts-on-the-edge",
    ["the start is on an edge of the map", "가장자리에서 출발할 때"],
    ["from an edge, one move gets out, so the answer is 1.", "가장자리에서는 한 번에 나가므로 답은 1입니다."],
);
pub(crate) static OUT_BY_TOP_OR_LEFT: Situation = situation(
    "out-by-top-or-left",
    ["the quickest escape needs the top or the left edge", "위쪽이나 왼쪽 가장자리로 나가야 가장 빠를 때"],
    ANY_EDGE,
);
pub(crate) static OUT_BY_BOTTOM_OR_RIGHT: Situation = situation(
    "out-by-bottom-or-right",
    ["the quickest escape needs the bottom or the right edge", "아래쪽이나 오른쪽 가장자리로 나가야 가장 빠를 때"],
    ANY_EDGE,
);

/// Each problem declares its own copy, so that it can store inputs in its own format.
pub(crate) const fn wall_holds_the_fire() -> Situation {
    situation(
        "wall-holds-the-fire",
        ["letting the fire through walls would change the answer", "불이 벽을 통과하면 답이 달라질 때"],
        ["the fire does not enter a wall.", "벽에는 불이 붙지 않습니다."],
    )
}

pub(crate) fn of_a_fire(findings: &mut Findings<'_, Outcome>, escape: &Escape) {
    of_the_race(findings, escape, &RACE);
    let start = Some(escape.start).filter(|&start| escape.map.is_on_border(start));
    findings.meets_at(&STARTS_ON_THE_EDGE, start, ["the start is <1>", "<1>에서 출발합니다"]);

    let only_by_row_or_column = |(row, column): Cell| {
        escape.outcome_with(|cell| escape.safe_arrival(cell).filter(|_| cell.0 == row || cell.1 == column))
    };
    let (rows, columns) = escape.map.size();
    findings.needs(&OUT_BY_TOP_OR_LEFT, || only_by_row_or_column((rows - 1, columns - 1)));
    findings.needs(&OUT_BY_BOTTOM_OR_RIGHT, || only_by_row_or_column((0, 0)));
}

/// The largest map, with a wall all round. Its only gap is at the bottom right, and `inside` fills the rest.
fn walled_map(inside: impl Fn(Cell) -> char) -> Grid<char> {
    let mut map = Grid::filled(LONGEST_SIDE, LONGEST_SIDE, '#');
    for (row, column) in crate::grid::cells(LONGEST_SIDE - 2, LONGEST_SIDE - 2) {
        map[(row + 1, column + 1)] = inside((row, column));
    }
    map[(LONGEST_SIDE - 1, LONGEST_SIDE - 2)] = '.';
    map
}

/// The fire starts in the corner behind the runner, so both cross the whole hall.
pub(crate) fn open_hall(start: char, fire: char) -> Grid<char> {
    walled_map(|cell| match cell {
        (0, 0) => fire,
        (1, 1) => start,
        _ => '.',
    })
}

/// The fire follows the runner for half a million moves.
pub(crate) fn long_chase(start: char, fire: char) -> Grid<char> {
    walled_map(|cell| match cell {
        (0, 0) => fire,
        (0, 1) => start,
        _ if is_in_corridor(cell, LONGEST_SIDE - 2) => '.',
        _ => '#',
    })
}
