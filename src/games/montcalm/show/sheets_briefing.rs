//! All that a newcomer needs to begin.

use super::phrases::{shifts, standing};
use crate::{
    engine::sheet::Briefing,
    games::montcalm::{
        play::SHIFTS_FOR_A_RAID,
        scenario::{Montcalm, Side},
    },
};

impl Montcalm {
    pub(super) fn briefing_of(&self, side: Side) -> Briefing {
        Briefing {
            goal: self.goal(side),
            how_points_come: self.how_shifts_come(side),
            order_of_play: self.order_of_play(),
            bear_in_mind: self.advice(side),
        }
    }

    fn goal(&self, side: Side) -> String {
        let (name, end, keys) = (side.name(), self.tables.politics.end, self.key_sites(side.enemy()));
        let conquest = if keys.any() { format!(", or if you hold {}", self.site_names(keys)) } else { String::new() };
        let peace = match side {
            Side::British => "only if the track favours you",
            Side::French => "unless the track favours the British",
        };
        format!(
            "You command the {name}. You win at a year's end if the Political Track stands at {name} {end} for the \
             second year running{conquest}. If nobody has won by the end of {}, you win {peace}.",
            self.tables.calendar.last_year()
        )
    }

    fn how_shifts_come(&self, side: Side) -> String {
        let (politics, combat) = (self.tables.politics, self.tables.combat);
        let raiders = match side {
            _ if self.options.natives_and_raiding => "Natives, Irregulars or Rangers",
            Side::French => "your Natives or Irregulars",
            Side::British => "French Natives or Irregulars",
        };
        let prize = match self.revision.empty_settlements_give_no_shift() {
            true => "fort, port or defended settlement",
            false => "site",
        };
        format!(
            "The track starts at {}, and runs to {} each way. Taking an enemy {prize} shifts it by that site's worth. \
             A Major Victory, won by a leader with {} or more units on each side, is worth {}. A successful raid on a \
             settlement by {raiders} is worth {}.",
            standing(politics.start),
            politics.end,
            combat.major_units,
            shifts(combat.major_shift),
            shifts(SHIFTS_FOR_A_RAID),
        )
    }

    fn order_of_play(&self) -> String {
        let (own_supply, joint_supply) = match self.options.supply_and_attrition {
            true => (" and checks supply", ""),
            false => ("", " Then both sides check supply."),
        };
        format!(
            "In each turn the {} go first. A side takes or rolls for activations{own_supply}. Each activation moves a \
             leader with his units, or a unit or two alone. Then the enemy's reserves move, battles are fought, and \
             the side seeks a Native alliance and places reinforcements.{joint_supply}",
            self.first_side().name()
        )
    }

    fn advice(&self, side: Side) -> String {
        let own = match side {
            Side::British => "If an Amphibious Assault fails, its commander is dismissed.",
            Side::French => "Your Native allies go home each winter, and must be won over again.",
        };
        let keys = self.key_sites(side);
        let keys = if keys.any() {
            format!(" You lose if a year ends with {} in enemy hands.", self.site_names(keys))
        } else {
            String::new()
        };
        format!(
            "Units away from a friendly site must forage, and may be lost. In winter a site shelters only a few units, \
             and militia drift home. An empty settlement falls without a fight, but even an empty fort must be \
             stormed. A strong garrison is cheaper to besiege. {own}{keys}"
        )
    }
}
