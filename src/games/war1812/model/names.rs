//! What forces, units and commanders are called in rolls, whose words are stored.

use std::fmt::{self, Display};

use super::{
    commander::Commander,
    force::{Force, Source, Unit},
    state::State,
};
use crate::games::war1812::scenario::War1812;

impl War1812 {
    /// As it starts a sentence.
    pub fn force_in_roll(&self, force: &Force) -> impl Display + use<'_> {
        let (number, eldest) = (force.number, force.units[0]);
        fmt::from_fn(move |f| match self.revision.stores_titles() {
            true => write!(f, "The {}", self.title_after(&eldest)),
            false => write!(f, "Force {number}"),
        })
    }

    pub fn unit_in_roll(&self, unit: Unit) -> impl Display {
        fmt::from_fn(move |f| match self.revision.stores_titles() {
            true => write!(f, "the {}", self.unit_title(&unit)),
            false => self.unit_name(unit).fmt(f),
        })
    }

    pub fn commander_in_roll(&self, state: &State, commander: Commander) -> String {
        match self.revision.stores_titles() {
            true => self.the_commander(state, commander.number),
            false => self.commander_name(commander).to_string(),
        }
    }

    pub fn unit_name(&self, unit: Unit) -> impl Display {
        let Unit { number, kind, source, .. } = unit;
        fmt::from_fn(move |f| match source {
            Source::Listed(arrival) => f.write_str(self.arrivals[arrival].name()),
            Source::Region(region) => write!(f, "{} {kind} {number}", self.regions[region].name),
            Source::Nation(nation) => write!(f, "{} {kind}", self.nations[nation].name),
            Source::Extra => write!(f, "Extra {kind} {number}"),
        })
    }

    pub fn commander_name(&self, commander: Commander) -> impl Display {
        let Commander { number, side, service, historical, .. } = commander;
        fmt::from_fn(move |f| match historical {
            Some(historical) => f.write_str(&self.commanders[historical].name),
            None => write!(f, "{} {service} commander {number}", side.adjective()),
        })
    }
}
