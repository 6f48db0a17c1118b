use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{Seats, Visibility, part::Secrets, testing::ACCEPTED},
    games::war1812::{
        model::{Event, Post, ShipStatus, Stage},
        scenario::{Service, Side::Us, War1812},
    },
};

fn plan(fields: Value) -> Value {
    typed("plan_navy", fields)
}

/// Britain blockades the Capes, and has three half squadrons more. The ocean fleet has a commander.
fn at_sea(mut game: Game) -> Game {
    float(&mut game, &[(Us, "delaware_bay", 44), (Us, "delaware_bay", 18)]);
    game.officer(Us, Service::Naval, Post::Waters(waters(&game, "the_capes")), 4);
    game.send(BRITISH, typed("blockade", json!({"coast": "the_capes"})), &[]);
    game
}

#[test]
fn a_navy_has_one_plan_a_month_and_none_in_revision_1() {
    assert_eq!(at_both(|game| game.verdict(BRITISH, plan(json!({})))), ["war1812.planning", ACCEPTED]);
    let mut game = at_sea(empty());
    assert_eq!(game.clone().at(1812, 7, Stage::Muster).verdict(BRITISH, plan(json!({}))), "war1812.planning");
    game.send(BRITISH, plan(json!({})), &[]).send(US, plan(json!({})), &[]);
    let later = [
        (BRITISH, plan(json!({}))),
        (BRITISH, typed("lift_blockade", json!({"coast": "the_capes"}))),
        (US, typed("assign_ships", json!({"raiding": true}))),
        (US, typed("sortie", json!({"waters": "the_capes"}))),
    ];
    assert_eq!(later.map(|(seat, command)| game.verdict(seat, command)), ["war1812.naval_plans"; 4]);
}

#[test]
fn a_plan_is_sealed_and_does_nothing_until_both_have_passed() {
    let mut game = at_sea(empty());
    game.send(BRITISH, plan(json!({"blockade": ["delaware_bay"]})), &[]);
    let seals = Vec::from_iter(game.events().map(War1812::visibility));
    assert_eq!(seals, [Visibility::Open, Visibility::Sealed(Seats::only(BRITISH))]);
    assert_eq!(game.view(Seats::only(US))["naval_plans"], json!([{"id": "british", "plan": null}]));
    game.send(US, plan(json!({"raiders": [2]})), &[]);

    let navy = |game: &Game| {
        let navy = &game.state.navy;
        (json!(game.rules.waters.ids(navy.blockaded.iter())), [0, 1].map(|ship| navy.ships[ship].status))
    };
    assert_eq!(navy(&game), (json!(["the_capes"]), [ShipStatus::Ready; 2]));
    assert_eq!(navy(game.pass_both(&[])), (json!(["delaware_bay"]), [ShipStatus::Ready, ShipStatus::Raiding]));
    assert_eq!(game.events().filter(|event| War1812::visibility(event) == Visibility::Reveal).count(), 2);
}

#[test]
fn a_plan_asks_only_for_what_the_navy_has() {
    let game = at_sea(empty());
    let coasts = |count| game.rules.waters.ids(game.rules.sets.coasts.take(count).iter());
    for (seat, fields, verdict) in [
        (BRITISH, json!({"blockade": coasts(4)}), ACCEPTED),
        (BRITISH, json!({"blockade": coasts(5)}), "war1812.blockade"),
        (BRITISH, json!({"blockade": ["lake_erie"]}), "war1812.blockade"),
        (BRITISH, json!({"blockade": ["the_capes", "the_capes"]}), "war1812.naval_plans"),
        (BRITISH, json!({"raiders": []}), "war1812.warships"),
        (US, json!({"raiders": [3]}), "war1812.warships"),
        (US, json!({"raiders": [1], "sorties": ["delaware_bay"]}), ACCEPTED),
        (US, json!({"raiders": [1, 2], "sorties": ["the_capes"]}), "war1812.sortie"),
        (US, json!({"sorties": ["the_capes", "delaware_bay"]}), "war1812.sortie"),
    ] {
        assert_eq!(game.verdict(seat, plan(fields.clone())), verdict, "{fields}");
    }
}

#[test]
fn a_planned_sortie_meets_the_blockaders_that_the_other_plan_leaves_there() {
    for (coast, faces, battles) in [("the_capes", &[1][..], 1), ("delaware_bay", &[], 0)] {
        let mut game = at_sea(empty());
        game.send(US, plan(json!({"sorties": ["the_capes"]})), &[]).send(
            BRITISH,
            plan(json!({"blockade": [coast]})),
            &[],
        );
        let began = game.pass_both(faces).events().filter(|event| matches!(event, Event::SeaBattleBegan { .. }));
        assert_eq!(began.count(), battles);
    }
}

#[test]
fn blockaders_could_slip_away_from_an_open_sortie_only_in_revision_1() {
    let challenged = |game| {
        let mut game = at_sea(game);
        game.send(US, typed("sortie", json!({"waters": "the_capes"})), &[]);
        game
    };
    let lift = typed("lift_blockade", json!({"coast": "the_capes"}));
    assert_eq!(at_both(|game| challenged(game).verdict(BRITISH, lift.clone())), [ACCEPTED, "war1812.sortie"]);
    assert_eq!(challenged(empty()).verdict(BRITISH, plan(json!({"blockade": []}))), "war1812.sortie");
}

#[test]
fn a_plan_shuts_no_more_coasts_than_an_umpire_has_left_squadrons_for() {
    let mut game = at_sea(empty());
    game.send(BRITISH, plan(json!({"blockade": ["delaware_bay", "the_capes"]})), &[]);
    game.correct(typed("set_squadrons", json!({"half_squadrons": 1, "convoys": 0})));
    assert_eq!(game.pass_both(&[]).state.navy.blockaded.count(), 1);
}
