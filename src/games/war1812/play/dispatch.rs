//! Hands each command to its chapter.

use super::{
    appointments::Appointment,
    blockade::Station,
    commerce::Assignment,
    orders::Message,
    organisation::{Consolidation, Detachment, Merger},
    purchases::{Buy, Hastening},
    regiments::{Raise, Regiment, TopUp},
    shipbuilding::Hull,
    supply_lines::Laying,
    transfers::Transfer,
};
use crate::{
    engine::{Resolution, Seat, Violation, part, require},
    games::war1812::{
        model::{
            Command, Commander, Event, NavalPlan, Order, Phase, Report, Sortie, Stage, State, Stratagem, UnitNo, Wait,
        },
        rulebook::PLANNING,
        scenario::{Side, War1812},
    },
};

pub enum Checked<'command> {
    Pass,
    Appoint(Appointment),
    Upgrade(Commander),
    Transfer(Transfer),
    Buy(Buy),
    Hasten(Hastening),
    Raise(Raise),
    TopUp(TopUp),
    Consolidate(Consolidation),
    Build(Hull),
    PlanNavy(NavalPlan),
    Station(Station),
    AssignShips(Assignment<'command>),
    Sortie(Sortie),
    Order(Message),
    LayLine(Laying),
    Detach(Detachment<'command>),
    Merge(Merger),
    BearLosses { unit: UnitNo, first: bool },
    Attempt(Option<Stratagem>),
    ChooseStratagem(Option<Stratagem>),
    Report(&'command Report),
    Confirm(Report),
    Dispute,
}

impl part::Dispatch for War1812 {
    type Checked<'command> = Checked<'command>;

    const PASSES: &'static [&'static str] = &["war1812.pass"];
    const ASIDES: &'static [&'static str] = &[
        "war1812.transfer",
        "war1812.blockade",
        "war1812.lift_blockade",
        "war1812.assign_ships",
        "war1812.order",
        "war1812.lay_line",
        "war1812.detach",
        "war1812.merge",
        "war1812.bear_losses",
        "war1812.attempt",
    ];

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        match &state.phase {
            Phase::Planning { stage, .. } => self.list_plans(state, seat.into(), *stage, actions),
            Phase::Battle(battle) => match &battle.wait {
                Wait::Nobody => {}
                Wait::Stratagem(_) => self.list_attempts(actions),
                Wait::Report(review) => self.list_reports(state, review, actions),
            },
            Phase::Running | Phase::Over { .. } => {}
        }
    }

    /// Housekeeping that a side may do any number of times while it is planning.
    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        let side = Side::from(seat);
        match state.phase {
            Phase::Planning { waiting, .. } if !waiting.contains(seat) => {}
            Phase::Planning { stage: Stage::Muster, .. } => self.list_top_ups(state, side, extras),
            Phase::Planning { stage: Stage::Orders, .. } => {
                self.list_lines(state, side, extras);
                self.list_garrison_orders(state, side, extras);
                self.list_transfers(state, side, extras);
                self.list_reorganisations(state, side, extras);
                self.list_open_naval_orders(state, side, extras);
                self.list_stratagems(state, side, extras);
            }
            _ => {}
        }
        if let Phase::Planning { stage, waiting } = state.phase
            && waiting.contains(seat)
        {
            self.list_other_kinds(state, side, stage, extras);
        }
    }

    fn check<'command>(
        &self,
        state: &State,
        seat: Seat,
        command: &'command Command,
    ) -> Result<Checked<'command>, Violation> {
        let side = Side::from(seat);
        let is_in_time = state.stage().is_some() || is_for_battle(command);
        require!(is_in_time, PLANNING, "The battle must be settled first.");
        Ok(match *command {
            Command::Pass {} => Checked::Pass,
            Command::Appoint { service, force, waters, rank } => {
                let post = self.find_post(state, side, service, force, waters)?;
                Checked::Appoint(self.check_appoint(state, side, service, post, rank)?)
            }
            Command::Upgrade { commander } => Checked::Upgrade(self.check_upgrade(state, side, commander)?),
            Command::Transfer { commander, force, waters } => {
                Checked::Transfer(self.check_transfer(state, side, commander, force, waters)?)
            }
            Command::Buy { item, place } => Checked::Buy(self.check_buy(state, side, item, place)?),
            Command::Hasten { arrival, seasons } => {
                let arrival = self.arrivals.find(arrival)?;
                Checked::Hasten(self.check_hasten(state, side, arrival, seasons)?)
            }
            Command::Raise { place, kind, men, training } => {
                let regiment = Regiment { kind, men, training };
                Checked::Raise(self.check_raise(state, side, self.places.find(place)?, regiment)?)
            }
            Command::TopUp { unit, region } => {
                Checked::TopUp(self.check_top_up(state, side, unit, self.regions.find(region)?)?)
            }
            Command::Consolidate { unit, into } => {
                Checked::Consolidate(self.check_consolidate(state, side, unit, into)?)
            }
            Command::Build { yard, class } => {
                let (yard, class) = (self.places.find(yard)?, self.classes.find(class)?);
                Checked::Build(self.check_build(state, side, yard, class)?)
            }
            Command::PlanNavy { ref blockade, ref raiders, ref sorties } => Checked::PlanNavy(self.check_naval_plan(
                state,
                side,
                blockade.as_deref(),
                raiders.as_deref(),
                sorties,
            )?),
            Command::Blockade { coast } => Checked::Station(self.check_blockade(state, side, coast)?),
            Command::LiftBlockade { coast } => Checked::Station(self.check_lift(state, side, coast)?),
            Command::AssignShips { ref ships, raiding } => {
                Checked::AssignShips(self.check_assign(state, side, ships, raiding)?)
            }
            Command::Sortie { waters } => {
                let sortie = Sortie { side, waters: self.waters.find(waters)? };
                Checked::Sortie(self.check_sortie(state, sortie)?)
            }
            Command::Order { force, objective, task, boats } => {
                let force = state.find_own_force(side, force)?;
                Checked::Order(self.check_order(state, force, Order { objective, task, boats })?)
            }
            Command::LayLine { force, source } => {
                let force = state.find_own_force(side, force)?;
                Checked::LayLine(self.check_lay_line(state, force, source)?)
            }
            Command::Detach { force, ref units, commander } => {
                let force = state.find_own_force(side, force)?;
                Checked::Detach(self.check_detach(state, force, units, commander)?)
            }
            Command::Merge { force, into } => {
                let force = state.find_own_force(side, force)?;
                Checked::Merge(self.check_merge(state, force, state.find_own_force(side, into)?)?)
            }
            Command::BearLosses { unit, first } => {
                self.check_bear_losses(state, side, unit, first)?;
                Checked::BearLosses { unit, first }
            }
            Command::Attempt { stratagem } if self.revision.tries_stratagems_unasked() => {
                self.check_stratagem(state, side, stratagem)?;
                Checked::ChooseStratagem(stratagem)
            }
            Command::Attempt { stratagem } => {
                self.check_attempt(state, side)?;
                Checked::Attempt(stratagem)
            }
            Command::Report { ref report } => {
                state.find_review()?.check_report(seat)?;
                Checked::Report(self.check_report(state, report)?)
            }
            Command::Confirm {} => Checked::Confirm(state.find_review()?.check_answer(seat)?.clone()),
            Command::Dispute {} => {
                state.find_review()?.check_answer(seat)?;
                Checked::Dispute
            }
        })
    }

    fn resolve(&self, seat: Seat, checked: Checked<'_>, cx: &mut Resolution<Self>) {
        let side = Side::from(seat);
        match checked {
            Checked::Pass => cx.emit(Event::Passed { side }),
            Checked::Appoint(appointment) => self.resolve_appoint(appointment, cx),
            Checked::Upgrade(commander) => self.resolve_upgrade(commander, cx),
            Checked::Transfer(transfer) => self.resolve_transfer(transfer, cx),
            Checked::Buy(buy) => self.resolve_buy(buy, cx),
            Checked::Hasten(hastening) => self.resolve_hasten(hastening, cx),
            Checked::Raise(raise) => self.resolve_raise(raise, cx),
            Checked::TopUp(top_up) => self.resolve_top_up(top_up, cx),
            Checked::Consolidate(consolidation) => self.resolve_consolidate(consolidation, cx),
            Checked::Build(hull) => self.resolve_build(hull, cx),
            Checked::PlanNavy(plan) => self.resolve_naval_plan(side, plan, cx),
            Checked::Station(station) => self.resolve_station(station, cx),
            Checked::AssignShips(assignment) => self.resolve_assign(assignment, cx),
            Checked::Sortie(sortie) => self.resolve_sortie(sortie, cx),
            Checked::Order(message) => self.resolve_order(message, cx),
            Checked::LayLine(laying) => self.resolve_lay_line(laying, cx),
            Checked::Detach(detachment) => self.resolve_detach(detachment, cx),
            Checked::Merge(Merger { force, into }) => cx.emit(Event::Merged { force, into }),
            Checked::BearLosses { unit, first } => cx.emit(Event::LossesAssigned { unit, first }),
            Checked::Attempt(stratagem) => self.resolve_attempt(side, stratagem, cx),
            Checked::ChooseStratagem(stratagem) => cx.emit(Event::StratagemChosen { side, stratagem }),
            Checked::Report(report) => cx.emit(Event::Reported { side, report: report.clone().into() }),
            Checked::Confirm(report) => self.resolve_aftermath(&report, cx),
            Checked::Dispute => self.resolve_dispute(side, cx),
        }
        self.advance(cx);
    }
}

impl War1812 {
    /// Whether the rules accept a command from a side that is awaited.
    pub fn accepts(&self, state: &State, side: Side, command: &Command) -> bool {
        part::Dispatch::check(self, state, side.seat(), command).is_ok()
    }
}

fn is_for_battle(command: &Command) -> bool {
    matches!(command, Command::Attempt { .. } | Command::Report { .. } | Command::Confirm {} | Command::Dispute {})
}
