//! Folds events into the state. An event that names something unknown changes nothing.

mod battle;
mod forces;
mod movement;
mod navy;

use super::{War1812, event::Event, map::Set, state::*, terms::*};
use crate::engine::Seats;

impl War1812 {
    pub(super) fn fold(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::MonthBegan { month } => self.begin_month(state, month),
            Event::StageBegan { stage } => {
                state.phase = Phase::Planning { stage, waiting: Side::BOTH.into_iter().map(Side::seat).collect() };
            }
            Event::Passed { side } => {
                if let Phase::Planning { waiting, .. } = &mut state.phase {
                    *waiting = waiting.intersection(Seats::only(side.enemy().seat()));
                }
            }
            Event::StepBegan { step } => (state.step, state.phase) = (step, Phase::Running),
            Event::Scored { reason, subject, half_points } => {
                state.half_points += half_points;
                state.ledger.push(LedgerEntry { month: state.month, reason, subject, half_points });
            }
            Event::Ended { winner } => state.phase = Phase::Over { winner },
            Event::Captured { place, side } => {
                let place = self.place_ix(place)?;
                state.held[side].set(place, true);
                state.held[side.enemy()].set(place, false);
            }
            Event::Raided { place, side } => {
                let place = self.place_ix(place)?;
                state.raided.set(place, true);
                state.regions[self.region_of(place)?].ever_raided |= side == Side::British;
            }
            Event::SetOut { .. }
            | Event::BoatsSought { .. }
            | Event::Marched { .. }
            | Event::Reached { .. }
            | Event::Halted { .. }
            | Event::Withdrew { .. }
            | Event::LineDeclared { .. }
            | Event::LineFinished { .. }
            | Event::SupplyChanged { .. } => self.fold_movement(state, event)?,
            Event::CourierSent { .. } | Event::OrderSealed { .. } | Event::OrderDelivered { .. } => {
                self.fold_orders(state, event)?
            }
            Event::StrengthChanged { .. }
            | Event::StoodDown { .. }
            | Event::UnitTried { .. }
            | Event::LossesAssigned { .. }
            | Event::Detached { .. }
            | Event::Merged { .. } => self.fold_units(state, event)?,
            Event::ManpowerChanged { .. }
            | Event::RegionInvaded { .. }
            | Event::RegimentRaised { .. }
            | Event::TrainingEnded { .. }
            | Event::ArrivalMoved { .. }
            | Event::UnitPlaced { .. } => self.fold_levies(state, event)?,
            Event::CommanderAppointed { .. }
            | Event::CommanderPosted { .. }
            | Event::CommanderArrived { .. }
            | Event::CommanderRated { .. }
            | Event::CommanderLost { .. }
            | Event::CommanderRestored { .. } => self.fold_commanders(state, event)?,
            Event::SquadronArrived { .. }
            | Event::SquadronsChanged { .. }
            | Event::BlockadeChanged { .. }
            | Event::ShipLaidDown { .. }
            | Event::ShipReady { .. }
            | Event::ShipRaiding { .. }
            | Event::ShipLost { .. }
            | Event::SortieOrdered { .. }
            | Event::SortieTakenUp { .. }
            | Event::WatersWon { .. }
            | Event::CommerceRaided { .. }
            | Event::CommerceBooked { .. } => self.fold_navy(state, event)?,
            Event::BattleBegan { .. }
            | Event::SeaBattleBegan { .. }
            | Event::BattleEnded { .. }
            | Event::TurnedOut { .. }
            | Event::AdvantageGained { .. }
            | Event::StratagemSucceeded { .. }
            | Event::ReportAwaited { .. }
            | Event::Reported { .. }
            | Event::Disputed { .. } => self.fold_battle(state, event)?,
        }
        Some(())
    }

    fn begin_month(&self, state: &mut State, month: Month) {
        (state.month, state.step, state.phase) = (month, 0, Phase::Running);
        state.navy.opened = Set::default();
        if month.opens_season() {
            (state.raided, state.navy.beaten) = Default::default();
        }
        if month.opens_season() && month.date().season == Season::Winter {
            state.allies.fill(None);
            state.regions.iter_mut().for_each(|region| (region.militia, region.invaded) = (0, false));
        }
        state.navy.closed = self.closed_waters(&state.navy);
    }
}
