//! The kinds of case that follow from a layout. Their names and what they give for a seed are a promise.

use super::pattern::Pattern;
use super::plot::{Plot, Role};
use super::spread::{Spread, is_wide_range, is_wide_set};
use crate::message::Text;

/// How many shapes are basic. What a seed gives under a filter rests on them, so a new shape comes after them.
const BASIC_SHAPES: usize = 18;
/// With fewer values than this, a slope is only a chessboard or stripes again.
const LEAST_SLOPE_VALUES: u64 = 5;

pub(crate) struct Shape {
    pub name: &'static str,
    purpose: (&'static str, &'static str),
    pub(super) pattern: Pattern,
    pub(super) accent: Accent,
}

/// What a shape does besides painting the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Accent {
    None,
    Least,
    Most,
    Extremes,
    Thin,
    Square,
    EmptyLists,
    FullLists,
    LargeThenSmall,
    ManyBlocks,
    /// How it draws from wide ranges.
    Spread(Spread),
}

const fn painted(name: &'static str, pattern: Pattern, purpose: (&'static str, &'static str)) -> Shape {
    Shape { name, purpose, pattern, accent: Accent::None }
}

const fn accented(name: &'static str, accent: Accent, purpose: (&'static str, &'static str)) -> Shape {
    let pattern = match accent {
        Accent::Least => Pattern::Least,
        Accent::Most => Pattern::Most,
        Accent::Extremes => Pattern::Extremes,
        _ => Pattern::Noise,
    };
    Shape { name, purpose, pattern, accent }
}

/// The first is the default.
pub(super) static SHAPES: [Shape; 22] = [
    painted("random", Pattern::Noise, ("any values", "무작위 값")),
    accented("least", Accent::Least, ("every value at its least", "모든 값이 최솟값")),
    accented("most", Accent::Most, ("every value at its most", "모든 값이 최댓값")),
    accented("extremes", Accent::Extremes, ("each value at its least or its most", "값마다 최솟값 아니면 최댓값")),
    accented("thin", Accent::Thin, ("the fewest rows, or the fewest columns", "행이나 열이 가장 적은 판")),
    accented("square", Accent::Square, ("as many rows as columns", "행과 열의 수가 같은 판")),
    painted("solid", Pattern::Solid, ("one value everywhere", "한 가지 값으로 채운 판")),
    painted("lone", Pattern::Lone, ("one cell that differs from all others", "한 칸만 값이 다른 판")),
    painted("sparse", Pattern::Sparse, ("a few cells scattered on one value", "값이 다른 칸이 드문드문 있는 판")),
    painted("dense", Pattern::Dense, ("a crowded board with a few gaps", "빈틈이 조금뿐인 빽빽한 판")),
    painted("stripes", Pattern::Stripes, ("rows or columns by turns", "가로나 세로 줄무늬")),
    painted("chessboard", Pattern::Chessboard, ("no two neighbours alike", "이웃한 칸끼리 값이 다른 체스판 무늬")),
    painted("blobs", Pattern::Blobs, ("patches, some with holes", "덩어리 여러 개. 일부는 구멍이 있습니다")),
    painted("corridor", Pattern::Corridor, ("one long winding path", "구불구불 길게 이어진 길 하나")),
    accented("empty-lists", Accent::EmptyLists, ("every list at its shortest", "모든 목록이 가장 짧은 입력")),
    accented("full-lists", Accent::FullLists, ("every list at its longest", "모든 목록이 가장 긴 입력")),
    accented(
        "large-first",
        Accent::LargeThenSmall,
        (
            "a large test case before small ones, for state that is never reset",
            "큰 테스트 케이스 뒤에 작은 것들. 빠뜨린 초기화를 잡아냅니다",
        ),
    ),
    accented("many-cases", Accent::ManyBlocks, ("many small test cases", "작은 테스트 케이스 여러 개")),
    accented(
        "near-zero",
        Accent::Spread(Spread::NearZero),
        ("0, 1, -1 and other small values of a wide range", "넓은 범위 가운데 0, 1, -1 같은 작은 값"),
    ),
    accented(
        "repeats",
        Accent::Spread(Spread::Repeats),
        ("a few values of a wide range, again and again", "넓은 범위 가운데 몇 가지 값만 되풀이되는 입력"),
    ),
    painted("diagonals", Pattern::Diagonals, ("one value on each diagonal", "대각선마다 한 가지 값으로 채운 판")),
    painted(
        "rings",
        Pattern::Rings,
        ("one value on each square ring round a corner", "한 귀퉁이를 둘러싼 ㄱ자 띠마다 한 가지 값으로 채운 판"),
    ),
];

impl Shape {
    pub fn purpose(&self) -> Text {
        Text::new(self.purpose.0, self.purpose.1)
    }

    /// Whether its largest case is the most work for a slow solution.
    pub fn is_heaviest(&self) -> bool {
        self.name == SHAPES[0].name || self.accent == Accent::Most
    }

    /// The basic shapes suit most layouts. The others are only for wide ranges, or for boards of many values.
    pub fn is_basic(&self) -> bool {
        SHAPES[..BASIC_SHAPES].iter().any(|basic| basic.name == self.name)
    }

    /// Whether the layout has what it varies.
    pub(super) fn suits(&self, plot: &Plot) -> bool {
        let has_two_free_sides = !plot.is_always_square && plot.frame.iter().all(|side| side.low < side.high);
        match self.accent {
            Accent::None if matches!(self.pattern, Pattern::Diagonals | Pattern::Rings) => {
                plot.cell_values >= LEAST_SLOPE_VALUES && plot.spec.board().is_some_and(|board| board.axes > 1)
            }
            Accent::None => self.pattern == Pattern::Noise || plot.cell_values > 1,
            Accent::Least | Accent::Most | Accent::Extremes => true,
            Accent::Thin | Accent::Square => has_two_free_sides,
            Accent::EmptyLists | Accent::FullLists => plot.roles.iter().any(|role| matches!(role, Role::Length(_))),
            Accent::LargeThenSmall | Accent::ManyBlocks => plot.lists().any(|list| plot.has_blocks(list)),
            Accent::Spread(_) => has_a_wide_range(plot),
        }
    }
}

/// Sizes do not count, since they follow the size of the case.
fn has_a_wide_range(plot: &Plot) -> bool {
    let spec = &plot.spec;
    let is_wide_value = |&slot: &usize| matches!(plot.roles[slot], Role::Plain) && is_wide_range(spec.bounds[slot]);
    spec.scopes.iter().any(|scope| {
        let has_wide_cells = scope.boards.iter().any(|board| is_wide_set(&board.values.set(&spec.bounds)));
        has_wide_cells || scope.values.iter().any(is_wide_value)
    })
}
