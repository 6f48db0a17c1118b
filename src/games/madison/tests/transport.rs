use super::helpers::*;

#[test]
fn a_land_leader_sails_only_aboard_and_leaves_no_vessel_in_the_box() {
    let game = scene(4, "oswego: brown uss_oneida uss_sylph")
        .orders("spend 1; activate_leader brown; pick_up uss_oneida uss_sylph");
    assert_eq!(game.verdicts("sail genesee"), "transport");
    assert_eq!(game.orders("embark brown; sail lake_ontario").verdicts("drop_off uss_sylph"), "transport");
}

#[test]
fn only_vessels_in_the_box_bar_transport_and_never_an_empty_hull() {
    let game = scene(4, "oswego: chauncey uss_oneida us_4th; lake_ontario: hms_wolfe");
    let game = game.orders("spend 2; activate_leader chauncey; pick_up uss_oneida");
    assert_eq!(game.verdicts("embark us_4th; sail genesee"), "transport ok");
}
