//! What can happen in a garden, and which rules decide its answer.

mod noting;

pub(super) use self::noting::note;
use super::{COLS, ROWS};
use crate::problem::situation::common::{Sides, VALUE_AT_LIMIT};
use crate::problem::situation::{Situation, Spread, situation};

const ANY_PLACEMENT: [&str; 2] = [
    "any G of the sites may be green, and any R of the others red.",
    "배양지 중 어느 G곳이든 초록일 수 있고, 나머지 중 어느 R곳이든 빨강일 수 있습니다.",
];

static CULTURES_SPREAD: Situation = situation(
    "cultures-spread",
    ["the cultures spread", "배양액이 퍼질 때"],
    [
        "a cell flowers if green and red first reach it in the same second, and the best placement gives the answer.",
        "초록과 빨강이 같은 초에 처음 도착한 칸에 꽃이 피고, 꽃이 가장 많은 배치의 꽃 수가 답입니다.",
    ],
)
.met_by(Spread::All);
static NO_FLOWER: Situation = situation(
    "no-flower",
    ["no placement gives a flower", "어떻게 뿌려도 꽃이 피지 않을 때"],
    ["if no placement gives a flower, the answer is 0.", "어느 배치에서도 꽃이 피지 않으면 답은 0입니다."],
);
static FLOWER_OPENS: Situation = situation(
    "flower-opens",
    ["some placement gives a flower", "꽃이 피는 배치가 있을 때"],
    [
        "a cell flowers if green and red first reach it in the same second.",
        "초록과 빨강이 같은 초에 처음 도착한 칸에 꽃이 핍니다.",
    ],
);
static PLACEMENT_MATTERS: Situation = situation(
    "placement-matters",
    ["some placement gives fewer flowers than the best", "배치에 따라 꽃의 수가 달라질 때"],
    [
        "every placement is tried on a fresh garden, and the most flowers are the answer.",
        "배치마다 빈 정원에서 새로 퍼뜨려 보고, 그중 꽃이 가장 많을 때의 개수를 출력합니다.",
    ],
);
static SEVERAL_OF_A_COLOUR: Situation = situation(
    "several-of-a-colour",
    ["G or R is more than 1", "G나 R이 2 이상일 때"],
    [
        "all G green and R red cultures are placed, and all start to spread together.",
        "초록 G개와 빨강 R개를 남김없이 뿌리고, 모두 동시에 퍼지기 시작합니다.",
    ],
);
static SITE_IS_LEFT_EMPTY: Situation = situation(
    "site-is-left-empty",
    ["there are more sites than cultures", "배양지가 배양액보다 많을 때"],
    [
        "exactly G + R of the sites are used, and the others count as land.",
        "배양지 중 정확히 G + R곳만 쓰고, 나머지는 땅으로 칩니다.",
    ],
);
static LATER_SITE_IS_NEEDED: Situation = situation(
    "later-site-is-needed",
    ["no best placement keeps to the first G + R sites", "앞쪽 배양지 G + R곳만으로는 가장 많은 꽃을 피울 수 없을 때"],
    ANY_PLACEMENT,
);
static COLOUR_ORDER_MATTERS: Situation = situation(
    "colour-order-matters",
    [
        "giving one colour all the earlier sites would lose flowers",
        "한 색을 앞쪽 배양지에 몰아서 뿌리면 꽃이 줄어들 때",
    ],
    ANY_PLACEMENT,
);
static LAKE_IN_THE_WAY: Situation = situation(
    "lake-in-the-way",
    ["the lakes change the answer", "호수 때문에 답이 달라질 때"],
    ["a 0 is a lake, which no culture enters.", "0은 호수이고, 배양액은 호수로 퍼지지 않습니다."],
);
static EMPTY_SITE_IS_LAND: Situation = situation(
    "empty-site-is-land",
    ["the answer depends on spreading onto an unused site", "비워 둔 배양지로도 퍼지는지에 따라 답이 달라질 때"],
    [
        "a site that is left empty is land: cultures spread over it, and it can flower.",
        "비워 둔 배양지는 땅이므로 배양액이 퍼질 수 있고 꽃도 필 수 있습니다.",
    ],
);
static COLOURS_COME_APART: Situation = situation(
    "colours-come-apart",
    [
        "the answer depends on a cell that the two colours come to in different seconds",
        "두 색이 서로 다른 시각에 닿는 칸이 답에 영향을 줄 때",
    ],
    [
        "a cell belongs to the colour that comes first, and one that comes later makes no flower.",
        "칸은 먼저 도착한 색이 차지하고, 다른 색이 나중에 와도 꽃은 피지 않습니다.",
    ],
);
static ONE_COLOUR_MEETS_ITSELF: Situation = situation(
    "one-colour-meets-itself",
    [
        "the answer depends on a cell that one colour reaches from two sides at once",
        "한 색이 두 방향에서 동시에 닿는 칸이 답에 영향을 줄 때",
    ],
    ["a flower needs both colours.", "꽃은 두 색이 모두 도착해야 핍니다."],
);
static START_IS_TAKEN: Situation = situation(
    "start-is-taken",
    [
        "the answer depends on the starting cells being taken from second 0",
        "배양액을 뿌린 칸을 0초부터 찬 칸으로 보는지에 따라 답이 달라질 때",
    ],
    [
        "a cell with a culture on it is taken in second 0, so nothing spreads into it and it never flowers.",
        "배양액을 뿌린 칸은 0초에 이미 차 있으므로, 그 칸으로는 퍼지지 않고 꽃도 피지 않습니다.",
    ],
);
static THREE_REACH_A_FLOWER: Situation = situation(
    "three-reach-a-flower",
    [
        "the answer depends on a flower that is reached from three or four sides",
        "배양액이 서너 방향에서 동시에 닿아 핀 꽃이 답에 영향을 줄 때",
    ],
    ["a flower counts once, however many cultures reach it.", "몇 방향에서 도착하든 한 칸의 꽃은 한 송이입니다."],
);
static FLOWER_STOPS_THE_SPREAD: Situation = situation(
    "flower-stops-the-spread",
    ["the answer depends on a flower stopping the spread", "꽃이 핀 칸에서 확산을 멈추는지에 따라 답이 달라질 때"],
    [
        "nothing spreads from a flower or through it, even if its cell was queued before it flowered.",
        "꽃이 핀 칸에서는 아무것도 퍼지지 않습니다. 꽃이 피기 전에 큐에 넣은 칸도 마찬가지입니다.",
    ],
);

