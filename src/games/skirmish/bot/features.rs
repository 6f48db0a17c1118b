//! What bears on who will win. Distances are in full moves.

use crate::{
    engine::{board::Point, estimate::Features},
    games::skirmish::{
        model::{Order, Record, State, Status},
        scenario::{FeatureKind, Leg, Man, Side, Skirmish, distance_rounded_up},
    },
};

/// More turns in hand than this are worth no more.
const MOST_SPARE_TURNS: f64 = 7.0;

impl Skirmish {
    pub(super) fn note_men(&self, state: &State, side: Side, features: &mut Features) {
        let records = || self.men_of_side[side].iter().map(|man| &state.men[man]);
        let total = |count: fn(&Record) -> u8| -> u32 {
            records().filter(|record| record.is_on_table()).map(|record| u32::from(count(record))).sum()
        };
        features.add_for(side.seat(), "men", total(|_| 1));
        features.add_for(side.seat(), "boxes", f64::from(total(|record| record.boxes)) - self.tolls_owed(state, side));
        features.add_for(side.seat(), "men loaded", total(|record| record.loaded.into()));
        features.add_for(side.seat(), "shots", total(|record| record.shots));
        features.add_for(side.seat(), "men fled", records().filter(|it| it.status == Status::Fled).count() as f64);
    }

    pub(super) fn note_approach(&self, state: &State, features: &mut Features) {
        let turns_left = f64::from(state.last_turn.saturating_sub(state.turn));
        let (mut closeness, mut in_time, mut inside, mut strength_at_hand) = (0.0, 0.0, 0.0, 0.0);
        for man in self.on_table(state, Side::Colonial) {
            let record = &state.men[man];
            let moves = self.moves_to_enclosure(record.at);
            let spare_turns = turns_left + f64::from(can_still_move(state, record)) - moves;
            closeness += 1.0 / (1.0 + moves);
            in_time += spare_turns.clamp(0.0, MOST_SPARE_TURNS);
            inside += f64::from(self.enclosure.contains(record.at));
            strength_at_hand += f64::from(record.boxes) * (2.0 - moves).clamp(0.0, 1.0);
        }
        features.add("closeness of the colonials", closeness);
        features.add("turns that colonials have to spare", in_time);
        features.add("colonials inside", inside);
        features.add("colonial boxes at hand", strength_at_hand);
        features.add("rescue as things stand", self.rescuer(state).is_some());
    }

    pub(super) fn note_guard(&self, state: &State, features: &mut Features) {
        let (mut guards, mut boxes, mut closeness) = (0.0, 0.0, 0.0);
        for man in self.on_table(state, Side::Native) {
            let record = &state.men[man];
            closeness += 1.0 / (1.0 + self.moves_to_enclosure(record.at));
            if self.is_on_guard(state, man) {
                (guards, boxes) = (guards + 1.0, boxes + f64::from(record.boxes));
            }
        }
        features.add("guards", f64::sqrt(guards));
        features.add("boxes on guard", boxes);
        features.add("closeness of the defenders", closeness);

        let (mut gaps, mut thin, mut is_gap_in_reach) = (0.0, 0.0, false);
        for &spot in &self.enclosure.spots {
            match self.guards(state, spot).take(2).count() {
                0 => {
                    let can_run_in = |record: &Record| {
                        can_still_move(state, record) && distance_rounded_up(record.at, spot) <= self.movement.full_move
                    };
                    gaps += 1.0;
                    is_gap_in_reach |= self.on_table(state, Side::Colonial).any(|man| can_run_in(&state.men[man]));
                }
                1 => thin += 1.0,
                _ => {}
            }
        }
        let spots = self.enclosure.spots.len().max(1) as f64;
        features.add("enclosure unguarded", gaps / spots);
        features.add("enclosure with one guard", thin / spots);
        features.add("gap in reach", is_gap_in_reach);
    }

    /// What rivers have still to cost. If that were not counted as lost, the search would put off every crossing.
    fn tolls_owed(&self, state: &State, side: Side) -> f64 {
        let owing = self.on_table(state, side).filter(|&man| self.must_cross(man, state.men[man].at));
        let on_all_faces: u32 = (1..=10).map(|face| u32::from(self.river_toll.boxes_for(face))).sum();
        owing.count() as f64 * f64::from(on_all_faces) / 10.0
    }

    fn must_cross(&self, man: Man, from: Point) -> bool {
        let way = Leg { from, to: self.enclosure.middle };
        self.obstacles(man, way).any(|terrain| self.features[terrain].kind == FeatureKind::River)
    }

    fn moves_to_enclosure(&self, from: Point) -> f64 {
        f64::from(distance_rounded_up(from, self.enclosure.middle)) / f64::from(self.movement.full_move.max(1))
    }
}

/// In this turn.
fn can_still_move(state: &State, record: &Record) -> bool {
    state.card().is_none() || record.has_unused(Order::Move)
}
