//! The score, and where each turn's points come from.

use crate::{
    engine::{
        part::Victory,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::counted,
    },
    games::pontiac::{
        model::{Stance, State},
        rulebook::SCORING,
        scenario::{Pontiac, Side},
    },
};

impl Pontiac {
    pub(super) fn score_sheet(&self, state: &State) -> Sheet {
        let (each_turn, turns) = (self.points_for_turn(state), self.turns_to_score(state));
        let total = |title: &str, points: [i64; 2]| Row::of(cells![title, points[Side::British], points[Side::Native]]);
        let at_this_rate =
            Side::BOTH.map(|side| i64::from(state.points[side]) + i64::from(each_turn[side]) * turns as i64);

        let mut rows = self.sources_of_points(state);
        rows.push(total("In all, for a turn", each_turn.map(i64::from)));
        rows.push(total("Scored so far", state.points.map(i64::from)));
        rows.extend((turns > 0).then(|| total("At the end, if nothing changes", at_this_rate)));
        let text = match self.outcome(state) {
            Some(outcome) => format!("{} The working is that of the last position.", outcome.reason),
            None => {
                format!("Points are scored at the end of every turn, with {} still to score.", counted(turns, "turn"))
            }
        };
        let sheet = Sheet::new(SheetKind::Score, "score", "The score").citing(&SCORING).saying(text);
        sheet.columns(["For", "British", "Native"]).rows(rows)
    }

    fn sources_of_points(&self, state: &State) -> Vec<Row> {
        let source = |title: String, side: Side, points: u32| match side {
            Side::British => Row::of(cells![title, points, ""]),
            Side::Native => Row::of(cells![title, "", points]),
        };
        let mut rows = Vec::new();
        for (side, kind) in [(Side::British, "Forts with a garrison"), (Side::Native, "Forts lost or empty")] {
            let forts = self.map.forts.filter(|fort| self.scorer_of(state, fort) == side);
            let value = |fort| u32::from(self.map.places[fort].value);
            let each = Vec::from_iter(forts.iter().map(|fort| format!("{} {}", self.map.name(fort), value(fort))));
            let title = format!("{kind}: {}", if each.is_empty() { "none".to_owned() } else { each.join(", ") });
            rows.push(source(title, side, forts.iter().map(value).sum()).on(self.map.places.ids(forts.iter())));
        }
        for ship in self.army.ships.iter().filter(|&ship| state.units[ship].figures > 0) {
            let row = source(
                format!("The {}, afloat", self.army.name(ship)),
                Side::British,
                self.army.ship(ship).points.into(),
            );
            rows.push(row.on(state.units[ship].at.map(|_| self.army.id(ship))));
        }
        for (area, entry) in self.map.areas.iter() {
            if let Some(uprising) = entry.uprising.as_ref().filter(|_| state.areas[area].stance == Stance::War) {
                rows.push(source(format!("The {}, at war", entry.name), Side::Native, uprising.points.into()));
            }
        }
        rows
    }
}
