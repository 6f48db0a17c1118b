//! Checks a document and indexes it. Whatever passes here, and `check_opening` after it, must be
//! playable without a panic.

use super::{
    check_map::check_map,
    check_names::check_names,
    check_roster::check_army,
    document::{Components, Options},
    prepared::Pontiac,
    roster::Army,
    routes::Routes,
};
use crate::{
    engine::{Problems, Setting, part},
    games::pontiac::revisions::Revision,
};

impl part::Scenario for Pontiac {
    type Options = Options;
    type Components = Components;

    fn prepare(
        document: Components,
        options: Options,
        Setting { seats, revision }: Setting,
        problems: &mut Problems,
    ) -> Option<Self> {
        let revision = Revision(revision);
        if revision.refuses_blank_names() {
            check_names(&document, problems);
        }
        let areas = problems.catalogue("/areas", "area", document.areas, |area| area.id);
        let places = problems.catalogue("/places", "place", document.places, |place| place.id);
        let units = problems.catalogue("/units", "unit", document.units, |unit| unit.id);
        let mut map = check_map(areas, places, document.links, problems);
        if revision.has_shore_marches() {
            map.add_shore_ways();
        }

        let regiments = document.regiments;
        let regiments = problems.catalogue("/regiments", "regiment", regiments, |entry| entry.id);
        let army = Army::new(regiments, units, seats);
        check_army(&army, &map, problems);

        let game = Self {
            routes: Routes::new(&map),
            map,
            army,
            deployment: document.deployment,
            turns: document.turns,
            placement: document.placement,
            fort_classes: document.fort_classes,
            squalls: document.squalls,
            battle_table: document.battles,
            options,
            seats,
            revision,
        };
        check_tables(&game, problems);
        Some(game)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        use crate::engine::tabletop::BattleMode;
        vec![Options { battles: BattleMode::Tabletop, mild_squalls: true }]
    }
}

fn check_tables(game: &Pontiac, problems: &mut Problems) {
    problems.require_rising(
        "/fort_classes",
        "value",
        game.fort_classes.iter().map(|class| class.value),
        "Each class must have a higher value than the last.",
    );
    problems.require_rising(
        "/battles/results",
        "least_total",
        game.battle_table.results.iter().map(|result| result.least_total),
        "Each row must start higher than the last.",
    );
    problems.require(
        game.placement.fewest_in_forts <= game.placement.most_in_forts,
        "/placement/most_in_forts",
        "The most cannot be less than the fewest.",
    );
}
