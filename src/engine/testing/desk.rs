//! Composes at a table as a frontend would, knowing only JSON, and checks each answer on the way.

use std::{cell::OnceCell, cmp::Reverse, collections::BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    fields::{assert_well_formed, offers},
    reading::{assert_is_on_board, assert_reads_well, ids_on_board},
    table::Table,
};
use crate::{
    dice::Stream,
    engine::{
        Id, Rolled, Ruleset, Seat, Seats, composing,
        form::{Field, Filled, Input, pointer},
        shape::Shape,
    },
};

pub struct Desk<'a, R: Ruleset> {
    table: &'a Table<R>,
    /// The umpire composes corrections.
    seat: Seat,
    on_board: OnceCell<BTreeSet<Id>>,
    shape: OnceCell<Shape>,
}

impl<'a, R: Ruleset> Desk<'a, R> {
    pub fn of_seat(table: &'a Table<R>, seat: Seat) -> Self {
        Self { table, seat, on_board: OnceCell::new(), shape: OnceCell::new() }
    }

    pub fn of_umpire(table: &'a Table<R>) -> Self {
        Self::of_seat(table, Seat::UMPIRE)
    }

    pub fn listed(&self) -> Vec<Value> {
        let (rules, state, mut corrections) = (&*self.table.rules, &self.table.state, Vec::new());
        if self.seat != Seat::UMPIRE {
            return composing::offered(rules, state, self.seat).iter().map(|command| json!(command)).collect();
        }
        rules.list_corrections(state, &mut corrections);
        corrections.iter().map(|correction| json!(correction)).collect()
    }

    pub fn one_of_each_type(&self, luck: &mut Stream) -> Vec<Value> {
        let mut listed = self.listed();
        listed.sort_by(|one, other| one["type"].as_str().cmp(&other["type"].as_str()));
        let types = listed.chunk_by(|one, other| one["type"] == other["type"]);
        types.filter_map(|alike| luck.choose(alike).cloned()).collect()
    }

    /// The fields of a legal command, whose effect must stand.
    pub fn open(&self, command: &Value) -> Filled {
        let effect = self.effect(command).unwrap_or_else(|why| panic!("{command} is refused: {why}"));
        self.assert_described(command);
        let Some(filled) = self.fill(command, None) else {
            assert!(!self.is_composable(command), "{command} is legal, but cannot be composed");
            return Filled { command: command.clone(), fields: Vec::new() };
        };
        assert!(self.seat == Seat::UMPIRE || !filled.fields.is_empty(), "{command} is composable, but has no field");
        let kept = self.effect(&filled.command);
        assert!(kept.as_ref() == Ok(&effect), "{command} became {}, with another effect", filled.command);
        assert_eq!(self.shape().tidy(&mut filled.command.clone()), [], "{} does not fit its schema", filled.command);
        assert_well_formed(&filled, self.on_board());
        filled
    }

    /// Sets a field to something that it offers. The result must be legal, and settled.
    pub fn change(&self, before: &Filled, field: &Field, value: Value) -> Filled {
        let (mut draft, at) = (before.command.clone(), &*field.pointer);
        let about = format!("setting {at} to {value} in {draft}");
        assert!(pointer::set(&mut draft, at, value.clone()), "{about} is not possible");
        assert_eq!(self.shape().tidy(&mut draft.clone()), [], "{about} does not fit the schema");
        let after = self.fill(&draft, Some(at)).unwrap_or_else(|| panic!("{about} gives nothing"));
        let effect = self.effect(&after.command).unwrap_or_else(|why| panic!("{about} gives {}: {why}", after.command));
        assert!(self.effect(&draft).ok().is_none_or(|meant| meant == effect), "{about} is legal, but was altered");
        if !value.is_null() && !matches!(field.input, Input::Many { .. } | Input::Point { .. }) {
            let now = after.fields.iter().find(|now| now.pointer == at).map(|now| &now.value);
            assert_eq!(now, Some(&value), "{about} was offered, but gives {}", after.command);
        }
        assert_eq!(self.open(&after.command), after, "{about} does not settle");
        after
    }

    /// Sets the field with this pointer.
    pub fn set(&self, before: &Filled, at: &str, value: Value) -> Filled {
        let field = before.fields.iter().find(|field| field.pointer == at).expect(at);
        assert!(offers(field, &value), "{field:?} does not offer {value}");
        self.change(before, field, value)
    }

    /// A mangled command is brought into line if it is refused, and can be reached if it is not.
    pub fn try_odd(&self, mut odd: Value) {
        if !self.shape().tidy(&mut odd).is_empty() {
            return;
        }
        if self.effect(&odd).is_ok() {
            self.reach(&odd);
        } else if let Some(filled) = self.fill(&odd, Some("/type")) {
            self.effect(&filled.command).unwrap_or_else(|why| panic!("{odd} gives {}: {why}", filled.command));
        }
    }

