//! What a shot, a reload or a contact is worth to the bot.

use crate::games::skirmish::{
    model::{Command, State},
    scenario::{INCH, Leg, Man, Side, Skirmish, distance_rounded_up},
};

const SHOT: i32 = 30;
const RELOAD: i32 = 10;

/// A target is worth more the farther he is inside this distance from the enclosure.
const NEAR_THE_ENCLOSURE: i32 = 12 * INCH;
const NEARNESS_PER_POINT: i32 = 4;
const PER_BOX_LOST: i32 = 2;

const PER_POINT_AHEAD_IN_MELEE: i32 = 10;
const PER_TERRAIN_TEST: i32 = -8;
const PRESSING_THE_ATTACK: i32 = 10;
const BEATING_A_LONE_GUARD: i32 = 40;
const NOTHING_TO_LOSE: i32 = 30;
const STOPPING_A_RESCUE: i32 = 100;
const LEAVING_A_POST: i32 = -40;
const SALLYING_OUT: i32 = -10;

impl Skirmish {
    /// `None` for any other action. The bot finds its own moves, and does not take the listed ones.
    pub(super) fn worth_of_act(&self, state: &State, action: &Command) -> Option<i32> {
        let known = |man| self.men.known(man);
        match *action {
            Command::Fire { target, .. } => {
                let would_rescue = self.side(known(target)) == Side::Colonial
                    && self.can_free_captives(state, state.men[known(target)].at);
                Some(SHOT + self.worth_of_target(state, known(target)) + STOPPING_A_RESCUE * i32::from(would_rescue))
            }
            Command::Reload { .. } => Some(RELOAD),
            Command::Contact { man, target, .. } => {
                let (man, target) = (known(man), known(target));
                Some(self.worth_of_contact(state, man, target, self.advantage_over(state, target)))
            }
            Command::WriteOrders { .. } | Command::Move { .. } | Command::MoveSection { .. } | Command::Pass {} => None,
        }
    }

    /// The weak are worth more, and so are those at the enclosure.
    fn worth_of_target(&self, state: &State, target: Man) -> i32 {
        let record = &state.men[target];
        let distance = distance_rounded_up(record.at, self.enclosure.middle);
        let nearness = (NEAR_THE_ENCLOSURE - distance).max(0);
        let boxes_lost = i32::from(self.starting_record.boxes - record.boxes);
        nearness / NEARNESS_PER_POINT + PER_BOX_LOST * boxes_lost
    }

    pub(super) fn worth_of_contact(&self, state: &State, man: Man, target: Man, advantage: i32) -> i32 {
        let (attacker, defender) = (&state.men[man], &state.men[target]);
        let ahead = i32::from(attacker.boxes) + advantage - i32::from(defender.boxes);
        let tests = self.obstacles(man, Leg { from: attacker.at, to: defender.at }).count() as i32;
        let stance = match self.side(man) {
            Side::Colonial => self.worth_of_storming(state, target),
            Side::Native if self.can_free_captives(state, defender.at) => STOPPING_A_RESCUE,
            Side::Native if self.is_on_guard(state, man) => LEAVING_A_POST,
            Side::Native => SALLYING_OUT,
        };
        let odds = PER_POINT_AHEAD_IN_MELEE * ahead + PER_TERRAIN_TEST * tests;
        odds + stance + self.worth_of_target(state, target)
    }

    /// A colonial who beats a lone guard takes his place, and so frees the captives.
    fn worth_of_storming(&self, state: &State, target: Man) -> i32 {
        let post = state.men[target].at;
        let is_inside = self.enclosure.contains(post);
        let is_alone = is_inside && self.guards(state, post).nth(1).is_none();
        let is_last_chance = is_inside && state.turn == state.last_turn;
        PRESSING_THE_ATTACK + BEATING_A_LONE_GUARD * i32::from(is_alone) + NOTHING_TO_LOSE * i32::from(is_last_chance)
    }

    /// Whether the man is a defender, and well placed to guard some part of the enclosure.
    pub(super) fn is_on_guard(&self, state: &State, man: Man) -> bool {
        let at = state.men[man].at;
        self.side(man) == Side::Native && self.enclosure.is_near(at, self.mission.guard / 2)
    }
}
