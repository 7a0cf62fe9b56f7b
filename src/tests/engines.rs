//! The fast engines equal the reference ones, evidence and errors included.

use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_engines_agree, edge_length, seeded};
use crate::bombardment::{self, Bombardment};
use crate::bomberman::{self, Bomberman};
use crate::cases::{Draw, Size};
use crate::firestorm::{self, Firestorm};
use crate::garden::{self, Garden, Soil};
use crate::{BitGrid, Cases, ErrorKind, Grid, Problem};

fn terrain(shape: usize, seed: u64, side: usize, blast: usize) -> Option<Grid<i32>> {
    let shapes = Bombardment.shapes();
    let (shape, draw) = (&shapes[shape % shapes.len()], Draw::new(seed, Size::Tiny).with_value("N", side as u64));
    let raid = shape.build(&Bombardment, draw.with_value("M", blast as u64)).ok()?;
    Some(Bombardment.input_of(&raid).depths().map(|depth| depth.wrapping_neg().cast_signed()))
}

fn side_and_blast() -> impl Strategy<Value = (usize, usize)> {
    edge_length().prop_flat_map(|side| {
        (Just(side), prop_oneof![Just(1), Just(side), 1..=side].prop_map(|blast| (blast - 1) | 1))
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn firestorm_engines_agree(
        order in 0usize..8,
        casts in 0usize..24,
        top in select(vec![1, 2, 3, 9, 100, 256, 1000, 65_535]),
        holes in select(vec![0, 2, 20, 45, 100]),
        seed: u64,
    ) {
        let mut draw = Draw::new(seed, Size::Tiny);
        let amount = |_| if draw.chance(holes) { 0 } else { draw.any_magnitude(1, top) as u16 };
        let ice = Grid::from_fn(1 << order, 1 << order, amount);
        let levels = (0..casts).map(|_| draw.between(0, order) as u8).collect();
        assert_engines_agree(&Firestorm, &firestorm::Input::new(ice, levels).unwrap());
    }

    #[test]
    fn garden_engines_agree(
        rows in 1usize..9,
        cols in edge_length(),
        is_tall: bool,
        lakes in select(vec![0, 10, 35, 100]),
        sites in 0usize..10,
        seed: u64,
    ) {
        let mut draw = Draw::new(seed, Size::Tiny);
        let (rows, cols) = if is_tall { (cols, rows) } else { (rows, cols) };
        let mut soil = Grid::from_fn(rows, cols, |_| if draw.chance(lakes) { Soil::Lake } else { Soil::Land });
        let mut cells: Vec<_> = soil.cells().filter(|(row, col)| seed % 2 == 0 || (row + col) % 2 == 0).collect();
        draw.shuffle(&mut cells);
        cells.truncate(sites);
        cells.iter().for_each(|&cell| soil[cell] = Soil::Site);
        let greens = draw.between(usize::from(seed % 8 > 0), cells.len() / 2);
        let reds = draw.between(1, cells.len() - greens);
        assert_engines_agree(&Garden, &garden::Input::new(soil, greens, reds).unwrap());
    }

    #[test]
    fn bomberman_engines_agree(
        rows in edge_length(),
        cols in edge_length(),
        percent in select(vec![0, 5, 30, 100]),
        seconds in prop_oneof![0u64..12, any::<u64>(), u64::MAX - 4..],
        seed: u64,
    ) {
        let mut draw = Draw::new(seed, Size::Tiny);
        let bombs = BitGrid::from_fn(rows, cols, |_| draw.chance(percent));
        assert_engines_agree(&Bomberman::LONG, &bomberman::Input::new(bombs, seconds).unwrap());
    }

    #[test]
    fn bombardment_engines_agree((side, blast) in side_and_blast(), shape: usize, seed: u64) {
        let heights = terrain(shape, seed, side, blast);
        prop_assume!(heights.is_some());
        assert_engines_agree(&Bombardment, &bombardment::Input::from_heights(&heights.unwrap(), blast).unwrap());
    }

    #[test]
    fn bombardment_engines_blame_the_same_cell(
        (side, blast) in side_and_blast(),
        shape: usize,
        seed: u64,
        dents in 1..4,
    ) {
        let heights = terrain(shape, seed, side, blast);
        prop_assume!(heights.is_some());
        let (mut heights, mut draw) = (heights.unwrap(), Draw::new(seed, Size::Tiny));
        for _ in 0..dents {
            let cell = (draw.between(0, side - 1), draw.between(0, side - 1));
            heights[cell] = draw.choose(&[0, i32::MIN, heights[cell].saturating_sub(1), (heights[cell] + 1).min(0)]);
        }
        assert_engines_agree(&Bombardment, &bombardment::Input::from_heights(&heights, blast).unwrap());
    }
}

#[test]
fn firestorm_engines_agree_where_regions_have_several_tiles() {
    for (seed, order, casts) in [(1, 9, 12), (2, 9, 12), (3, 10, 6)] {
        let draw = Draw::new(seed, Size::Tiny).with_value("N", order).with_value("Q", casts).with_value("ice", 9);
        assert_engines_agree(&Firestorm, &Firestorm.shapes()[1].build(&Firestorm, draw).unwrap());
    }
}

#[test]
fn garden_engines_agree_where_the_map_is_divided_between_sites() {
    for seed in 0..24 {
        let (greens, reds) = [(3, 5), (5, 4), (5, 5), (6, 5)][seed % 4];
        let mut draw = Draw::new(seed as u64, Size::Tiny);
        let (rows, cols, lakes) = (draw.between(3, 12), draw.between(8, 20), draw.choose(&[0, 15, 40]));
        let mut soil = Grid::from_fn(rows, cols, |_| if draw.chance(lakes) { Soil::Lake } else { Soil::Land });
        let mut cells: Vec<_> = soil.cells().filter(|(row, col)| seed % 3 == 0 || (row + col) % 2 == 0).collect();
        draw.shuffle(&mut cells);
        cells[..greens + reds + 1].iter().for_each(|&cell| soil[cell] = Soil::Site);
        assert_engines_agree(&Garden, &garden::Input::new(soil, greens, reds).unwrap());
    }
}

#[test]
fn garden_engines_agree_where_distances_pass_16_bits() {
    // One winding corridor, with all the sites at its two ends.
    let is_open = |(row, col): (usize, usize)| row % 2 == 0 || col == if row % 4 == 1 { 999 } else { 0 };
    let mut soil = Grid::from_fn(269, 1000, |cell| if is_open(cell) { Soil::Land } else { Soil::Lake });
    (0..4).for_each(|site| (soil[(0, 2 * site)], soil[(268, 998 - 2 * site)]) = (Soil::Site, Soil::Site));
    let answer = Garden.solve(garden::Input::new(soil, 3, 5).unwrap(), &Default::default()).unwrap();
    // Each of the seven gaps can flower if the colours alternate, but three greens can border on only six.
    assert_eq!(answer.flowers().len(), 6);
}

#[test]
fn garden_engines_agree_with_the_most_sites() {
    let draw = Draw::new(1, Size::Board(9, 9)).with_value("sites", 32).with_value("G", 1).with_value("R", 2);
    assert_engines_agree(&Garden, &Garden.shapes()[0].build(&Garden, draw).unwrap());
}

#[test]
fn a_terrain_that_is_right_only_modulo_2_to_the_32_is_refused() {
    // Two craters of 2³¹ whose overlap, 2³² deep, is given as 0.
    let is_in = |(row, col), top: usize, left: usize| (top..top + 3).contains(&row) && (left..left + 3).contains(&col);
    let heights = Grid::from_fn(5, 5, |cell| if is_in(cell, 0, 2) != is_in(cell, 2, 0) { i32::MIN } else { 0 });
    let input = bombardment::Input::from_heights(&heights, 3).unwrap();
    assert_engines_agree(&Bombardment, &input);
    let error = Bombardment.solve(input, &Default::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NoAnswer);
    assert!(error.to_string().contains("row 3, column 3"), "{error}");
}
