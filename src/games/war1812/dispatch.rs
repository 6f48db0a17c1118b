//! Sends each command to the rules that judge it and carry it out, and lists what a side may send.

use super::{
    Cx, War1812,
    battle::Wait,
    command::Command,
    event::Event,
    rules::{AMBUSH, PLANNING},
    state::{Phase, State},
    terms::{Order, Side, Stage},
};
use crate::engine::{Violation, require};

impl War1812 {
    pub(super) fn judge(&self, state: &State, side: Side, command: &Command) -> Result<(), Violation> {
        let waters = |id| self.index.waters.find(id).map(|at| at as u8);
        let own = |force| state.own_force(side, force);
        let is_for_battle = matches!(
            command,
            Command::Attempt { .. } | Command::Report { .. } | Command::Confirm {} | Command::Dispute {}
        );
        require!(is_for_battle || state.stage().is_some(), PLANNING, "The battle must be settled first.");
        match *command {
            Command::Pass {} => Ok(()),
            Command::Appoint { service, force, waters, .. } => {
                self.check_appoint(state, side, service, self.find_post(state, (side, service), force, waters)?)
            }
            Command::Upgrade { commander } => self.check_upgrade(state, side, commander),
            Command::Transfer { commander, force, waters } => {
                self.check_transfer(state, side, commander, (force, waters)).map(drop)
            }
            Command::Buy { item, place } => self.check_buy(state, side, item, place),
            Command::Hasten { arrival, seasons } => {
                self.check_hasten(state, side, self.index.arrivals.find(arrival)?, seasons)
            }
            Command::Raise { place, kind, men, training } => {
                self.check_raise(state, side, self.find_place(place)?, (kind, men, training))
            }
            Command::TopUp { unit, region } => {
                self.check_top_up(state, side, unit, self.index.regions.find(region)?).map(drop)
            }
            Command::Consolidate { unit, into } => self.check_consolidate(state, side, unit, into),
            Command::Build { yard, class } => {
                self.check_build(state, side, self.find_place(yard)?, self.index.classes.find(class)?)
            }
            Command::Blockade { coast } => self.check_blockade(state, side, waters(coast)?, true),
            Command::LiftBlockade { coast } => self.check_blockade(state, side, waters(coast)?, false),
            Command::AssignShips { ref ships, raiding } => self.check_assign(state, side, ships, raiding),
            Command::Sortie { waters: id } => self.check_sortie(state, side, waters(id)?),
            Command::Order { force, objective, task, boats } => {
                self.check_order(state, own(force)?, Order { objective, task, boats })
            }
            Command::LayLine { force, source } => self.check_lay_line(state, own(force)?, source).map(drop),
            Command::Detach { force, ref units, commander } => self.check_detach(state, own(force)?, units, commander),
            Command::Merge { force, into } => self.check_merge(state, own(force)?, own(into)?),
            Command::BearLosses { unit, .. } => state.own_unit(side, unit).map(drop),
            Command::Attempt { .. } => {
                let has_advantage = state.battle().is_some_and(|battle| battle.wait == Wait::Stratagem(side));
                require!(has_advantage, AMBUSH, "Only a side that has just doubled the other's roll may try that.");
                Ok(())
            }
            Command::Report { ref report } => {
                let (battle, review) = state.review()?;
                review.check_report(side.seat())?;
                self.check_report(state, battle, report)
            }
            Command::Confirm {} | Command::Dispute {} => state.review()?.1.check_answer(side.seat()).map(drop),
        }
    }

