//! Bomberman step by step: one board for each second, or for a huge N, the cycle and where N falls in it.

use super::reference::{self, DUD, FUSE, History};
use super::state::{Events, Generations, State};
use super::{Answer, Bomberman, Input, SECONDS};
use crate::grid::{self, BitGrid, Cell, Grid};
use crate::message::{InputError, Text, counted};
use crate::problem::Problem;
use crate::problem::insight::RightBoards;
use crate::problem::scene::{Hue, Look, Mark, Replayed, Scene, Tile, refuse_pins};
use crate::problem::situation::MOST_RIGHT_BOARD_CELLS;
use crate::problem::situation::RightBoard;

impl Replayed for Bomberman {
    fn scene(&self, input: Input, pins: &[(&str, Cell)]) -> Result<Box<dyn Scene>, InputError> {
        refuse_pins(pins)?;
        let history = History::run_from(Generations::new(input.bombs, FUSE), input.seconds, Generations::step);
        Ok(scene(history, input.seconds, |second| second, false))
    }
}

/// Shows `history` up to second `last`. At each second it shows the state of `shown(second)`.
pub(super) fn scene<S: State>(
    history: History<S>,
    last: u64,
    shown: impl Fn(u64) -> u64,
    has_survivors: bool,
) -> Box<dyn Scene> {
    let skips = last > SECONDS.most() as u64 && last > history.states.len() as u64;
    let seconds =
        if skips { (0..history.states.len() as u64).chain([last]).collect() } else { Vec::from_iter(0..=last) };
    let is_off = |second| history.first_like(shown(second)) != history.first_like(second);
    let moment = |second: u64| Moment {
        second,
        shown: shown(second),
        is_borrowed: is_off(second) || is_off(second.saturating_sub(1)),
    };
    let moments: Vec<_> = seconds.into_iter().map(moment).collect();
    let has_borrowed = moments.iter().any(|moment| moment.is_borrowed);
    Box::new(Timeline { history, moments, skips, has_borrowed, has_survivors, step: 0 })
}

pub(super) fn right_boards(input: &Input) -> Option<RightBoards> {
    let (rows, cols) = input.bombs.size();
    if input.seconds > SECONDS.most() as u64 || rows * cols * input.seconds as usize > MOST_RIGHT_BOARD_CELLS {
        return None;
    }
    let history = History::run(input, reference::step);
    let at = |second: u64| RightBoard {
        step: second as usize,
        moment: text!("at second {second}", "{second}초"),
        board: history.at(second).map(|&fuse| if fuse > 0 { b'O' } else { b'.' }.into()),
    };
    let answer_of = |board: &Grid<i64>| {
        Bomberman::SHORT.answer_text(&Answer { bombs: BitGrid::from(&board.map(|&cell| cell == i64::from(b'O'))) })
    };
    Some(RightBoards { boards: (0..=input.seconds).map(at).collect(), answer_of })
}

struct Timeline<S> {
    history: History<S>,
    moments: Vec<Moment>,
    /// The last moment is far beyond the others.
    skips: bool,
    /// These two need looks that the right rules do not.
    has_borrowed: bool,
    has_survivors: bool,
    step: usize,
}

#[derive(Clone, Copy)]
struct Moment {
    second: u64,
    shown: u64,
    /// The board does not follow from the one before, since a wrong clock has jumped.
    is_borrowed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Planted,
    Waiting,
    WentOff,
    Removed,
    /// Only a mistaken run has these.
    BorrowedBomb,
    BorrowedEmpty,
    Survived,
}

impl<S: State> Timeline<S> {
    /// The states before this second and after it.
    fn states(&self) -> (&S, &S) {
        let shown = self.moments[self.step].shown;
        (self.history.at(shown.saturating_sub(1)), self.history.at(shown))
    }

    /// What became of a cell in this second, and the neighbour whose blast hit it.
    fn fate(&self, cell: Cell) -> (Kind, Cell) {
        let (before, after) = self.states();
        let (rows, cols) = before.size();
        let neighbours = || grid::neighbours((rows, cols), cell);
        let kind = match (before.fuse(cell), after.fuse(cell)) {
            (_, 0) if self.moments[self.step].is_borrowed => Kind::BorrowedEmpty,
            _ if self.moments[self.step].is_borrowed => Kind::BorrowedBomb,
            (1, 1..) | (_, DUD) => Kind::Survived,
            (_, FUSE) => Kind::Planted,
            (_, 1..) => Kind::Waiting,
            // Under a mistaken model a bomb can be due, and yet vanish without a blast.
            (1, _) if neighbours().all(|next| after.fuse(next) == 0 || before.fuse(next) == 1) => Kind::WentOff,
            (1.., _) => Kind::Removed,
            _ => Kind::Empty,
        };
        // And a blast can come from the far edge.
        let mut sources = neighbours().chain([(rows - 1 - cell.0, cell.1), (cell.0, cols - 1 - cell.1)]);
        (kind, sources.find(|&source| before.fuse(source) == 1).unwrap_or(cell))
    }

