use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::{Event, Task},
        play::Traveller,
    },
};

#[test]
fn a_move_may_give_its_whole_path() {
    let mut game = force(all(), "1208", "french_regular");
    let by = |game: &Game, via: &[&str]| game.answer(order("move", json!({"to": "1109", "via": via})));
    assert_eq!(
        [by(&game, &["1209"]), by(&game, &["1207", "1108"]), by(&game, &["1207"])],
        [ACCEPTED, ACCEPTED, "march"]
    );
    assert_eq!(by(&game, &["1209", "1210", "1110"]), "march");
    assert_eq!(by(game.clone().put("1209", "british_militia"), &["1209"]), "contact");
    game.go(order("move", json!({"to": "1109", "via": ["1209"]})));
    assert!(game.events().any(|event| matches!(event, Event::ForceMoved { cost: 8, path, .. } if path.len() == 2)));
}

#[test]
fn a_move_costs_the_least_of_every_way_there() {
    for options in [all(), none()] {
        let game = force(options, "montreal", "french_irregular");
        let Task::Moving(force) = game.state.task else { panic!("no force is moving") };
        let ways = Traveller::new(&game.rules, &game.state, force).ways_in_reach();
        let stops = Vec::from_iter(ways.iter().map(|way| way.stop));
        for stop in &stops {
            let least = stops.iter().filter(|way| way.place == stop.place).map(|way| i32::from(way.cost)).min();
            assert_eq!(game.cost(game.rules.map.id(stop.place).as_str()), least);
        }
    }
}
