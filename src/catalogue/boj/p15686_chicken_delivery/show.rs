//! The shops of a best choice, and the houses that each of them serves.

use super::{City, HOUSE, SHOP, chicken_distance, nearest};
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const NEAREST_SHOP: [&str; 2] = [
    "its nearest open shop is at row {a}, column {b}, at a distance of {value}",
    "남은 치킨집 중 가장 가까운 곳은 {a}행 {b}열이고, 거리는 {value}입니다",
];
const STAYS_OPEN: [&str; 2] = ["a best choice keeps this shop", "가장 좋은 선택에서 남기는 치킨집입니다"];

static STREET: Look = look(Hue::Blank, ["empty", "빈칸"], ["neither a house nor a shop", "집도 치킨집도 아닙니다"]);
static HOME: Look =
    look(Hue::Sand, ["house", "집"], ["a 1, which is a house", "1인 칸은 집입니다"]).marked(Mark::Square);
static ANY_SHOP: Look =
    look(Hue::Orange, ["shop", "치킨집"], ["a 2, which is a shop", "2인 칸은 치킨집입니다"]).marked(Mark::Disc);
static OPEN: Look = look(Hue::Green, ["open shop", "남긴 치킨집"], STAYS_OPEN).marked(Mark::Star);
static SERVING: Look = look(Hue::Purple, ["this shop", "지금 보는 치킨집"], STAYS_OPEN).marked(Mark::Pointer);
static CLOSED: Look = look(
    Hue::Grey,
    ["closed shop", "닫은 치킨집"],
    ["a best choice closes this shop", "가장 좋은 선택에서 닫는 치킨집입니다"],
)
.marked(Mark::Cross);
static SERVED: Look = look(Hue::Blue, ["house, with its distance", "집과 치킨 거리"], NEAREST_SHOP).numbered();
static CUSTOMER: Look =
    look(Hue::Yellow, ["served by this shop", "이 치킨집이 가장 가까운 집"], NEAREST_SHOP).numbered();

fn tiles_of(city: &City, shop_look: impl Fn(Cell) -> &'static Look) -> Grid<Shown> {
    city.map.map_cells(|cell| match city.map[cell] {
        HOUSE => Shown::new(&HOME, HOUSE),
        SHOP => Shown::new(shop_look(cell), SHOP),
        empty => Shown::new(&STREET, empty),
    })
}

fn with_open_shops(city: &City, open: &[Cell]) -> Grid<Shown> {
    tiles_of(city, |shop| if open.contains(&shop) { &OPEN } else { &CLOSED })
}

fn with_its_distance(look: &'static Look, house: Cell, open: &[Cell]) -> Shown {
    Shown::new(look, chicken_distance(house, open) as i64).with_place(nearest(house, open))
}

pub(super) fn start(city: &City, kept: usize) -> Step {
    let shops = city.shops.len();
    let caption =
        text!("Shops: {shops}, of which {kept} may stay", "치킨집 {shops}개 중 {kept}개까지 남길 수 있습니다");
    Step { caption, tiles: tiles_of(city, |_| &ANY_SHOP) }
}

pub(super) fn choice(city: &City, open: &[Cell]) -> Step {
    Step {
        caption: text!("A best choice of shops", "치킨집을 남기는 가장 좋은 선택"),
        tiles: with_open_shops(city, open),
    }
}

pub(super) fn customers(city: &City, open: &[Cell], shop: Cell) -> Step {
    let mut tiles = with_open_shops(city, open);
    tiles[shop] = Shown::new(&SERVING, SHOP);
    let mut sum = 0;
    for house in city.customers(shop, open) {
        tiles[house] = with_its_distance(&CUSTOMER, house, open);
        sum += chicken_distance(house, open);
    }
    let (row, column) = (shop.0 + 1, shop.1 + 1);
    let caption = text!(
        "The houses nearest to the shop at row {row}, column {column} add {sum}",
        "{row}행 {column}열의 치킨집이 가장 가까운 집들의 거리 합은 {sum}입니다"
    );
    Step { caption, tiles }
}

pub(super) fn total(city: &City, open: &[Cell], total: usize) -> Step {
    let mut tiles = with_open_shops(city, open);
    for &house in &city.houses {
        tiles[house] = with_its_distance(&SERVED, house, open);
    }
    Step {
        caption: text!("All the distances sum to {total}", "모든 집의 치킨 거리를 더하면 {total}입니다"), tiles
    }
}
