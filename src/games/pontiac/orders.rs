//! Reads a command as a checked order, and hands it to the subject of the rules that carries it out.

use super::{
    Cx, Pontiac,
    army::{Force, UnitIndex},
    battle::{BattleNumber, Report},
    command::Command,
    components::Means,
    event::{Event, FortLoss},
    map::PlaceIndex,
    movement::Move,
    rules,
    seats::Role,
    state::{Phase, State},
};
use crate::engine::{Id, Seat, Violation, require};

/// A command that the rules allow, with its ids looked up.
pub enum Order<'a> {
    Place(Force, PlaceIndex),
    Pick(Force),
    Move(Move),
    Embark(UnitIndex, Force),
    Evacuate(PlaceIndex),
    AnnounceSortie(PlaceIndex),
    Sortie(BattleNumber, Force),
    CallOffSortie(BattleNumber),
    EndTurn,
    Report(BattleNumber, &'a Report),
    Confirm(BattleNumber, Report),
    Dispute(BattleNumber, Option<&'a str>),
}

impl Pontiac {
    pub(super) fn read_order<'a>(
        &self,
        state: &State,
        seat: Seat,
        command: &'a Command,
    ) -> Result<Order<'a>, Violation> {
        self.check_timing(state, seat, command)?;
        let place = |id: &Id| self.map.place_index.find(*id);
        let own = |ids: &[Id]| self.army.own_force(seat, ids);
        Ok(match command {
            Command::Place { units, at } => {
                let (force, at) = (own(units)?, place(at)?);
                self.check_placement(state, force, at)?;
                Order::Place(force, at)
            }
            Command::Pick { units } => {
                let force = own(units)?;
                self.check_pick(state, seat, force)?;
                Order::Pick(force)
            }
            Command::March { units, to, via } => {
                let party = self.muster(state, Means::Land, own(units)?, 0)?;
                Order::Move(self.plan_move(state, party, via, *to)?)
            }
            Command::Row { units, to, via, spare } => {
                let party = self.muster(state, Means::Batteaux, own(units)?, spare.unwrap_or(0))?;
                Order::Move(self.plan_move(state, party, via, *to)?)
            }
            Command::Sail { ship, units, to, via } => {
                own(&[*ship])?;
                let party = self.muster_ship(state, self.army.index.find(*ship)?, own(units)?)?;
                Order::Move(self.plan_move(state, party, via, *to)?)
            }
            Command::Embark { ship, units } => {
                let (ship, force) = (self.army.index.find(*ship)?, own(units)?);
                require!(!force.is_empty(), rules::SHIPS, "Name at least one unit to go aboard.");
                self.muster_ship(state, ship, force)?;
                Order::Embark(ship, force)
            }
            Command::Evacuate { fort } => Order::Evacuate(self.check_evacuation(state, seat, place(fort)?)?),
            Command::AnnounceSortie { fort } => {
                Order::AnnounceSortie(self.check_announcement(state, seat, place(fort)?)?)
            }
            Command::Sortie { fort, units } => {
                let force = own(units)?;
                Order::Sortie(self.check_sortie(state, seat, place(fort)?, force)?, force)
            }
            Command::CallOffSortie { fort } => {
                Order::CallOffSortie(self.check_calling_off(state, seat, place(fort)?)?)
            }
            Command::EndTurn {} => Order::EndTurn,
            Command::ReportBattle { battle, report } => {
                let pending = state.find_battle(*battle)?;
                pending.review.check_report(seat)?;
                self.check_report(state, pending, report)?;
                Order::Report(*battle, report)
            }
            Command::ConfirmBattle { battle } => {
                Order::Confirm(*battle, state.find_battle(*battle)?.review.check_answer(seat)?.clone())
            }
            Command::DisputeBattle { battle, reason } => {
                state.find_battle(*battle)?.review.check_answer(seat)?;
                Order::Dispute(*battle, reason.as_deref())
            }
        })
    }

    fn check_timing(&self, state: &State, seat: Seat, command: &Command) -> Result<(), Violation> {
        let is_placement = matches!(command, Command::Place { .. });
        let is_about_a_report = matches!(
            command,
            Command::ReportBattle { .. } | Command::ConfirmBattle { .. } | Command::DisputeBattle { .. }
        );
        match state.phase {
            Phase::Setup => {
                require!(is_placement, rules::SEQUENCE, "The army is still being placed. Send `pontiac.place`.");
            }
            Phase::Movement { .. } => {
                require!(!is_placement, rules::SEQUENCE, "Set-up is over. Troops now march, row or sail.");
                require!(!is_about_a_report, rules::BATTLES, "Battles are fought after movement. End the turn first.");
            }
            Phase::Battles | Phase::Over => {
                require!(is_about_a_report, rules::SEQUENCE, "Movement is over. Report, confirm or dispute a battle.");
            }
        }
        if let Some(sortie) = state.undecided_sortie(seat) {
            let fort = self.map.id(sortie.place);
            let is_about_it = match command {
                Command::Sortie { fort: named, .. } | Command::CallOffSortie { fort: named } => *named == fort,
                Command::Pick { .. } => true,
                _ => false,
            };
            require!(
                is_about_it,
                rules::SORTIE,
                "A sortie from `{fort}` is announced. Send troops out or call it off first."
            );
        }
        Ok(())
    }

    pub(super) fn carry_out(&self, seat: Seat, order: Order<'_>, cx: &mut Cx) {
        let by = Role::of(seat);
        match order {
            Order::Place(force, at) => cx.emit(Event::Placed { units: self.army.ids(force), at: self.map.id(at) }),
            Order::Pick(force) => cx.emit(Event::Picked { by, units: self.army.ids(force) }),
            Order::Move(planned) => self.travel(seat, &planned, cx),
            Order::Embark(ship, force) => self.embark(ship, force, cx),
            Order::Evacuate(fort) => cx.emit(Event::FortLost { fort: self.map.id(fort), cause: FortLoss::Evacuated }),
            Order::AnnounceSortie(fort) => self.announce_sortie(seat, fort, cx),
            Order::Sortie(battle, force) => cx.emit(Event::SortieJoined { battle, units: self.army.ids(force) }),
            Order::CallOffSortie(battle) => self.call_off_sortie(battle, cx),
            Order::EndTurn => cx.emit(Event::OrdersEnded { by }),
            Order::Report(battle, report) => cx.emit(Event::BattleReported { battle, by, report: report.clone() }),
            Order::Confirm(battle, report) => self.settle_battle(battle, &report, cx),
            Order::Dispute(battle, reason) => {
                cx.emit(Event::BattleDisputed { battle, by, reason: reason.map(str::to_owned) });
                if cx.state().battle(battle).is_some_and(|pending| pending.review.is_deadlocked(self.seats)) {
                    self.fight_with_dice(battle, cx);
                }
            }
        }
    }
}
