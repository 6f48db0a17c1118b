//! A British player who fetches the army at Quebec, walks to Albany, and thinks of nothing else.

use super::helpers::*;
use crate::games::madison::{
    model::{Command, Decision, Ending, State},
    scenario::{Madison, Side, Unit},
};

const ARMY: i32 = 25;

#[test]
fn the_quick_bot_seldom_loses_the_war_to_a_blind_march() {
    for (scenario, leader, most) in [("1813", "drummond", 3), ("1814", "rottenburg", 11)] {
        let rules = Game::new(scenario, Default::default()).rules;
        let leader = rules.units.known(id(leader));
        let conquests = (0..30).filter(|&seed| is_conquered_at_once(Game::with(rules.clone(), seed), leader)).count();
        assert!(conquests <= most, "{conquests} of 30 in {scenario}");
    }
}

fn is_conquered_at_once(mut game: Game, leader: Unit) -> bool {
    let first_turn = game.begin(&[]).state.turn;
    while let Some((seat, usual)) = game.choose(true).filter(|_| game.state.turn == first_turn) {
        let blind = blind_choice(&game.rules, &game.state, leader, &game.actions(seat));
        let blind = blind.filter(|command| seat == Side::British.seat() && game.judge(seat, command).is_ok());
        game.play(seat, &blind.unwrap_or(usual), &[]);
    }
    game.state.result.is_some_and(|result| result.ending == Ending::Conquest && result.winner == Side::British)
}

fn blind_choice(game: &Madison, state: &State, leader: Unit, actions: &[Command]) -> Option<Command> {
    let ([albany, quebec], here) = (["albany", "quebec"].map(|it| game.places.known(id(it))), state.place_of(leader)?);
    let troops_at = |place| game.troops_at(state, Side::British, place);
    let needs_an_army = game.total_strength(state, troops_at(here)) < ARMY && troops_at(quebec).len() > 3;
    let to_go = |from| i64::from(game.map.distance(from, if needs_an_army { quebec } else { albany }));
    match state.awaited?.decision {
        Decision::FightOrRetreat | Decision::FightOrBreakOff => Some(Command::Fight {}),
        _ if here == albany => state.force.as_ref().map(|_| Command::Finish {}),
        Decision::Card => {
            let card = state.hands[Side::British].iter().max_by_key(|&card| game.cards[card].operations)?;
            Some(Command::PlayOperations { card: game.cards.id(card) })
        }
        Decision::Operations => Some(Command::ActivateLeader { leader: game.units.id(leader) }),
        Decision::Movement => {
            let force = state.force();
            let merit = |action: &&Command| match action {
                Command::PickUp { units } if force.at == quebec || !force.has_moved => {
                    1_000
                        + i64::from(game.total_strength(state, units.iter().map(|&it| game.units.known(it)).collect()))
                }
                Command::March { to } => to_go(force.at) - to_go(game.places.known(*to)),
                Command::Finish {} => 0,
                _ => -1,
            };
            actions.iter().max_by_key(merit).cloned()
        }
        _ => None,
    }
}
