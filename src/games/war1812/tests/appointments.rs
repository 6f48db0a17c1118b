use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Seat, Seats, testing::ACCEPTED},
    games::war1812::{
        model::{CommanderNo, Event, ForceNo, Post, Stage},
        scenario::{
            Options,
            Side::{self, British, Us},
            Troops::{Regulars, Warriors},
        },
    },
};

fn appoint(service: &str, force: ForceNo) -> Value {
    typed("appoint", json!({"service": service, "force": force}))
}

fn admiral(waters: &str) -> Value {
    typed("appoint", json!({"service": "naval", "waters": waters}))
}

fn staff(mut game: Game, side: Side, year: u16) -> (Game, ForceNo) {
    let force = game.put(side, Regulars, 800, ["albany", "quebec"][side]);
    game.at(year, 1, Stage::Commanders);
    (game, force)
}

/// Sends the command until it is refused, and gives the count and the rule.
fn exhaust(game: &mut Game, seat: Seat, command: &Value) -> (usize, &'static str) {
    let mut count = 0;
    while game.verdict(seat, command.clone()) == ACCEPTED {
        game.send(seat, command.clone(), &[]);
        count += 1;
    }
    (count, game.verdict(seat, command.clone()))
}

#[test]
fn britain_has_three_free_army_commanders_of_six_and_one_native() {
    let (mut game, force) = staff(empty(), British, 1812);
    for points in ["100", "100", "100", "99", "98", "97"] {
        assert_eq!(game.send(BRITISH, appoint("army", force), &[]).points(), points);
    }
    assert_eq!(game.verdict(BRITISH, appoint("army", force)), "war1812.commanders");
    assert_eq!(exhaust(&mut game, BRITISH, &appoint("native", force)), (1, "war1812.commanders"));
    game.emit(Event::CommanderLost { commander: CommanderNo(1) }).at(1813, 1, Stage::Commanders);
    assert_eq!(exhaust(&mut game, BRITISH, &appoint("army", force)).0, 1);
}

#[test]
fn the_united_states_adds_three_a_year_and_replaces_none() {
    let (mut game, force) = staff(empty_with(Options { us_commanders: 5, ..Options::default() }), Us, 1812);
    assert_eq!(exhaust(&mut game, US, &appoint("army", force)).0, 5);
    game.emit(Event::CommanderLost { commander: CommanderNo(1) }).at(1813, 1, Stage::Commanders);
    assert_eq!(exhaust(&mut game, US, &appoint("army", force)), (3, "war1812.commanders"));
    assert_eq!(exhaust(&mut game, US, &appoint("native", force)).0, 0);
}

#[test]
fn naval_commanders_have_their_own_allowances_and_britain_pays_for_the_lakes() {
    for (seat, year, allowed) in [(US, 1812, 3), (US, 1813, 2), (BRITISH, 1812, 1), (BRITISH, 1813, 5)] {
        let mut game = empty();
        game.at(year, 1, Stage::Commanders);
        assert_eq!(exhaust(&mut game, seat, &admiral("the_capes")), (allowed, "war1812.naval_commanders"));
        assert_eq!(
            (game.points().as_str(), game.state.commanders[0].initiative),
            ("100", if seat == US { 4 } else { 3 })
        );
    }
    let mut game = empty();
    assert_eq!(game.at(1813, 1, Stage::Commanders).send(BRITISH, admiral("lake_erie"), &[]).points(), "99");
    game.send(BRITISH, admiral("the_capes"), &[]).at(1813, 2, Stage::Orders);
    assert_eq!(
        game.send(BRITISH, typed("transfer", json!({"commander": 2, "waters": "lake_ontario"})), &[]).points(),
        "98"
    );
}

#[test]
fn upgrades_follow_the_printed_tables() {
    for (side, year, expected) in
        [(British, 1812, [2, 4, 4, 5, 5, 6]), (Us, 1812, [2, 2, 2, 3, 3, 5]), (Us, 1813, [3, 5, 5, 6, 6, 6])]
    {
        let ratings = [1, 2, 3, 4, 5, 6].map(|face| {
            let (mut game, force) = staff(empty(), side, year);
            game.send(side.seat(), appoint("army", force), &[]);
            game.send(side.seat(), typed("upgrade", json!({"commander": 1})), &[face]).state.commanders[0].initiative
        });
        assert_eq!(ratings, expected);
    }
}

#[test]
fn commands_are_given_before_any_roll_and_each_man_rolls_once() {
    let (mut game, force) = staff(empty(), British, 1812);
    let upgrade = |commander| typed("upgrade", json!({"commander": commander}));
    game.send(BRITISH, appoint("army", force), &[]).send(BRITISH, appoint("army", force), &[]).send(
        BRITISH,
        upgrade(1),
        &[2],
    );
    assert_eq!(game.verdict(BRITISH, appoint("army", force)), "war1812.upgrade");
    assert_eq!([1, 2].map(|it| game.verdict(BRITISH, upgrade(it))), ["war1812.upgrade", ACCEPTED]);
    assert_eq!(game.at(1813, 1, Stage::Commanders).verdict(BRITISH, upgrade(2)), "war1812.upgrade");
}

#[test]
fn the_senior_commander_leads_and_a_native_one_leads_only_warriors() {
    let (mut game, force) = staff(empty(), British, 1812);
    let leader = |game: &Game, force| game.state.leader(game.force(force)).map(|it| it.number.0);
    assert_eq!(leader(game.send(BRITISH, appoint("native", force), &[]), force), None);
    game.send(BRITISH, appoint("army", force), &[]).send(BRITISH, appoint("army", force), &[]);
    assert_eq!(leader(&game, force), Some(2));
    game.send(BRITISH, typed("appoint", json!({"service": "army", "force": force, "rank": 2})), &[]);
    assert_eq!(leader(&game, force), Some(4));
    let warriors = game.put(British, Warriors, 300, "grand_river");
    game.state.commanders[0].post = Post::Force(warriors);
    assert_eq!(leader(&game, warriors), Some(1));
}

#[test]
fn historical_commanders_keep_their_ratings() {
    let (mut game, force) =
        staff(empty_with(Options { historical_commanders: true, ..Options::default() }), British, 1812);
    let brock = &game.send(BRITISH, appoint("army", force), &[]).view(Seats::NONE)["commanders"][0];
    assert_eq!((&brock["name"], &brock["initiative"]), (&json!("Isaac Brock"), &json!(6)));
    assert_eq!(game.verdict(BRITISH, typed("upgrade", json!({"commander": 1}))), "war1812.historical_commanders");
}

#[test]
fn the_american_bonus_ends_with_1814_since_revision_2() {
    let rating = |year| {
        at_both(|game| {
            let (mut game, force) = staff(game, Us, year);
            game.send(US, appoint("army", force), &[]);
            game.send(US, typed("upgrade", json!({"commander": 1})), &[1]).state.commanders[0].initiative
        })
    };
    assert_eq!([rating(1814), rating(1815)], [[3, 3], [3, 2]]);
}

#[test]
fn a_commander_with_nothing_to_lose_rolls_unasked_since_revision_2() {
    let rolls = |side: Side, year| {
        at_both(|game| {
            let (mut game, force) = staff(game, side, year);
            game.send(side.seat(), appoint("army", force), &[]).pass_both(&[]).rolls_for("war1812.upgrade")
        })
    };
    assert_eq!([rolls(Us, 1813), rolls(Us, 1815), rolls(British, 1813)], [[0, 1], [0, 0], [0, 0]]);
}
