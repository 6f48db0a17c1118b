//! The battle table and its modifiers.

use super::sheets_charts::{chart, signed_row};
use crate::{
    engine::{
        sheet::{Row, Sheet, cells},
        tabletop::BattleMode,
        wording::{capitalised, counted},
    },
    games::pontiac::{
        play::FIGURES_PER_DIE,
        rulebook::AUTO_BATTLE,
        scenario::{Pontiac, Side},
    },
};

impl Pontiac {
    pub(super) fn battle_chart(&self) -> Sheet {
        let results = &self.battle_table.results;
        let rows = results.iter().enumerate().map(|(at, result)| {
            let (least, most) = (result.least_total, results.get(at + 1).map(|next| next.least_total - 1));
            let totals = match most {
                None if at == 0 => "Any".to_owned(),
                None => format!("{least} or more"),
                Some(most) if at == 0 => format!("{most} or less"),
                Some(most) if most == least => least.to_string(),
                Some(most) => format!("{least} to {most}"),
            };
            let winner = if result.is_defeat() { Side::Native } else { Side::British };
            let shares = [result.objective_lost, result.british_losses, result.native_losses];
            let [baggage, british, native] = shares.map(|share| format!("{share}%"));
            Row::of(cells![totals, capitalised(&result.name), winner.adjective(), baggage, british, native])
        });
        let usage = match self.options.battles {
            BattleMode::Auto => "",
            BattleMode::Tabletop => " In this game it only suggests reports, and settles a dispute that will not end.",
        };
        let whose = if self.revision.pools_casualties() { "all the British" } else { "each British unit's" };
        chart("battle_table", "The battle table", &AUTO_BATTLE)
            .saying(format_args!(
                "The British roll two dice, with the battle modifiers. Each side then rolls a fire die for every \
                 {FIGURES_PER_DIE} figures or part, and the enemy loses a share of the total. Half of {whose} \
                 casualties come back. This way of deciding battles is a reconstruction, and not the \
                 designer's.{usage}"
            ))
            .columns([
                "Total",
                "Result",
                "Winner",
                "Wagons or batteaux lost",
                "Share of Native fire",
                "Share of British fire",
            ])
            .rows(rows)
    }

    pub(super) fn modifiers_chart(&self) -> Sheet {
        let table = self.battle_table.modifiers;
        let rows = [
            (&*format!("Every {FIGURES_PER_DIE} British figures, to the nearest"), 1),
            ("Each band of warriors", -1),
            ("Any headquarters", table.headquarters),
            ("A column on the march", table.land),
            ("A convoy caught in camp", table.batteaux),
            ("Light infantry or rangers in a column or convoy", table.light_troops),
            ("A sortie against a defended camp", table.relief),
            ("Grenadiers in a sortie", table.grenadiers),
            ("A ship's high sides", table.ship),
            (&*format!("For a ship, every {}", counted(table.guns_per_point, "gun")), 1),
        ];
        chart("battle_modifiers", "Battle modifiers", &AUTO_BATTLE)
            .saying("They are added to the two dice of a battle. They are a reconstruction, and not the designer's.")
            .columns(["For", "Modifier"])
            .rows(rows.into_iter().filter(|&(_, value)| value != 0).map(signed_row))
    }
}
