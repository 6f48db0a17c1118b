use super::helpers::*;
use crate::games::madison::scenario::Side::{British, Us};

#[test]
fn a_battle_card_lasts_one_round_unless_it_says_otherwise() {
    let game = scene(1, "schlosser: us_5th us_20th; lewiston: caughnawaga wyandot_miami");
    let game = game.give(Us, "tactical_maneuver brocks_bluff").give(British, "improved_defense");
    let game = march_on(game, "schlosser", "us_5th us_20th", "lewiston").orders("fight");
    assert_eq!(
        game.verdicts("play_battle_card brocks_bluff; play_battle_card essex_and_alert"),
        "battle_cards battle_cards"
    );
    let game = game.orders("play_battle_card tactical_maneuver; play_battle_card improved_defense");
    assert_eq!(game.verdicts("lead_with caughnawaga; lead_with us_4th"), "lead_units lead_units");
    let game = game.orders("lead_with us_5th").rolling("lead_with caughnawaga", &[3, 3]);
    assert_eq!(game.reckoning(), "7 against 6; +2 Tactical Maneuver; -1 Improved Defense");
    assert_eq!(game.orders("lead_with caughnawaga").reckoning(), "3 against 4; -1 odds of 1:2; -1 Improved Defense");
}
