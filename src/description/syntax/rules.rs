//! The part below `---`: the rules and the allowance.

use std::time::Duration;

use super::parser::{Parsed, Parser};
use super::token::{Symbol, Token};
use super::tokens::Statement;
use super::words::is_word_rule;
use crate::description::math::{Clause, Comparison, Condition, Expr, Operator, Slot, Values};
use crate::description::spec::{COLS, Distinct, Kind, Point, ROOT, ROWS, Rule, Span};
use crate::message::Text;
use crate::problem::Site;

/// Each comparison of a chain counts.
const MOST_RULES: usize = 1000;
const SECONDS: [(&str, f64); 5] = [("s", 1.0), ("sec", 1.0), ("seconds", 1.0), ("초", 1.0), ("ms", 0.001)];
const MIB: [(&str, f64); 4] = [("MB", 1.0), ("MiB", 1.0), ("GB", 1024.0), ("GiB", 1024.0)];

impl Parser {
    pub fn rules(&mut self, mut statements: Vec<Statement>) -> Parsed<()> {
        // The origin holds for every `cell`, and a word for every comparison, also for one above it.
        statements.sort_by_key(|it| keyword(&it.tokens) != Some("origin") && !is_word_rule(&it.tokens));
        let mut settings = Vec::new();
        for statement in statements {
            let (span, keyword) = (statement.span(), keyword(&statement.tokens));
            self.start(statement);
            if let Some(setting @ ("origin" | "filter" | "site" | "time" | "time java" | "time python" | "memory")) =
                keyword
            {
                if settings.contains(&setting) {
                    let message = text!("{setting} is given twice", "같은 설정을 두 번 썼습니다: {setting}");
                    return Err(self.spec.fault(&span, message));
                }
                settings.push(setting);
            }
            self.rule(keyword, span)?;
            self.expect_end()?;
        }
        Ok(())
    }

    fn rule(&mut self, keyword: Option<&str>, span: Span) -> Parsed<()> {
        if is_word_rule(self.rest()) && self.lookup("words").is_none() {
            return self.word_rule(&span);
        }
        let Some(keyword) = keyword.filter(|&keyword| keyword != "some") else { return self.clause(&span) };
        keyword.split(' ').for_each(|_| self.skip());
        match keyword {
            "cell" => self.points(&span)?,
            "distinct" => self.distinct(span)?,
            "increasing" => self.known_name().and_then(|slot| self.add_distinct(vec![vec![slot]], true, span))?,
            "origin" => self.origin()?,
            "filter" => self.spec.filter = Some((self.file_name()?, span)),
            "site" => self.site()?,
            "time" => self.spec.time_limit = self.time()?,
            "time java" => self.spec.conventions.java_time = Some(self.time()?),
            "time python" => self.spec.conventions.python_time = Some(self.time()?),
            _ => {
                let expected =
                    text!("a size from 1 MB to 64 GB, such as 512 MB", "1 MB 이상 64 GB 이하의 크기(예: 512 MB)가");
                self.spec.memory_limit_mib = self.amount(&MIB, (1.0, 65536.0), expected)? as u64;
            }
        }
        Ok(())
    }

    /// A condition, after any number of `some p in 1..N:`.
    fn clause(&mut self, span: &Span) -> Parsed<()> {
        let names_before = self.named.len();
        while keyword(self.rest()) == Some("some") {
            self.skip();
            let name = self.new_name()?;
            self.expect("in")?;
            let values = self.values()?;
            self.expect(":")?;
            self.declare(name, ROOT, Kind::Choice(values))?;
        }
        let condition = self.condition()?;
        let choices = self.named.split_off(names_before);
        self.add_rule(condition, &choices, span)
    }

    /// Each part is a rule of its own where it can be, so that `1 <= r <= N <= 9` bounds N even if no r is read.
    pub fn add_rule(&mut self, condition: Condition, choices: &[Slot], span: &Span) -> Parsed<()> {
        let parts = if choices.is_empty() { condition.conjuncts() } else { vec![condition] };
        for clause in parts.into_iter().map(Clause::new) {
            let mut slots = Vec::new();
            clause.slots.iter().chain(choices).for_each(|&slot| self.add_with_operands(slot, &mut slots));
            let of_kind = |is_wanted: fn(&Kind) -> bool| {
                slots.iter().copied().filter(|&slot| is_wanted(&self.spec.quantities[slot].kind)).collect()
            };
            let rule = Rule {
                span: span.clone(),
                scope: self.scope_of(&slots, span)?,
                clause,
                values: of_kind(|kind| matches!(kind, Kind::Read(_))),
                choices: of_kind(|kind| matches!(kind, Kind::Choice(_))),
                measures: of_kind(|kind| matches!(kind, Kind::Measure(_))),
            };
            self.check_room_for_a_rule(span)?;
            self.spec.rules.push(rule);
        }
        Ok(())
    }

