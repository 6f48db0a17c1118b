//! The position.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{
    battle::Battle,
    commander::Commander,
    force::{Force, Moment},
    navy::Navy,
    terms::{CourierNo, ForceNo, Order, Reason, Stage, Stratagem, Training, UnitNo},
};
use crate::{
    engine::{Each, Id, Seats},
    games::war1812::scenario::{Arrival, Date, Day, Month, Nation, Place, Places, Region, Side, Troops},
};

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub month: Month,
    /// How far the month has got, as a position in its list of steps.
    pub step: u8,
    pub phase: Phase,
    /// Britain's victory points, doubled.
    pub half_points: i32,
    pub ledger: Vec<LedgerEntry>,
    pub held: [Places; 2],
    /// This season.
    pub raided: Places,
    /// By rising number.
    pub forces: Vec<Force>,
    pub couriers: Vec<Courier>,
    /// Every commander that there has been, by number.
    pub commanders: Vec<Commander>,
    pub regions: Each<Region, Manpower>,
    /// By the season in which they finish.
    pub recruits: Vec<Recruits>,
    /// All that have been raised, mounted or not.
    pub volunteer_regiments: u32,
    pub mounted_regiments: u32,
    /// The side that each nation has joined this year.
    pub allies: Each<Nation, Option<Side>>,
    pub has_britain_used_warriors: bool,
    /// When each comes, if it has not yet.
    pub due: Each<Arrival, Option<Date>>,
    pub navy: Navy,
    /// What each side has told its commanders to try, if it has not left the choice to them.
    pub stratagems: [Option<Stratagem>; 2],
    pub next_force: ForceNo,
    pub next_unit: UnitNo,
    pub next_courier: CourierNo,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub enum Phase {
    /// Steps that need no decision are under way.
    Running,
    Planning {
        stage: Stage,
        waiting: Seats,
    },
    Battle(Box<Battle>),
    Over {
        winner: Option<Side>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct LedgerEntry {
    pub month: Month,
    pub reason: Reason,
    pub subject: Option<Id>,
    pub half_points: i32,
}

/// Everything about a courier is public but the order.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Courier {
    pub number: CourierNo,
    pub side: Side,
    pub force: ForceNo,
    pub arrives: Day,
    /// `None` only between the open event that sends him and the sealed one that follows it.
    pub order: Option<Order>,
}

/// A region's men who are not yet in regiments, and what the war has done to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Manpower {
    /// For regular and volunteer regiments.
    pub recruits: u32,
    pub militia: u32,
    pub was_ever_raided: bool,
    /// This year.
    pub is_invaded: bool,
}

/// A regiment in training.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Recruits {
    pub place: Place,
    pub region: Region,
    pub kind: Troops,
    pub men: u32,
    pub training: Training,
    pub ready: Date,
}

impl State {
    pub fn date(&self) -> Date {
        self.month.date()
    }

    pub fn now(&self) -> Moment {
        Moment { month: self.month, step: self.step }
    }

    pub fn holder(&self, place: Place) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.held[side].contains(place))
    }

    pub fn stage(&self) -> Option<Stage> {
        if let Phase::Planning { stage, .. } = self.phase { Some(stage) } else { None }
    }

    /// Whether new units can be had now: at the spring and summer musters.
    pub fn is_levy(&self) -> bool {
        self.stage() == Some(Stage::Muster) && self.date().season.has_levy()
    }
}
