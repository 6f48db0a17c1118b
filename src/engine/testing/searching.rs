//! What must be true of every game's estimate and strong bot.

use super::games::{play_out, tables};
use crate::{
    dice::Stream,
    engine::{
        Ruleset, Seat, Seats, judge,
        search::{Search, features, imagined_prospects},
    },
};

/// Enough steps to go through every stage of the search.
const SMALL_EFFORT: u64 = 60;
const COMMANDS_PER_SEARCH: u64 = 97;

pub fn the_weights_are_for_the_features<R: Ruleset>() {
    for (_, mut table) in tables::<R>().into_iter().take(2) {
        play_out(table.begin(&[]), false, |table, _, _, count| {
            if count % 13 == 0 {
                let names = features(&*table.rules, &table.state).names(R::INFO);
                assert_eq!(names, R::estimator().feature_names(), "run `scripts/fit`");
            }
        });
    }
}

pub fn the_strong_bot_plays_legally_and_repeats<R: Ruleset>() {
    for (number, (_, mut table)) in tables::<R>().into_iter().enumerate() {
        play_out(table.begin(&[]), number % 2 == 0, |table, _, _, count| {
            if count % COMMANDS_PER_SEARCH == number as u64 % 3 {
                let choice = assert_can_be_searched(&*table.rules, &table.state);
                assert!(count > 2 || choice == assert_can_be_searched(&*table.rules, &table.state));
            }
        });
    }
}

/// Gives the first awaited seat's choice.
pub(super) fn assert_can_be_searched<R: Ruleset>(rules: &R, state: &R::State) -> Option<R::Command> {
    let wins = imagined_prospects(rules, state, Seats::NONE).wins;
    assert!(wins.iter().all(|&chance| chance >= 0.0) && wins.iter().sum::<f64>() < 1.0 + 1e-9, "{wins:?}");
    let seat = rules.waiting(state).iter().next()?;
    let choice = strong_choice(rules, state, seat);
    assert!(judge(rules, state, seat, &choice).is_ok(), "{choice:?}");
    Some(choice)
}

fn strong_choice<R: Ruleset>(rules: &R, state: &R::State, seat: Seat) -> R::Command {
    Search::new(rules, state, seat, &Stream::throwaway("strong", 0)).choose(SMALL_EFFORT)
}

/// All that looking ahead tells an awaited seat. A doubt is a number, which the least leak would change.
pub(super) fn foreseen<R: Ruleset>(rules: &R, state: &R::State, seat: Seat) -> (R::Command, f64) {
    let mut actions = Vec::new();
    rules.list_actions(state, seat, &mut actions);
    let doubt = Search::new(rules, state, seat, &Stream::throwaway("doubt", 0)).doubt(vec![actions.swap_remove(0)]);
    (strong_choice(rules, state, seat), doubt)
}
