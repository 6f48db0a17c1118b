//! A battle fought with miniatures: one side reports it, and the other confirms or disputes.

use std::borrow::Cow;

use super::battle::Account;
use crate::{
    engine::{Resolution, Violation},
    games::pontiac::{
        model::{Battle, Command, Event, Pending, Report, State},
        scenario::{Pontiac, Role},
    },
};

/// A report that may be rejected, and why it is.
pub struct Dispute<'command> {
    battle: Battle,
    reason: Option<&'command str>,
}

impl Pontiac {
    pub(super) fn list_reports_and_answers(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        for Pending { battle, review } in &state.pending {
            if !review.waiting().contains(role.seat()) {
                continue;
            }
            if review.unanswered().is_some() {
                actions.push(Command::ConfirmBattle { battle: battle.number });
                actions.push(Command::DisputeBattle { battle: battle.number, reason: None });
            } else {
                self.list_reports(state, battle, actions);
            }
        }
    }

    /// A typical report for each row of the battle table, from the best for the British down.
    fn list_reports(&self, state: &State, battle: &Battle, actions: &mut Vec<Command>) {
        for result in self.battle_table.results.iter().rev() {
            let report = self.typical_report(state, battle, result);
            let command = Command::ReportBattle { battle: battle.number, report };
            if actions.last() != Some(&command) {
                actions.push(command);
            }
        }
    }

    pub(super) fn check_report<'command>(
        &self,
        state: &State,
        role: Role,
        pending: &Pending,
        report: &'command Report,
    ) -> Result<Account<'command>, Violation> {
        pending.review.check_report(role.seat())?;
        self.check_account(state, pending.battle, report)
    }

    pub(super) fn resolve_report(&self, role: Role, account: Account, cx: &mut Resolution<Self>) {
        let report = account.report.into_owned();
        cx.emit(Event::BattleReported { battle: account.battle.number, by: role, report });
    }

    pub(super) fn check_confirmation(&self, role: Role, pending: &Pending) -> Result<Account<'static>, Violation> {
        let report = pending.review.check_answer(role.seat())?;
        Ok(Account { battle: pending.battle, report: Cow::Owned(report.clone()) })
    }

    pub(super) fn check_dispute<'command>(
        &self,
        role: Role,
        pending: &Pending,
        reason: Option<&'command str>,
    ) -> Result<Dispute<'command>, Violation> {
        pending.review.check_answer(role.seat())?;
        Ok(Dispute { battle: pending.battle, reason })
    }

    pub(super) fn resolve_dispute(&self, role: Role, dispute: Dispute, cx: &mut Resolution<Self>) {
        let Dispute { battle, reason } = dispute;
        let reason = reason.map(str::to_owned);
        cx.emit(Event::BattleDisputed { battle: battle.number, by: role, reason });
        if cx.state().known_battle(battle.number).review.is_deadlocked(self.seats) {
            self.resolve_auto_battle(battle, cx);
        }
    }
}
