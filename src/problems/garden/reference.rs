//! Garden as the rules tell it: try every placement, and spread it second by second.

use super::placements::{self, Placement};
use super::{Input, Soil};
use crate::compute::{Options, Stage};
use crate::grid::{Cell, Grid};

/// Which colours reached a cell first, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrival {
    pub second: u32,
    pub green: bool,
    pub red: bool,
}

impl Arrival {
    pub fn is_flower(&self) -> bool {
        self.green && self.red
    }
}

pub(super) type Arrivals = Grid<Option<Arrival>>;

/// The first placement that gives the most flowers.
pub(super) fn best_placement(input: &Input, options: &Options) -> Placement {
    let (mut best, mut most) = (Placement::default(), None);
    for (tried, placement) in placements::all(input).enumerate() {
        options.progress(Stage::Solving, tried, input.placement_count() as usize);
        let count = Some(flowers(&spread(&input.soil, &placement)).len());
        if count > most {
            (best, most) = (placement, count);
        }
    }
    best
}

pub(super) fn spread(soil: &Grid<Soil>, placement: &Placement) -> Arrivals {
    let mut arrivals = place(soil, placement);
    let mut frontier = [&placement.greens[..], &placement.reds[..]].concat();
    while !frontier.is_empty() {
        frontier = spread_one_second(soil, &mut arrivals, &frontier);
    }
    arrivals
}

/// The garden at second 0.
pub(super) fn place(soil: &Grid<Soil>, placement: &Placement) -> Arrivals {
    let mut arrivals = soil.map(|_| None);
    for (sites, green) in [(&placement.greens, true), (&placement.reds, false)] {
        for &site in sites {
            arrivals[site] = Some(Arrival { second: 0, green, red: !green });
        }
    }
    arrivals
}

/// Spreads from the cells that were reached in the last second, and returns those reached in this one.
fn spread_one_second(soil: &Grid<Soil>, arrivals: &mut Arrivals, frontier: &[Cell]) -> Vec<Cell> {
    let mut reached = Vec::new();
    for &cell in frontier {
        let Some(from) = arrivals[cell].filter(|arrival| !arrival.is_flower()) else { continue };
        let second = from.second + 1;
        for next in soil.neighbours(cell).filter(|&next| soil[next] != Soil::Lake) {
            match &mut arrivals[next] {
                None => {
                    arrivals[next] = Some(Arrival { second, ..from });
                    reached.push(next);
                }
                Some(other) if other.second == second => {
                    other.green |= from.green;
                    other.red |= from.red;
                }
                Some(_) => {}
            }
        }
    }
    reached
}

pub(super) fn flowers(arrivals: &Arrivals) -> Vec<Cell> {
    arrivals.cells().filter(|&cell| arrivals[cell].is_some_and(|arrival| arrival.is_flower())).collect()
}
