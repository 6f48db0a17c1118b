//! A battle that has begun and is not yet settled.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{
    force::Unit,
    position::Position,
    report::Report,
    terms::{ForceNo, Stratagem, UnitNo},
};
use crate::{
    engine::tabletop::Review,
    games::war1812::scenario::{Side, Waters},
};

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Battle {
    pub site: Site,
    /// `None` in a meeting engagement.
    pub attacker: Option<Side>,
    /// Those of both sides, in a land battle.
    pub forces: Vec<ForceNo>,
    /// For the units that rolled.
    pub turnout: Vec<TurnedOut>,
    pub sprung: Option<Sprung>,
    pub wait: Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub enum Site {
    Land(Position),
    Sea {
        waters: Waters,
        /// Whether the blockaders' commander is away.
        is_commander_absent: bool,
    },
}

/// The men of one unit who fight.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct TurnedOut {
    pub unit: UnitNo,
    pub men: u32,
}

/// An ambush or surprise attack that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Sprung {
    pub by: Side,
    pub stratagem: Stratagem,
}

/// The decision that a battle is waiting for.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub enum Wait {
    Nobody,
    Stratagem(Side),
    Report(Review<Report>),
}

impl Battle {
    pub(super) fn new(site: Site, attacker: Option<Side>, forces: Vec<ForceNo>) -> Self {
        Self { site, attacker, forces, turnout: Vec::new(), sprung: None, wait: Wait::Nobody }
    }

    /// `None` on land.
    pub fn waters(&self) -> Option<Waters> {
        if let Site::Sea { waters, .. } = self.site { Some(waters) } else { None }
    }

    /// In a meeting engagement, both sides are.
    pub fn is_defending(&self, side: Side) -> bool {
        self.attacker != Some(side)
    }

    pub fn has_sprung(&self, side: Side, stratagem: Stratagem) -> bool {
        self.sprung == Some(Sprung { by: side, stratagem })
    }

    /// The men of a unit who fight: all of them, unless it rolled for turnout.
    pub fn men_engaged(&self, unit: &Unit) -> u32 {
        let rolled = self.turnout.iter().find(|rolled| rolled.unit == unit.number);
        rolled.map_or(unit.men, |rolled| rolled.men)
    }

    /// If the battle is being fought on the table.
    pub fn review(&self) -> Option<&Review<Report>> {
        if let Wait::Report(review) = &self.wait { Some(review) } else { None }
    }
}
