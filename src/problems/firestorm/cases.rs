//! Firestorm's shapes, and how its cases shrink.

use super::rules::RIGHT;
use super::{CASTS, Firestorm, ICE, Input, ORDER, check_header, reference};
use crate::grid::{Cell, Grid};
use crate::message::InputError;
use crate::problem::cases::edit::{self, Edit, Patch, edit};
use crate::problem::cases::{Cases, Draw, Shape};

impl Cases for Firestorm {
    type Case = Input;

    fn shapes(&self) -> Vec<Shape<Self>> {
        vec![
            Shape::new(
                "random",
                text!("any amounts, holes and levels", "얼음 양, 빈칸, 단계를 모두 무작위로"),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    let (top, holes) = (draw.choose(&[2, 3, 9, plan.top]).min(plan.top), draw.choose(&[0, 10, 25, 50]));
                    let casts = plan.casts_at_most(4 * top);
                    plan.build(draw, casts, |draw, _| if draw.chance(holes) { 0 } else { draw.between(1, top) })
                },
            ),
            Shape::new(
                "uniform",
                text!(
                    "every amount equally likely; at full size, the most casts",
                    "모든 얼음 양이 고르게 나오는 판. 최대 크기에서는 시전 횟수도 최대"
                ),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    plan.build(draw, plan.casts, |draw, _| draw.between(0, plan.top))
                },
            ),
            Shape::new(
                "solid",
                text!(
                    "the most ice everywhere: the largest sum and the deepest flood fill",
                    "얼음이 가득한 판. 합이 가장 크고 탐색이 가장 깊습니다"
                ),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    plan.build(draw, plan.casts, |_, _| plan.top)
                },
            )
            .heaviest(),
            Shape::new(
                "thaw",
                text!(
                    "thick ice with many holes, so that much of it melts at once",
                    "두꺼운 얼음에 빈칸이 많아 한꺼번에 많이 녹는 판"
                ),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    plan.build(draw, plan.casts_at_most(plan.top), |draw, _| {
                        if draw.chance(30) { 0 } else { draw.between(plan.top / 2, plan.top) }
                    })
                },
            )
            .at_a_limit(),
            Shape::new(
                "thin",
                text!(
                    "one or two units a cell, where the order of melting matters",
                    "칸마다 얼음이 1이나 2뿐이어서 녹는 순서가 중요한 판"
                ),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    plan.build(draw, plan.casts_at_most(2), |draw, _| draw.choose(&[0, 1, 1, 1, 2, 2]).min(plan.top))
                },
            ),
            Shape::new(
                "all-gone",
                text!("all the ice melts, so both answers are 0", "얼음이 모두 녹아 두 답이 모두 0"),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    // Ice on one colour of a checkerboard stays on one colour, so all of it melts in every cast.
                    let (casts, density) = (plan.casts_at_most(plan.top), draw.choose(&[0, 50, 100]));
                    plan.build(draw, casts, |draw, (row, col)| {
                        if (row + col) % 2 == 0 && draw.chance(density) {
                            draw.between(1, casts.min(plan.top))
                        } else {
                            0
                        }
                    })
                },
            ),
            Shape::new(
                "lone-cell",
                text!("one cell outlasts the casts: a lump of 1", "한 칸만 끝까지 남아 덩어리의 크기가 1"),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    let lone = (draw.between(0, plan.side - 1), draw.between(0, plan.side - 1));
                    plan.build(
                        draw,
                        plan.casts_at_most(plan.top / 2),
                        |_, cell| if cell == lone { plan.top } else { 0 },
                    )
                },
            ),
            Shape::new(
                "winding",
                text!("one long, winding lump", "길고 구불구불한 덩어리 하나"),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    let is_path =
                        |(row, col): Cell| row % 2 == 0 || col == if row % 4 == 1 { plan.side - 1 } else { 0 };
                    let mut input = plan.build(draw, plan.casts_at_most(plan.top / 2), |_, cell| {
                        plan.top * usize::from(is_path(cell))
                    })?;
                    // Only turns of the whole board keep it in one piece.
                    let order = input.order() as u8;
                    input.levels.iter_mut().for_each(|level| *level = order * (*level % 2));
                    Ok(input)
                },
            ),
            Shape::new(
                "islands",
                text!(
                    "many lumps, parted by single cells and touching at corners",
                    "한 칸 떨어져 있거나 대각선으로만 닿은 덩어리 여러 개"
                ),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    plan.build(
                        draw,
                        plan.casts_at_most(3),
                        |draw, _| if draw.chance(50) { 0 } else { draw.between(4, plan.top) },
                    )
                },
            ),
            Shape::new(
                "level-zero",
                text!(
                    "only level 0, which turns nothing and still melts",
                    "단계가 모두 0. 회전은 없어도 얼음은 녹습니다"
                ),
                |_, draw| {
                    let plan = Plan::new(draw)?;
                    let mut input =
                        plan.build(draw, plan.casts_at_most(plan.top), |draw, _| draw.between(0, plan.top))?;
                    input.levels.fill(0);
                    Ok(input)
                },
            ),
        ]
    }

    fn input_of(&self, case: &Input) -> Input {
        case.clone()
    }

    fn case_of(&self, input: Input) -> Result<Input, InputError> {
        Ok(input)
    }

    fn board_size(&self, case: &Input) -> (usize, usize) {
        case.ice.size()
    }
}

