use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::testing::{perusal, playthrough, rules_table},
    games::skirmish::scenario::Skirmish,
};

#[test]
fn a_game_between_bots_reads_as_before() {
    let game = Game::with(opening(0).rules, 0);
    expect_file!["playthrough.txt"].assert_eq(&playthrough(game, 100));
}

#[test]
fn the_sheets_and_forms_read_as_before() {
    expect_file!["perusal.txt"].assert_eq(&perusal(Game::with(opening(0).rules, 0), 110));
}

#[test]
fn the_page_lists_the_rules() {
    let page = expect_file!["../../../../docs/games/skirmish.md"];
    page.assert_eq(&rules_table::<Skirmish>(&page.data()));
}
