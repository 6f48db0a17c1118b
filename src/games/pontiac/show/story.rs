//! Events as sentences. Those of battles are in `story_battle`.

use super::story_battle::group_of;
use crate::{
    engine::{
        Id, Rolled, Seat, part,
        story::{Group, Importance, Line},
        text,
        wording::{counted, counted_as, listed},
    },
    games::pontiac::{
        model::{Command, Correction, Event, FortLoss, State},
        scenario::{Means, Pontiac, Side},
    },
};

impl part::Story for Pontiac {
    fn date(&self, state: &State) -> String {
        self.turn_name(state.turn).to_owned()
    }

    fn narrate(&self, before: &State, event: &Event) -> Option<Line> {
        let (area, place, unit) = (|id| self.area_name(id), |id| self.place_name(id), |id| self.unit_name(id));
        let force = |ids: &[Id]| self.force_name(self.army.known(ids));
        let (british, native) = (before.points[Side::British], before.points[Side::Native]);
        Some(match *event {
            // The order of play.
            Event::Placed { ref units, at } => {
                Line::normal(format!("The British post {} at {}.", force(units), place(at))).on(units.clone()).on([at])
            }
            Event::TurnBegan { turn: 1 } => Line::major(text!("The campaign begins in {}.", self.turn_name(1))),
            Event::TurnBegan { turn } => Line::major(text!(
                "{} begins, with the British on {british} points and the Native nations on {native}.",
                self.turn_name(turn)
            )),
            Event::Scored { british, native } => {
                Line::normal(text!("For the turn, the British score {british} and the Native nations {native}."))
            }
            Event::CampaignEnded {} => Line::major(text!(
                "The campaign is over, with the British on {british} points and the Native nations on {native}."
            )),
            Event::Corrected { ref correction } => self.correction_line(before, correction),
            Event::Picked { by, ref units } if units.is_empty() => {
                Line::detail(text!("The {} picks nobody.", by.name()))
            }
            Event::Picked { by, ref units } => {
                Line::detail(format!("The {} picks {} for orders.", by.name(), force(units))).on(units.clone())
            }
            Event::OrdersEnded { by } => Line::detail(text!("The {} gives no more orders this turn.", by.name())),
            Event::MovementEnded {} => return None,

            // Areas.
            Event::IndexRolled { area: id, index } => {
                Line::normal(text!("The index of the {} starts at {index}.", area(id)))
            }
            Event::WarBrokeOut { area: id } => {
                let entry = &self.map.areas[self.map.areas.known(id)];
                let nations = &entry.uprising.as_ref().expect("war needs an uprising").nations;
                Line::major(text!("War breaks out in the {}: the {nations} take up arms.", entry.name))
            }
            Event::NewsSent { area: id, turn } => {
                Line::normal(text!("Troops in the {} can move from {}.", area(id), self.turn_name(turn)))
            }
            Event::IndexChanged { area: id, local, spread, index } => {
                let causes = [(local, "events there"), (spread, "its neighbours")].into_iter();
                let causes = causes.filter(|&(change, _)| change != 0);
                let causes = listed(causes.map(|(change, cause)| format!("{change:+} from {cause}")));
                Line::normal(text!("The index of the {} is now {index} ({causes}).", area(id)))
            }
            Event::PeaceMade { area: id } => Line::major(text!("Peace comes to the {} for good.", area(id))),

            // Forts.
            Event::FortLost { fort, cause } => Line::major(fall_of(place(fort), cause)).on([fort]),
            Event::SiegeBegan { fort, supply } => {
                let text = format!("{} is besieged, with supplies for {}.", place(fort), counted(supply, "turn"));
                Line::new(self.importance_of_siege(fort), text).on([fort])
            }
            Event::SiegeLifted { fort } => {
                let line = Line::new(self.importance_of_siege(fort), text!("The siege of {} is over.", place(fort)));
                line.on([fort]).grouped(Group::AsBefore)
            }
            Event::FortReinforced { fort } => Line::normal(text!("Help reaches {}.", place(fort))).on([fort]),
            Event::SupplyUsed { fort, supply: 0 } => {
                Line::normal(text!("{} is out of supplies, and surrenders next turn unless helped.", place(fort)))
                    .on([fort])
            }
            Event::SupplyUsed { fort, supply } => {
                Line::detail(text!("{} has supplies for {}.", place(fort), counted(supply, "turn"))).on([fort])
            }
            Event::RebuildingCounted { fort, turns: 0 } => {
                Line::normal(text!("Work on {} is given up.", place(fort))).on([fort])
            }
            Event::RebuildingCounted { fort, .. } => {
                Line::normal(text!("Work starts on rebuilding {}.", place(fort))).on([fort])
            }
            Event::FortRebuilt { fort } => Line::major(text!("The British rebuild {}.", place(fort))).on([fort]),

            // Movement.
            Event::Embarked { ship, ref units } => {
                Line::normal(format!("The {} takes aboard {}.", unit(ship), force(units))).on(units.clone()).on([ship])
            }
            Event::Moved { by, ref units, from, to, .. } => self.move_line(by, units, from, to),
            Event::Withdrew { ref units, from, to, .. } => {
                Line::normal(format!("The British withdraw {} from {} to {}.", force(units), place(from), place(to)))
                    .on(units.iter().copied().chain([from, to]))
                    .moving(Side::British.seat(), [from, to])
                    .grouped(Group::AsBefore)
            }
            // Those from the East are never missed.
            Event::BatteauxRemoved { batteaux, .. } if batteaux.counted == 0 => return None,
            Event::BatteauxRemoved { place: id, batteaux } => {
                let lost = counted_as(batteaux.counted, "batteau", "batteaux");
                let is_stray = (before.at(self.map.places.known(id)) - self.army.ships).is_empty();
                let line = Line::normal(format!("The British lose {lost} at {}.", place(id))).on([id]);
                line.grouped(if is_stray { Group::None } else { Group::AsBefore })
            }
            Event::ShipDamaged { ship, needs_repairs } => {
                let until = if needs_repairs { "until she is repaired in port" } else { "next turn" };
                Line::normal(text!("A squall leaves the {} at half speed {until}.", unit(ship))).on([ship])
            }
            Event::ShipRepaired { ship } => Line::normal(text!("The {} is repaired.", unit(ship))).on([ship]),

            // Battles, and their losses.
            Event::SortieAnnounced { .. }
            | Event::BattleArose { .. }
            | Event::SortieJoined { .. }
            | Event::SortieCalledOff { .. }
            | Event::BattleReported { .. }
            | Event::BattleDisputed { .. }
            | Event::BattleEnded { .. }
            | Event::CasualtiesTaken { .. }
            | Event::Merged { .. }
            | Event::UnitsLost { .. } => self.battle_line(before, event),
        })
    }

