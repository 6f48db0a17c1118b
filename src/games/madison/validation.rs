//! Checks the cards, tables and calendar of a scenario. The map, the roster and the set-up check themselves.

use super::{
    Madison,
    components::{CardKind, CardText, Effect, ResultRow},
    roster::Role,
    sets::{Place, Unit, Units},
    side::Side,
};
use crate::engine::{Id, Numbered, Problems};

impl Madison {
    pub(super) fn check_components(&self, problems: &mut Problems) {
        self.check_tables(problems);
        self.check_calendar(problems);
        for (at, card) in self.components.cards.iter().enumerate() {
            self.check_card(&format!("/cards/{at}"), card, problems);
            if self.components.cards[..at].iter().any(|earlier| earlier.number == card.number) {
                problems.add(
                    format_args!("/cards/{at}/number"),
                    format_args!("Another card has the number {}.", card.number),
                );
            }
        }
        for extra in [self.deck.declaration, self.deck.treaty].into_iter().flat_map(|cards| cards.iter().skip(1)) {
            problems.add(
                format_args!("/cards/{}", extra.position()),
                "There is one declaration of war and one treaty at most.",
            );
        }
        if let Some(alliance) = self.roster.alliance {
            let allies = self.roster.sides[self.roster.counters[alliance.heart].side] - self.roster.vessels;
            if !(alliance.members | Units::only(alliance.heart)).is_within(allies) {
                problems.add("/confederacy", "Its members are troops and leaders of one side.");
            }
        }
    }

    pub(super) fn find_space(&self, pointer: &str, id: Id, problems: &mut Problems) -> Option<Place> {
        let place = Place::numbered(problems.find_in_index(pointer, &self.map.index, id)?);
        if self.map.lakes.contains(place) {
            problems.add(pointer, format_args!("`{id}` is a lake, and a space is needed here."));
        }
        Some(place).filter(|&place| self.map.spaces.contains(place))
    }

    pub(super) fn find_lake(&self, pointer: &str, id: Id, problems: &mut Problems) -> Option<Place> {
        let place = Place::numbered(problems.find_in_index(pointer, &self.map.index, id)?);
        if self.map.spaces.contains(place) {
            problems.add(pointer, format_args!("`{id}` is a space, and a lake is needed here."));
        }
        Some(place).filter(|&place| self.map.lakes.contains(place))
    }

    fn find_units(&self, pointer: &str, ids: &[Id], problems: &mut Problems) -> Units {
        let find = |(at, &id)| problems.find_in_index(format_args!("{pointer}/units/{at}"), &self.roster.index, id);
        ids.iter().enumerate().filter_map(find).map(Unit::numbered).collect()
    }

    fn check_arrival(&self, pointer: &str, ids: &[Id], at: Id, problems: &mut Problems) -> Units {
        let (units, space) =
            (self.find_units(pointer, ids, problems), self.find_space(&format!("{pointer}/at"), at, problems));
        if Side::BOTH.iter().all(|&side| units.meets(self.roster.sides[side])) {
            problems.add(format_args!("{pointer}/units"), "Units that arrive together are of one side.");
        }
        if units.meets(self.roster.vessels) && space.is_some_and(|space| self.map.sites[space].lake.is_none()) {
            problems.add(format_args!("{pointer}/at"), "Vessels arrive at a lakeside town.");
        }
        units
    }

    fn check_calendar(&self, problems: &mut Problems) {
        let mut scheduled = Units::NONE;
        for (at, due) in self.components.reinforcements.iter().enumerate() {
            let pointer = format!("/reinforcements/{at}");
            let units = self.check_arrival(&pointer, &due.units, due.at, problems);
            for again in (units & scheduled).iter() {
                problems
                    .add(format_args!("{pointer}/units"), format_args!("`{}` arrives twice.", self.roster.id(again)));
            }
            scheduled |= units;
        }
        for (at, plan) in self.components.fort_plans.iter().enumerate() {
            self.find_space(&format!("/fort_plans/{at}/at"), plan.at, problems);
        }
    }

