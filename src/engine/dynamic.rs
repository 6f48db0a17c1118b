//! Rulesets with their types erased, so that the service is written once and speaks JSON to all of them.

use std::{
    marker::PhantomData,
    sync::{Arc, LazyLock},
};

use serde::Deserialize;
use serde_json::Value;

use super::{
    Chance, Happening, Info, Label, Outcome, Problem, Resolution, Ruleset, Seat, Seats, Violation, Visibility,
    board::Board,
    common, judge,
    playout::{self, Playout},
    scenario,
    shape::{Shape, deserialize},
};
use crate::dice::Stream;

pub trait AnyRuleset: Sync {
    fn info(&self) -> &'static Info;
    fn has_secrets(&self) -> bool;
    fn shapes(&self) -> &Shapes;
    /// The options with every default filled in.
    fn read_options(&self, options: Value) -> Result<Value, Vec<Problem>>;
    /// The command in its plain form, and whether it is sealed.
    fn read_command(&self, command: Value) -> Result<(Value, bool), Vec<Problem>>;
    fn read_correction(&self, correction: Value) -> Result<Value, Vec<Problem>>;
    /// The position before play.
    fn load(&self, components: Value, options: &Value, seats: Seats) -> Result<Arc<dyn Play>, Vec<Problem>>;
}

