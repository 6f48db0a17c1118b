//! What each side is told before it begins.

use super::phrases::{counted_men, loss_in_words};
use crate::{
    engine::{sheet::Briefing, wording::counted},
    games::skirmish::{
        play::counted_boxes,
        scenario::{FeatureKind, Inches, Side, Skirmish},
    },
};

impl Skirmish {
    pub(super) fn brief(&self, side: Side) -> Briefing {
        let [own, enemy] = [side, side.enemy()].map(|side| counted_men(self.men_of_side[side].len(), side));
        let (captives, turns) = (counted(self.mission.captives, "captive"), counted(self.mission.turns, "turn"));
        let (enclosure, guard) = (&self.enclosure.name, Inches(self.mission.guard));
        Briefing {
            goal: match side {
                Side::Colonial => {
                    format!("You lead {own} against {enemy}. Free the {captives} in {enclosure} within {turns}.")
                }
                Side::Native => {
                    format!("You lead {own} against {enemy}. Keep the {captives} in {enclosure} for {turns}.")
                }
            },
            how_points_come: format!(
                "There are none. The colonials win when a turn ends with one of them in {enclosure} and no defender \
                 within {guard} of him. The defenders win if time runs out first, or if every colonial dies."
            ),
            order_of_play: format!(
                "Both sides secretly write an order for each man: MOVE, FIRE, FIRE/RELOAD, CONTACT or DELAY. The \
                 order cards then come up at random, with DELAY last, and a man acts only on his own card. On MOVE \
                 all may go up to {}. On the others the sides take turns to draw an Action card, which lets {} act, \
                 until the End card stops the phase.",
                Inches(self.movement.full_move),
                self.men_on_a_card()
            ),
            bear_in_mind: format!(
                "Spread your men over several orders, since those not picked in time lose theirs. A shot reaches {} \
                 and empties the weapon. A hit costs {} of a man's {}, and he may flee, so keep two friends near \
                 him. {}",
                Inches(self.fire.range),
                loss_in_words(&self.damage).trim_end_matches(" boxes").trim_end_matches(" box"),
                counted_boxes(self.starting_record.boxes),
                self.advice(side)
            ),
        }
    }

    fn advice(&self, side: Side) -> String {
        let has_river = self.features.values().any(|feature| feature.kind == FeatureKind::River);
        let toll = has_river.then(|| format!(", and a river costs {}", loss_in_words(&self.river_toll)));
        match side {
            Side::Colonial => format!("Hard ground may stop your men{}, so press on early.", toll.unwrap_or_default()),
            Side::Native => format!(
                "No ground slows your men. Guard every part of {}, for one gap at the end of a turn loses the game.",
                self.enclosure.name
            ),
        }
    }
}
