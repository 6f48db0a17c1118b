use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::Step,
        scenario::{
            Module,
            Side::{self, British, French},
        },
    },
};

#[test]
fn every_cell_of_the_alliance_table() {
    // The side, the nation and its hex, the leaders in its home, and the roll needed at an even track.
    let cases = [
        (French, "huron", "2615", None, 5),
        (French, "huron", "2615", Some(("north", "rigaud")), 4),
        (French, "huron", "2615", Some(("north", "rigaud dieskau")), 3),
        (French, "huron", "2615", Some(("west", "rigaud")), 5),
        (French, "illini", "1701", None, 5),
        (French, "illini", "1701", Some(("west", "rigaud")), 4),
        (French, "seneca", "2108", None, 8),
        (French, "seneca", "2108", Some(("2108", "rigaud dieskau")), 6),
        (British, "mohawk", "1813", None, 8),
        (British, "mohawk", "1813", Some(("1813", "johnson")), 6),
        (British, "mohawk", "1813", Some(("1813", "shirley")), 8),
        (British, "mohawk", "1813", Some(("albany", "johnson")), 8),
    ];
    for (side, tribe, at, leaders, needs) in cases {
        let mut game = council(all(), side, 0);
        if let Some((home, leaders)) = leaders {
            game.put(home, leaders);
        }
        for duquesne in [French, British] {
            for lead in -5..=5 {
                game.give("duquesne", duquesne).state.track = lead * side.sign();
                let fortune = if lead.abs() >= 4 { 2 * lead.signum() } else { 0 };
                let needs = needs - fortune + if tribe == "illini" && duquesne == British { 3 } else { 0 };
                let joins = faces_where(|face| game.clone().roll(ally(tribe, at), &[face]).is_on_map(tribe));
                assert_eq!(joins, from(needs.max(1) as u32), "{tribe} {leaders:?} {duquesne:?} {lead}");
            }
        }
    }
}

#[test]
fn the_base_table_is_harder() {
    let game = council(none(), French, 0);
    let joins = |tribe, at| faces_where(|face| game.clone().roll(ally(tribe, at), &[face]).is_on_map(tribe));
    assert_eq!([joins("huron", "2615"), joins("seneca", "2108")], [from(7), from(9)]);
}

#[test]
fn the_base_table_counts_leaders_and_the_end_of_the_track() {
    let needs = |side: Side, leader: Option<&str>, lead: i32| {
        let mut game = council(none(), side, 0);
        if let Some(leader) = leader {
            game.put("1813", leader);
        }
        game.state.track = lead * side.sign();
        faces_where(|face| game.clone().roll(ally("mohawk", "1813"), &[face]).is_on_map("mohawk"))[0]
    };
    assert_eq!([needs(French, Some("rigaud"), 0), needs(British, Some("johnson"), 0)], [8, 7]);
    assert_eq!([-5, -4, 4, 5].map(|lead| needs(French, None, lead)), [10, 9, 9, 8]);
}

#[test]
fn each_spare_activation_buys_an_attempt_with_the_module() {
    let attempts = |options, activations| {
        let mut game = council(options, French, activations);
        let tribes = ["mohawk", "oneida", "cayuga", "seneca"].into_iter();
        tribes
            .take_while(|tribe| {
                game.state.step == Step::Alliance
                    && game.roll(ally(tribe, &format!("{tribe}_town")), &[1]).rolls().count() == 1
            })
            .count()
    };
    assert_eq!([attempts(all(), 0), attempts(all(), 2), attempts(none(), 2)], [1, 3, 1]);
}

#[test]
fn an_interruption_can_be_spent_on_an_attempt_with_the_module() {
    let answer = |options| {
        let mut game = scene(options, British);
        game.put("quebec", "french_regular").start(British, Step::Command, &[]).roll(plain("roll_command"), &[8]);
        game.answer(ally("huron", "2615"))
    };
    assert_eq!([answer(only(Module::NativesAndRaiding)), answer(none())], [ACCEPTED, "diplomacy"]);
}

#[test]
fn no_nation_is_tried_twice_and_no_entry_hex_used_twice_in_a_step() {
    let mut game = council(all(), French, 3);
    game.roll(ally("huron", "2615"), &[1]);
    assert_eq!(game.answer(ally("huron", "2614")), "diplomacy");
    game.roll(ally("algonquin", "2615"), &[10]).go(to("move", "2516")).go(plain("halt"));
    assert_eq!(
        ["2615", "2614", "1701"].map(|at| game.answer(ally("nipissing", at))),
        ["diplomacy", ACCEPTED, "alliance"]
    );
    assert_eq!(game.start(French, Step::Alliance, &[]).answer(ally("huron", "2615")), ACCEPTED);
}

#[test]
fn the_british_court_only_free_iroquois_in_villages_clear_of_the_enemy() {
    let mut game = council(all(), British, 1);
    game.put("oneida_town", "french_regular").put("2413", "seneca");
    for (tribe, at) in [("huron", "2615"), ("oneida", "oneida_town"), ("seneca", "seneca_town")] {
        assert_eq!(game.answer(ally(tribe, at)), "alliance");
    }
    game.roll(ally("mohawk", "mohawk_town"), &[8]);
    assert_eq!(
        (game.state.side_of(game.piece("mohawk")), game.answer(to("move", "oneida_town"))),
        (British, "alliance")
    );
}

#[test]
fn since_revision_2_nobody_is_asked_to_seek_allies_who_would_go_straight_home() {
    let is_asked = |revision, side, turn| {
        let game = scene_at(revision, all(), side).on_turn(turn).start(side, Step::Alliance, &[]).clone();
        game.state.step == Step::Alliance
    };
    assert_eq!(REVISIONS.map(|revision| is_asked(revision, British, SEPTEMBER)), [true, false]);
    assert!(is_asked(2, British, SEPTEMBER - 1) && is_asked(2, French, SEPTEMBER));
}
