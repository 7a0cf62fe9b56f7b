//! The rule that every curve stays on the plane, and the worst cases.

use super::{Curve, DIRECTIONS, LIMIT};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const MOST_CURVES: usize = 20;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "longest-curves",
        [
            "20 curves of generation 10, for a solution that looks points up in a list",
            "10세대 커브만 20개인 입력. 점을 리스트에서 하나씩 뒤지는 풀이를 잡아냅니다",
        ],
        longest_curves,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "Every point of every curve has x and y from 0 to 100.",
            "모든 커브의 모든 점은 x와 y가 0 이상 100 이하입니다.",
        ),
        check: curves_stay_on_the_plane,
        mend: move_curves_in,
    }),
    ..Additions::NONE
};

fn longest_curves(draw: &mut Draw) -> String {
    let curves = (0..MOST_CURVES).map(|_| {
        let start = (draw.between(0, LIMIT), draw.between(0, LIMIT));
        moved_in(Curve { start, direction: draw.between(0, DIRECTIONS.len() - 1), generation: 10 })
    });
    text_of(curves.collect())
}

fn text_of(curves: Vec<Curve>) -> String {
    let lines = curves.iter().map(|&Curve { start: (y, x), direction, generation }| [x, y, direction, generation]);
    InputText::default().line([curves.len()]).lines(lines).finish()
}

/// The curve from the nearest start that keeps it on the plane. Even generation 10 is small enough to fit.
fn moved_in(curve: Curve) -> Curve {
    let (downs, rights): (Vec<_>, Vec<_>) = curve.segments().into_iter().map(|segment| segment.offset()).unzip();
    Curve { start: (nearest_start(curve.start.0, &downs), nearest_start(curve.start.1, &rights)), ..curve }
}

/// The same along one axis.
fn nearest_start(start: usize, steps: &[isize]) -> usize {
    let (mut offset, mut least, mut most) = (0, 0, 0);
    for step in steps {
        offset += step;
        (least, most) = (least.min(offset), most.max(offset));
    }
    start.clamp(isize::unsigned_abs(least), LIMIT - isize::unsigned_abs(most))
}

fn curves_stay_on_the_plane(values: &[i64]) -> Result<(), Broken> {
    let mut input = Input::new(values);
    for _ in 0..input.count() {
        let (position, curve) = (input.position(), Curve::read(&mut input));
        if moved_in(curve).start != curve.start {
            let what = text!(
                "this curve leaves the plane, where x and y run from 0 to 100",
                "이 커브가 격자를 벗어납니다. x와 y는 0 이상 100 이하여야 합니다"
            );
            return Err(Broken { position, what });
        }
    }
    Ok(())
}

fn move_curves_in(values: &[i64], _: &mut Draw) -> String {
    let mut input = Input::new(values);
    text_of((0..input.count()).map(|_| moved_in(Curve::read(&mut input))).collect())
}
