use expect_test::expect_file;

use super::helpers::*;
use crate::{
    engine::testing::{perusal, playthrough, rules_table},
    games::madison::scenario::Madison,
};

#[test]
fn a_game_between_bots_reads_as_before() {
    expect_file!["playthrough.txt"].assert_eq(&playthrough(Game::new("1812", Default::default()), 120));
}

#[test]
fn the_page_lists_the_rules() {
    let page = expect_file!["../../../../docs/games/madison.md"];
    page.assert_eq(&rules_table::<Madison>(&page.data()));
}

#[test]
fn the_sheets_and_forms_read_as_before() {
    expect_file!["perusal.txt"].assert_eq(&perusal(Game::new("1812", Default::default()), 70));
}
