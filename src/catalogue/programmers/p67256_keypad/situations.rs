//! What decides each press, and what a thumb's last key means for a later one.

use super::{HASH_KEY, Hand, Press, Reason, STAR_KEY, Thumbs, ZERO_KEY, key_of};
use crate::catalogue::shared::findings::in_both;
use crate::grid::Cell;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};
use crate::solver::listed;

const MOST_PRESSES_TOLD: usize = 16;
const ZERO_RULE: [&str; 2] =
    ["0 is in the middle of the bottom row, right below 8.", "0은 맨 아랫줄 가운데, 8의 바로 아래에 있습니다."];

static KEYS_ARE_PRESSED: Situation = situation(
    "keys-are-pressed",
    ["the numbers are pressed", "번호를 누를 때"],
    [
        "each number adds an L or an R: L for 1, 4 and 7, R for 3, 6 and 9, and the nearer thumb for the others.",
        "번호마다 L이나 R을 붙입니다. 1, 4, 7은 L, 3, 6, 9는 R이고, 나머지는 더 가까운 엄지로 누릅니다.",
    ],
)
.met_by(Spread::All);
static OTHER_THUMB_IS_AS_NEAR: Situation = situation(
    "other-thumb-is-as-near",
    [
        "a key at the side is at least as near to the other thumb",
        "양옆 열의 키에 반대쪽 엄지가 더 가깝거나 똑같이 가까울 때",
    ],
    [
        "1, 4 and 7 always go to the left thumb and 3, 6 and 9 to the right, whatever the distances.",
        "거리와 상관없이 1, 4, 7은 왼손으로, 3, 6, 9는 오른손으로 누릅니다.",
    ],
);
static WEAKER_HAND_IS_NEARER: Situation = situation(
    "weaker-hand-is-nearer",
    [
        "a middle key is nearer to the thumb that is not of the given hand",
        "hand와 반대쪽 엄지가 가운데 열의 키에 더 가까울 때",
    ],
    [
        "the nearer thumb presses a middle key, and the given hand only settles a tie.",
        "가운데 열은 더 가까운 엄지로 누릅니다. hand는 거리가 같을 때만 따집니다.",
    ],
);
static LEFT_HANDED_TIE: Situation = situation(
    "left-handed-tie",
    ["both thumbs of a left-handed person are equally near", "왼손잡이이고 두 엄지의 거리가 같을 때"],
    ["on a tie, \"left\" means that the left thumb presses.", "거리가 같고 hand가 \"left\"이면 왼손으로 누릅니다."],
);
static RIGHT_HANDED_TIE: Situation = situation(
    "right-handed-tie",
    ["both thumbs of a right-handed person are equally near", "오른손잡이이고 두 엄지의 거리가 같을 때"],
    [
        "on a tie, \"right\" means that the right thumb presses.",
        "거리가 같고 hand가 \"right\"이면 오른손으로 누릅니다.",
    ],
);
static ZERO_IS_PRESSED: Situation = situation("zero-is-pressed", ["0 is pressed", "0을 누를 때"], ZERO_RULE);
static MEASURED_FROM_ZERO: Situation = situation(
    "measured-from-zero",
    ["a middle key is pressed while a thumb is on 0", "엄지가 0에 놓인 채로 가운데 열의 키를 누를 때"],
    ZERO_RULE,
);
static MEASURED_FROM_THE_START: Situation = situation(
    "measured-from-the-start",
    ["a middle key is pressed while a thumb is still on * or #", "엄지가 아직 *나 #에 있는데 가운데 열의 키를 누를 때"],
    [
        "the left thumb starts on * below 7, and the right thumb on # below 9.",
        "왼손 엄지는 7 아래의 *에서, 오른손 엄지는 9 아래의 #에서 시작합니다.",
    ],
);
static THUMB_IS_THERE: Situation = situation(
    "thumb-is-there",
    ["a thumb is already on the middle key that is pressed", "가운데 열에서 이미 엄지가 놓여 있는 키를 누를 때"],
    ["that thumb is at a distance of 0, so it presses again.", "그 엄지는 거리가 0이므로 같은 손으로 다시 누릅니다."],
);
static STRAIGHT_LINE_MISLEADS: Situation = situation(
    "straight-line-misleads",
    ["measuring in a straight line would choose the other thumb", "직선 거리로 재면 다른 손을 고르게 될 때"],
    [
        "the distance is the difference of the rows plus that of the columns.",
        "거리는 행의 차와 열의 차를 더한 값입니다.",
    ],
)
.stored(&["4\n7 6 5 0\nright\n", "4\n9 4 5 0\nleft\n"]);
static MOVE_TO_THE_MIDDLE_MATTERS: Situation = situation(
    "move-to-the-middle-matters",
    [
        "not moving the nearer thumb to a middle key would change the answer",
        "더 가까운 엄지로 가운데 열을 누른 뒤 위치를 갱신하지 않으면 답이 달라질 때",
    ],
    [
        "a thumb stays on the key that it has pressed, in the middle column too.",
        "가운데 열을 누른 엄지도 그 키 위에 머뭅니다.",
    ],
);
static MOVE_AFTER_A_TIE_MATTERS: Situation = situation(
    "move-after-a-tie-matters",
    [
        "not moving the thumb after a tie would change the answer",
        "거리가 같아 hand 쪽 엄지로 누른 뒤 위치를 갱신하지 않으면 답이 달라질 때",
    ],
    ["the thumb that wins a tie moves to that key too.", "거리가 같아 hand에 따라 고른 엄지도 그 키로 옮겨 갑니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &KEYS_ARE_PRESSED,
    &OTHER_THUMB_IS_AS_NEAR,
    &WEAKER_HAND_IS_NEARER,
    &LEFT_HANDED_TIE,
    &RIGHT_HANDED_TIE,
    &ZERO_IS_PRESSED,
    &MEASURED_FROM_ZERO,
    &MEASURED_FROM_THE_START,
    &THUMB_IS_THERE,
    &STRAIGHT_LINE_MISLEADS,
    &MOVE_TO_THE_MIDDLE_MATTERS,
    &MOVE_AFTER_A_TIE_MATTERS,
];

pub(super) fn of_a_press(notes: &mut Notes, number: usize, press: Press, main_hand: Hand) {
    let Press { digit, before, hand, reason } = press;
    let key = key_of(digit);
    let [left, right] = before.distances_to(digit);
    let is_other_as_near = if hand == Hand::Left { right <= left } else { left <= right };
    let is_middle = reason != Reason::OwnColumn;
    let is_measured_from = |key| is_middle && [before.left, before.right].contains(&key);
    let tests = [
        (&OTHER_THUMB_IS_AS_NEAR, !is_middle && is_other_as_near),
        (&WEAKER_HAND_IS_NEARER, reason == Reason::Nearer && hand != main_hand),
        (&LEFT_HANDED_TIE, reason == Reason::Tie && hand == Hand::Left),
        (&RIGHT_HANDED_TIE, reason == Reason::Tie && hand == Hand::Right),
        (&ZERO_IS_PRESSED, key == ZERO_KEY),
        (&MEASURED_FROM_ZERO, is_measured_from(ZERO_KEY)),
        (&MEASURED_FROM_THE_START, is_measured_from(STAR_KEY) || is_measured_from(HASH_KEY)),
        (&THUMB_IS_THERE, is_measured_from(key)),
        (&STRAIGHT_LINE_MISLEADS, is_middle && nearer_in_a_straight_line(before, key).unwrap_or(main_hand) != hand),
    ];
    let what = || {
        text!(
            "{digit} is {left} from the left thumb and {right} from the right",
            "{digit}번 키까지 왼손은 {left}칸, 오른손은 {right}칸입니다"
        )
    };
    for (situation, _) in tests.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(situation, || {
            Sighting::new(what(), [key]).when(text!("at press {number}", "{number}번째 번호에서"))
        });
    }
}

