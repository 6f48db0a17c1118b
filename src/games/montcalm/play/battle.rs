//! The course of a battle, from its opening to its end. The attacker is the side whose step it is.

use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Battle, Event, Stage, State},
        rulebook::WAR_PARTIES,
        scenario::{Montcalm, Pieces, Place, Side},
    },
};

/// A nominal garrison takes as many hits as a unit.
pub const NOMINAL_GARRISON_HITS: u8 = 2;

impl Montcalm {
    pub(super) fn next_battle(&self, state: &State) -> Option<Place> {
        let mut stacks = state.stacks_of(state.own(state.side, state.on_map) & self.roster.units);
        stacks.find(|&(place, units)| self.has_to_fight(state, place, units)).map(|(place, _)| place)
    }

    /// A siege is quiet unless an attack was ordered, or both sides have units in the field.
    pub fn has_to_fight(&self, state: &State, place: Place, units: Pieces) -> bool {
        let Some(siege) = self.siege_at(state, place) else {
            return self.is_hostile(state, place, state.side);
        };
        let enemies = self.field_units_at(state, place, state.side.enemy());
        state.attacks.contains(siege) || (units - state.inside).any() && enemies.any()
    }

    pub(super) fn resolve_opening_of_battle(&self, place: Place, cx: &mut Resolution<Self>) {
        self.resolve_alarm(place, cx);
        self.resolve_disembarking(cx.state().stack(place), cx);

        let state = cx.state();
        let (attacker, defender) = (state.side, state.side.enemy());
        let attackers = self.units_at(state, place, attacker);
        let garrison = attackers & state.inside;
        let in_the_field = self.field_units_at(state, place, defender);
        let defenders = if in_the_field.any() { in_the_field } else { self.units_at(state, place, defender) };
        let siege = self.siege_at(state, place);
        let is_sally = garrison.any() && siege.is_some_and(|site| state.attacks.contains(site));
        let is_relief =
            garrison.any() || self.revision.reserves_relieve_forts() && siege.is_some() && in_the_field.any();
        let can_choose_ground = siege.is_none() && self.fort_at(state, place, defender).is_some();
        cx.emit(Event::BattleBegan {
            place: self.map.id(place),
            attacker,
            attackers: (attackers - garrison).count(),
            defenders: defenders.count(),
            natives: attackers.meets(self.roster.natives),
        });

        if is_sally {
            self.resolve_sortie(cx);
        } else if is_relief && self.options.forts_and_sieges {
            // `RELIEF`
            cx.emit(Event::BattlePaused { stage: Stage::Sortie });
        } else if in_the_field.is_empty() {
            self.resolve_manning_of_walls(cx);
        } else if can_choose_ground {
            cx.emit(Event::BattlePaused { stage: Stage::Stand });
        } else {
            self.resolve_round(cx);
        }
    }

    /// The besieged garrison comes out to fight.
    pub(super) fn resolve_sortie(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let garrison = state.stack(state.battle().place) & state.inside & self.roster.units;
        cx.emit(Event::GarrisonSallied { units: garrison.count() });
        self.resolve_round(cx);
    }

    /// `WALLS`
    pub(super) fn resolve_manning_of_walls(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let battle = state.battle();
        let has_units = self.units_at(state, battle.place, state.side.enemy()).any();
        let garrison = if has_units { 0 } else { NOMINAL_GARRISON_HITS };
        cx.emit(Event::WallsManned { place: self.map.id(battle.place), garrison });

        // A besieger who ordered the storm has already made his choice.
        if battle.is_ordered && battle.rounds == 0 {
            self.resolve_round(cx);
        } else {
            cx.emit(Event::BattlePaused { stage: Stage::Approach });
        }
    }

    pub(super) fn check_fighting(&self, state: &State, battle: Battle) -> Result<(), Violation> {
        require!(
            !(battle.is_at_walls && self.is_war_party(state.fighting(battle, state.side))),
            WAR_PARTIES,
            "Native units cannot attack the walls without other units. Retreat."
        );
        Ok(())
    }

    /// Whether the next round is against a nominal garrison, whose one shot cannot yet eliminate anybody.
    pub(super) fn is_round_without_risk(&self, state: &State, battle: Battle) -> bool {
        battle.has_nominal_garrison()
            && !state.fighting(battle, state.side).meets(battle.hit)
            && self.check_fighting(state, battle).is_ok()
    }

    pub(super) fn resolve_round(&self, cx: &mut Resolution<Self>) {
        let (attacker, defender) = (cx.state().side, cx.state().side.enemy());
        self.resolve_fire(cx);
        let battle = cx.state().battle();
        if battle.is_at_walls {
            self.resolve_native_garrison(cx.state().fighting(battle, defender), cx);
        }

        let has_units = |side| self.fighting_units(cx.state(), battle, side).any();
        let attackers_stand = has_units(attacker);
        let defenders_stand = has_units(defender) || battle.has_nominal_garrison();
        match (attackers_stand, defenders_stand) {
            (true, true) => cx.emit(Event::BattlePaused { stage: Stage::Press }),
            (true, false) => self.resolve_defeat_of_defender(cx),
            (false, true) => self.resolve_defeat_of_attacker(cx),
            (false, false) => cx.emit(Event::BattleEnded {}),
        }
    }

    pub(super) fn resolve_defeat_of_attacker(&self, cx: &mut Resolution<Self>) {
        self.resolve_major_victory(cx.state().side.enemy(), cx);
        cx.emit(Event::BattleEnded {});
    }

    /// The defenders are gone from the field, or from the walls. Their fort may still stand.
    pub(super) fn resolve_defeat_of_defender(&self, cx: &mut Resolution<Self>) {
        let (attacker, battle) = (cx.state().side, cx.state().battle());
        self.resolve_major_victory(attacker, cx);

        let state = cx.state();
        let Some(fort) = self.fort_at(state, battle.place, attacker.enemy()) else {
            return cx.emit(Event::BattleEnded {});
        };
        let can_take_fort = !self.is_war_party(state.present(battle.place, attacker));
        let is_quiet_siege = state.besieged.contains(fort) && !battle.is_ordered;
        if battle.is_at_walls && can_take_fort {
            cx.emit(Event::BattleEnded {});
            self.resolve_capture(fort, attacker, cx);
        } else if !battle.is_at_walls && is_quiet_siege {
            cx.emit(Event::BattleEnded {});
        } else {
            self.resolve_manning_of_walls(cx);
        }
    }

    /// Whether each side brought enough units for a Major Victory.
    pub fn is_large(&self, engaged: [u32; 2]) -> bool {
        engaged.iter().all(|&units| units >= self.tables.combat.major_units.into())
    }

    /// `MAJOR_VICTORY`, if the winner has earned one.
    fn resolve_major_victory(&self, winner: Side, cx: &mut Resolution<Self>) {
        let (table, battle) = (&self.tables.combat, cx.state().battle());
        let has_leader = cx.state().fighting(battle, winner).meets(self.roster.leaders);
        if self.is_large(battle.engaged) && has_leader && battle.losses[winner.enemy()] > 0 {
            cx.emit(Event::MajorVictoryWon { side: winner });
            self.resolve_shift(winner, table.major_shift, cx);
        }
    }
}
