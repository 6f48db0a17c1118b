//! `SURPRISE` and `AMBUSH`, and how `WOODCRAFT` widens them.

use crate::games::montcalm::{
    model::{Battle, State},
    scenario::{Montcalm, Pieces, Terrain},
};

impl Montcalm {
    /// The attackers who fire in a surprise, or none if there is no surprise.
    pub(super) fn surprisers(&self, state: &State, battle: Battle) -> Pieces {
        if battle.rounds > 0 || battle.is_at_walls {
            return Pieces::NONE;
        }
        let attackers = self.fighting_units(state, battle, state.side);
        let defenders = self.fighting_units(state, battle, state.side.enemy());
        let woodsmen = self.woodsmen(battle, attackers);
        let are_all_stealthy = attackers.is_within(woodsmen | self.roster.light_troops());
        let is_defence_wary = self.woodsmen(battle, defenders).any();
        if are_all_stealthy && !is_defence_wary { woodsmen } else { Pieces::NONE }
    }

    /// The defenders who fire twice.
    pub(super) fn ambushers(&self, state: &State, battle: Battle) -> Pieces {
        let is_at_site = self.site_at(state, battle.place).is_some();
        if is_at_site && !self.options.natives_and_raiding {
            return Pieces::NONE;
        }
        self.woodsmen(battle, self.fighting_units(state, battle, state.side.enemy()))
    }

    /// Those of one side's units who can use the battle's terrain to surprise or ambush.
    fn woodsmen(&self, battle: Battle, units: Pieces) -> Pieces {
        let has_woodcraft = self.options.natives_and_raiding;
        let has_cover = match self.map.places[battle.place].terrain {
            Terrain::Woods => true,
            Terrain::Mountain => has_woodcraft,
            _ => false,
        };
        let natives_and_rangers = units & (self.roster.natives | self.roster.rangers);
        if !has_cover || natives_and_rangers.is_empty() {
            Pieces::NONE
        } else if has_woodcraft {
            natives_and_rangers | (units & self.roster.light_troops())
        } else {
            natives_and_rangers
        }
    }
}
