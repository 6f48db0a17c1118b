//! Marching, batteaux, scouting, and the map that they happen on.

use super::*;
use crate::games::montcalm::{command::Command, routes::Traveller};

/// These pieces, activated at a place by the first of them.
fn force(options: Options, at: &str, pieces: &str) -> Game {
    let lead = pieces.split([' ', '*']).next().unwrap();
    let mut game = scene(options, if lead.starts_with("british") { British } else { French });
    let lead = if lead.contains('_') { format!("{lead}_1") } else { lead.to_owned() };
    game.put(at, pieces).go(activate(&lead));
    game
}

fn on_foot(game: &Game, place: &str) -> Option<i32> {
    let command = Game::command(order("move", json!({"to": place, "via": [], "on_foot": true})));
    crate::engine::part::Labels::label(&*game.rules, &game.state, game.awaited().seat(), &command).cost
}

#[test]
fn the_map_agrees_with_every_hex_that_ruhnke_gives() {
    let (amended, base) = (scene(all(), British), scene(none(), British));
    let added = [("st_frederic", "2117"), ("winchester", "1104"), ("schenectady", "1613"), ("st_francois", "2418")];
    for (site, hex) in added {
        assert_eq!([&amended.site_view(site)["place"], &base.site_view(site)], [&json!(hex), &Value::Null]);
    }
    assert_eq!([&amended.site_view("edward")["place"], &base.site_view("edward")["place"]], ["1716", "1715"]);
    assert_eq!(amended.rules.atlas.place(Id::new("william_henry")), amended.rules.atlas.place(Id::new("1815")));
    let link = |game: &Game, hexside: &str| {
        let [from, to] = [&hexside[..4], &hexside[5..]].map(|hex| game.rules.atlas.find(Id::new(hex)).unwrap());
        let link = game.rules.atlas.get(from).links.iter().find(|link| link.to == to).unwrap();
        (link.water.is_some(), link.navigable, link.road)
    };
    for hexside in ["1601/1701", "1602/1702", "1703/1802", "1704/1803", "1904/1905"] {
        assert_eq!([link(&amended, hexside), link(&base, hexside)], [(true, true, false), (false, false, false)]);
    }
    assert_eq!([link(&amended, "1716/1815"), link(&base, "1716/1815")], [(false, false, true), (true, true, false)]);
}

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
fn the_single_turn_boat_journeys_known_from_the_printed_game_are_possible() {
    assert_eq!(force(none(), "albany", "british_militia").cost("stanwix"), Some(10));
    for (from, to) in [("montreal", "isle_aux_anne"), ("isle_aux_anne", "carillon"), ("frontenac", "oswegatchie")] {
        assert!(force(none(), from, "french_militia").cost(to).is_some());
    }
    assert_eq!(force(none(), "niagara", "french_regular").cost("oswego"), None);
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
    game.run(&[], |rules, cx| rules.begin_turn(EARLY_WINTER, cx));
    assert!(game.state.afloat.is_empty());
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
fn a_move_may_give_its_whole_path() {
    let mut game = force(all(), "1208", "french_regular");
    let by = |game: &Game, via: &[&str]| game.answer(order("move", json!({"to": "1109", "via": via})));
    assert_eq!(
        [by(&game, &["1209"]), by(&game, &["1207", "1108"]), by(&game, &["1207"])],
        [ACCEPTED, ACCEPTED, "march"]
    );
    assert_eq!(by(&game, &["1209", "1210", "1110"]), "march");
    assert_eq!(by(game.clone().put("1209", "british_militia"), &["1209"]), "contact");
    game.go(order("move", json!({"to": "1109", "via": ["1209"]})));
    assert!(game.events().any(|event| matches!(event, Event::ForceMoved { cost: 8, path, .. } if path.len() == 2)));
}

#[test]
fn exactly_the_reachable_hexes_are_listed_each_with_its_cost() {
    let mut game = force(all(), "albany", "british_regular");
    game.put("1714", "french_regular");
    let listed = game.actions(British.seat());
    for ground in &game.rules.atlas.places {
        let command = Command::Move { to: ground.id, via: None, on_foot: false };
        assert_eq!(listed.contains(&command), game.cost(ground.id.as_str()).is_some(), "{}", ground.id);
    }
    assert_eq!(game.cost("schenectady"), Some(3));
    assert_eq!(game.answer(to("move", "albny")), "game.names");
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
fn a_move_costs_the_least_of_every_way_there() {
    for options in [all(), none()] {
        let game = force(options, "montreal", "french_irregular");
        let Task::Moving(force) = game.state.task else { panic!("no force is moving") };
        let stops = Traveller::new(&game.rules, &game.state, force).explore();
        for stop in &stops[1..] {
            let least = stops.iter().filter(|way| way.place == stop.place).map(|way| i32::from(way.cost)).min();
            assert_eq!(game.cost(game.rules.atlas.get(stop.place).id.as_str()), least);
        }
    }
}
