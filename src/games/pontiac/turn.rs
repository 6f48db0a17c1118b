//! The order of play (`pontiac.sequence`), and the score.

use std::cmp::Ordering;

use super::{
    Cx, Pontiac,
    army::Force,
    event::Event,
    map::PlaceIndex,
    seats::{BRITISH, NATIVE},
    state::{Phase, Stance, State},
};
use crate::engine::{Outcome, Seat, Seats, tabletop::BattleMode};

impl Pontiac {
    pub(super) fn run_to_next_decision(&self, cx: &mut Cx) {
        while self.awaited(cx.state()).is_empty() {
            match cx.state().phase {
                Phase::Setup => {
                    self.roll_starting_indexes(cx);
                    self.begin_turn(cx);
                }
                Phase::Movement { .. } => self.end_movement(cx),
                Phase::Battles => self.end_turn(cx),
                Phase::Over => return,
            }
        }
    }

    pub(super) fn awaited(&self, state: &State) -> Seats {
        let seats = self.seats.iter().filter(|&seat| seat != NATIVE && seat != Seat::UMPIRE);
        match state.phase {
            Phase::Setup => seats.filter(|&seat| state.unplaced.meets(self.army.commanded_by(seat))).collect(),
            Phase::Movement { finished } => {
                seats.filter(|&seat| !finished.contains(seat) && self.can_give_orders(state, seat)).collect()
            }
            Phase::Battles => state.battles.iter().flat_map(|battle| battle.review.waiting().iter()).collect(),
            Phase::Over => Seats::NONE,
        }
    }

    fn can_give_orders(&self, state: &State, seat: Seat) -> bool {
        let is_released = |unit: usize| state.units[unit].at.is_some_and(|place| self.is_released(state, place));
        self.army.commanded_by(seat).iter().any(is_released)
            || state.undecided_sortie(seat).is_some()
            || seat == BRITISH && self.map.forts.iter().any(|&fort| self.may_evacuate(state, seat, fort))
    }

    fn begin_turn(&self, cx: &mut Cx) {
        cx.emit(Event::TurnBegan { turn: cx.state().turn + 1 });
        self.roll_outbreaks(cx);
    }

    fn end_movement(&self, cx: &mut Cx) {
        cx.emit(Event::MovementEnded {});
        self.roll_squalls(cx);
        if self.options.battles == BattleMode::Auto {
            while let Some(battle) = cx.state().battles.first() {
                self.fight_with_dice(battle.number, cx);
            }
        }
    }

    fn end_turn(&self, cx: &mut Cx) {
        for place in 0..self.map.places.len() {
            self.merge_remnants(place, cx);
        }
        self.use_supplies(cx);
        self.rebuild_forts(cx);
        self.repair_ships(cx);
        self.clear_away_batteaux(cx);
        self.adjust_indexes(cx);
        let (british, native) = self.points_for_turn(cx.state());
        cx.emit(Event::Scored { british, native });
        if usize::from(cx.state().turn) < self.tables.turns.len() {
            self.begin_turn(cx);
        } else {
            cx.emit(Event::CampaignEnded {});
        }
    }

    /// What the British and the Native side would score as things stand (`pontiac.scoring`).
    pub(super) fn points_for_turn(&self, state: &State) -> (i32, i32) {
        let (mut british, mut native) = (0, 0);
        for &fort in &self.map.forts {
            let is_british = state.is_british_fort(fort) && !self.garrison(state, fort).is_empty();
            *(if is_british { &mut british } else { &mut native }) += i32::from(self.map.places[fort].value);
        }
        let afloat = self.army.ships.iter().filter(|&ship| state.units[ship].figures > 0);
        british += afloat.map(|ship| i32::from(self.army.ship(ship).points)).sum::<i32>();
        let at_war = self.map.areas.iter().zip(&state.areas).filter(|(_, now)| now.stance == Stance::War);
        native += at_war.filter_map(|(area, _)| area.uprising.as_ref()).map(|war| i32::from(war.points)).sum::<i32>();
        (british, native)
    }

    pub(super) fn garrison(&self, state: &State, fort: PlaceIndex) -> Force {
        state.at(fort) & (state.companies | self.army.traders)
    }
}

/// `pontiac.victory`
pub fn outcome(state: &State) -> Option<Outcome> {
    let (british, native) = (state.british_points, state.native_points);
    (state.phase == Phase::Over).then(|| {
        let (winner, reason) = match british.cmp(&native) {
            Ordering::Greater => (Some(BRITISH), format!("The British win by {british} points to {native}.")),
            Ordering::Less => (Some(NATIVE), format!("The Native nations win by {native} points to {british}.")),
            Ordering::Equal => (None, format!("The campaign is drawn at {british} points each.")),
        };
        Outcome { winner, reason, scores: vec![(BRITISH, british), (NATIVE, native)] }
    })
}
