//! Appointing, rating and posting commanders.

use std::cmp::Reverse;

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    force::Force,
    orders::MESSAGE_MILES_PER_DAY,
    rules::*,
    state::{Commander, Post, State},
    terms::*,
    victory::{can_afford, score},
};
use crate::engine::{Id, Roll, Violation, require, text};

/// What a force with no commander counts as.
pub const LEADERLESS_INITIATIVE: u8 = 2;
/// For a naval officer, or one whose force is gone.
const USUAL_JOURNEY_DAYS: u32 = 14;

impl State {
    /// war1812.seniority
    pub fn senior(&self, is_there: impl Fn(&Commander) -> bool) -> Option<&Commander> {
        let present = self.commanders.iter().filter(|it| is_there(it) && it.arrives.is_none());
        present.max_by_key(|it| (it.rank, Reverse(it.number)))
    }

    /// war1812.offensive: a Native commander leads only a force of warriors.
    pub fn leader(&self, force: &Force) -> Option<&Commander> {
        self.senior(|it| {
            it.post == Post::Force(force.number) && (it.service == Service::Army || force.is_all_warriors())
        })
    }

    pub fn serving(&self, side: Side, service: Service) -> impl Iterator<Item = &Commander> {
        self.commanders.iter().filter(move |it| it.side == side && it.service == service && !it.lost)
    }

    fn own_commander(&self, side: Side, number: CommanderNo) -> Result<&Commander, Violation> {
        let commander = self.find_commander(number)?;
        require!(commander.side == side && !commander.lost, COMMANDERS, "Name a serving commander of your own side.");
        Ok(commander)
    }
}

impl War1812 {
    pub(super) fn check_allowance(&self, state: &State, side: Side, service: Service) -> Result<(), Violation> {
        let year = state.date().year;
        let mut this_year = state.commanders.iter().filter(|it| it.side == side && it.appointed == year);
        let (new, serving) =
            (this_year.clone().filter(|it| it.service == service).count(), state.serving(side, service).count());
        let (count, most, rule) = match (side, service, year == FIRST_YEAR) {
            (Side::British, Service::Army, _) => (serving, 6, &COMMANDERS),
            (Side::British, Service::Native, _) => (serving, 1, &COMMANDERS),
            (Side::Us, Service::Native, _) => (0, 0, &COMMANDERS),
            (Side::Us, Service::Army, true) => (new, self.options.us_commanders.into(), &COMMANDERS),
            (Side::Us, Service::Army, false) => (new, 3, &COMMANDERS),
            (Side::British, Service::Naval, first) => (new, if first { 1 } else { 5 }, &NAVAL_COMMANDERS),
            (Side::Us, Service::Naval, first) => (new, if first { 3 } else { 2 }, &NAVAL_COMMANDERS),
        };
        require!(count < most, rule, "The side has all the commanders of that service that it may have this year.");
        require!(!this_year.any(|it| it.has_rolled), UPGRADE, "Every appointment comes before the first upgrade roll.");
        Ok(())
    }

    pub(super) fn find_post(
        &self,
        state: &State,
        (side, service): (Side, Service),
        force: Option<ForceNo>,
        waters: Option<Id>,
    ) -> Result<Post, Violation> {
        match (service, force, waters) {
            (Service::Naval, None, Some(waters)) => Ok(Post::Waters(self.index.waters.find(waters)? as u8)),
            (Service::Army | Service::Native, Some(force), None) => {
                state.own_force(side, force).map(|_| Post::Force(force))
            }
            _ => Err(SENIORITY.refuse(format_args!("Give `waters` for a naval commander, and `force` for any other."))),
        }
    }

    /// In half points.
    pub(super) fn appointment_cost(&self, state: &State, side: Side, service: Service, post: Post) -> i32 {
        let is_extra = side == Side::British && service == Service::Army && state.serving(side, service).count() >= 3;
        2 * i32::from(is_extra) + self.lake_cost(side, Post::None, post)
    }

    /// war1812.naval_commanders
    pub(super) fn lake_cost(&self, side: Side, from: Post, to: Post) -> i32 {
        let is_lake = |post| matches!(post, Post::Waters(waters) if self.sets.lakes.contains(waters));
        2 * i32::from(side == Side::British && is_lake(to) && !is_lake(from))
    }

    pub(super) fn check_appoint(
        &self,
        state: &State,
        side: Side,
        service: Service,
        post: Post,
    ) -> Result<(), Violation> {
        state.require_stage(Stage::Commanders)?;
        self.check_allowance(state, side, service)?;
        can_afford(state, self.appointment_cost(state, side, service, post))
    }

    pub(super) fn appoint(&self, side: Side, service: Service, post: Post, rank: u8, cx: &mut Cx) {
        let state = cx.state();
        let (commander, cost) =
            (CommanderNo(state.commanders.len() as u32 + 1), self.appointment_cost(state, side, service, post));
        // war1812.historical_commanders
        let earlier = state.commanders.iter().filter(|it| it.side == side && it.service == service).count();
        let mut names = self.parts.commanders.iter().filter(|it| it.side == side && it.service == service);
        let listed = names.nth(earlier).filter(|_| self.options.historical_commanders);
        let usual = if (side == Side::British) == (service == Service::Naval) { 3 } else { 4 };
        let initiative = listed.map_or(usual, |it| it.initiative);
        cx.emit(Event::CommanderAppointed {
            commander,
            side,
            service,
            rank,
            initiative,
            listed: listed.map(|it| it.id),
        });
        self.post(commander, post, None, cx);
        score(Reason::Commander, None, -cost, cx);
    }

    pub(super) fn post(&self, commander: CommanderNo, post: Post, arrives: Option<Day>, cx: &mut Cx) {
        let (force, waters) = self.post_fields(post);
        cx.emit(Event::CommanderPosted { commander, force, waters, arrives });
    }

