use serde_json::{Value, json};

use super::helpers::*;
use crate::engine::testing::ACCEPTED;

fn loss(unit: &str, casualties: u8, officer: bool) -> Value {
    json!({"unit": unit, "casualties": casualties, "officer": officer})
}

#[test]
fn impossible_reports_are_refused() {
    let game = two_battles(&[]);
    let wiped_out = [loss("55th_3", 8, true), loss("55th_4", 8, true)];
    let cases = [
        (1, json!({"warriors_lost": 16}), ACCEPTED),
        (1, json!({"warriors_lost": 17}), "pontiac.report"),
        (1, json!({"destroyed": 2}), ACCEPTED),
        (1, json!({"destroyed": 3}), "pontiac.land_battle"),
        (1, json!({"taken": true}), "pontiac.land_battle"),
        (1, json!({"losses": [loss("55th_3", 8, true)]}), ACCEPTED),
        (1, json!({"losses": [loss("55th_3", 9, true)]}), "pontiac.report"),
        (1, json!({"losses": [loss("55th_3", 8, false)]}), "pontiac.report"),
        (1, json!({"losses": [loss("55th_3", 0, true)]}), "pontiac.report"),
        (1, json!({"losses": [loss("55th_1", 1, false)]}), "pontiac.report"),
        (1, json!({"losses": [loss("55th_3", 1, false), loss("55th_3", 1, false)]}), "pontiac.report"),
        (1, json!({"losses": wiped_out}), "pontiac.report"),
        (1, json!({"losses": wiped_out, "destroyed": 1}), ACCEPTED),
        (2, json!({"destroyed": 1}), "pontiac.ship_battle"),
        (2, json!({"losses": [loss("huron", 5, false)]}), ACCEPTED),
        (2, json!({"losses": [loss("huron", 6, false)]}), "pontiac.report"),
        (2, json!({"taken": true, "warriors_lost": 7}), ACCEPTED),
        (2, json!({"taken": true, "warriors_lost": 8}), "pontiac.report"),
        (3, json!({}), "pontiac.battles"),
    ];
    for (battle, result, expected) in cases {
        assert_eq!(game.ruling(report(battle, result.clone())), expected, "{result}");
    }
}
