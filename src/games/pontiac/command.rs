//! What a seat can send, and its reading as a checked order.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Cx, Pontiac,
    army::{Force, UnitIndex},
    battle::{BattleNumber, Report},
    components::Means,
    event::{Event, FortLoss},
    map::PlaceIndex,
    movement::Move,
    rules,
    seats::Role,
    state::{Phase, State},
};
use crate::engine::{Id, Seat, Violation, require};

/// A command in Pontiac's War.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = pontiac::Command)]
pub enum Command {
    /// Give units their starting place.
    #[serde(rename = "pontiac.place")]
    Place {
        /// Units not yet placed.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        at: Id,
    },
    /// Move by land.
    #[serde(rename = "pontiac.march")]
    March {
        /// Troops that stand together.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        to: Id,
        /// The places on the way. Left out, the shortest route is taken.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 8)]
        via: Vec<Id>,
    },
    /// Move by batteaux, taking as many as the troops need.
    #[serde(rename = "pontiac.row")]
    Row {
        /// Troops that stand together.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        to: Id,
        /// The places on the way. Left out, the shortest route is taken.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 8)]
        via: Vec<Id>,
        /// Empty batteaux to tow.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 128)]
        spare: Option<u8>,
    },
    /// Move a ship, with any troops already aboard.
    #[serde(rename = "pontiac.sail")]
    Sail {
        ship: Id,
        /// Troops that board her first.
        #[serde(default)]
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
        to: Id,
        /// The places on the way. Left out, the shortest route is taken.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 8)]
        via: Vec<Id>,
    },
    /// Board a ship that has yet to sail. This is how a regiment with its own player takes passage.
    #[serde(rename = "pontiac.embark")]
    Embark {
        ship: Id,
        /// Troops at the ship's place.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
    },
    /// Give up a fort. Its troops, traders and batteaux can then be moved.
    #[serde(rename = "pontiac.evacuate")]
    Evacuate { fort: Id },
    /// Declare an attempt to break a siege, and roll for the besiegers' strength.
    #[serde(rename = "pontiac.announce_sortie")]
    AnnounceSortie { fort: Id },
    /// Send troops out in an announced sortie, or add them to one that is going out.
    #[serde(rename = "pontiac.sortie")]
    Sortie {
        fort: Id,
        /// Companies and headquarters in the fort.
        #[schema(value_type = Vec<Id>, max_items = 128)]
        units: Roster,
    },
    /// Stay inside after announcing a sortie, which counts as a defeat.
    #[serde(rename = "pontiac.call_off_sortie")]
    CallOffSortie { fort: Id },
    /// Give no more orders this turn.
    #[serde(rename = "pontiac.end_turn")]
    EndTurn {},
    /// Give the result of a battle fought on the table.
    #[serde(rename = "pontiac.report_battle")]
    ReportBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
        report: Report,
    },
    /// Accept the other side's report.
    #[serde(rename = "pontiac.confirm_battle")]
    ConfirmBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
    },
    /// Reject the other side's report.
    #[serde(rename = "pontiac.dispute_battle")]
    DisputeBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
        /// What is wrong with the report.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(max_length = 200)]
        reason: Option<String>,
    },
}

/// Shared, since one force is listed with many destinations.
pub type Roster = Arc<[Id]>;

