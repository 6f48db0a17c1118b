//! Every table that the rules use, from the scenario's data. Those of battles and of forts have their own files.

use super::{odds::Odds, phrases::links};
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{counted, counted_as, listed},
    },
    games::pontiac::{
        model::HIGHEST_INDEX,
        play::{
            FACE_FOR_A_SQUALL, MOST_COMPANIES_IN_A_COLUMN, MOST_HEADQUARTERS_IN_A_COLUMN, TURNS_TO_GO_FAR,
            TURNS_TO_GO_NEAR, WARRIORS_IN_A_BAND, WARRIORS_PER_INDEX_POINT, bands_for,
        },
        rulebook::{ENCOUNTER, INDEX, ROUTES, SQUALL},
        scenario::{Means, Pontiac, Squall},
    },
};

impl Pontiac {
    pub(super) fn all_charts(&self) -> Vec<Sheet> {
        let mut charts = vec![
            self.movement_chart(),
            risk_chart(),
            self.battle_chart(),
            self.modifiers_chart(),
            self.index_chart(),
            self.surprise_chart(),
            self.fort_chart(),
        ];
        charts.extend(self.army.ships.any().then(|| self.squall_chart()));
        charts.push(self.placement_chart());
        charts
    }

    fn movement_chart(&self) -> Sheet {
        let row = |name: &str, means: Means, limit: String| Row::of(cells![name, links(means.allowance()), limit]);
        let column = format!("{MOST_COMPANIES_IN_A_COLUMN} companies and {MOST_HEADQUARTERS_IN_A_COLUMN} headquarters");
        let ships = self.army.ships.iter().map(|ship| {
            let holds = counted_as(self.army.ship(ship).holds, "company", "companies");
            row(&format!("The {}", self.army.name(ship)), Means::Ship, holds.to_string())
        });
        let standstill = only_if(
            self.revision.holds_troops_at_every_outbreak(),
            " They never move in the turn that their own area rises.",
        );
        let shore = only_if(
            self.revision.has_shore_marches(),
            " From a place with no road they may march along a waterway's shore.",
        );
        chart("movement", "Movement", &ROUTES)
            .saying(format_args!(
                "A unit moves once a turn, by one means. On foot or in batteaux, a link within the East counts as \
                 half. Afloat, a headquarters takes half a company's room. Troops move from {} after the first \
                 outbreak in or next to their area, or {} after one farther off.{standstill}{shore}",
                counted(TURNS_TO_GO_NEAR, "turn"),
                counted(TURNS_TO_GO_FAR, "turn")
            ))
            .columns(["Means", "In a turn", "At most"])
            .rows([row("On foot", Means::Land, column)])
            .rows([row("By batteaux", Means::Batteaux, "1 company to a batteau, which may tow another".into())])
            .rows(ships)
    }

    fn index_chart(&self) -> Sheet {
        let bonuses = self.map.areas.values().filter_map(|area| {
            let bonus = area.uprising.as_ref()?.index_bonus;
            (bonus > 0).then(|| format!("{bonus} in the {}", area.name))
        });
        let bonuses = listed(bonuses);
        let plus = if bonuses.is_empty() { bonuses } else { format!(", plus {bonuses}") };
        let is_empty_lost = self.revision.loses_forts_left_empty();
        let rows = [
            (
                if is_empty_lost {
                    "Each fort lost, evacuated or left empty in a war there"
                } else {
                    "Each fort lost or evacuated there"
                },
                1,
            ),
            ("Each Native victory there, or sortie called off", 1),
            ("Each Native defeat there", -1),
            (&*format!("Each full {WARRIORS_PER_INDEX_POINT} warriors lost there in the turn"), -1),
            ("Each neighbour whose own events add up to a rise", 1),
            ("Each neighbour whose own events add up to a fall", -1),
        ];
        chart("index", "How an index changes", &INDEX)
            .saying(format_args!(
                "An index starts at the roll of a die{plus}. It changes at the end of each turn, and never passes \
                 {HIGHEST_INDEX}. At 0 the area is at peace for good."
            ))
            .columns(["For", "Change"])
            .rows(rows.map(signed_row))
    }

    fn squall_chart(&self) -> Sheet {
        let rows = (1..).zip(self.squall_table()).map(|(face, harm)| {
            let words = match harm {
                Squall::None => "No harm",
                Squall::Rigging => "Half speed next turn",
                Squall::Repairs => "Half speed until she has lain a whole turn at a British port",
                Squall::Lost => "Lost with all aboard",
            };
            Row::of(cells![face, words])
        });
        let edition = if self.options.mild_squalls { " This is the editor's milder table." } else { "" };
        chart("squalls", "Squalls", &SQUALL)
            .saying(format_args!(
                "A ship that ends the turn on a lake rolls a die, and on a {FACE_FOR_A_SQUALL} rolls again \
                 here.{edition}{}",
                provenance([self.squalls.origin])
            ))
            .columns(["Roll", "Result"])
            .rows(rows)
    }
}

fn risk_chart() -> Sheet {
    let rows = (1..=HIGHEST_INDEX).map(|index| {
        let bands = match (Odds::fewest_bands(index), bands_for(index, 1)) {
            (_, most @ (0 | 1)) => most.to_string(),
            (fewest, most) => format!("{fewest} to {most}"),
        };
        Row::of(cells![index, Odds::of_outbreak(index), Odds::of_attack(index), bands])
    });
    chart("risks", "Outbreaks and ambushes", &ENCOUNTER)
        .saying(format_args!(
            "A quiet area goes to war on a die of its index or less. In an area at war, a force rolls a die on \
             entering open country or a lost fort, and is attacked by as many bands of {WARRIORS_IN_A_BAND} warriors \
             as the die falls short of the index. A sortie rolls for the besiegers in the same way."
        ))
        .columns(["Index", "Chance of war", "Chance of an attack", "Bands"])
        .rows(rows)
}

pub(super) fn chart(id: &str, title: &str, rule: &'static Rule) -> Sheet {
    Sheet::new(SheetKind::Chart, id, title).citing(rule)
}

pub(super) fn only_if(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}

pub(super) fn signed_row((reason, value): (&str, i32)) -> Row {
    Row::of(cells![reason, format!("{value:+}")])
}

/// A sentence to follow others, unless every figure is the designer's.
pub(super) fn provenance(origins: impl IntoIterator<Item = Origin>) -> &'static str {
    let origins = Vec::from_iter(origins);
    if origins.contains(&Origin::Reconstructed) {
        " Some of these figures are a reconstruction, and not the designer's."
    } else if origins.contains(&Origin::Ruling) {
        " Some of these figures are our reading of an unclear text."
    } else {
        ""
    }
}
