//! Which shops a best choice needs, and the short cuts that miss it.

use itertools::Itertools;

use super::{City, chicken_distance, distance, nearest};
use crate::grid::Cell;
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, places, situation};

const COMPARE_ALL: [&str; 2] = [
    "what a shop is worth depends on the others that stay, so all choices of M shops must be compared.",
    "치킨집 하나의 가치는 함께 남는 치킨집에 따라 달라지므로, M개를 고르는 모든 조합을 비교해야 합니다.",
];

static DISTANCES_ARE_SUMMED: Situation = situation(
    "distances-are-summed",
    ["the houses' distances are summed", "집들의 치킨 거리를 더할 때"],
    [
        "each house adds its distance to the nearest open shop. A 1 is a house, and a 2 is a shop.",
        "집마다 남은 치킨집 중 가장 가까운 곳까지의 거리를 더합니다. 1이 집이고 2가 치킨집입니다.",
    ],
)
.met_by(Spread::All);
static ALL_SHOPS_STAY: Situation = situation(
    "all-shops-stay",
    ["there are exactly M shops", "치킨집이 정확히 M개일 때"],
    ["all of them may then stay open.", "이때는 치킨집을 모두 남길 수 있습니다."],
);
static ROW_AND_COLUMN_DIFFER: Situation = situation(
    "row-and-column-differ",
    ["a house shares no row or column with its shop", "가장 가까운 치킨집과 행도 열도 다른 집이 있을 때"],
    [
        "a distance is |r1 - r2| + |c1 - c2|, whatever stands between the two cells.",
        "거리는 사이에 무엇이 있든 |r1 - r2| + |c1 - c2|입니다.",
    ],
);
static SEVERAL_SHOPS_SERVE: Situation = situation(
    "several-shops-serve",
    ["no single shop is as good as the best choice", "치킨집 하나만으로는 최솟값이 나오지 않을 때"],
    ["each house takes its own nearest of the open shops.", "남은 치킨집 중 가장 가까운 곳은 집마다 따로 고릅니다."],
);
static NEAREST_SHOP_CLOSES: Situation = situation(
    "nearest-shop-closes",
    ["closing shops lengthens some house's way", "치킨집을 닫아서 거리가 늘어나는 집이 있을 때"],
    [
        "at most M shops stay, and a closed shop serves nobody.",
        "치킨집은 M개까지만 남고, 닫은 곳은 거리를 잴 때 뺍니다.",
    ],
);
static FIRST_SHOP_MUST_CLOSE: Situation = situation(
    "first-shop-must-close",
    ["every best choice closes the first shop of the input", "입력의 첫 치킨집을 닫아야만 최솟값이 나올 때"],
    ["any M shops may stay, with or without the first.", "첫 치킨집을 빼는 조합도 모두 확인해야 합니다."],
);
static LAST_SHOP_MUST_STAY: Situation = situation(
    "last-shop-must-stay",
    ["every best choice keeps the last shop of the input", "입력의 마지막 치킨집을 남겨야만 최솟값이 나올 때"],
    ["a choice that ends with the last shop counts too.", "마지막 치킨집을 골라서 완성되는 조합도 확인해야 합니다."],
);
static LARGE_TOTAL: Situation = situation(
    "large-total",
    ["the answer is larger than N × N", "답이 N × N보다 클 때"],
    [
        "there may be 2N houses, each almost 2N away, so a first minimum must be large enough.",
        "집은 2N개까지 있고 거리는 각각 2N에 가까울 수 있으므로, 최솟값의 초깃값이 충분히 커야 합니다.",
    ],
);
static BEST_ALONE_FAIL: Situation = situation(
    "best-alone-fail",
    [
        "the M shops that are best alone are not a best choice",
        "하나씩 따져서 가장 좋은 치킨집 M개를 고르면 최선이 아닐 때",
    ],
    COMPARE_ALL,
);
static MOST_POPULAR_FAIL: Situation = situation(
    "most-popular-fail",
    [
        "the M shops nearest to the most houses are not a best choice",
        "가까운 집이 많은 순으로 치킨집 M개를 고르면 최선이 아닐 때",
    ],
    COMPARE_ALL,
);

