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
    /// The number of the roll whose other outcomes are wanted.
    studied: Option<u64>,
    /// The recorded roll that was drawn last.
    latest: Option<RollRecord>,
    pub table: Option<OutcomeTable>,
}

/// What the rules make of every throw of one roll.
pub struct OutcomeTable {
    pub dice: u64,
    pub sides: u32,
    /// The outcome of each sum of the faces, from the lowest up.
    pub by_sum: Vec<String>,
}

impl ReplayedDice {
    pub fn of(entry: &Value, studied: Option<u64>) -> Self {
        let events = entry["events"].as_array().into_iter().flatten();
        let rolls = events
            .filter(|event| event["type"] == "dice.rolled")
            .filter_map(|event| RollRecord::deserialize(event).ok());
        Self {
            rolls: rolls.collect(),
            link: Bytes32::deserialize(&entry["link"]).ok(),
            spare: Stream::throwaway("replay", 0),
            studied,
            latest: None,
            table: None,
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
        self.latest = self.rolls.pop_front_if(is_next).filter(fits).map(|rolled| RollRecord { sides, ..rolled });
        match &self.latest {
            Some(rolled) => {
                faces.copy_from_slice(&rolled.faces);
                rolled.source
            }
            None => self.spare.draw(sides, hidden, faces),
        }
    }

    fn study(&mut self, outcome_of: &dyn Fn(&[u32]) -> String) {
        let Some(rolled) = self.latest.take_if(|rolled| Some(rolled.roll) == self.studied) else { return };
        // Turning one die up a pip at a time, and then the next, passes through every sum.
        let mut faces = vec![1; rolled.faces.len()];
        let mut by_sum = vec![outcome_of(&faces)];
        for die in 0..faces.len() {
            for face in 2..=rolled.sides {
                faces[die] = face;
                by_sum.push(outcome_of(&faces));
            }
        }
        self.table = Some(OutcomeTable { dice: faces.len() as u64, sides: rolled.sides, by_sum });
    }
}

impl Dice for ReplayedDice {
    fn ready(&mut self, _: &DiceState) {}

    fn link(&self) -> Option<Bytes32> {
        self.link
    }
}
