//! What games between bots should look like.

use crate::{engine::mark::Mark, games::madison::scenario::Madison};

pub const ALL: &[Mark<Madison>] = &[];