    /// Finds a listed command from which a person could come to one with this effect, a field at a time.
    pub fn reach(&self, command: &Value) {
        const MOST_STARTS: usize = 8;
        let mut starts = self.listed();
        if starts.contains(command) {
            return;
        }
        let (goal, effect) = (self.open(command), self.effect(command));
        let members = command.as_object().expect("a command is an object");
        starts.retain(|start| start["type"] == command["type"]);
        starts.sort_by_key(|start| Reverse(members.iter().filter(|(name, value)| start[name] == **value).count()));
        let mut ends = Vec::new();
        for start in starts.iter().take(if goal.fields.is_empty() { usize::MAX } else { MOST_STARTS }) {
            ends.push(self.steer(self.open(start), &goal).command);
            if ends.last().is_some_and(|end| self.effect(end) == effect) {
                return;
            }
        }
        panic!("{command}, composed as {}, cannot be reached. The nearest: {}", goal.command, json!(ends));
    }

    fn steer(&self, mut draft: Filled, goal: &Filled) -> Filled {
        const MOST_STEPS: usize = 400;
        let wanted = |field: &Field| match goal.fields.iter().find(|other| other.pointer == field.pointer) {
            Some(other) => other.value.clone(),
            None => goal.command.pointer(&field.pointer).cloned().unwrap_or_default(),
        };
        let mut tried = BTreeSet::new();
        while tried.len() < MOST_STEPS {
            let mut steps = draft.fields.iter().map(|field| (field, wanted(field)));
            let Some((field, value)) = steps.find(|(field, value)| {
                *value != field.value
                    && offers(field, value)
                    && tried.insert(format!("{}{}", field.pointer, draft.command))
            }) else {
                break;
            };
            draft = self.change(&draft, field, value);
        }
        draft
    }

    fn is_composable(&self, command: &Value) -> bool {
        self.seat == Seat::UMPIRE || R::is_composable(&Table::<R>::command(command.clone()))
    }

    pub fn fill(&self, draft: &Value, changed: Option<&str>) -> Option<Filled> {
        let (rules, state) = (&*self.table.rules, &self.table.state);
        match self.seat {
            Seat::UMPIRE => composing::fill_correction(rules, state, &R::Correction::deserialize(draft).ok()?, changed),
            seat => composing::fill(rules, state, seat, &R::Command::deserialize(draft).ok()?, changed),
        }
    }

    /// The position and the rolls that come of a command, always with the same dice.
    fn effect(&self, command: &Value) -> Result<(R::State, Vec<Rolled>), String> {
        let mut after = self.table.clone();
        let unreadable = |error: serde_json::Error| error.to_string();
        if self.seat == Seat::UMPIRE {
            let correction = R::Correction::deserialize(command).map_err(unreadable)?;
            after.run(&[], |rules, cx| composing::correct(rules, &correction, cx)).map_err(|refusal| refusal.detail)?;
        } else {
            let command = R::Command::deserialize(command).map_err(unreadable)?;
            after.judge(self.seat, &command).map_err(|refusal| refusal.detail)?;
            after.play(self.seat, &command, &[]);
        }
        Ok((after.rules.without_spelling(after.state.clone()), after.rolls().cloned().collect()))
    }

    fn assert_described(&self, json: &Value) {
        let (rules, state) = (&*self.table.rules, &self.table.state);
        if self.seat == Seat::UMPIRE {
            return assert_reads_well(&rules.label_correction(state, &R::Correction::deserialize(json).unwrap()).text);
        }
        let command = R::Command::deserialize(json).unwrap();
        let (label, preview) = (rules.label(state, self.seat, &command), rules.preview(state, self.seat, &command));
        assert!(label.vary.is_none() || R::is_composable(&command), "{json} may be varied, but has no fields");
        let cost = preview.cost.iter().map(|cost| &cost.text);
        preview.warnings.iter().chain(cost).chain([&label.text]).for_each(|text| assert_reads_well(text));
        assert!(label.cost.is_none_or(|cost| preview.cost.is_some_and(|own| own.amount == cost)), "the cost of {json}");
        assert_is_on_board(&preview.route, self.on_board());
    }

    fn shape(&self) -> &Shape {
        self.shape.get_or_init(if self.seat == Seat::UMPIRE {
            Shape::of::<R::Correction>
        } else {
            Shape::of::<R::Command>
        })
    }

    fn on_board(&self) -> &BTreeSet<Id> {
        let viewer = if self.seat == Seat::UMPIRE { Seats::ALL } else { Seats::only(self.seat) };
        self.on_board.get_or_init(|| ids_on_board(&self.table.board(viewer)))
    }
}