    /// The command has been judged, so nothing that it names is missing.
    pub(super) fn carry_out(&self, side: Side, command: &Command, cx: &mut Cx) -> Option<()> {
        let state = cx.state();
        match *command {
            Command::Pass {} => self.pass(side, cx),
            Command::Appoint { service, force, waters, rank } => {
                let post = self.find_post(state, (side, service), force, waters).ok()?;
                self.appoint(side, service, post, rank.unwrap_or(1), cx);
            }
            Command::Upgrade { commander } => self.upgrade(commander, cx),
            Command::Transfer { commander, force, waters } => {
                self.transfer(commander, self.check_transfer(state, side, commander, (force, waters)).ok()?, cx);
            }
            Command::Buy { item, place } => self.buy(item, place, cx),
            Command::Hasten { arrival, seasons } => self.hasten(self.index.arrivals.get(arrival)?, seasons, cx),
            Command::Raise { place, kind, men, training } => {
                self.raise(self.place_ix(place)?, (kind, men, training), cx)
            }
            Command::TopUp { unit, region } => {
                let region = self.index.regions.get(region)?;
                self.top_up(unit, region, self.check_top_up(state, side, unit, region).ok()?, cx);
            }
            Command::Consolidate { unit, into } => self.consolidate(unit, into, cx),
            Command::Build { yard, class } => {
                self.build(side, self.place_ix(yard)?, self.index.classes.get(class)?, cx)
            }
            Command::Blockade { coast } => cx.emit(Event::BlockadeChanged { coast, blockaded: true }),
            Command::LiftBlockade { coast } => cx.emit(Event::BlockadeChanged { coast, blockaded: false }),
            Command::AssignShips { ref ships, raiding } => self.assign(ships, raiding, cx),
            Command::Sortie { waters } => cx.emit(Event::SortieOrdered { side, waters }),
            Command::Order { force, objective, task, boats } => {
                self.send_order(force, Order { objective, task, boats }, cx)
            }
            Command::LayLine { force, source } => {
                self.lay_line(force, self.check_lay_line(state, state.force(force)?, source).ok()?, cx);
            }
            Command::Detach { force, ref units, commander } => self.detach(force, units, commander, cx),
            Command::Merge { force, into } => cx.emit(Event::Merged { force, into }),
            Command::BearLosses { unit, first } => cx.emit(Event::LossesAssigned { unit, first }),
            Command::Attempt { stratagem } => self.attempt(side, stratagem, cx),
            Command::Report { ref report } => cx.emit(Event::Reported { side, report: report.clone() }),
            Command::Confirm {} => {
                let report = state.review().ok()?.1.unanswered()?.1.clone();
                self.conclude(&report, cx);
            }
            Command::Dispute {} => self.dispute(side, cx),
        }
        self.run_month(cx);
        Some(())
    }

    pub(super) fn list_actions(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let stage = match &state.phase {
            Phase::Planning { stage, .. } => *stage,
            Phase::Battle(battle) => return self.list_battle_actions(state, battle, actions),
            Phase::Running | Phase::Over { .. } => return,
        };
        actions.push(Command::Pass {});
        match stage {
            Stage::Commanders => return self.list_appointments(state, side, actions),
            Stage::Muster => self.list_builds(state, side, actions),
            Stage::Orders => {
                self.list_orders(state, side, true, actions);
                self.list_sorties(state, side, actions);
            }
        }
        self.list_stations(state, side, true, actions);
        match side {
            Side::Us => self.list_regiments(state, actions),
            Side::British if stage == Stage::Muster => self.list_purchases(state, actions),
            Side::British => {}
        }
    }

    /// Housekeeping that a side may do any number of times while it is planning.
    pub(super) fn list_extras(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        match state.phase {
            Phase::Planning { waiting, .. } if !waiting.contains(side.seat()) => {}
            Phase::Planning { stage: Stage::Muster, .. } => self.list_top_ups(state, side, extras),
            Phase::Planning { stage: Stage::Orders, .. } => {
                self.list_lines(state, side, extras);
                self.list_orders(state, side, false, extras);
                self.list_transfers(state, side, extras);
                self.list_reorganisations(state, side, extras);
                self.list_stations(state, side, false, extras);
            }
            _ => {}
        }
    }
}
