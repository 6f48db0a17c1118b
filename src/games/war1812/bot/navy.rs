//! The bot's war at sea.

use super::staff::Staff;
use crate::games::war1812::{
    model::{Command, Sortie},
    play::GUNS_PER_POINT_OF_SCORE,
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
            Command::Blockade { coast } => {
                Some(self.rules.points_on(self.state, self.rules.waters.known(coast)).into())
            }
            _ => None,
        })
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

    /// Where the navy has only open orders.
    pub(super) fn sortie(&self) -> Option<Command> {
        self.best(|action| {
            let Command::Sortie { waters } = *action else { return None };
            let waters = self.rules.waters.known(waters);
            self.would_win(waters, self.rules.guns(self.state, self.side, waters)).then_some(0)
        })
    }

    /// The usual plan, with every sortie that it should win. `None` if that would change nothing.
    pub fn plan_navy(&self) -> Option<Command> {
        let Self { rules, state, side, .. } = *self;
        let standing = rules.check_naval_plan(state, side, None, None, &[]).ok()?;
        let is_worth_it = |waters| {
            self.would_win(waters, rules.guns(state, side, waters))
                && rules.check_fleets(state, Sortie { side, waters }).is_ok()
        };
        let mut plan = rules.usual_plan(state, side);
        let mut sorties = rules.sets.lakes.filter(is_worth_it);
        if let Some(coast) = self.coast_to_break().filter(|_| side == Side::Us) {
            plan.raiders.clear();
            sorties.set(coast, true);
        }
        plan.sorties = rules.waters.ids(sorties.iter());
        self.if_legal(Some(plan).filter(|plan| *plan != standing)?.into_command(side))
    }

    /// Where the whole ocean fleet should win, if there is a whole blockade to break.
    pub fn coast_to_break(&self) -> Option<Waters> {
        let Self { rules, state, .. } = *self;
        let guns = rules.ships_at_sea(state).map(|ship| state.ship(ship).guns).sum();
        let can_break =
            |&coast: &Waters| rules.admiral(state, Side::Us, coast).is_some() && self.would_win(coast, guns);
        rules.is_blockade_whole(&state.navy).then(|| rules.weakest_coast(state))?.filter(can_break)
    }

    fn would_win(&self, waters: Waters, guns: u32) -> bool {
        let Self { rules, state, side, .. } = *self;
        let score = |side, guns| (guns / GUNS_PER_POINT_OF_SCORE) as i32 + rules.admirals_score(state, side, waters);
        score(side, guns) - score(side.enemy(), rules.guns(state, side.enemy(), waters)) >= LEAST_LEAD_TO_SORTIE
    }
}
