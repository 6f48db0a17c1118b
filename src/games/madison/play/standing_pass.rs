//! A side's private wish to be passed for, when it is offered a reaction or a battle card.

use crate::{
    engine::Resolution,
    games::madison::{
        model::{Awaited, Command, Decision, Event, StandingPass, State},
        scenario::{Madison, Side},
    },
};

/// The two commands that each change one half of the side's present wish.
pub(super) fn list_standing_passes(state: &State, side: Side, extras: &mut Vec<Command>) {
    let StandingPass { reactions, battle_cards } = state.standing_passes[side];
    extras.push(Command::SetStandingPass { reactions: !reactions, battle_cards });
    extras.push(Command::SetStandingPass { reactions, battle_cards: !battle_cards });
}

pub(super) fn resolve_standing_pass(side: Side, wish: StandingPass, cx: &mut Resolution<Madison>) {
    cx.emit(Event::StandingPassSet { side, standing_pass: wish });
}

/// Whether the side is now asked for something that it wishes to pass on.
pub(super) fn has_standing_pass(state: &State, side: Side) -> bool {
    let wish = state.standing_passes[side];
    let is_asked = |decision| state.awaited == Some(Awaited { side, decision });
    (wish.reactions && is_asked(Decision::Reaction)) || (wish.battle_cards && is_asked(Decision::BattleCard))
}
