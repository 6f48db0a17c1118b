use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::{Location, Step},
        scenario::{
            Module,
            Side::{British, French},
        },
    },
};

#[test]
fn regulars_land_two_a_turn_from_may() {
    let mut game = scene(all(), British);
    game.make(Location::Due, &["british_regular_1", "british_regular_2", "british_regular_3", "british_militia_1"]);
    assert_eq!(
        game.clone().start(British, Step::Interphase, &[]).answer(place("british_regular_1", "boston")),
        "reinforcement"
    );
    game.start(British, Step::Reinforcement, &[])
        .go(place("british_regular_1", "boston"))
        .go(place("british_regular_2", "boston"));
    assert_eq!(game.answer(place("british_regular_3", "boston")), "reinforcement");
    assert_eq!(game.put("easton", "french_regular").answer(place("british_militia_1", "easton")), "reinforcement");
}

#[test]
fn the_module_limits_where_reinforcements_arrive() {
    let answer = |options, piece: &str, at| {
        let mut game = scene(options, British);
        let side = game.state.side_of(game.piece(piece));
        game.give(at, side).make(Location::Due, &[piece]).start(side, Step::Reinforcement, &[]).answer(place(piece, at))
    };
    for piece in ["british_regular_1", "british_light_1"] {
        assert_eq!(
            ["boston", "halifax", "albany"].map(|at| answer(all(), piece, at)),
            [ACCEPTED, ACCEPTED, "arrivals"]
        );
        assert_eq!(answer(none(), piece, "albany"), ACCEPTED);
    }
    for at in
        ["niagara", "presqu_isle", "le_boeuf", "duquesne", "carillon", "st_frederic", "oswego", "stanwix", "cumberland"]
    {
        assert_eq!(answer(all(), "french_militia_1", at), "arrivals");
    }
    assert_eq!(
        [answer(all(), "french_militia_1", "frontenac"), answer(none(), "french_militia_1", "niagara")],
        [ACCEPTED; 2]
    );
}

#[test]
fn since_revision_2_only_rangers_arrive_at_a_captured_site() {
    let answer = |revision, piece| {
        let mut game = scene_at(revision, all(), British);
        game.give("montreal", British).make(Location::Due, &[piece]).start(British, Step::Reinforcement, &[]);
        game.answer(place(piece, "montreal"))
    };
    assert_eq!(REVISIONS.map(|revision| answer(revision, "british_regular_1")), [ACCEPTED, "reinforcement"]);
    assert_eq!(answer(2, "rangers"), ACCEPTED);
}

#[test]
fn since_revision_2_a_reinforcement_with_one_place_to_go_arrives_unasked() {
    let has_arrived = |revision, holder_of_montreal| {
        let mut game = scene_at(revision, only(Module::Reinforcements), French);
        game.give("montreal", holder_of_montreal).make(Location::Due, &["french_regular_1"]);
        game.start(French, Step::Reinforcement, &[]).is_at("french_regular_1", "quebec")
    };
    assert_eq!([has_arrived(1, British), has_arrived(2, British), has_arrived(2, French)], [false, true, false]);
}
