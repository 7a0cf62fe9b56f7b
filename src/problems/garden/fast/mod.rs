//! Garden with one bit for each placement.
//!
//! A batch of placements spreads together over one shared frontier: a cell is visited in each second in which
//! any placement of the batch can reach it. Placements next to each other in the order use the same sites, or nearly.
//! If they use the same, most cells are nearest to one of those and need no visit at all. Batches are independent,
//! and are shared between threads.

mod lanes;
mod order;
mod search;
mod territory;

use std::cmp::Reverse;

use self::order::Order;
use self::search::Search;
use self::territory::{Map, Territory};
use super::Input;
use super::placements::Placement;
use crate::compute::{Options, Stage, dispatch, parallel};

/// The first placement that gives the most flowers.
pub(super) fn best_placement(input: &Input, options: &Options) -> Placement {
    let (order, map) = (Order::new(input), Map::new(input));
    let batches = order.batch_count();
    let threads = options.threads_for(batches * map.len() as u64 * 20);
    let bests = parallel::share(threads, 0..batches, |tasks| {
        let (mut search, mut territory) = (Search::new(&map), Territory::undivided(&map));
        let best_of_batch = |number: u64| {
            options.progress(Stage::Solving, number as usize, batches as usize);
            let placements = order.placements_in(number);
            if order.keeps_to_sites() {
                let (used, _) = order.masks(placements.start);
                dispatch!(options.level, simd => territory.divide(simd, &map, used));
            }
            let on_sites = order.on_sites(&placements);
            let (flowers, lane) = dispatch!(options.level, simd => search.run(simd, &territory, &on_sites));
            (flowers, Reverse(placements.start + lane as u64))
        };
        tasks.map(best_of_batch).max()
    });
    let (used, green) = order.masks(bests.into_iter().flatten().max().map_or(0, |(_, Reverse(index))| index));
    Placement::from_masks(&input.sites, used, green)
}
