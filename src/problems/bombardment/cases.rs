//! Bombardment's shapes, and how its cases shrink. Both work on the bombs, so every terrain has an answer.

use super::{BLAST, Bombardment, DEEPEST, Input, SIDE, check_header};
use crate::compute::Options;
use crate::grid::{Cell, Grid};
use crate::message::InputError;
use crate::problem::Problem;
use crate::problem::cases::edit::{self, Edit, Patch, edit};
use crate::problem::cases::{Cases, Draw, Shape};

/// The bombs that were thrown: a case of [`Bombardment`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raid {
    /// The number of blasts with their top left corner at each cell where one fits. No cell lies under more than 2³¹.
    pub(super) by_corner: Grid<u32>,
    pub(super) blast: usize,
}

impl Raid {
    pub(super) fn side(&self) -> usize {
        self.by_corner.rows() + self.blast - 1
    }

    /// The number of bombs on each cell, which is the answer.
    pub fn bombs(&self) -> Grid<u32> {
        placed(&self.by_corner, self.side(), self.blast / 2)
    }

    pub(super) fn depths(&self) -> Grid<u32> {
        let (side, blast, corners) = (self.side(), self.blast, self.by_corner.rows());
        let (mut depths, mut columns) = (Vec::with_capacity(side * side), vec![0u32; side]);
        for row in 0..side {
            if let Some(leaving) = row.checked_sub(blast) {
                columns.iter_mut().zip(self.by_corner.row(leaving)).for_each(|(sum, bombs)| *sum -= bombs);
            }
            if row < corners {
                columns.iter_mut().zip(self.by_corner.row(row)).for_each(|(sum, bombs)| *sum += bombs);
            }
            let mut depth = 0;
            depths.extend((0..side).map(|col| {
                depth -= col.checked_sub(blast).map_or(0, |leaving| columns[leaving]);
                depth += columns[col];
                depth
            }));
        }
        Grid::from_values(side, side, depths)
    }

    pub(super) fn total(&self) -> u64 {
        self.by_corner.values().iter().map(|&bombs| u64::from(bombs)).sum()
    }
}

/// Counts by corner, moved `offset` down and right on a board of `side`.
pub(super) fn placed<T: Copy + Default>(by_corner: &Grid<T>, side: usize, offset: usize) -> Grid<T> {
    Grid::from_fn(side, side, |(row, col)| {
        let corner = (row.wrapping_sub(offset), col.wrapping_sub(offset));
        if corner.0.max(corner.1) < by_corner.rows() { by_corner[corner] } else { T::default() }
    })
}

impl Cases for Bombardment {
    type Case = Raid;

