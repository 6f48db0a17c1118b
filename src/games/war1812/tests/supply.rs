use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Id, Ruleset, testing::ACCEPTED},
    games::war1812::{
        model::{Event, ForceNo, Leg, Line},
        scenario::{
            Options,
            Side::{self, British, Us},
            Troops::{Militia, Regulars, Warriors},
            War1812,
        },
    },
};

fn is_supplied(game: &Game, force: ForceNo) -> bool {
    let force = game.force(force);
    game.rules.is_supplied(&game.state, force, &game.rules.barriers(&game.state, force.side))
}

/// An army too large to forage, some way along a land link.
fn on_the_way(game: &mut Game, side: Side, from: &str, to: &str, miles: u16) -> ForceNo {
    let (force, link) = (game.put(side, Regulars, 2_000, from), link(game, from, to, false));
    game.force_mut(force).position.leg = Some(Leg { link, miles, is_returning: false });
    force
}

#[test]
fn a_line_runs_fifty_miles_overland_or_twenty_in_wilderness() {
    for (from, to, miles, expected) in [
        ("carlisle", "pittsburgh", 50, true),
        ("carlisle", "pittsburgh", 51, false),
        ("urbana", "fort_wayne", 20, true),
        ("urbana", "fort_wayne", 21, false),
    ] {
        let mut game = empty();
        let force = on_the_way(&mut game, Us, from, to, miles);
        assert_eq!(is_supplied(&game, force), expected, "{miles} miles from {from}");
    }
}

#[test]
fn a_mixed_line_shares_the_limit_and_water_is_free() {
    // Montreal to St Jean is 25 miles by road. The line goes on by river and lake to Plattsburg.
    for (wilderness, expected) in [(10, true), (11, false)] {
        let mut game = empty();
        game.emit(Event::Captured { place: Id::new("plattsburg"), side: British });
        let force = on_the_way(&mut game, British, "plattsburg", "french_mills", wilderness);
        let legs =
            [("montreal", "st_jean", false), ("st_jean", "isle_aux_noix", true), ("isle_aux_noix", "plattsburg", true)];
        let path = legs.map(|(from, to, water)| link(&game, from, to, water)).into_iter().collect();
        game.force_mut(force).line = Some(Line { source: game.place("montreal"), path });
        assert_eq!(is_supplied(&game, force), expected);
    }
}

#[test]
fn the_enemy_or_a_lost_lake_cuts_a_line_until_it_is_regained() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 2_000, "cleveland");
    assert!(is_supplied(&game, force));
    let mut occupied = game.clone();
    occupied.put(British, Regulars, 100, "erie");
    assert!(!is_supplied(&occupied, force));
    assert!(!is_supplied(game.emit(Event::WatersWon { side: British, waters: Id::new("lake_erie") }), force));
    assert!(is_supplied(game.emit(Event::WatersWon { side: Us, waters: Id::new("lake_erie") }), force));
}

#[test]
fn only_a_small_force_forages_and_not_in_wilderness() {
    for (kind, men, place, expected) in [
        (Regulars, 1_000, "whitehall", true),
        (Regulars, 1_001, "whitehall", false),
        (Regulars, 300, "french_mills", false),
        (Warriors, 300, "saukenuk", true),
    ] {
        let mut game = empty();
        let force = game.put(Us, kind, men, place);
        game.force_mut(force).line = None;
        assert_eq!(is_supplied(&game, force), expected);
    }
}

#[test]
fn hunger_costs_five_percent_and_then_ten() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 1_000, "choctaw_towns");
    assert_eq!([0, 1, 2, 3].map(|week| game.week(Us, week, &[]).force(force).men()), [950, 855, 770, 693]);
    game.emit(Event::Reached { force, place: Id::new("natchez"), link: None }).week(Us, 4, &[]);
    assert_eq!((game.force(force).men(), game.force(force).hungry_weeks), (693, 0));
}

