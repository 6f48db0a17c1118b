use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Seats, part::Compose},
    games::pontiac::model::FortStatus,
};

/// Whether the company's march brings supplies. The turn then ends.
fn helps(game: &mut Game, company: &str, to: &str) -> bool {
    let is_helped = game.order(march(&[company], to), &[]).place(to).reinforced;
    game.resolve_end_of_turn(&[]);
    is_helped
}

#[test]
fn besieged_garrisons_feed_each_other_only_in_revision_1() {
    for (revision, status) in [(1, FortStatus::Besieged), (2, FortStatus::Lost)] {
        let mut game = at_war_in(revision, 1);
        game.besiege("bedford", 0).besiege("ligonier", 0);
        game.order(march(&["1_60th_1"], "ligonier"), &[]).order(march(&["1_60th_2"], "bedford"), &[]);
        game.resolve_end_of_turn(&[]);
        assert_eq!(["bedford", "ligonier"].map(|id| game.place(id).fort), [Some(status); 2]);
    }
}

#[test]
fn a_relief_column_supplies_each_fort_once() {
    let mut game = at_war(1);
    game.besiege("bedford", 9).besiege("ligonier", 9);
    assert_eq!(["bedford", "ligonier", "bedford"].map(|to| helps(&mut game, "77th_1", to)), [true, true, false]);
}

#[test]
fn a_company_is_restocked_in_the_east_or_a_free_fort_but_not_in_the_open() {
    for (fort, company, outside, is_restocked) in [
        ("bedford", "1_60th_1", "carlisle", true),
        ("bedford", "1_60th_1", "ligonier", true),
        ("pitt", "55th_3", "bushy_run", false),
    ] {
        let mut game = at_war(1);
        game.besiege(fort, 9).post(&["30th_1"], fort).order(march(&[company], outside), &[]).resolve_end_of_turn(&[]);
        assert_eq!(helps(&mut game, company, fort), is_restocked, "{outside}");
    }
}

#[test]
fn the_view_and_the_preview_say_who_has_no_supplies() {
    let mut game = at_war(1);
    for fort in ["bedford", "ligonier"] {
        game.correct(json!({"type": "pontiac.set_fort", "fort": fort, "status": "besieged", "supply": 1}));
    }
    let view = game.view(Seats::NONE);
    let garrison = view["units"].as_array().unwrap().iter().find(|unit| unit["id"] == "1_60th_1").unwrap();
    assert_eq!(garrison["no_supplies_for"], json!(["ligonier", "bedford"]));
    let preview = game.rules.preview(&game.state, BRITISH, &Game::command(march(&["1_60th_1"], "ligonier")));
    assert!(preview.warnings.last().unwrap().starts_with("They have no supplies for Fort Ligonier"));
}
