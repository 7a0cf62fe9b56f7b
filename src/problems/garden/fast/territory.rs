//! Which cells are worth simulating.
//!
//! If one site is nearer to a cell than every other, the same holds for each cell on the way there. Nothing can block
//! that way, so the cell takes the site's colour at a known second, whatever the colours are. Only the other cells,
//! which are contested, can flower.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use crate::problems::garden::placements::members;
use crate::problems::garden::{Input, Soil};

const LANES: usize = 16;
/// The distance of all that is out of reach, or too far to count.
const FAR: u16 = u16::MAX;
/// These stand where a cell's owner would. They are above any site's number.
const CONTESTED: u16 = 0x100;
const LAKE: u16 = 0x200;

/// The garden, with cells numbered row by row inside a border of lake.
pub(super) struct Map {
    pub stride: usize,
    pub sites: Vec<u32>,
    /// [`LAKE`] or 0 for each cell.
    lakes: Vec<u16>,
    /// From each site, once they are needed.
    distances: Vec<OnceLock<Vec<u16>>>,
}

impl Map {
    pub fn new(input: &Input) -> Self {
        let stride = input.soil.cols() + 1;
        let number = |(row, col)| (row + 1) * stride + col;
        // A vector that starts on the board stays on the map, and so do its neighbours.
        let mut lakes = vec![LAKE; ((input.soil.rows() + 2) * stride + LANES).next_multiple_of(LANES)];
        for cell in input.soil.cells().filter(|&cell| input.soil[cell] != Soil::Lake) {
            lakes[number(cell)] = 0;
        }
        let sites: Vec<_> = input.sites.iter().map(|&site| number(site) as u32).collect();
        Map { stride, distances: vec![OnceLock::new(); sites.len()], sites, lakes }
    }

    pub fn len(&self) -> usize {
        self.lakes.len()
    }

    fn distances_from(&self, site: usize) -> &[u16] {
        self.distances[site].get_or_init(|| {
            let mut distances = vec![FAR; self.len()];
            let mut is_open: Vec<_> = self.lakes.iter().map(|&lake| lake == 0).collect();
            let start = self.sites[site] as usize;
            let (mut queue, mut taken, mut queued) = (vec![(start as u32, 0u16); self.len()], 0, 1);
            is_open[start] = false;
            while taken < queued {
                let (cell, distance) = (queue[taken].0 as usize, queue[taken].1);
                distances[cell] = distance;
                taken += 1;
                for next in [cell - self.stride, cell - 1, cell + 1, cell + self.stride] {
                    queue[queued] = (next as u32, distance.saturating_add(1));
                    queued += usize::from(std::mem::take(&mut is_open[next]));
                }
            }
            distances
        })
    }
}

/// A site's colours on a cell, from a known second.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival {
    pub cell: u32,
    pub second: u16,
    pub site: u16,
}

/// How one batch divides the map.
pub(super) struct Territory {
    pub contested: Vec<u32>,
    /// Where colours enter the contested cells. The earliest is first.
    pub arrivals: Vec<Arrival>,
    /// For each cell, a site, [`CONTESTED`] or [`LAKE`]; and the distance from that site.
    owners: Vec<u16>,
    distances: Vec<u16>,
    unsorted: Vec<Arrival>,
    starts: Vec<u32>,
}

impl Territory {
    /// All the land is contested, whichever sites are used.
    pub fn undivided(map: &Map) -> Self {
        let contested = (0..).zip(&map.lakes).filter(|&(_, &lake)| lake == 0).map(|(cell, _)| cell).collect();
        let arrivals = (0..).zip(&map.sites).map(|(site, &cell)| Arrival { cell, second: 0, site }).collect();
        let (owners, distances, unsorted, starts) = Default::default();
        Territory { contested, arrivals, owners, distances, unsorted, starts }
    }

    /// Divides the map between the sites in this mask.
    #[inline(always)]
    pub fn divide<S: Simd>(&mut self, simd: S, map: &Map, used: u64) {
        self.find_owners(simd, map, used);
        self.contested.clear();
        self.unsorted.clear();
        for first in (map.stride..map.len() - map.stride - LANES).step_by(LANES) {
            let owners = load(simd, &self.owners, first);
            let mut beside = u16x16::splat(simd, 0);
            for next in [first - map.stride, first - 1, first + 1, first + map.stride] {
                beside |= load(simd, &self.owners, next);
            }
            let is_on_border = owners.simd_lt(CONTESTED) & (beside & CONTESTED).simd_eq(CONTESTED);
            for cell in members(is_on_border.to_bitmask()).map(|lane| first + lane) {
                self.unsorted.push(Arrival {
                    cell: cell as u32,
                    second: self.distances[cell],
                    site: self.owners[cell],
                });
            }
            for lane in members(owners.simd_eq(CONTESTED).to_bitmask()) {
                self.contested.push((first + lane) as u32);
            }
        }
        self.sort_arrivals();
    }

    #[inline(always)]
    fn find_owners<S: Simd>(&mut self, simd: S, map: &Map, used: u64) {
        self.owners.resize(map.len(), 0);
        self.distances.resize(map.len(), 0);
        let rivals: Vec<_> = members(used).map(|site| (map.distances_from(site), site as u16)).collect();
        let contested = u16x16::splat(simd, CONTESTED);
        for first in (0..map.len()).step_by(LANES) {
            let (mut nearest, mut second_nearest, mut owner) =
                (u16x16::splat(simd, FAR), u16x16::splat(simd, FAR), contested);
            for &(distances, site) in &rivals {
                let distance = load(simd, distances, first);
                second_nearest = second_nearest.min(nearest.max(distance));
                nearest = nearest.min(distance);
                owner = nearest.simd_eq(distance).select(u16x16::splat(simd, site), owner);
            }
            let owner = nearest.simd_eq(second_nearest).select(contested, owner);
            owner.max(load(simd, &map.lakes, first)).store_slice(&mut self.owners[first..][..LANES]);
            nearest.store_slice(&mut self.distances[first..][..LANES]);
        }
    }

    /// A counting sort.
    #[inline(always)]
    fn sort_arrivals(&mut self) {
        let last = self.unsorted.iter().map(|arrival| usize::from(arrival.second)).max().unwrap_or(0);
        self.starts.clear();
        self.starts.resize(last + 1, 0);
        self.unsorted.iter().for_each(|arrival| self.starts[usize::from(arrival.second)] += 1);
        self.starts.iter_mut().fold(0, |earlier, start| earlier + std::mem::replace(start, earlier));
        self.arrivals.resize(self.unsorted.len(), Arrival::default());
        for &arrival in &self.unsorted {
            let start = &mut self.starts[usize::from(arrival.second)];
            self.arrivals[*start as usize] = arrival;
            *start += 1;
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &[u16], first: usize) -> u16x16<S> {
    u16x16::from_slice(simd, &values[first..][..LANES])
}
