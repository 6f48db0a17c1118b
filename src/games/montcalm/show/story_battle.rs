//! The lines of a battle, from its opening to its result.

use super::phrases::shifts;
use crate::{
    engine::{
        story::{Group, Line},
        text,
        wording::counted,
    },
    games::montcalm::{
        model::{Battle, Command, Event, Stage, State},
        scenario::{Montcalm, Side},
    },
};

/// `number` counts the game's battles from 1.
pub(super) fn battle_group(number: u32) -> Group {
    Group::Of(format!("battle-{number}"))
}

impl Montcalm {
    pub(super) fn line_of_battle(&self, before: &State, event: &Event) -> Option<Line> {
        let (attacker, defender) = (before.side.name(), before.side.enemy().name());
        let here = || self.at_place(before, before.battle().place);
        let line = match *event {
            Event::BattleBegan { place, attackers, defenders, .. } => {
                let (name, units) = (self.name_at(before, place), counted(attackers, "unit"));
                let there = self.at_place(before, self.map.known(place));
                let line = Line::normal(match (attackers, defenders) {
                    (0, _) => format!("The {attacker} sally from {name}."),
                    (_, 0) => format!("The {attacker} attack {name} with {units}."),
                    _ => format!("The {attacker} attack {there}, {units} against {defenders}."),
                });
                return Some(line.on([place]).grouped(battle_group(before.battles + 1)));
            }
            Event::WallsManned { place, garrison: 0 } => {
                Line::normal(text!("The {defender} man the walls of {}.", self.name_at(before, place)))
            }
            Event::WallsManned { place, .. } => {
                Line::normal(text!("Only its nominal garrison holds {}.", self.name_at(before, place)))
            }
            Event::GarrisonSallied { units } => {
                let side = before.besieged_side(before.battle().place).name();
                Line::normal(text!("The {side} garrison comes out with {}.", counted(units, "unit")))
            }
            Event::RoundBegan { surprise: true, .. } => {
                Line::normal(text!("The {attacker} surprise the {defender}, who cannot fire back."))
            }
            Event::RoundBegan { round, .. } => Line::detail(text!("Round {round} is fought.")),
            Event::HitTaken { unit: Some(unit) } => {
                Line::detail(text!("A hit falls on {}.", self.piece_name(unit))).on([unit])
            }
            Event::HitTaken { unit: None } => Line::detail("A hit falls on the garrison."),
            Event::Retreated { ref pieces, to } => {
                let (from, names) = (self.map.id(before.battle().place), self.names_of(pieces));
                let side = before.chooser(before.battle());
                let line = if to == from {
                    Line::normal(text!("The {} fall back inside the walls, with {names}.", side.name()))
                } else {
                    Line::normal(text!("The {} retreat to {}, with {names}.", side.name(), self.name_at(before, to)))
                        .moving(side.seat(), [from, to])
                };
                return Some(line.on(pieces.iter().copied().chain([to])));
            }
            Event::MajorVictoryWon { side } => {
                let worth = shifts(self.tables.combat.major_shift);
                Line::major(format!("The {} win a Major Victory {}, worth {worth}.", side.name(), here()))
            }
            Event::BattleEnded {} => self.line_of_result(before, before.battle()),
            _ => return None,
        };
        Some(line.on([self.map.id(before.battle().place)]))
    }

    /// Whoever was beaten has already left the hex, unless it was a garrison that sallied.
    fn line_of_result(&self, before: &State, battle: Battle) -> Line {
        let (attacker, defender) = (before.side.name(), before.side.enemy().name());
        let (name, here) = (self.place_name(before, battle.place), self.at_place(before, battle.place));
        let attackers_stand = self.fighting_units(before, battle, before.side).any();
        let defenders_stand =
            self.fighting_units(before, battle, before.side.enemy()).any() || battle.has_nominal_garrison();
        let result = match (attackers_stand, defenders_stand) {
            (true, true) if battle.rounds == 0 => {
                return Line::detail(text!("The {attacker} do not storm {name}."));
            }
            (false, _) if battle.rounds == 0 => {
                return Line::normal(text!("The {attacker} draw back from {name} without a fight."));
            }
            (true, true) if battle.is_at_walls => format!("The {attacker} break off their attack on {name}"),
            (true, true) => {
                format!("The {} drive the garrison back into {name}", before.besieged_side(battle.place).enemy().name())
            }
            (true, false) if battle.is_at_walls => format!("The {attacker} storm {name}"),
            (true, false) => format!("The {attacker} defeat the {defender} {here}"),
            (false, true) => format!("The {defender} beat off the {attacker} {here}"),
            (false, false) => format!("Neither side is left standing {here}"),
        };
        let losses = match Side::BOTH.map(|side| battle.losses[side]) {
            [0, 0] => "No unit is lost".into(),
            [british, 0] => format!("The British lose {}", counted(british, "unit")),
            [0, french] => format!("The French lose {}", counted(french, "unit")),
            [british, french] => format!("The British lose {}, and the French {french}", counted(british, "unit")),
        };
        Line::major(text!("{result} after {}. {losses}.", counted(battle.rounds, "round")))
    }

    /// The choices that have no event of their own.
    pub(super) fn line_of_choice(&self, before: &State, battle: Battle, command: &Command) -> Option<Line> {
        let side = before.chooser(battle).name();
        let deed = match command {
            Command::Defend { inside: false } => "stand outside the walls",
            Command::Sortie { join: false } => "keep their garrison inside",
            Command::Fight {} if battle.stage == Stage::Hold => "stand their ground",
            Command::Fight {} if battle.is_at_walls => "assault the walls",
            Command::Fight {} => "press the attack",
            _ => return None,
        };
        Some(Line::detail(text!("The {side} {deed}.")).on([self.map.id(battle.place)]))
    }
}
