//! The battle being fought, and the sieges.

use super::phrases::{modifier_list, shifts};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted, listed},
    },
    games::montcalm::{
        model::{Battle, Loss, State, Task},
        play::Shot,
        rulebook::{BATTLE, SIEGE},
        scenario::{Montcalm, Side, Site},
    },
};

impl Montcalm {
    pub(super) fn battle_sheet(&self, state: &State) -> Option<Sheet> {
        let Task::Battle(battle) = state.task else { return None };
        let (attacker, defender) = (state.side, state.side.enemy());
        let ground = if battle.is_at_walls { "at the walls" } else { "in the field" };
        let mut text = format!(
            "The {} attack, and {} been fought. The {} are to choose. If it is fought out {ground}, the attackers' \
             chance of winning is {}.",
            attacker.name(),
            match battle.rounds {
                0 => "no round has".into(),
                1 => "1 round has".into(),
                rounds => format!("{rounds} rounds have"),
            },
            state.chooser(battle).name(),
            self.chance_to_win(state, battle),
        );
        if self.is_large(battle.engaged) {
            text += &format!(" A Major Victory of {} is at stake.", shifts(self.tables.combat.major_shift));
        }
        let sheet =
            Sheet::new(SheetKind::Battle, "battle", format_args!("The battle {}", self.at_place(state, battle.place)))
                .citing(&BATTLE)
                .saying(text)
                .columns(["Side", "Who", "Rating", "Modifiers", "In the next round", "Hits left"]);
        Some(sheet.rows(self.battle_rows(state, battle, attacker)).rows(self.battle_rows(state, battle, defender)))
    }

    fn battle_rows(&self, state: &State, battle: Battle, side: Side) -> Vec<Row> {
        let (pieces, shots) = (state.fighting(battle, side), self.next_shots(state, battle, side));
        let fire_of = |unit| match Vec::from_iter(shots.iter().filter(|shot| shot.unit == unit))[..] {
            [] => (String::new(), "Does not fire".into()),
            [shot] => (bonuses(shot), format!("Hits on {} or less", shot.highest_hit())),
            [shot, ..] => (bonuses(shot), format!("Fires twice, and hits on {} or less", shot.highest_hit())),
        };
        let mut rows = Vec::new();
        for leader in (pieces & self.roster.leaders).iter() {
            let values = self.leader(leader);
            let improved = if side == state.side { values.attack } else { values.defence };
            let effect = match self.senior_leader(pieces) {
                Some(senior) if senior.rank == values.rank => {
                    format!("Commands, and improves {}", counted(improved, "unit"))
                }
                _ => "Serves under his senior".into(),
            };
            rows.push(Row::of(cells![side.name(), self.name(leader), "", "", effect, ""]).on([self.pieces.id(leader)]));
        }
        for unit in self.roster.best_first(pieces) {
            let ((bonuses, fire), counter) = (fire_of(Some(unit)), &self.pieces[unit]);
            let hits_left = if battle.hit.contains(unit) { 1 } else { 2 };
            rows.push(
                Row::of(cells![side.name(), counter.name, counter.rating, bonuses, fire, hits_left]).on([counter.id]),
            );
        }
        if side != state.side && battle.has_nominal_garrison() {
            let ((bonuses, fire), rating) = (fire_of(None), self.tables.combat.garrison);
            rows.push(Row::of(cells![
                side.name(),
                "The nominal garrison",
                rating,
                bonuses,
                fire,
                battle.garrison_hits
            ]));
        }
        rows
    }

    pub(super) fn siege_sheet(&self, state: &State) -> Option<Sheet> {
        state.besieged.any().then(|| {
            Sheet::new(SheetKind::Battle, "sieges", "Sieges")
                .citing(&SIEGE)
                .saying(
                    "A place falls when no unit of its garrison is left. Either side can attack with an activation.",
                )
                .columns(["Place", "Garrison", "Besiegers", "Supply checks made", "Chance of loss at the next"])
                .rows(state.besieged.iter().map(|fort| self.siege_row(state, fort)))
        })
    }

    fn siege_row(&self, state: &State, fort: Site) -> Row {
        let (place, holder) = (self.map.place_of(fort), state.holder(fort).expect("a site with walls has a holder"));
        let garrison = self.names((state.stack(place) & state.inside).iter());
        let besiegers = self.names(state.present(place, holder.enemy()).iter());
        let risks =
            self.at_next_supply_check(state, holder).into_iter().flat_map(|then| self.risks(&then, place, holder));
        let hunger = risks.filter(|risk| risk.cause == Loss::Siege);
        let hunger = listed(hunger.map(|risk| format!("{} for {}", risk.chance, self.names(risk.units.iter()))));
        let hunger = if hunger.is_empty() { "None".into() } else { capitalised(&hunger) };
        Row::of(cells![self.site(fort).name, garrison, besiegers, state.siege_turns(fort), hunger])
            .on([self.map.id(place)])
    }
}

fn bonuses(shot: &Shot) -> String {
    modifier_list(shot.bonuses.map(|bonus| (bonus.amount, bonus.reason)))
}
