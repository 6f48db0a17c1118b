use expect_test::expect_file;

use super::*;
use crate::engine::testing::{playthrough, rules_table};

#[test]
fn a_summer_with_no_war_scores_the_perfect_1400() {
    let mut game = Game::new("deployed", Options::default());
    game.begin(&[&[1; 3][..], &[6; 3 * 14]].concat());
    let outcome = game.rules.outcome(&game.state).unwrap();
    assert_eq!((outcome.winner, outcome.scores), (Some(BRITISH), vec![(BRITISH, 1400), (NATIVE, 0)]));
}

#[test]
fn the_historical_losses_score_72_to_88() {
    let mut game = at_war(4);
    let lakes = ["sandusky", "st_joseph", "miami", "ouiatenon", "michilimackinac", "presque_isle", "edward_augustus"];
    for fort in lakes.into_iter().chain(["venango", "le_boeuf"]) {
        game.set_fort(fort, FortStatus::Lost, 0);
    }
    assert_eq!(game.rules.points_for_turn(&game.state), (72, 88));
    for fort in ["detroit", "pitt", "niagara", "schlosser", "ligonier", "bedford"] {
        game.set_fort(fort, FortStatus::Lost, 0);
    }
    assert_eq!(game.rules.points_for_turn(&game.state), (6, 154));
}

#[test]
fn the_higher_total_wins_after_the_fourteenth_turn() {
    for (native_lead, winner) in [(39, Some(BRITISH)), (40, None), (41, Some(NATIVE))] {
        let mut game = at_war(4);
        (game.state.turn, game.state.native_points) = (13, 40 + native_lead);
        assert_eq!(game.end_turn(&[]).state.phase, Phase::Movement { finished: Seats::NONE });
        game.end_turn(&[]);
        assert_eq!(game.rules.outcome(&game.state).unwrap().winner, winner);
    }
}

/// `ORDERLY_TEST_EFFORT=10` plays the 1,000 games that the manual quotes.
#[test]
fn the_bot_loses_about_eight_companies_and_either_side_can_win() {
    let games = 100 * std::env::var("ORDERLY_TEST_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let game = Game::new("deployed", Options::default());
    let (mut companies_lost, mut wins) = (0, [0, 0]);
    for (winner, state) in game.games("orderly", games, Seats::ALL) {
        winner.into_iter().for_each(|winner| wins[usize::from(winner.0)] += 1);
        companies_lost += (game.rules.army.infantry - state.companies).len() as u64;
    }
    println!("{games} games: {wins:?} British and Native wins, {companies_lost} companies lost");
    assert!((6 * games..=10 * games).contains(&companies_lost));
    assert!(wins.iter().all(|&wins| 10 * wins >= games));
}

#[test]
fn a_campaign_reads_as_it_did() {
    expect_file!["playthrough.txt"].assert_eq(&playthrough(Game::new("deployed", Options::default()), 40));
}

#[test]
fn the_manual_lists_the_rules() {
    let page = expect_file!["../../../../docs/games/pontiac.md"];
    page.assert_eq(&rules_table::<Pontiac>(&page.data()));
}
