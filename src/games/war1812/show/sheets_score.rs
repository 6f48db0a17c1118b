//! Britain's victory points: where they came from, and every change.

use std::collections::BTreeMap;

use super::phrases::{points, victory_points};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::capitalised,
    },
    games::war1812::{
        model::{Reason, State},
        play::BRITISH_VICTORY,
        rulebook::{POINTS, VICTORY},
        scenario::War1812,
    },
};

impl War1812 {
    pub(super) fn score_sheet(&self, state: &State) -> Sheet {
        let mut totals = BTreeMap::new();
        for entry in &state.ledger {
            let (gained, lost) = totals.entry(entry.reason).or_insert((0, 0));
            *(if entry.half_points > 0 { gained } else { lost }) += entry.half_points;
        }
        let row = |heading: &str, (gained, lost): (i32, i32)| {
            Row::of(cells![heading, points(gained), points(-lost), signed(gained + lost)])
        };
        let in_all = totals.values().fold((0, 0), |(gained, lost), part| (gained + part.0, lost + part.1));
        let (has, target) = (victory_points(state.half_points), points(BRITISH_VICTORY));
        let mut text = format!(
            "Britain has {has}. It wins with {target} and loses below 0, as checked after each season's muster and at \
             the end of {}.",
            self.setup.last_year
        );
        if state.navy.warship_losses > 0 {
            text += &format!(
                " American warships have taken {} more, which the next muster books.",
                points(state.navy.warship_losses)
            );
        }
        Sheet::new(SheetKind::Score, "score", "Victory points")
            .citing(&VICTORY)
            .saying(text)
            .columns(["From", "Gained", "Lost", "Net"])
            .rows(totals.iter().map(|(&reason, &parts)| row(heading(reason), parts)))
            .rows([row("In all", in_all)])
    }

    pub(super) fn ledger_sheet(&self, state: &State) -> Sheet {
        let rows = state.ledger.iter().scan(0, |total, entry| {
            *total += entry.half_points;
            let subject = entry.subject.map(|id| format!(": {}", self.name(id))).unwrap_or_default();
            let cause = capitalised(&format!("{}{subject}", entry.reason));
            let row = Row::of(cells![entry.month, cause, signed(entry.half_points), points(*total)]);
            Some(row.on(entry.subject.filter(|&id| self.places.get(id).is_some())))
        });
        Sheet::new(SheetKind::Score, "ledger", "The ledger")
            .citing(&POINTS)
            .columns(["When", "For", "Change", "Total"])
            .rows(rows)
    }
}

fn signed(half_points: i32) -> String {
    format!("{}{}", if half_points > 0 { "+" } else { "" }, points(half_points))
}

fn heading(reason: Reason) -> &'static str {
    match reason {
        Reason::Opening => "The outbreak of war",
        Reason::Regiment => "Regiments bought",
        Reason::Battery => "Batteries bought",
        Reason::Squadron => "Squadrons bought",
        Reason::Convoy => "Convoys bought",
        Reason::Hastening => "Early arrivals",
        Reason::Commander => "Commanders",
        Reason::Capture => "Places taken",
        Reason::Raid => "Raids",
        Reason::Battle => "Battles",
        Reason::Warships => "American warships",
        Reason::Privateers => "American privateers",
        Reason::ConvoySavings => "Losses saved by convoys",
        Reason::ConvoyUpkeep => "The upkeep of convoys",
        Reason::Correction => "The umpire's corrections",
    }
}