    pub(super) fn post_fields(&self, post: Post) -> (Option<ForceNo>, Option<Id>) {
        match post {
            Post::None => (None, None),
            Post::Force(force) => (Some(force), None),
            Post::Waters(waters) => (None, Some(self.waters(waters).id)),
        }
    }

    pub(super) fn check_upgrade(&self, state: &State, side: Side, number: CommanderNo) -> Result<(), Violation> {
        state.require_stage(Stage::Commanders)?;
        let commander = state.own_commander(side, number)?;
        require!(commander.listed.is_none(), HISTORICAL_COMMANDERS, "A historical commander keeps his rating.");
        require!(
            commander.appointed == state.date().year && !commander.has_rolled,
            UPGRADE,
            "A commander rolls once, when he is appointed."
        );
        Ok(())
    }

    pub(super) fn upgrade(&self, number: CommanderNo, cx: &mut Cx) {
        let Ok(&commander) = cx.state().find_commander(number) else { return };
        let (modifier, reason) = match (commander.side, commander.appointed) {
            (Side::British, _) => (0, ""),
            (Side::Us, FIRST_YEAR) => (-2, "American, in 1812"),
            (Side::Us, _) => (2, "American, after 1812"),
        };
        let name = self.commander_name(commander);
        let roll = Roll::new(&UPGRADE, 1, 6, text!("Upgrade of {name}")).by(commander.side.seat());
        let initiative = cx.roll(roll.modifier(modifier, reason), |dice| {
            let initiative = match dice.total {
                ..=1 => 2,
                2 | 3 => commander.initiative,
                4 | 5 => 5,
                6.. => 6,
            };
            (initiative, text!("initiative {initiative}"))
        });
        cx.emit(Event::CommanderRated { commander: number, initiative });
    }

    /// Gives the new post.
    pub(super) fn check_transfer(
        &self,
        state: &State,
        side: Side,
        number: CommanderNo,
        (force, waters): (Option<ForceNo>, Option<Id>),
    ) -> Result<Post, Violation> {
        state.require_stage(Stage::Orders)?;
        let commander = state.own_commander(side, number)?;
        let post = self.find_post(state, (side, commander.service), force, waters)?;
        require!(commander.arrives.is_none(), TRANSFER, "He is travelling. Wait until he reaches his post.");
        require!(commander.post != post, TRANSFER, "He is there already.");
        can_afford(state, self.lake_cost(side, commander.post, post)).map(|()| post)
    }

    pub(super) fn transfer(&self, number: CommanderNo, post: Post, cx: &mut Cx) {
        let state = cx.state();
        let Ok(&commander) = state.find_commander(number) else { return };
        let place =
            |post| if let Post::Force(force) = post { state.force(force).map(|it| it.position.place) } else { None };
        let miles = place(commander.post).zip(place(post)).map(|(from, to)| self.map.miles(from, to));
        let days = miles.map_or(USUAL_JOURNEY_DAYS, |miles| miles.div_ceil(MESSAGE_MILES_PER_DAY));
        self.post(number, post, Some(state.month.first_day().plus(days)), cx);
        score(Reason::Commander, None, -self.lake_cost(commander.side, commander.post, post), cx);
    }

    pub(super) fn receive_commanders(&self, side: Side, today: Day, cx: &mut Cx) {
        for at in 0..cx.state().commanders.len() {
            let commander = &cx.state().commanders[at];
            if commander.arrives.is_some_and(|day| day <= today) && commander.side == side {
                cx.emit(Event::CommanderArrived { commander: commander.number });
            }
        }
    }

    /// The posts that are worth offering: those where the side has no commander of this service.
    pub(super) fn vacancies(&self, state: &State, side: Side, service: Service) -> Vec<Post> {
        let mut posts: Vec<Post> = match service {
            Service::Naval => (0..self.parts.waters.len() as u8).map(Post::Waters).collect(),
            _ => state.forces_of(side).map(|force| Post::Force(force.number)).collect(),
        };
        state.serving(side, service).for_each(|commander| posts.retain(|&post| post != commander.post));
        posts
    }

    pub(super) fn list_appointments(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for commander in state.commanders.iter().filter(|it| it.side == side && !it.has_rolled).map(|it| it.number) {
            if self.check_upgrade(state, side, commander).is_ok() {
                actions.push(Command::Upgrade { commander });
            }
        }
        for service in [Service::Army, Service::Native, Service::Naval] {
            if self.check_allowance(state, side, service).is_err() {
                continue;
            }
            for post in self.vacancies(state, side, service) {
                if can_afford(state, self.appointment_cost(state, side, service, post)).is_ok() {
                    let (force, waters) = self.post_fields(post);
                    actions.push(Command::Appoint { service, force, waters, rank: None });
                }
            }
        }
    }

    /// Offers each commander the three strongest forces, or the lakes and one coast, that have none.
    pub(super) fn list_transfers(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        for commander in state.commanders.iter().filter(|it| it.side == side && !it.lost) {
            let mut posts = self.vacancies(state, side, commander.service);
            posts.sort_by_key(|&post| match post {
                Post::Force(force) => Reverse(state.force(force).map_or(0, Force::men)),
                Post::Waters(waters) => Reverse(self.sets.lakes.contains(waters).into()),
                Post::None => Reverse(0),
            });
            let most = if commander.service == Service::Naval { self.sets.lakes.count() as usize + 1 } else { 3 };
            for (force, waters) in posts.into_iter().take(most).map(|post| self.post_fields(post)) {
                if self.check_transfer(state, side, commander.number, (force, waters)).is_ok() {
                    extras.push(Command::Transfer { commander: commander.number, force, waters });
                }
            }
        }
    }
}
