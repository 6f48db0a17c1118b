//! Our own way of deciding a battle (`pontiac.auto_battle`). It ends in a report, as the table does.

use super::{
    Cx, Pontiac,
    army::Force,
    battle::{Battle, BattleKind, BattleNumber, Loss, Report},
    components::UnitKind,
    rules,
    seats::NATIVE,
    state::State,
    tables::BattleResult,
};
use crate::engine::{Roll, text, wording::counted};

const FIGURES_PER_DIE: u16 = 8;

impl Pontiac {
    pub(super) fn fight_with_dice(&self, number: BattleNumber, cx: &mut Cx) {
        let Some(battle) = cx.state().battle(number).cloned() else { return };
        let name = self.map.name(battle.place);
        let roll = Roll::new(&rules::AUTO_BATTLE, 2, 6, text!("Battle {number} at {name}")).by(battle.commander);
        let modifiers = self.battle_modifiers(cx.state(), battle.kind, battle.force, battle.bands);
        let roll = roll.modifiers(modifiers);
        let result = cx.roll(roll, |dice| {
            let result = self.battle_result(dice.total);
            (result, &result.name)
        });

        let british_dice = cx.state().figures(battle.force).div_ceil(FIGURES_PER_DIE);
        let mut fire = |who: &'static str, seat, dice: u16, percent: u16| {
            let purpose = text!("{who} fire at {name}, {percent}% of it telling");
            cx.roll(Roll::new(&rules::AUTO_BATTLE, dice.into(), 6, purpose).by(seat), |dice| {
                let hits = share(dice.total as u32, percent);
                (hits, counted(hits, "hit"))
            })
        };
        let british_hit = fire("Native", NATIVE, battle.bands.into(), result.british_losses);
        let warriors_hit = fire("British", battle.commander, british_dice, result.native_losses);
        let report = self.write_report(cx.state(), &battle, result, british_hit, warriors_hit);
        self.settle_battle(number, &report, cx);
    }

    pub(super) fn battle_modifiers(
        &self,
        state: &State,
        kind: BattleKind,
        force: Force,
        bands: u8,
    ) -> [(i32, &'static str); 5] {
        let table = self.tables.battles.modifiers;
        let has = |wanted| (force & state.companies).iter().any(|unit| self.army.units[unit].kind == wanted);
        let only_if = |applies: bool, value: i32| if applies { value } else { 0 };
        let screen = (only_if(has(UnitKind::Light) || has(UnitKind::Rangers), table.light_troops), "light troops");
        let guns = force.iter().map(|unit| self.army.ship(unit)).map(|ship| i32::from(ship.cannon + ship.swivels));
        let (ground, specialists) = match kind {
            BattleKind::Land => ((table.land, "on the march"), screen),
            BattleKind::Batteaux => ((table.batteaux, "caught in camp"), screen),
            BattleKind::Ship => ((table.ship, "high sides"), (guns.sum::<i32>() / table.guns_per_point, "ship's guns")),
            BattleKind::Relief => {
                ((table.relief, "a defended camp"), (only_if(has(UnitKind::Grenadier), table.grenadiers), "grenadiers"))
            }
        };
        [
            (((state.figures(force) + FIGURES_PER_DIE / 2) / FIGURES_PER_DIE).into(), "British strength"),
            (-i32::from(bands), "bands of warriors"),
            ground,
            specialists,
            (only_if(force.meets(self.army.headquarters), table.headquarters), "headquarters"),
        ]
    }

    pub(super) fn battle_result(&self, total: i32) -> &BattleResult {
        let results = &self.tables.battles.results;
        &results[results.iter().rposition(|result| result.least_total <= total).unwrap_or(0)]
    }

    /// What a row of the table gives with average fire dice: a model for players to edit.
    pub(super) fn typical_report(&self, state: &State, battle: &Battle, result: &BattleResult) -> Report {
        let average = |dice: u16, percent| share(u32::from(dice) * 7 / 2, percent);
        let british_dice = state.figures(battle.force).div_ceil(FIGURES_PER_DIE);
        let british_hit = average(battle.bands.into(), result.british_losses);
        self.write_report(state, battle, result, british_hit, average(british_dice, result.native_losses))
    }

    /// The winner always keeps a figure standing.
    fn write_report(
        &self,
        state: &State,
        battle: &Battle,
        result: &BattleResult,
        british_hit: u16,
        warriors_hit: u16,
    ) -> Report {
        let is_beaten = result.is_defeat();
        let hundredths = u32::from(battle.baggage(state)) * u32::from(result.objective_lost);
        Report {
            losses: self.spread_casualties(state, battle.force, british_hit, is_beaten),
            warriors_lost: warriors_hit.min(battle.warriors().saturating_sub(is_beaten.into())),
            destroyed: if is_beaten { hundredths.div_ceil(100) } else { hundredths / 100 } as u16,
            taken: battle.kind == if is_beaten { BattleKind::Ship } else { BattleKind::Relief },
        }
    }

    /// Hits fall on each unit in turn, on headquarters only when the rest are down, and on officers last.
    fn spread_casualties(&self, state: &State, force: Force, mut hits: u16, is_beaten: bool) -> Vec<Loss> {
        let survivor = (force & self.army.ships).first().or(force.first()).filter(|_| !is_beaten);
        let mut losses = Vec::new();
        for group in [force - self.army.headquarters, force & self.army.headquarters] {
            let mut fallen: Vec<(usize, u8)> = group.iter().map(|unit| (unit, 0)).collect();
            for round in 1..=group.iter().map(|unit| state.units[unit].figures).max().unwrap_or(0) {
                for (unit, casualties) in &mut fallen {
                    if hits > 0 && round + u8::from(survivor == Some(*unit)) <= state.units[*unit].figures {
                        (*casualties, hits) = (round, hits - 1);
                    }
                }
            }
            losses.extend(fallen.into_iter().filter(|&(_, casualties)| casualties > 0).map(|(unit, casualties)| {
                let now = state.units[unit];
                Loss { unit: self.army.id(unit), casualties, officer: now.has_officer && casualties == now.figures }
            }));
        }
        losses
    }
}

impl BattleResult {
    pub fn is_defeat(&self) -> bool {
        self.objective_lost >= 50
    }
}

/// To the nearest whole number.
fn share(total: u32, percent: u16) -> u16 {
    ((total * u32::from(percent) + 50) / 100) as u16
}
