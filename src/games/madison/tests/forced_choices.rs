use super::helpers::*;
use crate::games::madison::model::Decision::{self, Card, LeadUnit, Movement, Operations};

/// What is asked next, at each revision.
fn asked(turn: u8, stacks: &str, play: impl Fn(Game) -> Game) -> [Decision; 2] {
    scenes(turn, stacks).map(|game| play(game).state.awaited.unwrap().decision)
}

#[test]
fn a_lone_unit_is_picked_up() {
    let members =
        |stacks| scenes(1, stacks).map(|it| it.orders("spend 2; activate_units utica").state.force().members.len());
    assert_eq!(members("utica: us_4th hull"), [0, 1]);
    assert_eq!(members("utica: us_4th us_5th"), [0, 0]);
}

#[test]
fn a_card_with_nothing_to_activate_is_finished() {
    assert_eq!(asked(1, "albany: dearborn", |game| game.orders("spend 2")), [Operations, Card]);
    assert_eq!(asked(1, "albany: dearborn", |game| game.orders("spend 3")), [Operations, Operations]);
}

#[test]
fn a_force_halts_when_it_can_pay_for_no_link() {
    let orders = "spend 1; activate_units french_mills; pick_up us_4th; march malone; march potsdam";
    assert_eq!(asked(1, "french_mills: us_4th", |game| game.orders(orders)), [Movement, Movement]);
    let to_the_end = |game: Game| game.orders(orders).orders("march ogdensburg");
    assert_eq!(asked(1, "french_mills: us_4th", to_the_end), [Movement, Card]);
}

#[test]
fn passengers_land_when_they_can_sail_no_further() {
    let aboard = |last_legs: &str| {
        scenes(4, "oswego: chauncey uss_oneida us_4th").map(|game| {
            let game =
                game.orders("spend 2; activate_leader chauncey; pick_up uss_oneida; embark us_4th; sail genesee");
            game.orders(last_legs).whereabouts("us_4th")
        })
    };
    assert_eq!(aboard("sail oswego; sail genesee"), ["aboard", "aboard"]);
    assert_eq!(aboard("sail oswego; sail genesee; sail york"), ["aboard", "york"]);
}

#[test]
fn a_lead_unit_is_asked_for_only_if_they_differ() {
    let is_asked = |attackers: &str| {
        scenes(7, &format!("schlosser: {attackers}; lewiston: br_13th")).map(|game| {
            let game = march_on(game, "schlosser", attackers, "lewiston").orders("fight");
            game.rolls().next().is_none() && game.state.awaited.unwrap().decision == LeadUnit
        })
    };
    assert_eq!(is_asked("us_5th us_13th"), [true, false]);
    assert_eq!(is_asked("us_5th us_6th"), [true, true]);
}
