//! The lines of a battle, and the group that they share.

use super::phrases::{piece_id, victory_points};
use crate::{
    engine::{
        Id, Numbered,
        story::{Group, Line},
        text,
        wording::listed,
    },
    games::war1812::{
        model::{Event, ForceNo, Phase, Reason, Site, State, in_halves},
        play::{STEPS, Step},
        scenario::{Side, War1812, Waters},
    },
};

impl War1812 {
    pub(super) fn tell_of_battle(&self, before: &State, event: &Event) -> Line {
        let line = match *event {
            Event::BattleBegan { near, ref forces, attacker } => {
                return self.tell_contact(before, near, forces, attacker);
            }
            Event::SeaBattleBegan { waters, attacker, .. } => {
                return Line::normal(text!(
                    "{attacker} forces a naval action {}.",
                    self.waters_words(self.waters.known(waters))
                ));
            }
            Event::AdvantageGained { side } if self.revision.tries_stratagems_unasked() => Line::normal(text!(
                "{side} has the advantage, and tries {}.",
                self.stratagem_of(before, before.battle(), side)
            )),
            Event::AdvantageGained { side } => Line::normal(text!("{side} may try an ambush or a surprise attack.")),
            Event::StratagemSucceeded { side, stratagem } => Line::normal(text!("{side} springs {stratagem}.")),
            Event::ReportAwaited {} => {
                Line::normal(text!("The battle {} goes to the table.", self.site_words(before.battle())))
            }
            Event::Reported { side, ref report } => {
                Line::normal(text!("{side} reports {}.", self.report_words(before, report)))
            }
            Event::Disputed { side } => Line::normal(text!("{side} disputes the report.")),
            Event::BattleEnded { winner } => self.tell_result(before, winner),
            _ => unreachable!("the event is about a battle"),
        };
        let battle = before.battle();
        let place = if let Site::Land(site) = battle.site { Some(self.places.id(site.place)) } else { None };
        line.on(battle.forces.iter().copied().map(piece_id)).on(place)
    }

    fn tell_contact(&self, before: &State, near: Id, forces: &[ForceNo], attacker: Option<Side>) -> Line {
        let of = |side: Side| {
            listed(forces.iter().filter(|&&it| before.force(it).side == side).map(|&it| self.the_force(before, it)))
        };
        let site = self.whereabouts(before.force(forces[0]));
        let text = match attacker {
            Some(side) => format!("{side} attacks {site}, with {} against {}.", of(side), of(side.enemy())),
            None => format!("The two sides meet in battle {site}: {} against {}.", of(Side::Us), of(Side::British)),
        };
        Line::normal(text).on(forces.iter().copied().map(piece_id)).on([near])
    }

    fn tell_result(&self, before: &State, winner: Option<Side>) -> Line {
        let battle = before.battle();
        let (site, numbers) = (self.site_words(battle), |side| self.numbers_of(before, battle, side));
        let Some(side) = winner else {
            return Line::major(text!(
                "The battle {site} is drawn, between {} for {} and {} for {}.",
                numbers(Side::Us),
                Side::Us,
                numbers(Side::British),
                Side::British
            ));
        };
        let worth = victory_points(in_halves(self.battle_points(before, battle, side) as i32));
        Line::major(text!(
            "{side} wins a battle {site}, with {} against {}, worth {worth}.",
            numbers(side),
            numbers(side.enemy())
        ))
    }

    /// The battle that an event belongs to, with its aftermath.
    pub(super) fn group_of(&self, before: &State, event: &Event) -> Group {
        match *event {
            Event::BattleBegan { ref forces, .. } => land_group(before, forces[0]),
            Event::SeaBattleBegan { waters, attacker, .. } => sea_group(before, self.waters.known(waters), attacker),
            Event::Scored { reason: Reason::Correction, .. } => Group::None,
            _ if before.get_battle().is_some() => battle_group(before),
            _ if before.phase != Phase::Running => Group::None,
            // A step of battles holds nothing else, but the step at sea does.
            _ if matches!(STEPS[usize::from(before.step)], Step::Battles(_)) => Group::AsBefore,
            Event::CommanderLost { .. }
            | Event::ShipLost { .. }
            | Event::BlockadeChanged { .. }
            | Event::SquadronsChanged { .. }
            | Event::WatersWon { .. }
            | Event::Scored { reason: Reason::Battle, .. } => Group::AsBefore,
            _ => Group::None,
        }
    }
}

/// That of the battle that is under way.
pub(super) fn battle_group(state: &State) -> Group {
    let battle = state.battle();
    match battle.waters().zip(battle.attacker) {
        Some((waters, attacker)) => sea_group(state, waters, attacker),
        None => land_group(state, battle.forces[0]),
    }
}

/// No force fights twice in one step.
fn land_group(state: &State, first: ForceNo) -> Group {
    Group::Of(format!("land-{}-{}-{first}", state.month.0, state.step))
}

/// A fleet has one sortie a month.
fn sea_group(state: &State, waters: Waters, attacker: Side) -> Group {
    Group::Of(format!("sea-{}-{}-{}", state.month.0, waters.position(), attacker.id()))
}
