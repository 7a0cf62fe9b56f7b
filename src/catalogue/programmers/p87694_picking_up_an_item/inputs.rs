//! The rule that the rectangles form one land with both points on its edge, and the worst cases.

use itertools::Itertools;

use super::{Ground, Land, Point, Rectangle, Setup};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::toolkit::distance;
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const VALUES_OF_A_RECTANGLE: usize = 4;
/// A good share of all pairings is valid, so this many hardly ever fail.
const MOST_PAIRINGS: usize = 100;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "largest-frame",
        [
            "four thin rectangles round the largest hole, for an array that is too small",
            "가장 큰 구멍을 둘러싼 가느다란 직사각형 4개. 배열이 너무 작은 풀이를 잡아냅니다",
        ],
        largest_frame,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "The rectangles form one land, none lies within another, and both points are on the outer edge.",
            "직사각형은 서로 포함하지 않으면서 한 덩어리를 이루고, 두 점은 바깥 테두리 위에 있습니다.",
        ),
        check: points_are_on_one_land,
        mend: join_and_move_to_the_edge,
    }),
    ..Additions::NONE
};

fn largest_frame(_: &mut Draw) -> String {
    let rectangles = [[1, 3, 49, 4], [2, 47, 50, 48], [3, 1, 4, 49], [47, 2, 48, 50]];
    InputText::default().line([rectangles.len()]).lines(rectangles).line([1, 3, 48, 50]).finish()
}

impl Rectangle {
    fn overlaps(self, other: Rectangle) -> bool {
        self.left < other.right && other.left < self.right && self.bottom < other.top && other.bottom < self.top
    }

    fn lies_within(self, other: Rectangle) -> bool {
        other.left < self.left && self.right < other.right && other.bottom < self.bottom && self.top < other.top
    }
}

/// The index of a rectangle that lies within another, or is not joined to the first.
fn misplaced(rectangles: &[Rectangle]) -> Option<usize> {
    let mut is_joined: Vec<bool> = (0..rectangles.len()).map(|index| index == 0).collect();
    for _ in 1..rectangles.len() {
        for (one, other) in itertools::iproduct!(0..rectangles.len(), 0..rectangles.len()) {
            is_joined[other] |= is_joined[one] && rectangles[one].overlaps(rectangles[other]);
        }
    }
    let is_within_another = |index: usize| rectangles.iter().any(|&other| rectangles[index].lies_within(other));
    (0..rectangles.len()).find(|&index| !is_joined[index] || is_within_another(index))
}

fn points_of_the_edge(rectangles: &[Rectangle]) -> Vec<Point> {
    let land = Land::of(rectangles);
    land.ground.cells_holding(Ground::Edge).into_iter().filter_map(|cell| land.point_at(cell)).collect()
}

fn points_are_on_one_land(values: &[i64]) -> Result<(), Broken> {
    let Setup { rectangles, character, item } = Setup::read(&mut Input::new(values));
    let position_after = |rectangles: usize| 1 + VALUES_OF_A_RECTANGLE * rectangles;
    if let Some(index) = misplaced(&rectangles) {
        let what = text!(
            "this rectangle lies within another or apart from the first; they must overlap to form one land",
            "다른 직사각형 안에 들어 있거나 첫 직사각형과 떨어져 있습니다. 서로 겹쳐 한 덩어리를 이루어야 합니다"
        );
        return Err(Broken { position: position_after(index), what });
    }
    let edge = points_of_the_edge(&rectangles);
    let Some(index) = [character, item].iter().position(|point| !edge.contains(point)) else { return Ok(()) };
    let what = text!("this point must be on the land's outer edge", "이 점은 지형의 바깥 테두리 위에 있어야 합니다");
    Err(Broken { position: position_after(rectangles.len()) + 2 * index, what })
}

fn join_and_move_to_the_edge(values: &[i64], draw: &mut Draw) -> String {
    let Setup { mut rectangles, character, item } = Setup::read(&mut Input::new(values));
    if misplaced(&rectangles).is_some() {
        rectangles = paired_anew(&rectangles, draw);
    }
    let edge = points_of_the_edge(&rectangles);
    let nearest = |wanted: Point, taken: Option<Point>| {
        let free = edge.iter().copied().filter(|&point| Some(point) != taken);
        free.min_by_key(|&point| distance(point, wanted)).expect("an edge has at least four points")
    };
    let character = nearest(character, None);
    let item = nearest(item, Some(character));
    let lines = rectangles.iter().map(|it| [it.left, it.bottom, it.right, it.top]);
    InputText::default().line([rectangles.len()]).lines(lines).line([character.0, character.1, item.0, item.1]).finish()
}

/// Valid rectangles with the same coordinates, which keeps those distinct and the land as large as it was.
fn paired_anew(rectangles: &[Rectangle], draw: &mut Draw) -> Vec<Rectangle> {
    let mut xs = rectangles.iter().flat_map(|it| [it.left, it.right]).collect_vec();
    let mut ys = rectangles.iter().flat_map(|it| [it.bottom, it.top]).collect_vec();
    for _ in 0..MOST_PAIRINGS {
        draw.shuffle(&mut xs);
        draw.shuffle(&mut ys);
        let paired = paired(&xs, &ys);
        if misplaced(&paired).is_none() {
            return paired;
        }
    }
    // In order, they make a staircase whose steps all overlap.
    xs.sort_unstable();
    ys.sort_unstable();
    paired(&xs, &ys)
}

/// Each rectangle takes one coordinate from the first half of a list, and one from the second.
fn paired(xs: &[usize], ys: &[usize]) -> Vec<Rectangle> {
    let count = xs.len() / 2;
    let ends = |all: &[usize], index: usize| (all[index].min(all[count + index]), all[index].max(all[count + index]));
    let rectangle = |index| {
        let ((left, right), (bottom, top)) = (ends(xs, index), ends(ys, index));
        Rectangle { left, bottom, right, top }
    };
    (0..count).map(rectangle).collect()
}
