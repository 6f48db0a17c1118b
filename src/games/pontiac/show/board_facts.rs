//! What a printed counter or map would show. The rosters use the same words.

use super::{
    odds::Odds,
    phrases::links,
    view_schema::{AreaView, FortView, PlaceView, UnitStatus, UnitView, View},
};
use crate::{
    engine::{
        Numbered,
        board::Fact,
        wording::{counted, counted_as},
    },
    games::pontiac::{
        model::{Batteaux, FortStatus, Stance},
        play::TURNS_TO_REBUILD,
        scenario::{Means, Place, PlaceKind, Pontiac, Ship, UnitKind},
    },
};

impl Pontiac {
    pub(super) fn place_facts(&self, place: Place, now: &PlaceView, view: &View) -> Vec<Fact> {
        let (entry, area) = (&self.map.places[place], &view.areas[self.map.area_of[place].position()]);
        let kind = match entry.kind {
            PlaceKind::Fort if entry.port => "fort and port",
            PlaceKind::Fort => "fort",
            PlaceKind::City => "city",
            PlaceKind::Box => "open country",
            PlaceKind::Lake => "open water, for ships alone",
        };
        let mut facts = vec![Fact::new("Kind", kind), Fact::new("Area", area.heading())];
        if let Some(fort) = &now.fort {
            facts.push(Fact::new("Worth", format_args!("{} a turn", counted(fort.value, "point"))));
            facts.push(Fact::new("Condition", fort.condition()));
            facts.extend(fort.guns.map(|guns| Fact::new("Guns", guns.words())));
            let class = self.fort_class(place).filter(|_| area.stance == Stance::Quiet);
            facts.extend(class.map(|class| Fact::new("Against surprise", format_args!("{:+}", class.surprise))));
        }
        let is_sheltered = now.fort.as_ref().is_some_and(|fort| fort.status != FortStatus::Lost);
        match (entry.kind, area.index) {
            (PlaceKind::City, _) => {
                facts.push(Fact::new("Room at the start", counted_as(entry.capacity, "company", "companies")));
            }
            (PlaceKind::Lake, _) => facts.push(Fact::new("Chance of a squall", Odds::of_squall())),
            (_, Some(index)) if area.stance == Stance::War && !is_sheltered => {
                facts.push(Fact::new("Chance of an ambush", Odds::of_attack(index)));
            }
            _ => {}
        }
        for (means, label) in [(Means::Land, "By land"), (Means::Batteaux, "By batteaux"), (Means::Ship, "By ship")] {
            let onward = self.place_names(self.map.neighbours(means, place));
            facts.extend((!onward.is_empty()).then(|| Fact::new(label, format_args!("to {onward}"))));
        }
        facts
    }

    pub(super) fn unit_facts(&self, unit: &UnitView) -> Vec<Fact> {
        let mut facts = vec![Fact::new("Kind", unit.kind.words()), Fact::new("Strength", self.strength_words(unit))];
        let regiment = unit.regiment.map(|id| &self.army.regiments[self.army.regiments.known(id)].name);
        facts.extend(regiment.map(|name| Fact::new("Regiment", name)));
        facts.push(Fact::new("Orders from", unit.commander.name()));
        facts.extend(unit.condition().map(|condition| Fact::new("Condition", condition)));
        facts.push(Fact::new("Movement", movement_words(unit)));
        if let Some(ship) = unit.ship {
            facts.push(Fact::new("Carries", counted_as(ship.holds, "company", "companies")));
            facts.push(Fact::new("Guns", ship.armament()));
            facts.push(Fact::new("Worth", format_args!("{} a turn", counted(ship.points, "point"))));
        }
        facts.extend(unit.aboard.map(|ship| Fact::new("Aboard", format_args!("the {}", self.unit_name(ship)))));
        facts.extend(self.supplies_words(unit).map(|words| Fact::new("Supplies", words)));
        facts.push(Fact::new("This turn", if unit.moved { "has had its move" } else { "has not moved" }));
        facts
    }

