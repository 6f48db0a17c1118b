//! Walls, sieges and their relief.

use super::*;
use crate::games::montcalm::event::Loss;

fn amended() -> Options {
    only(Module::FortsAndSieges)
}

fn defend(inside: bool) -> Value {
    order("defend", json!({"inside": inside}))
}

/// The British face a French garrison that has gone inside.
fn before_the_walls(options: Options, at: &str, british: &str, french: &str) -> Game {
    let mut game = scene(options, British);
    game.put(at, british).put(at, french).start(British, Step::Combat, &[]).go(defend(true));
    game
}

#[test]
fn walls_replace_the_terrain() {
    let shots = |options, at| {
        let mut game =
            before_the_walls(options, at, "british_regular british_light rangers british_militia", "french_regular");
        game.roll(plain("fight"), &[10]);
        (game.shots(British), game.shots(French)[0])
    };
    let sites = ["niagara", "montreal", "quebec"];
    assert_eq!(sites.map(|at| shots(amended(), at)), [2, 2, 3].map(|walls| (vec![0, 0, -2, -2], walls)));
    assert_eq!(sites.map(|at| shots(none(), at)), [1, 1, 2].map(|walls| (vec![0; 4], walls)));

    let mut game = scene(amended(), French);
    game.put("oswego", "french_irregular huron british_regular").start(French, Step::Combat, &[]);
    assert_eq!(game.go(defend(true)).roll(plain("fight"), &[10]).shots(French), [-2, -2]);
}

#[test]
fn defenders_outside_use_the_terrain_and_may_retreat_inside() {
    let mut game = scene(all(), British);
    game.put("louisbourg", "british_militia*3 french_regular").start(British, Step::Combat, &[]);
    game.roll(defend(false), &[10; 4]);
    assert_eq!((game.shots(British), game.shots(French)), (vec![0; 3], vec![1]));
    game.go(to("retreat", "louisbourg"));
    assert_eq!((game.stage(), game.answer(plain("besiege"))), (Some(Stage::Approach), ACCEPTED));
}

#[test]
fn an_empty_fort_must_be_stormed() {
    let mut game = scene(all(), British);
    game.put("niagara", "british_regular*2").start(British, Step::Combat, &[]);
    assert_eq!(game.answer(plain("besiege")), "walls");
    game.roll(plain("fight"), &[1, 10, 10]);
    assert_eq!(game.site_view("niagara")["holder"], "french");
    game.roll(plain("fight"), &[1, 10, 10]);
    assert_eq!((game.site_view("niagara")["holder"].as_str(), game.state.track), (Some("british"), 1));
}

#[test]
fn a_siege_needs_more_units_and_follows_a_storm_only_with_the_module() {
    assert_eq!(
        before_the_walls(none(), "niagara", "british_regular", "french_regular").answer(plain("besiege")),
        "siege"
    );
    let after_a_round = |options, british, faces: &[u32]| {
        before_the_walls(options, "niagara", british, "french_regular")
            .roll(plain("fight"), faces)
            .answer(plain("besiege"))
    };
    assert_eq!(after_a_round(amended(), "british_regular*2", &[10; 3]), ACCEPTED);
    assert_eq!(after_a_round(amended(), "british_regular", &[10; 2]), "siege_after_storm");
    assert_eq!(after_a_round(none(), "british_regular*2", &[10; 3]), "siege");
}

#[test]
fn besieging_instead_of_retreating_denies_the_defender_a_major_victory() {
    let mut game = before_the_walls(amended(), "niagara", "british_regular*6", "rigaud french_regular*4");
    game.roll(plain("fight"), &[10, 10, 10, 10, 10, 10, 1, 1, 10, 10]);
    assert_eq!(game.clone().go(to("retreat", "2307")).state.track, -2);
    assert_eq!(game.go(plain("besiege")).state.track, 0);
}

#[test]
fn the_module_puts_off_the_besiegers_supply_check() {
    let rolls = |options| {
        before_the_walls(options, "niagara", "british_regular*2", "french_regular").go(plain("besiege")).rolls().count()
    };
    assert_eq!([rolls(none()), rolls(amended())], [2, 0]);
}

/// The faces that remove a unit in each of a siege's first eleven turns.
fn losses(options: Options, at: &str, unit: &str) -> Vec<Vec<u32>> {
    let mut game = scene(options, British);
    let side = game.state.side_of(game.piece(unit));
    game.give(at, side).put(at, if side == British { "french_regular*3" } else { "british_regular*3" }).put(at, unit);
    // A Native unit needs company to stay inside.
    if game.rules.roster.natives().contains(game.piece(unit)) {
        game.put(at, "french_militia");
    }
    let is_lost = |turns, face| {
        let mut game = game.clone();
        game.on_turn(JULY).lay_siege(at, turns);
        let dice = game.clone().supply(side, &[]).rolls().filter(|roll| roll.purpose.contains("under siege")).count();
        let loss = Event::PieceLost { piece: Id::new(unit), cause: Loss::Siege };
        game.supply(side, &vec![face; dice]).events().any(|event| *event == loss)
    };
    (0..11).map(|turns| faces_where(|face| is_lost(turns, face))).collect()
}

