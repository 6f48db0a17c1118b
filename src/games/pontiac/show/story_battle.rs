//! The lines of a battle, from the roll that brings it on to its losses.

use crate::{
    engine::{
        Rolled, Rule,
        story::{Group, Importance, Line},
        wording::{counted, counted_as},
    },
    games::pontiac::{
        model::{Battle, BattleKind, BattleNumber, Event, Pending, Report, State},
        play::WARRIORS_IN_A_BAND,
        rulebook::{AUTO_BATTLE, ENCOUNTER, RECOVERY, SORTIE},
        scenario::{PlaceKind, Pontiac, Role, Side},
    },
};

pub(super) fn group_of(battle: BattleNumber) -> Group {
    Group::Of(format!("battle-{battle}"))
}

impl Pontiac {
    pub(super) fn battle_line(&self, before: &State, event: &Event) -> Line {
        let battle_of = |number| &before.known_battle(number).battle;
        let name = |number| self.battle_name(before, battle_of(number));
        let about = |number, text: String| self.line_about(battle_of(number), Line::normal(text));
        match *event {
            Event::SortieAnnounced { fort } => {
                Line::normal(format!("{} announces a sortie.", self.place_name(fort))).on([fort]).grouped(Group::AsNext)
            }
            Event::BattleArose { battle, kind, place, ref units, bands, .. } => {
                let (at, force) = (self.place_name(place), self.force_name(self.army.known(units)));
                let warriors =
                    format!("{} warriors ({})", u16::from(bands) * WARRIORS_IN_A_BAND, counted(bands, "band"));
                let text = match kind {
                    BattleKind::Land => format!("At {at}, {warriors} ambush {force}."),
                    BattleKind::Batteaux => format!("At {at}, {warriors} fall on the camp of {force}."),
                    BattleKind::Ship => format!("At {at}, {warriors} come by canoe to board {force}."),
                    BattleKind::Relief => format!("Outside {at}, {warriors} stand to defend their camp."),
                };
                Line::normal(text).on(units.iter().copied().chain([place])).grouped(group_of(battle))
            }
            Event::SortieJoined { battle, ref units } => {
                let troops = self.force_name(self.army.known(units));
                let line = Line::normal(format!("The British send out {troops} in {}.", name(battle)));
                self.line_about(battle_of(battle), line.on(units.clone()))
            }
            Event::SortieCalledOff { battle, fort } => about(
                battle,
                format!("{} calls off its sortie, which counts as a Native victory.", self.place_name(fort)),
            ),
            Event::BattleReported { battle, by, ref report } => {
                let summary = self.report_summary(before, battle_of(battle), report);
                about(battle, format!("{} is reported by the {} as {summary}.", name(battle), by.name()))
            }
            Event::BattleDisputed { battle, by, ref reason } => {
                let ending = reason.as_ref().map_or_else(|| ".".to_owned(), |reason| format!(": \"{reason}\""));
                about(battle, format!("The report of {} is disputed by the {}{ending}", name(battle), by.name()))
            }
            Event::BattleEnded { battle, winner, ref report, .. } => {
                self.result_line(battle_of(battle), winner, report)
            }
            _ => self.loss_line(before, event),
        }
    }

    fn result_line(&self, battle: &Battle, winner: Side, report: &Report) -> Line {
        let (place, ship) = (self.map.name(battle.place), self.force_name(battle.force & self.army.ships));
        let result = match (battle.kind, winner) {
            (BattleKind::Land, Side::British) => format!("A British column beats off an ambush at {place}"),
            (BattleKind::Land, Side::Native) => format!("A British column is ambushed and beaten at {place}"),
            (BattleKind::Batteaux, Side::British) => format!("A British convoy beats off an attack at {place}"),
            (BattleKind::Batteaux, Side::Native) => format!("A British convoy is beaten in its camp at {place}"),
            (BattleKind::Ship, Side::British) => format!("{ship} beats off boarders at {place}"),
            (BattleKind::Ship, Side::Native) => format!("Warriors board and take {ship} at {place}"),
            (BattleKind::Relief, Side::British) => format!("A sortie from {place} takes the besiegers' camp"),
            (BattleKind::Relief, Side::Native) => format!("A sortie from {place} is beaten back"),
        };
        self.line_about(battle, Line::major(format_args!("{result}, with {}.", report.toll())))
    }

