//! The known ways to get bomberman wrong.

use super::reference::{self, History};
use super::{Bomberman, Input, SECONDS, cases, models, replay, situations};
use crate::grid::{BitGrid, Grid};
use crate::message::Text;
use crate::problem::cases::edit::Edit;
use crate::problem::insight::{Insight, models_of, pairs_of};
use crate::problem::mistake::{Evidence, Mistake, Trigger};
use crate::problem::{Class, Judged};

impl Judged for Bomberman {
    fn edits(&self, case: &Input) -> Vec<Edit<Input>> {
        cases::edits(case)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let flaws = models::flaws();
        let models = |id| models_of(&flaws, id).into_iter().map(Evidence::model);
        let modelled = |id, explanation, hint| Mistake::new(id, explanation, hint, models(id));
        let mut mistakes = vec![
            modelled(
                "blast-in-place",
                text!(
                    "one blast removes a bomb that was due in the same second.",
                    "같은 초에 터져야 할 폭탄을 다른 폭발이 먼저 지워 버립니다."
                ),
                text!(
                    "Collect the bombs that are due first, then clear their cells.",
                    "터질 폭탄을 먼저 모두 모은 다음에 칸을 비우세요."
                ),
            ),
            modelled(
                "second-five-is-start",
                text!(
                    "second 5 (9, 13, …) is taken to be the starting board.",
                    "5초(9초, 13초, …)의 판을 처음 판과 같다고 봅니다."
                ),
                text!(
                    "Two blasts do not always bring the start back. The cycle begins at second 3.",
                    "두 번 터져도 처음 판으로 돌아오지 않을 수 있습니다. 주기는 3초부터 시작합니다."
                ),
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
                models("second-one").chain([Evidence::Signature(|case: &Input| (case.seconds == 1).into())]),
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
            modelled(
                "period-shifted",
                text!(
                    "it picks the wrong one of the four repeating boards.",
                    "되풀이되는 판 네 개 중에서 엉뚱한 판을 고릅니다."
                ),
                text!(
                    "Work out seconds 3 to 7 by hand, and check your remainder against each.",
                    "3초부터 7초까지 손으로 구해 보고, 나머지 계산과 하나씩 맞춰 보세요."
                ),
            ),
            Mistake::new(
                "digit-zero",
                text!("it prints the digit 0 for the letter O.", "알파벳 O 대신 숫자 0을 출력합니다."),
                text!(
                    "A bomb is the capital letter O. Check every place where you write one.",
                    "폭탄은 알파벳 대문자 O입니다. 폭탄을 적는 곳을 모두 확인하세요."
                ),
                [Evidence::Disguise(|expected, actual| {
                    actual.contains('0') && expected.split_whitespace().eq(actual.replace('0', "O").split_whitespace())
                })],
            ),
            modelled(
                "edge-wraps",
                text!("index -1 reaches the far edge of the board.", "인덱스 -1이 판의 반대쪽 끝을 가리킵니다."),
                text!(
                    "Check the lower bounds too: a negative index need not raise an error.",
                    "인덱스가 0보다 작은지도 검사하세요. 음수 인덱스는 오류가 나지 않을 수도 있습니다."
                ),
            ),
            modelled(
                "full-at-five",
                text!("seconds 5, 9, 13, … give a full board.", "5초, 9초, 13초, …에 가득 찬 판을 출력합니다."),
                text!(
                    "Only even seconds fill the board. The bombs of second 2 go off in second 5.",
                    "판이 가득 차는 것은 짝수 초뿐입니다. 2초에 놓은 폭탄은 5초에 터집니다."
                ),
            ),
            modelled(
                "blast-spares-itself",
                text!(
                    "a blast clears the neighbours, but not the bomb's own cell.",
                    "폭발이 이웃 칸만 비우고 폭탄이 있던 칸은 남겨 둡니다."
                ),
                text!("A blast clears five cells: the centre too.", "폭발은 가운데 칸까지 모두 다섯 칸을 비웁니다."),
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
                    "작은 입력에서 처음 열 개의 판을 출력해 보고 주기를 찾아보세요."
                ),
                [Evidence::Growth { ladders: || vec![ladder()], factor: 2.8 }],
            ));
        }
        mistakes
    }

    fn insight(&self) -> Insight<Input> {
        Insight {
            answer_symbols: Some(".O"),
            pairs: pairs_of(&models::flaws()),
            is_light: Some(|case| case.seconds <= SECONDS.most() as u64),
            right_boards: replay::right_boards,
            situations: situations::all(*self),
            note: if self.is_long {
                |case, notes| situations::note(Bomberman::LONG, case, notes)
            } else {
                |case, notes| situations::note(Bomberman::SHORT, case, notes)
            },
            ..Insight::default()
        }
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
