//! Answers the routine questions of the enemy's turn, as a side has privately ordered.

use crate::{
    engine::{Id, Violation, part::Dispatch, require},
    games::madison::{
        model::{Awaited, Command, Decision, Lead, StandingOrders, State},
        rulebook::{STANDING_ORDERS, STANDING_PASS},
        scenario::{Cards, CombatResult, Madison, Side},
    },
};

/// What the listed orders take for too poor a chance to stand.
const USUAL_RETREAT_BELOW: u8 = 30;
const ATTACKER_LOSES: [CombatResult; 3] =
    [CombatResult::AttackerRouted, CombatResult::AttackerBeaten, CombatResult::AttackerRetreats];
const DEFENDER_LOSES: [CombatResult; 3] =
    [CombatResult::DefenderRouted, CombatResult::DefenderBeaten, CombatResult::DefenderRetreats];

impl Madison {
    /// The cards that a side could ever play in the enemy's turn.
    pub fn answering_cards(&self, side: Side) -> Cards {
        (self.deck.reaction | self.deck.battle) & self.deck.usable[side]
    }

    /// They leave a player only the cards that he can play.
    pub fn usual_standing_orders(&self, side: Side) -> StandingOrders {
        StandingOrders {
            retreat_below: Some(USUAL_RETREAT_BELOW),
            lead: Some(Lead::Best),
            chooses_refuge: true,
            passes: true,
            ask_about: self.cards.ids(self.answering_cards(side).iter()),
            ..StandingOrders::default()
        }
    }

    /// The orders in force, to change, and none. Without any, the usual ones.
    pub(super) fn list_standing_orders(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        let offered = match state.standing_orders[side].as_deref() {
            _ if !self.revision.has_standing_orders() => Vec::new(),
            Some(orders) => vec![orders.clone(), StandingOrders::default()],
            None => vec![self.usual_standing_orders(side)],
        };
        extras.extend(offered.into_iter().map(|orders| Command::SetStandingOrders { orders: orders.into() }));
    }

    pub(super) fn check_standing_orders(&self, side: Side, orders: &StandingOrders) -> Result<(), Violation> {
        require!(
            self.revision.has_standing_orders(),
            STANDING_PASS,
            "This game's revision of the rules has only the standing pass."
        );
        let has_repeats = |ids: &Vec<Id>| ids.iter().enumerate().any(|(at, id)| ids[..at].contains(id));
        let lists = [&orders.refuges, &orders.ask_about, &orders.play];
        require!(!lists.into_iter().any(has_repeats), STANDING_ORDERS, "Name each space or card once in a list.");
        orders.refuges.iter().try_for_each(|&id| self.places.find(id).map(drop))?;
        for &id in orders.ask_about.iter().chain(&orders.play) {
            let card = self.cards.find(id)?;
            require!(
                self.answering_cards(side).contains(card),
                STANDING_ORDERS,
                "{} is not a reaction or battle card that your side may play.",
                self.cards[card].name
            );
        }
        Ok(())
    }

    /// One of the side's actions, if its orders cover what it is asked.
    pub(super) fn answer_by_orders(&self, state: &State, side: Side) -> Option<Command> {
        let orders = state.standing_orders[side].as_deref()?;
        let Awaited { decision, .. } = state.awaited.filter(|awaited| awaited.side == side)?;
        let is_his_turn = match (&state.battle, &state.operations) {
            (Some(battle), _) => battle.attacker == side,
            (None, operations) => operations.as_ref().is_some_and(|operations| operations.side == side),
        };
        let mut actions = Vec::new();
        self.list_actions(state, side.seat(), &mut actions);
        match decision {
            _ if is_his_turn => None,
            Decision::Reaction | Decision::BattleCard => self.card_by_orders(state, side, orders, &actions),
            Decision::FightOrRetreat if self.defenders_chance(state) >= orders.retreat_below?.into() => {
                Some(Command::Fight {})
            }
            Decision::FightOrRetreat | Decision::Retreat | Decision::Harbour => {
                self.refuge_by_orders(state, side, orders, &actions)
            }
            Decision::LeadUnit => self.lead_by_orders(state, side, orders.lead?),
            Decision::Card | Decision::Operations | Decision::FirstForce => None,
            Decision::Movement | Decision::FightOrBreakOff => None,
        }
    }

    /// In percent, of the first round's results other than an exchange, with the best leads and no cards.
    fn defenders_chance(&self, state: &State) -> u64 {
        let forecast = self.forecast(state);
        forecast.chance_of(&ATTACKER_LOSES).percent_against(forecast.chance_of(&DEFENDER_LOSES))
    }

    fn card_by_orders(
        &self,
        state: &State,
        side: Side,
        orders: &StandingOrders,
        actions: &[Command],
    ) -> Option<Command> {
        let strength_at = |at| self.total_strength(state, self.troops_at(state, side.enemy(), self.places.known(at)));
        let best_of = |cards: &[Id]| {
            let merit = |action: &Command| match *action {
                Command::React { card, at } if cards.contains(&card) => {
                    Some(strength_at(at)).filter(|&strength| strength >= orders.react_from.into())
                }
                Command::PlayBattleCard { card } => cards.contains(&card).then_some(0),
                _ => None,
            };
            actions.iter().filter(|action| merit(action).is_some()).max_by_key(|action| merit(action)).cloned()
        };
        if best_of(&orders.ask_about).is_some() {
            return None;
        }
        best_of(&orders.play).or(orders.passes.then_some(Command::Pass {}))
    }

    fn refuge_by_orders(
        &self,
        state: &State,
        side: Side,
        orders: &StandingOrders,
        actions: &[Command],
    ) -> Option<Command> {
        let refuge = |action: &Command| if let Command::Retreat { to } = *action { Some(to) } else { None };
        let (open, home) = (Vec::from_iter(actions.iter().filter_map(refuge)), self.map.homes[side]);
        let safe = self.supplied_places(state, side) & home;
        let merit = |&&to: &&Id| {
            let place = self.places.known(to);
            let friends = self.total_strength(state, self.troops_at(state, side, place));
            (orders.refuges.contains(&to), safe.contains(place), friends)
        };
        let best = open.iter().max_by_key(merit).filter(|_| orders.chooses_refuge || open.len() == 1);
        best.map(|&to| Command::Retreat { to })
    }

    fn lead_by_orders(&self, state: &State, side: Side, lead: Lead) -> Option<Command> {
        let sign = if lead == Lead::Best { 1 } else { -1 };
        let merit = |&unit: &_| (sign * self.units[unit].class.grade(), !state.reduced.contains(unit));
        let leader = self.fighters(state, side).iter().max_by_key(merit)?;
        Some(Command::LeadWith { unit: self.units.id(leader) })
    }
}
