use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::{
        Ruleset,
        part::Invariants,
        testing::{perusal, playthrough, rules_table},
    },
    games::pontiac::{
        model::Phase,
        scenario::{Options, Pontiac},
    },
};

#[test]
fn a_game_between_bots_reads_as_before() {
    expect_file!["playthrough.txt"].assert_eq(&playthrough(Game::new("deployed", Options::default()), 40));
}

#[test]
fn the_sheets_and_forms_read_as_before() {
    expect_file!["perusal.txt"].assert_eq(&perusal(Game::new("deployed", Options::default()), 40));
}

#[test]
fn the_page_lists_the_rules() {
    let page = expect_file!["../../../../docs/games/pontiac.md"];
    page.assert_eq(&rules_table::<Pontiac>(&page.data()));
}

#[test]
fn a_full_club_can_play_its_battles_on_the_table_to_the_end() {
    let club = Game::load(Game::document("free_setup"), TABLETOP, Pontiac::INFO.all_seats()).unwrap();
    for seed in 0..6 {
        let mut game = Game::with(club.rules.clone(), seed);
        game.begin(&[]);
        while let Some((seat, command)) = game.choose(seed % 2 == 0) {
            game.play(seat, &command, &[]);
            assert_eq!(game.rules.check_invariants(&game.state), Ok(()), "after {command:?}");
        }
        assert_eq!((game.state.phase, game.state.turn), (Phase::Over, 14));
    }
}
