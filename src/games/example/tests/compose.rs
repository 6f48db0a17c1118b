use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{part::Compose, testing::Desk},
    games::example::scenario::Options,
};

#[test]
fn the_hunters_can_choose_any_hiding_place() {
    let game = Game::new("valley", Options::default());
    let desk = Desk::of_seat(&game, HUNTERS);
    assert_eq!(desk.set(&desk.open(&hide("ridge")), "/place", json!("mill")).command, hide("mill"));
    assert_eq!(desk.fill(&hide("fort"), Some("/place")).unwrap().command, hide("ridge"));
}

#[test]
fn a_ride_warns_of_the_ford_and_the_ambush() {
    let game = with_hunters_at("ridge", Options { guide: false });
    assert_eq!(
        game.rules.preview(&game.state, COURIER, &Game::command(ride("mill"))).warnings,
        ["The chance of crossing the ford is 67%.", "If the hunters are there, the chance of capture is 67%."]
    );
}
