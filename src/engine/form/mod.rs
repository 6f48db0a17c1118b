//! A command as a run of questions.
//!
//! A game asks them in order. Each answer is the draft's if that is on offer, and otherwise the
//! nearest that is, so later questions always build on legal answers. What was asked becomes the
//! fields that a frontend shows.

mod field;
pub mod pointer;
mod question;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

pub use self::{
    field::{Choice, Field, Input},
    question::{Question, as_many_as_fit},
};

/// The questions asked so far.
pub struct Form<'a> {
    changed: Option<&'a str>,
    is_legal: bool,
    fields: Vec<Field>,
}

/// A draft after its questions.
#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    pub command: Value,
    pub fields: Vec<Field>,
}

impl<'a> Form<'a> {
    /// `changed` is the pointer that was just set. The answers of a draft that `is_legal` are all kept.
    pub fn new(changed: Option<&'a str>, is_legal: bool) -> Self {
        Self { changed, is_legal, fields: Vec::new() }
    }

    /// `form.ask("/to", "Destination").one(drafted, places, describe)`
    pub fn ask(&mut self, pointer: impl Display, label: impl Display) -> Question<'_> {
        Question::new(&mut self.fields, self.is_legal, pointer.to_string(), label.to_string())
    }

    /// Whether the rules accept the draft as it stands. If so, its effect must not change.
    pub fn is_legal(&self) -> bool {
        self.is_legal
    }

    /// Whether setting this member, or something inside it, is what made the draft illegal. What depends on it
    /// should then start afresh, and it should win over its equals.
    pub fn is_upset_by(&self, pointer: impl Display) -> bool {
        let rest = self.changed.and_then(|changed| changed.strip_prefix(&pointer.to_string()));
        !self.is_legal && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// Joins the fields to the command that was made of their answers.
    pub fn finish(self, command: &impl Serialize) -> Filled {
        let mut command = serde_json::to_value(command).expect("our types have only text keys and integers");
        for field in &self.fields {
            assert!(pointer::make_room(&mut command, &field.pointer), "{command} has no room for {}", field.pointer);
        }
        Filled { command, fields: self.fields }
    }
}
