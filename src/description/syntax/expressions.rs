//! Arithmetic, lists of values, and what is measured on the board.

use super::parser::{Parsed, Parser};
use super::token::{Symbol, Token};
use super::tokens;
use crate::description::math::{Expr, Operator, Value, Values};
use crate::description::spec::{Kind, Measure, PathEnd, Quantity, Span};
use crate::message::InputError;

/// Where an expression stands, which decides what ends it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Rule,
    /// In `N × M`, the sign is between two sides.
    Side,
    /// In `0 -1`, the sign starts the next value.
    List,
}

impl Parser {
    pub fn expr(&mut self) -> Parsed<Expr> {
        self.sum(Context::Rule)
    }

    pub fn sum(&mut self, context: Context) -> Parsed<Expr> {
        let mut sum = self.product(context)?;
        while !(context == Context::List && self.sees_signed_value()) {
            let Some(operator) = self.operator(&[("+", Operator::Add), ("-", Operator::Subtract)]) else { break };
            sum = Expr::binary(sum, operator, self.product(context)?);
        }
        Ok(sum)
    }

    /// A sign with a space before it and none after it.
    fn sees_signed_value(&self) -> bool {
        matches!(self.rest(), [sign, next, ..] if self.end_of_last() < sign.span.start && sign.span.end == next.span.start)
    }

    fn product(&mut self, context: Context) -> Parsed<Expr> {
        use Operator::{Divide, Multiply, Remainder};
        let mut product = self.power()?;
        while !(context == Context::Side && self.sees("×")) {
            let operators = [("*", Multiply), ("×", Multiply), ("/", Divide), ("%", Remainder)];
            let Some(operator) = self.operator(&operators) else { break };
            product = Expr::binary(product, operator, self.power()?);
        }
        Ok(product)
    }

    fn operator(&mut self, operators: &[(&str, Operator)]) -> Option<Operator> {
        operators.iter().find(|(sign, _)| self.eat(sign)).map(|&(_, operator)| operator)
    }

    fn power(&mut self) -> Parsed<Expr> {
        if self.eat("-") {
            return Ok(Expr::binary(Expr::Constant(0), Operator::Subtract, self.nested(Self::power)?));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") { Expr::binary(base, Operator::Power, self.nested(Self::power)?) } else { base })
    }

    fn atom(&mut self) -> Parsed<Expr> {
        let start = self.here();
        match self.peek().map(|token| token.symbol.clone()) {
            Some(Symbol::Number(number)) => {
                self.skip();
                Ok(Expr::Constant(number))
            }
            Some(Symbol::Quoted(quoted)) if let Some(word) = self.spec.value_of_word(&quoted) => {
                self.skip();
                Ok(Expr::Constant(word))
            }
            Some(Symbol::Quoted(quoted)) => match self.letters(&quoted)?[..] {
                [letter] => Ok(Expr::Constant(letter)),
                _ => {
                    Err(self.spec.fault(&start, text!("expected one letter here", "여기에는 문자 하나만 와야 합니다")))
                }
            },
            Some(Symbol::Sign("(")) => self.bracketed(Self::expr),
            Some(Symbol::Name(_)) if self.sees_call("count") => self.call(|own| Ok(Measure::Count(own.values()?))),
            Some(Symbol::Name(_)) if self.sees_call("regions") => self.call(|own| Ok(Measure::Regions(own.values()?))),
            Some(Symbol::Name(_)) if self.sees_call("at") => self.call(|own| Ok(Measure::At(own.row_and_column()?))),
            Some(Symbol::Name(_)) => self.known_name().map(Expr::Slot),
            _ => Err(self.expected(text!(
                "a whole number, a name or a quoted letter",
                "정수나 변수 이름, 따옴표로 감싼 문자가"
            ))),
        }
    }

    pub fn bracketed<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect("(")?;
        let inside = self.nested(parse)?;
        self.expect(")")?;
        Ok(inside)
    }

    /// Moves past the next token, which holds these characters.
    fn letters(&mut self, quoted: &str) -> Parsed<Vec<Value>> {
        let Some(letters) = tokens::letters(quoted).filter(|letters| !letters.is_empty()) else {
            let message = text!(
                "letters must be visible ASCII characters, other than , ; and \"",
                "문자는 공백과 , ; \" 를 뺀 ASCII 문자여야 합니다"
            );
            return Err(self.spec.fault(&self.here(), message));
        };
        if looks_like_a_range(quoted) {
            return Err(self.not_a_range(&self.here()));
        }
        self.spec.letters += quoted;
        self.skip();
        Ok(letters)
    }

    /// Values and ranges, with spaces or commas between them.
    pub fn values(&mut self) -> Parsed<Values> {
        let mut ranges = Vec::new();
        loop {
            let found = match self.peek().map(|token| token.symbol.clone()) {
                Some(Symbol::Quoted(quoted)) if quoted.len() > 1 && self.spec.value_of_word(&quoted).is_none() => {
                    self.letters(&quoted)?.into_iter().map(|letter| [letter; 2].map(Expr::Constant)).collect()
                }
                _ => vec![self.range()?],
            };
            for range in found {
                if !ranges.contains(&range) {
                    ranges.push(range);
                }
            }
            if !self.eat(",") && self.peek().is_none_or(|next| next.is_any(&[")", ":", "and", "or"])) {
                return Ok(Values(ranges));
            }
        }
    }

