//! Ways to play with one idea. None should win more often than the quick bot.
//!
//! Only the British decide. Every line leaves the set-up and any reports to the quick bot.

use super::{exploits, orders::Orders};
use crate::{
    engine::simple_line::{Chooser, Idea, SimpleLine},
    games::pontiac::{
        model::{Command, State},
        scenario::{Place, Pontiac, Side},
    },
};

pub const ALL: &[SimpleLine<Pontiac>] = &[
    line("british_sit", "Give no order", sit),
    line("british_sortie", "Never move, and sortie from every siege", sortie),
    line("british_rush", "Send all spare troops to the richest fort in trouble, whatever the odds", rush),
    line("british_split", "Send single companies to the nearest fort in trouble", split),
    line("british_stack", "Gather all spare troops at the richest fort, and stay there", stack),
    line("british_patrol", "March large columns into danger, to win battles", patrol),
    line("british_ships", "Sail the ships to provoke boarders, and otherwise play as the quick bot", exploits::bait),
    line("british_swap", "Swap besieged garrisons for supplies, and otherwise play as the quick bot", exploits::swap),
    line(
        "british_desert",
        "Walk out of small starving forts without evacuating, and otherwise play as the quick bot",
        exploits::desert,
    ),
    line(
        "british_rebuild",
        "Evacuate small besieged forts to rebuild them, and otherwise play as the quick bot",
        exploits::rebuild,
    ),
];

const fn line(id: &'static str, text: &'static str, choose: Chooser<Pontiac>) -> SimpleLine<Pontiac> {
    SimpleLine { idea: Idea { id, side: Side::British.seat(), text }, choose }
}

fn sit(game: &Pontiac, state: &State, actions: &[Command]) -> Option<Command> {
    Orders { game, state, actions }.end_turn()
}

fn sortie(game: &Pontiac, state: &State, actions: &[Command]) -> Option<Command> {
    Orders { game, state, actions }.sortie_or_end_turn()
}

fn rush(game: &Pontiac, state: &State, actions: &[Command]) -> Option<Command> {
    let orders = Orders { game, state, actions };
    let prize = orders.forts_in_trouble().max_by_key(|&fort| game.map.places[fort].value);
    prize.and_then(|prize| orders.largest_move_toward(prize)).or_else(|| orders.sortie_or_end_turn())
}

fn split(game: &Pontiac, state: &State, actions: &[Command]) -> Option<Command> {
    let orders = Orders { game, state, actions };
    let steps = orders.spare_steps().filter_map(|step| {
        let distance = |fort: &Place| game.routes.distance(step.means, step.from, *fort).unwrap_or(u32::MAX);
        let nearest = orders.forts_in_trouble().min_by_key(distance)?;
        Some((orders.progress(&step, nearest)?, step))
    });
    let alone = steps.max_by_key(|(progress, _)| *progress).map(|(_, step)| orders.with_one_company(&step));
    alone.or_else(|| orders.sortie_or_end_turn())
}

fn stack(game: &Pontiac, state: &State, actions: &[Command]) -> Option<Command> {
    let orders = Orders { game, state, actions };
    let richest = game.map.forts.iter().max_by_key(|&fort| game.map.places[fort].value)?;
    orders.largest_move_toward(richest).or_else(|| orders.sortie_or_end_turn())
}

/// Fewer companies than this do not go looking for battle.
const SMALLEST_PATROL: usize = 3;

fn patrol(game: &Pontiac, state: &State, actions: &[Command]) -> Option<Command> {
    let orders = Orders { game, state, actions };
    let strong = orders.spare_steps().filter(|step| (step.force & state.companies).len() >= SMALLEST_PATROL);
    let steps = strong.filter_map(|step| {
        let dangers = game.map.places.indexes().filter(|&place| place != step.from && game.is_dangerous(state, place));
        let nearest =
            dangers.min_by_key(|&place| game.routes.distance(step.means, step.from, place).unwrap_or(u32::MAX))?;
        orders.progress(&step, nearest).map(|_| step)
    });
    steps.max_by_key(|step| step.force.len()).map(|step| step.command.clone()).or_else(|| orders.sortie_or_end_turn())
}
