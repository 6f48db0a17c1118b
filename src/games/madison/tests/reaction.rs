use super::helpers::*;
use crate::games::madison::{
    model::Decision,
    scenario::Side::{British, Us},
};

#[test]
fn a_reaction_is_asked_for_whenever_one_could_be_held() {
    let activate = |game: Game| game.orders("spend 2; activate_leader hull");
    let start = scene(1, "detroit: hull");
    assert!(activate(start.clone()).asks(Us, Decision::Movement), "every reaction card is out of the game");
    let bluffing = activate(start.clone().give(Us, "the_black_swamp"));
    assert!(bluffing.asks(British, Decision::Reaction));
    assert_eq!(bluffing.actions(British.seat()).len(), 1);
    assert!(activate(start.holding("wasp_and_frolic the_black_swamp", "")).asks(Us, Decision::Movement));
}

#[test]
fn reactions_halt_balk_and_becalm() {
    let named = |card| {
        scene(1, "lewiston: van_rensselaer new_york_1 us_13th; albany: dearborn")
            .give(British, card)
            .orders("spend 2; activate_leader van_rensselaer")
    };
    let game = named("dearborns_armistice");
    assert_eq!(
        game.verdicts("react dearborns_armistice york; react cuyahoga_packet_taken lewiston"),
        "reaction reaction"
    );
    assert!(game.orders("react dearborns_armistice lewiston").asks(British, Decision::Card));
    let game = named("militia_stay_on_their_bank")
        .orders("react militia_stay_on_their_bank lewiston; pick_up new_york_1 us_13th");
    assert_eq!(game.verdicts("march queenston; march schlosser"), "reaction ok");
    assert_eq!(game.orders("drop_off new_york_1").verdicts("march queenston"), "ok");
    let game = scene(5, "erie: perry uss_ariel").give(British, "contrary_winds");
    let game = game.orders("spend 2; activate_leader perry; react contrary_winds erie; pick_up uss_ariel");
    assert_eq!(game.verdicts("sail lake_erie"), "reaction");
}

#[test]
fn a_reaction_holds_the_troops_and_not_only_their_leader_since_revision_2() {
    let games = scenes(4, "utica: brown us_4th; rome: hampton us_5th").map(|game| {
        game.give(Us, "campaign_for_montreal").give(British, "heavy_rains").orders(
            "play_event campaign_for_montreal; activate_leader brown; activate_leader hampton; react heavy_rains rome",
        )
    });
    let free =
        games.clone().map(|it| it.orders("lead_off utica; pick_up us_4th; march rome").verdicts("pick_up us_5th"));
    assert_eq!(free, ["ok", "reaction"]);
    assert_eq!(games.map(|it| it.orders("lead_off rome").verdicts("pick_up us_5th")), ["ok", "ok"]);
}
