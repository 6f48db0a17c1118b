//! Victory points, and the places that yield them.

use super::{
    Cx, War1812,
    event::Event,
    force::Force,
    map::PlaceIx,
    rules::POINTS,
    state::{Phase, State},
    terms::*,
};
use crate::engine::{Id, Outcome, Violation, require};

const BRITISH_VICTORY: i32 = 2 * 200;

impl War1812 {
    /// war1812.victory
    pub(super) fn victor(&self, state: &State) -> Option<Side> {
        match state.half_points {
            ..0 => Some(Side::Us),
            BRITISH_VICTORY.. => Some(Side::British),
            _ => None,
        }
    }

    pub(super) fn result(&self, state: &State) -> Option<Outcome> {
        let Phase::Over { winner } = state.phase else { return None };
        let verdict = match winner {
            Some(Side::Us) => "Britain sues for peace",
            Some(Side::British) => "The United States gives up the war",
            None => "The war ends in a draw",
        };
        Some(Outcome {
            winner: winner.map(Side::seat),
            reason: format!(
                "{verdict} in {}, with Britain at {} victory points.",
                state.date(),
                Points(state.half_points)
            ),
            scores: vec![(Side::British.seat(), state.half_points.div_euclid(2))],
        })
    }

    /// war1812.places: even with no garrison, a great place does not yield to a handful of men.
    pub(super) fn can_overawe(&self, force: &Force, place: PlaceIx) -> bool {
        force.men() >= self.parts.setup.men_to_take * u32::from(self.place(place).points)
    }

    /// war1812.places
    pub(super) fn capture(&self, side: Side, place: PlaceIx, cx: &mut Cx) {
        let (id, points) = (self.place(place).id, self.place(place).points);
        cx.emit(Event::Captured { place: id, side });
        score(Reason::Capture, Some(id), side.gain(2 * i32::from(points)), cx);
        self.burn_hull(place, cx);
    }

    /// war1812.raid
    pub(super) fn raid(&self, side: Side, place: PlaceIx, cx: &mut Cx) {
        if (cx.state().held[side.enemy()] - cx.state().raided).contains(place) {
            let (id, points) = (self.place(place).id, self.place(place).points);
            cx.emit(Event::Raided { place: id, side });
            score(Reason::Raid, Some(id), side.gain(2 * i32::from(points / 2)), cx);
            self.burn_hull(place, cx);
        }
    }
}

pub fn score(reason: Reason, subject: Option<Id>, half_points: i32, cx: &mut Cx) {
    if half_points != 0 {
        cx.emit(Event::Scored { reason, subject, half_points });
    }
}

pub fn can_afford(state: &State, half_points: i32) -> Result<(), Violation> {
    require!(
        half_points == 0 || half_points <= state.half_points,
        POINTS,
        "Britain cannot spend more victory points than it has."
    );
    Ok(())
}
