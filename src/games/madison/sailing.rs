//! Vessels under way: embarking, sailing and landing.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    Context, Madison, Verdict,
    command::Command,
    event::Event,
    roster::Role,
    rules::{CAPACITY, LANDING, REACTION, SAILING, TRANSPORT},
    sets::{Place, Unit, Units},
    state::{Approach, Force, State},
};
use crate::engine::require;

/// The cost of each leg, of embarking, of landing, and again of landing against the enemy.
pub const NAVAL_STEP: u8 = 1;

impl Madison {
    pub(super) fn list_voyages(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let ashore = self.units_at(state, force.side, force.at) & (self.roster.troops | self.roster.land_leaders);
        let able = ashore.filter(|unit| self.may_embark(state, force, Units::only(unit)).is_ok());
        let full_load = self.full_load(state, force, able);
        let loads = (full_load.len() > 1).then_some(full_load).into_iter().chain(able.iter().map(Units::only));
        actions.extend(loads.map(|units| Command::Embark { units: self.roster.ids(units) }));
        actions.extend(self.may_land(force).is_ok().then_some(Command::Land {}));
        let open = self.map.sites[force.at].waters.iter().filter(|&to| self.may_sail(state, force, to).is_ok());
        actions.extend(open.map(|to| Command::Sail { to: self.map.id(to) }));
    }

    /// As many of the units as the force can embark together, the strongest first.
    pub(super) fn full_load(&self, state: &State, force: &Force, units: Units) -> Units {
        let mut strongest: SmallVec<[Unit; 16]> = units.iter().collect();
        strongest.sort_by_key(|&unit| Reverse(self.strength(state, unit)));
        strongest.into_iter().map(Units::only).fold(Units::NONE, |load, unit| {
            if self.may_embark(state, force, load | unit).is_ok() { load | unit } else { load }
        })
    }

    /// Those named, and a land leader in command.
    fn boarders(&self, force: &Force, named: Units) -> Units {
        named | ((Units::from_iter(force.leader) & self.roster.land_leaders) - force.aboard)
    }

    fn crew(&self, force: &Force) -> Units {
        force.members & (self.roster.vessels | self.roster.naval_leaders)
    }

    pub(super) fn may_embark(&self, state: &State, force: &Force, named: Units) -> Verdict {
        require!(force.members.meets(self.roster.vessels), TRANSPORT, "The force has no vessels. Pick some up first.");
        require!(
            named.is_within((self.roster.troops | self.roster.land_leaders) - force.aboard),
            TRANSPORT,
            "Name troops or land leaders who are ashore."
        );
        if (named - force.members).any() {
            self.may_join(state, force, named - force.members)?;
        }
        self.may_carry_on(state, force, force.at)?;
        let passengers = force.aboard | self.boarders(force, named);
        self.may_hold(state, force.members, passengers)?;
        require!(
            self.points_left(state, force, self.crew(force) | passengers) >= 2 * NAVAL_STEP,
            LANDING,
            "Too few movement points are left to embark and land again."
        );
        Ok(())
    }

    fn may_carry_on(&self, state: &State, force: &Force, place: Place) -> Verdict {
        require!(
            self.map.sites[place].lake.is_some_and(|lake| !self.controls_lake(state, force.side.enemy(), lake)),
            TRANSPORT,
            "Nobody can be carried on a lake that the enemy controls. Drive his vessels from its box first."
        );
        Ok(())
    }

    fn may_hold(&self, state: &State, fleet: Units, passengers: Units) -> Verdict {
        let mut berths: SmallVec<[i32; 32]> = SmallVec::new();
        for vessel in (fleet & self.roster.vessels).iter() {
            let role = self.roster.counters[vessel].role;
            for hold in self.tables().holds.iter().filter(|hold| Role::Vessel(hold.rig) == role) {
                berths.extend((0..hold.units).map(|_| hold.largest.map_or(i32::MAX, i32::from)));
            }
        }
        let troops = (passengers & self.roster.troops).iter();
        let mut loads: SmallVec<[i32; 32]> = troops.map(|unit| self.strength(state, unit)).collect();
        berths.sort_unstable_by_key(|&berth| Reverse(berth));
        loads.sort_unstable_by_key(|&load| Reverse(load));
        require!(
            fleet.meets(self.roster.vessels)
                && loads.len() <= berths.len()
                && loads.iter().zip(&berths).all(|(load, berth)| load <= berth),
            CAPACITY,
            "The vessels cannot carry so many units, or units so strong. Take fewer, or more vessels."
        );
        Ok(())
    }

