use super::helpers::*;
use crate::games::montcalm::model::Event;

#[test]
fn a_unit_hits_at_or_under_its_rating_and_falls_to_two_hits_weakest_first() {
    let is_hit = |face| {
        let game = attack(all(), CLEAR, "french_regular", "british_regular", &[face, 10]);
        game.events().any(|event| matches!(event, Event::HitTaken { .. }))
    };
    assert_eq!([5, 6].map(is_hit), [true, false]);
    let game = attack(all(), CLEAR, "french_regular*3", "british_regular british_militia", &[1, 1, 1, 10, 10]);
    assert_eq!([game.is_on_map("british_militia_1"), game.is_on_map("british_regular_1")], [false, true]);
    let both = attack(all(), CLEAR, "french_regular*2", "british_regular*2", &[1, 1, 1, 1]);
    assert_eq!(both.state.on_map.count(), 2);
}
