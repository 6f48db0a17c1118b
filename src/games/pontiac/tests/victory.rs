use super::helpers::*;
use crate::{
    engine::{Seats, part::Victory},
    games::pontiac::{
        model::{FortStatus, Phase},
        scenario::{Options, Side},
    },
};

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
    assert_eq!(game.rules.points_for_turn(&game.state), [72, 88]);
    for fort in ["detroit", "pitt", "niagara", "schlosser", "ligonier", "bedford"] {
        game.set_fort(fort, FortStatus::Lost, 0);
    }
    assert_eq!(game.rules.points_for_turn(&game.state), [6, 154]);
}

#[test]
fn the_higher_total_wins_after_the_fourteenth_turn() {
    for (native_lead, winner) in [(39, Some(BRITISH)), (40, None), (41, Some(NATIVE))] {
        let mut game = at_war(4);
        (game.state.turn, game.state.points[Side::Native]) = (13, 40 + native_lead);
        assert_eq!(game.resolve_end_of_turn(&[]).state.phase, Phase::Movement { finished: Seats::NONE });
        game.resolve_end_of_turn(&[]);
        assert_eq!(game.rules.outcome(&game.state).unwrap().winner, winner);
    }
}