/// A ruleset and one of its states.
pub trait Play: Send + Sync {
    fn fork(&self) -> Arc<dyn Play>;
    fn waiting(&self) -> Seats;
    fn prompt(&self, seat: Seat) -> String;
    fn actions(&self, seat: Seat) -> Vec<(Label, Value)>;
    fn extras(&self, seat: Seat) -> Vec<(Label, Value)>;
    fn corrections(&self) -> Vec<Value>;
    fn standing_order(&self, seat: Seat) -> Option<Value>;
    fn bot(&self, seat: Seat, luck: &mut Stream) -> Option<Value>;
    fn view(&self, viewer: Seats) -> Value;
    fn board(&self, viewer: Seats) -> Board;
    fn outcome(&self) -> Option<Outcome>;
    fn narrate(&self, event: &Value) -> Option<String>;
    /// Checks and resolves a step. After a refusal the state must be thrown away.
    fn run(
        &mut self,
        step: Step<'_>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Happening<(Value, Visibility)>>, Violation>;
    /// Folds one stored event.
    fn apply(&mut self, event: &str) -> Result<Visibility, serde_json::Error>;
    /// Takes `steps` on a copy and plays it to the end, with bots in these seats and others at random.
    fn play_out(&self, steps: &[Step<'_>], bots: Seats, luck: &mut Stream) -> Result<Playout, Violation>;
}

/// Something that the rules are asked to do. Its JSON has been through [`AnyRuleset`]'s readers.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Begin,
    Command(Seat, &'a Value),
    Correction(&'a Value),
    Redeal(Seats),
}

pub struct Shapes {
    pub options: Shape,
    pub components: Shape,
    pub command: Shape,
    pub event: Shape,
    pub correction: Shape,
    pub view: Shape,
}

pub struct Registered<R> {
    shapes: LazyLock<Shapes>,
    ruleset: PhantomData<fn() -> R>,
}

impl<R: Ruleset> Registered<R> {
    pub const fn new() -> Self {
        let shapes = || Shapes {
            options: Shape::of::<R::Options>(),
            components: Shape::of::<R::Components>(),
            command: Shape::of::<R::Command>(),
            event: Shape::of::<R::Event>(),
            correction: Shape::of::<R::Correction>(),
            view: Shape::of::<R::View>(),
        };
        Self { shapes: LazyLock::new(shapes), ruleset: PhantomData }
    }
}

impl<R: Ruleset> AnyRuleset for Registered<R> {
    fn info(&self) -> &'static Info {
        R::INFO
    }

    fn has_secrets(&self) -> bool {
        R::HAS_SECRETS
    }

    fn shapes(&self) -> &Shapes {
        &self.shapes
    }

    fn read_options(&self, mut options: Value) -> Result<Value, Vec<Problem>> {
        self.shapes.options.read::<R::Options>(&mut options).map(|options| to_json(&options))
    }

    fn read_command(&self, mut command: Value) -> Result<(Value, bool), Vec<Problem>> {
        let sealed = R::is_sealed(&self.shapes.command.read(&mut command)?);
        Ok((command, sealed))
    }

    fn read_correction(&self, mut correction: Value) -> Result<Value, Vec<Problem>> {
        self.shapes.correction.read::<R::Correction>(&mut correction)?;
        Ok(correction)
    }

    fn load(&self, components: Value, options: &Value, seats: Seats) -> Result<Arc<dyn Play>, Vec<Problem>> {
        let rules: R = scenario::load(&self.shapes.components, components, deserialize(options)?, seats)?;
        Ok(Arc::new(InPlay { state: rules.initial(), rules: Arc::new(rules) }))
    }
}

struct InPlay<R: Ruleset> {
    rules: Arc<R>,
    state: R::State,
}

impl<R: Ruleset> InPlay<R> {
    fn offer(&self, seat: Seat, list: fn(&R, &R::State, Seat, &mut Vec<R::Command>)) -> Vec<(Label, Value)> {
        let mut commands = Vec::new();
        list(&self.rules, &self.state, seat, &mut commands);
        commands.iter().map(|command| (self.rules.label(&self.state, seat, command), to_json(command))).collect()
    }
}

impl<R: Ruleset> Play for InPlay<R> {
    fn fork(&self) -> Arc<dyn Play> {
        Arc::new(Self { rules: Arc::clone(&self.rules), state: self.state.clone() })
    }

    fn waiting(&self) -> Seats {
        self.rules.waiting(&self.state)
    }

    fn prompt(&self, seat: Seat) -> String {
        self.rules.prompt(&self.state, seat)
    }

    fn actions(&self, seat: Seat) -> Vec<(Label, Value)> {
        self.offer(seat, R::list_actions)
    }

    fn extras(&self, seat: Seat) -> Vec<(Label, Value)> {
        self.offer(seat, R::list_extras)
    }

    fn corrections(&self) -> Vec<Value> {
        let mut corrections = Vec::new();
        self.rules.list_corrections(&self.state, &mut corrections);
        corrections.iter().map(to_json).collect()
    }

    fn standing_order(&self, seat: Seat) -> Option<Value> {
        self.rules.standing_order(&self.state, seat).as_ref().map(to_json)
    }

    fn bot(&self, seat: Seat, luck: &mut Stream) -> Option<Value> {
        let choose = || playout::choose(&*self.rules, &self.state, seat, true, &mut Vec::new(), luck);
        self.waiting().contains(seat).then(choose).as_ref().map(to_json)
    }

    fn view(&self, viewer: Seats) -> Value {
        to_json(&self.rules.view(&self.state, viewer))
    }

    fn board(&self, viewer: Seats) -> Board {
        self.rules.board(&self.rules.view(&self.state, viewer))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome(&self.state)
    }

    fn narrate(&self, event: &Value) -> Option<String> {
        self.rules.narrate(&R::Event::deserialize(event).ok()?)
    }

    fn run(
        &mut self,
        step: Step<'_>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Happening<(Value, Visibility)>>, Violation> {
        let mut log = Vec::new();
        take(&*self.rules, step, &mut Resolution::new(&*self.rules, &mut self.state, chance, Some(&mut log)))?;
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

    fn play_out(&self, steps: &[Step<'_>], bots: Seats, luck: &mut Stream) -> Result<Playout, Violation> {
        let mut state = self.state.clone();
        for &step in steps {
            take(&*self.rules, step, &mut Resolution::new(&*self.rules, &mut state, luck, None))?;
        }
        Ok(playout::play(&*self.rules, &mut state, bots, luck))
    }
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
            let correction = R::Correction::deserialize(correction).map_err(unreadable)?;
            let checked = rules.check_correction(cx.state(), &correction)?;
            rules.resolve_correction(checked, cx);
            let invalid = |why| common::UMPIRE.refuse(format_args!("That would make an invalid position: {why}"));
            rules.check_invariants(cx.state()).map_err(invalid)?;
        }
    }
    Ok(())
}

pub fn to_json(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only text keys and integers")
}
