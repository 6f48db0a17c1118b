use super::helpers::*;
use crate::games::madison::scenario::Side::Us;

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
