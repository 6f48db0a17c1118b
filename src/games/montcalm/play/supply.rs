//! A side's supply step: its garrisons hunger, and its units away from a friendly site forage.

use smallvec::SmallVec;

use super::forage::Lodging;
use crate::{
    engine::{Resolution, Roll, bands, text},
    games::montcalm::{
        model::{Event, Loss, State},
        rulebook::{SIEGE, SIEGE_SUPPLY},
        scenario::{D10, Montcalm, Piece, Pieces, Place, Side, Site},
    },
};

impl Montcalm {
    pub fn resolve_supply(&self, side: Side, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let is_winter = self.is_winter(state);
        let stacks = state.stacks_of(state.own(side, state.on_map) & self.roster.units);
        let places: SmallVec<[Place; 32]> = stacks.map(|(place, _)| place).collect();
        for &place in &places {
            if let Some(fort) = self.siege_at(cx.state(), place)
                && cx.state().holds(side, fort)
            {
                self.resolve_hunger(fort, side, cx);
            }
            if let Some((units, lodging)) = self.exposed(cx.state(), place, side) {
                self.resolve_attrition(place, side, units, lodging, cx);
            }
        }
        if is_winter {
            for &place in &places {
                self.resolve_demobilisation(place, side, cx);
            }
        }
    }

    /// The units here that roll on the Forage Table, unless a friendly site spares them all.
    pub fn exposed(&self, state: &State, place: Place, side: Side) -> Option<(Pieces, Lodging)> {
        match self.source_at(state, place, side) {
            None => Some((self.foragers(state, place, side), Lodging::Field)),
            Some(site) if self.is_winter(state) => Some((self.unsheltered(state, site, side), Lodging::Quarters)),
            Some(_) => None,
        }
    }

    /// A besieged garrison checks on the Siege Table.
    fn resolve_hunger(&self, fort: Site, side: Side, cx: &mut Resolution<Self>) {
        let turns = cx.state().siege_turns(fort) + 1;
        cx.emit(Event::SiegePressed { site: self.map.sites.id(fort), turns });

        let long_siege = self.long_siege_modifier(fort, side, turns);
        let rule = if self.options.forts_and_sieges { &SIEGE_SUPPLY } else { &SIEGE };
        let garrison = self.units_at(cx.state(), self.map.place_of(fort), side) & cx.state().inside;
        for unit in garrison.iter() {
            let Some(lost_on) = self.starves_on(unit, turns) else { continue };
            let purpose = text!("{} under siege, lost on {lost_on} or more", self.name(unit));
            let roll = Roll::new(rule, 1, D10, purpose).by(side.seat()).modifier(long_siege, "long siege");
            if !cx.passes(roll, ..lost_on, "holds out", "lost") {
                self.resolve_loss(unit, Loss::Siege, cx);
            }
        }
    }

    /// The unit's entry in the Siege Table. With none, it is safe in that turn of the siege.
    pub fn starves_on(&self, unit: Piece, turns: u8) -> Option<i32> {
        let row = bands::by_face(&self.tables.siege.turns, turns.into());
        if (self.roster.militia | self.roster.natives).contains(unit) { row.militia } else { row.others }
    }

    /// 1 for each turn past the table's last row, unless the Royal Navy feeds the garrison.
    pub fn long_siege_modifier(&self, fort: Site, side: Side, turns: u8) -> i32 {
        let (spec, table) = (self.site(fort), &self.tables.siege);
        let is_fed_by_sea = side == Side::British && spec.side == Some(side) && spec.kind.has_harbour();
        let turns_past_table = usize::from(turns).saturating_sub(table.turns.len());
        if table.worsens && !is_fed_by_sea { turns_past_table as i32 } else { 0 }
    }
}
