//! The known ways to get garden wrong.

use super::{Garden, Input, Soil, cases, models, situations};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::cases::edit::Edit;
use crate::problem::insight::{Insight, models_of, pairs_of};
use crate::problem::mistake::{Evidence, Mistake};
use crate::problem::{Class, Judged};

impl Judged for Garden {
    fn edits(&self, case: &Input) -> Vec<Edit<Input>> {
        cases::edits(case)
    }

    fn clutter(&self, case: &Input) -> usize {
        case.soil.values().iter().filter(|&&soil| soil == Soil::Lake).count()
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let flaws = models::flaws();
        let modelled = |id, explanation, hint| {
            Mistake::new(id, explanation, hint, models_of(&flaws, id).into_iter().map(Evidence::model))
        };
        vec![
            modelled(
                "flower-keeps-spreading",
                text!(
                    "a cell goes on spreading though it becomes a flower.",
                    "꽃이 되는 칸에서도 배양액이 계속 퍼집니다."
                ),
                text!(
                    "Spread both colours together, a second at a time, and check each cell for a flower just before it spreads.",
                    "두 색을 1초씩 함께 퍼뜨리고, 각 칸에서 퍼뜨리기 직전에 그 칸이 꽃이 되었는지 확인하세요."
                ),
            ),
            modelled(
                "flower-counted-twice",
                text!(
                    "a flower is counted again for each further arrival.",
                    "배양액이 더 도착할 때마다 같은 꽃을 다시 셉니다."
                ),
                text!(
                    "Up to four neighbours reach a cell in one second. Count it only as it turns into a flower.",
                    "배양액은 같은 초에 최대 네 방향에서 한 칸에 도착합니다. 꽃으로 바뀌는 순간에만 세세요."
                ),
            ),
            modelled(
                "placements-missed",
                text!(
                    "one colour always gets the earlier sites, so most placements are never tried.",
                    "앞쪽 배양지를 늘 한 색에만 주어서 빠지는 배치가 많습니다."
                ),
                text!(
                    "After choosing the sites, also choose which of them are green.",
                    "배양지를 고른 뒤, 그중 어디를 초록으로 할지도 골라야 합니다."
                ),
            ),
            modelled(
                "unused-site-blocks",
                text!(
                    "cultures do not spread over sites that were left empty.",
                    "비워 둔 배양지로는 배양액이 퍼지지 않습니다."
                ),
                text!(
                    "Only a lake stops a culture. An unused 2 is land like any 1.",
                    "배양액을 막는 것은 호수뿐입니다. 비워 둔 배양지(2)는 보통 땅(1)과 같습니다."
                ),
            ),
            modelled(
                "colours-pass-through",
                text!(
                    "each colour is searched alone, so they pass through each other and through flowers.",
                    "색마다 따로 탐색해서, 배양액이 다른 색과 꽃을 그대로 지나갑니다."
                ),
                text!(
                    "Equal distances are not enough. Spread both colours together, a second at a time.",
                    "거리가 같다는 것만으로는 부족합니다. 두 색을 1초씩 함께 퍼뜨리세요."
                ),
            ),
            modelled(
                "arrival-time-ignored",
                text!(
                    "a flower opens wherever the colours touch, whenever they came.",
                    "도착한 시각과 상관없이 두 색이 닿기만 하면 꽃으로 셉니다."
                ),
                text!(
                    "Keep the second in which each cell was reached, and compare it.",
                    "칸마다 도착한 시각을 기록해 두고 비교하세요."
                ),
            ),
            modelled(
                "plain-land-blocks",
                text!("cultures spread over sites only.", "배양액이 배양지로만 퍼집니다."),
                text!(
                    "A 1 cannot be a starting point, but cultures do spread over it.",
                    "값이 1인 칸에는 배양액을 뿌릴 수 없을 뿐, 배양액이 퍼져 올 수는 있습니다."
                ),
            ),
            modelled(
                "flower-on-start",
                text!("a culture's own starting cell becomes a flower.", "배양액을 뿌린 칸에서도 꽃이 핍니다."),
                text!(
                    "Mark the starting cells as reached, with a time earlier than that of the first spread.",
                    "배양액을 뿌린 칸을 방문한 것으로 표시하고, 첫 확산보다 이른 시각을 적어 두세요."
                ),
            ),
            modelled(
                "same-colour-flowers",
                text!(
                    "any two arrivals in one second make a flower.",
                    "색과 상관없이 같은 초에 두 번 도착하면 꽃으로 셉니다."
                ),
                text!(
                    "A flower needs one green and one red. Compare the colours as well as the times.",
                    "꽃이 피려면 초록과 빨강이 만나야 합니다. 시각뿐 아니라 색도 비교하세요."
                ),
            ),
            modelled(
                "first-sites-only",
                text!("only the first G + R sites are ever used.", "앞쪽 배양지 G + R곳만 씁니다."),
                text!(
                    "There may be more sites than cultures. Choose which sites to use, too.",
                    "배양지가 배양액보다 많을 수 있습니다. 어느 배양지를 쓸지도 골라야 합니다."
                ),
            ),
            Mistake::new(
                "permutes-placements",
                text!(
                    "each placement is tried again in every order of its cultures.",
                    "같은 배치를 배양액의 순서만 바꿔 가며 되풀이합니다."
                ),
                text!(
                    "Cultures of one colour are alike: use combinations, not permutations.",
                    "같은 색 배양액끼리는 구별하지 않습니다. 순열 대신 조합을 쓰세요."
                ),
                // The rungs have 70 to 252 placements each, while placements × G! × R! grows at least fourfold.
                [Evidence::Growth { ladders: || vec![ladder(6), ladder(20)], factor: 4.5 }],
            ),
        ]
    }

