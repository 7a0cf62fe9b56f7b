//! Bomberman step by step: one board for each second, or for a huge N, the cycle and where N falls in it.

use super::reference::{self, FUSE, Fuses, History};
use super::{Bomberman, Input, SECONDS};
use crate::grid::Cell;
use crate::message::{InputError, Text, counted};
use crate::problem::scene::{Hue, Look, Mark, Replayed, Scene, Tile, refuse_pins};

impl Replayed for Bomberman {
    fn scene(&self, input: Input, pins: &[(&str, Cell)]) -> Result<Box<dyn Scene>, InputError> {
        refuse_pins(pins)?;
        Ok(scene(History::run(&input, reference::step), input.seconds, |second| second))
    }
}

/// Shows `history` up to second `last`. At each second it shows the state of `shown(second)`.
pub(super) fn scene(history: History, last: u64, shown: impl Fn(u64) -> u64) -> Box<dyn Scene> {
    let skips = last > SECONDS.most() as u64 && last > history.states.len() as u64;
    let seconds =
        if skips { (0..history.states.len() as u64).chain([last]).collect() } else { Vec::from_iter(0..=last) };
    let moments = seconds.into_iter().map(|second| Moment { second, shown: shown(second) }).collect();
    Box::new(Timeline { history, moments, skips, step: 0 })
}

struct Timeline {
    history: History,
    moments: Vec<Moment>,
    /// The last moment is far beyond the others.
    skips: bool,
    step: usize,
}

#[derive(Clone, Copy)]
struct Moment {
    second: u64,
    shown: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Planted,
    Waiting,
    WentOff,
    Removed,
}

impl Timeline {
    /// The states before this second and after it.
    fn states(&self) -> (&Fuses, &Fuses) {
        let shown = self.moments[self.step].shown;
        (self.history.at(shown.saturating_sub(1)), self.history.at(shown))
    }

    /// What became of a cell in this second, and the neighbour whose blast hit it.
    fn fate(&self, cell: Cell) -> (Kind, Cell) {
        let (before, after) = self.states();
        let kind = match (before[cell], after[cell]) {
            (_, FUSE) => Kind::Planted,
            (_, 1..) => Kind::Waiting,
            // Under a mistaken model a bomb can be due, and yet vanish without a blast.
            (1, _) if after.neighbours(cell).all(|next| after[next] == 0) => Kind::WentOff,
            (1.., _) => Kind::Removed,
            _ => Kind::Empty,
        };
        // And a blast can come from the far edge.
        let (rows, cols) = before.size();
        let mut sources = before.neighbours(cell).chain([(rows - 1 - cell.0, cell.1), (cell.0, cols - 1 - cell.1)]);
        (kind, sources.find(|&source| before[source] == 1).unwrap_or(cell))
    }

    fn events(&self) -> Text {
        let count = |kind| self.states().1.cells().filter(|&cell| self.fate(cell).0 == kind).count();
        let (planted, went_off, removed) = (count(Kind::Planted), count(Kind::WentOff), count(Kind::Removed));
        let (bombs, blasts) = (counted(planted, "bomb"), counted(went_off, "blast"));
        match (planted, went_off) {
            (0, 0) => text!("nothing happens", "아무 일도 없습니다"),
            (_, 0) => text!("{bombs} planted", "폭탄 {planted}개를 설치합니다"),
            _ => text!("{blasts}, removing {removed} more", "폭탄 {went_off}개가 터지고 {removed}개가 휩쓸립니다"),
        }
    }
}

impl Scene for Timeline {
    fn size(&self) -> (usize, usize) {
        self.history.states[0].size()
    }

    fn steps(&self) -> usize {
        self.moments.len()
    }

    fn looks(&self) -> Vec<Look> {
        let planted =
            Text::new("just planted; seconds until it goes off: {value}", "방금 설치했습니다. {value}초 뒤에 터집니다");
        let bomb = Look::new(text!("bomb and its fuse", "폭탄과 남은 초"), planted, Hue::Blue)
            .marked(Mark::Disc)
            .numbered()
            .shaded();
        let removed = Text::new(
            "its bomb was removed by the blast from row {a}, column {b}",
            "{a}행 {b}열의 폭발에 휩쓸려 폭탄이 사라졌습니다",
        );
        vec![
            Look::new(text!("empty", "빈칸"), text!("no bomb", "폭탄이 없습니다"), Hue::Blank),
            bomb.clone(),
            bomb.because(Text::new(
                "no blast has hit it; seconds until it goes off: {value}",
                "폭발이 닿지 않았습니다. {value}초 뒤에 터집니다",
            )),
            Look::new(
                text!("goes off", "터짐"),
                text!("its bomb was due, and went off", "시간이 다 되어 폭탄이 터졌습니다"),
                Hue::Red,
            )
            .marked(Mark::Star),
            Look::new(text!("removed by a blast", "폭발에 휩쓸림"), removed, Hue::Orange).marked(Mark::Cross),
        ]
    }

    fn darkest(&self) -> i64 {
        FUSE.into()
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
    }

    fn caption(&self) -> Text {
        let (Moment { second, shown }, events) = (self.moments[self.step], self.events());
        let first = self.history.first_like(shown);
        let repeat = match self.history.cycle_start.map(|start| (start, self.history.states.len() - start)) {
            Some((start, period)) if first as u64 != second && first >= start => {
                text!(
                    " (as in second {first}: it repeats every {period} seconds)",
                    " ({first}초와 같습니다. {period}초마다 되풀이됩니다)"
                )
            }
            Some((start, period)) if self.skips && first >= start => {
                let place = first - start + 1;
                text!(" (board {place} of the {period} that repeat)", " (되풀이되는 판 {period}개 중 {place}번째)")
            }
            _ => Text::new("", ""),
        };
        Text::compose(|lang| {
            let when = lang.pick(format!("Second {second}"), format!("{second}초"));
            format!("{when}: {}{}", events.get(lang), repeat.get(lang))
        })
    }

    fn tile(&self, cell: Cell) -> Tile {
        let (kind, (row, col)) = self.fate(cell);
        let facts = if kind == Kind::Removed { [row as i64 + 1, col as i64 + 1] } else { [0, 0] };
        Tile::new(self.states().1[cell].into(), kind as u8, facts)
    }
}
