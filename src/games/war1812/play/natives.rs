//! Alliances with Native nations (Tables V and VI).

use super::placing::NewUnit;
use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Source, State},
        rulebook::NATIVES,
        scenario::{ListedNation, Nation, Place, Quality, Side, Troops, War1812},
    },
};

/// From a roll of 1, which gives a nation's fewest warriors, to a 6, which gives its most.
const STEPS_OF_STRENGTH: u32 = 5;

impl War1812 {
    /// The side that a nation favours asks first, and Britain if it favours neither.
    pub(super) fn resolve_alliances(&self, cx: &mut Resolution<Self>) {
        for (nation, terms) in self.nations.iter() {
            let favours_us = terms.us.joins_on < terms.british.joins_on;
            let first = if favours_us { Side::Us } else { Side::British };
            for side in [first, first.enemy()] {
                if cx.state().allies[nation].is_none() {
                    self.resolve_alliance(nation, side, cx);
                }
            }
        }
    }

    pub fn resolve_alliance(&self, nation: Nation, side: Side, cx: &mut Resolution<Self>) {
        let listed = &self.nations[nation];
        if let Some(place) = self.gathering_place(cx.state(), listed, side)
            && self.roll_for_alliance(listed, side, cx)
        {
            let warriors = NewUnit {
                side,
                kind: Troops::Warriors,
                men: self.roll_warriors(listed, side, cx),
                quality: Quality::VETERAN,
                source: Source::Nation(nation),
            };
            self.resolve_placing(warriors, place, cx);
        }
    }

    /// `None` if the enemy has troops in the nation's territory, or holds each place to gather at.
    fn gathering_place(&self, state: &State, nation: &ListedNation, side: Side) -> Option<Place> {
        let home = self.places.known(nation.home);
        if state.has_force_at(side.enemy(), home) {
            return None;
        }
        match nation.terms_with(side).rally.map(|id| self.places.known(id)) {
            Some(rally) if state.held[side].contains(rally) => Some(rally),
            _ if state.held[side.enemy()].contains(home) => None,
            _ => Some(home),
        }
    }

    fn roll_for_alliance(&self, nation: &ListedNation, side: Side, cx: &mut Resolution<Self>) -> bool {
        let (name, needed) = (&nation.name, nation.terms_with(side).joins_on);
        let purpose = text!("{name}: alliance with {side}, on {needed} or more");
        let mut roll = Roll::new(&NATIVES, 1, 6, purpose).by(side.seat());
        if self.options.native_influence {
            for influence in nation.influences.iter().filter(|it| it.roll_of == side) {
                let other = self.nations.known(influence.nation);
                if cx.state().allies[other] == Some(influence.joined) {
                    roll = roll.modifier(influence.modifier, &self.nations[other].name);
                }
            }
        }
        cx.passes(roll, needed.., "joins", "declines")
    }

    fn roll_warriors(&self, nation: &ListedNation, side: Side, cx: &mut Resolution<Self>) -> u32 {
        let roll = Roll::new(&NATIVES, 1, 6, text!("{}: strength", nation.name)).by(side.seat());
        cx.roll(roll, |die| {
            let steps = die.faces[0] - 1;
            let men = nation.fewest + (nation.most - nation.fewest) * steps / STEPS_OF_STRENGTH;
            (men, text!("{men} warriors"))
        })
    }
}