    fn add_with_operands(&self, slot: Slot, slots: &mut Vec<Slot>) {
        if slots.contains(&slot) {
            return;
        }
        let operands = match &self.spec.quantities[slot].kind {
            Kind::Read(_) => Vec::new(),
            Kind::Choice(values) => values.ends().collect(),
            Kind::Measure(measure) => measure.operands(),
        };
        operands.into_iter().flat_map(Expr::slots).for_each(|operand| self.add_with_operands(operand, slots));
        slots.push(slot);
    }

    fn check_room_for_a_rule(&self, span: &Span) -> Parsed<()> {
        if self.spec.rules.len() + self.spec.distincts.len() < MOST_RULES {
            return Ok(());
        }
        let message = text!(
            "a description may make at most {MOST_RULES} comparisons",
            "입력 명세에는 비교를 {MOST_RULES}개까지 쓸 수 있습니다"
        );
        Err(self.spec.fault(span, message))
    }

    /// `z` or `(r, c)`.
    fn key(&mut self) -> Parsed<Vec<Slot>> {
        if self.sees("(") {
            self.bracketed(|own| own.comma_list(Self::known_name))
        } else {
            Ok(vec![self.known_name()?])
        }
    }

    fn distinct(&mut self, span: Span) -> Parsed<()> {
        let keys = self.comma_list(Self::key)?;
        if self.eat("per") {
            self.expect("line")?;
            return self.add_differences(&keys, &span);
        }
        // Blocks of several lines are test cases, and nobody means that one may not repeat a value of another.
        let scope = self.scope_of(&keys.concat(), &span)?;
        if scope != ROOT && keys.len() > 1 && self.spec.scopes[scope].items.len() > 1 {
            return self.add_differences(&keys, &span);
        }
        self.add_distinct(keys, false, span)
    }

    /// Says that each two of these keys differ, within one line or block.
    fn add_differences(&mut self, keys: &[Vec<Slot>], span: &Span) -> Parsed<()> {
        if keys.len() < 2 || keys.iter().any(|key| key.len() != keys[0].len()) {
            let message = text!(
                "this rule needs two or more values, or brackets with as many values in each",
                "이 규칙에는 값을 둘 이상 써야 하고, 괄호로 묶었다면 괄호마다 값의 개수가 같아야 합니다"
            );
            return Err(self.spec.fault(span, message));
        }
        let differs = |(&one, &other)| Condition::Compare(Expr::Slot(one), Comparison::Unequal, Expr::Slot(other));
        for (index, key) in keys.iter().enumerate() {
            for earlier in &keys[..index] {
                self.add_rule(Condition::Any(key.iter().zip(earlier).map(differs).collect()), &[], span)?;
            }
        }
        Ok(())
    }

    fn add_distinct(&mut self, keys: Vec<Vec<Slot>>, is_increasing: bool, span: Span) -> Parsed<()> {
        let slots = keys.concat();
        let scope = self.scope_of(&slots, &span)?;
        if slots.iter().any(|&slot| self.spec.index_in(scope, slot).is_none()) || (scope == ROOT && keys.len() == 1) {
            let message = text!(
                "this rule compares the lines of a list, so it needs values of one list",
                "목록의 줄끼리 비교하는 규칙이므로 한 목록에 속한 값만 쓸 수 있습니다"
            );
            return Err(self.spec.fault(&span, message));
        }
        self.check_room_for_a_rule(&span)?;
        self.spec.distincts.push(Distinct { span, scope, keys, is_increasing });
        Ok(())
    }

