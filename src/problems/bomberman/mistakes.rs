//! The known ways to get bomberman wrong.

use super::reference::{self, Fuses, History};
use super::{Answer, Bomberman, Input, cases, replay};
use crate::grid::{BitGrid, Cell, Grid};
use crate::message::Text;
use crate::problem::cases::edit::Edit;
use crate::problem::mistake::{Evidence, Mistake, Model, Trigger};
use crate::problem::scene::Scene;
use crate::problem::{Class, Judged, Problem};

enum Flaw {
    /// Steps by these rules.
    Step(fn(&Fuses, u64) -> Fuses),
    /// Steps rightly, but prints the board of another second.
    Clock(Box<dyn Fn(u64) -> u64 + Send + Sync>),
}

impl Flaw {
    fn history(&self, case: &Input) -> History {
        let whole_cycle = Input { seconds: u64::MAX, bombs: case.bombs.clone() };
        match self {
            Flaw::Step(step) => History::run(case, step),
            Flaw::Clock(_) => History::run(&whole_cycle, reference::step),
        }
    }

    fn shown(&self, second: u64) -> u64 {
        match self {
            Flaw::Step(_) => second,
            Flaw::Clock(clock) => clock(second),
        }
    }
}

impl Model<Input> for Flaw {
    fn output(&self, case: &Input) -> String {
        Bomberman::SHORT
            .answer_text(&Answer { bombs: reference::bombs(self.history(case).at(self.shown(case.seconds))) })
    }

    fn scenes(&self, case: &Input) -> Option<[Box<dyn Scene>; 2]> {
        let right = replay::scene(History::run(case, reference::step), case.seconds, |second| second);
        Some([right, replay::scene(self.history(case), case.seconds, |second| self.shown(second))])
    }
}

fn clock(shown: impl Fn(u64) -> u64 + Send + Sync + 'static) -> Evidence<Bomberman> {
    Evidence::model(Flaw::Clock(Box::new(shown)))
}

impl Judged for Bomberman {
    fn edits(&self, case: &Input) -> Vec<Edit<Input>> {
        cases::edits(case)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let stepping = |step| Evidence::model(Flaw::Step(step));
        let mut mistakes = vec![
            Mistake::new(
                "blast-in-place",
                text!(
                    "one blast removes a bomb that was due in the same second.",
                    "같은 초에 터져야 할 폭탄을 다른 폭발이 먼저 지워 버립니다."
                ),
                text!(
                    "Collect the bombs that are due first, then clear their cells.",
                    "터질 폭탄을 먼저 모두 모은 다음에 칸을 비우세요."
                ),
                [stepping(blast_in_place)],
            ),
            Mistake::new(
                "second-five-is-start",
                text!(
                    "second 5 (9, 13, …) is taken to be the starting board.",
                    "5초(9초, 13초, …)의 판을 처음 판과 같다고 봅니다."
                ),
                text!(
                    "Two blasts do not always bring the start back. The cycle begins at second 3.",
                    "두 번 터져도 처음 판으로 돌아오지 않을 수 있습니다. 주기는 3초부터 시작합니다."
                ),
                [clock(|second| if second % 4 == 1 { 1 } else { second })],
            ),
            Mistake::new(
                "second-one",
                text!(
                    "it goes wrong when N is 1, where the board should not change.",
                    "N이 1일 때 틀립니다. 이때는 판이 그대로여야 합니다."
                ),
                text!(
                    "Nothing happens in the first second, and it is no part of the cycle.",
                    "처음 1초에는 아무 일도 없고, 이 시각은 주기에 들어가지 않습니다."
                ),
                [2, 3, 5]
                    .map(|instead| clock(move |second| if second == 1 { instead } else { second }))
                    .into_iter()
                    .chain([Evidence::Signature(|case: &Input| (case.seconds == 1).into())]),
            ),
            Mistake::new(
                "stops-without-bombs",
                text!("it stops once no bomb is waiting.", "남은 폭탄이 없으면 시뮬레이션을 멈춥니다."),
                text!(
                    "An empty board fills again in the next even second. Only N ends the run.",
                    "빈 판도 다음 짝수 초에 다시 채워집니다. N초가 될 때까지 계속하세요."
                ),
                [
                    Evidence::Signature(|case| runs_dry(case, &[1, 3, 5])),
                    Evidence::Signature(|case| runs_dry(case, &[1])),
                ],
            ),
            Mistake::new(
                "period-shifted",
                text!(
                    "it picks the wrong one of the four repeating boards.",
                    "되풀이되는 네 판 가운데 엉뚱한 것을 고릅니다."
                ),
                text!(
                    "Work out seconds 3 to 7 by hand, and check your remainder against each.",
                    "3초부터 7초까지 손으로 구해 보고, 나머지 계산과 하나씩 맞춰 보세요."
                ),
                shifted_periods(),
            ),
            Mistake::new(
                "digit-zero",
                text!("it prints the digit 0 for the letter O.", "알파벳 O 대신 숫자 0을 출력합니다."),
                text!(
                    "A bomb is the capital letter O. Check every place where you write one.",
                    "폭탄은 알파벳 대문자 O입니다. 폭탄을 적는 곳을 모두 확인하세요."
                ),
                [Evidence::Disguise(|expected, actual| {
                    expected.split_whitespace().eq(actual.replace('0', "O").split_whitespace())
                })],
            ),
            Mistake::new(
                "edge-wraps",
                text!("index -1 reaches the far edge of the board.", "인덱스 -1이 판의 반대쪽 끝을 가리킵니다."),
                text!(
                    "Check the lower bounds too: a negative index need not raise an error.",
                    "범위의 아래쪽도 검사하세요. 음수 인덱스는 오류 없이 지나가기도 합니다."
                ),
                [
                    stepping(|fuses, second| wrap(fuses, second, true)),
                    stepping(|fuses, second| wrap(fuses, second, false)),
                ],
            ),
        ];
        if self.is_long {
            mistakes.push(Mistake::new(
                "simulates-every-second",
                text!(
                    "it steps through all N seconds, and N can be a billion.",
                    "N초를 1초씩 모두 시뮬레이션합니다. N은 10억까지 커집니다."
                ),
                text!(
                    "Print the first ten boards of a small input, and look for a repeat.",
                    "작은 입력에서 처음 열 개의 판을 출력해 보고 되풀이를 찾아보세요."
                ),
                [Evidence::Growth { ladders: || vec![ladder()], factor: 2.8 }],
            ));
        }
        mistakes
    }

