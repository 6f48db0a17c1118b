//! The moving force: who goes with it, and marching.

use super::{
    Context, Madison, Verdict,
    command::Command,
    components::{LinkKind, TroopKind},
    event::Event,
    map::Route,
    roster::Role,
    rules::{
        BUILDING, CAMPAIGN, COMMAND, CONTACT, LANDING, MOVEMENT_POINTS, PICKING_UP, PRE_WAR, REACTION, ROUTES,
        UNIT_ACTIVATION,
    },
    sets::{Place, Unit, Units},
    state::{Approach, Force, State},
};
use crate::engine::require;

impl Madison {
    pub(super) fn list_moves(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let others = self.units_at(state, force.side, force.at) - force.members;
        let joiners = others.filter(|unit| self.may_pick_up(state, force, Units::only(unit)).is_ok());
        for group in [joiners - self.roster.vessels, joiners & self.roster.vessels] {
            if group.len() > 1 && self.may_pick_up(state, force, group).is_ok() {
                actions.push(Command::PickUp { units: self.roster.ids(group) });
            }
        }
        actions.extend(joiners.iter().map(|unit| Command::PickUp { units: self.roster.ids(Units::only(unit)) }));
        if force.members.meets(self.roster.vessels) {
            self.list_voyages(state, force, actions);
        } else {
            let points = self.points_left(state, force, force.members);
            let routes = self.map.sites[force.at].routes.iter();
            let open = routes.filter(|route| route.cost <= points && self.may_march(state, force, route.to).is_ok());
            actions.extend(open.map(|route| Command::March { to: self.map.id(route.to) }));
        }
        let followers = force.members - force.aboard - Units::from_iter(force.leader);
        let groups = followers.iter().map(Units::only).chain((followers.len() > 1).then_some(followers));
        let leavers = groups.filter(|&units| self.may_drop_off(state, force, units).is_ok());
        actions.extend(leavers.map(|units| Command::DropOff { units: self.roster.ids(units) }));
        actions.extend(may_finish(force).is_ok().then_some(Command::Finish {}));
    }

    pub(super) fn unit_points_left(&self, state: &State, extra: u8, unit: Unit) -> u8 {
        let movement = &self.tables().movement;
        let allowance = match self.roster.counters[unit].role {
            Role::Troops(_) => movement.troops,
            Role::LandLeader => movement.land_leader,
            Role::NavalLeader | Role::Vessel(_) => movement.naval,
        };
        (allowance + extra).saturating_sub(state.spent[unit])
    }

    /// What the slowest of the units can still pay.
    pub(super) fn points_left(&self, state: &State, force: &Force, units: Units) -> u8 {
        units.iter().map(|unit| self.unit_points_left(state, force.extra_movement, unit)).min().unwrap_or(0)
    }

    /// Whether anything is left to decide about the force.
    pub(super) fn can_go_on(&self, state: &State, force: &Force) -> bool {
        let has_points = |unit| self.unit_points_left(state, force.extra_movement, unit) > 0;
        let can_move = match force.leader {
            Some(leader) => force.members.contains(leader) && state.on_map.contains(leader) && has_points(leader),
            None => !force.has_moved || force.members.iter().any(has_points),
        };
        let must_land = force.aboard.any();
        must_land || (can_move && force.hindrance.spaces != Some(0))
    }

    pub(super) fn may_pick_up(&self, state: &State, force: &Force, units: Units) -> Verdict {
        require!(!units.meets(force.members), PICKING_UP, "Name only units that are not yet with the force.");
        self.may_join(state, force, units)?;
        let is_naval = force.aboard.any() || force.leader.is_some_and(|it| self.roster.naval_leaders.contains(it));
        require!(
            !is_naval || units.is_within(self.roster.vessels),
            COMMAND,
            "A fleet picks up only vessels. Embark the others."
        );
        Ok(())
    }

    /// What picking up and embarking both ask of units that are new to the force.
    pub(super) fn may_join(&self, state: &State, force: &Force, units: Units) -> Verdict {
        let roster = &self.roster;
        require!(
            units.is_within(self.units_at(state, force.side, force.at)),
            PICKING_UP,
            "Name your own units where the force stands."
        );
        require!(!units.meets(state.halted & force.activated), LANDING, "Units that have landed move no further.");
        let awaiting = state.operations.iter().flat_map(|operations| &operations.named).filter_map(|it| it.leader);
        require!(!units.meets(state.halted | awaiting.collect()), CAMPAIGN, "No unit moves with both forces.");
        require!(
            !units.meets(force.left_here),
            PICKING_UP,
            "A unit that was dropped off stays until the force has moved."
        );
        require!(
            !units.meets(roster.vessels & state.reduced),
            BUILDING,
            "An unfinished vessel cannot sail. Build her first."
        );
        require!(!units.meets(roster.naval_leaders), COMMAND, "A naval leader moves only when he is activated.");
        match force.leader {
            None => self.may_join_without_leader(force, units),
            Some(leader) if roster.land_leaders.contains(leader) => self.may_command(leader, force.members | units),
            Some(_) => Ok(()),
        }
    }

