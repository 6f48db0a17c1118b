//! What a force can do besides march and sail: drop pieces off, order an attack in a siege, go into
//! reserve, and halt.

use super::traveller::Traveller;
use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Event, Force, Purpose, State},
        rulebook::{ACTIVATION, RESERVE, SCOUTING, SIEGE},
        scenario::{Montcalm, Piece, Pieces, Site},
    },
};

impl Montcalm {
    pub(super) fn list_other_orders(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        for piece in self.roster.distinct(force.followers()).iter() {
            if self.check_detachment(force, piece).is_ok() {
                actions.push(Command::Detach { piece: self.pieces.id(piece) });
            }
        }
        if self.check_siege_attack(state, force).is_ok() {
            actions.push(Command::Attack {});
        }
        if self.check_reserve(state, force).is_ok() {
            actions.push(Command::Reserve {});
        }
        if self.check_disembarking(state, force).is_ok() {
            actions.push(Command::Disembark {});
        }
        actions.push(Command::Halt {});
    }

    pub fn check_detachment(&self, force: Force, piece: Piece) -> Result<Piece, Violation> {
        require!(
            force.followers().contains(piece),
            ACTIVATION,
            "Name a piece of the moving force other than the one at its head."
        );
        require!(!force.is_guided, SCOUTING, "The force has moved at its scouts' costs, so it must stay together.");
        self.check_command_limits(force.lead, force.pieces - Pieces::only(piece))?;
        Ok(piece)
    }

    pub fn resolve_detachment(&self, piece: Piece, cx: &mut Resolution<Self>) {
        cx.emit(Event::PieceDetached { piece: self.pieces.id(piece) });
    }

    pub(super) fn check_siege_attack(&self, state: &State, force: Force) -> Result<Site, Violation> {
        let can_attack = force.purpose == Purpose::Activation && force.pieces.meets(self.roster.units);
        // A relieving force attacks just by arriving.
        let is_relief = |site| state.holds(state.side, site) && !state.inside.contains(force.lead);
        match self.siege_at(state, force.place) {
            Some(site) if can_attack && !is_relief(site) && !state.attacks.contains(site) => Ok(site),
            _ => Err(SIEGE.refuse(format_args!(
                "An attack is ordered once, by activated besiegers or besieged. \
                 Elsewhere, move into the enemy's hex."
            ))),
        }
    }

    pub fn resolve_siege_attack(&self, force: Force, site: Site, cx: &mut Resolution<Self>) {
        cx.emit(Event::AttackOrdered { site: self.map.sites.id(site) });
        self.resolve_halt(force, cx);
    }

    pub(super) fn check_reserve(&self, state: &State, force: Force) -> Result<Force, Violation> {
        require!(force.is_fresh(), RESERVE, "Only a newly activated force that has not moved can go into reserve.");
        let is_shut_in = state.inside.contains(force.lead);
        require!(!is_shut_in, RESERVE, "A besieged force cannot go into reserve.");
        Ok(force)
    }

    pub(super) fn resolve_reserve(&self, force: Force, cx: &mut Resolution<Self>) {
        cx.emit(Event::ForceHalted { lead: self.pieces.id(force.lead), reserve: true });
    }

    /// A force with nothing left to choose halts by itself.
    pub(super) fn has_more_to_do(&self, state: &State, force: Force) -> bool {
        let can_go_on = |pieces| Traveller::new(self, state, Force { pieces, ..force }).can_go_on();
        // Shedding its slowest unit may let the rest go further.
        let can_shed = !force.is_guided && force.followers().any();
        // Only the Movement module gives a reason to leave the batteaux.
        let may_want_to_land = self.options.movement || !self.revision.skips_idle_questions();
        force.is_fresh()
            || may_want_to_land && self.check_disembarking(state, force).is_ok()
            || self.check_siege_attack(state, force).is_ok()
            || can_go_on(force.pieces)
            || can_shed && can_go_on(Pieces::only(force.lead))
    }

    pub(super) fn resolve_halt(&self, force: Force, cx: &mut Resolution<Self>) {
        cx.emit(Event::ForceHalted { lead: self.pieces.id(force.lead), reserve: false });
    }
}
