//! Runs the casts and finds their situations. The replay has the start, a turn and a melt for each cast, and the end.

use super::super::models::turn_back;
use super::super::reference::{self, Ice, flood, icy_neighbours};
use super::super::rules::{Melt, RIGHT, Rules};
use super::super::{CASTS, Input};
use super::*;
use crate::grid::Cell;
use crate::message::{Lang, Text, counted};
use crate::problem::situation::{Notes, Sighting, place};

fn in_cast(cast: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in cast {cast}", "{cast}번째 시전에서"))
}

fn at_the_end(what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("after the last cast", "마지막 시전 뒤에"))
}

pub fn note(input: &Input, notes: &mut Notes) {
    let casts = input.levels.len();
    if casts == CASTS.most() {
        notes.meets(&VALUE_AT_LIMIT, || Sighting::new(text!("Q is {casts}", "Q가 {casts}입니다"), []));
    }

    let mut ice = reference::start(input);
    for (cast, &level) in (1..).zip(&input.levels) {
        notes.spend(ice.values().len());
        let turned = reference::turn(&ice, level);
        notes.at_step(2 * cast - 1);
        of_a_turn(notes, cast, level, &ice, &turned);
        ice = reference::melt(&turned);
        notes.at_step(2 * cast);
        of_a_melt(notes, cast, level, &turned, &ice);
    }
    notes.at_step(2 * casts + 1);
    of_the_lumps(notes, &ice);
    of_other_readings(notes, input, &RIGHT.answer(&ice));
}

fn of_a_turn(notes: &mut Notes, cast: usize, level: u8, before: &Ice, turned: &Ice) {
    if cast == 2 {
        let what = || {
            text!("level {level} is cast on the board that cast 1 left", "첫 시전이 남긴 판에 {level}단계를 시전합니다")
        };
        notes.meets(&SEVERAL_CASTS, || in_cast(cast, what(), []));
    }
    let side = 1 << level;
    let tests: [(_, &dyn Fn(Cell) -> bool); 4] = [
        (&ICE_IS_TURNED, &|_| true),
        (&LATER_BLOCK_TURNS, &|(row, col)| row >= side || col >= side),
        (&LARGE_BLOCK_TURNS, &|_| level >= 2),
        (&HIGH_LEVEL_TURNS, &|_| level >= 3),
    ];
    for (situation, applies_to) in tests {
        if notes.lacks(situation)
            && let Some(cell) = before.cells().find(|&cell| turned[cell] != before[cell] && applies_to(cell))
        {
            let amount = turned[cell];
            let what = || {
                text!(
                    "a block of {side} × {side} turns, and brings {amount} from <2> to <1>",
                    "{side} × {side} 부분 격자가 돌아서 <2>의 얼음({amount})이 <1>로 옵니다"
                )
            };
            notes.meets(situation, || in_cast(cast, what(), [cell, reference::source(cell, level)]));
        }
    }
}

fn of_a_melt(notes: &mut Notes, cast: usize, level: u8, turned: &Ice, melted: &Ice) {
    let melts = |cell| melted[cell] < turned[cell];
    let tests: [(_, &dyn Fn(Cell) -> bool); 3] = [
        (&LEVEL_ZERO, &|cell| level == 0 && melts(cell)),
        (&MELTS_BEYOND_THE_CORNERS, &|cell| melts(cell) && turned.neighbours(cell).count() > 2),
        (&EMPTY_CELL_IS_EXPOSED, &|cell| turned[cell] == 0 && icy_neighbours(turned, cell) < 3),
    ];
    for (situation, is_met_at) in tests {
        if notes.lacks(situation)
            && let Some(cell) = turned.cells().find(|&cell| is_met_at(cell))
        {
            notes.meets(situation, || {
                let (icy, was, is) = (icy_neighbours(turned, cell), turned[cell], melted[cell]);
                let neighbours = counted(icy, "icy neighbour");
                let what = text!(
                    "<1> holds {was} and has {neighbours}, so it is left with {is}",
                    "<1>은 얼음의 양이 {was}이고 얼음이 있는 이웃이 {icy}개여서, 남는 양은 {is}입니다"
                );
                in_cast(cast, what, [cell])
            });
        }
    }
}

fn of_the_lumps(notes: &mut Notes, ice: &Ice) {
    notes.spend(2 * ice.values().len());
    let largest = reference::largest_lump(ice);
    let (total, size) = (reference::total(ice), largest.len());
    let measured = || {
        let cells = counted(size, "cell");
        let what = text!(
            "the ice adds up to {total}, and the largest lump has {cells}",
            "얼음의 합은 {total}이고, 가장 큰 덩어리는 {size}칸입니다"
        );
        at_the_end(what, largest.first().copied())
    };
    notes.witness(|| witness(total, &largest));
    notes.meets(&ICE_IS_MEASURED, measured);
    if largest.is_empty() {
        notes.meets(&NO_ICE_LEFT, || at_the_end(text!("every cell is 0", "모든 칸이 0입니다"), []));
        return;
    }
    if size == 1 {
        notes.meets(&LONE_CELL, measured);
    }
    let with_empty_neighbour = |&cell: &Cell| Some([ice.neighbours(cell).find(|&next| ice[next] == 0)?, cell]);
    if let Some(cells) = largest.iter().find_map(with_empty_neighbour) {
        let what = || {
            text!(
                "<1> is empty, and lies beside <2> of the largest lump",
                "빈칸인 <1>이 가장 큰 덩어리에 속한 <2>과 맞닿아 있습니다"
            )
        };
        notes.meets(&EMPTY_CELL_BESIDE_LUMP, || at_the_end(what(), cells));
    }
    of_other_lumps(notes, ice, &largest);
}

