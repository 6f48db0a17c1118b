use serde_json::{Value, json};

use super::helpers::*;
use crate::games::war1812::scenario::{
    Side::Us,
    Troops::{Volunteers, Warriors},
};

#[test]
fn doubling_the_other_total_earns_a_try_that_must_beat_his_initiative() {
    let (game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    let attempt = typed("attempt", json!({"stratagem": "ambush"}));
    let mut short = game.clone();
    fight(&mut short, &[2, 4]);
    assert_eq!(short.verdict(BRITISH, attempt.clone()), "war1812.ambush");
    for (face, succeeds) in [(3, false), (4, true)] {
        let mut game = game.clone();
        fight(&mut game, &[2, 5]);
        assert_eq!(sheet(game.send(BRITISH, attempt.clone(), &[face]))["deployment"].is_object(), succeeds);
    }
}

#[test]
fn native_allies_add_one_to_the_defender() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    game.put(Us, Warriors, 200, "buffalo");
    let mut doubled = game.clone();
    fight(&mut game, &[2, 5]);
    assert_eq!(sheet(&game)["advantage"], Value::Null);
    fight(&mut doubled, &[1, 5]);
    assert_eq!(
        sheet(doubled.send(BRITISH, typed("attempt", json!({"stratagem": "ambush"})), &[4]))["deployment"],
        Value::Null
    );
}

#[test]
fn the_sheet_gives_the_deployment() {
    for (stratagem, first, reserve) in [("ambush", 9, 1), ("surprise", 8, 2)] {
        let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
        for _ in 0..9 {
            game.put(Us, Volunteers, 300, "buffalo");
        }
        fight(&mut game, &[1, 6]);
        game.send(BRITISH, typed("attempt", json!({"stratagem": stratagem})), &[6]);
        let expected = json!({"by": "british", "stratagem": stratagem, "placed_first": first, "in_reserve": reserve});
        assert_eq!(sheet(&game)["deployment"], expected);
    }
}
