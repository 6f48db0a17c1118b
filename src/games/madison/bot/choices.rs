//! What each listed action is worth.

use super::{
    cards::BestUses,
    planner::{POINT, Planner, STEP},
};
use crate::games::madison::{
    model::Command,
    scenario::{Place, Unit},
};

/// Below anything else that could be chosen.
const NEVER: i32 = -1000 * POINT;
/// An enemy force of about this strength is worth a reaction card.
pub(super) const STRENGTH_WORTH_HINDERING: i32 = 10;

impl Planner<'_> {
    pub(super) fn worth(&self, action: &Command, best_uses: &BestUses) -> i32 {
        let Self { game, state, side, .. } = *self;
        let (place, unit) = (|id| game.places.known(id), |id| game.units.known(id));
        match *action {
            Command::PlayOperations { card } => self.operations_worth(game.cards.known(card), best_uses),
            Command::PlayEvent { card, alternative, at } => {
                self.event_worth(game.known_play(card, alternative, at), best_uses.of_highest_value())
            }
            Command::KeepForWinter {} => {
                let worths = state.hands[side].iter().map(|card| self.keeping_worth(card));
                worths.min().expect("a side with no cards is skipped")
            }
            Command::ActivateLeader { leader } => self.leader_worth(unit(leader)),
            Command::ActivateUnits { at } => self.leaderless_worth(place(at), state.operations().points),
            Command::Build { vessel } => self.building_worth(unit(vessel)),
            Command::Restore { .. } => self.restoring_worth(state.operations().points),
            Command::React { at, .. } => {
                let troops = game.troops_at(state, side.enemy(), place(at));
                game.total_strength(state, troops) - STRENGTH_WORTH_HINDERING
            }
            Command::Sail { to } => self.passage_worth(state.force(), place(to)),
            Command::Land {} => self.passage_worth(state.force(), state.force().at),
            // With passengers aboard, the force is already as it was planned.
            Command::PickUp { .. } | Command::DropOff { .. } | Command::Embark { .. } => NEVER,
            Command::Fight {} => self.fighting_worth(),
            Command::PlayBattleCard { .. } => POINT,
            Command::LeadWith { unit: id } => self.lead_worth(unit(id)),
            Command::Retreat { to } => self.refuge_worth(place(to)),
            Command::Pass {}
            | Command::LeadOff { .. }
            | Command::March { .. }
            | Command::Finish {}
            | Command::SetStandingPass { .. }
            | Command::SetStandingOrders { .. } => 0,
        }
    }

    /// The best class, and then a unit that can lose a step and stay.
    fn lead_worth(&self, unit: Unit) -> i32 {
        let freshness = if self.state.reduced.contains(unit) { 0 } else { STEP };
        POINT * self.game.units[unit].class.grade() + freshness
    }

    /// Home ground in supply, and the company of friends.
    fn refuge_worth(&self, place: Place) -> i32 {
        let Self { game, state, side, .. } = *self;
        let is_safe = (self.supplied[side] & game.map.homes[side]).contains(place);
        let safety = if is_safe { STEP } else { 0 };
        let company = game.total_strength(state, game.troops_at(state, side, place));
        safety + company.min(STEP)
    }
}