fn witness(total: i64, largest: &[Cell]) -> Text {
    let Some(&first) = largest.first() else {
        return text!("No ice is left, so there is no lump.", "얼음이 남지 않아 덩어리가 없습니다.");
    };
    let (size, cells, first) = (largest.len(), counted(largest.len(), "cell"), place(first));
    let (en, ko) = (first.get(Lang::En), first.get(Lang::Ko));
    text!(
        "The ice adds up to {total}. The largest lump is the one that holds {en}, and it has {cells}.",
        "얼음의 합은 {total}입니다. 가장 큰 덩어리는 {ko}이 속한 덩어리로, {size}칸입니다."
    )
}

fn of_other_lumps(notes: &mut Notes, ice: &Ice, largest: &[Cell]) {
    let mut is_other_ice = ice.map(|&amount| amount > 0);
    largest.iter().for_each(|&cell| is_other_ice[cell] = false);
    let with_other_corner = |&cell: &Cell| Some([cell, corners(ice, cell).find(|&corner| is_other_ice[corner])?]);
    if let Some(cells) = largest.iter().find_map(with_other_corner) {
        let what = || text!("<1> and <2> touch only at a corner", "<1>과 <2>은 대각선으로만 닿아 있습니다");
        notes.meets(&CORNERS_TOUCH, || at_the_end(what(), cells));
    }

    let mut unvisited = ice.map(|&amount| amount > 0);
    let mut lumps = Vec::new();
    for cell in ice.cells() {
        if unvisited[cell] {
            lumps.push(flood(&mut unvisited, cell));
        }
    }
    let weight = |lump: &[Cell]| lump.iter().map(|&cell| ice[cell]).sum::<i32>();
    let is_largest = |lump: &&Vec<Cell>| lump.len() == largest.len();
    let heaviest_largest = lumps.iter().filter(is_largest).map(|lump| weight(lump)).max();
    for lump in lumps.iter().filter(|lump| lump[0] != largest[0]) {
        let tests = [
            (&SEVERAL_LUMPS, true),
            (&LARGEST_IS_NOT_FIRST, lump[0] < largest[0]),
            (&LARGEST_IS_NOT_HEAVIEST, Some(weight(lump)) > heaviest_largest),
        ];
        let what = || {
            let (size, other_size) = (largest.len(), lump.len());
            let cells = counted(size, "cell");
            text!(
                "the lump at <1> has {cells}, and the one at <2> has {other_size}",
                "<1>의 덩어리는 {size}칸이고, <2>의 덩어리는 {other_size}칸입니다"
            )
        };
        for (situation, is_met) in tests {
            if is_met {
                notes.meets(situation, || at_the_end(what(), [largest[0], lump[0]]));
            }
        }
    }
}

/// The cells of the board that share only a corner with this one.
fn corners(ice: &Ice, (row, col): Cell) -> impl Iterator<Item = Cell> {
    let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let all = [(above, left), (above, col + 1), (row + 1, left), (row + 1, col + 1)];
    all.into_iter().filter(|&(row, col)| row < ice.rows() && col < ice.cols())
}

fn of_other_readings(notes: &mut Notes, input: &Input, answer: &str) {
    let readings = [
        (&CLOCKWISE_DECIDES, Rules { turn: turn_back, ..RIGHT }),
        (&TURNING_FIRST_DECIDES, Rules { melt: Melt::BeforeTurn, ..RIGHT }),
        (&MELTING_AT_ONCE_DECIDES, Rules { melt: Melt::InPlace, ..RIGHT }),
    ];
    for (situation, misread) in readings {
        notes.spend(input.levels.len() * input.ice.values().len());
        if misread.answer(&misread.run(reference::start(input), &input.levels)) != answer {
            of_the_first_difference(notes, situation, input, misread);
        }
    }
}

fn of_the_first_difference(notes: &mut Notes, situation: &'static Situation, input: &Input, misread: Rules) {
    let mut ice = reference::start(input);
    for (cast, &level) in (1..).zip(&input.levels) {
        notes.spend(2 * ice.values().len());
        let other = misread.cast(&ice, level).melted;
        ice = RIGHT.cast(&ice, level).melted;
        if let Some(cell) = ice.cells().find(|&cell| ice[cell] != other[cell]) {
            let (is, would_be) = (ice[cell], other[cell]);
            let what = || {
                text!(
                    "<1> is left with {is}, and would otherwise have {would_be}",
                    "<1>에 남는 얼음은 {is}인데, 규칙을 잘못 적용하면 {would_be}입니다"
                )
            };
            notes.at_step(2 * cast);
            notes.meets(situation, || in_cast(cast, what(), [cell]));
            return;
        }
    }
}