    fn loss_line(&self, before: &State, event: &Event) -> Line {
        match *event {
            Event::CasualtiesTaken { unit, casualties, recovered, officer_lost } => {
                let name = self.force_name(self.army.known(&[unit]));
                let back = if recovered > 0 { format!(", and gets {recovered} back") } else { String::new() };
                let officer = if officer_lost { " Its officer is lost." } else { "" };
                let importance = if officer_lost { Importance::Normal } else { Importance::Detail };
                let text = format!("{name} has {}{back}.{officer}", counted_as(casualties, "casualty", "casualties"));
                Line::new(importance, text).on([unit]).grouped(Group::AsBefore)
            }
            Event::Merged { from, into, figures } => {
                let men = counted_as(figures, "man", "men");
                let line =
                    Line::normal(format!("{} takes in {men} from {}.", self.unit_name(into), self.unit_name(from)));
                // Remnants that have not stirred also merge, at the end of a turn.
                let has_taken_the_field = before.moved.contains(self.army.units.known(from));
                line.on([from, into]).grouped(if has_taken_the_field { Group::AsBefore } else { Group::None })
            }
            Event::UnitsLost { ref units } => {
                let force = self.army.known(units);
                let place = before.place_of(force).expect("units are lost from the map");
                let is_sunk = force.meets(self.army.ships) && self.map.is_kind(place, PlaceKind::Lake);
                let text = if is_sunk {
                    format!("A squall on {} sinks {}.", self.map.name(place), self.force_name(force))
                } else {
                    format!("The British lose {} at {}.", self.force_name(force), self.map.name(place))
                };
                let importance = if is_sunk { Importance::Major } else { Importance::Normal };
                Line::new(importance, text).on([self.map.id(place)]).grouped(Group::AsBefore)
            }
            _ => unreachable!("{event:?} is not of a battle"),
        }
    }

    pub(super) fn confirmation_line(&self, before: &State, by: Role, number: BattleNumber) -> Line {
        let battle = &before.known_battle(number).battle;
        let text = format!("The report of {} is confirmed by the {}.", self.battle_name(before, battle), by.name());
        self.line_about(battle, Line::detail(text))
    }

    /// A battle's own roll is stored under its place, and told under its name.
    pub(super) fn roll_line(&self, before: &State, roll: &Rolled) -> Line {
        let could_be_its = |pending: &&Pending| roll.purpose == self.purpose_of_battle(&pending.battle).to_string();
        let cites = |rule: &Rule| roll.rule.id == rule.id;
        // Dice decide the earliest battle first, unless a dispute has left another to them.
        let rolled_for =
            before.pending.iter().filter(could_be_its).min_by_key(|pending| !pending.review.is_deadlocked(self.seats));
        if let Some(Pending { battle, .. }) = rolled_for {
            let named = Rolled { purpose: self.battle_name(before, battle), ..roll.clone() };
            return self.line_about(battle, Line::detail(named.sentence()));
        }
        let brings_bands = (cites(&ENCOUNTER) || cites(&SORTIE)) && roll.outcome != counted(0_u8, "band").to_string();
        Line::detail(roll.sentence()).grouped(if brings_bands {
            group_of(before.next_battle_number())
        } else if cites(&AUTO_BATTLE) || cites(&RECOVERY) {
            Group::AsBefore
        } else {
            Group::None
        })
    }

    fn line_about(&self, battle: &Battle, line: Line) -> Line {
        line.on([self.map.id(battle.place)]).grouped(group_of(battle.number))
    }
}
