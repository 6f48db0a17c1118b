//! What a side may choose in a battle: its ground, another round, a siege or a retreat.

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Battle, Command, Event, Stage, State},
        rulebook::{RELIEF, WAR_PARTIES},
        scenario::{Montcalm, Pieces, Place, Site},
    },
};

/// A choice that the rules allow.
#[derive(Clone, Copy)]
pub enum BattleChoice {
    DefendInside,
    DefendOutside,
    /// The garrison joins its relief.
    Sortie,
    StayInside,
    Fight,
    Besiege(Site),
    Retreat(Place),
}

impl Montcalm {
    pub(super) fn battle_choices(&self, state: &State, battle: Battle) -> SmallVec<[BattleChoice; 10]> {
        let mut choices = SmallVec::new();
        match battle.stage {
            Stage::Stand => {
                choices.extend(self.check_manning(state, battle));
                choices.push(BattleChoice::DefendOutside);
            }
            Stage::Sortie => choices.extend([BattleChoice::Sortie, BattleChoice::StayInside]),
            Stage::Approach | Stage::Press | Stage::Hold => {
                choices.extend(self.check_fighting(state, battle).map(|()| BattleChoice::Fight));
                choices.extend(self.check_besieging(state, battle).map(BattleChoice::Besiege));
                choices.extend(self.retreats(state, battle).into_iter().map(BattleChoice::Retreat));
            }
        }
        choices
    }

    pub(super) fn list_battle_choices(&self, state: &State, battle: Battle, actions: &mut Vec<Command>) {
        actions.extend(self.battle_choices(state, battle).into_iter().map(|choice| match choice {
            BattleChoice::DefendInside => Command::Defend { inside: true },
            BattleChoice::DefendOutside => Command::Defend { inside: false },
            BattleChoice::Sortie => Command::Sortie { join: true },
            BattleChoice::StayInside => Command::Sortie { join: false },
            BattleChoice::Fight => Command::Fight {},
            BattleChoice::Besiege(_) => Command::Besiege {},
            BattleChoice::Retreat(place) => Command::Retreat { to: self.map.id(place) },
        }));
    }

    pub fn check_manning(&self, state: &State, battle: Battle) -> Result<BattleChoice, Violation> {
        require!(
            !self.is_war_party(state.present(battle.place, state.side.enemy())),
            WAR_PARTIES,
            "Native units cannot defend inside without other units."
        );
        require!(
            !self.shut_out(state, battle).meets(self.roster.units),
            RELIEF,
            "A reserve that came after the enemy cannot pass him to enter the fort."
        );
        Ok(BattleChoice::DefendInside)
    }

    /// `RELIEF`: the reserves that found the attacker already before their fort. No other defender has just moved.
    pub(super) fn shut_out(&self, state: &State, battle: Battle) -> Pieces {
        let defender = state.side.enemy();
        let applies = self.revision.reserves_relieve_forts()
            && self.options.forts_and_sieges
            && self.fort_at(state, battle.place, defender).is_some();
        state.present(battle.place, defender).filter(|piece| applies && state.came_from(piece).is_some())
    }

    pub(super) fn resolve_battle_choice(&self, choice: BattleChoice, cx: &mut Resolution<Self>) {
        let battle = cx.state().battle();
        match choice {
            BattleChoice::DefendInside => self.resolve_manning_of_walls(cx),
            BattleChoice::Sortie => self.resolve_sortie(cx),
            // A defender in the field may retreat before the next round.
            BattleChoice::Fight if battle.stage == Stage::Press && !battle.is_at_walls => {
                cx.emit(Event::BattlePaused { stage: Stage::Hold });
            }
            BattleChoice::Fight | BattleChoice::DefendOutside | BattleChoice::StayInside => self.resolve_round(cx),
            BattleChoice::Besiege(fort) => self.resolve_besieging(fort, cx),
            BattleChoice::Retreat(to) => self.resolve_retreat(battle, to, cx),
        }
    }

    /// `WAR_PARTIES`: attackers who can neither storm the walls nor get away go home.
    pub(super) fn resolve_stranded_war_party(&self, battle: Battle, cx: &mut Resolution<Self>) {
        self.resolve_homecoming(cx.state().fighting(battle, cx.state().side), cx);
        cx.emit(Event::BattleEnded {});
    }
}
