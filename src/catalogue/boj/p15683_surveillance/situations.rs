//! The five kinds of camera, what ends a line of sight, and why the cameras cannot be aimed one by one.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{EMPTY, Office, View, WALL, best_choice, bit_of, blind_spots, choices_among, views_of_cameras, watched_by};
use crate::grid::toolkit::directions_in_words;
use crate::message::Lang;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};
use crate::solver::listed;

static BLIND_SPOTS_ARE_COUNTED: Situation = situation(
    "blind-spots-are-counted",
    ["the blind spots are counted", "사각지대를 셀 때"],
    [
        "a blind spot is a 0 that no camera watches. Walls and cameras never count.",
        "사각지대는 어느 CCTV도 감시하지 않는 빈칸(0)입니다. 벽과 CCTV가 있는 칸은 세지 않습니다.",
    ],
)
.met_by(Spread::All);
static NO_CAMERA: Situation = situation(
    "no-camera",
    ["there is no camera", "CCTV가 하나도 없을 때"],
    ["every 0 is then a blind spot.", "이때는 0인 칸이 모두 사각지대입니다."],
);
static KIND_1: Situation = situation(
    "kind-1",
    ["a camera of kind 1 can watch an empty cell", "1번 CCTV가 감시할 수 있는 빈칸이 있을 때"],
    ["kind 1 watches any one of the four directions.", "1번은 네 방향 중 어느 한 방향을 감시합니다."],
);
static KIND_2: Situation = situation(
    "kind-2",
    ["a camera of kind 2 can watch an empty cell", "2번 CCTV가 감시할 수 있는 빈칸이 있을 때"],
    ["kind 2 watches both up and down, or both left and right.", "2번은 위아래 양쪽이나 좌우 양쪽을 감시합니다."],
);
static KIND_3: Situation = situation(
    "kind-3",
    ["a camera of kind 3 can watch an empty cell", "3번 CCTV가 감시할 수 있는 빈칸이 있을 때"],
    [
        "kind 3 watches two directions at a right angle, in any of four turns.",
        "3번은 서로 직각인 두 방향을 감시하고, 돌리는 방법은 네 가지입니다.",
    ],
);
static KIND_4: Situation = situation(
    "kind-4",
    ["a camera of kind 4 can watch an empty cell", "4번 CCTV가 감시할 수 있는 빈칸이 있을 때"],
    ["kind 4 watches all directions but any one.", "4번은 어느 한 방향을 뺀 세 방향을 감시합니다."],
);
static KIND_5: Situation = situation(
    "kind-5",
    ["a camera of kind 5 can watch an empty cell", "5번 CCTV가 감시할 수 있는 빈칸이 있을 때"],
    ["kind 5 watches all four directions.", "5번은 네 방향을 모두 감시합니다."],
);
static WALL_HIDES: Situation = situation(
    "wall-hides",
    ["seeing through walls would change the answer", "벽 너머까지 본다면 답이 달라질 때"],
    ["a line of sight ends at the first wall.", "CCTV는 처음 만나는 벽까지만 봅니다."],
);
static SEES_PAST_A_CAMERA: Situation = situation(
    "sees-past-a-camera",
    ["a camera must see past another camera", "CCTV가 다른 CCTV 너머를 보아야 할 때"],
    [
        "only a wall ends a line of sight. It goes on past a camera, and that camera still works.",
        "시야를 막는 것은 벽뿐입니다. 다른 CCTV 너머도 보이고, 그 CCTV도 그대로 작동합니다.",
    ],
);
static VIEWS_CAN_OVERLAP: Situation = situation(
    "views-can-overlap",
    ["two cameras can watch the same cell", "두 CCTV가 같은 칸을 감시할 수 있을 때"],
    [
        "such a cell counts once and blocks no view, and it stays watched when only one of the two turns away.",
        "그런 칸은 한 번만 세고 시야도 막지 않으며, 둘 중 하나만 방향을 돌려도 여전히 감시됩니다.",
    ],
);
static GREED_FAILS: Situation = situation(
    "greed-fails",
    [
        "aiming each camera in turn at the most new cells can fail",
        "CCTV마다 새로 감시하는 칸이 가장 많은 쪽을 고르면 손해일 수 있을 때",
    ],
    ["all combinations of directions must be compared.", "방향의 모든 조합을 비교해야 합니다."],
);

