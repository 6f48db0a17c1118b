use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::Stage,
        scenario::{
            Module,
            Side::{British, French},
        },
    },
};

fn on_foot(game: &Game, place: &str) -> Option<i32> {
    game.cost_of(order("move", json!({"to": place, "via": [], "on_foot": true})))
}

#[test]
fn a_reserve_may_enter_only_where_the_enemy_has_just_moved() {
    let mut game = scene(all(), British);
    game.put("1208", "french_regular*2").put("1209", "british_regular").put("1207", "british_militia");
    let reserve = game.piece("french_regular_1");
    game.state.reserve.set(reserve, true);
    game.go(activate("british_regular_1")).go(to("move", "1109")).go(plain("halt")).go(plain("pass"));
    assert_eq!((game.awaited(), game.answer(activate("french_regular_2"))), (French, "reserve"));
    game.go(activate("french_regular_1"));
    assert_eq!(game.answer(to("move", "1207")), "reserve");
    game.roll(to("move", "1109"), &[10, 10]);
    assert_eq!((game.state.side, game.stage()), (British, Some(Stage::Press)));
}

#[test]
fn terrain_and_roads_set_the_cost() {
    let game = force(all(), "winchester", "british_regular");
    assert_eq!(["1105", "1004", "1204", "1103"].map(|hex| on_foot(&game, hex)), [3, 4, 6, 8].map(Some));
    let game = force(all(), "alexandria", "british_regular");
    assert_eq!(game.answer(order("move", json!({"to": "cumberland", "on_foot": true}))), ACCEPTED);
    let game = force(all(), "alexandria", "british_militia");
    assert_eq!(game.answer(order("move", json!({"to": "cumberland", "on_foot": true}))), "march");
    assert_eq!(game.answer(to("move", "0907")), "march");
}

#[test]
fn the_movement_module_eases_crossings() {
    let crossing = |options, from, to| on_foot(&force(options, from, "french_regular"), to);
    assert_eq!(
        [crossing(none(), "2417", "2418"), crossing(only(Module::Movement), "2417", "2418")],
        [Some(8), Some(6)]
    );
    assert_eq!([crossing(none(), "2016", "2017"), crossing(only(Module::Movement), "2016", "2017")], [None, Some(10)]);
}

#[test]
fn the_movement_module_closes_roads_and_waterways_in_winter() {
    let in_winter = |options| {
        let mut game = force(options, "quebec", "french_regular");
        (game.on_turn(EARLY_WINTER).answer(to("move", "montreal")), on_foot(&game, "2521"))
    };
    assert_eq!(in_winter(none()), (ACCEPTED, Some(3)));
    assert_eq!(in_winter(only(Module::Movement)), ("winter_movement", Some(6)));

    let mut game = force(all(), "quebec", "french_regular");
    assert!(game.go(to("move", "montreal")).go(plain("halt")).state.afloat.any());
    game.run(&[], |rules, cx| rules.resolve_start_of_turn(EARLY_WINTER, cx));
    assert!(game.state.afloat.is_empty());
}

#[test]
fn leaders_alone_keep_clear_of_the_enemy_and_only_french_ones_leave_the_map() {
    let mut game = force(all(), "2615", "rigaud");
    game.put("2614", "british_regular");
    assert_eq!([game.answer(to("move", "2614")), game.answer(to("move", "north"))], ["contact", ACCEPTED]);
    assert_eq!(force(all(), "2615", "rigaud french_regular").answer(to("move", "north")), "emissaries");
    assert_eq!(force(all(), "north", "rigaud").answer(to("move", "2619")), ACCEPTED);
}

#[test]
fn scouts_cheapen_woods_and_mountains_for_a_force_that_stays_together() {
    let costs = |game: &Game| [on_foot(game, "1603"), on_foot(game, "1503")];
    let (scouting, mixed) = (only(Module::NativesAndRaiding), "rigaud french_regular french_irregular");
    assert_eq!(costs(&force(none(), "1602", mixed)), [Some(6), Some(8)]);
    assert_eq!(costs(&force(scouting, "1602", "rigaud french_regular")), [Some(6), Some(8)]);
    assert_eq!(costs(&force(scouting, "1602", "huron")), [Some(4), Some(5)]);
    let mut game = force(scouting, "1602", mixed);
    assert_eq!(costs(&game), [Some(4), Some(5)]);
    let drop_scout = order("detach", json!({"piece": "french_irregular_1"}));
    assert_eq!(game.answer(drop_scout.clone()), ACCEPTED);
    assert_eq!(game.go(to("move", "1603")).answer(drop_scout), "scouting");
}
