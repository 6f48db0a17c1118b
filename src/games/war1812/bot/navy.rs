//! The bot's war at sea.

use super::staff::Staff;
use crate::games::war1812::{
    model::Command,
    scenario::{Side, Waters},
};

/// It counts a lake its own with this many times the enemy's guns, and this many more.
const TIMES_TO_RULE_A_LAKE: u32 = 2;
const SPARE_GUNS_TO_RULE_A_LAKE: u32 = 20;
/// Guns a season are counted in tenths, so that rounding down loses little.
const TENTHS: i64 = 10;
/// In the score of a naval battle, before the dice.
const LEAST_LEAD_TO_SORTIE: i32 = 2;

impl Staff<'_> {
    /// Sends out every raider, or blockades first the coasts that open the way to the most points.
    pub(super) fn station(&self) -> Option<Command> {
        self.best(|action| match *action {
            Command::AssignShips { .. } => Some(0),
            Command::Blockade { coast } => Some(self.points_on(self.rules.waters.known(coast))),
            _ => None,
        })
    }

    /// Those of the American ports on a coast.
    fn points_on(&self, coast: Waters) -> i64 {
        let is_port = |place| self.rules.map.ways_from(place).any(|way| way.waters == Some(coast));
        self.state.held[Side::Us].filter(is_port).iter().map(|port| self.points(port)).sum()
    }

    /// Builds the most guns a season on any lake that it does not yet rule, and raiders elsewhere.
    pub(super) fn build(&self) -> Option<Command> {
        let rules = self.rules;
        self.best(|action| {
            let Command::Build { yard, class } = *action else {
                return None;
            };
            let waters = rules.yard_of[rules.places.known(yard)].expect("a listed yard has waters");
            let class = &rules.classes[rules.classes.known(class)];
            let is_lake = rules.sets.lakes.contains(waters);
            if is_lake && self.is_master_of(waters) {
                return None;
            }
            let worth = if is_lake { class.guns } else { class.gun_value };
            Some(i64::from(worth) * TENTHS / i64::from(class.seasons))
        })
    }

    fn is_master_of(&self, lake: Waters) -> bool {
        let guns = |side| self.rules.guns(self.state, side, lake);
        guns(self.side) >= TIMES_TO_RULE_A_LAKE * guns(self.side.enemy()) + SPARE_GUNS_TO_RULE_A_LAKE
    }

    pub(super) fn sortie(&self) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        self.best(|action| {
            let Command::Sortie { waters } = *action else {
                return None;
            };
            let waters = rules.waters.known(waters);
            let score = |it| rules.guns_score(state, it, waters) + rules.admirals_score(state, it, waters);
            let lead = score(self.side) - score(self.side.enemy());
            (lead >= LEAST_LEAD_TO_SORTIE).then_some(lead.into())
        })
    }
}
