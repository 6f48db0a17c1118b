use super::helpers::*;
use crate::{engine::part::Labels, games::skirmish::model::Order};

#[test]
fn a_label_says_what_a_move_makes_for_and_what_it_must_roll_for() {
    let game = scene(Order::Move, &[("finch", 450, 100), ("uncas", 450, 0)]);
    let label = |action| game.rules.label(&game.state, COLONIAL, action).text;
    let actions = game.actions(COLONIAL);
    let labels: Vec<String> = actions.iter().map(label).collect();
    assert!(labels[0].contains(", toward the enclosure"), "{labels:#?}");
    assert_eq!(labels[1], "Pte Finch moves 8 inches south to (450, 20), toward Uncas");
    let eastward = "Pte Finch moves 10 inches east to (550, 100), rolling to enter the Rapahonka";
    assert!(labels.iter().any(|label| label == eastward), "{labels:#?}");
}
