//! The course of a battle, from its opening to its end.

use super::{
    Cx, Montcalm,
    command::Command,
    event::{Event, Loss},
    state::{Battle, Stage, State, Task},
    terms::{Pieces, Place, Side},
};

/// A nominal garrison takes as many hits as a unit.
const GARRISON_HITS: u8 = 2;

impl Battle {
    pub fn chooser(self, attacker: Side) -> Side {
        match self.stage {
            Stage::Stand | Stage::Hold => attacker.enemy(),
            Stage::Sortie | Stage::Approach | Stage::Press => attacker,
        }
    }

    /// A side's leaders and units in the fight.
    pub fn fighting(self, state: &State, side: Side) -> Pieces {
        let includes_garrison = if side == state.side { self.sortie } else { self.walls };
        let present = state.present(self.place, side);
        if includes_garrison { present } else { present - state.inside }
    }
}

impl Montcalm {
    /// Opens a battle for the side whose step it is, if any is left to fight.
    pub(super) fn open_next_battle(&self, cx: &mut Cx<'_>) -> bool {
        let state = cx.state();
        let mut stacks = state.stacks_of(state.own(state.side, state.on_map) & self.roster.units);
        let next = stacks.find(|&(place, units)| self.must_fight(state, place, units));
        drop(stacks);
        next.inspect(|&(place, _)| self.open_battle(place, cx)).is_some()
    }

    fn must_fight(&self, state: &State, place: Place, units: Pieces) -> bool {
        match self.siege_at(state, place) {
            Some(site) => {
                let enemies = self.units_at(state, place, state.side.enemy()) - state.inside;
                state.attacks.contains(site) || (units - state.inside).any() && enemies.any()
            }
            None => self.is_hostile(state, place, state.side),
        }
    }

    fn open_battle(&self, place: Place, cx: &mut Cx<'_>) {
        self.disembark(cx.state().stack(place), false, cx);
        let state = cx.state();
        let (attacker, defender) = (state.side, state.side.enemy());
        let (attackers, defenders) = (self.units_at(state, place, attacker), self.units_at(state, place, defender));
        let (garrison, in_the_field) = (attackers & state.inside, defenders - state.inside);
        let siege = self.siege_at(state, place);
        let is_sally = garrison.any() && siege.is_some_and(|site| state.attacks.contains(site));
        let can_choose_ground = siege.is_none() && self.fort_of(state, defender, place).is_some();
        cx.emit(Event::BattleBegan {
            place: self.atlas.get(place).id,
            attacker,
            attackers: (attackers - garrison).count(),
            defenders: if in_the_field.any() { in_the_field } else { defenders }.count(),
            natives: (attackers & self.roster.natives()).any(),
        });
        if is_sally {
            self.sally(garrison, cx);
        } else if garrison.any() && self.options.forts_and_sieges {
            // montcalm.relief
            cx.emit(Event::BattlePaused { stage: Stage::Sortie });
        } else if in_the_field.is_empty() {
            self.approach_walls(cx);
        } else if can_choose_ground {
            cx.emit(Event::BattlePaused { stage: Stage::Stand });
        } else {
            self.fight_round(cx);
        }
    }

    fn sally(&self, garrison: Pieces, cx: &mut Cx<'_>) {
        cx.emit(Event::GarrisonSallied { units: garrison.count() });
        self.fight_round(cx);
    }

    /// Makes a choice that has only one answer, and says whether it did.
    pub(super) fn make_forced_choice(&self, battle: Battle, cx: &mut Cx<'_>) -> bool {
        match self.battle_choices(cx.state(), battle).as_slice() {
            [only] => self.resolve_battle_choice(battle, only, cx),
            // montcalm.war_parties: they can neither storm the walls nor get away.
            [] => {
                self.lose(battle.fighting(cx.state(), cx.state().side) & self.roster.units, Loss::WentHome, cx);
                cx.emit(Event::BattleEnded {});
            }
            _ => return false,
        }
        true
    }

