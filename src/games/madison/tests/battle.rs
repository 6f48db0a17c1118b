use super::helpers::*;
use crate::games::madison::{model::Decision, scenario::Side::British};

#[test]
fn the_option_lets_the_attacker_break_off() {
    let after_an_exchange = |break_off| {
        let game = scene_with(7, "schlosser: us_5th us_13th; lewiston: br_13th br_70th", |_, options| {
            options.break_off = break_off
        });
        fought(march_on(game, "schlosser", "us_5th us_13th", "lewiston"), &[3, 4])
    };
    assert!(after_an_exchange(false).asks(British, Decision::LeadUnit));
    let game = after_an_exchange(true);
    assert_eq!(game.verdicts("fight; retreat genesee"), "ok retreat");
    let game = game.orders("retreat schlosser");
    assert_eq!(game.whereabouts("us_5th us_13th"), "schlosser* schlosser");
    assert!(game.asks(British, Decision::Card));
}

#[test]
fn a_rolls_outcome_has_the_tables_code_only_in_revision_1() {
    let outcomes = scenes(7, "schlosser: us_5th; lewiston: br_13th").map(|game| {
        let game = fought(march_on(game, "schlosser", "us_5th", "lewiston"), &[2, 3]);
        game.rolls().next().unwrap().outcome.clone()
    });
    assert_eq!(outcomes, ["AR: the attacker retreats", "the attacker retreats"]);
}
