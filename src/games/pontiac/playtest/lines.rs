//! Ways to play with one idea. None should win more often than the quick bot.

use crate::{engine::simple_line::SimpleLine, games::pontiac::scenario::Pontiac};

pub const ALL: &[SimpleLine<Pontiac>] = &[];
