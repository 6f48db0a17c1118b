//! One step of a move: what it costs a force, and whether the force may take it.

use crate::{
    engine::{Exit, Numbered, Violation, require},
    games::montcalm::{
        model::{Force, MoveOrder, Purpose, State},
        rulebook::{ALLIANCE, CONTACT, EMISSARIES, RESERVE, WAR_PARTIES},
        scenario::{Link, Montcalm, Place, Side, Site, Sites, Terrain, WaterKind},
    },
};

/// A force about to move, with all that its costs depend on. Costs are in half movement points.
pub struct Traveller<'a> {
    pub(super) rules: &'a Montcalm,
    pub(super) state: &'a State,
    pub(super) force: Force,
    pub points_left: u8,
    has_scouts: bool,
    pub(super) is_frozen: bool,
    /// The enemy's sites whose guns, if they have walls, bar the water.
    batteries: Sites,
}

/// At equal cost, the first is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Means {
    Foot,
    Batteau,
}

impl Means {
    pub const BOTH: [Self; 2] = [Self::Foot, Self::Batteau];

    /// How the last hex must be entered, if the order says.
    pub fn asked_for(order: MoveOrder<'_>) -> Option<Self> {
        order.on_foot.then_some(Self::Foot).or(order.by_batteau.then_some(Self::Batteau))
    }
}

/// One way of being at a place.
#[derive(Clone, Copy)]
pub struct Stop {
    pub place: Place,
    pub means: Means,
    /// From the start of this move.
    pub cost: u8,
    /// Whether a scout has saved anything on the way.
    pub is_scouted: bool,
}

impl Stop {
    /// By place, then cost, then means. As one number it sorts faster.
    pub fn rank(self) -> usize {
        self.place.position() << 9 | usize::from(self.cost) << 1 | usize::from(self.means == Means::Batteau)
    }
}

struct Price {
    cost: u8,
    is_scouted: bool,
}

impl<'a> Traveller<'a> {
    pub fn new(rules: &'a Montcalm, state: &'a State, force: Force) -> Self {
        let slowest = force.pieces.iter().map(|piece| rules.pieces[piece].movement).min();
        let allowance = slowest.expect("a force has its lead");
        let is_shut_in = state.inside.contains(force.lead);
        let has_stopped = force.spent > 0 && rules.is_stopping_place(state, force.place);
        Self {
            rules,
            state,
            force,
            points_left: if is_shut_in || has_stopped { 0 } else { allowance.saturating_sub(force.spent) },
            has_scouts: force.pieces.meets(rules.scouts()),
            is_frozen: rules.is_frozen(state),
            batteries: match rules.revision.forts_bar_batteaux() {
                true => state.held[state.side.enemy()] - state.besieged,
                false => Sites::NONE,
            },
        }
    }

    pub fn start(&self) -> Stop {
        // Leaders step into their units' batteaux.
        let units = self.force.pieces & self.rules.roster.units;
        let crew = if units.any() { units } else { self.force.pieces };
        let means = if crew.is_within(self.state.afloat) { Means::Batteau } else { Means::Foot };
        Stop { place: self.force.place, means, cost: 0, is_scouted: false }
    }

    pub(super) fn can_go_on(&self) -> bool {
        let start = self.start();
        self.rules.map.links.exits(start.place).iter().any(|&exit| {
            let can_afford = Means::BOTH.into_iter().any(|means| self.next_stop(start, exit, means).is_some());
            can_afford && self.check_entry(exit.to).is_ok()
        })
    }

    /// Where one step leads, if it can be taken by these means with the points that are left.
    #[inline(always)] // The innermost loop of the search.
    pub fn next_stop(&self, from: Stop, exit: Exit<Place, Link>, means: Means) -> Option<Stop> {
        let price = match means {
            Means::Foot => self.price_on_foot(exit)?,
            Means::Batteau => Price { cost: self.cost_by_batteau(from, exit)?, is_scouted: false },
        };
        let cost = from.cost + price.cost;
        let is_scouted = from.is_scouted || price.is_scouted;
        (cost <= self.points_left).then_some(Stop { place: exit.to, means, cost, is_scouted })
    }

    /// `MARCH`: by road, unless that is closed or going across country is cheaper.
    #[inline]
    fn price_on_foot(&self, exit: Exit<Place, Link>) -> Option<Price> {
        let road = Price { cost: self.rules.tables.movement.road, is_scouted: false };
        let has_road = exit.link.is_road && !self.is_frozen;
        match self.price_across_country(exit) {
            Some(price) if !has_road || price.cost < road.cost => Some(price),
            _ => has_road.then_some(road),
        }
    }

