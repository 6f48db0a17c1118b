//! Routes each decision's list, check and resolution to the file for its subject.

use super::{
    Context, Madison, Verdict,
    cards::may_pass_card_play,
    command::Command,
    event::{CardUse, Event, Placement},
    force::may_finish,
    rules::{CAMPAIGN, CAPTURED_PORTS, LEAD_UNITS, PICKING_UP, RETREAT, ROUNDS, SEQUENCE, STANDING_PASS},
    sets::{Places, Units},
    side::Side,
    state::{Decision, StandingPass, State},
};
use crate::engine::{Id, Violation, require};

impl Madison {
    pub(super) fn list_actions(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let Some((_, decision)) = state.awaited.filter(|&(awaited, _)| awaited == side) else { return };
        match (decision, &state.operations, &state.force, &state.battle) {
            (Decision::Card, ..) => self.list_card_plays(state, side, actions),
            (Decision::Operations, Some(operations), ..) => self.list_operations(state, operations, actions),
            (Decision::Reaction, Some(operations), ..) => self.list_reactions(state, operations, actions),
            (Decision::FirstForce, Some(operations), ..) => {
                actions.extend(operations.named.iter().map(|named| Command::LeadOff { at: self.map.id(named.at) }));
            }
            (Decision::Movement, _, Some(force), _) => self.list_moves(state, force, actions),
            (Decision::BattleCard, .., Some(battle)) => {
                let cards =
                    state.hands[side].filter(|card| self.may_play_battle_card(state, battle, side, card).is_ok());
                actions.extend(cards.iter().map(|card| Command::PlayBattleCard { card: self.card(card).id }));
                actions.push(Command::Pass {});
            }
            (Decision::LeadUnit, .., Some(battle)) => {
                let fighters = self.fighters(state, battle, side).iter();
                actions.extend(fighters.map(|unit| Command::LeadWith { unit: self.roster.id(unit) }));
            }
            _ => {
                actions.extend(may_fight(decision).then_some(Command::Fight {}));
                actions.extend(self.refuges(state, side).iter().map(|to| Command::Retreat { to: self.map.id(to) }));
            }
        }
    }

    /// Where the side may take a retreating army or a homeless fleet.
    pub(super) fn refuges(&self, state: &State, side: Side) -> Places {
        match &state.battle {
            Some(battle) => self.lines_of_retreat(state, battle, side),
            None => self.homeless_fleet(state).map_or(Places::NONE, |(_, at, _)| self.harbours(state, side, at)),
        }
    }

    pub(super) fn check_command(&self, state: &State, side: Side, command: &Command) -> Verdict {
        let Some((_, decision)) = state.awaited else {
            return Err(
                STANDING_PASS.refuse(format_args!("A standing pass can be set only while the game is in play."))
            );
        };
        let (card, unit, place) =
            (|id| self.held_card(state, side, id), |id| self.roster.find(id), |id| self.map.find(id));
        let operations = state.operations.as_ref().filter(|_| decision == Decision::Operations);
        let force = state.force.as_ref().filter(|_| decision == Decision::Movement);
        let untimely =
            || SEQUENCE.refuse(format_args!("That command does not fit this moment. {}", self.question(state)));
        let at = |wanted: Decision| if decision == wanted { Ok(()) } else { Err(untimely()) };
        let (operations, force) = (|| operations.ok_or_else(untimely), || force.ok_or_else(untimely));
        let battle = |wanted| at(wanted).and_then(|()| state.battle.as_ref().ok_or_else(untimely));
        match *command {
            Command::SetStandingPass { .. } => Ok(()),
            Command::PlayOperations { card: id } => {
                at(Decision::Card).and_then(|()| self.may_play_operations(state, card(id)?))
            }
            Command::PlayEvent { card: id } => {
                at(Decision::Card).and_then(|()| self.may_play_event(state, side, card(id)?))
            }
            Command::KeepForWinter {} => at(Decision::Card).and_then(|()| self.may_keep_for_winter(state, side)),
            Command::Pass {} if matches!(decision, Decision::Reaction | Decision::BattleCard) => Ok(()),
            Command::Pass {} => at(Decision::Card).and_then(|()| may_pass_card_play(state)),
            Command::ActivateLeader { leader } => self.may_activate_leader(state, operations()?, unit(leader)?),
            Command::ActivateUnits { at } => self.may_activate_units(state, operations()?, place(at)?),
            Command::Build { vessel } => self.may_build(state, operations()?, unit(vessel)?),
            Command::Restore { unit: id } => self.may_restore(state, operations()?, unit(id)?),
            Command::React { card: id, at: target } => {
                at(Decision::Reaction)?;
                self.may_react(state.operations.as_ref().ok_or_else(untimely)?, card(id)?, place(target)?)
            }
            Command::LeadOff { at: chosen } => {
                require!(state.force.is_none(), CAMPAIGN, "The first force must finish before the second starts.");
                at(Decision::FirstForce)?;
                let chosen = place(chosen)?;
                require!(
                    state.operations.iter().any(|it| it.has_named(chosen)),
                    CAMPAIGN,
                    "Choose a place where you named a force."
                );
                Ok(())
            }
            Command::PickUp { ref units } => self.may_pick_up(state, force()?, self.named_units(units)?),
            Command::DropOff { ref units } => self.may_drop_off(state, force()?, self.named_units(units)?),
            Command::March { to } => self.may_march(state, force()?, place(to)?).map(drop),
            Command::Embark { ref units } => self.may_embark(state, force()?, self.named_units(units)?),
            Command::Sail { to } => self.may_sail(state, force()?, place(to)?),
            Command::Land {} => self.may_land(force()?),
            Command::Finish {} if decision == Decision::Operations => Ok(()),
            Command::Finish {} => may_finish(force()?),
            Command::Fight {} => may_fight(decision).then_some(()).ok_or_else(untimely),
            Command::Retreat { to }
                if may_fight(decision) || matches!(decision, Decision::Retreat | Decision::Harbour) =>
            {
                let (refuges, rule) =
                    (self.refuges(state, side), if state.battle.is_some() { &RETREAT } else { &CAPTURED_PORTS });
                let open = || Vec::from_iter(refuges.iter().map(|refuge| self.map.id(refuge)));
                require!(refuges.contains(place(to)?), rule, "`{to}` is not open to them. Choose one of {:?}.", open());
                Ok(())
            }
            Command::Retreat { .. } => {
                require!(state.battle.is_none(), ROUNDS, "Nobody may break off now. {}", self.question(state));
                Err(untimely())
            }
            Command::PlayBattleCard { card: id } => {
                self.may_play_battle_card(state, battle(Decision::BattleCard)?, side, card(id)?)
            }
            Command::LeadWith { unit: id } => {
                require!(
                    self.fighters(state, battle(Decision::LeadUnit)?, side).contains(unit(id)?),
                    LEAD_UNITS,
                    "Name one of your units in the battle. An attacker's must be at full strength."
                );
                Ok(())
            }
        }
    }