    fn shapes(&self) -> Vec<Shape<Self>> {
        vec![
            Shape::new(
                "random",
                text!("any M, and any number of bombs", "M과 폭탄의 수를 모두 무작위로"),
                |_, draw| {
                    let plan = Plan::with_any_blast(draw)?;
                    let (most, percent) = (
                        draw.choose(&[1, 3, 9, 1000, usize::MAX]).min(plan.most_everywhere()),
                        draw.choose(&[20, 60, 100]),
                    );
                    Ok(plan.build(|_| if draw.chance(percent) { draw.between(1, most) } else { 0 }))
                },
            ),
            Shape::new(
                "dense",
                text!(
                    "M = 3 with huge counts everywhere: the longest input and output",
                    "M = 3이고 모든 칸의 수가 큰 판. 입력과 출력이 가장 깁니다"
                ),
                |_, draw| {
                    let plan = Plan::new(draw, |_, _| 3)?;
                    Ok(plan.build(|_| draw.between(0, plan.most_everywhere())))
                },
            )
            .heaviest(),
            Shape::new(
                "wide",
                text!(
                    "M is half of N, the slowest for adding up each square",
                    "M이 N의 절반. 정사각형을 매번 더하면 가장 느립니다"
                ),
                |_, draw| {
                    let plan = Plan::new(draw, |_, side| side / 2)?;
                    // A few hundred bombs keep the text short on a large board.
                    let odds = (plan.corners.pow(2) / 300).max(1);
                    Ok(plan.build(|_| usize::from(draw.between(0, odds) == 0)))
                },
            )
            .heaviest(),
            Shape::new(
                "blast-one",
                text!("M = 1, so each bomb lowers only its own cell", "M = 1. 폭탄이 자기 칸만 낮춥니다"),
                |_, draw| {
                    let plan = Plan::with_blast(Plan::side(draw), 1)?;
                    Ok(plan.build(|_| draw.between(0, 9)))
                },
            ),
            Shape::new(
                "blast-whole",
                text!("M = N, so only the centre can be hit", "M = N. 폭탄이 한가운데에만 떨어질 수 있습니다"),
                |_, draw| {
                    let side = Plan::side(draw);
                    let side = draw.explicit_or(&SIDE, odd_at_most(side));
                    Ok(Plan::with_blast(side, odd_at_most(side))?.build(|_| draw.between(1, 9)))
                },
            ),
            Shape::new(
                "corners",
                text!("bombs only where their blast touches a corner", "폭발이 귀퉁이에 닿는 자리에만 폭탄이 있는 판"),
                |_, draw| {
                    let plan = Plan::with_any_blast(draw)?;
                    let is_end = |at| at == 0 || at + 1 == plan.corners;
                    Ok(plan.build(|(row, col)| if is_end(row) && is_end(col) { draw.between(1, 2) } else { 0 }))
                },
            ),
            Shape::new(
                "deepest-pit",
                text!(
                    "2^31 bombs on one cell: too many for a signed 32-bit integer",
                    "한 칸에 폭탄 2^31개. 부호 있는 32비트 정수의 범위를 넘습니다"
                ),
                |_, draw| pit(draw, DEEPEST, 0),
            ),
            Shape::new(
                "nearly-deepest",
                text!("2^31 - 1 bombs on one cell, which just fits", "한 칸에 폭탄 2^31 - 1개. 32비트에 딱 들어갑니다"),
                |_, draw| pit(draw, DEEPEST - 1, 0),
            ),
            Shape::new(
                "shared-pit",
                text!("the lowest height, reached by two craters together", "두 구덩이가 겹쳐 높이가 최솟값이 되는 판"),
                |_, draw| {
                    let share = draw.between(1, DEEPEST as usize - 1) as u32;
                    pit(draw, share, DEEPEST - share)
                },
            ),
            Shape::new(
                "heavy",
                text!(
                    "deep craters side by side, whose sum overflows 32 bits",
                    "깊은 구덩이가 나란히 있어 합이 32비트를 넘는 판"
                ),
                |_, draw| {
                    let plan = Plan::new(draw, |draw, _| draw.choose(&[1, 3]))?;
                    // At most 8 × 8 craters, none touching another.
                    let gap = plan.blast.max(plan.corners.div_ceil(8));
                    let deep = DEEPEST as usize - 1;
                    Ok(plan.build(
                        |(row, col)| if row % gap == 0 && col % gap == 0 { draw.between(deep / 2, deep) } else { 0 },
                    ))
                },
            ),
            Shape::new("flat", text!("no bombs at all", "폭탄이 하나도 없는 판"), |_, draw| {
                Ok(Plan::with_any_blast(draw)?.build(|_| 0))
            }),
        ]
    }

    fn input_of(&self, case: &Raid) -> Input {
        Input { depths: case.depths(), blast: case.blast }
    }

    fn case_of(&self, input: Input) -> Result<Raid, InputError> {
        let (blast, corners) = (input.blast, input.corners());
        let answer = self.solve(input, &Options::default())?;
        Ok(Raid {
            by_corner: Grid::from_fn(corners, corners, |(row, col)| answer.row(row + blast / 2)[col + blast / 2]),
            blast,
        })
    }

    fn board_size(&self, case: &Raid) -> (usize, usize) {
        (case.side(), case.side())
    }
}

fn odd_at_most(value: usize) -> usize {
    value.saturating_sub(1) / 2 * 2 + 1
}

/// The dimensions of a case.
#[derive(Clone, Copy)]
struct Plan {
    blast: usize,
    corners: usize,
}

impl Plan {
    fn side(draw: &mut Draw) -> usize {
        let (rows, cols) = draw.sides();
        draw.fitted(&SIDE, rows.min(cols))
    }