    fn classes(&self) -> Vec<Class<Input>> {
        vec![
            Class::new(text!("N is 1", "N이 1인 입력"), |case| case.seconds == 1),
            Class::new(text!("N is even", "N이 짝수인 입력"), |case| case.seconds % 2 == 0),
            Class::new(text!("N is 3, 7, 11, …", "N이 3, 7, 11, …인 입력"), |case| case.seconds % 4 == 3),
            Class::new(text!("N is 5, 9, 13, …", "N이 5, 9, 13, …인 입력"), |case| {
                case.seconds % 4 == 1 && case.seconds > 1
            }),
            Class::new(text!("the board is square", "판이 정사각형인 입력"), |case| {
                case.bombs.size().0 == case.bombs.size().1
            }),
            Class::new(text!("the board has one row", "행이 하나인 입력"), |case| case.bombs.size().0 == 1),
            Class::new(text!("the board has one column", "열이 하나인 입력"), |case| case.bombs.size().1 == 1),
        ]
    }

    fn stopped_after(&self, case: &Input, steps: usize) -> Option<(Text, Input)> {
        let seconds = Some(steps as u64).filter(|&seconds| seconds <= case.seconds)?;
        Some((text!("second {seconds}", "{seconds}초"), Input { bombs: case.bombs.clone(), seconds }))
    }
}

fn blast_in_place(before: &Fuses, second: u64) -> Fuses {
    let mut hit = before.clone();
    for cell in before.cells() {
        if hit[cell] == 1 {
            // A later bomb that is due is turned into one that is not, so the blast removes it quietly.
            before.neighbours(cell).filter(|&next| next > cell && before[next] == 1).for_each(|next| hit[next] = 2);
        }
    }
    reference::step(&hit, second)
}

/// Index -1 joins the first row and column to the last. If bombs push their blast, it goes from first to last;
/// if cells look for bombs around them, from last to first.
fn wrap(before: &Fuses, second: u64, pushes: bool) -> Fuses {
    let (mut after, (rows, cols)) = (reference::step(before, second), before.size());
    let joined =
        (0..cols).map(|col| ((0, col), (rows - 1, col))).chain((0..rows).map(|row| ((row, 0), (row, cols - 1))));
    for (first, last) in joined {
        let (bomb, hit): (Cell, Cell) = if pushes { (first, last) } else { (last, first) };
        if before[bomb] == 1 {
            after[hit] = 0;
        }
    }
    after
}

/// From some second on, the board is off by a fixed number of seconds, or one of the odd boards stands for both.
fn shifted_periods() -> Vec<Evidence<Bomberman>> {
    let from_second =
        |first: u64, shown: fn(u64) -> u64| clock(move |second| if second < first { second } else { shown(second) });
    let mut models = Vec::new();
    for first in 2..=7 {
        models.push(from_second(first, |second| second % 4 + 5));
        models.push(from_second(first, |second| second % 4 + 7));
    }
    models.extend([3, 5, 7, 9].map(|first| from_second(first, |second| second % 4 + 6)));
    models.extend([5, 9].map(|first| from_second(first, |second| if second % 2 == 1 { 3 } else { second })));
    models.extend([3, 7].map(|first| from_second(first, |second| if second % 2 == 1 { 5 } else { second })));
    models
}

/// Whether the board is empty at one of these seconds before N, while the answer is not.
fn runs_dry(case: &Input, seconds: &[u64]) -> Trigger {
    let history = History::run(case, reference::step);
    let is_empty = |second| history.at(second).values().iter().all(|&fuse| fuse == 0);
    match seconds.iter().any(|&second| second < case.seconds && is_empty(second)) {
        true if is_empty(case.seconds) => Trigger::Unsure,
        is_dry => is_dry.into(),
    }
}

fn ladder() -> Vec<Input> {
    let bombs = BitGrid::from(&Grid::from_fn(4, 4, |cell| cell == (1, 1)));
    (1..15).map(|power| Input { bombs: bombs.clone(), seconds: 4u64.pow(power) - 1 }).collect()
}
