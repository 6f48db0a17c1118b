use super::helpers::*;
use crate::games::madison::{
    model::Decision,
    scenario::Side::{British, Us},
};

#[test]
fn a_fleet_has_six_points_and_can_change_lakes_by_their_boxes() {
    let game = scene(4, "erie: perry uss_ariel").orders("spend 1; activate_leader perry; pick_up uss_ariel");
    assert_eq!(game.verdicts("sail lake_huron; sail york; march meadville; sail detroit"), "sailing sailing routes ok");
    let game = game.orders("sail lake_erie; sail lake_huron");
    assert_eq!(game.state.score, 2, "Lake Erie is given up for Lake Huron");
    let game = game.orders("sail lake_erie; sail erie; sail buffalo");
    assert!(game.asks(Us, Decision::Movement));
    assert!(game.orders("sail erie").asks(British, Decision::Card));
}

#[test]
fn a_force_keeps_the_points_to_land() {
    let game = scene(4, "oswego: chauncey uss_oneida us_4th; york: york_militia");
    let game =
        game.orders("spend 2; activate_leader chauncey; pick_up uss_oneida; embark us_4th; sail genesee; sail oswego");
    assert_eq!(game.verdicts("sail york; sail lake_ontario"), "ok ok");
    let game = game.orders("sail genesee");
    assert_eq!(game.verdicts("sail york; sail lake_ontario; sail kingston; finish"), "landing landing ok landing");
}
