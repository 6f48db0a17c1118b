use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

use crate::engine::{Problems, Seats};

/// A value of the type is one scenario's components and options, checked and indexed. It never
/// changes, and games with the same set-up share it.
pub trait Scenario: Sized + Send + Sync + 'static {
    /// Every field has a default.
    type Options: Document + Default;
    /// A scenario document: map, units, cards, tables and set-up. Every revision reads the same
    /// type, so a field that a later one adds has a default.
    type Components: Document;

    /// Checks a document, and reports every problem.
    ///
    /// The result is played only if there was none. Return it even so, where that is safe, and
    /// [`check_opening`](super::Sequence::check_opening) can add its problems to the same list.
    fn prepare(
        components: Self::Components,
        options: Self::Options,
        setting: Setting,
        problems: &mut Problems,
    ) -> Option<Self>;

    /// Options beside the default that the conformance suite should cover.
    #[cfg(test)]
    fn option_samples() -> Vec<Self::Options>;
}

/// What a scenario is prepared for.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// The game's seats, with the umpire if it has one.
    pub seats: Seats,
    pub revision: u32,
}

/// A type that crosses the API as JSON.
pub trait Document: Serialize + DeserializeOwned + ToSchema + Clone + Debug + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + ToSchema + Clone + Debug + Send + Sync + 'static> Document for T {}
