use super::helpers::*;
use crate::{
    engine::{
        Seats,
        part::{Board, View},
    },
    games::war1812::{
        model::{Event, Task},
        scenario::{Side::Us, Troops::Regulars},
    },
};

#[test]
fn the_board_marks_a_force_on_the_march_until_the_peace() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 800, "albany");
    let marks = |game: &Game| game.rules.board(&game.rules.view(&game.state, Seats::NONE)).pieces[0].marks.len();
    assert_eq!(marks(game.aim(force, Task::March, "new_york", false).week(Us, 0, &[1])), 1);
    assert_eq!(marks(game.emit(Event::Ended { winner: None })), 0);
}
