//! A naval battle outside the lake's box, which only an event can bring on.

use super::next::Next;
use crate::{
    engine::{Id, Resolution},
    games::madison::{
        model::{Approach, Event, Placement, State},
        scenario::{Madison, Place, Places, Side},
    },
};

impl Madison {
    /// Those with finished enemy vessels, and none of the side's own units, on a lake that it controls.
    pub(super) fn ports_open_to_attack(&self, state: &State, side: Side, only_on: Option<Id>) -> Places {
        let lakes = only_on.map_or(self.map.lakes, |lake| Places::only(self.places.known(lake)));
        let is_controlled = |lake| lakes.contains(lake) && self.has_lake_control(state, side, lake);
        ((state.present[side.enemy()] & self.map.spaces) - state.present[side]).filter(|port| {
            self.map.lake_of[port].is_some_and(is_controlled) && self.ready_vessels_at(state, side.enemy(), port).any()
        })
    }

    pub(super) fn resolve_port_attack(&self, attacker: Side, port: Place, cx: &mut Resolution<Self>) -> Next {
        let lake = self.map.lake_of[port].expect("a port is on a lake");
        self.resolve_placement(self.units_at(cx.state(), attacker, lake), port, Placement::Sortie, cx);
        let (at, from) = (self.places.id(port), self.places.id(lake));
        cx.emit(Event::BattleOffered { at, attacker, from, approach: Approach::Naval });
        self.resolve_fight(cx)
    }

    /// What is left of the defender stays at its moorings, and the attacker goes back to the box.
    pub(super) fn resolve_defeat_in_port(&self, cx: &mut Resolution<Self>) -> Next {
        let battle = *cx.state().battle();
        let fleet = self.units_at(cx.state(), battle.attacker, battle.at);
        let held_by = fleet.meets(self.roster.vessels).then_some(battle.attacker);
        cx.emit(Event::BattleEnded { at: self.places.id(battle.at), held_by });
        self.resolve_placement(fleet, battle.from, Placement::Sortie, cx);
        Next::Advance
    }
}
