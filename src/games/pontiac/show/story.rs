//! Events as sentences.

use crate::{
    engine::{
        Id, part,
        wording::{counted, counted_as},
    },
    games::pontiac::{
        model::{BattleKind, Correction, Event, FortLoss, FortStatus},
        scenario::{Force, Means, Pontiac},
    },
};

impl part::Story for Pontiac {
    fn date(&self, _: &Self::State) -> String {
        String::new()
    }

    fn narrate(&self, _: &Self::State, event: &Event) -> Option<crate::engine::story::Line> {
        self.sentence(event).map(crate::engine::story::Line::normal)
    }

    fn narrate_command(
        &self,
        _: &Self::State,
        _: crate::engine::Seat,
        _: &Self::Command,
    ) -> Option<crate::engine::story::Line> {
        None
    }
}

impl Pontiac {
    fn sentence(&self, event: &Event) -> Option<String> {
        let area = |id: &Id| self.area_name(*id);
        let place = |id: &Id| self.place_name(*id);
        let unit = |id: &Id| self.unit_name(*id);
        let force = |ids: &[Id]| self.force_name(self.army.known(ids));
        Some(match event {
            // The order of play.
            Event::Placed { units, at } => {
                let (units, at) = (force(units), place(at));
                format!("The British post {units} at {at}.")
            }
            Event::TurnBegan { turn } => format!("Turn {turn} begins: {}.", self.turn_name(*turn)),
            Event::Scored { british, native } => {
                format!("The British score {british}, and the Native nations {native}.")
            }
            Event::CampaignEnded {} => "The campaign is over.".to_owned(),
            Event::Corrected { correction } => format!("The umpire {}.", self.deed(correction)),
            Event::Picked { .. } | Event::OrdersEnded { .. } | Event::MovementEnded {} => return None,

            // Areas.
            Event::IndexRolled { area: id, index } => {
                let name = area(id);
                format!("The index of the {name} starts at {index}.")
            }
            Event::WarBrokeOut { area: id } => {
                let entry = &self.map.areas[self.map.areas.known(*id)];
                let uprising = entry.uprising.as_ref().expect("war needs an uprising");
                let (name, nations) = (&entry.name, &uprising.nations);
                format!("War breaks out in the {name}: the {nations} take up arms.")
            }
            Event::NewsSent { area: id, turn } => {
                format!("Troops in the {} can move from {}.", area(id), self.turn_name(*turn))
            }
            Event::IndexChanged { area: id, local, spread, index } => format!(
                "The index of the {} is now {index} ({local:+} from events there, {spread:+} from \
                 its neighbours).",
                area(id)
            ),
            Event::PeaceMade { area: id } => format!("Peace comes to the {} for good.", area(id)),

            // Forts.
            Event::FortLost { fort, cause } => fall_of(place(fort), *cause),
            Event::SiegeBegan { fort, supply } => {
                let turns = counted(*supply, "turn");
                format!("{} is besieged, with supplies for {turns}.", place(fort))
            }
            Event::SiegeLifted { fort } => format!("The siege of {} is over.", place(fort)),
            Event::FortReinforced { fort } => format!("Help reaches {}.", place(fort)),
            Event::SupplyUsed { fort, supply } => match (place(fort), *supply) {
                (name, 0) => format!("{name} is out of supplies, and surrenders next turn unless helped."),
                (name, supply) => format!("{name} has supplies for {}.", counted(supply, "turn")),
            },
            Event::RebuildingCounted { fort, turns } => match turns {
                0 => format!("Work on {} is given up.", place(fort)),
                _ => format!("Work starts on rebuilding {}.", place(fort)),
            },
            Event::FortRebuilt { fort } => format!("{} is rebuilt.", place(fort)),

            // Movement.
            Event::Embarked { ship, units } => {
                let (ship, troops) = (unit(ship), force(units));
                format!("The {ship} takes aboard {troops}.")
            }
            Event::Moved { by, units, from, to, .. } => {
                let verb = match by {
                    Means::Land => "march",
                    Means::Batteaux => "row",
                    Means::Ship => "sail",
                };
                let (from, to) = (place(from), place(to));
                format!("The British {verb} {} from {from} to {to}.", force(units))
            }
            Event::Withdrew { units, from, to, .. } => {
                let (from, to) = (place(from), place(to));
                format!("The British withdraw {} from {from} to {to}.", force(units))
            }
            // Those from the East are never missed.
            Event::BatteauxRemoved { batteaux, .. } if batteaux.counted == 0 => return None,
            Event::BatteauxRemoved { place: id, batteaux } => {
                let lost = counted_as(batteaux.counted, "batteau", "batteaux");
                format!("The British lose {lost} at {}.", place(id))
            }
            Event::ShipDamaged { ship, needs_repairs } => {
                let until = if *needs_repairs { "until she is repaired in port" } else { "next turn" };
                format!("A squall leaves the {} at half speed {until}.", unit(ship))
            }
            Event::ShipRepaired { ship } => format!("The {} is repaired.", unit(ship)),

            // Battles.
            Event::SortieAnnounced { fort } => format!("{} announces a sortie.", place(fort)),
            Event::BattleArose { battle, kind, place: id, bands, .. } => {
                let action = match kind {
                    BattleKind::Land => "an attack on the column",
                    BattleKind::Batteaux => "an attack on the convoy's camp",
                    BattleKind::Ship => "an attempt to board the ship",
                    BattleKind::Relief => "the defence of the besiegers' camp",
                };
                let bands = counted(*bands, "band");
                format!("Battle {battle} looms at {}: {action} by {bands}.", place(id))
            }
            Event::SortieJoined { battle, units } => {
                format!("The garrison sends {} out to battle {battle}.", force(units))
            }
            Event::SortieCalledOff { fort, .. } => {
                format!("{} calls off its sortie, which counts as a Native victory.", place(fort))
            }
            Event::BattleReported { battle, by, report } => {
                format!("Battle {battle} is reported by the {}, with {}.", by.name(), report.toll())
            }
            Event::BattleDisputed { battle, by, reason } => {
                let ending = match reason {
                    Some(reason) => format!(": \"{reason}\""),
                    None => ".".to_owned(),
                };
                format!("The report of battle {battle} is disputed by the {}{ending}", by.name())
            }
            Event::BattleEnded { battle, place: id, winner, report } => {
                let (winner, toll) = (winner.adjective(), report.toll());
                format!("Battle {battle} at {} is a {winner} victory, with {toll}.", place(id))
            }

            // Losses.
            Event::CasualtiesTaken { unit: id, casualties, recovered, officer_lost } => {
                let officer = if *officer_lost { " Its officer is lost." } else { "" };
                format!("{}: {casualties} down, {recovered} recovered.{officer}", unit(id))
            }
            Event::Merged { from, into, figures } => {
                let men = counted_as(*figures, "man", "men");
                format!("{} takes in {men} from {}.", unit(into), unit(from))
            }
            Event::UnitsLost { units } => format!("The British lose {}.", force(units)),
        })
    }
}

