//! The enclosure, the end of a turn, and the result.

use super::{
    Cx, Skirmish,
    components::Outline,
    event::Event,
    geometry::{Bounds, distance_squared, within},
    state::{Phase, Side, State, Status},
};
use crate::engine::{Outcome, board::Point};

impl Skirmish {
    pub(super) fn end_turn(&self, cx: &mut Cx<'_>) {
        let state = cx.state();
        let rescuer = self.on_table(state, Side::Colonial).find(|&man| self.frees_captives(state, state.men[man].at));
        cx.emit(match rescuer {
            Some(man) => Event::CaptivesFreed { by: self.id(man) },
            // `skirmish.last_turn`
            None if state.turn >= state.last_turn || self.colonials_are_dead(state) => Event::CampHeld {},
            None => Event::TurnBegan { turn: state.turn + 1 },
        });
    }

    /// Whether a colonial at this point would free the captives if the turn ended now (`skirmish.rescue`).
    pub(super) fn frees_captives(&self, state: &State, at: Point) -> bool {
        self.enclosure.bounds.contains(at) && self.enclosure_shape().contains(at) && !self.is_guarded(state, at)
    }

    pub(super) fn unguarded_spots(&self, state: &State) -> impl Iterator<Item = Point> {
        self.enclosure.spots.iter().copied().filter(|&spot| !self.is_guarded(state, spot))
    }

    fn is_guarded(&self, state: &State, at: Point) -> bool {
        self.on_table(state, Side::Native).any(|man| within(at, state.men[man].at, self.components.mission.guard))
    }

    pub(super) fn enclosure_shape(&self) -> &Outline {
        &self.components.features[self.enclosure.feature].shape
    }

    fn colonials_are_dead(&self, state: &State) -> bool {
        self.men_of(Side::Colonial).iter().all(|&man| state.men[man].status == Status::Dead)
    }

    pub(super) fn result(&self, state: &State) -> Option<Outcome> {
        let Phase::Over { rescuer } = state.phase else { return None };
        let turn = state.turn;
        let (winner, reason) = match rescuer {
            Some(man) => (Side::Colonial, format!("{} freed the captives on turn {turn}.", self.name(man))),
            None if self.colonials_are_dead(state) => {
                (Side::Native, format!("Every colonial was dead by turn {turn}."))
            }
            None => (Side::Native, format!("The defenders still held the captives after turn {turn}.")),
        };
        Some(Outcome { winner: Some(winner.seat()), reason, scores: Vec::new() })
    }
}

/// Where the captives are held.
pub struct Enclosure {
    pub feature: usize,
    pub bounds: Bounds,
    pub middle: Point,
    /// Points spread over it, from the middle outward, for offering and choosing moves.
    pub spots: Vec<Point>,
}

impl Enclosure {
    pub fn new(feature: usize, shape: &Outline, table: Bounds) -> Self {
        const DIVISIONS: i32 = 6;
        let bounds @ Bounds { low, high } = shape.bounds();
        let spot = |column: i32, row: i32| Point {
            x: low.x + (high.x - low.x) * column / DIVISIONS,
            y: low.y + (high.y - low.y) * row / DIVISIONS,
        };
        let grid = (0..=DIVISIONS).flat_map(|row| (0..=DIVISIONS).map(move |column| spot(column, row)));
        let mut spots: Vec<Point> = grid.filter(|&spot| table.contains(spot) && shape.contains(spot)).collect();
        spots.sort_by_key(|&point| distance_squared(point, spot(DIVISIONS / 2, DIVISIONS / 2)));
        // A thin shape can slip between the grid's points, but it always holds its own.
        if spots.is_empty() {
            spots.extend(shape.points());
        }
        Self { feature, bounds, middle: spots.first().copied().unwrap_or_default(), spots }
    }
}
