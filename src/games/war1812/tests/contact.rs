use serde_json::{Value, json};

use super::helpers::*;
use crate::games::war1812::{
    model::{CommanderNo, Event, Leg, Task},
    play::Chooser,
    scenario::Side::Us,
};

#[test]
fn a_battle_needs_a_commander_who_may_attack_and_wishes_to() {
    let (mut game, british, us) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    assert!(game.rules.next_contact(&game.state, Chooser::Only(Us)).is_none());
    assert!(!fight(game.clone().aim(british, Task::March, "buffalo", false), &[]));
    assert!(!fight(game.clone().emit(Event::CommanderLost { commander: CommanderNo(2) }), &[]));
    let mut meeting = game.clone();
    assert!(fight(meeting.aim(us, Task::Attack, "buffalo", false), &[3, 3]) && fight(&mut game, &[3, 3]));
    assert_eq!((&sheet(&game)["attacker"], &sheet(&meeting)["attacker"]), (&json!("british"), &Value::Null));
}

#[test]
fn forces_on_a_road_fight_within_five_miles() {
    for (miles, expected) in [(25, true), (26, false)] {
        let (mut game, british, us) = facing(empty(), "carlisle", 800, 800);
        let link = game.rules.map.ways_from(game.place("carlisle")).next().unwrap().link;
        game.force_mut(british).position.leg = Some(Leg { link, miles: 20, is_returning: false });
        game.force_mut(us).position.leg = Some(Leg { link, miles, is_returning: false });
        assert_eq!(fight(&mut game, &[]), expected);
    }
}

#[test]
fn a_place_is_in_reach_from_five_miles_out_unless_an_obstacle_lies_between() {
    for (from, miles, expected) in [("buffalo", 5, true), ("buffalo", 6, false), ("fort_george", 1, false)] {
        for is_garrison_british in [false, true] {
            let (mut game, british, us) = facing(empty_with(tabletop()), "fort_niagara", 800, 800);
            outside(&mut game, if is_garrison_british { us } else { british }, from, "fort_niagara", miles);
            assert_eq!(fight(&mut game, if expected { &[3, 3] } else { &[] }), expected, "{miles} miles out");
            if expected {
                let sheet = sheet(&game);
                assert_eq!([&sheet["near"], &sheet["attacker"]], ["fort_niagara", "british"]);
                assert_eq!(sheet["sides"][0]["works"], !is_garrison_british);
            }
        }
    }
}