#[test]
fn the_owner_chooses_who_bears_the_loss() {
    let mut game = empty();
    let force = [(Regulars, 900), (Militia, 100)].map(|(kind, men)| game.put(Us, kind, men, "choctaw_towns"))[0];
    let men = |game: &Game| game.force(force).units.iter().map(|unit| unit.men).collect::<Vec<_>>();
    assert_eq!(men(game.clone().week(Us, 0, &[])), [855, 95]);
    game.send(US, typed("bear_losses", json!({"unit": game.force(force).units[1].number, "first": true})), &[]);
    assert_eq!(men(game.week(Us, 0, &[])), [900, 50]);
    assert_eq!(men(game.week(Us, 1, &[])), [855]);
}

#[test]
fn an_edited_map_sets_the_days_and_loads() {
    let mut document = Game::document("campaign");
    for link in document["links"].as_array_mut().unwrap() {
        match (link["from"].as_str().unwrap(), link["to"].as_str().unwrap()) {
            ("montreal", "st_jean") => link["miles"] = 30.into(),
            ("washington", "richmond") => link["miles"] = 100.into(),
            ("st_jean", "isle_aux_noix") | ("isle_aux_noix", "st_jean") => link["kind"] = "wilderness".into(),
            _ => {}
        }
    }
    let mut game = emptied(Game::load(document, Options::default(), War1812::INFO.sides()).unwrap());
    let garrison = game.put(Us, Regulars, 800, "richmond");
    assert_eq!(game.rules.courier_days(&game.state, game.force(garrison)), 3);
    let path = [link(&game, "montreal", "st_jean", false)].into_iter().collect();
    let (line, army) = (Line { source: game.place("montreal"), path }, game.put(British, Regulars, 2_000, "st_jean"));
    assert_eq!(game.rules.laying_days(&line), 6);
    let wilderness = Leg { link: link(&game, "st_jean", "isle_aux_noix", false), miles: 10, is_returning: false };
    game.force_mut(army).line = Some(line);
    assert!(is_supplied(&game, army));
    game.force_mut(army).position.leg = Some(wilderness);
    assert!(!is_supplied(&game, army), "30 miles overland leave room for only 8 in wilderness");
}

#[test]
fn a_city_within_fifty_miles_ahead_feeds_a_force_since_revision_2() {
    let is_fed = |miles| {
        at_both(|mut game| {
            let force = on_the_way(&mut game, Us, "carlisle", "pittsburgh", miles);
            is_supplied(&game, force)
        })
    };
    assert_eq!([is_fed(129), is_fed(130)], [[false, false], [false, true]]);
}

#[test]
fn an_enemy_on_the_road_behind_cuts_a_line_since_revision_2() {
    let is_fed = |enemy_at| {
        at_both(|mut game| {
            let force = on_the_way(&mut game, Us, "carlisle", "pittsburgh", 40);
            on_the_way(&mut game, British, "carlisle", "pittsburgh", enemy_at);
            is_supplied(&game, force)
        })
    };
    assert_eq!([is_fed(39), is_fed(41)], [[true, false], [true, true]]);
}

#[test]
fn forces_at_one_place_share_its_forage_since_revision_2() {
    let is_fed = |men| {
        at_both(|mut game| {
            let force = [600, men].map(|men| game.put(Us, Regulars, men, "whitehall"))[0];
            game.force_mut(force).line = None;
            let detached = Event::Detached {
                force: game.state.next_force,
                from: force,
                units: vec![game.force(force).units[1].number],
            };
            game.emit(detached);
            is_supplied(&game, force)
        })
    };
    assert_eq!([is_fed(400), is_fed(401)], [[true, true], [true, false]]);
}

#[test]
fn a_choice_of_losses_must_change_something_since_revision_2() {
    let verdicts = at_both(|mut game| {
        let unit = game.state.next_unit;
        game.put(Us, Regulars, 800, "albany");
        game.verdict(US, typed("bear_losses", json!({"unit": unit, "first": false})))
    });
    assert_eq!(verdicts, [ACCEPTED, "war1812.hunger"]);
}
