use super::helpers::*;
use crate::{
    engine::Id,
    games::war1812::{
        model::{Event, Stage},
        scenario::{Date, Options, Side::Us},
    },
};

#[test]
fn historical_arrivals_are_free_and_avoid_a_lost_port() {
    let mut game = empty();
    game.at(1812, 7, Stage::Muster).emit(Event::Captured { place: Id::new("quebec"), side: Us });
    game.run(&[], |rules, cx| rules.resolve_arrivals(cx));
    let force = &game.state.forces[0];
    assert_eq!((game.points().as_str(), force.units.len(), game.whereabouts(force.number).0), ("100", 2, "halifax"));
}

#[test]
fn variable_arrivals_shift_on_one_and_six() {
    let mut game = Game::new("campaign", Options { variable_arrivals: true, ..Options::default() });
    let due = game.begin(&[1, 2, 6]).state.due.values().flatten().take(3).map(Date::to_string).collect::<Vec<_>>();
    assert_eq!(due, ["fall 1812", "summer 1812", "summer 1812"]);
    assert_eq!(begun().rolls().count(), 0);
}
