//! Whether to activate a force, ship a unit, seek an alliance or pass.

use super::situation::{Situation, best};
use crate::{
    dice::Stream,
    games::montcalm::{
        model::{Command, Step},
        scenario::{D10, Piece, Pieces, Place},
    },
};

/// Below this worth, an activation is better spent on an alliance, or not at all.
const WORTH_AN_ACTIVATION: i32 = 10;
/// Enough to outweigh passing, whatever the whim.
const WORTH_OF_A_SHIPMENT: i32 = WORTH_AN_ACTIVATION + 4;

/// For each face of the die that would win a nation over.
const WORTH_PER_FACE: i32 = 2;
const FACES_TO_PAY_FOR_IROQUOIS: i32 = 4;
/// The new ally's best plan adds its worth divided by this, up to a limit.
const PROSPECTS_DISCOUNT: i32 = 8;
const MOST_FOR_PROSPECTS: i32 = 6;

impl Situation<'_> {
    pub(super) fn use_of_step(&self, actions: &[Command], luck: &mut Stream) -> Command {
        let choice = best(actions, luck, |action| self.worth_of_action(action));
        let Command::Activate { piece, .. } = choice else { return choice };
        let lead = self.rules.pieces.known(piece);
        let force = self.force_of(lead).expect("an activation with no force has no worth");
        let with = self.rules.pieces.ids((force - Pieces::only(lead)).iter());
        Command::Activate { piece, with: Some(with) }
    }

    fn worth_of_action(&self, action: &Command) -> Option<i32> {
        let (pieces, map) = (&self.rules.pieces, &self.rules.map);
        match *action {
            Command::Activate { piece, with: None } => {
                let lead = pieces.known(piece);
                Some(self.plan(self.station(lead), self.force_of(lead)?)?.worth)
            }
            Command::Ally { tribe, at } => self.worth_of_alliance(pieces.known(tribe), map.known(at)),
            Command::Ship { piece, to } => self.worth_of_shipment(pieces.known(piece), map.known(to)),
            // Activations that are left after the alliances are lost.
            Command::Pass {} if self.state.step == Step::Alliance => Some(-WORTH_AN_ACTIVATION),
            Command::Pass {} => Some(WORTH_AN_ACTIVATION),
            _ => None,
        }
    }

    fn station(&self, piece: Piece) -> Place {
        self.state.place_of(piece).expect("only a piece on the map is offered orders")
    }

    /// The force that a piece would set out with, after leaving the guard that its site needs.
    /// `None` if it is needed as that guard itself.
    fn force_of(&self, lead: Piece) -> Option<Pieces> {
        let rules = self.rules;
        let soldiers = rules.roster.units - rules.roster.natives;
        let mut force = rules.usual_force(lead, rules.companions(self.state, lead));
        for _ in 0..self.shortfall(self.station(lead), force) {
            match rules.roster.weakest((force & soldiers) - Pieces::only(lead)) {
                Some(guard) => force.set(guard, false),
                None if soldiers.contains(lead) => return None,
                None => break,
            }
        }
        Some(force)
    }

    fn worth_of_alliance(&self, tribe: Piece, at: Place) -> Option<i32> {
        let least_face = self.rules.alliance_terms(self.state, tribe).least_face();
        let winning_faces = (least_face.max(1)..=D10 as i32).count() as i32;
        let prospects = match self.plan(at, Pieces::only(tribe)) {
            Some(plan) => (plan.worth / PROSPECTS_DISCOUNT).min(MOST_FOR_PROSPECTS),
            None => 0,
        };
        // An Iroquois ally lays its village open to raids, so a long shot is not worth an activation.
        let is_costly = self.rules.roster.iroquois.contains(tribe) && !self.rules.is_attempt_free(self.state);
        let least = if is_costly { FACES_TO_PAY_FOR_IROQUOIS } else { 1 };
        (winning_faces >= least).then_some(WORTH_PER_FACE * winning_faces + prospects)
    }

    /// Ships a stray unit to a port that needs a guard, or to a leader who has room for it.
    fn worth_of_shipment(&self, piece: Piece, to: Place) -> Option<i32> {
        let from = self.station(piece);
        let is_stray = self.rules.roster.units.contains(piece)
            && self.room_at(from) < 0
            && self.shortfall(from, Pieces::only(piece)) == 0;
        let needs_guard = self.shortfall(to, Pieces::NONE) > 0;
        let can_campaign = self.room_at(to) > 0 && self.turns_to_winter() > 0;
        // Ships are free, so strays gather where a landing will start.
        let is_staging = |place| self.rules.map.site_in(place).is_some_and(|port| self.landing_targets(port).any());
        let joins_expedition =
            is_staging(to) && !is_staging(from) && self.rules.roster.drilled_troops().contains(piece);
        (is_stray && (needs_guard || can_campaign || joins_expedition)).then_some(WORTH_OF_A_SHIPMENT)
    }
}