static KINDS: [&Situation; 5] = [&KIND_1, &KIND_2, &KIND_3, &KIND_4, &KIND_5];

pub(crate) static ALL: &[&Situation] = &[
    &BLIND_SPOTS_ARE_COUNTED,
    &NO_CAMERA,
    &KIND_1,
    &KIND_2,
    &KIND_3,
    &KIND_4,
    &KIND_5,
    &WALL_HIDES,
    &VIEWS_CAN_OVERLAP,
    &SEES_PAST_A_CAMERA,
    &GREED_FAILS,
];

pub(super) fn of_the_choice(notes: &mut Notes, office: &Office, views: &[Vec<View>], best: &[View]) {
    let blind = blind_spots(office, best);
    let counted = || Sighting::new(text!("the fewest blind spots are {blind}", "사각지대는 최소 {blind}칸입니다"), []);
    notes.meets(&BLIND_SPOTS_ARE_COUNTED, counted);
    if best.is_empty() {
        return notes.meets(&NO_CAMERA, counted);
    }
    notes.witness(|| {
        let aims = listed(best, best.len(), |view, lang| {
            let directions = directions_in_words(view.directions.iter().copied());
            format!("{} ({})", place(view.camera).get(lang), directions.get(lang))
        });
        let (en, ko) = (aims.get(Lang::En), aims.get(Lang::Ko));
        text!("In a best choice, the cameras face this way: {en}.", "가장 좋은 선택에서 CCTV의 방향은 {ko}입니다.")
    });
    of_the_cameras(notes, office, views);
    of_other_choices(notes, office, views, blind);
}

fn of_the_cameras(notes: &mut Notes, office: &Office, views: &[Vec<View>]) {
    for of_one in views.iter().filter(|of_one| watched_by(of_one) != 0) {
        let camera = of_one[0].camera;
        let kind = office[camera];
        let what = || text!("the camera at <1> is of kind {kind}", "<1>에 {kind}번 CCTV가 있습니다");
        notes.meets(KINDS[kind as usize - 1], || Sighting::new(what(), [camera]));
    }
    for (first, second) in views.iter().tuple_combinations() {
        let shared = watched_by(first) & watched_by(second);
        if let Some(cell) = office.cells().find(|&cell| shared & bit_of(office, cell) != 0) {
            let what = || text!("<1> can be watched from <2> and from <3>", "<1>은 <2>에서도 <3>에서도 보입니다");
            return notes
                .meets(&VIEWS_CAN_OVERLAP, || Sighting::new(what(), [cell, first[0].camera, second[0].camera]));
        }
    }
}

fn of_other_choices(notes: &mut Notes, office: &Office, views: &[Vec<View>], blind: usize) {
    notes.spend(2 * choices_among(views));
    let other_choices = [
        (
            &WALL_HIDES,
            best_choice(&views_of_cameras(office, |_| false)),
            ["with no wall in the way", "벽이 막지 않는다면"],
        ),
        (
            &SEES_PAST_A_CAMERA,
            best_choice(&views_of_cameras(office, |value| value != EMPTY)),
            ["if cameras blocked the view", "CCTV가 시야를 막는다면"],
        ),
        (&GREED_FAILS, greedy_choice(views), ["with the cameras aimed one by one", "하나씩 방향을 정하면"]),
    ];
    for (situation, choice, [en, ko]) in other_choices {
        let other = blind_spots(office, &choice);
        if other != blind {
            let what = || {
                text!(
                    "{en}, the count would be {other}, not {blind}",
                    "{ko} 사각지대는 {blind}칸이 아니라 {other}칸이 됩니다"
                )
            };
            let walls = if situation == &WALL_HIDES { office.cells_holding(WALL) } else { Vec::new() };
            notes.meets(situation, || Sighting::new(what(), walls));
        }
    }
}

/// Each camera in turn takes the first of the views that add the most cells.
fn greedy_choice(views: &[Vec<View>]) -> Vec<View> {
    let mut choice = Vec::new();
    for of_one in views {
        let so_far = watched_by(&choice);
        choice.extend(of_one.iter().min_by_key(|view| Reverse((so_far | view.watched).count_ones())));
    }
    choice
}
