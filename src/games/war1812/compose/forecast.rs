//! What would come of an order if every initiative check passed and the enemy stood still.
//!
//! The rules themselves play it out, a week at a time, on a copy of the position.

use crate::{
    dice::Source,
    engine::{Chance, Happening, Resolution, part::Dispatch},
    games::war1812::{
        model::{Command, Event, Force, ForceNo, Halt, State, Task},
        scenario::{Day, Place, War1812},
    },
};

/// It looks no further ahead than a year.
const MOST_WEEKS: u32 = 48;

pub struct Forecast {
    /// The position at the end, with no friends but those at the objective, and no enemy courier.
    pub state: State,
    /// The places that the force passes, from where it is now.
    pub stops: Vec<Place>,
    /// The first day of the move in which the order is opened.
    pub opened: Option<Day>,
    pub boats_ready: Option<Day>,
    /// Where it first goes without supply.
    pub hungry_near: Option<Place>,
    pub men_starved: u32,
    pub taken: Vec<Place>,
    pub has_raided: bool,
    pub joins: Option<ForceNo>,
    /// Why it stops, and the first day of that week.
    pub end: Option<(Halt, Day)>,
}

/// A roll of 1 is under every initiative.
struct Ones;

impl Chance for Ones {
    fn draw(&mut self, _: u32, _: bool, faces: &mut [u32]) -> Source {
        faces.fill(1);
        Source::Open
    }
}

impl War1812 {
    /// `order` is one that the rules accept for this force.
    pub(super) fn forecast(&self, now: &State, number: ForceNo, objective: Place, order: &Command) -> Forecast {
        let (force, courier) = (now.force(number), now.next_courier);
        let side = force.side;
        let mut state = now.clone();
        let stays_at_objective = |it: &Force| it.is_at(objective) && it.is_idle() && it.aim.task != Task::Raid;
        state.forces.retain(|it| it.side != side || it.number == number || stays_at_objective(it));
        state.couriers.retain(|courier| courier.force == number);
        let checked = self.check(now, side.seat(), order).expect("only an accepted order is forecast");
        self.resolve(side.seat(), checked, &mut Resolution::new(self, &mut state, &mut Ones, None));

        let mut forecast = Forecast {
            state,
            stops: vec![force.position.place],
            opened: None,
            boats_ready: force.boats.filter(|&ready| ready > now.month.first_day()),
            hungry_near: None,
            men_starved: 0,
            taken: Vec::new(),
            has_raided: false,
            joins: None,
            end: None,
        };
        for day in (0..MOST_WEEKS).map(|week| now.month.first_day().plus(week * Day::PER_WEEK)) {
            let (before, mut log) = (forecast.state.force(number).clone(), Vec::new());
            self.resolve_week(side, day, &mut Resolution::new(self, &mut forecast.state, &mut Ones, Some(&mut log)));
            for happening in &log {
                match *happening {
                    Happening::Event(Event::OrderDelivered { courier: it, .. }) if it == courier => {
                        forecast.opened = Some(day)
                    }
                    Happening::Event(ref event) => self.note(&mut forecast, number, event, day),
                    Happening::Roll(_) => {}
                }
            }
            let Some(after) = forecast.state.get_force(number) else { break };
            forecast.men_starved += before.men() - after.men();
            if !after.is_supplied {
                forecast.hungry_near.get_or_insert(after.position.place);
            }
            // A force that is there already, or face to face with the enemy, halts with no event.
            let is_gathering = after.boats.is_some_and(|ready| ready > day);
            if forecast.opened.is_some() && after.is_idle() {
                forecast.end.get_or_insert((Halt::Arrived, day));
            } else if forecast.opened.is_some() && after.position == before.position && !is_gathering {
                forecast.end.get_or_insert((Halt::Blocked, day));
            }
            if forecast.end.is_some() {
                break;
            }
        }
        forecast
    }

    fn note(&self, forecast: &mut Forecast, number: ForceNo, event: &Event, day: Day) {
        let is_obeying = forecast.opened.is_some() && forecast.end.is_none();
        match *event {
            Event::Reached { force, place, .. } if force == number && forecast.end.is_none() => {
                forecast.stops.push(self.places.known(place));
            }
            Event::BoatsSought { force, ready } if force == number && forecast.end.is_none() => {
                forecast.boats_ready = Some(ready)
            }
            Event::Halted { force, why } if force == number && is_obeying => forecast.end = Some((why, day)),
            Event::Withdrew { force, .. } if force == number && is_obeying => forecast.end = Some((Halt::Arrived, day)),
            Event::Merged { force, into } if force == number => forecast.joins = Some(into),
            Event::Captured { place, .. } => forecast.taken.push(self.places.known(place)),
            Event::Raided { .. } if forecast.opened.is_some() => forecast.has_raided = true,
            _ => {}
        }
    }
}