    fn new(draw: &mut Draw, blast: fn(&mut Draw, usize) -> usize) -> Result<Self, InputError> {
        let side = Plan::side(draw);
        let blast = odd_at_most(blast(draw, side).min(side));
        let blast = draw.explicit_or(&BLAST, blast);
        Plan::with_blast(draw.explicit_or(&SIDE, side.max(blast)), blast)
    }

    fn with_any_blast(draw: &mut Draw) -> Result<Self, InputError> {
        Plan::new(draw, |draw, side| draw.any_magnitude(1, side) + 1)
    }

    fn with_blast(side: usize, blast: usize) -> Result<Self, InputError> {
        check_header(side, blast)?;
        Ok(Plan { blast, corners: side - blast + 1 })
    }

    /// The most bombs that every cell can take at once.
    fn most_everywhere(self) -> usize {
        DEEPEST as usize / self.blast.min(self.corners).pow(2)
    }

    fn build(self, mut bombs: impl FnMut(Cell) -> usize) -> Raid {
        Raid { by_corner: Grid::from_fn(self.corners, self.corners, |corner| bombs(corner) as u32), blast: self.blast }
    }
}

/// `first` bombs on one cell, and `second` on the next if there is one.
fn pit(draw: &mut Draw, first: u32, second: u32) -> Result<Raid, InputError> {
    let plan = Plan::new(draw, |draw, _| draw.choose(&[1, 3, 3, 5, 7]))?;
    let (row, col) = (draw.between(0, plan.corners - 1), draw.between(0, plan.corners - 1));
    let mut raid = plan.build(|_| 0);
    raid.by_corner[(row, col)] = first;
    raid.by_corner[(row, if plan.blast > 1 { col.saturating_sub(1) } else { col })] += second;
    Ok(raid)
}

pub(super) fn edits(case: &Raid) -> Vec<Edit<Raid>> {
    let (corners, blast) = (case.by_corner.rows(), case.blast);
    let mut edits = Vec::new();
    // A smaller blast covers no more than it did, so depths only fall.
    for reach in edit::lower(blast as u64 / 2, 0) {
        edits.push(edit(move |case: &Raid| Some(Raid { blast: 2 * reach as usize + 1, ..case.clone() })));
    }
    // Only the ends are cut: closing a gap in the middle could pile craters too deep.
    for kept in edit::lower(corners as u64, 1) {
        let ends = [kept as usize..corners, 0..corners - kept as usize];
        for crop in ends.iter().flat_map(|rows| ends.iter().map(|cols| Patch::new(rows.clone(), cols.clone()))) {
            edits.push(edit(move |case: &Raid| Some(Raid { by_corner: crop.cut_from(&case.by_corner), blast })));
        }
    }
    // The same board, with a smaller blast and room to spare.
    for reach in edit::lower(blast as u64 / 2, 0) {
        edits.push(edit(move |case: &Raid| {
            let (smaller, spare) = (2 * reach as usize + 1, blast - 2 * reach as usize - 1);
            Some(Raid { by_corner: placed(&case.by_corner, corners + spare, spare), blast: smaller })
        }));
    }
    let lowerings: [fn(u32) -> u32; 6] = [
        |_| 0,
        |bombs| bombs.min(1),
        |bombs| bombs >> 8,
        |bombs| bombs / 2,
        // Down to a power of two, and then to just past one: where narrow types give out.
        |bombs| bombs.checked_ilog2().map_or(0, |power| 1 << power),
        |bombs| bombs.checked_ilog2().map_or(0, |power| bombs.min((1 << power) + 1)),
    ];
    for (patch, lowering) in
        edit::patches((corners, corners)).into_iter().flat_map(|patch| lowerings.map(|it| (patch.clone(), it)))
    {
        edits.push(edit(move |case: &Raid| Some(Raid { by_corner: patch.repaint(&case.by_corner, lowering)?, blast })));
    }
    // A lone count is searched down to the exact value at which the fault begins.
    let hit: Vec<_> = case.by_corner.cells().filter(|&corner| case.by_corner[corner] > 0).take(2).collect();
    if let [corner] = hit[..] {
        edits.extend(edit::lower(case.by_corner[corner].into(), 0).map(|bombs| {
            edit(move |case: &Raid| {
                let mut lowered = case.clone();
                lowered.by_corner[corner] = bombs as u32;
                Some(lowered)
            })
        }));
    }
    edits
}
