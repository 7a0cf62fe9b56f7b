//! Firestorm step by step: the start, a turn and a melt for each cast, and the result.

use std::collections::BTreeMap;

use super::reference::{self, Ice};
use super::rules::{Cast, Melt, RIGHT, Rules};
use super::{Firestorm, Input, fast};
use crate::compute::Options;
use crate::grid::{Cell, Grid};
use crate::message::{InputError, Text, counted};
use crate::problem::insight::RightBoards;
use crate::problem::scene::{Hue, Look, Mark, Outline, Replayed, Scene, Tile, refuse_pins};
use crate::problem::situation::MOST_RIGHT_BOARD_CELLS;
use crate::problem::situation::RightBoard;

/// Boards kept for stepping back hold about this many cells in all.
const CHECKPOINT_CELLS: usize = 1 << 24;

impl Replayed for Firestorm {
    fn scene(&self, input: Input, pins: &[(&str, Cell)]) -> Result<Box<dyn Scene>, InputError> {
        refuse_pins(pins)?;
        Ok(Box::new(Storm { is_right: true, ..Storm::new(&input, RIGHT) }))
    }
}

pub(super) fn scene(input: &Input, rules: Rules) -> Box<dyn Scene> {
    Box::new(Storm::new(input, rules))
}

pub(super) fn right_boards(input: &Input) -> Option<RightBoards> {
    if input.ice.values().len() * input.levels.len() > MOST_RIGHT_BOARD_CELLS {
        return None;
    }
    let at = |step, moment, ice: &Ice| RightBoard { step, moment, board: ice.map(|&amount| amount.into()) };
    let mut ice = reference::start(input);
    let mut boards = vec![at(0, text!("at the start", "처음"), &ice)];
    for (cast, &level) in (1..).zip(&input.levels) {
        ice = reference::turn(&ice, level);
        boards.push(at(2 * cast - 1, text!("after the turn of cast {cast}", "{cast}번째 시전에서 돌린 뒤"), &ice));
        ice = reference::melt(&ice);
        boards.push(at(2 * cast, text!("after the melt of cast {cast}", "{cast}번째 시전에서 녹인 뒤"), &ice));
    }
    let answer_of = |board: &Grid<i64>| RIGHT.answer(&board.map(|&amount| amount as i32));
    Some(RightBoards { boards, answer_of })
}

struct Storm {
    rules: Rules,
    /// Then the fast engine can run the casts that are not shown.
    is_right: bool,
    levels: Vec<u8>,
    darkest: i64,
    /// The boards that have been seen after a multiple of `interval` casts.
    checkpoints: BTreeMap<usize, Ice>,
    interval: usize,
    casts_done: usize,
    ice: Ice,
    moment: Moment,
}

enum Moment {
    Start,
    Turn { turned: Ice, sources: Ice },
    Melt(Cast),
    End { lump: Grid<bool>, lump_size: usize },
}

#[derive(Clone, Copy)]
enum Kind {
    Empty,
    Given,
    Moved,
    Sheltered,
    Melting,
    InLump,
    Left,
    /// Only a mistaken run has these.
    Skipped,
    Uncounted,
}

impl Storm {
    fn new(input: &Input, rules: Rules) -> Self {
        let ice = reference::start(input);
        Storm {
            rules,
            is_right: false,
            levels: input.levels.clone(),
            darkest: ice.values().iter().copied().max().unwrap_or(0).into(),
            interval: (input.levels.len() * ice.values().len()).div_ceil(CHECKPOINT_CELLS).max(8),
            checkpoints: BTreeMap::from([(0, ice.clone())]),
            casts_done: 0,
            ice,
            moment: Moment::Start,
        }
    }

    fn run_to(&mut self, casts: usize) {
        if let Some((&checkpoint, ice)) = self.checkpoints.range(..=casts).next_back()
            && !(checkpoint..=casts).contains(&self.casts_done)
        {
            (self.casts_done, self.ice) = (checkpoint, ice.clone());
        }
        let checkpoint = casts - casts % self.interval;
        if checkpoint > self.casts_done {
            self.run_on_to(checkpoint);
            self.checkpoints.insert(checkpoint, self.ice.clone());
        }
        self.run_on_to(casts);
    }

