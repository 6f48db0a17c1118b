use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Ruleset, judge,
        part::{Dispatch, Invariants, Labels, Sequence},
        testing::ACCEPTED,
    },
    games::pontiac::{
        model::{FortStatus, Phase},
        scenario::{Force, Options, Pontiac},
    },
};

fn pick(units: &[&str]) -> Value {
    json!({"type": "pontiac.pick", "units": units})
}

impl Game {
    /// Sends the one action or extra that has this label.
    #[track_caller]
    fn click(&mut self, label: &str, faces: &[u32]) -> &mut Self {
        let mut offers = self.actions(BRITISH);
        self.rules.list_extras(&self.state, BRITISH, &mut offers);
        offers.retain(|offer| self.rules.label(&self.state, BRITISH, offer).text == label);
        assert_eq!(offers.len(), 1, "{label}");
        self.order(json!(offers[0]), faces)
    }

    fn lists(&self, command: Value) -> bool {
        self.actions(BRITISH).contains(&Game::command(command))
    }
}

#[test]
fn any_part_of_a_column_can_be_marched_by_clicks() {
    let mut game = at_war(1);
    game.click("Pick 42nd No. 2 Company at Philadelphia, to list its orders", &[])
        .click("Add 42nd No. 3 Company to the picked force", &[])
        .click("Add 42nd No. 4 Company to the picked force", &[])
        .click("Unpick 42nd No. 3 Company", &[])
        .click(
            "March 42nd No. 2 Company and 42nd No. 4 Company from Philadelphia to Carlisle by way of Lancaster",
            &[],
        );
    let places = ["42nd_2", "42nd_3", "42nd_4"].map(|unit| game.whereabouts(unit));
    assert_eq!(places, ["carlisle", "philadelphia", "carlisle"]);
    assert_eq!(game.state.picked, Force::NONE);
}

#[test]
fn a_forts_last_company_is_listed_only_once_picked_and_with_a_warning() {
    let mut game = at_war(1);
    assert!(!game.lists(march(&["1_60th_1"], "ligonier")));
    let label = "March 1/60th No. 1 Company from Fort Bedford to Fort Ligonier (leaves the fort with no garrison)";
    game.order(pick(&["1_60th_1"]), &[]).click(label, &[]);
    assert_eq!((game.place("bedford").units, game.place("bedford").fort), (Force::NONE, Some(FortStatus::Held)));
}

#[test]
fn a_picked_force_can_tow_sail_and_sortie() {
    let mut game = at_war(4);
    game.set_fort("detroit", FortStatus::Besieged, 3).order(pick(&["rangers_2"]), &[]);
    let towing = |spare: u8| with(row(&["rangers_2"], "st_clair"), "spare", json!(spare));
    assert!(game.lists(towing(1)) && !game.lists(towing(2)));
    assert!(game.lists(sail("huron", &["rangers_2"], "schlosser")));
    game.order(at_fort("announce_sortie", "detroit"), &[1]).order(pick(&["rangers_1"]), &[]);
    assert!(game.lists(sortie("detroit", &["rangers_1"])) && !game.lists(march(&["rangers_1"], "st_clair")));
}

#[test]
fn only_troops_that_stand_together_and_can_act_are_picked() {
    let mut game = at_war(1);
    assert_eq!(game.ruling(pick(&[])), ACCEPTED);
    assert_eq!(game.ruling(pick(&["42nd_1", "42nd_hq"])), ACCEPTED);
    for units in [&["42nd_1", "30th_1"][..], &["pitt_traders"], &["huron"]] {
        assert_eq!(game.ruling(pick(units)), "pontiac.one_move");
    }
    assert_eq!(game.order(march(&["42nd_1"], "trenton"), &[]).ruling(pick(&["42nd_1"])), "pontiac.one_move");
    assert_eq!(game.order(pick(&["42nd_2"]), &[]).resolve_end_of_turn(&[]).state.picked, Force::NONE);
}

#[test]
fn whatever_is_listed_after_any_picks_is_accepted() {
    let club = Game::load(Game::document("deployed"), Options::default(), Pontiac::INFO.all_seats()).unwrap();
    for rules in [club.rules, at_war(1).rules] {
        let mut game = Game::with(rules.clone(), 0);
        game.begin(&[]);
        while let Some(seat) = rules.waiting(&game.state).iter().next() {
            let (actions, mut picks) = (game.actions(seat), Vec::new());
            rules.list_extras(&game.state, seat, &mut picks);
            for offer in actions.iter().chain(&picks) {
                assert_eq!(judge(&*rules, &game.state, seat, offer).map(drop), Ok(()), "{offer:?}");
            }
            let offers = if !picks.is_empty() && game.luck.below(2) == 0 { picks } else { actions };
            let command = game.luck.choose(&offers).unwrap();
            game.play(seat, command, &[]);
            assert_eq!(rules.check_invariants(&game.state), Ok(()), "after {command:?}");
        }
        assert_eq!(game.state.phase, Phase::Over);
    }
}
