use super::helpers::*;
use crate::games::madison::{
    model::{Decision, Works},
    scenario::Side::{British, Us},
};

#[test]
fn winter_sends_vessels_to_port_and_a_marker_keeps_the_points() {
    let game = next_turn(scene(2, "lake_erie: hms_hunter; erie: uss_adams"), &[]);
    assert!(game.asks(British, Decision::Harbour));
    let game = game.orders("retreat port_dover").holding("lake_fever", "craney_island");
    assert_eq!((game.state.turn.0, game.state.score), (4, 0));
    assert_eq!(game.public_view()["lakes"][2]["holder"], "british");
    assert!(game.is_supplied(Us, "lake_erie"), "a marker blocks nothing");
    let game = game.orders("spend 3; activate_units erie; pass; pick_up uss_adams; sail lake_erie");
    assert_eq!(game.state.score, 4);
    assert_eq!(game.orders("sail erie").state.score, 2);
}

#[test]
fn the_weakest_units_beyond_the_quarters_roll_for_attrition() {
    let winter = |works, faces: &[u32]| {
        let mut game = scene(2, "potsdam: us_25th us_5th us_4th new_york_1 ohio_militia");
        let potsdam = game.place("potsdam");
        game.state.works[potsdam] = works;
        let game = next_turn(game, faces);
        assert_eq!(game.rolls().filter(|roll| roll.rule.id == "madison.winter_quarters").count(), faces.len());
        game.whereabouts("us_25th us_5th us_4th new_york_1 ohio_militia").replace("potsdam", "here")
    };
    assert_eq!(winter(Works::default(), &[4, 3]), "here here here here* here");
    assert_eq!(winter(Works { destroyed: true, ..Works::default() }, &[1, 6, 6, 1]), "here here* here here lost");
    assert_eq!(winter(Works { destroyed: true, depot: true, fort: 0 }, &[]), "here here here here here");
}

#[test]
fn being_out_of_supply_halves_the_quarters() {
    let game = next_turn(scene(2, "sorel: us_4th us_5th us_6th us_9th; montreal: br_13th; st_jean: br_41st"), &[1]);
    assert_eq!(game.whereabouts("us_4th us_9th"), "sorel sorel*");
}

#[test]
fn the_worst_unit_rolls_first_since_revision_2() {
    let games = scenes(2, "potsdam: us_25th us_5th us_4th new_york_1 ohio_militia").map(|it| next_turn(it, &[1, 6]));
    assert_eq!(games.map(|it| it.whereabouts("new_york_1 ohio_militia")), ["potsdam* potsdam", "potsdam lost"]);
}

#[test]
fn american_losses_open_british_supply_in_the_same_winter_only_in_revision_1() {
    let rolls = REVISIONS.map(|revision| {
        let stacks =
            "moraviantown: ohio_militia; london: br_13th br_70th; oxford: us_1st_detachment; grand_river: dragoons*";
        let game = edited_scene_at(revision, 2, stacks, |components, _| {
            let cut =
                components.spaces.iter_mut().filter(|space| [id("oxford"), id("grand_river")].contains(&space.id));
            cut.for_each(|space| space.quarters = 0);
        });
        next_turn(game, &[1, 1]).rolls_for("madison.winter_quarters")
    });
    assert_eq!(rolls, [2, 3]);
}

#[test]
fn a_marker_is_lifted_after_the_spring_since_revision_2() {
    let springs = scenes(2, "lake_erie: hms_hunter").map(|game| next_turn(game, &[]).orders("retreat port_dover"));
    assert_eq!(springs.clone().map(|game| (game.state.turn.0, game.state.score)), [(4, 0); 2]);
    assert_eq!(springs.map(|game| next_turn(game, &[]).state.score), [0, 2]);
}
