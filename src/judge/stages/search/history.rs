//! The inputs that have come up in a search, so that none is run twice and yet every case is counted.

use std::collections::HashMap;

use crate::judge::data::case::{Candidate, Dropped, Fingerprint};

#[derive(Default)]
pub(super) struct History {
    by_position: Vec<Fingerprint>,
    first_positions: HashMap<Fingerprint, usize>,
    /// The inputs that had no answer.
    dropped: HashMap<Fingerprint, Dropped>,
}

impl History {
    /// Records the case at a position, and says whether it is the first to have its input.
    pub fn record(&mut self, position: usize, candidate: &Candidate) -> bool {
        // Workers take cases ahead of their turn. When a failure passes its second chance, the search goes on from
        // just after it, and those later positions come up a second time.
        self.by_position.truncate(position);
        self.by_position.push(candidate.fingerprint);
        *self.first_positions.entry(candidate.fingerprint).or_insert(position) == position
    }

    pub fn mark_dropped(&mut self, position: usize, why: Dropped) {
        self.dropped.insert(self.by_position[position], why);
    }

    /// How many cases before a position were dropped for this reason. With `None`, how many were not dropped.
    pub fn count_before(&self, position: usize, why: Option<Dropped>) -> usize {
        self.by_position.iter().take(position).filter(|input| self.dropped.get(input).copied() == why).count()
    }
}
