//! What players call forces, units, commanders and ships. A title depends only on what is public and lasting.

use crate::{
    engine::{Id, wording::capitalised},
    games::war1812::{
        model::{
            Commander, CommanderNo, Force, ForceNo, Position, Ship, ShipNo, ShipOrigin, Source, State, Unit, UnitNo,
        },
        scenario::{Class, Service, Side, Troops, War1812},
    },
};

impl War1812 {
    pub fn unit_title(&self, unit: &Unit) -> String {
        self.title_of_unit(unit.number, unit.kind, unit.source)
    }

    /// A regiment that the scenario does not name is numbered in one line with all the others: "41st Virginia Militia".
    pub fn title_of_unit(&self, number: UnitNo, kind: Troops, source: Source) -> String {
        let origin = match source {
            Source::Listed(arrival) => return self.arrivals[arrival].name().to_owned(),
            Source::Nation(nation) => return format!("{} {kind}", self.nations[nation].name),
            Source::Region(region) => &self.regions[region].name,
            Source::Extra => "Provisional",
        };
        let kind = Vec::from_iter(kind.to_string().split(' ').map(capitalised)).join(" ");
        format!("{} {origin} {kind}", ordinal(number.0 as usize))
    }

    /// A force is called after the unit that has been in it longest: "41st Foot force".
    pub fn force_title(&self, force: &Force) -> String {
        self.title_after(&force.units[0])
    }

    pub fn title_after(&self, unit: &Unit) -> String {
        match unit.source {
            Source::Nation(nation) => format!("{} force", self.nations[nation].name),
            _ => format!("{} force", self.unit_title(unit)),
        }
    }

    /// "2nd British general", unless he is a historical one.
    pub fn commander_title(&self, state: &State, commander: &Commander) -> String {
        match commander.historical {
            Some(historical) => self.commanders[historical].name.clone(),
            None => title_of_officer(state, commander.number, commander.side, commander.service),
        }
    }

    /// "1st American brig", unless the scenario names it.
    pub fn ship_title(&self, state: &State, ship: &Ship) -> String {
        match ship.origin {
            ShipOrigin::Listed(listed) => self.first_ships[listed].name.clone(),
            ShipOrigin::Built(class) => self.title_of_hull(state, ship.number, ship.side, class),
        }
    }

    pub fn title_of_hull(&self, state: &State, number: ShipNo, side: Side, class: Class) -> String {
        let sisters = state.navy.ships.iter().filter(|it| it.side == side && it.origin == ShipOrigin::Built(class));
        let place_in_line = ordinal(sisters.filter(|it| it.number < number).count() + 1);
        format!("{place_in_line} {} {}", side.adjective(), self.classes[class].name.to_lowercase())
    }

    // The same, as they stand in a sentence.

    pub fn the_unit(&self, state: &State, number: UnitNo) -> String {
        format!("the {}", self.unit_title(state.unit(number).1))
    }

    pub fn the_force(&self, state: &State, number: ForceNo) -> String {
        format!("the {}", self.force_title(state.force(number)))
    }

    pub fn the_force_there(&self, state: &State, number: ForceNo) -> String {
        format!("{} {}", self.the_force(state, number), self.whereabouts(state.force(number)))
    }

    pub fn the_commander(&self, state: &State, number: CommanderNo) -> String {
        let commander = state.commander(number);
        let title = self.commander_title(state, commander);
        if commander.historical.is_some() { title } else { format!("the {title}") }
    }

    pub fn the_ship(&self, state: &State, number: ShipNo) -> String {
        format!("the {}", self.ship_title(state, state.ship(number)))
    }

    /// "at Detroit" or "near Detroit".
    pub fn whereabouts(&self, force: &Force) -> String {
        self.position_words(force.position)
    }

    pub fn position_words(&self, position: Position) -> String {
        let Some(leg) = position.leg else { return format!("at {}", self.places[position.place].name) };
        let way = &self.map.ways[leg.link];
        let nearer = if 2 * leg.miles > way.miles { way.other_end(position.place) } else { position.place };
        format!("near {}", self.places[nearer].name)
    }
}

pub fn title_of_officer(state: &State, number: CommanderNo, side: Side, service: Service) -> String {
    let earlier = state.commanders.iter().filter(|it| it.side == side && it.service == service && it.number < number);
    format!("{} {} {}", ordinal(earlier.count() + 1), side.adjective(), office(service))
}

/// A row of the turnout table has only its id for a name.
pub fn rating_title(id: Id) -> String {
    capitalised(id.as_str().replace('_', " ").trim())
}

pub fn office(service: Service) -> &'static str {
    match service {
        Service::Army => "general",
        Service::Naval => "commodore",
        Service::Native => "Native commander",
    }
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