    pub(super) fn resolve_battle_choice(&self, battle: Battle, command: &Command, cx: &mut Cx<'_>) {
        match *command {
            Command::Defend { inside: true } => self.approach_walls(cx),
            Command::Sortie { join: true } => {
                self.sally(self.units_at(cx.state(), battle.place, cx.state().side) & cx.state().inside, cx);
            }
            Command::Fight {} if battle.stage == Stage::Press && !battle.walls => {
                cx.emit(Event::BattlePaused { stage: Stage::Hold });
            }
            Command::Retreat { to } => self.retreat(battle, self.atlas.place(to).unwrap_or(battle.place), cx),
            Command::Besiege {} => self.besiege(battle, cx),
            _ => self.fight_round(cx),
        }
    }

    fn fight_round(&self, cx: &mut Cx<'_>) {
        let Task::Battle(battle) = cx.state().task else { return };
        self.exchange_fire(battle, cx);
        let (attacker, defender) = (cx.state().side, cx.state().side.enemy());
        if battle.walls {
            self.disband_native_garrison(battle.fighting(cx.state(), defender), cx);
        }
        let state = cx.state();
        let Task::Battle(battle) = state.task else { return };
        let attackers_stand = (battle.fighting(state, attacker) & self.roster.units).any();
        let defenders_stand = (battle.fighting(state, defender) & self.roster.units).any() || battle.garrison > 0;
        match (attackers_stand, defenders_stand) {
            (true, true) => cx.emit(Event::BattlePaused { stage: Stage::Press }),
            (true, false) => self.carry_the_field(cx),
            (false, true) => self.repulse(cx),
            (false, false) => cx.emit(Event::BattleEnded {}),
        }
    }

    fn retreat(&self, battle: Battle, to: Place, cx: &mut Cx<'_>) {
        let state = cx.state();
        let side = battle.chooser(state.side);
        let pieces = battle.fighting(state, side) - state.inside;
        // A garrison stays where it is, and so do defenders who fall back on a fort that is not yet besieged.
        if pieces.any() && (to != battle.place || self.siege_at(state, to).is_some()) {
            cx.emit(Event::Retreated { pieces: self.roster.ids(pieces), to: self.atlas.get(to).id });
        }
        if side == cx.state().side { self.repulse(cx) } else { self.carry_the_field(cx) }
    }

    fn repulse(&self, cx: &mut Cx<'_>) {
        self.reward_victory(cx.state().side.enemy(), cx);
        cx.emit(Event::BattleEnded {});
    }

    /// The defenders are gone from the field, or from the walls.
    fn carry_the_field(&self, cx: &mut Cx<'_>) {
        let Task::Battle(battle) = cx.state().task else { return };
        let attacker = cx.state().side;
        self.reward_victory(attacker, cx);
        let state = cx.state();
        let fort = self.fort_of(state, attacker.enemy(), battle.place);
        let can_take = !self.is_war_party(state.present(battle.place, attacker));
        match fort {
            Some(site) if battle.walls && can_take => {
                cx.emit(Event::BattleEnded {});
                self.capture(site, attacker, cx);
            }
            Some(site) if battle.walls || battle.ordered || !state.besieged.contains(site) => self.approach_walls(cx),
            _ => cx.emit(Event::BattleEnded {}),
        }
    }

    /// montcalm.walls
    fn approach_walls(&self, cx: &mut Cx<'_>) {
        let Task::Battle(battle) = cx.state().task else { return };
        let defender = cx.state().side.enemy();
        let garrison = if self.units_at(cx.state(), battle.place, defender).any() { 0 } else { GARRISON_HITS };
        cx.emit(Event::WallsManned { place: self.atlas.get(battle.place).id, garrison });
        if battle.ordered && battle.rounds == 0 {
            self.fight_round(cx);
        } else {
            cx.emit(Event::BattlePaused { stage: Stage::Approach });
        }
    }

    /// montcalm.major_victory
    fn reward_victory(&self, winner: Side, cx: &mut Cx<'_>) {
        let Task::Battle(battle) = cx.state().task else { return };
        let table = &self.components.combat;
        let was_large = battle.engaged.iter().all(|&units| units >= table.major_units.into());
        let has_leader = (battle.fighting(cx.state(), winner) & self.roster.leaders).any();
        if was_large && has_leader && battle.has_lost[winner.enemy() as usize] {
            cx.emit(Event::MajorVictoryWon { side: winner });
            self.shift(winner, table.major_shift, cx);
        }
    }
}