/// The dimensions of a case.
#[derive(Clone, Copy)]
struct Plan {
    side: usize,
    casts: usize,
    are_casts_explicit: bool,
    /// The most ice on a cell.
    top: usize,
}

impl Plan {
    fn new(draw: &mut Draw) -> Result<Self, InputError> {
        let (rows, cols) = draw.sides();
        let order = draw.fitted(&ORDER, rows.min(cols).max(1).ilog2() as usize);
        let explicit_casts = draw.explicit(&CASTS);
        let casts = explicit_casts.map_or_else(|| draw.steps(&CASTS, 3, 10), |casts| casts as usize);
        check_header(order as u64, casts as u64)?;
        Ok(Plan {
            side: 1 << order,
            casts,
            are_casts_explicit: explicit_casts.is_some(),
            top: draw.fitted(&ICE, usize::MAX),
        })
    }

    /// Few enough casts that the shape survives them.
    fn casts_at_most(self, most: usize) -> usize {
        if self.are_casts_explicit { self.casts } else { self.casts.min(most).max(1) }
    }

    fn build(
        self,
        draw: &mut Draw,
        casts: usize,
        amount: impl Fn(&mut Draw, Cell) -> usize,
    ) -> Result<Input, InputError> {
        let ice = Grid::from_fn(self.side, self.side, |cell| amount(draw, cell) as u16);
        Input::new(ice, (0..casts).map(|_| draw.between(0, self.side.ilog2() as usize) as u8).collect())
    }
}

pub(super) fn edits(case: &Input) -> Vec<Edit<Input>> {
    let (side, casts) = (case.ice.rows(), case.levels.len());
    let mut edits = Vec::new();
    // Keeping half of each side: its start, its end, or both its ends.
    let halves = [side / 2..side, 0..side / 2, side / 4..side / 4 + side / 2];
    for (rows, cols) in halves.iter().flat_map(|rows| halves.iter().map(move |cols| (rows, cols))) {
        let crop = Patch::new(rows.clone(), cols.clone());
        for drop in [0, 1] {
            let crop = crop.clone();
            edits.push(edit(move |case: &Input| {
                let order = (case.order() as u8).checked_sub(1)?;
                let levels = case.levels.iter().map(|level| level.saturating_sub(drop).min(order)).collect();
                Input::new(crop.cut_from(&case.ice), levels).ok()
            }));
        }
    }
    for cut in edit::cuts(casts) {
        edits.push(edit(move |case: &Input| Input::new(case.ice.clone(), edit::without(&case.levels, &cut)).ok()));
    }
    for first in edit::lower(casts as u64, 1).map(|kept| casts - kept as usize) {
        // A fault that takes many casts to set up may need only the board that they leave.
        edits.push(edit(move |case: &Input| {
            let ice = RIGHT.run(reference::start(case), &case.levels[..first]);
            Input::new(ice.map(|&amount| amount as u16), case.levels[first..].to_vec()).ok()
        }));
    }
    let lowerings: [fn(u16) -> u16; 5] =
        [|_| 0, |ice| ice.min(2), |ice| ice.min(9), |ice| ice / 2, |ice| ice.saturating_sub(1)];
    for (patch, lowering) in
        edit::patches((side, side)).into_iter().flat_map(|patch| lowerings.map(|it| (patch.clone(), it)))
    {
        edits.push(edit(move |case: &Input| Input::new(patch.repaint(&case.ice, lowering)?, case.levels.clone()).ok()));
    }
    for cut in edit::cuts(casts).into_iter().chain(std::iter::once(0..casts)) {
        edits.push(edit(move |case: &Input| {
            let mut lowered = case.clone();
            lowered.levels[cut.clone()].iter_mut().for_each(|level| *level /= 2);
            (lowered != *case).then_some(lowered)
        }));
    }
    edits
}
