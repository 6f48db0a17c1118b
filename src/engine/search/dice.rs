//! Dice that stay the same from one plan to another, so that luck does not decide between them.

use std::{hash::BuildHasher, mem::Discriminant};

use rustc_hash::FxBuildHasher;

use crate::{
    dice::{Source, Stream},
    engine::{Chance, Seat},
};

/// A stream for each beat, seat and kind of command. One more roll in one place then shifts no other place's faces.
pub(super) struct SteadyDice {
    root: Stream,
    key: u64,
    streams: Vec<(u64, Stream)>,
}

impl SteadyDice {
    pub fn new(root: Stream) -> Self {
        Self { root, key: 0, streams: Vec::new() }
    }

    pub fn for_command<Command>(&mut self, beat: u32, seat: Seat, kind: Discriminant<Command>) -> &mut Self {
        self.key = FxBuildHasher.hash_one((beat, seat.0, kind));
        self
    }

    /// What a bot settles close choices with.
    pub fn whim(&mut self, beat: u32, seat: Seat) -> &mut Stream {
        self.stream(FxBuildHasher.hash_one((beat, seat.0, "whim")))
    }

    /// Streams of beats gone by would only slow the look-up.
    pub fn forget(&mut self) {
        self.streams.clear();
    }

    fn stream(&mut self, key: u64) -> &mut Stream {
        let at = self.streams.iter().position(|&(known, _)| known == key).unwrap_or_else(|| {
            self.streams.push((key, self.root.offshoot(key)));
            self.streams.len() - 1
        });
        &mut self.streams[at].1
    }
}

impl Chance for SteadyDice {
    fn draw(&mut self, sides: u32, hidden: bool, faces: &mut [u32]) -> Source {
        self.stream(self.key).draw(sides, hidden, faces)
    }
}
