use serde_json::Value;

use super::helpers::*;
use crate::games::montcalm::{
    model::Location,
    scenario::Side::{British, French},
};

#[test]
fn a_lone_leader_is_captured_except_inside_his_fort() {
    assert_eq!(attack(all(), CLEAR, "french_regular", "shirley", &[]).location("shirley"), Location::Captive);
    let mut game = attack(all(), "oswego", "french_regular*2", "shirley", &[10, 10, 1]);
    assert!(game.is_on_map("shirley"));
    assert_eq!(game.roll(plain("fight"), &[1, 1, 10]).location("shirley"), Location::Captive);
}

#[test]
fn a_war_party_left_alone_gives_up_a_siege_from_either_side() {
    let mut game = scene(all(), French);
    game.put("niagara", "huron french_militia british_regular*3").lay_siege("niagara", 0).supply(French, &[10, 1]);
    assert_eq!((game.is_on_map("huron"), game.state.track), (false, 1));
    let mut game = scene(all(), French);
    game.put("oswego", "huron french_militia british_regular").lay_siege("oswego", 0).supply(French, &[10]);
    assert!(game.state.besieged.is_empty());
}

#[test]
fn a_siege_ends_when_either_side_is_gone() {
    let mut game = scene(all(), British);
    game.put("quebec", "british_regular montcalm french_militia").lay_siege("quebec", 0);
    let mut starved = game.clone();
    starved.supply(French, &[9]);
    assert_eq!((starved.state.track, starved.location("montcalm")), (2, Location::Captive));
    game.go(activate("british_regular_1")).go(to("move", "2521")).go(plain("halt"));
    assert_eq!(game.site_view("quebec")["siege_turns"], Value::Null);
    assert!(game.state.inside.is_empty());
}

#[test]
fn a_leader_alone_cannot_pass_the_siege_lines() {
    let mut game = scene(all(), French);
    game.put("niagara", "british_regular*2 french_militia rigaud").lay_siege("niagara", 0).put("2307", "dieskau");
    assert_eq!(game.clone().go(activate("dieskau")).answer(to("move", "niagara")), "contact");
    game.put("niagara", "montcalm").run(&[], |rules, cx| rules.resolve_aftermath(cx));
    assert_eq!((game.location("montcalm"), game.is_on_map("rigaud")), (Location::Captive, true));
}
