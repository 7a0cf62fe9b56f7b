//! What comes of pairing a solution's boards with the right ones: they agree, or they part at some cell.

use super::representation::ReadBoard;
use crate::grid::{Cell, Grid};
use crate::judge::data::findings::{Blame, Difference, Finding, FindingKind};
use crate::judge::data::own_boards::{BoardAtStep, BoardOrigin, OwnBoards};
use crate::problem::insight::{Checkpoint, RightBoards};

/// A right board, and the board of the solution's that stands for it.
#[derive(Clone)]
pub(super) struct Pairing<'a> {
    pub checkpoint: &'a Checkpoint,
    pub own: ReadBoard,
}

impl<'a> Pairing<'a> {
    pub fn new(checkpoint: &'a Checkpoint, own: &ReadBoard) -> Self {
        Pairing { checkpoint, own: own.clone() }
    }

    pub fn agrees(&self) -> bool {
        self.own.values == self.checkpoint.board
    }

    fn is_wrong_at(&self, cell: Cell) -> bool {
        self.own.values[cell] != self.checkpoint.board[cell]
    }
}

pub(super) struct Comparison<'a> {
    pub finding: Finding,
    /// In order. All agree, except for the last if that is where the boards part.
    pairings: Vec<Pairing<'a>>,
}

impl<'a> Comparison<'a> {
    /// `variable` holds the board, unless it was printed. `blame` gives the line at fault for a cell that differs.
    pub fn new(
        right: &RightBoards,
        variable: Option<&str>,
        pairings: Vec<Pairing<'a>>,
        blame: impl FnOnce(Cell) -> Option<(Blame, usize)>,
    ) -> Self {
        let name = variable.map(String::from);
        let first_wrong_cell = |last: &Pairing<'_>| last.own.values.cells().find(|&cell| last.is_wrong_at(cell));
        let Some((last, cell)) = pairings.last().and_then(|last| Some((last, first_wrong_cell(last)?))) else {
            return Comparison { finding: FindingKind::BoardsAgree(name).into(), pairings };
        };
        let shown = |value: i64| match right.symbols {
            Some(symbols) => format!("\"{}\"", symbols[value as usize]),
            None => value.to_string(),
        };
        let last_that_agrees = pairings.iter().rev().nth(1);
        let (blame, line) = blame(cell).unzip();
        let difference = Difference {
            name,
            holder: None,
            right_until: last_that_agrees.map(|pairing| pairing.checkpoint.until.clone()),
            when: last.checkpoint.when.clone(),
            step: last.checkpoint.step,
            cell,
            actual: shown(last.own.values[cell]),
            expected: shown(last.checkpoint.board[cell]),
            blame,
            skipped: None,
        };
        Comparison { finding: Finding { kind: FindingKind::BoardDiffers(Box::new(difference)), line }, pairings }
    }

    /// Adds to the difference, if there is one, what only a trace can tell of it.
    pub fn amended(mut self, amend: impl FnOnce(&mut Difference)) -> Self {
        if let FindingKind::BoardDiffers(difference) = &mut self.finding.kind {
            amend(difference);
        }
        self
    }

    pub fn difference(&self) -> Option<&Difference> {
        if let FindingKind::BoardDiffers(difference) = &self.finding.kind { Some(difference) } else { None }
    }

    /// The solution's boards, each at the step of the right board that it was paired with.
    pub fn own_boards(&self, right: &RightBoards) -> OwnBoards {
        let at_its_step = |pairing: &Pairing<'_>| {
            let (rows, cols) = pairing.checkpoint.board.size();
            let wrong_cells = Grid::from_fn(rows, cols, |cell| pairing.is_wrong_at(cell));
            let origin = BoardOrigin::Compared { when: pairing.checkpoint.when.clone(), wrong_cells };
            BoardAtStep { step: pairing.checkpoint.step, cells: pairing.own.cells.clone(), origin }
        };
        // The steps after the last pairing stay, with no board. Otherwise the wrong board would go on standing beside
        // later right ones, as if it were theirs.
        let steps = right.checkpoints.last().map_or(1, |last| last.step + 1);
        OwnBoards { boards: self.pairings.iter().map(at_its_step).collect(), steps }
    }
}

/// Whether a board has two different values, so that a list that was merely filled with one cannot pass for it.
pub(super) fn is_distinctive(board: &Grid<i64>) -> bool {
    board.values().windows(2).any(|pair| pair[0] != pair[1])
}
