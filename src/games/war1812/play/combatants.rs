//! Who is in a battle.

use super::seniority::initiative_under;
use crate::games::war1812::{
    model::{Battle, Commander, Force, Site, State, Unit},
    scenario::{Side, War1812},
};

impl Battle {
    pub fn forces_of<'a>(&self, state: &'a State, side: Side) -> impl Iterator<Item = &'a Force> {
        let forces = self.forces.iter().map(|&number| state.force(number));
        forces.filter(move |force| force.side == side)
    }

    pub fn units_of<'a>(&self, state: &'a State, side: Side) -> impl Iterator<Item = &'a Unit> {
        self.forces_of(state, side).flat_map(|force| &force.units)
    }

    /// Those who turned out.
    pub fn men_of(&self, state: &State, side: Side) -> u32 {
        self.units_of(state, side).map(|unit| self.men_engaged(unit)).sum()
    }

    /// The senior of the leaders of the side's forces.
    pub fn leader_of<'a>(&self, state: &'a State, side: Side) -> Option<&'a Commander> {
        state.senior(|commander| {
            let mut leaders = self.forces_of(state, side).filter_map(|force| state.leader(force));
            leaders.any(|leader| leader.number == commander.number)
        })
    }

    pub fn initiative_of(&self, state: &State, side: Side) -> i32 {
        initiative_under(self.leader_of(state, side))
    }

    /// Whether it is a sea battle that the side's naval commanders have missed.
    pub(super) fn is_admiral_away(&self, side: Side) -> bool {
        side == Side::British && matches!(self.site, Site::Sea { is_commander_absent: true, .. })
    }
}

impl War1812 {
    /// Every commander who is there, of both sides, whether he leads or not.
    pub fn commanders_in<'a>(&self, state: &'a State, battle: &Battle) -> impl Iterator<Item = &'a Commander> {
        let at_posts = state.commanders.iter().filter(|commander| !commander.is_travelling());
        at_posts.filter(|commander| match battle.site {
            Site::Land(_) => commander.post.force().is_some_and(|it| battle.forces.contains(&it)),
            Site::Sea { waters, .. } => self.is_stationed(commander, waters) && !battle.is_admiral_away(commander.side),
        })
    }
}
