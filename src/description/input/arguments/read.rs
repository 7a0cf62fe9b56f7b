//! Reading the arguments of a function by the layout. The rules are checked afterwards.
//!
//! Each JSON value is kept as a slice of the text until it is needed, so that an error can point at it.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::description::input::block::{Block, Board};
use crate::description::input::one_value::Holds;
use crate::description::input::places::{Located, Places};
use crate::description::math::{Expr, Interval, Slot, Value};
use crate::description::spec::{
    BoardSpec, COLS, Item, ListSpec, MOST_CELLS, MOST_LINES, Passed, ROOT, ScopeId, Span, Spec,
};
use crate::message::{ErrorKind, InputError, Text, counted};

pub(in crate::description::input) struct ArgumentReader<'a> {
    spec: &'a Spec,
    text: &'a str,
    known: Vec<Interval>,
    /// Where each value of the blocks that are being read stands. `None` for a size that no array has shown yet.
    spans: Vec<Option<Span>>,
    places: Vec<Places>,
    cells_read: usize,
}

type Read<T> = Result<T, InputError>;

impl<'a> ArgumentReader<'a> {
    pub fn new(spec: &'a Spec, text: &'a str) -> Self {
        let spans = vec![None; spec.quantities.len()];
        ArgumentReader { spec, text, known: spec.bounds.clone(), spans, places: Vec::new(), cells_read: 0 }
    }

    pub fn read(&mut self) -> Read<Block> {
        let parameters = self.spec.conventions.signature.iter().flat_map(|signature| &signature.parameters);
        let names: Vec<_> = parameters.map(|parameter| parameter.name.as_str()).collect();
        let hint =
            |list: String| text!("give one JSON value for each of: {list}", "인자마다 JSON 값을 하나씩 씁니다: {list}");
        let with_hint = |error: InputError| error.with_hint(hint(names.join(", ")));

        let mut arguments = Vec::new();
        let mut rest = self.text;
        for name in &names {
            // The site shows the arguments of a test with commas between them.
            rest = rest.trim_start().trim_start_matches(',').trim_start();
            if rest.is_empty() {
                let message = text!("the input ends before {name}", "{name} 인자가 나오기 전에 입력이 끝납니다");
                return Err(with_hint(self.error(ErrorKind::MissingValue, message, rest)));
            }
            let argument = self.first_value(rest).map_err(with_hint)?;
            arguments.push(argument);
            rest = &rest[argument.len()..];
        }
        if !rest.trim().is_empty() {
            let message = text!("the input goes on past the last argument", "마지막 인자 뒤에 값이 더 있습니다");
            return Err(with_hint(self.error(ErrorKind::ExtraValue, message, rest.trim())));
        }
        self.block(ROOT, &arguments)
    }

