//! Where a force can go by land and batteau, and at what cost.

use smallvec::SmallVec;

use super::{
    Montcalm,
    atlas::Link,
    components::{Terrain, UnitKind, WaterKind},
    rules,
    state::{Force, Purpose, State},
    terms::{Pieces, Place, Side},
};
use crate::engine::{Numbered, Violation, require};

/// A force about to move, with all that its costs depend on.
pub struct Traveller<'a> {
    rules: &'a Montcalm,
    state: &'a State,
    force: Force,
    /// The half points that it has left.
    pub budget: u8,
    has_scouts: bool,
    frozen: bool,
}

/// One way of being at a place.
#[derive(Clone, Copy)]
pub struct Stop {
    pub place: Place,
    pub afloat: bool,
    pub cost: u8,
    /// Whether a scout has saved anything on the way.
    pub scouted: bool,
    /// The stop before it in the same list. The first stop is the start, and has none.
    pub previous: u16,
}

pub type Stops = SmallVec<[Stop; 64]>;

impl<'a> Traveller<'a> {
    pub fn new(rules: &'a Montcalm, state: &'a State, force: Force) -> Self {
        let allowance = force.pieces.iter().map(|piece| rules.roster.get(piece).movement).min().unwrap_or(0);
        let is_pinned = state.inside.contains(force.lead) || force.spent > 0 && rules.ends_a_move(state, force.place);
        Self {
            rules,
            state,
            force,
            budget: if is_pinned { 0 } else { allowance.saturating_sub(force.spent) },
            has_scouts: (force.pieces & rules.scouts()).any(),
            frozen: rules.is_frozen(state),
        }
    }

    pub fn start(&self) -> Stop {
        let units = self.force.pieces & self.rules.roster.units;
        let crew = if units.any() { units } else { self.force.pieces };
        let afloat = (crew - self.state.afloat).is_empty();
        Stop { place: self.force.place, afloat, cost: 0, scouted: false, previous: 0 }
    }

    /// The cheapest way to each place in reach, on foot and afloat, after the start itself.
    pub fn explore(&self) -> Stops {
        self.search(|_| false)
    }

    /// Explores only as far as could give a cheaper or equal way to a stop that is wanted.
    pub fn search(&self, is_wanted: impl Fn(&Stop) -> bool) -> Stops {
        let mut stops = Stops::new();
        stops.push(self.start());
        // Where each place is in `stops`, on foot and afloat. 0 is nowhere, since no route returns to the start.
        let mut found = [[0u16; 2]; Place::MOST];
        let (cheapest_step, mut limit) = (self.cheapest_step(), self.budget);
        let mut cost = 0;
        while cost + cheapest_step <= limit {
            // Every step costs something, so the stops added in this pass belong to later ones.
            for number in 0..stops.len() {
                let from = stops[number];
                if from.cost != cost || number > 0 && self.rules.ends_a_move(self.state, from.place) {
                    continue;
                }
                for &link in self.rules.atlas.get(from.place).links.iter().filter(|link| link.to != self.force.place) {
                    for stop in self.steps(from, number, link) {
                        let Some(stop) = stop else { continue };
                        let slot = &mut found[link.to.position()][usize::from(stop.afloat)];
                        if *slot == 0 && self.check_entry(link.to).is_ok() {
                            *slot = stops.len() as u16;
                            stops.push(stop);
                        } else if *slot != 0 && stop.cost < stops[usize::from(*slot)].cost {
                            stops[usize::from(*slot)] = stop;
                        } else {
                            continue;
                        }
                        if is_wanted(&stop) {
                            limit = limit.min(stop.cost);
                        }
                    }
                }
            }
            let Some(next) = stops.iter().map(|stop| stop.cost).filter(|&later| later > cost).min() else { break };
            cost = next;
        }
        stops
    }

    /// No link costs this force less.
    fn cheapest_step(&self) -> u8 {
        let (table, scouting) = (&self.rules.components.movement, &self.rules.components.scouting);
        let overland = table.clear.min(table.woods).min(table.mountain).min(scouting.woods).min(scouting.mountain);
        if self.frozen { overland } else { overland.min(table.road).min(table.batteau) }
    }

    /// Whether it is afloat, or could embark with its first point.
    pub fn can_take_to_water(&self) -> bool {
        self.start().afloat || self.force.spent == 0 && self.rules.atlas.get(self.force.place).on_waterway
    }

