//! Every table that the rules read.

use std::fmt::Display;

use super::{
    phrases::{origin_in_words, people, result_in_words, signed, sourced},
    phrases_units::role_in_words,
};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        text,
        wording::{capitalised, counted, counted_as},
    },
    games::madison::{
        play::{
            CombatTable, EMBARKING_COST, FORT_RAISES_CLASS, HEAVIER_VESSELS, LANDING_COST, LEG_COST, MORE_HULLS,
            OPPOSED_LANDING_COST, QUARTERS_IN_RUINS, TWICE_THE_HULLS,
        },
        rulebook::{CAPACITY, DEAL, MOVEMENT_POINTS, NAVAL_MODIFIERS, ODDS, SEQUENCE, TERRAIN, VICTORY},
        scenario::{Madison, Role, Season},
    },
};

impl Madison {
    pub(super) fn land_results_chart(&self) -> Sheet {
        results_chart(chart("land_results", "Land combat"), &self.land_table(), false)
    }

    pub(super) fn naval_results_chart(&self) -> Sheet {
        results_chart(chart("naval_results", "Naval combat"), &self.naval_table(), true)
    }

    pub(super) fn odds_chart(&self) -> Sheet {
        let odds = &self.tables.odds;
        let rows = odds.iter().map(|row| {
            Row::of(cells![text!("{}:{}", row.attack, row.defence), signed(row.modifier), origin_in_words(row.origin)])
        });
        let sheet = chart("odds", "Odds on land").saying(
            "Compare the attacker's full-strength troops with all the defender's and any fort, and round down. Troops \
             out of supply count half. The first row also serves for anything worse.",
        );
        sourced(sheet.columns(["Odds", "Modifier", "Source"]).rows(rows), &ODDS, odds.iter().map(|row| row.origin))
    }

    pub(super) fn land_modifiers_chart(&self) -> Sheet {
        let values = &self.tables.modifiers;
        let figures = [
            ("First round: a landing", values.amphibious),
            ("First round, terrain: Native warriors alone defend a forest", values.natives_defend_forest),
            ("First round, terrain: an invasion route over a wide river", values.wide_river),
            ("First round, terrain: any other invasion route", values.invasion_route),
            ("First round, terrain: Native warriors alone attack into a forest", values.natives_attack_forest),
            ("First round, terrain: a forest", values.forest),
            ("The year's steady regulars defend a clear space with no fort", values.steady_regulars),
            ("A fort shelters a lead unit below class A", FORT_RAISES_CLASS),
        ];
        let sheet = chart("land_modifiers", "Modifiers on land")
            .saying("Each is added to the attacker's roll. Of the terrain rows, only the first that fits applies.");
        sourced(modifiers_chart(sheet, figures), &TERRAIN, [values.origin])
    }

    pub(super) fn naval_modifiers_chart() -> Sheet {
        let figures = [
            ("More vessels", MORE_HULLS),
            ("Or twice as many", TWICE_THE_HULLS),
            ("The only frigates", HEAVIER_VESSELS),
            ("The only vessels larger than a schooner", HEAVIER_VESSELS),
        ];
        let sheet = chart("naval_modifiers", "Modifiers on a lake")
            .saying("Each is added to the roll if the attacker has it, and taken off if the defender has.");
        sourced(modifiers_chart(sheet, figures), &NAVAL_MODIFIERS, [])
    }

    pub(super) fn movement_chart(&self) -> Sheet {
        let movement = &self.tables.movement;
        let figures = [
            ("Troops have", movement.troops),
            ("A land leader has", movement.land_leader),
            ("A vessel or naval leader has", movement.naval),
            ("A road costs", movement.road),
            ("A trail costs", movement.trail),
            ("An invasion route costs", movement.invasion_route),
            ("Sailing to a town on the lake, or to a lake's box, costs", LEG_COST),
            ("Embarking costs", EMBARKING_COST),
            ("Landing costs", LANDING_COST),
            ("Landing against enemy troops costs", OPPOSED_LANDING_COST),
        ];
        let sheet =
            chart("movement", "Movement").saying("Each unit counts its own points from where it joins a force.");
        let sheet = sheet.columns(["What", "Movement points"]).rows(figures.map(pair));
        sourced(sheet, &MOVEMENT_POINTS, [movement.origin])
    }

    pub(super) fn holds_chart(&self) -> Sheet {
        let holds = &self.tables.holds;
        let rows = holds.iter().map(|hold| {
            let load = self.hold_in_words(hold.rig).expect("this is its row");
            let [rig, load] = [role_in_words(Role::Vessel(hold.rig)), &load].map(capitalised);
            Row::of(cells![rig, load, origin_in_words(hold.origin)])
        });
        let sheet = chart("holds", "What vessels carry").saying("Leaders take no room.");
        sourced(sheet.columns(["Vessel", "Troops", "Source"]).rows(rows), &CAPACITY, holds.iter().map(|row| row.origin))
    }

