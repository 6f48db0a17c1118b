//! Events as sentences.

use super::{
    Pontiac,
    army::Force,
    battle::{BattleKind, Report},
    components::Means,
    correction::Correction,
    event::{Event, FortLoss},
    seats::Side,
    state::{FortStatus, Stance},
};
use crate::engine::{
    Id,
    wording::{counted, counted_as, listed},
};

impl Pontiac {
    pub(super) fn tell(&self, event: &Event) -> Option<String> {
        let place = |id: &Id| self.place_name(*id);
        let unit = |id: &Id| self.unit_name(*id);
        let area = |id: &Id| self.area_name(*id);
        Some(match event {
            Event::Placed { units, at } => format!("The British post {} at {}.", self.party(units), place(at)),
            Event::IndexRolled { area: id, index } => format!("The index of the {} starts at {index}.", area(id)),
            Event::TurnBegan { turn } => format!("Turn {turn} begins: {}.", self.tables.turn_name(*turn)),
            Event::WarBrokeOut { area: id } => {
                let uprising = self.map.areas[self.map.area_index.get(*id)?].uprising.as_ref()?;
                format!("War breaks out in the {}: the {} take up arms.", area(id), uprising.nations)
            }
            Event::NewsSent { area: id, turn } => {
                format!("Troops in the {} can move from {}.", area(id), self.tables.turn_name(*turn))
            }
            Event::FortLost { fort, cause } => match cause {
                FortLoss::Surprised => format!("{} is taken by surprise.", place(fort)),
                FortLoss::Starved => format!("{} surrenders, out of supplies.", place(fort)),
                FortLoss::Undefended => format!("{} has no garrison, and falls to its besiegers.", place(fort)),
                FortLoss::Evacuated => format!("The British evacuate {}.", place(fort)),
            },
            Event::SiegeBegan { fort, supply } => {
                format!("{} is besieged, with supplies for {}.", place(fort), counted(*supply, "turn"))
            }
            Event::SiegeLifted { fort } => format!("The siege of {} is over.", place(fort)),
            Event::FortReinforced { fort } => format!("Help reaches {}.", place(fort)),
            Event::SupplyUsed { fort, supply: 0 } => {
                format!("{} is out of supplies, and surrenders next turn unless helped.", place(fort))
            }
            Event::SupplyUsed { fort, supply } => {
                format!("{} has supplies for {}.", place(fort), counted(*supply, "turn"))
            }
            Event::RebuildingCounted { fort, turns: 0 } => format!("Work on {} is given up.", place(fort)),
            Event::RebuildingCounted { fort, .. } => format!("Work starts on rebuilding {}.", place(fort)),
            Event::FortRebuilt { fort } => format!("{} is rebuilt.", place(fort)),
            Event::Embarked { ship, units } => format!("The {} takes aboard {}.", unit(ship), self.party(units)),
            Event::Moved { by, units, from, to, .. } => {
                let verb = match by {
                    Means::Land => "march",
                    Means::Batteaux => "row",
                    Means::Ship => "sail",
                };
                format!("The British {verb} {} from {} to {}.", self.party(units), place(from), place(to))
            }
            Event::Withdrew { units, from, to, .. } => {
                format!("The British withdraw {} from {} to {}.", self.party(units), place(from), place(to))
            }
            Event::BatteauxRemoved { place: id, batteaux } if batteaux.counted > 0 => {
                format!("The British lose {} at {}.", counted_as(batteaux.counted, "batteau", "batteaux"), place(id))
            }
            Event::SortieAnnounced { fort } => format!("{} announces a sortie.", place(fort)),
            Event::BattleArose { battle, kind, place: id, bands, .. } => {
                let target = match kind {
                    BattleKind::Land => "an attack on the column",
                    BattleKind::Batteaux => "an attack on the convoy's camp",
                    BattleKind::Ship => "an attempt to board the ship",
                    BattleKind::Relief => "the defence of the besiegers' camp",
                };
                format!("Battle {battle} looms at {}: {target} by {}.", place(id), counted(*bands, "band"))
            }
            Event::SortieJoined { battle, units } => {
                format!("The garrison sends {} out to battle {battle}.", self.party(units))
            }
            Event::ShipDamaged { ship, needs_repairs } => {
                let until = if *needs_repairs { "until she is repaired in port" } else { "next turn" };
                format!("A squall leaves the {} at half speed {until}.", unit(ship))
            }
            Event::ShipRepaired { ship } => format!("The {} is repaired.", unit(ship)),
            Event::BattleReported { battle, by, report } => {
                format!("Battle {battle} is reported by the {}, with {}.", by.name(), report.toll())
            }
            Event::BattleDisputed { battle, by, reason } => {
                let reason = reason.as_ref().map_or(".".to_owned(), |reason| format!(": \"{reason}\""));
                format!("The report of battle {battle} is disputed by the {}{reason}", by.name())
            }
            Event::BattleEnded { battle, place: id, winner, report } => {
                let winner = winner.adjective();
                format!("Battle {battle} at {} is a {winner} victory, with {}.", place(id), report.toll())
            }
            Event::SortieCalledOff { fort, .. } => {
                format!("{} calls off its sortie, which counts as a Native victory.", place(fort))
            }
            Event::CasualtiesTaken { unit: id, casualties, recovered, officer_lost } => {
                let officer = if *officer_lost { " Its officer is lost." } else { "" };
                format!("{}: {casualties} down, {recovered} recovered.{officer}", unit(id))
            }
            Event::Merged { from, into, figures } => {
                format!("{} takes in {} from {}.", unit(into), counted_as(*figures, "man", "men"), unit(from))
            }
            Event::UnitsLost { units } => format!("The British lose {}.", self.party(units)),
            Event::IndexChanged { area: id, local, spread, index } => format!(
                "The index of the {} is now {index} ({local:+} from events there, {spread:+} from its neighbours).",
                area(id)
            ),
            Event::PeaceMade { area: id } => format!("Peace comes to the {} for good.", area(id)),
            Event::Scored { british, native } => {
                format!("The British score {british}, and the Native nations {native}.")
            }
            Event::CampaignEnded {} => "The campaign is over.".to_owned(),
            Event::Corrected { correction } => self.tell_correction(correction),
            Event::Picked { .. }
            | Event::BatteauxRemoved { .. }
            | Event::OrdersEnded { .. }
            | Event::MovementEnded {} => return None,
        })
    }

