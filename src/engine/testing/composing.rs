//! The three promises of [`Compose`](crate::engine::part::Compose), for commands and corrections.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    desk::Desk,
    fields::any_value,
    games::{play_out, tables},
    mutation::mutate,
    table::Table,
};
use crate::{dice::Stream, engine::Ruleset};

/// Picks out the first few of each type of command, and then one now and then.
#[derive(Default)]
struct Sampler(BTreeMap<String, usize>);

impl Sampler {
    fn takes(&mut self, command: &Value, one_in: usize) -> bool {
        let met = self.0.entry(command["type"].to_string()).or_default();
        *met += 1;
        *met <= 2 || met.is_multiple_of(one_in)
    }
}

pub fn any_offered_value_composes_a_legal_command<R: Ruleset>() {
    let (mut luck, mut changes) = (Stream::throwaway("fields", 0), 0);
    for (number, (document, mut table)) in tables::<R>().into_iter().enumerate() {
        let mut sampler = Sampler::default();
        play_out(table.begin(&[]), number % 2 == 0, |table, seat, _, _| {
            let desk = Desk::of_seat(table, seat);
            for start in desk.one_of_each_type(&mut luck).iter().filter(|start| sampler.takes(start, 40)) {
                changes += explore(&desk, start, &document, &mut luck);
            }
        });
    }
    assert!(changes > 0, "no command ever had a field");
}

pub fn each_bots_command_can_be_composed<R: Ruleset>() {
    for (_, mut table) in tables::<R>() {
        play_out(table.begin(&[]), true, |table, seat, command, _| Desk::of_seat(table, seat).reach(&json!(command)));
    }
}

pub fn every_correction_can_be_composed<R: Ruleset>() {
    let (mut luck, mut changes) = (Stream::throwaway("corrections", 0), 0);
    for (number, (document, mut table)) in tables::<R>().into_iter().enumerate() {
        let mut sampler = Sampler::default();
        play_out(table.begin(&[]), number % 2 == 0, |table: &Table<R>, _, _, count| {
            let desk = Desk::of_umpire(table);
            let starts = if count % 5 == 0 { desk.one_of_each_type(&mut luck) } else { Vec::new() };
            for start in starts.iter().filter(|start| sampler.takes(start, 30)) {
                changes += explore(&desk, start, &document, &mut luck);
            }
        });
    }
    assert!(changes > 0, "no correction ever had a field");
}

/// Sets fields at random, as a person would, and mangles the draft, as a program might. It counts the fields set.
fn explore<R: Ruleset>(desk: &Desk<R>, start: &Value, document: &Value, luck: &mut Stream) -> usize {
    const CHANGES: usize = 6;
    let (mut filled, mut changes) = (desk.open(start), 0);
    while let Some(field) = luck.choose(&filled.fields).filter(|_| changes < CHANGES) {
        filled = desk.change(&filled, field, any_value(field, luck));
        changes += 1;
    }
    for donor in [document, &filled.command, start] {
        let mut mutant = filled.command.clone();
        mutate(&mut mutant, donor, luck);
        desk.try_odd(mutant);
    }
    changes
}
