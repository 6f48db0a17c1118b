//! The report of a battle on the table, unit by unit, and its dispute.

use crate::{
    engine::{Form, Seat},
    games::pontiac::{
        model::{Battle, BattleKind, BattleNumber, Command, Correction, Loss, Pending, Report, State},
        scenario::{Pontiac, Side, Unit},
    },
};

/// As the command's schema has it.
const LONGEST_REASON: usize = 200;

impl Pontiac {
    pub(super) fn compose_report(
        &self,
        state: &State,
        seat: Seat,
        number: BattleNumber,
        drafted: &Report,
        form: &mut Form,
    ) -> Option<Command> {
        let battle = &self.ask_battle(state, number, |pending| pending.review.check_report(seat).is_ok(), form)?.battle;
        let report = self.ask_report(state, battle, Some(drafted), form);
        Some(Command::ReportBattle { battle: battle.number, report })
    }

    pub(super) fn compose_dispute(
        &self,
        state: &State,
        seat: Seat,
        number: BattleNumber,
        reason: Option<&str>,
        form: &mut Form,
    ) -> Option<Command> {
        let pending = self.ask_battle(state, number, |pending| pending.review.check_answer(seat).is_ok(), form)?;
        let reason = form.ask("/reason", "What is wrong with the report").text_or_none(reason, LONGEST_REASON);
        Some(Command::DisputeBattle { battle: pending.battle.number, reason })
    }

    /// A ruling that lets the latest report stand is spelt out as that report, for the umpire to edit.
    pub(super) fn compose_ruling(
        &self,
        state: &State,
        number: BattleNumber,
        drafted: Option<&Report>,
        form: &mut Form,
    ) -> Option<Correction> {
        let Pending { battle, review } = self.ask_battle(state, number, |_| true, form)?;
        let report = self.ask_report(state, battle, drafted.or(review.latest().map(|(_, report)| report)), form);
        Some(Correction::RuleOnBattle { battle: battle.number, report: Some(report) })
    }

    /// The objective comes first, since it names the winner, who must keep a figure standing.
    fn ask_report(&self, state: &State, battle: &Battle, drafted: Option<&Report>, form: &mut Form) -> Report {
        let drafted = drafted.filter(|_| !form.is_upset_by("/battle"));
        let drafted = drafted.cloned().unwrap_or_else(|| self.middling_report(state, battle));

        let mut report = Report::default();
        let mut ask_destroyed = |things: &str| {
            let question = form.ask("/report/destroyed", format_args!("{things} destroyed"));
            question.number(drafted.destroyed, 0..=battle.baggage(state), things)
        };
        match battle.kind {
            BattleKind::Land => report.destroyed = ask_destroyed("wagons"),
            BattleKind::Batteaux => report.destroyed = ask_destroyed("batteaux"),
            BattleKind::Ship => report.taken = form.ask("/report/taken", "The ship was taken").flag(drafted.taken),
            BattleKind::Relief => report.taken = form.ask("/report/taken", "The camp was taken").flag(drafted.taken),
        }
        let boarders = u16::from(battle.kind == BattleKind::Ship && report.taken);
        let question = form.ask("/report/warriors_lost", "Native casualties");
        report.warriors_lost = question.number(drafted.warriors_lost, 0..=battle.warriors() - boarders, "warriors");

        let is_british_win = battle.winner(state, &report) == Side::British;
        let mut standing = battle.force;
        for (row, unit) in self.report_rows(state, battle, &drafted, form.is_legal()).into_iter().enumerate() {
            let is_needed = is_british_win && (self.army.ships.contains(unit) || standing.sole() == Some(unit));
            let loss = self.ask_loss(state, row, self.loss_of(&drafted, unit), is_needed, form);
            standing.set(unit, loss.casualties < state.units[unit].figures);
            report.losses.push(loss);
        }
        report
    }

    /// Headquarters come last. Fallen officers roll to recover in the order of their rows, so a legal draft keeps that.
    fn report_rows(&self, state: &State, battle: &Battle, drafted: &Report, is_legal: bool) -> Vec<Unit> {
        let mut rows = Vec::from_iter(battle.force.iter().filter(|&unit| state.units[unit].figures > 0));
        rows.sort_by_key(|&unit| self.army.headquarters.contains(unit));
        if is_legal {
            let rows_with_officers = rows.iter_mut().filter(|unit| self.loss_of(drafted, **unit).officer);
            for (row, loss) in rows_with_officers.zip(drafted.losses.iter().filter(|loss| loss.officer)) {
                *row = self.army.units.known(loss.unit);
            }
        }
        rows
    }

    fn loss_of(&self, report: &Report, unit: Unit) -> Loss {
        let unit = self.army.id(unit);
        let listed = report.losses.iter().find(|loss| loss.unit == unit);
        listed.copied().unwrap_or(Loss { unit, casualties: 0, officer: false })
    }

    /// A unit that `is_needed` for the win keeps a figure.
    fn ask_loss(&self, state: &State, row: usize, drafted: Loss, is_needed: bool, form: &mut Form) -> Loss {
        let unit = self.army.units.known(drafted.unit);
        let (name, now) = (self.army.name(unit), state.units[unit]);
        let question = form.ask(format_args!("/report/losses/{row}/casualties"), format_args!("{name}: casualties"));
        let casualties = question.number(drafted.casualties, 0..=now.figures - u8::from(is_needed), "figures");
        let officer = if now.has_officer && (1..now.figures).contains(&casualties) {
            let label = format_args!("{name}: its officer is among them");
            form.ask(format_args!("/report/losses/{row}/officer"), label).flag(drafted.officer)
        } else {
            now.has_officer && casualties > 0
        };
        Loss { casualties, officer, ..drafted }
    }
}
