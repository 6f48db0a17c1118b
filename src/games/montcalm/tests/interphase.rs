use super::helpers::*;
use crate::{
    engine::{Seats, testing::ACCEPTED},
    games::montcalm::{
        model::{Location, Step},
        scenario::{
            Module,
            Side::{British, French},
            UnitKind,
        },
    },
};

#[test]
fn the_track_modifies_the_reinforcement_table() {
    let regulars = |track, face| {
        let mut game = scene(all(), British);
        game.state.track = track;
        game.end_year(1, &[face]).due(British, Some(UnitKind::Regular))
    };
    assert_eq!([2, 3, 5, 6, 8, 9].map(|face| regulars(0, face)), [1, 2, 2, 3, 3, 4]);
    assert_eq!([regulars(2, 8), regulars(3, 8), regulars(4, 7), regulars(5, 7), regulars(-5, 4)], [3, 4, 3, 4, 1]);
}

#[test]
fn the_loss_of_quebec_stops_french_regulars_and_leaders_with_the_louisbourg_module() {
    let due = |options, holder| {
        let mut game = scene(options, British);
        game.give("quebec", holder).end_year(1, &[6; 6]);
        [Some(UnitKind::Regular), None, Some(UnitKind::Militia)].map(|kind| game.due(French, kind) > 0)
    };
    assert_eq!(due(only(Module::Louisbourg), British), [false, false, true]);
    assert!(due(none(), British)[0] && due(all(), French)[0]);
    let mut game = scene(all(), French);
    game.give("quebec", British).make(Location::Due, &["french_regular_1", "french_militia_1"]).start(
        French,
        Step::Reinforcement,
        &[],
    );
    assert_eq!(game.answer(place("french_regular_1", "montreal")), "lifeline");
}

#[test]
fn with_the_module_the_rangers_first_arrive_in_the_first_interphase() {
    assert!(Game::new("campaign", none()).is_at("rangers", "albany"));
    let mut game = Game::new("campaign", only(Module::Reinforcements));
    assert_eq!(game.location("rangers"), Location::Pool);
    game.end_year(1, &[1; 8]).start(British, Step::Interphase, &[]);
    assert_eq!(game.answer(place("rangers", "oswego")), ACCEPTED);
}

#[test]
fn lost_rangers_may_replace_one_of_two_light_units() {
    let offer = |options, face| {
        let mut game = scene(options, British);
        game.end_year(2, &[1, face]).start(British, Step::Interphase, &[]);
        game
    };
    assert_eq!(offer(all(), 8).answer(place("rangers", "carlisle")), "rangers");
    assert_eq!(offer(none(), 9).answer(place("rangers", "carlisle")), "reinforcement");
    let mut game = offer(all(), 9);
    assert_eq!(game.due(British, Some(UnitKind::Light)), 2);
    assert_eq!(game.go(place("rangers", "carlisle")).due(British, Some(UnitKind::Light)), 1);
}

#[test]
fn the_module_exchanges_captives_one_for_one_by_lot() {
    let still_held = |options, captives: &[&'static str], faces: &[u32]| {
        let mut game = scene(options, British);
        game.make(Location::Captive, captives).end_year(1, faces);
        captives.iter().copied().filter(|leader| game.location(leader) == Location::Captive).collect::<Vec<_>>()
    };
    let captives = ["braddock", "wolfe", "dieskau"];
    assert_eq!([still_held(all(), &captives, &[1]), still_held(all(), &captives, &[2])], [["wolfe"], ["braddock"]]);
    assert_eq!(still_held(all(), &captives[..2], &[]), captives[..2]);
    assert_eq!(still_held(none(), &captives, &[]), captives);
}

#[test]
fn since_revision_2_an_exchanged_leader_returns_while_quebec_is_lost() {
    let answers = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), British);
        game.give("quebec", British).make(Location::Captive, &["braddock", "dieskau"]).end_year(1, &[]);
        game.start(French, Step::Interphase, &[]).answer(place("dieskau", "montreal"))
    });
    assert_eq!(answers, ["lifeline", ACCEPTED]);
}

#[test]
fn since_revision_2_the_view_offers_the_rangers_only_while_they_can_be_taken() {
    let offers = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), British);
        let is_offered = |game: &Game| game.view(Seats::NONE)["rangers_offered"] == true;
        [is_offered(game.end_year(2, &[1, 10])), is_offered(game.put("albany", "rangers"))]
    });
    assert_eq!(offers, [[true, true], [true, false]]);
}
