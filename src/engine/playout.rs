//! What all play in memory shares.

use super::{Outcome, Ruleset, Seat};
use crate::dice::Stream;

/// No real game comes near this many commands. A playout that does is given up as unfinished.
pub const MOST_COMMANDS: u64 = 100_000;

pub struct Playout {
    pub commands: u64,
    /// How often another seat had to be fetched, as it would by post. Only whole games count it.
    pub hand_offs: u64,
    /// `None` if the game did not end.
    pub outcome: Option<Outcome>,
}

/// The position at the first decision.
#[cfg(test)]
pub fn opening<R: Ruleset>(rules: &R, luck: &mut Stream) -> R::State {
    let mut state = rules.initial();
    rules.begin(&mut super::Resolution::new(rules, &mut state, luck, None));
    state
}

/// Lists an awaited seat's actions into `actions`, and picks one as a bot or at random.
pub fn choose<R: Ruleset>(
    rules: &R,
    state: &R::State,
    seat: Seat,
    as_bot: bool,
    actions: &mut Vec<R::Command>,
    luck: &mut Stream,
) -> R::Command {
    actions.clear();
    rules.list_actions(state, seat, actions);
    assert!(!actions.is_empty(), "{seat:?} is awaited but has no move");
    if as_bot { rules.choose(state, seat, actions, luck) } else { actions.swap_remove(luck.below(actions.len())) }
}
