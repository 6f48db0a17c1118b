use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::war1812::{
        model::{Phase, Stage, Task},
        play::{Chooser, STEPS, Step},
        scenario::{Month, Side::Us, Troops::Regulars},
    },
};

#[test]
fn a_campaign_in_which_both_only_pass_keeps_the_calendar() {
    let mut game = begun();
    let mut stages = Vec::new();
    while let Some(stage) = game.state.stage() {
        stages.push(format!("{} {stage}", game.state.month));
        game.set_half_points(200).pass_both(&[]);
    }
    let opening =
        ["June 1812 commanders", "June 1812 muster", "June 1812 orders", "July 1812 muster", "July 1812 orders"];
    assert_eq!(stages[..5], opening);
    assert_eq!(stages[11..14], ["January 1813 commanders", "January 1813 muster", "January 1813 orders"]);
    assert_eq!(stages.last().unwrap(), "December 1816 orders");
    assert_eq!(stages.len(), 55 + 19 + 5);
    assert_eq!(game.state.phase, Phase::Over { winner: None });
    assert_eq!(game.rolls_for("war1812.privateers"), 1, "the last season is booked too");
}

#[test]
fn a_month_follows_the_printed_order() {
    let letter = |side| if side == Us { "A" } else { "B" };
    let steps = STEPS[1..].iter().map(|step| match *step {
        Step::Move { side, .. } => letter(side).to_owned(),
        Step::Battles(Chooser::Only(side)) => format!("({})", letter(side)),
        Step::Battles(Chooser::Either) => "(either)".to_owned(),
        Step::Sea => "sea".to_owned(),
    });
    assert_eq!(steps.collect::<Vec<_>>().join(" "), "A (A) A B (either) A B (B) B A (either) B");
}

#[test]
fn orders_stand_from_month_to_month() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 800, "boston");
    game.at(1812, 7, Stage::Orders).aim(force, Task::March, "rome", false).force_mut(force).is_moving = true;
    game.pass_both(&[]);
    assert_eq!((game.state.month.to_string().as_str(), game.whereabouts(force)), ("August 1812", ("albany", 108)));
    assert_eq!(game.force(force).aim.objective, game.place("rome"));
}

#[test]
fn only_spring_and_summer_bring_manpower_and_allies() {
    for (month, is_levy) in [(12, false), (15, true), (18, true), (21, false)] {
        let mut game = empty();
        game.run(&[], |rules, cx| rules.resolve_start_of_month(Month(month), cx));
        if game.state.stage() == Some(Stage::Commanders) {
            game.pass_both(&[]);
        }
        assert_eq!(game.rolls_for("war1812.manpower"), if is_levy { 18 } else { 0 });
        assert_eq!(game.rolls_for("war1812.natives") > 0, is_levy);
    }
}

#[test]
fn a_side_that_has_passed_waits_and_commands_keep_to_their_stage() {
    let mut game = empty();
    let build = typed("build", json!({"yard": "erie", "class": "brig"}));
    assert_eq!(game.verdict(US, build.clone()), "war1812.planning");
    assert_eq!(game.at(1812, 7, Stage::Muster).verdict(US, build.clone()), ACCEPTED);
    assert_eq!(game.send(US, typed("pass", json!({})), &[]).verdict(US, build), "game.turn");
}

#[test]
fn a_side_with_nothing_to_do_at_a_muster_is_not_asked_since_revision_2() {
    let is_asked = |has_a_yard: bool| {
        at_both(|mut game| {
            if !has_a_yard {
                game.state.held[Us] = game.state.held[Us] - game.rules.sets.yards;
            }
            game.run(&[], |rules, cx| rules.resolve_start_of_month(Month(9), cx));
            game.verdict(US, typed("pass", json!({}))) == ACCEPTED
        })
    };
    assert_eq!([is_asked(true), is_asked(false)], [[true, true], [true, false]]);
}
