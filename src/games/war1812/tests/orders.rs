use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::war1812::{
        model::{Stage, Task},
        scenario::{
            Side::{British, Us},
            Troops::Regulars,
        },
    },
};

#[test]
fn a_message_covers_forty_miles_a_day() {
    let mut game = empty();
    for (place, days) in [("washington", 0), ("baltimore", 1), ("richmond", 3)] {
        let force = game.put(Us, Regulars, 800, place);
        assert_eq!(game.rules.courier_days(&game.state, game.force(force)), days, "{place}");
    }
}

#[test]
fn a_force_keeps_its_old_order_until_the_new_one_arrives() {
    let mut game = empty();
    let force = game.army(Us, 800, "rome", 4);
    game.aim(force, Task::March, "buffalo", false).send(US, order(force, "march", "rome"), &[]);
    assert_eq!(game.state.couriers[0].arrives.to_string(), "14 June 1812");
    assert_eq!(game.week(Us, 0, &[1]).week(Us, 1, &[]).whereabouts(force), ("canandaigua", 28));
    assert_eq!(game.week(Us, 2, &[]).whereabouts(force), ("canandaigua", 42));
    assert_eq!(game.force(force).position.heading(&game.rules.map), game.place("rome"));
}

#[test]
fn a_slower_earlier_courier_overrides_a_newer_order_only_in_revision_1() {
    let objectives = at_both(|mut game| {
        let force = game.put(Us, Regulars, 800, "washington");
        game.send(US, order(force, "march", "richmond"), &[]).at(1812, 7, Stage::Orders);
        game.send(US, order(force, "march", "boston"), &[]);
        game.state.couriers[0].arrives = game.state.month.first_day().plus(3);
        game.week(Us, 1, &[6]);
        json!(game.rules.places.id(game.force(force).aim.objective))
    });
    assert_eq!(objectives, ["richmond", "boston"]);
}

#[test]
fn a_raid_needs_an_enemy_place_since_revision_2() {
    let verdicts = at_both(|mut game| {
        let force = game.army(Us, 800, "detroit", 3);
        ["urbana", "york"].map(|place| game.verdict(US, order(force, "raid", place)))
    });
    assert_eq!(verdicts, [[ACCEPTED; 2], ["war1812.raid", ACCEPTED]]);
}

#[test]
fn a_cut_line_holds_a_courier_up() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 2_000, "benedict");
    let source = game.force(force).line.as_ref().unwrap().source;
    let source = game.rules.places.id(source);
    game.put(British, Regulars, 800, source.as_str());
    game.send(US, order(force, "march", "benedict"), &[]);
    assert_eq!(game.week(Us, 1, &[]).state.couriers.len(), 1);
    game.state.forces.retain(|force| force.side == Us);
    assert_eq!(game.week(Us, 2, &[]).state.couriers.len(), 0);
}

#[test]
fn orders_are_checked_when_sent() {
    let mut game = empty();
    let (led, garrison) = (game.army(Us, 800, "detroit", 3), game.put(Us, Regulars, 800, "buffalo"));
    assert_eq!(game.verdict(US, order(garrison, "attack", "york")), "war1812.offensive");
    assert_eq!(game.verdict(US, order(led, "march", "mackinac")), "war1812.route");
    assert_eq!(game.verdict(BRITISH, order(led, "march", "york")), "war1812.forces");
    assert_eq!(game.verdict(US, order(led, "march", "yorke")), "game.names");
    assert_eq!(
        game.send(US, order(led, "attack", "york"), &[]).verdict(US, order(led, "raid", "york")),
        "war1812.couriers"
    );
}
