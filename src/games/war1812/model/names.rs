//! What units and commanders are called in rolls. Those words are stored, so players read the titles in `show`.

use std::fmt::{self, Display};

use super::{
    commander::Commander,
    force::{Source, Unit},
};
use crate::games::war1812::scenario::War1812;

impl War1812 {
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
