//! What every opening placement needs, and what would open a lock that stays shut.

use super::{GROOVE, Placement, TOOTH, TurnedKeys, placements, turned};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::situation::{Notes, Situation, Spread, situation};

static KEY_IS_TRIED: Situation = situation(
    "key-is-tried",
    ["the key is tried", "열쇠를 대 볼 때"],
    [
        "the lock opens if, in some turn and place, each of its cells has exactly one tooth: its own or the key's.",
        "열쇠를 돌리고 옮겨서, 자물쇠의 칸마다 자물쇠의 돌기와 열쇠의 돌기 중 하나만 놓이게 할 수 있으면 열립니다.",
    ],
)
.met_by(Spread::All);
static NO_GROOVE: Situation = situation(
    "no-groove",
    ["the lock has no groove", "자물쇠에 홈이 없을 때"],
    [
        "nothing is left to fill, so the lock opens as long as no teeth meet.",
        "채울 홈이 없으므로 돌기끼리 만나지만 않으면 열립니다.",
    ],
);
static MUST_TURN: Situation = situation(
    "must-turn",
    ["the key opens the lock only when it is turned", "열쇠를 돌려야만 열릴 때"],
    ["the key may be turned by 90°, 180° or 270°.", "열쇠는 90도, 180도, 270도 돌릴 수 있습니다."],
)
.stored(&["4\n1 1 1 1\n1 0 0 1\n1 0 1 1\n1 1 1 1\n3\n0 0 0\n0 1 0\n0 1 1\n"]);
static MUST_NOT_TURN: Situation = situation(
    "must-not-turn",
    ["the key opens the lock only as it is given", "열쇠를 돌리지 않아야만 열릴 때"],
    [
        "the key as it is given is one of the four positions to try.",
        "열쇠는 돌리지 않은 처음 방향으로도 대 보아야 합니다.",
    ],
)
.stored(&["4\n1 1 1 1\n1 0 0 1\n1 0 1 1\n1 1 1 1\n3\n1 1 0\n1 0 0\n0 0 0\n"]);
static OUT_AT_TOP_OR_LEFT: Situation = situation(
    "out-at-top-or-left",
    ["the key must stick out at the top or the left", "열쇠가 위쪽이나 왼쪽으로 삐져나가야만 열릴 때"],
    [
        "the key may lie partly above or left of the lock, and what is outside does not matter.",
        "열쇠는 자물쇠의 위쪽이나 왼쪽으로 벗어나도 되고, 벗어난 부분은 상관없습니다.",
    ],
)
.stored(&["5\n0 0 1 1 1\n0 0 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n3\n1 1 1\n1 1 1\n1 1 1\n"]);
static OUT_AT_BOTTOM_OR_RIGHT: Situation = situation(
    "out-at-bottom-or-right",
    ["the key must stick out at the bottom or the right", "열쇠가 아래쪽이나 오른쪽으로 삐져나가야만 열릴 때"],
    [
        "the key may lie partly below or right of the lock, and what is outside does not matter.",
        "열쇠는 자물쇠의 아래쪽이나 오른쪽으로 벗어나도 되고, 벗어난 부분은 상관없습니다.",
    ],
)
.stored(&["5\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 0 0\n1 1 1 0 0\n3\n1 1 1\n1 1 1\n1 1 1\n"]);
static BARELY_OVERLAPS: Situation = situation(
    "barely-overlaps",
    ["only one row or column of the key may lie on the lock", "열쇠의 한 행이나 한 열만 걸쳐야 열릴 때"],
    [
        "the key can be moved until just one of its rows or columns is on the lock.",
        "열쇠는 한 행이나 한 열만 자물쇠에 걸칠 때까지 옮길 수 있습니다.",
    ],
)
.stored(&["4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 0\n3\n1 1 1\n1 1 1\n1 1 1\n"]);
static SMALLER_KEY_OPENS: Situation = situation(
    "smaller-key-opens",
    ["a key that is smaller than the lock opens it", "자물쇠보다 작은 열쇠로 열릴 때"],
    [
        "M may be less than N, so the key is turned by its own size and moved across the whole lock.",
        "M은 N보다 작을 수 있으므로 열쇠는 M을 기준으로 돌리고, 자물쇠 전체에 걸쳐 옮겨야 합니다.",
    ],
)
.stored(&["7\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 0 1\n\
     1 1 1 1 0 0 1\n1 1 1 1 1 1 1\n3\n0 0 0\n1 1 0\n1 0 0\n"]);
