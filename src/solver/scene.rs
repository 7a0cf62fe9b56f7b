//! The steps that a solver shows, as a [`Scene`].
//!
//! All the steps of a long run would not fit in memory. So the scene holds one block of consecutive steps, and runs
//! the solver again when a step of another block is wanted. A solver gives the same steps every time.

use super::Solver;
use super::right_run::{RightRun, Stop};
use super::step::{Step, look};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::scene::{Hue, Look, Outline, Scene, Tile};

/// A block has as many steps as make up this many tiles, which take 32 MiB.
const TILES_IN_A_BLOCK: usize = 1 << 20;

/// An input with several cases has boards of several sizes, and each is drawn in the corner of the largest.
static OUTSIDE: Look =
    look(Hue::Blank, ["outside the board", "판 바깥"], ["outside this case's board", "이 케이스의 판 바깥입니다"]);

pub(super) struct SolverScene {
    solver: Solver,
    values: Vec<i64>,
    survey: Survey,
    steps_in_a_block: usize,
    /// The block that holds the current step.
    block: Vec<Step>,
    step: usize,
}

/// What must be known of the whole run before any step can be drawn.
#[derive(Default)]
struct Survey {
    steps: usize,
    /// The most rows and the most columns of any step.
    size: (usize, usize),
    /// In the order in which they first appear.
    looks: Vec<&'static Look>,
    largest_number: i64,
}

impl Survey {
    fn add(&mut self, step: &Step) {
        let (rows, cols) = step.tiles.size();
        if self.steps > 0 && (rows, cols) != self.size {
            self.add_look(&OUTSIDE);
        }
        self.steps += 1;
        self.size = (self.size.0.max(rows), self.size.1.max(cols));
        for tile in step.tiles.values() {
            self.add_look(tile.look);
            if tile.look.is_numbered {
                self.largest_number = self.largest_number.max(tile.value);
            }
        }
    }

    fn add_look(&mut self, look: &'static Look) {
        if self.index_of(look).is_none() {
            self.looks.push(look);
        }
    }

    fn index_of(&self, look: &'static Look) -> Option<usize> {
        self.looks.iter().position(|&known| std::ptr::eq(known, look))
    }
}

impl SolverScene {
    pub fn new(solver: Solver, values: Vec<i64>) -> Result<Self, Stop> {
        let mut survey = Survey::default();
        solver.run(&values, RightRun::watched(0..usize::MAX, &mut |step| survey.add(&step)))?;
        let steps_in_a_block = (TILES_IN_A_BLOCK / (survey.size.0 * survey.size.1).max(1)).max(1);
        let mut scene = SolverScene { solver, values, survey, steps_in_a_block, block: Vec::new(), step: 0 };
        scene.load_block();
        Ok(scene)
    }

    fn load_block(&mut self) {
        let first = self.step - self.step % self.steps_in_a_block;
        self.block.clear();
        let mut keep = |step| self.block.push(step);
        let run = RightRun::watched(first..first + self.steps_in_a_block, &mut keep);
        self.solver.run(&self.values, run).expect("the survey has done the same run, and drawn more of it");
    }

    fn current(&self) -> &Step {
        &self.block[self.step % self.steps_in_a_block]
    }
}

impl Scene for SolverScene {
    fn size(&self) -> (usize, usize) {
        self.survey.size
    }

    fn steps(&self) -> usize {
        self.survey.steps
    }

    fn looks(&self) -> Vec<Look> {
        self.survey.looks.iter().map(|&look| look.clone()).collect()
    }

    fn darkest(&self) -> i64 {
        self.survey.largest_number
    }

    fn seek(&mut self, step: usize) {
        let is_in_block = step / self.steps_in_a_block == self.step / self.steps_in_a_block;
        self.step = step;
        if !is_in_block {
            self.load_block();
        }
    }

    fn caption(&self) -> Text {
        self.current().caption.clone()
    }

    fn tile(&self, (row, col): Cell) -> Tile {
        let index_of = |look| self.survey.index_of(look).expect("the survey has met every look") as u8;
        let tiles = &self.current().tiles;
        if row >= tiles.rows() || col >= tiles.cols() {
            return Tile::new(0, index_of(&OUTSIDE), [0, 0]);
        }
        let shown = tiles[(row, col)];
        Tile::new(shown.value, index_of(shown.look), shown.facts)
    }

    fn outline(&self) -> Outline {
        let (rows, cols) = self.current().tiles.size();
        if (rows, cols) == self.size() { Outline::None } else { Outline::Area(0..rows, 0..cols) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::solver::{Answer, Shown};

    static NUMBER: Look = look(Hue::Blue, ["number", "수"], ["{value}", "{value}"]).numbered();

    /// Step `n` is a board that is filled with `n`. The last is smaller than the others.
    const COUNTING: Solver = Solver(|input, run| {
        let steps = input.count();
        for step in 0..steps {
            let side = if step + 1 == steps { 2 } else { 500 };
            let tiles = || Grid::filled(side, side, Shown::new(&NUMBER, step as i64));
            run.show(|| Step { caption: text!("{step}", "{step}"), tiles: tiles() });
        }
        Ok(Answer::line(steps))
    });

    #[test]
    fn any_step_can_follow_any_other_across_blocks() {
        let mut scene = SolverScene::new(COUNTING, vec![11]).unwrap();
        assert_eq!((scene.steps(), scene.steps_in_a_block, scene.size(), scene.darkest()), (11, 4, (500, 500), 10));
        for step in [0, 3, 4, 9, 8, 7, 0, 10] {
            scene.seek(step);
            assert_eq!((scene.tile((1, 1)).value, scene.caption().to_string()), (step as i64, step.to_string()));
        }
        assert_eq!(scene.looks()[usize::from(scene.tile((1, 2)).look)], OUTSIDE);
        assert_eq!(scene.outline(), Outline::Area(0..2, 0..2));
    }
}
