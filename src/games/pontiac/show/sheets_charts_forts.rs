//! The tables of forts: their garrisons, what they start with, and surprise.

use super::sheets_charts::{chart, only_if, provenance, signed_row};
use crate::{
    engine::{
        sheet::{Row, Sheet, cells},
        wording::counted,
    },
    games::pontiac::{
        play::{HEADQUARTERS_AGAINST_SURPRISE, TURNS_OF_STORES},
        rulebook::{FORTS, PLACEMENT, SURPRISE},
        scenario::{PlaceKind, Pontiac},
    },
};

impl Pontiac {
    pub(super) fn surprise_chart(&self) -> Sheet {
        let sizes =
            self.fort_classes.iter().enumerate().map(|(at, class)| {
                signed_row((&format!("A fort worth {}", self.class_range(at)), class.surprise.into()))
            });
        let is_strict = self.revision.counts_only_battalion_headquarters();
        let help = only_if(self.revision.needs_help_from_outside(), " from outside the siege");
        let rows = [
            ("Each company", 1),
            (if is_strict { "Any battalion headquarters" } else { "Any headquarters" }, HEADQUARTERS_AGAINST_SURPRISE),
            ("Each turn since the first outbreak anywhere", 1),
        ];
        chart("surprise", "Surprise attacks", &SURPRISE)
            .saying(format_args!(
                "When an area goes to war, each of its forts rolls a die, and falls with its garrison on the index \
                 or less. Otherwise it is besieged, with supplies for one die plus {TURNS_OF_STORES} turns. Each \
                 turn in which a company reaches it{help} adds another die.{}",
                provenance(self.fort_classes.iter().map(|class| class.origin))
            ))
            .columns(["For", "Modifier"])
            .rows(sizes)
            .rows(rows.map(signed_row))
    }

    pub(super) fn fort_chart(&self) -> Sheet {
        let classes = self.fort_classes.iter().enumerate();
        chart("fort_classes", "What a fort starts with", &FORTS)
            .saying(format_args!(
                "Every fort has batteaux to half its value, rounded up. Guns never leave their fort.{}",
                provenance(self.fort_classes.iter().map(|class| class.origin))
            ))
            .columns(["Value", "Bands of traders", "Guns"])
            .rows(classes.map(|(at, class)| Row::of(cells![self.class_range(at), class.traders, class.guns.words()])))
    }

    fn class_range(&self, at: usize) -> String {
        let least = self.fort_classes[at].value;
        match self.fort_classes.get(at + 1) {
            Some(next) => format!("{least} to {}", next.value - 1),
            None => format!("{least} or more"),
        }
    }

    pub(super) fn placement_chart(&self) -> Sheet {
        let limits = self.placement;
        let cities = || self.map.places.values().filter(|place| place.kind == PlaceKind::City);
        chart("placement", "The set-up", &PLACEMENT)
            .saying(format_args!(
                "The forts start with {} to {} companies, at least one in each, and among them {} with headquarters. \
                 Ships start at ports, and all other troops in the cities.{}",
                limits.fewest_in_forts,
                limits.most_in_forts,
                counted(limits.whole_battalions, "whole battalion"),
                provenance(cities().map(|city| city.origin).chain([limits.origin]))
            ))
            .columns(["City", "Most companies"])
            .rows(cities().map(|city| Row::of(cells![city.name, city.capacity]).on([city.id])))
    }
}
