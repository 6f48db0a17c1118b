//! The starting position, and how each event changes it.

use smallvec::SmallVec;

use super::{
    card_play::{Battle, Hindrance, NamedForce, Operations},
    command::Command,
    event::{CardUse, Event},
    state::{Awaited, GameResult, StandingPass, State, Whereabouts, Works},
};
use crate::{
    engine::{Each, part},
    games::madison::scenario::{Card, Cards, Effect, Madison, Place, Places, Season, Side, Turn, Units},
};

impl part::Model for Madison {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        let opening = &self.opening;
        let mut state = State {
            turn: opening.turn,
            at_war: !opening.is_pre_war,
            score: opening.score,
            awaited: None,
            result: None,
            whereabouts: self.units.map(|_| Whereabouts::Unarrived),
            stacks: self.places.map(|_| Units::NONE),
            present: [Places::NONE; 2],
            garrisoned: [Places::NONE; 2],
            on_map: Units::NONE,
            lost: Units::NONE,
            reduced: Units::NONE,
            confederacy_dissolved: false,
            works: self.starting_works(),
            occupied: Places::NONE,
            lakes_held: opening.lake_markers,
            lake_markers: opening.lake_markers[Side::Us] | opening.lake_markers[Side::British],
            to_play: opening.to_play.unwrap_or(self.year_row(opening.turn).first),
            hands: [Cards::NONE; 2],
            played: opening.played,
            events_played: [Cards::NONE; 2],
            received: [0; 2],
            resting: [false; 2],
            standing_passes: [StandingPass::default(); 2],
            standing_orders: [None, None],
            operations: None,
            force: None,
            battle: None,
            battles_offered: 0,
            spent: self.units.map(|_| 0),
            halted: Units::NONE,
        };
        for stack in &opening.stacks {
            self.put(&mut state, stack.full_strength | stack.reduced, Whereabouts::At(stack.at));
            state.reduced |= stack.reduced;
        }
        self.put(&mut state, opening.lost, Whereabouts::Lost);

