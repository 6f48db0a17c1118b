use serde_json::json;

use super::helpers::*;
use crate::games::war1812::{
    model::{Event, Halt, Stage},
    scenario::Side::{British, Us},
};

#[test]
fn a_garrison_does_not_retreat_through_the_victors() {
    let (mut game, british, us) = facing(empty(), "fort_niagara", 2_000, 1_000);
    outside(&mut game, british, "buffalo", "fort_niagara", 5);
    fight(&mut game, &[3, 3, 3, 3, 3, 3, 1, 1, 1, 1]);
    assert_eq!(game.whereabouts(us), ("canandaigua", 95));
}

#[test]
fn a_force_driven_from_its_supply_city_is_supplied_from_its_refuge() {
    let (mut game, _, us) = facing(empty(), "buffalo", 6_000, 2_000);
    fight(&mut game, &[3, 3, 3, 3, 3, 3, 1, 1, 1, 1]);
    let (refuge, barriers) = (game.force(us).position.place, game.rules.barriers(&game.state, Us));
    assert_eq!([game.place("buffalo"), refuge].map(|place| game.state.holder(place)), [Some(British), Some(Us)]);
    assert!(game.rules.line_load(&game.state, game.force(us), &barriers).is_none());
    game.at(1812, 8, Stage::Orders).send(US, typed("lay_line", json!({"force": us})), &[]);
    game.emit(Event::LineFinished { force: us });
    assert!(game.rules.line_load(&game.state, game.force(us), &barriers).is_some());
}

#[test]
fn a_beaten_force_with_no_way_out_surrenders() {
    let (mut game, _, us) = facing(empty(), "mackinac", 2_000, 200);
    fight(&mut game, &[3, 3, 1, 1, 6, 6, 1, 1, 1, 1]);
    assert!(game.state.get_force(us).is_none() && game.state.commanders[0].is_lost);
}

#[test]
fn the_end_of_a_retreat_is_not_told_as_an_objective_since_revision_2() {
    let halts = at_both(|game| {
        let (mut game, ..) = facing(game, "fort_niagara", 2_000, 1_000);
        fight(&mut game, &[3, 3, 3, 3, 3, 3, 1, 1, 1, 1]);
        game.week(Us, 3, &[])
            .events()
            .find_map(|event| if let Event::Halted { why, .. } = *event { Some(why) } else { None })
    });
    assert_eq!(halts, [Some(Halt::Arrived), Some(Halt::Withdrawn)]);
}