    fn points(&mut self, span: &Span) -> Parsed<()> {
        let pairs = self.comma_list(Self::key)?;
        let sides = match self.spec.board() {
            Some(board) if !self.sees("in") => {
                self.board_scope(span, false)?;
                vec![board.sides[ROWS].clone(), board.sides[COLS].clone()]
            }
            _ => self.expect("in").and_then(|()| self.sides())?,
        };
        for pair in pairs {
            let is_read = |side: &Expr| side.slots().iter().all(|&slot| self.spec.measure(slot).is_none());
            let (Ok(slots), Ok(sides), true) =
                (<[Slot; 2]>::try_from(pair), <[Expr; 2]>::try_from(sides.clone()), sides.iter().all(is_read))
            else {
                let message = text!(
                    "a cell is a row and a column, as in `cell (r, c)` or `cell (r, c) in N x M`",
                    "칸은 `cell (r, c)`나 `cell (r, c) in N x M`처럼 행과 열로 씁니다"
                );
                return Err(self.spec.fault(span, message));
            };
            self.scope_of(&slots, span)?;
            for (slot, side) in slots.into_iter().zip(sides.clone()) {
                let last = Expr::binary(side, Operator::Add, Expr::Constant(self.spec.origin - 1));
                let on_board = Values(vec![[Expr::Constant(self.spec.origin), last]]);
                self.add_rule(Condition::Among(Expr::Slot(slot), on_board), &[], span)?;
            }
            self.spec.points.push(Point { slots, sides });
        }
        Ok(())
    }

    fn origin(&mut self) -> Parsed<()> {
        let Some(Symbol::Number(origin @ (0 | 1))) = self.peek().map(|token| token.symbol.clone()) else {
            return Err(self.expected(text!("0 or 1", "0 또는 1이")));
        };
        self.spec.origin = origin;
        self.skip();
        Ok(())
    }

    fn site(&mut self) -> Parsed<()> {
        let sites = [("boj", Site::Baekjoon), ("programmers", Site::Programmers), ("swea", Site::Swea)];
        let Some((_, site)) = sites.into_iter().find(|(name, _)| self.eat(name)) else {
            return Err(self.expected(text!("boj, programmers or swea", "boj, programmers, swea 중 하나가")));
        };
        self.spec.conventions.site = site;
        Ok(())
    }

    fn time(&mut self) -> Parsed<Duration> {
        let expected = text!("a time from 1 ms to 3600 s, such as 2 s", "1 ms 이상 3600 s 이하의 시간(예: 2 s)이");
        self.amount(&SECONDS, (0.001, 3600.0), expected).map(Duration::from_secs_f64)
    }

    /// No path, so that a description can run nothing but what came with it.
    fn file_name(&mut self) -> Parsed<String> {
        if let Some(Symbol::Quoted(name)) = self.peek().map(|token| token.symbol.clone()) {
            let name = name.strip_prefix("./").unwrap_or(&name);
            if !name.contains(['/', '\\', ':']) && !name.trim_matches('.').is_empty() {
                self.skip();
                return Ok(name.to_owned());
            }
        }
        Err(self.expected(text!(
            "the quoted name of a file beside the description, with no folder",
            "입력 명세와 같은 폴더에 있는 파일의 이름(경로는 빼고 따옴표로 감쌈)이"
        )))
    }

    /// A number and its unit.
    fn amount(&mut self, units: &[(&str, f64)], (least, most): (f64, f64), expected: Text) -> Parsed<f64> {
        let number = match self.peek().map(|token| &token.symbol) {
            Some(Symbol::Number(number)) => *number as f64,
            Some(Symbol::Decimal(number)) => *number,
            _ => return Err(self.expected(expected)),
        };
        let unit = match self.rest().get(1).map(|token| &token.symbol) {
            Some(Symbol::Name(name)) => units.iter().find(|(unit, _)| unit.eq_ignore_ascii_case(name)),
            _ => None,
        };
        let amount = unit.map(|(_, factor)| number * factor).filter(|amount| (least..=most).contains(amount));
        let amount = amount.ok_or_else(|| self.expected(expected))?;
        self.skip();
        self.skip();
        Ok(amount)
    }
}

/// The word that starts a special rule. Before an operator it is only a name, as in `time <= 9`.
fn keyword(tokens: &[Token]) -> Option<&'static str> {
    let [first, second, ..] = tokens else { return None };
    let is_operator = second.is("in") || matches!(second.symbol, Symbol::Sign(sign) if sign != "(");
    if first.is("time") && second.is_any(&["java", "python"]) {
        return Some(if second.is("java") { "time java" } else { "time python" });
    }
    let keywords = ["some", "cell", "distinct", "increasing", "origin", "filter", "site", "time", "memory"];
    keywords.into_iter().find(|keyword| first.is(keyword) && !is_operator)
}
