//! Our own way of deciding a battle (`pontiac.auto_battle`). It ends in a report, as one on the
//! table does.

use std::fmt;

use crate::{
    engine::{Resolution, Roll, Seat, bands, text, wording::counted},
    games::pontiac::{
        model::{Battle, BattleKind, Loss, Report, State},
        rulebook::AUTO_BATTLE,
        scenario::{BattleResult, Force, Place, Pontiac, Side, Unit, UnitKind},
    },
};

/// So many figures add 1 to the battle roll, and fire one die.
pub const FIGURES_PER_DIE: u16 = 8;
const AVERAGE_OF_TWO_DICE: u32 = 7;
/// The percentage of the objective at which the British are beaten.
const LEAST_LOSS_FOR_DEFEAT: u16 = 50;

/// One side's fire.
struct Fire {
    who: &'static str,
    seat: Seat,
    dice: u16,
    /// The percentage of the dice's total that the enemy loses.
    percent: u16,
}

/// The figures that each side has had hit.
struct Hits {
    british: u16,
    warriors: u16,
}

impl Fire {
    fn native(battle: &Battle, result: &BattleResult) -> Self {
        let dice = battle.bands.into();
        Self { who: "Native", seat: Side::Native.seat(), dice, percent: result.british_losses }
    }

    fn british(state: &State, battle: &Battle, result: &BattleResult) -> Self {
        let dice = state.figures(battle.force).div_ceil(FIGURES_PER_DIE);
        Self { who: "British", seat: battle.commander.seat(), dice, percent: result.native_losses }
    }

    /// To the nearest whole figure.
    fn hits(&self, total: u32) -> u16 {
        ((total * u32::from(self.percent) + 50) / 100) as u16
    }

    /// With each die showing three and a half.
    fn average_hits(&self) -> u16 {
        self.hits(u32::from(self.dice) * AVERAGE_OF_TWO_DICE / 2)
    }
}

impl BattleResult {
    pub fn is_defeat(&self) -> bool {
        self.objective_lost >= LEAST_LOSS_FOR_DEFEAT
    }
}

impl Pontiac {
    pub fn resolve_auto_battle(&self, battle: Battle, cx: &mut Resolution<Self>) {
        let result = self.roll_battle(&battle, cx);
        let native_fire = Fire::native(&battle, result);
        let british_fire = Fire::british(cx.state(), &battle, result);
        let hits = Hits {
            british: self.roll_fire(native_fire, battle.place, cx),
            warriors: self.roll_fire(british_fire, battle.place, cx),
        };
        let report = self.report_of(cx.state(), &battle, result, hits);
        self.resolve_aftermath(battle, &report, cx);
    }

    /// The words of its roll.
    pub fn purpose_of_battle(&self, battle: &Battle) -> impl fmt::Display {
        let (number, name) = (battle.number, self.map.name(battle.place));
        let is_plain = self.revision.leaves_out_battle_numbers();
        fmt::from_fn(
            move |f| if is_plain { write!(f, "The battle at {name}") } else { write!(f, "Battle {number} at {name}") },
        )
    }

    fn roll_battle(&self, battle: &Battle, cx: &mut Resolution<Self>) -> &BattleResult {
        let roll = Roll::new(&AUTO_BATTLE, 2, 6, self.purpose_of_battle(battle))
            .by(battle.commander.seat())
            .modifiers(self.battle_modifiers(cx.state(), battle.kind, battle.force, battle.bands));
        cx.roll(roll, |dice| {
            let result = self.battle_result(dice.total);
            (result, &result.name)
        })
    }

