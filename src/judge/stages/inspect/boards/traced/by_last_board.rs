//! For a problem whose answer is itself a board. Its solutions need not have one loop that follows the rules' steps.

use super::history::{History, Version};
use crate::judge::data::verdict::same_output;
use crate::judge::stages::inspect::boards::comparison::{Comparison, Pairing, is_distinctive};
use crate::judge::stages::inspect::boards::trace::Moment;
use crate::problem::insight::{Checkpoint, RightBoards};

/// One variable, and how far it follows the right boards before the last.
struct Walk<'h, 't, 'a> {
    history: &'h History<'t>,
    last: &'h Version<'t>,
    pairings: Vec<Pairing<'a>>,
    /// When it reached the last of those right boards.
    last_right: Moment,
}

/// Compares the variable that holds what was printed. If there is none, it looks for one that is right throughout.
pub(super) fn compare<'a>(histories: &[History<'_>], right: &'a RightBoards, answer: &str) -> Option<Comparison<'a>> {
    let (end, earlier) = right.checkpoints.split_last()?;
    let walks = histories.iter().filter_map(|history| Walk::along(history, earlier));
    let holds_the_answer = |walk: &Walk<'_, '_, '_>| same_output(&(right.answer_of)(&walk.last.board.values), answer);
    let (printed, others): (Vec<_>, Vec<_>) = walks.partition(holds_the_answer);

    let Walk { history, last, mut pairings, last_right } = most_likely_board(printed)
        .or_else(|| others.into_iter().find(|walk| walk.is_right_throughout(earlier, end)))?;
    pairings.push(Pairing::new(end, &last.board));
    let start = history.versions[0].state.moment;
    let blame = |cell| history.blame(last, cell, last_right.max(start), start);
    Some(Comparison::new(right, Some(history.variable), pairings, blame))
}

/// Of the variables that end with what was printed, the one that follows the right run furthest.
fn most_likely_board<'h, 't, 'a>(mut walks: Vec<Walk<'h, 't, 'a>>) -> Option<Walk<'h, 't, 'a>> {
    let has_rivals = walks.iter().any(|walk| walk.history.variable != walks[0].history.variable);
    if has_rivals {
        // A variable that never changed and never held a right board may equal the answer by chance.
        walks.retain(|walk| !walk.pairings.is_empty() || walk.has_changed());
    }
    walks.into_iter().max_by_key(|walk| (walk.pairings.len(), walk.last.state.moment))
}

impl<'h, 't, 'a> Walk<'h, 't, 'a> {
    /// Pairs the checkpoints in order, each with the first version that equals it, until there is none.
    fn along(history: &'h History<'t>, checkpoints: &'a [Checkpoint]) -> Option<Self> {
        let mut walk = Walk { history, last: history.versions.last()?, pairings: Vec::new(), last_right: 0 };
        for checkpoint in checkpoints {
            let mut later_versions = history.during(walk.last_right..Moment::MAX);
            let Some(version) = later_versions.find(|version| version.board.values == checkpoint.board) else { break };
            walk.pairings.push(Pairing::new(checkpoint, &version.board));
            walk.last_right = version.state.moment;
        }
        Some(walk)
    }

    fn has_changed(&self) -> bool {
        self.history.versions.len() > 1
    }

    fn is_right_throughout(&self, earlier: &[Checkpoint], end: &Checkpoint) -> bool {
        // Where the last board is the only one, a variable must have worked its way to it, and it must not be blank.
        let has_shown_enough = !earlier.is_empty() || (self.has_changed() && is_distinctive(&end.board));
        self.pairings.len() == earlier.len() && self.last.board.values == end.board && has_shown_enough
    }
}
