//! The parser's state: a position in one statement, and the spec so far. The other files add its grammar.

use std::time::Duration;

use super::token::{Symbol, Token};
use super::tokens::Statement;
use crate::description::math::Slot;
use crate::description::spec::{Kind, Quantity, ROOT, Scope, ScopeId, Span, Spec};
use crate::message::{InputError, Lang, Text, quoted};
use crate::problem::conventions::Conventions;
use crate::problem::signature::ValueType;

/// Named values, choices and measures together.
const MOST_QUANTITIES: usize = 200;
const MOST_DEPTH: usize = 32;
const RESERVED: [&str; 4] = ["and", "or", "in", "border"];

pub(super) type Parsed<T> = Result<T, InputError>;

/// What is known of the function while the rest of the description is read.
pub(super) struct Function {
    pub parameters: Vec<(String, Span)>,
    pub result: ValueType,
    /// Each line of the layout that has a name, with its index among the items of the whole input.
    pub named_items: Vec<(String, Span, usize)>,
    /// The sizes that no line of named values has declared.
    pub implied_sizes: Vec<Slot>,
}

pub(super) struct Parser {
    pub spec: Spec,
    /// The slots whose names can be used.
    pub named: Vec<Slot>,
    /// How many brackets, signs and powers the position is within.
    pub depth: usize,
    /// What has been read of the signature, if the description has one.
    pub function: Option<Function>,
    tokens: Vec<Token>,
    at: usize,
}

impl Parser {
    pub fn new(source: &str) -> Self {
        let spec = Spec {
            source: source.to_owned(),
            scopes: vec![Scope::default()],
            quantities: Vec::new(),
            bounds: Vec::new(),
            rules: Vec::new(),
            distincts: Vec::new(),
            points: Vec::new(),
            main_board: None,
            origin: 1,
            letters: String::new(),
            words: Vec::new(),
            conventions: Conventions::USUAL,
            filter: None,
            time_limit: Duration::from_secs(2),
            memory_limit_mib: 512,
        };
        Parser { spec, named: Vec::new(), depth: 0, function: None, tokens: Vec::new(), at: 0 }
    }

    pub fn start(&mut self, statement: Statement) {
        (self.tokens, self.at) = (statement.tokens, 0);
    }

    pub fn rest(&self) -> &[Token] {
        &self.tokens[self.at..]
    }

    pub fn peek(&self) -> Option<&Token> {
        self.rest().first()
    }

    pub fn sees(&self, spelling: &str) -> bool {
        self.peek().is_some_and(|token| token.is(spelling))
    }

    pub fn skip(&mut self) {
        self.at += 1;
    }

    pub fn skip_rest(&mut self) {
        self.at = self.tokens.len();
    }

    /// Moves past this sign or word, if it is next.
    pub fn eat(&mut self, spelling: &str) -> bool {
        let is_next = self.sees(spelling);
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, spelling: &str) -> Parsed<()> {
        if self.eat(spelling) {
            return Ok(());
        }
        let noun = if spelling.starts_with(char::is_alphabetic) { "키워드가" } else { "기호가" };
        Err(self.expected(text!("`{spelling}`", "`{spelling}` {noun}")))
    }

    pub fn expect_end(&self) -> Parsed<()> {
        let Some(extra) = self.peek() else { return Ok(()) };
        let found = quoted(&self.spec.source[extra.span.clone()]);
        let message = text!("{found} cannot follow here", "여기에 올 수 없는 내용입니다: {found}");
        let hint = text!(
            "is an operator such as * missing, or a ; between two rules?",
            "* 같은 연산자나 규칙 사이의 ;가 빠지지 않았나요?"
        );
        Err(self.spec.fault(&extra.span, message).with_hint(hint))
    }

    /// The next token, or the end of the statement.
    pub fn here(&self) -> Span {
        self.peek().map_or_else(|| self.end_of_last()..self.end_of_last(), |token| token.span.clone())
    }

    pub fn end_of_last(&self) -> usize {
        self.tokens[self.at.saturating_sub(1)].span.end
    }

    /// From the start of an earlier token to the end of the last one.
    pub fn since(&self, earlier: &Span) -> Span {
        earlier.start..self.end_of_last().max(earlier.start)
    }