    pub fn battle_modifiers(
        &self,
        state: &State,
        kind: BattleKind,
        force: Force,
        bands: u8,
    ) -> [(i32, &'static str); 5] {
        let table = self.battle_table.modifiers;
        let companies = force & state.companies;
        let has = |wanted| companies.iter().any(|unit| self.army.units[unit].kind == wanted);
        let only_if = |applies: bool, value: i32| if applies { value } else { 0 };

        // To the nearest whole point.
        let strength = (state.figures(force) + FIGURES_PER_DIE / 2) / FIGURES_PER_DIE;
        let ground = match kind {
            BattleKind::Land => (table.land, "on the march"),
            BattleKind::Batteaux => (table.batteaux, "caught in camp"),
            BattleKind::Ship => (table.ship, "high sides"),
            BattleKind::Relief => (table.relief, "a defended camp"),
        };
        let specialists = match kind {
            BattleKind::Land | BattleKind::Batteaux => {
                let has_light_troops = has(UnitKind::Light) || has(UnitKind::Rangers);
                (only_if(has_light_troops, table.light_troops), "light troops")
            }
            BattleKind::Ship => (self.guns_afloat(force) / table.guns_per_point, "ship's guns"),
            BattleKind::Relief => (only_if(has(UnitKind::Grenadier), table.grenadiers), "grenadiers"),
        };
        [
            (strength.into(), "British strength"),
            (-i32::from(bands), "bands of warriors"),
            ground,
            specialists,
            (only_if(force.meets(self.army.headquarters), table.headquarters), "headquarters"),
        ]
    }

    fn guns_afloat(&self, force: Force) -> i32 {
        let ships = (force & self.army.ships).iter().map(|ship| self.army.ship(ship));
        ships.map(|ship| i32::from(ship.cannon + ship.swivels)).sum()
    }

    pub fn battle_result(&self, total: i32) -> &BattleResult {
        bands::from(&self.battle_table.results, total, |result| result.least_total)
    }

    fn roll_fire(&self, fire: Fire, place: Place, cx: &mut Resolution<Self>) -> u16 {
        let (who, name, percent) = (fire.who, self.map.name(place), fire.percent);
        // In revision 1, an umpire's corrections can let a ship carry off a force that has yet to fight, and sink
        // with it. It still fires one die.
        let dice = fire.dice.max(1);
        let purpose = text!("{who} fire at {name}, {percent}% of it telling");
        cx.roll(Roll::new(&AUTO_BATTLE, dice.into(), 6, purpose).by(fire.seat), |dice| {
            let hits = fire.hits(dice.total as u32);
            (hits, counted(hits, "hit"))
        })
    }

    /// What a row of the table gives with average fire dice: a model for players to edit.
    pub fn typical_report(&self, state: &State, battle: &Battle, result: &BattleResult) -> Report {
        let hits = Hits {
            british: Fire::native(battle, result).average_hits(),
            warriors: Fire::british(state, battle, result).average_hits(),
        };
        self.report_of(state, battle, result, hits)
    }

    /// The same for the likeliest total of two dice.
    pub fn middling_report(&self, state: &State, battle: &Battle) -> Report {
        self.typical_report(state, battle, self.battle_result(AVERAGE_OF_TWO_DICE as i32))
    }

    /// The winner always keeps a figure standing, and the baggage lost is rounded the winner's way.
    fn report_of(&self, state: &State, battle: &Battle, result: &BattleResult, hits: Hits) -> Report {
        let hundredths = u32::from(battle.baggage(state)) * u32::from(result.objective_lost);
        if result.is_defeat() {
            Report {
                losses: self.losses_from(state, battle.force, hits.british, None),
                warriors_lost: hits.warriors.min(battle.warriors() - 1),
                destroyed: hundredths.div_ceil(100) as u16,
                taken: battle.kind == BattleKind::Ship,
            }
        } else {
            let survivor = (battle.force & self.army.ships).first().or(battle.force.first());
            Report {
                losses: self.losses_from(state, battle.force, hits.british, survivor),
                warriors_lost: hits.warriors.min(battle.warriors()),
                destroyed: (hundredths / 100) as u16,
                taken: battle.kind == BattleKind::Relief,
            }
        }
    }

    /// Hits fall on each unit in turn, on headquarters only when the rest are down, and on officers
    /// last. The `survivor` keeps its last figure.
    fn losses_from(&self, state: &State, force: Force, mut hits: u16, survivor: Option<Unit>) -> Vec<Loss> {
        let can_lose = |unit: Unit| {
            let figures = state.units[unit].figures;
            if survivor == Some(unit) { figures.saturating_sub(1) } else { figures }
        };
        let mut losses = Vec::new();
        for group in [force - self.army.headquarters, force & self.army.headquarters] {
            let mut fallen = vec![0; group.len()];
            for round in 1..=group.iter().map(can_lose).fold(0, u8::max) {
                for (unit, casualties) in group.iter().zip(&mut fallen) {
                    if hits > 0 && round <= can_lose(unit) {
                        *casualties += 1;
                        hits -= 1;
                    }
                }
            }
            for (unit, casualties) in group.iter().zip(fallen) {
                if casualties > 0 {
                    let now = state.units[unit];
                    let officer = now.has_officer && casualties == now.figures;
                    losses.push(Loss { unit: self.army.id(unit), casualties, officer });
                }
            }
        }
        losses
    }
}
