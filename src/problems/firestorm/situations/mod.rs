//! What can happen in the turns, in the melts, and to the lumps that are left.

mod noting;

pub(super) use self::noting::note;
use crate::problem::situation::common::VALUE_AT_LIMIT;
use crate::problem::situation::{Situation, Spread, situation};

const LARGEST_OF_ALL: [&str; 2] = [
    "each lump is counted on its own, and the second line is the number of cells in the largest.",
    "덩어리마다 칸 수를 따로 세고, 그중 가장 큰 값을 둘째 줄에 출력합니다.",
];

static ICE_IS_MEASURED: Situation = situation(
    "ice-is-measured",
    ["the ice that is left is measured", "남은 얼음을 셀 때"],
    [
        "each cast turns and then melts; the answer is the sum of the ice, and the cells of the largest lump.",
        "시전마다 부분 격자를 돌린 뒤 얼음을 녹이고, 끝나면 얼음의 합과 가장 큰 덩어리의 칸 수를 출력합니다.",
    ],
)
.met_by(Spread::All);
static SEVERAL_CASTS: Situation = situation(
    "several-casts",
    ["there is more than one cast", "시전이 두 번 이상일 때"],
    [
        "each cast has its own level, and starts from the board that the one before left.",
        "시전마다 단계가 따로 주어지고, 바로 앞 시전이 남긴 판에서 시작합니다.",
    ],
);
static LEVEL_ZERO: Situation = situation(
    "level-zero",
    ["ice melts in a cast of level 0", "단계가 0인 시전에서 얼음이 녹을 때"],
    ["a cast of level 0 turns nothing, but the ice still melts.", "단계가 0이면 회전은 없지만 얼음은 녹습니다."],
);
static ICE_IS_TURNED: Situation = situation(
    "ice-is-turned",
    ["a turn changes the board", "회전으로 판이 바뀔 때"],
    [
        "a cast of level L turns every block of 2^L × 2^L a quarter clockwise.",
        "단계가 L이면 2^L × 2^L 부분 격자를 모두 시계 방향으로 90도 돌립니다.",
    ],
);
static LATER_BLOCK_TURNS: Situation = situation(
    "later-block-turns",
    ["a turn changes a block other than the top left one", "맨 왼쪽 위가 아닌 부분 격자가 회전으로 바뀔 때"],
    [
        "every block turns, and each within its own rows and columns.",
        "부분 격자는 하나도 빠짐없이, 저마다 제자리에서 돕니다.",
    ],
);
static LARGE_BLOCK_TURNS: Situation = situation(
    "large-block-turns",
    ["a turn of level 2 or more changes the board", "단계가 2 이상인 회전으로 판이 바뀔 때"],
    [
        "a block of side 2^L turns as a whole, so its left column, read upwards, becomes its top row.",
        "한 변이 2^L인 부분 격자가 통째로 돌아서, 왼쪽 열을 아래에서 위로 읽은 것이 맨 윗줄이 됩니다.",
    ],
);
static HIGH_LEVEL_TURNS: Situation = situation(
    "high-level-turns",
    ["a turn of level 3 or more changes the board", "단계가 3 이상인 회전으로 판이 바뀔 때"],
    [
        "a block's side is 2 to the power of L, so level 3 turns blocks of 8 × 8, each as a whole.",
        "부분 격자의 한 변은 2의 L제곱이므로 3단계에서는 8 × 8 부분 격자가 통째로 돕니다.",
    ],
);
static MELTS_BEYOND_THE_CORNERS: Situation = situation(
    "melts-beyond-the-corners",
    ["ice melts in a cell that is not a corner of the board", "판의 귀퉁이가 아닌 칸에서 얼음이 녹을 때"],
    [
        "a cell with fewer than three icy neighbours loses 1, and there is no ice outside the board.",
        "얼음이 있는 이웃이 셋보다 적은 칸은 얼음이 1 줄어들고, 판 바깥에는 얼음이 없습니다.",
    ],
);
static EMPTY_CELL_IS_EXPOSED: Situation = situation(
    "empty-cell-is-exposed",
    [
        "a cell with no ice has fewer than three icy neighbours",
        "얼음이 없는 칸의 이웃 중 얼음이 있는 칸이 셋보다 적을 때",
    ],
    [
        "only a cell with ice melts, so no amount goes below 0.",
        "얼음이 있는 칸만 녹으므로 얼음의 양은 음수가 되지 않습니다.",
    ],
);
static CLOCKWISE_DECIDES: Situation = situation(
    "clockwise-decides",
    ["turning anticlockwise would change the answer", "반시계 방향으로 돌리면 답이 달라질 때"],
    [
        "a block turns clockwise, so its top row becomes its right column.",
        "부분 격자는 시계 방향으로 돌므로 맨 윗줄이 맨 오른쪽 열이 됩니다.",
    ],
);
static TURNING_FIRST_DECIDES: Situation = situation(
    "turning-first-decides",
    [
        "counting the neighbours before the turn would change the answer",
        "돌리기 전의 판에서 이웃을 세면 답이 달라질 때",
    ],
    ["the icy neighbours are counted on the board after the turn.", "얼음이 있는 이웃은 돌린 뒤의 판에서 셉니다."],
);
static MELTING_AT_ONCE_DECIDES: Situation = situation(
    "melting-at-once-decides",
    ["melting the cells one after another would change the answer", "칸을 하나씩 차례로 녹이면 답이 달라질 때"],
    [
        "all cells melt at once, so a cell that reaches 0 still counts as ice in that cast.",
        "모든 칸이 동시에 녹으므로 이번에 0이 되는 칸도 이번 시전에서는 얼음이 있는 이웃으로 셉니다.",
    ],
);
static NO_ICE_LEFT: Situation = situation(
    "no-ice-left",
    ["no ice is left", "얼음이 하나도 남지 않을 때"],
    ["with no ice there is no lump, and both lines are 0.", "얼음이 없으면 덩어리도 없으므로 두 줄 모두 0입니다."],
);
static EMPTY_CELL_BESIDE_LUMP: Situation = situation(
    "empty-cell-beside-lump",
    ["an empty cell lies beside the largest lump", "가장 큰 덩어리 옆에 빈칸이 있을 때"],
    [
        "a lump is made only of cells with ice, so an empty cell neither counts nor starts or joins one.",
        "덩어리는 얼음이 있는 칸으로만 이루어지므로 빈칸은 세지도 않고, 빈칸에서 탐색을 시작하지도 않습니다.",
    ],
);
static SEVERAL_LUMPS: Situation =
    situation("several-lumps", ["more than one lump is left", "덩어리가 둘 이상 남을 때"], LARGEST_OF_ALL);
