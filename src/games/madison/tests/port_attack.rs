use super::helpers::*;
use crate::games::madison::{
    model::Decision,
    scenario::Side::{British, Us},
};

const ATTACK: &str = "play_event enterprise_and_boxer port_dover";
const EVERYONE: &str = "uss_somers uss_tigress hms_chippawa hms_little_belt hms_detroit norfolk_militia";

fn off_port_dover(ours: &str) -> Game {
    let theirs = "port_dover: hms_chippawa hms_little_belt hms_detroit* norfolk_militia; fort_malden: hms_hunter*";
    scene(4, &format!("{ours}; {theirs}")).give(Us, "enterprise_and_boxer")
}

#[test]
fn only_a_fleet_in_the_box_attacks_a_port_and_only_finished_vessels() {
    assert_eq!(off_port_dover("erie: uss_somers").verdicts(ATTACK), "choices");
    let game = off_port_dover("lake_erie: uss_somers");
    assert_eq!(game.verdicts(&format!("{ATTACK}; play_event enterprise_and_boxer fort_malden")), "ok choices");
}

#[test]
fn the_winner_keeps_the_lake_and_those_ashore_are_spared() {
    let after = |face| fought(off_port_dover("lake_erie: uss_somers uss_tigress").orders(ATTACK), &[face]);
    let routed = after(6);
    assert_eq!(routed.reckoning(), "2 against 2");
    assert_eq!(routed.whereabouts(EVERYONE), "lake_erie lake_erie lost lost port_dover* port_dover");
    assert!(routed.state.score == 0 && routed.asks(British, Decision::Card));
    assert_eq!(after(5).whereabouts(EVERYONE), "lake_erie lake_erie lost port_dover* port_dover* port_dover");
}

#[test]
fn a_beaten_attacker_makes_for_port_and_loses_the_lake() {
    let game = fought(off_port_dover("lake_erie: uss_somers uss_tigress").orders(ATTACK), &[2]).orders("retreat erie");
    assert_eq!(game.whereabouts(EVERYONE), "erie* lost port_dover port_dover port_dover* port_dover");
    assert!(game.state.score == -2 && game.asks(British, Decision::Card));
}

#[test]
fn a_fort_shelters_the_vessels_under_it() {
    let game = scene(4, "lake_erie: uss_somers; fort_malden: hms_chippawa").give(Us, "enterprise_and_boxer");
    let game = game.orders("play_event enterprise_and_boxer fort_malden");
    assert_eq!(game.reckoning(), "1 against 1; -1 the fort raises the defender's class");
}
