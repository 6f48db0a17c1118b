//! The simple lines that move troops.

use std::cmp::Reverse;

use super::choosing::{best, best_operations, points_card};
use crate::games::madison::{
    model::{Awaited, Command, Decision, State},
    scenario::{Madison, Place, Places, Side, Unit, Units},
};

/// The strength with which a rush sets out.
const ARMY: i32 = 25;
const GREAT_ARMY: i32 = 40;
/// A great army goes this many movement points out of its way for one point of a town's value.
const DETOUR_FOR_A_POINT: i32 = 3;
/// Any higher rating would leave too few cards that activate him.
const DEAREST_ACTIVATION: u8 = 2;

pub(super) fn rush(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let side = state.awaited?.side;
    let prize = (game.map.decisive & game.map.homes[side.enemy()]).first()?;
    lead_one_army(game, state, actions, ARMY, |_| Some(prize))
}

pub(super) fn stack(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let towns = enemy_towns(game, state, state.awaited?.side);
    let appeal =
        |here, town| DETOUR_FOR_A_POINT * game.places[town].value - game.map.distance(here, town).cast_signed();
    let richest = |here| towns.iter().max_by_key(|&town| appeal(here, town));
    points_card(game, state, actions).or_else(|| lead_one_army(game, state, actions, GREAT_ARMY, richest))
}

pub(super) fn split(game: &Madison, state: &State, actions: &[Command]) -> Option<Command> {
    let Awaited { side, decision } = state.awaited?;
    let towns = enemy_towns(game, state, side) - state.garrisoned[side.enemy()] - state.garrisoned[side];
    let to_go = |from| towns.iter().map(|town| game.map.distance(from, town)).min();
    let has_spare = |at| game.troops_at(state, side, at).len() > usize::from(state.occupied.contains(at));
    match decision {
        Decision::Card => points_card(game, state, actions).or_else(|| best_operations(game, actions)),
        Decision::Operations => best(actions, |action| match *action {
            Command::ActivateUnits { at } => {
                to_go(Some(game.places.known(at)).filter(|&at| has_spare(at))?).map(Reverse)
            }
            _ => None,
        }),
        Decision::Movement if state.force().has_moved => Some(Command::Finish {}),
        Decision::Movement if state.force().members.is_empty() => best(actions, |action| match action {
            Command::PickUp { units } if units.len() == 1 => Some(strength(game, state, game.units.all_known(units))),
            _ => None,
        }),
        Decision::Movement => best(actions, |action| match *action {
            Command::March { to, .. } => {
                let to = Some(game.places.known(to)).filter(|&to| !state.has_enemy_troops(side, to))?;
                Some((Reverse(to_go(to)?), game.places[to].value))
            }
            _ => None,
        }),
        _ => None,
    }
}

/// One leader fetches troops until he has `enough`, and then makes for the goal. Once there, he stays.
fn lead_one_army(
    game: &Madison,
    state: &State,
    actions: &[Command],
    enough: i32,
    goal_from: impl Fn(Place) -> Option<Place>,
) -> Option<Command> {
    let Awaited { side, decision } = state.awaited?;
    let leader = general(game, state, side)?;
    let here = state.place_of(leader)?;
    let strength_at = |place| strength(game, state, game.units_at(state, side, place));
    let has_room = game.troops_at(state, side, here).len() < usize::from(game.most_troops_led_by(leader));
    let is_gathering = strength_at(here) < enough && has_room && game.map.homes[side].contains(here);
    let camps = (state.garrisoned[side] & game.map.homes[side]) - Places::only(here);
    let camp = camps.iter().max_by_key(|&camp| strength_at(camp) - game.map.distance(here, camp).cast_signed());
    let goal = camp.filter(|_| is_gathering).or(goal_from(here))?;
    let is_his_move = state.force.is_some_and(|force| force.leader == Some(leader));
    match decision {
        Decision::FightOrRetreat | Decision::FightOrBreakOff => Some(Command::Fight {}),
        _ if here == goal => state.force.filter(|force| force.at == goal).map(|_| Command::Finish {}),
        Decision::Card => best_operations(game, actions),
        Decision::Operations => Some(Command::ActivateLeader { leader: game.units.id(leader) }),
        Decision::Movement if is_his_move => best(actions, |action| match action {
            Command::PickUp { units } if game.map.homes[side].contains(here) || !state.force().has_moved => {
                let gained = strength(game, state, game.units.all_known(units));
                (gained > 0).then_some((gained, Reverse(0)))
            }
            &Command::March { to, .. } => {
                let left = game.map.distance(game.places.known(to), goal);
                (left < game.map.distance(here, goal)).then_some((0, Reverse(left)))
            }
            Command::Finish {} => Some((0, Reverse(u32::MAX))),
            _ => None,
        }),
        _ => None,
    }
}

/// The highest in rank who is easy to activate, and of those the ablest.
fn general(game: &Madison, state: &State, side: Side) -> Option<Unit> {
    let leaders = game.roster.land_leaders & game.roster.sides[side] & state.on_map;
    game.commander(leaders.filter(|leader| game.units[leader].activation <= DEAREST_ACTIVATION))
}

fn enemy_towns(game: &Madison, state: &State, side: Side) -> Places {
    (game.map.valuable & game.map.homes[side.enemy()]) - state.occupied
}

fn strength(game: &Madison, state: &State, units: Units) -> i32 {
    game.total_strength(state, units & game.roster.troops)
}
