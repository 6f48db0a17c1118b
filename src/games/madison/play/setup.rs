//! The faults of a set-up. The document may have others, so nothing here takes an id as known.

use crate::{
    engine::{Id, Problems, text},
    games::madison::{
        model::State,
        scenario::{Cards, Madison, Places, Side, Unit, Units},
    },
};

impl Madison {
    pub(super) fn check_starting_units(&self, position: &State, problems: &mut Problems) {
        let mut seen = Units::NONE;
        for (number, stack) in self.start.stacks.iter().enumerate() {
            let pointer = &format!("/start/stacks/{number}");
            let place = problems.find(text!("{pointer}/at"), &self.places, stack.at);
            let lists = [("units", &stack.units, false), ("reduced", &stack.reduced, true)];
            for (list, ids, is_reduced) in lists {
                for (item, &id) in ids.iter().enumerate() {
                    let pointer = format!("{pointer}/{list}/{item}");
                    if let Some(unit) = self.check_set_up_once(&pointer, id, &mut seen, problems)
                        && let Some(place) = place
                        && let Some(fault) = self.misplacement(position, unit, place, is_reduced)
                    {
                        problems.add(pointer, fault);
                    }
                }
            }
        }
        for (number, &id) in self.start.lost.iter().enumerate() {
            self.check_set_up_once(&format!("/start/lost/{number}"), id, &mut seen, problems);
        }
    }

    fn check_set_up_once(&self, pointer: &str, id: Id, seen: &mut Units, problems: &mut Problems) -> Option<Unit> {
        let unit = problems.find(pointer, &self.units, id)?;
        problems.require(!seen.contains(unit), pointer, text!("`{id}` is set up twice."));
        seen.set(unit, true);
        Some(unit)
    }

    pub(super) fn check_starting_cards(&self, problems: &mut Problems) {
        let played: Cards = problems.find_all("/start/played", &self.cards, &self.start.played);
        let Some(hands) = &self.start.hands else { return };
        let turn = self.opening.turn;
        let mut free = self.deck.dealable(turn) - played;
        for side in Side::BOTH {
            for (number, &id) in hands.of(side).iter().enumerate() {
                let pointer = format!("/start/hands/{}/{number}", side.id());
                if let Some(card) = problems.find(&pointer, &self.cards, id) {
                    let detail = text!("`{id}` is used twice, or cannot be in a hand in {turn}.");
                    problems.require(free.contains(card), pointer, detail);
                    free.set(card, false);
                }
            }
        }
    }

    pub(super) fn check_starting_lake_markers(&self, position: &State, problems: &mut Problems) {
        let mut marked = Places::NONE;
        for (number, marker) in self.start.lake_markers.iter().enumerate() {
            let pointer = format!("/start/lake_markers/{number}/lake");
            if let Some(lake) = self.check_lake(&pointer, marker.lake, problems) {
                problems.require(
                    !marked.contains(lake) && position.stacks[lake].is_empty(),
                    pointer,
                    "A lake has one marker at most, and only while its box is empty.",
                );
                marked.set(lake, true);
            }
        }
    }

    pub(super) fn check_starting_works(&self, problems: &mut Problems) {
        for (number, works) in self.start.works.iter().enumerate() {
            let (pointer, at) = (format!("/start/works/{number}/at"), works.at);
            self.check_space(&pointer, at, problems);
            let is_first = self.start.works[..number].iter().all(|earlier| earlier.at != at);
            problems.require(is_first, pointer, text!("`{at}` is listed twice."));
        }
    }
}
