//! The fields of a battle's report, for a side or for the umpire.

use crate::{
    engine::{Choice, Form},
    games::war1812::{
        model::{Loss, Report, State},
        scenario::{Side, War1812},
        show::{men, piece_id, result_words},
    },
};

impl War1812 {
    pub(super) fn compose_report(&self, state: &State, draft: &Report, form: &mut Form) -> Option<Report> {
        let battle = state.battle();
        let units = Vec::from_iter(Side::BOTH.into_iter().flat_map(|side| battle.units_of(state, side)));
        let ships = Vec::from_iter(
            Side::BOTH.into_iter().flat_map(|side| self.ships_in(state, battle, side)).map(|ship| ship.number),
        );
        let is_sound = |report: &Report| self.check_report(state, report).is_ok();

        // Who can have won depends on what is left, so the losses are brought into line first.
        let rows = units
            .iter()
            .map(|unit| Loss { unit: unit.number, men: draft.men_lost(unit.number).min(battle.men_engaged(unit)) });
        let mut report = Report {
            losses: rows.collect(),
            ships_lost: ships.iter().copied().filter(|ship| draft.ships_lost.contains(ship)).collect(),
            blockaders_lost: draft.blockaders_lost && self.has_blockaders(battle),
            ..Report::default()
        };
        let winners = Side::BOTH.into_iter().filter(|&side| is_sound(&Report { winner: Some(side), ..report.clone() }));
        let describe = |side| Choice::new(side, result_words(Some(side)));
        report.winner =
            form.ask("/report/winner", "Result").one_or_none(&result_words(None), draft.winner, winners, describe);

        for (row, unit) in units.iter().enumerate() {
            let (side, fought) = (state.unit(unit.number).0.side, battle.men_engaged(unit));
            let are_the_rest_gone = || {
                battle.units_of(state, side).all(|it| it.number == unit.number || report.men_lost(it.number) == it.men)
            };
            let most =
                if report.winner == Some(side) && are_the_rest_gone() { fought.min(unit.men - 1) } else { fought };
            let label = format!("{} losses: {} ({} fought)", side.adjective(), self.unit_title(unit), men(fought));
            report.losses[row].men = form.ask(format_args!("/report/losses/{row}/men"), label).number(
                report.losses[row].men,
                0..=most,
                "men",
            );
        }

        let numbers = || units.iter().map(|unit| unit.number);
        let describe = |number| {
            let (force, unit) = state.unit(number);
            Choice::new(number, format!("{} ({})", self.unit_title(unit), force.side.adjective()))
                .at(piece_id(force.number))
        };
        let any = || 0..=usize::MAX;
        report.routed =
            form.ask("/report/routed", "Units that routed").many(draft.routed.clone(), numbers(), any(), describe)?;
        report.took_colours = form.ask("/report/took_colours", "Units that took colours").many(
            draft.took_colours.clone(),
            numbers(),
            any(),
            describe,
        )?;

        let present = self.commanders_in(state, battle).map(|commander| commander.number);
        let describe = |number| self.commander_choice(state, number);
        report.commanders_lost = form.ask("/report/commanders_lost", "Commanders killed or taken").many(
            draft.commanders_lost.clone(),
            present,
            any(),
            describe,
        )?;

        let describe = |ship| self.ship_choice(state, ship);
        report.ships_lost = form.ask("/report/ships_lost", "Ships sunk or taken").many(
            draft.ships_lost.clone(),
            ships,
            any(),
            describe,
        )?;
        if is_sound(&Report { blockaders_lost: true, ..report.clone() }) {
            report.blockaders_lost =
                form.ask("/report/blockaders_lost", "The blockaders were destroyed").flag(report.blockaders_lost);
        }
        Some(report)
    }
}

/// A pending report is kept as it was sent. This drops its rows of zero, and sorts its lists.
#[cfg(test)]
pub fn without_spelling(mut state: State) -> State {
    use crate::games::war1812::model::{Phase, Wait};

    if let Phase::Battle(battle) = &mut state.phase
        && let Wait::Report(review) = &mut battle.wait
        && let Some((seat, mut report)) = review.unanswered().cloned()
    {
        report.losses.retain(|loss| loss.men > 0);
        report.losses.sort_by_key(|loss| loss.unit);
        report.routed.sort();
        report.took_colours.sort();
        report.commanders_lost.sort();
        report.ships_lost.sort();
        review.record_report(seat, report);
    }
    state
}
