//! What turns a fish away, how long a smell lasts, and how the shark's route is chosen.

use super::{LIFETIME_OF_A_SMELL, Practice, Tank, best_route, catch_on, fish_at, total};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const LIFETIME: [&str; 2] = [
    "a smell keeps fish away in the next two practices, and not in the third.",
    "냄새는 그다음 두 번의 연습에서 물고기를 막고, 세 번째에는 없습니다.",
];

static FISH_ARE_COPIED: Situation = situation(
    "fish-are-copied",
    ["the fish are copied", "물고기가 복제될 때"],
    [
        "the copies appear last, in the cells and with the directions that the fish had before they swam.",
        "복제된 물고기는 맨 마지막에, 헤엄치기 전의 칸과 방향 그대로 나타납니다.",
    ],
)
.met_by(Spread::All);
static FISH_TURNS: Situation = situation(
    "fish-turns",
    ["a fish turns", "물고기가 방향을 바꿀 때"],
    [
        "it turns anticlockwise by 45 degrees until it can move, so its number goes down. It keeps the new direction.",
        "갈 수 있을 때까지 반시계 방향, 곧 번호가 줄어드는 쪽으로 45도씩 돌고, 바뀐 방향을 유지합니다.",
    ],
);
static SHARK_IN_THE_WAY: Situation = situation(
    "shark-in-the-way",
    ["the shark turns a fish away", "상어 때문에 물고기가 방향을 바꿀 때"],
    ["no fish swims into the shark's cell.", "물고기는 상어가 있는 칸으로 가지 못합니다."],
);
static FISH_IS_STUCK: Situation = situation(
    "fish-is-stuck",
    ["a fish cannot move at all", "물고기가 어느 쪽으로도 갈 수 없을 때"],
    ["it stays in its cell, and faces as it did before.", "그 물고기는 방향도 바꾸지 않고 제자리에 남습니다."],
);
static OLD_SMELL: Situation = situation(
    "old-smell",
    [
        "a smell from two practices ago turns a fish away",
        "두 번 전의 연습에서 생긴 냄새 때문에 물고기가 방향을 바꿀 때",
    ],
    LIFETIME,
);
static SMELL_JUST_GONE: Situation = situation(
    "smell-just-gone",
    ["a fish enters a cell whose smell has just vanished", "냄새가 막 사라진 칸에 물고기가 들어갈 때"],
    LIFETIME,
);
static SMELL_IS_RENEWED: Situation = situation(
    "smell-is-renewed",
    ["the shark eats in a cell that still smells", "냄새가 남은 칸에서 상어가 또 물고기를 먹을 때"],
    [
        "the new smell lasts its full time, though the old one vanishes.",
        "예전 냄새가 사라져도 새 냄새는 그때부터 두 번의 연습 동안 남습니다.",
    ],
);
static EMPTY_CELL_ON_THE_ROUTE: Situation = situation(
    "empty-cell-on-the-route",
    ["the shark passes a cell with no fish", "상어가 물고기 없는 칸을 지날 때"],
    ["a smell is left only where fish are eaten.", "물고기를 먹은 칸에만 냄새가 남습니다."],
);
static NOTHING_TO_EAT: Situation = situation(
    "nothing-to-eat",
    ["no route has any fish", "어느 길로 가도 물고기를 먹지 못할 때"],
    [
        "the shark still takes three steps, by the first route that stays in the tank.",
        "그래도 상어는 격자를 벗어나지 않는 첫 번째 길로 세 칸을 갑니다.",
    ],
);
static ROUTES_TIE: Situation = situation(
    "routes-tie",
    ["several routes have the most fish", "가장 많이 먹는 길이 여러 개일 때"],
    [
        "the shark takes the first in dictionary order, where up comes before left, down and right.",
        "위, 왼쪽, 아래, 오른쪽 순서를 기준으로 사전 순으로 가장 앞서는 길로 갑니다.",
    ],
);
static SHARK_TURNS_BACK: Situation = situation(
    "shark-turns-back",
    ["the shark's route comes back to a cell", "상어가 지나온 칸으로 되돌아갈 때"],
    [
        "a route may return to the cell where it began, or to one that it has passed.",
        "출발한 칸이나 이미 지난 칸으로 되돌아가도 됩니다.",
    ],
);
static COUNTED_ONCE: Situation = situation(
    "counted-once",
    ["counting a cell's fish twice would choose another route", "한 칸의 물고기를 두 번 세면 다른 길을 고르게 될 때"],
    ["the fish of a cell that is visited twice count only once.", "두 번 지나는 칸의 물고기는 한 번만 셉니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &FISH_ARE_COPIED,
    &FISH_TURNS,
    &SHARK_IN_THE_WAY,
    &FISH_IS_STUCK,
    &OLD_SMELL,
    &SMELL_JUST_GONE,
    &SMELL_IS_RENEWED,
    &EMPTY_CELL_ON_THE_ROUTE,
    &NOTHING_TO_EAT,
    &ROUTES_TIE,
    &SHARK_TURNS_BACK,
    &COUNTED_ONCE,
];

fn in_practice(number: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("in practice {number}", "{number}번째 연습에서"))
}

