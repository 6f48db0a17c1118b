use super::helpers::*;
use crate::games::madison::{
    model::Command,
    scenario::{Effect, Side::Us},
};

#[test]
fn a_card_gives_its_points_or_its_alternative() {
    let [old, game] =
        scenes(1, "oswego: uss_julia* uss_scourge*; erie: uss_ariel*").map(|it| it.give(Us, "wasp_and_frolic"));
    let orders = "play_event wasp_and_frolic instead lake_ontario; play_event wasp_and_frolic lake_ontario";
    assert_eq!((old.verdicts(orders).as_str(), game.verdicts(orders).as_str()), ("events events", "ok choices"));
    let after = |order| {
        let game = game.clone().orders(order);
        (game.state.score, game.whereabouts("uss_julia uss_scourge uss_ariel"))
    };
    assert_eq!(after("play_event wasp_and_frolic"), (1, "oswego* oswego* erie*".into()));
    assert_eq!(after("play_event wasp_and_frolic instead lake_ontario"), (0, "oswego oswego erie*".into()));
    assert_eq!(
        game.verdicts("play_event wasp_and_frolic instead; play_event wasp_and_frolic instead lake_huron"),
        "choices choices"
    );
    assert_eq!(game.verdicts("play_event constitution_and_guerriere instead"), "choices");
}

/// The places for which a card's own effects, or its alternative, are listed.
fn targets(turn: u8, stacks: &str, card: &str, is_alternative: bool) -> String {
    let actions = scene(turn, stacks).holding(card, "").actions(Us.seat());
    let places = actions.iter().filter_map(|action| match *action {
        Command::PlayEvent { alternative, at: Some(at), .. } if alternative == is_alternative => Some(at.to_string()),
        _ => None,
    });
    Vec::from_iter(places).join(" ")
}

#[test]
fn a_raid_falls_next_to_troops_or_on_the_shore_of_a_controlled_lake() {
    let stacks = "lewiston: us_4th; queenston: br_13th; york: br_49th; port_dover: br_70th; lake_ontario: uss_julia";
    assert_eq!(targets(1, stacks, "privateers_put_to_sea", false), "queenston");
    assert_eq!(targets(4, stacks, "enterprise_and_boxer", true), "york");
    let game = scene(1, stacks).give(Us, "privateers_put_to_sea").orders("play_event privateers_put_to_sea queenston");
    assert_eq!(game.whereabouts("br_13th br_49th"), "lost york");
}

#[test]
fn troops_muster_at_a_home_town_and_entrench_wherever_they_are_in_supply() {
    let stacks = "buffalo: us_4th; schlosser: us_5th; queenston: us_6th; quebec: us_9th; detroit: us_10th";
    assert_eq!(targets(1, stacks, "essex_and_alert", true), "buffalo detroit");
    assert_eq!(targets(4, stacks, "craney_island", false), "queenston schlosser buffalo");
    let mustered = scene(1, stacks).give(Us, "essex_and_alert").orders("play_event essex_and_alert instead buffalo");
    assert_eq!(mustered.whereabouts("us_18th"), "buffalo");
    let dug_in = scene(4, stacks).give(Us, "craney_island").orders("play_event craney_island queenston");
    assert_eq!(dug_in.state.works[dug_in.place("queenston")].fort, 2);
}

#[test]
fn few_cards_only_score_since_revision_2() {
    let plain = scenes(1, "").map(|game| {
        let cards = game.rules.cards.values();
        cards.filter(|card| matches!(card.effects[..], [Effect::Score { .. }]) && card.alternative.is_empty()).count()
    });
    assert_eq!(plain, [27, 7]);
}