#[test]
fn every_cell_of_the_siege_table() {
    let militia = [9, 8, 6, 5, 4, 3, 2, 1, 1, 1, 1].map(from);
    let others = [11, 10, 8, 7, 6, 5, 4, 3, 2, 1, 1].map(from);
    assert_eq!(losses(all(), "niagara", "french_militia_1"), militia);
    assert_eq!(losses(all(), "niagara", "huron"), militia);
    for unit in ["french_regular_1", "french_irregular_1", "british_light_1", "rangers"] {
        assert_eq!(losses(all(), "oswego", unit), others, "{unit}");
    }
    assert_eq!(losses(none(), "niagara", "french_regular_1"), [9, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7].map(from));
}

#[test]
fn only_the_british_in_their_own_port_escape_a_long_sieges_penalty() {
    assert_eq!(losses(all(), "boston", "british_regular_1")[2..], vec![from(8); 9]);
    assert_eq!(losses(all(), "boston", "british_militia_1")[2..], vec![from(6); 9]);
    assert_eq!(losses(all(), "montreal", "british_regular_1")[3], from(7));
    assert_eq!(losses(all(), "montreal", "french_regular_1")[3], from(7));
}

#[test]
fn a_siege_ends_when_either_side_is_gone() {
    let mut game = scene(all(), British);
    game.put("quebec", "british_regular montcalm french_militia").lay_siege("quebec", 0);
    let mut starved = game.clone();
    starved.supply(French, &[9]);
    assert_eq!((starved.state.track, starved.location("montcalm")), (2, Location::Captive));
    game.go(activate("british_regular_1")).go(to("move", "2521")).go(plain("halt"));
    assert_eq!(game.site_view("quebec")["siege_turns"], Value::Null);
    assert!(game.state.inside.is_empty());
}

#[test]
fn a_siege_is_quiet_until_one_side_orders_an_attack() {
    let besieged = |side| {
        let mut game = scene(all(), side);
        game.put("niagara", "british_regular french_regular").lay_siege("niagara", 0);
        game
    };
    assert_eq!(besieged(British).go(plain("pass")).stage(), None);
    let mut storm = besieged(British);
    storm.go(activate("british_regular_1")).roll(plain("attack"), &[10, 10]);
    assert_eq!(storm.shots(French), [2]);

    let mut sally = besieged(French);
    assert_eq!(sally.go(activate("french_regular_1")).answer(to("move", "2307")), "contact");
    sally.roll(plain("attack"), &[10, 10]);
    assert_eq!(["niagara", "2307"].map(|hex| sally.answer(to("retreat", hex))), [ACCEPTED, "relief"]);
}

#[test]
fn a_leader_alone_cannot_pass_the_siege_lines() {
    let mut game = scene(all(), French);
    game.put("niagara", "british_regular*2 french_militia rigaud").lay_siege("niagara", 0).put("2307", "dieskau");
    assert_eq!(game.clone().go(activate("dieskau")).answer(to("move", "niagara")), "contact");
    game.put("niagara", "montcalm").run(&[], |rules, cx| rules.settle(cx));
    assert_eq!((game.location("montcalm"), game.is_on_map("rigaud")), (Location::Captive, true));
}

/// A French force has come up to the besiegers of its fort.
fn relief(options: Options) -> Game {
    let mut game = scene(options, French);
    game.put("niagara", "british_regular*2 french_militia").lay_siege("niagara", 0).put("2307", "french_regular");
    game.go(activate("french_regular_1")).go(order("move", json!({"to": "niagara", "on_foot": true})));
    game
}

#[test]
fn with_the_module_a_garrison_joins_its_relief_which_cannot_slip_inside() {
    let mut game = relief(amended());
    game.go(plain("pass"));
    let sortie = |join| order("sortie", json!({"join": join}));
    assert_eq!(game.clone().roll(sortie(false), &[10; 3]).shots(French).len(), 1);
    assert_eq!(game.roll(sortie(true), &[10; 4]).shots(French).len(), 2);
    assert_eq!(game.answer(to("retreat", "niagara")), "relief");
    game.go(to("retreat", "2307"));
    assert!(game.is_at("french_regular_1", "2307") && game.is_at("french_militia_1", "niagara"));
}

#[test]
fn without_the_module_a_relief_fights_alone_and_may_slip_inside() {
    let mut game = relief(none());
    assert_eq!(game.roll(plain("pass"), &[10; 3]).shots(French).len(), 1);
    assert_eq!(game.go(to("retreat", "niagara")).state.inside.count(), 2);
}