    /// The JSON value with which a part of the text starts.
    fn first_value(&self, part: &'a str) -> Read<&'a str> {
        let value: Result<&RawValue, _> = serde::Deserialize::deserialize(&mut Deserializer::from_str(part));
        value.map(RawValue::get).map_err(|error| {
            let lines_before: usize =
                part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let place = &part[part.floor_char_boundary(lines_before + error.column().saturating_sub(1))..];
            let message = if error.is_eof() {
                text!("a bracket or a quote is never closed", "닫지 않은 괄호나 따옴표가 있습니다")
            } else if place.starts_with(['\'', '‘', '’', '“', '”']) {
                text!(
                    "a string needs plain double quotes, as in \"up\"",
                    "문자열은 \"up\"처럼 곧은 큰따옴표로 감싸야 합니다"
                )
            } else {
                text!("this is not JSON", "JSON 형식이 아닙니다")
            };
            self.error(ErrorKind::BadValue, message, &place[..place.ceil_char_boundary(place.len().min(1))])
        })
    }

    fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    fn error(&self, kind: ErrorKind, message: Text, part: &str) -> InputError {
        InputError::new(kind, message).at(self.text, self.span_of(part))
    }

    /// `parts` has the text of each part of the scope that is passed.
    fn block(&mut self, id: ScopeId, parts: &[&'a str]) -> Read<Block> {
        let scope = &self.spec.scopes[id];
        let (number, start) = (self.places.len(), self.span_of(parts[0]).start);
        self.places.push(Places { start, ..Places::default() });
        scope.values.iter().for_each(|&slot| self.spans[slot] = None);
        let part_of = |passed: Passed| Some(parts[scope.passed.iter().position(|&other| other == passed)?]);

        let mut block = Block::default();
        for (index, item) in scope.items.iter().enumerate() {
            match (item, part_of(Passed::Item(index))) {
                (Item::Values(line), Some(part)) => self.line(&scope.values[line.clone()], part)?,
                (Item::Values(line), None) => {
                    for (value, part) in line.clone().filter_map(|it| Some((it, part_of(Passed::Value(it))?))) {
                        self.line(&scope.values[value..=value], part)?;
                    }
                }
                (Item::Board(board), Some(part)) => {
                    block.boards.push(self.board(&scope.boards[*board], part, number)?)
                }
                (Item::List(list), Some(part)) => block.lists.push(self.list(&scope.lists[*list], part)?),
                (_, None) => unreachable!("a description is refused unless each of its arrays is passed"),
            }
        }
        block.values = scope.values.iter().map(|&slot| self.known[slot].low as Value).collect();
        self.places[number].values =
            scope.values.iter().map(|&it| self.spans[it].clone().unwrap_or(start..start)).collect();
        Ok(block)
    }

    fn learn(&mut self, slot: Slot, value: Value, part: &str) {
        self.known[slot] = Interval::point(value);
        self.spans[slot] = Some(self.span_of(part));
    }

    /// Named values: one number, an array of numbers, or a string such as `"E 2"`.
    fn line(&mut self, slots: &[Slot], part: &'a str) -> Read<()> {
        let words: Vec<(String, &str)> = if slots.iter().any(|&slot| Holds::of_slot(self.spec, slot) != Holds::Numbers)
        {
            self.string(part)?.split_whitespace().map(|word| (word.to_owned(), part)).collect()
        } else {
            let numbers = if slots.len() == 1 { vec![part] } else { self.array(part)? };
            numbers.into_iter().map(|number| (number.to_owned(), number)).collect()
        };
        if words.len() != slots.len() {
            return Err(self.wrong_length(slots.len(), words.len(), part));
        }
        for (&slot, (word, place)) in slots.iter().zip(words) {
            let value = self.value(Holds::of_slot(self.spec, slot), &word, place)?;
            self.learn(slot, value, place);
        }
        Ok(())
    }

    fn board(&mut self, written: &BoardSpec, part: &'a str, number: usize) -> Read<Board> {
        let mut rows = vec![part];
        for side in &written.sides[COLS + 1 - written.axes..COLS] {
            let mut inner = Vec::new();
            for outer in rows {
                let elements = self.array(outer)?;
                self.fit(side, elements.len(), outer)?;
                inner.extend(elements);
            }
            rows = inner;
        }
        let (holds, mut cells) = (Holds::of_cells(self.spec, written), Vec::new());
        for row in &rows {
            let values = if written.is_packed { self.packed_row(row)? } else { self.row(holds, row)? };
            self.fit(&written.sides[COLS], values.len(), row)?;
            self.count_cells(values.len(), row)?;
            cells.extend(values);
        }
        let starts = rows.iter().map(|row| self.span_of(row).start).collect();
        self.places[number].rows.push(starts);
        Ok(Board { sides: written.sides.each_ref().map(|side| self.settled(side, part)), cells })
    }

    fn packed_row(&self, row: &'a str) -> Read<Vec<Value>> {
        let cell = |(col, c): (usize, char)| {
            let span = || self.cell_span(self.span_of(row).start, col, true);
            Holds::NumbersOrLetters.read(self.spec, c.encode_utf8(&mut [0; 4])).map_err(|it| it.at(self.text, span()))
        };
        self.string(row)?.chars().enumerate().map(cell).collect()
    }

    fn row(&self, holds: Holds, row: &'a str) -> Read<Vec<Value>> {
        let cell = |part: &'a str| match holds {
            Holds::Numbers => self.value(holds, part, part),
            _ => self.value(holds, &self.string(part)?, part),
        };
        self.array(row)?.into_iter().map(cell).collect()
    }

    fn list(&mut self, list: &ListSpec, part: &'a str) -> Read<Vec<Block>> {
        let elements = self.array(part)?;
        list.count().map(|count| self.fit(count, elements.len(), part)).transpose()?;
        self.count_cells(elements.len() * (MOST_CELLS / MOST_LINES), part)?;
        elements.into_iter().map(|element| self.block(list.scope, &[element])).collect()
    }

    /// Each cell and each element of a list takes far more memory than its text does.
    fn count_cells(&mut self, more: usize, part: &str) -> Read<()> {
        self.cells_read += more;
        if self.cells_read <= 4 * MOST_CELLS {
            return Ok(());
        }
        let message = text!("the input has too many values to be read", "입력의 값이 너무 많아서 읽을 수 없습니다");
        Err(self.error(ErrorKind::OutOfRange, message, part))
    }

    /// Takes a size from the length of an array. If the size is known already, the array must have that length.
    fn fit(&mut self, size: &Expr, length: usize, array: &str) -> Read<()> {
        match (size, size.size(&self.known)) {
            (&Expr::Slot(slot), _) if self.spans[slot].is_none() => self.learn(slot, length as Value, array),
            (_, Some(wanted)) if wanted == length => {}
            (_, wanted) => return Err(self.wrong_length(wanted.unwrap_or(0), length, array)),
        }
        Ok(())
    }

    /// A board with no rows does not show how long they would be, so that is taken to be the least that is allowed.
    fn settled(&mut self, size: &Expr, board: &str) -> usize {
        if let &Expr::Slot(slot) = size
            && self.spans[slot].is_none()
        {
            self.learn(slot, self.spec.bounds[slot].low as Value, board);
        }
        size.size(&self.known).unwrap_or(0)
    }

    fn wrong_length(&self, wanted: usize, found: usize, part: &str) -> InputError {
        let kind = if found < wanted { ErrorKind::MissingValue } else { ErrorKind::ExtraValue };
        let values = counted(wanted, "value");
        let message = text!("this needs {values}, but has {found}", "값이 {wanted}개 있어야 하는데 {found}개입니다");
        self.error(kind, message, part)
    }

    fn array(&self, part: &'a str) -> Read<Vec<&'a str>> {
        let elements: Vec<&RawValue> = serde_json::from_str(part).map_err(|_| {
            self.error(ErrorKind::BadValue, text!("expected an array here", "여기에는 배열이 와야 합니다"), part)
        })?;
        Ok(elements.into_iter().map(RawValue::get).collect())
    }

    fn string(&self, part: &str) -> Read<String> {
        let message = || text!("expected a string here", "여기에는 문자열이 와야 합니다");
        serde_json::from_str(part).map_err(|_| self.error(ErrorKind::BadValue, message(), part))
    }

    fn value(&self, holds: Holds, word: &str, place: &str) -> Read<Value> {
        holds.read(self.spec, word).map_err(|error| error.at(self.text, self.span_of(place)))
    }
}

impl Located for ArgumentReader<'_> {
    fn places(&self, block: usize) -> &Places {
        &self.places[block]
    }

    fn cell_span(&self, start: usize, col: usize, is_packed: bool) -> Span {
        let row = self.first_value(&self.text[start..]).unwrap_or(&self.text[start..start]);
        let cell = match is_packed {
            // The first character is the opening quote.
            true => row.matches(|_| true).nth(col + 1),
            false => self.array(row).ok().and_then(|cells| cells.get(col).copied()),
        };
        self.span_of(cell.unwrap_or(row))
    }
}
