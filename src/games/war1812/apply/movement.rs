//! Marches and supply lines.

use crate::games::war1812::{
    War1812,
    event::Event,
    force::{Leg, Line, Position},
    map::{LinkIx, PlaceIx, Way},
    state::State,
    terms::*,
};

const PORTAGE_MILES: u16 = 20;

impl War1812 {
    pub(super) fn fold_movement(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::SetOut { force } => state.force_mut(force)?.moving = true,
            Event::BoatsSought { force, ready } => {
                let force = state.force_mut(force)?;
                (force.boats, force.moving) = (Some(ready), false);
            }
            Event::Marched { force, link, miles, returning } if self.map.has_link(link) => {
                state.force_mut(force)?.position.leg = Some(Leg { link, miles, returning });
            }
            Event::Reached { force, place, link } => {
                self.reach(state, force, self.place_ix(place)?, link.filter(|&link| self.map.has_link(link)))?;
            }
            Event::Halted { force, why } => {
                let force = state.force_mut(force)?;
                force.moving = false;
                if why == Halt::NoRoute {
                    (force.objective, force.task) = (force.position.place, Task::March);
                }
            }
            Event::Withdrew { force, toward } => self.withdraw(state, force, self.place_ix(toward)?)?,
            Event::LineDeclared { force, source, ref links, ready } => {
                let path = links.iter().copied().filter(|&link| self.map.has_link(link)).collect();
                let (line, force) = (Line { source: self.place_ix(source)?, path }, state.force_mut(force)?);
                match ready {
                    Some(ready) => force.new_line = Some((line, ready)),
                    None => (force.line, force.new_line) = (Some(line), None),
                }
            }
            Event::LineFinished { force } => {
                let force = state.force_mut(force)?;
                force.line = Some(force.new_line.take()?.0);
            }
            Event::SupplyChanged { force, supplied, weeks } => {
                let force = state.force_mut(force)?;
                // war1812.initiative: moving out of supply calls for a new check.
                force.moving &= supplied || !force.supplied;
                (force.supplied, force.hungry_weeks) = (supplied, weeks);
            }
            _ => {}
        }
        Some(())
    }

    fn reach(&self, state: &mut State, number: ForceNo, place: PlaceIx, link: Option<LinkIx>) -> Option<()> {
        let force = state.force_mut(number)?;
        let from = std::mem::replace(&mut force.position, Position { place, leg: None }).place;
        let Some(way) = link.map(|link| self.map.way(link)) else {
            (force.objective, force.moving, force.line, force.new_line) = (place, false, None, None);
            return Some(());
        };
        force.afloat = way.is_water();
        if !force.afloat && way.miles > PORTAGE_MILES {
            force.boats = None;
        }
        self.draw_lines_on(state, number, from, way)
    }

    /// A force that falls back along a link is reckoned from its refuge, so that a line can reach it from that end.
    fn withdraw(&self, state: &mut State, number: ForceNo, refuge: PlaceIx) -> Option<()> {
        let force = state.force_mut(number)?;
        (force.objective, force.task, force.moving) = (refuge, Task::March, true);
        let (from, Leg { link, miles, .. }) = (force.position.place, force.position.leg?);
        let way = Some(self.map.way(link)).filter(|way| way.other_end(from) == refuge)?;
        let leg = Leg { link, miles: way.miles.saturating_sub(miles), returning: true };
        force.position = Position { place: refuge, leg: Some(leg) };
        self.draw_lines_on(state, number, from, way)
    }

    /// Brings a force's lines over `way` to its new place.
    fn draw_lines_on(&self, state: &mut State, force: ForceNo, from: PlaceIx, way: &Way) -> Option<()> {
        let side = state.force(force)?.side;
        let (sources, closed) = (state.held[side] & self.sets.sources, state.navy.closed[side]);
        let force = state.force_mut(force)?;
        let place = force.position.place;
        if sources.contains(place) {
            (force.line, force.new_line) = (Some(Line::at(place)), None);
        } else if from != place {
            if sources.contains(from) {
                force.line = Some(Line::at(from));
            }
            let carrier = self.carrier(way, side, closed).link;
            let lines = force.line.iter_mut().chain(force.new_line.iter_mut().map(|(line, _)| line));
            lines.for_each(|line| line.follow(carrier, place, &self.map));
        }
        Some(())
    }
}
