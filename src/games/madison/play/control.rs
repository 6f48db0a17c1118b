//! What follows from where units stand: the confederacy, lone leaders, towns and lakes.

use super::scoring::{resolve_points, resolve_score};
use crate::{
    engine::Resolution,
    games::madison::{
        model::{Event, Placement},
        scenario::{Madison, Place, Side},
    },
};

impl Madison {
    /// Brings the score and the markers into line with the position.
    pub(super) fn resolve_control(&self, cx: &mut Resolution<Self>) {
        self.resolve_confederacy(cx);
        for side in Side::BOTH {
            self.resolve_lone_leaders(side, cx);
            self.resolve_occupation(side, cx);
        }
        self.resolve_forfeits_to_troops(cx);
        for lake in self.map.lakes.iter() {
            self.resolve_lake_control(lake, cx);
        }
    }

    fn resolve_confederacy(&self, cx: &mut Resolution<Self>) {
        let lost = cx.state().lost;
        if let Some(alliance) = &self.roster.alliance
            && !cx.state().confederacy_dissolved
            && alliance.is_broken_by(lost)
        {
            cx.emit(Event::ConfederacyChanged { dissolved: true });
            self.resolve_loss(alliance.units() - lost, cx);
            resolve_points(alliance.side.enemy(), alliance.value, cx);
        }
    }

    /// Leaders alone with enemy troops, or alone on a lake, escape to the nearest of their own.
    fn resolve_lone_leaders(&self, side: Side, cx: &mut Resolution<Self>) {
        let perilous = cx.state().garrisoned[side.enemy()] | self.map.lakes;
        for place in (cx.state().present[side] & perilous).iter() {
            let units = self.units_at(cx.state(), side, place);
            if !units.is_within(self.roster.leaders) {
                continue;
            }
            let refuges = cx.state().garrisoned[side].iter();
            match refuges.min_by_key(|&refuge| self.map.distance(place, refuge)) {
                Some(nearest) => self.resolve_placement(units, nearest, Placement::Escape, cx),
                None => self.resolve_loss(units, cx),
            }
        }
    }

    fn resolve_occupation(&self, side: Side, cx: &mut Resolution<Self>) {
        let before = cx.state().occupied & self.map.homes[side.enemy()];
        let now = self.towns_occupied_by(cx.state(), side);
        for freed in (before - now).iter() {
            cx.emit(Event::OccupationChanged { at: self.places.id(freed), occupier: None });
            resolve_points(side.enemy(), self.places[freed].value, cx);
        }
        for taken in (now - before).iter() {
            cx.emit(Event::OccupationChanged { at: self.places.id(taken), occupier: Some(side) });
            resolve_points(side, self.places[taken].value, cx);
            self.resolve_forfeits(taken, cx);
        }
    }

    /// A marker keeps the lake's points until any vessel enters the box.
    fn resolve_lake_control(&self, lake: Place, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let in_box = Side::BOTH.into_iter().find(|&side| self.has_lake_control(state, side, lake));
        let has_marker = state.lake_markers.contains(lake);
        let has_changed = if has_marker { in_box.is_some() } else { in_box != state.lake_holder(lake) };
        if has_changed {
            self.resolve_lake_change(lake, in_box, false, cx);
        }
    }

    /// The lake's points leave its old holder and go to the new, in one move of the score.
    pub(super) fn resolve_lake_change(
        &self,
        lake: Place,
        holder: Option<Side>,
        marker: bool,
        cx: &mut Resolution<Self>,
    ) {
        let value = self.places[lake].value;
        let lead_given = |holder: Option<Side>| holder.map_or(0, |side| side.signed(value));
        let score = cx.state().score - lead_given(cx.state().lake_holder(lake)) + lead_given(holder);
        cx.emit(Event::LakeChanged { lake: self.places.id(lake), holder, marker });
        resolve_score(score, cx);
    }
}
