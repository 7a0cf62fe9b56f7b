//! The known ways to get firestorm wrong.

use super::reference;
use super::rules::RIGHT;
use super::{Firestorm, ICE, Input, ORDER, cases, models, replay, situations};
use crate::grid::Grid;
use crate::message::Text;
use crate::problem::cases::edit::Edit;
use crate::problem::insight::{Insight, Tolerated, models_of, pairs_of};
use crate::problem::mistake::{Evidence, Mistake};
use crate::problem::{Class, Judged};

impl Judged for Firestorm {
    fn edits(&self, case: &Input) -> Vec<Edit<Input>> {
        cases::edits(case)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let flaws = models::flaws();
        let modelled = |id, explanation, hint| {
            Mistake::new(id, explanation, hint, models_of(&flaws, id).into_iter().map(Evidence::model))
        };
        vec![
            modelled(
                "melt-in-place",
                text!(
                    "cells melt during the scan, so later cells see this cast's losses.",
                    "훑는 도중에 얼음을 녹여서, 뒤의 칸이 이미 녹은 결과를 보게 됩니다."
                ),
                text!(
                    "Find all the cells that melt first, then lower them.",
                    "녹을 칸을 먼저 모두 찾은 다음 한꺼번에 줄이세요."
                ),
            ),
            modelled(
                "counter-clockwise",
                text!("the blocks turn the wrong way.", "부분 격자를 반대 방향으로 돌립니다."),
                text!(
                    "Follow one corner: a block's top left cell should end at its top right.",
                    "칸 하나를 따라가 보세요. 부분 격자의 왼쪽 위 칸은 오른쪽 위로 가야 합니다."
                ),
            ),
            modelled(
                "quadrants-only",
                text!(
                    "a block's four quadrants move, but their insides do not turn.",
                    "부분 격자의 네 사분면만 옮기고 그 안쪽은 돌리지 않습니다."
                ),
                text!(
                    "Every cell of a block turns. Try level 2 on sixteen different numbers.",
                    "부분 격자의 모든 칸이 돌아야 합니다. 서로 다른 수 16개에 단계 2를 적용해 보세요."
                ),
            ),
            modelled(
                "negative-ice",
                text!("cells with no ice melt too, and go below 0.", "얼음이 없는 칸까지 녹여서 값이 음수가 됩니다."),
                text!(
                    "Check that a cell has ice before you lower it.",
                    "줄이기 전에 그 칸에 얼음이 있는지 확인하세요."
                ),
            ),
            Mistake::new(
                "no-ice-left",
                text!("it goes wrong when no ice is left.", "얼음이 하나도 남지 않은 경우를 처리하지 못합니다."),
                text!(
                    "With no lump the answer is 0. Look at where your maximum starts.",
                    "덩어리가 없으면 답은 0입니다. 최댓값의 초깃값을 확인하세요."
                ),
                [Evidence::Signature(|case| (largest_lump_size(case) == 0).into())],
            ),
            modelled(
                "lone-cell-ignored",
                text!("a single cell is not counted as a lump.", "홀로 남은 한 칸을 덩어리로 세지 않습니다."),
                text!(
                    "One cell with ice is a lump of 1. Does your search count its first cell?",
                    "한 칸도 크기가 1인 덩어리입니다. 탐색을 시작한 칸을 세고 있나요?"
                ),
            ),
            modelled(
                "level-zero-skipped",
                text!("a cast of level 0 is skipped altogether.", "단계가 0인 시전을 통째로 건너뜁니다."),
                text!("Level 0 turns nothing, but the ice still melts.", "단계가 0이면 회전은 없지만 얼음은 녹습니다."),
            ),
            modelled(
                "lump-from-empty-cell",
                text!(
                    "the flood fill starts on cells without ice, which join the lumps beside them.",
                    "얼음이 없는 칸에서도 탐색을 시작해서, 그 칸까지 옆의 덩어리에 넣어 셉니다."
                ),
                text!("Test the starting cell as you test the others.", "시작하는 칸도 다른 칸과 똑같이 검사하세요."),
            ),
            modelled(
                "neighbours-before-turn",
                text!(
                    "neighbours are counted on the board as it was before the turn.",
                    "돌리기 전의 판에서 이웃을 셉니다."
                ),
                text!(
                    "If you keep two boards, check which one the melt reads.",
                    "판을 두 개 쓴다면 녹일 때 어느 쪽을 읽는지 확인하세요."
                ),
            ),
            modelled(
                "alternate-blocks",
                text!("only every other block turns.", "부분 격자를 하나 걸러 하나씩만 돌립니다."),
                text!(
                    "All blocks turn. Look at the step of your loops over them.",
                    "모든 부분 격자가 돌아야 합니다. 반복문에서 인덱스를 얼마씩 늘리는지 확인하세요."
                ),
            ),
            Mistake::new(
                "recursion-depth",
                text!(
                    "a recursive flood fill goes deeper than the language allows.",
                    "재귀 탐색이 언어가 허용하는 깊이를 넘습니다."
                ),
                text!(
                    "One lump can fill the board. Use a queue or a stack, or raise the limit.",
                    "덩어리 하나가 판 전체일 수 있습니다. 큐나 스택을 쓰거나 재귀 한도를 높이세요."
                ),
                [Evidence::StackOverflow(|| {
                    let side = 1 << ORDER.most();
                    Input { ice: Grid::filled(side, side, ICE.most() as u16), levels: vec![0] }
                })],
            ),
        ]
    }

