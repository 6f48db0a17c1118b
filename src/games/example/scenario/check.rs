//! Checks a document and indexes it. Whatever passes here must be playable without a panic.

use super::{
    document::{Components, Options},
    prepared::Example,
};
use crate::{
    engine::{PointMap, Problems, Setting, part},
    games::example::revisions::Revision,
};

const USUAL_DETOUR: u8 = 1;

impl part::Scenario for Example {
    type Options = Options;
    type Components = Components;

    fn prepare(document: Components, options: Options, setting: Setting, problems: &mut Problems) -> Option<Self> {
        let places = problems.catalogue("/places", "place", document.places, |site| site.id);

        let mut map = PointMap::new(places.len());
        for (number, trail) in document.trails.iter().enumerate() {
            let pointer = format!("/trails/{number}");
            if let Some((from, to)) = problems.find_ends(pointer, &places, trail.from, trail.to) {
                map.join(from, to, trail.ground);
            }
        }
        let links = map.links().map(|(from, exit)| (from, exit.to));
        problems.require_connected("/places", &places.ids(places.indexes()), links);

        let bands = document.escape.iter().map(|row| row.up_to);
        problems.require_rising("/escape", "up_to", bands, "Each row must end above the last.");

        let revision = Revision(setting.revision);
        let fits = revision.has_detours() || document.detour.is_none();
        problems.require(fits, "/detour", "This revision has no detours.");
        let detour = document.detour.unwrap_or(USUAL_DETOUR);

        let start = problems.find("/start", &places, document.start);
        let fort = problems.find("/fort", &places, document.fort);
        let (start, fort) = start.zip(fort)?;
        problems.require(start != fort, "/fort", "The courier must have somewhere to go.");

        Some(Self { places, map, start, fort, days: document.days, detour, escape: document.escape, options, revision })
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { guide: true }]
    }
}
