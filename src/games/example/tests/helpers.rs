use serde_json::{Value, json};

use crate::{
    engine::{Seat, part::Victory, testing::Table},
    games::example::scenario::{Example, Options},
};

pub type Game = Table<Example>;

pub const COURIER: Seat = Seat(0);
pub const HUNTERS: Seat = Seat(1);

pub fn hide(place: &str) -> Value {
    json!({ "type": "example.hide", "place": place })
}

pub fn ride(to: &str) -> Value {
    json!({ "type": "example.ride", "to": to })
}

/// A game in which the hunters have hidden, and the courier is about to set out.
pub fn with_hunters_at(place: &str, options: Options) -> Game {
    let mut game = Game::new("valley", options);
    game.begin(&[]).send(HUNTERS, hide(place), &[]);
    game
}

pub fn winner(game: &Game) -> Option<Seat> {
    game.rules.outcome(&game.state)?.winner
}
