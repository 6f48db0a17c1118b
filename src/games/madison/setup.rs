//! The starting position, and the faults that a scenario can have in it.

use super::{
    Madison,
    sets::{Cards, Place, Places, Unit, Units},
    side::Side,
    state::{StandingPass, State, Turn, Whereabouts, Works},
};
use crate::engine::{Numbered, Problems};

impl Madison {
    pub(super) fn starting_position(&self) -> State {
        let (start, units, places) = (&self.components.start, self.roster.counters.len(), self.map.sites.len());
        let turn = Turn(start.turn);
        let mut state = State {
            turn,
            at_war: !start.pre_war,
            score: start.score,
            awaited: None,
            result: None,
            whereabouts: vec![Whereabouts::Unarrived; units],
            stacks: vec![Units::NONE; places],
            present: [Places::NONE; 2],
            garrisoned: [Places::NONE; 2],
            on_map: Units::NONE,
            lost: Units::NONE,
            reduced: Units::NONE,
            confederacy_dissolved: false,
            works: self.starting_works(),
            occupied: Places::NONE,
            lakes_held: [Places::NONE; 2],
            lake_markers: Places::NONE,
            to_play: start.to_play.unwrap_or(self.tables().years[turn.year_index()].first),
            hands: [Cards::NONE; 2],
            played: self.deck.get_all(&start.played),
            received: [0; 2],
            resting: [false; 2],
            standing_passes: [StandingPass::default(); 2],
            operations: None,
            force: None,
            battle: None,
            spent: vec![0; units],
            halted: Units::NONE,
        };
        for (stack, at) in start.stacks.iter().filter_map(|stack| Some((stack, self.map.get(stack.at)?))) {
            let reduced = self.roster.get_all(&stack.reduced);
            self.put(&mut state, self.roster.get_all(&stack.units) | reduced, Whereabouts::At(at));
            state.reduced |= reduced;
        }
        self.put(&mut state, self.roster.get_all(&start.lost), Whereabouts::Lost);
        state.confederacy_dissolved = self.roster.alliance.is_some_and(|it| it.is_broken_by(state.lost));
        // The starting score already counts whatever is held.
        for side in Side::BOTH {
            let markers = start.lake_markers.iter().filter(|marker| marker.side == side);
            let marked: Places = markers.filter_map(|marker| self.map.get(marker.lake)).collect();
            state.lakes_held[side] = marked | self.map.lakes.filter(|lake| self.controls_lake(&state, side, lake));
            state.lake_markers |= marked;
            let occupied = self.towns_occupied_by(&state, side);
            state.occupied |= occupied;
        }
        state
    }

    /// One for every place, so that a lake reads as having no fort.
    fn starting_works(&self) -> Vec<Works> {
        let (components, start) = (&self.components, &self.components.start);
        let mut works = Vec::from_iter(components.spaces.iter().map(|it| Works { fort: it.fort, ..Works::default() }));
        works.resize(self.map.sites.len(), Works::default());
        for plan in components.fort_plans.iter().filter(|plan| plan.turn <= start.turn) {
            self.map.get(plan.at).into_iter().for_each(|at| works[at].fort = works[at].fort.max(plan.fort));
        }
        for given in &start.works {
            let marked = Works { fort: given.fort, destroyed: given.destroyed, depot: given.depot };
            self.map.get(given.at).into_iter().for_each(|at| works[at] = marked);
        }
        works
    }

    pub(super) fn check_start(&self, problems: &mut Problems) {
        let (start, state) = (&self.components.start, self.starting_position());
        if start.last_turn < start.turn {
            problems.add("/start/last_turn", "The last turn cannot come before the first.");
        }
        if start.pre_war
            && (state.turn.is_winter() || !self.deck.declaration.meets(self.deck.of_year(state.turn) - state.played))
        {
            problems.add(
                "/start/pre_war",
                "A pre-war phase needs a campaigning turn whose deck holds the declaration of war.",
            );
        }
        self.check_starting_units(&state, problems);
        self.check_starting_cards(&state, problems);
        let mut marked = Places::NONE;
        for (at, marker) in start.lake_markers.iter().enumerate() {
            let pointer = format!("/start/lake_markers/{at}/lake");
            let Some(lake) = self.find_lake(&pointer, marker.lake, problems) else { continue };
            if marked.contains(lake) || state.stacks[lake].any() {
                problems.add(pointer, "A lake has one marker at most, and only while its box is empty.");
            }
            marked.set(lake, true);
        }
        for (at, works) in start.works.iter().enumerate() {
            self.find_space(&format!("/start/works/{at}/at"), works.at, problems);
            if start.works[..at].iter().any(|earlier| earlier.at == works.at) {
                problems.add(format_args!("/start/works/{at}/at"), format_args!("`{}` is listed twice.", works.at));
            }
        }
    }

    fn check_starting_units(&self, state: &State, problems: &mut Problems) {
        let (start, mut seen) = (&self.components.start, Units::NONE);
        let mut find_once = |pointer: &str, id, problems: &mut Problems| {
            let unit = Unit::numbered(problems.find_in_index(pointer, &self.roster.index, id)?);
            if seen.contains(unit) {
                problems.add(pointer, format_args!("`{id}` is set up twice."));
            }
            seen.set(unit, true);
            Some(unit)
        };
        for (at, stack) in start.stacks.iter().enumerate() {
            let place = problems
                .find_in_index(format_args!("/start/stacks/{at}/at"), &self.map.index, stack.at)
                .map(Place::numbered);
            for (list, ids, reduced) in [("units", &stack.units, false), ("reduced", &stack.reduced, true)] {
                for (item, &id) in ids.iter().enumerate() {
                    let pointer = format!("/start/stacks/{at}/{list}/{item}");
                    let placed = find_once(&pointer, id, problems).zip(place);
                    let fault = placed.and_then(|(unit, place)| self.misplacement(state, unit, place, reduced));
                    fault.into_iter().for_each(|fault| problems.add(&pointer, fault));
                }
            }
        }
        for (at, &id) in start.lost.iter().enumerate() {
            find_once(&format!("/start/lost/{at}"), id, problems);
        }
    }

    fn check_starting_cards(&self, state: &State, problems: &mut Problems) {
        let start = &self.components.start;
        for (at, &id) in start.played.iter().enumerate() {
            problems.find_in_index(format_args!("/start/played/{at}"), &self.deck.index, id);
        }
        let mut free = self.deck.dealable(state.turn) - state.played;
        for (side, hand) in start.hands.iter().flat_map(|hands| Side::BOTH.map(|side| (side, hands.of(side)))) {
            for (at, &id) in hand.iter().enumerate() {
                let pointer = format!("/start/hands/{}/{at}", side.id());
                let Some(card) = problems.find_in_index(&pointer, &self.deck.index, id).map(Numbered::numbered) else {
                    continue;
                };
                if !free.contains(card) {
                    problems
                        .add(pointer, format_args!("`{id}` is used twice, or cannot be in a hand in {}.", state.turn));
                }
                free.set(card, false);
            }
        }
    }
}