    /// In Korean, `what` ends in its subject particle, whose form depends on the word before it.
    pub fn expected(&self, what: Text) -> InputError {
        let (en, ko) = (what.get(Lang::En), what.get(Lang::Ko));
        self.spec.fault(&self.here(), text!("expected {en} here", "여기에는 {ko} 와야 합니다"))
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MOST_DEPTH {
            let message =
                text!("this is nested more than {MOST_DEPTH} deep", "중첩은 {MOST_DEPTH}단계까지 할 수 있습니다");
            return Err(self.spec.fault(&self.here(), message));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// One or more things with commas between them.
    pub fn comma_list<T>(&mut self, parse: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut list = vec![parse(self)?];
        while self.eat(",") {
            list.push(parse(self)?);
        }
        Ok(list)
    }

    pub fn add_quantity(&mut self, quantity: Quantity) -> Parsed<Slot> {
        if self.spec.quantities.len() == MOST_QUANTITIES {
            let message = text!(
                "a description may speak of at most {MOST_QUANTITIES} values",
                "입력 명세에는 값을 {MOST_QUANTITIES}개까지 쓸 수 있습니다"
            );
            return Err(self.spec.fault(&quantity.span, message));
        }
        self.spec.quantities.push(quantity);
        Ok(self.spec.quantities.len() - 1)
    }

    pub fn lookup(&self, name: &str) -> Option<Slot> {
        self.named.iter().copied().find(|&slot| self.spec.source[self.spec.quantities[slot].span.clone()] == *name)
    }

    pub fn name(&mut self) -> Parsed<(String, Span)> {
        match self.peek().cloned() {
            Some(Token { symbol: Symbol::Name(name), span }) if !RESERVED.contains(&name.as_str()) => {
                self.skip();
                Ok((name, span))
            }
            _ => Err(self.expected(text!("a name", "변수 이름이"))),
        }
    }

    /// A name that is not yet in use.
    pub fn new_name(&mut self) -> Parsed<Span> {
        let (name, span) = self.name()?;
        if self.lookup(&name).is_none() {
            return Ok(span);
        }
        let name = self.spec.excerpt(&span);
        let message = text!("the name {name} is already in use", "이미 쓴 이름입니다: {name}");
        let hint = text!("give each value its own name, as in r1 and r2", "r1, r2처럼 값마다 다른 이름을 붙이세요");
        Err(self.spec.fault(&span, message).with_hint(hint))
    }

    pub fn declare(&mut self, span: Span, scope: ScopeId, kind: Kind) -> Parsed<Slot> {
        let slot = self.add_quantity(Quantity { span, scope, kind, holds_words: false })?;
        self.named.push(slot);
        Ok(slot)
    }

    pub fn known_name(&mut self) -> Parsed<Slot> {
        let (name, span) = self.name()?;
        self.lookup(&name).ok_or_else(|| {
            let shown = self.spec.excerpt(&span);
            let message = text!("no value named {shown} has been read", "앞에 나온 적이 없는 변수 이름입니다: {shown}");
            self.spec.fault(&span, message).with_hint(self.hint_for(&name))
        })
    }

    fn hint_for(&self, unknown: &str) -> Text {
        let mut names = self.named.iter().map(|&slot| self.spec.name(slot));
        if let Some(near) = names.find(|name| name.eq_ignore_ascii_case(unknown)) {
            text!("did you mean {near}? Case matters", "혹시 {near}인가요? 대소문자를 구별합니다")
        } else if unknown == "once" {
            text!("its values go in brackets, as in once(1..M)", "once(1..M)처럼 값을 괄호 안에 쓰세요")
        } else if self.sees("(") {
            text!(
                "the only functions are count, regions, at, joined and once",
                "함수는 count, regions, at, joined, once만 쓸 수 있습니다"
            )
        } else if unknown.strip_prefix('e').is_some_and(|power| power.parse::<u8>().is_ok()) {
            text!("write a power of ten as 10^9", "10의 거듭제곱은 10^9처럼 씁니다")
        } else if unknown.split_once('x').is_some_and(|(before, _)| self.lookup(before).is_some()) {
            text!("put spaces around the x", "x의 앞뒤를 띄어 쓰세요")
        } else {
            text!("a letter of the input goes in quotes", "입력에 나오는 문자라면 따옴표로 감싸세요")
        }
    }

    /// The innermost scope of these slots. Each of the others must enclose it.
    pub fn scope_of(&self, slots: &[Slot], span: &Span) -> Parsed<ScopeId> {
        let scope_of = |slot: Slot| self.spec.quantities[slot].scope;
        // A scope is numbered after those that enclose it.
        let Some(inner) = slots.iter().copied().max_by_key(|&slot| scope_of(slot)) else { return Ok(ROOT) };
        let Some(&apart) = slots.iter().find(|&&slot| !self.spec.encloses(scope_of(slot), scope_of(inner))) else {
            return Ok(scope_of(inner));
        };
        let (one, other) = (self.spec.name(apart), self.spec.name(inner));
        let message = text!(
            "{one} and {other} belong to different lists, so one rule cannot name both",
            "서로 다른 목록에 있는 값은 한 규칙에 함께 쓸 수 없습니다: {one}, {other}"
        );
        Err(self.spec.fault(span, message))
    }
}
