//! How a battle would go, by the net modifier of its next round.

use super::planner::{POINT, Planner, STEP};
use crate::games::madison::{
    model::{Approach, Battle},
    play::Lineup,
    scenario::{Effect, Place, Side, Stance, Units},
};

/// An attacker fights on at this modifier or better.
const LEAST_TO_PRESS_ON: i32 = 0;
/// A defender stands against this modifier or less.
const MOST_TO_STAND: i32 = 1;
const MOST_TO_STAND_FOR_A_PRIZE: i32 = 2;
/// A town that is worth this much deserves some risk, and a guard.
pub(super) const LEAST_PRIZED_VALUE: i32 = 2;

/// About how often an attack is won, in tenths, at a modifier of 0, 1, 2, and 3 or more.
const TENTHS_WON: [i32; 4] = [5, 7, 9, 10];
const DEFEAT: i32 = 2 * STEP;
const RASH_ATTACK: i32 = -3 * POINT;

pub(super) fn attack_worth(prize: i32, modifier: i32) -> i32 {
    let Ok(edge) = usize::try_from(modifier) else { return RASH_ATTACK };
    let won = TENTHS_WON[edge.min(TENTHS_WON.len() - 1)];
    (prize * won - DEFEAT * (10 - won)) / 10
}

impl Planner<'_> {
    /// Above the worth of any retreat, or below it.
    pub(super) fn fighting_worth(&self) -> i32 {
        let battle = self.state.battle();
        let modifier = self.net_modifier(self.game.lineup(self.state));
        let is_worth_fighting = if self.is_last_stand(battle.at) {
            true
        } else if self.side == battle.attacker {
            modifier >= LEAST_TO_PRESS_ON
        } else if self.game.places[battle.at].value >= LEAST_PRIZED_VALUE || battle.approach == Approach::Amphibious {
            modifier <= MOST_TO_STAND_FOR_A_PRIZE
        } else {
            modifier <= MOST_TO_STAND
        };
        if is_worth_fighting { 2 * POINT } else { -POINT }
    }

    /// The first round's modifier if these units attacked whoever is at a place.
    pub(super) fn prospects(&self, attackers: Units, at: Place, approach: Approach) -> i32 {
        let defenders = self.game.units_at(self.state, self.side.enemy(), at);
        let modifier = self.imagined_modifier(Battle::offered(self.side, at, at, approach), attackers, defenders);
        modifier + self.best_attacking_card(approach == Approach::Naval)
    }

    /// Of those in hand that ask for no particular troops or cause.
    fn best_attacking_card(&self, is_naval: bool) -> i32 {
        let Self { game, state, side, .. } = *self;
        let cards =
            (state.hands[side] & game.deck.battle & game.deck.usable[side]).iter().map(|card| &game.cards[card]);
        let shifts = cards.filter(|card| card.causes.is_empty()).filter_map(|card| match card.effects[..] {
            [Effect::Combat { modifier, stance: None | Some(Stance::Attacking), naval, troops: None, .. }] => {
                (naval == is_naval).then_some(modifier)
            }
            _ => None,
        });
        shifts.max().map_or(0, i32::from)
    }

    /// A side is taken to be in supply if it has supply next to the place.
    pub(super) fn imagined_modifier(&self, battle: Battle, attackers: Units, defenders: Units) -> i32 {
        let units = Side::BOTH.map(|side| if side == battle.attacker { attackers } else { defenders });
        let next_door = self.game.map.supply_links[battle.at];
        let is_supplied = self.supplied.map(|places| places.meets(next_door));
        self.net_modifier(Lineup { battle, units, is_supplied })
    }

    /// With each side led by its best unit.
    fn net_modifier(&self, mut lineup: Lineup) -> i32 {
        let Self { game, state, .. } = *self;
        let battle = lineup.battle;
        let arm = if battle.is_naval() { game.roster.vessels } else { game.roster.troops };
        lineup.battle.leads = Side::BOTH.map(|side| {
            let present = lineup.units[side] & arm;
            game.best_in_class(if side == battle.attacker { present - state.reduced } else { present })
        });
        game.reckoning(state, &lineup).net_modifier()
    }
}
