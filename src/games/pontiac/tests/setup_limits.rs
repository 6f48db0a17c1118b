use serde_json::json;

use super::helpers::*;
use crate::engine::testing::ACCEPTED;

#[test]
fn the_forts_take_at_most_24_companies() {
    let game = all_placed_but(&["42nd_1", "42nd_2", "42nd_3"]);
    assert_eq!(game.ruling(place(&["42nd_1", "42nd_2"], "pitt")), ACCEPTED);
    assert_eq!(game.ruling(place(&["42nd_1", "42nd_2", "42nd_3"], "pitt")), "pontiac.placement");
}

#[test]
fn the_forts_take_at_least_20_companies() {
    let mut game = all_placed_but(&["rangers_1", "rangers_2", "55th_3"]);
    game.order(place(&["rangers_1", "rangers_2"], "oswego"), &[]);
    assert_eq!(game.ruling(place(&["55th_3"], "oswego")), "pontiac.placement");
    assert_eq!(game.ruling(place(&["55th_3"], "pitt")), ACCEPTED);
}

#[test]
fn three_battalions_start_in_forts_with_their_headquarters() {
    let mut game = all_placed_but(&["55th_hq", "80th_hq", "rangers_hq"]);
    game.order(place(&["55th_hq"], "albany"), &[]);
    assert_eq!(game.ruling(place(&["80th_hq"], "albany")), "pontiac.placement", "the Rangers are no battalion");
    assert_eq!(game.ruling(place(&["80th_hq"], "miami")), ACCEPTED);
    assert_eq!(game.ruling(place(&["rangers_hq"], "albany")), ACCEPTED);
}

#[test]
fn every_fort_needs_a_company_even_if_it_has_traders() {
    let mut game = all_placed_but(&["2_60th_1", "2_60th_grenadier"]);
    assert_eq!(game.ruling(place(&["2_60th_1", "2_60th_grenadier"], "pitt")), "pontiac.placement");
    game.order(place(&["2_60th_1"], "pitt"), &[]);
    assert!(game.events().any(|event| json!(event)
        == json!({"type": "pontiac.placed", "units": ["2_60th_grenadier"], "at": "michilimackinac"})));
}
