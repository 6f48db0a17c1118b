//! The names and phrases that labels, previews, sheets, the story and the board share.

use crate::{
    engine::{
        Id,
        wording::{counted, counted_as, listed},
    },
    games::pontiac::{
        model::{Battle, BattleKind, FortStatus, Report, Stance, State},
        scenario::{Force, Guns, Place, Pontiac, Side, UnitKind, WHOLE_LINK},
    },
};

/// A larger body of troops is counted.
const MOST_UNITS_NAMED: usize = 3;

impl Pontiac {
    pub(super) fn area_name(&self, id: Id) -> &str {
        &self.map.areas[self.map.areas.known(id)].name
    }

    pub(super) fn place_name(&self, id: Id) -> &str {
        self.map.name(self.map.places.known(id))
    }

    pub fn place_names(&self, places: impl IntoIterator<Item = Place>) -> String {
        listed(places.into_iter().map(|place| self.map.name(place)))
    }

    pub fn unit_name(&self, id: Id) -> &str {
        self.army.name(self.army.units.known(id))
    }

    /// Such as "the Huron with 55th No. 2 Company".
    pub fn force_name(&self, force: Force) -> String {
        let ships = (force & self.army.ships).iter();
        let ships = listed(ships.map(|ship| format!("the {}", self.army.name(ship))));
        let troops = force - self.army.ships;
        if troops.is_empty() {
            ships
        } else if ships.is_empty() {
            self.troops_name(troops)
        } else {
            format!("{ships} with {}", self.troops_name(troops))
        }
    }

    /// Such as "5 companies and 1 headquarters (42nd Foot)".
    fn troops_name(&self, troops: Force) -> String {
        let army = &self.army;
        if troops.len() <= MOST_UNITS_NAMED {
            return listed(troops.iter().map(|unit| army.name(unit)));
        }
        let count = |kind: Force, one: &str, many: &str| {
            kind.meets(troops).then(|| counted_as((kind & troops).len(), one, many).to_string())
        };
        let counts = [
            count(army.infantry, "company", "companies"),
            count(army.headquarters, "headquarters", "headquarters"),
            count(army.traders, "band of traders", "bands of traders"),
        ];
        let counts = listed(counts.into_iter().flatten());
        let present = army.members.iter().filter(|(_, members)| members.meets(troops));
        let names = Vec::from_iter(present.map(|(regiment, _)| &*army.regiments[regiment].name));
        if names.is_empty() { counts } else { format!("{counts} ({})", names.join(", ")) }
    }

    /// Such as "the ambush at Bushy Run". One of two alike also names its first unit.
    pub fn battle_name(&self, state: &State, battle: &Battle) -> String {
        let place = self.map.name(battle.place);
        let name = match battle.kind {
            BattleKind::Land => format!("the ambush at {place}"),
            BattleKind::Batteaux => format!("the attack on the convoy at {place}"),
            BattleKind::Ship => format!("the attack on {} at {place}", self.force_name(battle.force & self.army.ships)),
            BattleKind::Relief => format!("the sortie from {place}"),
        };
        let alike = state.battles().filter(|other| (other.kind, other.place) == (battle.kind, battle.place));
        match battle.force.first() {
            Some(first) if alike.count() > 1 => format!("{name} (with {})", self.army.name(first)),
            _ => name,
        }
    }

    /// Such as "a Native victory, with 2 of 3 wagons destroyed, and 9 British and 4 Native casualties".
    pub(super) fn report_summary(&self, state: &State, battle: &Battle, report: &Report) -> String {
        let (destroyed, baggage) = (report.destroyed, battle.baggage(state));
        let fate = if report.taken { "taken" } else { "held" };
        let objective = match battle.kind {
            BattleKind::Land => format!("{destroyed} of {} destroyed", counted(baggage, "wagon")),
            BattleKind::Batteaux => format!("{destroyed} of {} destroyed", counted_as(baggage, "batteau", "batteaux")),
            BattleKind::Ship => format!("the ship {fate}"),
            BattleKind::Relief => format!("the camp {fate}"),
        };
        format!("a {} victory, with {objective}, and {}", battle.winner(state, report).adjective(), report.toll())
    }
}

/// A route's cost as a number of links: "½", "1" or "1½".
pub fn link_words(cost: u32) -> String {
    match (cost / WHOLE_LINK, cost.is_multiple_of(WHOLE_LINK)) {
        (whole, true) => whole.to_string(),
        (0, false) => "½".to_owned(),
        (whole, false) => format!("{whole}½"),
    }
}

/// The same with its noun: "1 link" or "1½ links".
pub fn links(cost: u32) -> String {
    format!("{} link{}", link_words(cost), if cost > WHOLE_LINK { "s" } else { "" })
}

/// Such as "+3 (British strength) and -1 (a defended camp)".
pub fn modifier_words(modifiers: &[(i32, &str)]) -> String {
    let applying = modifiers.iter().filter(|(value, _)| *value != 0);
    let words = listed(applying.map(|(value, reason)| format!("{value:+} ({reason})")));
    if words.is_empty() { "no modifier".to_owned() } else { words }
}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Self::British => "the British",
            Self::Native => "the Native nations",
        }
    }

    pub fn adjective(self) -> &'static str {
        match self {
            Self::British => "British",
            Self::Native => "Native",
        }
    }
}

impl Stance {
    pub fn words(self) -> &'static str {
        match self {
            Self::Quiet => "quiet",
            Self::War => "at war",
            Self::Peace => "at peace",
        }
    }
}

impl FortStatus {
    pub fn words(self) -> &'static str {
        match self {
            Self::Held => "held",
            Self::Besieged => "besieged",
            Self::Lost => "lost",
        }
    }
}

impl UnitKind {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Centre => "Centre company",
            Self::Light => "Light infantry",
            Self::Grenadier => "Grenadiers",
            Self::Rangers => "Rangers",
            Self::Headquarters => "Headquarters",
            Self::Traders => "Fur traders",
            Self::Ship => "Ship",
        }
    }
}

impl Guns {
    /// Such as "2 three-pounders, 1 six-pounder, 6 gunners and 1 officer".
    pub(super) fn words(self) -> String {
        let counts = [
            (self.three_pounders, "three-pounder"),
            (self.six_pounders, "six-pounder"),
            (self.gunners, "gunner"),
            (self.officers, "officer"),
        ];
        let present = counts.into_iter().filter(|&(count, _)| count > 0);
        let words = listed(present.map(|(count, noun)| counted(count, noun).to_string()));
        if words.is_empty() { "None".to_owned() } else { words }
    }
}

impl Report {
    pub(super) fn toll(&self) -> String {
        let british: u32 = self.losses.iter().map(|loss| u32::from(loss.casualties)).sum();
        format!("{british} British and {} Native casualties", self.warriors_lost)
    }
}