/// `None` on a tie.
fn nearer_in_a_straight_line(thumbs: Thumbs, (key_row, key_column): Cell) -> Option<Hand> {
    let squared = |(row, column): Cell| row.abs_diff(key_row).pow(2) + column.abs_diff(key_column).pow(2);
    let (left, right) = (squared(thumbs.left), squared(thumbs.right));
    (left != right).then_some(if left < right { Hand::Left } else { Hand::Right })
}

pub(super) fn of_all_presses(notes: &mut Notes, presses: &[Press], main_hand: Hand) {
    let count = presses.len();
    notes.meets(&KEYS_ARE_PRESSED, || {
        Sighting::new(text!("the answer has a length of {count}", "답은 {count}글자입니다"), [])
    });
    notes.witness(|| {
        let list = listed(presses, MOST_PRESSES_TOLD, |press, _| format!("{} ({})", press.digit, press.hand.letter()));
        let (en, ko) = in_both(&list);
        text!("The numbers and their thumbs are: {en}.", "번호와 누른 손은 차례로 {ko}입니다.")
    });
    for (situation, reason) in [(&MOVE_TO_THE_MIDDLE_MATTERS, Reason::Nearer), (&MOVE_AFTER_A_TIE_MATTERS, Reason::Tie)]
    {
        notes.spend(count);
        if let Some(number) = first_difference(presses, main_hand, reason) {
            let what =
                || text!("press {number} would go to the other thumb", "{number}번째 번호를 다른 손으로 누르게 됩니다");
            notes.meets(situation, || Sighting::new(what(), []));
        }
    }
}

/// The number of the first press that would go wrong, if a thumb that is chosen for this reason did not move.
fn first_difference(presses: &[Press], main_hand: Hand, reason: Reason) -> Option<usize> {
    let mut thumbs = Thumbs::AT_THE_START;
    for (number, right) in (1..).zip(presses) {
        let press = thumbs.choose(right.digit, main_hand);
        if press.hand != right.hand {
            return Some(number);
        }
        if press.reason != reason {
            thumbs = press.after();
        }
    }
    None
}
