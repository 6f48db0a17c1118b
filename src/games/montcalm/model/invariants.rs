//! What must stay true of a position.

use super::{state::State, task::Task};
use crate::{
    engine::part,
    games::montcalm::scenario::{Montcalm, Piece, Pieces, Place},
};

impl part::Invariants for Montcalm {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        let mut placed = Pieces::NONE;
        for piece in self.pieces.indexes() {
            if let Some(place) = state.place_of(piece) {
                self.check_piece_at(state, piece, place)?;
                placed.set(piece, state.stack(place).contains(piece));
            }
        }
        let is_each_in_one_place = placed == state.on_map && !state.due.meets(placed);
        ensure(is_each_in_one_place, "A piece is in two places, or in none.")?;

        let marked = state.afloat | state.inside | state.reserve;
        ensure(marked.is_within(placed), "A piece off the map has a marker.")?;

        let always_british = state.british - self.roster.iroquois;
        ensure(always_british == self.roster.british, "A piece has changed sides.")?;

        let [british, french] = state.held;
        let is_rightly_held = !british.meets(french) && (british | french).is_within(state.standing);
        ensure(is_rightly_held, "A site is wrongly held.")?;

        let is_on_track = state.track.abs() <= self.tables.politics.end;
        ensure(is_on_track, "The Political Track is past its end.")?;

        // A siege is reviewed only once a move or battle has ended.
        let are_sieges_pressed = state.besieged.iter().all(|site| self.is_contested(state, site));
        ensure(are_sieges_pressed || state.task != Task::None, "A siege lacks besiegers or a garrison.")
    }
}

impl Montcalm {
    fn check_piece_at(&self, state: &State, piece: Piece, place: Place) -> Result<(), String> {
        let ground = &self.map.places[place];
        let can_be_entered = ground.is_in_play && ground.terrain.is_land();
        ensure(can_be_entered, "A piece is somewhere that it cannot be.")?;
        if self.map.is_edge(place) {
            ensure(self.roster.leaders.contains(piece), "A unit is off a map edge.")?;
        }
        if state.afloat.contains(piece) {
            ensure(self.map.is_on_waterway(place), "A piece is afloat on dry land.")?;
        }
        if state.inside.contains(piece) {
            let is_besieged = self.is_besieged(state, place, state.side_of(piece));
            ensure(is_besieged, "A piece is shut in where there is no siege.")?;
        }
        Ok(())
    }
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}
