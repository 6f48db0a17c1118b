//! Picks that several simple lines make.

use crate::games::madison::{
    model::{Command, State},
    scenario::Madison,
};

/// The event that scores most, if any scores.
pub(super) fn points_card(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let is_ahead = state.awaited?.side.signed(state.score) > 0;
    best(actions, |action| match *action {
        Command::PlayEvent { card, alternative: false, .. } => match game.cards.known(card) {
            treaty if game.deck.treaty.contains(treaty) => is_ahead.then_some(i32::MAX),
            card => Some(game.event_points(card)).filter(|&points| points > 0),
        },
        _ => None,
    })
}

pub(super) fn best_operations(game: &Madison, actions: &[Command]) -> Option<Command> {
    best(actions, |action| match *action {
        Command::PlayOperations { card } => Some(game.cards[game.cards.known(card)].operations),
        _ => None,
    })
}

pub(super) fn first(actions: &[Command], is_wanted: impl Fn(&Command) -> bool) -> Option<Command> {
    actions.iter().find(|action| is_wanted(action)).cloned()
}

/// Of those that have any merit.
pub(super) fn best<Merit: Ord>(actions: &[Command], merit: impl Fn(&Command) -> Option<Merit>) -> Option<Command> {
    let rated = actions.iter().filter_map(|action| Some((merit(action)?, action)));
    rated.max_by(|(one, _), (other, _)| one.cmp(other)).map(|(_, action)| action.clone())
}
