//! Commanders' posts, and their journeys between them.

use std::cmp::Reverse;

use super::{orders::days_to_ride, scoring::resolve_scoring};
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::war1812::{
        model::{Command, Commander, CommanderNo, Event, ForceNo, Post, Reason, Stage, State, in_halves},
        rulebook::{SENIORITY, TRANSFER},
        scenario::{Day, Service, Side, War1812},
    },
};

/// war1812.naval_commanders
const LAKE_COMMANDER_COST: i32 = in_halves(1);
/// For a naval officer, or one whose force is gone.
const USUAL_JOURNEY_DAYS: u32 = 14;
const FORCES_OFFERED: usize = 3;
const COASTS_OFFERED: usize = 1;

/// A transfer that the rules allow.
pub struct Transfer {
    commander: CommanderNo,
    post: Post,
    pub arrives: Day,
    /// In half points.
    pub cost: i32,
}

impl War1812 {
    /// Offers each commander the strongest forces, or the lakes and one coast, that have none.
    pub(super) fn list_transfers(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        for commander in state.commanders.iter().filter(|it| it.side == side && !it.is_lost) {
            let mut posts = self.vacancies(state, side, commander.service);
            if commander.service == Service::Naval {
                posts.sort_by_key(|&post| Reverse(self.is_on_a_lake(post)));
                posts.truncate(self.sets.lakes.len() + COASTS_OFFERED);
            } else {
                posts.sort_by_key(|post| Reverse(post.force().map(|it| state.force(it).men())));
                posts.truncate(FORCES_OFFERED);
            }
            for post in posts {
                if self.check_journey(state, commander, post).is_ok() {
                    let (force, waters) = (post.force(), self.waters_of(post));
                    extras.push(Command::Transfer { commander: commander.number, force, waters });
                }
            }
        }
    }

    /// Every post that a commander of this service could hold.
    pub fn posts(&self, state: &State, side: Side, service: Service) -> Vec<Post> {
        match service {
            Service::Naval => self.waters.indexes().map(Post::Waters).collect(),
            _ => state.forces_of(side).map(|force| Post::Force(force.number)).collect(),
        }
    }

    /// The posts where the side has no commander of this service.
    pub(super) fn vacancies(&self, state: &State, side: Side, service: Service) -> Vec<Post> {
        let mut posts = self.posts(state, side, service);
        for commander in state.serving(side, service) {
            posts.retain(|&post| post != commander.post);
        }
        posts
    }

    /// The post that a command names.
    pub fn find_post(
        &self,
        state: &State,
        side: Side,
        service: Service,
        force: Option<ForceNo>,
        waters: Option<Id>,
    ) -> Result<Post, Violation> {
        match (service, force, waters) {
            (Service::Naval, None, Some(waters)) => Ok(Post::Waters(self.waters.find(waters)?)),
            (Service::Army | Service::Native, Some(force), None) => {
                Ok(Post::Force(state.find_own_force(side, force)?.number))
            }
            _ => Err(SENIORITY.refuse(format_args!("Give `waters` for a naval commander, and `force` for any other."))),
        }
    }

    /// The `waters` by which commands, events and views name a post.
    pub fn waters_of(&self, post: Post) -> Option<Id> {
        post.waters().map(|waters| self.waters.id(waters))
    }

    pub fn check_transfer(
        &self,
        state: &State,
        side: Side,
        number: CommanderNo,
        force: Option<ForceNo>,
        waters: Option<Id>,
    ) -> Result<Transfer, Violation> {
        state.check_stage(Stage::Orders)?;
        let commander = state.find_own_commander(side, number)?;
        let post = self.find_post(state, side, commander.service, force, waters)?;
        self.check_journey(state, commander, post)
    }

    fn check_journey(&self, state: &State, commander: &Commander, post: Post) -> Result<Transfer, Violation> {
        let is_travelling = commander.is_travelling();
        require!(!is_travelling, TRANSFER, "He is travelling. Wait until he reaches his post.");
        require!(commander.post != post, TRANSFER, "He is there already.");
        let cost = self.posting_cost(commander.side, commander.post, post);
        state.check_cost(cost)?;
        let days = match (commander.post, post) {
            (Post::Force(from), Post::Force(to)) => {
                let [from, to] = [from, to].map(|force| state.force(force).position.place);
                days_to_ride(self.map.miles(from, to))
            }
            _ => USUAL_JOURNEY_DAYS,
        };
        let arrives = state.month.first_day().plus(days);
        Ok(Transfer { commander: commander.number, post, arrives, cost })
    }

    /// Britain pays for each commander that it sends to the lakes.
    pub(super) fn posting_cost(&self, side: Side, from: Post, to: Post) -> i32 {
        let comes_to_lakes = self.is_on_a_lake(to) && !self.is_on_a_lake(from);
        if side == Side::British && comes_to_lakes { LAKE_COMMANDER_COST } else { 0 }
    }

    fn is_on_a_lake(&self, post: Post) -> bool {
        post.waters().is_some_and(|waters| self.sets.lakes.contains(waters))
    }

    pub(super) fn resolve_transfer(&self, transfer: Transfer, cx: &mut Resolution<Self>) {
        self.resolve_posting(transfer.commander, transfer.post, Some(transfer.arrives), cx);
        resolve_scoring(Reason::Commander, None, -transfer.cost, cx);
    }

    /// Without `arrives`, he is there at once.
    pub fn resolve_posting(&self, commander: CommanderNo, post: Post, arrives: Option<Day>, cx: &mut Resolution<Self>) {
        let (force, waters) = (post.force(), self.waters_of(post));
        cx.emit(Event::CommanderPosted { commander, force, waters, arrives });
    }

    /// Commanders who are due by `today` take up their posts.
    pub(super) fn resolve_journeys(&self, side: Side, today: Day, cx: &mut Resolution<Self>) {
        for position in 0..cx.state().commanders.len() {
            let commander = &cx.state().commanders[position];
            if commander.arrives.is_some_and(|day| day <= today) && commander.side == side {
                cx.emit(Event::CommanderArrived { commander: commander.number });
            }
        }
    }
}
