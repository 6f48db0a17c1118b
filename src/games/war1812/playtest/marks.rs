//! What games between bots should look like.

use crate::{engine::mark::Mark, games::war1812::scenario::War1812};

pub const ALL: &[Mark<War1812>] = &[];
