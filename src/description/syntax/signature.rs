//! The first line of a function problem, such as `solution(maps) -> int`, and the names that its layout gives to arrays.
//!
//! The layout is that of any other input. But a size need not be passed, since it is the length of an array.

use std::time::Duration;

use super::parser::{Function, Parsed, Parser};
use super::token::{Symbol, Token};
use super::tokens::Statement;
use crate::description::math::value::FIRST_LETTER;
use crate::description::math::{Expr, Interval, Slot};
use crate::description::spec::{Item, Kind, Length, Passed, ROOT, ScopeId, Span, Spec};
use crate::message::InputError;
use crate::problem::Site;
use crate::problem::signature::{Element, Parameter, Signature, ValueType};

const MOST_RESULT_DEPTH: usize = 3;
/// What Programmers allows any language for a test of correctness.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

pub(super) fn is_signature(line: &Statement) -> bool {
    matches!(&line.tokens[..], [name, bracket, ..] if name.is("solution") && bracket.is("("))
}

impl Parser {
    pub fn signature(&mut self, line: Statement) -> Parsed<()> {
        self.start(line);
        self.skip();
        let parameters = self.bracketed(|own| own.comma_list(Self::name))?;
        let example = || text!("as in `solution(maps) -> int`", "예: `solution(maps) -> int`");
        self.expect("->").map_err(|error| error.with_hint(example()))?;
        let Some(element) = Element::ALL.into_iter().find(|element| self.eat(element.name())) else {
            let types = text!("int, long, bool or string", "int, long, bool, string 중 하나가");
            return Err(self.expected(types).with_hint(text!("an array is `int[]`", "배열은 `int[]`처럼 씁니다")));
        };
        let depth = (0..MOST_RESULT_DEPTH).take_while(|_| self.eat("[]")).count();
        self.expect_end()?;
        let result = ValueType { element, depth };
        self.function = Some(Function { parameters, result, named_items: Vec::new(), implied_sizes: Vec::new() });
        self.spec.conventions.site = Site::Programmers;
        self.spec.time_limit = USUAL_TIME_LIMIT;
        Ok(())
    }

    /// Moves past `maps =` at the start of a line of the layout.
    pub fn name_of_line(&mut self, scope: ScopeId) -> Parsed<Option<(String, Span)>> {
        let has_name = matches!(self.rest(), [_, sign, _, ..] if sign.is("="));
        if self.function.is_none() || scope != ROOT || !has_name {
            return Ok(None);
        }
        let name = self.name()?;
        self.skip();
        Ok(Some(name))
    }

    /// Gives that name to the line of the whole input that was read last.
    pub fn name_last_line(&mut self, (name, span): (String, Span)) {
        let index = self.spec.scopes[ROOT].items.len() - 1;
        if let Some(function) = &mut self.function {
            function.named_items.push((name, span, index));
        }
    }

    /// In a function problem, a new name among these tokens is a size that the array itself will show.
    pub fn declare_implied_sizes(&mut self, sizes: &[Token], scope: ScopeId) -> Parsed<()> {
        let follows_a_side = |at: usize| at > 0 && !sizes[at - 1].is_any(&["x", "X"]);
        for (at, token) in sizes.iter().enumerate() {
            let Symbol::Name(name) = &token.symbol else { continue };
            let is_times_sign = token.is_any(&["x", "X"]) && follows_a_side(at);
            if self.function.is_none() || is_times_sign || self.lookup(name).is_some() {
                continue;
            }
            let index = self.spec.scopes[scope].values.len();
            let slot = self.declare(token.span.clone(), scope, Kind::Read(index))?;
            self.spec.scopes[scope].values.push(slot);
            self.spec.scopes[scope].items.push(Item::Values(index..index + 1));
            self.function.iter_mut().for_each(|function| function.implied_sizes.push(slot));
        }
        Ok(())
    }
}

impl Function {
    /// Joins the signature to the layout. The types follow from the bounds, so this comes last.
    pub fn add_to(self, spec: &mut Spec) -> Parsed<()> {
        spec.scopes[ROOT].passed = self.arguments(spec)?;
        for scope in ROOT + 1..spec.scopes.len() {
            spec.scopes[scope].passed = vec![self.sole_item(spec, scope)?];
        }
        (ROOT..spec.scopes.len()).try_for_each(|scope| check_all_is_passed(spec, scope))?;

        let parameter = |((name, _), &passed): ((String, Span), &Passed)| {
            let value_type = type_of(spec, ROOT, passed);
            Parameter { name, value_type, has_rows: has_rows(spec, passed, value_type) }
        };
        let parameters = self.parameters.into_iter().zip(&spec.scopes[ROOT].passed).map(parameter).collect();
        spec.conventions.signature = Some(Signature { parameters, result: self.result });
        Ok(())
    }

