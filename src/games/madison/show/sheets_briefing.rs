//! The paragraphs of a side's briefing.

use super::phrases::{lead_in_words, people};
use crate::{
    engine::wording::{counted, series},
    games::madison::scenario::{Madison, Season, Side, Turn},
};

impl Madison {
    pub(super) fn goal(&self, side: Side) -> String {
        let opening = &self.opening;
        let has_treaty = self.turns().any(|turn| (self.deck.dealable(turn) - opening.played).meets(self.deck.treaty));
        let treaty = self.deck.treaty.first().filter(|_| has_treaty);
        let sooner = treaty.map_or(String::new(), |card| format!(", or sooner if {} is played", self.cards[card].name));
        let mut goal = format!(
            "You command {}. Be ahead on points when the game ends, after {}{sooner}. A tie goes to the British. \
             At the start {}.",
            people(side),
            opening.last_turn,
            lead_in_words(opening.score)
        );
        if self.revision.needs_a_winter_and_the_lead_to_conquer() && !self.turns().any(Turn::is_winter) {
            return goal;
        }
        let towns_of = |side: Side| series(self.place_names(self.map.decisive & self.map.homes[side]), "or");
        let (prize, heart) = (towns_of(side.enemy()), towns_of(side));
        if !prize.is_empty() {
            goal += &format!(
                " You win at once by occupying {prize}, in supply, at the end of {}.",
                self.time_of_conquest()
            );
        }
        if !heart.is_empty() {
            goal += &format!(" You lose if the enemy so occupies {heart}.");
        }
        goal
    }

    pub(super) fn how_points_come(&self, side: Side) -> String {
        let mut text = String::from(
            "An enemy town scores its value while your troops there have at least that much strength, and a lake \
             while you have a vessel in its box. Leave, and the points go back. Points from event cards are kept.",
        );
        if let Some(alliance) = self.roster.alliance.filter(|alliance| !alliance.is_broken_by(self.opening.lost)) {
            let scorer = if alliance.side == side { "The enemy scores" } else { "You score" };
            text += &format!(
                " {scorer} {} if the Native confederacy dissolves, on losing {} or {}.",
                alliance.value,
                self.units[alliance.heart].name,
                counted(alliance.breaking_losses, "other member")
            );
        }
        text
    }

    pub(super) fn order_of_play(&self) -> String {
        let before = match self.opening.is_pre_war {
            true => "Until war is declared, you draw one card at a time, and may only move at home. Then the",
            false => "The",
        };
        let kept = self.tables.limits.winter_cards;
        let has_winter = self.turns().any(|turn| turn.season() == Season::Autumn && turn < self.opening.last_turn);
        let winter = match has_winter && kept > 0 {
            true => format!(
                " Keep up to {} from the autumn, since no others are played in winter.",
                counted(kept, "winter card")
            ),
            false => String::new(),
        };
        let pace = if self.revision.has_whole_marches() { "" } else { " a step at a time" };
        format!(
            "{before} sides take turns to play a card until their hands are empty, which ends the turn. Play each for \
             its event, or for operations: move one force, finish a vessel or restore troops. A force starts as its \
             leader alone, or empty, so pick up its units and then move it{pace}.{winter}"
        )
    }

    pub(super) fn bear_in_mind(&self) -> String {
        let rounds = match self.options.break_off {
            true => "On land an attacker may break off between rounds.",
            false => "Once a battle starts, nobody may break off.",
        };
        let winter = match self.turns().any(Turn::is_winter) && self.chance_of_attrition().is_possible() {
            true => format!(
                " Spread out before winter: each unit beyond a space's quarters loses a step {} of the time.",
                self.chance_of_attrition()
            ),
            false => String::new(),
        };
        format!("Reduced troops cannot attack, and troops out of supply fight at half strength. {rounds}{winter}")
    }

    /// Those of this scenario.
    pub(super) fn turns(&self) -> impl Iterator<Item = Turn> {
        (self.opening.turn.0..=self.opening.last_turn.0).map(Turn)
    }
}
