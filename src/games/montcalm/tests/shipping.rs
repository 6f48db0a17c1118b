use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::scenario::Side::{British, French},
};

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
