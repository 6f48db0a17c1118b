use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Ruleset, part::Sequence},
    games::pontiac::{
        model::{Phase, Stance},
        scenario::{Pontiac, Role},
    },
};

const HIGHLANDERS: [&str; 6] = ["42nd_hq", "42nd_1", "42nd_2", "42nd_3", "42nd_4", "42nd_light"];

#[test]
fn a_regiment_with_nothing_left_to_order_is_awaited_only_in_revision_1() {
    let seat = Role::FortySecond.seat();
    for (revision, marching, is_awaited) in [(1, 6, true), (2, 5, true), (2, 6, false)] {
        let seats = Pontiac::INFO.sides().with(seat);
        let mut game = put_at_war(load_in(revision, Game::document("deployed"), seats).unwrap(), 1);
        game.send(seat, march(&HIGHLANDERS[..marching], "carlisle"), &[]);
        assert_eq!(game.rules.waiting(&game.state).contains(seat), is_awaited);
    }
}

#[test]
fn a_campaign_with_nothing_left_to_win_runs_out_by_itself_since_revision_2() {
    for (revision, is_all_held, is_over) in [(1, true, false), (2, false, false), (2, true, true)] {
        let mut game = at_war_in(revision, 0);
        game.state.areas.values_mut().skip(1).for_each(|area| area.stance = Stance::Peace);
        if !is_all_held {
            game.post(&["1_60th_1"], "carlisle");
        }
        game.run(&[], |rules, cx| rules.advance(cx));
        assert_eq!(game.state.phase == Phase::Over, is_over);
    }
}

#[test]
fn a_unit_with_one_place_left_is_put_there_since_revision_2() {
    for (revision, is_placed) in [(1, false), (2, true)] {
        let document = Game::edited("deployed", &[("/deployment/1/units", json!([]))]);
        let mut game = load_in(revision, document, Pontiac::INFO.sides()).unwrap();
        assert_eq!(game.begin(&[]).unit("1_60th_1").at.is_some(), is_placed);
    }
}
