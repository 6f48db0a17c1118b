//! Who commands a force, and what that lets it do.

use std::cmp::Reverse;

use crate::games::war1812::{
    model::{Commander, Force, Post, State, Task},
    scenario::{Service, Side},
};

/// war1812.initiative
const LEADERLESS_INITIATIVE: u8 = 2;

pub fn initiative_under(leader: Option<&Commander>) -> i32 {
    leader.map_or(LEADERLESS_INITIATIVE, |leader| leader.initiative).into()
}

impl State {
    /// war1812.seniority: the highest rank, and among equals the first appointed.
    pub(super) fn senior(&self, is_there: impl Fn(&Commander) -> bool) -> Option<&Commander> {
        let present = self.commanders.iter().filter(|it| is_there(it) && !it.is_travelling());
        present.max_by_key(|commander| (commander.rank, Reverse(commander.number)))
    }

    pub fn leader(&self, force: &Force) -> Option<&Commander> {
        self.senior(|commander| can_lead(commander, force))
    }

    pub fn is_led(&self, force: &Force) -> bool {
        self.commanders.iter().any(|commander| can_lead(commander, force) && !commander.is_travelling())
    }

    /// war1812.offensive: whether it has orders to fight, and a commander to carry them out.
    pub fn is_on_offensive(&self, force: &Force) -> bool {
        force.aim.task != Task::March && self.is_led(force)
    }

    pub fn serving(&self, side: Side, service: Service) -> impl Iterator<Item = &Commander> {
        let serving = self.commanders.iter().filter(|commander| !commander.is_lost);
        serving.filter(move |commander| commander.side == side && commander.service == service)
    }
}

/// A Native commander leads only a force of warriors.
fn can_lead(commander: &Commander, force: &Force) -> bool {
    commander.post == Post::Force(force.number) && (commander.service == Service::Army || force.is_all_warriors())
}
