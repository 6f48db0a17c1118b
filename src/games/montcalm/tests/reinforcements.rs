use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::{Location, Step},
        scenario::Side::British,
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
        assert_eq!(["boston", "quebec", "albany"].map(|at| answer(all(), piece, at)), [ACCEPTED, ACCEPTED, "arrivals"]);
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
