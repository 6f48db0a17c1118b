use std::collections::BTreeSet;

use super::helpers::*;
use crate::{
    engine::{Id, Seats},
    games::montcalm::{
        model::{Event, Step, Voyage},
        scenario::{
            Piece,
            Side::{British, French},
        },
    },
};

fn british_wins(bots: Seats, games: u64) -> usize {
    Game::new("campaign", all()).wins(British.seat(), games, bots)
}

#[test]
fn the_bot_beats_random_play_on_either_side() {
    assert!(british_wins(Seats::only(British.seat()), 10) >= 8);
    assert!(british_wins(Seats::only(French.seat()), 10) <= 2);
}

#[test]
fn the_bot_lands_besieges_raids_and_winters_under_a_roof() {
    let rules = Game::new("campaign", all()).rules;
    let (mut deeds, mut housed, mut wintering) = (BTreeSet::new(), 0, 0);
    for seed in 0..4 {
        let mut game = Game::with(rules.clone(), seed);
        game.begin(&[]);
        while let Some((seat, command)) = game.choose(true) {
            game.play(seat, &command, &[]);
            for event in game.events() {
                match *event {
                    Event::Sailed { voyage: Voyage::Assault, .. } => _ = deeds.insert("landing"),
                    Event::SiegePressed { .. } => _ = deeds.insert("siege"),
                    Event::SettlementMarked { .. } => _ = deeds.insert("raid"),
                    Event::TurnBegan { turn } if turn % LATE_WINTER == EARLY_WINTER => {
                        let units = game.state.on_map & (rules.roster.units - rules.roster.natives);
                        let has_roof = |&unit: &Piece| {
                            game.state
                                .place_of(unit)
                                .is_some_and(|at| rules.source_at(&game.state, at, game.state.side_of(unit)).is_some())
                        };
                        housed += units.iter().filter(has_roof).count();
                        wintering += units.iter().count();
                    }
                    _ => {}
                }
            }
        }
    }
    assert_eq!(deeds, ["landing", "raid", "siege"].into());
    assert!(4 * housed >= 3 * wintering, "{housed} of {wintering} units had a roof");
}

#[test]
fn the_bot_keeps_its_army_in_the_last_key_site_while_the_enemy_is_near() {
    let left_in_montreal = |holder_of_quebec| {
        let mut game = scene(all(), French);
        game.put("montreal", "montcalm french_regular*4").put("st_francois", "british_militia");
        game.give("quebec", holder_of_quebec);
        while game.state.step == Step::Activation {
            let (seat, command) = game.choose(true).unwrap();
            game.play(seat, &command, &[]);
        }
        game.rules.units_at(&game.state, game.rules.map.known(Id::new("montreal")), French).len()
    };
    assert!(left_in_montreal(British) == 4 && left_in_montreal(French) < 4);
}
