//! One bit for each placement of a batch, and counting in that form.

use fearless_simd::prelude::*;

pub(super) type Vector<S> = fearless_simd::u64x4<S>;
const WORDS: usize = 4;
/// The placements in a batch.
pub(super) const LANES: usize = 64 * WORDS;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn from<S: Simd>(bits: Vector<S>) -> Self {
        Lanes(bits.to_array())
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    /// Makes the lanes from `count` on, which are clear, like the one before them.
    #[inline(always)]
    pub fn repeat_last(&mut self, count: usize) {
        let (word, bit) = ((count - 1) / 64, (count - 1) % 64);
        let filling = u64::MAX * (self.0[word] >> bit);
        self.0[word] |= filling << bit;
        self.0[word + 1..].fill(filling);
    }
}

#[inline(always)]
pub(super) fn any<S: Simd>(bits: Vector<S>) -> bool {
    bits.simd_eq(0).any_false()
}

/// A counter for each lane, held as binary digits, lowest first.
#[derive(Default)]
pub(super) struct Counters {
    digits: Vec<Lanes>,
}

impl Counters {
    /// Adds one to a lane for each item in which it is set. The items are used as scratch space.
    ///
    /// A full adder folds two items into a digit and leaves one carry, so each digit has half the work of the last.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, mut items: &mut [Lanes]) {
        for place in 0.. {
            if items.is_empty() {
                return;
            } else if place == self.digits.len() {
                self.digits.push(Lanes::default());
            }
            let (mut digit, mut carries) = (self.digits[place].load(simd), 0);
            for pair in (0..items.len()).step_by(2) {
                let (a, b) = (items[pair].load(simd), items.get(pair + 1).copied().unwrap_or_default().load(simd));
                let carry = (a & b) | (digit & (a ^ b));
                digit ^= a ^ b;
                items[carries] = Lanes::from(carry);
                carries += usize::from(any(carry));
            }
            self.digits[place] = Lanes::from(digit);
            items = &mut items[..carries];
        }
    }

    /// The largest count and the first lane that has it. Resets the counters.
    #[inline(always)]
    pub fn take_largest<S: Simd>(&mut self, simd: S) -> (u32, usize) {
        let (mut count, mut leaders) = (0, Vector::splat(simd, u64::MAX));
        while let Some(digit) = self.digits.pop() {
            let ahead = leaders & digit.load(simd);
            count = 2 * count + u32::from(any(ahead));
            if any(ahead) {
                leaders = ahead;
            }
        }
        let word = leaders.iter().position(|&word| word != 0).unwrap_or(0);
        (count, 64 * word + leaders[word].trailing_zeros() as usize)
    }
}
