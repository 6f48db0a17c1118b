//! The only code that changes the state.

use smallvec::SmallVec;

use super::{
    Madison,
    components::Effect,
    event::{CardUse, Event},
    sets::{Cards, Unit, Units},
    side::Side,
    state::{Battle, Force, Hindrance, NamedForce, Operations, Season, State, Turn, Whereabouts},
};

impl Madison {
    /// `None` means that the event names something unknown, or does not fit the position, and is ignored.
    pub(super) fn fold(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::TurnBegan { turn } => {
                (state.turn, state.received, state.resting) = (Turn(turn), [0; 2], [false; 2]);
                if state.turn.season() == Season::Spring {
                    state.hands = [Cards::NONE; 2];
                }
            }
            Event::PlayPassed { to } => (state.to_play, state.operations, state.halted) = (to, None, Units::NONE),
            Event::Awaited { side, decision } => state.awaited = Some((side, decision)),
            Event::CardsDealt { side, count } => state.received[side] = state.received[side].saturating_add(count),
            Event::CardDrawn { side, card } => state.hands[side].set(self.deck.get(card)?, true),
            Event::HandRedealt { side, ref cards } => state.hands[side] = self.deck.get_all(cards),
            Event::StandingPassSet { side, standing_pass } => state.standing_passes[side] = standing_pass,
            Event::CardPlayed { side, card, used_for } => {
                let card = self.deck.get(card)?;
                state.hands[side].set(card, false);
                state.played.set(card, true);
                if used_for == CardUse::Battle {
                    state.battle.as_mut()?.cards[side].set(card, true);
                }
            }
            Event::SideRested { side } => state.resting[side] = true,
            Event::WarDeclared {} => state.at_war = true,
            Event::OperationsBegan { side, points, forces, extra_movement, campaign } => {
                let named = SmallVec::new();
                state.operations = Some(Operations { side, points, forces, extra_movement, campaign, named });
                state.spent.fill(0);
            }
            Event::PointSpent {} => {
                let operations = state.operations.as_mut()?;
                (operations.points, operations.forces) = (operations.points.saturating_sub(1), 0);
            }
            Event::ForceNamed { at, leader } => {
                let (at, leader) = (self.map.get(at)?, leader.and_then(|leader| self.roster.get(leader)));
                let operations = state.operations.as_mut()?;
                operations.named.push(NamedForce { at, leader, hindrance: Hindrance::default() });
                operations.forces = operations.forces.saturating_sub(1);
            }
            Event::ForceHindered { at, hindrance } => {
                let at = self.map.get(at)?;
                state.operations.as_mut()?.named.iter_mut().find(|named| named.at == at)?.hindrance = hindrance;
            }
            Event::ForceSetOut { at } => {
                let (at, operations) = (self.map.get(at)?, state.operations.as_mut()?);
                let named = operations.named.remove(operations.named.iter().position(|named| named.at == at)?);
                let (side, points, extra_movement) = (operations.side, operations.points, operations.extra_movement);
                // The first force of a campaign may have driven the enemy on to the second one's leader.
                let at = named.leader.and_then(|leader| state.place_of(leader)).unwrap_or(at);
                let force = Force::gathering(side, at, named.leader, points);
                state.force = Some(Force { extra_movement, hindrance: named.hindrance, ..force });
            }
            Event::PickedUp { ref units } => state.force.as_mut()?.take(self.roster.get_all(units)),
            Event::DroppedOff { ref units } => {
                let (force, units) = (state.force.as_mut()?, self.roster.get_all(units));
                force.members -= units;
                force.left_here |= units;
            }
            Event::ForceMoved { to, cost, .. } => {
                let force = state.force.as_mut()?;
                (force.at, force.has_moved, force.left_here) = (self.map.get(to)?, true, Units::NONE);
                force.hindrance.spaces = force.hindrance.spaces.map(|spaces| spaces.saturating_sub(1));
                let force = *force;
                spend(state, force.members, cost);
                self.put(state, force.members - force.aboard, Whereabouts::At(force.at));
            }
            Event::Embarked { ref units, cost } => {
                let (force, units) = (state.force.as_mut()?, self.roster.get_all(units));
                force.take(units);
                (force.aboard, force.port) = (force.aboard | units, force.at);
                let members = force.members;
                spend(state, members, cost);
                self.put(state, units, Whereabouts::Aboard);
            }
            Event::Landed { cost, .. } => {
                let force = state.force.as_mut()?;
                let Force { members, aboard, at, .. } = *force;
                (force.members, force.aboard) = (members - aboard, Units::NONE);
                state.halted |= aboard;
                spend(state, members, cost);
                self.put(state, aboard, Whereabouts::At(at));
            }
            Event::ForceHalted {} => state.halted |= state.force.take()?.activated,
            Event::BattleOffered { at, attacker, from, approach } => {
                let (at, from, cards) = (self.map.get(at)?, self.map.get(from)?, [Cards::NONE; 2]);
                state.battle = Some(Battle { at, attacker, from, approach, round: 1, cards, leads: [None; 2] });
            }
            Event::LeadNamed { side, unit } => state.battle.as_mut()?.leads[side] = self.roster.get(unit),
            Event::RoundFought { round, .. } => {
                let battle = state.battle.as_mut()?;
                let lasts = |card| matches!(self.card(card).effects[..], [Effect::Combat { lasting: true, .. }]);
                battle.cards = battle.cards.map(|cards| cards.filter(lasts));
                (battle.round, battle.leads) = (round.saturating_add(1), [None; 2]);
            }
            Event::BattleEnded { .. } => state.battle = None,
            Event::UnitsPlaced { ref units, to, .. } => {
                self.put(state, self.roster.get_all(units), Whereabouts::At(self.map.get(to)?));
            }
            Event::UnitReduced { unit } => state.reduced.set(self.roster.get(unit)?, true),
            Event::UnitRestored { unit } => state.reduced.set(self.roster.get(unit)?, false),
            Event::UnitsLost { ref units } => {
                let units = self.roster.get_all(units);
                self.put(state, units, Whereabouts::Lost);
                state.reduced -= units;
                if let Some(force) = &mut state.force {
                    (force.members, force.aboard) = (force.members - units, force.aboard - units);
                }
            }
            Event::OccupationChanged { at, occupier } => state.occupied.set(self.map.get(at)?, occupier.is_some()),
            Event::LakeChanged { lake, holder, marker } => {
                let lake = self.map.get(lake)?;
                Side::BOTH.into_iter().for_each(|side| state.lakes_held[side].set(lake, holder == Some(side)));
                state.lake_markers.set(lake, marker);
            }
            Event::Scored { score, .. } => state.score = score,
            Event::WorksChanged { at, works } => state.works[self.map.get(at)?] = works,
            Event::ConfederacyChanged { dissolved } => state.confederacy_dissolved = dissolved,
            Event::GameEnded { winner, ending } => (state.result, state.awaited) = (Some((winner, ending)), None),
        }
        Some(())
    }

    /// Moves units, keeping the tables that follow from their whereabouts.
    pub(super) fn put(&self, state: &mut State, units: Units, to: Whereabouts) {
        for unit in units.iter() {
            let from = std::mem::replace(&mut state.whereabouts[unit], to);
            self.restack(state, unit, from, false);
            self.restack(state, unit, to, true);
            state.on_map.set(unit, matches!(to, Whereabouts::At(_)));
            state.lost.set(unit, to == Whereabouts::Lost);
        }
    }

    fn restack(&self, state: &mut State, unit: Unit, whereabouts: Whereabouts, present: bool) {
        let Whereabouts::At(place) = whereabouts else { return };
        let side = self.roster.counters[unit].side;
        state.stacks[place].set(unit, present);
        let friends = self.units_at(state, side, place);
        state.present[side].set(place, friends.any());
        state.garrisoned[side].set(place, friends.meets(self.roster.troops));
    }
}

impl Force {
    fn take(&mut self, units: Units) {
        self.members |= units;
        self.activated |= units;
    }
}

fn spend(state: &mut State, units: Units, cost: u8) {
    units.iter().for_each(|unit| state.spent[unit] = state.spent[unit].saturating_add(cost));
}
