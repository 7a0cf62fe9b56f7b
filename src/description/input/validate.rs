//! From an input's bytes to its values, or to its faults in words and with their places.

use super::arguments::ArgumentReader;
use super::block::Block;
use super::check::{Breach, Fault, breaches};
use super::extra_rule::Broken;
use super::places::{Located, span_of_value};
use super::read::Reader;
use crate::description::math::{Interval, Slot, Value};
use crate::description::spec::{ROOT, ScopeId, Span, Spec};
use crate::message::{ErrorKind, InputError, Text};
use crate::text::decode;

const MOST_INPUT_MIB: usize = 256;
const MOST_BREACHES: usize = 20;

pub(crate) fn check_length(bytes: &[u8]) -> Result<(), InputError> {
    if bytes.len() <= MOST_INPUT_MIB << 20 {
        return Ok(());
    }
    let message = text!("the input is longer than {MOST_INPUT_MIB} MiB", "입력이 {MOST_INPUT_MIB} MiB보다 깁니다");
    Err(InputError::new(ErrorKind::OutOfRange, message))
}

/// How an input is written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    /// As the layout says, line for line. In a function problem, those lines have the sizes too.
    Lines,
    /// One JSON value for each argument of a function.
    Arguments,
}

/// A check of all the values of an input that keeps the rules of its description.
type FurtherCheck<'a> = Option<&'a dyn Fn(&[Value]) -> Result<(), Broken>>;

/// The values of an input that has the layout, and the rules that they break.
pub(crate) fn parse(
    spec: &Spec,
    notation: Notation,
    further_check: FurtherCheck<'_>,
    bytes: &[u8],
) -> Result<(Block, Vec<InputError>), InputError> {
    check_length(bytes)?;
    let text = decode::file(bytes)?;
    let (input, located): (_, Box<dyn Located>) = if notation == Notation::Arguments {
        let mut reader = ArgumentReader::new(spec, &text);
        (reader.read()?, Box::new(reader))
    } else {
        let mut reader = Reader::new(spec, &text);
        let input = reader.read().map_err(|error| match reader.first_stray.take() {
            Some((slot, value, span)) => out_of_bounds(spec, slot, value).at(&text, span),
            None => error,
        })?;
        (input, Box::new(reader))
    };
    let breaches = breaches(spec, &input, MOST_BREACHES);
    let mut blocks = Vec::new();
    if !breaches.is_empty() {
        input.walk(spec, ROOT, &mut |scope, block| blocks.push((scope, block)));
    }
    let worded = |breach: &Breach| {
        let block = blocks[breach.block];
        words(spec, breach, block.0).at(&text, place(spec, breach, block, &*located))
    };
    let mut violations: Vec<_> = breaches.iter().map(worded).collect();
    if let Some(check) = further_check.filter(|_| violations.is_empty())
        && let Err(Broken { position, what }) = check(&input.all_values(spec))
    {
        let span = span_of_value(spec, &input, position, &*located);
        violations.push(InputError::new(ErrorKind::Inconsistent, what).at(&text, span));
    }
    Ok((input, violations))
}

fn out_of_bounds(spec: &Spec, slot: Slot, value: Value) -> InputError {
    let (name, value, bounds) = (spec.name(slot), spec.shown_in(slot, value), spec.bounds[slot]);
    let (low, high) = (spec.shown_in(slot, bounds.low as Value), spec.shown_in(slot, bounds.high as Value));
    let message = text!(
        "{name} is {value}, but must be from {low} to {high}",
        "{name} 값은 {low} 이상 {high} 이하여야 하는데 {value}입니다"
    );
    InputError::new(ErrorKind::OutOfRange, message)
}

fn words(spec: &Spec, breach: &Breach, scope: ScopeId) -> InputError {
    let rule = spec.excerpt(&breach.span);
    let broken = text!("this breaks the rule `{rule}`", "규칙에 어긋납니다: `{rule}`");
    match &breach.fault {
        Fault::Found(found) => InputError::new(ErrorKind::OutOfRange, broken).with_hint(findings(spec, found)),
        Fault::Size => InputError::new(ErrorKind::Inconsistent, broken),
        Fault::Cell { value, board, .. } => {
            let value = spec.shown(*value, spec.scopes[scope].boards[*board].holds_words);
            let message = text!("{value} is no cell of `{rule}`", "`{rule}`의 칸에 올 수 없는 값입니다: {value}");
            InputError::new(ErrorKind::OutOfRange, message)
        }
        Fault::TooCostly => {
            let message =
                text!("the rule `{rule}` takes too long to check", "검사하는 데 너무 오래 걸리는 규칙입니다: `{rule}`");
            InputError::new(ErrorKind::OutOfRange, message)
        }
    }
}

/// `N = 9, count(2) = 0`. Whether a border or a path is as it must be needs no figure.
fn findings(spec: &Spec, found: &[(Slot, Interval)]) -> Text {
    const MOST_SHOWN: usize = 6;
    let figures = found.iter().filter(|&&(slot, _)| spec.measure(slot).is_none_or(|measure| !measure.is_yes_or_no()));
    let figure = |&(slot, value): &(Slot, Interval)| {
        Some(format!("{} = {}", spec.name(slot), spec.shown_in(slot, value.value()?)))
    };
    Text::compose(|_| figures.clone().filter_map(figure).take(MOST_SHOWN).collect::<Vec<_>>().join(", "))
}

fn place(spec: &Spec, breach: &Breach, (scope, block): (ScopeId, &Block), reader: &dyn Located) -> Span {
    let places = reader.places(breach.block);
    let cell_span = |board: usize, cell: usize| {
        let cols = block.boards[board].cols();
        let row_start = *places.rows[board].get(cell.checked_div(cols)?)?;
        Some(reader.cell_span(row_start, cell % cols, spec.scopes[scope].boards[board].is_packed))
    };
    let span = match breach.fault {
        Fault::Cell { board, cell, .. } => cell_span(board, cell),
        Fault::Found(ref found) => {
            let board =
                spec.main_board_in(scope).filter(|_| found.iter().any(|&(slot, _)| spec.measure(slot).is_some()));
            let own_value = || found.first().and_then(|&(slot, _)| spec.index_in(scope, slot));
            let board_start = board.and_then(|board| places.rows[board].first()).map(|&start| start..start);
            board_start.or_else(|| own_value().map(|index| places.values[index].clone()))
        }
        Fault::Size | Fault::TooCostly => None,
    };
    span.unwrap_or(places.start..places.start)
}
