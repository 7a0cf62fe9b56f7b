//! A region cut into tiles of slices, and where the turns have put them.
//!
//! A tile's slices stay together under every turn, and are stored together. So a cast works on one tile and the
//! ring of slices around it at a time, and its shuffling never leaves the nearest cache.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x16};

use super::address::{AddressMap, undone};
use super::slice::{REGION_PAIRS, RegionStep, Slice};
use crate::compute::{dispatch, parallel};
use crate::grid::Cell;

/// The most slices along a tile's side.
pub(super) const TILE_SIDE: usize = 16;
pub(super) const TILE_SLICES: usize = TILE_SIDE * TILE_SIDE;

/// A byte can index this without a check. A small board leaves the end of its one tile unused.
pub(super) type Tile<T> = [T; TILE_SLICES];

/// Up, down, left and right: whether a step is vertical, and whether it goes to a lower address.
const DIRECTIONS: [(bool, bool); 4] = [(true, true), (true, false), (false, true), (false, false)];

pub(super) struct Tiling {
    /// The slices along a tile's side, and the tiles along a region's.
    pub side: usize,
    pub count: usize,
    slice_homes: AddressMap,
    tile_homes: AddressMap,
    /// For each direction, the slices that lie beside each tile, by its home.
    rings: [Vec<Slice>; DIRECTIONS.len()],
}

impl Tiling {
    pub fn new(region_side: usize) -> Self {
        let side = region_side.min(TILE_SIDE);
        let count = region_side / side;
        Tiling {
            side,
            count,
            slice_homes: AddressMap::new(side),
            tile_homes: AddressMap::new(count),
            rings: DIRECTIONS.map(|_| vec![Slice::default(); count * count * side]),
        }
    }

    /// `turns` has the quarters of the pairs inside a region.
    #[inline(always)]
    pub fn turn(&mut self, turns: &[u8]) {
        let (inside_tiles, between_tiles) = turns.split_at(self.side.ilog2() as usize);
        self.slice_homes.fill(undone(inside_tiles));
        self.tile_homes.fill(undone(between_tiles));
    }

    /// Where the slice that now stands at a place in the region is stored.
    #[inline(always)]
    pub fn home(&self, (row, col): Cell) -> usize {
        let tile = self.tile_homes.at((row / TILE_SIDE, col / TILE_SIDE));
        tile * TILE_SLICES + self.slice_homes.at((row % TILE_SIDE, col % TILE_SIDE))
    }

    /// Copies what lies beside each tile.
    pub fn fill_rings(&mut self, icy: &[Slice], region_turns: [u8; REGION_PAIRS], threads: usize, level: Level) {
        let mut rings = std::mem::take(&mut self.rings);
        parallel::each(threads, rings.iter_mut().zip(DIRECTIONS), |(beside, direction)| {
            dispatch!(level, simd => self.copy_edges(simd, icy, region_turns, direction, beside));
        });
        self.rings = rings;
    }

    /// Beyond a region's edge lies the opposite edge of the next region.
    #[inline(always)]
    fn copy_edges<S: Simd>(
        &self,
        simd: S,
        icy: &[Slice],
        region_turns: [u8; REGION_PAIRS],
        (is_vertical, is_backward): (bool, bool),
        beside: &mut [Slice],
    ) {
        let (side, count) = (self.side, self.count);
        let from_next_region = RegionStep::new(simd, region_turns, is_vertical, !is_backward);
        let tile_at = |across, along| self.tile_homes.at(if is_vertical { (across, along) } else { (along, across) });
        let AddressMap { rows, cols } = &self.slice_homes;
        let (across_parts, along_parts) = if is_vertical { (rows, cols) } else { (cols, rows) };
        let (facing_edge, last, step) = if is_backward { (side - 1, 0, count - 1) } else { (0, count - 1, 1) };
        for across in 0..count {
            // The count is a power of two.
            let next = (across + step) & (count - 1);
            for along in 0..count {
                let edge = &icy[tile_at(next, along) * TILE_SLICES + across_parts[facing_edge] as usize..];
                for (slice, &part) in beside[tile_at(across, along) * side..].iter_mut().zip(along_parts) {
                    let bits = edge[part as usize].load(simd);
                    slice.store(if across == last { from_next_region.apply(bits) } else { bits });
                }
            }
        }
    }
}

/// Room to list the slices of a tile that melt.
pub(super) struct Finder {
    /// The rows above and below the tile, each stored as the tile's own last and first rows are.
    beyond: Box<Tile<Slice>>,
    melting: Box<Tile<u8>>,
    exposed: Box<Tile<Slice>>,
}

impl Finder {
    pub fn new() -> Self {
        let slices = || Box::new([Slice::default(); _]);
        Finder { beyond: slices(), melting: Box::new([0; _]), exposed: slices() }
    }

    /// A tile's slices with cells that have fewer than three icy neighbours, and those cells.
    /// Which slices they are is hard to predict, so they are listed without a branch.
    #[inline(always)]
    pub fn find_exposed<S: Simd>(
        &mut self,
        simd: S,
        tiling: &Tiling,
        tile: usize,
        icy: &Tile<Slice>,
    ) -> (&[u8], &[Slice]) {
        let (side, AddressMap { rows, cols }) = (tiling.side, &tiling.slice_homes);
        let ring = |direction: usize| &tiling.rings[direction][tile * side..][..side];
        let (above, below, before, after) = (ring(0), ring(1), ring(2), ring(3));
        let at = |row_part: u32, col_part: u32| (row_part + col_part) as usize % TILE_SLICES;
        // A tile of one row still needs room for two.
        let (top, bottom) = (rows[0], rows[side - 1] + u32::from(side == 1));
        for ((&col_part, above), below) in cols.iter().zip(above).zip(below) {
            (self.beyond[at(bottom, col_part)], self.beyond[at(top, col_part)]) = (*above, *below);
        }

        let mut listed = 0;
        for (row, &row_part) in rows.iter().enumerate() {
            let (ups, up_part) = if row == 0 { (&*self.beyond, bottom) } else { (icy, rows[row - 1]) };
            let (downs, down_part) = rows.get(row + 1).map_or((&*self.beyond, top), |&part| (icy, part));
            let (mut left, mut middle) = (before[row].load(simd), icy[at(row_part, cols[0])].load(simd));
            for (col, &col_part) in cols.iter().enumerate() {
                let right = cols.get(col + 1).map_or(&after[row], |&next| &icy[at(row_part, next)]).load(simd);
                let (up, down) = (ups[at(up_part, col_part)].load(simd), downs[at(down_part, col_part)].load(simd));
                let sheltered = (up & down & (left | right)) | (left & right & (up | down));
                let exposed: u16x16<S> = middle & !sheltered;
                self.melting[listed % TILE_SLICES] = at(row_part, col_part) as u8;
                self.exposed[listed % TILE_SLICES].store(exposed);
                listed += usize::from(exposed.simd_eq(0).any_false());
                (left, middle) = (middle, right);
            }
        }
        (&self.melting[..listed], &self.exposed[..listed])
    }
}
