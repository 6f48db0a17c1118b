//! Spending a card on operations: naming its forces, and sending them off one after the other.

use super::next::Next;
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::madison::{
        model::{CardUse, Command, Decision, Event, Operations, State},
        rulebook::{CAMPAIGN, LEADER_ACTIVATION, RESTORING, TREATY, UNIT_ACTIVATION, WINTER_CARDS},
        scenario::{Card, Madison, Place, Side, Unit},
    },
};

/// A force that may be named.
pub struct Activation {
    at: Place,
    leader: Option<Unit>,
}

impl Madison {
    pub(super) fn check_operations(&self, state: &State, card: Card) -> Result<Card, Violation> {
        require!(!state.turn.is_winter(), WINTER_CARDS, "There are no operations in winter. Play an event or pass.");
        let is_treaty = self.deck.treaty.contains(card);
        require!(!is_treaty, TREATY, "The treaty can only be played as an event.");
        Ok(card)
    }

    pub(super) fn resolve_operations(&self, side: Side, card: Card, cx: &mut Resolution<Self>) -> Next {
        self.resolve_discard(side, card, CardUse::Operations, cx);
        let points = self.cards[card].operations;
        cx.emit(Event::OperationsBegan { side, points, forces: 1, extra_movement: 0, campaign: false });
        self.after_paying(cx.state(), side)
    }

    pub(super) fn list_activations(&self, state: &State, actions: &mut Vec<Command>) {
        let side = state.operations().side;
        for leader in (self.roster.leaders & self.roster.sides[side] & state.on_map).iter() {
            if self.check_leader_activation(state, leader).is_ok() {
                actions.push(Command::ActivateLeader { leader: self.units.id(leader) });
            }
        }
        for at in state.present[side].iter() {
            if self.check_unit_activation(state, at).is_ok() {
                actions.push(Command::ActivateUnits { at: self.places.id(at) });
            }
        }
    }

    pub(super) fn check_leader_activation(&self, state: &State, leader: Unit) -> Result<Activation, Violation> {
        let operations = state.operations();
        let own_leaders = self.roster.leaders & self.roster.sides[operations.side];
        let Some(at) = state.place_of(leader).filter(|_| own_leaders.contains(leader)) else {
            let detail = format_args!("Name one of your leaders who is on the map.");
            return Err(LEADER_ACTIVATION.refuse(detail));
        };
        require!(
            !operations.is_campaign || self.roster.land_leaders.contains(leader),
            CAMPAIGN,
            "A campaign activates land forces. Name a land leader."
        );
        check_naming(operations, at)?;
        require!(
            self.units[leader].activation <= operations.points,
            LEADER_ACTIVATION,
            "His activation rating is above the card's value. Name another leader, or units without one."
        );
        Ok(Activation { at, leader: Some(leader) })
    }

    pub(super) fn check_unit_activation(&self, state: &State, at: Place) -> Result<Activation, Violation> {
        let operations = state.operations();
        let here = self.units_at(state, operations.side, at);
        let has_finished_vessel = here.meets(self.roster.vessels - state.reduced);
        require!(
            here.meets(self.roster.troops) || (has_finished_vessel && !operations.is_campaign),
            UNIT_ACTIVATION,
            "Name a place where you have troops or, except in a campaign, finished vessels."
        );
        check_naming(operations, at)?;
        Ok(Activation { at, leader: None })
    }

    pub(super) fn resolve_activation(&self, side: Side, activation: Activation, cx: &mut Resolution<Self>) -> Next {
        cx.emit(Event::ForceNamed {
            at: self.places.id(activation.at),
            leader: activation.leader.map(|leader| self.units.id(leader)),
        });
        if cx.state().operations().forces > 0 {
            self.after_paying(cx.state(), side)
        } else {
            self.after_naming(cx.state(), side)
        }
    }

    /// A side is asked what to do with its card, unless it could only finish.
    pub(super) fn after_paying(&self, state: &State, side: Side) -> Next {
        if self.revision.makes_forced_choices() && !self.can_use_operations(state, side) {
            self.after_naming(state, side)
        } else {
            Next::Ask(side, Decision::Operations)
        }
    }

    /// Once a side has named all that it will, its enemy may react.
    pub(super) fn after_naming(&self, state: &State, side: Side) -> Next {
        if state.has_named_force() && self.can_react(state, side.enemy()) {
            Next::Ask(side.enemy(), Decision::Reaction)
        } else {
            Next::Advance
        }
    }

    /// With no force moving, the next that was named sets out, or else the card play is over.
    pub(super) fn resolve_next_force(&self, cx: &mut Resolution<Self>) -> Next {
        let operations = cx.state().operations();
        let side = operations.side;
        match operations.named[..] {
            [] => {
                cx.emit(Event::PlayPassed { to: side.enemy() });
                Next::Advance
            }
            [only] => self.resolve_setting_out(only.at, cx),
            _ => Next::Ask(side, Decision::FirstForce),
        }
    }

    pub(super) fn list_lead_offs(&self, state: &State, actions: &mut Vec<Command>) {
        let named = state.operations().named.iter();
        actions.extend(named.map(|force| Command::LeadOff { at: self.places.id(force.at) }));
    }

    pub(super) fn check_lead_off(&self, state: &State, at: Id) -> Result<Place, Violation> {
        let at = self.places.find(at)?;
        let is_named = state.operations().has_named(at);
        require!(is_named, CAMPAIGN, "Choose a place where you named a force.");
        Ok(at)
    }

    pub(super) fn resolve_setting_out(&self, at: Place, cx: &mut Resolution<Self>) -> Next {
        cx.emit(Event::ForceSetOut { at: self.places.id(at) });
        self.resolve_forced_pick_up(cx);
        Next::Advance
    }
}

fn check_naming(operations: &Operations, at: Place) -> Result<(), Violation> {
    require!(operations.forces > 0, RESTORING, "This card is being spent on restoring. Go on with that, or finish.");
    require!(!operations.has_named(at), CAMPAIGN, "The two forces must start in different spaces.");
    Ok(())
}
