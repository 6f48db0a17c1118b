//! Hands each command to its chapter.

use super::{
    battle::Account,
    routes::Move,
    setup::Placement,
    ships::{Embarkation, Voyage},
    sorties::Sortie,
    tabletop::Dispute,
};
use crate::{
    engine::{
        Resolution, Seat, Violation,
        part::{self, Dispatch, Sequence},
        require,
    },
    games::pontiac::{
        model::{Battle, Command, Event, Phase, State},
        rulebook::{BATTLES, SEQUENCE},
        scenario::{Force, Place, Pontiac, Role},
    },
};

pub enum Checked<'command> {
    Place(Placement),
    Pick(Force),
    Move(Move),
    Sail(Voyage),
    Embark(Embarkation),
    Evacuate(Place),
    AnnounceSortie(Place),
    Sortie(Sortie),
    CallOffSortie(Battle),
    EndTurn,
    Report(Account<'command>),
    Confirm(Account<'command>),
    Dispute(Dispute<'command>),
}

impl part::Dispatch for Pontiac {
    type Checked<'command> = Checked<'command>;

    const ASIDES: &'static [&'static str] = &["pontiac.place", "pontiac.pick"];

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        let role = Role::from(seat);
        match state.phase {
            Phase::Setup => self.list_placements(state, role, actions),
            Phase::Movement { .. } => {
                match state.undecided_sortie(role) {
                    Some(sortie) => self.list_sortie_decisions(state, role, sortie, actions),
                    None => self.list_usual_orders(state, role, actions),
                }
                self.list_picked_orders_first(state, role, actions);
            }
            Phase::Battles => self.list_reports_and_answers(state, role, actions),
            Phase::Over => {}
        }
    }

    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        if matches!(state.phase, Phase::Movement { .. }) && self.waiting(state).contains(seat) {
            self.list_picks(state, seat.into(), extras);
            self.list_unusual_orders(state, seat.into(), extras);
        }
    }

    fn check<'command>(
        &self,
        state: &State,
        seat: Seat,
        command: &'command Command,
    ) -> Result<Checked<'command>, Violation> {
        let role = Role::from(seat);
        check_phase(state.phase, command)?;
        self.check_sortie_comes_first(state, role, command)?;
        match command {
            Command::Place { units, at } => self.check_placement(state, role, units, *at).map(Checked::Place),
            Command::Pick { units } => self.check_pick(state, role, units).map(Checked::Pick),
            Command::March { units, to, via } => {
                let column = self.check_column(state, role, units)?;
                self.check_route(state, column, via, *to).map(Checked::Move)
            }
            Command::Row { units, to, via, spare } => {
                let convoy = self.check_convoy(state, role, units, spare.unwrap_or(0))?;
                self.check_route(state, convoy, via, *to).map(Checked::Move)
            }
            Command::Sail { ship, units, to, via } => {
                self.check_voyage(state, role, *ship, units, via, *to).map(Checked::Sail)
            }
            Command::Embark { ship, units } => {
                let embarkation = self.check_embarkation(state, role, *ship, units)?;
                Ok(Checked::Embark(embarkation))
            }
            Command::Evacuate { fort } => {
                let fort = self.map.places.find(*fort)?;
                self.check_evacuation(state, role, fort).map(Checked::Evacuate)
            }
            Command::AnnounceSortie { fort } => {
                let fort = self.map.places.find(*fort)?;
                self.check_announcement(state, role, fort).map(Checked::AnnounceSortie)
            }
            Command::Sortie { fort, units } => {
                let sortie = self.check_sortie(state, role, *fort, units)?;
                Ok(Checked::Sortie(sortie))
            }
            Command::CallOffSortie { fort } => {
                let fort = self.map.places.find(*fort)?;
                self.check_calling_off(state, role, fort).map(Checked::CallOffSortie)
            }
            Command::EndTurn {} => Ok(Checked::EndTurn),
            Command::ReportBattle { battle, report } => {
                let pending = state.find_battle(*battle)?;
                self.check_report(state, role, pending, report).map(Checked::Report)
            }
            Command::ConfirmBattle { battle } => {
                let pending = state.find_battle(*battle)?;
                self.check_confirmation(role, pending).map(Checked::Confirm)
            }
            Command::DisputeBattle { battle, reason } => {
                let pending = state.find_battle(*battle)?;
                self.check_dispute(role, pending, reason.as_deref()).map(Checked::Dispute)
            }
        }
    }

    fn resolve(&self, seat: Seat, checked: Checked<'_>, cx: &mut Resolution<Self>) {
        let role = Role::from(seat);
        match checked {
            Checked::Place(placement) => self.resolve_placement(placement, cx),
            Checked::Pick(force) => self.resolve_pick(role, force, cx),
            Checked::Move(planned) => self.resolve_move(role, planned, cx),
            Checked::Sail(voyage) => self.resolve_voyage(role, voyage, cx),
            Checked::Embark(embarkation) => self.resolve_embarkation(embarkation, cx),
            Checked::Evacuate(fort) => self.resolve_evacuation(fort, cx),
            Checked::AnnounceSortie(fort) => self.resolve_announcement(role, fort, cx),
            Checked::Sortie(sortie) => self.resolve_sortie(sortie, cx),
            Checked::CallOffSortie(sortie) => self.resolve_calling_off(sortie, cx),
            Checked::EndTurn => cx.emit(Event::OrdersEnded { by: role }),
            Checked::Report(account) => self.resolve_report(role, account, cx),
            Checked::Confirm(agreed) => self.resolve_aftermath(agreed.battle, &agreed.report, cx),
            Checked::Dispute(dispute) => self.resolve_dispute(role, dispute, cx),
        }
        self.advance(cx);
    }
}

impl Pontiac {
    /// The party and route of a march, convoy or voyage that the rules accept.
    pub fn known_move(&self, state: &State, seat: Seat, command: &Command) -> Move {
        match self.check(state, seat, command) {
            Ok(Checked::Move(planned)) => planned,
            Ok(Checked::Sail(voyage)) => voyage.passage,
            _ => unreachable!("only an accepted move is described"),
        }
    }

    fn list_usual_orders(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        self.list_announcements(state, role, actions);
        self.list_sorties_to_join(state, role, actions);
        self.list_usual_moves(state, role, actions);
        self.list_evacuations(state, role, actions);
        actions.push(Command::EndTurn {});
    }

    /// Puts every order that the picked force could be given at the head of the list, once each.
    fn list_picked_orders_first(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        let Some(mut orders) = self.candidate_orders_for_pick(state, role) else { return };
        orders.retain(|order| self.check(state, role.seat(), order).is_ok());
        actions.retain(|usual| !orders.contains(usual));
        actions.splice(..0, orders);
    }
}

fn check_phase(phase: Phase, command: &Command) -> Result<(), Violation> {
    let is_placement = matches!(command, Command::Place { .. });
    let is_about_a_report =
        matches!(command, Command::ReportBattle { .. } | Command::ConfirmBattle { .. } | Command::DisputeBattle { .. });
    match phase {
        Phase::Setup => {
            require!(is_placement, SEQUENCE, "The army is still being placed. Send `pontiac.place`.");
        }
        Phase::Movement { .. } => {
            require!(!is_placement, SEQUENCE, "Set-up is over. Troops now march, row or sail.");
            require!(!is_about_a_report, BATTLES, "Battles are fought after movement. End the turn first.");
        }
        Phase::Battles | Phase::Over => {
            require!(is_about_a_report, SEQUENCE, "Movement is over. Report, confirm or dispute a battle.");
        }
    }
    Ok(())
}
