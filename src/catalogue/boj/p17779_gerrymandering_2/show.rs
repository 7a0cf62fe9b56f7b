//! The districts of a best border, one by one.

use super::{Border, DISTRICTS};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look};
use crate::solver::{Shown, Step, look};

/// The border decides the other districts, so its own comes first.
const ORDER_OF_SHOWING: [usize; DISTRICTS] = [5, 1, 2, 3, 4];

static GIVEN: Look =
    look(Hue::Blank, ["people", "인구"], ["as the input gives it", "입력으로 주어진 인구입니다"]).numbered();
static IN_DISTRICT: [Look; DISTRICTS] = [
    district(Hue::Yellow, ["district 1", "1번 선거구"]),
    district(Hue::Green, ["district 2", "2번 선거구"]),
    district(Hue::Purple, ["district 3", "3번 선거구"]),
    district(Hue::Red, ["district 4", "4번 선거구"]),
    district(Hue::Blue, ["district 5", "5번 선거구"]),
];

const fn district(hue: Hue, name: [&'static str; 2]) -> Look {
    look(hue, name, ["in district {a}, whose population is {b}", "인구가 {b}명인 {a}번 선거구에 속합니다"]).numbered()
}

fn tiles_of(city: &Grid<i64>, border: Border, shown: &[usize]) -> Grid<Shown> {
    let populations = border.populations(city);
    city.map_cells(|cell| match border.district_of(cell) {
        district if shown.contains(&district) => {
            Shown::new(&IN_DISTRICT[district - 1], city[cell]).with_facts(district as i64, populations[district - 1])
        }
        _ => Shown::new(&GIVEN, city[cell]),
    })
}

pub(super) fn start(city: &Grid<i64>) -> Step {
    Step {
        caption: text!("The people in each cell", "각 구역의 인구"),
        tiles: city.map(|&people| Shown::new(&GIVEN, people)),
    }
}

pub(super) fn first_districts(city: &Grid<i64>, border: Border, count: usize) -> Step {
    let district = ORDER_OF_SHOWING[count - 1];
    let people = border.populations(city)[district - 1];
    let caption = text!(
        "With a best border, district {district} has a population of {people}",
        "가장 좋은 경계선에서 {district}번 선거구의 인구는 {people}명입니다"
    );
    Step { caption, tiles: tiles_of(city, border, &ORDER_OF_SHOWING[..count]) }
}

/// Only the largest and the smallest districts keep their colours.
pub(super) fn difference(city: &Grid<i64>, border: Border) -> Step {
    let (populations, difference) = (border.populations(city), border.difference(city));
    let mut by_size = ORDER_OF_SHOWING;
    by_size.sort_by_key(|district| populations[district - 1]);
    let ends = [by_size[0], by_size[DISTRICTS - 1]];
    let [least, most] = ends.map(|district| populations[district - 1]);
    let caption = text!(
        "The largest district less the smallest: {most} - {least} = {difference}",
        "가장 큰 선거구와 가장 작은 선거구의 인구 차이는 {most} - {least} = {difference}입니다"
    );
    Step { caption, tiles: tiles_of(city, border, &ends) }
}
