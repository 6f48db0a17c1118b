//! What games between bots should look like.

use crate::{engine::mark::Mark, games::skirmish::scenario::Skirmish};

pub const ALL: &[Mark<Skirmish>] = &[];
