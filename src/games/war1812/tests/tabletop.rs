use serde_json::json;

use super::helpers::*;
use crate::games::war1812::model::{Stage, UnitNo};

#[test]
fn a_report_is_checked_and_takes_effect_only_when_confirmed() {
    let (mut game, _, us) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    let unit = game.force(us).units[0].number;
    let report = |winner, unit, men| {
        typed("report", json!({"report": {"winner": winner, "losses": [{"unit": unit, "men": men}]}}))
    };
    fight(&mut game, &[3, 3]);
    for wrong in [report("british", unit, 801), report("british", UnitNo(999), 1), report("us", unit, 800)] {
        assert_eq!(game.verdict(BRITISH, wrong), "war1812.report");
    }
    assert_eq!(game.verdict(US, typed("confirm", json!({}))), "game.battle_report");
    assert_eq!(game.verdict(US, typed("pass", json!({}))), "war1812.planning");
    assert_eq!(game.send(BRITISH, report("british", unit, 800), &[]).force(us).men(), 800);
    assert_eq!(game.verdict(BRITISH, typed("confirm", json!({}))), "game.turn");
    game.send(US, typed("dispute", json!({})), &[]).send(US, report("british", unit, 100), &[]);
    assert_eq!(game.send(BRITISH, typed("confirm", json!({})), &[]).force(us).men(), 700);
    assert_eq!(game.state.stage(), Some(Stage::Orders));
}

#[test]
fn with_no_umpire_a_third_dispute_goes_to_the_dice() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    fight(&mut game, &[3, 3]);
    for combat_rolls in [0, 0, 2] {
        game.send(US, typed("report", json!({"report": {}})), &[]).send(BRITISH, typed("dispute", json!({})), &[]);
        assert_eq!(game.rolls_for("war1812.combat"), combat_rolls);
    }
}
