//! Forming a force, and what it can do besides move.

use super::{
    Cx, Montcalm,
    command::Command,
    event::Event,
    rules,
    state::{Force, Purpose, State, Step},
    terms::{Piece, Pieces, Site},
};
use crate::engine::{Id, Violation, require};

impl Montcalm {
    pub(super) fn has_orders_to_give(&self, state: &State) -> bool {
        self.ready(state).any() || self.shipments(state).next().is_some() || self.can_seek_alliance(state)
    }

    /// The pieces that could be picked up now.
    pub(super) fn ready(&self, state: &State) -> Pieces {
        let own = state.own(state.side, state.on_map);
        match state.step {
            Step::Activation | Step::Interruption if state.activations > 0 => own - state.activated,
            Step::Reserve => {
                let is_free = |place| (self.units_at(state, place, state.side.enemy()) - state.inside).is_empty();
                let stacks = state.stacks_of(own & (state.reserve - state.inside));
                stacks.filter(|&(place, _)| is_free(place)).fold(Pieces::NONE, |free, (_, pieces)| free | pieces)
            }
            _ => Pieces::NONE,
        }
    }

    pub(super) fn list_activations(&self, state: &State, actions: &mut Vec<Command>) {
        for (_, stack) in state.stacks_of(self.ready(state)) {
            let leads = self.roster.distinct(stack - state.inside) | self.roster.distinct(stack & state.inside);
            for lead in leads.iter() {
                let piece = self.id_of(lead);
                actions.push(Command::Activate { piece, with: None });
                if self.roster.leaders.contains(lead) && (stack & self.roster.units).any() {
                    actions.push(Command::Activate { piece, with: Some(Vec::new()) });
                }
            }
        }
    }

    /// The ready pieces in the lead's hex and on its side of any siege lines, itself included.
    fn companions(&self, state: &State, lead: Piece) -> Pieces {
        let stack = state.place_of(lead).map_or(Pieces::NONE, |place| state.stack(place)) & self.ready(state);
        if state.inside.contains(lead) { stack & state.inside } else { stack - state.inside }
    }

    /// The force that goes with a piece unless its owner says otherwise.
    pub(super) fn usual_force(&self, state: &State, lead: Piece) -> Pieces {
        let (companions, alone) = (self.companions(state, lead), Pieces::only(lead));
        let counter = self.roster.get(lead);
        if let Some(kind) = counter.kind {
            let fellows = companions & (self.roster.of(kind) - alone);
            return alone | fellows.iter().take(counter.leads as usize - 1).collect();
        }
        let units = companions & self.roster.units;
        let available = units.count().saturating_sub(u32::from(self.is_outranked(companions, lead)));
        let juniors = (companions & (self.roster.leaders - alone)).iter().filter(|&other| !self.outranks(other, lead));
        let junior = juniors.max_by_key(|&other| self.leader(other).command).filter(|_| available > counter.leads);
        let leaders = alone | junior.into_iter().collect();
        leaders | self.roster.best_first(units).take(available.min(self.capacity(leaders)) as usize).collect()
    }

    fn outranks(&self, leader: Piece, other: Piece) -> bool {
        self.leader(leader).rank < self.leader(other).rank
    }

    fn is_outranked(&self, among: Pieces, leader: Piece) -> bool {
        (among & self.roster.leaders).iter().any(|other| self.outranks(other, leader))
    }

    /// How many units the leaders among these pieces command.
    pub(super) fn capacity(&self, pieces: Pieces) -> u32 {
        (pieces & self.roster.leaders).iter().map(|leader| self.roster.get(leader).leads).sum()
    }

    pub(super) fn check_activation(
        &self,
        state: &State,
        lead: Id,
        with: Option<&[Id]>,
    ) -> Result<(Piece, Pieces), Violation> {
        let lead = self.roster.find(lead)?;
        let companions = self.companions(state, lead);
        let name = self.name_of(lead);
        if state.step == Step::Reserve {
            require!(
                companions.contains(lead),
                rules::RESERVE,
                "{name} is not one of your reserves that is free to move."
            );
        }
        require!(state.step == Step::Reserve || state.activations > 0, rules::COMMAND, "You have no activation left.");
        require!(
            companions.contains(lead),
            rules::ACTIVATION,
            "{name} is not one of your pieces on the map that has yet to be activated."
        );
        let Some(with) = with else { return Ok((lead, self.usual_force(state, lead))) };
        let mut pieces = Pieces::only(lead);
        for &id in with {
            let piece = self.roster.find(id)?;
            require!(
                companions.contains(piece),
                rules::ACTIVATION,
                "{} is not with {name} and free to move.",
                self.name_of(piece)
            );
            pieces.set(piece, true);
        }
        self.check_command(lead, pieces)?;
        let takes_every_unit =
            (pieces & self.roster.units).any() && ((companions - pieces) & self.roster.units).is_empty();
        require!(
            !(self.roster.leaders.contains(lead) && takes_every_unit && self.is_outranked(companions, lead)),
            rules::SENIORITY,
            "{name} must leave a unit with his senior."
        );
        Ok((lead, pieces))
    }