        // The starting score already counts whatever is dissolved or held.
        if let Some(alliance) = self.roster.alliance {
            state.confederacy_dissolved = alliance.is_broken_by(state.lost);
        }
        for side in Side::BOTH {
            let lakes = self.map.lakes.filter(|lake| self.has_lake_control(&state, side, lake));
            let towns = self.towns_occupied_by(&state, side);
            state.lakes_held[side] |= lakes;
            state.occupied |= towns;
        }
        state
    }

    fn apply(&self, state: &mut State, event: &Event) {
        match *event {
            Event::TurnBegan { turn } => {
                state.turn = Turn(turn);
                state.received = [0; 2];
                state.resting = [false; 2];
                if state.turn.season() == Season::Spring {
                    state.hands = [Cards::NONE; 2];
                }
            }
            Event::PlayPassed { to } => {
                state.to_play = to;
                state.operations = None;
                state.halted = Units::NONE;
            }
            Event::Awaited { side, decision } => state.awaited = Some(Awaited { side, decision }),

            Event::CardsDealt { side, count } => state.received[side] += count,
            Event::CardDrawn { side, card } => state.hands[side].set(self.cards.known(card), true),
            Event::HandRedealt { side, ref cards } => state.hands[side] = self.cards.all_known(cards),
            Event::StandingPassSet { side, standing_pass } => {
                state.standing_passes[side] = standing_pass;
            }
            Event::StandingOrdersSet { side, ref orders } => {
                state.standing_orders[side] = Some(orders.clone()).filter(|orders| **orders != Default::default());
            }
            Event::CardPlayed { side, card, used_for } => {
                let card = self.cards.known(card);
                state.hands[side].set(card, false);
                state.played.set(card, true);
                match used_for {
                    CardUse::Battle => state.battle_mut().cards[side].set(card, true),
                    CardUse::Event => state.events_played[side].set(card, true),
                    CardUse::Operations | CardUse::Alternative | CardUse::Reaction => {}
                }
            }
            Event::SideRested { side } => state.resting[side] = true,
            Event::WarDeclared {} => state.at_war = true,

            Event::OperationsBegan { side, points, forces, extra_movement, campaign } => {
                state.operations = Some(Operations {
                    side,
                    points,
                    forces,
                    extra_movement,
                    is_campaign: campaign,
                    named: SmallVec::new(),
                    held: Units::NONE,
                });
                state.spent.values_mut().for_each(|spent| *spent = 0);
            }
            Event::PointSpent {} => {
                let operations = state.operations_mut();
                operations.points -= 1;
                operations.forces = 0;
            }
            Event::ForceNamed { at, leader } => {
                let operations = state.operations_mut();
                operations.forces -= 1;
                operations.named.push(NamedForce {
                    at: self.places.known(at),
                    leader: leader.map(|leader| self.units.known(leader)),
                    hindrance: Hindrance::default(),
                });
            }
            Event::ForceHindered { at, hindrance } => {
                let at = self.places.known(at);
                state.operations_mut().held = self.units_at(state, state.operations().side, at);
                let named = state.operations_mut().named.iter_mut().find(|named| named.at == at);
                named.expect("a force was named there").hindrance = hindrance;
            }

            Event::ForceSetOut { at } => state.set_out(self.places.known(at)),
            Event::PickedUp { ref units } => state.force_mut().add(self.units.all_known(units)),
            Event::DroppedOff { ref units } => {
                let units = self.units.all_known(units);
                let force = state.force_mut();
                force.remove(units);
                force.left_here |= units;
            }
            Event::ForceMoved { to, cost, .. } => self.apply_move(state, self.places.known(to), cost),
            Event::Embarked { ref units, cost } => {
                self.apply_embarkation(state, self.units.all_known(units), cost);
            }
            Event::Landed { cost, .. } => self.apply_landing(state, cost),
            Event::ForceHalted {} => {
                let activated = state.force().activated;
                state.halted |= activated;
                state.force = None;
            }

            Event::BattleOffered { at, attacker, from, approach } => {
                let (from, at) = (self.places.known(from), self.places.known(at));
                state.battle = Some(Battle::offered(attacker, from, at, approach));
                state.battles_offered += 1;
            }
            Event::LeadNamed { side, unit } => {
                state.battle_mut().leads[side] = Some(self.units.known(unit));
            }
            Event::RoundFought { round, .. } => {
                let battle = state.battle_mut();
                battle.round = round + 1;
                battle.cards = battle.cards.map(|cards| cards.filter(|card| self.is_lasting(card)));
                battle.leads = [None; 2];
            }
            Event::BattleEnded { .. } => state.battle = None,

            Event::UnitsPlaced { ref units, to, .. } => {
                let to = Whereabouts::At(self.places.known(to));
                self.put(state, self.units.all_known(units), to);
            }
            Event::UnitReduced { unit } => state.reduced.set(self.units.known(unit), true),
            Event::UnitRestored { unit } => state.reduced.set(self.units.known(unit), false),
            Event::UnitsLost { ref units } => self.apply_loss(state, self.units.all_known(units)),

            Event::OccupationChanged { at, occupier } => {
                state.occupied.set(self.places.known(at), occupier.is_some());
            }
            Event::LakeChanged { lake, holder, marker } => {
                let lake = self.places.known(lake);
                for side in Side::BOTH {
                    state.lakes_held[side].set(lake, holder == Some(side));
                }
                state.lake_markers.set(lake, marker);
            }
            Event::Scored { score, .. } => state.score = score,
            Event::WorksChanged { at, works } => state.works[self.places.known(at)] = works,
            Event::ConfederacyChanged { dissolved } => state.confederacy_dissolved = dissolved,
            Event::GameEnded { winner, ending } => {
                state.result = Some(GameResult { winner, ending });
                state.awaited = None;
            }
        }
    }
}

impl Madison {
    /// The map's forts, then those that the calendar has already built, then the set-up's markers.
    fn starting_works(&self) -> Each<Place, Works> {
        let mut works = self.places.map(|site| Works { fort: site.fort, ..Works::default() });
        for plan in self.calendar.forts.iter().filter(|plan| plan.turn <= self.opening.turn) {
            works[plan.at].fort = works[plan.at].fort.max(plan.strength);
        }
        for given in &self.opening.works {
            works[given.at] = Works { fort: given.fort, destroyed: given.destroyed, depot: given.depot };
        }
        works
    }

    fn is_lasting(&self, battle_card: Card) -> bool {
        matches!(self.cards[battle_card].effects[..], [Effect::Combat { lasting: true, .. }])
    }
}
