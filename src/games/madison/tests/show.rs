use super::helpers::*;
use crate::{engine::part::Labels, games::madison::scenario::Side::Us};

/// The prompt, then each action's label.
fn offer(game: &Game) -> Vec<String> {
    let seat = game.state.awaited.unwrap().side.seat();
    let labels = game.actions(seat).into_iter().map(|action| game.rules.label(&game.state, seat, &action).text);
    [game.rules.prompt(&game.state, seat)].into_iter().chain(labels).collect()
}

#[test]
fn a_move_shows_the_points_left_and_the_enemy_in_the_way() {
    let game = scene(1, "lewiston: us_5th us_6th; queenston: lincoln_militia br_41st")
        .orders("spend 1; activate_units lewiston");
    assert_eq!(offer(&game)[0], "Pick up the units at Lewiston that are to move, or finish.");
    let game = game.orders("pick_up us_5th");
    let moves = offer(&game);
    assert!(moves[0].starts_with("The force is at Lewiston with 6 movement points left."));
    assert!(moves.contains(&"March 5th Infantry to Queenston, against enemy strength 5".into()));
    assert!(moves.contains(&"March 5th Infantry to Schlosser".into()));
    assert!(moves.contains(&"March 5th Infantry to Batavia by way of Schlosser and Buffalo".into()));
    assert!(offer(&game.orders("march queenston; fight")).contains(&"Lead with 41st Foot: class B, strength 2".into()));
}

#[test]
fn operations_offer_only_what_the_card_can_still_do() {
    let game = scene(1, "albany: hull us_4th* us_5th*; utica: us_6th");
    assert_eq!(
        offer(&game.clone().orders("spend 2; restore us_4th")),
        [
            "With 1 operations point left, restore more troops, or finish.",
            "Restore 5th Infantry to full strength",
            "Use no more of the card"
        ]
    );
    assert_eq!(
        offer(&game.give(Us, "campaign").orders("play_event campaign; activate_leader hull")),
        [
            "Name a second land force, or go on with one.",
            "Activate units at Utica without a leader",
            "Go on with one force"
        ]
    );
}
