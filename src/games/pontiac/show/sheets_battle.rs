//! All that is needed to set out a pending battle, or to judge its odds.

use super::{
    phrases::modifier_words,
    view_schema::{BattleSheet, UnitView},
};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind},
        tabletop::BattleMode,
        wording::{counted, counted_as},
    },
    games::pontiac::{
        model::{Battle, BattleKind, Pending, Report, State},
        scenario::Pontiac,
    },
};

impl Pontiac {
    pub(super) fn sheet_of_battle(&self, state: &State, pending: &Pending) -> Sheet {
        let (battle, view) = (&pending.battle, self.battle_sheet(state, pending));
        let mut warriors = format!("{} warriors in {}", view.warriors, counted(view.bands, "band"));
        if view.canoes > 0 {
            warriors += &format!(", with {}", counted(view.canoes, "canoe"));
        }
        let british = if battle.force.is_empty() {
            "The sortie is announced, but nobody has gone out yet.".to_owned()
        } else {
            format!("{}, under the {}.", counted(state.figures(battle.force), "figure"), view.commander.name())
        };
        let mut rows = vec![
            Row::titled("At stake", self.stakes(state, battle)).on([view.place]),
            Row::titled("Native force", format_args!("{warriors}.")),
            Row::titled("British force", british),
        ];
        rows.extend(view.units.iter().map(|unit| self.combatant_row(unit, view.report.as_ref())));
        rows.extend(self.decision_row(state, battle, &view));

        let text = match self.options.battles {
            BattleMode::Auto => "The dice decide it once movement is over, on our own battle table.",
            BattleMode::Tabletop => view.briefing,
        };
        let sheet = Sheet::new(SheetKind::Battle, format_args!("battle_{}", view.id), self.battle_name(state, battle));
        sheet.citing(battle.kind.rule()).saying(text).rows(rows)
    }

    fn stakes(&self, state: &State, battle: &Battle) -> String {
        let baggage = battle.baggage(state);
        let things = match battle.kind {
            BattleKind::Land => counted(baggage, "wagon").to_string(),
            BattleKind::Batteaux => counted_as(baggage, "batteau", "batteaux").to_string(),
            BattleKind::Ship => return "The ship. If she is taken, she is lost with all aboard.".to_owned(),
            BattleKind::Relief => return "The besiegers' camp. If it is taken, the siege ends.".to_owned(),
        };
        let (half, refuge) = (baggage.div_ceil(2), self.map.name(battle.came_from));
        format!("{things}. With {half} destroyed the British are beaten, and fall back to {refuge}.")
    }

    fn combatant_row(&self, unit: &UnitView, report: Option<&Report>) -> Row {
        let mut text = format!("{}: {}.", unit.kind.words(), self.strength_words(unit));
        if let Some(ship) = unit.ship {
            text += &format!(" She has {}.", ship.armament());
        }
        let mut losses = report.iter().flat_map(|report| &report.losses);
        if let Some(loss) = losses.find(|loss| loss.unit == unit.id && loss.casualties > 0) {
            let officer = if loss.officer { ", with its officer" } else { "" };
            text += &format!(" Reported down: {}{officer}.", loss.casualties);
        }
        Row::titled(&unit.name, text).standing_for(unit.id).on(unit.at.map(|_| unit.id))
    }

    /// The odds of the dice, or how far the two sides are from agreeing.
    fn decision_row(&self, state: &State, battle: &Battle, view: &BattleSheet) -> Option<Row> {
        let Battle { kind, force, bands, .. } = *battle;
        if self.options.battles == BattleMode::Auto {
            let modifiers = modifier_words(&self.battle_modifiers(state, kind, force, bands));
            let odds = self.odds_of_winning(state, kind, force, bands);
            let text = format!("The British chance of winning is {odds}, on two dice with {modifiers}.");
            return force.any().then(|| Row::titled("The odds", text));
        }
        let (report, reporter) = view.report.as_ref().zip(view.reported_by)?;
        let standing = if view.awaits_answer { "It awaits an answer" } else { "It is disputed" };
        let (summary, disputes) = (self.report_summary(state, battle, report), view.disputes);
        let text = format!("From the {}: {summary}. {standing}. Disputes so far: {disputes}.", reporter.name());
        Some(Row::titled("The latest report", text))
    }
}
