use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::Step,
        scenario::Side::{British, French},
    },
};

#[test]
fn a_reserve_has_not_moved_and_lapses_after_the_enemys_turn() {
    let mut game = scene(all(), French);
    game.put("1208", "french_regular").go(activate("french_regular_1"));
    assert_eq!(game.clone().go(to("move", "1109")).answer(plain("reserve")), "reserve");
    game.go(plain("reserve")).start(French, Step::Reserve, &[]);
    assert!(game.state.reserve.any());
    assert!(game.go(plain("pass")).state.reserve.is_empty());
}

#[test]
fn a_siege_is_quiet_until_one_side_orders_an_attack() {
    let besieged = |side| {
        let mut game = scene(all(), side);
        game.put("niagara", "british_regular french_regular").lay_siege("niagara", 0);
        game
    };
    assert_eq!(besieged(British).go(plain("pass")).stage(), None);
    let mut storm = besieged(British);
    storm.go(activate("british_regular_1")).roll(plain("attack"), &[10, 10]);
    assert_eq!(storm.shots(French), [2]);

    let mut sally = besieged(French);
    assert_eq!(sally.go(activate("french_regular_1")).answer(to("move", "2307")), "contact");
    sally.roll(plain("attack"), &[10, 10]);
    assert_eq!(["niagara", "2307"].map(|hex| sally.answer(to("retreat", hex))), [ACCEPTED, "relief"]);
}
