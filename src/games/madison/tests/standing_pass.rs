use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{
        Happening, Seats, Visibility,
        part::{Dispatch, Secrets},
    },
    games::madison::{
        model::Decision,
        scenario::{
            Madison,
            Side::{British, Us},
        },
    },
};

#[test]
fn a_standing_pass_is_private_and_never_changes_who_is_awaited() {
    let mut game = scene(1, "detroit: hull").give(British, "the_black_swamp");
    let (before, set) = (
        game.view(Seats::only(Us.seat())),
        |reactions: bool| json!({"type": "madison.set_standing_pass", "reactions": reactions, "battle_cards": !reactions}),
    );
    assert!(Madison::is_sealed(&Game::command(set(true))));
    game.send(British.seat(), set(true), &[]);
    assert!(
        matches!(&game.last[..], [Happening::Event(event)] if Madison::visibility(event) == Visibility::Sealed(Seats::only(British.seat())))
    );
    assert_eq!(game.view(Seats::only(Us.seat())), before);
    assert_eq!(game.rules.standing_order(&game.state, British.seat()), None);

    let mut game = game.orders("spend 2; activate_leader hull");
    assert!(game.asks(British, Decision::Reaction));
    assert_eq!(json!(game.rules.standing_order(&game.state, British.seat())), json!({"type": "madison.pass"}));
    game.send(British.seat(), set(false), &[]);
    assert_eq!(game.rules.standing_order(&game.state, British.seat()), None);
}
