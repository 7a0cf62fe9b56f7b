//! How a box can end, and what can speed up or hold up the ripening.

use super::{EMPTY, RIPE, Ripening, UNRIPE};
use crate::catalogue::shared::findings::or_minus_one;
use crate::grid::moves::Moves;
use crate::grid::toolkit::moves_along;
use crate::grid::{Cell, Grid};
use crate::message::{Lang, Text, counted};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, place, situation};

const MINUS_ONE: [&str; 2] = [
    "if any tomato is still unripe when nothing more can ripen, the answer is -1.",
    "더 익을 토마토가 없는데 안 익은 토마토가 하나라도 남아 있으면 답은 -1입니다.",
];
const ALL_AT_ONCE: [&str; 2] = [
    "all the ripe tomatoes ripen their neighbours at the same time, from day 1 on.",
    "익은 토마토는 1일째부터 모두 동시에 이웃을 익힙니다.",
];

static DAYS_ARE_COUNTED: Situation = situation(
    "days-are-counted",
    ["the days are counted", "익는 데 걸리는 날수를 셀 때"],
    [
        "the box is M wide and N high, and each day every ripe tomato ripens its four neighbours.",
        "상자는 가로 M, 세로 N이고, 하루가 지날 때마다 익은 토마토가 상하좌우의 토마토를 익힙니다.",
    ],
)
.met_by(Spread::All);
static RIPE_FROM_THE_START: Situation = situation(
    "ripe-from-the-start",
    ["every tomato is ripe from the start", "처음부터 모든 토마토가 익어 있을 때"],
    ["if no tomato is unripe, the answer is 0.", "안 익은 토마토가 없으면 답은 0입니다."],
);
static ALL_RIPEN: Situation = situation(
    "all-ripen",
    ["there are unripe tomatoes, and all of them ripen", "안 익은 토마토가 있고 결국 모두 익을 때"],
    [
        "the answer is the day on which the last tomato ripens, and the box as it is given is day 0.",
        "처음 상태를 0일째로 보고, 마지막 토마토가 익는 날이 답입니다.",
    ],
);
static SEVERAL_DAYS: Situation = situation(
    "several-days",
    ["all ripen, but it takes more than a day", "모두 익기까지 이틀 이상 걸릴 때"],
    ["a tomato that ripens today ripens its own neighbours tomorrow.", "오늘 익은 토마토는 다음 날에 이웃을 익힙니다."],
);
static NEVER_RIPENS: Situation =
    situation("never-ripens", ["some tomato never ripens", "끝내 익지 않는 토마토가 있을 때"], MINUS_ONE);
