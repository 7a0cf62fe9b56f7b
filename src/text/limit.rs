//! The allowed range of one quantity, written once for the parser, generator, validator and statement.

use std::ops::RangeInclusive;

use crate::message::{ErrorKind, InputError, Lang, Text};

/// A named quantity with two ranges: the official one, and the wider one that `solve` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    name: &'static str,
    korean_name: &'static str,
    official: (i128, i128),
    solvable: (i128, i128),
}

impl Limit {
    /// A limit. `solvable` must contain `official`.
    pub const fn new(name: &'static str, official: RangeInclusive<i128>, solvable: RangeInclusive<i128>) -> Self {
        let (official, solvable) = ((*official.start(), *official.end()), (*solvable.start(), *solvable.end()));
        assert!(solvable.0 <= official.0 && official.1 <= solvable.1);
        Limit { name, korean_name: name, official, solvable }
    }

    /// Gives the quantity a Korean name, where its name is a word and not a letter.
    pub const fn in_korean(self, korean_name: &'static str) -> Self {
        Limit { korean_name, ..self }
    }

    /// The name that flags and templates use.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name that people read.
    pub fn label(&self, lang: Lang) -> &'static str {
        lang.pick(self.name, self.korean_name)
    }

    /// The range in the original problem.
    pub const fn official(&self) -> RangeInclusive<i128> {
        self.official.0..=self.official.1
    }

    /// The range that `solve` takes.
    pub const fn solvable(&self) -> RangeInclusive<i128> {
        self.solvable.0..=self.solvable.1
    }

    /// The official maximum of a quantity that counts things.
    pub(crate) const fn most(&self) -> usize {
        as_count(self.official.1)
    }

    /// The official minimum of a quantity that counts things.
    pub(crate) const fn least(&self) -> usize {
        as_count(self.official.0)
    }

    /// The characters in the longest value that `solve` takes.
    pub(super) fn widest_value(&self) -> usize {
        self.solvable.0.to_string().len().max(self.solvable.1.to_string().len())
    }

    /// Refuses a value that `solve` does not take.
    pub fn check(&self, value: i128) -> Result<(), InputError> {
        self.check_within(value, self.solvable(), ("gridstep takes", "gridstep이 받는 범위는"))
    }

    pub(crate) fn check_official(&self, value: i128) -> Result<(), InputError> {
        self.check_within(value, self.official(), ("the official limit is", "공식 제한은"))
    }

    fn check_within(&self, value: i128, range: RangeInclusive<i128>, whose: (&str, &str)) -> Result<(), InputError> {
        if range.contains(&value) {
            return Ok(());
        }
        let (en, ko) = (self.name, self.korean_name);
        let message = Text::new(
            format!("{en} is {value}, but {} {}", whose.0, self.inequality(&range, Lang::En)),
            format!("{ko} 값이 {value}입니다. {} {}입니다", whose.1, self.inequality(&range, Lang::Ko)),
        );
        Err(InputError::new(ErrorKind::OutOfRange, message))
    }

    /// A range of this quantity as "2 ≤ N ≤ 6".
    pub(crate) fn inequality(&self, range: &RangeInclusive<i128>, lang: Lang) -> String {
        format!("{} ≤ {} ≤ {}", range.start(), self.label(lang), range.end())
    }
}

/// The nearest number that can be a count.
const fn as_count(value: i128) -> usize {
    match value {
        ..0 => 0,
        _ if value > usize::MAX as i128 => usize::MAX,
        _ => value as usize,
    }
}

/// The most cell updates that `solve` takes on: cells × casts, or cells × placements.
pub(crate) const MOST_WORK: u128 = 10u128.pow(13);

/// Refuses `cells × rounds` past [`MOST_WORK`]. `product` names the two factors.
pub(crate) fn check_work(cells: usize, rounds: u64, product: Text) -> Result<(), InputError> {
    let work = cells as u128 * u128::from(rounds);
    if work <= MOST_WORK {
        return Ok(());
    }
    let (en, ko, power) = (product.get(Lang::En), product.get(Lang::Ko), MOST_WORK.ilog10());
    let message = text!(
        "{en} is {work}, but gridstep takes at most 10^{power}",
        "{ko} 값이 {work}입니다. gridstep은 10^{power}까지만 받습니다",
    );
    Err(InputError::new(ErrorKind::OutOfRange, message))
}