static LARGEST_IS_NOT_FIRST: Situation = situation(
    "largest-is-not-first",
    ["a smaller lump comes before the largest", "작은 덩어리가 가장 큰 덩어리보다 먼저 나올 때"],
    LARGEST_OF_ALL,
);
static LARGEST_IS_NOT_HEAVIEST: Situation = situation(
    "largest-is-not-heaviest",
    ["a smaller lump holds more ice than the largest", "가장 큰 덩어리보다 칸은 적은데 얼음은 많은 덩어리가 있을 때"],
    [
        "the largest lump is the one with the most cells, not the most ice.",
        "가장 큰 덩어리는 얼음의 양이 아니라 칸 수로 정합니다.",
    ],
)
.stored(&["2 1\n90 0 0 0\n0 0 3 4\n0 0 5 3\n0 0 0 2\n0\n", "2 2\n4 5 0 0\n6 4 0 0\n0 0 0 70\n0 0 0 0\n1 2\n"]);
static CORNERS_TOUCH: Situation = situation(
    "corners-touch",
    ["the largest lump touches another at a corner", "가장 큰 덩어리가 다른 덩어리와 대각선으로 닿을 때"],
    ["only cells that share a side are joined.", "변을 맞댄 칸끼리만 이어진 것입니다."],
);
static LONE_CELL: Situation = situation(
    "lone-cell",
    ["the largest lump is a single cell", "가장 큰 덩어리가 한 칸일 때"],
    ["a cell of ice on its own is a lump of 1.", "홀로 있는 얼음 한 칸도 크기가 1인 덩어리입니다."],
);

pub(super) fn all() -> Vec<&'static Situation> {
    vec![
        &ICE_IS_MEASURED,
        &SEVERAL_CASTS,
        &LEVEL_ZERO,
        &ICE_IS_TURNED,
        &LATER_BLOCK_TURNS,
        &LARGE_BLOCK_TURNS,
        &HIGH_LEVEL_TURNS,
        &MELTS_BEYOND_THE_CORNERS,
        &EMPTY_CELL_IS_EXPOSED,
        &NO_ICE_LEFT,
        &EMPTY_CELL_BESIDE_LUMP,
        &SEVERAL_LUMPS,
        &LARGEST_IS_NOT_FIRST,
        &LARGEST_IS_NOT_HEAVIEST,
        &CORNERS_TOUCH,
        &LONE_CELL,
        &CLOCKWISE_DECIDES,
        &TURNING_FIRST_DECIDES,
        &MELTING_AT_ONCE_DECIDES,
        &VALUE_AT_LIMIT,
    ]
}
