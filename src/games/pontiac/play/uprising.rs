//! The outbreak of war, and the surprise attacks that follow it.

use crate::{
    engine::{Resolution, Roll, text},
    games::pontiac::{
        model::{Event, FortLoss, Stance, State},
        rulebook::{OUTBREAK, SIEGE, STARTING_INDEX, SURPRISE},
        scenario::{Area, Areas, Force, Place, Pontiac, Side},
    },
};

/// However many there are.
pub const HEADQUARTERS_AGAINST_SURPRISE: i32 = 1;
pub const TURNS_OF_STORES: i32 = 1;

impl Pontiac {
    pub(super) fn resolve_starting_indexes(&self, cx: &mut Resolution<Self>) {
        for area in self.map.areas.values() {
            let Some(uprising) = &area.uprising else { continue };
            let name = &area.name;
            let roll = Roll::new(&STARTING_INDEX, 1, 6, text!("Starting index of the {name}"))
                .by(Side::Native.seat())
                .modifier(uprising.index_bonus.into(), "unrest in the area");
            let index = cx.total(roll, "index ", "") as u8;
            cx.emit(Event::IndexRolled { area: area.id, index });
        }
    }

    pub fn resolve_outbreaks(&self, cx: &mut Resolution<Self>) {
        let mut risen = Areas::NONE;
        for (area, entry) in self.map.areas.iter() {
            if entry.uprising.is_some() && cx.state().areas[area].stance == Stance::Quiet {
                risen.set(area, self.roll_for_war(area, cx));
            }
        }
        if risen.any() {
            self.resolve_war(risen, cx);
            if self.revision.holds_troops_at_every_outbreak() {
                self.resolve_standstill(risen, cx);
            }
        }
        for fort in risen.iter().flat_map(|area| self.map.forts_in(area).iter()) {
            if cx.state().is_british_fort(fort) {
                self.resolve_surprise(fort, cx);
            }
        }
    }

    fn roll_for_war(&self, area: Area, cx: &mut Resolution<Self>) -> bool {
        let (name, index) = (&self.map.areas[area].name, cx.state().areas[area].index);
        let roll = Roll::new(&OUTBREAK, 1, 6, text!("War in the {name}, on {index} or less"));
        cx.passes(roll.by(Side::Native.seat()), ..=i32::from(index), "war", "still quiet")
    }

    pub(super) fn resolve_war(&self, risen: Areas, cx: &mut Resolution<Self>) {
        for area in risen.iter() {
            cx.emit(Event::WarBrokeOut { area: self.map.areas.id(area) });
        }
        self.resolve_news(risen, cx);
    }

    pub fn resolve_surprise(&self, fort: Place, cx: &mut Resolution<Self>) {
        if self.roll_for_surprise(fort, cx) {
            self.resolve_capture(fort, FortLoss::Surprised, cx);
        } else {
            let supply = self.roll_for_stores(fort, cx);
            cx.emit(Event::SiegeBegan { fort: self.map.id(fort), supply });
        }
    }

    fn roll_for_surprise(&self, fort: Place, cx: &mut Resolution<Self>) -> bool {
        let state = cx.state();
        let (name, index) = (self.map.name(fort), self.area_around(state, fort).index);
        let purpose = text!("Surprise attack on {name}, succeeding on {index} or less");
        let roll = Roll::new(&SURPRISE, 1, 6, purpose).by(Side::Native.seat()).modifiers(self.surprise_modifiers(
            state,
            fort,
            state.at(fort),
        ));
        cx.passes(roll, ..=i32::from(index), "the fort falls", "the fort holds")
    }

    /// For a fort with these troops in it.
    pub fn surprise_modifiers(&self, state: &State, fort: Place, troops: Force) -> [(i32, &'static str); 4] {
        let size = self.fort_class(fort).map_or(0, |class| class.surprise);
        let is_strict = self.revision.counts_only_battalion_headquarters();
        let has_headquarters =
            troops.meets(if is_strict { self.army.battalion_headquarters } else { self.army.headquarters });
        let warning = state.first_outbreak.map_or(0, |first| state.turn - first);
        [
            (size.into(), "size of the fort"),
            ((troops & state.companies).count() as i32, "companies"),
            (if has_headquarters { HEADQUARTERS_AGAINST_SURPRISE } else { 0 }, "headquarters"),
            (warning.into(), "turns of warning"),
        ]
    }

    fn roll_for_stores(&self, fort: Place, cx: &mut Resolution<Self>) -> u8 {
        let name = self.map.name(fort);
        let roll = Roll::new(&SIEGE, 1, 6, text!("Supplies in {name}"))
            .by(Side::British.seat())
            .modifier(TURNS_OF_STORES, "stores");
        cx.total(roll, "", " turns") as u8
    }
}
