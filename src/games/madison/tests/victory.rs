use super::helpers::*;
use crate::engine::part::Victory;

#[test]
fn the_final_lead_sets_the_level_of_victory() {
    let ending = |score| {
        let game = next_turn(scene_with(8, "", |components, _| components.start.score = score), &[]);
        let reason = game.rules.outcome(&game.state).unwrap().reason;
        reason.split_once(" victory").unwrap().0.to_owned()
    };
    assert_eq!(
        [0, -9, -10, -20].map(ending),
        ["British marginal", "British marginal", "British substantial", "British decisive"]
    );
    assert_eq!(
        [1, 4, 5, 19].map(ending),
        ["American moral", "American moral", "American marginal", "American substantial"]
    );
}

#[test]
fn a_decisive_space_wins_only_in_strength_and_in_supply() {
    let outcome = |stacks| {
        let game = next_turn(scene(4, stacks), &[]);
        game.rules.outcome(&game.state).map(|outcome| outcome.reason)
    };
    assert_eq!(outcome("albany: br_103rd fencibles").as_deref(), Some("British victory by conquest."));
    assert_eq!(outcome("albany: br_103rd br_104th"), None);
    assert_eq!(outcome("albany: br_103rd fencibles; whitehall: us_4th; rome: us_5th"), None);
}
