//! Laying down and launching ships (Table IV).

use crate::{
    engine::{Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, ShipStatus, Stage, State},
        rulebook::SHIPBUILDING,
        scenario::{Class, Place, Side, War1812},
    },
};

/// A new ship that the rules allow.
pub struct Hull {
    side: Side,
    yard: Place,
    class: Class,
}

impl War1812 {
    pub(super) fn list_builds(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let yards = self.sets.yards & state.held[side];
        for yard in yards.iter().filter(|&yard| state.navy.hull_at(yard).is_none()) {
            for class in self.classes.indexes() {
                if self.check_build(state, side, yard, class).is_ok() {
                    let (yard, class) = (self.places.id(yard), self.classes.id(class));
                    actions.push(Command::Build { yard, class });
                }
            }
        }
    }

    pub(super) fn check_build(&self, state: &State, side: Side, yard: Place, class: Class) -> Result<Hull, Violation> {
        state.check_stage(Stage::Muster)?;
        let Some(waters) = self.yard_of[yard].filter(|_| state.held[side].contains(yard)) else {
            return Err(SHIPBUILDING.refuse(format_args!("Name a yard that you hold.")));
        };
        let may_build = side == Side::Us || self.sets.lakes.contains(waters);
        require!(may_build, SHIPBUILDING, "Britain builds only on the lakes. It buys squadrons.");
        let would_float = self.classes[class].guns <= self.waters[waters].largest_ship;
        require!(would_float, SHIPBUILDING, "Choose a smaller class for that yard.");
        let is_idle = state.navy.hull_at(yard).is_none();
        require!(is_idle, SHIPBUILDING, "A yard builds one ship at a time.");
        Ok(Hull { side, yard, class })
    }

    pub(super) fn resolve_build(&self, hull: Hull, cx: &mut Resolution<Self>) {
        cx.emit(Event::ShipLaidDown {
            ship: cx.state().next_ship(),
            side: hull.side,
            yard: self.places.id(hull.yard),
            class: self.classes.id(hull.class),
            ready: cx.state().date().plus(self.classes[hull.class].seasons),
        });
    }

    pub fn resolve_launches(&self, cx: &mut Resolution<Self>) {
        let today = cx.state().date();
        for position in 0..cx.state().navy.ships.len() {
            let ship = cx.state().navy.ships[position];
            if matches!(ship.status, ShipStatus::Building { ready, .. } if ready <= today) {
                cx.emit(Event::ShipReady { ship: ship.number });
            }
        }
    }

    /// A place is taken or raided. Any ship that is building there is burnt.
    pub(super) fn resolve_burning(&self, place: Place, cx: &mut Resolution<Self>) {
        if let Some(hull) = cx.state().navy.hull_at(place) {
            cx.emit(Event::ShipLost { ship: hull.number });
        }
    }
}
