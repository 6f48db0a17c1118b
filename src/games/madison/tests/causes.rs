use super::helpers::*;
use crate::games::madison::{
    model::Decision,
    scenario::Side::{British, Us},
};

fn verdicts(turn: u8, stacks: &str, card: &str) -> [String; 2] {
    scenes(turn, stacks).map(|game| game.give(Us, card).verdicts(&format!("play_event {card}")))
}

#[test]
fn new_orleans_waits_for_autumn_since_revision_2() {
    assert_eq!(verdicts(7, "", "battle_of_new_orleans"), ["ok", "causes"]);
    assert_eq!(verdicts(8, "", "battle_of_new_orleans"), ["ok", "ok"]);
}

#[test]
fn the_caledonia_must_be_afloat_with_troops_near_buffalo() {
    let verdicts = |stacks| verdicts(1, stacks, "cutting_out_the_caledonia");
    assert_eq!(verdicts("fort_erie: hms_caledonia; lewiston: us_4th"), ["ok", "ok"]);
    assert_eq!(verdicts("fort_erie: hms_caledonia; fort_niagara: us_4th"), ["ok", "causes"]);
    assert_eq!(verdicts("fort_erie: hms_caledonia*; buffalo: us_4th"), ["ok", "causes"]);
    assert_eq!(verdicts("buffalo: us_4th"), ["ok", "causes"]);
}

#[test]
fn a_raid_from_the_lake_needs_a_finished_vessel() {
    assert_eq!(verdicts(7, "erie: uss_ariel", "raid_on_port_dover"), ["ok", "ok"]);
    assert_eq!(verdicts(7, "erie: uss_ariel*; oswego: uss_julia", "raid_on_port_dover"), ["ok", "causes"]);
}

#[test]
fn fort_niagara_is_stormed_only_by_troops_nearby() {
    let storm = |british: &str| {
        scenes(5, &format!("fort_niagara: us_14th; {british}: br_100th")).map(|game| {
            let game = game.holding("", "night_assault_on_fort_niagara").british_to_play().orders("keep_for_winter");
            game.verdicts("play_event night_assault_on_fort_niagara")
        })
    };
    assert_eq!(storm("fort_george"), ["ok", "ok"]);
    assert_eq!(storm("quebec"), ["ok", "causes"]);
}

#[test]
fn a_battle_card_needs_its_leader_and_its_ground_in_that_battle() {
    let stand = |stacks, card, at| {
        let game = scene(1, stacks).give(British, card).give(British, "improved_defense");
        march_on(game, "lewiston", "us_5th", at).orders("fight").verdicts(&format!("play_battle_card {card}"))
    };
    assert_eq!(stand("lewiston: us_5th; queenston: shawnee tecumseh", "ambush_at_brownstown", "queenston"), "ok");
    assert_eq!(
        stand("lewiston: us_5th; queenston: shawnee; york: tecumseh", "ambush_at_brownstown", "queenston"),
        "causes"
    );
    let is_asked = |at| {
        let game = scene(1, &format!("lewiston: us_5th; {at}: br_41st br_13th")).give(Us, "the_fishermans_path");
        march_on(game, "lewiston", "us_5th", at).orders("fight").asks(Us, Decision::BattleCard)
    };
    assert_eq!(["queenston", "schlosser"].map(is_asked), [true, false]);
}

#[test]
fn nobody_is_asked_for_a_reaction_whose_cause_is_missing() {
    let is_asked = |stacks| {
        let game = scene(1, stacks).give(British, "dearborns_armistice");
        game.orders("spend 2; activate_leader hull").asks(British, Decision::Reaction)
    };
    assert_eq!(["detroit: hull; albany: dearborn", "detroit: hull"].map(is_asked), [true, false]);
}
