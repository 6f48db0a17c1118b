//! Folds events into the state. An event that names something unknown changes nothing.

use super::{
    War1812,
    battle::{Battle, Site, Wait},
    event::Event,
    force::{Force, Leg, Line, Position, Source, Unit},
    map::{LinkIx, PlaceIx, Set, Way},
    state::*,
    terms::*,
};
use crate::engine::{Seats, tabletop::Review};

const PORTAGE_MILES: u16 = 20;

impl War1812 {
    pub(super) fn fold(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::MonthBegan { month } => self.begin_month(state, month),
            Event::StageBegan { stage } => {
                state.phase = Phase::Planning { stage, waiting: Side::BOTH.into_iter().map(Side::seat).collect() };
            }
            Event::Passed { side } => {
                if let Phase::Planning { waiting, .. } = &mut state.phase {
                    *waiting = waiting.intersection(Seats::only(side.enemy().seat()));
                }
            }
            Event::StepBegan { step } => (state.step, state.phase) = (step, Phase::Running),
            Event::Scored { reason, subject, half_points } => {
                state.half_points += half_points;
                state.ledger.push(LedgerEntry { month: state.month, reason, subject, half_points });
            }
            Event::Ended { winner } => state.phase = Phase::Over { winner },
            Event::Captured { place, side } => {
                let place = self.place_ix(place)?;
                state.held[side].set(place, true);
                state.held[side.enemy()].set(place, false);
            }
            Event::Raided { place, side } => {
                let place = self.place_ix(place)?;
                state.raided.set(place, true);
                state.regions[self.region_of(place)?].ever_raided |= side == Side::British;
            }
            _ => {
                self.fold_movement(state, event)?;
                self.fold_orders(state, event)?;
                self.fold_units(state, event)?;
                self.fold_levies(state, event)?;
                self.fold_commanders(state, event)?;
                self.fold_navy(state, event)?;
                self.fold_battle(state, event)?;
            }
        }
        Some(())
    }

    fn begin_month(&self, state: &mut State, month: Month) {
        (state.month, state.step, state.phase) = (month, 0, Phase::Running);
        state.navy.opened = Set::default();
        if month.opens_season() {
            (state.raided, state.navy.beaten) = Default::default();
        }
        if month.opens_season() && month.date().season == Season::Winter {
            state.allies.fill(None);
            state.regions.iter_mut().for_each(|region| (region.militia, region.invaded) = (0, false));
        }
        state.navy.closed = self.closed_waters(&state.navy);
    }

    fn fold_movement(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::SetOut { force } => state.force_mut(force)?.moving = true,
            Event::BoatsSought { force, ready } => {
                let force = state.force_mut(force)?;
                (force.boats, force.moving) = (Some(ready), false);
            }
            Event::Marched { force, link, miles, returning } if self.map.has_link(link) => {
                state.force_mut(force)?.position.leg = Some(Leg { link, miles, returning });
            }
            Event::Reached { force, place, link } => {
                self.reach(state, force, self.place_ix(place)?, link.filter(|&link| self.map.has_link(link)))?;
            }
            Event::Halted { force, why } => {
                let force = state.force_mut(force)?;
                force.moving = false;
                if why == Halt::NoRoute {
                    (force.objective, force.task) = (force.position.place, Task::March);
                }
            }
            Event::Withdrew { force, toward } => self.withdraw(state, force, self.place_ix(toward)?)?,
            Event::LineDeclared { force, source, ref links, ready } => {
                let path = links.iter().copied().filter(|&link| self.map.has_link(link)).collect();
                let (line, force) = (Line { source: self.place_ix(source)?, path }, state.force_mut(force)?);
                match ready {
                    Some(ready) => force.new_line = Some((line, ready)),
                    None => (force.line, force.new_line) = (Some(line), None),
                }
            }
            Event::LineFinished { force } => {
                let force = state.force_mut(force)?;
                force.line = Some(force.new_line.take()?.0);
            }
            Event::SupplyChanged { force, supplied, weeks } => {
                let force = state.force_mut(force)?;
                // war1812.initiative: moving out of supply calls for a new check.
                force.moving &= supplied || !force.supplied;
                (force.supplied, force.hungry_weeks) = (supplied, weeks);
            }
            _ => {}
        }
        Some(())
    }

    fn reach(&self, state: &mut State, number: ForceNo, place: PlaceIx, link: Option<LinkIx>) -> Option<()> {
        let force = state.force_mut(number)?;
        let from = std::mem::replace(&mut force.position, Position { place, leg: None }).place;
        let Some(way) = link.map(|link| self.map.way(link)) else {
            (force.objective, force.moving, force.line, force.new_line) = (place, false, None, None);
            return Some(());
        };
        force.afloat = way.is_water();
        if !force.afloat && way.miles > PORTAGE_MILES {
            force.boats = None;
        }
        self.draw_lines_on(state, number, from, way)
    }

    /// A force that falls back along a link is reckoned from its refuge, so that a line can reach it from that end.
    fn withdraw(&self, state: &mut State, number: ForceNo, refuge: PlaceIx) -> Option<()> {
        let force = state.force_mut(number)?;
        (force.objective, force.task, force.moving) = (refuge, Task::March, true);
        let (from, Leg { link, miles, .. }) = (force.position.place, force.position.leg?);
        let way = Some(self.map.way(link)).filter(|way| way.other_end(from) == refuge)?;
        let leg = Leg { link, miles: way.miles.saturating_sub(miles), returning: true };
        force.position = Position { place: refuge, leg: Some(leg) };
        self.draw_lines_on(state, number, from, way)
    }

    /// Brings a force's lines over `way` to its new place.
    fn draw_lines_on(&self, state: &mut State, force: ForceNo, from: PlaceIx, way: &Way) -> Option<()> {
        let side = state.force(force)?.side;
        let (sources, closed) = (state.held[side].and(self.sets.sources), state.navy.closed[side]);
        let force = state.force_mut(force)?;
        let place = force.position.place;
        if sources.has(place) {
            (force.line, force.new_line) = (Some(Line::at(place)), None);
        } else if from != place {
            if sources.has(from) {
                force.line = Some(Line::at(from));
            }
            let carrier = self.carrier(way, side, closed).link;
            let lines = force.line.iter_mut().chain(force.new_line.iter_mut().map(|(line, _)| line));
            lines.for_each(|line| line.follow(carrier, place, &self.map));
        }
        Some(())
    }

    fn fold_orders(&self, state: &mut State, event: &Event) -> Option<()> {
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

    fn fold_units(&self, state: &mut State, event: &Event) -> Option<()> {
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

    fn fold_levies(&self, state: &mut State, event: &Event) -> Option<()> {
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

    fn fold_commanders(&self, state: &mut State, event: &Event) -> Option<()> {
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

    fn fold_navy(&self, state: &mut State, event: &Event) -> Option<()> {
        let navy = &mut state.navy;
        let at = |ship: ShipNo| (ship.0 as usize).wrapping_sub(1);
        match *event {
            Event::SquadronArrived { listed } => {
                navy.half_squadrons += 2;
                state.due[self.index.arrivals.get(listed?)?] = None;
            }
            Event::SquadronsChanged { half_squadrons, convoys } => {
                (navy.half_squadrons, navy.convoys) = (half_squadrons, convoys);
            }
            Event::BlockadeChanged { coast, blockaded } => navy.blockaded.set(self.waters_ix(coast)?, blockaded),
            Event::ShipLaidDown { ship, side, yard, class, ready } => {
                let (yard, class) = (self.place_ix(yard)?, self.index.classes.get(class)?);
                navy.ships.push(Ship {
                    number: ship,
                    side,
                    waters: self.waters_ix(self.place(yard).yard?)?,
                    guns: self.parts.ship_classes[class].guns,
                    gun_value: self.parts.ship_classes[class].gun_value,
                    class: Some(class as u8),
                    status: ShipStatus::Building { yard, ready },
                });
            }
            Event::ShipReady { ship } => navy.ships.get_mut(at(ship))?.status = ShipStatus::Ready,
            Event::ShipRaiding { ship } => navy.ships.get_mut(at(ship))?.status = ShipStatus::Raiding,
            Event::ShipLost { ship } => navy.ships.get_mut(at(ship))?.status = ShipStatus::Lost,
            Event::SortieOrdered { side, waters } => navy.sorties.push((side, self.waters_ix(waters)?)),
            Event::SortieTakenUp {} if !navy.sorties.is_empty() => drop(navy.sorties.remove(0)),
            Event::WatersWon { side, waters } => {
                let waters = self.waters_ix(waters)?;
                if self.sets.lakes.has(waters) {
                    navy.beaten[side].set(waters, false);
                    navy.beaten[side.enemy()].set(waters, true);
                } else {
                    navy.opened.set(waters, side == Side::Us);
                }
            }
            Event::CommerceRaided { half_points, blockaded } => {
                navy.warship_losses += half_points;
                navy.blockade_lapsed |= !blockaded;
            }
            Event::CommerceBooked {} => (navy.warship_losses, navy.blockade_lapsed) = (0, false),
            _ => return Some(()),
        }
        navy.closed = self.closed_waters(navy);
        Some(())
    }

    fn fold_battle(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::BattleBegan { ref forces, attacker, .. } => {
                let (site, now) = (Site::Land(state.force(*forces.first()?)?.position), (state.month, state.step));
                for force in state.forces.iter_mut().filter(|force| forces.contains(&force.number)) {
                    force.last_fought = Some(now);
                    let has_warriors = force.units.iter().any(|unit| unit.kind == Troops::Warriors);
                    state.british_used_warriors |= force.side == Side::British && has_warriors;
                }
                state.phase = Phase::Battle(Box::new(Battle::new(site, attacker, forces.clone())));
            }
            Event::SeaBattleBegan { waters, attacker, commander_absent } => {
                let site = Site::Sea { waters: self.waters_ix(waters)?, commander_absent };
                state.phase = Phase::Battle(Box::new(Battle::new(site, Some(attacker), Vec::new())));
            }
            Event::BattleEnded { .. } => state.phase = Phase::Running,
            _ => {}
        }
        let Phase::Battle(battle) = &mut state.phase else { return None };
        match (event, &mut battle.wait) {
            (&Event::TurnedOut { unit, men }, _) => battle.turnout.push((unit, men)),
            (&Event::AdvantageGained { side }, wait) => *wait = Wait::Stratagem(side),
            (&Event::StratagemSucceeded { side, stratagem }, _) => battle.stratagem = Some((side, stratagem)),
            (Event::ReportAwaited {}, wait) => {
                *wait = Wait::Report(Review::between(Side::Us.seat(), Side::British.seat()))
            }
            (Event::Reported { side, report }, Wait::Report(review)) => {
                review.record_report(side.seat(), (**report).clone())
            }
            (Event::Disputed { .. }, Wait::Report(review)) => review.record_dispute(),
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
