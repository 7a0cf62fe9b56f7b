//! Known mistakes, and the behaviours that give them away.

use super::cases::Cases;
use super::scene::Scene;
use crate::message::Text;

/// A mistake's id and what to tell the person who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    id: &'static str,
    explanation: Text,
    hint: Text,
}

impl Advice {
    /// One line on what goes wrong, and one that points the way without giving a solution.
    pub fn new(id: &'static str, explanation: Text, hint: Text) -> Self {
        Advice { id, explanation, hint }
    }

    /// The name in JSON. It never changes.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What goes wrong.
    pub fn explanation(&self) -> &Text {
        &self.explanation
    }

    /// Where to look.
    pub fn hint(&self) -> &Text {
        &self.hint
    }

    /// The one mistake that can be made in any problem.
    pub fn debug_output() -> Self {
        Advice::new(
            "debug-output",
            text!("it prints other lines beside its answer.", "답 말고 다른 줄도 함께 출력합니다."),
            text!(
                "Remove the debugging output, or send it to standard error.",
                "디버그 출력을 지우거나 표준 오류로 보내세요."
            ),
        )
    }
}

/// A known mistake, and the behaviours that give it away. Any one of them is enough.
pub struct Mistake<P: Cases> {
    advice: Advice,
    evidence: Vec<Evidence<P>>,
}

impl<P: Cases> Mistake<P> {
    /// A mistake with the [`Advice`] that these words make.
    pub fn new(
        id: &'static str,
        explanation: Text,
        hint: Text,
        evidence: impl IntoIterator<Item = Evidence<P>>,
    ) -> Self {
        Mistake { advice: Advice::new(id, explanation, hint), evidence: evidence.into_iter().collect() }
    }

    /// The id, explanation and hint.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The behaviours that give the mistake away.
    pub fn evidence(&self) -> &[Evidence<P>] {
        &self.evidence
    }

    #[cfg(feature = "judge")]
    pub(crate) fn into_parts(self) -> (Advice, Vec<Evidence<P>>) {
        (self.advice, self.evidence)
    }
}

/// A behaviour that gives a mistake away. Source text is never evidence.
#[non_exhaustive]
pub enum Evidence<P: Cases> {
    /// The solution prints just what this wrong simulation prints.
    Model(Box<dyn Model<P::Case>>),
    /// Every output is the right one in disguise: `fn(expected, actual)` holds.
    Disguise(fn(&str, &str) -> bool),
    /// The solution fails on most inputs of a class, and on none outside it.
    Signature(fn(&P::Case) -> Trigger),
    /// The solution is right on small inputs, and on this one its runtime says that the stack ran out.
    StackOverflow(fn() -> P::Case),
    /// The solution is too slow, and its time climbs along one of these ladders of cases.
    /// Times are taken less that of a ladder's first case, and must grow by `factor` from one rung to the next.
    Growth {
        /// Builds the ladders, the one for slow languages first.
        ladders: fn() -> Vec<Vec<P::Case>>,
        /// More than a right solution's time can grow.
        factor: f64,
    },
}

impl<P: Cases> Evidence<P> {
    /// Boxes a model.
    pub fn model(model: impl Model<P::Case> + 'static) -> Self {
        Evidence::Model(Box::new(model))
    }
}

/// Where an input stands with respect to a [signature](Evidence::Signature).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trigger {
    /// The mistake should show. A class may have numbered parts, and must then show in each.
    Inside(u8),
    /// The mistake cannot show.
    Outside,
    /// It depends on how the mistake was written.
    Unsure,
}

impl From<bool> for Trigger {
    fn from(is_inside: bool) -> Self {
        if is_inside { Trigger::Inside(0) } else { Trigger::Outside }
    }
}

/// A wrong simulation.
pub trait Model<C>: Send + Sync {
    /// What a solution with the mistake prints.
    fn output(&self, case: &C) -> String;

    /// The right run and the mistaken one, step for step, if the model has steps.
    fn scenes(&self, _case: &C) -> Option<[Box<dyn Scene>; 2]> {
        None
    }
}