    fn count_events(&self) -> Events {
        let ((before, after), (rows, cols)) = (self.states(), self.size());
        let count = |kind| grid::cells(rows, cols).filter(|&cell| self.fate(cell).0 == kind).count();
        let survivors = grid::cells(rows, cols).filter(|&cell| before.fuse(cell) == 1 && after.fuse(cell) > 0).count();
        Events {
            planted: count(Kind::Planted),
            went_off: count(Kind::WentOff) + survivors,
            removed: count(Kind::Removed),
        }
    }

    fn events(&self) -> Text {
        if let Moment { shown, is_borrowed: true, .. } = self.moments[self.step] {
            return text!("it takes the board of second {shown}", "{shown}초의 판을 가져다 씁니다");
        }
        let (before, after) = self.states();
        let Events { planted, went_off, removed } = after.events_since(before).unwrap_or_else(|| self.count_events());
        let (bombs, blasts) = (counted(planted, "bomb"), counted(went_off, "blast"));
        match (planted, went_off) {
            (0, 0) => text!("nothing happens", "아무 일도 없습니다"),
            (_, 0) => text!("{bombs} planted", "폭탄 {planted}개를 설치합니다"),
            _ => text!("{blasts}, removing {removed} more", "폭탄 {went_off}개가 터지고 {removed}개가 휩쓸립니다"),
        }
    }
}

impl<S: State> Scene for Timeline<S> {
    fn size(&self) -> (usize, usize) {
        self.history.states[0].size()
    }

    fn steps(&self) -> usize {
        self.moments.len()
    }

    fn looks(&self) -> Vec<Look> {
        let planted =
            Text::new("just planted; seconds until it goes off: {value}", "방금 설치했습니다. {value}초 뒤에 터집니다");
        let bomb = Look::new(text!("bomb and its fuse", "폭탄과 남은 시간"), planted, Hue::Blue)
            .marked(Mark::Disc)
            .numbered()
            .shaded();
        let removed = Text::new(
            "its bomb was removed by the blast from row {a}, column {b}",
            "{a}행 {b}열의 폭발에 휩쓸려 폭탄이 사라졌습니다",
        );
        let mut looks = vec![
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
        ];
        if self.has_borrowed || self.has_survivors {
            let borrowed = Text::new("as on the board of second {a}", "{a}초의 판을 그대로 가져왔습니다");
            looks.extend([bomb.because(borrowed.clone()), looks[0].because(borrowed)]);
        }
        if self.has_survivors {
            let name = text!("left by its own blast", "터지고도 남음");
            let reason = text!(
                "its bomb went off, but its own cell was not cleared",
                "폭탄이 터졌는데도 그 칸을 비우지 않았습니다"
            );
            looks.push(Look::new(name, reason, Hue::Purple).marked(Mark::Ring));
        }
        looks
    }

    fn darkest(&self) -> i64 {
        FUSE.into()
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
    }

    fn caption(&self) -> Text {
        let (Moment { second, shown, is_borrowed }, events) = (self.moments[self.step], self.events());
        let first = self.history.first_like(shown);
        let repeat = match self.history.cycle_start.map(|start| (start, self.history.states.len() - start)) {
            _ if is_borrowed => Text::new("", ""),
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
        let facts = match kind {
            Kind::Removed => [row as i64 + 1, col as i64 + 1],
            Kind::BorrowedBomb | Kind::BorrowedEmpty => [self.moments[self.step].shown as i64, 0],
            _ => [0, 0],
        };
        Tile::new(self.states().1.fuse(cell).into(), kind as u8, facts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::cases::{Draw, Size};

    #[test]
    fn bits_play_as_fuses_do() {
        for seed in 0..300 {
            let mut draw = Draw::new(seed, Size::Tiny);
            let (rows, cols) = (draw.between(1, 4), draw.choose(&[1, 2, 3, 5, 64, 65]));
            let (percent, seconds) = (draw.choose(&[0, 10, 40, 100]), draw.choose(&[0, 3, 12, 1001, u64::MAX]));
            let input = Input::new(BitGrid::from_fn(rows, cols, |_| draw.chance(percent)), seconds).unwrap();
            let plain = scene(History::run(&input, reference::step), seconds, |second| second, false);
            let [bits, fuses] = [Bomberman::LONG.scene(input, &[]).unwrap(), plain].map(|mut scene| {
                let steps = 0..scene.steps();
                let frame = |step| {
                    scene.seek(step);
                    (scene.caption(), Grid::from_fn(rows, cols, |cell| scene.tile(cell)))
                };
                steps.map(frame).collect::<Vec<_>>()
            });
            assert_eq!(bits, fuses, "seed {seed}");
        }
    }
}
