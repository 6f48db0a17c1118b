use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Ruleset, Seat, Seats, part::Sequence, testing::ACCEPTED},
    games::pontiac::{model::FortStatus, scenario::Pontiac},
};

fn seat(id: &str) -> Seat {
    Pontiac::INFO.seat(id).unwrap()
}

fn with_players(regiments: &[&str]) -> Game {
    at_war_with(4, TABLETOP, &regiments.iter().map(|id| seat(id)).collect::<Vec<_>>())
}

#[test]
fn every_regiment_has_a_seat() {
    let regiments = &at_war(1).rules.army.regiments;
    assert!(
        regiments.values().map(|regiment| regiment.id.as_str()).eq(Pontiac::INFO.seats[2..].iter().map(|seat| seat.id))
    );
}

#[test]
fn a_seated_regiment_obeys_its_own_player_alone() {
    let game = with_players(&["42nd"]);
    assert_eq!(game.verdict(seat("42nd"), march(&["42nd_1"], "trenton")), ACCEPTED);
    assert_eq!(game.verdict(seat("42nd"), march(&["30th_1"], "trenton")), "pontiac.command");
    assert_eq!(game.verdict(seat("42nd"), sail("huron", &[], "schlosser")), "pontiac.command");
    assert_eq!(game.ruling(march(&["42nd_1"], "trenton")), "pontiac.command");
    assert_eq!(game.ruling(march(&["30th_1"], "trenton")), ACCEPTED);
    assert_eq!(game.verdict(seat("30th"), march(&["30th_1"], "trenton")), "game.turn");
}

#[test]
fn the_turn_ends_when_every_player_has_ended_it() {
    let mut game = with_players(&["42nd"]);
    assert_eq!(game.resolve_end_of_turn(&[]).state.turn, 3);
    assert_eq!(game.rules.waiting(&game.state), Seats::only(seat("42nd")));
    assert_eq!(game.send(seat("42nd"), json!({"type": "pontiac.end_turn"}), &[]).state.turn, 4);
}

#[test]
fn a_fort_is_evacuated_by_the_player_whose_companies_hold_it() {
    let game = with_players(&["1_60th"]);
    let rulings = |fort| [BRITISH, seat("1_60th")].map(|seat| game.verdict(seat, at_fort("evacuate", fort)));
    assert_eq!(rulings("bedford"), ["pontiac.command", ACCEPTED]);
    assert_eq!(rulings("pitt"), [ACCEPTED, "pontiac.command"]);
}

#[test]
fn a_regiment_takes_passage_by_embarking() {
    let mut game = with_players(&["rangers"]);
    game.send(seat("rangers"), json!({"type": "pontiac.embark", "ship": "michigan", "units": ["rangers_1"]}), &[]);
    assert_eq!(game.ruling(sail("michigan", &["80th_1", "80th_hq"], "schlosser")), "pontiac.ships");
    assert_eq!(game.order(sail("michigan", &["80th_1"], "schlosser"), &[6]).whereabouts("rangers_1"), "schlosser");
}

#[test]
fn others_may_join_a_sortie_and_its_leader_reports_it() {
    let (mut game, rangers) = (with_players(&["rangers"]), seat("rangers"));
    game.set_fort("detroit", FortStatus::Besieged, 3).send(rangers, at_fort("announce_sortie", "detroit"), &[1]);
    assert_eq!(game.ruling(sortie("detroit", &["80th_1"])), "pontiac.command");
    game.send(rangers, sortie("detroit", &["rangers_1"]), &[]).order(sortie("detroit", &["80th_1"]), &[]);
    game.resolve_end_of_turn(&[]).send(rangers, json!({"type": "pontiac.end_turn"}), &[]);
    assert_eq!(game.state.pending[0].battle.force.len(), 2);
    assert_eq!(game.rules.waiting(&game.state), Seats::only(rangers).with(NATIVE));
}
