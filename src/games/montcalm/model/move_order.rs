//! A move's fields, apart from its command.

use super::command::{Command, Ending};
use crate::engine::Id;

#[derive(Clone, Copy)]
pub struct MoveOrder<'a> {
    pub to: Id,
    pub via: Option<&'a [Id]>,
    pub on_foot: bool,
    pub by_batteau: bool,
    pub then: Option<Ending>,
}

impl<'a> MoveOrder<'a> {
    /// By the cheapest route, and no more.
    pub fn to(to: Id) -> Self {
        Self { to, via: None, on_foot: false, by_batteau: false, then: None }
    }

    /// # Panics
    ///
    /// If the command is not a move.
    pub fn of(command: &'a Command) -> Self {
        let Command::Move { to, ref via, on_foot, by_batteau, then } = *command else {
            unreachable!("only a move leads here")
        };
        Self { to, via: via.as_deref(), on_foot, by_batteau, then }
    }

    pub fn command(self) -> Command {
        let Self { to, via, on_foot, by_batteau, then } = self;
        Command::Move { to, via: via.map(<[Id]>::to_vec), on_foot, by_batteau, then }
    }
}
