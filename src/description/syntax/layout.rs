//! The part above `---`: the input, line for line.

use std::iter::Peekable;
use std::vec;

use super::expressions::Context;
use super::parser::{Parsed, Parser};
use super::token::Token;
use super::tokens::{COMPARISONS, Statement};
use crate::description::math::value::is_printable;
use crate::description::math::{Comparison, Condition, Expr, Values};
use crate::description::spec::{BoardSpec, Item, Kind, Length, ListSpec, ROOT, Scope, ScopeId, Span};

const MOST_NESTED_LISTS: usize = 4;
const MOST_LAYOUT_LINES: usize = 100;
/// What a size can count. It can count `words` too, but with no colon after it, that is the name of a value.
const KINDS: [&str; 4] = ["numbers", "chars", "lines", "times"];

/// The lines that are still to be parsed.
struct Pending {
    lines: Peekable<vec::IntoIter<Statement>>,
    /// The values of each board, with its scope and index. They come last, since they may name a later value.
    board_values: Vec<(ScopeId, usize, Statement)>,
}

impl Parser {
    pub fn layout(&mut self, lines: Vec<Statement>) -> Parsed<()> {
        let Some(indent) = lines.first().map(|line| line.indent) else {
            let message = text!(
                "a description starts with the input's lines, such as `N M`",
                "입력 명세는 `N M` 같은 입력 형식으로 시작해야 합니다"
            );
            return Err(self.spec.fault(&(0..0), message));
        };
        if let Some(extra) = lines.get(MOST_LAYOUT_LINES) {
            let message = text!(
                "a layout may have at most {MOST_LAYOUT_LINES} lines",
                "입력 형식은 {MOST_LAYOUT_LINES}줄까지 쓸 수 있습니다"
            );
            return Err(self.spec.fault(&extra.span(), message));
        }
        let mut pending = Pending { lines: lines.into_iter().peekable(), board_values: Vec::new() };
        self.lines_at(indent, ROOT, &mut pending)?;
        if let Some(stray) = pending.lines.next() {
            let message = text!(
                "this line's indentation fits no block; only the lines under `times:` or `until …:` are indented",
                "들여쓰기가 맞지 않습니다. `times:`나 `until …:` 아래의 줄만 들여 씁니다"
            );
            return Err(self.spec.fault(&stray.span(), message));
        }

        for (scope, index, statement) in pending.board_values.iter().cloned() {
            let span = statement.span();
            self.start(statement);
            let values = if self.spec.scopes[scope].boards[index].holds_words { self.words()? } else { self.values()? };
            self.expect_end()?;
            values.ends().try_for_each(|end| self.check_in_reach(end, scope, &span))?;
            self.spec.scopes[scope].boards[index].values = values;
        }
        let boards = pending.board_values.iter().map(|&(scope, index, _)| (scope, index));
        let is_one_line = |&(scope, index): &(ScopeId, usize)| self.spec.scopes[scope].boards[index].axes == 1;
        self.spec.main_board = boards.min_by_key(is_one_line);
        Ok(())
    }

    fn lines_at(&mut self, indent: usize, scope: ScopeId, pending: &mut Pending) -> Parsed<()> {
        while let Some(line) = pending.lines.next_if(|line| line.indent == indent) {
            let span = line.span();
            self.start(line);
            let name = self.name_of_line(scope)?;
            let tokens = self.rest();
            if tokens.iter().any(|token| token.is_any(&COMPARISONS)) {
                let message = text!("rules go below a line of ---", "규칙은 --- 줄 아래에 씁니다");
                return Err(self.spec.fault(&span, message));
            }
            let has_colon = tokens.iter().any(|token| token.is(":"));
            let lacks_colon = !has_colon && tokens[1..].iter().any(|token| token.is_any(&KINDS));
            if self.eat("until") {
                self.until(indent, scope, span, pending)?;
            } else if has_colon || lacks_colon {
                self.sized_line(indent, scope, span, pending)?;
            } else {
                self.named_values(scope)?;
            }
            if let Some(name) = name {
                self.name_last_line(name);
            }
        }
        Ok(())
    }

    fn named_values(&mut self, scope: ScopeId) -> Parsed<()> {
        let first = self.spec.scopes[scope].values.len();
        loop {
            let (span, index) = (self.new_name()?, self.spec.scopes[scope].values.len());
            let slot = self.declare(span, scope, Kind::Read(index))?;
            self.spec.scopes[scope].values.push(slot);
            if !self.eat(",") && self.peek().is_none() {
                self.spec.scopes[scope].items.push(Item::Values(first..index + 1));
                return Ok(());
            }
        }
    }

    /// Sides with `x` between them.
    pub fn sides(&mut self) -> Parsed<Vec<Expr>> {
        let mut sides = vec![self.sum(Context::Side)?];
        while ["x", "X", "×"].iter().any(|sign| self.eat(sign)) {
            sides.push(self.sum(Context::Side)?);
        }
        Ok(sides)
    }

