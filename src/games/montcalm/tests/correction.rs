use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{model::Location, scenario::Side::British},
};

impl Game {
    /// Makes a correction if it is acceptable, and says whether it was.
    fn overrule(&mut self, name: &str, fields: Value) -> bool {
        self.try_correct(order(name, fields)) == ACCEPTED
    }
}

fn campaign() -> Game {
    let mut game = Game::new("campaign", all());
    game.begin(&[]).go(plain("take_activation"));
    game
}

#[test]
fn pieces_are_moved_removed_and_brought_back() {
    let mut game = campaign();
    assert!(game.overrule("remove_piece", json!({"piece": "braddock", "captive": true})));
    assert_eq!(game.location("braddock"), Location::Captive);
    assert!(!game.overrule("remove_piece", json!({"piece": "british_regular_1", "captive": true})));
    for at in ["0907", "north", "quebec", "nowhere"] {
        assert!(!game.overrule("put_piece", json!({"piece": "braddock", "at": at})));
    }
    assert!(
        game.overrule("put_piece", json!({"piece": "braddock", "at": "oswego"})) && game.is_at("braddock", "oswego")
    );
    assert!(!game.overrule("put_piece", json!({"piece": "huron", "at": "oswego", "side": "british"})));
    assert!(game.overrule("put_piece", json!({"piece": "mohawk", "at": "oswego", "side": "british"})));
    assert_eq!(game.state.side_of(game.piece("mohawk")), British);
}

#[test]
fn sites_sieges_and_raids_are_mended() {
    let mut game = campaign();
    assert!(!game.overrule("set_holder", json!({"site": "quebec", "side": "british"})));
    assert!(game.overrule("set_holder", json!({"site": "le_boeuf", "side": "british"})));
    assert_eq!((game.site_view("le_boeuf")["holder"].as_str(), game.state.track), (Some("british"), 0));

    let siege = json!({"site": "quebec", "turns": 2});
    assert!(!game.overrule("set_siege", siege.clone()));
    assert!(
        game.overrule("put_piece", json!({"piece": "british_regular_9", "at": "quebec"}))
            && game.overrule("set_siege", siege)
    );
    assert!(game.site_view("quebec")["siege_turns"] == 2 && game.state.inside.contains(game.piece("dieskau")));

    let burn = |site| json!({"site": site, "raided": true, "burned": true});
    assert!(!game.overrule("mark_settlement", burn("oswego")) && game.overrule("mark_settlement", burn("easton")));
    assert_eq!(game.site_view("easton")["burned"], true);
}

#[test]
fn only_the_track_can_be_set_in_the_middle_of_a_move() {
    let mut game = campaign();
    assert!(game.overrule("set_activations", json!({"count": 4})) && game.state.activations == 4);
    game.go(activate("dieskau"));
    assert!(!game.overrule("remove_piece", json!({"piece": "dieskau"})));
    assert!(!game.overrule("set_track", json!({"to": -6})));
    assert!(game.overrule("set_track", json!({"to": -5})) && game.state.track == -5);
}
