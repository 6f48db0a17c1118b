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

const GARRISONS: &str = "whitehall: br_41st; fort_edward: br_100th";

/// Whether the British have conquered by the time that the next turn begins, at each revision.
fn is_conquered(turn: u8, score: i32, stacks: &str) -> [bool; 2] {
    REVISIONS.map(|revision| {
        // The first map has no Fort Edward.
        let stacks = if revision == 1 { stacks.replace("fort_edward", "vergennes") } else { stacks.into() };
        let game = next_turn(edited_scene_at(revision, turn, &stacks, |it, _| it.start.score = score), &[]);
        game.rules.outcome(&game.state).is_some_and(|outcome| outcome.reason == "British victory by conquest.")
    })
}

#[test]
fn a_decisive_space_wins_only_in_strength_and_in_supply() {
    assert_eq!(is_conquered(5, -1, &format!("albany: br_103rd fencibles; {GARRISONS}")), [true, true]);
    assert_eq!(is_conquered(5, -1, &format!("albany: br_104th; {GARRISONS}")), [false, false]);
    assert_eq!(is_conquered(5, -1, "albany: br_103rd fencibles; whitehall: us_4th; rome: us_5th"), [false, false]);
}

#[test]
fn a_conquest_needs_a_winter_the_lead_and_garrisons_since_revision_2() {
    let held = format!("albany: br_103rd fencibles; {GARRISONS}");
    assert_eq!(is_conquered(4, -1, &held), [true, false]);
    assert_eq!(is_conquered(5, 0, &held), [true, false]);
    assert_eq!(is_conquered(5, -1, "albany: br_103rd fencibles"), [true, false]);
}
