//! Builds the view from the state.

use super::{
    War1812,
    force::{Force, Unit},
    map::{LinkIx, PlaceIx},
    state::*,
    terms::*,
    view::*,
};
use crate::engine::Seats;

impl War1812 {
    pub(super) fn project(&self, state: &State, viewer: Seats) -> View {
        let navy = &state.navy;
        let line = |(id, it): (u32, &LedgerEntry)| LedgerLine {
            id,
            month: it.month,
            reason: it.reason,
            subject: it.subject,
            half_points: it.half_points,
        };
        let place = |at| PlaceView { id: self.place(at).id, side: state.holder(at), raided: state.raided.contains(at) };
        let courier = |it: &Courier| {
            let order = it.order.filter(|_| viewer.contains(it.side.seat()));
            CourierView { id: it.number, side: it.side, force: it.force, arrives: it.arrives, order }
        };
        let allies = self.parts.nations.iter().zip(&state.allies);
        let arrival = |(at, due): (usize, &Option<Date>)| due.map(|due| ArrivalView { id: self.arrival(at).0, due });
        View {
            month: state.month,
            date: state.date(),
            caption: caption(state),
            stage: state.stage(),
            half_points: state.half_points,
            ledger: (1..).zip(&state.ledger).map(line).collect(),
            places: self.map.places().map(place).collect(),
            forces: state.forces.iter().map(|force| self.force_view(state, force)).collect(),
            couriers: state.couriers.iter().map(courier).collect(),
            commanders: state.commanders.iter().map(|&it| self.commander_view(it)).collect(),
            regions: (0..state.regions.len()).map(|at| self.region_view(state, at)).collect(),
            allies: allies.filter_map(|(nation, side)| side.map(|side| AllyView { id: nation.id, side })).collect(),
            british_used_warriors: state.british_used_warriors,
            arrivals: state.due.iter().enumerate().filter_map(arrival).collect(),
            waters: (0..self.parts.waters.len() as u8).map(|at| self.waters_view(navy, at)).collect(),
            ships: navy.ships.iter().filter(|it| it.status != ShipStatus::Lost).map(|it| self.ship_view(it)).collect(),
            free_half_squadrons: navy.half_squadrons.saturating_sub(navy.blockaded.count()),
            convoys: navy.convoys,
            unbooked_half_points: navy.warship_losses,
            blockade_held: !navy.blockade_lapsed,
            battle: state.battle().map(|battle| self.sheet(state, battle)),
        }
    }

    fn force_view(&self, state: &State, force: &Force) -> ForceView {
        let barriers = self.barriers(state, force.side);
        let line = |source: PlaceIx, path: &[LinkIx], ready| LineView {
            places: self.map.stops(source, path).map(|stop| self.place(stop).id).collect(),
            load: self.load(state, force, source, path, &barriers).filter(|_| state.held[force.side].contains(source)),
            ready,
        };
        let unit = |&it: &Unit| UnitView {
            id: it.number,
            name: self.unit_name(it).to_string(),
            kind: it.kind,
            men: it.men,
            quality: it.quality,
            bears_losses: it.bears_losses,
        };
        let toward = self.place(self.heading(force)).id;
        ForceView {
            id: force.number,
            name: format!("{} force {}", force.side.adjective(), force.number),
            side: force.side,
            place: self.place(force.position.place).id,
            march: force.position.leg.map(|leg| MarchView { link: leg.link, miles: leg.miles, toward }),
            men: force.men(),
            commander: state.leader(force).map(|leader| leader.number),
            order: Order { objective: self.place(force.objective).id, task: force.task, boats: force.may_use_boats },
            moving: force.moving,
            boats: force.boats,
            supplied: force.supplied,
            hungry_weeks: force.hungry_weeks,
            line: self.line_of(state, force).map(|(source, path)| line(source, path, None)),
            new_line: force.new_line.as_ref().map(|(new, ready)| line(new.source, &new.path, Some(*ready))),
            courier_days: self.courier_days(state, force),
            units: force.units.iter().map(unit).collect(),
        }
    }

    fn commander_view(&self, commander: Commander) -> CommanderView {
        let Commander { number, side, service, rank, initiative, arrives, lost, .. } = commander;
        let ((force, waters), name) = (self.post_fields(commander.post), self.commander_name(commander).to_string());
        CommanderView { id: number, name, side, service, rank, initiative, force, waters, arrives, lost }
    }

    fn region_view(&self, state: &State, region: usize) -> RegionView {
        let Manpower { regulars, militia, ever_raided, invaded } = state.regions[region];
        let recruits = state.recruits.iter().filter(|it| self.sets.regions[region].contains(it.place));
        let view = |(id, it): (u32, &Recruits)| RecruitsView {
            id,
            place: self.place(it.place).id,
            kind: it.kind,
            men: it.men,
            ready: it.ready,
        };
        let training = (1..).zip(recruits).map(view).collect();
        RegionView { id: self.parts.regions[region].id, regulars, militia, raided: ever_raided, invaded, training }
    }

    fn waters_view(&self, navy: &Navy, waters: u8) -> WatersView {
        WatersView {
            id: self.waters(waters).id,
            blockaded: navy.blockaded.contains(waters),
            closed_to: Side::BOTH.into_iter().filter(|&side| navy.closed[side].contains(waters)).collect(),
            sorties: navy.sorties.iter().filter(|&&(_, at)| at == waters).map(|&(side, _)| side).collect(),
        }
    }

    fn ship_view(&self, ship: &Ship) -> ShipView {
        let name = match ship.class {
            Some(class) => format!("{} {}", self.parts.ship_classes[usize::from(class)].name, ship.number),
            None => self.parts.ships[ship.number.0 as usize - 1].name.clone(),
        };
        ShipView {
            id: ship.number,
            name,
            side: ship.side,
            waters: self.waters(ship.waters).id,
            guns: ship.guns,
            gun_value: ship.gun_value,
            raiding: ship.status == ShipStatus::Raiding,
            ready: if let ShipStatus::Building { ready, .. } = ship.status { Some(ready) } else { None },
        }
    }
}

fn caption(state: &State) -> String {
    match &state.phase {
        Phase::Planning { stage, .. } => format!("{}: {stage}", state.month),
        Phase::Battle(_) => format!("{}: battle", state.month),
        Phase::Over { .. } => format!("{}: peace", state.month),
        Phase::Running => state.month.to_string(),
    }
}
