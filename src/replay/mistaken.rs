//! A second run, which has a mistake, beside the right one.

use super::{Frame, Replay, Window};
use crate::grid::Cell;
use crate::message::{Lang, Text};
use crate::problem::demonstration::Demonstration;
use crate::problem::mistake::Advice;
use crate::problem::scene::{Look, Scene, Tile};

/// How far into two runs to look for the step where they part.
const MOST_STEPS_COMPARED: usize = 5000;

pub(super) struct Mistaken {
    pub scene: Box<dyn Scene>,
    pub advice: Advice,
    pub input: String,
    /// The right one, and the mistaken one.
    pub outputs: [String; 2],
    /// Where each of its looks is among the replay's.
    looks: Vec<u8>,
}

impl Mistaken {
    pub fn frame(&mut self, step: usize, window: &Window) -> Frame {
        let mut frame = Frame::take(&mut *self.scene, step, window);
        frame.tiles.values_mut().iter_mut().for_each(|tile| tile.look = self.looks[usize::from(tile.look)]);
        frame
    }

    pub fn heading(&self, lang: Lang) -> String {
        format!("{}: {}", self.advice.id(), self.advice.explanation().get(lang))
    }
}

/// What the right run and the mistaken one are called.
pub(super) fn labels(lang: Lang) -> [&'static str; 2] {
    lang.pick(["Right", "Mistaken"], ["올바른 진행", "실수했을 때"])
}

/// The legend's entry for the mark on a cell.
pub(super) fn differs() -> Text {
    text!("differs between the runs", "두 실행이 다른 칸")
}

impl Replay {
    /// The right run beside a mistaken one. Each [`Frame`] holds both, and every format marks the cells that differ.
    pub fn of_mistake(title: impl Into<String>, demonstration: Demonstration, lang: Lang) -> Self {
        let Demonstration { advice, input, expected, actual, scenes: [right, scene] } = demonstration;
        let mut replay = Replay::new(title, right, lang);
        let mut place_of = |look: Look| {
            let place = replay.looks.iter().position(|known| *known == look).unwrap_or(replay.looks.len());
            replay.looks.extend((place == replay.looks.len()).then_some(look));
            place as u8
        };
        let looks = scene.looks().into_iter().map(&mut place_of).collect();
        replay.mistaken = Some(Mistaken { scene, advice, input, outputs: [expected, actual], looks });
        replay.steps = 0..replay.step_count();
        replay
    }

    /// Whether the two runs of a frame show this cell of its window differently.
    pub(super) fn differs_at(&self, frame: &Frame, cell: Cell) -> bool {
        let other = frame.mistaken.as_ref();
        other.is_some_and(|other| are_unlike((frame.tiles[cell], &self.looks), (other.tiles[cell], &self.looks)))
    }

    /// The step at which the mistaken run leaves the right one.
    pub(super) fn parting(&mut self) -> Option<usize> {
        let looks = self.mistaken.is_some().then(|| self.looks.clone())?;
        first_difference(self.steps(), [&looks, &looks], |step| {
            let mut right = self.frame_at(step);
            let mistaken = right.mistaken.take().map_or_else(|| right.clone(), |frame| *frame);
            [right, mistaken]
        })
    }
}

/// Each tile comes with the looks of its run. The reason for a look may differ, since it is not drawn.
fn are_unlike((one, looks): (Tile, &[Look]), (other, other_looks): (Tile, &[Look])) -> bool {
    one.value != other.value || looks[usize::from(one.look)].name != other_looks[usize::from(other.look)].name
}

/// The first step at which the boards of two runs differ, or else the first at which the captions do.
pub(super) fn first_difference(
    steps: impl Iterator<Item = usize>,
    [looks, other_looks]: [&[Look]; 2],
    mut frames_at: impl FnMut(usize) -> [Frame; 2],
) -> Option<usize> {
    let mut by_caption = None;
    for step in steps.take(MOST_STEPS_COMPARED) {
        let [one, other] = frames_at(step);
        let mut pairs = one.tiles.values().iter().zip(other.tiles.values());
        if pairs.any(|(&one, &other)| are_unlike((one, looks), (other, other_looks))) {
            return Some(step);
        }
        by_caption = by_caption.or((one.caption != other.caption).then_some(step));
    }
    by_caption
}
