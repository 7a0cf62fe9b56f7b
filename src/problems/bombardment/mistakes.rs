//! The known ways to get bombardment wrong.

use super::cases::{self, placed};
use super::{Bombardment, DEEPEST, Raid, replay, situations};
use crate::grid::Grid;
use crate::problem::cases::Cases;
use crate::problem::cases::edit::Edit;
use crate::problem::insight::{Flaw, Insight, RightBoards, models_of, pairs_of};
use crate::problem::mistake::{Evidence, Mistake, Model, Trigger};
use crate::problem::scene::Scene;
use crate::problem::situation::MOST_RIGHT_BOARD_CELLS;
use crate::problem::situation::RightBoard;
use crate::problem::{Class, Judged};
use crate::text::{print, written};

/// Finds these counts, and writes each this far down and right of its blast's corner.
struct Rules {
    by_corner: fn(&Raid) -> Grid<i64>,
    offset: fn(usize) -> usize,
}

const RIGHT: Rules = Rules { by_corner: |case| case.by_corner.map(|&bombs| bombs.into()), offset: |blast| blast / 2 };

/// What replaces a part of the rules.
#[derive(Clone, Copy)]
enum Part {
    Counts(fn(&Raid) -> Grid<i64>),
    Offset(fn(usize) -> usize),
}

impl Flaw<Raid> for Part {
    type Model = Rules;

    fn model(parts: &[Part]) -> Option<Rules> {
        match *parts {
            [Part::Counts(by_corner)] => Some(Rules { by_corner, ..RIGHT }),
            [Part::Offset(offset)] => Some(Rules { offset, ..RIGHT }),
            [Part::Counts(by_corner), Part::Offset(offset)] => Some(Rules { by_corner, offset }),
            _ => None,
        }
    }
}

const FLAWS: [(&str, Part); 5] = [
    ("overflow-32", Part::Counts(|case| case.by_corner.map(|&bombs| bombs.cast_signed().into()))),
    ("corner-term-missing", Part::Counts(|case| without_corner_term(case, case.by_corner.rows()))),
    ("corner-term-missing", Part::Counts(|case| without_corner_term(case, case.side()))),
    ("corner-not-centre", Part::Offset(|_| 0)),
    ("corner-not-centre", Part::Offset(|blast| blast - 1)),
];

impl Rules {
    fn board(&self, case: &Raid) -> Grid<i64> {
        placed(&(self.by_corner)(case), case.side(), (self.offset)(case.blast))
    }
}

impl Model<Raid> for Rules {
    fn output(&self, case: &Raid) -> String {
        board_text(&self.board(case))
    }

    fn scenes(&self, case: &Raid) -> Option<[Box<dyn Scene>; 2]> {
        let scene = |rules: &Rules| {
            let by_corner = (rules.by_corner)(case);
            let is_miscounted = by_corner != (RIGHT.by_corner)(case);
            replay::scene(
                Bombardment.input_of(case),
                by_corner.rows(),
                |corner| by_corner[corner],
                (rules.offset)(case.blast),
                is_miscounted,
            )
        };
        Some([scene(&RIGHT), scene(self)])
    }
}

impl Judged for Bombardment {
    fn edits(&self, case: &Raid) -> Vec<Edit<Raid>> {
        cases::edits(case)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let models = |id| models_of(&FLAWS, id).into_iter().map(Evidence::model);
        let modelled = |id, explanation, hint| Mistake::new(id, explanation, hint, models(id));
        vec![
            Mistake::new(
                "overflow-32",
                text!(
                    "a depth, sum or count overflows a signed 32-bit integer.",
                    "깊이나 합, 폭탄 수가 부호 있는 32비트 정수의 범위를 넘습니다."
                ),
                text!(
                    "A height of -2147483648 fits, but its negative does not. Use 64 bits throughout.",
                    "높이 -2147483648은 범위 안이지만 부호를 바꾸면 범위를 넘습니다. 모두 64비트로 계산하세요."
                ),
                models("overflow-32").chain([
                    Evidence::Signature(|case: &Raid| case.by_corner.values().contains(&DEEPEST).into()),
                    Evidence::Signature(|case: &Raid| case.depths().values().contains(&DEEPEST).into()),
                    Evidence::Signature(|case: &Raid| sum_overflows(case, case.total())),
                    Evidence::Signature(|case: &Raid| sum_overflows(case, case.total() * case.blast.pow(2) as u64)),
                ]),
            ),
            Mistake::new(
                "blast-fixed-at-three",
                text!("it works only when M is 3.", "M이 3일 때만 맞습니다."),
                text!(
                    "Look for a 3, or a 1 or 2 that comes from it, where M belongs.",
                    "M이 들어갈 자리에 3이나, 3에서 나온 1 또는 2를 적지 않았는지 찾아보세요."
                ),
                // The 3 may be in every row, or only in those that look back at earlier ones.
                [Evidence::Signature(|case| is_not_three(case, 1)), Evidence::Signature(|case| is_not_three(case, 4))],
            ),
            modelled(
                "corner-term-missing",
                text!(
                    "the term M rows up and M columns left is missing.",
                    "위로 M칸, 왼쪽으로 M칸 떨어진 항이 빠졌습니다."
                ),
                text!(
                    "The part above and the part to the left overlap. Draw the four rectangles.",
                    "위쪽 부분과 왼쪽 부분은 서로 겹칩니다. 직사각형 네 개를 그려 보세요."
                ),
            ),
            modelled(
                "corner-not-centre",
                text!("each count is written at its blast's corner.", "폭탄 수를 폭발 범위의 꼭짓점에 적습니다."),
                text!(
                    "The counts are right. A bomb lies at the centre of its square.",
                    "개수는 맞습니다. 폭탄은 정사각형의 한가운데에 떨어집니다."
                ),
            ),
            Mistake::new(
                "blast-of-one",
                text!("it fails only when M is 1.", "M이 1일 때만 틀립니다."),
                text!(
                    "Then M / 2 is 0 and there is no border. Check your indices and loop bounds.",
                    "이때는 M / 2가 0이고 테두리가 없습니다. 인덱스와 반복 범위를 확인하세요."
                ),
                [Evidence::Signature(|case: &Raid| match (case.blast, case.total()) {
                    (1, 0) => Trigger::Unsure,
                    (blast, _) => (blast == 1).into(),
                })],
            ),
            Mistake::new(
                "sums-every-window",
                text!("it goes over a whole M × M square for each cell.", "칸마다 M × M 정사각형 전체를 훑습니다."),
                text!(
                    "Neighbouring squares share almost all their cells. Think of prefix sums.",
                    "이웃한 정사각형은 거의 모든 칸이 겹칩니다. 누적 합을 떠올려 보세요."
                ),
                // M - 1 grows eightfold between two rungs, and so at most does time that is linear in M. Over a smaller
                // step, a program that sums slices in Python grows hardly faster than that.
                [Evidence::Growth { ladders: || vec![ladder(100, 5), ladder(300, 9), ladder(700, 17)], factor: 9.4 }],
            ),
        ]
    }

