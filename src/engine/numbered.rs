//! Typed positions in a scenario's lists, so that a unit can never be taken for a place.

use std::{
    fmt,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use borsh::{BorshDeserialize, BorshSerialize};

/// A position in one kind of list. Declare one with [`numbered!`].
pub trait Numbered: Copy {
    /// # Panics
    ///
    /// If the type is too narrow. The limits in a scenario's schema must rule that out.
    fn numbered(position: usize) -> Self;

    fn position(self) -> usize;
}

/// Declares types for positions: `numbered! { Unit(u8) Hex(u16) }`
macro_rules! numbered {
    ($($(#[$attribute:meta])* $name:ident($width:ty))*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, borsh::BorshSerialize, borsh::BorshDeserialize)]
        pub struct $name($width);

        impl $crate::engine::Numbered for $name {
            fn numbered(position: usize) -> Self {
                Self(position.try_into().expect("a scenario's limits keep every position in range"))
            }

            fn position(self) -> usize {
                self.0.into()
            }
        }
    )*};
}

pub(crate) use numbered;

/// One value for each item of a list, which only that list's kind of position can index:
/// `Each<Place, Garrison>`.
#[derive(Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Each<I, T>(Vec<T>, PhantomData<I>);

impl<I: Numbered, T> Each<I, T> {
    pub fn from_fn(count: usize, value: impl FnMut(I) -> T) -> Self {
        (0..count).map(I::numbered).map(value).collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Every position, in order.
    pub fn indexes(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone + use<I, T> {
        (0..self.0.len()).map(I::numbered)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator + Clone {
        self.indexes().zip(&self.0)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    /// The positions of the values that pass a test, as a [`Set`](super::Set) or any other collection.
    pub fn those<Found: FromIterator<I>>(&self, test: impl Fn(&T) -> bool) -> Found {
        self.iter().filter(|(_, value)| test(value)).map(|(index, _)| index).collect()
    }

    pub fn map<U>(&self, value: impl FnMut(&T) -> U) -> Each<I, U> {
        self.values().map(value).collect()
    }
}

impl<I, T> Default for Each<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T> From<Vec<T>> for Each<I, T> {
    fn from(values: Vec<T>) -> Self {
        Self(values, PhantomData)
    }
}

impl<I, T> FromIterator<T> for Each<I, T> {
    fn from_iter<Values: IntoIterator<Item = T>>(values: Values) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<I: Numbered, T> Index<I> for Each<I, T> {
    type Output = T;

    fn index(&self, index: I) -> &T {
        &self.0[index.position()]
    }
}

impl<I: Numbered, T> IndexMut<I> for Each<I, T> {
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.0[index.position()]
    }
}

impl<I, T: fmt::Debug> fmt::Debug for Each<I, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
