use serde::Deserialize;
use serde_json::Value;

use super::{command::to_json, in_play::InPlay};
use crate::engine::{
    Label, Preview, Rolled, Ruleset, Seat, Seats,
    board::Board,
    composing,
    form::Filled,
    sheet::{self, Sheet},
    story::Line,
};

/// All that a player is shown of a position. Nothing here changes it.
pub trait Show {
    fn view(&self, viewer: Seats) -> Value;
    fn board(&self, viewer: Seats) -> Board;
    fn sheets(&self, viewer: Seats, briefed: Seats) -> Vec<Sheet>;
    fn prompt(&self, seat: Seat) -> String;
    fn actions(&self, seat: Seat) -> Vec<Offer>;
    fn extras(&self, seat: Seat) -> Vec<Offer>;
    fn corrections(&self) -> Vec<Value>;

    /// A draft brought into line, with its fields. `None` if it cannot be read, has none, or is of no legal kind.
    fn fill(&self, seat: Seat, draft: &Value, changed: Option<&str>) -> Option<Filled>;
    fn fill_correction(&self, draft: &Value, changed: Option<&str>) -> Option<Filled>;
    /// Describes a command that the rules accept.
    fn preview(&self, seat: Seat, command: &Value) -> (Offer, Preview);
    fn preview_correction(&self, correction: &Value) -> Offer;

    fn date(&self) -> String;
    /// Tells of what comes next. An error means that it is not this game's.
    fn narrate(&self, event: &str) -> Result<Option<Line>, serde_json::Error>;
    fn narrate_command(&self, seat: Seat, command: &Value) -> Result<Option<Line>, serde_json::Error>;
    fn narrate_roll(&self, roll: &Rolled) -> Line;
}

/// A command that would be accepted, and how to offer it.
pub struct Offer {
    pub command: Value,
    pub label: Label,
    pub is_composable: bool,
    pub rolls_dice: bool,
}

impl<R: Ruleset> InPlay<R> {
    fn offer(&self, seat: Seat, command: &R::Command) -> Offer {
        Offer {
            command: to_json(command),
            label: self.rules.label(&self.state, seat, command),
            is_composable: R::is_composable(command),
            rolls_dice: composing::rolls_dice(&*self.rules, &self.state, seat, command),
        }
    }

    fn offer_all(&self, seat: Seat, list: fn(&R, &R::State, Seat, &mut Vec<R::Command>)) -> Vec<Offer> {
        let mut commands = Vec::new();
        list(&self.rules, &self.state, seat, &mut commands);
        commands.iter().map(|command| self.offer(seat, command)).collect()
    }
}

impl<R: Ruleset> Show for InPlay<R> {
    fn view(&self, viewer: Seats) -> Value {
        to_json(&self.rules.view(&self.state, viewer))
    }

    fn board(&self, viewer: Seats) -> Board {
        self.rules.board(&self.rules.view(&self.state, viewer))
    }

    fn sheets(&self, viewer: Seats, briefed: Seats) -> Vec<Sheet> {
        sheet::sheets(&*self.rules, self.info, &self.state, viewer, briefed)
    }

    fn prompt(&self, seat: Seat) -> String {
        self.rules.prompt(&self.state, seat)
    }

    fn actions(&self, seat: Seat) -> Vec<Offer> {
        self.offer_all(seat, R::list_actions)
    }

    fn extras(&self, seat: Seat) -> Vec<Offer> {
        self.offer_all(seat, R::list_extras)
    }

    fn corrections(&self) -> Vec<Value> {
        let mut corrections = Vec::new();
        self.rules.list_corrections(&self.state, &mut corrections);
        corrections.iter().map(to_json).collect()
    }

    fn fill(&self, seat: Seat, draft: &Value, changed: Option<&str>) -> Option<Filled> {
        composing::fill(&*self.rules, &self.state, seat, &R::Command::deserialize(draft).ok()?, changed)
    }

    fn fill_correction(&self, draft: &Value, changed: Option<&str>) -> Option<Filled> {
        composing::fill_correction(&*self.rules, &self.state, &R::Correction::deserialize(draft).ok()?, changed)
    }

    fn preview(&self, seat: Seat, command: &Value) -> (Offer, Preview) {
        let command = R::Command::deserialize(command).expect("an accepted command can be read");
        (self.offer(seat, &command), self.rules.preview(&self.state, seat, &command))
    }

    fn preview_correction(&self, correction: &Value) -> Offer {
        let correction = &R::Correction::deserialize(correction).expect("an accepted correction can be read");
        Offer {
            command: to_json(correction),
            label: self.rules.label_correction(&self.state, correction),
            is_composable: true,
            rolls_dice: composing::try_correction(&*self.rules, &self.state, correction) == Ok(true),
        }
    }

    fn date(&self) -> String {
        self.rules.date(&self.state)
    }

    fn narrate(&self, event: &str) -> Result<Option<Line>, serde_json::Error> {
        Ok(self.rules.narrate(&self.state, &serde_json::from_str(event)?))
    }

    fn narrate_command(&self, seat: Seat, command: &Value) -> Result<Option<Line>, serde_json::Error> {
        Ok(self.rules.narrate_command(&self.state, seat, &R::Command::deserialize(command)?))
    }

    fn narrate_roll(&self, roll: &Rolled) -> Line {
        self.rules.narrate_roll(&self.state, roll)
    }
}
