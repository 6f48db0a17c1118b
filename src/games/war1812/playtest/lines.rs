//! Ways to play with one idea. None should win more often than the quick bot.

use crate::{engine::simple_line::SimpleLine, games::war1812::scenario::War1812};

pub const ALL: &[SimpleLine<War1812>] = &[];
