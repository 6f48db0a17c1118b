//! What befalls a ship that ends the turn on a lake, and her repair.

use crate::{
    engine::{Resolution, Roll, bands, text},
    games::pontiac::{
        model::Event,
        rulebook::SQUALL,
        scenario::{Force, Pontiac, Side, Squall, Unit},
    },
};

pub const FACE_FOR_A_SQUALL: i32 = 6;

impl Pontiac {
    pub(super) fn resolve_squalls(&self, cx: &mut Resolution<Self>) {
        for ship in self.army.ships.iter() {
            if self.is_on_a_lake(cx.state(), ship) && self.roll_for_squall(ship, cx) {
                self.resolve_squall(ship, cx);
            }
        }
    }

    fn roll_for_squall(&self, ship: Unit, cx: &mut Resolution<Self>) -> bool {
        let name = self.army.name(ship);
        let purpose = text!("Weather for the {name}, with a squall on {FACE_FOR_A_SQUALL}");
        let roll = Roll::new(&SQUALL, 1, 6, purpose).by(Side::British.seat());
        cx.passes(roll, FACE_FOR_A_SQUALL.., "a squall", "fair")
    }

    fn resolve_squall(&self, ship: Unit, cx: &mut Resolution<Self>) {
        let id = self.army.id(ship);
        match self.roll_harm(ship, cx) {
            Squall::None => {}
            Squall::Rigging => cx.emit(Event::ShipDamaged { ship: id, needs_repairs: false }),
            Squall::Repairs => cx.emit(Event::ShipDamaged { ship: id, needs_repairs: true }),
            Squall::Lost => {
                let all_aboard = Force::only(ship) | cx.state().passengers(ship);
                cx.emit(Event::UnitsLost { units: self.army.ids(all_aboard) });
            }
        }
    }

    /// The harm for each face of a die.
    pub fn squall_table(&self) -> &[Squall] {
        if self.options.mild_squalls { &self.squalls.mild } else { &self.squalls.usual }
    }

    fn roll_harm(&self, ship: Unit, cx: &mut Resolution<Self>) -> Squall {
        let name = self.army.name(ship);
        let table = self.squall_table();
        let roll = Roll::new(&SQUALL, 1, 6, text!("The squall strikes the {name}"));
        cx.roll(roll.by(Side::British.seat()), |die| {
            let harm = *bands::by_face(table, die.total);
            let words = match harm {
                Squall::None => "no harm",
                Squall::Rigging => "rigging damaged",
                Squall::Repairs => "repairs needed",
                Squall::Lost => "lost with all aboard",
            };
            (harm, words)
        })
    }

    /// A ship must lie the whole turn at a port in British hands (`pontiac.repairs`).
    pub(super) fn resolve_repairs(&self, cx: &mut Resolution<Self>) {
        for ship in (self.army.ships - cx.state().moved).iter() {
            let now = cx.state().units[ship];
            let is_port = |place| self.map.places[place].port && cx.state().is_british_fort(place);
            if now.needs_repairs && now.at.is_some_and(is_port) {
                cx.emit(Event::ShipRepaired { ship: self.army.id(ship) });
            }
        }
    }
}
