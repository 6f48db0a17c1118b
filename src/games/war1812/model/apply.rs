//! How each event changes the position. The longer changes are in the `apply_` file for their subject.

use super::{
    battle::{Sprung, TurnedOut, Wait},
    command::Command,
    commander::{Commander, Post},
    event::Event,
    force::{Line, Unit},
    navy::{NavalPlan, ShipStatus, Sortie},
    position::Leg,
    state::{Courier, LedgerEntry, Manpower, Phase, State},
    terms::{CourierNo, ForceNo, UnitNo},
};
use crate::{
    engine::part,
    games::war1812::scenario::{Month, Place, Places, Season, Side, War1812, WatersSet},
};

impl part::Model for War1812 {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        let month = self.first_month();
        let outbreak = Some(month.date());
        State {
            month,
            step: 0,
            phase: Phase::Running,
            half_points: 0,
            ledger: Vec::new(),
            held: Side::BOTH.map(|side| self.places.those(|place| place.side == Some(side))),
            raided: Places::NONE,
            forces: Vec::new(),
            couriers: Vec::new(),
            commanders: Vec::new(),
            regions: self.regions.map(|_| Manpower::default()),
            recruits: Vec::new(),
            volunteer_regiments: 0,
            mounted_regiments: 0,
            allies: self.nations.map(|_| None),
            has_britain_used_warriors: false,
            due: self.arrivals.map(|listed| listed.arrives().or(outbreak)),
            navy: self.first_navy(),
            stratagems: [None; 2],
            next_force: ForceNo(1),
            next_unit: UnitNo(1),
            next_courier: CourierNo(1),
        }
    }

    fn apply(&self, state: &mut State, event: &Event) {
        match *event {
            // The calendar and the score.
            Event::MonthBegan { month } => self.begin_month(state, month),
            Event::StageBegan { stage } => {
                let waiting = Side::BOTH.into_iter().map(Side::seat).collect();
                state.phase = Phase::Planning { stage, waiting };
            }
            Event::Passed { side } => match &mut state.phase {
                Phase::Planning { waiting, .. } => *waiting = waiting.without(side.seat()),
                _ => unreachable!("a side passes only while it plans"),
            },
            Event::StepBegan { step } => (state.step, state.phase) = (step, Phase::Running),
            Event::Scored { reason, subject, half_points } => {
                state.half_points += half_points;
                state.ledger.push(LedgerEntry { month: state.month, reason, subject, half_points });
            }
            Event::Ended { winner } => state.phase = Phase::Over { winner },

            // Commanders.
            Event::CommanderAppointed { commander, side, service, rank, initiative, listed } => {
                state.commanders.push(Commander {
                    number: commander,
                    side,
                    service,
                    rank,
                    initiative,
                    year_appointed: state.month.date().year,
                    has_rolled: false,
                    historical: listed.map(|id| self.commanders.known(id)),
                    post: Post::None,
                    arrives: None,
                    is_lost: false,
                });
            }
            Event::CommanderPosted { commander, force, waters, arrives } => {
                let commander = state.commander_mut(commander);
                (commander.post, commander.arrives) = (self.known_post(force, waters), arrives);
            }
            Event::CommanderArrived { commander } => state.commander_mut(commander).arrives = None,
            Event::CommanderRated { commander, initiative, corrected } => {
                let commander = state.commander_mut(commander);
                (commander.initiative, commander.has_rolled) = (initiative, commander.has_rolled || !corrected);
            }
            Event::CommanderLost { commander } => {
                let commander = state.commander_mut(commander);
                commander.is_lost = true;
                commander.leave_post();
            }
            Event::CommanderRestored { commander } => state.commander_mut(commander).is_lost = false,

            // Levies and arrivals.
            Event::ManpowerChanged { region, regulars, militia } => {
                let manpower = &mut state.regions[self.regions.known(region)];
                (manpower.recruits, manpower.militia) = (regulars, militia);
            }
            Event::RegionInvaded { region } => {
                let region = self.regions.known(region);
                state.regions[region].is_invaded = true;
            }
            Event::RegimentRaised { place, kind, men, training } => {
                state.count_regiment(kind);
                if let Some(training) = training {
                    self.begin_training(state, self.places.known(place), kind, men, training);
                }
            }
            Event::TrainingEnded {} => {
                state.recruits.remove(0);
            }
            Event::ArrivalMoved { arrival, due } => {
                let arrival = self.arrivals.known(arrival);
                state.due[arrival] = Some(due);
            }

            // Units and forces.
            Event::UnitPlaced { unit, side, kind, men, quality, force, place, listed, region, nation } => {
                let unit = Unit {
                    number: unit,
                    kind,
                    men,
                    men_raised: men,
                    raised: state.date(),
                    quality,
                    battles: 0,
                    bears_losses: false,
                    source: self.known_source(listed, region, nation),
                };
                state.place_unit(unit, side, force, self.places.known(place));
                self.count_berths(state.force_mut(force));
            }
            Event::StrengthChanged { unit, to: 0, .. } => state.remove_unit(unit),
            Event::StrengthChanged { unit, to, .. } => state.unit_mut(unit).men = to,
            Event::StoodDown { unit } => state.remove_unit(unit),
            Event::UnitTried { unit, quality, battles } => {
                let unit = state.unit_mut(unit);
                (unit.quality, unit.battles) = (quality, battles);
            }
            Event::LossesAssigned { unit, first } => state.unit_mut(unit).bears_losses = first,
            Event::Detached { force, from, ref units } => self.detach(state, force, from, units),
            Event::Merged { force, into } => self.merge(state, force, into),

            // The war at sea.
            Event::SquadronArrived { listed } => self.add_squadron(state, listed),
            Event::SquadronsChanged { half_squadrons, convoys } => {
                (state.navy.half_squadrons, state.navy.convoys) = (half_squadrons, convoys);
            }
            Event::BlockadeChanged { coast, blockaded } => {
                self.set_blockade(&mut state.navy, self.waters.known(coast), blockaded);
            }
            Event::ShipLaidDown { ship, side, yard, class, ready } => {
                let (yard, class) = (self.places.known(yard), self.classes.known(class));
                state.navy.ships.push(self.new_hull(ship, side, yard, class, ready));
            }
            Event::ShipReady { ship } => self.set_status(state, ship, ShipStatus::Ready),
            Event::ShipRaiding { ship } => self.set_status(state, ship, ShipStatus::Raiding),
            Event::ShipLost { ship } => self.set_status(state, ship, ShipStatus::Lost),
            Event::NavalPlanMade { side } => state.navy.plans[side] = Some(NavalPlan::NONE),
            Event::NavalPlanSealed { side, ref plan } => state.navy.plans[side] = Some(plan.clone()),
            Event::NavalPlanOpened { side, .. } => state.navy.plans[side] = None,
            Event::SortieOrdered { side, waters } => {
                state.navy.sorties.push(Sortie { side, waters: self.waters.known(waters) });
            }
            Event::SortieTakenUp {} => {
                state.navy.sorties.remove(0);
            }
            Event::WatersWon { side, waters } => {
                let waters = self.waters.known(waters);
                self.win_waters(&mut state.navy, side, waters);
            }
            Event::CommerceRaided { half_points, blockaded } => {
                state.navy.warship_losses += half_points;
                state.navy.months += 1;
                state.navy.open_months += i32::from(!blockaded);
            }
            Event::CommerceBooked {} => {
                state.navy.warship_losses = 0;
                (state.navy.months, state.navy.open_months) = (0, 0);
            }

            // Orders.
            Event::CourierSent { courier, side, force, arrives } => {
                state.send_courier(Courier { number: courier, side, force, arrives, order: None });
            }
            Event::OrderSealed { courier, order, .. } => state.seal_order(courier, order),
            Event::OrderDelivered { courier, force, order } => self.deliver_order(state, courier, force, order),

            // Marches and supply.
            Event::Withdrew { force, toward } => self.withdraw(state, force, self.places.known(toward)),
            Event::SetOut { force } => state.force_mut(force).is_moving = true,
            Event::BoatsSought { force, ready } => state.force_mut(force).seek_boats(ready),
            Event::Marched { force, link, miles, returning } => {
                assert!(self.map.has_link(link), "a force marches on a link of the map");
                let leg = Leg { link, miles, is_returning: returning };
                state.force_mut(force).position.leg = Some(leg);
            }
            Event::Reached { force, place, link } => match link {
                Some(link) => self.reach(state, force, self.places.known(place), link),
                None => self.put_at(state.force_mut(force), self.places.known(place)),
            },
            Event::Halted { force, why } => state.force_mut(force).halt(why),
            Event::LineDeclared { force, source, ref links, ready } => {
                assert!(links.iter().all(|&link| self.map.has_link(link)), "a line is on the map");
                let line = Line { source: self.places.known(source), path: links.clone() };
                state.force_mut(force).declare_line(line, ready);
            }
            Event::LineFinished { force } => state.force_mut(force).finish_line(),
            Event::SupplyChanged { force, supplied, weeks } => {
                let force = state.force_mut(force);
                force.set_supply(supplied, weeks);
            }

            // Places.
            Event::Captured { place, side } => {
                let place = self.places.known(place);
                state.held[side].set(place, true);
                state.held[side.enemy()].set(place, false);
            }
            Event::Raided { place, side } => self.mark_raid(state, self.places.known(place), side),

            // Battles.
            Event::BattleBegan { ref forces, attacker, .. } => state.begin_battle(forces, attacker),
            Event::SeaBattleBegan { waters, attacker, commander_absent } => {
                state.begin_sea_battle(self.waters.known(waters), attacker, commander_absent);
            }
            Event::TurnedOut { unit, men } => state.battle_mut().turnout.push(TurnedOut { unit, men }),
            Event::StratagemChosen { side, stratagem } => state.stratagems[side] = stratagem,
            Event::AdvantageGained { side } => state.battle_mut().wait = Wait::Stratagem(side),
            Event::StratagemSucceeded { side, stratagem } => {
                state.battle_mut().sprung = Some(Sprung { by: side, stratagem });
            }
            Event::ReportAwaited {} => state.await_report(),
            Event::Reported { side, ref report } => {
                state.review_mut().record_report(side.seat(), (**report).clone());
            }
            Event::Disputed { .. } => state.review_mut().record_dispute(),
            Event::BattleEnded { .. } => state.phase = Phase::Running,
        }
    }
}

impl War1812 {
    /// Forgets what lasts only a month, a season or a year.
    fn begin_month(&self, state: &mut State, month: Month) {
        (state.month, state.step, state.phase) = (month, 0, Phase::Running);
        state.navy.opened = WatersSet::NONE;
        if month.is_first_of_season() {
            state.raided = Places::NONE;
            state.navy.beaten = [WatersSet::NONE; 2];
        }
        if month.is_first_of_season() && month.date().season == Season::Winter {
            state.allies.values_mut().for_each(|ally| *ally = None);
            for manpower in state.regions.values_mut() {
                (manpower.militia, manpower.is_invaded) = (0, false);
            }
        }
        state.navy.closed = self.closed_waters(&state.navy);
    }

    fn mark_raid(&self, state: &mut State, place: Place, raider: Side) {
        state.raided.set(place, true);
        if let (Side::British, Some(region)) = (raider, self.region_of[place]) {
            state.regions[region].was_ever_raided = true;
        }
    }
}
