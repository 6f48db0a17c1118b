use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Id, testing::ACCEPTED},
    games::war1812::{
        model::{Event, Line, Task},
        scenario::{
            Side::{British, Us},
            Troops::Regulars,
        },
    },
};

#[test]
fn a_new_line_grows_five_miles_a_day_on_land_and_twenty_five_on_water() {
    let mut game = empty();
    let days = |from, to, water| {
        game.rules
            .laying_days(&Line { source: game.place(from), path: [link(&game, from, to, water)].into_iter().collect() })
    };
    assert_eq!([days("montreal", "st_jean", false), days("rome", "oswego", true)], [5, 3]);

    let force = game.put(Us, Regulars, 2_000, "benedict");
    game.force_mut(force).line = None;
    let lay = |source| typed("lay_line", json!({"force": force, "source": source}));
    assert_eq!(game.verdict(US, lay("quebec")), "war1812.supply_line");
    assert_eq!(game.send(US, lay("washington"), &[]).verdict(US, lay("washington")), "war1812.supply_line");
    assert!(!game.week(Us, 0, &[]).force(force).is_supplied, "40 miles take 8 days");
    assert!(game.week(Us, 1, &[]).force(force).is_supplied);
}

#[test]
fn a_line_may_come_by_the_place_ahead_since_revision_2() {
    let near_oswego = |mut game: Game| {
        let force = game.put(Us, Regulars, 2_000, "sackets_harbor");
        game.emit(Event::WatersWon { side: British, waters: Id::new("lake_ontario") });
        outside(&mut game, force, "sackets_harbor", "oswego", 5);
        (game, force, typed("lay_line", json!({"force": force, "source": "rome"})))
    };
    let verdicts = at_both(near_oswego).map(|(game, _, lay)| game.verdict(US, lay));
    assert_eq!(verdicts, ["war1812.supply_line", ACCEPTED]);

    let (mut game, force, lay) = near_oswego(empty());
    let source = |game: &Game| game.rules.line_in_use(&game.state, game.force(force)).unwrap().source;
    game.send(US, lay, &[]).aim(force, Task::March, "oswego", false);
    assert_eq!(source(game.week(Us, 0, &[6])), game.place("rome"));
    assert_eq!(source(game.week(Us, 1, &[1])), game.place("rome"), "it keeps that line on arriving");
}

#[test]
fn a_hungry_force_lays_a_line_unasked_since_revision_2() {
    let is_fed = at_both(|mut game| {
        let force = game.put(Us, Regulars, 2_000, "oswego");
        game.force_mut(force).line = None;
        [0, 1].map(|week| game.week(Us, week, &[]).force(force).is_supplied)
    });
    assert_eq!(is_fed, [[false, false], [false, true]]);
}
