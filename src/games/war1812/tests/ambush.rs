use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::war1812::scenario::{
        Side::Us,
        Troops::{Volunteers, Warriors},
    },
};

#[test]
fn revision_1_asks_before_each_try() {
    let (game, ..) = facing(empty_at(1, tabletop()), "buffalo", 800, 800);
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
    assert_eq!(game.rolls_for("war1812.ambush"), 2);
    fight(&mut doubled, &[1, 5, 4]);
    assert_eq!(sheet(&doubled)["deployment"], Value::Null);
}

#[test]
fn doubling_the_other_total_earns_a_try_that_must_beat_his_initiative() {
    for (faces, succeeds) in [(&[2, 4][..], false), (&[2, 5, 3], false), (&[2, 5, 4], true)] {
        let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
        fight(&mut game, faces);
        assert_eq!((game.rolls().count(), sheet(&game)["deployment"].is_object()), (faces.len(), succeeds));
        assert!(game.state.battle().review().is_some(), "nobody is asked");
    }
}

#[test]
fn a_commander_left_to_himself_surprises_works_and_otherwise_ambushes() {
    for (place, stratagem) in [("fort_niagara", "surprise"), ("buffalo", "ambush")] {
        let (mut game, ..) = facing(empty_with(tabletop()), place, 800, 800);
        fight(&mut game, &[1, 6, 6]);
        assert_eq!(sheet(&game)["deployment"]["stratagem"], stratagem);
    }
}

#[test]
fn a_side_names_a_stratagem_beforehand_only_since_revision_2() {
    let name = |stratagem: Value| typed("attempt", json!({"stratagem": stratagem}));
    assert_eq!(at_both(|game| game.verdict(US, name(json!("ambush")))), ["war1812.ambush", ACCEPTED]);
    assert_eq!(empty().verdict(US, name(Value::Null)), "war1812.ambush");
}

#[test]
fn the_sheet_gives_the_deployment() {
    for (stratagem, first, reserve) in [("ambush", 9, 1), ("surprise", 8, 2)] {
        let mut game = empty_with(tabletop());
        game.send(BRITISH, typed("attempt", json!({"stratagem": stratagem})), &[]);
        let (mut game, ..) = facing(game, "buffalo", 800, 800);
        for _ in 0..9 {
            game.put(Us, Volunteers, 300, "buffalo");
        }
        fight(&mut game, &[1, 6, 6]);
        let expected = json!({"by": "british", "stratagem": stratagem, "placed_first": first, "in_reserve": reserve});
        assert_eq!(sheet(&game)["deployment"], expected);
    }
}
