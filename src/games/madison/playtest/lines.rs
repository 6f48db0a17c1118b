//! Ways to play with one idea. None should win more often than the quick bot.

use super::{
    choosing::{best, best_operations, first, points_card},
    marching::{rush, split, stack},
};
use crate::{
    engine::simple_line::{Idea, SimpleLine},
    games::madison::{
        model::{Awaited, Command, Decision, State},
        scenario::{Madison, Side, Units},
    },
};

/// Each idea serves both sides.
macro_rules! lines {
    ($($choose:ident $text:literal;)*) => {
        pub const ALL: &[SimpleLine<Madison>] = &[
            $(lines!(@one "us_", Side::Us, $choose, $text),)*
            $(lines!(@one "british_", Side::British, $choose, $text),)*
        ];
    };
    (@one $prefix:literal, $side:expr, $choose:ident, $text:literal) => {
        SimpleLine {
            idea: Idea { id: concat!($prefix, stringify!($choose)), side: $side.seat(), text: $text },
            choose: $choose,
        }
    };
}

lines! {
    rush "Fetch the largest army, and march blindly on Quebec or Albany";
    stack "Gather one great army, and take the richest town in reach";
    split "Send single units to every empty enemy town";
    sit "Never move, and stand wherever attacked";
    cards "Play every event that can be played, and never move";
    lakes "Build and sail for the lakes, and leave the army at home";
    retreat "Always retreat, into an enemy town if possible";
}

fn sit(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    match state.awaited?.decision {
        Decision::Card => points_card(game, state, actions).or_else(|| best_operations(game, actions)),
        Decision::Operations => first(actions, |it| matches!(it, Command::Restore { .. } | Command::Finish {})),
        Decision::FightOrRetreat => Some(Command::Fight {}),
        _ => None,
    }
}

fn cards(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let any_event = || first(actions, |it| matches!(it, Command::PlayEvent { .. } | Command::KeepForWinter {}));
    points_card(game, state, actions).or_else(any_event).or_else(|| sit(game, state, actions))
}

fn lakes(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let Awaited { side, decision } = state.awaited?;
    let has_lake_to_take = |port| {
        let fleet = game.ready_vessels_at(state, side, port).len();
        game.map.lake_of[port].is_some_and(|lake| {
            !game.has_lake_control(state, side, lake) && fleet > game.vessels_at(state, side.enemy(), lake).len()
        })
    };
    match decision {
        Decision::Operations => {
            let sortie = first(actions, |action| match *action {
                Command::ActivateLeader { leader } => {
                    let leader = game.units.known(leader);
                    game.roster.naval_leaders.contains(leader) && state.place_of(leader).is_some_and(has_lake_to_take)
                }
                Command::ActivateUnits { at } => has_lake_to_take(game.places.known(at)),
                _ => false,
            });
            sortie.or_else(|| first(actions, |it| matches!(it, Command::Build { .. } | Command::Finish {})))
        }
        Decision::Movement => {
            let is_fleet = |units: Units| units.is_within(game.roster.vessels);
            let lake = game.map.lake_of[state.force().at].map(|lake| game.places.id(lake));
            first(actions, |action| match action {
                Command::PickUp { units } => is_fleet(game.units.all_known(units)),
                Command::Sail { to } => Some(*to) == lake,
                other => *other == Command::Finish {},
            })
        }
        _ => sit(game, state, actions),
    }
}

fn retreat(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let side = state.awaited.filter(|awaited| awaited.decision == Decision::FightOrRetreat)?.side;
    let loot = |action: &Command| match *action {
        Command::Retreat { to } => {
            let to = game.places.known(to);
            Some((game.map.homes[side.enemy()].contains(to), game.places[to].value))
        }
        _ => None,
    };
    best(actions, loot)
}
