use serde_json::{Value, json};

use super::helpers::*;
use crate::{engine::testing::ACCEPTED, games::pontiac::model::FortStatus};

const REFUSED: &str = "game.umpire";

fn move_unit(unit: &str, to: &str) -> Value {
    json!({"type": "pontiac.move_unit", "unit": unit, "to": to})
}

fn set_strength(unit: &str, figures: u8) -> Value {
    json!({"type": "pontiac.set_strength", "unit": unit, "figures": figures})
}

fn set_area(area: &str, index: u8, stance: &str) -> Value {
    json!({"type": "pontiac.set_area", "area": area, "index": index, "stance": stance})
}

#[test]
fn a_surrender_can_be_wholly_mended() {
    let mut game = at_war(4);
    game.set_fort("niagara", FortStatus::Besieged, 0);
    let mut held = game.clone();
    held.set_fort("niagara", FortStatus::Besieged, 3).resolve_end_of_turn(&[]);

    game.resolve_end_of_turn(&[])
        .correct(json!({"type": "pontiac.set_fort", "fort": "niagara", "status": "besieged", "supply": 2}));
    for (unit, figures) in [("55th_hq", 3), ("55th_1", 8), ("55th_grenadier", 8), ("niagara_traders", 8)] {
        game.correct(with(set_strength(unit, figures), "at", json!("niagara")));
    }
    game.correct(json!({"type": "pontiac.set_batteaux", "place": "niagara", "count": 8}));
    game.correct(set_area("frontier", 4, "war")).correct(set_area("lower_lakes", 4, "war"));
    game.correct(json!({"type": "pontiac.set_score", "side": "british", "points": 100}));
    game.correct(json!({"type": "pontiac.set_score", "side": "native", "points": 60}));
    assert_eq!(game.state, held.state);
}

#[test]
fn a_ship_is_moved_with_her_passengers_and_can_be_mended() {
    let mut game = at_war(1);
    game.order(sail("huron", &["80th_1"], "erie_west"), &[1]).resolve_end_of_turn(&[6, 5]);
    assert_eq!(game.correction_verdict(&set_strength("huron", 0)), REFUSED);
    assert_eq!(game.correct(move_unit("huron", "erie_east")).whereabouts("80th_1"), "erie_east");
    game.correct(json!({"type": "pontiac.set_ship", "ship": "huron", "slowed": false, "needs_repairs": false}));
    assert_eq!(game.ruling(sail("huron", &[], "detroit")), ACCEPTED);
}

#[test]
fn ending_a_war_lifts_its_sieges() {
    let mut game = at_war(4);
    game.set_fort("pitt", FortStatus::Besieged, 2).correct(set_area("frontier", 0, "peace"));
    assert_eq!(game.place("pitt").fort, Some(FortStatus::Held));
    let siege = json!({"type": "pontiac.set_fort", "fort": "pitt", "status": "besieged"});
    assert_eq!(game.correction_verdict(&siege), REFUSED);
    assert_eq!(game.correct(set_area("frontier", 2, "war")).correction_verdict(&siege), ACCEPTED);
}

#[test]
fn no_correction_makes_an_impossible_position() {
    let mut game = at_war(4);
    game.order(march(&["55th_3"], "bushy_run"), &[1]).weaken("30th_1", 0);
    let impossible = [
        move_unit("42nd_1", "erie_east"),
        move_unit("huron", "pitt"),
        move_unit("55th_3", "pitt"),
        move_unit("30th_1", "pitt"),
        set_strength("42nd_1", 9),
        set_strength("30th_1", 8),
        set_area("east", 3, "war"),
        set_area("frontier", 0, "war"),
        json!({"type": "pontiac.set_fort", "fort": "albany", "status": "held"}),
        json!({"type": "pontiac.set_ship", "ship": "42nd_1", "slowed": true, "needs_repairs": false}),
        json!({"type": "pontiac.set_batteaux", "place": "erie_east", "count": 1}),
        json!({"type": "pontiac.rule_on_battle", "battle": 1, "report": {}}),
    ];
    for correction in impossible {
        assert_eq!(game.correction_verdict(&correction), REFUSED, "{correction}");
    }
}

#[test]
fn a_ship_moved_to_a_shore_lands_her_passengers_since_revision_2() {
    for (revision, is_aboard) in [(1, true), (2, false)] {
        let mut game = at_war_in(revision, 1);
        game.order(sail("huron", &["80th_1"], "erie_west"), &[1]).resolve_end_of_turn(&[1]);
        assert_eq!(game.correct(move_unit("huron", "sandusky")).unit("80th_1").aboard.is_some(), is_aboard);
    }
}