    fn run_on_to(&mut self, casts: usize) {
        let levels = &self.levels[self.casts_done..casts];
        if self.is_right && levels.len() > 1 {
            let amounts = self.ice.map(|&amount| amount as u16);
            self.ice = fast::ice_after(&amounts, levels, &Options::default()).map(|&amount| amount.into());
        } else {
            levels.iter().for_each(|&level| self.ice = self.rules.cast(&self.ice, level).melted);
        }
        self.casts_done = casts;
    }
}

impl Scene for Storm {
    fn size(&self) -> (usize, usize) {
        self.ice.size()
    }

    fn steps(&self) -> usize {
        2 * self.levels.len() + 2
    }

    fn looks(&self) -> Vec<Look> {
        let ice = Look::new(text!("ice", "얼음"), Text::new("starts with {value}", "처음 얼음은 {value}"), Hue::Blue)
            .numbered()
            .shaded();
        let (en, ko) = match self.rules.melt {
            Melt::AtOnce => ("icy neighbours", "얼음이 있는 이웃"),
            Melt::InPlace => ("neighbours that had not yet melted away", "아직 다 녹지 않은 이웃"),
            Melt::BeforeTurn => ("icy neighbours before the turn", "돌리기 전에 얼음이 있던 이웃"),
            Melt::NotZero => ("neighbours that are not 0", "값이 0이 아닌 이웃"),
        };
        let melting = text!(
            "{en}: {{a}}, fewer than 3, so {{b}} → {{value}}",
            "{ko}이 {{a}}개로 셋보다 적어서 {{b}} → {{value}}",
        );
        let in_lump = Text::new(
            "holds {value}; one of the {a} cells of the largest lump",
            "얼음은 {value}. 가장 큰 덩어리({a}칸)에 속합니다",
        );
        let mut looks = vec![
            Look::new(text!("no ice", "얼음 없음"), text!("no ice", "얼음이 없습니다"), Hue::Blank),
            ice.clone(),
            ice.because(Text::new("{value} came from row {a}, column {b}", "{a}행 {b}열에서 온 얼음 {value}")),
            ice.because(text!("{en}: {{a}}, so it stays {{value}}", "{ko}이 {{a}}개여서 그대로 {{value}}")),
            Look::new(text!("melts", "녹은 칸"), melting, Hue::Orange).numbered().marked(Mark::Down),
            Look::new(text!("largest lump", "가장 큰 덩어리"), in_lump, Hue::Green).numbered().marked(Mark::Square),
            ice.because(Text::new(
                "holds {value}, outside the largest lump",
                "얼음은 {value}. 가장 큰 덩어리 밖에 있습니다",
            )),
        ];
        if self.rules.skips_level_zero || self.rules.smallest_lump > 1 {
            let skipped = Text::new("this cast is skipped, so it stays {value}", "이 시전을 건너뛰어서 그대로 {value}");
            let uncounted = Text::new(
                "holds {value}, but a lone cell is not taken for a lump",
                "얼음은 {value}. 홀로 남은 칸이라 덩어리로 세지 않습니다",
            );
            looks.extend([skipped, uncounted].map(|reason| ice.because(reason)));
        }
        looks
    }

    fn darkest(&self) -> i64 {
        self.darkest
    }

    fn seek(&mut self, step: usize) {
        self.run_to(step.saturating_sub(1) / 2);
        let side = self.ice.rows();
        self.moment = match self.levels.get(self.casts_done) {
            _ if step == 0 => Moment::Start,
            Some(&level) if step % 2 == 1 => {
                let addresses = Grid::from_fn(side, side, |(row, col)| (row * side + col) as i32);
                Moment::Turn {
                    turned: (self.rules.turn)(&self.ice, level),
                    sources: (self.rules.turn)(&addresses, level),
                }
            }
            Some(&level) => Moment::Melt(self.rules.cast(&self.ice, level)),
            None => {
                let (cells, mut lump) = (self.rules.largest_lump(&self.ice), Grid::filled(side, side, false));
                cells.iter().for_each(|&cell| lump[cell] = true);
                Moment::End { lump, lump_size: cells.len() }
            }
        };
    }

