use super::helpers::*;
use crate::games::madison::{model::Command, scenario::Side::Us};

/// What the bot does with its next card, at each revision.
fn card_play(turn: u8, stacks: &str) -> [Game; 2] {
    scenes(turn, stacks).map(|game| {
        let mut game = game.orders("spend 2");
        while let Some((seat, command)) = game.choose(true).filter(|_| game.state.operations.is_some()) {
            game.play(seat, &command, &[]);
        }
        game
    })
}

#[test]
fn the_bot_marches_to_an_empty_town_at_either_revision() {
    let games = card_play(4, "bay_of_quinte: us_6th; kingston: br_49th br_1_8th br_13th");
    assert_eq!(games.map(|game| game.whereabouts("us_6th")), ["york", "york"]);
}

#[test]
fn the_bot_spares_a_vessel_for_the_next_lake() {
    let games = card_play(4, "lake_erie: uss_lawrence uss_somers");
    assert_eq!(games.map(|game| game.whereabouts("uss_lawrence uss_somers")), ["lake_erie lake_huron"; 2]);
}

#[test]
fn the_bot_attacks_a_port_only_with_a_clear_edge() {
    let attacks = |ours: &str| {
        let game = scene(4, &format!("lake_erie: {ours}; port_dover: hms_hunter hms_chippawa"));
        let choice = game.holding("", "").give(Us, "enterprise_and_boxer").choose(true).unwrap().1;
        matches!(choice, Command::PlayEvent { at: Some(_), .. })
    };
    assert_eq!(["uss_lawrence uss_niagara uss_ariel perry", "uss_somers"].map(attacks), [true, false]);
}
