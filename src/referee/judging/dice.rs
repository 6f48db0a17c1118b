//! Where a decision's faces come from.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    dice::{Bytes32, Source, Stream},
    engine::Chance,
    record::{DiceState, RollRecord},
};

pub trait Dice: Chance {
    /// Called before the rules run, with the mix and the counts as they then stand.
    fn ready(&mut self, state: &DiceState);
    /// The link that the entry must publish, if it drew open dice.
    fn link(&self) -> Option<Bytes32>;
}

/// The faces that an entry records, to run its command again. The dice check answers for the faces.
pub struct ReplayedDice {
    rolls: VecDeque<RollRecord>,
    link: Option<Bytes32>,
    /// For rolls that are closed, and for those that the record lacks, after which the events will differ.
    spare: Stream,
}

impl ReplayedDice {
    pub fn of(entry: &Value) -> Self {
        let events = entry["events"].as_array().into_iter().flatten();
        let rolls = events
            .filter(|event| event["type"] == "dice.rolled")
            .filter_map(|event| RollRecord::deserialize(event).ok());
        Self {
            rolls: rolls.collect(),
            link: Bytes32::deserialize(&entry["link"]).ok(),
            spare: Stream::throwaway("replay", 0),
        }
    }
}

impl Chance for ReplayedDice {
    fn draw(&mut self, sides: u32, hidden: bool, faces: &mut [u32]) -> Source {
        let fits = |rolled: &RollRecord| {
            (rolled.source == Source::Hidden) == hidden
                && rolled.faces.len() == faces.len()
                && rolled.faces.iter().all(|face| (1..=sides).contains(face))
        };
        // A hidden roll that is closed is not among them, and must not take an open one's place.
        let is_next = |rolled: &mut RollRecord| !hidden || rolled.source == Source::Hidden;
        match self.rolls.pop_front_if(is_next).filter(fits) {
            Some(rolled) => {
                faces.copy_from_slice(&rolled.faces);
                rolled.source
            }
            None => self.spare.draw(sides, hidden, faces),
        }
    }
}

impl Dice for ReplayedDice {
    fn ready(&mut self, _: &DiceState) {}

    fn link(&self) -> Option<Bytes32> {
        self.link
    }
}