/// A situation that is met when a mistaken model gives another answer.
struct Deciding {
    situation: &'static Situation,
    /// The id under which `models::flaws` lists those models.
    mistake: &'static str,
    /// How they read the rules, in English and then in Korean.
    instead: [&'static str; 2],
}

static DECIDING: [Deciding; 8] = [
    Deciding {
        situation: &COLOUR_ORDER_MATTERS,
        mistake: "placements-missed",
        instead: ["if one colour had all the earlier sites", "한 색을 앞쪽 배양지에 몰아서 뿌리면"],
    },
    Deciding {
        situation: &EMPTY_SITE_IS_LAND,
        mistake: "unused-site-blocks",
        instead: ["if unused sites were lakes", "비워 둔 배양지를 호수로 보면"],
    },
    Deciding {
        situation: &COLOURS_COME_APART,
        mistake: "arrival-time-ignored",
        instead: ["if a colour that came later made a flower", "나중에 온 색도 꽃을 피운다면"],
    },
    Deciding {
        situation: &ONE_COLOUR_MEETS_ITSELF,
        mistake: "same-colour-flowers",
        instead: ["if one colour could flower with itself", "같은 색끼리도 꽃이 핀다면"],
    },
    Deciding {
        situation: &START_IS_TAKEN,
        mistake: "flower-on-start",
        instead: ["if a starting cell could still be reached", "배양액을 뿌린 칸으로도 퍼질 수 있다면"],
    },
    Deciding {
        situation: &THREE_REACH_A_FLOWER,
        mistake: "flower-counted-twice",
        instead: ["if a flower were counted again at each arrival", "도착할 때마다 꽃을 다시 세면"],
    },
    Deciding {
        situation: &FLOWER_STOPS_THE_SPREAD,
        mistake: "flower-keeps-spreading",
        instead: ["if the spread went on from a flower", "꽃이 핀 칸에서도 계속 퍼진다면"],
    },
    Deciding {
        situation: &FLOWER_STOPS_THE_SPREAD,
        mistake: "colours-pass-through",
        instead: ["if each colour spread as if it were alone", "두 색이 서로 막지 않고 따로 퍼진다면"],
    },
];

fn sides() -> Sides {
    Sides { rows: ROWS.least()..=ROWS.most(), cols: COLS.least()..=COLS.most(), is_always_square: false }
}

pub(super) fn all() -> Vec<&'static Situation> {
    let own = [
        &CULTURES_SPREAD,
        &NO_FLOWER,
        &FLOWER_OPENS,
        &PLACEMENT_MATTERS,
        &SEVERAL_OF_A_COLOUR,
        &SITE_IS_LEFT_EMPTY,
        &LATER_SITE_IS_NEEDED,
        &COLOUR_ORDER_MATTERS,
        &LAKE_IN_THE_WAY,
        &EMPTY_SITE_IS_LAND,
        &COLOURS_COME_APART,
        &ONE_COLOUR_MEETS_ITSELF,
        &START_IS_TAKEN,
        &THREE_REACH_A_FLOWER,
        &FLOWER_STOPS_THE_SPREAD,
    ];
    own.into_iter().chain(sides().situations()).chain([&VALUE_AT_LIMIT]).collect()
}
