//! Reading an input by its layout, in the forms that people paste. The rules are checked afterwards.

use super::block::{Block, Board};
use super::one_value::Holds;
use super::places::{Located, Places};
use crate::description::math::value::{self, MOST_NUMBER};
use crate::description::math::{Expr, Interval, Slot, Value};
use crate::description::spec::{BoardSpec, Item, Length, ListSpec, MOST_CELLS, MOST_LINES, ROOT, ScopeId, Span, Spec};
use crate::message::{ErrorKind, InputError, Text, counted};
use crate::text::words::{self, Cursor};

/// Blocks and rows of a whole input. Each takes memory, even one with nothing in it.
const MOST_PARTS: usize = 4 * MOST_LINES + MOST_CELLS;
const PARTS_A_BLOCK: usize = 3;

pub(super) struct Reader<'a> {
    spec: &'a Spec,
    text: &'a str,
    cursor: Cursor<'a>,
    /// Then rows are told apart by counting.
    is_one_line: bool,
    known: Vec<Interval>,
    parts: usize,
    /// For each block, in the order of [`Block::walk`].
    places: Vec<Places>,
    /// The first value outside its bounds, which may be why the rest cannot be read.
    pub first_stray: Option<(Slot, Value, Span)>,
}

impl<'a> Reader<'a> {
    pub fn new(spec: &'a Spec, text: &'a str) -> Self {
        let has_fence_cells = spec.letters.contains(['`', '~']);
        let mut cursor = match starts_with_numbers(spec, ROOT) && !has_fence_cells {
            true => words::find_input(text).0,
            false => Cursor { text: text.as_bytes(), at: 0 },
        };
        cursor.seek_word();
        let is_one_line = !Cursor { at: words::line_end(cursor.text, cursor.at), ..cursor }.seek_word();
        let known = spec.bounds.clone();
        Reader { spec, text, cursor, is_one_line, known, parts: 0, places: Vec::new(), first_stray: None }
    }

    pub fn read(&mut self) -> Result<Block, InputError> {
        let input = self.block(ROOT)?;
        let Some(extra) = self.cursor.word_anywhere() else { return Ok(input) };
        let message = text!("the input goes on past its layout", "입력 형식에 적힌 것보다 값이 많습니다");
        Err(self.error(ErrorKind::ExtraValue, message, extra.span))
    }

    fn next_cell(&self, cursor: &mut Cursor<'_>, is_packed: bool) -> Option<Span> {
        if !is_packed {
            return cursor.word().map(|word| word.span);
        }
        if cursor.rest().first().is_none_or(|&byte| value::of_char(byte.into()).is_none()) {
            cursor.at = cursor.word()?.span.start;
        }
        let start = cursor.at;
        cursor.at = self.text.ceil_char_boundary(start + 1);
        Some(start..cursor.at)
    }

    fn error(&self, kind: ErrorKind, message: Text, span: Span) -> InputError {
        InputError::new(kind, message).at(self.text, span)
    }

    fn here(&self) -> Span {
        self.cursor.at..self.cursor.at
    }

    fn block(&mut self, id: ScopeId) -> Result<Block, InputError> {
        let (scope, number) = (&self.spec.scopes[id], self.places.len());
        self.count_parts(PARTS_A_BLOCK)?;
        self.cursor.seek_word();
        self.places.push(Places { start: self.cursor.at, ..Places::default() });
        let mut block = Block::default();
        for item in &scope.items {
            match *item {
                Item::Values(ref line) => self.named_values(&scope.values[line.clone()], &mut block, number)?,
                Item::Board(index) => block.boards.push(self.board(&scope.boards[index], number)?),
                Item::List(index) => block.lists.push(self.list(&scope.lists[index])?),
            }
        }
        Ok(block)
    }

    fn count_parts(&mut self, more: usize) -> Result<(), InputError> {
        self.parts += more;
        if self.parts <= MOST_PARTS {
            return Ok(());
        }
        let message = text!("the input has too many lines to be read", "입력의 줄이 너무 많아서 읽을 수 없습니다");
        Err(self.error(ErrorKind::OutOfRange, message, self.here()))
    }

    fn named_values(&mut self, slots: &[Slot], block: &mut Block, number: usize) -> Result<(), InputError> {
        let spec = self.spec;
        let written = spec.quantities[slots[0]].span.start..spec.quantities[slots[slots.len() - 1]].span.end;
        for (&slot, span) in slots.iter().zip(self.line(slots.len(), false, &written)?) {
            let value = self.value(&span, Holds::of_slot(spec, slot))?;
            if !spec.bounds[slot].contains(value) {
                self.first_stray.get_or_insert((slot, value, span.clone()));
            }
            self.known[slot] = Interval::point(value);
            block.values.push(value);
            self.places[number].values.push(span);
        }
        Ok(())
    }

