//! A side's supply step: its garrisons hunger, and its units away from a friendly site forage.

use smallvec::SmallVec;

use super::forage::Lodging;
use crate::{
    engine::{Resolution, Roll, bands, text},
    games::montcalm::{
        model::{Event, Loss},
        rulebook::{SIEGE, SIEGE_SUPPLY},
        scenario::{D10, Montcalm, Place, Side, Site},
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
            match self.source_at(cx.state(), place, side) {
                None => self.resolve_forage(place, side, cx),
                Some(site) if is_winter => {
                    let unsheltered = self.unsheltered(cx.state(), site, side);
                    self.resolve_attrition(place, side, unsheltered, Lodging::Quarters, cx);
                }
                Some(_) => {}
            }
        }
        if is_winter {
            for &place in &places {
                self.resolve_demobilisation(place, side, cx);
            }
        }
    }

    /// A besieged garrison checks on the Siege Table.
    fn resolve_hunger(&self, fort: Site, side: Side, cx: &mut Resolution<Self>) {
        let turns = cx.state().siege_turns(fort) + 1;
        cx.emit(Event::SiegePressed { site: self.map.sites.id(fort), turns });

        let row = bands::by_face(&self.tables.siege.turns, turns.into());
        let long_siege = self.long_siege_modifier(fort, side, turns);
        let rule = if self.options.forts_and_sieges { &SIEGE_SUPPLY } else { &SIEGE };
        let militia_and_natives = self.roster.militia | self.roster.natives;
        let garrison = self.units_at(cx.state(), self.map.place_of(fort), side) & cx.state().inside;
        for unit in garrison.iter() {
            let entry = if militia_and_natives.contains(unit) { row.militia } else { row.others };
            // With no entry, such units are safe this turn.
            let Some(lost_on) = entry else { continue };
            let purpose = text!("{} under siege, lost on {lost_on} or more", self.name(unit));
            let roll = Roll::new(rule, 1, D10, purpose).by(side.seat()).modifier(long_siege, "long siege");
            if !cx.passes(roll, ..lost_on, "holds out", "lost") {
                self.resolve_loss(unit, Loss::Siege, cx);
            }
        }
    }

    /// 1 for each turn past the table's last row, unless the Royal Navy feeds the garrison.
    fn long_siege_modifier(&self, fort: Site, side: Side, turns: u8) -> i32 {
        let (spec, table) = (self.site(fort), &self.tables.siege);
        let is_fed_by_sea = side == Side::British && spec.side == Some(side) && spec.kind.has_harbour();
        let turns_past_table = usize::from(turns).saturating_sub(table.turns.len());
        if table.worsens && !is_fed_by_sea { turns_past_table as i32 } else { 0 }
    }
}
