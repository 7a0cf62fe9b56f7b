//! What a problem tells the renderers: boards of tiles, one for each step.

use std::ops::Range;

use super::solving::Problem;
use crate::grid::Cell;
use crate::message::{InputError, Lang, Text};

/// A problem whose simulation can be watched.
pub trait Replayed: Problem {
    /// The steps of the reference engine on an input. `pins` are named cells that the viewer chose, such as a
    /// placement of their own; names that the problem does not know are refused.
    fn scene(&self, input: Self::Input, pins: &[(&str, Cell)]) -> Result<Box<dyn Scene>, InputError>;
}

/// Refuses any pin, for problems that have none.
pub(crate) fn refuse_pins(pins: &[(&str, Cell)]) -> Result<(), InputError> {
    let Some((name, _)) = pins.first() else { return Ok(()) };
    let message =
        text!("this problem has no \"{name}\" cells to choose", "이 문제에서는 \"{name}\" 칸을 고를 수 없습니다");
    Err(InputError::new(crate::message::ErrorKind::Inconsistent, message))
}

/// A simulation that shows one step at a time. Tiles are worked out only when asked for.
pub trait Scene: Send {
    /// The rows and columns of the board.
    fn size(&self) -> (usize, usize);

    /// The number of steps, at least 1.
    fn steps(&self) -> usize;

    /// The ways a tile can look, indexed by [`Tile::look`].
    fn looks(&self) -> Vec<Look>;

    /// The value that gets the darkest shade.
    fn darkest(&self) -> i64;

    /// Moves to a step below [`steps`](Self::steps), in either direction. A new scene is at step 0.
    fn seek(&mut self, step: usize);

    /// What happens in this step.
    fn caption(&self) -> Text;

    /// One cell in this step.
    fn tile(&self, cell: Cell) -> Tile;

    /// The lines to draw over this step's board.
    fn outline(&self) -> Outline {
        Outline::None
    }
}

/// Lines drawn over a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    /// No lines.
    None,
    /// The whole board is cut into squares of this side.
    Blocks(usize),
    /// One rectangle: these rows and these columns.
    Area(Range<usize>, Range<usize>),
    /// A line round each of these cells.
    Cells(Vec<Cell>),
}

/// One cell in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// The number that the cell holds.
    pub value: i64,
    /// An index into [`Scene::looks`].
    pub look: u8,
    /// The numbers `{a}` and `{b}` in the look's reason.
    pub facts: [i64; 2],
}

impl Tile {
    /// A tile. See the fields.
    pub fn new(value: i64, look: u8, facts: [i64; 2]) -> Self {
        Tile { value, look, facts }
    }
}

/// How a kind of tile is drawn and explained.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// The name in the legend. Looks with one name share an entry.
    pub name: Text,
    /// Why the tile has its value. `{value}`, `{a}` and `{b}` stand for the tile's numbers.
    pub reason: Text,
    /// The colour.
    pub hue: Hue,
    /// What tells the look from others without colour.
    pub mark: Option<Mark>,
    /// Whether the value is written on the tile.
    pub is_numbered: bool,
    /// Whether the colour deepens with the value.
    pub is_shaded: bool,
    /// What stands in place of the mark, where the input has a letter for this kind of cell.
    pub(crate) letter: Option<char>,
    /// Whether the value is the code of a character, which is written on the tile.
    pub(crate) is_lettered: bool,
    pub(crate) standing: Standing,
}

/// How a cell of a solution's own board compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "judge"), allow(dead_code, reason = "only the judge compares boards"))]
pub(crate) enum Standing {
    /// It is right, or it was not compared.
    Plain,
    Wrong,
    /// No board was seen at this step.
    Unseen,
}

impl Look {
    /// A look with no mark, number or shading.
    pub const fn new(name: Text, reason: Text, hue: Hue) -> Self {
        Look {
            name,
            reason,
            hue,
            mark: None,
            is_numbered: false,
            is_shaded: false,
            letter: None,
            is_lettered: false,
            standing: Standing::Plain,
        }
    }

    /// Adds a mark.
    pub const fn marked(mut self, mark: Mark) -> Self {
        self.mark = Some(mark);
        self
    }

    /// Writes the value on the tile.
    pub const fn numbered(mut self) -> Self {
        self.is_numbered = true;
        self
    }

    /// Marks it with the letter that the input has for it, such as the S of a start.
    #[cfg(feature = "judge")]
    pub(crate) const fn with_letter(mut self, letter: char) -> Self {
        self.letter = Some(letter);
        self
    }

    /// Takes each tile's value for the code of a letter, and writes that letter on the tile and in the reason.
    #[cfg(feature = "judge")]
    pub(crate) const fn lettered(mut self) -> Self {
        self.is_lettered = true;
        self
    }

    /// A value as the reader sees it: a letter or a number.
    pub(crate) fn spell(&self, value: i64) -> String {
        let letter = u32::try_from(value).ok().and_then(char::from_u32).filter(|_| self.is_lettered);
        letter.map_or_else(|| value.to_string(), String::from)
    }

    /// Deepens the colour with the value.
    pub const fn shaded(mut self) -> Self {
        self.is_shaded = true;
        self
    }

    /// The same look for another reason.
    pub fn because(&self, reason: Text) -> Self {
        Look { reason, ..self.clone() }
    }

    /// The reason, with a tile's numbers filled in.
    pub fn explain(&self, tile: Tile, lang: Lang) -> String {
        let [a, b] = tile.facts.map(|fact| fact.to_string());
        self.reason.get(lang).replace("{a}", &a).replace("{b}", &b).replace("{value}", &self.spell(tile.value))
    }
}

/// A tile's colour. Each renderer chooses the exact tones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Blank,
    Grey,
    Blue,
    Green,
    Yellow,
    Orange,
    Red,
    Purple,
    Sand,
}

/// A small symbol on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Mark {
    Disc,
    Ring,
    Square,
    Up,
    Down,
    Pointer,
    Star,
    Cross,
    Wave,
}
