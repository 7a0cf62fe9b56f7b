//! The two workers of a best choice, one after the other.

use super::{Apiary, Harvest, profit_of};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static GIVEN: Look =
    look(Hue::Blank, ["honey", "꿀의 양"], ["as the input gives it", "입력으로 주어진 값입니다"]).numbered();
static EMPTIED: Look = look(
    Hue::Orange,
    ["emptied", "채취한 벌통"],
    ["worker {a} empties it, which earns {b}", "{a}번 일꾼이 채취하고, 수익은 {b}입니다"],
)
.numbered()
.marked(Mark::Disc);
static LEFT_FULL: Look = look(
    Hue::Yellow,
    ["chosen but left full", "골랐지만 채취하지 않은 벌통"],
    ["with it, worker {a} would take more than {b}", "이것까지 채취하면 {a}번 일꾼의 꿀이 {b}보다 많아집니다"],
)
.numbered();

fn tiles_of(apiary: &Apiary, harvests: &[Harvest]) -> Grid<Shown> {
    let mut tiles = apiary.honey.map(|&amount| Shown::new(&GIVEN, amount));
    for (worker, harvest) in (1..).zip(harvests) {
        for hive in apiary.hives_from(harvest.first) {
            let amount = apiary.honey[hive];
            tiles[hive] = if harvest.empties(hive) {
                Shown::new(&EMPTIED, amount).with_facts(worker, amount.pow(2))
            } else {
                Shown::new(&LEFT_FULL, amount).with_facts(worker, apiary.limit)
            };
        }
    }
    tiles
}

pub(super) fn start(case: usize, apiary: &Apiary) -> Step {
    let Apiary { width, limit, .. } = apiary;
    let caption = text!(
        "Case {case}: each worker chooses a stretch of {width}, and takes at most {limit} of honey",
        "{case}번 케이스: 일꾼마다 벌통 {width}개를 고르고, 꿀을 최대 {limit}만큼 채취합니다"
    );
    Step { caption, tiles: tiles_of(apiary, &[]) }
}

pub(super) fn working(case: usize, apiary: &Apiary, harvests: &[Harvest]) -> Step {
    let worker = harvests.len();
    let Harvest { amount, profit, .. } = harvests[worker - 1];
    let caption = text!(
        "Case {case}: worker {worker} takes {amount} of honey, and earns {profit}",
        "{case}번 케이스: {worker}번 일꾼이 채취한 양은 {amount}, 수익은 {profit}입니다"
    );
    Step { caption, tiles: tiles_of(apiary, harvests) }
}

pub(super) fn total(case: usize, apiary: &Apiary, harvests: &[Harvest]) -> Step {
    let profit = profit_of(harvests);
    let caption =
        text!("Case {case}: the most that they can earn is {profit}", "{case}번 케이스: 최대 수익은 {profit}입니다");
    Step { caption, tiles: tiles_of(apiary, harvests) }
}
