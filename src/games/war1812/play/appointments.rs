//! Appointing commanders.

use super::scoring::resolve_scoring;
use crate::{
    engine::{Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, Post, Reason, Stage, State, in_halves},
        rulebook::{COMMANDERS, NAVAL_COMMANDERS, UPGRADE},
        scenario::{FIRST_YEAR, ListedCommander, Service, Side, War1812},
    },
};

pub const LOWEST_RANK: u8 = 1;
const FREE_BRITISH_ARMY_COMMANDERS: usize = 3;
const EXTRA_COMMANDER_COST: i32 = in_halves(1);

/// An appointment that the rules allow.
pub struct Appointment {
    side: Side,
    service: Service,
    post: Post,
    rank: u8,
    /// In half points.
    pub cost: i32,
}

/// How many commanders of one service a side may have.
enum Allowance {
    /// At any one time, so that those lost can be replaced.
    Serving(usize),
    /// Appointed this year, whatever has become of the others.
    New(usize),
}

impl War1812 {
    pub(super) fn list_appointments(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for commander in state.commanders.iter().filter(|it| it.side == side && !it.has_rolled) {
            if self.check_upgrade(state, side, commander.number).is_ok() {
                actions.push(Command::Upgrade { commander: commander.number });
            }
        }
        for service in [Service::Army, Service::Native, Service::Naval] {
            if self.check_allowance(state, side, service).is_err() {
                continue;
            }
            for post in self.vacancies(state, side, service) {
                if state.can_afford(self.appointment_cost(state, side, service, post)) {
                    let (force, waters) = (post.force(), self.waters_of(post));
                    actions.push(Command::Appoint { service, force, waters, rank: None });
                }
            }
        }
    }

    pub fn check_appoint(
        &self,
        state: &State,
        side: Side,
        service: Service,
        post: Post,
        rank: Option<u8>,
    ) -> Result<Appointment, Violation> {
        state.check_stage(Stage::Commanders)?;
        self.check_allowance(state, side, service)?;
        let cost = self.appointment_cost(state, side, service, post);
        state.check_cost(cost)?;
        Ok(Appointment { side, service, post, rank: rank.unwrap_or(LOWEST_RANK), cost })
    }

    fn check_allowance(&self, state: &State, side: Side, service: Service) -> Result<(), Violation> {
        let year = state.date().year;
        let own = state.commanders.iter().filter(|commander| commander.side == side);
        let mut new = own.filter(|commander| commander.year_appointed == year);
        let has_room = match self.allowance(side, service, year) {
            Allowance::Serving(most) => state.serving(side, service).count() < most,
            Allowance::New(most) => new.clone().filter(|it| it.service == service).count() < most,
        };
        let rule = if service == Service::Naval { &NAVAL_COMMANDERS } else { &COMMANDERS };
        require!(has_room, rule, "The side has all the commanders of that service that it may have this year.");
        let has_rolled = new.any(|commander| commander.has_rolled);
        require!(!has_rolled, UPGRADE, "Every appointment comes before the first upgrade roll.");
        Ok(())
    }

    fn allowance(&self, side: Side, service: Service, year: u16) -> Allowance {
        match (side, service, year) {
            (Side::British, Service::Army, _) => Allowance::Serving(6),
            (Side::British, Service::Native, _) => Allowance::Serving(1),
            (Side::British, Service::Naval, FIRST_YEAR) => Allowance::New(1),
            (Side::British, Service::Naval, _) => Allowance::New(5),
            (Side::Us, Service::Army, FIRST_YEAR) => Allowance::New(self.options.us_commanders.into()),
            (Side::Us, Service::Army, _) => Allowance::New(3),
            (Side::Us, Service::Native, _) => Allowance::Serving(0),
            (Side::Us, Service::Naval, FIRST_YEAR) => Allowance::New(3),
            (Side::Us, Service::Naval, _) => Allowance::New(2),
        }
    }

    fn appointment_cost(&self, state: &State, side: Side, service: Service, post: Post) -> i32 {
        let is_extra = side == Side::British
            && service == Service::Army
            && state.serving(side, service).count() >= FREE_BRITISH_ARMY_COMMANDERS;
        if is_extra { EXTRA_COMMANDER_COST } else { self.posting_cost(side, Post::None, post) }
    }

    pub(super) fn resolve_appoint(&self, appointment: Appointment, cx: &mut Resolution<Self>) {
        let Appointment { side, service, post, rank, cost } = appointment;
        let commander = cx.state().next_commander();
        let (listed, initiative) = match self.next_historical(cx.state(), side, service) {
            Some(historical) => (Some(historical.id), historical.initiative),
            None => (None, starting_initiative(side, service)),
        };
        cx.emit(Event::CommanderAppointed { commander, side, service, rank, initiative, listed });
        self.resolve_posting(commander, post, None, cx);
        resolve_scoring(Reason::Commander, None, -cost, cx);
    }

    /// `None` without the option, or once the list has run out.
    fn next_historical(&self, state: &State, side: Side, service: Service) -> Option<&ListedCommander> {
        if !self.options.historical_commanders {
            return None;
        }
        let earlier = state.commanders.iter().filter(|it| it.side == side && it.service == service);
        let listed = self.commanders.values();
        listed.filter(|it| it.side == side && it.service == service).nth(earlier.count())
    }
}

fn starting_initiative(side: Side, service: Service) -> u8 {
    match (side, service) {
        (Side::British, Service::Army | Service::Native) | (Side::Us, Service::Naval) => 4,
        (Side::Us, Service::Army | Service::Native) | (Side::British, Service::Naval) => 3,
    }
}
