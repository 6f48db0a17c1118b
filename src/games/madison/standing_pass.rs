//! A side's private wish to be passed for (madison.standing_pass).

use super::{
    command::Command,
    side::Side,
    state::{Decision, StandingPass, State},
};

/// The two commands that each change one half of the side's present choice.
pub fn list_changes(state: &State, side: Side, extras: &mut Vec<Command>) {
    let StandingPass { reactions, battle_cards } = state.standing_passes[side];
    if state.awaited.is_some() {
        extras.push(Command::SetStandingPass { reactions: !reactions, battle_cards });
        extras.push(Command::SetStandingPass { reactions, battle_cards: !battle_cards });
    }
}

pub fn applies(state: &State, side: Side) -> bool {
    let StandingPass { reactions, battle_cards } = state.standing_passes[side];
    reactions && state.awaited == Some((side, Decision::Reaction))
        || battle_cards && state.awaited == Some((side, Decision::BattleCard))
}
