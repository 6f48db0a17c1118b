//! What games between bots should look like.

use crate::{
    engine::mark::{Chronicle, Mark, Ratio, Standard, Unit},
    games::example::{model::Event, scenario::Example},
};

type Game<'a> = Chronicle<'a, Example>;

pub const ALL: &[Mark<Example>] = &[Mark {
    standard: Standard {
        id: "ambushes",
        text: "Games in which the ambush is sprung",
        unit: Unit::Percent,
        expected: 20.0..=80.0,
        source: "The game is made up, and its hunters are meant to guess right about as often as wrong.",
    },
    measure: ambushes,
}];

fn ambushes(_: &Example, game: &Game<'_>) -> Ratio {
    Ratio::whether(game.count(|_, event| matches!(event, Event::Sprung { .. })) > 0)
}
