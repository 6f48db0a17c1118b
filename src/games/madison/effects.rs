//! What events do (madison.events).

use super::{
    Context, Madison,
    components::Effect,
    event::{CardUse, Event, Placement},
    rules::EVENTS,
    sequence::ask,
    sets::{Card, Unit, Units},
    side::Side,
    state::{Decision, Ending, State, Works},
    victory::end_on_points,
};
use crate::engine::{Id, Roll, text};

/// A campaign card activates as the best card for operations would.
const CAMPAIGN_POINTS: u8 = 3;

impl Madison {
    pub(super) fn play_event(&self, side: Side, card: Card, cx: &mut Context<'_>) {
        self.happen(side, card, cx);
        if cx.state().operations.is_some() {
            ask(side, Decision::Operations, cx);
        } else if cx.state().result.is_none() {
            self.pass_play(side, cx);
        }
    }

    fn happen(&self, side: Side, card: Card, cx: &mut Context<'_>) {
        self.show_card(side, card, CardUse::Event, cx);
        self.card(card).effects.iter().for_each(|effect| self.take_effect(side, card, effect, cx));
    }

    pub(super) fn would_change_something(&self, state: &State, side: Side, effect: &Effect) -> bool {
        matches!(effect, Effect::Score { .. } | Effect::Activate { .. } | Effect::Treaty {})
            || self.affected_units(state, side, effect).any()
            || self.changed_works(state, side, effect).is_some()
    }

    fn take_effect(&self, side: Side, card: Card, effect: &Effect, cx: &mut Context<'_>) {
        let units = self.affected_units(cx.state(), side, effect);
        match *effect {
            Effect::Score { points } => self.score(side, points.into(), cx),
            Effect::Reinforce { at, .. } => {
                self.map.get(at).into_iter().for_each(|at| self.place_units(units, at, Placement::Arrival, cx));
            }
            Effect::Remove { .. } => self.lose(units, cx),
            Effect::Wear { steps: count, .. }
            | Effect::Recover { steps: count }
            | Effect::Sink { vessels: count, .. }
            | Effect::Launch { vessels: count, .. } => {
                for _ in 0..count {
                    let Some(unit) = self.pick_affected(side, card, effect, cx) else { break };
                    match effect {
                        Effect::Wear { .. } => self.lose_step(unit, cx),
                        Effect::Sink { .. } => self.lose(Units::only(unit), cx),
                        _ => cx.emit(Event::UnitRestored { unit: self.roster.id(unit) }),
                    }
                }
            }
            Effect::Fortify { .. } | Effect::Burn { .. } | Effect::Depot { .. } => {
                if let Some((at, works)) = self.changed_works(cx.state(), side, effect) {
                    cx.emit(Event::WorksChanged { at, works });
                }
            }
            Effect::Activate { forces, extra_movement } => {
                cx.emit(Event::OperationsBegan {
                    side,
                    points: CAMPAIGN_POINTS,
                    forces,
                    extra_movement,
                    campaign: true,
                });
            }
            Effect::Treaty {} => self.make_peace(cx),
            // These act where their cards are played: in a battle, as a reaction or on being drawn.
            Effect::Combat { .. }
            | Effect::Delay { .. }
            | Effect::MilitiaBalk {}
            | Effect::Becalm {}
            | Effect::DeclareWar {} => {}
        }
    }

    pub(super) fn affected_units(&self, state: &State, side: Side, effect: &Effect) -> Units {
        let (roster, enemy) = (&self.roster, side.enemy());
        let on_lake = |side, lake| self.map.get(lake).map_or(Units::NONE, |lake| self.vessels_on(state, side, lake));
        match *effect {
            Effect::Reinforce { ref units, at } => {
                self.map.get(at).map_or(Units::NONE, |at| self.able_to_arrive(state, roster.get_all(units), at))
            }
            Effect::Remove { ref units } => roster.get_all(units) & state.on_map,
            Effect::Wear { troops, at, .. } => {
                let within = at.and_then(|at| self.map.get(at)).map_or(state.on_map, |at| state.stacks[at]);
                within & roster.sides[enemy] & troops.map_or(roster.troops, |kind| roster.of_kind(kind))
            }
            Effect::Recover { .. } => self.restorable(state, side),
            Effect::Sink { lake, .. } => on_lake(enemy, lake) & roster.small_craft,
            Effect::Launch { lake, .. } => on_lake(side, lake) & state.reduced,
            _ => Units::NONE,
        }
    }

    fn pick_affected(&self, side: Side, card: Card, effect: &Effect, cx: &mut Context<'_>) -> Option<Unit> {
        let (pool, title) = (self.affected_units(cx.state(), side, effect), &self.card(card).name);
        if pool.len() < 2 {
            return pool.first();
        }
        let roll = Roll::new(&EVENTS, 1, pool.len() as u32, text!("Unit affected by {title}")).by(side.seat());
        cx.roll(roll, |die| {
            let unit = pool.iter().nth(die.total as usize - 1);
            (unit, unit.map_or("none", |unit| &self.roster.counters[unit].name))
        })
    }

    fn changed_works(&self, state: &State, side: Side, effect: &Effect) -> Option<(Id, Works)> {
        let (Effect::Fortify { at, .. } | Effect::Burn { at } | Effect::Depot { at }) = *effect else { return None };
        let space = self.map.get(at)?;
        let old = state.works[space];
        let new = match *effect {
            Effect::Burn { .. } => Works { fort: 0, destroyed: true, depot: false },
            _ if !self.friendly_spaces(state, side).contains(space) => old,
            Effect::Fortify { fort, .. } => Works { fort: fort.max(old.fort), ..old },
            _ => Works { depot: true, ..old },
        };
        (new != old).then_some((at, new))
    }

    /// madison.treaty
    fn make_peace(&self, cx: &mut Context<'_>) {
        for side in Side::BOTH {
            for card in cx.state().hands[side].iter() {
                if self.card(card).after_treaty && self.may_play_event(cx.state(), side, card).is_ok() {
                    self.happen(side, card, cx);
                }
            }
        }
        end_on_points(Ending::Treaty, cx);
    }
}
