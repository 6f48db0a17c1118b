//! What every ruleset is tested with.

mod composing;
pub mod conformance;
mod declarations;
mod desk;
mod fields;
mod games;
mod golden;
mod mutation;
mod outsider;
mod perusal;
mod playtesting;
mod reading;
mod searching;
mod secrets;
mod table;

pub use desk::Desk;
pub use golden::{playthrough, rules_table};
pub use perusal::perusal;
pub use table::{ACCEPTED, Table};

pub use super::composing::rolls_dice;

/// The conformance suite, as a module of tests. Registering a ruleset expands this.
macro_rules! conformance_tests {
    ($name:ident, $ruleset:ty) => {
        mod $name {
            use $crate::engine::testing::conformance as suite;

            $crate::engine::testing::conformance_tests!(@each $ruleset:
                rules_and_schemas_are_well_formed
                each_revision_loads_the_scenarios_of_those_before
                random_games_keep_every_invariant
                bots_play_legal_games_to_the_end
                taking_the_first_or_last_action_ends_the_game
                twins_that_differ_in_a_secret_look_alike
                outsiders_can_judge_every_entry
                odd_commands_are_refused_or_harmless
                corrections_leave_a_playable_position
                no_accepted_scenario_panics_or_loops
                any_offered_value_composes_a_legal_command
                each_bots_command_can_be_composed
                every_correction_can_be_composed
                every_command_is_told_in_plain_words
                sheets_and_boards_are_in_plain_words
                only_idle_seats_are_never_awaited
                the_weights_are_for_the_features
                the_strong_bot_plays_legally_and_repeats
                marks_can_be_measured
                simple_lines_play_legal_games_to_the_end
            );
        }
    };
    (@each $ruleset:ty: $($test:ident)*) => {
        $(#[test]
        fn $test() {
            suite::$test::<$ruleset>();
        })*
    };
}

pub(crate) use conformance_tests;
