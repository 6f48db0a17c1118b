use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::{
        Seat, Seats,
        testing::{perusal, playthrough, rules_table},
    },
    games::war1812::scenario::War1812,
};

#[test]
fn a_bot_beats_random_play() {
    for seat in [US, BRITISH] {
        let winners: Vec<Seat> =
            standard().games("orderly", 10, Seats::only(seat)).filter_map(|(winner, _)| winner).collect();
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
