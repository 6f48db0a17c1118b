use serde_json::json;

use super::helpers::*;
use crate::games::montcalm::{
    model::Task,
    scenario::Side::{British, French},
};

#[test]
fn exactly_the_reachable_hexes_are_listed_each_with_its_cost() {
    let mut game = force(all(), "albany", "british_regular");
    game.put("1714", "french_regular");
    let listed = game.actions(British.seat());
    for ground in game.rules.map.places.values() {
        let command = game.rules.usual_move(&game.state, game.rules.map.known(ground.id)).command();
        assert_eq!(listed.contains(&command), game.cost(ground.id.as_str()).is_some(), "{}", ground.id);
    }
    assert_eq!(game.cost("schenectady"), Some(3));
    assert_eq!(game.answer(to("move", "albny")), "game.names");
}

#[test]
fn since_revision_2_a_move_may_end_itself_afloat_or_ashore() {
    let command = |then| order("move", json!({"to": "sorel", "then": then}));
    let after = |then| {
        let mut game = force(all(), "quebec", "french_regular");
        game.put("niagara", "french_militia").go(command(then));
        (matches!(game.state.task, Task::Moving(_)), game.state.afloat.any())
    };
    assert_eq!([None, Some("halt"), Some("land")].map(after), [(true, true), (false, true), (false, false)]);

    let mut old = scene_at(1, all(), French);
    old.put("quebec", "french_regular").go(activate("french_regular_1"));
    assert_eq!(old.answer(command(Some("halt"))), "march");
}

#[test]
fn a_listed_move_ends_itself_unless_it_joins_a_siege() {
    let mut game = force(all(), "2307", "british_regular");
    game.put("niagara", "british_militia french_militia").lay_siege("niagara", 0);
    let is_listed = |fields| game.actions(British.seat()).contains(&Game::command(order("move", fields)));
    assert!(is_listed(json!({"to": "2308", "then": "halt"})) && is_listed(json!({"to": "2406"})));
}
