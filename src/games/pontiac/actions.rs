//! The listed actions. Any group of units may be ordered, but only the usual groups and the
//! picked one are listed.

use super::{
    Pontiac,
    army::{Force, UnitIndex},
    battle::{Battle, BattleKind},
    command::{Command, Roster},
    components::Means,
    map::{PlaceIndex, Route},
    movement::{MOST_COMPANIES_IN_A_COLUMN, MOST_HEADQUARTERS_IN_A_COLUMN, Party},
    seats::BRITISH,
    state::{Phase, State},
};
use crate::engine::{Id, Seat};

impl Pontiac {
    pub(super) fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        match (state.phase, state.undecided_sortie(seat)) {
            (Phase::Setup, _) => self.list_placements(state, seat, actions),
            (Phase::Movement { .. }, Some(sortie)) => {
                self.list_sorties(state, seat, sortie, actions);
                actions.push(Command::CallOffSortie { fort: self.map.id(sortie.place) });
            }
            (Phase::Movement { .. }, None) => self.list_orders(state, seat, actions),
            (Phase::Battles, _) => {
                for battle in state.battles.iter().filter(|battle| battle.review.waiting().contains(seat)) {
                    self.list_reports(state, battle, actions);
                }
            }
            (Phase::Over, _) => {}
        }
        self.list_picked_orders(state, seat, actions);
    }

    fn list_orders(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        let forts = || self.map.forts.iter().copied();
        let besieged = forts().filter(|&fort| self.may_announce(state, seat, fort));
        actions.extend(besieged.map(|fort| Command::AnnounceSortie { fort: self.map.id(fort) }));
        for sortie in &state.battles {
            if sortie.kind == BattleKind::Relief && sortie.commander != seat && !sortie.force.is_empty() {
                self.list_sorties(state, seat, sortie, actions);
            }
        }
        let unmoved = self.army.commanded_by(seat) - state.moved;
        for place in 0..self.map.places.len() {
            if state.at(place).meets(unmoved) && self.is_released(state, place) {
                self.list_moves(state, seat, place, actions);
            }
        }
        let held = forts().filter(|&fort| self.may_evacuate(state, seat, fort));
        actions.extend(held.map(|fort| Command::Evacuate { fort: self.map.id(fort) }));
        actions.push(Command::EndTurn {});
    }

    /// Everyone who can go, or all but a company to keep the fort.
    fn list_sorties(&self, state: &State, seat: Seat, sortie: &Battle, actions: &mut Vec<Command>) {
        let everyone = self.free_to_sortie(state, seat, sortie.place);
        let most = everyone - weakest_company(state, everyone);
        for force in distinct([everyone, most]).filter(|force| force.meets(state.companies)) {
            actions.push(Command::Sortie { fort: self.map.id(sortie.place), units: self.army.roster(force) });
        }
    }

    /// All the troops, all but a company to hold or rebuild a fort, or one company. A British fort's
    /// last company is offered only if picked or evacuated, so that nobody empties it by a slip.
    fn list_moves(&self, state: &State, seat: Seat, place: PlaceIndex, actions: &mut Vec<Command>) {
        let free = self.free_to_move(state, place);
        let troops = (free - self.army.ships) & self.army.commanded_by(seat);
        let needs_a_company = state.places[place].fort.is_some()
            && !state.places[place].abandoned
            && (state.companies_at(place) - troops).is_empty();
        let spare = if needs_a_company { troops - weakest_company(state, troops) } else { troops };
        let most = if state.is_british_fort(place) { spare } else { troops };
        if !most.is_empty() {
            let one = if self.map.is_eastern(place) { Force::NONE } else { (most & state.companies).take(1) };
            self.list_marches(state, place, [most, spare, one], actions);
            self.list_convoys(state, place, [most, spare, one], actions);
        }
        for ship in (free & self.army.ships).iter() {
            let boarding = self.load_from(state, most, self.room_aboard(state, ship));
            if seat == BRITISH {
                self.list_voyages(state, ship, boarding, actions);
            } else if !boarding.is_empty() {
                actions.push(Command::Embark { ship: self.army.id(ship), units: self.army.roster(boarding) });
            }
        }
    }

    fn list_marches(&self, state: &State, from: PlaceIndex, groups: [Force; 3], actions: &mut Vec<Command>) {
        for force in distinct(groups.map(|group| self.column_from(state, group))) {
            self.list_routes(state, Party::column(force, from), force, actions, Command::march);
        }
    }

    fn list_convoys(&self, state: &State, place: PlaceIndex, groups: [Force; 3], actions: &mut Vec<Command>) {
        let on_hand = self.batteaux_on_hand(state, place);
        let room = 2 * usize::from(on_hand.total());
        if room == 0 || self.map.routes(Means::Batteaux, place).is_empty() {
            return;
        }
        for force in distinct(groups.map(|group| self.load_from(state, group, room))) {
            let party = Party::convoy(force, place, on_hand.take(self.batteaux_to_carry(force)));
            self.list_routes(state, party, force, actions, |units, to| Command::row(units, to, 0));
        }
    }

    fn list_voyages(&self, state: &State, ship: UnitIndex, boarding: Force, actions: &mut Vec<Command>) {
        for force in distinct([boarding]).chain([Force::NONE]) {
            if let Ok(party) = self.muster_ship(state, ship, force) {
                let sail = |units, to| Command::sail(self.army.id(ship), units, to);
                self.list_routes(state, party, force, actions, sail);
            }
        }
    }

    /// A `command` for the `named` units to each place that the party can reach.
    fn list_routes(
        &self,
        state: &State,
        party: Party,
        named: Force,
        actions: &mut Vec<Command>,
        command: impl Fn(Roster, Id) -> Command,
    ) {
        let is_open =
            |route: &&Route| route.cost <= party.allowance && self.forced_halt(state, &party, route).is_none();
        let mut routes = self.map.routes(party.means, party.from).iter().filter(is_open);
        // The last takes the roster itself, which saves two atomic operations in the hottest loop.
        let Some(last) = routes.next_back() else { return };
        let units = self.army.roster(named);
        routes.for_each(|route| actions.push(command(Roster::clone(&units), self.map.id(route.to))));
        actions.push(command(units, self.map.id(last.to)));
    }

    /// As much of the group as can march together.
    fn column_from(&self, state: &State, group: Force) -> Force {
        let (companies, headquarters) = (group & state.companies, group & self.army.headquarters);
        (group - companies - headquarters)
            | companies.take(MOST_COMPANIES_IN_A_COLUMN)
            | headquarters.take(MOST_HEADQUARTERS_IN_A_COLUMN)
    }

    /// As much of the group as fits in `room` half companies, the companies first.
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

    fn list_reports(&self, state: &State, battle: &Battle, actions: &mut Vec<Command>) {
        let number = battle.number;
        if battle.review.unanswered().is_some() {
            actions.push(Command::ConfirmBattle { battle: number });
            return actions.push(Command::DisputeBattle { battle: number, reason: None });
        }
        for result in self.tables.battles.results.iter().rev() {
            let report = Command::ReportBattle { battle: number, report: self.typical_report(state, battle, result) };
            if actions.last() != Some(&report) {
                actions.push(report);
            }
        }
    }
}

/// Of equals, the last, so that a column leads with its first companies.
fn weakest_company(state: &State, force: Force) -> Force {
    let weakness = |&unit: &UnitIndex| std::cmp::Reverse(state.units[unit].figures);
    (force & state.companies).iter().max_by_key(weakness).into_iter().collect()
}

/// The forces that are neither empty nor repeats.
fn distinct<const N: usize>(forces: [Force; N]) -> impl Iterator<Item = Force> {
    (0..N).filter(move |&at| !forces[at].is_empty() && !forces[..at].contains(&forces[at])).map(move |at| forces[at])
}
