//! Every table that the rules use, from the scenario's data.

use super::{odds::Odds, phrases::links};
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        tabletop::BattleMode,
        wording::{capitalised, counted, counted_as, listed},
    },
    games::pontiac::{
        model::HIGHEST_INDEX,
        play::{
            FACE_FOR_A_SQUALL, FIGURES_PER_DIE, HEADQUARTERS_AGAINST_SURPRISE, MOST_COMPANIES_IN_A_COLUMN,
            MOST_HEADQUARTERS_IN_A_COLUMN, TURNS_OF_STORES, TURNS_TO_GO_FAR, TURNS_TO_GO_NEAR, WARRIORS_IN_A_BAND,
            WARRIORS_PER_INDEX_POINT, bands_for,
        },
        rulebook::{AUTO_BATTLE, ENCOUNTER, FORTS, INDEX, PLACEMENT, ROUTES, SQUALL, SURPRISE},
        scenario::{Means, PlaceKind, Pontiac, Side, Squall},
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

    fn battle_chart(&self) -> Sheet {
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

    fn modifiers_chart(&self) -> Sheet {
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

    fn surprise_chart(&self) -> Sheet {
        let sizes =
            self.fort_classes.iter().enumerate().map(|(at, class)| {
                signed_row((&format!("A fort worth {}", self.class_range(at)), class.surprise.into()))
            });
        let is_strict = self.revision.counts_only_battalion_headquarters();
        let help = only_if(self.revision.needs_help_from_outside(), " from outside the siege");
        let rows = [
            ("Each company", 1),
            (if is_strict { "Any battalion headquarters" } else { "Any headquarters" }, HEADQUARTERS_AGAINST_SURPRISE),
            ("Each turn since the first outbreak anywhere", 1),
        ];
        chart("surprise", "Surprise attacks", &SURPRISE)
            .saying(format_args!(
                "When an area goes to war, each of its forts rolls a die, and falls with its garrison on the index \
                 or less. Otherwise it is besieged, with supplies for one die plus {TURNS_OF_STORES} turns. Each \
                 turn in which a company reaches it{help} adds another die.{}",
                provenance(self.fort_classes.iter().map(|class| class.origin))
            ))
            .columns(["For", "Modifier"])
            .rows(sizes)
            .rows(rows.map(signed_row))
    }

    fn fort_chart(&self) -> Sheet {
        let classes = self.fort_classes.iter().enumerate();
        chart("fort_classes", "What a fort starts with", &FORTS)
            .saying(format_args!(
                "Every fort has batteaux to half its value, rounded up. Guns never leave their fort.{}",
                provenance(self.fort_classes.iter().map(|class| class.origin))
            ))
            .columns(["Value", "Bands of traders", "Guns"])
            .rows(classes.map(|(at, class)| Row::of(cells![self.class_range(at), class.traders, class.guns.words()])))
    }

    fn class_range(&self, at: usize) -> String {
        let least = self.fort_classes[at].value;
        match self.fort_classes.get(at + 1) {
            Some(next) => format!("{least} to {}", next.value - 1),
            None => format!("{least} or more"),
        }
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

    fn placement_chart(&self) -> Sheet {
        let limits = self.placement;
        let cities = || self.map.places.values().filter(|place| place.kind == PlaceKind::City);
        chart("placement", "The set-up", &PLACEMENT)
            .saying(format_args!(
                "The forts start with {} to {} companies, at least one in each, and among them {} with headquarters. \
                 Ships start at ports, and all other troops in the cities.{}",
                limits.fewest_in_forts,
                limits.most_in_forts,
                counted(limits.whole_battalions, "whole battalion"),
                provenance(cities().map(|city| city.origin).chain([limits.origin]))
            ))
            .columns(["City", "Most companies"])
            .rows(cities().map(|city| Row::of(cells![city.name, city.capacity]).on([city.id])))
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

fn chart(id: &str, title: &str, rule: &'static Rule) -> Sheet {
    Sheet::new(SheetKind::Chart, id, title).citing(rule)
}

fn only_if(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}

fn signed_row((reason, value): (&str, i32)) -> Row {
    Row::of(cells![reason, format!("{value:+}")])
}

/// A sentence to follow others, unless every figure is the designer's.
fn provenance(origins: impl IntoIterator<Item = Origin>) -> &'static str {
    let origins = Vec::from_iter(origins);
    if origins.contains(&Origin::Reconstructed) {
        " Some of these figures are a reconstruction, and not the designer's."
    } else if origins.contains(&Origin::Ruling) {
        " Some of these figures are our reading of an unclear text."
    } else {
        ""
    }
}