    /// No event says who confirmed a report, or which way a force was told to go.
    fn narrate_command(&self, before: &State, seat: Seat, command: &Command) -> Option<Line> {
        match command {
            Command::ConfirmBattle { battle } => Some(self.confirmation_line(before, seat.into(), *battle)),
            Command::March { to, via, .. } | Command::Row { to, via, .. } | Command::Sail { to, via, .. } => {
                let way = listed(via.iter().map(|&id| self.place_name(id)));
                let text = format!("The orders are to make for {} by way of {way}.", self.place_name(*to));
                (!via.is_empty()).then(|| Line::detail(text).on(via.iter().chain([to]).copied()))
            }
            _ => None,
        }
    }

    fn narrate_roll(&self, before: &State, roll: &Rolled) -> Line {
        self.roll_line(before, roll)
    }
}

impl Pontiac {
    /// An outbreak besieges too many forts for each to stand out, so only those with guns do.
    fn importance_of_siege(&self, fort: Id) -> Importance {
        if self.fort_class(self.map.places.known(fort)).is_some() { Importance::Major } else { Importance::Normal }
    }

    /// The event keeps only the two ends of a move, so it is drawn along the shortest route.
    fn move_line(&self, means: Means, units: &[Id], from: Id, to: Id) -> Line {
        let verb = match means {
            Means::Land => "march",
            Means::Batteaux => "row",
            Means::Ship => "sail",
        };
        let shortest = self.routes.best(means, self.map.places.known(from), self.map.places.known(to));
        let via = shortest.into_iter().flat_map(|route| &route.via).map(|&place| self.map.id(place));
        let force = self.force_name(self.army.known(units));
        Line::normal(text!("The British {verb} {force} from {} to {}.", self.place_name(from), self.place_name(to)))
            .on(units.iter().copied().chain([from, to]))
            .moving(Side::British.seat(), [from].into_iter().chain(via).chain([to]))
    }

    fn correction_line(&self, before: &State, correction: &Correction) -> Line {
        let (importance, group) = match *correction {
            Correction::SetFort { .. } | Correction::SetArea { .. } | Correction::SetScore { .. } => {
                (Importance::Major, Group::None)
            }
            Correction::RuleOnBattle { battle, .. } | Correction::CancelBattle { battle } => {
                (Importance::Normal, group_of(battle))
            }
            _ => (Importance::Normal, Group::None),
        };
        let (verb, rest) = self.deed(before, correction);
        Line::new(importance, text!("The umpire {verb}s {rest}."))
            .on(self.concerned_in(before, correction))
            .grouped(group)
    }
}

fn fall_of(fort: &str, cause: FortLoss) -> String {
    match cause {
        FortLoss::Surprised => format!("{fort} is taken by surprise."),
        FortLoss::Starved => format!("{fort} surrenders, out of supplies."),
        FortLoss::Undefended => format!("{fort} has no garrison, and falls to its besiegers."),
        FortLoss::Deserted => format!("{fort} is left empty in time of war, which counts as evacuating it."),
        FortLoss::Evacuated => format!("The British evacuate {fort}."),
    }
}