    fn sized_line(&mut self, indent: usize, scope: ScopeId, span: Span, pending: &mut Pending) -> Parsed<()> {
        let is_in_sizes = |token: &&Token| !token.is_any(&KINDS) && !token.is_any(&["words", ":"]);
        let size_tokens: Vec<_> = self.rest().iter().take_while(is_in_sizes).cloned().collect();
        self.declare_implied_sizes(&size_tokens, scope)?;
        let mut sizes = self.sides()?;
        sizes.iter().try_for_each(|size| self.check_in_reach(size, scope, &span))?;
        let Some(kind) = KINDS.into_iter().chain(["words"]).find(|kind| self.eat(kind)) else {
            let hint =
                text!("as in `N x M numbers: 0 1`, or `2*N lines: r c`", "예: `N x M numbers: 0 1`, `2*N lines: r c`");
            let kinds = text!("numbers, chars, words, lines or times", "numbers, chars, words, lines, times 중 하나가");
            return Err(self.expected(kinds).with_hint(hint));
        };
        self.expect(":")?;
        match (kind, sizes.len()) {
            ("numbers" | "chars" | "words", 1..=3) => self.board(sizes, kind, scope, span, pending),
            ("lines", 1) => {
                let inner = self.add_list(scope, Length::Counted(sizes.remove(0)), span)?;
                self.named_values(inner)
            }
            ("times", 1) => self.block(indent, scope, Length::Counted(sizes.remove(0)), span, pending).map(drop),
            _ => {
                let message = text!(
                    "a board has up to three sides, and a list has one length",
                    "판은 3차원까지, 목록은 1차원만 쓸 수 있습니다"
                );
                Err(self.spec.fault(&span, message))
            }
        }
    }

    fn board(&mut self, sizes: Vec<Expr>, kind: &str, scope: ScopeId, span: Span, pending: &mut Pending) -> Parsed<()> {
        if self.peek().is_none() {
            return Err(self.expected(text!("the values of its cells, such as 0..9", "칸에 들어갈 값(예: 0..9)이")));
        }
        let axes = sizes.len();
        let mut sides = [1; 3].map(Expr::Constant);
        sides[3 - axes..].clone_from_slice(&sizes);
        let index = self.spec.scopes[scope].boards.len();
        pending.board_values.push((scope, index, Statement { indent: 0, tokens: self.rest().to_vec() }));
        self.skip_rest();
        let (is_packed, holds_words) = (kind == "chars", kind == "words");
        let board = BoardSpec { span, sides, axes, is_packed, values: Values(Vec::new()), holds_words };
        self.spec.scopes[scope].boards.push(board);
        self.spec.scopes[scope].items.push(Item::Board(index));
        Ok(())
    }

    fn until(&mut self, indent: usize, scope: ScopeId, span: Span, pending: &mut Pending) -> Parsed<()> {
        let mut last_line = Vec::new();
        while last_line.is_empty() || !self.eat(":") {
            let (start, expr) = (self.here(), self.sum(Context::List)?);
            let value = expr.slots().is_empty().then(|| expr.value(&[])).flatten().filter(|&value| is_printable(value));
            let message = || text!("the last line must be fixed values", "마지막 줄에는 정해진 값만 쓸 수 있습니다");
            last_line.push(value.ok_or_else(|| self.spec.fault(&self.since(&start), message()))?);
        }
        let inner = self.block(indent, scope, Length::Until(last_line.clone()), span.clone(), pending)?;

        let body = &self.spec.scopes[inner];
        let Item::Values(first_line) = &body.items[0] else {
            let message = text!(
                "the block under `until` must start with a line of named values",
                "`until` 아래의 블록은 변수 이름을 적은 줄로 시작해야 합니다"
            );
            return Err(self.spec.fault(&span, message));
        };
        if first_line.len() != last_line.len() {
            return Ok(());
        }
        // Or else a block would be taken for the end.
        let differs = |(&slot, value)| Condition::Compare(Expr::Slot(slot), Comparison::Unequal, Expr::Constant(value));
        let condition = Condition::Any(body.values.iter().zip(last_line).map(differs).collect());
        self.add_rule(condition, &[], &span)
    }

    /// The indented lines below one that has just been parsed.
    fn block(
        &mut self,
        indent: usize,
        scope: ScopeId,
        length: Length,
        span: Span,
        pending: &mut Pending,
    ) -> Parsed<ScopeId> {
        let deeper = pending.lines.peek().map(|line| line.indent).filter(|&next| next > indent);
        let Some(deeper) = deeper.filter(|_| self.peek().is_none()) else {
            let message =
                text!("the lines that repeat go below this one, indented", "반복되는 줄은 이 줄 아래에 들여 쓰세요");
            return Err(self.spec.fault(&span, message));
        };
        let inner = self.add_list(scope, length, span)?;
        self.lines_at(deeper, inner, pending)?;
        Ok(inner)
    }

    fn add_list(&mut self, parent: ScopeId, length: Length, span: Span) -> Parsed<ScopeId> {
        let scope = self.spec.scopes.len();
        if (ROOT..scope).filter(|&outer| self.spec.encloses(outer, parent)).count() > MOST_NESTED_LISTS {
            let message = text!(
                "lists may be nested at most {MOST_NESTED_LISTS} deep",
                "목록은 {MOST_NESTED_LISTS}단계까지 중첩할 수 있습니다"
            );
            return Err(self.spec.fault(&span, message));
        }
        self.spec.scopes.push(Scope { parent: Some(parent), ..Scope::default() });
        let outer = &mut self.spec.scopes[parent];
        outer.items.push(Item::List(outer.lists.len()));
        outer.lists.push(ListSpec { span, length, scope });
        Ok(scope)
    }

    /// Outside a list, a value of that list has no one meaning.
    fn check_in_reach(&self, expr: &Expr, scope: ScopeId, span: &Span) -> Parsed<()> {
        let is_elsewhere = |&slot: &usize| !self.spec.encloses(self.spec.quantities[slot].scope, scope);
        let Some(name) = expr.slots().into_iter().find(is_elsewhere).map(|slot| self.spec.name(slot)) else {
            return Ok(());
        };
        let message = text!(
            "{name} belongs to a list that this line is not in",
            "{name} 값은 다른 목록에 속해 있어서 이 줄에서는 쓸 수 없습니다"
        );
        Err(self.spec.fault(span, message))
    }
}
