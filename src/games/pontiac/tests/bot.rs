use super::helpers::*;
use crate::{engine::Seats, games::pontiac::scenario::Options};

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
