//! The American war on British commerce: warships, privateers, and the convoys against them.

use super::scoring::resolve_scoring;
use crate::{
    engine::{Resolution, Roll, Violation, require, text},
    games::war1812::{
        model::{Command, Event, Navy, Points, Purchase, Reason, ShipNo, ShipStatus, State, in_halves},
        rulebook::{PRIVATEERS, WARSHIPS},
        scenario::{Season, Side, War1812},
    },
};

pub const GUN_VALUE_PER_BLOCK: u32 = 60;
const TOLL_PER_BLOCK: i32 = in_halves(5);
const TOLL_PER_BLOCK_UNDER_BLOCKADE: i32 = in_halves(2);
const PRIVATEER_TOLL_PER_PIP: i32 = in_halves(5);
pub const SAVED_PER_CONVOY: i32 = in_halves(5);

/// A change of duty that the rules allow.
pub struct Assignment<'command> {
    /// With none, every ship that can change does.
    named: &'command [ShipNo],
    is_to_raid: bool,
}

/// What privateers take for each pip of their die, in half points.
pub fn privateer_toll(has_blockade_held: bool) -> i32 {
    if has_blockade_held { PRIVATEER_TOLL_PER_PIP / 2 } else { PRIVATEER_TOLL_PER_PIP }
}

impl War1812 {
    pub(super) fn list_raiding(&self, state: &State, actions: &mut Vec<Command>) {
        if self.has_ocean_ships(state, ShipStatus::Ready) {
            actions.push(Command::AssignShips { ships: Vec::new(), raiding: true });
        }
    }

    pub(super) fn list_recall(&self, state: &State, extras: &mut Vec<Command>) {
        if self.has_ocean_ships(state, ShipStatus::Raiding) {
            extras.push(Command::AssignShips { ships: Vec::new(), raiding: false });
        }
    }

    pub(super) fn has_ocean_ships(&self, state: &State, duty: ShipStatus) -> bool {
        self.ocean_ships(state, duty).next().is_some()
    }

    fn ocean_ships(&self, state: &State, duty: ShipStatus) -> impl Iterator<Item = ShipNo> {
        let on_duty = state.navy.ships.iter().filter(move |ship| ship.status == duty);
        on_duty.filter(|ship| self.sets.coasts.contains(ship.waters)).map(|ship| ship.number)
    }

    /// Those that a command would move to the other duty.
    pub fn ships_assigned(&self, state: &State, named: &[ShipNo], is_to_raid: bool) -> Vec<ShipNo> {
        self.assigned(state, &Assignment { named, is_to_raid }).collect()
    }

    /// The ships that would change their duty.
    fn assigned(&self, state: &State, assignment: &Assignment<'_>) -> impl Iterator<Item = ShipNo> {
        let Assignment { named, is_to_raid } = *assignment;
        let old_duty = if is_to_raid { ShipStatus::Ready } else { ShipStatus::Raiding };
        self.ocean_ships(state, old_duty).filter(move |it| named.is_empty() || named.contains(it))
    }

    pub(super) fn check_assign<'command>(
        &self,
        state: &State,
        side: Side,
        named: &'command [ShipNo],
        is_to_raid: bool,
    ) -> Result<Assignment<'command>, Violation> {
        require!(side == Side::Us, WARSHIPS, "Only the United States raids commerce.");
        let assignment = Assignment { named, is_to_raid };
        let changing = self.assigned(state, &assignment).count();
        require!(
            changing > 0 && changing >= named.len(),
            WARSHIPS,
            "Name finished ocean ships that are on the other duty, each once."
        );
        Ok(assignment)
    }

    pub(super) fn resolve_assign(&self, assignment: Assignment<'_>, cx: &mut Resolution<Self>) {
        let ships: Vec<ShipNo> = self.assigned(cx.state(), &assignment).collect();
        for ship in ships {
            if assignment.is_to_raid {
                cx.emit(Event::ShipRaiding { ship });
            } else {
                cx.emit(Event::ShipReady { ship });
            }
        }
    }

    /// What the warships would take in a month, in half points.
    pub fn warship_toll(&self, navy: &Navy) -> i32 {
        let raiders = navy.ships.iter().filter(|ship| ship.status == ShipStatus::Raiding);
        let gun_value: u32 = raiders.map(|ship| ship.gun_value).sum();
        let blocks = (gun_value / GUN_VALUE_PER_BLOCK) as i32;
        if self.is_blockade_whole(navy) { blocks * TOLL_PER_BLOCK_UNDER_BLOCKADE } else { blocks * TOLL_PER_BLOCK }
    }

    /// Counts a month's prizes. Under `seasonal_warships`, only a season's last month has any.
    pub fn resolve_commerce_raiding(&self, cx: &mut Resolution<Self>) {
        let State { navy, month, .. } = cx.state();
        let has_prizes = !self.options.seasonal_warships || month.next().is_first_of_season();
        let half_points = if has_prizes { self.warship_toll(navy) } else { 0 };
        cx.emit(Event::CommerceRaided { half_points, blockaded: self.is_blockade_whole(navy) });
    }

    /// Books the past season's losses, less what the convoys saved.
    pub fn resolve_commerce_losses(&self, cx: &mut Resolution<Self>) {
        let Navy { warship_losses, has_blockade_lapsed, convoys, .. } = cx.state().navy;
        let privateer_losses = self.roll_privateers(!has_blockade_lapsed, cx);
        let saved = (SAVED_PER_CONVOY * convoys as i32).min(warship_losses + privateer_losses);
        resolve_scoring(Reason::Warships, None, -warship_losses, cx);
        resolve_scoring(Reason::Privateers, None, -privateer_losses, cx);
        resolve_scoring(Reason::ConvoySavings, None, saved, cx);
        cx.emit(Event::CommerceBooked {});
    }

    fn roll_privateers(&self, has_blockade_held: bool, cx: &mut Resolution<Self>) -> i32 {
        let roll = Roll::new(&PRIVATEERS, 1, 6, "Privateers in the past season");
        let note = if has_blockade_held { ", halved by the blockade" } else { "" };
        cx.roll(roll.by(Side::Us.seat()), |die| {
            let loss = die.total * privateer_toll(has_blockade_held);
            (loss, text!("{} victory points{note}", Points(loss)))
        })
    }

    /// Each winter, every convoy is paid for again, unless it was bought at this muster.
    pub fn resolve_convoy_upkeep(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        if state.date().season == Season::Winter {
            let this_month = state.ledger.iter().filter(|entry| entry.month == state.month);
            let bought = this_month.filter(|entry| entry.reason == Reason::Convoy).count();
            // An umpire may have taken away some that were bought.
            let older = state.navy.convoys.saturating_sub(bought as u32);
            resolve_scoring(Reason::ConvoyUpkeep, None, -Purchase::Convoy.price() * older as i32, cx);
        }
    }
}
