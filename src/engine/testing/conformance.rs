//! What must be true of every ruleset, over seeded games. `ORDERLY_TEST_EFFORT=10` plays ten times as many.

use std::{collections::BTreeSet, panic::AssertUnwindSafe, sync::Arc};

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Table, mutation::mutate, secrets::TwinTest};
use crate::{
    dice::Stream,
    engine::{Id, Ruleset, Seat, Seats, playout, scenario, shape::Shape},
};

fn effort() -> u64 {
    std::env::var("ORDERLY_TEST_EFFORT").ok().and_then(|effort| effort.parse().ok()).unwrap_or(1)
}

/// A table, not yet begun, for each scenario, each sample of options, and every seat at once.
fn tables<R: Ruleset>() -> Vec<(Value, Table<R>)> {
    let info = R::INFO;
    let usual = info.scenarios.iter().map(|scenario| (scenario.id, R::Options::default(), info.sides()));
    let samples = R::option_samples().into_iter().map(|options| (info.scenarios[0].id, options, info.sides()));
    let crowded = info.scenarios.iter().map(|scenario| (scenario.id, R::Options::default(), info.all_seats()));
    let setups = usual.chain(samples).chain(crowded.filter(|_| info.all_seats() != info.sides()));
    let mut tables = Vec::new();
    for (scenario, options, seats) in setups {
        let document = Table::<R>::document(scenario);
        let table =
            Table::<R>::load(document.clone(), options, seats).unwrap_or_else(|problems| panic!("{problems:#?}"));
        for _ in 0..effort() {
            tables.push((document.clone(), Table::with(table.rules.clone(), tables.len() as u64)));
        }
    }
    tables
}

/// Plays to the end, calling `inspect` before each command.
fn play_out<R: Ruleset>(
    table: &mut Table<R>,
    as_bot: bool,
    mut inspect: impl FnMut(&Table<R>, Seat, &R::Command, u64),
) {
    let mut commands = 0;
    while let Some((seat, command)) = table.choose(as_bot) {
        inspect(table, seat, &command, commands);
        let before = table.state.clone();
        table.play(seat, &command, &[]);
        assert!(table.state != before, "{command:?} was accepted, but left the position as it was");
        assert_eq!(table.rules.check_invariants(&table.state), Ok(()), "after {command:?}");
        commands += 1;
        assert!(commands < u64::from(R::INFO.links), "the game does not end within its dice chain");
    }
    assert!(table.rules.outcome(&table.state).is_some(), "nobody is awaited, but the game is not over");
}

