use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Id, testing::ACCEPTED},
    games::montcalm::{
        model::{Step, Task},
        play::{Means, Traveller},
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

#[test]
fn since_revision_2_a_force_may_embark_where_walking_is_cheaper() {
    let row = order("move", json!({"to": "2521", "by_batteau": true}));
    let mut game = force(all(), "quebec", "french_regular");
    assert_eq!([game.cost("2521"), game.cost_of(row.clone())], [Some(3), Some(4)]);
    let listed = order("move", json!({"to": "2521", "by_batteau": true, "then": "halt"}));
    assert!(game.actions(French.seat()).contains(&Game::command(listed)));
    assert_eq!(game.answer(order("move", json!({"to": "2521", "by_batteau": true, "on_foot": true}))), "batteau");
    assert!(game.go(row.clone()).state.afloat.any());

    let mut old = scene_at(1, all(), French);
    assert_eq!(old.put("quebec", "french_regular").go(activate("french_regular_1")).answer(row), "march");
}

#[test]
fn since_revision_2_batteaux_stop_at_the_carries() {
    let can_row = |revision, from, to| {
        let mut game = scene_at(revision, all(), French);
        game.give("stanwix", French).give("oswego", French).put(from, "huron").go(activate("huron"));
        let Task::Moving(force) = game.state.task else { panic!("no force is moving") };
        let (ways, to) =
            (Traveller::new(&game.rules, &game.state, force).ways_in_reach(), game.rules.map.known(Id::new(to)));
        ways.iter().any(|way| way.stop.place == to && way.stop.means == Means::Batteau)
    };
    for (from, to) in [("1913", "oswego"), ("presqu_isle", "2004")] {
        assert_eq!(REVISIONS.map(|revision| can_row(revision, from, to)), [true, false]);
    }
    assert!(can_row(2, "1913", "stanwix") && can_row(2, "2011", "oswego") && can_row(2, "le_boeuf", "2004"));
}

#[test]
fn since_revision_2_a_fort_keeps_batteaux_from_its_far_bank_until_it_is_besieged() {
    let answer = |revision, target, prepare: fn(&mut Game) -> &mut Game| {
        let mut game = scene_at(revision, all(), British);
        prepare(game.give("carillon", French).put("1815", "british_regular"));
        game.go(activate("british_regular_1")).answer(to("move", target))
    };
    assert_eq!(REVISIONS.map(|revision| answer(revision, "2017", |game| game)), [ACCEPTED, "fort_guns"]);
    assert_eq!(answer(2, "carillon", |game| game), ACCEPTED);
    assert_eq!(answer(2, "2017", |game| game.give("carillon", British)), ACCEPTED);
    assert_eq!(
        answer(2, "2017", |game| game.put("carillon", "french_militia british_militia").lay_siege("carillon", 0)),
        ACCEPTED
    );
}

#[test]
fn since_revision_2_a_spent_force_is_asked_about_landing_only_if_it_could_be_caught_afloat() {
    let is_asked = |revision, options| {
        let mut game = scene_at(revision, options, British);
        game.put("albany", "british_militia").go(activate("british_militia_1")).go(to("move", "stanwix"));
        matches!(game.state.task, Task::Moving(_))
    };
    assert_eq!([is_asked(1, none()), is_asked(2, none()), is_asked(2, all())], [true, false, true]);
}