    fn check_card(&self, pointer: &str, card: &CardText, problems: &mut Problems) {
        let is_event = matches!(card.kind, CardKind::Event | CardKind::Winter);
        if !is_event && card.kind != CardKind::Reaction && card.effects.len() > 1 {
            problems.add(format_args!("{pointer}/effects"), "A campaign, battle or compulsory card has one effect.");
        }
        if card.kind == CardKind::Compulsory && card.side.is_some() {
            problems.add(format_args!("{pointer}/side"), "A compulsory card binds either side.");
        }
        if card.after_treaty && card.kind != CardKind::Event {
            problems.add(format_args!("{pointer}/after_treaty"), "Only an event can follow the treaty.");
        }
        if let Some(space) = card.needs_troops_at {
            self.find_space(&format!("{pointer}/needs_troops_at"), space, problems);
            if !is_event {
                problems
                    .add(format_args!("{pointer}/needs_troops_at"), "Only an event or winter card has a condition.");
            }
        }
        for (at, effect) in card.effects.iter().enumerate() {
            let pointer = format!("{pointer}/effects/{at}");
            if !effect.suits(card.kind) {
                problems.add(&pointer, "This effect belongs on another kind of card.");
            }
            self.check_effect(&pointer, effect, problems);
        }
    }

    fn check_effect(&self, pointer: &str, effect: &Effect, problems: &mut Problems) {
        match *effect {
            Effect::Reinforce { ref units, at } => {
                self.check_arrival(pointer, units, at, problems);
            }
            Effect::Remove { ref units } => {
                self.find_units(pointer, units, problems);
            }
            Effect::Wear { at: Some(at), .. }
            | Effect::Fortify { at, .. }
            | Effect::Burn { at }
            | Effect::Depot { at } => {
                self.find_space(&format!("{pointer}/at"), at, problems);
            }
            Effect::Sink { lake, .. } | Effect::Launch { lake, .. } => {
                self.find_lake(&format!("{pointer}/lake"), lake, problems);
            }
            _ => {}
        }
    }

    fn check_tables(&self, problems: &mut Problems) {
        let tables = self.tables();
        check_results("land_results", &tables.land_results, problems);
        check_results("naval_results", &tables.naval_results, problems);
        for (at, (worse, better)) in tables.odds.iter().zip(tables.odds.iter().skip(1)).enumerate() {
            if u16::from(better.attack) * u16::from(worse.defence)
                <= u16::from(worse.attack) * u16::from(better.defence)
            {
                problems.add(format_args!("/tables/odds/{}", at + 1), "Each row has better odds than the one before.");
            }
        }
        for (at, hold) in tables.holds.iter().enumerate() {
            if tables.holds[..at].iter().any(|earlier| earlier.rig == hold.rig) {
                problems.add(format_args!("/tables/holds/{at}/rig"), "This type of vessel already has a row.");
            }
        }
        let lacks_row =
            |vessel: Unit| tables.holds.iter().all(|hold| self.roster.counters[vessel].role != Role::Vessel(hold.rig));
        if let Some(vessel) = self.roster.vessels.filter(lacks_row).first() {
            problems.add("/tables/holds", format_args!("No row says what `{}` can carry.", self.roster.id(vessel)));
        }
        for (side, least) in [(Side::Us, 1), (Side::British, 0)] {
            if !tables.victory_levels.iter().any(|level| level.side == side && level.lead <= least) {
                problems.add(
                    "/tables/victory_levels",
                    format_args!("No level names a lead of {least} for `{}`.", side.id()),
                );
            }
        }
    }
}

fn check_results(table: &str, rows: &[ResultRow], problems: &mut Problems) {
    for (at, (before, row)) in rows.iter().zip(rows.iter().skip(1)).enumerate() {
        if row.total != before.total + 1 {
            let detail = format!("Expected {}: totals run upward with no gap.", before.total + 1);
            problems.add(format_args!("/tables/{table}/{}/total", at + 1), detail);
        }
    }
}
