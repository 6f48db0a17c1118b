use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        form::{Field, Input},
        part::Compose,
        testing::{Desk, rolls_dice},
    },
    games::madison::scenario::Side::{British, Us},
};

/// The cost, and then the warnings.
fn preview(game: &Game, order: &str) -> Vec<String> {
    let (side, command) = game.parse(order);
    let preview = game.rules.preview(&game.state, side.seat(), &Game::command(command));
    Vec::from_iter(preview.cost.map(|cost| cost.text).into_iter().chain(preview.warnings))
}

fn offered(field: &Field) -> Vec<&Value> {
    let (Input::One { options } | Input::Many { options, .. }) = &field.input else { panic!("{field:?}") };
    options.iter().map(|option| &option.value).collect()
}

#[test]
fn a_pick_up_offers_those_who_can_join_and_no_more_than_the_card_pays_for() {
    let game = scene(1, "albany: hull us_4th us_5th us_6th").orders("spend 2; activate_units albany");
    let form = Desk::of_seat(&game, Us.seat()).open(&game.parse("pick_up us_4th").1);
    assert_eq!(offered(&form.fields[0]), ["us_4th", "us_5th", "us_6th"]);
    assert!(matches!(form.fields[0].input, Input::Many { min: 1, max: 2, .. }));
}

#[test]
fn an_embarkation_is_cut_to_what_the_vessels_hold() {
    let game = scene(1, "oswego: dearborn uss_julia us_5th ohio_detachment us_1st_detachment")
        .orders("spend 3; activate_leader dearborn; pick_up uss_julia");
    let desk = Desk::of_seat(&game, Us.seat());
    let form = desk.open(&game.parse("embark ohio_detachment").1);
    assert_eq!(offered(&form.fields[0]), ["us_1st_detachment", "ohio_detachment", "dearborn"]);
    let form = desk.set(&form, "/units", json!(["us_1st_detachment", "ohio_detachment"]));
    assert_eq!(form.command["units"], json!(["us_1st_detachment"]));
}

#[test]
fn an_umpire_is_offered_only_water_for_a_vessel() {
    let game = scene(1, "oswego: uss_julia; albany: us_4th; york: york_militia");
    let desk = Desk::of_umpire(&game);
    let form = desk.open(&json!({"type": "madison.place_unit", "unit": "us_4th", "at": "albany"}));
    let form = desk.set(&form, "/unit", json!("uss_julia"));
    assert_eq!(form.command["at"], "oswego");
    let places = offered(&form.fields[1]);
    assert_eq!(["lake_erie", "albany", "york"].map(|place| places.contains(&&json!(place))), [true, false, false]);
}

#[test]
fn the_play_books_attack_on_queenston_is_foretold() {
    let game = begun("queenston", &[]).orders(
        "play_event campaign; activate_leader van_rensselaer; finish; pass; pick_up new_york_1; \
         march lewiston; pick_up new_york_2",
    );
    assert_eq!(
        preview(&game, "march queenston"),
        [
            "3 of 4 movement points, leaving 1",
            "The Americans attack Queenston with strength 8 against 4.",
            "The attacker rolls 2 dice at -2, if the best units lead: +1 (odds of 2:1), -1 (invasion route), -1 \
             (regulars defend in the clear), -1 (class of the lead units).",
            "Unless another card is played, your chances in round 1 are 8% to win, 33% of an exchange of losses, \
             and 58% to lose.",
            "Queenston is worth 1 point.",
            "The British may retreat before combat.",
        ]
    );
    let game = game.orders("march queenston; fight");
    assert_eq!(
        preview(&game, "play_battle_card tactical_maneuver"),
        [
            "The Americans attack Queenston with strength 8 against 4.",
            "The attacker rolls 2 dice at 0, if the best units lead: +1 (odds of 2:1), -1 (invasion route), -1 \
             (regulars defend in the clear), +2 (Tactical Maneuver), -1 (class of the lead units).",
            "Unless another card is played, your chances in round 1 are 28% to win, 44% of an exchange of losses, \
             and 28% to lose.",
            "Queenston is worth 1 point.",
        ]
    );
}

#[test]
fn a_march_warns_of_the_town_that_it_gives_up() {
    let game = scene(1, "york: us_5th").orders("spend 1; activate_units york; pick_up us_5th");
    assert_eq!(
        preview(&game, "march river_rouge"),
        ["1 of 6 movement points, leaving 5", "You give up York, worth 3 points.",]
    );
}

#[test]
fn a_voyage_foretells_the_landing_at_its_end() {
    let game = scene(1, "oswego: uss_oneida us_5th; york: york_militia")
        .orders("spend 2; activate_units oswego; pick_up uss_oneida; embark us_5th");
    assert_eq!(
        preview(&game, "sail york"),
        [
            "1 of 5 movement points, leaving 4",
            "A landing there would bring on a battle, as follows.",
            "The Americans attack York with strength 4 against 3.",
            "The attacker rolls 2 dice at -1: 0 (odds of 1:1), -1 (amphibious attack), -1 (forest), +1 (class of \
             the lead units).",
            "Unless another card is played, your chances in round 1 are 17% to win, 42% of an exchange of losses, \
             and 42% to lose.",
            "York is worth 3 points.",
            "The British may retreat before combat.",
        ]
    );
}

#[test]
fn an_event_says_which_of_its_parts_would_work() {
    let game = scene(1, "oswego: chauncey uss_julia* uss_scourge* uss_hamilton* uss_conquest*")
        .give(Us, "chauncey_buys_schooners");
    assert_eq!(
        preview(&game, "play_event chauncey_buys_schooners"),
        [
            "It makes ready 3 of these, at random: USS Conquest, USS Hamilton, USS Julia and USS Scourge.",
            "This part does nothing now: restore 1 reduced American unit in supply, at random.",
        ]
    );
}

#[test]
fn the_last_play_of_autumn_counts_the_cost_of_winter() {
    let game = scene(2, "schlosser: us_4th us_5th us_6th new_york_1").holding("fort_meigs", "army_bills");
    assert_eq!(
        preview(&game, "keep_for_winter"),
        [
            "Kept cards give no operations, now or in winter.",
            "Wintering at Schlosser leaves 4th Infantry and New York Militia 1 without quarters: each loses a step \
             50% of the time.",
        ]
    );
}

#[test]
fn the_treatys_preview_is_the_same_whoever_holds_new_orleans() {
    let previews = ["battle_of_new_orleans", "fort_mchenry"].map(|american| {
        let game = scene(8, "albany: us_4th").holding(american, "treaty_of_ghent").british_to_play();
        let treaty = Game::command(json!({"type": "madison.play_event", "card": "treaty_of_ghent"}));
        assert!(rolls_dice(&*game.rules, &game.state, British.seat(), &treaty));
        preview(&game, "play_event treaty_of_ghent")
    });
    assert_eq!(previews[0], previews[1]);
    assert_eq!(
        previews[0],
        [
            "This ends the game. As it stands, the sides are level, which is a British marginal victory.",
            "If the Americans hold it, they first play Battle of New Orleans: score 2 victory points.",
        ]
    );
}
