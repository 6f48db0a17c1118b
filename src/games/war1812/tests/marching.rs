use super::helpers::*;
use crate::games::war1812::{
    model::Task,
    scenario::{
        Day,
        Side::{British, Us},
        Troops::{Light, Regulars},
    },
};

#[test]
fn a_week_covers_the_printed_distances() {
    let cases = [
        (Regulars, "albany", "new_york", false, 70),
        (Regulars, "urbana", "fort_wayne", false, 35),
        (Light, "urbana", "fort_wayne", false, 70),
        (Regulars, "norfolk", "wilmington", true, 140),
        (Regulars, "pittsburgh", "cincinnati", true, 175),
        (Regulars, "cincinnati", "pittsburgh", true, 105),
    ];
    for (kind, from, to, boats, miles) in cases {
        let mut game = empty();
        let force = game.put(Us, kind, 800, from);
        game.force_mut(force).boats = boats.then_some(Day(0));
        assert_eq!(game.aim(force, Task::March, to, boats).week(Us, 0, &[1]).whereabouts(force), (from, miles));
    }
}

#[test]
fn a_force_sets_out_only_on_a_die_under_its_initiative() {
    for (initiative, face, miles) in [(Some(4), 3, 70), (Some(4), 4, 0), (Some(6), 6, 0), (None, 1, 70), (None, 2, 0)] {
        let mut game = empty();
        let force = match initiative {
            Some(initiative) => game.army(Us, 800, "albany", initiative),
            None => game.put(Us, Regulars, 800, "albany"),
        };
        assert_eq!(game.aim(force, Task::March, "new_york", false).week(Us, 0, &[face]).whereabouts(force).1, miles);
    }
}

#[test]
fn a_moving_force_rolls_again_only_at_an_obstacle() {
    let mut game = empty();
    let force = game.army(Us, 800, "albany", 4);
    game.aim(force, Task::March, "philadelphia", false).week(Us, 0, &[1]);
    assert_eq!(game.week(Us, 1, &[]).rolls().count(), 0);
    assert_eq!(game.clone().week(Us, 2, &[3]).whereabouts(force), ("new_york", 60));
    assert_eq!(game.week(Us, 2, &[4]).whereabouts(force), ("new_york", 0));
}

#[test]
fn moving_out_of_supply_calls_for_one_new_roll() {
    let mut game = empty();
    let force = game.army(Us, 2_000, "carlisle", 4);
    game.aim(force, Task::March, "pittsburgh", false).week(Us, 0, &[1]);
    assert_eq!(game.week(Us, 1, &[4]).whereabouts(force), ("carlisle", 70));
    assert_eq!(game.week(Us, 2, &[3]).week(Us, 3, &[]).rolls().count(), 0);
    assert_eq!(game.whereabouts(force), ("pittsburgh", 0));
}

#[test]
fn an_enemy_on_the_road_blocks_a_force_until_it_rolls_again() {
    let mut game = empty();
    let (us, british) = (game.army(Us, 800, "york", 4), game.army(British, 800, "kingston", 4));
    game.aim(us, Task::Attack, "kingston", false).week(Us, 0, &[1]).week(Us, 1, &[]);
    game.aim(british, Task::Attack, "york", false).week(British, 0, &[1]);
    assert_eq!((game.whereabouts(us), game.whereabouts(british)), (("york", 140), ("kingston", 19)));
    game.week(Us, 2, &[]);
    assert!(!game.force(british).is_moving && !game.force(us).is_moving);
    game.state.forces.retain(|force| force.side == British);
    assert_eq!(game.week(British, 1, &[4]).whereabouts(british).1, 19);
}

#[test]
fn boats_take_a_month_to_gather_and_are_left_behind_on_a_long_march() {
    let mut game = empty();
    let force = game.army(Us, 800, "albany", 4);
    game.aim(force, Task::March, "new_york", true);
    for week in 0..4 {
        assert_eq!(game.week(Us, week, &[]).whereabouts(force), ("albany", 0));
    }
    assert_eq!(game.week(Us, 4, &[1]).whereabouts(force), ("new_york", 0));
    assert!(game.force(force).boats.is_some());
    game.aim(force, Task::March, "hartford", false).week(Us, 5, &[1]).week(Us, 6, &[]);
    assert_eq!((game.whereabouts(force), game.force(force).boats), (("hartford", 0), None));
}
