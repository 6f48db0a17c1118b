use serde_json::json;

use super::helpers::*;
use crate::{
    engine::part::Labels,
    games::montcalm::{model::Step, scenario::Side::French},
};

fn prompt(game: &Game) -> String {
    game.rules.prompt(&game.state, game.awaited().seat())
}

#[test]
fn a_prompt_names_only_the_choices_that_are_open() {
    let mut game = scene(all(), French);
    game.put("quebec", "french_regular");
    assert_eq!(prompt(&game), "May 1755: activate a force (3 activations left), ship a piece, or pass.");
    game.state.activations = 0;
    assert_eq!(prompt(&game), "May 1755: ship a piece, or pass.");
    game.put("oswego", "french_regular british_regular").start(French, Step::Combat, &[]).go(defend(true));
    assert_eq!(prompt(&game), "May 1755: at Fort Oswego, storm the walls or retreat.");
}

#[test]
fn a_refusal_lists_the_hexes_that_would_do() {
    let game = scene(all(), French).start(French, Step::Alliance, &[]).clone();
    let command = Game::command(order("ally", json!({"tribe": "huron", "at": "montreal"})));
    let refusal = game.judge(French.seat(), &command).unwrap_err();
    assert_eq!(refusal.detail, "The Huron arrive at 2615, 2614 or 2619.");
}
