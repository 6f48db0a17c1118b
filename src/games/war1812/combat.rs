//! The automatic land battle. It yields a report, as a battle on the table does.

use super::{
    Cx, War1812,
    battle::Battle,
    force::{Position, Unit},
    report::{Loss, Report},
    rules::{COMBAT, COMMANDER_LOSSES},
    state::State,
    terms::*,
};
use crate::engine::{Roll, text};

const ROUT_MARGIN: u32 = 6;

impl War1812 {
    /// What `men` of the unit count for in battle.
    pub(super) fn unit_strength(&self, unit: &Unit, men: u32) -> u64 {
        let worth = self.worth[unit.kind as usize] + u32::from(unit.quality.veteran) + unit.quality.morale as u32 - 1;
        u64::from(men) * u64::from(worth)
    }

    pub(super) fn battle_strength(&self, state: &State, battle: &Battle, side: Side) -> u64 {
        battle.units(state, side).map(|unit| self.unit_strength(unit, battle.engaged(unit))).sum()
    }

    pub(super) fn has_works(&self, state: &State, battle: &Battle, site: Position, side: Side) -> bool {
        let is_its_fort = self.place(site.place).fortified && state.held[side].contains(site.place);
        let is_inside = site.leg.is_none() && battle.forces_of(state, side).any(|force| force.stands_at(site.place));
        is_its_fort && is_inside && battle.attacker != Some(side)
    }

    pub(super) fn roll_land_battle(&self, battle: &Battle, site: Position, cx: &mut Cx) -> Report {
        let totals = Side::BOTH.map(|side| self.roll_combat(battle, site, side, cx));
        let holds_ground = battle.attacker.map(Side::enemy);
        let winner = Side::BOTH.into_iter().find(|&side| totals[side] > totals[side.enemy()]).or(holds_ground);
        let mut report = self.usual_land_report(cx.state(), battle, winner, totals[0].abs_diff(totals[1]));
        for side in Side::BOTH {
            let Some(&leader) = battle.leader(cx.state(), side) else { continue };
            let name = self.commander_name(leader);
            let roll = Roll::new(&COMMANDER_LOSSES, 2, 6, text!("The fate of {name}"))
                .by(side.seat())
                .modifier((winner == Some(side.enemy())).into(), "defeated");
            if cx.roll(roll, |dice| if dice.total >= 12 { (true, "falls") } else { (false, "unhurt") }) {
                report.commanders_lost.push(leader.number);
            }
        }
        report
    }

    fn roll_combat(&self, battle: &Battle, site: Position, side: Side, cx: &mut Cx) -> i32 {
        let (state, combat, adjective) = (cx.state(), &self.parts.combat, side.adjective());
        let [own, enemy] = [side, side.enemy()].map(|side| self.battle_strength(state, battle, side));
        let column = combat.odds.iter().rfind(|odds| own > 0 && own * 100 >= enemy * u64::from(odds.percent));
        let is_surprised = battle.stratagem == Some((side.enemy(), Stratagem::Surprise));
        let sprang = |stratagem| i32::from(battle.stratagem == Some((side, stratagem)));
        let roll =
            Roll::new(&COMBAT, 2, 6, text!("The {adjective} side fights, with a strength of {own} against {enemy}"))
                .by(side.seat())
                .modifier(column.map_or(0, |odds| odds.modifier), "odds")
                .modifier(
                    (battle.initiative(state, side) > battle.initiative(state, side.enemy())).into(),
                    "better commander",
                )
                .modifier(combat.works * i32::from(self.has_works(state, battle, site, side) && !is_surprised), "works")
                .modifier(combat.ambush * sprang(Stratagem::Ambush), "ambush")
                .modifier(combat.surprise * sprang(Stratagem::Surprise), "surprise");
        cx.roll(roll, |dice| {
            let total = dice.total;
            (total, text!("scores {total}"))
        })
    }

    /// war1812.combat: what a battle won by this margin costs each side.
    pub(super) fn usual_land_report(
        &self,
        state: &State,
        battle: &Battle,
        winner: Option<Side>,
        margin: u32,
    ) -> Report {
        let mut report = Report { winner, ..Report::default() };
        let men = Side::BOTH.map(|side| u64::from(battle.men(state, side)));
        for side in Side::BOTH {
            let is_beaten = winner == Some(side.enemy());
            let lost =
                if is_beaten { men[side] * u64::from(10 + 4 * margin).min(60) / 100 } else { men[0].min(men[1]) / 10 };
            for unit in battle.units(state, side) {
                let share = (lost * u64::from(battle.engaged(unit)) / men[side].max(1)) as u32;
                report.losses.extend((share > 0).then_some(Loss { unit: unit.number, men: share }));
            }
            if is_beaten && margin >= ROUT_MARGIN {
                report.routed.extend(battle.units(state, side).map(|unit| unit.number));
                let captor = battle.units(state, side.enemy()).max_by_key(|unit| battle.engaged(unit));
                report.took_colours.extend(captor.map(|unit| unit.number));
            }
        }
        report
    }
}