    fn range(&mut self) -> Parsed<[Expr; 2]> {
        let (start, starts_with_number) =
            (self.here(), matches!(self.peek(), Some(Token { symbol: Symbol::Number(_), .. })));
        let low = self.sum(Context::List)?;
        if self.eat("..") {
            return Ok([low, self.sum(Context::List)?]);
        }
        // Nobody means −8 by `1-9`, or 0 by `0/1`.
        let is_plain = self.spec.source[self.since(&start)].chars().all(|c| c.is_ascii_digit() || " -–/".contains(c));
        if starts_with_number && is_plain && matches!(low, Expr::Binary(..)) {
            return Err(self.not_a_range(&self.since(&start)));
        }
        Ok([low.clone(), low])
    }

    fn not_a_range(&self, span: &Span) -> InputError {
        let message = text!(
            "write a range as 1..9 or \"a\"..\"z\", and single values with spaces between them",
            "범위는 1..9나 \"a\"..\"z\"처럼 쓰고, 낱낱의 값은 띄어 씁니다"
        );
        self.spec.fault(span, message)
    }

    fn row_and_column(&mut self) -> Parsed<[Expr; 2]> {
        let row = self.expr()?;
        self.expect(",")?;
        Ok([row, self.expr()?])
    }

    /// The tokens within the bracket that opens next, each with whether it stands in no further bracket.
    pub fn within_bracket(&self) -> impl Iterator<Item = (&Token, bool)> {
        let mut depth = usize::from(self.sees("("));
        self.rest().iter().skip(1).map_while(move |token| {
            depth = depth.checked_sub(usize::from(token.is(")"))).filter(|&depth| depth > 0)?;
            depth += usize::from(token.is("("));
            Some((token, depth == 1))
        })
    }

    pub fn sees_tuple(&self) -> bool {
        self.within_bracket().any(|(token, is_outermost)| is_outermost && token.is(","))
    }

    pub fn sees_call(&self, function: &str) -> bool {
        matches!(self.rest(), [name, bracket, ..] if name.is(function) && bracket.is("("))
    }

    pub fn call(&mut self, arguments: impl FnOnce(&mut Self) -> Parsed<Measure>) -> Parsed<Expr> {
        let start = self.here();
        self.skip();
        let measure = self.bracketed(arguments)?;
        self.measured(measure, self.since(&start))
    }

    pub fn joined_arguments(&mut self) -> Parsed<Measure> {
        let (start, ends) = (self.here(), [self.path_end()?, self.path_end()?]);
        if ends[0] == ends[1] {
            let message = text!("a path needs two different ends", "경로의 양 끝은 서로 달라야 합니다");
            let hint = text!(
                "that some cells all hang together is `regions(…) = 1`",
                "칸들이 모두 이어져 있다는 조건은 `regions(…) = 1`로 씁니다"
            );
            return Err(self.spec.fault(&self.since(&start), message).with_hint(hint));
        }
        let mut on_the_way = self.values()?;
        // Nobody means that the start of a maze is a wall.
        for end in &ends {
            if let PathEnd::Holding(values) = end {
                on_the_way.0.extend(values.0.iter().cloned());
            }
        }
        Ok(Measure::Joined(ends, on_the_way))
    }

    fn path_end(&mut self) -> Parsed<PathEnd> {
        let end = if self.eat("border") {
            PathEnd::Border
        } else if self.sees_tuple() {
            PathEnd::Cell(self.bracketed(Self::row_and_column)?)
        } else {
            PathEnd::Holding(Values(vec![self.range()?]))
        };
        self.expect(",")?;
        Ok(end)
    }

    /// The slot of a measure. Rules that write the same one share it.
    pub fn measured(&mut self, measure: Measure, span: Span) -> Parsed<Expr> {
        let scope = self.board_scope(&span, matches!(measure, Measure::Count(_) | Measure::Once(_)))?;
        let kind = Kind::Measure(measure);
        let earlier = self.spec.quantities.iter().position(|quantity| quantity.kind == kind);
        earlier
            .map_or_else(|| self.add_quantity(Quantity { span, scope, kind, holds_words: false }), Ok)
            .map(Expr::Slot)
    }

    /// The scope of the main board, which what is written at `span` needs.
    pub fn board_scope(&self, span: &Span, takes_layers: bool) -> Parsed<usize> {
        let message = match self.spec.main_board.zip(self.spec.board()) {
            Some(((scope, _), board)) if board.axes < 3 || takes_layers => return Ok(scope),
            Some(_) => text!(
                "only count and once work on a board with layers",
                "층이 있는 판에는 count와 once만 쓸 수 있습니다"
            ),
            None => text!(
                "this needs a board in the layout, and can stand only below ---",
                "입력 형식에 판이 있을 때 --- 아래에서만 쓸 수 있습니다"
            ),
        };
        Err(self.spec.fault(span, message))
    }
}

/// Whether it holds something like `a-z` or `0..9`.
fn looks_like_a_range(quoted: &str) -> bool {
    let is_range =
        |three: &[u8]| three[1] == b'-' && three[0].is_ascii_alphanumeric() && three[2].is_ascii_alphanumeric();
    quoted.replace("..", "-").as_bytes().windows(3).any(is_range)
}
