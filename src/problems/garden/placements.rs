//! Every way to place the cultures, in one fixed order that both engines share.
//!
//! A placement is two subsets, each a bit mask: the sites that are used, and which of those are green.
//! Placements are ordered by the first mask and then by the second.

use super::Input;
use crate::grid::Cell;

/// Where the cultures stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Placement {
    pub greens: Vec<Cell>,
    pub reds: Vec<Cell>,
}

impl Placement {
    pub fn from_masks(sites: &[Cell], used: u64, green: u64) -> Self {
        let mut placement = Placement::default();
        for (rank, site) in members(used).enumerate() {
            let colour = if green >> rank & 1 == 1 { &mut placement.greens } else { &mut placement.reds };
            colour.push(sites[site]);
        }
        placement
    }
}

pub(super) fn all(input: &Input) -> impl Iterator<Item = Placement> {
    let cultures = input.greens + input.reds;
    subsets(input.sites.len(), cultures).flat_map(move |used| {
        subsets(cultures, input.greens).map(move |green| Placement::from_masks(&input.sites, used, green))
    })
}

/// The ways to choose `size` of `count` things, as masks in rising order.
fn subsets(count: usize, size: usize) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(nth_subset(size, 0)), |&mask| Some(next_subset(mask)))
        .take(binomial(count, size) as usize)
}

/// The next larger mask with as many bits (Gosper's method).
pub(super) fn next_subset(mask: u64) -> u64 {
    let carried = mask + (mask & mask.wrapping_neg());
    carried | ((carried ^ mask) >> 2).unbounded_shr(mask.trailing_zeros())
}

/// The `rank`th smallest mask with `size` bits.
pub(super) fn nth_subset(size: usize, mut rank: u64) -> u64 {
    let mut mask = 0;
    for left in (1..=size).rev() {
        let mut member = left - 1;
        while binomial(member + 1, left) <= rank {
            member += 1;
        }
        rank -= binomial(member, left);
        mask |= 1 << member;
    }
    mask
}

/// The positions of a mask's bits, lowest first.
pub(super) fn members(mask: u64) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(mask), |&rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

pub(super) fn binomial(count: usize, size: usize) -> u64 {
    (0..size).fold(1, |ways, taken| ways * count.saturating_sub(taken) as u64 / (taken as u64 + 1))
}
