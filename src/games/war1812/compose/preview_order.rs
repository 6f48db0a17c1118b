//! What an order would lead to: its route and dates, supply on the way, and the enemy in its path.

use super::forecast::Forecast;
use crate::{
    engine::{
        Likelihood, Preview,
        part::Model,
        wording::{capitalised, counted, listed},
    },
    games::war1812::{
        model::{Aim, Command, Force, Halt, State, Task, in_halves},
        play::{Chooser, initiative_under},
        scenario::{Day, Place, War1812},
        show::{men, victory_points},
    },
};

impl War1812 {
    pub(super) fn preview_order(&self, state: &State, force: &Force, aim: Aim, order: &Command) -> Preview {
        let forecast = self.forecast(state, force.number, aim.objective, order);
        if forecast.opened.is_none() {
            return Preview::default().warning(self.courier_warnings(state, force, &forecast));
        }
        let route = self.forecast_route(&forecast, force, aim);
        let has_to_move = !force.is_at(aim.objective) && !matches!(forecast.end, Some((Halt::NoRoute, _)));
        let mut preview = Preview::along(self.places.ids(route));
        if let Some((Halt::Arrived | Halt::Blocked, last_week)) = forecast.end.filter(|_| has_to_move) {
            let weeks = (last_week.0 - state.month.first_day().0) / Day::PER_WEEK + 1;
            preview = preview.costing(weeks as i32, format_args!("at least {}", counted(weeks, "week")));
        }
        preview
            .warning(self.prize_warnings(state, &forecast, force, aim))
            .warning(self.courier_warnings(state, force, &forecast))
            .warning(
                forecast
                    .boats_ready
                    .filter(|_| aim.may_use_boats && has_to_move)
                    .map(|day| format!("The force gathers boats until {day}.")),
            )
            .warning(self.arrival_warning(&forecast, force, aim))
            .warning(has_to_move.then(|| initiative_warning(state, force)))
            .warning(self.supply_warning(&forecast, force))
            .warning(has_to_move.then(|| self.garrison_warning(state, force)).flatten())
            .warning(self.contact_warning(forecast, force))
    }

    /// Past an enemy that stops it, the way that it was following.
    fn forecast_route(&self, forecast: &Forecast, force: &Force, aim: Aim) -> Vec<Place> {
        let mut stops = forecast.stops.clone();
        // A force that turns back comes to its last place again.
        stops.dedup();
        if matches!(forecast.end, Some((Halt::Blocked, _))) && stops.last() != Some(&aim.objective) {
            let barriers = self.barriers(&forecast.state, force.side);
            let last_clear = stops.iter().rposition(|&stop| !barriers.occupied.contains(stop)).unwrap_or(0);
            if let Some(found) = self.route(&forecast.state, force, aim, stops[last_clear], &barriers) {
                let onward = Vec::from_iter(self.map.stops(found.goal, &found.way_back));
                stops.splice(last_clear.., onward.into_iter().rev());
            }
        }
        stops
    }

    fn courier_warnings(&self, state: &State, force: &Force, forecast: &Forecast) -> Vec<String> {
        let due = state.month.first_day().plus(self.courier_days(state, force));
        let mut warnings = vec![match forecast.opened {
            Some(day) if day == due => format!("The order reaches the force on {due}."),
            Some(day) => format!("The courier is due on {due}, and the order takes effect on {day}."),
            None => format!("The courier is due on {due}, but cannot get through while the supply line is cut."),
        }];
        let earlier = state.couriers.iter().filter(|courier| courier.force == force.number && courier.arrives > due);
        let fate = if self.revision.dates_orders() { "but this one will void it" } else { "and will replace this one" };
        warnings.extend(earlier.map(|courier| format!("An earlier order arrives on {}, {fate}.", courier.arrives)));
        warnings
    }

    fn arrival_warning(&self, forecast: &Forecast, force: &Force, aim: Aim) -> Option<String> {
        let objective = &self.places[aim.objective].name;

        Some(match forecast.end {
            None => format!("It would take over a year to reach {objective}."),
            Some((Halt::Arrived, _)) if forecast.stops.len() == 1 && force.is_at(aim.objective) => return None,
            Some((Halt::Arrived | Halt::Withdrawn, week)) => {
                let host = forecast.joins.map(|host| format!(", and joins {}", self.the_force(&forecast.state, host)));
                format!("At best the force reaches {objective} in the week of {week}{}.", host.unwrap_or_default())
            }
            Some((Halt::Blocked | Halt::Obstacle, week)) => {
                let there = self.whereabouts(forecast.state.force(force.number));
                format!("At best the force meets the enemy {there} in the week of {week}, if they stay where they are.")
            }
            Some((Halt::NoRoute, _)) => {
                let is_barred =
                    !forecast.state.is_led(force) && forecast.state.held[force.side.enemy()].contains(aim.objective);
                let why = if is_barred {
                    "with no commander it cannot enter an enemy place"
                } else {
                    "the enemy or closed waters bar every way"
                };
                format!("As things stand the force will halt and drop the order to go to {objective}: {why}.")
            }
        })
    }