    /// Dropping off vessels while passengers are aboard.
    pub(super) fn may_leave_vessels(&self, state: &State, force: &Force, units: Units) -> Verdict {
        require!(!units.meets(force.aboard), LANDING, "Passengers leave the force only by landing.");
        require!(
            !state.garrisoned[force.side.enemy()].contains(force.at),
            LANDING,
            "Nothing can be left in an enemy port. Land first."
        );
        require!(
            !(self.map.lakes.contains(force.at) && force.leader.is_some_and(|it| force.aboard.contains(it))),
            TRANSPORT,
            "A land leader's vessels only carry him. They cannot be left in the box."
        );
        self.may_hold(state, force.members - units, force.aboard)
    }

    pub(super) fn embark(&self, force: &Force, named: Units, cx: &mut Context<'_>) {
        let boarders = self.boarders(force, named);
        let left_ashore = force.members - self.crew(force) - force.aboard - boarders;
        if left_ashore.any() {
            cx.emit(Event::DroppedOff { units: self.roster.ids(left_ashore) });
        }
        cx.emit(Event::Embarked { units: self.roster.ids(boarders), cost: NAVAL_STEP });
        self.proceed(cx);
    }

    pub(super) fn may_sail(&self, state: &State, force: &Force, to: Place) -> Verdict {
        require!(force.members.meets(self.roster.vessels), SAILING, "The force has no vessels. Pick some up first.");
        require!(!force.hindrance.becalmed, REACTION, "The reaction card keeps this force from sailing.");
        require!(
            force.members == self.crew(force) | force.aboard,
            TRANSPORT,
            "Part of the force is ashore. Embark it, or drop it off."
        );
        require!(
            self.map.sites[force.at].waters.contains(to),
            SAILING,
            "Sail to a town on this lake, to its box, or from the box to a joined lake."
        );
        self.may_enter(state, force, force.aboard, to)?;
        let points = self.points_left(state, force, force.members);
        require!(points >= NAVAL_STEP, SAILING, "The force has no movement points left.");
        if force.aboard.any() {
            self.may_carry_on(state, force, to)?;
            require!(
                self.could_land_from(state, force, to, points - NAVAL_STEP),
                LANDING,
                "From there the force could not land its passengers with the movement that it has left."
            );
        }
        Ok(())
    }

    fn could_land_from(&self, state: &State, force: &Force, place: Place, points: u8) -> bool {
        if self.map.spaces.contains(place) {
            return landing_cost(state, force, place) <= points;
        }
        let is_within_reach = |town| {
            self.may_enter(state, force, force.aboard, town).is_ok()
                && NAVAL_STEP + landing_cost(state, force, town) <= points
        };
        force.hindrance.spaces.is_none_or(|spaces| spaces >= 2) && self.map.shore(place).iter().any(is_within_reach)
    }

    pub(super) fn sail(&self, force: &Force, to: Place, cx: &mut Context<'_>) {
        cx.emit(Event::ForceMoved { from: self.map.id(force.at), to: self.map.id(to), cost: NAVAL_STEP });
        if self.map.lakes.contains(to) && self.controls_lake(cx.state(), force.side.enemy(), to) {
            self.offer_battle(force.side, force.at, to, Approach::Naval, cx);
        } else {
            self.proceed(cx);
        }
    }

    /// Every earlier step has kept the points for it.
    pub(super) fn may_land(&self, force: &Force) -> Verdict {
        require!(force.aboard.any(), LANDING, "Nobody is aboard.");
        require!(self.map.spaces.contains(force.at), LANDING, "Nobody lands in a lake's box. Sail to a town first.");
        Ok(())
    }

    pub(super) fn land(&self, force: &Force, cx: &mut Context<'_>) {
        cx.emit(Event::Landed { at: self.map.id(force.at), cost: landing_cost(cx.state(), force, force.at) });
        if cx.state().garrisoned[force.side.enemy()].contains(force.at) {
            self.offer_battle(force.side, force.port, force.at, Approach::Amphibious, cx);
        } else {
            self.proceed(cx);
        }
    }
}

pub fn landing_cost(state: &State, force: &Force, town: Place) -> u8 {
    if state.garrisoned[force.side.enemy()].contains(town) { 2 * NAVAL_STEP } else { NAVAL_STEP }
}
