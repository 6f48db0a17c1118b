use std::sync::Arc;

use crate::engine::{Info, Ruleset};

/// What stands behind every `dyn Play`.
pub(super) struct InPlay<R: Ruleset> {
    pub info: &'static Info,
    pub rules: Arc<R>,
    pub state: R::State,
}

impl<R: Ruleset> InPlay<R> {
    pub fn new(info: &'static Info, rules: R) -> Self {
        Self { info, state: rules.initial(), rules: Arc::new(rules) }
    }
}
