//! Classes of input that follow from a layout. Each name completes "inputs where …".

use super::sizes::board_size;
use crate::description::input::Block;
use crate::description::math::{Expr, Slot, Value};
use crate::description::spec::{ROOT, ScopeId, Spec};
use crate::message::Text;

/// A quantity or a board with up to this many values gets a class for each.
const MOST_VALUES: i128 = 8;

pub(crate) type Test<'a> = Box<dyn Fn(&Block) -> bool + 'a>;

pub(super) fn classes(spec: &Spec) -> Vec<(Text, Test<'_>)> {
    let mut classes = Vec::new();
    classes.extend(by_lists(spec));
    classes.extend(by_sides(spec));
    classes.extend(by_cells(spec));
    for &slot in spec.scopes.iter().flat_map(|scope| &scope.values) {
        classes.extend(by_value(spec, slot));
    }
    classes
}

/// Whether `holds` is true of any block of a scope.
fn any_block(spec: &Spec, input: &Block, scope: ScopeId, holds: impl Fn(&Block) -> bool) -> bool {
    let mut is_found = false;
    input.walk(spec, ROOT, &mut |at, block| is_found = is_found || (at == scope && holds(block)));
    is_found
}

/// A counted list is covered by the classes of its count.
fn by_lists(spec: &Spec) -> Option<(Text, Test<'_>)> {
    let index = spec.scopes[ROOT].lists.iter().position(|list| list.count().is_none())?;
    let name = text!("there is only one test case", "테스트 케이스가 하나뿐인 입력");
    Some((name, Box::new(move |input| input.lists[index].len() == 1)))
}

fn by_sides(spec: &Spec) -> Vec<(Text, Test<'_>)> {
    let is_own_side = |side: &&Expr| side.slots().iter().all(|&slot| spec.quantities[slot].scope == ROOT);
    if !spec.frame().is_some_and(|sides| sides[0] != sides[1] && sides.iter().all(is_own_side)) {
        return Vec::new();
    }
    let class = |name, holds: fn(usize, usize) -> bool| -> (Text, Test<'_>) {
        let test = move |input: &Block| {
            let (rows, cols) = board_size(spec, input);
            holds(rows, cols)
        };
        (name, Box::new(test))
    };
    vec![
        class(text!("the board is square", "판이 정사각형인 입력"), |rows, cols| rows == cols),
        class(text!("there are more rows than columns", "행이 열보다 많은 입력"), |rows, cols| rows > cols),
        class(text!("there are more columns than rows", "열이 행보다 많은 입력"), |rows, cols| rows < cols),
    ]
}

fn by_cells(spec: &Spec) -> Vec<(Text, Test<'_>)> {
    let Some(((scope, index), board)) = spec.main_board.zip(spec.board()) else { return Vec::new() };
    let values = board.values.set(&spec.bounds);
    let without = |value: Value| -> (Text, Test<'_>) {
        let is_there = move |block: &Block| block.boards[index].cells.contains(&value);
        let value = spec.shown(value, board.holds_words);
        let name = text!("no cell holds {value}", "값이 {value}인 칸이 없는 입력");
        (name, Box::new(move |input| !any_block(spec, input, scope, is_there)))
    };
    values.iter().take(if i128::from(values.len()) <= MOST_VALUES { usize::MAX } else { 1 }).map(without).collect()
}

/// For a value that is read once, what it is. For one in a list, what it never is.
fn by_value(spec: &Spec, slot: Slot) -> Vec<(Text, Test<'_>)> {
    let (scope, bounds, name) = (spec.quantities[slot].scope, spec.bounds[slot], spec.name(slot));
    let Some(index) = spec.index_in(scope, slot).filter(|_| bounds.low < bounds.high) else { return Vec::new() };
    let (low, high) = (bounds.low as Value, bounds.high as Value);
    let values: Vec<Value> =
        if bounds.high - bounds.low < MOST_VALUES { (low..=high).collect() } else { vec![low, high] };
    let class = |value: Value| -> (Text, Test<'_>) {
        let is_there = move |input: &Block| any_block(spec, input, scope, |block| block.values[index] == value);
        let value = spec.shown_in(slot, value);
        if scope == ROOT {
            (text!("{name} is {value}", "{name} = {value}인 입력"), Box::new(is_there))
        } else {
            (
                text!("{name} is never {value}", "{name} = {value}인 줄이 없는 입력"),
                Box::new(move |input| !is_there(input)),
            )
        }
    };
    values.into_iter().map(class).collect()
}
