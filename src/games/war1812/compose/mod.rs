//! The fields of each open-ended command, and what a player should know before he sends one.

mod choices;
mod commands;
mod corrections;
mod forecast;
mod muster;
mod naval_plan;
mod preview;
mod preview_battle;
mod preview_order;
mod preview_pass;
mod report;

use self::commands::Clerk;
use crate::{
    engine::{Form, Preview, Seat, part},
    games::war1812::{
        model::{Command, Correction, Event, Order, State},
        scenario::War1812,
    },
};

impl part::Compose for War1812 {
    fn is_composable(command: &Command) -> bool {
        use Command::{Attempt, Confirm, Dispute, Pass, Sortie, Upgrade};
        !matches!(command, Pass {} | Upgrade { .. } | Sortie { .. } | Attempt { .. } | Confirm {} | Dispute {})
    }

    fn compose(&self, state: &State, seat: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        let clerk = Clerk { rules: self, state, side: seat.into() };
        match *draft {
            Command::Appoint { service, force, waters, rank } => {
                clerk.compose_appoint(service, force, waters, rank, form)
            }
            Command::Transfer { commander, force, waters } => clerk.compose_transfer(commander, force, waters, form),
            Command::Buy { item, place } => clerk.compose_buy(item, place, form),
            Command::Hasten { arrival, seasons } => clerk.compose_hasten(arrival, seasons, form),
            Command::Raise { place, kind, men, training } => clerk.compose_raise(place, kind, men, training, form),
            Command::TopUp { unit, region } => clerk.compose_top_up(unit, region, form),
            Command::Consolidate { unit, into } => clerk.compose_consolidate(unit, into, form),
            Command::Build { yard, class } => clerk.compose_build(yard, class, form),
            Command::PlanNavy { ref blockade, ref raiders, ref sorties } => {
                clerk.compose_naval_plan(blockade.as_deref(), raiders.as_deref(), sorties, form)
            }
            Command::Blockade { coast } => clerk.compose_station(coast, |coast| Command::Blockade { coast }, form),
            Command::LiftBlockade { coast } => {
                clerk.compose_station(coast, |coast| Command::LiftBlockade { coast }, form)
            }
            Command::AssignShips { ref ships, raiding } => clerk.compose_assign(ships, raiding, form),
            Command::Order { force, objective, task, boats } => {
                clerk.compose_order(force, Order { objective, task, boats }, form)
            }
            Command::LayLine { force, source } => clerk.compose_lay_line(force, source, form),
            Command::Detach { force, ref units, commander } => clerk.compose_detach(force, units, commander, form),
            Command::Merge { force, into } => clerk.compose_merge(force, into, form),
            Command::BearLosses { unit, first } => clerk.compose_bear_losses(unit, first, form),
            Command::Report { ref report } => {
                Some(Command::Report { report: self.compose_report(state, report, form)?.into() })
            }
            Command::Pass {}
            | Command::Upgrade { .. }
            | Command::Sortie { .. }
            | Command::Attempt { .. }
            | Command::Confirm {}
            | Command::Dispute {} => None,
        }
    }

    fn compose_correction(&self, state: &State, draft: &Correction, form: &mut Form) -> Option<Correction> {
        match *draft {
            Correction::RuleBattle { ref report } => {
                Some(Correction::RuleBattle { report: self.compose_report(state, report, form)?.into() })
            }
            Correction::SetPoints { half_points } => corrections::compose_points(half_points, form),
            Correction::MoveForce { force, place } => self.compose_move_force(state, force, place, form),
            Correction::SetUnit { unit, men, quality } => self.compose_set_unit(state, unit, men, quality, form),
            Correction::AddUnit { side, kind, men, quality, place } => {
                self.compose_add_unit(state, (side, kind, men, quality), place, form)
            }
            Correction::SetControl { place, side } => self.compose_set_control(state, place, side, form),
            Correction::SetCommander { commander, initiative, lost } => {
                self.compose_set_commander(state, commander, initiative, lost, form)
            }
            Correction::SetShip { ship, afloat } => self.compose_set_ship(state, ship, afloat, form),
            Correction::SetSquadrons { half_squadrons, convoys } => {
                Some(corrections::compose_squadrons(state, half_squadrons, convoys, form))
            }
            Correction::SetManpower { region, regulars, militia } => {
                self.compose_set_manpower(state, region, regulars, militia, form)
            }
        }
    }

    fn preview(&self, state: &State, seat: Seat, command: &Command) -> Preview {
        self.preview_command(state, seat.into(), command)
    }

    fn may_be_news(&self, before: &State, seat: Seat, revealing: &Event) -> bool {
        let is_own = |number| before.forces.iter().any(|force| force.number == number && force.side.seat() == seat);
        match *revealing {
            Event::OrderDelivered { force, .. } => !is_own(force),
            Event::NavalPlanOpened { side, .. } => side.seat() != seat,
            _ => true,
        }
    }

    #[cfg(test)]
    fn without_spelling(&self, state: State) -> State {
        report::without_spelling(state)
    }
}
