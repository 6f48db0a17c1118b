//! Routes each decision's list of actions, and each accepted command, to the file for its subject.

use super::{
    Context, Madison,
    command::Command,
    event::{CardUse, Event, Placement},
    sets::Places,
    side::Side,
    state::{Decision, StandingPass, State},
};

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
                actions.extend(decision.offers_a_fight().then_some(Command::Fight {}));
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
