//! What a tracer of boards wrote. `gridstep_trace.py` describes it.

use serde::Deserialize;

use crate::grid::Grid;
use crate::judge::data::own_boards::Board;

/// A place in the trace: how many events came before.
pub(super) type Moment = usize;

#[derive(Default)]
pub(super) struct Trace {
    /// In the order in which they first held a board.
    pub variables: Vec<Variable>,
    pub loops: Vec<Loop>,
    /// Whether it follows the judged run to its end.
    pub is_complete: bool,
}

pub(super) struct Variable {
    scope: String,
    pub name: String,
    pub states: Vec<State>,
}

pub(super) struct State {
    pub moment: Moment,
    pub board: Board,
    /// The line that last changed the board.
    pub line: usize,
    /// For each cell, the line that last changed it, and when.
    pub writers: Grid<(usize, Moment)>,
}

/// A loop that is inside no other.
pub(super) struct Loop {
    pub start: Moment,
    pub round_ends: Vec<Moment>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    Board { scope: String, name: String, cells: Vec<Vec<String>>, line: usize, writers: Vec<Vec<(usize, Moment)>> },
    Enter,
    Round,
    End,
}

impl Trace {
    /// Reads as far as the text is whole.
    pub fn parse(text: &str) -> Self {
        let mut trace = Trace::default();
        for (moment, line) in text.lines().enumerate() {
            if serde_json::from_str(line).ok().and_then(|event| trace.add(moment, event)).is_none() {
                break;
            }
        }
        trace
    }

    fn add(&mut self, moment: Moment, event: Event) -> Option<()> {
        match event {
            Event::Board { scope, name, cells, line, writers } => {
                let (board, writers) = (Grid::from_rows(cells).ok()?, Grid::from_rows(writers).ok()?);
                let state = (board.size() == writers.size()).then_some(State { moment, board, line, writers })?;
                match self.variables.iter_mut().find(|known| known.scope == scope && known.name == name) {
                    Some(variable) => variable.states.push(state),
                    None => self.variables.push(Variable { scope, name, states: vec![state] }),
                }
            }
            Event::Enter => self.loops.push(Loop { start: moment, round_ends: Vec::new() }),
            Event::Round => self.loops.last_mut()?.round_ends.push(moment),
            Event::End => self.is_complete = true,
        }
        Some(())
    }
}