pub(super) fn of_swimming(notes: &mut Notes, tank: &Tank) {
    let number = tank.practices + 1;
    for (cell, facing, _) in tank.shoals() {
        let choice = tank.swim(cell, facing);
        if let Some((to, way)) = choice {
            let swims = || {
                in_practice(number, text!("a fish swims from <2> to <1>", "물고기가 <2>에서 <1>로 갑니다"), [to, cell])
            };
            if way != facing {
                notes.meets(&FISH_TURNS, swims);
            }
            if tank.age_of_smell(to) == Some(LIFETIME_OF_A_SMELL + 1) {
                notes.meets(&SMELL_JUST_GONE, swims);
            }
        } else {
            notes.meets(&FISH_IS_STUCK, || {
                in_practice(number, text!("a fish stays at <1>", "물고기가 <1>에 그대로 남습니다"), [cell])
            });
        }
        for (barred, _) in tank.tries(cell, facing).take_while(|&tried| Some(tried) != choice) {
            let avoids = || {
                in_practice(
                    number,
                    text!("a fish from <2> cannot enter <1>", "<2>의 물고기가 <1>로 가지 못합니다"),
                    [barred, cell],
                )
            };
            if !tank.smells(barred) {
                notes.meets(&SHARK_IN_THE_WAY, avoids);
            } else if barred != tank.shark && tank.age_of_smell(barred) == Some(LIFETIME_OF_A_SMELL) {
                notes.meets(&OLD_SMELL, avoids);
            }
        }
    }
}

pub(super) fn of_the_hunt(notes: &mut Notes, before: &Tank, Practice { swum, route, after }: &Practice) {
    notes.spend(500);
    let eaten = catch_on(*route, swum);
    let hunts = || {
        in_practice(
            after.practices,
            text!(
                "the shark goes by <1> and <2> to <3>, and eats {eaten}",
                "상어가 <1>, <2>, <3>을 차례로 지나며 {eaten}마리를 먹습니다"
            ),
            *route,
        )
    };
    if eaten == 0 {
        notes.meets(&NOTHING_TO_EAT, hunts);
    } else if before.routes().any(|other| other != *route && catch_on(other, swum) == eaten) {
        notes.meets(&ROUTES_TIE, hunts);
    }
    if route[1] == before.shark || route[2] == route[0] {
        notes.meets(&SHARK_TURNS_BACK, hunts);
    }
    if best_route(before.routes(), |other| other.iter().map(|&cell| fish_at(swum, cell)).sum()) != *route {
        notes.meets(&COUNTED_ONCE, hunts);
    }
    for &cell in route {
        let count = fish_at(swum, cell);
        let finds = || {
            in_practice(
                after.practices,
                text!("the shark finds {count} fish at <1>", "상어가 지나는 <1>의 물고기는 {count}마리입니다"),
                [cell],
            )
        };
        if count == 0 {
            notes.meets(&EMPTY_CELL_ON_THE_ROUTE, finds);
        } else if before.smells(cell) {
            notes.meets(&SMELL_IS_RENEWED, finds);
        }
    }
}

pub(super) fn of_copying(notes: &mut Notes, tank: &Tank) {
    let (number, total) = (tank.practices, total(&tank.fish));
    notes.board(&tank.fish.map_cells(|cell| fish_at(&tank.fish, cell)), || {
        text!("after practice {number}", "{number}번째 연습 뒤")
    });
    notes.meets(&FISH_ARE_COPIED, || {
        in_practice(number, text!("the copies make {total} fish", "복제된 물고기를 더해 모두 {total}마리입니다"), [])
    });
}
