//! Checks a document and indexes it. Whatever passes here must be playable without a panic.

use super::{
    check_map::{check_links, check_places},
    check_names::check_names,
    check_roster::{check_arrival_ids, check_ships, check_units},
    check_tables::{check_combat, check_nations, check_quality, check_turnout},
    document::{Components, Options},
    document_tables::Combat,
    map::Map,
    prepared::{Sets, War1812},
    roster::Listed,
    terms::Troops,
};
use crate::{
    engine::{Catalogue, Each, Problems, Setting, part, text},
    games::war1812::revisions::Revision,
};

impl part::Scenario for War1812 {
    type Options = Options;
    type Components = Components;

    fn prepare(
        document: Components,
        options: Options,
        Setting { seats, revision }: Setting,
        problems: &mut Problems,
    ) -> Option<Self> {
        let revision = Revision(revision);
        if revision.requires_names() {
            check_names(&document, problems);
        }
        for (number, place) in document.places.iter().enumerate() {
            let fits = revision.has_home_guards() || place.home_guard.is_none();
            problems.require(fits, text!("/places/{number}/home_guard"), "This revision has no home guards.");
        }

        let Components { setup, places, links, waters, units, squadrons, ships, .. } = document;
        let Components { commanders, regions, quality, turnout, .. } = document;
        let Components { ship_classes, nations, combat, .. } = document;

        let unit_ids = problems.catalogue("/units", "unit", &units, |it| it.id);
        let squadron_ids = problems.catalogue("/squadrons", "squadron", &squadrons, |it| it.id);
        let first_ships = problems.catalogue("/ships", "ship", ships, |it| it.id);
        check_arrival_ids(&unit_ids, &squadron_ids, problems);
        let places = problems.catalogue("/places", "place", places, |it| it.id);
        let waters = problems.catalogue("/waters", "lake or coast", waters, |it| it.id);
        let commanders = problems.catalogue("/commanders", "commander", commanders, |it| it.id);
        let regions = problems.catalogue("/regions", "region", regions, |it| it.id);
        let turnout = problems.catalogue("/turnout", "turnout rating", turnout, |it| it.id);
        let classes = problems.catalogue("/ship_classes", "ship class", ship_classes, |it| it.id);
        let nations = problems.catalogue("/nations", "nation", nations, |it| it.id);

        check_places(&places, &waters, &regions, problems);
        let ways = check_links(&links, &places, &waters, problems);
        check_units(&units, &places, problems);
        check_ships(&first_ships, &waters, problems);
        check_quality(&quality, problems);
        check_turnout(&turnout, problems);
        check_combat(&combat, &turnout, problems);
        check_nations(&nations, &places, &turnout, problems);
        if !problems.is_empty() {
            return None;
        }

        let units = units.into_iter().map(Listed::Unit);
        let squadrons = squadrons.into_iter().map(Listed::Squadron);
        Some(Self {
            map: Map::new(places.len(), ways.into()),
            sets: Sets::new(&places, &waters, &regions),
            region_of: places.map(|place| place.region.map(|id| regions.known(id))),
            yard_of: places.map(|place| place.yard.map(|id| waters.known(id))),
            arrivals: Catalogue::new("unit or squadron", units.chain(squadrons), Listed::id),
            worth: worth_by_kind(&combat),
            setup,
            options,
            seats,
            revision,
            places,
            waters,
            first_ships,
            commanders,
            regions,
            quality,
            turnout,
            classes,
            nations,
            combat,
        })
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options {
            battles: crate::engine::tabletop::BattleMode::Tabletop,
            variable_arrivals: true,
            native_influence: false,
            native_turnout: false,
            militia_turnout: false,
            seasonal_warships: true,
            historical_commanders: true,
            us_commanders: 5,
        }]
    }
}

fn worth_by_kind(combat: &Combat) -> Each<Troops, u32> {
    Each::from_fn(Troops::ALL.len(), |kind| {
        let row = combat.worth.iter().find(|row| row.kind == kind);
        row.expect("a checked table has a row for each kind").worth
    })
}