pub fn rules_and_schemas_are_well_formed<R: Ruleset>() {
    let prefix = format!("{}.", R::INFO.id);
    let ids: BTreeSet<&str> = R::INFO.rules.iter().map(|rule| rule.id).collect();
    assert_eq!(ids.len(), R::INFO.rules.len(), "a rule id is repeated");
    assert!(ids.iter().all(|id| id.starts_with(&prefix)));
    assert_eq!(R::INFO.sides(), Seats::only(Seat(0)).with(Seat(1)));
    serde_json::from_value::<R::Options>(json!({})).expect("every option has a default");

    let tagged = [Shape::of::<R::Command>(), Shape::of::<R::Event>(), Shape::of::<R::Correction>()];
    let mut types = BTreeSet::new();
    for shape in &tagged {
        assert!(shape.variants().next().is_some(), "{} is an enum tagged by `type`", shape.name);
        for name in shape.variants() {
            assert!(name.starts_with(&prefix) && types.insert(name), "the type {name} is unique and has its namespace");
        }
    }
    let mut all = Vec::new();
    R::Command::schemas(&mut all);
    R::Event::schemas(&mut all);
    R::View::schemas(&mut all);
    R::Components::schemas(&mut all);
    for (name, schema) in &all {
        assert!(all.iter().all(|(other, same)| other != name || same == schema), "two types are called {name}");
    }
    let others = [Shape::of::<R::Options>(), Shape::of::<R::Components>(), Shape::of::<R::View>()];
    let mut faults = BTreeSet::new();
    for (name, schema) in tagged.iter().chain(&others).flat_map(|shape| &shape.schemas) {
        assert!(
            [&prefix, "game.", "board."].iter().any(|space| name.starts_with(space)),
            "the schema {name} has no namespace"
        );
        undocumented(name, schema, &mut faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Collects the types, variants and plain fields that lack a doc comment, and shapes that clients read badly.
fn undocumented(path: &str, schema: &Value, faults: &mut BTreeSet<String>) {
    let is_reference = |schema: &Value| schema.get("$ref").is_some() || schema["type"] == "null";
    let variants = schema["oneOf"].as_array().map_or(&[][..], Vec::as_slice);
    let explains_itself = is_reference(schema) || schema["enum"].as_array().is_some_and(|names| names.len() == 1);
    if schema.get("description").is_none()
        && !explains_itself
        && (variants.is_empty() || !variants.iter().all(is_reference))
    {
        faults.insert(format!("{path} has no doc comment"));
    }
    if schema.get("allOf").is_some() || schema.get("prefixItems").is_some() {
        faults.insert(format!("{path} is flattened, a newtype variant or a tuple; use named fields"));
    }
    for (position, variant) in variants.iter().enumerate() {
        undocumented(&format!("{path}/{position}"), variant, faults);
    }
    for (field, schema) in schema["properties"].as_object().into_iter().flatten() {
        undocumented(&format!("{path}/{field}"), schema, faults);
    }
}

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
                assert_ne!(rules.narrate(event).as_deref(), Some(""));
            }
            assert_eq!(folded, table.state, "folding the events gives the live state");
            for roll in table.rolls() {
                assert!(R::INFO.all_rules().any(|rule| rule == roll.rule), "{} is not in the rule list", roll.rule.id);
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
                        assert!(R::INFO.all_rules().any(|rule| rule == violation.rule) && !violation.detail.is_empty())
                    }
                    Ok(()) => assert_playable(table.clone().play(seat, &odd, &[]), &odd),
                }
            }
        });
    }
}

fn assert_playable<R: Ruleset>(table: &mut Table<R>, after: &dyn std::fmt::Debug) {
    assert!(table.events().next().is_some(), "{after:?} was accepted, but had no effect");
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
                assert_playable(&mut corrected, &correction);
                (table, made) = (corrected, made + 1);
            }
        }
    }
    assert!(made > 0, "no correction was ever possible");
}

pub fn no_accepted_scenario_panics_or_loops<R: Ruleset>() {
    let shape = Shape::of::<R::Components>();
    let documents: Vec<Value> = R::INFO.scenarios.iter().map(|scenario| scenario.document()).collect();
    let mut accepted = 0;
    for case in 0..60 * effort() {
        let mut luck = Stream::throwaway("mutated scenarios", case);
        let original = luck.choose(&documents).unwrap();
        let mut document = original.clone();
        let changes: Vec<String> = (0..=luck.below(2)).map(|_| mutate(&mut document, original, &mut luck)).collect();
        let options = R::option_samples().into_iter().chain([R::Options::default()]).cycle().nth(case as usize);
        let seats = if case % 3 == 0 { R::INFO.all_seats() } else { R::INFO.sides() };
        let survived = std::panic::catch_unwind(AssertUnwindSafe(|| {
            let rules: R = match scenario::load(&shape, document, options.unwrap(), seats) {
                Ok(rules) => rules,
                Err(problems) => return assert!(!problems.is_empty(), "refused without a reason"),
            };
            accepted += 1;
            let mut state = playout::opening(&rules, &mut luck);
            rules.board(&rules.view(&state, Seats::ALL));
            let bots = if case % 4 == 0 { Seats::ALL } else { Seats::NONE };
            assert!(
                playout::play(&rules, &mut state, bots, &mut luck).outcome.is_some(),
                "the game did not end: {state:?}"
            );
            rules.board(&rules.view(&state, Seats::ALL));
        }));
        assert!(survived.is_ok(), "case {case}: {changes:?}");
    }
    assert!(accepted > 0, "no mutated scenario reached the rules");
}
