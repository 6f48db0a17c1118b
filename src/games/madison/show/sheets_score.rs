//! The score, and where each of its points comes from.

use super::phrases::{lead_in_words, sourced};
use crate::{
    engine::{
        Id,
        part::{Model, Victory},
        sheet::{Row, Sheet, SheetKind, cells},
        wording::capitalised,
    },
    games::madison::{
        model::State,
        rulebook::VICTORY,
        scenario::{Card, Effect, Madison, Side},
    },
};

struct Source {
    name: String,
    /// What it adds to the American lead.
    lead: i32,
    place: Option<Id>,
}

impl Madison {
    pub(super) fn score_sheet(&self, state: &State) -> Sheet {
        let mut sources = self.sources_of_points(state);
        // A scenario's starting score need not be the sum of what is held at the start.
        let carried = self.opening.score - net_lead(&self.sources_of_points(&self.initial()));
        sources.push(Source { name: "Carried into the scenario".into(), lead: carried, place: None });
        let corrected = state.score - net_lead(&sources);
        sources.push(Source { name: "The umpire's corrections".into(), lead: corrected, place: None });
        sources.retain(|source| source.lead != 0);

        let points = |source: &Source, side: Side| side.signed(source.lead).max(0);
        let rows = sources.iter().map(|source| {
            let [us, british] = Side::BOTH.map(|side| match points(source, side) {
                0 => String::new(),
                points => points.to_string(),
            });
            Row::of(cells![source.name, us, british]).on(source.place)
        });
        let [us, british] = Side::BOTH.map(|side| sources.iter().map(|source| points(source, side)).sum::<i32>());
        let text = match self.outcome(state) {
            Some(outcome) => outcome.reason,
            None => {
                let lead = capitalised(&lead_in_words(state.score));
                format!("{lead}. If the game ends so, it is {}.", self.victory_in_words(state.score))
            }
        };
        let sheet = Sheet::new(SheetKind::Score, "score", "Victory points").saying(text);
        let sheet = sheet.columns(["From", "American", "British"]).rows(rows);
        sourced(sheet.rows([Row::of(cells!["In all", us, british])]), &VICTORY, [])
    }

    /// What a card's event scores for its player.
    pub fn event_points(&self, card: Card) -> i32 {
        let points = |effect: &Effect| if let Effect::Score { points } = *effect { i32::from(points) } else { 0 };
        self.cards[card].effects.iter().map(points).sum()
    }

    fn sources_of_points(&self, state: &State) -> Vec<Source> {
        let mut sources = Vec::new();
        let mut add = |name, side: Side, points, place| sources.push(Source { name, lead: side.signed(points), place });
        for town in state.occupied.iter() {
            let site = &self.places[town];
            add(format!("Town: {}", site.name), self.map.home_side(town).enemy(), site.value, Some(site.id));
        }
        for lake in self.map.lakes.iter() {
            let (site, marker) =
                (&self.places[lake], if state.lake_markers.contains(lake) { ", by a marker" } else { "" });
            if let Some(holder) = state.lake_holder(lake) {
                add(format!("Lake: {}{marker}", site.name), holder, site.value, Some(site.id));
            }
        }
        for side in Side::BOTH {
            for card in state.events_played[side].iter() {
                add(format!("Event: {}", self.cards[card].name), side, self.event_points(card), None);
            }
        }
        if let Some(alliance) = self.roster.alliance.filter(|_| state.confederacy_dissolved) {
            add("The Native confederacy has dissolved".into(), alliance.side.enemy(), alliance.value, None);
        }
        sources
    }
}

fn net_lead(sources: &[Source]) -> i32 {
    sources.iter().map(|source| source.lead).sum()
}