    pub fn can_go_on(&self) -> bool {
        let (start, links) = (self.start(), &self.rules.atlas.get(self.force.place).links);
        links
            .iter()
            .any(|&link| self.steps(start, 0, link).iter().any(Option::is_some) && self.check_entry(link.to).is_ok())
    }

    /// The stops that one link leads to, on foot and afloat, where they can be afforded.
    #[inline(always)] // The innermost loop of the search.
    pub fn steps(&self, from: Stop, number: usize, link: Link) -> [Option<Stop>; 2] {
        let reach = |cost: u8, afloat, scouted| {
            let (cost, scouted) = (from.cost + cost, from.scouted || scouted);
            (cost <= self.budget).then_some(Stop { place: link.to, afloat, cost, scouted, previous: number as u16 })
        };
        let on_foot = self.march_cost(link).and_then(|(cost, scouted)| reach(cost, false, scouted));
        let table = &self.rules.components.movement;
        let afloat = if !link.navigable || self.frozen {
            None
        } else if from.afloat {
            reach(table.batteau, true, false)
        } else if self.rules.options.movement && (from.cost > 0 || self.force.spent > 0) {
            // montcalm.embarking
            None
        } else {
            reach(table.embark + table.batteau, true, false)
        };
        [on_foot, afloat]
    }

    /// What a link costs on foot, and whether a scout made it cheaper.
    #[inline]
    fn march_cost(&self, link: Link) -> Option<(u8, bool)> {
        let (table, scouting) = (&self.rules.components.movement, &self.rules.components.scouting);
        let (plain, scouted) = match self.rules.atlas.get(link.to).terrain {
            Terrain::Woods => (table.woods, scouting.woods),
            Terrain::Mountain => (table.mountain, scouting.mountain),
            _ => (table.clear, table.clear),
        };
        // montcalm.crossings
        let crossing = match link.water {
            None => Some(0),
            Some(WaterKind::River) => Some(self.rules.tables.crossing.river),
            Some(WaterKind::Lake) => self.rules.tables.crossing.lake,
        };
        let is_scouted = self.has_scouts && scouted < plain;
        let overland = crossing.map(|extra| (extra + if is_scouted { scouted } else { plain }, is_scouted));
        let by_road = link.road && !self.frozen && overland.is_none_or(|(cost, _)| table.road <= cost);
        if by_road { Some((table.road, false)) } else { overland }
    }

    pub fn check_entry(&self, place: Place) -> Result<(), Violation> {
        let (rules, state, side) = (self.rules, self.state, self.state.side);
        let units = self.force.pieces & rules.roster.units;
        require!(
            !rules.atlas.get(place).is_box || side == Side::French && units.is_empty(),
            rules::EMISSARIES,
            "Only French leaders without units can leave by a map edge."
        );
        if !rules.is_hostile(state, place, side) {
            return Ok(());
        }
        let (friends, enemies) =
            (rules.units_at(state, place, side) - state.inside, rules.units_at(state, place, side.enemy()));
        let fort = rules.fort_of(state, side.enemy(), place);
        require!(
            (units | friends).any(),
            rules::CONTACT,
            "Leaders need units to enter a hex with enemy units or an enemy fort."
        );
        require!(
            fort.is_none() || !rules.is_war_party(units | friends),
            rules::WAR_PARTIES,
            "Native units cannot enter an enemy fort's hex without other units."
        );
        require!(self.force.purpose != Purpose::Arrival, rules::ALLIANCE, "A new ally cannot move into the enemy.");
        let landed_on = |site| state.landing_on(site).is_some() && !state.besieged.contains(site);
        let has_just_come = enemies.iter().any(|unit| state.came_from[unit.position()].is_some())
            || rules.atlas.get(place).site.is_some_and(landed_on);
        require!(
            self.force.purpose != Purpose::Reserve
                || has_just_come && fort.is_none_or(|site| state.besieged.contains(site)),
            rules::RESERVE,
            "A reserve cannot attack. It may meet the enemy only where he has just moved, and not at a fort that he holds freely."
        );
        Ok(())
    }
}

impl Montcalm {
    /// montcalm.contact
    pub(super) fn ends_a_move(&self, state: &State, place: Place) -> bool {
        self.atlas.get(place).is_box || self.is_hostile(state, place, state.side)
    }

    /// The units that montcalm.scouting favours.
    pub(super) fn scouts(&self) -> Pieces {
        let scouts = self.roster.natives() | self.roster.of(UnitKind::Irregular) | self.roster.of(UnitKind::Ranger);
        if self.options.natives_and_raiding { scouts } else { Pieces::NONE }
    }
}
