use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Id, Preview,
        form::{Filled, Input},
        part::Compose,
        testing::Desk,
    },
    games::montcalm::{
        model::Step,
        scenario::{
            Montcalm,
            Side::{British, French},
        },
    },
};

fn desk(game: &Game) -> Desk<'_, Montcalm> {
    Desk::of_seat(game, game.awaited().seat())
}

fn options(filled: &Filled, pointer: &str) -> Vec<Value> {
    match &filled.fields.iter().find(|field| field.pointer == pointer).unwrap().input {
        Input::One { options } | Input::Many { options, .. } => options.iter().map(|one| one.value.clone()).collect(),
        other => unreachable!("{other:?} has no options"),
    }
}

fn preview(game: &Game, command: Value) -> Preview {
    game.rules.preview(&game.state, game.awaited().seat(), &Game::command(command))
}

#[test]
fn a_leader_is_offered_his_juniors_and_no_more_units_than_he_commands() {
    let mut game = scene(all(), British);
    game.put("albany", "braddock shirley johnson british_regular*6");
    let desk = desk(&game);
    let shirley = desk.open(&activate("shirley"));
    assert_eq!(options(&shirley, "/with")[..2], ["johnson", "british_regular_1"]);
    let five = json!(options(&shirley, "/with")[1..6]);
    assert_eq!(desk.set(&shirley, "/with", five).command["with"], json!(options(&shirley, "/with")[1..5]));
    assert_eq!(desk.set(&shirley, "/piece", json!("braddock")).command, activate("braddock"));
}

#[test]
fn a_path_is_spelt_out_and_goes_on_from_a_changed_step() {
    let game = force(all(), "montreal", "rigaud french_irregular");
    let desk = desk(&game);
    let cheapest = desk.open(&to("move", "st_frederic"));
    assert_eq!(cheapest.command, order("move", json!({"to": "2117", "via": ["2318", "2217"]})));
    let longer = desk.set(&cheapest, "/via/0", json!("2418")).command;
    assert_eq!(longer["via"], json!(["2418", "2318", "2217"]));
    let preview = preview(&game, longer);
    assert_eq!(preview.cost.unwrap().text, "5 of 7 movement points");
    assert_eq!(preview.warnings[0], "The cheapest way there, by batteau, costs 4 movement points.");
}

#[test]
fn exactly_the_legal_paths_are_offered() {
    for options_in_use in [all(), none()] {
        let mut game = force(options_in_use, "kingston", "british_militia");
        game.put("1514", "french_regular");
        let desk = desk(&game);
        let (map, albany) = (&game.rules.map, to("move", "albany"));
        let is_legal = |via: &[_]| game.cost_of(order("move", json!({"to": "albany", "via": via}))).is_some();
        let mut paths = vec![vec![]];
        for step in 0..4 {
            let last = |path: &Vec<_>| map.known(path.last().copied().unwrap_or(Id::new("kingston")));
            let onward = |path: &Vec<_>| {
                Vec::from_iter(map.links.exits(last(path)).iter().map(|exit| [&path[..], &[map.id(exit.to)]].concat()))
            };
            let longer = Vec::from_iter(paths.iter().filter(|path| path.len() == step).flat_map(onward));
            paths.extend(longer);
        }
        paths.retain(|via| is_legal(via));
        assert!(paths.len() > 1);
        let mut offered = options(&desk.open(&albany), "/via/0");
        offered.retain(|first| paths.iter().all(|via| json!(via[0]) != *first));
        assert_eq!(offered, [Value::Null]);
        paths.iter().for_each(|via| desk.reach(&order("move", json!({"to": "albany", "via": via}))));
    }
}

#[test]
fn a_move_warns_of_forage_and_of_the_site_that_it_leaves() {
    let mut game = scene(all(), British);
    game.put("cayuga_town", "braddock british_regular*2").go(activate("braddock"));
    assert_eq!(
        preview(&game, to("move", WOODS)).warnings,
        ["There, the chance of being lost for want of forage in June 1755 is 30% \
             for each of 1st & 2nd British Regulars."]
    );
    let game = force(all(), "carlisle", "british_militia");
    assert_eq!(preview(&game, to("move", "1207")).warnings, ["Carlisle is left undefended."]);
}

#[test]
fn an_attack_gives_the_chance_of_winning() {
    let mut game = force(all(), "1109", "british_regular");
    game.put(CLEAR, "french_regular");
    assert_eq!(
        preview(&game, to("move", CLEAR)).warnings,
        ["In the field, the chance that the British win a fight to the end is 41%. The British roll 1 die \
             hitting on 5 or less, for 0.5 hits on average. \
             The French roll 1 die hitting on 5 or less, for 0.5 hits on average."]
    );
}

#[test]
fn leaving_a_landing_warns_of_its_commanders_fate() {
    let game = landed(all(), "halifax", "louisbourg");
    assert_eq!(preview(&game, to("retreat", "halifax")).warnings, ["The landing fails, and Wolfe is dismissed."]);
}

#[test]
fn raids_and_alliances_give_their_chances() {
    let game = arrive(all(), French, "carlisle", "rigaud huron");
    assert_eq!(
        preview(&game, plain("raid")).warnings,
        ["A raid on Carlisle (-1 leader) has a chance of 30% to gain 1 shift, 20% \
             to burn it as well, and 10% to lose a unit."]
    );
    let mut game = scene(all(), British);
    game.put("mohawk_town", "johnson").start(British, Step::Alliance, &[]);
    assert_eq!(
        preview(&game, ally("mohawk", "mohawk_town")).warnings,
        ["The chance that the Mohawk join is 50%: they need 8 or more (+2 envoy present)."]
    );
}

#[test]
fn an_umpire_can_begin_the_first_siege() {
    let mut game = scene(all(), French);
    game.put("oswego", "french_regular*2 british_militia");
    Desk::of_umpire(&game).reach(&order("set_siege", json!({"site": "oswego", "turns": 2})));
}

#[test]
fn a_move_is_asked_how_it_enters_its_last_hex_and_whether_it_ends() {
    let game = force(all(), "quebec", "french_regular");
    let desk = desk(&game);
    let walk = desk.open(&to("move", "2521"));
    assert_eq!(options(&walk, "/then"), [Value::Null, json!("halt"), json!("land")]);
    let row = desk.set(&desk.set(&walk, "/by_batteau", json!(true)), "/then", json!("land"));
    assert_eq!((&row.command["by_batteau"], &row.command["then"]), (&json!(true), &json!("land")));
    assert_eq!(desk.set(&row, "/on_foot", json!(true)).command["then"], "halt");
}
