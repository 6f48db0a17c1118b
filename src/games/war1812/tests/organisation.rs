use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::war1812::{
        model::{Event, ForceNo, Post, Task, UnitNo},
        scenario::{
            Day,
            Side::Us,
            Troops::{Militia, Regulars},
        },
    },
};

#[test]
fn forces_split_and_merge_at_a_place_and_join_on_arrival() {
    let mut game = empty();
    let force = game.army(Us, 400, "hartford", 4);
    let (unit, away) =
        (game.state.next_unit, [game.put(Us, Militia, 300, "hartford"), game.put(Us, Militia, 300, "springfield")][1]);
    let all: Vec<UnitNo> = game.force(force).units.iter().map(|it| it.number).collect();
    assert_eq!(game.verdict(US, typed("detach", json!({"force": force, "units": all}))), "war1812.forces");
    assert_eq!(game.verdict(US, typed("merge", json!({"force": force, "into": away}))), "war1812.forces");
    let child = game.state.next_force;
    game.send(US, typed("detach", json!({"force": force, "units": [unit], "commander": 1})), &[]);
    assert_eq!((game.force(child).men(), game.state.commanders[0].post), (300, Post::Force(child)));
    game.send(US, typed("merge", json!({"force": child, "into": force})), &[]);
    game.aim(force, Task::March, "springfield", false).week(Us, 0, &[1]);
    assert_eq!(
        (game.state.forces.len(), game.force(away).men(), game.state.commanders[0].post),
        (1, 1_000, Post::Force(away))
    );
}

#[test]
fn a_side_with_sixty_forces_cannot_split_one() {
    let mut game = empty();
    let force = [300; 61].map(|men| game.put(Us, Militia, men, "hartford"))[0];
    let detach = |game: &Game| typed("detach", json!({"force": force, "units": [game.force(force).units[0].number]}));
    for _ in 1..60 {
        let command = detach(&game);
        game.send(US, command, &[]);
    }
    assert_eq!((game.state.forces.len(), game.verdict(US, detach(&game))), (60, "war1812.forces"));
}

#[test]
fn only_a_regiment_under_two_hundred_is_joined_to_another() {
    let mut game = empty();
    let force = [800, 200, 199].map(|men| game.put(Us, Regulars, men, "albany"))[0];
    let units: Vec<UnitNo> = game.force(force).units.iter().map(|unit| unit.number).collect();
    let join = |at: usize| typed("consolidate", json!({"unit": units[at], "into": units[0]}));
    assert_eq!(game.verdict(US, join(1)), "war1812.consolidate");
    assert_eq!(game.send(US, join(2), &[]).force(force).units.iter().map(|it| it.men).collect::<Vec<_>>(), [999, 200]);
}

/// Gives the detachment.
fn split(game: &mut Game, force: ForceNo) -> ForceNo {
    let (detachment, unit) = (game.state.next_force, game.force(force).units[0].number);
    game.send(US, typed("detach", json!({"force": force, "units": [unit]})), &[]);
    detachment
}

#[test]
fn a_detachment_keeps_its_parents_orders_since_revision_2() {
    let results = at_both(|mut game| {
        let force = [800; 2].map(|men| game.put(Us, Regulars, men, "albany"))[0];
        game.aim(force, Task::March, "rome", false).send(US, order(force, "march", "boston"), &[]);
        let detachment = split(&mut game, force);
        (game.force(detachment).is_idle(), game.verdict(US, order(detachment, "march", "albany")))
    });
    assert_eq!(results, [(true, ACCEPTED), (false, "war1812.couriers")]);
}

#[test]
fn a_merger_keeps_hunger_and_couriers_since_revision_2() {
    let results = at_both(|mut game| {
        let into = [800; 2].map(|men| game.put(Us, Regulars, men, "albany"))[0];
        let force = split(&mut game, into);
        game.emit(Event::SupplyChanged { force, supplied: false, weeks: 3 }).send(
            US,
            order(force, "march", "rome"),
            &[],
        );
        game.send(US, typed("merge", json!({"force": force, "into": into})), &[]);
        (game.force(into).hungry_weeks, game.state.has_courier(into))
    });
    assert_eq!(results, [(0, false), (3, true)]);
}

#[test]
fn boats_carry_twice_the_men_that_they_were_gathered_for_since_revision_2() {
    let has_boats = |more| {
        at_both(|mut game| {
            let force = game.put(Us, Regulars, 500, "albany");
            game.emit(Event::BoatsSought { force, ready: Day(0) }).put(Us, Regulars, more, "albany");
            let detachment = split(&mut game, force);
            game.send(US, typed("merge", json!({"force": detachment, "into": force})), &[]).force(force).boats.is_some()
        })
    };
    assert_eq!([has_boats(500), has_boats(501)], [[true, true], [true, false]]);
}
