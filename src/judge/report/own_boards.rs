//! The solution's own boards as a scene, and the reference's that they were matched with.

use super::boards::{capitalised, opening_with};
use crate::grid::Cell;
use crate::judge::data::own_boards::{BoardAtStep, BoardOrigin, OwnBoards, Pace};
use crate::message::{Lang, Text, printable};
use crate::problem::scene::{Hue, Look, Scene, Standing, Tile};

/// Values above this do not deepen the shading. A solution's stand-in for infinity would otherwise make every tile wide,
/// and all others pale.
const DARKEST: i64 = 9999;
/// Each symbol gets the next of these, and is told from the others by its first letter too.
const HUES: [Hue; 6] = [Hue::Grey, Hue::Green, Hue::Yellow, Hue::Blue, Hue::Sand, Hue::Orange];
/// A tile has one byte for its look. Any further symbols share the looks of the last.
const MOST_SYMBOLS: usize = 100;

struct OwnRun {
    boards: Vec<BoardAtStep>,
    steps: usize,
    /// What its cells hold besides numbers.
    symbols: Vec<String>,
    step: usize,
}

/// Each kind has two looks in [`Scene::looks`]: as it is, and as a wrong cell.
#[derive(Clone, Copy)]
enum Kind {
    Unseen,
    Zero,
    Number,
    /// Each symbol is a kind of its own from here on.
    Symbols,
}

/// A function that keeps its marks in a set has no board but the one that it was given.
pub(super) fn show_more_than_the_argument(own: &OwnBoards) -> bool {
    own.boards.iter().any(|board| !matches!(board.origin, BoardOrigin::Traced { line: 0, .. }))
}

/// The scene of the solution's boards, and that of the reference's if they are in step with those.
pub(super) fn scenes(OwnBoards { boards, steps, pace }: OwnBoards) -> (Box<dyn Scene>, Option<Box<dyn Scene>>) {
    let own = Box::new(OwnRun::new(boards, steps));
    let Pace::Reference(boards) = pace else { return (own, None) };
    let steps = boards.len();
    (own, Some(Box::new(OwnRun::new(boards, steps))))
}

impl OwnRun {
    fn new(boards: Vec<BoardAtStep>, steps: usize) -> Self {
        let mut run = OwnRun { boards, steps, symbols: Vec::new(), step: 0 };
        let is_symbol = |cell: &&String| cell.parse::<i64>().is_err();
        run.symbols = run.cells().filter(is_symbol).cloned().collect();
        run.symbols.sort();
        run.symbols.dedup();
        run
    }

    fn cells(&self) -> impl Iterator<Item = &String> {
        self.boards.iter().flat_map(|board| board.cells.values())
    }

    fn board_now(&self) -> Option<&BoardAtStep> {
        self.boards.iter().rfind(|board| board.step == self.step)
    }
}

fn caption(origin: &BoardOrigin) -> Text {
    match origin {
        BoardOrigin::Compared { when, wrong_cells } => {
            let (en, ko) = (opening_with(when, Lang::En), opening_with(when, Lang::Ko));
            if wrong_cells.values().contains(&true) {
                text!("{en} it differs", "{ko} 다릅니다")
            } else {
                text!("{en} it is right", "{ko} 맞습니다")
            }
        }
        BoardOrigin::Reference { when } => Text::compose(|lang| capitalised(&when.words(lang))),
        BoardOrigin::Printed { number, count } => {
            text!("Printed board {number} of {count}", "출력한 판 {number}/{count}")
        }
        // A function's argument is there before any of its lines has run.
        BoardOrigin::Traced { variable, line: 0 } => {
            let name = printable(variable);
            text!("`{name}` as it is given", "처음 받은 `{name}`")
        }
        BoardOrigin::Traced { variable, line } => {
            let name = printable(variable);
            text!("`{name}` after line {line}", "{line}번 줄을 실행한 뒤의 `{name}`")
        }
    }
}

impl Scene for OwnRun {
    fn size(&self) -> (usize, usize) {
        self.boards[0].cells.size()
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn looks(&self) -> Vec<Look> {
        let is_reference = matches!(self.boards[0].origin, BoardOrigin::Reference { .. });
        let holds = |what: &str| match is_reference {
            true => text!("the reference holds {what}", "기준 풀이의 값은 {what}"),
            false => text!("yours holds {what}", "내 판의 값은 {what}"),
        };
        let name = match is_reference {
            true => text!("the reference's value", "기준 풀이의 값"),
            false => text!("your value", "내 판의 값"),
        };
        let no_board = text!("no board of yours stands for this step", "이 장면에 해당하는 내 판이 없습니다");
        let unseen = Look::new(text!("not seen", "알 수 없음"), no_board, Hue::Blank);
        let number = |hue| Look::new(name.clone(), holds("{value}"), hue).numbered().shaded();
        let mut kinds = vec![Look { standing: Standing::Unseen, ..unseen }, number(Hue::Blank), number(Hue::Blue)];
        let mut hues = HUES.into_iter().cycle();
        for (at, symbol) in self.symbols.iter().enumerate().take(MOST_SYMBOLS) {
            let hue = if symbol == "." { None } else { hues.next() };
            let is_shared = at + 1 == MOST_SYMBOLS && self.symbols.len() > MOST_SYMBOLS;
            // Braces would be read as a blank in the reason.
            let written = if is_shared { "{value}…".to_owned() } else { printable(symbol).replace('{', "｛") };
            kinds.push(Look::new(name.clone(), holds(&format!("\"{written}\"")), hue.unwrap_or(Hue::Blank)).lettered());
        }
        kinds.into_iter().flat_map(|look| [look.clone(), as_wrong(look)]).collect()
    }

    fn darkest(&self) -> i64 {
        self.cells().filter_map(|cell| cell.parse().ok()).max().unwrap_or(0).clamp(0, DARKEST)
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
    }

    fn caption(&self) -> Text {
        match self.board_now() {
            Some(board) => caption(&board.origin),
            None => text!("No board for this step", "이 장면의 판은 없습니다"),
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        let Some(BoardAtStep { cells, origin, .. }) = self.board_now() else {
            return Tile::new(0, Kind::Unseen as u8, [0, 0]);
        };
        let is_wrong = matches!(origin, BoardOrigin::Compared { wrong_cells, .. } if wrong_cells[cell]);
        let (value, kind) = match cells[cell].parse() {
            Ok(0) => (0, Kind::Zero as usize),
            Ok(value) => (value, Kind::Number as usize),
            Err(_) => {
                let at = self.symbols.partition_point(|symbol| *symbol < cells[cell]).min(MOST_SYMBOLS - 1);
                let first_letter = printable(&cells[cell]).chars().next().unwrap_or(' ');
                (u32::from(first_letter).into(), Kind::Symbols as usize + at)
            }
        };
        Tile::new(value, 2 * kind as u8 + u8::from(is_wrong), [0, 0])
    }
}

/// A wrong cell keeps its colour and gets a ring, since every colour and mark means something in some right run.
fn as_wrong(look: Look) -> Look {
    let (en, ko) = (look.reason.get(Lang::En), look.reason.get(Lang::Ko));
    let reason = text!("{en}, unlike the right board", "{ko}. 올바른 판과 다릅니다");
    Look { name: text!("wrong cell", "틀린 칸"), reason, standing: Standing::Wrong, ..look }
}
