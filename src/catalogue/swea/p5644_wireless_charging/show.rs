//! The chargers' ranges, and the two users second by second. A user's number is what he gains.

use super::{Charger, Choice, SIDE, gain_of, shares_of};
use crate::grid::{Cell, Grid};
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const GAINS: [&str; 2] =
    ["he gains {value} from the charger in row {a}, column {b}", "{a}행 {b}열의 충전기에서 {value}만큼 충전합니다"];
const GAINS_NOTHING: [&str; 2] = ["no charger reaches him", "닿는 충전기가 없습니다"];
const NAME_OF_A: [&str; 2] = ["user A", "사용자 A"];
const NAME_OF_B: [&str; 2] = ["user B", "사용자 B"];

static OUT_OF_RANGE: Look = look(
    Hue::Blank,
    ["out of range", "충전 범위 밖"],
    ["no charger reaches this cell", "어느 충전기도 닿지 않는 칸입니다"],
);
static IN_ONE_RANGE: Look = look(
    Hue::Sand,
    ["in one range", "충전기 하나의 범위"],
    ["only the charger in row {a}, column {b} reaches it", "{a}행 {b}열의 충전기만 닿는 칸입니다"],
);
static IN_SEVERAL_RANGES: Look = look(
    Hue::Yellow,
    ["in several ranges", "범위가 겹치는 칸"],
    ["{a} chargers reach it", "충전기 {a}개가 닿는 칸입니다"],
);
static CHARGER: Look = look(
    Hue::Green,
    ["charger", "충전기"],
    ["its range is {a}, and its power {b}", "충전 범위는 {a}, 성능은 {b}입니다"],
)
.marked(Mark::Star);
static CHARGING: [Look; 2] = [
    look(Hue::Red, NAME_OF_A, GAINS).numbered().with_letter('A'),
    look(Hue::Blue, NAME_OF_B, GAINS).numbered().with_letter('B'),
];
static IDLE: [Look; 2] = [
    look(Hue::Red, NAME_OF_A, GAINS_NOTHING).numbered().with_letter('A'),
    look(Hue::Blue, NAME_OF_B, GAINS_NOTHING).numbered().with_letter('B'),
];
static BOTH: Look = look(
    Hue::Purple,
    ["both users", "두 사용자"],
    ["A gains {a} here, and B gains {b}", "여기서 A는 {a}만큼, B는 {b}만큼 충전합니다"],
)
.numbered();

fn ranges_of(chargers: &[Charger]) -> Grid<Shown> {
    let mut tiles = Grid::from_fn(SIDE, SIDE, |cell| {
        let reaching: Vec<_> = chargers.iter().filter(|charger| charger.reaches(cell)).collect();
        match reaching[..] {
            [] => Shown::new(&OUT_OF_RANGE, 0),
            [only] => Shown::new(&IN_ONE_RANGE, 0).with_place(only.place),
            _ => Shown::new(&IN_SEVERAL_RANGES, 0).with_facts(reaching.len() as i64, 0),
        }
    });
    for charger in chargers {
        tiles[charger.place] = Shown::new(&CHARGER, 0).with_facts(charger.range as i64, charger.power);
    }
    tiles
}

pub(super) fn start(case: usize, chargers: &[Charger]) -> Step {
    let caption = text!("Case {case}: the chargers and their ranges", "{case}번 케이스: 충전기와 충전 범위입니다");
    Step { caption, tiles: ranges_of(chargers) }
}

pub(super) fn second(
    case: usize,
    second: usize,
    chargers: &[Charger],
    users: [Cell; 2],
    choice: Choice,
    total: i64,
) -> Step {
    let mut tiles = ranges_of(chargers);
    let shares = shares_of(choice);
    for (user, place) in users.into_iter().enumerate() {
        tiles[place] = match choice[user] {
            Some(charger) => Shown::new(&CHARGING[user], shares[user]).with_place(charger.place),
            None => Shown::new(&IDLE[user], 0),
        };
    }
    let [a, b] = shares;
    if users[0] == users[1] {
        tiles[users[0]] = Shown::new(&BOTH, gain_of(choice)).with_facts(a, b);
    }
    let caption = text!(
        "Case {case}, second {second}: A gains {a} and B gains {b}, which makes {total} in all",
        "{case}번 케이스 {second}초: A는 {a}만큼, B는 {b}만큼 충전해 합계는 {total}입니다"
    );
    Step { caption, tiles }
}
