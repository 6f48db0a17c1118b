//! What games between bots should look like.

use crate::{engine::mark::Mark, games::pontiac::scenario::Pontiac};

pub const ALL: &[Mark<Pontiac>] = &[];
