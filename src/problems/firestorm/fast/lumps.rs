//! The largest lump, by joining the runs of each row to those of the row above.
//!
//! Lumps are renumbered after every row, so the memory is that of two rows.

use std::cmp::Reverse;

use crate::grid::BitGrid;
use crate::problems::firestorm::Lump;

/// Icy cells side by side, from column `start` up to `end`.
struct Run {
    start: usize,
    end: usize,
    lump: usize,
}

#[inline(always)]
pub(super) fn largest(icy: &BitGrid) -> Option<Lump> {
    let (mut forest, mut renumbered) = (Forest::default(), Forest::default());
    let (mut above, mut runs, mut numbers) = (Vec::<Run>::new(), Vec::new(), Vec::new());
    let mut best = None;
    for row in 0..icy.size().0 {
        find_runs(icy.row(row), &mut runs);
        let mut passed = 0;
        for run in &mut runs {
            passed += above[passed..].iter().take_while(|other| other.end <= run.start).count();
            let mut touched = above[passed..].iter().take_while(|other| other.start < run.end);
            run.lump = match touched.next() {
                Some(first) => touched.fold(forest.root(first.lump), |root, other| forest.join(root, other.lump)),
                None => forest.add(Lump { size: 0, first: (row, run.start) }),
            };
            forest.lumps[run.lump].size += run.end - run.start;
        }

        numbers.clear();
        numbers.resize(forest.lumps.len(), None);
        for run in &mut runs {
            let root = forest.root(run.lump);
            run.lump = *numbers[root].get_or_insert_with(|| renumbered.add(forest.lumps[root]));
        }
        best = renumbered.lumps.iter().copied().chain(best).max_by_key(|lump| (lump.size, Reverse(lump.first)));
        forest.clear();
        std::mem::swap(&mut forest, &mut renumbered);
        std::mem::swap(&mut above, &mut runs);
    }
    best
}

#[inline(always)]
fn find_runs(words: &[u64], runs: &mut Vec<Run>) {
    runs.clear();
    let (mut start, mut carry) = (None, 0);
    for (index, &word) in words.iter().chain(&[0]).enumerate() {
        let mut changes = word ^ (word << 1 | carry);
        carry = word >> 63;
        while changes != 0 {
            let col = 64 * index + changes.trailing_zeros() as usize;
            changes &= changes - 1;
            match start.take() {
                Some(start) => runs.push(Run { start, end: col, lump: 0 }),
                None => start = Some(col),
            }
        }
    }
}

/// Union-find over lumps.
#[derive(Default)]
struct Forest {
    parents: Vec<usize>,
    lumps: Vec<Lump>,
}

impl Forest {
    fn add(&mut self, lump: Lump) -> usize {
        self.parents.push(self.lumps.len());
        self.lumps.push(lump);
        self.lumps.len() - 1
    }

    fn root(&mut self, mut lump: usize) -> usize {
        while self.parents[lump] != lump {
            self.parents[lump] = self.parents[self.parents[lump]];
            lump = self.parents[lump];
        }
        lump
    }

    /// Joins `other` to the lump whose root is `root`, and returns the root of both.
    fn join(&mut self, root: usize, other: usize) -> usize {
        let other = self.root(other);
        if other == root {
            return root;
        }
        let (kept, merged) =
            if self.lumps[root].size >= self.lumps[other].size { (root, other) } else { (other, root) };
        let (a, b) = (self.lumps[kept], self.lumps[merged]);
        self.lumps[kept] = Lump { size: a.size + b.size, first: a.first.min(b.first) };
        self.parents[merged] = kept;
        kept
    }

    fn clear(&mut self) {
        self.parents.clear();
        self.lumps.clear();
    }
}
