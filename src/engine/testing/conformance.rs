//! What must be true of every ruleset, over seeded games.

use std::{collections::BTreeSet, panic::AssertUnwindSafe, sync::Arc};

use serde_json::{Value, json};

pub use super::{
    composing::{
        any_offered_value_composes_a_legal_command, each_bots_command_can_be_composed, every_correction_can_be_composed,
    },
    declarations::{each_revision_loads_the_scenarios_of_those_before, rules_and_schemas_are_well_formed},
    playtesting::{marks_can_be_measured, simple_lines_play_legal_games_to_the_end},
    reading::{
        every_command_is_told_in_plain_words, only_idle_seats_are_never_awaited, sheets_and_boards_are_in_plain_words,
    },
    searching::{the_strong_bot_plays_legally_and_repeats, the_weights_are_for_the_features},
};
use super::{
    games::{effort, play_out, tables},
    mutation::mutate,
    outsider::{Outsider, Sent},
    searching::assert_can_be_searched,
    secrets::{TwinTest, VIEWERS},
    table::Table,
};
use crate::{
    dice::Stream,
    engine::{
        Id, Info, Ruleset, Seat, Seats, Setting, playout, scenario,
        self_play::{self, Notes, Players},
        shape::Shape,
        sheet,
    },
};

pub fn random_games_keep_every_invariant<R: Ruleset>() {
    let (commands, events, views) = (Shape::of::<R::Command>(), Shape::of::<R::Event>(), Shape::of::<R::View>());
    for (mut document, mut table) in tables::<R>() {
        let rules = Arc::clone(&table.rules);
        let known: BTreeSet<Id> = Shape::of::<R::Components>().ids(&mut document).into_iter().collect();
        let mut folded = rules.initial();
        rules.board(&rules.view(&folded, Seats::NONE));
        let mut fold = |table: &Table<R>| {
            for event in table.events() {
                let mut stored = json!(event);
                let unknown: Vec<Id> = events.ids(&mut stored).into_iter().filter(|id| !known.contains(id)).collect();
                assert!(unknown.is_empty(), "{event:?} names {unknown:?}, which is not among the components");
                rules.apply(&mut folded, &serde_json::from_value(stored).expect("an event reads back"));
            }
            assert_eq!(folded, table.state, "folding the events gives the live state");
            for roll in table.rolls() {
                assert!(table.info.rule(roll.rule.id).is_some(), "{} is not in this revision's rules", roll.rule.id);
                let is_a_die = [4, 6, 8, 10, 12, 20, 100].contains(&roll.sides);
                assert!(is_a_die || table.info.is_pick(roll.rule.id), "{} is not among the picks", roll.rule.id);
                assert!(!roll.purpose.is_empty() && !roll.outcome.is_empty(), "{roll:?}");
            }
        };
        play_out(table.begin(&[]), false, |table, seat, command, count| {
            fold(table);
            assert_eq!(rules.outcome(&table.state), None, "someone is awaited in a finished game");
            assert_eq!(commands.tidy(&mut json!(command)), [], "{command:?} fits its schema");
            let mut offered = table.actions(seat);
            rules.list_extras(&table.state, seat, &mut offered);
            for action in &offered {
                assert_eq!(table.judge(seat, action), Ok(()), "{action:?} is listed");
            }
            if count % 16 == 0 {
                assert!(!rules.prompt(&table.state, seat).is_empty());
                assert!(offered.iter().all(|action| !rules.label(&table.state, seat, action).text.is_empty()));
                assert_eq!(views.tidy(&mut table.view(Seats::only(seat))), [], "the view fits its schema");
                assert_board_is_whole(table, &known);
            }
        });
        fold(&table);
        assert_board_is_whole(&table, &known);
    }
}

fn assert_board_is_whole<R: Ruleset>(table: &Table<R>, known: &BTreeSet<Id>) {
    let board = table.rules.board(&table.rules.view(&table.state, Seats::ALL));
    let places: BTreeSet<Id> = board.places.iter().map(|place| place.id).collect();
    let ends = board.links.iter().flat_map(|link| [link.from, link.to]);
    for id in ends.chain(board.pieces.iter().filter_map(|piece| piece.place)) {
        assert!(places.contains(&id), "the board refers to {id}, which is not one of its places");
    }
    assert!(places.is_subset(known), "the board has places that the components lack");
}

