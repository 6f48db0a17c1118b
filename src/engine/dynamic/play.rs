use std::{any::Any, sync::Arc};

use serde::Deserialize;
use serde_json::Value;

use super::{
    analyse::Analyse,
    command::{AnyCommand, to_json},
    in_play::InPlay,
    keep::Keep,
    refusal::cite,
    rehearse::Rehearse,
    show::Show,
};
use crate::{
    dice::Stream,
    engine::{
        Chance, Clues, Happening, Label, Outcome, Resolution, Ruleset, Seat, Seats, Violation, Visibility, common,
        composing, judge, playout,
    },
};

/// A ruleset and one of its states.
pub trait Play: Show + Analyse + Rehearse + Keep + Send + Sync {
    fn fork(&self) -> Arc<dyn Play>;
    fn waiting(&self) -> Seats;
    fn standing_order(&self, seat: Seat) -> Option<Value>;
    fn bot(&self, seat: Seat, luck: &mut Stream) -> Option<Value>;
    fn outcome(&self) -> Option<Outcome>;
    /// Checks and resolves a step. After a refusal the state must be thrown away.
    fn run(
        &mut self,
        step: Step<'_>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Happening<(Value, Visibility)>>, Violation>;
    /// Folds one stored event.
    fn apply(&mut self, event: &str) -> Result<Visibility, serde_json::Error>;
    /// Makes the guessed secrets fit an entry. An error means that one of its events is not this game's.
    fn guess_secrets(&mut self, clues: &Clues<&Value>) -> Result<(), serde_json::Error>;
    /// What a seat's closed command could have been.
    fn guess_command(&self, seat: Seat, clues: &Clues<&Value>) -> Result<Option<Value>, serde_json::Error>;

    /// An awaited seat's actions, with no labels and no JSON.
    fn typed_actions(&self, seat: Seat) -> Vec<Arc<dyn AnyCommand>>;
    /// Describes a command, if the rules accept it.
    fn label_typed(&self, seat: Seat, command: &dyn AnyCommand) -> Result<Label, Violation>;
    /// Checks and resolves a command, recording nothing. A refusal changes nothing.
    fn run_typed(&mut self, seat: Seat, command: &dyn AnyCommand, luck: &mut Stream) -> Result<(), Violation>;
}

/// Something that the rules are asked to do. Its JSON has been through [`AnyRuleset`](super::AnyRuleset)'s readers.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Begin,
    Command(Seat, &'a Value),
    Correction(&'a Value),
    Redeal(Seats),
}

impl<R: Ruleset> Play for InPlay<R> {
    fn fork(&self) -> Arc<dyn Play> {
        Arc::new(self.with_state(self.state.clone()))
    }

    fn waiting(&self) -> Seats {
        self.rules.waiting(&self.state)
    }

    fn standing_order(&self, seat: Seat) -> Option<Value> {
        self.rules.standing_order(&self.state, seat).as_ref().map(to_json)
    }

    fn bot(&self, seat: Seat, luck: &mut Stream) -> Option<Value> {
        let choose = || playout::choose(&*self.rules, &self.state, seat, true, &mut Vec::new(), luck);
        self.waiting().contains(seat).then(choose).as_ref().map(to_json)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome(&self.state)
    }

    fn run(
        &mut self,
        step: Step<'_>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Happening<(Value, Visibility)>>, Violation> {
        let mut log = Vec::new();
        let mut cx = Resolution::new(&*self.rules, &mut self.state, chance, Some(&mut log));
        take(&*self.rules, step, &mut cx).map_err(|violation| cite(self.info, violation))?;
        let erase = |happening| match happening {
            Happening::Event(event) => Happening::Event((to_json(&event), R::visibility(&event))),
            Happening::Roll(rolled) => Happening::Roll(rolled),
        };
        Ok(log.into_iter().map(erase).collect())
    }

    fn apply(&mut self, event: &str) -> Result<Visibility, serde_json::Error> {
        let event = serde_json::from_str(event)?;
        self.rules.apply(&mut self.state, &event);
        Ok(R::visibility(&event))
    }

    fn guess_secrets(&mut self, clues: &Clues<&Value>) -> Result<(), serde_json::Error> {
        for event in self.rules.guess_secrets(&self.state, &read_clues::<R>(clues)?) {
            self.rules.apply(&mut self.state, &event);
        }
        Ok(())
    }

    fn guess_command(&self, seat: Seat, clues: &Clues<&Value>) -> Result<Option<Value>, serde_json::Error> {
        Ok(self.rules.guess_command(&self.state, seat, &read_clues::<R>(clues)?).as_ref().map(to_json))
    }

    fn typed_actions(&self, seat: Seat) -> Vec<Arc<dyn AnyCommand>> {
        let mut commands = Vec::new();
        self.rules.list_actions(&self.state, seat, &mut commands);
        commands.into_iter().map(|command| Arc::new(command) as _).collect()
    }

    fn label_typed(&self, seat: Seat, command: &dyn AnyCommand) -> Result<Label, Violation> {
        let command = own::<R>(command)?;
        judge(&*self.rules, &self.state, seat, command)?;
        Ok(self.rules.label(&self.state, seat, command))
    }

    fn run_typed(&mut self, seat: Seat, command: &dyn AnyCommand, luck: &mut Stream) -> Result<(), Violation> {
        let checked = judge(&*self.rules, &self.state, seat, own::<R>(command)?)?;
        self.rules.resolve(seat, checked, &mut Resolution::new(&*self.rules, &mut self.state, luck, None));
        Ok(())
    }
}

fn read_clues<R: Ruleset>(clues: &Clues<&Value>) -> Result<Clues<R::Event>, serde_json::Error> {
    let events = clues.events.iter().copied().map(R::Event::deserialize).collect::<Result<_, _>>()?;
    Ok(Clues { unseen: clues.unseen, events, waiting: clues.waiting })
}

fn own<R: Ruleset>(command: &dyn AnyCommand) -> Result<&R::Command, Violation> {
    let foreign = || common::NAMES.refuse(format_args!("That is not a command of `{}`.", R::INFO.id));
    (command as &dyn Any).downcast_ref().ok_or_else(foreign)
}

fn take<R: Ruleset>(rules: &R, step: Step<'_>, cx: &mut Resolution<'_, R>) -> Result<(), Violation> {
    let unreadable =
        |error: serde_json::Error| common::NAMES.refuse(format_args!("The command cannot be read: {error}."));
    match step {
        Step::Begin => rules.begin(cx),
        Step::Redeal(viewer) => rules.redeal(viewer, cx),
        Step::Command(seat, command) => {
            let command = R::Command::deserialize(command).map_err(unreadable)?;
            let checked = judge(rules, cx.state(), seat, &command)?;
            rules.resolve(seat, checked, cx);
        }
        Step::Correction(correction) => {
            composing::correct(rules, &R::Correction::deserialize(correction).map_err(unreadable)?, cx)?;
        }
    }
    Ok(())
}
