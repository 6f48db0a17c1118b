//! Each side's units, what is still to come, and who would lack winter quarters.

use super::{phrases::sourced, phrases_units::role_in_words};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        text,
        wording::capitalised,
    },
    games::madison::{
        model::{State, Whereabouts},
        rulebook::{REINFORCEMENTS, STEPS, WINTER_QUARTERS},
        scenario::{Effect, Madison, Place, Side, Turn, Unit, Units},
    },
};

impl Madison {
    pub(super) fn roster_sheets(&self, state: &State) -> Vec<Sheet> {
        let rosters = Side::BOTH.map(|side| [self.roster_sheet(state, side), self.reinforcements_sheet(state, side)]);
        rosters.into_iter().flatten().chain(self.quarters_sheet(state)).collect()
    }

    /// Stack by stack, and then the lost.
    fn roster_sheet(&self, state: &State, side: Side) -> Sheet {
        let own = self.roster.sides[side];
        let stacks = state.present[side].iter().map(|place| self.units_at(state, side, place));
        let groups = stacks.chain([own & state.passengers(), own & state.lost]);
        let units = Vec::from_iter(groups.flat_map(Units::iter));
        let supplied = self.supplied_places(state, side);
        let rows = units.iter().map(|&unit| {
            let is_cut_off =
                self.roster.troops.contains(unit) && state.place_of(unit).is_some_and(|at| !supplied.contains(at));
            self.unit_row(state, unit, is_cut_off)
        });
        let (id, adjective) = (side.id(), side.adjective());
        let strength = self.total_strength(state, own & (state.on_map | state.passengers()));
        let sheet = Sheet::new(SheetKind::Roster, text!("roster_{id}"), text!("{adjective} forces")).of_seat(id);
        let sheet = sheet.saying(text!("Their troops in play have a strength of {strength}. Class A is the best."));
        let sheet = sheet.columns(["Where", "Name", "Type", "Rating", "Condition"]).rows(rows);
        sourced(sheet, &STEPS, units.iter().map(|&unit| self.units[unit].origin))
    }

    fn unit_row(&self, state: &State, unit: Unit, is_cut_off: bool) -> Row {
        let counter = &self.units[unit];
        let place = match state.whereabouts[unit] {
            Whereabouts::At(place) => self.places[place].name.as_str(),
            Whereabouts::Aboard => "Aboard",
            Whereabouts::Lost => "Out of the war",
            Whereabouts::Unarrived => "Yet to arrive",
        };
        let reduced = self.condition(unit, true).filter(|_| state.reduced.contains(unit));
        let condition = Vec::from_iter(reduced.into_iter().chain(is_cut_off.then_some("out of supply"))).join(", ");
        let [role, rating, condition] =
            [role_in_words(counter.role), &self.rating(state, unit), &condition].map(capitalised);
        let row = Row::of(cells![place, counter.name, role, rating, condition]);
        row.standing_for(counter.id).on(self.pieces(state, Units::only(unit)))
    }

    fn reinforcements_sheet(&self, state: &State, side: Side) -> Sheet {
        let mut dated = self.arrivals_to_come(state, side);
        dated.extend(self.forts_to_come(state, side));
        dated.retain(|&(turn, _)| turn <= self.opening.last_turn);
        dated.sort_by_key(|&(turn, _)| turn);
        let rows = Vec::from_iter(dated.into_iter().map(|(_, row)| row).chain(self.arrivals_by_card(state, side)));
        let (id, adjective) = (side.id(), side.adjective());
        let sheet = Sheet::new(SheetKind::Roster, text!("reinforcements_{id}"), text!("{adjective} reinforcements"));
        let sheet = match rows.is_empty() {
            true => sheet.saying("No more are to come."),
            false => sheet
                .saying(
                    "Those with a date wait while enemy troops hold their space, and their vessels arrive unfinished.",
                )
                .columns(["When", "Where", "What"]),
        };
        sourced(sheet.of_seat(id).rows(rows), &REINFORCEMENTS, [])
    }

