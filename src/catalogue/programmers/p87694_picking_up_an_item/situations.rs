//! The shortcuts that are not allowed, and the two ways round.

use super::{Ground, Land, Setup};
use crate::catalogue::shared::findings::{Findings, in_both};
use crate::grid::toolkit::{self, Direction, moves_along};
use crate::grid::{Cell, Grid};
use crate::problem::situation::{Notes, Situation, Spread, situation};

const LARGEST_COORDINATE: usize = 50;

static EDGE_IS_WALKED: Situation = situation(
    "edge-is-walked",
    ["the way along the edge is measured", "테두리를 따라 거리를 잴 때"],
    [
        "the answer is the length of the way along the outer edge. If the coordinates were doubled, it is half the \
         steps.",
        "바깥 테두리를 따라간 거리가 답입니다. 좌표를 2배로 늘렸다면 이동 횟수의 절반입니다.",
    ],
)
.met_by(Spread::All);
static GAP_OF_ONE: Situation = situation(
    "gap-of-one",
    ["jumping across a gap of width 1 would change the answer", "너비가 1인 틈을 건너뛰면 답이 달라질 때"],
    [
        "two points of the edge that are 1 apart are joined only if the edge itself runs between them.",
        "테두리 위의 두 점이 1만큼 떨어져 있어도, 그 사이에 테두리가 없으면 바로 갈 수 없습니다.",
    ],
)
.stored(&["3\n1 1 8 4\n2 2 4 7\n5 3 7 6\n3 7 7 6\n"]);
static LAND_OF_ONE: Situation = situation(
    "land-of-one",
    ["cutting across land of width 1 would change the answer", "너비가 1인 지형을 가로지르면 답이 달라질 때"],
    [
        "the character never crosses the land, even where its two edges are only 1 apart.",
        "양쪽 테두리가 1만큼만 떨어져 있어도 지형을 가로지를 수는 없습니다.",
    ],
);
static COVERED_SIDE: Situation = situation(
    "covered-side",
    [
        "walking on a side that another rectangle covers would change the answer",
        "다른 직사각형에 덮인 변으로 다니면 답이 달라질 때",
    ],
    [
        "the part of a side that lies within another rectangle is not on the edge.",
        "변 가운데 다른 직사각형 안에 들어간 부분은 테두리가 아닙니다.",
    ],
);
static HOLE: Situation = situation(
    "hole",
    ["the rectangles enclose a hole", "직사각형들이 빈 공간을 둘러쌀 때"],
    [
        "only the outermost edge is walked, and never that of a hole.",
        "가장 바깥쪽 테두리로만 다니고, 구멍의 둘레로는 다니지 않습니다.",
    ],
)
.stored(&[
    "4\n1 3 11 5\n2 8 12 10\n3 1 5 11\n8 2 10 12\n6 3 7 10\n",
    "4\n1 3 7 4\n2 5 8 6\n3 1 4 7\n5 2 6 8\n1 3 8 6\n",
]);
static CLOCKWISE_IS_SHORTER: Situation = situation(
    "clockwise-is-shorter",
    ["the clockwise way is the shorter", "시계 방향으로 도는 쪽이 더 짧을 때"],
    [
        "the character may go either way round, and the shorter counts.",
        "어느 방향으로든 돌 수 있고, 더 짧은 쪽이 답입니다.",
    ],
);
static ANTICLOCKWISE_IS_SHORTER: Situation = situation(
    "anticlockwise-is-shorter",
    ["the anticlockwise way is the shorter", "반시계 방향으로 도는 쪽이 더 짧을 때"],
    [
        "the character may go either way round, and the shorter counts.",
        "어느 방향으로든 돌 수 있고, 더 짧은 쪽이 답입니다.",
    ],
);
static BOTH_WAYS_TIE: Situation = situation(
    "both-ways-tie",
    ["both ways round are equally long", "양쪽으로 도는 거리가 같을 때"],
    ["the answer is then half the length of the edge.", "이때는 둘레의 절반이 답입니다."],
);
static INNER_CORNER: Situation = situation(
    "inner-corner",
    ["the way turns where two rectangles cross", "두 직사각형의 변이 만나는 점에서 경로가 꺾일 때"],
    [
        "a point where two sides cross is on the edge, and the way passes from one rectangle to the other there.",
        "두 변이 만나는 점도 테두리이고, 그 점에서 다른 직사각형의 변으로 옮겨 갑니다.",
    ],
);
static WAY_TURNS_BACK: Situation = situation(
    "way-turns-back",
    [
        "the way is longer than the differences of x and y together",
        "경로가 x좌표의 차와 y좌표의 차를 더한 값보다 길 때",
    ],
    [
        "the way follows the edge, even where that leads away from the item.",
        "아이템에서 멀어지더라도 테두리를 따라가야 합니다.",
    ],
);
static REACHES_50: Situation = situation(
    "reaches-50",
    ["a rectangle reaches x = 50 or y = 50", "직사각형이 x = 50이나 y = 50에 닿을 때"],
    [
        "a coordinate may be 50, which is 100 when doubled, and a search looks one further.",
        "좌표는 최대 50이므로 2배로 늘리면 100이고, 탐색은 그보다 한 칸 더 봅니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &EDGE_IS_WALKED,
    &GAP_OF_ONE,
    &LAND_OF_ONE,
    &COVERED_SIDE,
    &HOLE,
    &CLOCKWISE_IS_SHORTER,
    &ANTICLOCKWISE_IS_SHORTER,
    &BOTH_WAYS_TIE,
    &INNER_CORNER,
    &WAY_TURNS_BACK,
    &REACHES_50,
];

pub(super) fn of_the_way(notes: &mut Notes, land: &Land, setup: &Setup, path: &[Cell], distance: usize) {
    let ground = &land.ground;
    let mut findings = Findings::new(notes, distance, ground.values().len());
    findings.meets_always(&EDGE_IS_WALKED);
    findings.witness(|| {
        let points: Vec<Cell> = path.iter().copied().step_by(2).collect();
        let (moves, (x, y)) = (moves_along(&points), setup.character);
        let (en, ko) = in_both(&moves);
        text!("From ({x}, {y}) the character goes {en}.", "캐릭터는 ({x}, {y})에서 {ko} 순서로 갑니다.")
    });

    // For each cell, how many rectangles have a side through it.
    let mut sides = ground.map(|_| 0);
    for (cell, is_on_a_side) in setup.rectangles.iter().flat_map(|&rectangle| land.cells_of(rectangle)) {
        sides[cell] += usize::from(is_on_a_side);
    }
    findings.compare(&GAP_OF_ONE, || distance_across(ground, path, Ground::Outside));
    findings.compare(&LAND_OF_ONE, || distance_across(ground, path, Ground::Inside));
    findings.compare(&COVERED_SIDE, || {
        let halves = ground.distances_through(&path[..1], |cell| sides[cell] > 0).to(path[path.len() - 1]);
        halves.expect("the edge is made of sides") / 2
    });

    let hole = ground.cells().find(|&cell| ground[cell] == Ground::Hole);
    findings.meets_at(&HOLE, hole, ["land lies all round an empty space", "지형 안쪽에 빈 공간이 있습니다"]);
    let crossing = path.iter().filter(|&&cell| sides[cell] > 1).find_map(|&cell| Some((cell, land.point_at(cell)?)));
    if let Some((cell, (x, y))) = crossing {
        let what = || text!("two sides cross at ({x}, {y})", "({x}, {y})에서 두 변이 만납니다");
        findings.meets(&INNER_CORNER, &[cell], what);
    }
    let straight = toolkit::distance(setup.character, setup.item);
    if distance > straight {
        let what = || {
            text!(
                "the way has length {distance}, and not {straight}",
                "좌표의 차를 더하면 {straight}이지만 실제 거리는 {distance}입니다"
            )
        };
        findings.meets(&WAY_TURNS_BACK, &[], what);
    }
    let reaches_the_limit = setup.rectangles.iter().any(|it| it.right.max(it.top) == LARGEST_COORDINATE);
    findings.meets_if(&REACHES_50, reaches_the_limit, ["a side lies at 50", "좌표가 50인 변이 있습니다"]);
    of_the_two_ways(&mut findings, ground, path, distance);
}

fn of_the_two_ways(findings: &mut Findings<'_, usize>, ground: &Grid<Ground>, path: &[Cell], distance: usize) {
    let other_way = ground.cells_holding(Ground::Edge).len() / 2 - distance;
    let to_the_left = ground.step(path[1], Direction::between(path[0], path[1]).turned_left());
    let situation = match to_the_left.map(|cell| ground[cell]) {
        _ if other_way == distance => &BOTH_WAYS_TIE,
        Some(Ground::Outside) => &CLOCKWISE_IS_SHORTER,
        _ => &ANTICLOCKWISE_IS_SHORTER,
    };
    findings.meets(situation, &path[..1], || {
        text!(
            "this way has length {distance}, and the other {other_way}",
            "이쪽으로 돌면 {distance}, 반대쪽으로 돌면 {other_way}입니다"
        )
    });
}

/// The answer if a step between two points of the edge could also lead across this ground.
fn distance_across(ground: &Grid<Ground>, path: &[Cell], crossed: Ground) -> usize {
    let stride = |from: Cell, direction| {
        let between = ground.step(from, direction).filter(|&cell| [Ground::Edge, crossed].contains(&ground[cell]))?;
        ground.step(between, direction).filter(|&cell| ground[cell] == Ground::Edge)
    };
    let moves_from = |from| Direction::ALL.into_iter().filter_map(move |direction| stride(from, direction));
    ground.fewest_moves(&path[..1], moves_from)[path[path.len() - 1]].expect("the edge itself is still a way")
}
