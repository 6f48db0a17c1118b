//! The card that is being spent: its named forces, and the one that is moving.

use super::phrases::hindrance_in_words;
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind},
        wording::{capitalised, counted},
    },
    games::madison::{
        model::{Force, Hindrance, State},
        rulebook::{CAMPAIGN, OPERATIONS},
        scenario::{Madison, Unit},
    },
};

impl Madison {
    pub(super) fn operations_sheet(&self, state: &State) -> Option<Sheet> {
        let operations = state.operations.as_ref()?;
        let (side, points) = (operations.side, counted(operations.points, "operations point"));
        let (mut text, rule) = match operations.is_campaign {
            true => (format!("{side} are on campaign, with {points} for each force."), &CAMPAIGN),
            false => (format!("{side} are spending {points}."), &OPERATIONS),
        };
        let mut rows = Vec::new();
        if let Some(force) = &state.force {
            text += &format!(" The moving force is at {}.{}", self.places[force.at].name, limits(force.hindrance));
            rows.extend(force.members.iter().map(|unit| self.member_row(state, force, unit)));
        }
        rows.extend(operations.named.iter().map(|named| {
            let (site, leader) = (&self.places[named.at], named.leader.map(|leader| &self.units[leader].name));
            let title = leader.map_or("A force without a leader".into(), |leader| format!("{leader}'s force"));
            Row::titled(title, format!("Activated at {}, and yet to move.{}", site.name, limits(named.hindrance)))
                .on([site.id])
        }));
        let sheet = Sheet::new(SheetKind::Orders, "operations", "The card in play").of_seat(side.id());
        Some(sheet.citing(rule).saying(text).rows(rows))
    }

    fn member_row(&self, state: &State, force: &Force, unit: Unit) -> Row {
        let left = counted(self.unit_points_left(state, force, unit), "movement point");
        let aboard = if force.aboard.contains(unit) { " Aboard." } else { "" };
        let text = format!("{}. {left} left.{aboard}", capitalised(&self.rating(state, unit)));
        let counter = &self.units[unit];
        Row::titled(&counter.name, text).standing_for(counter.id).on([counter.id])
    }
}

/// A sentence to append, or nothing.
fn limits(hindrance: Hindrance) -> String {
    hindrance_in_words(hindrance).map_or(String::new(), |limits| format!(" By a reaction card, it {limits}."))
}