pub fn bots_play_legal_games_to_the_end<R: Ruleset>() {
    for (_, mut table) in tables::<R>() {
        play_out(table.begin(&[]), true, |_, _, _, _| {});
    }
}

pub fn taking_the_first_or_last_action_ends_the_game<R: Ruleset>() {
    for (_, fresh) in tables::<R>() {
        for from_the_end in [false, true] {
            let mut table = fresh.clone();
            table.begin(&[]);
            for commands in 0.. {
                let awaited: Vec<Seat> = table.rules.waiting(&table.state).iter().collect();
                let Some(&seat) = (if from_the_end { awaited.last() } else { awaited.first() }) else { break };
                let actions = table.actions(seat);
                let command =
                    if from_the_end { actions.last() } else { actions.first() }.expect("an awaited seat can act");
                assert!(commands < R::INFO.links, "always taking {command:?} does not end the game");
                table.play(seat, command, &[]);
            }
        }
    }
}

pub fn twins_that_differ_in_a_secret_look_alike<R: Ruleset>() {
    let mut test = TwinTest::<R>::default();
    for (number, (_, mut table)) in tables::<R>().into_iter().enumerate() {
        test.vary_the_opening(&table);
        play_out(table.begin(&[]), number % 2 == 0, |table, seat, command, count| {
            test.remember(command);
            if count < 12 || count % 11 == 0 {
                test.vary_by_redealing(table, count);
                test.vary_the_command(table, seat, command, count);
            }
        });
    }
    test.finish();
}

/// A player or spectator can run every entry of an honest game again, corrections included.
pub fn outsiders_can_judge_every_entry<R: Ruleset>() {
    for (number, (_, mut table)) in tables::<R>().into_iter().enumerate().filter(|_| R::HAS_SECRETS) {
        let mut outsiders = VIEWERS.map(|viewer| Outsider::of(&table, viewer));
        let mut follow =
            |table: &Table<R>, sent| outsiders.iter_mut().for_each(|outsider| outsider.follow(table, &sent));
        follow(table.begin(&[]), Sent::Nothing);
        while let Some((seat, mut command)) = table.choose(number % 2 == 0) {
            let (mut extras, mut corrections) = (Vec::new(), Vec::new());
            match table.luck.below(20) {
                0 => table.rules.list_extras(&table.state, seat, &mut extras),
                1 => table.rules.list_corrections(&table.state, &mut corrections),
                _ => {}
            }
            if let Some(correction) = table.luck.choose(&corrections) {
                table.run_correction(correction).expect("it is listed");
                follow(&table, Sent::Correction(correction.clone()));
                continue;
            }
            command = table.luck.choose(&extras).cloned().unwrap_or(command);
            follow(table.play(seat, &command, &[]), Sent::Command(seat, command));
        }
    }
}

/// Mutated, misplaced and repeated commands: each is refused with a listed rule, or leaves a valid position.
pub fn odd_commands_are_refused_or_harmless<R: Ruleset>() {
    let shape = Shape::of::<R::Command>();
    for (document, mut table) in tables::<R>() {
        let mut luck = Stream::throwaway("odd commands", 0);
        let mut earlier: Vec<Value> = Vec::new();
        play_out(table.begin(&[]), false, |table, seat, command, _| {
            earlier.push(json!(command));
            let (old, mut mutant) = (luck.choose(&earlier).cloned().unwrap(), json!(command));
            mutate(&mut mutant, if luck.below(2) == 0 { &old } else { &document }, &mut luck);
            for (seat, mut odd) in [(seat, mutant), (Seat(luck.below(2) as u8), old)] {
                let Ok(odd) = shape.read::<R::Command>(&mut odd) else { continue };
                match table.judge(seat, &odd) {
                    Err(violation) => {
                        assert!(table.info.rule(violation.rule.id).is_some() && !violation.detail.is_empty())
                    }
                    Ok(()) => {
                        let mut after = table.clone();
                        after.play(seat, &odd, &[]);
                        assert!(after.events().next().is_some(), "{odd:?} was accepted, but had no effect");
                        assert_playable(&after, &odd);
                    }
                }
            }
        });
    }
}

