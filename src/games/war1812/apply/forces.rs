//! Orders, units, levies and commanders.

use crate::games::war1812::{
    War1812,
    event::Event,
    force::{Force, Source, Unit},
    state::*,
    terms::*,
};

impl War1812 {
    pub(super) fn fold_orders(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::CourierSent { courier, side, force, arrives } => {
                let month = state.month;
                state.force_mut(force)?.last_ordered = Some(month);
                state.couriers.push(Courier { number: courier, side, force, arrives, order: None });
                state.next_courier = CourierNo(courier.0 + 1);
            }
            Event::OrderSealed { courier, order, .. } => {
                state.couriers.iter_mut().find(|it| it.number == courier)?.order = Some(order);
            }
            Event::OrderDelivered { courier, force, order } => {
                state.couriers.retain(|it| it.number != courier);
                let force = state.force_mut(force)?;
                (force.objective, force.task) = (self.place_ix(order.objective)?, order.task);
                force.may_use_boats = order.boats;
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn fold_units(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::StrengthChanged { unit, to: 0, .. } | Event::StoodDown { unit } => {
                let force = state.find_unit(unit).ok()?.0.number;
                let units = &mut state.force_mut(force)?.units;
                units.retain(|it| it.number != unit);
                if units.is_empty() {
                    remove_force(state, force, Post::None);
                }
            }
            Event::StrengthChanged { unit, to, .. } => state.unit_mut(unit)?.men = to,
            Event::UnitTried { unit, quality, battles } => {
                let unit = state.unit_mut(unit)?;
                (unit.quality, unit.battles) = (quality, battles);
            }
            Event::LossesAssigned { unit, first } => state.unit_mut(unit)?.bears_losses = first,
            Event::Detached { force, from, ref units } => {
                let parent = state.force_mut(from)?;
                let place = parent.position.place;
                let mut child = Force { number: force, objective: place, task: Task::March, ..parent.clone() };
                (child.moving, child.last_ordered) = (false, None);
                child.units.retain(|unit| units.contains(&unit.number));
                parent.units.retain(|unit| !units.contains(&unit.number));
                add_force(state, child);
            }
            Event::Merged { force, into } => {
                let Force { units, boats, .. } = state.force(force)?.clone();
                let host = state.force_mut(into)?;
                // The larger part's boats serve the whole.
                if units.iter().map(|unit| unit.men).sum::<u32>() > host.men() {
                    host.boats = boats;
                }
                host.units.extend(units);
                remove_force(state, force, Post::Force(into));
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn fold_levies(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::ManpowerChanged { region, regulars, militia } => {
                let region = &mut state.regions[self.index.regions.get(region)?];
                (region.regulars, region.militia) = (regulars, militia);
            }
            Event::RegionInvaded { region } => state.regions[self.index.regions.get(region)?].invaded = true,
            Event::RegimentRaised { place, kind, men, training } => {
                state.volunteer_regiments += u32::from(matches!(kind, Troops::Volunteers | Troops::MountedVolunteers));
                state.mounted_regiments += u32::from(kind == Troops::MountedVolunteers);
                let (place, ready) = (self.place_ix(place)?, state.date().plus(2));
                state.recruits.push(Recruits { place, kind, men, training: training?, ready });
            }
            Event::TrainingEnded {} if !state.recruits.is_empty() => drop(state.recruits.remove(0)),
            Event::ArrivalMoved { arrival, due } => state.due[self.index.arrivals.get(arrival)?] = Some(due),
            Event::UnitPlaced { unit: number, side, kind, men, quality, force, place, listed, region, nation } => {
                let place = self.place_ix(place)?;
                let source = if let Some(listed) = listed {
                    let at = self.index.arrivals.get(listed).filter(|&at| at < self.parts.units.len())?;
                    state.due[at] = None;
                    Source::Listed(at as u16)
                } else if let Some(nation) = nation {
                    let at = self.index.nations.get(nation)?;
                    state.allies[at] = Some(side);
                    Source::Nation(at as u8)
                } else {
                    region
                        .and_then(|id| self.index.regions.get(id))
                        .map_or(Source::Extra, |at| Source::Region(at as u8))
                };
                if state.force(force).is_none() {
                    add_force(state, Force::new(force, side, place));
                }
                let (raised, men_raised) = (state.date(), men);
                let unit =
                    Unit { number, kind, men, men_raised, raised, quality, battles: 0, bears_losses: false, source };
                state.force_mut(force)?.units.push(unit);
                state.next_unit = UnitNo(number.0 + 1);
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn fold_commanders(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::CommanderAppointed { commander, side, service, rank, initiative, listed } => {
                state.commanders.push(Commander {
                    number: commander,
                    side,
                    service,
                    rank,
                    initiative,
                    appointed: state.month.date().year,
                    has_rolled: false,
                    listed: listed.and_then(|id| self.index.commanders.get(id)).map(|at| at as u8),
                    post: Post::None,
                    arrives: None,
                    lost: false,
                });
            }
            Event::CommanderPosted { commander, force, waters, arrives } => {
                let commander = state.commander_mut(commander)?;
                let waters = waters.and_then(|id| self.waters_ix(id)).map(Post::Waters);
                (commander.post, commander.arrives) = (force.map(Post::Force).or(waters)?, arrives);
            }
            Event::CommanderArrived { commander } => state.commander_mut(commander)?.arrives = None,
            Event::CommanderRated { commander, initiative } => {
                let commander = state.commander_mut(commander)?;
                (commander.initiative, commander.has_rolled) = (initiative, true);
            }
            Event::CommanderLost { commander } => {
                let commander = state.commander_mut(commander)?;
                (commander.lost, commander.post, commander.arrives) = (true, Post::None, None);
            }
            Event::CommanderRestored { commander } => state.commander_mut(commander)?.lost = false,
            _ => {}
        }
        Some(())
    }
}

fn add_force(state: &mut State, force: Force) {
    state.next_force = ForceNo(force.number.0 + 1);
    state.forces.push(force);
}

/// Its couriers turn back with their orders unread, and its commanders go to `new_post`.
fn remove_force(state: &mut State, force: ForceNo, new_post: Post) {
    state.forces.retain(|it| it.number != force);
    state.couriers.retain(|courier| courier.force != force);
    for commander in state.commanders.iter_mut().filter(|commander| commander.post == Post::Force(force)) {
        (commander.post, commander.arrives) = (new_post, commander.arrives.filter(|_| new_post != Post::None));
    }
}
