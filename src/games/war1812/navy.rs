//! Shipbuilding, the blockade's stations and control of the waters.

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    map::{PlaceIx, Set},
    rules::{BLOCKADE, SHIPBUILDING, WARSHIPS},
    state::{Navy, Ship, ShipStatus, State},
    terms::*,
};
use crate::engine::{Violation, require};

impl Navy {
    pub fn hull_at(&self, place: PlaceIx) -> Option<&Ship> {
        self.ships.iter().find(|ship| matches!(ship.status, ShipStatus::Building { yard, .. } if yard == place))
    }

    /// The coasts that are shut this month.
    pub fn shut(&self) -> Set {
        self.blockaded - self.opened
    }
}

impl War1812 {
    /// war1812.lakes and war1812.blockade
    pub(super) fn closed_waters(&self, navy: &Navy) -> [Set; 2] {
        let mut guns = [[0; 2]; 32];
        for ship in navy.ships.iter().filter(|ship| ship.status == ShipStatus::Ready) {
            guns[usize::from(ship.waters)][ship.side] += ship.guns;
        }
        let is_closed = |side: Side, waters: u8| {
            let (own, enemy) = (guns[usize::from(waters)][side], guns[usize::from(waters)][side.enemy()]);
            let is_outgunned = enemy > 0 && 2 * enemy >= 3 * own && !navy.beaten[side.enemy()].contains(waters);
            match (self.waters(waters).lake, side) {
                (true, _) => navy.beaten[side].contains(waters) || is_outgunned,
                (false, Side::Us) => navy.shut().contains(waters) || self.waters(waters).british,
                (false, Side::British) => !navy.shut().contains(waters) && !self.waters(waters).british,
            }
        };
        Side::BOTH.map(|side| (0..self.parts.waters.len() as u8).filter(|&waters| is_closed(side, waters)).collect())
    }

