use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::{Step, Task},
        scenario::{
            Module,
            Side::{British, French},
        },
    },
};

#[test]
fn a_huron_unit_reaches_isle_aux_anne_by_batteau_from_2615_and_cannot_embark_from_2614() {
    let arrive = |options, at| {
        let mut game = scene(options, French);
        game.start(French, Step::Alliance, &[]).roll(order("ally", json!({"tribe": "huron", "at": at})), &[10]);
        game
    };
    let mut game = arrive(all(), "2615");
    assert_eq!(game.cost("isle_aux_anne"), Some(10));
    game.go(order("move", json!({"to": "isle_aux_anne", "via": ["2516", "2517", "montreal"]})));
    assert!(game.is_at("huron", "isle_aux_anne") && game.state.afloat.contains(game.piece("huron")));

    let game = arrive(all(), "2614");
    assert_eq!(game.answer(to("move", "isle_aux_anne")), "embarking");
    for action in game.actions(French.seat()) {
        assert!(game.clone().play(French.seat(), &action, &[]).state.afloat.is_empty(), "{action:?}");
    }
    assert_eq!(arrive(only(Module::NativesAndRaiding), "2614").answer(to("move", "isle_aux_anne")), ACCEPTED);
}

#[test]
fn the_single_turn_boat_journeys_known_from_the_printed_game_are_possible() {
    assert_eq!(force(none(), "albany", "british_militia").cost("stanwix"), Some(10));
    for (from, to) in [("montreal", "isle_aux_anne"), ("isle_aux_anne", "carillon"), ("frontenac", "oswegatchie")] {
        assert!(force(none(), from, "french_militia").cost(to).is_some());
    }
    assert_eq!(force(none(), "niagara", "french_regular").cost("oswego"), None);
}

#[test]
fn a_force_that_stays_afloat_need_not_embark_again() {
    let mut game = force(all(), "quebec", "french_regular");
    assert_eq!(game.answer(plain("disembark")), "batteau");
    game.go(to("move", "sorel"));
    assert_eq!(game.cost("montreal"), Some(2));
    assert_eq!(game.go(plain("disembark")).cost("montreal"), None);
}

#[test]
fn units_caught_in_batteaux_fight_at_minus_one_with_the_movement_module() {
    let fight = |options, on_foot| {
        let mut game = force(options, "2519", "french_regular");
        game.put("2419", "british_regular");
        let defender = game.piece("british_regular_1");
        game.state.afloat.set(defender, true);
        game.go(order("move", json!({"to": "2419", "on_foot": on_foot})));
        if matches!(game.state.task, Task::Moving(_)) {
            game.go(plain("halt"));
        }
        (game.shots(French), game.shots(British))
    };
    assert_eq!(fight(only(Module::Movement), false), (vec![-1], vec![-1]));
    assert_eq!(fight(only(Module::Movement), true), (vec![0], vec![-1]));
    assert_eq!(fight(none(), false), (vec![0], vec![0]));
}