    fn may_join_without_leader(&self, force: &Force, units: Units) -> Verdict {
        require!(
            !units.meets(self.roster.land_leaders),
            UNIT_ACTIVATION,
            "A leader moves only by his own rating, or with another."
        );
        require!(!force.has_moved, UNIT_ACTIVATION, "Without a leader, units join only where the force starts.");
        require!(
            (force.activated | units).len() <= usize::from(force.points),
            UNIT_ACTIVATION,
            "Each unit and vessel needs an operations point, and the card has too few."
        );
        Ok(())
    }

    fn may_command(&self, leader: Unit, units: Units) -> Verdict {
        let (roster, stars) = (&self.roster, self.roster.counters[leader].stars);
        let outranks = |other: Unit| roster.counters[other].stars > stars;
        require!(
            !(units & roster.land_leaders).iter().any(outranks),
            COMMAND,
            "He cannot command a leader of higher rank."
        );
        require!(
            (units & roster.troops).len() <= usize::from(stars * self.tables().limits.units_per_star),
            COMMAND,
            "That is more troops than his rank can lead. Take fewer."
        );
        Ok(())
    }

    pub(super) fn may_drop_off(&self, state: &State, force: &Force, units: Units) -> Verdict {
        let followers = force.members - Units::from_iter(force.leader);
        require!(units.is_within(followers), PICKING_UP, "Name units that are with the force, other than its leader.");
        if force.aboard.any() {
            self.may_leave_vessels(state, force, units)?;
        }
        Ok(())
    }

    pub(super) fn may_march(&self, state: &State, force: &Force, to: Place) -> Verdict {
        require!(force.members.any(), PICKING_UP, "The force has no units. Pick some up first.");
        require!(!force.members.meets(self.roster.vessels), ROUTES, "Vessels cannot march. Sail, or drop them off.");
        let Some(route) = self.map.route(force.at, to) else {
            let neighbours = self.map.spelt_out(self.map.sites[force.at].neighbours);
            return Err(ROUTES.refuse(format_args!("No link leads there. The links from here lead to: {neighbours}.")));
        };
        self.may_enter(state, force, force.members, to)?;
        for unit in force.members.iter() {
            let (left, name) =
                (self.unit_points_left(state, force.extra_movement, unit), &self.roster.counters[unit].name);
            require!(
                route.cost <= left,
                MOVEMENT_POINTS,
                "The link costs {} and {name} has {left} movement points left. Drop off those who cannot pay, or finish.",
                route.cost
            );
        }
        Ok(())
    }

    /// What marching and sailing both ask of the next place.
    pub(super) fn may_enter(&self, state: &State, force: &Force, units: Units, to: Place) -> Verdict {
        let is_home = self.map.homes[force.side].contains(to);
        require!(force.hindrance.spaces != Some(0), REACTION, "The reaction card lets this force go no further.");
        require!(state.at_war || is_home, PRE_WAR, "Before the war a force stays in its own territory.");
        require!(
            !(force.hindrance.militia_balk
                && self.map.homes[force.side.enemy()].contains(to)
                && units.meets(self.roster.of_kind(TroopKind::Militia))),
            REACTION,
            "The militia refuse to enter enemy territory. Leave them behind."
        );
        require!(
            !state.garrisoned[force.side.enemy()].contains(to)
                || state.at_war && self.fit_to_attack(state, units).any(),
            CONTACT,
            "Enemy troops are there. Only full-strength troops can attack them, and only in wartime."
        );
        Ok(())
    }

    pub(super) fn march(&self, force: &Force, route: Route, cx: &mut Context<'_>) {
        cx.emit(Event::ForceMoved { from: self.map.id(force.at), to: self.map.id(route.to), cost: route.cost });
        if cx.state().garrisoned[force.side.enemy()].contains(route.to) {
            let crosses = route.kind == LinkKind::InvasionRoute;
            let approach = if crosses { Approach::InvasionRoute } else { Approach::Overland };
            self.offer_battle(force.side, force.at, route.to, approach, cx);
        } else {
            self.proceed(cx);
        }
    }
}

pub fn may_finish(force: &Force) -> Verdict {
    require!(force.aboard.is_empty(), LANDING, "Nobody may end a move aboard. Land the passengers at a town.");
    Ok(())
}
