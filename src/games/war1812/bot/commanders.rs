//! Where the bot puts its commanders.

use super::staff::Staff;
use crate::games::war1812::{
    model::{Command, Commander, Force, Post},
    scenario::{FIRST_YEAR, Service, Side},
};

/// Added to the days to the enemy, so that what is very near does not outweigh all else.
const DAYS_OF_PREPARATION: i64 = 20;
/// A force's promise is counted in tenths, so that rounding down loses little.
const TENTHS: i64 = 10;
/// A commander leaves his force only for one with more than this many times its promise.
const TIMES_BETTER_TO_TRANSFER: i64 = 3;

impl Staff<'_> {
    /// To the most promising forces, and to the lakes where it has ships.
    pub(super) fn appoint(&self) -> Option<Command> {
        self.best(|action| match *action {
            Command::Appoint { waters: Some(waters), .. } => {
                let waters = self.rules.waters.known(waters);
                let guns = self.rules.guns(self.state, self.side, waters);
                (self.rules.sets.lakes.contains(waters) && guns > 0).then_some(guns.into())
            }
            Command::Appoint { service, force: Some(force), .. } => {
                let force = self.state.force(force);
                let could_lead = service == Service::Army || force.is_all_warriors();
                Some(if could_lead { self.promise(force) } else { 0 })
            }
            _ => None,
        })
    }

    /// Every commander rolls, but for the Americans in 1812, who would mostly lose by it.
    pub(super) fn upgrade(&self) -> Option<Command> {
        let is_good_bet = self.side == Side::British || self.state.date().year > FIRST_YEAR;
        self.best(|action| {
            let Command::Upgrade { commander } = *action else { return None };
            (is_good_bet && !self.rules.rolls_unasked(self.state.commander(commander))).then_some(0)
        })
    }

    /// Sends a commander who has no force, or an idle and feeble one, to a better.
    pub(super) fn repost(&self) -> Option<Command> {
        let commanders = || self.state.serving(self.side, Service::Army);
        let at_posts = commanders().filter(|commander| !commander.is_travelling());
        let movable = at_posts.filter_map(|it| Some((self.present_use(it)?, it.number)));
        let (least_use, commander) = movable.min()?;

        let is_vacant = |force: &&Force| commanders().all(|it| it.post != Post::Force(force.number));
        let vacant = self.forces().filter(is_vacant);
        let (promise, force) = vacant.map(|force| (self.promise(force), force.number)).max()?;
        let transfer = Command::Transfer { commander, force: Some(force), waters: None };
        (promise > TIMES_BETTER_TO_TRANSFER * least_use).then_some(transfer)
    }

    /// The promise of the force that he leads, if any. `None` if it is too busy to spare him.
    fn present_use(&self, commander: &Commander) -> Option<i64> {
        let Post::Force(number) = commander.post else {
            return Some(0);
        };
        let force = self.state.force(number);
        if !force.is_idle() || self.state.has_courier(number) {
            return None;
        }
        let is_junior = self.state.leader(force).is_some_and(|it| it.number != commander.number);
        Some(if is_junior { 0 } else { self.promise(force) })
    }

    /// How much a commander could do with the force.
    fn promise(&self, force: &Force) -> i64 {
        let days = self.days_to_enemy(force.position.place) + DAYS_OF_PREPARATION;
        self.strength(force) * TENTHS / days
    }
}
