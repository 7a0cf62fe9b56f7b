//! How two users divide the chargers, how far a charger reaches, and which seconds count.

use super::{Charger, Choice, best_choice, gain_of};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::Cell;
use crate::grid::toolkit::distance;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_LISTED_SECONDS: usize = 21;

static GAINS_ARE_ADDED: Situation = situation(
    "gains-are-added",
    ["the gains of all seconds are added up", "매초 충전한 양을 더할 때"],
    [
        "the moves 1 to 4 are up, right, down and left. For case t, print `#t` and the largest total of both.",
        "이동 1~4는 상, 우, 하, 좌입니다. `#t` 뒤에 두 사람의 충전량 합의 최댓값을 출력합니다.",
    ],
)
.met_by(Spread::All);
static CHARGE_AT_THE_START: Situation = situation(
    "charge-at-the-start",
    ["a user is in range before his first move", "움직이기 전부터 충전 범위 안에 있을 때"],
    ["the users charge in second 0 too, where they start.", "0초에 출발 위치에서도 충전합니다."],
);
static CHARGE_AT_THE_END: Situation = situation(
    "charge-at-the-end",
    ["a user is in range after his last move", "마지막으로 움직인 뒤 충전 범위 안에 있을 때"],
    [
        "the users charge after their last move too, so there are M + 1 seconds.",
        "마지막으로 움직인 뒤에도 충전하므로, 모두 M + 1번 충전합니다.",
    ],
);
static RIM_MATTERS: Situation = situation(
    "rim-matters",
    [
        "the answer needs a user at exactly the distance C from a charger",
        "충전기와의 거리가 정확히 C인 곳에서 충전해야 답이 나올 때",
    ],
    ["a charger reaches every cell at a distance of C or less.", "충전기와의 거리가 C 이하이면 접속할 수 있습니다."],
);
static SQUARE_RANGE_MATTERS: Situation = situation(
    "square-range-matters",
    ["taking a range for a square would change the answer", "충전 범위를 정사각형으로 보면 답이 달라질 때"],
    [
        "the distance is the rows apart plus the columns apart, so a range is a diamond.",
        "거리는 행의 차와 열의 차를 더한 값이므로, 충전 범위는 마름모입니다.",
    ],
);
static AXES_MATTER: Situation = situation(
    "axes-matter",
    ["taking a charger's X for its row would change the answer", "충전기의 X를 행으로 보면 답이 달라질 때"],
    ["X is the column and Y the row, and both count from 1.", "X는 열, Y는 행이고 둘 다 1부터 셉니다."],
);
static ONE_USER_HAS_A_CHOICE: Situation = situation(
    "one-user-has-a-choice",
    [
        "only one user is in range, and of chargers that differ in power",
        "한 사람만 충전할 수 있고, 그 사람에게 성능이 다른 충전기 여럿이 닿을 때",
    ],
    [
        "a user connects to just one charger, the strongest, even if the other user has none.",
        "상대가 충전하지 못할 때에도, 한 사람은 가장 성능이 좋은 충전기 하나에만 접속합니다.",
    ],
);
static CHARGER_IS_SHARED: Situation = situation(
    "charger-is-shared",
    ["the two users have only one charger between them", "두 사람이 접속할 수 있는 충전기가 같은 것 하나뿐일 때"],
    [
        "two users on one charger gain half each, so together they gain P once.",
        "같은 충전기에 접속하면 절반씩 나누므로, 두 사람의 합은 P입니다.",
    ],
)
.stored(&[MEETING]);
static A_GIVES_WAY: Situation = situation(
    "a-gives-way",
    ["user A must leave his strongest charger to B", "A가 가장 좋은 충전기를 B에게 양보해야 할 때"],
    [
        "only the sum counts, so A takes a weaker charger if that leaves B a better one.",
        "합만 따지므로, B에게 양보해 합이 커진다면 A는 성능이 낮은 충전기에 접속합니다.",
    ],
)
.stored(&[MEETING]);
static B_GIVES_WAY: Situation = situation(
    "b-gives-way",
    ["user B must leave his strongest charger to A", "B가 가장 좋은 충전기를 A에게 양보해야 할 때"],
    [
        "only the sum counts, so B takes a weaker charger if that leaves A a better one.",
        "합만 따지므로, A에게 양보해 합이 커진다면 B는 성능이 낮은 충전기에 접속합니다.",
    ],
)
.stored(&[MEETING]);
static EQUAL_POWERS: Situation = situation(
    "equal-powers",
    ["the users connect to two chargers of equal power", "두 사람이 성능이 같은 서로 다른 충전기에 접속할 때"],
    [
        "only one and the same charger is shared. Two of equal power each give all of it.",
        "같은 충전기일 때만 나눕니다. 성능이 같아도 다른 충전기이면 각자 P만큼 충전합니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &GAINS_ARE_ADDED,
    &CHARGE_AT_THE_START,
    &CHARGE_AT_THE_END,
    &RIM_MATTERS,
    &SQUARE_RANGE_MATTERS,
    &AXES_MATTER,
    &ONE_USER_HAS_A_CHOICE,
    &CHARGER_IS_SHARED,
    &A_GIVES_WAY,
    &B_GIVES_WAY,
    &EQUAL_POWERS,
];

/// The users meet at a strong charger, and then each in turn steps into the range of a weak one.
const MEETING: &str = "1\n20 3\n2 3 2 3 2 3 2 3 0 4 2 0 0 0 0 0 0 0 0 0\n4 1 4 1 4 1 4 1 0 0 0 2 0 0 0 0 0 0 0 0\n\
    5 5 4 200\n3 5 1 60\n8 6 1 40\n";

pub(super) fn of_a_second(
    notes: &mut Notes,
    case: usize,
    second: usize,
    chargers: &[Charger],
    users: [Cell; 2],
    choice: Choice,
) {
    let mut meets_if = |situation, is_met: bool| {
        if is_met {
            notes.meets(situation, || {
                let gain = gain_of(choice);
                let what = text!(
                    "A is at <1> and B at <2>, and together they gain {gain}",
                    "A는 <1>, B는 <2>에 있고 충전한 양의 합은 {gain}입니다"
                );
                Sighting::new(what, users)
                    .when(text!("in second {second} of case {case}", "{case}번 케이스의 {second}초에"))
            });
        }
    };
    let in_reach = |user: usize| chargers.iter().filter(move |charger| charger.reaches(users[user]));
    let gives_way = |user: usize| {
        let taken = choice[user].map_or(0, |charger| charger.power);
        let other_has_as_good =
            in_reach(1 - user).any(|&charger| Some(charger) != choice[1 - user] && charger.power >= taken);
        in_reach(user).any(|charger| charger.power > taken) && !other_has_as_good
    };
    meets_if(&CHARGE_AT_THE_START, second == 0 && gain_of(choice) > 0);
    meets_if(&A_GIVES_WAY, gives_way(0));
    meets_if(&B_GIVES_WAY, gives_way(1));
    match choice {
        [Some(a), Some(b)] => {
            meets_if(&CHARGER_IS_SHARED, a == b);
            meets_if(&EQUAL_POWERS, a != b && a.power == b.power);
        }
        [Some(taken), None] | [None, Some(taken)] => {
            meets_if(&ONE_USER_HAS_A_CHOICE, in_reach(0).chain(in_reach(1)).any(|charger| charger.power < taken.power));
        }
        [None, None] => {}
    }
}

pub(super) fn of_a_journey(notes: &mut Notes, case: usize, chargers: &[Charger], places: &[[Cell; 2]], total: i64) {
    let gains_if = |reaches: fn(Charger, Cell) -> bool| {
        places.iter().map(move |&users| gain_of(best_choice(users, chargers, reaches)))
    };
    let mut findings = Findings::new(notes, total, places.len() * chargers.len()).in_case(case);
    findings.witness(|| {
        let gains: Vec<i64> = gains_if(Charger::reaches).collect();
        let gains = listed(&gains, MOST_LISTED_SECONDS, |gain, _| gain.to_string());
        let (en, ko) = in_both(&gains);
        text!(
            "from second 0 on, the two gain {en}. That makes {total}.",
            "0초부터 두 사람이 충전한 양은 {ko}이고, 합은 {total}입니다."
        )
    });
    findings.meets_always(&GAINS_ARE_ADDED);
    let is_in_range = |user: &Cell| chargers.iter().any(|charger| charger.reaches(*user));
    let charging_at_the_end = places[places.len() - 1].into_iter().find(is_in_range);
    findings.meets_at(&CHARGE_AT_THE_END, charging_at_the_end, ["he ends at <1>", "마지막 위치는 <1>입니다"]);
    findings.needs(&RIM_MATTERS, || gains_if(|charger, user| distance(charger.place, user) < charger.range).sum());
    findings.compare(&SQUARE_RANGE_MATTERS, || gains_if(is_in_the_square).sum());
    findings.compare(&AXES_MATTER, || gains_if(|charger, (row, column)| charger.reaches((column, row))).sum());
}

fn is_in_the_square(charger: Charger, (row, column): Cell) -> bool {
    charger.place.0.abs_diff(row).max(charger.place.1.abs_diff(column)) <= charger.range
}
