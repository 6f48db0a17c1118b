//! What the effects of event and winter cards do.

use super::{choices::EventPlay, scoring::resolve_points};
use crate::{
    engine::{Id, Resolution, Roll, text},
    games::madison::{
        model::{Event, Placement, State, Works},
        rulebook::EVENTS,
        scenario::{Card, Effect, Madison, Side, Unit, Units},
    },
};

const BURNT: Works = Works { fort: 0, destroyed: true, depot: false };

impl Madison {
    pub fn can_change_something(&self, state: &State, side: Side, effect: &Effect) -> bool {
        match *effect {
            Effect::Score { .. } | Effect::Activate { .. } | Effect::Treaty {} => true,
            Effect::Fortify { at, .. } | Effect::Burn { at } | Effect::Depot { at } => {
                self.changed_works(state, side, effect, at).is_some()
            }
            _ => self.affected_units(state, side, effect).any(),
        }
    }

    /// The units that fit an effect, if it is one that acts on units.
    pub fn affected_units(&self, state: &State, side: Side, effect: &Effect) -> Units {
        let roster = &self.roster;
        match *effect {
            Effect::Reinforce { ref units, at } => {
                self.able_to_arrive(state, self.units.all_known(units), self.places.known(at))
            }
            Effect::Remove { ref units } => state.on_map & self.units.all_known(units),
            Effect::Wear { troops, at, .. } => {
                let in_place = at.map_or(state.on_map, |at| state.stacks[self.places.known(at)]);
                let of_kind = troops.map_or(roster.troops, |kind| roster.of_kind(kind));
                roster.sides[side.enemy()] & in_place & of_kind
            }
            Effect::Recover { .. } => self.restorable(state, side),
            Effect::Sink { lake, .. } => {
                self.vessels_on(state, side.enemy(), self.places.known(lake)) & roster.small_craft
            }
            Effect::Launch { lake, .. } => self.vessels_on(state, side, self.places.known(lake)) & state.reduced,
            _ => Units::NONE,
        }
    }

    /// What an effect would leave at the space that it names, if that is not what stands there.
    fn changed_works(&self, state: &State, side: Side, effect: &Effect, at: Id) -> Option<Works> {
        let space = self.places.known(at);
        let old = state.works[space];
        let is_held = self.friendly_spaces(state, side).contains(space);
        let new = match *effect {
            Effect::Burn { .. } => BURNT,
            Effect::Fortify { fort, .. } if is_held => Works { fort: fort.max(old.fort), ..old },
            Effect::Depot { .. } if is_held => Works { depot: true, ..old },
            _ => old,
        };
        (new != old).then_some(new)
    }

    pub(super) fn resolve_effects(&self, side: Side, play: EventPlay, cx: &mut Resolution<Self>) {
        for effect in self.effects_of(play) {
            self.resolve_effect(side, play.card, &effect, cx);
        }
    }

    fn resolve_effect(&self, side: Side, card: Card, effect: &Effect, cx: &mut Resolution<Self>) {
        match *effect {
            Effect::Score { points } => resolve_points(side, points.into(), cx),
            Effect::Reinforce { at, .. } => {
                let units = self.affected_units(cx.state(), side, effect);
                self.resolve_placement(units, self.places.known(at), Placement::Arrival, cx);
            }
            Effect::Remove { .. } => {
                let units = self.affected_units(cx.state(), side, effect);
                self.resolve_loss(units, cx);
            }
            Effect::Wear { steps, .. } => {
                for _ in 0..steps {
                    let Some(unit) = self.roll_for_unit(side, card, effect, cx) else { break };
                    self.resolve_step_loss(unit, cx);
                }
            }
            Effect::Sink { vessels, .. } => {
                for _ in 0..vessels {
                    let Some(vessel) = self.roll_for_unit(side, card, effect, cx) else { break };
                    self.resolve_loss(Units::only(vessel), cx);
                }
            }
            Effect::Recover { steps: count } | Effect::Launch { vessels: count, .. } => {
                for _ in 0..count {
                    let Some(unit) = self.roll_for_unit(side, card, effect, cx) else { break };
                    cx.emit(Event::UnitRestored { unit: self.units.id(unit) });
                }
            }
            Effect::Fortify { at, .. } | Effect::Burn { at } | Effect::Depot { at } => {
                if let Some(works) = self.changed_works(cx.state(), side, effect, at) {
                    cx.emit(Event::WorksChanged { at, works });
                }
            }
            // These had nowhere to fall, but for an attack on a port, which follows as a battle.
            Effect::Raid { .. }
            | Effect::Entrench { .. }
            | Effect::Muster { .. }
            | Effect::Refit { .. }
            | Effect::AttackPort { .. } => {}
            Effect::Activate { .. }
            | Effect::Combat { .. }
            | Effect::Delay { .. }
            | Effect::MilitiaBalk {}
            | Effect::Becalm {}
            | Effect::DeclareWar {}
            | Effect::Treaty {} => unreachable!("a checked scenario has this on no event or winter card"),
        }
    }

    /// One of the units that still fit, if any does. A die is rolled only where there is a choice.
    fn roll_for_unit(&self, side: Side, card: Card, effect: &Effect, cx: &mut Resolution<Self>) -> Option<Unit> {
        let pool = self.affected_units(cx.state(), side, effect);
        if pool.len() <= 1 {
            return pool.first();
        }
        let title = &self.cards[card].name;
        let roll = Roll::among(&EVENTS, pool.len(), text!("Unit affected by {title}"));
        cx.roll(roll.by(side.seat()), |die| {
            let unit = die.pick(pool.iter());
            (Some(unit), &self.units[unit].name)
        })
    }
}
