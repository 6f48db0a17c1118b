use super::helpers::*;
use crate::{engine::Seats, games::madison::scenario::Side};

const MAIN_SCENARIOS: [&str; 3] = ["1812", "1813", "1814"];

fn wins(scenario: &str, side: Side, bots: Seats, games: u64) -> usize {
    Game::new(scenario, Default::default()).wins(side.seat(), games, bots)
}

#[test]
fn the_bot_beats_random_play_from_either_side() {
    for (scenario, side) in MAIN_SCENARIOS.into_iter().flat_map(|scenario| Side::BOTH.map(|side| (scenario, side))) {
        assert!(wins(scenario, side, Seats::only(side.seat()), 5) >= 4, "{side:?} in {scenario}");
    }
}

/// So small a sample can only catch a gross imbalance. The game's page has the full figures.
#[test]
fn between_bots_each_side_wins_its_share() {
    for scenario in MAIN_SCENARIOS {
        let american = wins(scenario, Side::Us, Seats::ALL, 12);
        assert!((2..=10).contains(&american), "{american} of 12 in {scenario}");
    }
}