static TEETH_MEET: Situation = situation(
    "teeth-meet",
    ["the grooves can all be filled, but only while teeth meet", "홈을 다 채울 수는 있지만 그때마다 돌기끼리 만날 때"],
    ["no tooth of the key may meet a tooth of the lock.", "열쇠의 돌기는 자물쇠의 돌기와 만나면 안 됩니다."],
);
static GROOVE_OUT_OF_REACH: Situation = situation(
    "groove-out-of-reach",
    ["the key fills the grooves under it, but others stay open", "열쇠가 덮은 홈은 다 맞지만 그 바깥에 홈이 남을 때"],
    [
        "every groove of the lock must be filled, also those that the key does not cover.",
        "열쇠가 덮지 않은 곳까지 자물쇠의 모든 홈을 채워야 합니다.",
    ],
)
.stored(&["5\n0 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 0\n3\n1 0 0\n0 0 0\n0 0 1\n"]);
static FLIPPING_MATTERS: Situation = situation(
    "flipping-matters",
    ["only a key that is flipped over would open the lock", "열쇠를 뒤집어야만 맞을 때"],
    ["the key may be turned, but never mirrored.", "열쇠는 돌릴 수만 있고 뒤집을 수는 없습니다."],
)
.stored(&["5\n1 1 1 1 1\n1 0 1 1 1\n1 0 1 1 1\n1 0 0 1 1\n1 1 1 1 1\n3\n0 1 0\n0 1 0\n1 1 0\n"]);

pub(crate) static ALL: &[&Situation] = &[
    &KEY_IS_TRIED,
    &NO_GROOVE,
    &MUST_TURN,
    &MUST_NOT_TURN,
    &OUT_AT_TOP_OR_LEFT,
    &OUT_AT_BOTTOM_OR_RIGHT,
    &BARELY_OVERLAPS,
    &SMALLER_KEY_OPENS,
    &TEETH_MEET,
    &GROOVE_OUT_OF_REACH,
    &FLIPPING_MATTERS,
];

pub(super) fn of_the_lock(notes: &mut Notes, lock: &Grid<i64>, keys: &TurnedKeys) {
    let openings: Vec<Placement<'_>> = placements(lock, keys).filter(|it| it.opens(lock)).collect();
    let mut findings = Findings::new(notes, !openings.is_empty(), placements(lock, keys).count() * lock.rows());
    findings.meets_always(&KEY_IS_TRIED);
    let Some(&first) = openings.first() else {
        findings.witness(|| {
            text!(
                "In every turn and place, a groove stays open or two teeth meet.",
                "어떻게 돌리고 옮겨도 홈이 남거나 돌기끼리 만납니다."
            )
        });
        return of_a_shut_lock(&mut findings, lock, keys);
    };
    findings.witness(|| {
        let words = in_words(first);
        let (en, ko) = in_both(&words);
        text!("The lock opens when {en}.", "{ko}.")
    });

    let (lock_side, key_side) = (lock.rows() as isize, keys[0].rows() as isize);
    let has_grooves = lock.values().contains(&GROOVE);
    let always = |test: &dyn Fn(&Placement<'_>) -> bool| has_grooves && openings.iter().all(test);
    let always_shifted = |test: &dyn Fn(isize) -> bool| always(&|it| test(it.offset.0) || test(it.offset.1));
    let tests = [
        (&NO_GROOVE, !has_grooves),
        (&MUST_TURN, always(&|it| it.turns > 0)),
        (&MUST_NOT_TURN, always(&|it| it.turns == 0)),
        (&OUT_AT_TOP_OR_LEFT, always_shifted(&|shift| shift < 0)),
        (&OUT_AT_BOTTOM_OR_RIGHT, always_shifted(&|shift| shift + key_side > lock_side)),
        (&BARELY_OVERLAPS, always_shifted(&|shift| shift == 1 - key_side || shift == lock_side - 1)),
        (&SMALLER_KEY_OPENS, has_grooves && key_side < lock_side),
    ];
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        findings.meets(situation, &[], || in_words(first));
    }
}

fn of_a_shut_lock(findings: &mut Findings<'_, bool>, lock: &Grid<i64>, keys: &TurnedKeys) {
    let grooves = lock.cells_holding(GROOVE);
    let fills_all = |it: Placement<'_>| grooves.iter().all(|&cell| it.over(cell) == Some(TOOTH));
    findings.compare(&TEETH_MEET, || placements(lock, keys).any(fills_all));
    let fits_where_it_lies = |it: Placement<'_>| {
        lock.cells().all(|cell| it.over(cell).is_none() || it.suits(lock, cell))
            && grooves.iter().any(|&cell| it.over(cell).is_some())
    };
    findings.compare(&GROOVE_OUT_OF_REACH, || placements(lock, keys).any(fits_where_it_lies));
    let flipped = turned(keys[0].with_rows_as_columns());
    findings.compare(&FLIPPING_MATTERS, || placements(lock, &flipped).any(|it| it.opens(lock)));
}

fn in_words(Placement { turns, offset: (down, right), .. }: Placement<'_>) -> Text {
    let degrees = 90 * turns;
    text!(
        "the key is turned {degrees}° clockwise, and moved {down} down and {right} right from the top left corner",
        "열쇠를 시계 방향으로 {degrees}도 돌려 왼쪽 위 끝에서 아래로 {down}칸, 오른쪽으로 {right}칸 옮기면 열립니다"
    )
}
