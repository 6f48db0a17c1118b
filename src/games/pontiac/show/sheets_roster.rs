//! The areas, the forts and the army, as they stand.

use super::odds::Odds;
use crate::{
    engine::{
        Origin,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted_as, listed},
    },
    games::pontiac::{
        model::{Phase, Stance, State},
        rulebook::{FORCES, FORTS, INDEX},
        scenario::{Area, Force, Place, Pontiac, Unit},
    },
};

impl Pontiac {
    pub(super) fn areas_sheet(&self, state: &State) -> Sheet {
        Sheet::new(SheetKind::Roster, "areas", "The areas")
            .citing(&INDEX)
            .saying("An area's index is the measure of Native activity there. It changes at the end of each turn.")
            .columns(["Area", "Nations", "Stance", "Index", "Risk", "British troops", "Borders"])
            .rows(self.map.areas.indexes().map(|area| self.area_row(state, area)))
    }

    fn area_row(&self, state: &State, area: Area) -> Row {
        let (entry, now) = (&self.map.areas[area], self.area_view(state, area));
        let (nations, stance) = match &entry.uprising {
            Some(uprising) => (&*uprising.nations, capitalised(now.stance.words())),
            None => ("", "Never at war".to_owned()),
        };
        let index = match (now.index, now.change_this_turn) {
            (None, _) => String::new(),
            (Some(index), change) if change == 0 || state.phase == Phase::Over => index.to_string(),
            (Some(index), change) => format!("{index}, with {change:+} so far this turn"),
        };
        let risk = match (now.index, now.stance) {
            (Some(index), Stance::Quiet) => format!("{} chance of war each turn", Odds::of_outbreak(index)),
            (Some(index), Stance::War) => format!("{} chance of an ambush in open country", Odds::of_attack(index)),
            (None, _) | (_, Stance::Peace) => String::new(),
        };
        let troops = match now.released_on {
            Some(turn) if turn <= state.turn => "Take orders".to_owned(),
            Some(turn) => format!("Wait until {}", self.turn_name(turn)),
            None => "Wait for news of war".to_owned(),
        };
        let borders = listed(self.map.adjacent_areas[area].iter().map(|other| &*self.map.areas[other].name));
        Row::of(cells![entry.name, nations, stance, index, risk, troops, borders]).standing_for(entry.id)
    }

    pub(super) fn forts_sheet(&self, state: &State) -> Sheet {
        let is_reconstructed = self.map.places.values().any(|place| place.origin == Origin::Reconstructed);
        let source = if is_reconstructed { " The map is a reconstruction, and not the designer's." } else { "" };
        Sheet::new(SheetKind::Roster, "forts", "The forts")
            .citing(&FORTS)
            .saying(format_args!("A fort scores for the British while they hold it with a company or traders.{source}"))
            .columns(["Fort", "Area", "Points", "Condition", "Troops", "Batteaux"])
            .rows(self.map.forts.iter().map(|fort| self.fort_row(state, fort)))
    }

    fn fort_row(&self, state: &State, fort: Place) -> Row {
        let (entry, now) = (&self.map.places[fort], state.places[fort]);
        let condition = self.fort_view(state, fort, now.fort.expect("a fort has a status")).condition();
        let (area, troops) = (self.area_name(entry.area), self.force_name(now.units - self.army.ships));
        let cells = cells![entry.name, area, entry.value, condition, troops, now.batteaux().total()];
        Row::of(cells).standing_for(entry.id).on([entry.id])
    }

    /// One for each regiment, and one for all who belong to none.
    pub(super) fn army_sheets(&self, state: &State) -> Vec<Sheet> {
        let roster = |sheet: Sheet, units: Force| {
            let rows = units.iter().map(|unit| self.unit_row(state, unit));
            sheet.citing(&FORCES).columns(["Unit", "Kind", "Strength", "Where", "Notes"]).rows(rows)
        };
        let mut sheets = Vec::from_iter(self.army.regiments.iter().map(|(regiment, entry)| {
            let members = self.army.members[regiment];
            let raised = counted_as((members & self.army.infantry).len(), "company", "companies");
            let (fit, commander) = ((members & state.companies).len(), self.army.commander(members).name());
            let sheet = Sheet::new(SheetKind::Roster, format_args!("regiment_{}", entry.id), &entry.name);
            roster(
                sheet.saying(format_args!("{fit} of {raised} fit to fight. Orders come from the {commander}.")),
                members,
            )
        }));
        let others = self.army.ships | self.army.traders;
        if others.any() {
            sheets.push(roster(Sheet::new(SheetKind::Roster, "ships_and_traders", "Ships and traders"), others));
        }
        sheets
    }

    fn unit_row(&self, state: &State, unit: Unit) -> Row {
        let now = self.unit_view(state, unit);
        let mut place = now.at.map_or("", |at| self.place_name(at)).to_owned();
        if let Some(ship) = now.aboard {
            place += &format!(", aboard the {}", self.unit_name(ship));
        }
        let activity = match state.units[unit].at {
            None => None,
            Some(_) if matches!(state.phase, Phase::Setup | Phase::Over) => None,
            Some(_) if state.in_battle().contains(unit) => Some("In a battle"),
            Some(_) if now.moved => Some("Has had its move"),
            Some(place) if self.has_news(state, place) => None,
            Some(place) if self.is_at_war(state, place) && self.revision.holds_troops_at_every_outbreak() => {
                Some("Held by the outbreak")
            }
            Some(_) => Some("Waits for news of war"),
        };
        let supplies = self.supplies_words(&now);
        let notes = Vec::from_iter(now.condition().into_iter().chain(activity).chain(supplies.as_deref())).join(". ");
        let cells = cells![now.name, now.kind.words(), self.strength_words(&now), place, notes];
        Row::of(cells).standing_for(now.id).on(now.at.map(|_| now.id))
    }
}