    fn tell_correction(&self, correction: &Correction) -> String {
        let deed = match *correction {
            Correction::MoveUnit { unit, to } => format!("moves {} to {}", self.party(&[unit]), self.place_name(to)),
            Correction::SetStrength { unit, figures: 0, .. } => format!("removes {}", self.party(&[unit])),
            Correction::SetStrength { unit, figures, at, .. } => {
                let at = at.map(|at| format!(", back at {}", self.place_name(at))).unwrap_or_default();
                format!("sets the strength of {} to {figures}{at}", self.party(&[unit]))
            }
            Correction::SetShip { ship, slowed, needs_repairs } => {
                let speed = if slowed || needs_repairs { "half" } else { "full" };
                format!("puts the {} at {speed} speed", self.unit_name(ship))
            }
            Correction::SetFort { fort, status, supply } => match status {
                FortStatus::Held => format!("rules that {} is held and not besieged", self.place_name(fort)),
                FortStatus::Besieged => format!("puts {} under siege, with supply {supply}", self.place_name(fort)),
                FortStatus::Lost => format!("rules that {} is lost", self.place_name(fort)),
            },
            Correction::SetBatteaux { place, count } => {
                format!("sets the batteaux at {} to {count}", self.place_name(place))
            }
            Correction::SetArea { area, index, stance } => {
                format!("rules that the {} is {}, with index {index}", self.area_name(area), stance.words())
            }
            Correction::SetScore { side, points } => format!("sets the {} score to {points}", side.adjective()),
            Correction::RuleOnBattle { battle, .. } => format!("rules on battle {battle}"),
            Correction::CancelBattle { battle } => format!("cancels battle {battle}"),
        };
        format!("The umpire {deed}.")
    }

    /// Such as "the Huron with 55th No. 2 Company" or "5 companies and 1 headquarters (42nd Foot)".
    pub(super) fn party(&self, ids: &[Id]) -> String {
        let (army, force) = (&self.army, self.army.force(ids));
        let ships = listed((force & army.ships).iter().map(|ship| format!("the {}", army.name(ship))));
        match force - army.ships {
            Force::NONE => ships,
            troops if ships.is_empty() => self.troops(troops),
            troops => format!("{ships} with {}", self.troops(troops)),
        }
    }

    fn troops(&self, troops: Force) -> String {
        let army = &self.army;
        if let Some(only) = troops.first().filter(|_| troops.len() == 1) {
            return army.name(only).to_owned();
        }
        let kinds = [
            (army.infantry, "company", "companies"),
            (army.headquarters, "headquarters", "headquarters"),
            (army.traders, "band of traders", "bands of traders"),
        ];
        let present = kinds.into_iter().filter(|(kind, ..)| kind.meets(troops));
        let counts = listed(present.map(|(kind, one, many)| counted_as((kind & troops).len(), one, many).to_string()));
        let regiments = army.regiments.iter().zip(&army.members).filter(|(_, members)| members.meets(troops));
        let regiments: Vec<&str> = regiments.map(|(regiment, _)| regiment.name.as_str()).collect();
        if regiments.is_empty() { counts } else { format!("{counts} ({})", regiments.join(", ")) }
    }

    pub(super) fn place_name(&self, id: Id) -> &str {
        self.map.place_index.get(id).map_or("an unknown place", |place| self.map.name(place))
    }

    pub(super) fn unit_name(&self, id: Id) -> &str {
        self.army.index.get(id).map_or("an unknown unit", |unit| self.army.name(unit))
    }

    pub(super) fn area_name(&self, id: Id) -> &str {
        self.map.area_index.get(id).map_or("unknown area", |area| &self.map.areas[area].name)
    }
}

impl Side {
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

impl Report {
    pub fn toll(&self) -> String {
        let british: u32 = self.losses.iter().map(|loss| u32::from(loss.casualties)).sum();
        format!("{british} British and {} Native casualties", self.warriors_lost)
    }
}
