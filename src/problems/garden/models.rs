//! Wrong ways to spread the cultures.

use std::collections::VecDeque;

use super::placements::{self, Placement};
use super::reference::{self, Arrival, Arrivals};
use super::{Input, Soil, replay};
use crate::grid::Grid;
use crate::problem::mistake::Model;
use crate::problem::scene::Scene;

#[derive(Clone, Copy)]
pub(super) enum Flaw {
    /// Tries only placements in which one colour has all the earlier sites.
    FixedOrder { greens_first: bool },
    /// Treats this soil as lake, except where a culture is placed.
    Blocks(Soil),
    /// Compares two separate searches.
    Distances,
    /// Searches with one queue, and slips in it.
    Queue(Start, Slip),
}

/// The order in which the cultures enter the queue.
#[derive(Clone, Copy)]
pub(super) enum Start {
    BySite,
    GreensFirst,
    RedsFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    /// A flower goes on spreading the colour that reached it first.
    FlowerSpreads,
    /// A flower spreads as a third colour, which takes land and makes no flowers.
    FlowerSpreadsItself,
    /// Every further arrival in a flower's second is counted.
    CountsEveryArrival,
    /// Every arrival of the colour that came second is counted.
    CountsSecondColour,
    IgnoresTime,
    /// As `IgnoresTime`, but a cell with a culture placed on it never flowers.
    IgnoresTimeOffSites,
}

impl Flaw {
    fn tries(self, placement: &Placement) -> bool {
        match self {
            Flaw::FixedOrder { greens_first: true } => placement.greens.last() < placement.reds.first(),
            Flaw::FixedOrder { greens_first: false } => placement.reds.last() < placement.greens.first(),
            _ => true,
        }
    }

    /// The finished garden, and the flowers that the solution counts in it.
    fn spread(self, soil: &Grid<Soil>, placement: &Placement) -> (Arrivals, usize) {
        counted(match self {
            Flaw::FixedOrder { .. } => reference::spread(soil, placement),
            Flaw::Blocks(blocking) => {
                reference::spread(&soil.map(|&cell| if cell == blocking { Soil::Lake } else { cell }), placement)
            }
            Flaw::Distances => compare_distances(soil, placement),
            Flaw::Queue(start, slip) => return search_with_queue(soil, placement, start, slip),
        })
    }

    fn best(self, case: &Input) -> (Placement, usize) {
        best_of(placements::all(case).filter(|placement| self.tries(placement)), |placement| {
            self.spread(&case.soil, placement).1
        })
    }
}

fn counted(arrivals: Arrivals) -> (Arrivals, usize) {
    let flowers = arrivals.values().iter().flatten().filter(|arrival| arrival.is_flower()).count();
    (arrivals, flowers)
}

fn best_of(placements: impl Iterator<Item = Placement>, flowers: impl Fn(&Placement) -> usize) -> (Placement, usize) {
    let scored = placements.map(|placement| (flowers(&placement), placement));
    scored
        .min_by_key(|&(count, _)| std::cmp::Reverse(count))
        .map(|(count, placement)| (placement, count))
        .unwrap_or_default()
}

impl Model<Input> for Flaw {
    fn output(&self, case: &Input) -> String {
        format!("{}\n", self.best(case).1)
    }

    /// Both runs start from the placement that explains the wrong answer: the one whose count is the higher.
    fn scenes(&self, case: &Input) -> Option<[Box<dyn Scene>; 2]> {
        let spread_rightly = |placement: &Placement| counted(reference::spread(&case.soil, placement));
        let (right, mistaken) =
            (best_of(placements::all(case), |placement| spread_rightly(placement).1), self.best(case));
        let shown = if mistaken.1 > right.1 { &mistaken.0 } else { &right.0 };
        let runs =
            [spread_rightly(shown), self.spread(&case.soil, if self.tries(shown) { shown } else { &mistaken.0 })];
        Some(runs.map(|(arrivals, flowers)| replay::scene(case, arrivals, flowers)))
    }
}

fn compare_distances(soil: &Grid<Soil>, placement: &Placement) -> Arrivals {
    let green = reference::spread(soil, &Placement { reds: Vec::new(), ..placement.clone() });
    let red = reference::spread(soil, &Placement { greens: Vec::new(), ..placement.clone() });
    Grid::from_fn(soil.rows(), soil.cols(), |cell| match (green[cell], red[cell]) {
        (Some(green), Some(red)) if green.second == red.second => Some(Arrival { red: true, ..green }),
        (green, red) => green.into_iter().chain(red).min_by_key(|arrival| arrival.second),
    })
}

fn search_with_queue(soil: &Grid<Soil>, placement: &Placement, start: Start, slip: Slip) -> (Arrivals, usize) {
    let mut sites = match start {
        Start::RedsFirst => [&placement.reds[..], &placement.greens[..]].concat(),
        Start::BySite | Start::GreensFirst => [&placement.greens[..], &placement.reds[..]].concat(),
    };
    if matches!(start, Start::BySite) {
        sites.sort_unstable();
    }
    let mut arrivals = reference::place(soil, placement);
    let mut first_arrivals = arrivals.clone();
    let (mut queue, mut flowers) = (VecDeque::from(sites), 0);
    while let Some(cell) = queue.pop_front() {
        let (Some(now), Some(first)) = (arrivals[cell], first_arrivals[cell]) else { continue };
        let from = match slip {
            Slip::FlowerSpreads => first,
            Slip::FlowerSpreadsItself => now,
            _ if now.is_flower() => continue,
            _ => now,
        };
        let arrival = Arrival { second: from.second + 1, ..from };
        for next in soil.neighbours(cell).filter(|&next| soil[next] != Soil::Lake) {
            let (Some(there), Some(first_there)) = (arrivals[next], first_arrivals[next]) else {
                (arrivals[next], first_arrivals[next]) = (Some(arrival), Some(arrival));
                queue.push_back(next);
                continue;
            };
            let is_on_time = match slip {
                Slip::IgnoresTime => true,
                Slip::IgnoresTimeOffSites => there.second > 0,
                _ => there.second == arrival.second,
            };
            let is_other_colour = first_there.green != arrival.green;
            let is_counted = match slip {
                Slip::CountsEveryArrival => is_other_colour || there.is_flower(),
                Slip::CountsSecondColour => is_other_colour,
                _ => is_other_colour && !there.is_flower() && !arrival.is_flower(),
            };
            if is_on_time && is_counted {
                arrivals[next] = Some(Arrival { green: true, red: true, ..there });
                flowers += 1;
            }
        }
    }
    (arrivals, flowers)
}
