//! Making one input for a caller: one that the filter lets through, with a word on where it is not what was asked for.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, Scope};
use std::time::Duration;

use super::Description;
use super::additions::WorstCase;
use super::cases::Shape;
use super::filter::{Filter, Ruling, trouble};
use super::input::Block;
use crate::message::{ErrorKind, InputError, Text, printable};
use crate::problem::cases::{Draw, Size};
use crate::toolchain::BuildError;

/// How many inputs are offered to a filter at the size that was asked for, and then how many tiny ones.
const OFFERS: usize = 30;
/// How often a wait for an input looks at whether it is cancelled.
const POLL: Duration = Duration::from_millis(20);

/// What [`Description::generate_until`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// A valid input.
    pub input: String,
    /// Each says how the input falls short of the size or the shape that was asked for.
    pub notes: Vec<Text>,
}

/// An input, both as values and as text.
struct Offer {
    values: Block,
    text: String,
}

impl Description {
    /// A valid input, as near to the named shape and the draw's size as the rules allow.
    /// The draw's explicit values must keep the rules too.
    pub fn generate(&self, shape: Option<&str>, draw: Draw) -> Result<String, InputError> {
        Ok(self.generate_until(shape, draw, &|| false)?.input)
    }

    /// Like [`generate`](Self::generate), but it also says what was not reached. Once `is_cancelled` says so, it stops
    /// the filter, removes its files and fails.
    pub fn generate_until(
        &self,
        shape: Option<&str>,
        draw: Draw,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Generated, InputError> {
        let is_named = |case: &&WorstCase| shape.is_some_and(|name| name.eq_ignore_ascii_case(case.name));
        if let Some(worst_case) = self.worst_cases().iter().find(is_named) {
            return self.generate_worst_case(worst_case, draw);
        }
        let shape = self.shape_named(shape)?;
        let (offer, note) = match &self.filter {
            None => (self.offer(shape, draw.clone())?, None),
            // The filter is built within the scope, so its files are gone before the wait for a large input to be done.
            Some(path) => thread::scope(|scope| {
                let filter = Filter::build(path, None, is_cancelled).map_err(trouble)?;
                let make = |shape, draw| self.offer_aside(scope, shape, draw, is_cancelled);
                self.first_to_pass(&filter, shape, draw.clone(), make)
            })?,
        };
        let notes = note.into_iter().chain(self.cases.shortfall(shape, &draw, &offer.values)).collect();
        Ok(Generated { input: offer.text, notes })
    }

    fn generate_worst_case(&self, worst_case: &WorstCase, draw: Draw) -> Result<Generated, InputError> {
        let shape = worst_case.name;
        if let Some((name, _)) = draw.explicit_values().next() {
            let name = printable(name);
            let message =
                text!("the shape {shape} chooses {name} itself", "{shape} 모양에서는 {name} 값을 정할 수 없습니다");
            return Err(InputError::new(ErrorKind::Inconsistent, message));
        }
        let input = self.build_worst_case(worst_case, draw).ok_or_else(|| no_input_of(shape))?;
        Ok(Generated { input: self.print(&input), notes: Vec::new() })
    }

    /// Fails unless the filter lets some input through.
    pub(crate) fn check_filter(&self, filter: &Filter<'_>) -> Result<(), InputError> {
        let make = |shape, draw| self.offer(shape, draw);
        self.first_to_pass(filter, self.cases.shapes[0], Draw::new(0, Size::Tiny), make).map(drop)
    }

    /// It comes with a note if the filter refused all that were as asked.
    fn first_to_pass(
        &self,
        filter: &Filter<'_>,
        shape: &'static Shape,
        mut draw: Draw,
        make: impl Fn(&'static Shape, Draw) -> Result<Offer, InputError>,
    ) -> Result<(Offer, Option<Text>), InputError> {
        let as_asked = std::iter::repeat_n((shape, draw.size()), OFFERS);
        let basic_shapes = self.cases.shapes.iter().filter(|shape| shape.is_basic());
        let any_tiny = basic_shapes.map(|&shape| (shape, Size::Tiny)).cycle().take(OFFERS);
        let mut last_said = String::new();
        for (refused, (shape, size)) in as_asked.chain(any_tiny).enumerate() {
            let offer = make(shape, draw.another(size))?;
            match filter.rule_on(&offer.text).map_err(trouble)? {
                Ruling::Valid => return Ok((offer, (refused >= OFFERS).then(|| gave_way(filter, shape)))),
                Ruling::Invalid(said) => last_said = said,
            }
        }
        let spec = self.cases.spec();
        let rule = spec.filter.as_ref().map_or(0..0, |(_, rule)| rule.clone());
        Err(spec.fault(&rule, filter.refuses_all(2 * OFFERS, &last_said)))
    }

    fn offer(&self, shape: &'static Shape, draw: Draw) -> Result<Offer, InputError> {
        let drawn = self.cases.draw_exactly(shape, draw.clone())?;
        let values = self.mended(drawn, draw).ok_or_else(|| no_input_of(shape.name))?;
        Ok(Offer { text: self.print(&values), values })
    }

    /// Makes the offer on another thread, since a large one takes seconds and nothing can stop it.
    fn offer_aside<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        shape: &'static Shape,
        draw: Draw,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Offer, InputError> {
        let (sender, receiver) = mpsc::channel();
        let work = move || drop(sender.send(self.offer(shape, draw)));
        thread::Builder::new().spawn_scoped(scope, work).map_err(|error| trouble(error.into()))?;
        loop {
            match receiver.recv_timeout(POLL) {
                Ok(offer) => return offer,
                Err(RecvTimeoutError::Timeout) if !is_cancelled() => {}
                // If the thread has panicked instead, the scope passes that on.
                Err(_) => return Err(trouble(BuildError::Cancelled)),
            }
        }
    }
}

fn no_input_of(shape: &str) -> InputError {
    let message = text!("the shape {shape} gave no valid input", "{shape} 모양으로 올바른 입력을 만들지 못했습니다");
    InputError::new(ErrorKind::NoAnswer, message)
}

fn gave_way(filter: &Filter<'_>, shape: &Shape) -> Text {
    let (name, shape) = (&filter.name, shape.name);
    text!(
        "the filter {name} refused {OFFERS} inputs of the shape and size that were asked for, \
         so this is a tiny one of the shape {shape}",
        "요청한 모양과 크기의 입력 {OFFERS}개를 필터({name})가 모두 거부해서, 대신 {shape} 모양의 아주 작은 입력을 만들었습니다"
    )
}