    fn insight(&self) -> Insight<Input> {
        Insight {
            answer_symbols: Some("0123456789"),
            pairs: pairs_of(&models::flaws()),
            // Even every order of this many sites is soon tried.
            is_light: Some(|case| case.sites.len() <= 6),
            situations: situations::all(),
            note: situations::note,
            ..Insight::default()
        }
    }

    fn classes(&self) -> Vec<Class<Input>> {
        vec![
            Class::new(text!("there is no lake", "호수가 없는 입력"), |case| {
                !case.soil.values().contains(&Soil::Lake)
            }),
            Class::new(text!("every site is used", "배양지를 모두 쓰는 입력"), |case| {
                case.sites.len() == case.greens + case.reds
            }),
            Class::new(text!("G and R are both 1", "G와 R이 모두 1인 입력"), |case| {
                (case.greens, case.reds) == (1, 1)
            }),
            Class::new(text!("G equals R", "G와 R이 같은 입력"), |case| case.greens == case.reds),
            Class::new(text!("the garden is square", "정원이 정사각형인 입력"), |case| {
                case.soil.rows() == case.soil.cols()
            }),
            Class::new(text!("there are ten sites", "배양지가 열 곳인 입력"), |case| case.sites.len() == 10),
        ]
    }

    fn remark(&self, expected: &str, actual: &str) -> Option<Text> {
        let (expected, actual): (i64, i64) = (expected.trim().parse().ok()?, actual.trim().parse().ok()?);
        Some(match actual > expected {
            true => text!(
                "It counts more flowers than any placement gives.",
                "어떤 배치에서도 나올 수 없을 만큼 꽃을 많이 셉니다."
            ),
            false => text!(
                "It finds too few flowers: it misses a placement, or flowers in it.",
                "꽃을 너무 적게 찾습니다. 배치나 꽃을 빠뜨리고 있습니다."
            ),
        })
    }
}

fn ladder(side: usize) -> Vec<Input> {
    let rung = |(sites, greens, reds): (usize, usize, usize)| {
        let mut soil = Grid::filled(side, side, Soil::Land);
        soil.cells().step_by(side * side / sites).take(sites).for_each(|cell| soil[cell] = Soil::Site);
        Input::new(soil, greens, reds).ok()
    };
    [(10, 1, 1), (6, 2, 2), (7, 3, 3), (8, 4, 4), (9, 4, 5), (10, 5, 5)].into_iter().filter_map(rung).collect()
}
