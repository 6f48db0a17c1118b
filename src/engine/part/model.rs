use std::fmt::Debug;

use borsh::{BorshDeserialize, BorshSerialize};

use super::scenario::{Document, Scenario};

pub trait Model: Scenario {
    /// Copied for each command, so keep it flat. Its bytes go only in snapshots, so its fields can change freely.
    type State: Clone + PartialEq + Debug + Send + Sync + BorshSerialize + BorshDeserialize;
    /// An enum tagged by `type`.
    type Command: Document + PartialEq;
    /// An enum tagged by `type`. It states an outcome, so that folding needs no judgement.
    type Event: Document;

    /// The position before anything is rolled or dealt.
    fn initial(&self) -> Self::State;

    /// The only code that changes the state. It has no dice and no judgement.
    ///
    /// # Panics
    ///
    /// If the event names something that the position lacks.
    fn apply(&self, state: &mut Self::State, event: &Self::Event);
}

pub trait Invariants: Model {
    /// What must hold between any two commands, conservation of units above all. A correction that
    /// breaks it is refused.
    fn check_invariants(&self, state: &Self::State) -> Result<(), String>;
}
