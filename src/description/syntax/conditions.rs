//! Comparisons, and `and` and `or` between them.

use super::parser::{Parsed, Parser};
use super::separators::unclear_comma;
use super::tokens::COMPARISONS;
use crate::description::math::value::as_letter;
use crate::description::math::{Comparison, Condition, Expr, Operator};
use crate::description::spec::{Measure, Span};

/// A value, or several in brackets.
type Tuple = Vec<Expr>;

/// What stands on one side of a comparison: `N`, `N, M` or `(r, c)`.
struct Side {
    tuples: Vec<Tuple>,
    span: Span,
}

impl Parser {
    pub fn condition(&mut self) -> Parsed<Condition> {
        self.joined_by("or", Condition::Any, |own| own.joined_by("and", Condition::All, Self::single_condition))
    }

    fn joined_by(
        &mut self,
        word: &str,
        combine: fn(Vec<Condition>) -> Condition,
        part: fn(&mut Self) -> Parsed<Condition>,
    ) -> Parsed<Condition> {
        let mut parts = vec![part(self)?];
        while self.eat(word) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { combine(parts) })
    }

    fn single_condition(&mut self) -> Parsed<Condition> {
        let start = self.here();
        if self.within_bracket().any(|(token, _)| token.is_any(&COMPARISONS) || token.is_any(&["in", "joined"])) {
            self.bracketed(Self::condition)
        } else if self.sees_call("joined") {
            self.call(Self::joined_arguments).map(is_true)
        } else if self.sees_call("once") {
            self.once()
        } else if self.eat("border") {
            if !self.eat("in") {
                self.expect("=")?;
            }
            let measure = Measure::Border(self.values()?);
            self.measured(measure, self.since(&start)).map(is_true)
        } else {
            self.chain()
        }
    }

    /// `once(1..M)`. It also says that each range of numbers fits on the board, so that M is chosen to suit the sides.
    fn once(&mut self) -> Parsed<Condition> {
        let start = self.here();
        self.skip();
        let values = self.bracketed(Self::values)?;
        let mut parts = vec![is_true(self.measured(Measure::Once(values.clone()), self.since(&start))?)];

        let sides = self.spec.board().into_iter().flat_map(|board| board.sides.clone());
        let cells = sides.fold(Expr::Constant(1), |cells, side| Expr::binary(cells, Operator::Multiply, side));
        let is_letter = |end: &Expr| matches!(end, Expr::Constant(value) if as_letter(*value).is_some());
        for [low, high] in values.0.into_iter().filter(|ends| ends[0] != ends[1] && !ends.iter().any(is_letter)) {
            let width = Expr::binary(high, Operator::Subtract, low);
            parts.push(Condition::Compare(width, Comparison::Below, cells.clone()));
        }
        Ok(Condition::All(parts))
    }

    fn side(&mut self) -> Parsed<Side> {
        let start = self.here();
        let tuples = self.comma_list(|own| {
            if own.sees_tuple() { own.bracketed(|own| own.comma_list(Self::expr)) } else { Ok(vec![own.expr()?]) }
        })?;
        Ok(Side { tuples, span: self.since(&start) })
    }

    fn comparison(&mut self) -> Option<Comparison> {
        use Comparison::{Above, AtLeast, AtMost, Below, Equal, Unequal};
        let mut meanings = COMPARISONS.into_iter().zip([Equal, Unequal, Below, AtMost, Above, AtLeast]);
        meanings.find(|(sign, _)| self.eat(sign)).map(|(_, comparison)| comparison)
    }

    /// `1 <= N, M <= 50`, or `d in 1 2`.
    fn chain(&mut self) -> Parsed<Condition> {
        let mut sides = vec![self.side()?];
        if self.eat("in") {
            let values = self.values()?;
            let among = sides.remove(0).tuples.into_iter().flatten().map(|expr| Condition::Among(expr, values.clone()));
            return Ok(Condition::All(among.collect()));
        }
        let mut comparisons = Vec::new();
        while let Some(comparison) = self.comparison() {
            comparisons.push(comparison);
            sides.push(self.side()?);
        }
        if comparisons.is_empty() {
            return Err(
                self.expected(text!("a comparison such as <= or =, or `in`", "<=, = 같은 비교 연산자나 `in`이"))
            );
        }
        self.refuse_two_rules(&sides)?;
        if comparisons.iter().any(|&comparison| comparison != Comparison::Unequal) {
            sides.iter().try_for_each(|side| self.refuse_split_number(side))?;
        }

        // In `a = b = 0` each is compared with the last, which tells a search more than its neighbour would.
        let is_all_equal = comparisons.iter().all(|&comparison| comparison == Comparison::Equal);
        let mut parts = Vec::new();
        for (index, &comparison) in comparisons.iter().enumerate() {
            let other = &sides[if is_all_equal { comparisons.len() } else { index + 1 }];
            for left in &sides[index].tuples {
                for right in &other.tuples {
                    parts.push(self.compared(left, comparison, right, &other.span)?);
                }
            }
        }
        Ok(Condition::All(parts))
    }

    /// Statements write `1 <= N <= 9, 1 <= K <= 5` and `a <= b, c <= d`, which as one chain would say something else.
    fn refuse_two_rules(&self, sides: &[Side]) -> Parsed<()> {
        let has_constant = |side: &Side| side.tuples.iter().flatten().any(|expr| expr.slots().is_empty());
        let is_a_name = |side: &Side| side.tuples.iter().flatten().all(|expr| matches!(expr, Expr::Slot(_)));
        for (index, window) in sides.windows(3).enumerate() {
            let (before, side, after) = (&window[0], &window[1], &window[2]);
            let is_deep_inside = index > 0 && index + 3 < sides.len();
            let may_be_two = has_constant(side) || is_deep_inside || (is_a_name(before) && !has_constant(after));
            if side.tuples.len() > 1 && may_be_two {
                let message =
                    text!("put a ; between two rules, not a comma", "규칙과 규칙 사이에는 쉼표가 아니라 ;를 씁니다");
                let hint = text!(
                    "to bound both values, write `L <= a, b; a, b <= R`",
                    "두 값의 범위를 함께 정하려면 `L <= a, b; a, b <= R`처럼 쓰세요"
                );
                return Err(self.spec.fault(&side.span, message).with_hint(hint));
            }
        }
        Ok(())
    }

    /// Nobody means the two bounds 1 and 5000 by `N <= 1,5000`.
    fn refuse_split_number(&self, side: &Side) -> Parsed<()> {
        let is_constant = |tuple: &Tuple| tuple.len() == 1 && tuple[0].slots().is_empty();
        let starts_with_a_group = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() >= 3;
        let mut after_commas = self.spec.source[side.span.clone()].split([',', '，']).skip(1);
        if !(side.tuples.len() > 1 && side.tuples.iter().all(is_constant) && after_commas.any(starts_with_a_group)) {
            return Ok(());
        }
        Err(unclear_comma(&self.spec.source, side.span.clone()))
    }

    fn compared(&self, left: &Tuple, comparison: Comparison, right: &Tuple, span: &Span) -> Parsed<Condition> {
        let compare = |(left, right): (&Expr, &Expr)| Condition::Compare(left.clone(), comparison, right.clone());
        let pairs = left.iter().zip(right).map(compare).collect();
        match comparison {
            Comparison::Unequal if left.len() == right.len() => Ok(Condition::Any(pairs)),
            Comparison::Equal if left.len() == right.len() => Ok(Condition::All(pairs)),
            _ if left.len() == 1 && right.len() == 1 => Ok(Condition::All(pairs)),
            _ => {
                let message = text!(
                    "values in brackets take only = or !=, with as many on the other side",
                    "괄호로 묶은 값은 개수가 같은 것끼리 = 또는 !=로만 비교할 수 있습니다"
                );
                Err(self.spec.fault(span, message))
            }
        }
    }
}

/// For a measure that is 1 where it holds.
fn is_true(measure: Expr) -> Condition {
    Condition::Compare(measure, Comparison::Equal, Expr::Constant(1))
}
