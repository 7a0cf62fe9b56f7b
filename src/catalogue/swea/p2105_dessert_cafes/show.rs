//! Each tour that is longer than all before it. A cell's number is its kind of dessert.

use super::Tour;
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

static GIVEN: Look =
    look(Hue::Blank, ["kind of dessert", "디저트의 종류"], ["as the input gives it", "입력으로 주어진 값입니다"])
        .numbered();
static VISITED: Look = look(
    Hue::Orange,
    ["on the tour", "투어에서 들르는 카페"],
    [
        "cafe {a} of the tour, and no other on it sells this kind",
        "투어의 {a}번째 카페이고, 투어의 다른 카페와 디저트가 겹치지 않습니다",
    ],
)
.numbered();

fn tiles_of(desserts: &Grid<i64>, tour: Option<Tour>) -> Grid<Shown> {
    let mut tiles = desserts.map(|&kind| Shown::new(&GIVEN, kind));
    for (number, cafe) in (1..).zip(tour.into_iter().flat_map(Tour::cafes)) {
        tiles[cafe] = Shown::new(&VISITED, desserts[cafe]).with_facts(number, 0);
    }
    tiles
}

pub(super) fn start(case: usize, desserts: &Grid<i64>) -> Step {
    let caption = text!("Case {case}: the dessert of each cafe", "{case}번 케이스: 각 카페에서 파는 디저트입니다");
    Step { caption, tiles: tiles_of(desserts, None) }
}

pub(super) fn longest_so_far(case: usize, desserts: &Grid<i64>, tour: Tour) -> Step {
    let cafes = tour.length();
    let caption = text!(
        "Case {case}: a tour of {cafes} cafes, the longest so far",
        "{case}번 케이스: 카페 {cafes}곳을 도는 투어가 지금까지 가장 깁니다"
    );
    Step { caption, tiles: tiles_of(desserts, Some(tour)) }
}

pub(super) fn end(case: usize, desserts: &Grid<i64>, best: Option<Tour>) -> Step {
    let caption = match best.map(Tour::length) {
        Some(cafes) => text!(
            "Case {case}: the longest tour has {cafes} cafes",
            "{case}번 케이스: 디저트를 최대 {cafes}개 먹습니다"
        ),
        None => text!(
            "Case {case}: every rectangle repeats a dessert, so the answer is -1",
            "{case}번 케이스: 어느 사각형을 그려도 디저트가 겹치므로 답은 -1입니다"
        ),
    };
    Step { caption, tiles: tiles_of(desserts, best) }
}
