//! Ways to play with one idea. None should win more often than the quick bot.

use crate::{engine::simple_line::SimpleLine, games::skirmish::scenario::Skirmish};

pub const ALL: &[SimpleLine<Skirmish>] = &[];
