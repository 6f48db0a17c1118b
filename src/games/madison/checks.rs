//! Which commands answer each decision. The file for each subject judges their details.

use super::{
    Madison, Verdict,
    cards::may_pass_card_play,
    command::Command,
    force::may_finish,
    rules::{CAMPAIGN, CAPTURED_PORTS, LEAD_UNITS, PICKING_UP, RETREAT, ROUNDS, SEQUENCE, STANDING_PASS},
    sets::Units,
    side::Side,
    state::{Battle, Decision, Force, Operations, State},
};
use crate::engine::{Id, Violation, require};

impl Madison {
    pub(super) fn check_command(&self, state: &State, side: Side, command: &Command) -> Verdict {
        let Some((_, decision)) = state.awaited else {
            return Err(
                STANDING_PASS.refuse(format_args!("A standing pass can be set only while the game is in play."))
            );
        };
        if matches!(command, Command::SetStandingPass { .. }) {
            return Ok(());
        }
        match (decision, &state.operations, &state.force, &state.battle) {
            (Decision::Card, ..) => self.check_card_play(state, side, command),
            (Decision::Operations, Some(operations), ..) => self.check_operation(state, operations, command),
            (Decision::Reaction, Some(operations), ..) => self.check_reaction(state, operations, side, command),
            (Decision::FirstForce, Some(operations), ..) => self.check_first_force(state, operations, command),
            (Decision::Movement, _, Some(force), _) => self.check_move(state, force, command),
            (Decision::BattleCard, .., Some(battle)) => self.check_battle_card(state, battle, side, command),
            (Decision::LeadUnit, .., Some(battle)) => self.check_lead_unit(state, battle, side, command),
            _ => self.check_fight_or_retreat(state, decision, side, command),
        }
    }

    fn check_card_play(&self, state: &State, side: Side, command: &Command) -> Verdict {
        match *command {
            Command::PlayOperations { card } => self.may_play_operations(state, self.held_card(state, side, card)?),
            Command::PlayEvent { card } => self.may_play_event(state, side, self.held_card(state, side, card)?),
            Command::KeepForWinter {} => self.may_keep_for_winter(state, side),
            Command::Pass {} => may_pass_card_play(state),
            _ => Err(self.untimely(state, command)),
        }
    }

    fn check_operation(&self, state: &State, operations: &Operations, command: &Command) -> Verdict {
        let (roster, map) = (&self.roster, &self.map);
        match *command {
            Command::ActivateLeader { leader } => self.may_activate_leader(state, operations, roster.find(leader)?),
            Command::ActivateUnits { at } => self.may_activate_units(state, operations, map.find(at)?),
            Command::Build { vessel } => self.may_build(state, operations, roster.find(vessel)?),
            Command::Restore { unit } => self.may_restore(state, operations, roster.find(unit)?),
            Command::Finish {} => Ok(()),
            _ => Err(self.untimely(state, command)),
        }
    }

    fn check_reaction(&self, state: &State, operations: &Operations, side: Side, command: &Command) -> Verdict {
        match *command {
            Command::React { card, at } => {
                self.may_react(operations, self.held_card(state, side, card)?, self.map.find(at)?)
            }
            Command::Pass {} => Ok(()),
            _ => Err(self.untimely(state, command)),
        }
    }

    fn check_first_force(&self, state: &State, operations: &Operations, command: &Command) -> Verdict {
        let Command::LeadOff { at } = *command else { return Err(self.untimely(state, command)) };
        require!(operations.has_named(self.map.find(at)?), CAMPAIGN, "Choose a place where you named a force.");
        Ok(())
    }

    fn check_move(&self, state: &State, force: &Force, command: &Command) -> Verdict {
        match *command {
            Command::PickUp { ref units } => self.may_pick_up(state, force, self.named_units(units)?),
            Command::DropOff { ref units } => self.may_drop_off(state, force, self.named_units(units)?),
            Command::March { to } => self.may_march(state, force, self.map.find(to)?),
            Command::Embark { ref units } => self.may_embark(state, force, self.named_units(units)?),
            Command::Sail { to } => self.may_sail(state, force, self.map.find(to)?),
            Command::Land {} => self.may_land(force),
            Command::Finish {} => may_finish(force),
            _ => Err(self.untimely(state, command)),
        }
    }

    fn check_battle_card(&self, state: &State, battle: &Battle, side: Side, command: &Command) -> Verdict {
        match *command {
            Command::PlayBattleCard { card } => {
                self.may_play_battle_card(state, battle, side, self.held_card(state, side, card)?)
            }
            Command::Pass {} => Ok(()),
            _ => Err(self.untimely(state, command)),
        }
    }

    fn check_lead_unit(&self, state: &State, battle: &Battle, side: Side, command: &Command) -> Verdict {
        let Command::LeadWith { unit } = *command else { return Err(self.untimely(state, command)) };
        require!(
            self.fighters(state, battle, side).contains(self.roster.find(unit)?),
            LEAD_UNITS,
            "Name one of your units in the battle. An attacker's must be at full strength."
        );
        Ok(())
    }

    fn check_fight_or_retreat(&self, state: &State, decision: Decision, side: Side, command: &Command) -> Verdict {
        match *command {
            Command::Fight {} if decision.offers_a_fight() => Ok(()),
            Command::Retreat { to } => {
                let refuges = self.refuges(state, side);
                let rule = if state.battle.is_some() { &RETREAT } else { &CAPTURED_PORTS };
                require!(
                    refuges.contains(self.map.find(to)?),
                    rule,
                    "They cannot go to `{to}`. Choose among: {}.",
                    self.map.spelt_out(refuges)
                );
                Ok(())
            }
            _ => Err(self.untimely(state, command)),
        }
    }

    /// Refuses a command that answers some other decision, by the most telling rule.
    fn untimely(&self, state: &State, command: &Command) -> Violation {
        let has_force_waiting = state.operations.as_ref().is_some_and(|operations| !operations.named.is_empty());
        let (rule, fault) = match command {
            Command::LeadOff { .. } if state.force.is_some() && has_force_waiting => {
                (&CAMPAIGN, "The first force must finish before the second starts.")
            }
            Command::Retreat { .. } if state.battle.is_some() => (&ROUNDS, "Nobody may break off now."),
            _ => (&SEQUENCE, "That command does not fit this moment."),
        };
        rule.refuse(format_args!("{fault} {}", self.question(state)))
    }

    fn named_units(&self, ids: &[Id]) -> Result<Units, Violation> {
        let units = self.roster.find_all(ids)?;
        require!(units.any() && units.len() == ids.len(), PICKING_UP, "Name at least one unit, and each only once.");
        Ok(units)
    }
}
