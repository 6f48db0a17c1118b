//! Shipping, convoys, landings and Louisbourg.

use super::*;

fn ship(piece: &str, to: &str) -> Value {
    order("ship", json!({"piece": piece, "to": to}))
}

fn army_at(options: Options, port: &str) -> Game {
    let mut game = scene(options, British);
    game.put(port, "wolfe british_regular*3").put("new_york", "shirley british_militia*2");
    game
}

#[test]
fn the_louisbourg_module_adds_its_boxes_and_their_forces() {
    let mut game = Game::new("campaign", only(Module::Louisbourg));
    let base = Game::new("campaign", none());
    assert!(game.is_at("drucour", "louisbourg") && game.is_at("monckton", "boston"));
    assert_eq!((game.state.on_map - base.state.on_map).count(), 6);
    assert_eq!([&game.site_view("louisbourg")["kind"], &game.site_view("halifax")["kind"]], ["fortress", "port"]);
    assert_eq!(army_at(none(), "boston").answer(ship("wolfe", "halifax")), "game.names");
    game.run(&[], |rules, cx| rules.capture(rules.site_called(Id::new("louisbourg")).unwrap(), British, cx));
    assert_eq!(game.state.track, 2);
}

#[test]
fn one_piece_a_turn_ships_free_between_friendly_ports() {
    let mut game = army_at(all(), "boston");
    assert_eq!(["albany", "quebec", "boston"].map(|port| game.answer(ship("wolfe", port))), ["shipping"; 3]);
    game.go(ship("british_regular_1", "halifax"));
    assert_eq!((game.state.activations, game.answer(ship("wolfe", "halifax"))), (3, "shipping"));
}

#[test]
fn french_ships_pass_only_links_that_they_hold() {
    let mut game = scene(all(), French);
    game.put("montreal", "french_regular");
    assert_eq!(game.answer(ship("french_regular_1", "louisbourg")), ACCEPTED);
    assert_eq!(game.give("quebec", British).answer(ship("french_regular_1", "louisbourg")), "sea_chain");
}

#[test]
fn ice_closes_quebec_only_with_the_movement_module() {
    let answer = |options, turn, port| {
        army_at(options, "boston").give("quebec", British).on_turn(turn).answer(ship("wolfe", port))
    };
    assert_eq!(answer(all(), SEPTEMBER, "quebec"), ACCEPTED);
    assert_eq!(answer(all(), EARLY_WINTER, "quebec"), "winter_movement");
    assert_eq!(answer(all(), EARLY_WINTER, "halifax"), ACCEPTED);
    assert_eq!(answer(none(), EARLY_WINTER, "quebec"), ACCEPTED);
}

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
    assert_eq!(game.state.stack(game.rules.atlas.find(Id::new("halifax")).unwrap()).count(), 12);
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

fn landed(options: Options, from: &str, target: &str) -> Game {
    let mut game = army_at(options, from);
    game.put(target, "french_regular").go(activate("wolfe")).go(to("invade", target)).go(plain("pass"));
    game.go(order("defend", json!({"inside": true})));
    game
}

#[test]
fn a_beaten_landing_goes_back_along_its_link_and_loses_its_commander() {
    let mut game = landed(all(), "halifax", "louisbourg");
    assert_eq!(game.answer(to("retreat", "boston")), "retreat");
    game.go(to("retreat", "halifax"));
    assert!(game.is_at("british_regular_1", "halifax"));
    assert_eq!(game.location("wolfe"), Location::Gone);
}

#[test]
fn a_landing_besieges_without_combat_only_with_the_module_and_its_commander_answers_for_the_siege() {
    assert_eq!(landed(none(), "boston", "quebec").answer(plain("besiege")), "landing_siege");
    let mut game = landed(all(), "halifax", "louisbourg");
    game.go(plain("besiege"));
    let mut taken = game.clone();
    taken.lay_siege("louisbourg", 1).supply(French, &[10]);
    assert!(taken.is_at("wolfe", "louisbourg") && taken.state.landings.is_empty());

    game.state.activations = 1;
    game.start(British, Step::Activation, &[]).go(activate("wolfe"));
    assert_eq!(game.answer(to("sail", "boston")), "landing");
    assert_eq!(game.go(to("sail", "halifax")).location("wolfe"), Location::Gone);
}

#[test]
fn a_landing_cannot_retreat_through_the_ice() {
    let retreats = |turn| {
        let mut game = army_at(all(), "louisbourg");
        game.give("louisbourg", British).put("quebec", "french_regular").go(activate("wolfe"));
        game.go(to("invade", "quebec")).go(plain("pass")).go(order("defend", json!({"inside": true})));
        game.on_turn(turn);
        ["louisbourg", "2521"].map(|place| game.answer(to("retreat", place)))
    };
    assert_eq!([retreats(SEPTEMBER), retreats(EARLY_WINTER)], [[ACCEPTED, "retreat"], ["retreat", ACCEPTED]]);
}