    /// `None` if it could help any siege.
    pub(super) fn supplies_words(&self, unit: &UnitView) -> Option<String> {
        match unit.no_supplies_for[..] {
            [] => None,
            [fort] => Some(format!("Until it is restocked, it brings no relief to {}", self.place_name(fort))),
            ref forts => Some(format!("Until it is restocked, it brings no relief to {} besieged forts", forts.len())),
        }
    }

    /// Such as "6 of 8 figures, with no officer".
    pub(super) fn strength_words(&self, unit: &UnitView) -> String {
        let full = self.army.units[self.army.units.known(unit.id)].figures;
        let part = if unit.figures < full { format!("{} of ", unit.figures) } else { String::new() };
        let officer = if unit.officer == Some(false) && unit.figures > 0 { ", with no officer" } else { "" };
        format!("{part}{}{officer}", counted(full, "figure"))
    }
}

pub(super) fn batteaux_facts(batteaux: Batteaux, moved: Option<u16>) -> Vec<Fact> {
    let mut facts = vec![
        Fact::new("Number", batteaux.total()),
        Fact::new("Each carries", "1 company or 2 headquarters"),
        Fact::new("Movement", format_args!("{} of waterway a turn", links(Means::Batteaux.allowance()))),
    ];
    if batteaux.eastern > 0 {
        facts.push(Fact::new("From the East", format_args!("{}, going only to the first fort", batteaux.eastern)));
    }
    facts.extend(moved.map(|moved| Fact::new("Moved this turn", moved)));
    facts
}

fn movement_words(unit: &UnitView) -> String {
    let [land, batteaux, ship] = [Means::Land, Means::Batteaux, Means::Ship].map(|means| links(means.allowance()));
    match unit.kind {
        UnitKind::Ship => format!("{ship} a turn at full speed"),
        UnitKind::Traders => "only from a lost or evacuated fort, as far as the next British one".to_owned(),
        _ => format!("{land} a turn on foot, or {batteaux} by batteaux"),
    }
}

impl AreaView {
    /// Such as "Frontier: index 5, at war".
    pub(super) fn heading(&self) -> String {
        match self.index {
            Some(index) => format!("{}: index {index}, {}", self.name, self.stance.words()),
            None => self.name.clone(),
        }
    }
}

impl FortView {
    pub(super) fn condition(&self) -> String {
        let mut words = match (self.status, self.supply) {
            (_, Some(0)) => "Besieged, and out of supplies".to_owned(),
            (_, Some(supply)) => format!("Besieged, with supplies for {}", counted(supply, "turn")),
            (FortStatus::Lost, _) if self.abandoned => "Evacuated".to_owned(),
            (FortStatus::Lost, _) if self.turns_rebuilding > 0 => {
                format!("Lost, with {} of {TURNS_TO_REBUILD} turns of rebuilding done", self.turns_rebuilding)
            }
            (FortStatus::Lost, _) => "Lost".to_owned(),
            _ => "Held".to_owned(),
        };
        if self.status == FortStatus::Besieged && self.reinforced {
            words += "; help has reached it this turn";
        }
        if self.status != FortStatus::Lost && !self.garrisoned {
            words += "; it has no garrison";
        }
        words
    }
}

impl UnitView {
    /// `None` if there is nothing to say.
    pub(super) fn condition(&self) -> Option<&'static str> {
        Some(match self.status {
            UnitStatus::Fit => return None,
            UnitStatus::Unplaced => "Not yet placed",
            UnitStatus::Remnant => "A remnant, which does not count as a company",
            UnitStatus::Slowed => "Slowed to half speed by a squall",
            UnitStatus::NeedsRepairs => "At half speed until repaired in port",
            UnitStatus::Lost => "Lost or merged away",
        })
    }
}

impl Ship {
    pub(super) fn armament(self) -> String {
        format!("{} cannon and {}", self.cannon, counted(self.swivels, "swivel"))
    }
}
