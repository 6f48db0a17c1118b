//! The ideas of the simple lines. Each makes its side's choices on land, and leaves the routine to the quick bot.

use std::cmp::Reverse;

use crate::games::war1812::{
    bot::Staff,
    model::{Command, Force, NavalPlan, Purchase, Stage, State, Task, in_halves},
    scenario::{FIRST_YEAR, Place, Service, Side, War1812},
};

/// The points that a Britain which buys an army keeps back.
const KEPT_BACK: i32 = in_halves(50);
/// A rush weighs so many of the nearest prizes.
const PRIZES_IN_SIGHT: usize = 12;
/// The share of the side's men, in percent, that one army gathers before it sets out.
const PERCENT_TO_GATHER: u32 = 40;

pub fn with_staff(
    rules: &War1812,
    state: &State,
    side: Side,
    actions: &[Command],
    tactic: fn(&Staff<'_>) -> Option<Command>,
) -> Option<Command> {
    tactic(&Staff { rules, state, side, actions })
}

/// The month's routine, then the first new order that `aim` gives a force, and then a pass.
fn direct(staff: &Staff<'_>, aim: impl Fn(&Force) -> Option<(Place, Task)>) -> Option<Command> {
    let Staff { rules, state, .. } = *staff;
    state.stage().filter(|&stage| stage == Stage::Orders)?;
    let order = |force: &Force| {
        let (place, task) = aim(force).filter(|&aim| aim != (force.aim.objective, force.aim.task))?;
        let (objective, boats) = (rules.places.id(place), rules.is_quicker_by_boat(force, place));
        staff.if_legal(Command::Order { force: force.number, objective, task, boats })
    };
    let mut free = staff.forces().filter(|force| !state.has_courier(force.number));
    staff.routine().or_else(|| free.find_map(order)).or(Some(Command::Pass {}))
}

/// For a force that has a commander and no prize to go for: those that it could take, the nearest first.
fn prizes_for<'a>(staff: &'a Staff<'_>, force: &'a Force) -> impl Iterator<Item = Place> + 'a {
    let Staff { rules, state, .. } = *staff;
    let prizes = staff.prizes();
    let is_ready = state.is_led(force) && !prizes.contains(force.aim.objective);
    let barriers = rules.barriers(state, staff.side);
    let in_sight = rules.map.nearest(force.position.place).filter(move |&place| is_ready && prizes.contains(place));
    in_sight
        .take(PRIZES_IN_SIGHT)
        .filter(move |&place| rules.can_overawe(force, place) && staff.can_get_to(force, place, &barriers))
}

fn richest_for(staff: &Staff<'_>, force: &Force) -> Option<(Place, Task)> {
    Some((prizes_for(staff, force).min_by_key(|&place| Reverse(staff.rules.places[place].points))?, Task::Attack))
}

pub fn hold(staff: &Staff<'_>) -> Option<Command> {
    direct(staff, |_| None)
}

pub fn rush(staff: &Staff<'_>) -> Option<Command> {
    direct(staff, |force| richest_for(staff, force))
}

pub fn farm_raids(staff: &Staff<'_>) -> Option<Command> {
    let pays = |&place: &Place| !staff.state.raided.contains(place) && staff.rules.places[place].points > 1;
    direct(staff, |force| Some((prizes_for(staff, force).find(pays)?, Task::Raid)))
}

pub fn split(staff: &Staff<'_>) -> Option<Command> {
    let detach = |force: &Force| {
        let units = vec![force.units.last()?.number];
        staff.if_legal(Command::Detach { force: force.number, units, commander: None })
    };
    let attack = || direct(staff, |force| Some((prizes_for(staff, force).next()?, Task::Attack)));
    staff.forces().find_map(detach).or_else(attack)
}

pub fn stack(staff: &Staff<'_>) -> Option<Command> {
    let Staff { state, side, .. } = *staff;
    let Some(army) = staff.forces().filter(|force| state.is_led(force)).max_by_key(|force| force.men()) else {
        return hold(staff);
    };
    let is_gathered = army.men() * 100 >= staff.forces().map(Force::men).sum::<u32>() * PERCENT_TO_GATHER;
    let camp = Some(army.position.place).filter(|&place| state.held[side].contains(place));
    let join = |force: &Force| staff.if_legal(Command::Merge { force: force.number, into: army.number });
    staff.forces().find_map(join).or_else(|| {
        direct(staff, |force| match force.number == army.number {
            true => is_gathered.then(|| richest_for(staff, force))?,
            false => Some((camp.filter(|_| force.is_idle())?, Task::March)),
        })
    })
}

pub fn buy_an_army(staff: &Staff<'_>) -> Option<Command> {
    let Staff { rules, state, .. } = *staff;
    let garrison = |&port: &Place| staff.forces().filter(|it| it.is_at(port)).map(Force::men).sum::<u32>();
    let port = rules.landings(state).iter().max_by_key(garrison).map(|port| rules.places.id(port));
    let can_spend = state.date().year == FIRST_YEAR && state.half_points > KEPT_BACK;
    staff.if_legal(Command::Buy { item: Purchase::Regiment, place: port }).filter(|_| can_spend).or_else(|| rush(staff))
}

pub fn break_the_blockade(staff: &Staff<'_>) -> Option<Command> {
    let Staff { rules, state, side, .. } = *staff;
    let sortie =
        staff.coast_to_break().map(|coast| NavalPlan { sorties: vec![rules.waters.id(coast)], ..NavalPlan::NONE });
    let heaviest = staff.best(|action| {
        let Command::Build { yard, class } = *action else { return None };
        let is_on_a_coast = rules.sets.coasts.contains(rules.yard_of[rules.places.known(yard)]?);
        is_on_a_coast.then(|| rules.classes[rules.classes.known(class)].guns.into())
    });
    let admiral =
        rules.sets.coasts.first().filter(|&coast| rules.admiral(state, side, coast).is_none()).and_then(|coast| {
            let waters = Some(rules.waters.id(coast));
            staff.if_legal(Command::Appoint { service: Service::Naval, force: None, waters, rank: None })
        });
    admiral.or(heaviest).or_else(|| staff.if_legal(sortie?.into_command(side))).or_else(|| hold(staff))
}

/// A sealed sortie cannot be seen, so it leaves the coast that the American fleet would choose.
pub fn lift_before_sorties(staff: &Staff<'_>) -> Option<Command> {
    let Staff { rules, state, side, .. } = *staff;
    let threatened = Staff { side: side.enemy(), ..*staff }.coast_to_break().map(|coast| rules.waters.id(coast));
    let mut plan = rules.standing_plan(state, side);
    plan.blockade.retain(|&coast| Some(coast) != threatened);
    threatened.and_then(|_| staff.if_legal(plan.into_command(side))).or_else(|| hold(staff))
}
