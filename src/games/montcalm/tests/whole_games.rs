use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::testing::{perusal, playthrough, rules_table},
    games::montcalm::scenario::Montcalm,
};

#[test]
fn a_game_between_bots_reads_as_before() {
    expect_file!["playthrough.txt"].assert_eq(&playthrough(Game::new("campaign", all()), 60));
}

#[test]
fn the_sheets_and_forms_read_as_before() {
    expect_file!["perusal.txt"].assert_eq(&perusal(Game::new("campaign", all()), 62));
}

#[test]
fn the_page_lists_the_rules() {
    let page = expect_file!["../../../../docs/games/montcalm.md"];
    page.assert_eq(&rules_table::<Montcalm>(&page.data()));
}
