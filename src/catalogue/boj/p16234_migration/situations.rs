//! Which borders open, what shapes the unions take, and how the days are counted.

use super::{Union, World};
use crate::grid::Cell;
use crate::grid::toolkit::Direction;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

const BOTH_ENDS: [&str; 2] = [
    "a border opens at a difference from L to R, with both ends included.",
    "인구 차이가 L 이상 R 이하이면 국경이 열립니다. L과 R도 포함합니다.",
];

static DAYS_ARE_COUNTED: Situation = situation(
    "days-are-counted",
    ["the days are counted", "인구가 이동한 날수를 셀 때"],
    [
        "only days on which some border opens count, so the last look at the borders does not.",
        "국경이 하나라도 열린 날만 세므로, 아무 국경도 열리지 않는 마지막 날은 세지 않습니다.",
    ],
)
.met_by(Spread::All);
static NOBODY_MOVES: Situation = situation(
    "nobody-moves",
    ["no border ever opens", "국경이 한 번도 열리지 않을 때"],
    ["the answer is then 0.", "이때 답은 0입니다."],
);
static EXACTLY_L: Situation = situation(
    "exactly-l",
    ["two neighbours differ by exactly L", "이웃한 두 나라의 인구 차이가 정확히 L일 때"],
    BOTH_ENDS,
);
static EXACTLY_R: Situation = situation(
    "exactly-r",
    ["two neighbours differ by exactly R", "이웃한 두 나라의 인구 차이가 정확히 R일 때"],
    BOTH_ENDS,
);
static MORE_THAN_R: Situation = situation(
    "more-than-r",
    ["two neighbours differ by more than R", "이웃한 두 나라의 인구 차이가 R보다 클 때"],
    [
        "a border stays closed if the difference is too large, whichever side has more.",
        "어느 쪽이 많든 차이가 R보다 크면 국경은 열리지 않습니다.",
    ],
);
static SECOND_DAY: Situation = situation(
    "second-day",
    ["people move on a second day", "인구가 이틀 이상 이동할 때"],
    [
        "all borders close at night, and each day's unions are found afresh from the new numbers.",
        "하루가 끝나면 국경을 모두 닫고, 날마다 새 인구로 연합을 처음부터 다시 찾습니다.",
    ],
);
static SEVERAL_UNIONS: Situation = situation(
    "several-unions",
    ["several unions form on one day", "하루에 연합이 여러 개 생길 때"],
    [
        "each union shares only its own people, and together they count as one day.",
        "연합마다 따로 인구를 나누며, 연합이 몇 개든 하루로 셉니다.",
    ],
);
static SHARE_IS_ROUNDED: Situation = situation(
    "share-is-rounded",
    ["a union's people do not divide evenly", "연합의 인구가 나누어떨어지지 않을 때"],
    ["the share is rounded down, and the rest is lost.", "소수점은 버리고 나머지는 없어집니다."],
);
static UNION_BENDS_BACK: Situation = situation(
    "union-bends-back",
    [
        "a member of a union is reached from its first country only by going up or left",
        "연합의 첫 나라에서 위나 왼쪽으로도 가야 닿는 나라가 있을 때",
    ],
    [
        "a union takes in every country that open borders lead to, in all four directions.",
        "열린 국경을 따라 상하좌우로 갈 수 있는 나라는 모두 한 연합입니다.",
    ],
);
static CLOSED_WITHIN_A_UNION: Situation = situation(
    "closed-within-a-union",
    ["two neighbours in one union have a closed border", "한 연합에 든 두 이웃 사이의 국경이 닫혀 있을 때"],
    [
        "a country behind one closed border can still join through another, \
         so it is not marked as seen until it joins.",
        "한쪽 국경이 닫혀도 다른 국경으로 연합에 들 수 있으므로, 연합에 넣을 때만 방문 표시를 합니다.",
    ],
);
static SHARE_WOULD_OPEN_A_BORDER: Situation = situation(
    "share-would-open-a-border",
    [
        "a union's new number would open a border to a country outside it",
        "연합의 새 인구로 보면 연합 밖의 나라와 국경이 열릴 때",
    ],
    [
        "all of a day's borders are decided from the morning's numbers.",
        "그날의 국경은 모두 이동하기 전의 인구로 정합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &DAYS_ARE_COUNTED,
    &NOBODY_MOVES,
    &EXACTLY_L,
    &EXACTLY_R,
    &MORE_THAN_R,
    &SECOND_DAY,
    &SEVERAL_UNIONS,
    &SHARE_IS_ROUNDED,
    &UNION_BENDS_BACK,
    &CLOSED_WITHIN_A_UNION,
    &SHARE_WOULD_OPEN_A_BORDER,
];

fn on_day(day: usize, what: Text, cells: impl IntoIterator<Item = Cell>) -> Sighting {
    Sighting::new(what, cells).when(text!("on day {day}", "{day}일째에"))
}

fn borders(world: &World) -> impl Iterator<Item = [Cell; 2]> {
    world.people.cells().flat_map(|cell| world.people.neighbours(cell).map(move |next| [cell, next]))
}

fn differing(day: usize, world: &World, border: [Cell; 2]) -> Sighting {
    let by = world.difference(border[0], border[1]);
    on_day(day, text!("<1> and <2> differ by {by}", "<1>과 <2>의 인구 차이는 {by}명입니다"), border)
}

fn of_the_borders(notes: &mut Notes, day: usize, world: &World) {
    notes.spend(4 * world.people.values().len());
    for border in borders(world) {
        let difference = world.difference(border[0], border[1]);
        let sighting = || differing(day, world, border);
        if difference == *world.opening.start() {
            notes.meets(&EXACTLY_L, sighting);
        }
        if difference == *world.opening.end() {
            notes.meets(&EXACTLY_R, sighting);
        } else if difference > *world.opening.end() {
            notes.meets(&MORE_THAN_R, sighting);
        }
    }
}

pub(super) fn of_a_day(notes: &mut Notes, day: usize, before: &World, after: &World, unions: &[Union]) {
    notes.board(&after.people, || text!("after day {day}", "{day}일 뒤"));
    of_the_borders(notes, day, before);
    if day == 2 {
        notes.meets(&SECOND_DAY, || differing(day, before, [unions[0][0], unions[0][1]]));
    }
    if let [first, second, ..] = unions {
        notes.meets(&SEVERAL_UNIONS, || {
            on_day(
                day,
                text!("<1> and <2> are in different unions", "<1>과 <2>은 서로 다른 연합입니다"),
                [first[0], second[0]],
            )
        });
    }
    let mut union_of = before.people.map(|_| None);
    for (number, union) in unions.iter().enumerate() {
        union.iter().for_each(|&cell| union_of[cell] = Some(number));
        of_a_union(notes, day, before, union);
    }
    for border @ [cell, next] in borders(before).filter(|&[cell, _]| union_of[cell].is_some()) {
        if union_of[cell] == union_of[next] {
            if !before.is_open(cell, next) {
                notes.meets(&CLOSED_WITHIN_A_UNION, || differing(day, before, border));
            }
        } else if before.opening.contains(&(after.people[cell] - before.people[next]).abs()) {
            notes.meets(&SHARE_WOULD_OPEN_A_BORDER, || differing(day, before, border));
        }
    }
}

fn of_a_union(notes: &mut Notes, day: usize, world: &World, union: &Union) {
    let (people, countries) = (world.people_in(union), union.len() as i64);
    if people % countries != 0 {
        notes.meets(&SHARE_IS_ROUNDED, || {
            on_day(
                day,
                text!(
                    "the union of <1> shares {people} among {countries}",
                    "<1>의 연합은 {people}명을 {countries}개 나라가 나눕니다"
                ),
                [union[0]],
            )
        });
    }
    // If every member but the first is open to the cell above it or to its left, going down and right reaches all.
    let is_open_to = |cell, way| world.people.step(cell, way).is_some_and(|next| world.is_open(cell, next));
    let is_behind_a_bend = |&&cell: &&Cell| !is_open_to(cell, Direction::Up) && !is_open_to(cell, Direction::Left);
    if let Some(&cell) = union[1..].iter().find(is_behind_a_bend) {
        notes.meets(&UNION_BENDS_BACK, || {
            on_day(day, text!("<1> is in the union of <2>", "<1>은 <2>과 같은 연합입니다"), [cell, union[0]])
        });
    }
}

pub(super) fn of_the_end(notes: &mut Notes, days: usize, world: &World) {
    of_the_borders(notes, days + 1, world);
    let closed = || on_day(days + 1, text!("no border opens", "열리는 국경이 없습니다"), []);
    notes.meets(&DAYS_ARE_COUNTED, closed);
    if days == 0 {
        notes.meets(&NOBODY_MOVES, closed);
    }
}
