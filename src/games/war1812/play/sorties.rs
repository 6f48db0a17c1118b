//! Forcing an action on a lake, or against a coast's blockaders.

use crate::{
    engine::{Resolution, Roll, Violation, require, text},
    games::war1812::{
        model::{Command, Commander, Event, ShipStatus, Sortie, Stage, State},
        rulebook::{INITIATIVE, SEA_BATTLE, SORTIE},
        scenario::{Side, War1812, WatersSet},
    },
};

/// The blockaders' commander is there half the time.
const LEAST_FOR_ABSENCE: i32 = 4;

impl War1812 {
    pub(super) fn list_sorties(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let has_ocean_fleet = side == Side::Us && self.has_ocean_ships(state, ShipStatus::Ready);
        let coasts = if has_ocean_fleet { state.navy.blockaded } else { WatersSet::NONE };
        for waters in self.sets.lakes.iter().chain(coasts.iter()) {
            if self.check_sortie(state, Sortie { side, waters }).is_ok() {
                actions.push(Command::Sortie { waters: self.waters.id(waters) });
            }
        }
    }

    pub(super) fn check_sortie(&self, state: &State, sortie: Sortie) -> Result<Sortie, Violation> {
        state.check_stage(Stage::Orders)?;
        state.check_navy_is_free(sortie.side)?;
        self.check_first_sortie(state, sortie)?;
        self.check_fleets(state, sortie)?;
        Ok(sortie)
    }

    /// A plan may name a coast before its blockaders come, and settles for itself which ships are free.
    pub(super) fn check_planned_sortie(&self, state: &State, sortie: Sortie) -> Result<(), Violation> {
        self.check_first_sortie(state, sortie)?;
        if self.sets.lakes.contains(sortie.waters) {
            return self.check_fleets(state, sortie).map(drop);
        }
        self.check_admiral(state, sortie)?;
        require!(self.ships_at_sea(state).next().is_some(), SORTIE, "You have no ships at sea.");
        Ok(())
    }

    fn check_first_sortie(&self, state: &State, Sortie { side, waters }: Sortie) -> Result<(), Violation> {
        let mut own = state.navy.sorties.iter().filter(|earlier| earlier.side == side);
        let is_ordered = own.any(|earlier| self.is_same_station(side, earlier.waters, waters));
        require!(!is_ordered, SORTIE, "That fleet has its sortie for this month.");
        Ok(())
    }

    fn check_admiral<'a>(&self, state: &'a State, Sortie { side, waters }: Sortie) -> Result<&'a Commander, Violation> {
        let may_force = side == Side::Us || self.sets.lakes.contains(waters);
        require!(may_force, SORTIE, "Britain can force an action only on a lake.");
        let none = || SORTIE.refuse(format_args!("A sortie needs a naval commander on the station."));
        self.admiral(state, side, waters).ok_or_else(none)
    }

    /// Gives the commander who would lead the sortie.
    pub fn check_fleets<'a>(&self, state: &'a State, sortie: Sortie) -> Result<&'a Commander, Violation> {
        let (admiral, Sortie { side, waters }) = (self.check_admiral(state, sortie)?, sortie);
        let has_ships = |side| self.guns(state, side, waters) > 0;
        require!(has_ships(side), SORTIE, "You have no ships ready there. Raiders do not count.");
        require!(has_ships(side.enemy()), SORTIE, "The enemy has no ships there.");
        let is_in_harbour =
            self.revision.has_harbours() && (state.navy.closed[side.enemy()] & self.sets.lakes).contains(waters);
        require!(!is_in_harbour, SORTIE, "The lake is closed to the enemy, whose ships lie safe in harbour.");
        Ok(admiral)
    }

    pub(super) fn resolve_sortie(&self, sortie: Sortie, cx: &mut Resolution<Self>) {
        cx.emit(Event::SortieOrdered { side: sortie.side, waters: self.waters.id(sortie.waters) });
    }

    /// The next ordered sortie comes up. It lapses if either fleet or its commander has gone since.
    pub fn resolve_sailing(&self, sortie: Sortie, cx: &mut Resolution<Self>) {
        cx.emit(Event::SortieTakenUp {});
        let Ok(&admiral) = self.check_fleets(cx.state(), sortie) else {
            return;
        };
        if !self.roll_to_sail(sortie, admiral.initiative.into(), cx) {
            return;
        }
        let may_be_away = self.sets.coasts.contains(sortie.waters)
            && self.admiral(cx.state(), Side::British, sortie.waters).is_some();
        let commander_absent = may_be_away && self.roll_for_absence(cx);
        let waters = self.waters.id(sortie.waters);
        cx.emit(Event::SeaBattleBegan { waters, attacker: sortie.side, commander_absent });
        self.resolve_fighting(cx);
    }

    fn roll_to_sail(&self, sortie: Sortie, initiative: i32, cx: &mut Resolution<Self>) -> bool {
        let (name, fleet) = (&self.waters[sortie.waters].name, sortie.side.adjective());
        let purpose = text!("{name}: the {fleet} fleet tries to sail, needing under {initiative}");
        let roll = Roll::new(&INITIATIVE, 1, 6, purpose).by(sortie.side.seat());
        cx.passes(roll, ..initiative, "sails", "waits")
    }

    fn roll_for_absence(&self, cx: &mut Resolution<Self>) -> bool {
        let roll = Roll::new(&SEA_BATTLE, 1, 6, "Whether the blockaders' commander is there");
        cx.passes(roll.by(Side::British.seat()), LEAST_FOR_ABSENCE.., "absent", "present")
    }
}