impl Pontiac {
    /// What the umpire does.
    fn deed(&self, correction: &Correction) -> String {
        let unit = |id| self.force_name(Force::only(self.army.units.known(id)));
        let place = |id| self.place_name(id);
        match *correction {
            Correction::MoveUnit { unit: id, to } => format!("moves {} to {}", unit(id), place(to)),
            Correction::SetStrength { unit: id, figures: 0, .. } => format!("removes {}", unit(id)),
            Correction::SetStrength { unit: id, figures, at, .. } => {
                let deed = format!("sets the strength of {} to {figures}", unit(id));
                match at {
                    Some(at) => format!("{deed}, back at {}", place(at)),
                    None => deed,
                }
            }
            Correction::SetShip { ship, slowed, needs_repairs } => {
                let speed = if slowed || needs_repairs { "half" } else { "full" };
                format!("puts the {} at {speed} speed", self.unit_name(ship))
            }
            Correction::SetFort { fort, status, supply } => {
                let name = place(fort);
                match status {
                    FortStatus::Held => format!("rules that {name} is held and not besieged"),
                    FortStatus::Besieged => format!("puts {name} under siege, with supply {supply}"),
                    FortStatus::Lost => format!("rules that {name} is lost"),
                }
            }
            Correction::SetBatteaux { place: id, count } => {
                let name = place(id);
                format!("sets the batteaux at {name} to {count}")
            }
            Correction::SetArea { area, index, stance } => {
                let (name, stance) = (self.area_name(area), stance.words());
                format!("rules that the {name} is {stance}, with index {index}")
            }
            Correction::SetScore { side, points } => {
                let side = side.adjective();
                format!("sets the {side} score to {points}")
            }
            Correction::RuleOnBattle { battle, .. } => format!("rules on battle {battle}"),
            Correction::CancelBattle { battle } => format!("cancels battle {battle}"),
        }
    }
}

fn fall_of(fort: &str, cause: FortLoss) -> String {
    match cause {
        FortLoss::Surprised => format!("{fort} is taken by surprise."),
        FortLoss::Starved => format!("{fort} surrenders, out of supplies."),
        FortLoss::Undefended => format!("{fort} has no garrison, and falls to its besiegers."),
        FortLoss::Evacuated => format!("The British evacuate {fort}."),
    }
}
