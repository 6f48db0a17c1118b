//! Activation, marching and sailing. The worked examples cover the rest.

use super::{
    Decision,
    Side::{British, Us},
    scene,
};

#[test]
fn a_leader_needs_a_card_of_his_rating() {
    let game = scene(1, "albany: dearborn; detroit: hull; york: brock").orders("spend 2");
    assert_eq!(
        game.verdicts("activate_leader hull; activate_leader dearborn; activate_leader brock; activate_leader scott"),
        "ok leader_activation leader_activation leader_activation"
    );
    assert_eq!(
        game.verdicts("activate_leader hul; march york; activate_units york"),
        "game.names sequence unit_activation"
    );
}

#[test]
fn units_without_a_leader_cost_a_point_each_and_start_together() {
    let game =
        scene(1, "albany: us_5th us_6th us_9th dearborn; utica: us_13th").orders("spend 2; activate_units albany");
    assert_eq!(
        game.verdicts(
            "pick_up us_5th us_6th; pick_up us_5th us_6th us_9th; pick_up dearborn; pick_up us_13th; march utica"
        ),
        "ok unit_activation unit_activation picking_up picking_up"
    );
    assert_eq!(game.orders("pick_up us_5th; march utica").verdicts("pick_up us_13th"), "unit_activation");
}

#[test]
fn rank_limits_the_troops_and_leaders_taken() {
    let ten = "us_5th us_6th us_9th us_10th us_12th us_13th us_14th us_15th us_16th us_17th";
    let game = scene(4, &format!("albany: harrison brown dearborn perry us_4th {ten}"));
    let game = game.orders(&format!("spend 2; activate_leader harrison; pick_up {ten}"));
    assert_eq!(
        game.verdicts("pick_up us_4th; pick_up brown; pick_up dearborn; pick_up perry"),
        "command ok command command"
    );
}

#[test]
fn a_unit_dropped_off_waits_until_the_force_has_moved() {
    let game = scene(1, "albany: hull us_4th").orders("spend 2; activate_leader hull");
    assert_eq!(game.verdicts("pick_up us_4th us_4th; drop_off hull; march york"), "picking_up picking_up routes");
    let game = game.orders("pick_up us_4th; drop_off us_4th");
    assert_eq!(game.verdicts("pick_up us_4th"), "picking_up");
    assert_eq!(game.orders("march utica; march albany").verdicts("pick_up us_4th"), "ok");
}

#[test]
fn a_campaign_moves_two_separate_land_forces() {
    let game =
        scene(1, "albany: dearborn hull us_4th; utica: brown; erie: perry uss_ariel us_9th*").give(Us, "campaign");
    let game = game.orders("play_event campaign; activate_leader dearborn");
    assert_eq!(
        game.verdicts("activate_leader hull; activate_leader perry; restore us_9th; activate_units erie; finish"),
        "campaign campaign campaign ok ok"
    );
    let game = game.orders("activate_leader brown");
    assert_eq!(game.verdicts("lead_off erie"), "campaign");
    let game = game.orders("lead_off albany; pick_up us_4th; march utica");
    assert_eq!(game.verdicts("pick_up brown"), "campaign");
    assert_eq!(game.orders("finish").verdicts("pick_up us_4th"), "campaign");
}

#[test]
fn only_full_strength_troops_enter_an_enemy_space() {
    let game =
        scene(1, "lewiston: hull us_4th us_5th*; queenston: lincoln_militia").orders("spend 2; activate_leader hull");
    assert_eq!(game.verdicts("march queenston"), "contact");
    let game = game.orders("pick_up us_5th");
    assert_eq!(game.verdicts("march queenston"), "contact");
    let game = game.orders("pick_up us_4th; march queenston");
    assert_eq!(
        game.verdicts(
            "retreat fort_george; retreat burlington_canada; retreat beaverdams; retreat fort_erie; retreat york"
        ),
        "ok ok ok ok retreat"
    );
    assert_eq!(game.actions(British.seat()).len(), 5);
    assert_eq!(game.orders("retreat beaverdams").verdicts("march fort_george; march burlington_canada"), "ok ok");
}

#[test]
fn a_lone_leader_escapes_to_the_nearest_troops_or_is_lost() {
    let overrun = |others: &str| {
        let game = scene(1, &format!("lewiston: us_4th; queenston: brock; {others}"));
        game.orders("spend 1; activate_units lewiston; pick_up us_4th; march queenston").whereabouts("brock")
    };
    assert_eq!(overrun("kingston: br_49th; york: york_militia"), "york");
    assert_eq!(overrun(""), "lost");
}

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
fn each_passenger_needs_a_berth_of_its_size() {
    let game =
        scene(7, "oswego: chauncey scott uss_sylph uss_oneida uss_superior dragoons us_4th us_5th us_6th us_9th");
    let game = game.orders("spend 2; activate_leader chauncey; pick_up uss_sylph");
    assert_eq!(game.verdicts("embark dragoons scott; embark us_4th; pick_up dragoons"), "ok capacity command");
    let game = game.orders("pick_up uss_oneida uss_superior");
    assert_eq!(
        game.verdicts("embark dragoons us_4th us_5th us_6th; embark us_4th us_5th us_6th us_9th"),
        "ok capacity"
    );
    let game = game.orders("embark us_4th us_5th us_6th");
    assert_eq!(game.verdicts("drop_off uss_sylph; drop_off uss_oneida; drop_off us_4th"), "ok capacity landing");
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

#[test]
fn any_card_finishes_one_vessel() {
    let game = scene(4, "erie: perry uss_lawrence* uss_niagara* uss_ariel; york: hms_brock*");
    assert_eq!(game.clone().orders("spend 1; activate_leader perry").verdicts("pick_up uss_lawrence"), "building");
    assert_eq!(
        game.clone().orders("spend 1").verdicts("build uss_niagara; build uss_ariel; build hms_brock"),
        "ok building building"
    );
    let game = game.orders("spend 3; build uss_lawrence");
    assert_eq!(game.whereabouts("uss_lawrence uss_niagara"), "erie erie*");
    assert!(game.asks(British, Decision::Card));
}

#[test]
fn each_point_restores_one_supplied_unit() {
    let game = scene(4, "albany: us_4th* us_5th* us_6th* dearborn; quebec: us_9th*; erie: uss_ariel*")
        .orders("spend 2; restore us_4th");
    assert_eq!(
        game.verdicts("restore us_9th; restore us_4th; activate_units albany; build uss_ariel"),
        "restoring restoring restoring building"
    );
    let game = game.orders("restore us_5th");
    assert_eq!(game.whereabouts("us_4th us_5th us_6th"), "albany albany albany*");
    assert!(game.asks(British, Decision::Card));
}
