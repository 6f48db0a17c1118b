//! Sets of components, as bits.

use std::{
    array, fmt,
    marker::PhantomData,
    ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign},
};

use borsh::{BorshDeserialize, BorshSerialize};

use super::numbered::Numbered;

/// Members come out in the components' order. A scenario's limits must keep every position below `CAPACITY`.
#[derive(Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Set<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

impl<T: Numbered, const WORDS: usize> Set<T, WORDS> {
    pub const NONE: Self = Self([0; WORDS], PhantomData);
    pub const CAPACITY: usize = 64 * WORDS;

    pub fn only(item: T) -> Self {
        let (word, bit) = (item.position() / 64, item.position() % 64);
        assert!(word < WORDS, "a position is past the set's end");
        Self(array::from_fn(|at| u64::from(at == word) << bit), PhantomData)
    }

    pub fn first_few(count: usize) -> Self {
        (0..count).map(T::numbered).collect()
    }

    pub fn set(&mut self, item: T, present: bool) {
        *self = if present { *self | Self::only(item) } else { *self - Self::only(item) };
    }

    pub fn contains(self, item: T) -> bool {
        self.0[item.position() / 64] & 1 << (item.position() % 64) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn any(self) -> bool {
        !self.is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.count() as usize
    }

    /// The length, for sums with dice and tables.
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    pub fn sole(self) -> Option<T> {
        let mut members = self.iter();
        members.next().filter(|_| members.next().is_none())
    }

    /// The first `count` members.
    pub fn take(self, mut count: usize) -> Self {
        let lowest_bits = |word: u64| {
            let mut rest = word;
            while count > 0 && rest != 0 {
                (rest, count) = (rest & (rest - 1), count - 1);
            }
            word ^ rest
        };
        Self(self.0.map(lowest_bits), PhantomData)
    }

    pub fn filter(self, keep: impl Fn(T) -> bool) -> Self {
        self.iter().filter(|&item| keep(item)).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = T> {
        // Bits are cleared in place. Reading the words from an unchanged copy lets the optimiser of Rust 1.95 hoist a
        // test out of a caller's loop, and then never finish.
        let (mut word, mut left) = (0, self.0);
        std::iter::from_fn(move || {
            while *left.get(word)? == 0 {
                word += 1;
            }
            let bit = left[word].trailing_zeros() as usize;
            left[word] &= left[word] - 1;
            Some(T::numbered(word * 64 + bit))
        })
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| words(self.0[word], other.0[word])), PhantomData)
    }
}

impl<T: Numbered, const WORDS: usize> Default for Set<T, WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Numbered, const WORDS: usize> FromIterator<T> for Set<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = Self::NONE;
        items.into_iter().for_each(|item| set.0[item.position() / 64] |= 1 << (item.position() % 64));
        set
    }
}

impl<T: Numbered, const WORDS: usize> BitAnd for Set<T, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl<T: Numbered, const WORDS: usize> BitOr for Set<T, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl<T: Numbered, const WORDS: usize> Sub for Set<T, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl<T: Numbered, const WORDS: usize> BitOrAssign for Set<T, WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Numbered, const WORDS: usize> SubAssign for Set<T, WORDS> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Numbered, const WORDS: usize> fmt::Debug for Set<T, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(T::position)).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};

    use crate::engine::{Numbered, numbered};

    numbered! { Card(u8) }

    type Set = super::Set<Card, 3>;

    fn cards(most: usize) -> impl Strategy<Value = BTreeSet<Card>> {
        btree_set((0..Set::CAPACITY).prop_map(Card::numbered), 0..most)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1759), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_an_ordered_set(
            one in cards(40),
            other in cards(40),
            number in 0..Set::CAPACITY,
        ) {
            let bits = |members: &BTreeSet<Card>| Set::from_iter(members.iter().copied());
            prop_assert!(bits(&one).iter().eq(one.iter().copied()));
            prop_assert!(bits(&one).take(number).iter().eq(one.iter().copied().take(number)));
            prop_assert_eq!(bits(&one) & bits(&other), bits(&(&one & &other)));
            prop_assert_eq!(bits(&one) | bits(&other), bits(&(&one | &other)));
            prop_assert_eq!(bits(&one) - bits(&other), bits(&(&one - &other)));
            let card = Card::numbered(number);
            prop_assert_eq!((bits(&one).len(), bits(&one).contains(card)), (one.len(), one.contains(&card)));
        }
    }
}
