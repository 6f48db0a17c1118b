use super::*;

/// Battle 1 is two companies and two wagons against two bands. Battle 2 is the Huron against one.
fn two_battles(more_seats: &[Seat]) -> Game {
    let mut game = at_war_with(4, TABLETOP, more_seats);
    game.order(march(&["55th_3", "55th_4"], "bushy_run"), &[2]).order(sail("huron", &[], "schlosser"), &[3]);
    game.end_turn(&[]);
    game
}

fn loss(unit: &str, casualties: u8, officer: bool) -> Value {
    json!({"unit": unit, "casualties": casualties, "officer": officer})
}

#[test]
fn each_pending_battle_has_a_sheet() {
    let sheets = &two_battles(&[]).view(Seats::NONE)["battles"];
    let facts = |sheet: &Value| json!(["kind", "place", "wagons", "warriors", "canoes"].map(|field| &sheet[field]));
    assert_eq!(facts(&sheets[0]), json!(["land", "bushy_run", 2, 16, 0]));
    assert_eq!(facts(&sheets[1]), json!(["ship", "detroit_river", 0, 8, 2]));
    assert_eq!(sheets[1]["units"][0]["ship"]["swivels"], 4);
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

#[test]
fn battles_are_settled_in_any_order_and_only_by_the_other_side() {
    let mut game = two_battles(&[]);
    assert_eq!(game.ruling(answer("confirm", 2)), "game.battle_report");
    assert_eq!(game.ruling(march(&["42nd_1"], "trenton")), "pontiac.sequence");
    game.order(report(2, json!({})), &[]);
    assert_eq!(game.ruling(answer("confirm", 2)), "game.battle_report");
    assert_eq!(game.send(NATIVE, answer("confirm", 2), &[]).state.turn, 3);
    assert_eq!(game.settle(json!({}), &[]).state.turn, 4);
}

#[test]
fn a_third_dispute_leaves_the_battle_to_the_dice_unless_there_is_an_umpire() {
    for (more_seats, pending) in [(&[][..], 1), (&[Seat::UMPIRE][..], 2)] {
        let mut game = two_battles(more_seats);
        for _ in 0..3 {
            assert_eq!(game.state.battles.len(), 2);
            game.order(report(1, json!({})), &[]).send(NATIVE, answer("dispute", 1), &[]);
        }
        assert_eq!(game.state.battles.len(), pending);
    }
}

#[test]
fn the_umpire_upholds_a_disputed_report_or_gives_another() {
    let mut game = two_battles(&[Seat::UMPIRE]);
    let ruling = json!({"type": "pontiac.rule_on_battle", "battle": 1});
    assert_eq!(game.correction_verdict(&ruling), "game.umpire");
    game.order(report(1, json!({})), &[]).send(NATIVE, answer("dispute", 1), &[]);
    assert_eq!(
        game.correction_verdict(&with(ruling.clone(), "report", json!({"destroyed": 3}))),
        "pontiac.land_battle"
    );
    assert_eq!(game.clone().correct(ruling.clone()).whereabouts("55th_3"), "bushy_run");
    assert_eq!(game.correct(with(ruling, "report", json!({"destroyed": 1}))).whereabouts("55th_3"), "pitt");
    assert_eq!(game.correct(json!({"type": "pontiac.cancel_battle", "battle": 2})).state.turn, 4);
}

#[test]
fn a_result_from_the_dice_is_a_possible_report_with_the_same_aftermath() {
    for seed in 0..40 {
        let mut rolled = two_battles(&[]);
        let mut reported = rolled.clone();
        rolled.luck = crate::dice::Stream::throwaway("aftermath", seed);
        let battle = 1 + seed as u16 % 2;
        rolled.run(&[], |rules, cx| rules.fight_with_dice(battle, cx));
        let result = json!(rolled.events().next().unwrap())["report"].clone();
        let recovery: Vec<u32> = rolled.rolls().skip(3).map(|roll| roll.faces[0]).collect();
        reported.send(NATIVE, report(battle, result), &[]).order(answer("confirm", battle), &recovery);
        assert_eq!(reported.state, rolled.state);
    }
}
