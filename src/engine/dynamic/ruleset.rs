use std::{
    marker::PhantomData,
    sync::{Arc, LazyLock},
};

use serde_json::Value;

use super::{
    command::{AnyCommand, to_json},
    in_play::InPlay,
    play::Play,
};
use crate::engine::{
    Info, Problem, Ruleset, Seats, Setting, scenario,
    shape::{Shape, deserialize},
};

/// A loaded set-up is taken to be so many times its document's length, with so many bytes of tables made from it.
const SETUP_GROWTH: usize = 3;
const SETUP_TABLES: usize = 192 << 10;

/// One revision of one game.
pub trait AnyRuleset: Sync {
    fn info(&self) -> &'static Info;
    fn has_secrets(&self) -> bool;
    /// These two take a command's `type`.
    fn is_pass(&self, kind: &str) -> bool;
    fn is_aside(&self, kind: &str) -> bool;
    fn shapes(&self) -> &Shapes;
    /// The options with every default filled in.
    fn read_options(&self, options: Value) -> Result<Value, Vec<Problem>>;
    /// The command in its plain form, and whether it is sealed.
    fn read_command(&self, command: Value) -> Result<(Value, bool), Vec<Problem>>;
    fn read_typed_command(&self, command: Value) -> Result<Arc<dyn AnyCommand>, Vec<Problem>>;
    fn read_correction(&self, correction: Value) -> Result<Value, Vec<Problem>>;
    /// The position before play.
    fn load(&self, components: Value, options: &Value, seats: Seats) -> Result<Arc<dyn Play>, Vec<Problem>>;
}

pub struct Shapes {
    pub options: Shape,
    pub components: Shape,
    pub command: Shape,
    pub event: Shape,
    pub correction: Shape,
    pub view: Shape,
}

pub(super) struct Registered<R> {
    info: &'static Info,
    shapes: LazyLock<Shapes>,
    ruleset: PhantomData<fn() -> R>,
}

impl<R: Ruleset> Registered<R> {
    pub fn new(info: &'static Info) -> Self {
        let shapes = || Shapes {
            options: Shape::of::<R::Options>(),
            components: Shape::of::<R::Components>(),
            command: Shape::of::<R::Command>(),
            event: Shape::of::<R::Event>(),
            correction: Shape::of::<R::Correction>(),
            view: Shape::of::<R::View>(),
        };
        Self { info, shapes: LazyLock::new(shapes), ruleset: PhantomData }
    }
}

impl<R: Ruleset> AnyRuleset for Registered<R> {
    fn info(&self) -> &'static Info {
        self.info
    }

    fn has_secrets(&self) -> bool {
        R::HAS_SECRETS
    }

    fn is_pass(&self, kind: &str) -> bool {
        R::PASSES.contains(&kind)
    }

    fn is_aside(&self, kind: &str) -> bool {
        R::ASIDES.contains(&kind)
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

    fn read_typed_command(&self, mut command: Value) -> Result<Arc<dyn AnyCommand>, Vec<Problem>> {
        Ok(Arc::new(self.shapes.command.read::<R::Command>(&mut command)?))
    }

    fn read_correction(&self, mut correction: Value) -> Result<Value, Vec<Problem>> {
        self.shapes.correction.read::<R::Correction>(&mut correction)?;
        Ok(correction)
    }

    fn load(&self, components: Value, options: &Value, seats: Seats) -> Result<Arc<dyn Play>, Vec<Problem>> {
        let setting = Setting { seats, revision: self.info.revision };
        let setup_bytes = SETUP_TABLES + SETUP_GROWTH * components.to_string().len();
        let rules: R = scenario::load(&self.shapes.components, components, deserialize(options)?, setting)?;
        Ok(Arc::new(InPlay::new(self.info, rules, setup_bytes)))
    }
}
