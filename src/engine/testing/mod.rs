//! What every ruleset is tested with.

pub mod conformance;
mod declarations;
mod golden;
mod mutation;
mod outsider;
mod secrets;
mod table;

pub use golden::{playthrough, rules_table};
pub use table::{ACCEPTED, Table};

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
