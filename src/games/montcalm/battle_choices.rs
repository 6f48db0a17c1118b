//! What a side may choose in a battle: its ground, another round, a retreat or a siege.

use smallvec::SmallVec;

use super::{
    Montcalm,
    command::Command,
    rules,
    state::{Battle, Stage, State},
    terms::{Place, Side},
};
use crate::engine::{Numbered, Violation, require};

impl Montcalm {
    pub(super) fn battle_choices(&self, state: &State, battle: Battle) -> SmallVec<[Command; 8]> {
        let mut choices = SmallVec::new();
        match battle.stage {
            Stage::Stand => {
                choices.extend(self.check_manning(state, battle).ok().map(|()| Command::Defend { inside: true }));
                choices.push(Command::Defend { inside: false });
            }
            Stage::Sortie => choices.extend([true, false].map(|join| Command::Sortie { join })),
            Stage::Approach | Stage::Press | Stage::Hold => {
                choices.extend(self.check_fighting(state, battle).ok().map(|()| Command::Fight {}));
                choices.extend(self.check_besieging(state, battle).ok().map(|()| Command::Besiege {}));
                let retreats = self.retreats(state, battle).into_iter();
                choices.extend(retreats.map(|place| Command::Retreat { to: self.atlas.get(place).id }));
            }
        }
        choices
    }

    pub(super) fn check_battle_choice(
        &self,
        state: &State,
        battle: Battle,
        command: &Command,
    ) -> Result<(), Violation> {
        match (battle.stage, command) {
            (Stage::Stand, Command::Defend { inside: true }) => self.check_manning(state, battle),
            (Stage::Stand, Command::Defend { .. }) | (Stage::Sortie, Command::Sortie { .. }) => Ok(()),
            (Stage::Stand | Stage::Sortie, _) => Err(self.out_of_sequence(state)),
            (_, Command::Fight {}) => self.check_fighting(state, battle),
            (_, Command::Besiege {}) => self.check_besieging(state, battle),
            (_, Command::Retreat { to }) => self.check_retreat(state, battle, self.atlas.find(*to)?),
            _ => Err(self.out_of_sequence(state)),
        }
    }

    fn check_manning(&self, state: &State, battle: Battle) -> Result<(), Violation> {
        let defenders = state.present(battle.place, state.side.enemy());
        require!(
            !self.is_war_party(defenders),
            rules::WAR_PARTIES,
            "Native units cannot defend inside without other units."
        );
        Ok(())
    }

    fn check_fighting(&self, state: &State, battle: Battle) -> Result<(), Violation> {
        require!(
            !(battle.walls && self.is_war_party(battle.fighting(state, state.side))),
            rules::WAR_PARTIES,
            "Native units cannot attack the walls without other units. Retreat."
        );
        Ok(())
    }

    pub(super) fn check_besieging(&self, state: &State, battle: Battle) -> Result<(), Violation> {
        require!(battle.walls, rules::SIEGE, "Only an attacker facing a defence inside the walls can lay siege.");
        self.check_fighting(state, battle)?;
        let [besiegers, garrison] =
            [state.side, state.side.enemy()].map(|side| self.units_at(state, battle.place, side).count());
        require!(garrison > 0, rules::WALLS, "A nominal garrison cannot be starved out. Storm it or retreat.");
        if battle.stormed {
            require!(self.options.forts_and_sieges, rules::SIEGE, "Once the storm has begun, fight on or retreat.");
            require!(besiegers > garrison, rules::SIEGE_AFTER_STORM, "A siege needs more units than the garrison has.");
        }
        require!(besiegers > garrison, rules::SIEGE, "A siege needs more units than the garrison has.");
        let has_just_landed = self.site_at(state, battle.place).and_then(|site| state.landing_on(site)).is_some();
        require!(
            self.options.louisbourg || !has_just_landed || battle.rounds > 0,
            rules::LANDING_SIEGE,
            "Without the Louisbourg module, a landing must fight before it can lay siege."
        );
        Ok(())
    }

    fn check_retreat(&self, state: &State, battle: Battle, to: Place) -> Result<(), Violation> {
        let retreats = self.retreats(state, battle);
        let is_relief =
            self.siege_at(state, battle.place).is_some_and(|site| state.holds(battle.chooser(state.side), site));
        let rule = if is_relief && self.options.forts_and_sieges { &rules::RELIEF } else { &rules::RETREAT };
        require!(
            retreats.contains(&to),
            rule,
            "The retreat cannot go to {}. It can go to {}.",
            self.atlas.get(to).name,
            self.any_of(retreats.iter().copied())
        );
        Ok(())
    }

    /// Where the choosing side can retreat. The battle's own hex stands for the inside of its fort.
    fn retreats(&self, state: &State, battle: Battle) -> SmallVec<[Place; 8]> {
        let (place, side) = (battle.place, battle.chooser(state.side));
        let pieces = battle.fighting(state, side) - state.inside;
        let mut retreats = SmallVec::new();
        if (pieces & self.roster.units).is_empty() {
            retreats.push(place);
            return retreats;
        }
        let can_enter_fort = self.fort_of(state, side, place).is_some_and(|site| match state.besieged.contains(site) {
            true => !self.options.forts_and_sieges,
            false => side != state.side && !self.is_war_party(pieces),
        });
        if can_enter_fort {
            retreats.push(place);
        }
        let landing = self.site_at(state, place).and_then(|site| state.landing_on(site));
        let port = landing
            .filter(|landing| self.check_ice(state, landing.on, landing.from).is_ok())
            .map(|landing| landing.from)
            .filter(|&port| side == Side::British && self.is_secure(state, port, side));
        retreats.extend(port.map(|port| self.place_of(port)));

        let attackers = battle.fighting(state, state.side);
        let is_entry = |hex: &Place| attackers.iter().any(|piece| state.came_from[piece.position()] == Some(*hex));
        let neighbours = self.atlas.get(place).links.iter().map(|link| link.to);
        let open = neighbours.filter(|&hex| !self.atlas.get(hex).is_box && !self.is_hostile(state, hex, side));
        let open = open.filter(|&hex| port.is_none_or(|port| self.place_of(port) != hex));
        if side != state.side {
            retreats.extend(open.filter(|hex| !is_entry(hex)));
        } else if port.is_some() || open.clone().any(|hex| is_entry(&hex)) {
            retreats.extend(open.filter(is_entry));
        } else {
            retreats.extend(open);
        }
        retreats
    }
}
