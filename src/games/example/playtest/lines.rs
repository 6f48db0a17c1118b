//! Ways to play with one idea. None should win more often than the quick bot.

use crate::{
    engine::simple_line::{Idea, SimpleLine},
    games::example::{
        model::{Command, State},
        scenario::{Example, Side},
    },
};

pub const ALL: &[SimpleLine<Example>] = &[SimpleLine {
    idea: Idea { id: "courier_rush", side: Side::Courier.seat(), text: "Always take the shortest way" },
    choose: rush,
}];

fn rush(game: &Example, _: &State, actions: &[Command]) -> Option<Command> {
    let days_from_fort = game.map.costs_from(game.fort, |_, _| Some(1));
    let days_after = |action: &&Command| match **action {
        Command::Ride { to } => days_from_fort[game.places.known(to)],
        Command::Hide { .. } => None,
    };
    actions.iter().filter(|action| days_after(action).is_some()).min_by_key(days_after).cloned()
}
