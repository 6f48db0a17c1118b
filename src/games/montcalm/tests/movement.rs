use super::helpers::*;
use crate::games::montcalm::scenario::Side::British;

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
