//! The listed moves. Any group of units may be ordered, but only the usual groups are listed.

use super::movement::{MOST_COMPANIES_IN_A_COLUMN, MOST_HEADQUARTERS_IN_A_COLUMN, Party};
use crate::{
    engine::Id,
    games::pontiac::{
        model::{Command, State, UnitIds},
        scenario::{COMPANY_LOAD, Force, Means, Place, Pontiac, Role, Unit},
    },
};

/// The ways in which a seat's troops at one place are usually divided.
#[derive(Clone, Copy)]
struct Groups {
    /// All of them, but for a British fort's last company. That is offered only if it is picked or
    /// the fort is evacuated, so that nobody empties a fort by a slip.
    most: Force,
    /// All but a company to hold or rebuild a fort.
    spare: Force,
    /// Not offered in the East.
    one_company: Force,
}

impl Groups {
    /// Each group cut down to what can travel, leaving out any that is then empty or a repeat.
    fn cut_down(self, cut: impl Fn(Force) -> Force) -> impl Iterator<Item = Force> {
        let forces = [self.most, self.spare, self.one_company].map(cut);
        let is_new = move |&at: &usize| forces[at].any() && !forces[..at].contains(&forces[at]);
        (0..forces.len()).filter(is_new).map(move |at| forces[at])
    }
}

impl Pontiac {
    pub(super) fn list_usual_moves(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        let unmoved = self.army.commanded_by(role) - state.moved;
        for (place, now) in state.places.iter() {
            if now.units.meets(unmoved) && self.has_news(state, place) {
                self.list_moves_from(state, role, place, actions);
            }
        }
    }

    fn list_moves_from(&self, state: &State, role: Role, from: Place, actions: &mut Vec<Command>) {
        let free = self.free_to_move(state, from);
        let troops = (free - self.army.ships) & self.army.commanded_by(role);
        let groups = self.usual_groups(state, from, troops);
        if groups.most.any() {
            self.list_marches(state, from, groups, actions);
            self.list_convoys(state, from, groups, actions);
        }
        for ship in (free & self.army.ships).iter() {
            let boarding = self.load_from(state, groups.most, self.room_aboard(state, ship));
            if role == Role::British {
                if boarding.any() {
                    self.list_voyages(state, ship, boarding, from, actions);
                }
                self.list_voyages(state, ship, Force::NONE, from, actions);
            } else if boarding.any() {
                let units = self.army.ids(boarding);
                actions.push(Command::Embark { ship: self.army.id(ship), units });
            }
        }
    }

    fn usual_groups(&self, state: &State, place: Place, troops: Force) -> Groups {
        let is_worth_holding = state.places[place].fort.is_some() && !state.places[place].abandoned;
        let needs_a_company = is_worth_holding && state.companies_at(place).is_within(troops);
        let spare = if needs_a_company { state.without_weakest_company(troops) } else { troops };
        let most = if state.is_british_fort(place) { spare } else { troops };
        let is_eastern = self.map.is_eastern(place);
        let one_company = if is_eastern { Force::NONE } else { (most & state.companies).take(1) };
        Groups { most, spare, one_company }
    }

    fn list_marches(&self, state: &State, from: Place, groups: Groups, actions: &mut Vec<Command>) {
        for force in groups.cut_down(|group| self.column_from(state, group)) {
            let column = Party::new(Means::Land, force, from);
            self.list_routes(state, column, force, Command::march, actions);
        }
    }

    fn list_convoys(&self, state: &State, from: Place, groups: Groups, actions: &mut Vec<Command>) {
        let on_hand = self.batteaux_on_hand(state, from);
        let room = COMPANY_LOAD * usize::from(on_hand.total());
        if room == 0 || self.routes.in_a_turn(Means::Batteaux, from).is_empty() {
            return;
        }
        for force in groups.cut_down(|group| self.load_from(state, group, room)) {
            let convoy = Party::convoy(force, from, on_hand.take(self.batteaux_to_carry(force)));
            self.list_routes(state, convoy, force, |units, to| Command::row(units, to, 0), actions);
        }
    }

    fn list_voyages(&self, state: &State, ship: Unit, boarding: Force, from: Place, actions: &mut Vec<Command>) {
        let party = self.ship_party(state, ship, boarding, from);
        let sail = |units, to| Command::sail(self.army.id(ship), units, to);
        self.list_routes(state, party, boarding, sail, actions);
    }

    /// A `command` for the `named` units to each place that the party can reach.
    fn list_routes(
        &self,
        state: &State,
        party: Party,
        named: Force,
        command: impl Fn(UnitIds, Id) -> Command,
        actions: &mut Vec<Command>,
    ) {
        let mut routes = self.open_routes(state, &party);
        // The last takes the list itself, which saves two atomic operations in the hottest loop.
        let Some(last) = routes.next_back() else { return };
        let units: UnitIds = self.army.ids(named);
        routes.for_each(|route| actions.push(command(units.clone(), self.map.id(route.to))));
        actions.push(command(units, self.map.id(last.to)));
    }

    /// As much of the group as can march together.
    fn column_from(&self, state: &State, group: Force) -> Force {
        let (companies, headquarters) = (group & state.companies, group & self.army.headquarters);
        (group - companies - headquarters)
            | companies.take(MOST_COMPANIES_IN_A_COLUMN)
            | headquarters.take(MOST_HEADQUARTERS_IN_A_COLUMN)
    }

    /// As much of the group as fits in so much room afloat, the companies first.
    fn load_from(&self, state: &State, group: Force, room: usize) -> Force {
        if self.army.load(group) <= room {
            return group;
        }
        let in_order = (group & state.companies).iter().chain((group - state.companies).iter());
        in_order.fold(Force::NONE, |aboard, unit| {
            let more = aboard | Force::only(unit);
            if self.army.load(more) <= room { more } else { aboard }
        })
    }
}
