//! Units, places and cards by their position among the components, and sets of them as bits.

use std::{
    array, fmt,
    marker::PhantomData,
    ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign},
};

pub type Units = Set<Unit, 4>;
pub type Places = Set<Place, 2>;
pub type Cards = Set<Card, 2>;

pub trait Numbered: Copy {
    fn numbered(position: usize) -> Self;
    fn position(self) -> usize;
}

macro_rules! numbered {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(u8);

        impl Numbered for $name {
            fn numbered(position: usize) -> Self {
                Self(position as u8)
            }

            fn position(self) -> usize {
                usize::from(self.0)
            }
        }

        impl<T> Index<$name> for Vec<T> {
            type Output = T;

            fn index(&self, item: $name) -> &T {
                &self[item.position()]
            }
        }

        impl<T> IndexMut<$name> for Vec<T> {
            fn index_mut(&mut self, item: $name) -> &mut T {
                &mut self[item.position()]
            }
        }
    )*};
}

numbered! {
    /// Troops, a leader or a vessel.
    Unit
    /// A space, or a lake's control box.
    Place
    Card
}

/// The limits in the scenario's schema keep every position within `WORDS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

impl<T: Numbered, const WORDS: usize> Set<T, WORDS> {
    pub const NONE: Self = Self([0; WORDS], PhantomData);

    pub fn only(item: T) -> Self {
        let mut set = Self::NONE;
        set.set(item, true);
        set
    }

    pub fn first_few(count: usize) -> Self {
        (0..count).map(T::numbered).collect()
    }

    pub fn set(&mut self, item: T, present: bool) {
        let (word, bit) = (&mut self.0[item.position() / 64], 1 << (item.position() % 64));
        *word = if present { *word | bit } else { *word & !bit };
    }

    pub fn contains(self, item: T) -> bool {
        self.0[item.position() / 64] >> (item.position() % 64) & 1 == 1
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
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    pub fn sole(self) -> Option<T> {
        self.first().filter(|_| self.len() == 1)
    }

    pub fn filter(self, keep: impl Fn(T) -> bool) -> Self {
        self.iter().filter(|&item| keep(item)).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = T> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(T::numbered(word * 64 + bit))
        })
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| words(self.0[word], other.0[word])), PhantomData)
    }
}

impl<T: Numbered, const WORDS: usize> FromIterator<T> for Set<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = Self::NONE;
        items.into_iter().for_each(|item| set.set(item, true));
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