pub(crate) static ALL: &[&Situation] = &[
    &DISTANCES_ARE_SUMMED,
    &ALL_SHOPS_STAY,
    &ROW_AND_COLUMN_DIFFER,
    &SEVERAL_SHOPS_SERVE,
    &NEAREST_SHOP_CLOSES,
    &FIRST_SHOP_MUST_CLOSE,
    &LAST_SHOP_MUST_STAY,
    &LARGE_TOTAL,
    &BEST_ALONE_FAIL,
    &MOST_POPULAR_FAIL,
];

pub(super) fn of_the_choice(notes: &mut Notes, city: &City, best_choices: &[Vec<Cell>]) {
    let (open, shops) = (&best_choices[0], &city.shops);
    let total = city.total_distance(open);
    notes.witness(|| {
        let open = places(open);
        let (en, ko) = (open.get(Lang::En), open.get(Lang::Ko));
        text!(
            "A best choice keeps {en}. The distances sum to {total}.",
            "{ko}의 치킨집을 남기면 거리의 합이 {total}입니다."
        )
    });
    let tests = [
        (&DISTANCES_ARE_SUMMED, true),
        (&ALL_SHOPS_STAY, open.len() == shops.len()),
        (&SEVERAL_SHOPS_SERVE, shops.iter().all(|&shop| city.total_distance(&[shop]) > total)),
        (&LARGE_TOTAL, total > city.map.values().len()),
    ];
    let what = || text!("the best choice gives {total}", "가장 좋은 선택에서 거리의 합은 {total}입니다");
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || Sighting::new(what(), open.iter().copied()));
    }

    let (first, last) = (shops[0], shops[shops.len() - 1]);
    if best_choices.iter().all(|choice| !choice.contains(&first)) {
        let what = || text!("the shop at <1> must close", "<1>의 치킨집은 닫아야 합니다");
        notes.meets(&FIRST_SHOP_MUST_CLOSE, || Sighting::new(what(), [first]));
    }
    if best_choices.iter().all(|choice| choice.contains(&last)) {
        let what = || text!("the shop at <1> must stay", "<1>의 치킨집은 남겨야 합니다");
        notes.meets(&LAST_SHOP_MUST_STAY, || Sighting::new(what(), [last]));
    }
    of_the_houses(notes, city, open);
    of_short_cuts(notes, city, open.len(), total);
}

fn of_the_houses(notes: &mut Notes, city: &City, open: &[Cell]) {
    for &house in &city.houses {
        let shop = nearest(house, open);
        let way = distance(house, shop);
        let sighting = || {
            let what = text!(
                "the house at <1> is {way} from its nearest open shop, at <2>",
                "남은 치킨집 중 <1>의 집에서 가장 가까운 곳은 <2>이고, 거리는 {way}입니다"
            );
            Sighting::new(what, [house, shop])
        };
        if house.0 != shop.0 && house.1 != shop.1 {
            notes.meets(&ROW_AND_COLUMN_DIFFER, sighting);
        }
        if way > chicken_distance(house, &city.shops) {
            notes.meets(&NEAREST_SHOP_CLOSES, sighting);
        }
    }
}

fn of_short_cuts(notes: &mut Notes, city: &City, kept: usize, total: usize) {
    notes.spend(city.shops.len() * city.shops.len() * city.houses.len());
    let shops = || city.shops.iter().copied();
    let best_alone = shops().sorted_by_cached_key(|&shop| city.total_distance(&[shop]));
    let most_popular =
        shops().sorted_by_cached_key(|&shop| std::cmp::Reverse(city.customers(shop, &city.shops).count()));
    for (situation, ranking) in [(&BEST_ALONE_FAIL, best_alone), (&MOST_POPULAR_FAIL, most_popular)] {
        let choice: Vec<Cell> = ranking.take(kept).collect();
        let other = city.total_distance(&choice);
        if other > total {
            let what = || {
                text!(
                    "they give {other}, and the best choice {total}",
                    "그렇게 고르면 합이 {other}이지만 최솟값은 {total}입니다"
                )
            };
            notes.meets(situation, || Sighting::new(what(), choice));
        }
    }
}
