//! What games between bots should look like.

use crate::{engine::mark::Mark, games::montcalm::scenario::Montcalm};

pub const ALL: &[Mark<Montcalm>] = &[];
