//! The room that a man takes up, and where one is put who does not choose his place.

use crate::{
    engine::{Violation, board::Point},
    games::skirmish::{
        model::{Path, State},
        rulebook::ROOM,
        scenario::{INCH, Inches, Leg, Man, Side, Skirmish, fanning_out, is_nearer, onward},
    },
};

impl Skirmish {
    /// Someone else who stands too near this point for a man to stop there.
    pub(super) fn man_in_the_way(&self, state: &State, man: Man, at: Point) -> Option<Man> {
        self.others(state, man).find(|&other| is_nearer(at, state.men[other].at, self.room.distance))
    }

    pub(super) fn check_room(&self, state: &State, man: Man, leg: Leg) -> Result<(), Violation> {
        let Some(other) = self.man_in_the_way(state, man, leg.to).filter(|_| leg.to != leg.from) else { return Ok(()) };
        let (name, other, room) = (self.name(man), self.name(other), Inches(self.room.distance));
        Err(ROOM.refuse(format_args!("{name} has no room beside {other}. End each leg at least {room} from any man.")))
    }

    /// A charge may turn where there is no room to stop. One that is halted there ends at an earlier turn.
    pub(super) fn back_off_to_room(&self, state: &State, man: Man, covered: &mut Path) {
        let last_with_room = covered.iter().rposition(|&at| self.man_in_the_way(state, man, at).is_none());
        match last_with_room {
            Some(last) => covered.truncate(last + 1),
            None => *covered = Path::from_slice(&[state.men[man].at]),
        }
    }

    /// The nearest free place that is at least `least` from `from`, and as near to the `heading` as may be.
    pub(super) fn free_place(&self, state: &State, man: Man, from: Point, heading: Leg, least: i32) -> Option<Point> {
        let across_the_table = self.table.high.x.max(self.table.high.y);
        let (lengths, ways) = ((least..=across_the_table).step_by(INCH as usize), fanning_out(heading));
        let mut places = lengths.flat_map(|length| ways.into_iter().map(move |way| onward(from, way, length)));
        places.find(|&to| self.is_free_place(state, man, Leg { from, to }))
    }

    /// It must not bring a colonial to the captives, nor gain anyone ground that he would have had to move for.
    fn is_free_place(&self, state: &State, man: Man, way: Leg) -> bool {
        let may_be_inside = self.side(man) == Side::Native && self.enclosure.contains(way.from);
        self.is_open_ground(man, way)
            && (may_be_inside || !self.enclosure.contains(way.to))
            && !self.is_by_an_enemy(state, man, way.to)
            && self.man_in_the_way(state, man, way.to).is_none()
    }

    pub(super) fn is_by_an_enemy(&self, state: &State, man: Man, at: Point) -> bool {
        self.enemies(state, man).any(|enemy| is_nearer(at, state.men[enemy].at, self.movement.keep_off))
    }
}
