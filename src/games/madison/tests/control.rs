//! Towns, lakes, supply, the calendar and victory.

use super::{
    Decision, Game,
    Side::{British, Us},
    scene, scene_with,
};
#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use crate::{engine::Ruleset, games::madison::state::Works};

/// Plays out the turn with no more cards.
fn next_turn(mut game: Game, faces: &[u32]) -> Game {
    game = game.holding("", "");
    game.run(faces, |rules, cx| rules.proceed(cx));
    game
}

#[test]
fn a_town_scores_while_enough_strength_stands_in_it() {
    let game = scene(1, "river_rouge: hull dragoons us_1st_detachment").orders("spend 2; activate_leader hull");
    assert_eq!(game.clone().orders("pick_up dragoons; march york").state.score, 0);
    let game = game.orders("pick_up dragoons us_1st_detachment; march york");
    assert_eq!(game.state.score, 3);
    assert_eq!(game.orders("drop_off dragoons; march river_rouge").state.score, 0);
}

#[test]
fn freeing_a_town_held_at_the_start_moves_the_marker() {
    let game = scene(4, "detroit: br_13th").british_to_play();
    assert_eq!(game.state.score, 0);
    assert_eq!(game.orders("spend 1; activate_units detroit; pick_up br_13th; march sandwich").state.score, 3);
}

#[test]
fn supply_needs_an_open_road_or_an_open_lake() {
    let west = |stacks| scene(4, stacks).is_supplied(British, "fort_malden");
    assert!(west("burlington_canada: us_4th"), "by Lake Ontario, the Niagara and Lake Erie");
    assert!(west("lake_ontario: uss_sylph"), "by the road");
    assert!(!west("burlington_canada: us_4th; lake_ontario: uss_sylph"));
    assert!(west("burlington_canada: us_1st_detachment; lake_ontario: uss_sylph"), "too weak to block it");
}

#[test]
fn a_supply_line_runs_three_spaces_past_the_last_garrison() {
    let game = scene(4, "lake_champlain: hms_chubb");
    assert!(game.is_supplied(Us, "montreal") && !game.is_supplied(Us, "trois_rivieres"));
    assert!(
        scene(4, "lake_champlain: hms_chubb; lacolle: us_4th; la_prairie: us_5th").is_supplied(Us, "trois_rivieres")
    );
}

#[test]
fn a_captured_port_burns_its_unfinished_vessels_and_the_rest_flee() {
    let capture = |others: &str| {
        let game = scene(
            4,
            &format!("lacolle: us_4th; isle_aux_noix: barclay hms_chubb hms_linnet*; quebec: br_13th; {others}"),
        );
        game.orders("spend 1; activate_units lacolle; pick_up us_4th; march isle_aux_noix")
    };
    assert_eq!(capture("").whereabouts("hms_chubb barclay hms_linnet"), "st_jean st_jean lost");
    assert_eq!(capture("st_jean: us_5th").whereabouts("hms_chubb barclay"), "lost quebec");
    let game = capture("plattsburg: br_41st");
    assert_eq!(
        game.verdicts("retreat st_jean; retreat whitehall; retreat kingston"),
        "ok captured_ports captured_ports"
    );
    assert!(game.orders("retreat plattsburg").asks(Us, Decision::Movement));
}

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
    assert_eq!(winter(Works::default(), &[3, 4]), "here here here here* here");
    assert_eq!(winter(Works { destroyed: true, ..Works::default() }, &[1, 6, 6, 1]), "here here* here here lost");
    assert_eq!(winter(Works { destroyed: true, depot: true, fort: 0 }, &[]), "here here here here here");
}

#[test]
fn being_out_of_supply_halves_the_quarters() {
    let game = next_turn(scene(2, "sorel: us_4th us_5th us_6th us_9th; montreal: br_13th; st_jean: br_41st"), &[1]);
    assert_eq!(game.whereabouts("us_4th us_9th"), "sorel sorel*");
}

#[test]
fn reinforcements_and_forts_come_by_the_calendar_unless_the_enemy_is_there() {
    let game = next_turn(scene(1, ""), &[]);
    assert_eq!(game.whereabouts("chauncey uss_governor_tompkins yeo"), "sackets_harbour sackets_harbour* unarrived");
    assert_eq!(game.state.works[game.place("sackets_harbour")].fort, 3);
    let game = next_turn(scene(1, "sackets_harbour: br_13th"), &[]).holding("", "army_bills").british_to_play();
    assert_eq!(
        (game.whereabouts("chauncey").as_str(), game.state.works[game.place("sackets_harbour")].fort),
        ("unarrived", 0)
    );
    let game = game.orders("spend 3; activate_units sackets_harbour; pick_up br_13th; march alexandria; finish");
    assert_eq!(game.whereabouts("chauncey"), "sackets_harbour");
}

#[test]
fn the_brock_is_never_built_once_york_has_fallen() {
    let start = scene(2, "river_rouge: us_4th");
    assert_eq!(next_turn(start.clone(), &[]).whereabouts("hms_brock"), "york*");
    let raided =
        start.orders("spend 1; activate_units river_rouge; pick_up us_4th; march york; march river_rouge; finish");
    assert_eq!(next_turn(raided, &[]).whereabouts("hms_brock"), "lost");
}

#[test]
fn the_confederacy_breaks_with_the_shawnee_or_three_other_members() {
    let lose = |units: &str| {
        let mut game = scene(4, "fort_malden: tecumseh shawnee wyandot_miami northwest_nations potawatomi mohawk");
        let units = game.rules.roster.get_all(&Vec::from_iter(units.split(' ').map(super::id)));
        game.run(&[], |rules, cx| {
            rules.lose(units, cx);
            rules.proceed(cx);
        });
        (game.whereabouts("tecumseh mohawk"), game.state.score)
    };
    assert_eq!(lose("wyandot_miami potawatomi"), ("fort_malden fort_malden".into(), 0));
    assert_eq!(lose("wyandot_miami potawatomi northwest_nations"), ("lost fort_malden".into(), 2));
    assert_eq!(lose("shawnee"), ("lost fort_malden".into(), 2));
}

#[test]
fn the_final_lead_sets_the_level_of_victory() {
    let ending = |score| {
        let game = next_turn(scene_with(8, "", |components, _| components.start.score = score), &[]);
        let reason = game.rules.outcome(&game.state).unwrap().reason;
        reason.split_once(" victory").unwrap().0.to_owned()
    };
    assert_eq!(
        [0, -9, -10, -20].map(ending),
        ["British marginal", "British marginal", "British substantial", "British decisive"]
    );
    assert_eq!(
        [1, 4, 5, 19].map(ending),
        ["American moral", "American moral", "American marginal", "American substantial"]
    );
}

#[test]
fn a_decisive_space_wins_only_in_strength_and_in_supply() {
    let outcome = |stacks| {
        let game = next_turn(scene(4, stacks), &[]);
        game.rules.outcome(&game.state).map(|outcome| outcome.reason)
    };
    assert_eq!(outcome("albany: br_103rd fencibles").as_deref(), Some("British victory by conquest."));
    assert_eq!(outcome("albany: br_103rd br_104th"), None);
    assert_eq!(outcome("albany: br_103rd fencibles; whitehall: us_4th; rome: us_5th"), None);
}
