//! A replay in which one moment is pointed out.

use super::Replay;
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::scene::{Look, Outline, Scene, Tile};
use crate::problem::situation::Occurrence;

impl Replay {
    /// Draws a line round the cells of an occurrence at its step, and tells of it in that step's caption.
    /// A page opens at that step. The scene must be the right run on the input of the occurrence.
    pub fn with_mark(self, occurrence: &Occurrence) -> Self {
        let scene = Box::new(Marked { scene: self.scene, occurrence: occurrence.clone(), step: 0 });
        Replay { scene, marked_step: Some(occurrence.step), marked_rule: Some(occurrence.rule.clone()), ..self }
    }
}

struct Marked {
    scene: Box<dyn Scene>,
    occurrence: Occurrence,
    step: usize,
}

impl Scene for Marked {
    fn size(&self) -> (usize, usize) {
        self.scene.size()
    }

    fn steps(&self) -> usize {
        self.scene.steps()
    }

    fn looks(&self) -> Vec<Look> {
        self.scene.looks()
    }

    fn darkest(&self) -> i64 {
        self.scene.darkest()
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
        self.scene.seek(step);
    }

    fn caption(&self) -> Text {
        let caption = self.scene.caption();
        if self.step != self.occurrence.step {
            return caption;
        }
        Text::compose(|lang| {
            let (caption, what) = (caption.get(lang).trim_end_matches('.'), self.occurrence.what.get(lang));
            lang.pick(format!("{caption}. Look here: {what}"), format!("{caption}. 눈여겨볼 곳: {what}"))
        })
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.scene.tile(cell)
    }

    fn outline(&self) -> Outline {
        let has_marks = self.step == self.occurrence.step && !self.occurrence.cells.is_empty();
        if has_marks { Outline::Cells(self.occurrence.cells.clone()) } else { self.scene.outline() }
    }
}
