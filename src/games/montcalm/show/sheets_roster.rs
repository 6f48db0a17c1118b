//! Each side's forces and reinforcements, the Native nations, and who is short of supply.

use super::{
    board_facts::marker_name,
    phrases::{fate, kind_name, modifier_list, seat_id, sourced},
    risks::chance_of,
};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted, listed},
    },
    games::montcalm::{
        model::{Location, State},
        play::in_points,
        rulebook::{ALLIANCE, FORAGE, REINFORCEMENT},
        scenario::{Montcalm, Piece, Pieces, Side, UnitKind},
    },
};

impl Montcalm {
    pub(super) fn forces_sheet(&self, state: &State, side: Side) -> Sheet {
        let own = state.own(side, state.on_map);
        let (leaders, units) =
            (counted((own & self.roster.leaders).len(), "leader"), counted((own & self.roster.units).len(), "unit"));
        let row = |piece: Piece| {
            let counter = &self.pieces[piece];
            let markers = listed(self.piece_view(state, piece).markers.into_iter().map(marker_name));
            let [place, values, markers] =
                [self.whereabouts(state, piece), self.values(piece), markers].map(|words| capitalised(&words));
            Row::of(cells![counter.name, place, values, in_points(counter.movement), markers])
                .standing_for(counter.id)
                .on([counter.id])
        };
        let text = format!("{leaders} and {units} are on the map, with the values of their counters.");
        Sheet::new(SheetKind::Roster, format_args!("forces_{}", seat_id(side)), format_args!("{} forces", side.name()))
            .of_seat(seat_id(side))
            .saying(sourced(text, self.pieces.values().map(|counter| counter.origin)))
            .columns(["Who", "Where", "Values", "Movement", "State"])
            .rows(state.stacks_of(own).flat_map(|(_, stack)| stack.iter()).map(row))
    }

    pub(super) fn reinforcements_sheet(&self, state: &State, side: Side) -> Sheet {
        let own = state.own(side, (self.roster.leaders | self.roster.units) - self.roster.natives);
        let those = |location| own.filter(|piece| state.location(piece) == location);
        let pool = those(Location::Pool);
        let leaders = (pool & self.roster.leaders)
            .iter()
            .map(|leader| format!("{} ({})", self.name(leader), self.values(leader)));
        let kinds = UnitKind::ALL.into_iter().map(|kind| (kind, (pool & self.roster.of(kind)).len()));
        let units = kinds
            .filter(|&(_, count)| count > 0)
            .map(|(kind, count)| format!("{} of {}", counted(count, "unit"), kind_name(kind)));
        let names = |pieces: Pieces| self.names(pieces.iter());
        let rows = [
            ("Due to arrive", names(those(Location::Due))),
            ("Leaders to come, in order", listed(leaders)),
            ("Units in the pool", listed(units)),
            ("Captives", names(those(Location::Captive))),
            ("Dismissed", names(those(Location::Gone))),
        ];

        let mut text = format!(
            "More are rolled for when each year ends. Regulars then land {} a turn outside winter, \
             and the rest at once.",
            self.tables.reinforcements.regulars_per_turn
        );
        if self.revision.reinforces_only_at_home() {
            text += " None but Rangers arrive at a site taken from the enemy.";
        }
        match self.political_favour(state, side) {
            0 => {}
            favour => text += &format!(" As it stands, the Political Track gives {favour:+} to each roll."),
        }
        if self.is_cut_off(state, side) {
            text += " No Regulars or leaders can come while the enemy holds the lifeline.";
        }
        let (id, title) = (format!("reinforcements_{}", seat_id(side)), format!("{} reinforcements", side.name()));
        Sheet::new(SheetKind::Roster, id, title).of_seat(seat_id(side)).citing(&REINFORCEMENT).saying(text).rows(
            rows.into_iter().filter(|(_, names)| !names.is_empty()).map(|(title, names)| Row::titled(title, names)),
        )
    }

    pub(super) fn nations_sheet(&self, state: &State) -> Sheet {
        let asked_by = Side::BOTH.map(|side| state.in_step_of(side));
        let row = |tribe: Piece| {
            let home = self.pieces[tribe].home?;
            let chance = |side: Side| {
                let is_open = side == Side::French || self.roster.iroquois.contains(tribe);
                let terms = self.alliance_terms(&asked_by[side], tribe);
                match state.location(tribe) {
                    Location::Pool if is_open => chance_of(&terms.modifiers, |total| total >= terms.needs).to_string(),
                    _ => String::new(),
                }
            };
            let status = match state.location(tribe) {
                Location::At(_) => format!("Allied to the {}", state.side_of(tribe).name()),
                _ => capitalised(&self.whereabouts(state, tribe)),
            };
            let cells =
                cells![self.name(tribe), self.map.name(home), status, chance(Side::British), chance(Side::French)];
            Some(Row::of(cells).standing_for(self.pieces.id(tribe)).on([self.map.id(home)]))
        };
        Sheet::new(SheetKind::Roster, "nations", "The Native nations")
            .citing(&ALLIANCE)
            .saying(
                "Each has one unit. The chances are those of an attempt at alliance outside winter, as things stand.",
            )
            .columns(["Nation", "Home", "State", "British chance", "French chance"])
            .rows(self.roster.natives.iter().filter_map(row))
    }

    pub(super) fn supply_sheet(&self, state: &State) -> Sheet {
        let mut rows = Vec::new();
        for side in Side::BOTH {
            let Some(then) = self.at_next_supply_check(state, side) else { continue };
            for (place, _) in then.stacks_of(then.own(side, then.on_map)) {
                rows.extend(self.risks(&then, place, side).into_iter().map(|risk| {
                    Row::of(cells![
                        self.names(risk.units.iter()),
                        capitalised(&self.at_place(state, place)),
                        self.tables.calendar.date(then.turn),
                        capitalised(fate(risk.cause)),
                        risk.chance,
                        modifier_list(risk.modifiers),
                    ])
                    .on(self.pieces.ids(risk.units.iter()))
                }));
            }
        }
        let text = match rows.is_empty() {
            true => "No unit is at risk where it stands.",
            false => "These units are at risk at their side's next supply check, if they stay where they are.",
        };
        Sheet::new(SheetKind::Roster, "supply", "Supply")
            .citing(&FORAGE)
            .saying(text)
            .columns(["Who", "Where", "When", "May be", "Chance for each", "Modifiers"])
            .rows(rows)
    }
}
