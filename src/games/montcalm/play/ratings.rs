//! What is added to a unit's rating when it fires: for ground or walls, a leader, and disorder.

use crate::games::montcalm::{
    model::{Battle, State},
    scenario::{Montcalm, Piece, Pieces, Side, SiteKind, Terrain},
};

#[derive(Clone, Copy)]
pub struct Bonus {
    pub amount: i32,
    pub reason: &'static str,
}

impl Bonus {
    pub(super) const NONE: Self = Self { amount: 0, reason: "" };
    /// `LEADERSHIP`
    const LED: Self = Self { amount: 1, reason: "leader" };
    /// `CAUGHT_AFLOAT`
    const DISORDERED: Self = Self { amount: -1, reason: "just landed from batteaux" };
}

impl Montcalm {
    /// The best of the firing units, as many as the side's senior leader improves.
    pub(super) fn led_units(&self, state: &State, battle: Battle, side: Side, firing: Pieces) -> Pieces {
        let Some(leader) = self.senior_leader(state.fighting(battle, side)) else {
            return Pieces::NONE;
        };
        let improved = if side == state.side { leader.attack } else { leader.defence };
        self.roster.best_first(firing).take(improved.into()).collect()
    }

    pub(super) fn bonuses(&self, state: &State, battle: Battle, unit: Piece, led: Pieces) -> [Bonus; 3] {
        let is_attacking = state.side_of(unit) == state.side;
        let ground = if is_attacking { self.obstacle(battle, unit) } else { self.cover(state, battle) };
        let leader = if led.contains(unit) { Bonus::LED } else { Bonus::NONE };
        let disorder = if state.disordered.contains(unit) { Bonus::DISORDERED } else { Bonus::NONE };
        [ground, leader, disorder]
    }

    /// What the walls, or else the `GROUND`, do to an attacking unit.
    fn obstacle(&self, battle: Battle, unit: Piece) -> Bonus {
        let (walls, combat) = (&self.tables.walls, &self.tables.combat);
        if battle.is_at_walls {
            if self.roster.drilled_troops().contains(unit) {
                return Bonus::NONE;
            }
            return Bonus { amount: walls.irregular_attack, reason: "irregular troops against walls" };
        }
        match self.map.places[battle.place].terrain {
            Terrain::Woods => Bonus { amount: combat.woods.attacker, reason: "woods" },
            Terrain::Mountain => Bonus { amount: combat.mountain.attacker, reason: "mountains" },
            _ => Bonus::NONE,
        }
    }

    /// What they do for any defender.
    pub(super) fn cover(&self, state: &State, battle: Battle) -> Bonus {
        let (walls, combat) = (&self.tables.walls, &self.tables.combat);
        if battle.is_at_walls {
            let site = self.site_at(state, battle.place).expect("walls stand at a site");
            return match self.site(site).kind {
                SiteKind::Fortress => Bonus { amount: walls.fortress, reason: "inside a fortress" },
                _ => Bonus { amount: walls.fort, reason: "inside a fort" },
            };
        }
        match self.map.places[battle.place].terrain {
            Terrain::Woods => Bonus { amount: combat.woods.defender, reason: "woods" },
            Terrain::Mountain => Bonus { amount: combat.mountain.defender, reason: "mountains" },
            _ => Bonus::NONE,
        }
    }
}