    fn arrivals_to_come(&self, state: &State, side: Side) -> Vec<(Turn, Row)> {
        let rows = self.calendar.arrivals.iter().filter_map(|due| {
            let units = state.unarrived(due.units & self.roster.sides[side]);
            // Those that were kept out try again next turn.
            let turn = due.turn.max(state.turn.next());
            let held_up = if due.turn < turn { ", held up" } else { "" };
            let unless = match (due.is_forfeited_by_capture, self.revision.forfeits_to_any_troops()) {
                (false, _) => "",
                (true, false) => ", unless the town is occupied first",
                (true, true) => ", unless enemy troops come there first",
            };
            let row = || self.arrival_row(format!("{}{held_up}{unless}", due.turn), due.at, self.rated(state, units));
            units.any().then(|| (turn, row()))
        });
        rows.collect()
    }

    fn forts_to_come(&self, state: &State, side: Side) -> impl Iterator<Item = (Turn, Row)> {
        let plans = self.calendar.forts.iter();
        plans.filter(move |plan| plan.turn > state.turn && self.map.homes[side].contains(plan.at)).map(|plan| {
            let unless =
                if self.revision.always_finishes_forts() { "" } else { ", unless enemy troops are then there" };
            let fort = format!("A fort of strength {}{unless}", plan.strength);
            (plan.turn, self.arrival_row(plan.turn.to_string(), plan.at, fort))
        })
    }

    fn arrivals_by_card(&self, state: &State, side: Side) -> Vec<Row> {
        let years = state.turn.year()..=self.opening.last_turn.year();
        let mut rows = Vec::new();
        for (_, card) in
            self.cards.iter().filter(|&(card, text)| years.contains(&text.year) && !state.played.contains(card))
        {
            for effect in card.effects.iter().chain(&card.alternative) {
                let (units, at) = match *effect {
                    Effect::Reinforce { ref units, at } => (units, Some(self.places.known(at))),
                    Effect::Muster { ref units } => (units, None),
                    _ => continue,
                };
                let units = state.unarrived(self.roster.sides[side] & self.units.all_known(units));
                if units.any() {
                    let when = format!("In {}, by the card {}", card.year, card.name);
                    let what = self.rated(state, units);
                    rows.push(match at {
                        Some(at) => self.arrival_row(when, at, what),
                        None => Row::of(cells![when, "A chosen town", what]),
                    });
                }
            }
        }
        rows
    }

    fn arrival_row(&self, when: String, at: Place, what: String) -> Row {
        Row::of(cells![when, self.places[at].name, what]).on([self.places.id(at)])
    }

    fn rated(&self, state: &State, units: Units) -> String {
        let rated = units.iter().map(|unit| format!("{} ({})", self.units[unit].name, self.rating(state, unit)));
        Vec::from_iter(rated).join("; ")
    }

    /// While a winter is still to end.
    fn quarters_sheet(&self, state: &State) -> Option<Sheet> {
        self.turns().find(|&turn| turn >= state.turn && turn.is_winter() && state.result.is_none())?;
        let mut rows = Vec::new();
        for side in Side::BOTH {
            let supplied = self.supplied_places(state, side);
            for space in state.garrisoned[side].iter() {
                let (site, outside) = (&self.places[space], self.unquartered(state, side, space, supplied));
                if !outside.is_empty() {
                    let quarters = self.quarters_for(state, space, supplied);
                    rows.push(
                        Row::of(cells![side.adjective(), site.name, quarters, self.names(outside)]).on([site.id]),
                    );
                }
            }
        }
        let sheet = Sheet::new(SheetKind::Roster, "winter_quarters", "Winter quarters");
        let chance = self.chance_of_attrition();
        let sheet = match rows.is_empty() {
            true => sheet.saying("As the troops stand, all have quarters for the winter."),
            false => sheet
                .saying(text!("If these stay until the end of winter, each loses a step {chance} of the time."))
                .columns(["Side", "Where", "Quarters for", "Left without"]),
        };
        Some(sourced(sheet.rows(rows), &WINTER_QUARTERS, []))
    }
}
