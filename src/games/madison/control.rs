//! What follows from where units stand: ports, towns, lakes, supply and the confederacy.

use super::{
    Context, Madison,
    event::{Event, Placement},
    sets::{Place, Places, Units},
    side::Side,
    state::State,
};

impl Madison {
    /// madison.supply and madison.supply_lines
    pub(super) fn supplied_places(&self, state: &State, side: Side) -> Places {
        let (map, enemy) = (&self.map, side.enemy());
        let too_weak_to_block = (map.homes[side] & map.valuable) - state.occupied;
        let blocked = state.garrisoned[enemy] - too_weak_to_block;
        let open_water = map.lakes.filter(|lake| !self.controls_lake(state, enemy, lake));
        let safe = (map.homes[side] - blocked) | state.garrisoned[side] | open_water;
        let trunk = self.spread(map.sources & map.homes[side] & safe, safe, u8::MAX);
        self.spread(trunk, map.homes[enemy] - (blocked - safe), self.tables().limits.supply_range)
    }

    fn spread(&self, from: Places, through: Places, most_links: u8) -> Places {
        let (mut reached, mut edge) = (from, from);
        for _ in 0..most_links {
            let beyond = edge.iter().fold(Places::NONE, |all, place| all | self.map.sites[place].supply_links);
            edge = (beyond & through) - reached;
            if edge.is_empty() {
                break;
            }
            reached |= edge;
        }
        reached
    }

    pub(super) fn harbours(&self, state: &State, side: Side, from: Place) -> Places {
        self.map.shore(from) & self.friendly_spaces(state, side)
    }

    /// The first fleet that cannot stay where it is: in a captured port, or on a lake in winter.
    pub(super) fn homeless_fleet(&self, state: &State) -> Option<(Side, Place, Units)> {
        let frozen = if state.turn.is_winter() { self.map.lakes } else { Places::NONE };
        let under_way = state.force.map_or(Units::NONE, |force| force.members);
        Side::BOTH.into_iter().find_map(|side| {
            (state.present[side] & (state.garrisoned[side.enemy()] | frozen)).iter().find_map(|place| {
                let fleet =
                    (self.units_at(state, side, place) - under_way) & (self.roster.vessels | self.roster.naval_leaders);
                fleet.meets(self.roster.vessels).then_some((side, place, fleet))
            })
        })
    }

    /// madison.captured_ports and madison.lake_markers. Returns the side that must choose a port, if any.
    pub(super) fn send_vessels_to_port(&self, cx: &mut Context<'_>) -> Option<Side> {
        while let Some((side, place, fleet)) = self.homeless_fleet(cx.state()) {
            let (unfinished, harbours) = (fleet & cx.state().reduced, self.harbours(cx.state(), side, place));
            match harbours.sole() {
                _ if unfinished.any() => self.lose(unfinished, cx),
                Some(port) => self.place_units(fleet, port, Placement::Harbour, cx),
                None if harbours.any() => return Some(side),
                None => self.lose(fleet & self.roster.vessels, cx),
            }
        }
        None
    }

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