    /// The ships that would fight on these waters. On any coast, that is the whole American ocean fleet.
    pub(super) fn fleet<'a>(&self, state: &'a State, side: Side, waters: u8) -> impl Iterator<Item = &'a Ship> {
        let is_there = move |ship: &Ship| self.is_same_station(side, ship.waters, waters);
        state
            .navy
            .ships
            .iter()
            .filter(move |ship| ship.side == side && ship.status == ShipStatus::Ready && is_there(ship))
    }

    pub(super) fn is_same_station(&self, side: Side, one: u8, other: u8) -> bool {
        one == other || (side == Side::Us && self.sets.coasts.contains(one) && self.sets.coasts.contains(other))
    }

    pub(super) fn check_build(&self, state: &State, side: Side, yard: PlaceIx, class: usize) -> Result<(), Violation> {
        state.require_stage(Stage::Muster)?;
        let waters =
            self.place(yard).yard.and_then(|id| self.waters_ix(id)).filter(|_| state.held[side].contains(yard));
        let Some(waters) = waters.map(|waters| self.waters(waters)) else {
            return Err(SHIPBUILDING.refuse(format_args!("Name a yard that you hold.")));
        };
        require!(waters.lake || side == Side::Us, SHIPBUILDING, "Britain builds only on the lakes. It buys squadrons.");
        require!(
            self.parts.ship_classes[class].guns <= waters.largest_ship,
            SHIPBUILDING,
            "Choose a smaller class for that yard."
        );
        require!(state.navy.hull_at(yard).is_none(), SHIPBUILDING, "A yard builds one ship at a time.");
        Ok(())
    }

    pub(super) fn build(&self, side: Side, yard: PlaceIx, class: usize, cx: &mut Cx) {
        let (class, ship) = (&self.parts.ship_classes[class], ShipNo(cx.state().navy.ships.len() as u32 + 1));
        let ready = cx.state().date().plus(class.seasons);
        cx.emit(Event::ShipLaidDown { ship, side, yard: self.place(yard).id, class: class.id, ready });
    }

    pub(super) fn launch_ships(&self, cx: &mut Cx) {
        for at in 0..cx.state().navy.ships.len() {
            let ship = cx.state().navy.ships[at];
            if matches!(ship.status, ShipStatus::Building { ready, .. } if ready <= cx.state().date()) {
                cx.emit(Event::ShipReady { ship: ship.number });
            }
        }
    }

    pub(super) fn burn_hull(&self, place: PlaceIx, cx: &mut Cx) {
        if let Some(ship) = cx.state().navy.hull_at(place).map(|hull| hull.number) {
            cx.emit(Event::ShipLost { ship });
        }
    }

    pub(super) fn check_blockade(&self, state: &State, side: Side, coast: u8, on: bool) -> Result<(), Violation> {
        let navy = &state.navy;
        require!(
            side == Side::British && self.sets.coasts.contains(coast),
            BLOCKADE,
            "Britain blockades coastal areas."
        );
        require!(!on || !navy.blockaded.contains(coast), BLOCKADE, "That coast is blockaded already.");
        require!(on || navy.blockaded.contains(coast), BLOCKADE, "That coast is not blockaded.");
        require!(
            !on || navy.blockaded.count() < navy.half_squadrons,
            BLOCKADE,
            "No half squadron is free. Buy a squadron, or lift another coast's blockade."
        );
        Ok(())
    }

    /// The ocean ships that could take up this duty.
    pub(super) fn assignable(&self, state: &State, raiding: bool) -> impl Iterator<Item = ShipNo> {
        let other_duty = if raiding { ShipStatus::Ready } else { ShipStatus::Raiding };
        let ships = state
            .navy
            .ships
            .iter()
            .filter(move |ship| ship.status == other_duty && self.sets.coasts.contains(ship.waters));
        ships.map(|ship| ship.number)
    }

    pub(super) fn check_assign(
        &self,
        state: &State,
        side: Side,
        ships: &[ShipNo],
        raiding: bool,
    ) -> Result<(), Violation> {
        require!(side == Side::Us, WARSHIPS, "Only the United States raids commerce.");
        let named = self.assignable(state, raiding).filter(|ship| ships.is_empty() || ships.contains(ship)).count();
        require!(
            named >= ships.len().max(1),
            WARSHIPS,
            "Name finished ocean ships that are on the other duty, each once."
        );
        Ok(())
    }

    pub(super) fn assign(&self, ships: &[ShipNo], raiding: bool, cx: &mut Cx) {
        let named = self.assignable(cx.state(), raiding).filter(|ship| ships.is_empty() || ships.contains(ship));
        for ship in named.collect::<Vec<_>>() {
            cx.emit(if raiding { Event::ShipRaiding { ship } } else { Event::ShipReady { ship } });
        }
    }

    pub(super) fn list_builds(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for yard in (self.sets.yards & state.held[side]).iter().filter(|&yard| state.navy.hull_at(yard).is_none()) {
            for (at, class) in self.parts.ship_classes.iter().enumerate() {
                if self.check_build(state, side, yard, at).is_ok() {
                    actions.push(Command::Build { yard: self.place(yard).id, class: class.id });
                }
            }
        }
    }

    /// Offers to put ships on station or, with `on` false, to take them off.
    pub(super) fn list_stations(&self, state: &State, side: Side, on: bool, commands: &mut Vec<Command>) {
        let navy = &state.navy;
        let ids = |coasts: Set| coasts.iter().map(|coast| self.waters(coast).id);
        match side {
            Side::Us if self.assignable(state, on).next().is_some() => {
                commands.push(Command::AssignShips { ships: Vec::new(), raiding: on });
            }
            Side::British if !on => commands.extend(ids(navy.blockaded).map(|coast| Command::LiftBlockade { coast })),
            Side::British if navy.blockaded.count() < navy.half_squadrons => {
                commands.extend(ids(self.sets.coasts - navy.blockaded).map(|coast| Command::Blockade { coast }));
            }
            _ => {}
        }
    }
}
