//! Ways to play with one idea. None should win more often than the quick bot.

use crate::{engine::simple_line::SimpleLine, games::montcalm::scenario::Montcalm};

pub const ALL: &[SimpleLine<Montcalm>] = &[];
