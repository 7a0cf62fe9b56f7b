//! A second run, which has a mistake, beside the right one.

use super::{Frame, Replay, Window};
use crate::grid::{self, Cell};
use crate::message::{Lang, Text};
use crate::problem::demonstration::Demonstration;
use crate::problem::mistake::Advice;
use crate::problem::scene::{Look, Scene, Standing, Tile};

/// How many cells, over all steps, are compared to find where two runs part. Past that, no step is named.
const MOST_CELLS_COMPARED: usize = 50_000_000;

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
    text!("differs between the runs", "두 진행이 서로 다른 칸")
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

    /// Whether the two runs of a frame show this cell of its window differently, or it is a solution's wrong cell.
    pub(super) fn differs_at(&self, frame: &Frame, cell: Cell) -> bool {
        let other = frame.mistaken.as_ref();
        let is_wrong = self.looks[usize::from(frame.tiles[cell].look)].standing == Standing::Wrong;
        is_wrong
            || other.is_some_and(|other| are_unlike((frame.tiles[cell], &self.looks), (other.tiles[cell], &self.looks)))
    }

    /// The step at which the mistaken run leaves the right one, whichever steps and window are shown.
    pub(super) fn parting(&mut self) -> Option<usize> {
        first_difference(&mut *self.scene, &mut *self.mistaken.as_mut()?.scene)
    }
}

/// Each tile comes with the looks of its run. The reason for a look may differ, since it is not drawn.
fn are_unlike((one, looks): (Tile, &[Look]), (other, other_looks): (Tile, &[Look])) -> bool {
    one.value != other.value || looks[usize::from(one.look)].name != other_looks[usize::from(other.look)].name
}

/// The first step at which two runs on one board show anything differently: a caption, an outline or a cell.
pub(super) fn first_difference(one: &mut dyn Scene, other: &mut dyn Scene) -> Option<usize> {
    let ((rows, cols), looks, other_looks) = (one.size(), one.looks(), other.looks());
    let steps = one.steps().max(other.steps()).min(MOST_CELLS_COMPARED / (rows * cols).max(1));
    (0..steps).find(|&step| {
        // The shorter run stays at its last step.
        one.seek(step.min(one.steps() - 1));
        other.seek(step.min(other.steps() - 1));
        let differs_at = |cell| are_unlike((one.tile(cell), &looks), (other.tile(cell), &other_looks));
        one.caption() != other.caption() || one.outline() != other.outline() || grid::cells(rows, cols).any(differs_at)
    })
}
