use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::{
        Seat, Seats,
        testing::{perusal, playthrough, rules_table},
    },
    games::war1812::scenario::War1812,
};

/// Each game's winner and last year.
fn play(games: u64, bots: Seats) -> Vec<(Option<Seat>, u16)> {
    standard().games("orderly", games, bots).map(|(winner, state)| (winner, state.date().year)).collect()
}

#[test]
fn between_bots_both_sides_win_and_most_games_outlast_1813() {
    let games = play(40, Seats::ALL);
    for seat in [US, BRITISH] {
        assert!(games.iter().filter(|(winner, _)| *winner == Some(seat)).count() >= 6, "{games:?}");
    }
    assert!(games.iter().filter(|(_, year)| *year > 1813).count() > 20, "{games:?}");
}

#[test]
fn a_bot_beats_random_play() {
    for seat in [US, BRITISH] {
        let winners: Vec<Seat> = play(10, Seats::only(seat)).into_iter().filter_map(|(winner, _)| winner).collect();
        let won = winners.iter().filter(|&&winner| winner == seat).count();
        assert!(won > 0 && 5 * won >= 4 * winners.len(), "{winners:?}");
    }
}

#[test]
fn a_game_between_bots_reads_as_before() {
    expect_file!["playthrough.txt"].assert_eq(&playthrough(standard(), 66));
}

#[test]
fn the_sheets_and_forms_read_as_before() {
    expect_file!["perusal.txt"].assert_eq(&perusal(standard(), 130));
}

#[test]
fn the_page_lists_the_rules() {
    let page = expect_file!["../../../../docs/games/war1812.md"];
    page.assert_eq(&rules_table::<War1812>(&page.data()));
}
