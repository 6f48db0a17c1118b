use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Seat,
        form::{Filled, Input},
        part::{Compose, Labels},
        testing::{ACCEPTED, Desk},
    },
    games::pontiac::{
        model::FortStatus,
        scenario::{Means, Options},
    },
};

fn warnings(game: &Game, seat: Seat, command: Value) -> Vec<String> {
    game.rules.preview(&game.state, seat, &Game::command(command)).warnings
}

fn input<'a>(filled: &'a Filled, pointer: &str) -> &'a Input {
    &filled.fields.iter().find(|field| field.pointer == pointer).expect(pointer).input
}

fn options<'a>(filled: &'a Filled, pointer: &str) -> Vec<&'a str> {
    let Input::One { options } = input(filled, pointer) else { panic!("{pointer} is not one choice") };
    options.iter().map(|option| &*option.label).collect()
}

fn most(filled: &Filled, pointer: &str) -> i64 {
    let Input::Number { max, .. } = input(filled, pointer) else { panic!("{pointer} is not a number") };
    *max
}

#[test]
fn the_last_unit_named_starts_a_new_force_or_makes_room_for_itself() {
    let game = at_war(4);
    let desk = Desk::of_seat(&game, BRITISH);
    let column = desk.set(&desk.open(&march(&["55th_3"], "bushy_run")), "/units", json!(["55th_3", "77th_1"]));
    assert_eq!(column.command["units"], json!(["77th_1"]));
    let voyage = desk.open(&sail("huron", &["80th_1"], "erie_west"));
    assert_eq!(desk.set(&voyage, "/units", json!(["80th_1", "rangers_1"])).command["units"], json!(["rangers_1"]));
}

#[test]
fn a_route_is_chosen_a_step_at_a_time_and_its_label_follows_it() {
    let game = at_war_in(1, 4);
    let desk = Desk::of_seat(&game, BRITISH);
    let direct = desk.open(&sail("huron", &[], "detroit_river"));
    assert_eq!(
        options(&direct, "/via/0"),
        ["Straight to Detroit River", "Detroit River, going beyond it and back", "St. Clair River, a longer way"]
    );
    let roundabout = desk.set(&direct, "/via/0", json!("st_clair")).command;
    assert_eq!(roundabout["via"], json!(["st_clair", "detroit"]));
    assert_eq!(
        game.rules.label(&game.state, BRITISH, &Game::command(roundabout)).text,
        "Sail the Huron from Fort Detroit to Detroit River by way of St. Clair River and Fort Detroit \
         (75% risk of attack)"
    );
}

#[test]
fn another_way_is_offered_but_no_loop() {
    let game = at_war(4);
    let desk = Desk::of_seat(&game, BRITISH);
    assert!(desk.open(&sail("huron", &[], "detroit_river")).fields.iter().all(|field| field.pointer != "/via/0"));
    let convoy = desk.open(&row(&["80th_2"], "detroit_river"));
    assert_eq!(options(&convoy, "/via/0"), ["Straight to Detroit River", "Maumee Rapids, a longer way"]);
}

#[test]
fn every_legal_route_of_a_ship_can_be_composed() {
    let game = at_war(4);
    let (desk, map) = (Desk::of_seat(&game, BRITISH), &game.rules.map);
    let mut open = vec![(game.place_index("detroit"), Vec::new())];
    while let Some((at, via)) = open.pop() {
        for next in map.neighbours(Means::Ship, at).filter(|_| via.len() < 4) {
            let voyage = with(sail("huron", &[], map.id(next).as_str()), "via", json!(via));
            if game.ruling(voyage.clone()) == ACCEPTED {
                desk.reach(&voyage);
            }
            open.push((next, [&via[..], &[map.id(next)]].concat()));
        }
    }
}

#[test]
fn nobody_is_asked_the_way_where_there_is_only_one() {
    let game = at_war(4);
    let column = Desk::of_seat(&game, BRITISH).open(&march(&["42nd_1"], "carlisle"));
    assert_eq!(Vec::from_iter(column.fields.iter().map(|field| &*field.pointer)), ["/units", "/to"]);
}

#[test]
fn placing_offers_only_where_the_whole_force_fits() {
    let game = all_placed_but(&["77th_3", "77th_4"]);
    let placement = Desk::of_seat(&game, BRITISH).open(&place(&["77th_3", "77th_4"], "lancaster"));
    let posts = options(&placement, "/at");
    assert!(posts.contains(&"Oswego") && !posts.contains(&"Carlisle"));
    assert_eq!(
        warnings(&game, BRITISH, place(&["77th_3"], "bedford")),
        [
            "Against surprise, Fort Bedford would roll a die with +2 (companies). On its area's index or less it \
             falls, with everyone in it.",
            "That makes 23 companies in the forts, which must start with 20 to 24.",
        ]
    );
}

