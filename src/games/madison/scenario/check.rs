//! Checks a document and indexes it. Whatever passes here, and in `check_opening`, must be playable
//! without a panic.

use super::{
    calendar::Calendar,
    check_map::check_map,
    check_roster::{check_allies, check_confederacy, check_counters},
    deck::Deck,
    document::{Components, Options},
    map::Chart,
    opening::Opening,
    prepared::{Madison, Odds},
    roster::Roster,
};
use crate::{
    engine::{Problems, Setting, part},
    games::madison::revisions::Revision,
};

impl part::Scenario for Madison {
    type Options = Options;
    type Components = Components;

    fn prepare(document: Components, options: Options, setting: Setting, problems: &mut Problems) -> Option<Self> {
        let chart = Chart { spaces: document.spaces, lakes: document.lakes, links: document.links };
        let places = chart.places();
        let map = check_map(&chart, &document.tables.movement, problems);
        let units = check_counters(&document.troops, &document.leaders, &document.vessels, problems);
        let confederacy = document.confederacy.as_ref();
        let alliance = confederacy.and_then(|written| check_confederacy(written, &units, problems));
        let cards = problems.catalogue("/cards", "card", document.cards, |card| card.id);

        let mut game = Self {
            roster: Roster::new(&units, alliance),
            deck: Deck::new(&cards),
            odds: document.tables.odds.iter().map(Odds::new).collect(),
            calendar: Calendar::default(),
            opening: Opening::new(&document.start, &places, &units, &cards),
            places,
            map,
            chart,
            units,
            cards,
            tables: document.tables,
            start: document.start,
            options,
            revision: Revision(setting.revision),
        };
        game.check_tables(problems);
        game.calendar = Calendar {
            arrivals: game.check_reinforcements(&document.reinforcements, problems),
            forts: game.check_fort_plans(&document.fort_plans, problems),
        };
        game.check_cards(problems);
        check_allies(&game.roster, problems);
        game.check_turns(problems);
        Some(game)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { break_off: true }]
    }
}