fn assert_playable<R: Ruleset>(table: &Table<R>, after: &dyn std::fmt::Debug) {
    assert_eq!(table.rules.check_invariants(&table.state), Ok(()), "after {after:?}");
    let awaited = table.rules.waiting(&table.state);
    assert_eq!(awaited.is_empty(), table.rules.outcome(&table.state).is_some(), "after {after:?}");
    assert!(awaited.iter().all(|seat| !table.actions(seat).is_empty()), "an awaited seat cannot act after {after:?}");
}

pub fn corrections_leave_a_playable_position<R: Ruleset>() {
    let shape = Shape::of::<R::Correction>();
    let mut made = 0;
    for (document, mut table) in tables::<R>() {
        table.begin(&[]);
        let mut commands = 0;
        while let Some((seat, command)) = table.choose(false) {
            table.play(seat, &command, &[]);
            commands += 1;
            assert!(commands < R::INFO.links, "the corrected game does not end");
            let mut listed = Vec::new();
            if commands % 7 == 1 && commands < 2_000 && table.rules.outcome(&table.state).is_none() {
                table.rules.list_corrections(&table.state, &mut listed);
            }
            let Some(instance) = table.luck.choose(&listed) else { continue };
            assert_eq!(table.clone().run_correction(instance), Ok(()), "{instance:?} is listed");
            let mut mutant = json!(instance);
            mutate(&mut mutant, &document, &mut table.luck);
            let acceptable = |mutant: &R::Correction| table.rules.check_correction(&table.state, mutant).is_ok();
            let correction = shape.read(&mut mutant).ok().filter(acceptable).unwrap_or_else(|| instance.clone());
            let mut corrected = table.clone();
            corrected.run_correction(&correction).expect("it was acceptable");
            // The referee refuses a correction that breaks the position.
            if corrected.rules.check_invariants(&corrected.state).is_ok() {
                assert_playable(&corrected, &correction);
                (table, made) = (corrected, made + 1);
            }
        }
    }
    assert!(made > 0, "no correction was ever possible");
}

pub fn no_accepted_scenario_panics_or_loops<R: Ruleset>() {
    R::revisions().into_iter().for_each(play_altered_scenarios::<R>);
}

fn play_altered_scenarios<R: Ruleset>(info: &Info) {
    let shape = Shape::of::<R::Components>();
    let documents: Vec<Value> = info.scenarios.iter().map(|scenario| scenario.document()).collect();
    let mut accepted = 0;
    for case in 0..60 * effort() {
        let mut luck = Stream::throwaway("mutated scenarios", case);
        let original = luck.choose(&documents).unwrap();
        let mut document = original.clone();
        let changes: Vec<String> = (0..=luck.below(2)).map(|_| mutate(&mut document, original, &mut luck)).collect();
        let options = R::option_samples().into_iter().chain([R::Options::default()]).cycle().nth(case as usize);
        let seats = if case % 3 == 0 { R::INFO.all_seats() } else { R::INFO.sides() };
        let survived = std::panic::catch_unwind(AssertUnwindSafe(|| {
            let rules: R =
                match scenario::load(&shape, document, options.unwrap(), Setting { seats, revision: info.revision }) {
                    Ok(rules) => rules,
                    Err(problems) => return assert!(!problems.is_empty(), "refused without a reason"),
                };
            accepted += 1;
            show_everything(&rules, &playout::opening(&rules, &mut luck.clone()));
            let bots = if case % 4 == 0 { Seats::ALL } else { Seats::NONE };
            let players = Players { quick: bots, ..Players::default() };
            let mut notes = Notes { marks: (case % 4 == 0).then(Vec::new), ..Notes::default() };
            let (playout, state) = self_play::play(&rules, players, &mut luck, &mut notes);
            assert!(playout.outcome.is_some(), "the game did not end: {state:?}");
            show_everything(&rules, &state);
        }));
        assert!(survived.is_ok(), "case {case}: {changes:?}");
    }
    assert!(accepted > 0, "no mutated scenario reached the rules");
}

fn show_everything<R: Ruleset>(rules: &R, state: &R::State) {
    assert_can_be_searched(rules, state);
    rules.board(&rules.view(state, Seats::ALL));
    sheet::sheets(rules, R::INFO, state, Seats::ALL, R::INFO.all_seats());
}
