//! Hands each command to its chapter.

use std::sync::Arc;

use super::{
    cards::{CardPass, check_card_pass, resolve_card_pass},
    choices::EventPlay,
    marching::March,
    movement::{check_halt, resolve_halt},
    next::{Next, resolve_question},
    operations::Activation,
    picking_up::{resolve_drop_off, resolve_pick_up},
    ports::PutIn,
    reaction::Reaction,
    standing_pass::{has_standing_pass, list_standing_passes, resolve_standing_pass},
    transport::{Embarkation, Landing},
};
use crate::{
    engine::{Resolution, Seat, Violation, part},
    games::madison::{
        model::{Awaited, Command, Decision, Event, Ids, StandingOrders, StandingPass, State},
        rulebook::STANDING_PASS,
        scenario::{Card, Madison, Place, Side, Unit},
    },
};

pub enum Checked<'command> {
    SetStandingPass(StandingPass),
    SetStandingOrders(&'command Arc<StandingOrders>),
    PlayOperations(Card),
    PlayEvent(EventPlay),
    PlayNoCard(CardPass),
    Activate(Activation),
    Build(Unit),
    Restore(Unit),
    FinishOperations,
    React(Reaction),
    PlayNoReaction,
    LeadOff(Place),
    /// The event lists the units in the order in which they were sent, as for dropping off.
    PickUp(&'command Ids),
    DropOff(&'command Ids),
    March(March),
    Embark(Embarkation),
    Sail(Place),
    Land(Landing),
    Halt,
    Fight,
    PlayBattleCard(Card),
    PlayNoBattleCard,
    LeadWith(Unit),
    Retreat(Place),
    PutIn(PutIn),
}

impl part::Dispatch for Madison {
    type Checked<'command> = Checked<'command>;

    const PASSES: &'static [&'static str] = &["madison.pass"];
    const ASIDES: &'static [&'static str] =
        &["madison.set_standing_pass", "madison.set_standing_orders", "madison.pick_up", "madison.drop_off"];

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        let Some(Awaited { side, decision }) = state.awaited.filter(|it| it.side.seat() == seat) else {
            return;
        };
        match decision {
            Decision::Card => self.list_card_plays(state, side, actions),
            Decision::Operations => {
                self.list_activations(state, actions);
                self.list_refits(state, actions);
                actions.push(Command::Finish {});
            }
            Decision::Reaction => self.list_reactions(state, side, actions),
            Decision::FirstForce => self.list_lead_offs(state, actions),
            Decision::Movement => self.list_moves(state, actions),
            Decision::FightOrRetreat | Decision::FightOrBreakOff => {
                actions.push(Command::Fight {});
                self.list_retreats(state, side, actions);
            }
            Decision::BattleCard => self.list_battle_cards(state, side, actions),
            Decision::LeadUnit => self.list_lead_units(state, side, actions),
            Decision::Retreat => self.list_retreats(state, side, actions),
            Decision::Harbour => self.list_harbours(state, actions),
        }
    }

    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        if state.awaited.is_some() {
            list_standing_passes(state, Side::from(seat), extras);
            self.list_standing_orders(state, Side::from(seat), extras);
        }
    }

    fn is_allowed_out_of_turn(command: &Command) -> bool {
        matches!(command, Command::SetStandingPass { .. } | Command::SetStandingOrders { .. })
    }

    fn standing_order(&self, state: &State, seat: Seat) -> Option<Command> {
        let side = Side::from(seat);
        has_standing_pass(state, side).then_some(Command::Pass {}).or_else(|| self.answer_by_orders(state, side))
    }

    fn check<'command>(
        &self,
        state: &State,
        seat: Seat,
        command: &'command Command,
    ) -> Result<Checked<'command>, Violation> {
        // With nobody awaited, only a command that is allowed out of turn comes this far.
        let Some(Awaited { decision, .. }) = state.awaited else {
            let detail = format_args!("A standing pass can be set only while the game is in play.");
            return Err(STANDING_PASS.refuse(detail));
        };
        if let Command::SetStandingPass { reactions, battle_cards } = *command {
            return Ok(Checked::SetStandingPass(StandingPass { reactions, battle_cards }));
        }
        let side = Side::from(seat);
        if let Command::SetStandingOrders { orders } = command {
            return self.check_standing_orders(side, orders).map(|()| Checked::SetStandingOrders(orders));
        }
        match decision {
            Decision::Card => self.check_card_play(state, side, command),
            Decision::Operations | Decision::Reaction | Decision::FirstForce => {
                self.check_announcement(state, side, decision, command)
            }
            Decision::Movement => self.check_move(state, command),
            Decision::FightOrRetreat
            | Decision::BattleCard
            | Decision::LeadUnit
            | Decision::FightOrBreakOff
            | Decision::Retreat => self.check_battle_choice(state, side, decision, command),
            Decision::Harbour => match *command {
                Command::Retreat { to } => self.check_put_in(state, to).map(Checked::PutIn),
                _ => Err(self.untimely(state, decision, command)),
            },
        }
    }

    fn resolve(&self, seat: Seat, checked: Checked<'_>, cx: &mut Resolution<Self>) {
        let side = Side::from(seat);
        let next = match checked {
            // These answer no decision, so whoever was awaited still is.
            Checked::SetStandingPass(wish) => return resolve_standing_pass(side, wish, cx),
            Checked::SetStandingOrders(orders) => {
                return cx.emit(Event::StandingOrdersSet { side, orders: orders.clone() });
            }
            Checked::PlayOperations(card) => self.resolve_operations(side, card, cx),
            Checked::PlayEvent(play) => self.resolve_event(side, play, cx),
            Checked::PlayNoCard(pass) => resolve_card_pass(side, pass, cx),
            Checked::Activate(activation) => self.resolve_activation(side, activation, cx),
            Checked::Build(vessel) => self.resolve_build(vessel, cx),
            Checked::Restore(unit) => self.resolve_restore(side, unit, cx),
            Checked::FinishOperations => self.after_naming(cx.state(), side),
            Checked::React(reaction) => self.resolve_reaction(side, reaction, cx),
            Checked::PlayNoReaction => Next::Advance,
            Checked::LeadOff(at) => self.resolve_setting_out(at, cx),
            Checked::PickUp(units) => resolve_pick_up(side, units, cx),
            Checked::DropOff(units) => resolve_drop_off(units, cx),
            Checked::March(march) => self.resolve_march(&march, cx),
            Checked::Embark(embarkation) => self.resolve_embark(embarkation, cx),
            Checked::Sail(to) => self.resolve_sail(to, cx),
            Checked::Land(landing) => self.resolve_landing(landing, cx),
            Checked::Halt => resolve_halt(cx),
            Checked::Fight => self.resolve_fight(cx),
            Checked::PlayBattleCard(card) => self.resolve_battle_card(side, Some(card), cx),
            Checked::PlayNoBattleCard => self.resolve_battle_card(side, None, cx),
            Checked::LeadWith(unit) => self.resolve_lead_unit(side, unit, cx),
            Checked::Retreat(to) => self.resolve_retreat(side, to, cx),
            Checked::PutIn(put_in) => self.resolve_put_in(put_in, cx),
        };
        match next {
            Next::Ask(side, decision) => resolve_question(side, decision, cx),
            Next::Advance => self.advance(cx),
        }
    }
}

