//! What must stay true of a position.

use super::{
    Montcalm,
    state::{Location, State, Task},
    terms::{Pieces, Side},
};

impl Montcalm {
    pub(super) fn check_invariants(&self, state: &State) -> Result<(), &'static str> {
        let ensure = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let mut placed = Pieces::NONE;
        for piece in (self.roster.leaders | self.roster.units).iter() {
            let Location::At(place) = state.location(piece) else { continue };
            let ground = self.atlas.get(place);
            placed.set(piece, state.stack(place).contains(piece));
            ensure(ground.in_play && ground.terrain.is_land(), "A piece is somewhere that it cannot be.")?;
            ensure(!ground.is_edge() || self.roster.leaders.contains(piece), "A unit is off a map edge.")?;
            ensure(!state.afloat.contains(piece) || ground.on_waterway, "A piece is afloat on dry land.")?;
            let is_shut_in = self.siege_at(state, place).is_some_and(|site| state.holds(state.side_of(piece), site));
            ensure(!state.inside.contains(piece) || is_shut_in, "A piece is shut in where there is no siege.")?;
        }
        ensure(placed == state.on_map && (state.due & placed).is_empty(), "A piece is in two places, or in none.")?;
        ensure(
            ((state.afloat | state.inside | state.reserve) - placed).is_empty(),
            "A piece off the map has a marker.",
        )?;
        ensure(state.british - self.roster.iroquois == self.roster.british, "A piece has changed sides.")?;
        let [british, french] = state.held;
        ensure(
            (british & french).is_empty() && ((british | french) - state.standing).is_empty(),
            "A site is wrongly held.",
        )?;
        ensure(state.track.abs() <= self.components.politics.end, "The Political Track is past its end.")?;
        let is_pressed = |site| Side::BOTH.iter().all(|&side| self.units_at(state, self.place_of(site), side).any());
        ensure(
            state.task != Task::None || state.besieged.iter().all(is_pressed),
            "A siege lacks besiegers or a garrison.",
        )
    }
}
