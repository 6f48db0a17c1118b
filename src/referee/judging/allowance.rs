//! Each seat's share of a game's links and entries, so that none can use up the others'.
//!
//! A server enforces these, and an audit does not: records from before them must still pass.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{
    act::Act,
    command::{ServiceCommand, TimeClaim},
    holder::Holder,
    order::Order,
    position::Position,
    proposal::Proposal,
};
use crate::engine::{
    Seat, Violation,
    common::{ALLOWANCE, TABLE_ROLL},
    require,
};

/// In a game, inherited ones included.
pub const MOST_ENTRIES: u64 = 50_000;
/// What each seat may still send once it or its game is out of entries, to end the game or get it going.
const SPARE_ENTRIES: u16 = 50;
/// The most that all spare entries come to, with the entries that answer them.
pub const CLOSING_ENTRIES: u64 = 2 * 16 * SPARE_ENTRIES as u64;
/// The eighths of a chain that table rolls may use. No game needs the rest.
const EIGHTHS_FOR_THE_TABLE: u32 = 5;
/// One part in so many of a seat's entries may go to commands that are not moves.
const ENTRIES_PER_ASIDE: u64 = 4;

/// What a seat has sent since its game or branch was opened.
#[derive(Clone, Copy, Default, BorshSerialize, BorshDeserialize)]
pub(super) struct Usage {
    entries: u16,
    table_rolls: u16,
    asides: u16,
    spare: u16,
}

impl Usage {
    /// For the umpire's new player. The rest stays used, or the umpire could renew his own without end.
    pub fn renew_share(&mut self) {
        (self.entries, self.asides) = (0, 0);
    }

    /// For the witnesses' answers to its request.
    pub fn add_entries(&mut self, count: u16) {
        self.entries = self.entries.saturating_add(count);
    }
}

/// What a command may draw on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    Ordinary,
    /// It may lead to an end, or gives a seat to someone who will play.
    Remedy,
    /// It can come only so often, whatever its sender does.
    Final,
}

impl Order {
    pub fn urgency(&self, position: &Position) -> Urgency {
        match self {
            Self::Opening { .. } | Self::Witness(_) => Urgency::Final,
            Self::Service(command) => command.urgency(position),
            Self::Game { .. } => Urgency::Ordinary,
        }
    }
}

impl ServiceCommand {
    pub(super) fn urgency(&self, position: &Position) -> Urgency {
        match self {
            Self::Resign {} | Self::End { .. } | Self::ClaimTime { then: TimeClaim::Win, .. } => Urgency::Final,
            Self::Accept {} if position.proposed() == Some(Proposal::Draw {}) => Urgency::Final,
            Self::Propose { proposal: Proposal::Draw {} | Proposal::ReleaseWitness { .. }, .. }
            | Self::Accept {}
            | Self::Decline {} => Urgency::Remedy,
            Self::HandOver { .. } | Self::Leave { .. } | Self::ClaimTime { .. } | Self::TakeOver { .. } => {
                Urgency::Remedy
            }
            Self::Propose { .. } | Self::Undo {} | Self::Roll { .. } | Self::Correct { .. } => Urgency::Ordinary,
        }
    }
}

impl Position {
    /// Whether a seat has anything left of what an order would use. The game's own limit is for its caller.
    pub fn check_allowance(&self, seat: Seat, order: &Order) -> Result<(), Violation> {
        let (act, usage) = (order.act(self.ruleset), self.usage[usize::from(seat.0)]);
        if act == Act::TableRoll {
            let most = self.dice.commitment.links / 8 * EIGHTHS_FOR_THE_TABLE / self.holders.len() as u32;
            require!(
                u32::from(usage.table_rolls) < most,
                TABLE_ROLL,
                "This seat has had its {most} rolls for the table. The rest of the dice are kept for the game."
            );
        }
        let has_room = match order.urgency(self) {
            Urgency::Final => true,
            Urgency::Remedy => self.has_room(seat, act) || usage.spare < SPARE_ENTRIES,
            Urgency::Ordinary => self.has_room(seat, act),
        };
        require!(
            has_room,
            ALLOWANCE,
            "This seat has used its share of the log for such commands. A branch starts with a new share."
        );
        Ok(())
    }

    /// Call it before the entry is counted in `seq`.
    pub(super) fn count_usage(&mut self, seat: Seat, act: Act) {
        let is_spare = act == Act::Service && !self.has_room(seat, act);
        let usage = &mut self.usage[usize::from(seat.0)];
        let counts = [
            (&mut usage.entries, true),
            (&mut usage.table_rolls, act == Act::TableRoll),
            (&mut usage.asides, matches!(act, Act::Aside | Act::Service)),
            (&mut usage.spare, is_spare),
        ];
        for (count, applies) in counts {
            *count = count.saturating_add(applies.into());
        }
    }

    fn has_room(&self, seat: Seat, act: Act) -> bool {
        // One share is left over for the bots, which take over from those who have used theirs.
        let share = MOST_ENTRIES.saturating_sub(self.start) / (self.holders.len() as u64 + 1);
        let usage = self.usage[usize::from(seat.0)];
        let is_an_aside = matches!(act, Act::Aside | Act::Service);
        let is_within_share =
            u64::from(usage.entries) < share && (!is_an_aside || u64::from(usage.asides) < share / ENTRIES_PER_ASIDE);
        self.seq < MOST_ENTRIES && (is_within_share || !self.is_shared())
    }

    /// Whether more than one person has a seat, or may take one.
    fn is_shared(&self) -> bool {
        let mut people = self.holders.iter().map(|(_, holder)| holder).filter(|holder| !holder.is_bot());
        people.next().is_some_and(|first| people.any(|other| other != first || *other == Holder::Vacant))
    }
}