#[test]
fn each_loaded_batteau_is_offered_one_to_tow() {
    let game = at_war(4);
    let convoy = Desk::of_seat(&game, BRITISH).open(&row(&["55th_3", "55th_4"], "allegheny"));
    assert_eq!(most(&convoy, "/spare"), 2);
}

#[test]
fn an_order_that_is_legal_but_not_usual_has_a_start_among_the_extras() {
    let mut game = at_war(4);
    game.state.moved = game.rules.army.infantry | game.rules.army.headquarters;
    for unit in ["55th_2", "1_60th_2", "80th_1"] {
        game.state.moved.set(game.unit_index(unit), false);
    }
    let desk = Desk::of_seat(&game, BRITISH);
    desk.reach(&march(&["1_60th_2"], "bedford"));
    desk.reach(&row(&["55th_2"], "point_pelee"));
    desk.reach(&json!({"type": "pontiac.embark", "ship": "huron", "units": ["80th_1"]}));
}

#[test]
fn a_move_warns_of_the_exact_risk_and_the_odds() {
    let game = at_war_with(4, Options::default(), &[]);
    assert_eq!(
        warnings(&game, BRITISH, row(&["55th_2"], "point_pelee")),
        [
            "The chance of an ambush on the way is 75% (3 in 4): 50% at Long Point and 50% at Point Pelee.",
            "An ambush, by up to 3 bands, ends the move there, and a defeat sends them back a step.",
            "The chance of winning a battle is 17% against 1 band, and 3% against 3 bands.",
            "Its two dice have +1 (British strength) and -1 (caught in camp), less 1 for each band.",
            "Left with no garrison, Fort Schlosser counts as evacuated at the end of the turn, and gives the \
             Native nations 4 points a turn.",
        ]
    );
}

#[test]
fn a_sortie_gives_its_odds_before_and_after_the_besiegers_are_known() {
    let mut game = at_war_with(4, Options::default(), &[]);
    game.set_fort("ligonier", FortStatus::Besieged, 2);
    assert_eq!(
        warnings(&game, BRITISH, at_fort("announce_sortie", "ligonier"))[..2],
        [
            "The chance that the siege ends with no battle is 50%. Otherwise the camp holds at most 3 bands.",
            "In all, the chance of ending the siege is 55% if you send out 1/60th No. 2 Company.",
        ]
    );
    game.order(at_fort("announce_sortie", "ligonier"), &[3]);
    assert_eq!(
        warnings(&game, BRITISH, sortie("ligonier", &["1_60th_2"]))[1],
        "The chance of taking the camp is 17%, on two dice with +1 (British strength), -1 (bands of warriors) and \
         -1 (a defended camp)."
    );
}

#[test]
fn evacuating_and_ending_the_turn_say_what_is_given_up() {
    let game = besieged("ligonier", 0);
    assert_eq!(
        warnings(&game, BRITISH, at_fort("evacuate", "ligonier"))[0],
        "The Native nations will score 4 points a turn for Fort Ligonier: 48 over the 12 turns left, unless it is \
         rebuilt."
    );
    assert_eq!(
        warnings(&game, BRITISH, json!({"type": "pontiac.end_turn"}))[0],
        "Fort Ligonier is out of supplies, and surrenders unless it is helped. That loses 4 points a turn, and \
         1/60th No. 2 Company."
    );
}

#[test]
fn a_report_has_a_row_for_each_unit_and_the_winner_keeps_a_figure() {
    let game = two_battles(&[]);
    let desk = Desk::of_seat(&game, NATIVE);
    let blank = desk.open(&report(1, json!({})));
    assert_eq!(options(&blank, "/battle"), ["The ambush at Bushy Run", "The attack on the Huron at Detroit River"]);
    let bloody = desk.set(&blank, "/report/losses/0/casualties", json!(8));
    assert_eq!(
        bloody.command["report"]["losses"],
        json!([
            {"unit": "55th_3", "casualties": 8, "officer": true},
            {"unit": "55th_4", "casualties": 0, "officer": false},
        ])
    );
    assert_eq!(most(&bloody, "/report/losses/1/casualties"), 7);
    assert_eq!(most(&desk.set(&bloody, "/report/destroyed", json!(1)), "/report/losses/1/casualties"), 8);
}

#[test]
fn the_umpire_is_offered_a_siege_only_where_there_is_war() {
    let holding = json!({"type": "pontiac.set_fort", "fort": "pitt", "status": "held"});
    let (war, calm) = (at_war(4), quiet(1, [1, 1, 1]));
    assert_eq!(options(&Desk::of_umpire(&war).open(&holding), "/status"), ["Held", "Besieged", "Lost"]);
    assert_eq!(options(&Desk::of_umpire(&calm).open(&holding), "/status"), ["Held", "Lost"]);
}