type Verdict<'command> = Result<Checked<'command>, Violation>;

impl Madison {
    fn list_moves(&self, state: &State, actions: &mut Vec<Command>) {
        let force = state.force();
        self.list_pick_ups(state, force, actions);
        if force.members.meets(self.roster.vessels) {
            self.list_embarkations(state, force, actions);
            actions.extend(self.check_landing(state, force).is_ok().then_some(Command::Land {}));
            self.list_sailings(state, force, actions);
        } else {
            self.list_marches(state, force, actions);
        }
        self.list_drop_offs(state, force, actions);
        actions.extend(check_halt(force).is_ok().then_some(Command::Finish {}));
    }

    fn check_card_play(&self, state: &State, side: Side, command: &Command) -> Verdict<'static> {
        match *command {
            Command::PlayOperations { card } => {
                let card = self.check_in_hand(state, side, card)?;
                self.check_operations(state, card).map(Checked::PlayOperations)
            }
            Command::PlayEvent { card, alternative, at } => {
                let card = self.check_in_hand(state, side, card)?;
                let at = at.map(|at| self.places.find(at)).transpose()?;
                self.check_event(state, side, EventPlay { card, is_alternative: alternative, at })
                    .map(Checked::PlayEvent)
            }
            Command::KeepForWinter {} => self.check_keeping(state, side).map(Checked::PlayNoCard),
            Command::Pass {} => check_card_pass(state).map(Checked::PlayNoCard),
            _ => Err(self.untimely(state, Decision::Card, command)),
        }
    }

    /// From the spending of a card until its first force sets out.
    fn check_announcement(&self, state: &State, side: Side, decision: Decision, command: &Command) -> Verdict<'static> {
        match (decision, command) {
            (Decision::Operations, &Command::ActivateLeader { leader }) => {
                self.check_leader_activation(state, self.units.find(leader)?).map(Checked::Activate)
            }
            (Decision::Operations, &Command::ActivateUnits { at }) => {
                self.check_unit_activation(state, self.places.find(at)?).map(Checked::Activate)
            }
            (Decision::Operations, &Command::Build { vessel }) => {
                self.check_build(state, self.units.find(vessel)?).map(Checked::Build)
            }
            (Decision::Operations, &Command::Restore { unit }) => {
                self.check_restore(state, self.units.find(unit)?).map(Checked::Restore)
            }
            (Decision::Operations, Command::Finish {}) => Ok(Checked::FinishOperations),
            (Decision::Reaction, &Command::React { card, at }) => {
                let card = self.check_in_hand(state, side, card)?;
                self.check_reaction(state, side, card, self.places.find(at)?).map(Checked::React)
            }
            (Decision::Reaction, Command::Pass {}) => Ok(Checked::PlayNoReaction),
            (Decision::FirstForce, &Command::LeadOff { at }) => self.check_lead_off(state, at).map(Checked::LeadOff),
            _ => Err(self.untimely(state, decision, command)),
        }
    }

    fn check_move<'command>(&self, state: &State, command: &'command Command) -> Verdict<'command> {
        let force = state.force();
        match *command {
            Command::PickUp { ref units } => {
                self.check_pick_up(state, force, self.check_named(units)?)?;
                Ok(Checked::PickUp(units))
            }
            Command::DropOff { ref units } => {
                self.check_drop_off(state, force, self.check_named(units)?)?;
                Ok(Checked::DropOff(units))
            }
            Command::March { to, ref via } => self.check_march(state, force, to, via).map(Checked::March),
            Command::Embark { ref units } => {
                self.check_embark(state, force, self.check_named(units)?).map(Checked::Embark)
            }
            Command::Sail { to } => self.check_sail(state, force, self.places.find(to)?).map(Checked::Sail),
            Command::Land {} => self.check_landing(state, force).map(Checked::Land),
            Command::Finish {} => check_halt(force).map(|()| Checked::Halt),
            _ => Err(self.untimely(state, Decision::Movement, command)),
        }
    }

    fn check_battle_choice(
        &self,
        state: &State,
        side: Side,
        decision: Decision,
        command: &Command,
    ) -> Verdict<'static> {
        use Decision::{BattleCard, FightOrBreakOff, FightOrRetreat, LeadUnit, Retreat};
        match (decision, command) {
            (FightOrRetreat | FightOrBreakOff, Command::Fight {}) => Ok(Checked::Fight),
            (FightOrRetreat | FightOrBreakOff | Retreat, &Command::Retreat { to }) => {
                self.check_retreat(state, side, to).map(Checked::Retreat)
            }
            (BattleCard, &Command::PlayBattleCard { card }) => {
                let card = self.check_in_hand(state, side, card)?;
                self.check_battle_card(state, side, card).map(Checked::PlayBattleCard)
            }
            (BattleCard, Command::Pass {}) => Ok(Checked::PlayNoBattleCard),
            (LeadUnit, &Command::LeadWith { unit }) => self.check_lead_unit(state, side, unit).map(Checked::LeadWith),
            _ => Err(self.untimely(state, decision, command)),
        }
    }
}