    fn check_command(&self, lead: Piece, pieces: Pieces) -> Result<(), Violation> {
        let counter = self.roster.get(lead);
        if let Some(kind) = counter.kind {
            require!(
                (pieces - self.roster.of(kind)).is_empty() && pieces.count() <= counter.leads,
                rules::ACTIVATION,
                "Without a leader at its head, a force like this is at most {} of one kind of unit.",
                counter.leads
            );
            return Ok(());
        }
        require!(
            (pieces & self.roster.leaders).count() <= 2 && !self.is_outranked(pieces, lead),
            rules::ACTIVATION,
            "A leader takes at most one other, who must not be his senior."
        );
        let (units, capacity) = ((pieces & self.roster.units).count(), self.capacity(pieces));
        require!(
            units <= capacity,
            rules::ACTIVATION,
            "That would be {units} units, and its leaders command {capacity}."
        );
        Ok(())
    }

    pub(super) fn activate(&self, lead: Piece, pieces: Pieces, cx: &mut Cx<'_>) {
        let purpose = if cx.state().step == Step::Reserve { Purpose::Reserve } else { Purpose::Activation };
        let with = self.roster.ids(pieces - Pieces::only(lead));
        cx.emit(Event::ForceFormed { lead: self.id_of(lead), with, purpose });
    }

    pub(super) fn list_force_orders(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        self.list_moves(state, force, actions);
        self.list_voyages(state, force, actions);
        let others = self.roster.distinct(force.pieces - Pieces::only(force.lead));
        let detachable = others.iter().filter(|&piece| self.check_detachment(force, piece).is_ok());
        actions.extend(detachable.map(|piece| Command::Detach { piece: self.id_of(piece) }));
        actions.extend(self.check_attack(state, force).ok().map(|_| Command::Attack {}));
        actions.extend(self.check_reserve(state, force).ok().map(|()| Command::Reserve {}));
        actions.extend(self.check_disembarking(state, force).ok().map(|()| Command::Disembark {}));
        actions.push(Command::Halt {});
    }

    pub(super) fn check_detachment(&self, force: Force, piece: Piece) -> Result<(), Violation> {
        require!(
            force.pieces.contains(piece) && piece != force.lead,
            rules::ACTIVATION,
            "Name a piece of the moving force other than the one at its head."
        );
        require!(!force.guided, rules::SCOUTING, "The force has moved at its scouts' costs, so it must stay together.");
        self.check_command(force.lead, force.pieces - Pieces::only(piece))
    }

    pub(super) fn check_reserve(&self, state: &State, force: Force) -> Result<(), Violation> {
        require!(
            force.is_fresh(),
            rules::RESERVE,
            "Only a newly activated force that has not moved can go into reserve."
        );
        require!(!state.inside.contains(force.lead), rules::RESERVE, "A besieged force cannot go into reserve.");
        Ok(())
    }

    pub(super) fn check_attack(&self, state: &State, force: Force) -> Result<Site, Violation> {
        let can_attack = force.purpose == Purpose::Activation && (force.pieces & self.roster.units).any();
        // A relieving force attacks just by arriving.
        let is_party = |site| !state.holds(state.side, site) || state.inside.contains(force.lead);
        let siege = self
            .siege_at(state, force.place)
            .filter(|&site| can_attack && is_party(site) && !state.attacks.contains(site));
        siege.ok_or_else(|| {
            rules::SIEGE.refuse(format_args!(
                "An attack is ordered once, by activated besiegers or besieged. Elsewhere, move into the enemy's hex."
            ))
        })
    }

    pub(super) fn halt(&self, force: Force, reserve: bool, cx: &mut Cx<'_>) {
        cx.emit(Event::ForceHalted { lead: self.id_of(force.lead), reserve });
    }
}

impl Force {
    /// Whether it has been activated and has not yet moved.
    pub fn is_fresh(self) -> bool {
        self.purpose == Purpose::Activation && self.spent == 0
    }
}
