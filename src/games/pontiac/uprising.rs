//! The indexes of Native activity: outbreak, surprise, the spread of news, and peace.

use smallvec::SmallVec;

use super::{
    Cx, Pontiac,
    event::{Event, FortLoss},
    map::{AreaIndex, PlaceIndex},
    rules,
    seats::{BRITISH, NATIVE},
    state::{HIGHEST_INDEX, Stance, State},
};
use crate::engine::{Roll, Violation, text};

const WARRIORS_PER_INDEX_POINT: i32 = 16;

impl Pontiac {
    pub(super) fn roll_starting_indexes(&self, cx: &mut Cx) {
        for area in &self.map.areas {
            let Some(uprising) = &area.uprising else { continue };
            let name = &area.name;
            let roll = Roll::new(&rules::STARTING_INDEX, 1, 6, text!("Starting index of the {name}"))
                .by(NATIVE)
                .modifier(uprising.index_bonus.into(), "unrest in the area");
            let index = cx.roll(roll, |dice| {
                let index = dice.total as u8;
                (index, text!("index {index}"))
            });
            cx.emit(Event::IndexRolled { area: area.id, index });
        }
    }

    pub(super) fn roll_outbreaks(&self, cx: &mut Cx) {
        let mut risen: SmallVec<[AreaIndex; 4]> = SmallVec::new();
        for area in (0..self.map.areas.len()).filter(|&area| self.map.areas[area].uprising.is_some()) {
            let (name, now) = (&self.map.areas[area].name, cx.state().areas[area]);
            let index = now.index;
            let roll = Roll::new(&rules::OUTBREAK, 1, 6, text!("War in the {name}, on {index} or less")).by(NATIVE);
            let breaks_out = |total| if total <= index.into() { (true, "war") } else { (false, "still quiet") };
            if now.stance == Stance::Quiet && cx.roll(roll, |dice| breaks_out(dice.total)) {
                risen.push(area);
            }
        }
        self.go_to_war(&risen, cx);
        for fort in risen.into_iter().flat_map(|area| self.map.forts_in(area)) {
            if cx.state().is_british_fort(fort) {
                self.attempt_surprise(fort, cx);
            }
        }
    }

    pub(super) fn go_to_war(&self, risen: &[AreaIndex], cx: &mut Cx) {
        for &area in risen {
            cx.emit(Event::WarBrokeOut { area: self.map.areas[area].id });
        }
        for area in 0..self.map.areas.len() {
            let delay = |&war: &AreaIndex| if war == area || self.map.border(war, area) { 1 } else { 2 };
            let Some(turn) = risen.iter().map(delay).min().map(|delay| cx.state().turn + delay) else { return };
            if cx.state().areas[area].released_on.is_none_or(|earlier| turn < earlier) {
                cx.emit(Event::NewsSent { area: self.map.areas[area].id, turn });
            }
        }
    }

    pub(super) fn is_released(&self, state: &State, place: PlaceIndex) -> bool {
        state.areas[self.map.area_of[place]].released_on.is_some_and(|turn| turn <= state.turn)
    }

    pub(super) fn check_released(&self, state: &State, place: PlaceIndex) -> Result<(), Violation> {
        if self.is_released(state, place) {
            return Ok(());
        }
        let area = self.map.area_of[place];
        let from = state.areas[area].released_on.map_or("war breaks out", |turn| self.tables.turn_name(turn));
        let name = &self.map.areas[area].name;
        Err(rules::RELEASE.refuse(format_args!("Troops in the {name} have no news of war, and wait until {from}.")))
    }

    pub(super) fn attempt_surprise(&self, fort: PlaceIndex, cx: &mut Cx) {
        let (state, place) = (cx.state(), &self.map.places[fort]);
        let (name, index) = (&place.name, state.areas[self.map.area_of[fort]].index);
        let warning = state.first_outbreak.map_or(0, |first| state.turn.saturating_sub(first));
        let roll = Roll::new(&rules::SURPRISE, 1, 6, text!("Surprise attack on {name}, succeeding on {index} or less"))
            .by(NATIVE)
            .modifier(self.tables.fort_class(place.value).map_or(0, |class| class.surprise.into()), "size of the fort")
            .modifier(state.companies_at(fort).len() as i32, "companies")
            .modifier(state.at(fort).meets(self.army.headquarters).into(), "headquarters")
            .modifier(warning.into(), "turns of warning");
        let falls = |total| if total <= index.into() { (true, "the fort falls") } else { (false, "the fort holds") };
        if cx.roll(roll, |dice| falls(dice.total)) {
            return self.capture_fort(fort, FortLoss::Surprised, cx);
        }
        let roll = Roll::new(&rules::SIEGE, 1, 6, text!("Supplies in {name}")).by(BRITISH).modifier(1, "stores");
        let supply = cx.roll(roll, |dice| {
            let turns = dice.total as u8;
            (turns, text!("{turns} turns"))
        });
        cx.emit(Event::SiegeBegan { fort: place.id, supply });
    }

    /// `pontiac.index`, then `pontiac.spread`, then `pontiac.peace`.
    pub(super) fn adjust_indexes(&self, cx: &mut Cx) {
        let areas = 0..self.map.areas.len();
        let locals: SmallVec<[Option<i32>; 4]> =
            areas.clone().map(|area| self.local_change(cx.state(), area)).collect();
        for area in areas.clone() {
            let Some(local) = locals[area] else { continue };
            let neighbours = areas.clone().filter(|&other| self.map.border(area, other));
            let spread: i32 = neighbours.filter_map(|other| locals[other]).map(i32::signum).sum();
            let before = i32::from(cx.state().areas[area].index);
            let index = (before + local + spread).clamp(0, HIGHEST_INDEX.into()) as u8;
            if (local, spread) != (0, 0) {
                cx.emit(Event::IndexChanged { area: self.map.areas[area].id, local, spread, index });
            }
            if index == 0 {
                cx.emit(Event::PeaceMade { area: self.map.areas[area].id });
                self.lift_sieges(area, cx);
            }
        }
    }

    /// What this turn's forts and battles do to the area's index, or `None` if it cannot change.
    pub(super) fn local_change(&self, state: &State, area: AreaIndex) -> Option<i32> {
        let now = state.areas[area];
        let can_change = self.map.areas[area].uprising.is_some() && now.stance != Stance::Peace;
        can_change.then_some(now.momentum - now.warriors_lost / WARRIORS_PER_INDEX_POINT)
    }

    pub(super) fn lift_sieges(&self, area: AreaIndex, cx: &mut Cx) {
        for fort in self.map.forts_in(area) {
            if cx.state().is_besieged(fort) {
                cx.emit(Event::SiegeLifted { fort: self.map.id(fort) });
            }
        }
    }
}
