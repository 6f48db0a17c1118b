//! Builds the calendar, reporting its faults.

use super::{
    calendar::{Arrival, PlannedFort, Turn},
    document_map::FortPlan,
    document_roster::Reinforcement,
    indexes::{Place, Units},
    prepared::Madison,
    side::Side,
};
use crate::engine::{Id, Problems, text};

/// Units that arrive together, as far as they are known.
pub(super) struct Newcomers {
    units: Units,
    at: Option<Place>,
}

impl Madison {
    pub(super) fn check_reinforcements(&self, written: &[Reinforcement], problems: &mut Problems) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        let mut scheduled = Units::NONE;
        for (number, due) in written.iter().enumerate() {
            let pointer = &format!("/reinforcements/{number}");
            let Newcomers { units, at } = self.check_newcomers(pointer, &due.units, due.at, problems);
            for id in self.units.ids((units & scheduled).iter()) {
                problems.add(text!("{pointer}/units"), text!("`{id}` arrives twice."));
            }
            scheduled |= units;

            let turn = Turn(due.turn);
            if let Some(at) = at
                && turn > self.opening.turn
            {
                let is_forfeited_by_capture = due.forfeited_by_capture;
                arrivals.push(Arrival { turn, at, units, is_forfeited_by_capture });
            }
        }
        arrivals
    }

    /// For units that come by the calendar or by a card.
    pub(super) fn check_newcomers(&self, pointer: &str, ids: &[Id], at: Id, problems: &mut Problems) -> Newcomers {
        let units: Units = problems.find_all(text!("{pointer}/units"), &self.units, ids);
        let at = self.check_space(&format!("{pointer}/at"), at, problems);
        problems.require(
            Side::BOTH.iter().any(|&side| units.is_within(self.roster.sides[side])),
            text!("{pointer}/units"),
            "Units that arrive together are of one side.",
        );
        let is_inland = at.is_some_and(|space| self.map.lake_of[space].is_none());
        if is_inland && units.meets(self.roster.vessels) {
            problems.add(text!("{pointer}/at"), "Vessels arrive at a lakeside town.");
        }
        Newcomers { units, at }
    }

    pub(super) fn check_fort_plans(&self, plans: &[FortPlan], problems: &mut Problems) -> Vec<PlannedFort> {
        let check = |(number, plan): (usize, &FortPlan)| {
            let at = self.check_space(&format!("/fort_plans/{number}/at"), plan.at, problems)?;
            Some(PlannedFort { turn: Turn(plan.turn), at, strength: plan.fort })
        };
        plans.iter().enumerate().filter_map(check).collect()
    }

    pub(super) fn check_turns(&self, problems: &mut Problems) {
        let opening = &self.opening;
        problems.require(
            opening.turn <= opening.last_turn,
            "/start/last_turn",
            "The last turn cannot come before the first.",
        );
        if opening.is_pre_war {
            let unplayed = self.deck.of_year(opening.turn) - opening.played;
            problems.require(
                !opening.turn.is_winter() && unplayed.meets(self.deck.declaration),
                "/start/pre_war",
                "A pre-war phase needs a campaigning turn whose deck holds the declaration of war.",
            );
        }
    }
}
