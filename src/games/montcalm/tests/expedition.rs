use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Id, testing::ACCEPTED},
    games::montcalm::{
        model::{Location, Step},
        scenario::Side::{British, French},
    },
};

#[test]
fn a_landing_covers_one_link_of_the_chain() {
    let answer = |options, from, target| {
        army_at(options, from).give(from, British).go(activate("wolfe")).answer(to("invade", target))
    };
    assert_eq!(answer(all(), "boston", "louisbourg"), "sea_chain");
    assert_eq!([answer(all(), "halifax", "louisbourg"), answer(all(), "halifax", "quebec")], [ACCEPTED, "sea_chain"]);
    assert_eq!([answer(all(), "louisbourg", "quebec"), answer(all(), "quebec", "montreal")], [ACCEPTED; 2]);
    assert_eq!(answer(none(), "boston", "quebec"), ACCEPTED);
}

#[test]
fn a_landing_needs_a_leader_a_season_and_at_most_six_units() {
    let invade = to("invade", "louisbourg");
    assert_eq!(army_at(all(), "halifax").go(activate("british_regular_1")).answer(invade.clone()), "landing");
    assert_eq!(army_at(all(), "halifax").on_turn(EARLY_WINTER).go(activate("wolfe")).answer(invade.clone()), "landing");
    let mut game = scene(all(), British);
    game.put("halifax", "amherst british_regular*7").go(activate("amherst"));
    assert_eq!(game.answer(invade.clone()), "landing");
    assert_eq!(game.go(order("detach", json!({"piece": "british_regular_7"}))).answer(invade), ACCEPTED);
}

#[test]
fn a_convoy_takes_a_leader_a_subordinate_and_their_units() {
    let mut game = scene(all(), British);
    game.put("boston", "wolfe monckton british_regular*10").go(activate("wolfe")).go(to("sail", "halifax"));
    assert_eq!(game.state.stack(game.rules.map.find(Id::new("halifax")).unwrap()).count(), 12);
    assert_eq!(army_at(all(), "boston").go(activate("british_regular_1")).answer(to("sail", "halifax")), "convoy");
    assert_eq!(army_at(none(), "boston").go(activate("wolfe")).answer(to("sail", "baltimore")), "convoy");
}

#[test]
fn a_convoy_excludes_free_shipping_and_landings_in_either_order() {
    let game = army_at(all(), "halifax");
    let mut convoyed = game.clone();
    convoyed.go(activate("shirley")).go(to("sail", "boston"));
    assert_eq!(convoyed.answer(ship("british_regular_1", "boston")), "convoy");
    assert_eq!(convoyed.go(activate("wolfe")).answer(to("invade", "louisbourg")), "convoy");
    assert_eq!(convoyed.answer(to("sail", "boston")), ACCEPTED);
    let convoy = |game: &mut Game| game.go(activate("shirley")).answer(to("sail", "boston"));
    assert_eq!(convoy(game.clone().go(ship("british_regular_1", "boston"))), "convoy");
    assert_eq!(convoy(game.clone().go(activate("wolfe")).go(to("invade", "louisbourg"))), "convoy");
}

#[test]
fn a_landing_besieges_without_combat_only_with_the_module_and_its_commander_answers_for_the_siege() {
    assert_eq!(landed(none(), "boston", "quebec").answer(plain("besiege")), "landing_siege");
    let mut game = landed(all(), "halifax", "louisbourg");
    game.go(plain("besiege"));
    let mut taken = game.clone();
    taken.lay_siege("louisbourg", 1).supply(French, &[10]);
    assert!(taken.is_at("wolfe", "louisbourg") && taken.state.landings.is_empty());

    game.run(&[], |rules, cx| rules.resolve_start_of_turn(2, cx));
    game.state.activations = 1;
    game.start(British, Step::Activation, &[]).go(activate("wolfe"));
    assert_eq!(game.answer(to("sail", "boston")), "landing");
    assert_eq!(game.go(to("sail", "halifax")).location("wolfe"), Location::Gone);
}

#[test]
fn since_revision_2_no_landing_passes_quebec_even_without_the_module() {
    let answer = |revision, holder| {
        let mut game = scene_at(revision, none(), British);
        game.give("quebec", holder).put("boston", "wolfe british_regular").go(activate("wolfe"));
        game.answer(to("invade", "montreal"))
    };
    assert_eq!([answer(1, French), answer(2, French), answer(2, British)], [ACCEPTED, "shipping", ACCEPTED]);
}

#[test]
fn since_revision_2_the_commander_of_a_second_wave_is_dismissed_too() {
    let are_in_play = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), British);
        game.put("louisbourg", "french_regular");
        for commander in ["shirley", "wolfe"] {
            game.state.sailings = Default::default();
            game.put("halifax", commander).put("halifax", "british_regular").put("albany", "british_militia");
            game.go(activate(commander)).go(to("invade", "louisbourg"));
        }
        game.go(plain("pass")).go(defend(true)).go(to("retreat", "halifax"));
        ["shirley", "wolfe"].map(|commander| game.is_on_map(commander))
    });
    assert_eq!(are_in_play, [[false, true], [false, false]]);
}
