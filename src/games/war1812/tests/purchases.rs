use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{part::Invariants, testing::ACCEPTED},
    games::war1812::model::Stage,
};

fn buy(item: &str, place: Option<&str>) -> Value {
    typed("buy", json!({"item": item, "place": place}))
}

#[test]
fn purchases_cost_their_printed_prices() {
    let mut game = first_muster();
    let halves = game.state.navy.half_squadrons;
    for item in ["regiment", "regiment", "battery"] {
        game.send(BRITISH, buy(item, Some("quebec")), &[]);
    }
    game.send(BRITISH, buy("squadron", None), &[]);
    assert_eq!((game.points().as_str(), game.state.navy.half_squadrons), ("83", halves + 2));
    assert_eq!(game.state.forces[0].men(), 1_900);
    assert_eq!(game.rules.check_invariants(&game.state), Ok(()));
}

#[test]
fn britain_may_spend_down_to_nothing_and_no_further() {
    let mut game = first_muster();
    assert_eq!(game.set_half_points(6).verdict(BRITISH, buy("regiment", Some("quebec"))), ACCEPTED);
    assert_eq!(game.set_half_points(5).verdict(BRITISH, buy("regiment", Some("quebec"))), "war1812.points");
}

#[test]
fn purchases_need_the_right_side_port_and_season() {
    let mut game = first_muster();
    assert_eq!(game.verdict(US, buy("battery", Some("quebec"))), "war1812.purchase");
    assert_eq!(game.verdict(BRITISH, buy("battery", Some("york"))), "war1812.purchase");
    assert_eq!(game.at(1812, 10, Stage::Muster).verdict(BRITISH, buy("squadron", None)), "war1812.season");
    assert_eq!(game.verdict(BRITISH, buy("convoy", None)), ACCEPTED);
}

#[test]
fn an_early_regiment_costs_half_its_price_for_each_season() {
    let hasten = |seasons| typed("hasten", json!({"arrival": "2_89th_foot", "seasons": seasons}));
    assert_eq!(first_muster().send(BRITISH, hasten(1), &[]).points(), "98.5");
    assert_eq!(first_muster().verdict(BRITISH, hasten(3)), "war1812.hasten");
    let mut game = first_muster();
    game.send(BRITISH, hasten(2), &[]).pass_both(&[]);
    assert_eq!((game.points().as_str(), game.whereabouts(game.state.forces[0].number)), ("97", ("halifax", 0)));
}
