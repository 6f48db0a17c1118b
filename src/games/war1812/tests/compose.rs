use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Preview, Seat,
        form::{Filled, Input},
        part::Compose,
        testing::Desk,
    },
    games::war1812::{
        model::{Stage, Task},
        scenario::{
            Side::{British, Us},
            Troops::Regulars,
        },
    },
};

fn options(filled: &Filled, pointer: &str) -> Vec<String> {
    let Input::One { options } = &filled.fields.iter().find(|field| field.pointer == pointer).unwrap().input else {
        panic!("{pointer} is not a choice")
    };
    options.iter().map(|option| option.label.clone()).collect()
}

fn preview(game: &Game, seat: Seat, command: Value) -> Preview {
    game.rules.preview(&game.state, seat, &Game::command(command))
}

#[test]
fn an_order_may_name_any_place_but_only_a_commander_attacks() {
    let mut game = empty();
    let (army, garrison) = (game.army(British, 900, "montreal", 4), game.put(British, Regulars, 500, "quebec"));
    let desk = Desk::of_seat(&game, BRITISH);
    let attack = desk.open(&order(army, "attack", "plattsburg"));
    assert_eq!(options(&attack, "/objective").len(), game.rules.places.len());
    assert_eq!(options(&attack, "/task").len(), 3);
    assert_eq!(options(&desk.set(&attack, "/force", json!(garrison)), "/task"), ["March there, avoiding battle"]);
    assert_eq!(desk.set(&attack, "/objective", json!("bermuda")).command["boats"], true);
}

#[test]
fn an_attack_is_previewed_with_its_dates_and_odds() {
    let mut game = empty();
    let army = game.army(British, 1_600, "montreal", 4);
    game.put(Us, Regulars, 800, "plattsburg");
    let preview = preview(&game, BRITISH, order(army, "attack", "plattsburg"));
    assert_eq!(json!(preview.route), json!(["montreal", "st_jean", "isle_aux_noix", "plattsburg"]));
    assert_eq!(
        preview.warnings,
        [
            "The order reaches the force on 1 June 1812.",
            "At best the force meets the enemy at Plattsburg in the week of 8 June 1812, if they stay where they \
             are.",
            "The force's chance of setting out, and of passing each obstacle, is 50% a week.",
            "Montreal, worth 20 victory points, is left without a garrison.",
            "With 1,600 men against 800 men, if all turn out and nobody is surprised, the chance of victory is \
             66%: you have +3 (odds) and +1 (better commander), and they have +2 (works).",
        ]
    );
}

#[test]
fn an_order_that_cannot_be_carried_out_says_so() {
    let mut game = empty();
    let garrison = game.put(British, Regulars, 500, "montreal");
    let warnings = preview(&game, BRITISH, order(garrison, "march", "plattsburg")).warnings;
    assert!(warnings[2].ends_with("with no commander it cannot enter an enemy place."), "{warnings:?}");
}

#[test]
fn a_force_on_the_march_is_previewed_from_where_it_is() {
    let mut game = empty();
    let force = game.army(Us, 800, "albany", 3);
    game.aim(force, Task::March, "new_york", false).week(Us, 0, &[1]).at(1812, 7, Stage::Orders);
    let preview = preview(&game, US, order(force, "march", "albany"));
    assert_eq!(json!(preview.route.last()), "albany");
}

#[test]
fn a_regiment_is_offered_only_the_sizes_that_its_region_can_fill() {
    let mut game = first_muster();
    let region = virginia(&game);
    game.state.regions[region].recruits = 850;
    let desk = Desk::of_seat(&game, US);
    let volunteers = desk.open(&typed("raise", json!({"place": "richmond", "kind": "volunteers", "men": 300})));
    assert_eq!(options(&volunteers, "/kind"), ["Regulars", "Volunteers"]);
    let regulars = desk.set(&volunteers, "/kind", json!("regulars"));
    assert_eq!(options(&regulars, "/men"), ["800 men"]);
    assert_eq!(preview(&game, US, regulars.command).cost.unwrap().text, "800 of the 850 recruits of Virginia");
}

#[test]
fn a_report_has_a_row_for_each_unit_and_leaves_its_winner_a_man() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 600);
    fight(&mut game, &[3, 3]);
    let report = Desk::of_seat(&game, US).open(&typed("report", json!({"report": {"winner": "british"}})));
    let limits = report
        .fields
        .iter()
        .filter_map(|field| if let Input::Number { max, .. } = field.input { Some(max) } else { None });
    assert_eq!(Vec::from_iter(limits), [600, 799]);
}

#[test]
fn the_umpire_sets_points_by_their_real_figure() {
    let game = begun();
    let filled = Desk::of_umpire(&game).open(&typed("set_points", json!({"half_points": 7})));
    assert_eq!(options(&filled, "/half_points")[1_999..2_004], ["-½", "0", "½", "1", "1½"]);
}

#[test]
fn a_legal_kind_of_command_is_offered_even_where_it_is_not_a_likely_one() {
    let mut game = first_muster();
    game.send(BRITISH, typed("blockade", json!({"coast": "delaware_bay"})), &[]);
    let lift = typed("lift_blockade", json!({"coast": "delaware_bay"}));
    assert_eq!(Desk::of_seat(&game, BRITISH).listed().last(), Some(&lift));
}

#[test]
fn a_long_march_warns_of_hunger_and_a_voyage_of_the_wait_for_boats() {
    let mut game = empty();
    let army = game.army(British, 2_000, "quebec", 4);
    let by_land = preview(&game, BRITISH, order(army, "march", "fredericton"));
    assert_eq!(
        by_land.warnings,
        [
            "The order reaches the force on 1 June 1812.",
            "At best the force reaches Fredericton in the week of 8 August 1812.",
            "The force's chance of setting out, and of passing each obstacle, is 50% a week.",
            "The force goes out of supply near Quebec, and loses at least 1,180 men before it is fed again.",
            "Quebec, worth 30 victory points, is left without a garrison.",
        ]
    );
    let by_sea = typed("order", json!({"force": army, "task": "march", "objective": "halifax", "boats": true}));
    assert_eq!(
        preview(&game, BRITISH, by_sea).warnings,
        [
            "The order reaches the force on 1 June 1812.",
            "The force gathers boats until 1 July 1812.",
            "At best the force reaches Halifax in the week of 15 August 1812.",
            "The force's chance of setting out, and of passing each obstacle, is 50% a week.",
            "Quebec, worth 30 victory points, is left without a garrison.",
        ]
    );
}

#[test]
fn revision_1_warns_of_a_raid_on_ones_own_town() {
    let mut game = empty_at(1, Default::default());
    let army = game.army(British, 900, "montreal", 4);
    let is_warned = |town| {
        let warnings = preview(&game, BRITISH, order(army, "raid", town)).warnings;
        warnings.iter().any(|warning| warning.contains("is your own"))
    };
    assert_eq!([is_warned("quebec"), is_warned("plattsburg")], [true, false]);
}
