//! Which cards suit a side in a battle.

use crate::{
    engine::{Violation, require},
    games::madison::{
        model::{Command, State},
        rulebook::BATTLE_CARDS,
        scenario::{Card, Effect, Madison, Side, Stance},
    },
};

impl Madison {
    /// As far as anyone else can tell.
    pub(super) fn can_play_battle_card(&self, state: &State, side: Side) -> bool {
        let possible = self.possible_cards(state, side) & self.deck.battle;
        possible.iter().any(|card| self.is_suited_to_battle(state, side, card) && self.has_causes(state, side, card))
    }

    pub(super) fn list_battle_cards(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        for card in state.hands[side].iter() {
            if self.is_suited_to_battle(state, side, card) && self.has_causes(state, side, card) {
                actions.push(Command::PlayBattleCard { card: self.cards.id(card) });
            }
        }
        actions.push(Command::Pass {});
    }

    pub(super) fn check_battle_card(&self, state: &State, side: Side, card: Card) -> Result<Card, Violation> {
        require!(
            self.is_suited_to_battle(state, side, card),
            BATTLE_CARDS,
            "Play a battle card that suits your side and its part in this battle, or pass."
        );
        self.check_card_causes(state, side, card)?;
        Ok(card)
    }

    fn is_suited_to_battle(&self, state: &State, side: Side, card: Card) -> bool {
        let [Effect::Combat { stance, naval, troops, .. }] = self.cards[card].effects[..] else {
            return false;
        };
        let battle = state.battle();
        let own_stance = if side == battle.attacker { Stance::Attacking } else { Stance::Defending };
        self.deck.usable[side].contains(card)
            && naval == battle.is_naval()
            && stance.is_none_or(|stance| stance == own_stance)
            && troops.is_none_or(|kind| self.fighters(state, side).meets(self.roster.of_kind(kind)))
    }
}
