//! Firestorm without moving any ice.
//!
//! Turning a 2^L block turns each of the low L pairs (row bit k, column bit k) of a cell's address by a quarter,
//! independently. So the casts so far amount to one counter for each pair, and the ice can stay at its home address.
//!
//! The top four pairs cut the board into 16 × 16 regions, and a [`Slice`] holds one bit from each: that of the
//! cell at one position inside the region. A cell's neighbours are then the same bit of the neighbouring slices,
//! so a melt needs no shifts, and turning the low pairs only changes which slice is which. Bits move inside a slice
//! only along the regions' borders. Amounts are bit planes, so a slice costs the same however many of its cells melt.

mod address;
mod lumps;
mod planes;
mod slice;
mod tiles;

use std::sync::Mutex;

use fearless_simd::Simd;

use self::address::{AddressMap, undone};
use self::planes::{Band, Planes};
use self::slice::{REGION_PAIRS, REGIONS};
use self::tiles::{Finder, TILE_SLICES, Tiling};
use super::{Answer, Input};
use crate::compute::parallel::{self, lock};
use crate::compute::{Options, Stage, dispatch};
use crate::grid::Grid;

pub(super) fn solve(input: Input, options: &Options) -> Answer {
    let mut storm = Storm::new(&input.ice, options);
    drop(input.ice);
    storm.cast_all(&input.levels);
    storm.answer()
}

/// The board after these casts.
pub(super) fn ice_after(ice: &Grid<u16>, levels: &[u8], options: &Options) -> Grid<u16> {
    let mut storm = Storm::new(ice, options);
    storm.cast_all(levels);
    let (side, mut region_homes) = (storm.planes.side, AddressMap::new(REGIONS));
    region_homes.fill(undone(&storm.region_turns()));
    Grid::from_fn(ice.rows(), ice.cols(), |(row, col)| {
        let region = region_homes.at((row / side, col / side));
        storm.planes.amount(storm.tiling.home((row % side, col % side)), (region / REGIONS, region % REGIONS))
    })
}

struct Storm<'a> {
    options: &'a Options,
    threads: usize,
    planes: Planes,
    tiling: Tiling,
    /// How many quarters each address pair has turned, lowest pair first.
    turns: Vec<u8>,
    /// Clearing a new one would cost more than a cast on a small board.
    idle_finders: Mutex<Vec<Finder>>,
}

impl<'a> Storm<'a> {
    fn new(ice: &Grid<u16>, options: &'a Options) -> Self {
        let planes = Planes::new(ice, options);
        let mut storm = Storm {
            options,
            threads: options.threads_for(8 * planes.icy.len() as u64),
            tiling: Tiling::new(planes.side),
            planes,
            turns: vec![0; (ice.rows().ilog2() as usize).max(REGION_PAIRS)],
            idle_finders: Mutex::default(),
        };
        storm.turn(0);
        storm
    }

    fn cast_all(&mut self, levels: &[u8]) {
        for (cast, &level) in levels.iter().enumerate() {
            self.options.progress(Stage::Solving, cast, levels.len());
            self.turn(level);
            // The first ice in reading order always melts, so a cast without a melt means that none is left.
            if !self.melt() {
                return;
            }
        }
    }

    fn turn(&mut self, level: u8) {
        for quarters in &mut self.turns[..usize::from(level)] {
            *quarters = (*quarters + 1) % 4;
        }
        self.tiling.turn(&self.turns[..self.turns.len() - REGION_PAIRS]);
    }

    /// The turns of the pairs that choose the region.
    fn region_turns(&self) -> [u8; REGION_PAIRS] {
        self.turns.last_chunk().copied().unwrap_or_default()
    }

    /// Melts the board as it now stands. False if nothing melted.
    fn melt(&mut self) -> bool {
        let (level, region_turns) = (self.options.level, self.region_turns());
        self.tiling.fill_rings(&self.planes.icy, region_turns, self.threads, level);

        let (tiling, idle_finders) = (&self.tiling, &self.idle_finders);
        let bands = self.planes.bands_mut().enumerate();
        let melted = parallel::share(self.threads, bands, |bands| {
            let mut finder = lock(idle_finders).pop().unwrap_or_else(Finder::new);
            let mut melted = false;
            for (tile_row, mut band) in bands {
                melted |= dispatch!(level, simd => melt_tiles(simd, &mut band, tile_row, tiling, &mut finder));
            }
            lock(idle_finders).push(finder);
            melted
        });
        melted.contains(&true)
    }

    fn answer(self) -> Answer {
        let level = self.options.level;
        let board =
            dispatch!(level, simd => planes::to_rows(simd, &self.planes.icy, &self.tiling, self.region_turns()));
        Answer {
            total: dispatch!(level, _ => self.planes.total()),
            lump: dispatch!(level, _ => lumps::largest(&board)),
        }
    }
}

/// Melts a row of tiles. False if nothing melted.
#[inline(always)]
fn melt_tiles<S: Simd>(simd: S, band: &mut Band<'_>, tile_row: usize, tiling: &Tiling, finder: &mut Finder) -> bool {
    let mut melted = false;
    for tile in 0..tiling.count {
        let icy = &band.icy.as_chunks().0[tile];
        let (melting, exposed) = finder.find_exposed(simd, tiling, tile_row * tiling.count + tile, icy);
        band.melt(simd, tile * TILE_SLICES, melting, exposed);
        melted |= !melting.is_empty();
    }
    melted
}