    fn supply_warning(&self, forecast: &Forecast, force: &Force) -> Option<String> {
        let (near, lost) = (&self.places[forecast.hungry_near?].name, men(forecast.men_starved));
        let is_still_hungry = forecast.state.get_force(force.number).is_some_and(|force| !force.is_supplied);
        let afterwards = if is_still_hungry { ", and more each week that it stays" } else { " before it is fed again" };
        Some(format!("The force goes out of supply near {near}, and loses at least {lost}{afterwards}."))
    }

    fn prize_warnings(&self, state: &State, forecast: &Forecast, force: &Force, aim: Aim) -> Vec<String> {
        let worth = |place: Place| u32::from(self.places[place].points);
        let in_points = |points: u32| victory_points(in_halves(points as i32));
        let (name, mut warnings) = (&self.places[aim.objective].name, Vec::new());
        if !forecast.taken.is_empty() {
            let names = listed(forecast.taken.iter().map(|&place| self.places[place].name.as_str()));
            let points = in_points(forecast.taken.iter().copied().map(worth).sum());
            warnings.push(format!("If nobody bars the way, it takes {names}, worth {points}."));
        }
        if forecast.has_raided {
            warnings.push(format!("Unopposed, the raid on {name} is worth {}.", in_points(worth(aim.objective) / 2)));
        }
        if aim.task == Task::Raid && state.held[force.side].contains(aim.objective) {
            warnings.push(format!("{name} is your own, so there is nothing to raid unless the enemy takes it first."));
        }
        let is_still_theirs =
            state.held[force.side.enemy()].contains(aim.objective) && !forecast.taken.contains(&aim.objective);
        let on_arrival = forecast.state.get_force(force.number).unwrap_or(force);
        if is_still_theirs && !forecast.has_raided {
            if aim.task == Task::March {
                warnings.push(format!("A march does not take {name}. Only an attack does."));
            } else if !self.can_overawe(on_arrival, aim.objective) {
                let needed = men(self.men_to_overawe(force.side, aim.objective));
                warnings.push(format!("The force is too weak to take or raid {name}, which needs {needed}."));
            } else if aim.task == Task::Raid && state.raided.contains(aim.objective) {
                warnings.push(format!("{name} has been raided this season, and yields nothing more until the next."));
            }
        }
        warnings
    }

    fn garrison_warning(&self, state: &State, force: &Force) -> Option<String> {
        let here = force.position.place;
        let (place, mut friends) = (&self.places[here], state.forces_of(force.side));
        let is_guarded = friends.any(|other| other.number != force.number && other.is_at(here) && other.is_idle());
        let is_left_open =
            force.is_at(here) && state.held[force.side].contains(here) && place.points > 0 && !is_guarded;
        let worth = victory_points(in_halves(place.points.into()));
        is_left_open.then(|| format!("{}, worth {worth}, is left without a garrison.", capitalised(&place.name)))
    }

    fn contact_warning(&self, Forecast { mut state, joins, .. }: Forecast, force: &Force) -> Option<String> {
        let opening = self.opening_of(self.next_contact(&state, Chooser::Either)?);
        self.apply(&mut state, &opening);
        let battle = Some(state.battle()).filter(|battle| battle.forces.contains(&joins.unwrap_or(force.number)))?;
        let [ours, theirs] = [force.side, force.side.enemy()].map(|side| men(battle.men_of(&state, side)));
        let odds = self.odds_words(&state, battle, force.side);
        Some(format!("With {ours} against {theirs}, if all turn out and nobody is surprised, {odds}."))
    }
}

fn initiative_warning(state: &State, force: &Force) -> String {
    let initiative = initiative_under(state.leader(force));
    let chance = Likelihood::of(1, 6, |die| die < initiative);
    let checks = if force.is_moving { "passing each obstacle" } else { "setting out, and of passing each obstacle," };
    format!("The force's chance of {checks} is {chance} a week.")
}
