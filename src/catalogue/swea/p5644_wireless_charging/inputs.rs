//! The rule that the users stay on the map, and the worst cases.

use super::{Charger, Journey, MOVES, STARTS, after_a_move};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::{self, Cell};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const MOST_SECONDS: usize = 100;
const WIDEST_RANGE: usize = 4;
const LEAST_POWER: usize = 10;
const MOST_POWER: usize = 500;
const VALUES_OF_A_CHARGER: usize = 4;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "crowded-centre",
        [
            "100 seconds among 8 chargers that overlap, for a search that tries all the seconds together",
            "범위가 겹치는 충전기 8개 사이를 100초간 다니는 입력. 매초의 선택을 모두 조합하는 탐색을 잡아냅니다",
        ],
        crowded_centre,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed("No move takes a user off the map.", "사용자가 지도 밖으로 이동하는 경우는 없습니다."),
        check: users_stay_on_the_map,
        mend: turn_users_back,
    }),
    ..Additions::NONE
};

/// Both users go to the centre, and there walk round and round a square.
fn crowded_centre(draw: &mut Draw) -> String {
    let (up, right, down, left) = (1, 2, 3, 4);
    let moves = [[right, down, left, up], [left, up, right, down]].map(|round| {
        let to_the_centre = round[..2].repeat(4);
        to_the_centre.into_iter().chain(round.into_iter().cycle()).take(MOST_SECONDS).collect()
    });
    let chargers = grid::cells(2, 4).map(|(row, column)| {
        let power = 2 * draw.between(LEAST_POWER / 2, MOST_POWER / 2);
        Charger { place: (4 + row, 3 + column), range: WIDEST_RANGE, power: power as i64 }
    });
    text_of(&[Journey { moves, chargers: chargers.collect() }])
}

fn text_of(journeys: &[Journey]) -> String {
    let mut text = InputText::default().line([journeys.len()]);
    for Journey { moves, chargers } in journeys {
        text = text.line([moves[0].len(), chargers.len()]).lines(moves);
        for &Charger { place: (row, column), range, power } in chargers {
            text = text.line([column + 1, row + 1, range, power as usize]);
        }
    }
    text.finish()
}

fn users_stay_on_the_map(values: &[i64]) -> Result<(), Broken> {
    let mut input = Input::new(values);
    for _ in 0..input.count() {
        let (seconds, chargers) = (input.count(), input.count());
        for mut user in STARTS {
            for _ in 0..seconds {
                let position = input.position();
                let what = || text!("this move takes the user off the map", "이렇게 움직이면 지도를 벗어납니다");
                user = after_a_move(user, input.count()).ok_or_else(|| Broken { position, what: what() })?;
            }
        }
        input.board(chargers, VALUES_OF_A_CHARGER);
    }
    Ok(())
}

fn turn_users_back(values: &[i64], _: &mut Draw) -> String {
    let mut input = Input::new(values);
    let mut journeys: Vec<Journey> = (0..input.count()).map(|_| Journey::read(&mut input)).collect();
    for journey in &mut journeys {
        for (start, moves) in STARTS.into_iter().zip(&mut journey.moves) {
            bounce(start, moves);
        }
    }
    text_of(&journeys)
}

/// A move that would leave the map is reversed, and so is every later move along that axis, as a ball bounces.
/// If only the one move were changed, most users would stay by their own corners and never meet.
fn bounce(mut user: Cell, moves: &mut [usize]) {
    for second in 0..moves.len() {
        if after_a_move(user, moves[second]).is_none() {
            let (out, back) = (moves[second], reverse_of(moves[second]));
            for code in moves[second..].iter_mut().filter(|code| [out, back].contains(code)) {
                *code = reverse_of(*code);
            }
        }
        user = after_a_move(user, moves[second]).expect("the way back from an edge is on the map");
    }
}

fn reverse_of(code: usize) -> usize {
    let reversed = MOVES[code].map(|direction| direction.opposite());
    MOVES.iter().position(|&other| other == reversed).expect("every direction has a move")
}
