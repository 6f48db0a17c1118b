//! Laying siege. The garrison's hunger is in `supply`, and the end of a siege in `aftermath`.

use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Battle, Event, State},
        rulebook::{LANDING_SIEGE, SIEGE, SIEGE_AFTER_STORM, WALLS},
        scenario::{Montcalm, Site},
    },
};

impl Montcalm {
    pub fn can_besiege(&self, state: &State, battle: Battle) -> bool {
        self.check_besieging(state, battle).is_ok()
    }

    pub(super) fn check_besieging(&self, state: &State, battle: Battle) -> Result<Site, Violation> {
        require!(battle.is_at_walls, SIEGE, "Only an attacker facing a defence inside the walls can lay siege.");
        self.check_fighting(state, battle)?;

        let besiegers = self.units_at(state, battle.place, state.side);
        let garrison = self.units_at(state, battle.place, state.side.enemy());
        require!(garrison.any(), WALLS, "A nominal garrison cannot be starved out. Storm it or retreat.");
        require!(
            !battle.has_stormed || self.options.forts_and_sieges,
            SIEGE,
            "Once the storm has begun, fight on or retreat."
        );
        let rule = if battle.has_stormed { &SIEGE_AFTER_STORM } else { &SIEGE };
        require!(besiegers.count() > garrison.count(), rule, "A siege needs more units than the garrison has.");

        let fort = self.site_at(state, battle.place).expect("walls stand at a site");
        let is_unfought_landing = state.landing_on(fort).is_some() && battle.rounds == 0;
        require!(
            self.options.louisbourg || !is_unfought_landing,
            LANDING_SIEGE,
            "Without the Louisbourg module, a landing must fight before it can lay siege."
        );
        Ok(fort)
    }

    pub(super) fn resolve_besieging(&self, fort: Site, cx: &mut Resolution<Self>) {
        cx.emit(Event::BattleEnded {});
        // Besiegers who break off a storm go back to the siege that they had.
        if cx.state().besieged.contains(fort) {
            return;
        }
        cx.emit(Event::SiegePressed { site: self.map.sites.id(fort), turns: 0 });
        // `SIEGE_AFTER_STORM` puts this check off.
        if !self.options.forts_and_sieges {
            self.resolve_forage(self.map.place_of(fort), cx.state().side, cx);
        }
    }
}
