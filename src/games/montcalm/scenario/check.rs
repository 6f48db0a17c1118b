//! Checks a document and indexes it. Whatever passes here must be playable without a panic.

use std::sync::OnceLock;

use super::{
    check_map::check_map,
    check_roster::{check_pieces, roster},
    check_setup::check_setup,
    check_tables::check_tables,
    document::Components,
    document_options::Options,
    prepared::Montcalm,
    tables::Tables,
};
use crate::{
    engine::{Problems, Setting, part},
    games::montcalm::revisions::Revision,
};

impl part::Scenario for Montcalm {
    type Options = Options;
    type Components = Components;

    fn prepare(document: Components, options: Options, setting: Setting, problems: &mut Problems) -> Option<Self> {
        let revision = Revision(setting.revision);
        if revision.requires_names() {
            check_names(&document, problems);
        }
        for (number, site) in document.sites.iter().enumerate() {
            let fits = revision.has_alarms() || site.alarm.is_none();
            problems.require(fits, format_args!("/sites/{number}/alarm"), "This revision has no alarms.");
        }
        let map = check_map(&document, options, problems);
        check_tables(&document, &map, problems);
        let pieces = check_pieces(&document, &map, problems)?;
        let roster = roster(&document, &map, &pieces);
        let setup = check_setup(&document, options, &map, &pieces, problems);
        let tables = Tables::in_force(document, options, &map);
        Some(Self { revision, options, map, pieces, roster, tables, setup, distances: OnceLock::new() })
    }

    /// No module, and three mixes in which every pair of modules is seen both together and apart.
    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        use super::document_options::Module::{
            FortsAndSieges, FrenchInitiative, Louisbourg, Movement, NativesAndRaiding, Reinforcements,
            SupplyAndAttrition,
        };
        let mixes: [&[_]; 4] = [
            &[],
            &[Louisbourg, NativesAndRaiding, Movement, FrenchInitiative],
            &[FortsAndSieges, NativesAndRaiding, SupplyAndAttrition, FrenchInitiative],
            &[Reinforcements, Movement, SupplyAndAttrition, FrenchInitiative],
        ];
        mixes.map(|mix| Options::choosing(|module| mix.contains(&module))).into()
    }
}

/// Labels and the story have nothing else to call these by.
fn check_names(document: &Components, problems: &mut Problems) {
    let mut check = |list: &str, names: Vec<&String>| {
        for (number, name) in names.into_iter().enumerate() {
            problems.require(!name.trim().is_empty(), format_args!("/{list}/{number}/name"), "A name cannot be blank.");
        }
    };
    check("boxes", document.boxes.iter().map(|spec| &spec.name).collect());
    check("sites", document.sites.iter().map(|site| &site.name).collect());
    check("leaders", document.leaders.iter().map(|leader| &leader.name).collect());
    check("units", document.units.iter().map(|unit| &unit.name).collect());
    check("tribes", document.tribes.iter().map(|tribe| &tribe.name).collect());
    check("calendar/turns", document.calendar.turns.iter().map(|month| &month.name).collect());
}
