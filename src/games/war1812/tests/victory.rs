use super::helpers::*;
use crate::{engine::part::Victory, games::war1812::model::Stage};

#[test]
fn the_war_ends_below_zero_or_at_two_hundred() {
    for (half_points, winner) in [(-1, Some(US)), (0, None), (399, None), (400, Some(BRITISH))] {
        let mut game = first_muster();
        game.set_half_points(half_points).pass_both(&[]);
        assert_eq!(game.rules.outcome(&game.state).map(|outcome| outcome.winner), winner.map(Some));
    }
    assert_eq!(
        empty().at(1812, 7, Stage::Orders).set_half_points(-9).pass_both(&[]).state.stage(),
        Some(Stage::Orders)
    );
}
