//! The order of play (`pontiac.sequence`).

use crate::{
    engine::{
        Problems, Resolution, Seat, Seats,
        part::{self, Sequence},
        tabletop::BattleMode,
    },
    games::pontiac::{
        model::{Event, Phase, State},
        scenario::{Pontiac, Side},
    },
};

impl part::Sequence for Pontiac {
    fn check_opening(&self, problems: &mut Problems) {
        let state = self.check_postings(problems);
        self.check_traders(&state, problems);
        self.check_setup_can_be_finished(&state, problems);
    }

    /// If the scenario leaves nobody to place, the first turn begins at once.
    fn begin(&self, cx: &mut Resolution<Self>) {
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        let commanders = self.army.commanders.iter();
        match state.phase {
            Phase::Setup => {
                let has_unplaced = |&seat: &Seat| self.left_to_place(state, seat.into()).any();
                commanders.filter(has_unplaced).collect()
            }
            Phase::Movement { finished } => {
                let unfinished = commanders.filter(|&seat| !finished.contains(seat));
                unfinished.filter(|&seat| self.can_give_orders(state, seat.into())).collect()
            }
            Phase::Battles => {
                let reviews = state.pending.iter().map(|pending| &pending.review);
                reviews.flat_map(|review| review.waiting().iter()).collect()
            }
            Phase::Over => Seats::NONE,
        }
    }
}

impl Pontiac {
    /// Takes every step up to the next decision.
    pub fn advance(&self, cx: &mut Resolution<Self>) {
        self.resolve_forced_placements(cx);
        while self.waiting(cx.state()).is_empty() {
            match cx.state().phase {
                Phase::Setup => {
                    self.resolve_starting_indexes(cx);
                    self.resolve_start_of_turn(cx);
                }
                Phase::Movement { .. } => self.resolve_end_of_movement(cx),
                Phase::Battles => self.resolve_end_of_turn(cx),
                Phase::Over => return,
            }
        }
    }

    fn resolve_start_of_turn(&self, cx: &mut Resolution<Self>) {
        cx.emit(Event::TurnBegan { turn: cx.state().turn + 1 });
        self.resolve_outbreaks(cx);
    }

    fn resolve_end_of_movement(&self, cx: &mut Resolution<Self>) {
        cx.emit(Event::MovementEnded {});
        self.resolve_squalls(cx);
        if self.options.battles == BattleMode::Auto {
            while let Some(earliest) = cx.state().pending.first() {
                self.resolve_auto_battle(earliest.battle, cx);
            }
        }
    }

    fn resolve_end_of_turn(&self, cx: &mut Resolution<Self>) {
        for place in self.map.places.indexes() {
            self.resolve_mergers(place, cx);
        }
        self.resolve_empty_forts(cx);
        self.resolve_supplies(cx);
        self.resolve_rebuilding(cx);
        self.resolve_repairs(cx);
        self.resolve_stray_batteaux(cx);
        self.resolve_index_changes(cx);
        let points = self.points_for_turn(cx.state());
        cx.emit(Event::Scored { british: points[Side::British], native: points[Side::Native] });
        if usize::from(cx.state().turn) < self.turns.len() {
            self.resolve_start_of_turn(cx);
        } else {
            cx.emit(Event::CampaignEnded {});
        }
    }
}