static NONE_IS_RIPE: Situation = situation(
    "none-is-ripe",
    ["no tomato is ripe at the start", "처음에 익은 토마토가 하나도 없을 때"],
    [
        "no tomato ripens by itself, so a box with no ripe one gives -1.",
        "토마토는 저절로 익지 않으므로 익은 토마토가 없으면 답은 -1입니다.",
    ],
);
static ONLY_SOME_RIPEN: Situation = situation(
    "only-some-ripen",
    ["some tomatoes ripen and others never do", "일부만 익고 나머지는 끝내 익지 않을 때"],
    MINUS_ONE,
);
static CUT_OFF: Situation = situation(
    "cut-off",
    ["a tomato is cut off from all the ripe ones", "익은 토마토와 이어지지 않은 토마토가 있을 때"],
    [
        "if any tomato stays unripe the answer is -1, and ripening does not pass through an empty cell.",
        "안 익은 토마토가 하나라도 남으면 답은 -1이고, 빈칸을 건너서 익힐 수는 없습니다.",
    ],
);
static EMPTY_CELL_IS_LEFT: Situation = situation(
    "empty-cell-is-left",
    ["every tomato ends up ripe in a box with an empty cell", "빈칸이 있는 상자에서 토마토가 모두 익을 때"],
    [
        "a -1 is no tomato, so it does not count as one that is unripe.",
        "-1은 토마토가 없는 칸이므로 안 익은 토마토로 세지 않습니다.",
    ],
);
static EMPTY_CELL_IN_THE_WAY: Situation = situation(
    "empty-cell-in-the-way",
    ["all ripen, but empty cells delay the end", "모두 익기는 하지만 빈칸을 돌아가느라 늦어질 때"],
    ["ripening does not pass through a -1.", "-1인 칸을 건너서 익힐 수는 없습니다."],
);
static SEVERAL_ARE_RIPE: Situation = situation(
    "several-are-ripe",
    ["more than one tomato is ripe at the start", "처음에 익은 토마토가 둘 이상일 때"],
    ALL_AT_ONCE,
);
static FIRST_IS_NOT_ENOUGH: Situation = situation(
    "first-is-not-enough",
    [
        "starting from the first ripe tomato alone would change the answer",
        "첫 번째 익은 토마토에서만 시작하면 답이 달라질 때",
    ],
    ALL_AT_ONCE,
);
static TURNS_WOULD_BE_SLOWER: Situation = situation(
    "turns-would-be-slower",
    ["a search from each ripe tomato in turn would take more days", "익은 토마토마다 차례로 탐색하면 더 오래 걸릴 때"],
    ALL_AT_ONCE,
);
static MUST_SPREAD_BACK: Situation = situation(
    "must-spread-back",
    ["the answer depends on ripening that goes up or left", "위나 왼쪽의 토마토를 익히지 않으면 답이 달라질 때"],
    ["ripening goes up, down, left and right alike.", "토마토는 상하좌우 어느 쪽으로든 똑같이 익어 갑니다."],
);
static DIAGONAL_SHORTCUT: Situation = situation(
    "diagonal-shortcut",
    ["ripening across a corner would change the answer", "대각선으로도 익는다고 보면 답이 달라질 때"],
    [
        "a tomato ripens only those that share a side with it.",
        "변을 맞댄 토마토만 익고, 대각선에 있는 토마토는 익지 않습니다.",
    ],
);
static WRAP_SHORTCUT: Situation = situation(
    "wrap-shortcut",
    [
        "ripening out by the top or the left edge would change the answer",
        "위쪽이나 왼쪽 가장자리 밖으로 넘어가면 답이 달라질 때",
    ],
    [
        "opposite edges of the box do not touch, so an index of -1 is no cell.",
        "상자의 양쪽 끝은 이어져 있지 않습니다. 인덱스 -1은 없는 칸입니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &DAYS_ARE_COUNTED,
    &RIPE_FROM_THE_START,
    &ALL_RIPEN,
    &SEVERAL_DAYS,
    &NEVER_RIPENS,
    &NONE_IS_RIPE,
    &ONLY_SOME_RIPEN,
    &CUT_OFF,
    &EMPTY_CELL_IS_LEFT,
    &EMPTY_CELL_IN_THE_WAY,
    &SEVERAL_ARE_RIPE,
    &FIRST_IS_NOT_ENOUGH,
    &TURNS_WOULD_BE_SLOWER,
    &MUST_SPREAD_BACK,
    &DIAGONAL_SHORTCUT,
    &WRAP_SHORTCUT,
];

pub(super) fn of_a_day(notes: &mut Notes, day: usize, Ripening { tomatoes, days, .. }: &Ripening) {
    // A large box can take very many days, and only its first boards are kept.
    if notes.has_all_boards {
        notes.spend(tomatoes.values().len());
        let is_ripe = |cell| days.to(cell).is_some_and(|ripe_on| ripe_on <= day);
        let board = tomatoes.map_cells(|cell| if is_ripe(cell) { RIPE } else { tomatoes[cell] });
        notes.board(&board, || match day {
            0 => text!("at the start", "처음"),
            _ => text!("after day {day}", "{day}일 뒤"),
        });
    }
}

pub(super) fn of_the_end(notes: &mut Notes, ripening: &Ripening) {
    let ripe = ripening.tomatoes.cells_holding(RIPE);
    notes.meets(&DAYS_ARE_COUNTED, || {
        let (rows, columns) = ripening.tomatoes.size();
        let answer = or_minus_one(ripening.days_until_all_are_ripe());
        let what = text!(
            "the box is {columns} wide and {rows} high, and its answer is {answer}",
            "상자는 가로 {columns}, 세로 {rows}이고 답은 {answer}입니다"
        );
        Sighting::new(what, [])
    });
    match ripening.left_unripe {
        Some(tomato) => of_an_unripe_end(notes, ripening, tomato, &ripe),
        None => of_a_ripe_end(notes, ripening),
    }
    if let [first, second, ..] = ripe[..] {
        let what = || text!("the tomatoes at <1> and at <2> are both ripe", "<1>과 <2>의 토마토가 모두 익어 있습니다");
        notes.meets(&SEVERAL_ARE_RIPE, || Sighting::new(what(), [first, second]));
    }
    of_other_readings(notes, ripening, &ripe);
}

fn of_an_unripe_end(notes: &mut Notes, ripening: &Ripening, tomato: Cell, ripe: &[Cell]) {
    notes.witness(|| {
        let place = place(tomato);
        let (en, ko) = (place.get(Lang::En), place.get(Lang::Ko));
        text!(
            "No chain of tomatoes joins the one at {en} to a ripe one.",
            "{ko}의 토마토는 어느 익은 토마토와도 이어져 있지 않습니다."
        )
    });
    let sighting =
        || Sighting::new(text!("the tomato at <1> stays unripe", "<1>의 토마토가 익지 않고 남습니다"), [tomato]);
    notes.meets(&NEVER_RIPENS, sighting);
    notes.meets(if ripe.is_empty() { &NONE_IS_RIPE } else { &CUT_OFF }, sighting);
    if ripening.last_day > 0 {
        notes.meets(&ONLY_SOME_RIPEN, sighting);
    }
}

fn of_a_ripe_end(notes: &mut Notes, ripening: &Ripening) {
    let (tomatoes, day) = (&ripening.tomatoes, ripening.last_day);
    if let Some(cell) = tomatoes.cells().find(|&cell| tomatoes[cell] == EMPTY) {
        notes.meets(&EMPTY_CELL_IS_LEFT, || Sighting::new(text!("<1> is empty", "<1>은 빈칸입니다"), [cell]));
    }
    let is_last = |&cell: &Cell| tomatoes[cell] == UNRIPE && ripening.days.to(cell) == Some(day);
    let Some(last) = tomatoes.cells().find(is_last) else {
        notes.witness(|| text!("The box has no unripe tomato.", "상자에 안 익은 토마토가 없습니다."));
        notes.meets(&RIPE_FROM_THE_START, || Sighting::new(text!("no cell holds a 0", "0인 칸이 없습니다"), []));
        return;
    };
    notes.witness(|| chain_to(last, ripening));
    let sighting = || {
        let what = text!(
            "the tomato at <1> ripens on day {day}, and none is later",
            "<1>의 토마토가 {day}일째에 익고, 이보다 늦게 익는 토마토는 없습니다"
        );
        Sighting::new(what, [last])
    };
    notes.meets(&ALL_RIPEN, sighting);
    if day > 1 {
        notes.meets(&SEVERAL_DAYS, sighting);
    }
}

fn chain_to(last: Cell, ripening: &Ripening) -> Text {
    let chain = ripening.days.path_to(last).expect("the last tomato to ripen has been reached");
    let (from, to, moves, day) = (place(chain[0]), place(last), moves_along(&chain), ripening.last_day);
    let days = counted(day, "day");
    Text::compose(|lang| {
        let (from, to, moves) = (from.get(lang), to.get(lang), moves.get(lang));
        match lang {
            Lang::Ko => {
                format!("{to}의 토마토가 가장 늦게 익습니다. {from}에서 {moves} 순서로 익어 가며 {day}일이 걸립니다.")
            }
            _ => format!("The tomato at {to} takes longest: {days}. The ripening starts at {from} and goes {moves}."),
        }
    })
}

/// Notes each rule that decides the answer, by working the answer out once more without that rule.
fn of_other_readings(notes: &mut Notes, ripening: &Ripening, ripe: &[Cell]) {
    let (tomatoes, right) = (&ripening.tomatoes, ripening.days_until_all_are_ripe());
    let mut compare = |situation, days: Grid<Option<usize>>, instead: fn() -> Text| {
        notes.spend(tomatoes.values().len());
        let other = days_until_all_are_ripe(tomatoes, &days);
        if other != right {
            notes.meets(situation, || {
                let (instead, other, right) = (instead(), or_minus_one(other), or_minus_one(right));
                let (en, ko) = (instead.get(Lang::En), instead.get(Lang::Ko));
                let what = text!(
                    "the answer is {right}, but it would be {other} {en}",
                    "답은 {right}인데, {ko} {other}입니다"
                );
                // The first tomato whose day would differ shows where the two readings part.
                let differs = |&cell: &Cell| tomatoes[cell] == UNRIPE && days[cell] != ripening.days.to(cell);
                Sighting::new(what, tomatoes.cells().find(differs))
            });
        }
    };
    let spread = |moves: Moves, starts: &[Cell]| moves.fewest(tomatoes, starts, |value| value == UNRIPE);
    if right.is_some() {
        compare(&EMPTY_CELL_IN_THE_WAY, Moves::Sides.fewest(tomatoes, ripe, |_| true), || {
            text!("if ripening passed through empty cells", "빈칸을 건너서도 익는다고 보면")
        });
    }
    if ripe.len() > 1 {
        compare(&FIRST_IS_NOT_ENOUGH, spread(Moves::Sides, &ripe[..1]), || {
            text!("from the first ripe tomato alone", "첫 번째 익은 토마토에서만 시작하면")
        });
        compare(&TURNS_WOULD_BE_SLOWER, days_in_turns(tomatoes, ripe), || {
            text!("if each search ended before the next began", "탐색을 하나씩 끝까지 하면")
        });
    }
    compare(&MUST_SPREAD_BACK, spread(Moves::DownAndRight, ripe), || {
        text!("if ripening went only down and right", "아래와 오른쪽으로만 익는다고 보면")
    });
    compare(&DIAGONAL_SHORTCUT, spread(Moves::SidesAndCorners, ripe), || {
        text!("if ripening crossed corners", "대각선으로도 익는다고 보면")
    });
    compare(&WRAP_SHORTCUT, spread(Moves::SidesAndWrapping, ripe), || {
        text!("if ripening came back in on the far side", "반대쪽 끝으로 넘어간다고 보면")
    });
}

/// The day of each tomato, if each ripe one ripened all that it can reach before the next had its turn.
fn days_in_turns(tomatoes: &Grid<i64>, ripe: &[Cell]) -> Grid<Option<usize>> {
    let mut days = tomatoes.map(|_| None);
    let mut queue = std::collections::VecDeque::new();
    for &start in ripe {
        queue.push_back((start, 0));
        while let Some((cell, day)) = queue.pop_front() {
            for next in tomatoes.neighbours(cell) {
                if tomatoes[next] == UNRIPE && days[next].is_none() {
                    days[next] = Some(day + 1);
                    queue.push_back((next, day + 1));
                }
            }
        }
    }
    days
}

fn days_until_all_are_ripe(tomatoes: &Grid<i64>, days: &Grid<Option<usize>>) -> Option<usize> {
    let mut unripe = tomatoes.cells().filter(|&cell| tomatoes[cell] == UNRIPE);
    unripe.try_fold(0, |latest, cell| Some(days[cell]?.max(latest)))
}
