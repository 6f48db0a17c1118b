//! What follows from where units stand: towns, lakes, lone leaders and the confederacy.

use super::{
    Context, Madison,
    event::{Event, Placement},
    sets::{Place, Places, Units},
    side::Side,
    state::State,
};

impl Madison {
    /// Brings the score and the markers into line with the position.
    pub(super) fn settle_control(&self, cx: &mut Context<'_>) {
        self.test_confederacy(cx);
        for side in Side::BOTH {
            self.rescue_lone_leaders(side, cx);
            self.settle_towns(side, cx);
        }
        self.map.lakes.iter().for_each(|lake| self.settle_lake(lake, cx));
    }

    /// madison.lone_leaders
    fn rescue_lone_leaders(&self, side: Side, cx: &mut Context<'_>) {
        let state = cx.state();
        for place in (state.present[side] & (state.garrisoned[side.enemy()] | self.map.lakes)).iter() {
            let (state, units) = (cx.state(), self.units_at(cx.state(), side, place));
            if units.is_within(self.roster.leaders()) {
                match state.garrisoned[side].iter().min_by_key(|&refuge| self.map.distance(place, refuge)) {
                    Some(refuge) => self.place_units(units, refuge, Placement::Escape, cx),
                    None => self.lose(units, cx),
                }
            }
        }
    }

    /// madison.occupation: the enemy towns where a side is strong enough to score.
    pub(super) fn towns_occupied_by(&self, state: &State, side: Side) -> Places {
        let is_enough =
            |town| self.total_strength(state, self.troops_at(state, side, town)) >= self.map.sites[town].value.into();
        (state.garrisoned[side] & self.map.homes[side.enemy()] & self.map.valuable).filter(is_enough)
    }

    fn settle_towns(&self, side: Side, cx: &mut Context<'_>) {
        let (before, now) =
            (cx.state().occupied & self.map.homes[side.enemy()], self.towns_occupied_by(cx.state(), side));
        for town in (before - now).iter() {
            cx.emit(Event::OccupationChanged { at: self.map.id(town), occupier: None });
            self.score(side.enemy(), self.map.sites[town].value.into(), cx);
        }
        for town in (now - before).iter() {
            let at = self.map.id(town);
            cx.emit(Event::OccupationChanged { at, occupier: Some(side) });
            self.score(side, self.map.sites[town].value.into(), cx);
            // madison.reinforcements
            let planned = self.components.reinforcements.iter().filter(|it| it.turn > self.components.start.turn);
            for forfeit in planned.filter(|it| it.forfeited_by_capture && it.at == at) {
                let unarrived = self.roster.get_all(&forfeit.units) - cx.state().on_map - cx.state().lost;
                self.lose(unarrived - cx.state().force.map_or(Units::NONE, |force| force.aboard), cx);
            }
        }
    }

    /// madison.lake_control and madison.lake_markers
    fn settle_lake(&self, lake: Place, cx: &mut Context<'_>) {
        let state = cx.state();
        let holder = Side::BOTH.into_iter().find(|&side| self.controls_lake(state, side, lake));
        let has_marker = state.lake_markers.contains(lake);
        let has_changed = if has_marker { holder.is_some() } else { holder != state.lake_holder(lake) };
        if has_changed {
            self.hand_over_lake(lake, holder, false, cx);
        }
    }

    pub(super) fn hand_over_lake(&self, lake: Place, holder: Option<Side>, marker: bool, cx: &mut Context<'_>) {
        let swing = holder.map_or(0, Side::sign) - cx.state().lake_holder(lake).map_or(0, Side::sign);
        cx.emit(Event::LakeChanged { lake: self.map.id(lake), holder, marker });
        self.score(Side::Us, swing * i32::from(self.map.sites[lake].value), cx);
    }

    /// madison.confederacy
    fn test_confederacy(&self, cx: &mut Context<'_>) {
        let Some(alliance) = self.roster.alliance.filter(|_| !cx.state().confederacy_dissolved) else { return };
        let lost = cx.state().lost;
        if alliance.is_broken_by(lost) {
            cx.emit(Event::ConfederacyChanged { dissolved: true });
            self.lose((alliance.members | Units::only(alliance.heart)) - lost, cx);
            self.score(self.roster.counters[alliance.heart].side.enemy(), alliance.value, cx);
        }
    }
}