    fn named_units(&self, ids: &[Id]) -> Result<Units, Violation> {
        let units = self.roster.find_all(ids)?;
        require!(units.any() && units.len() == ids.len(), PICKING_UP, "Name at least one unit, and each only once.");
        Ok(units)
    }

    /// The command has been checked, so every look-up succeeds.
    pub(super) fn carry_out(&self, side: Side, command: &Command, cx: &mut Context<'_>) -> Option<()> {
        let (deck, roster, map, state) = (&self.deck, &self.roster, &self.map, cx.state());
        let (_, decision) = state.awaited?;
        let (force, battle) = (state.force, state.battle);
        match *command {
            Command::SetStandingPass { reactions, battle_cards } => {
                cx.emit(Event::StandingPassSet { side, standing_pass: StandingPass { reactions, battle_cards } });
            }
            Command::PlayOperations { card } => self.play_operations(side, deck.get(card)?, cx),
            Command::PlayEvent { card } => self.play_event(side, deck.get(card)?, cx),
            Command::Pass {} if decision == Decision::Reaction => self.proceed(cx),
            Command::Pass {} if decision == Decision::BattleCard => self.fight(Some(side), cx),
            Command::Pass {} if !state.at_war => self.pass_play(side, cx),
            Command::Pass {} | Command::KeepForWinter {} => self.emit_and_proceed(Event::SideRested { side }, cx),
            Command::ActivateLeader { leader } => {
                let leader = roster.get(leader)?;
                self.name_force(side, state.place_of(leader)?, Some(leader), cx);
            }
            Command::ActivateUnits { at } => self.name_force(side, map.get(at)?, None, cx),
            Command::Build { vessel } => self.emit_and_proceed(Event::UnitRestored { unit: vessel }, cx),
            Command::Restore { unit } => self.restore(side, roster.get(unit)?, cx),
            Command::React { card, at } => self.react(side, deck.get(card)?, map.get(at)?, cx),
            Command::LeadOff { at } => self.emit_and_proceed(Event::ForceSetOut { at }, cx),
            Command::PickUp { ref units } => cx.emit(Event::PickedUp { units: units.clone() }),
            Command::DropOff { ref units } => self.emit_and_proceed(Event::DroppedOff { units: units.clone() }, cx),
            Command::March { to } => self.march(&force?, map.route(force?.at, map.get(to)?)?, cx),
            Command::Embark { ref units } => self.embark(&force?, roster.get_all(units), cx),
            Command::Sail { to } => self.sail(&force?, map.get(to)?, cx),
            Command::Land {} => self.land(&force?, cx),
            Command::Finish {} if decision == Decision::Operations => self.close_announcement(side, cx),
            Command::Finish {} => self.emit_and_proceed(Event::ForceHalted {}, cx),
            Command::Fight {} => self.fight(None, cx),
            Command::Retreat { to } if decision == Decision::Harbour => {
                let (.., fleet) = self.homeless_fleet(state)?;
                self.place_units(fleet, map.get(to)?, Placement::Harbour, cx);
                self.proceed(cx);
            }
            Command::Retreat { to } => self.retreat(&battle?, side, map.get(to)?, cx),
            Command::PlayBattleCard { card } => {
                self.show_card(side, deck.get(card)?, CardUse::Battle, cx);
                self.fight(Some(side), cx);
            }
            Command::LeadWith { unit } => {
                cx.emit(Event::LeadNamed { side, unit });
                self.fight(Some(battle?.defender()), cx);
            }
        }
        Some(())
    }

    fn emit_and_proceed(&self, event: Event, cx: &mut Context<'_>) {
        cx.emit(event);
        self.proceed(cx);
    }
}

fn may_fight(decision: Decision) -> bool {
    matches!(decision, Decision::FightOrRetreat | Decision::FightOrBreakOff)
}