    fn board(&mut self, board: &BoardSpec, number: usize) -> Result<Board, InputError> {
        let mut sides = [0; 3];
        let mut room = MOST_CELLS;
        for (side, size) in sides.iter_mut().zip(&board.sides) {
            *side = self.size(size, room, &board.span)?;
            room /= (*side).max(1);
        }
        // Each cell takes a byte or more of the text, so a header alone cannot make this large.
        let most_cells = sides.iter().product::<usize>().min(self.cursor.rest().len());
        let mut read = Board { sides, cells: Vec::with_capacity(most_cells) };
        self.count_parts(read.rows())?;
        let holds = Holds::of_cells(self.spec, board);
        let mut starts = Vec::new();
        for _ in 0..if read.cols() > 0 { read.rows() } else { 0 } {
            let row = self.line(read.cols(), board.is_packed, &board.span)?;
            starts.push(row[0].start);
            for span in &row {
                read.cells.push(self.value(span, holds)?);
            }
        }
        self.places[number].rows.push(starts);
        Ok(read)
    }

    fn list(&mut self, list: &ListSpec) -> Result<Vec<Block>, InputError> {
        let mut blocks = Vec::new();
        match &list.length {
            Length::Counted(count) => {
                for _ in 0..self.size(count, MOST_LINES, &list.span)? {
                    blocks.push(self.block(list.scope)?);
                }
            }
            Length::Until(last_line) => {
                while blocks.is_empty() || !self.skips(last_line, &list.span)? {
                    blocks.push(self.block(list.scope)?);
                }
            }
        }
        Ok(blocks)
    }

    /// Moves past the line that ends a list, if that is next.
    fn skips(&mut self, last_line: &[Value], written: &Span) -> Result<bool, InputError> {
        let before = self.cursor;
        if !self.cursor.seek_word() {
            let line = self.spec.excerpt(written);
            let message = text!(
                "the input ends without the last line of `{line}`",
                "`{line}`의 마지막 줄이 나오기 전에 입력이 끝납니다"
            );
            return Err(self.error(ErrorKind::MissingValue, message, self.here()));
        }
        let spans = self.line(last_line.len(), false, written).unwrap_or_default();
        let is_last = spans
            .iter()
            .map(|span| self.value(span, Holds::NumbersOrLetters).ok())
            .eq(last_line.iter().copied().map(Some));
        if !is_last {
            self.cursor = before;
        }
        Ok(is_last)
    }

    fn size(&self, size: &Expr, most: usize, written: &Span) -> Result<usize, InputError> {
        size.size(&self.known).filter(|&size| size <= most).ok_or_else(|| {
            let line = self.spec.excerpt(written);
            let message =
                text!("the size of `{line}` is negative or too large", "`{line}`의 크기가 음수이거나 너무 큽니다");
            self.error(ErrorKind::OutOfRange, message, self.here())
        })
    }

    /// The next line, which must have `count` values, as the layout says at `written`.
    fn line(&mut self, count: usize, is_packed: bool, written: &Span) -> Result<Vec<Span>, InputError> {
        let mut cursor = self.cursor;
        let has_line = cursor.seek_word();
        let most = if self.is_one_line { count } else { count + 1 };
        let spans: Vec<_> = std::iter::from_fn(|| self.next_cell(&mut cursor, is_packed)).take(most).collect();
        self.cursor = cursor;
        if spans.len() == count {
            return Ok(spans);
        }
        let (wanted, found) = (counted(count, "value"), spans.len());
        let (kind, span) = spans
            .get(count)
            .map_or((ErrorKind::MissingValue, self.here()), |extra| (ErrorKind::ExtraValue, extra.clone()));
        let message = match has_line {
            false => text!("the input ends too early", "입력이 너무 일찍 끝납니다"),
            true if found > count => text!("this line has more than {wanted}", "이 줄의 값이 {count}개보다 많습니다"),
            true => text!(
                "this line needs {wanted}, but has {found}",
                "이 줄에는 값이 {count}개 있어야 하는데 {found}개뿐입니다"
            ),
        };
        let line = self.spec.excerpt(written);
        Err(self
            .error(kind, message, span)
            .with_hint(text!("the layout has `{line}` here", "이 부분의 입력 형식은 `{line}`입니다")))
    }

    fn value(&self, span: &Span, holds: Holds) -> Result<Value, InputError> {
        holds.read(self.spec, &self.text[span.clone()]).map_err(|error| error.at(self.text, span.clone()))
    }
}

impl Located for Reader<'_> {
    fn places(&self, block: usize) -> &Places {
        &self.places[block]
    }

    fn cell_span(&self, start: usize, col: usize, is_packed: bool) -> Span {
        let mut cursor = Cursor { at: start, ..self.cursor };
        let mut cells = std::iter::from_fn(|| self.next_cell(&mut cursor, is_packed));
        cells.nth(col).unwrap_or(start..start)
    }
}

/// Only then can a title above the input be told from its first line.
fn starts_with_numbers(spec: &Spec, scope: ScopeId) -> bool {
    let scope = &spec.scopes[scope];
    let is_numbers = |range: Interval| range.high <= MOST_NUMBER.into();
    match scope.items[0] {
        Item::Values(ref line) => {
            scope.values[line.clone()].iter().all(|&slot| Holds::of_slot(spec, slot) == Holds::Numbers)
        }
        Item::Board(index) => {
            !scope.boards[index].holds_words && is_numbers(scope.boards[index].values.hull(&spec.bounds))
        }
        Item::List(index) => {
            scope.lists[index].count().is_none() && starts_with_numbers(spec, scope.lists[index].scope)
        }
    }
}
