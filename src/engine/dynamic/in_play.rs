use std::sync::Arc;

use crate::engine::{Info, Ruleset};

/// What stands behind every `dyn Play`.
pub(super) struct InPlay<R: Ruleset> {
    pub info: &'static Info,
    pub rules: Arc<R>,
    /// Roughly what `rules` takes.
    pub setup_bytes: usize,
    pub state: R::State,
}

impl<R: Ruleset> InPlay<R> {
    pub fn new(info: &'static Info, rules: R, setup_bytes: usize) -> Self {
        Self { info, state: rules.initial(), rules: Arc::new(rules), setup_bytes }
    }

    pub fn with_state(&self, state: R::State) -> Self {
        Self { info: self.info, rules: Arc::clone(&self.rules), setup_bytes: self.setup_bytes, state }
    }
}
