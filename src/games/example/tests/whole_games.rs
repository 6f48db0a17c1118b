use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::{
        Seats,
        testing::{perusal, playthrough},
    },
    games::example::scenario::Options,
};

#[test]
fn a_game_between_bots_reads_as_before() {
    expect_file!["playthrough.txt"].assert_eq(&playthrough(Game::new("valley", Options::default()), 2));
}

#[test]
fn the_sheets_and_forms_read_as_before() {
    expect_file!["perusal.txt"].assert_eq(&perusal(Game::new("valley", Options::default()), 2));
}

#[test]
fn each_side_can_win() {
    let game = Game::new("valley", Options::default());
    assert!(game.wins(COURIER, 20, Seats::ALL) > 0 && game.wins(HUNTERS, 20, Seats::ALL) > 0);
}
