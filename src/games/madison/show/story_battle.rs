//! The lines of a battle.

use super::phrases::people;
use crate::{
    engine::{
        Id, Rolled,
        story::{Group, Line},
        wording::counted,
    },
    games::madison::{
        model::{Approach, State},
        scenario::{CombatResult, Madison, Side},
    },
};

/// The table's abbreviations, with which revision 1 stores some outcomes.
const RESULT_CODES: [&str; 3] = ["AR: ", "EX: ", "DR: "];

pub(super) fn battle_group(number: u32) -> Group {
    Group::Of(format!("battle-{number}"))
}

pub(super) fn mended_roll(roll: &Rolled) -> Rolled {
    let plain = RESULT_CODES.iter().find_map(|code| roll.outcome.strip_prefix(code));
    Rolled { outcome: plain.unwrap_or(&roll.outcome).into(), ..roll.clone() }
}

impl Madison {
    pub(super) fn contact_line(&self, before: &State, attacker: Side, from: Id, at: Id, approach: Approach) -> Line {
        let (place, origin) = (self.place_name(at), self.place_name(from));
        let text = match approach {
            Approach::Overland => format!("{attacker} attack {place} from {origin}."),
            Approach::InvasionRoute => format!("{attacker} cross from {origin} to attack {place}."),
            Approach::Amphibious => format!("{attacker} attack {place} from the water."),
            Approach::Naval if self.map.spaces.contains(self.places.known(at)) => {
                format!("{attacker} attack the {} fleet in port at {place}.", attacker.enemy().adjective())
            }
            Approach::Naval => format!("{attacker} engage the {} fleet on {place}.", attacker.enemy().adjective()),
        };
        Line::normal(text).on([at]).grouped(battle_group(before.battles_offered + 1))
    }

    pub(super) fn round_line(&self, before: &State, round: u16, result: CombatResult) -> Line {
        let battle = before.battle();
        let (attacker, defender, site) = (people(battle.attacker), people(battle.defender()), &self.places[battle.at]);
        let outcome = match result {
            CombatResult::AttackerRouted => format!("{attacker} are routed"),
            CombatResult::AttackerBeaten => format!("{attacker} are beaten"),
            CombatResult::AttackerRetreats => format!("{attacker} give way"),
            CombatResult::Exchange => "both sides take losses".into(),
            CombatResult::DefenderRetreats => format!("{defender} give way"),
            CombatResult::DefenderBeaten => format!("{defender} are beaten"),
            CombatResult::DefenderRouted => format!("{defender} are routed"),
        };
        Line::normal(format!("In round {round} at {}, {outcome}.", site.name)).on([site.id])
    }

    pub(super) fn battle_result_line(&self, before: &State, held_by: Option<Side>) -> Line {
        let battle = before.battle();
        let (attacker, defender, site) = (battle.attacker, battle.defender(), &self.places[battle.at]);
        let place = &site.name;
        if !battle.has_been_fought() {
            return Line::normal(format!("{defender} give up {place} without a fight.")).on([site.id]);
        }
        let rounds = counted(battle.round - 1, "round");
        let leader = before.force.and_then(|force| force.leader);
        let under = leader.map_or(String::new(), |leader| format!(" under {}", self.units[leader].name));
        Line::major(match held_by {
            None if self.is_in_port(battle) => format!("After {rounds} off {place}, both fleets are spent."),
            None => format!("After {rounds} of battle, neither side has anyone left to hold {place}."),
            Some(side) if self.is_in_port(battle) => format!("{side} win a naval battle off {place} in {rounds}."),
            Some(side) if battle.is_naval() => format!("{side} win a battle on {place} in {rounds}."),
            Some(side) if side == attacker => {
                format!("{attacker}{under} defeat {} at {place} in {rounds}.", people(defender))
            }
            Some(_) => format!("{defender} hold {place} against {}{under}, after {rounds}.", people(attacker)),
        })
        .on([site.id])
    }
}