    fn caption(&self) -> Text {
        let (cast, casts, total) = (self.casts_done + 1, self.levels.len(), (self.rules.total)(&self.ice));
        match &self.moment {
            Moment::Start => text!("Start: {total} ice in all", "시작: 얼음의 합은 {total}"),
            Moment::Turn { .. } => match (self.levels[self.casts_done], 1 << self.levels[self.casts_done]) {
                (0, _) => text!(
                    "Cast {cast} of {casts}: nothing turns (L=0)",
                    "시전 {cast}/{casts}: 아무것도 돌지 않습니다 (L=0)"
                ),
                (level, side) => text!(
                    "Cast {cast} of {casts}: {side}×{side} blocks turn (L={level})",
                    "시전 {cast}/{casts}: {side}×{side} 부분 격자가 회전합니다 (L={level})",
                ),
            },
            Moment::Melt(Cast { turned, melted, .. }) => {
                let count = turned.values().iter().zip(melted.values()).filter(|(old, new)| old != new).count();
                let cells = counted(count, "cell");
                text!("Cast {cast} of {casts}: ice melts in {cells}", "시전 {cast}/{casts}: {count}칸이 녹습니다")
            }
            Moment::End { lump_size, .. } => {
                let cells = counted(lump_size, "cell");
                text!(
                    "End: {total} ice in all, and the largest lump has {cells}",
                    "끝: 얼음의 합은 {total}, 가장 큰 덩어리는 {lump_size}칸"
                )
            }
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        let side = self.ice.rows() as i32;
        let (value, kind, facts) = match &self.moment {
            Moment::Start => (self.ice[cell], Kind::Given, [0, 0]),
            Moment::Turn { turned, sources } => {
                (turned[cell], Kind::Moved, [sources[cell] / side + 1, sources[cell] % side + 1])
            }
            Moment::Melt(Cast { turned, shelter: None, .. }) => (turned[cell], Kind::Skipped, [0, 0]),
            Moment::Melt(Cast { turned, shelter: Some(shelter), melted }) => {
                let kind = if turned[cell] == melted[cell] { Kind::Sheltered } else { Kind::Melting };
                (melted[cell], kind, [shelter[cell].into(), turned[cell]])
            }
            Moment::End { lump_size: 0, .. } if self.rules.smallest_lump > 1 => {
                (self.ice[cell], Kind::Uncounted, [0, 0])
            }
            Moment::End { lump, lump_size } => {
                (self.ice[cell], if lump[cell] { Kind::InLump } else { Kind::Left }, [*lump_size as i32, 0])
            }
        };
        let kind = if value == 0 && !matches!(kind, Kind::Melting | Kind::InLump) { Kind::Empty } else { kind };
        Tile::new(value.into(), kind as u8, facts.map(i64::from))
    }

    fn outline(&self) -> Outline {
        // The start shows the first cast's blocks, so that before and after can be compared.
        let upcoming = match self.moment {
            Moment::Start | Moment::Turn { .. } => self.casts_done,
            Moment::Melt(_) | Moment::End { .. } => return Outline::None,
        };
        self.levels.get(upcoming).filter(|&&level| level > 0).map_or(Outline::None, |level| Outline::Blocks(1 << level))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::cases::{Draw, Size};

    #[test]
    fn a_leap_shows_what_the_casts_one_by_one_do() {
        for seed in 0..45 {
            let (mut draw, order) = (Draw::new(seed, Size::Tiny), seed as usize % 9);
            let most = draw.choose(&[1, 9, 65_535]);
            let ice = Grid::from_fn(1 << order, 1 << order, |_| draw.between(0, most) as u16);
            let input = Input::new(ice, (0..20).map(|_| draw.between(0, order) as u8).collect()).unwrap();
            let mut scenes = [Firestorm.scene(input.clone(), &[]).unwrap(), scene(&input, RIGHT)];
            for step in [41, draw.between(0, 41), draw.between(0, 41)] {
                let [leaping, plain] = scenes.each_mut().map(|scene| {
                    scene.seek(step);
                    (scene.caption(), Grid::from_fn(1 << order, 1 << order, |cell| scene.tile(cell)))
                });
                assert!(leaping == plain, "seed {seed}, step {step}");
            }
        }
    }
}