/// A command that the rules allow, with its ids looked up.
pub enum Order<'a> {
    Place(Force, PlaceIndex),
    Move(Move),
    Embark(UnitIndex, Force),
    Evacuate(PlaceIndex),
    AnnounceSortie(PlaceIndex),
    Sortie(BattleNumber, Force),
    CallOffSortie(BattleNumber),
    EndTurn,
    Report(BattleNumber, &'a Report),
    Confirm(BattleNumber, Report),
    Dispute(BattleNumber, Option<&'a str>),
}

impl Pontiac {
    pub(super) fn read_order<'a>(
        &self,
        state: &State,
        seat: Seat,
        command: &'a Command,
    ) -> Result<Order<'a>, Violation> {
        self.check_timing(state, seat, command)?;
        let place = |id: &Id| self.map.place_index.find(*id);
        let own = |ids: &[Id]| self.army.own_force(seat, ids);
        Ok(match command {
            Command::Place { units, at } => {
                let (force, at) = (own(units)?, place(at)?);
                self.check_placement(state, force, at)?;
                Order::Place(force, at)
            }
            Command::March { units, to, via } => {
                let party = self.muster(state, Means::Land, own(units)?, 0)?;
                Order::Move(self.plan_move(state, party, via, *to)?)
            }
            Command::Row { units, to, via, spare } => {
                let party = self.muster(state, Means::Batteaux, own(units)?, spare.unwrap_or(0))?;
                Order::Move(self.plan_move(state, party, via, *to)?)
            }
            Command::Sail { ship, units, to, via } => {
                own(&[*ship])?;
                let party = self.muster_ship(state, self.army.index.find(*ship)?, own(units)?)?;
                Order::Move(self.plan_move(state, party, via, *to)?)
            }
            Command::Embark { ship, units } => {
                let (ship, force) = (self.army.index.find(*ship)?, own(units)?);
                require!(!force.is_empty(), rules::SHIPS, "Name at least one unit to go aboard.");
                self.muster_ship(state, ship, force)?;
                Order::Embark(ship, force)
            }
            Command::Evacuate { fort } => Order::Evacuate(self.check_evacuation(state, seat, place(fort)?)?),
            Command::AnnounceSortie { fort } => {
                Order::AnnounceSortie(self.check_announcement(state, seat, place(fort)?)?)
            }
            Command::Sortie { fort, units } => {
                let force = own(units)?;
                Order::Sortie(self.check_sortie(state, seat, place(fort)?, force)?, force)
            }
            Command::CallOffSortie { fort } => {
                Order::CallOffSortie(self.check_calling_off(state, seat, place(fort)?)?)
            }
            Command::EndTurn {} => Order::EndTurn,
            Command::ReportBattle { battle, report } => {
                let pending = state.find_battle(*battle)?;
                pending.review.check_report(seat)?;
                self.check_report(state, pending, report)?;
                Order::Report(*battle, report)
            }
            Command::ConfirmBattle { battle } => {
                Order::Confirm(*battle, state.find_battle(*battle)?.review.check_answer(seat)?.clone())
            }
            Command::DisputeBattle { battle, reason } => {
                state.find_battle(*battle)?.review.check_answer(seat)?;
                Order::Dispute(*battle, reason.as_deref())
            }
        })
    }

    fn check_timing(&self, state: &State, seat: Seat, command: &Command) -> Result<(), Violation> {
        let is_placement = matches!(command, Command::Place { .. });
        let is_about_a_report = matches!(
            command,
            Command::ReportBattle { .. } | Command::ConfirmBattle { .. } | Command::DisputeBattle { .. }
        );
        match state.phase {
            Phase::Setup => {
                require!(is_placement, rules::SEQUENCE, "The army is still being placed. Send `pontiac.place`.");
            }
            Phase::Movement { .. } => {
                require!(!is_placement, rules::SEQUENCE, "Set-up is over. Troops now march, row or sail.");
                require!(!is_about_a_report, rules::BATTLES, "Battles are fought after movement. End the turn first.");
            }
            Phase::Battles | Phase::Over => {
                require!(is_about_a_report, rules::SEQUENCE, "Movement is over. Report, confirm or dispute a battle.");
            }
        }
        if let Some(sortie) = state.undecided_sortie(seat) {
            let fort = self.map.id(sortie.place);
            let answers_for = match command {
                Command::Sortie { fort, .. } | Command::CallOffSortie { fort } => Some(*fort),
                _ => None,
            };
            require!(
                answers_for == Some(fort),
                rules::SORTIE,
                "A sortie from `{fort}` is announced. Send troops out or call it off first."
            );
        }
        Ok(())
    }

    pub(super) fn carry_out(&self, seat: Seat, order: Order<'_>, cx: &mut Cx) {
        let by = Role::of(seat);
        match order {
            Order::Place(force, at) => cx.emit(Event::Placed { units: self.army.ids(force), at: self.map.id(at) }),
            Order::Move(planned) => self.travel(seat, &planned, cx),
            Order::Embark(ship, force) => self.embark(ship, force, cx),
            Order::Evacuate(fort) => cx.emit(Event::FortLost { fort: self.map.id(fort), cause: FortLoss::Evacuated }),
            Order::AnnounceSortie(fort) => self.announce_sortie(seat, fort, cx),
            Order::Sortie(battle, force) => cx.emit(Event::SortieJoined { battle, units: self.army.ids(force) }),
            Order::CallOffSortie(battle) => self.call_off_sortie(battle, cx),
            Order::EndTurn => cx.emit(Event::OrdersEnded { by }),
            Order::Report(battle, report) => cx.emit(Event::BattleReported { battle, by, report: report.clone() }),
            Order::Confirm(battle, report) => self.settle_battle(battle, &report, cx),
            Order::Dispute(battle, reason) => {
                cx.emit(Event::BattleDisputed { battle, by, reason: reason.map(str::to_owned) });
                if cx.state().battle(battle).is_some_and(|pending| pending.review.is_deadlocked(self.seats)) {
                    self.fight_with_dice(battle, cx);
                }
            }
        }
    }
}