    pub(super) fn years_chart(&self) -> Sheet {
        let turns =
            Vec::from_iter(self.turns().filter(|&turn| turn == self.opening.turn || turn.season() == Season::Spring));
        let rows = turns.iter().map(|&turn| {
            let row = self.year_row(turn);
            let steady = row.steady_regulars.map_or("Neither side's", |side| side.adjective());
            Row::of(cells![turn.year(), row.hand, capitalised(people(row.first)), steady, origin_in_words(row.origin)])
        });
        let sheet =
            chart("years", "The years").saying("Each year has its own deck, which is dealt in spring and in autumn.");
        let sheet = sheet.columns(["Year", "Cards in a hand", "First to play", "Steady regulars", "Source"]).rows(rows);
        sourced(sheet, &DEAL, turns.iter().map(|&turn| self.year_row(turn).origin))
    }

    pub(super) fn limits_chart(&self) -> Sheet {
        let limits = &self.tables.limits;
        let count = |number: u8, noun| counted(number, noun).to_string();
        let figures = [
            ("The declaration of war is among the first", count(limits.declaration_within, "card")),
            ("The treaty is played from a hand of at most", count(limits.treaty_hand, "card")),
            ("A side may keep for winter", count(limits.winter_cards, "winter card")),
            ("For each star, a land leader leads", count(limits.units_per_star, "unit")),
            ("Supply runs on into empty enemy territory for", count(limits.supply_range, "space")),
            ("In winter a depot quarters", count(limits.depot_quarters, "more unit")),
            ("A destroyed town quarters at most", count(QUARTERS_IN_RUINS, "unit")),
            ("Out of supply, a space quarters", "Half as many, rounded up".into()),
            ("A unit without quarters loses a step on a die of", format!("{} or less", limits.attrition)),
        ];
        let sheet = chart("limits", "Cards, command, supply and winter").columns(["What", "Limit"]);
        sourced(sheet.rows(figures.map(pair)), &SEQUENCE, [limits.origin])
    }

    pub(super) fn victory_chart(&self) -> Sheet {
        let levels = &self.tables.victory_levels;
        let rows = levels.iter().map(|level| {
            Row::of(cells![level.side.adjective(), level.lead, capitalised(&level.name), origin_in_words(level.origin)])
        });
        let sheet =
            chart("victory_levels", "Levels of victory").columns(["Side", "Lead of at least", "Victory", "Source"]);
        sourced(sheet.rows(rows), &VICTORY, levels.iter().map(|level| level.origin))
    }
}

fn chart(id: &str, title: &str) -> Sheet {
    Sheet::new(SheetKind::Chart, id, title)
}

fn pair((what, figure): (&str, impl Display)) -> Row {
    Row::of(cells![what, figure])
}

fn results_chart(sheet: Sheet, table: &CombatTable, is_naval: bool) -> Sheet {
    let last = table.rows.len() - 1;
    let rows = table.rows.iter().enumerate().map(|(number, row)| {
        let total = match number {
            _ if last == 0 => "Any".into(),
            0 => format!("{} or less", row.total),
            _ if number == last => format!("{} or more", row.total),
            _ => row.total.to_string(),
        };
        let in_fort = row.against_fort.map_or("The same".into(), |result| result_in_words(result, is_naval));
        let mut cells = cells![total, result_in_words(row.result, is_naval)];
        cells.extend((!is_naval).then_some(in_fort));
        cells.push(origin_in_words(row.origin).into());
        Row::of(cells)
    });
    let columns = ["Total", "Result"].into_iter().chain((!is_naval).then_some("Against a fort")).chain(["Source"]);
    let dice = counted_as(table.dice, "die", "dice");
    let sheet = sheet.saying(text!("Each round the attacker rolls {dice}, and adds every modifier."));
    sourced(sheet.columns(columns).rows(rows), table.rule, table.rows.iter().map(|row| row.origin))
}

/// Commanders, cards and class count in every battle.
fn modifiers_chart<'a>(sheet: Sheet, figures: impl IntoIterator<Item = (&'a str, i32)>) -> Sheet {
    let everywhere = [
        ("Each side's senior leader", "His combat rating, in its favour"),
        ("A battle card", "As it says"),
        ("The lead with the better class", "1 for each class of difference, in its favour"),
    ];
    let figures = figures.into_iter().map(|(what, value)| pair((what, signed(value))));
    sheet.columns(["For", "Modifier"]).rows(figures).rows(everywhere.map(pair))
}
