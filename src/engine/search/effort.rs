use crate::engine::Ruleset;

/// How hard to think, as a percentage of a game's usual effort. It is counted in steps and never in time.
#[derive(Clone, Copy, Debug)]
pub struct Effort(pub u32);

impl Effort {
    pub fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor))
    }

    /// This share of a count, and at least one.
    pub fn of(self, usual: u64) -> u64 {
        (usual * u64::from(self.0)).div_ceil(100)
    }

    pub fn steps<R: Ruleset>(self) -> u64 {
        self.of(R::USUAL_EFFORT)
    }
}
