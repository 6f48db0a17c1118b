use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::Step,
        scenario::{
            Options,
            Side::{British, French},
        },
    },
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
    let answer = |options: Options, turn, port| {
        let mut game = army_at(options, "boston");
        if options.louisbourg {
            game.give("louisbourg", British);
        }
        game.give("quebec", British).on_turn(turn).answer(ship("wolfe", port))
    };
    assert_eq!(answer(all(), SEPTEMBER, "quebec"), ACCEPTED);
    assert_eq!(answer(all(), EARLY_WINTER, "quebec"), "winter_movement");
    assert_eq!(answer(all(), EARLY_WINTER, "halifax"), ACCEPTED);
    assert_eq!(answer(none(), EARLY_WINTER, "quebec"), ACCEPTED);
}

#[test]
fn since_revision_2_british_ships_do_not_pass_french_fortresses() {
    let answer = |revision, taken: &[&str]| {
        let mut game = scene_at(revision, all(), British);
        taken.iter().for_each(|port| _ = game.give(port, British));
        game.give("montreal", British).put("boston", "wolfe");
        [game.answer(ship("wolfe", "montreal")), game.go(activate("wolfe")).answer(to("sail", "montreal"))]
    };
    assert_eq!([answer(1, &[]), answer(2, &["louisbourg", "quebec"])], [[ACCEPTED; 2]; 2]);
    assert_eq!([answer(2, &["louisbourg"]), answer(2, &["quebec"])], [["sea_chain"; 2]; 2]);
}

#[test]
fn since_revision_2_the_last_activation_ends_the_step_though_a_piece_could_be_shipped() {
    let steps = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), British);
        game.put("boston", "british_regular*2").state.activations = 1;
        game.go(activate("british_regular_1")).go(plain("halt")).state.step
    });
    assert_eq!(steps, [Step::Activation, Step::Alliance]);
}