    /// `SCOUTING` and `CROSSINGS`
    #[inline]
    fn price_across_country(&self, exit: Exit<Place, Link>) -> Option<Price> {
        let tables = &self.rules.tables;
        let crossing = match exit.link.water {
            None => 0,
            Some(WaterKind::River) => tables.crossing.river,
            Some(WaterKind::Lake) => tables.crossing.lake?,
        };
        let (usual, with_scouts) = match self.rules.map.places[exit.to].terrain {
            Terrain::Woods => (tables.movement.woods, tables.scouting.woods),
            Terrain::Mountain => (tables.movement.mountain, tables.scouting.mountain),
            _ => (tables.movement.clear, tables.movement.clear),
        };
        let is_scouted = self.has_scouts && with_scouts < usual;
        let terrain = if is_scouted { with_scouts } else { usual };
        Some(Price { cost: crossing + terrain, is_scouted })
    }

    /// `BATTEAU` and `EMBARKING`
    #[inline]
    fn cost_by_batteau(&self, from: Stop, exit: Exit<Place, Link>) -> Option<u8> {
        let table = &self.rules.tables.movement;
        if !exit.link.is_navigable || self.is_frozen || self.guns_over(exit.to).is_some() {
            return None;
        }
        if from.means == Means::Batteau {
            return Some(table.batteau);
        }
        let is_first_point = from.cost == 0 && self.force.spent == 0;
        let can_embark = is_first_point || !self.rules.options.movement;
        can_embark.then_some(table.embark + table.batteau)
    }

    /// `FORT_GUNS`: the fort that keeps batteaux out of this hex.
    #[inline]
    pub(super) fn guns_over(&self, place: Place) -> Option<Site> {
        let fort = (self.rules.map.forts_facing[place] & self.batteries).first()?;
        (!self.rules.is_hostile(self.state, place, self.state.side)).then_some(fort)
    }

    /// No step costs this force less.
    pub(super) fn cheapest_step(&self) -> u8 {
        let (table, scouting) = (&self.rules.tables.movement, &self.rules.tables.scouting);
        let usual = table.clear.min(table.woods).min(table.mountain);
        let across_country = usual.min(scouting.woods).min(scouting.mountain);
        if self.is_frozen { across_country } else { across_country.min(table.road).min(table.batteau) }
    }

    pub(super) fn check_entry(&self, place: Place) -> Result<(), Violation> {
        let side = self.state.side;
        if self.rules.map.places[place].is_box {
            require!(
                side == Side::French && !self.force.pieces.meets(self.rules.roster.units),
                EMISSARIES,
                "Only French leaders without units can leave by a map edge."
            );
        }
        if self.rules.is_hostile(self.state, place, side) {
            self.check_contact(place)?;
        }
        Ok(())
    }

    /// Whether the force may enter a hex with enemy units or an enemy fort.
    fn check_contact(&self, place: Place) -> Result<(), Violation> {
        let Self { rules, state, force, .. } = *self;
        let (side, enemy) = (state.side, state.side.enemy());
        let units = (force.pieces & rules.roster.units) | rules.field_units_at(state, place, side);
        let fort = rules.fort_at(state, place, enemy);
        require!(units.any(), CONTACT, "Leaders need units to enter a hex with enemy units or an enemy fort.");
        require!(
            fort.is_none() || !rules.is_war_party(units),
            WAR_PARTIES,
            "Native units cannot enter an enemy fort's hex without other units."
        );
        match force.purpose {
            Purpose::Activation => Ok(()),
            Purpose::Arrival => Err(ALLIANCE.refuse(format_args!("A new ally cannot move into the enemy."))),
            Purpose::Reserve => {
                let is_free_fort = fort.is_some_and(|site| !state.besieged.contains(site));
                require!(
                    self.has_enemy_just_come(place) && !is_free_fort,
                    RESERVE,
                    "A reserve cannot attack. It may meet the enemy only where he has just moved, \
                     and not at a fort that he holds freely."
                );
                Ok(())
            }
        }
    }

    fn has_enemy_just_come(&self, place: Place) -> bool {
        let Self { rules, state, .. } = *self;
        let enemies = rules.units_at(state, place, state.side.enemy());
        let has_marched_in = enemies.iter().any(|unit| state.came_from(unit).is_some());
        let is_fresh_landing = |site| state.landing_on(site).is_some() && !state.besieged.contains(site);
        has_marched_in || rules.map.site_in(place).is_some_and(is_fresh_landing)
    }
}

impl Montcalm {
    /// `CONTACT`: whether a force that enters here can go no further.
    pub fn is_stopping_place(&self, state: &State, place: Place) -> bool {
        self.map.places[place].is_box || self.is_hostile(state, place, state.side)
    }
}
