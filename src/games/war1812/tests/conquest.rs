use super::helpers::*;
use crate::games::war1812::{
    model::{Event, Task},
    scenario::{
        Month,
        Side::{British, Us},
    },
};

#[test]
fn a_raid_scores_half_rounded_down_once_a_season() {
    let mut game = empty();
    for (side, place, points) in
        [(British, "detroit", "105"), (British, "plattsburg", "107"), (British, "detroit", "107"), (Us, "york", "103")]
    {
        let place = game.place(place);
        game.run(&[], |rules, cx| rules.resolve_raid(side, place, cx));
        assert_eq!(game.points(), points);
    }
    assert_eq!(game.emit(Event::MonthBegan { month: Month(6) }).state.raided.count(), 0);
}

#[test]
fn raiders_leave_the_place_to_its_owner_and_turn_home() {
    let mut game = empty();
    let force = game.army(British, 2_500, "amherstburg", 4);
    game.aim(force, Task::Raid, "detroit", false).week(British, 0, &[1]);
    assert_eq!((game.points().as_str(), game.state.holder(game.place("detroit"))), ("105", Some(Us)));
    assert_eq!(game.week(British, 1, &[1]).whereabouts(force), ("amherstburg", 0));
}

#[test]
fn a_place_needs_enough_men_and_pays_on_each_change_of_hands() {
    let attack = |men| {
        let mut game = empty();
        let force = game.army(British, men, "amherstburg", 4);
        game.aim(force, Task::Attack, "detroit", false).week(British, 0, &[1]);
        game
    };
    assert_eq!(attack(2_499).points(), "100");
    let mut game = attack(2_500);
    assert_eq!(game.points(), "110");
    let detroit = game.place("detroit");
    game.run(&[], |rules, cx| rules.resolve_capture(Us, detroit, cx));
    assert_eq!(game.points(), "100");
}

#[test]
fn a_home_guard_keeps_out_a_smaller_enemy_but_not_its_own_side() {
    let falls_to = |men| {
        at_both(|mut game| {
            let (force, albany) = (game.army(British, men, "albany", 4), game.place("albany"));
            game.aim(force, Task::Attack, "albany", false).week(British, 0, &[]).state.holder(albany) == Some(British)
        })
    };
    assert_eq!([falls_to(9_999), falls_to(10_000)], [[true, false], [true, true]]);
    let game = empty();
    assert_eq!(game.rules.men_to_overawe(Us, game.place("albany")), 1_500);
}