    fn arguments(&self, spec: &Spec) -> Parsed<Vec<Passed>> {
        let mut arguments = Vec::new();
        for (name, span) in &self.parameters {
            let item = self.named_items.iter().find(|(other, ..)| other == name).map(|&(.., it)| Passed::Item(it));
            let value = spec.scopes[ROOT].values.iter().position(|&slot| spec.name(slot) == *name).map(Passed::Value);
            let name = spec.excerpt(span);
            let message = match item.or(value) {
                Some(argument) if !arguments.contains(&argument) => {
                    arguments.push(argument);
                    continue;
                }
                Some(_) => text!("the name {name} is already in use", "이미 쓴 이름입니다: {name}"),
                None => text!(
                    "no line below says what {name} is; name an array as in `{name} = N x M numbers: 0 1`",
                    "아래에 {name} 인자를 설명하는 줄이 없습니다. 배열에는 `{name} = N x M numbers: 0 1`처럼 이름을 붙이세요"
                ),
            };
            return Err(spec.fault(span, message));
        }
        match self.named_items.iter().find(|&&(.., index)| !arguments.contains(&Passed::Item(index))) {
            Some((_, span, _)) => Err(not_passed(spec, span)),
            None => Ok(arguments),
        }
    }

    /// What one element of a list's array is.
    fn sole_item(&self, spec: &Spec, id: ScopeId) -> Parsed<Passed> {
        let scope = &spec.scopes[id];
        let is_implied =
            |item: &Item| matches!(item, Item::Values(line) if self.implied_sizes.contains(&scope.values[line.start]));
        let written: Vec<_> = (0..scope.items.len()).filter(|&index| !is_implied(&scope.items[index])).collect();
        let mut lists = spec.scopes.iter().flat_map(|scope| &scope.lists);
        let list = lists.find(|list| list.scope == id).expect("every scope but the first belongs to a list");
        match (&list.length, &written[..]) {
            (Length::Counted(_), &[index]) => Ok(Passed::Item(index)),
            _ => {
                let message = text!(
                    "in a function's array, `times:` repeats just one line, and there is no `until`",
                    "함수의 배열에서는 `times:` 아래에 한 줄만 쓸 수 있고, `until`은 쓸 수 없습니다"
                );
                Err(spec.fault(&list.span, message))
            }
        }
    }
}

fn not_passed(spec: &Spec, span: &Span) -> InputError {
    let message = text!(
        "this is no argument of solution, nor the whole length of one",
        "solution의 인자도 아니고, 인자로 넘기는 배열의 길이도 아닙니다"
    );
    spec.fault(span, message)
}

/// Every array must be passed. So must every value, unless the first array whose size names it has just that length.
fn check_all_is_passed(spec: &Spec, id: ScopeId) -> Parsed<()> {
    let scope = &spec.scopes[id];
    let mut unknown: Vec<Slot> = Vec::new();
    for (index, item) in scope.items.iter().enumerate() {
        let is_passed = scope.passed.contains(&Passed::Item(index));
        let (sizes, span): (Vec<&Expr>, _) = match item {
            Item::Values(line) => {
                let others = line.clone().filter(|&value| !is_passed && !scope.passed.contains(&Passed::Value(value)));
                unknown.extend(others.map(|value| scope.values[value]));
                continue;
            }
            Item::Board(board) => (scope.boards[*board].sides.iter().collect(), &scope.boards[*board].span),
            Item::List(list) => (scope.lists[*list].count().into_iter().collect(), &scope.lists[*list].span),
        };
        if !is_passed {
            return Err(not_passed(spec, span));
        }
        for size in sizes {
            unknown.retain(|&slot| *size != Expr::Slot(slot));
            if let Some(slot) = size.slots().into_iter().find(|slot| unknown.contains(slot)) {
                return Err(not_passed(spec, &spec.quantities[slot].span));
            }
        }
    }
    unknown.first().map_or(Ok(()), |&slot| Err(not_passed(spec, &spec.quantities[slot].span)))
}

fn element_of(range: Interval, holds_words: bool) -> Element {
    if holds_words || range.high > FIRST_LETTER.into() {
        Element::String
    } else if range.low < i32::MIN.into() || range.high > i32::MAX.into() {
        Element::Long
    } else {
        Element::Int
    }
}

fn type_of(spec: &Spec, id: ScopeId, passed: Passed) -> ValueType {
    let scope = &spec.scopes[id];
    let index = match passed {
        Passed::Value(index) => return type_of_line(spec, &scope.values[index..=index]),
        Passed::Item(index) => index,
    };
    match &scope.items[index] {
        Item::Values(line) => type_of_line(spec, &scope.values[line.clone()]),
        Item::Board(board) => match &scope.boards[*board] {
            board if board.is_packed => ValueType { element: Element::String, depth: board.axes - 1 },
            board => {
                ValueType { element: element_of(board.values.hull(&spec.bounds), board.holds_words), depth: board.axes }
            }
        },
        Item::List(list) => {
            let inner = scope.lists[*list].scope;
            type_of(spec, inner, spec.scopes[inner].passed[0]).in_an_array()
        }
    }
}

/// Several numbers are an array. With a letter or a word among them they are one string, such as `"E 2"`.
fn type_of_line(spec: &Spec, slots: &[Slot]) -> ValueType {
    let elements: Vec<_> =
        slots.iter().map(|&it| element_of(spec.bounds[it], spec.quantities[it].holds_words)).collect();
    let element = [Element::String, Element::Long].into_iter().find(|it| elements.contains(it)).unwrap_or(Element::Int);
    ValueType { element, depth: usize::from(element != Element::String && slots.len() > 1) }
}

fn has_rows(spec: &Spec, passed: Passed, value_type: ValueType) -> bool {
    let root = &spec.scopes[ROOT];
    let is_a_board = matches!(passed, Passed::Item(index) if matches!(root.items[index], Item::Board(board) if root.boards[board].axes > 1));
    is_a_board || value_type.depth > 1
}
