use serde_json::json;

use super::helpers::*;
use crate::engine::testing::ACCEPTED;

const SEVEN_COMPANIES: [&str; 7] = ["42nd_1", "42nd_2", "42nd_3", "42nd_4", "42nd_light", "30th_1", "30th_2"];

#[test]
fn a_column_holds_six_companies_and_two_headquarters() {
    let mut game = at_war(1);
    game.post(&["30th_1", "30th_2", "30th_hq", "17th_hq"], "philadelphia");
    let full = [&SEVEN_COMPANIES[..6], &["42nd_hq", "30th_hq"]].concat();
    assert_eq!(game.ruling(march(&full, "lancaster")), ACCEPTED);
    assert_eq!(game.ruling(march(&SEVEN_COMPANIES, "lancaster")), "pontiac.stacking");
    assert_eq!(game.ruling(march(&["42nd_hq", "30th_hq", "17th_hq"], "lancaster")), "pontiac.stacking");
    assert_eq!(game.post(&SEVEN_COMPANIES, "albany").ruling(row(&SEVEN_COMPANIES, "oswego")), ACCEPTED);
}

#[test]
fn a_unit_moves_once_a_turn_with_others_from_its_place() {
    let mut game = at_war(1);
    assert_eq!(game.ruling(march(&["42nd_1", "30th_1"], "trenton")), "pontiac.one_move");
    assert_eq!(game.ruling(march(&[], "trenton")), "pontiac.one_move");
    game.order(march(&["30th_1"], "albany"), &[]);
    assert_eq!(game.ruling(row(&["30th_1"], "oswego")), "pontiac.one_move");
    assert_eq!(game.resolve_end_of_turn(&[]).ruling(row(&["30th_1"], "oswego")), ACCEPTED);
    assert_eq!(game.weaken("30th_1", 0).ruling(row(&["30th_1"], "oswego")), "pontiac.forces");
}

#[test]
fn batteaux_are_counted_and_move_once_a_turn() {
    let mut game = at_war(1);
    game.post(&["42nd_1", "42nd_2", "42nd_hq", "30th_hq"], "schlosser");
    assert_eq!(game.ruling(row(&["42nd_1", "42nd_2", "42nd_hq"], "niagara")), "pontiac.batteaux");
    game.order(row(&["42nd_1", "42nd_hq", "30th_hq"], "presque_isle"), &[1]);
    assert_eq!(["schlosser", "presque_isle"].map(|id| game.place(id).batteaux().counted), [0, 4]);
    assert_eq!(game.ruling(row(&["42nd_2"], "niagara")), "pontiac.batteaux");

    let three = ["80th_4", "30th_1", "30th_2"];
    assert_eq!(game.post(&three, "presque_isle").ruling(row(&three, "cuyahoga")), "pontiac.batteaux");
    assert_eq!(game.resolve_end_of_turn(&[]).ruling(row(&three, "cuyahoga")), ACCEPTED);
}

#[test]
fn each_loaded_batteau_tows_one_and_unattended_ones_are_lost() {
    let mut game = at_war(1);
    let towing = |spare: u8| with(row(&["55th_3"], "allegheny"), "spare", json!(spare));
    assert_eq!(game.ruling(towing(2)), "pontiac.spare_batteaux");
    game.order(towing(1), &[1]).resolve_end_of_turn(&[]);
    assert_eq!(game.place("allegheny").batteaux().total(), 2);
    game.order(march(&["55th_3"], "pitt"), &[]).resolve_end_of_turn(&[]);
    assert_eq!(["allegheny", "pitt"].map(|id| game.place(id).batteaux().total()), [0, 8]);
}
