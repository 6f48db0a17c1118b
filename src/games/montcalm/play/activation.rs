//! Picking up a force, for an activation or out of reserve.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Event, Purpose, State, Step},
        rulebook::{ACTIVATION, COMMAND, RESERVE, SENIORITY},
        scenario::{Montcalm, Piece, Pieces, Role},
    },
};

/// A commander and one junior.
const MOST_LEADERS: u32 = 2;

/// A force that the rules allow.
pub struct Activation {
    pub lead: Piece,
    /// The lead is among them.
    pub pieces: Pieces,
}

impl Montcalm {
    /// The pieces that could be picked up now.
    pub fn ready_pieces(&self, state: &State) -> Pieces {
        let own = state.own(state.side, state.on_map);
        match state.step {
            Step::Activation | Step::Interruption if state.activations > 0 => own - state.activated,
            Step::Reserve => self.unpinned(state, own & (state.reserve - state.inside)),
            _ => Pieces::NONE,
        }
    }

    /// The reserves that have no enemy units facing them in their hex.
    fn unpinned(&self, state: &State, reserves: Pieces) -> Pieces {
        let mut free = Pieces::NONE;
        for (place, stack) in state.stacks_of(reserves) {
            if self.field_units_at(state, place, state.side.enemy()).is_empty() {
                free |= stack;
            }
        }
        free
    }

    pub(super) fn list_activations(&self, state: &State, actions: &mut Vec<Command>) {
        for (_, stack) in state.stacks_of(self.ready_pieces(state)) {
            let (outside, inside) = (stack - state.inside, stack & state.inside);
            for lead in (self.roster.distinct(outside) | self.roster.distinct(inside)).iter() {
                let piece = self.pieces.id(lead);
                actions.push(Command::Activate { piece, with: None });
                // A leader may also go by himself.
                if self.roster.leaders.contains(lead) && stack.meets(self.roster.units) {
                    actions.push(Command::Activate { piece, with: Some(Vec::new()) });
                }
            }
        }
    }

    pub fn check_activation(&self, state: &State, lead: Id, with: Option<&[Id]>) -> Result<Activation, Violation> {
        let lead = self.pieces.find(lead)?;
        let companions = self.companions(state, lead);
        let (name, is_ready) = (self.name(lead), companions.contains(lead));
        if state.step == Step::Reserve {
            require!(is_ready, RESERVE, "{name} is not one of your reserves that is free to move.");
        } else {
            require!(state.activations > 0, COMMAND, "You have no activation left.");
            require!(is_ready, ACTIVATION, "{name} is not one of your pieces on the map that has yet to be activated.");
        }
        let pieces = match with {
            Some(with) => self.check_named_force(lead, with, companions)?,
            None => self.usual_force(lead, companions),
        };
        Ok(Activation { lead, pieces })
    }

    pub(super) fn resolve_activation(&self, Activation { lead, pieces }: Activation, cx: &mut Resolution<Self>) {
        let purpose = match cx.state().step {
            Step::Reserve => Purpose::Reserve,
            _ => Purpose::Activation,
        };
        let with = self.pieces.ids((pieces - Pieces::only(lead)).iter());
        cx.emit(Event::ForceFormed { lead: self.pieces.id(lead), with, purpose });
    }

    /// The ready pieces in the lead's hex and on its side of any siege lines, itself included.
    pub fn companions(&self, state: &State, lead: Piece) -> Pieces {
        let Some(place) = state.place_of(lead) else { return Pieces::NONE };
        let ready = state.stack(place) & self.ready_pieces(state);
        if state.inside.contains(lead) { ready & state.inside } else { ready - state.inside }
    }

    /// The force that goes with a piece unless its owner says otherwise: as many of its best
    /// companions as it can take.
    pub fn usual_force(&self, lead: Piece, companions: Pieces) -> Pieces {
        let (counter, alone) = (&self.pieces[lead], Pieces::only(lead));
        let others = companions - alone;
        if let Role::Unit(kind) = counter.role {
            // A unit counts itself among those that it leads.
            let followers = counter.leads as usize - 1;
            return alone | (others & self.roster.of(kind)).take(followers);
        }

        let left_with_senior = if self.is_outranked(lead, companions) { 1 } else { 0 };
        let available = (others & self.roster.units).count().saturating_sub(left_with_senior);
        let mut leaders = alone;
        if available > counter.leads {
            let juniors = (others & self.roster.leaders).filter(|other| !self.is_senior_to(other, lead));
            if let Some(junior) = juniors.iter().max_by_key(|&junior| self.pieces[junior].leads) {
                leaders.set(junior, true);
            }
        }
        let taken = available.min(self.capacity(leaders));
        leaders | self.roster.best_first(others).take(taken as usize).collect()
    }

    pub fn check_named_force(&self, lead: Piece, with: &[Id], companions: Pieces) -> Result<Pieces, Violation> {
        let name = self.name(lead);
        let mut pieces = Pieces::only(lead);
        for &id in with {
            let piece = self.pieces.find(id)?;
            require!(
                companions.contains(piece),
                ACTIVATION,
                "{} is not with {name} and free to move.",
                self.name(piece)
            );
            pieces.set(piece, true);
        }
        self.check_command_limits(lead, pieces)?;

        let units = companions & self.roster.units;
        if self.roster.leaders.contains(lead) && self.is_outranked(lead, companions) {
            let takes_every_unit = units.any() && units.is_within(pieces);
            require!(!takes_every_unit, SENIORITY, "{name} must leave a unit with his senior.");
        }
        Ok(pieces)
    }

    pub(super) fn check_command_limits(&self, lead: Piece, pieces: Pieces) -> Result<(), Violation> {
        let counter = &self.pieces[lead];
        if let Role::Unit(kind) = counter.role {
            let most = counter.leads;
            require!(
                pieces.is_within(self.roster.of(kind)) && pieces.count() <= most,
                ACTIVATION,
                "Without a leader at its head, a force like this is at most {most} of one kind of unit."
            );
            return Ok(());
        }
        let leaders = pieces & self.roster.leaders;
        require!(
            leaders.count() <= MOST_LEADERS && !self.is_outranked(lead, leaders),
            ACTIVATION,
            "A leader takes at most one other, who must not be his senior."
        );
        let (units, capacity) = ((pieces - leaders).count(), self.capacity(leaders));
        require!(units <= capacity, ACTIVATION, "That would be {units} units, and its leaders command {capacity}.");
        Ok(())
    }

    fn is_senior_to(&self, leader: Piece, other: Piece) -> bool {
        self.leader(leader).rank < self.leader(other).rank
    }

    fn is_outranked(&self, leader: Piece, among: Pieces) -> bool {
        (among & self.roster.leaders).iter().any(|other| self.is_senior_to(other, leader))
    }
}
