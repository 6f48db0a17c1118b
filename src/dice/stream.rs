use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

use super::bytes::Bytes32;

/// The faces that one key gives, in order.
#[derive(Clone)]
pub struct Stream(ChaCha20Rng);

impl Stream {
    pub fn new(key: Bytes32, mix: Bytes32) -> Self {
        Self(ChaCha20Rng::from_seed(Bytes32::sha256(&[&key.0, &mix.0]).0))
    }

    /// A repeatable stream for play that is not recorded: simulations, playouts and tests.
    pub fn throwaway(seed: &str, number: u64) -> Self {
        Self::new(Bytes32::sha256(&[seed.as_bytes(), &number.to_le_bytes()]), Bytes32::ZERO)
    }

    /// One of many unrelated streams that follow from this one's key, however much of it has been used.
    pub fn offshoot(&self, number: u64) -> Self {
        let mut offshoot = ChaCha20Rng::from_seed(self.0.get_seed());
        offshoot.set_stream(number);
        Self(ChaCha20Rng::from_rng(&mut offshoot))
    }

    /// A face from 1 to `sides`. Words that would favour low faces are discarded.
    pub fn face(&mut self, sides: u32) -> u32 {
        let sides = sides.max(1);
        let highest_fair = u32::MAX - sides.wrapping_neg() % sides;
        loop {
            let word = self.0.next_u32();
            if word <= highest_fair {
                return word % sides + 1;
            }
        }
    }

    /// An index below `count`, or 0 if there is none.
    pub fn below(&mut self, count: usize) -> usize {
        let sides = u32::try_from(count).expect("no choice has more options than a die can have sides");
        self.face(sides) as usize - 1
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}
