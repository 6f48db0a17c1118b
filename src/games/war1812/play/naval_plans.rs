//! A side's sealed plan for its navy, which is opened once both sides have passed.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, NavalPlan, ShipNo, ShipStatus, Sortie, Stage, State},
        rulebook::{BLOCKADE, NAVAL_PLANS, PLANNING, SORTIE, WARSHIPS},
        scenario::{Side, War1812, Waters, WatersSet},
    },
};

impl State {
    /// A sealed plan is the side's last word to its navy this month.
    pub(super) fn check_navy_is_free(&self, side: Side) -> Result<(), Violation> {
        require!(!self.navy.has_plan(side), NAVAL_PLANS, "The navy has its sealed plan for this month.");
        Ok(())
    }
}

impl NavalPlan {
    pub fn into_command(self, side: Side) -> Command {
        let Self { blockade, raiders, sorties } = self;
        let (blockade, raiders) = ((side == Side::British).then_some(blockade), (side == Side::Us).then_some(raiders));
        Command::PlanNavy { blockade, raiders, sorties }
    }
}

impl War1812 {
    pub(super) fn list_naval_plans(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        if !state.navy.has_plan(side) {
            actions.extend(self.likely_changes(state, side).into_iter().map(|plan| plan.into_command(side)));
        }
    }

    /// The plan that would change nothing.
    pub fn standing_plan(&self, state: &State, side: Side) -> NavalPlan {
        match side {
            Side::Us => {
                NavalPlan { raiders: self.ocean_ships(state, ShipStatus::Raiding).collect(), ..NavalPlan::NONE }
            }
            Side::British => NavalPlan { blockade: self.waters.ids(state.navy.blockaded.iter()), ..NavalPlan::NONE },
        }
    }

    /// Every ocean ship raids, or every half squadron has a coast.
    pub fn usual_plan(&self, state: &State, side: Side) -> NavalPlan {
        match side {
            Side::Us => NavalPlan { raiders: self.ships_at_sea(state).collect(), ..NavalPlan::NONE },
            Side::British => {
                NavalPlan { blockade: self.waters.ids(self.fullest_blockade(state).iter()), ..NavalPlan::NONE }
            }
        }
    }

    /// The usual plan if it changes anything, and the same with each sortie. They follow from public facts alone.
    pub(super) fn likely_changes(&self, state: &State, side: Side) -> Vec<NavalPlan> {
        let usual = self.usual_plan(state, side);
        let can_sail = |&waters: &Waters| self.check_planned_sortie(state, Sortie { side, waters }).is_ok();
        let on_lakes = self.sets.lakes.iter().filter(can_sail);
        let mut plans =
            Vec::from_iter(on_lakes.map(|it| NavalPlan { sorties: vec![self.waters.id(it)], ..usual.clone() }));
        if side == Side::Us {
            let coast = self.weakest_coast(state).filter(can_sail);
            plans.extend(coast.map(|it| NavalPlan { sorties: vec![self.waters.id(it)], ..NavalPlan::NONE }));
        }
        if usual != self.standing_plan(state, side) {
            plans.insert(0, usual);
        }
        plans
    }

    /// What is left out stays as it is. The plan has its lists in the scenario's order.
    pub fn check_naval_plan(
        &self,
        state: &State,
        side: Side,
        blockade: Option<&[Id]>,
        raiders: Option<&[ShipNo]>,
        sorties: &[Id],
    ) -> Result<NavalPlan, Violation> {
        require!(self.revision.seals_naval_plans(), PLANNING, "In this revision the navy has only open orders.");
        state.check_stage(Stage::Orders)?;
        state.check_navy_is_free(side)?;
        let mut plan = self.standing_plan(state, side);
        if let Some(coasts) = blockade {
            plan.blockade = self.waters.ids(self.check_stations(state, side, coasts)?.iter());
        }
        if let Some(named) = raiders {
            require!(side == Side::Us, WARSHIPS, "Only the United States raids commerce.");
            plan.raiders = self.ships_at_sea(state).filter(|ship| named.contains(ship)).collect();
            require!(plan.raiders.len() == named.len(), WARSHIPS, "Name finished ocean ships, each once.");
        }
        let sorties = self.find_waters(sorties)?;
        for waters in sorties.iter() {
            self.check_planned_sortie(state, Sortie { side, waters })?;
        }
        let at_sea = (sorties & self.sets.coasts).len();
        require!(at_sea <= 1, SORTIE, "The ocean fleet sails against one coast in a month.");
        let has_a_fleet = at_sea == 0 || plan.raiders.len() < self.ships_at_sea(state).count();
        require!(has_a_fleet, SORTIE, "A sortie needs ships that are not raiding.");
        Ok(NavalPlan { sorties: self.waters.ids(sorties.iter()), ..plan })
    }

    fn check_stations(&self, state: &State, side: Side, coasts: &[Id]) -> Result<WatersSet, Violation> {
        let (coasts, most) = (self.find_waters(coasts)?, state.navy.half_squadrons);
        let may_blockade = side == Side::British && coasts.is_within(self.sets.coasts);
        require!(may_blockade, BLOCKADE, "Britain blockades coastal areas.");
        require!(coasts.count() <= most, BLOCKADE, "Britain has half squadrons for {most} of the coasts.");
        (state.navy.blockaded - coasts).iter().try_for_each(|coast| self.check_withdrawal(state, coast))?;
        Ok(coasts)
    }

    fn find_waters(&self, ids: &[Id]) -> Result<WatersSet, Violation> {
        let found = ids.iter().map(|&id| self.waters.find(id)).collect::<Result<WatersSet, _>>()?;
        require!(found.len() == ids.len(), NAVAL_PLANS, "Name each lake or coast once in a list.");
        Ok(found)
    }

    pub(super) fn resolve_naval_plan(&self, side: Side, plan: NavalPlan, cx: &mut Resolution<Self>) {
        cx.emit(Event::NavalPlanMade { side });
        cx.emit(Event::NavalPlanSealed { side, plan });
    }

    /// Both are shown before either takes effect. A plan is carried out as far as an umpire has left it possible.
    pub(super) fn resolve_opening_of_plans(&self, cx: &mut Resolution<Self>) {
        let sealed = Side::BOTH.map(|side| Some((side, cx.state().navy.plans[side].clone()?)));
        for (side, plan) in sealed.iter().flatten().cloned() {
            cx.emit(Event::NavalPlanOpened { side, plan });
        }
        for (side, plan) in sealed.into_iter().flatten() {
            match side {
                Side::Us => self.resolve_duties(&plan.raiders, cx),
                Side::British => {
                    self.resolve_stations(plan.blockade.iter().map(|&id| self.waters.known(id)).collect(), cx)
                }
            }
            for waters in plan.sorties {
                cx.emit(Event::SortieOrdered { side, waters });
            }
        }
    }
}