    fn insight(&self) -> Insight<Input> {
        let lone_cell = Tolerated {
            is_only_difference: |expected, actual| {
                let [expected, actual] =
                    [expected, actual].map(|output| Vec::from_iter(output.lines().map(str::trim_end)));
                matches!((&expected[..], &actual[..]), ([total, "1"], [your_total, "0", rest @ ..])
                    if total == your_total && rest.concat().is_empty())
            },
            note: text!(
                "It prints 0 where the largest lump is a lone cell. The statement leaves that open, \
                 and Baekjoon Online Judge appears to accept both 0 and 1.",
                "가장 큰 덩어리가 한 칸일 때 0을 출력합니다. 문제에 분명히 적혀 있지 않은 부분이고, \
                 백준에서는 0과 1을 모두 받아 주는 것으로 보입니다."
            ),
        };
        Insight {
            answer_symbols: Some("0123456789"),
            pairs: pairs_of(&models::flaws()),
            has_telling_first_line: true,
            tolerated: Some(lone_cell),
            is_light: Some(|_| true),
            right_boards: replay::right_boards,
            situations: situations::all(),
            note: situations::note,
        }
    }

    fn classes(&self) -> Vec<Class<Input>> {
        vec![
            Class::new(text!("there is one cast", "시전이 한 번인 입력"), |case| case.levels.len() == 1),
            Class::new(text!("every level is 0", "단계가 모두 0인 입력"), |case| {
                case.levels.iter().all(|&level| level == 0)
            }),
            Class::new(text!("no level is above 1", "단계가 모두 1 이하인 입력"), |case| {
                case.levels.iter().all(|&level| level <= 1)
            }),
            Class::new(
                text!("some cast turns the whole board", "판 전체를 돌리는 시전이 있는 입력"),
                |case| case.levels.contains(&(case.order() as u8)),
            ),
            Class::new(text!("every cell starts with ice", "처음에 모든 칸에 얼음이 있는 입력"), |case| {
                !case.ice.values().contains(&0)
            }),
        ]
    }

    fn stopped_after(&self, case: &Input, steps: usize) -> Option<(Text, Input)> {
        let levels = case.levels.get(..steps)?.to_vec();
        Some((text!("cast {steps}", "{steps}번째 시전"), Input { ice: case.ice.clone(), levels }))
    }

    fn remark(&self, expected: &str, actual: &str) -> Option<Text> {
        let [expected, actual] = [expected, actual].map(|output| output.split_whitespace().collect::<Vec<_>>());
        Some(match (&expected[..], &actual[..]) {
            ([total, lump], [your_total, your_lump]) => match (total == your_total, lump == your_lump) {
                (true, true) => return None,
                (true, false) => text!(
                    "The total is right; the largest lump is wrong.",
                    "얼음의 합은 맞고, 가장 큰 덩어리의 칸 수가 틀립니다."
                ),
                (false, true) => text!(
                    "The total is wrong; the largest lump is right.",
                    "얼음의 합이 틀리고, 가장 큰 덩어리의 칸 수는 맞습니다."
                ),
                (false, false) => text!(
                    "Both the total and the largest lump are wrong.",
                    "얼음의 합과 가장 큰 덩어리의 칸 수가 모두 틀립니다."
                ),
            },
            _ => return None,
        })
    }
}

fn largest_lump_size(case: &Input) -> usize {
    reference::largest_lump(&RIGHT.run(reference::start(case), &case.levels)).len()
}
