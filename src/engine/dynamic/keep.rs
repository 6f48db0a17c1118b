//! A state as bytes, and the room that it takes.

use std::{io, sync::Arc};

use borsh::{BorshDeserialize, BorshSerialize};

use super::{in_play::InPlay, play::Play};
use crate::engine::Ruleset;

/// An estimate of the memory that a game's rules and state take.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// Tells one copy of a set-up from another. Games that share a copy pay for it once.
    pub setup: usize,
    pub setup_bytes: usize,
    pub own_bytes: usize,
}

pub trait Keep {
    /// Only the same build can read these bytes again.
    fn save(&self, out: &mut Vec<u8>) -> io::Result<()>;
    /// The same set-up, with a state that was saved.
    fn restore(&self, saved: &mut &[u8]) -> io::Result<Arc<dyn Play>>;
    fn footprint(&self) -> Footprint;
}

impl<R: Ruleset> Keep for InPlay<R> {
    fn save(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.state.serialize(out)
    }

    fn restore(&self, saved: &mut &[u8]) -> io::Result<Arc<dyn Play>> {
        Ok(Arc::new(self.with_state(R::State::deserialize(saved)?)))
    }

    fn footprint(&self) -> Footprint {
        /// Padding, spare capacity and absent options take room only in memory.
        const GROWTH: usize = 3;
        let saved = borsh::object_length(&self.state).expect("counting bytes cannot fail");
        let own_bytes = size_of::<Self>() + GROWTH * saved;
        Footprint { setup: Arc::as_ptr(&self.rules).addr(), setup_bytes: self.setup_bytes, own_bytes }
    }
}