    fn insight(&self) -> Insight<Raid> {
        let (answer_symbols, pairs) = (Some("0123456789"), pairs_of(&FLAWS));
        // A solution may take one bomb at a time.
        Insight {
            answer_symbols,
            pairs,
            is_light: Some(|case| case.total() <= 1000),
            situations: situations::all(),
            note: situations::note,
            right_boards,
            ..Insight::default()
        }
    }

    fn classes(&self) -> Vec<Class<Raid>> {
        vec![
            Class::new(text!("M is 1", "M이 1인 입력"), |case| case.blast == 1),
            Class::new(text!("M is 3", "M이 3인 입력"), |case| case.blast == 3),
            Class::new(text!("M is above 3", "M이 3보다 큰 입력"), |case| case.blast > 3),
            Class::new(text!("M equals N", "M과 N이 같은 입력"), |case| case.blast == case.side()),
            Class::new(text!("there are fewer than 1000 bombs", "폭탄이 1000개 미만인 입력"), |case| {
                case.total() < 1000
            }),
            Class::new(text!("there are over a billion bombs", "폭탄이 10억 개를 넘는 입력"), |case| {
                case.total() > 1_000_000_000
            }),
        ]
    }
}

/// Whether M is not 3, on a board with bombs and at least this many rows for them.
fn is_not_three(case: &Raid, least_rows: usize) -> Trigger {
    match case.blast {
        3 => Trigger::Outside,
        _ if case.total() == 0 || case.by_corner.rows() < least_rows => Trigger::Unsure,
        blast => Trigger::Inside(u8::from(blast > 3)),
    }
}

/// Solutions share no steps before the answer itself.
fn right_boards(case: &Raid) -> Option<RightBoards> {
    if case.side().pow(2) > MOST_RIGHT_BOARD_CELLS {
        return None;
    }
    let step = case.by_corner.values().len() + 2;
    let end = RightBoard { step, moment: text!("at the end", "마지막"), board: RIGHT.board(case) };
    Some(RightBoards { boards: vec![end], answer_of: board_text })
}

fn board_text(board: &Grid<i64>) -> String {
    written(|out| (0..board.rows()).try_for_each(|row| print::line(out, board.row(row))))
}

/// A running sum that passes 2³¹ only near its end may never be read again, so only a larger one is sure to show.
fn sum_overflows(case: &Raid, sum: u64) -> Trigger {
    match sum / u64::from(DEEPEST) {
        0 => Trigger::Outside,
        4.. if case.by_corner.rows() > case.blast => Trigger::Inside(0),
        _ => Trigger::Unsure,
    }
}

/// The usual recurrence over the first `side` rows and columns, less its last term.
fn without_corner_term(case: &Raid, side: usize) -> Grid<i64> {
    let (depths, blast) = (case.depths().map(|&depth| i64::from(depth)), case.blast);
    let mut bombs = Grid::filled(side, side, 0i64);
    for (row, col) in bombs.cells() {
        let back =
            |grid: &Grid<i64>, up, left| row.checked_sub(up).zip(col.checked_sub(left)).map_or(0, |cell| grid[cell]);
        let step = back(&depths, 0, 0) - back(&depths, 1, 0) - back(&depths, 0, 1) + back(&depths, 1, 1);
        bombs[(row, col)] = step.wrapping_add(back(&bombs, blast, 0)).wrapping_add(back(&bombs, 0, blast));
    }
    bombs
}

fn ladder(side: usize, lower_blast: usize) -> Vec<Raid> {
    let raid = |blast| Raid { by_corner: Grid::filled(side - blast + 1, side - blast + 1, 1), blast };
    [1, lower_blast, 8 * (lower_blast - 1) + 1].map(raid).into()
}
