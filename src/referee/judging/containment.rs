use std::panic::{AssertUnwindSafe, catch_unwind};

/// An invariant was broken, and the work was abandoned.
#[derive(Debug)]
pub struct Panicked;

/// Runs rules code. It only ever has a copy of a position, so a panic leaves nothing half changed.
pub fn contain_panics<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}
