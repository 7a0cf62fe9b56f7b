//! Values that are words, such as `"left"`. Each stands for its index among the description's words, so the rules and
//! the generator see only numbers.

use super::parser::{Parsed, Parser};
use super::token::{Symbol, Token};
use crate::description::math::{Condition, Expr, Value, Values};
use crate::description::spec::Span;

const MOST_WORD_CHARS: usize = 40;

/// Whether a rule is like `hand in words "left" "right"`.
pub(super) fn is_word_rule(tokens: &[Token]) -> bool {
    tokens
        .array_windows()
        .any(|[first, second, third]| first.is("in") && second.is("words") && matches!(third.symbol, Symbol::Quoted(_)))
}

impl Parser {
    pub fn word_rule(&mut self, span: &Span) -> Parsed<()> {
        let slots = self.comma_list(Self::known_name)?;
        self.expect("in")?;
        self.expect("words")?;
        let words = self.words()?;
        for slot in slots {
            self.spec.quantities[slot].holds_words = true;
            self.add_rule(Condition::Among(Expr::Slot(slot), words.clone()), &[], span)?;
        }
        Ok(())
    }

    /// Quoted words to the end of the statement, with spaces or commas between them.
    pub fn words(&mut self) -> Parsed<Values> {
        let mut ranges = Vec::new();
        while ranges.is_empty() || self.peek().is_some() {
            let value = self.word()?;
            ranges.push([value; 2].map(Expr::Constant));
            self.eat(",");
        }
        Ok(Values(ranges))
    }

    fn word(&mut self) -> Parsed<Value> {
        let Some(Symbol::Quoted(word)) = self.peek().map(|token| token.symbol.clone()) else {
            return Err(self.expected(text!("a quoted word", "따옴표로 감싼 낱말이")));
        };
        let is_allowed = |c: char| c.is_ascii_graphic() && !",;\"".contains(c);
        if !(1..=MOST_WORD_CHARS).contains(&word.len()) || !word.chars().all(is_allowed) {
            let message = text!(
                "a word has up to {MOST_WORD_CHARS} visible ASCII characters, other than , ; and \"",
                "낱말은 공백과 , ; \" 를 뺀 ASCII 문자로 {MOST_WORD_CHARS}자까지 쓸 수 있습니다"
            );
            let hint = text!(
                "for \"E 2\", write a list of two values, as in `K lines: way steps`",
                "\"E 2\" 같은 값은 `K lines: way steps`처럼 값이 둘인 목록으로 쓰세요"
            );
            return Err(self.spec.fault(&self.here(), message).with_hint(hint));
        }
        self.skip();
        Ok(self.spec.value_of_word(&word).unwrap_or_else(|| {
            self.spec.words.push(word);
            self.spec.words.len() as Value - 1
        }))
    }
}
