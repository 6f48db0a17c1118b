//! The scenario's tables, and the figures that the rules fix.

use super::phrases::{PURCHASES, figure, men, points, rating};
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, listed},
    },
    games::war1812::{
        model::Purchase,
        play::{BETTER_COMMANDER, Chooser, STEPS, Step, upgraded},
        rulebook::*,
        scenario::{Side, Troops, War1812},
    },
};

const RECONSTRUCTED: &str = "Reconstructed: this is not the designer's own.";

impl War1812 {
    pub(super) fn all_charts(&self) -> Vec<Sheet> {
        vec![
            month_chart(),
            digest("movement", "Orders and movement", &[("Couriers", &MESSAGES), ("Initiative", &INITIATIVE), ("Marching", &MARCH), ("Boats", &BOATS), ("Routes", &ROUTE)]),
            digest("supply", "Supply and winter", &[("Reach", &SUPPLY), ("Lines", &SUPPLY_LINE), ("Hunger", &HUNGER), ("Winter", &WINTER)])
                .rows([Row::titled("Foraging", format_args!("A force of up to {} lives off open or developed country that its side holds. Warriors live off any.", men(self.setup.forage_men)))]),
            self.combat_chart(),
            self.worth_chart(),
            digest("aftermath", "Before and after a battle", &[("Contact", &CONTACT), ("Ambush", &AMBUSH), ("Commanders", &COMMANDER_LOSSES), ("Retreat", &RETREAT), ("Experience", &EXPERIENCE)]),
            digest("sea", "The war at sea", &[("Warships", &WARSHIPS), ("Privateers", &PRIVATEERS), ("Convoys", &CONVOYS), ("Blockade", &BLOCKADE), ("Battles", &SEA_BATTLE), ("Losses", &SEA_LOSSES), ("Lakes", &LAKES)])
                .saying(format_args!("A blockading half squadron has {} guns.{}", self.setup.blockader_guns, if self.options.seasonal_warships { " In this game warships take prizes only once a season." } else { "" })),
            self.price_chart(),
            upgrade_chart(),
            self.manpower_chart(),
            self.quality_chart(),
            self.turnout_chart(),
            self.ship_chart(),
            self.nation_chart(),
        ]
    }

    fn combat_chart(&self) -> Sheet {
        let combat = &self.combat;
        let odds = combat
            .odds
            .iter()
            .map(|it| (format!("At least {}% of the enemy's strength", figure(it.percent)), it.modifier));
        let others = [
            ("The better commander", BETTER_COMMANDER),
            ("Defending its own fortified place", combat.works),
            ("An ambush", combat.ambush),
            ("A surprise attack, which also cancels works", combat.surprise),
        ];
        let modifiers = odds.chain(others.map(|(reason, value)| (reason.to_owned(), value)));
        let text = format!(
            "{} Only the best odds count. A victory is worth a point for each {} on the losing side, from 1 to 10.",
            COMBAT.text,
            men(combat.men_per_point)
        );
        chart("combat", "Land battles by the dice", &COMBAT, &text, [combat.origin])
            .columns(["For", "Add"])
            .rows(modifiers.map(|(reason, value)| Row::of(cells![reason, format_args!("{value:+}")])))
    }

    fn worth_chart(&self) -> Sheet {
        let text = "A side's strength is its men times their worth. Veterans and keen units each add 1 to it, and shaky ones take 1 off.";
        chart("worth", "What a man is worth in battle", &COMBAT, text, [self.combat.origin])
            .columns(["Kind", "Worth"])
            .rows(Troops::ALL.map(|kind| Row::of(cells![capitalised(&kind.to_string()), self.worth[kind]])))
    }

    fn price_chart(&self) -> Sheet {
        let rows = PURCHASES.map(|item| {
            let (gives, when) = match item {
                Purchase::Regiment => {
                    (format!("{} veteran regulars", figure(self.setup.regiment_men)), "Spring and summer")
                }
                Purchase::Battery => {
                    (format!("{} veteran gunners", figure(self.setup.battery_men)), "Spring and summer")
                }
                Purchase::Squadron => ("Half a squadron for each of two coasts".to_owned(), "Spring and summer"),
                Purchase::Convoy => ("Smaller losses to the war on commerce".to_owned(), "Any season"),
            };
            Row::of(cells![capitalised(&item.to_string()), points(item.price()), gives, when])
        });
        let sizes =
            if self.setup.origin == Origin::Reconstructed { " The units' sizes are reconstructed." } else { "" };
        chart("prices", "What Britain can buy", &PURCHASE, &format!("{}{sizes}", HASTEN.text), [])
            .columns(["Purchase", "Victory points", "Gives", "At the muster of"])
            .rows(rows)
    }

    fn manpower_chart(&self) -> Sheet {
        let rows = self.regions.values().map(|it| {
            let [recruits, militia] = [it.regulars, it.militia].map(|lines| [lines.a, lines.b, lines.c].map(figure));
            Row::of([it.name.clone()].into_iter().chain(recruits).chain(militia).collect())
        });
        chart(
            "manpower_table",
            "Table I: American manpower",
            &MANPOWER,
            MANPOWER.text,
            self.regions.values().map(|it| it.origin),
        )
        .columns(["Region", "Recruits A", "Recruits B", "Recruits C", "Militia A", "Militia B", "Militia C"])
        .rows(rows)
    }

    fn quality_chart(&self) -> Sheet {
        let text = format!("{} {}", QUALITY.text, TRAINING.text);
        chart("quality", "Table II: quality", &QUALITY, &text, self.quality.iter().map(|row| row.origin))
            .columns(["Roll up to", "Quality"])
            .rows(self.quality.iter().map(|row| Row::of(cells![row.up_to, capitalised(&row.quality.to_string())])))
    }

    fn turnout_chart(&self) -> Sheet {
        let (at_home, abroad) = (rating(self.combat.militia_at_home), rating(self.combat.militia_abroad));
        let militia = match self.options.militia_turnout {
            true => format!(
                "Militia roll for the share that fights, on row {at_home} at home and row {abroad} in enemy country."
            ),
            false => "Militia fight at full strength.".to_owned(),
        };
        let warriors = match self.options.native_turnout {
            true => "Warriors roll on their nation's row, adding 1 with the Native commander.",
            false => "Warriors fight at full strength.",
        };
        let rows = self.turnout.values().map(|row| {
            Row::of(
                [rating(row.id)].into_iter().chain(row.percent.iter().map(|percent| format!("{percent}%"))).collect(),
            )
        });
        chart(
            "turnout",
            "Table III: turnout",
            &TURNOUT,
            &format!("{militia} {warriors}"),
            self.turnout.values().map(|row| row.origin),
        )
        .columns(["Rating", "1", "2", "3", "4", "5", "6"])
        .rows(rows)
    }

    fn ship_chart(&self) -> Sheet {
        let rows = self.classes.values().map(|class| {
            let lakes = self.waters.values().filter(|waters| waters.lake && class.guns <= waters.largest_ship);
            let floats_at_sea = self.waters.values().any(|waters| !waters.lake && class.guns <= waters.largest_ship);
            let waters = listed(lakes.map(|lake| lake.name.as_str()).chain(floats_at_sea.then_some("the coast")));
            Row::of(cells![class.name, class.guns, class.gun_value, class.seasons, capitalised(&waters)])
                .standing_for(class.id)
        });
        chart(
            "ship_classes",
            "Table IV: shipbuilding",
            &SHIPBUILDING,
            SHIPBUILDING.text,
            self.classes.values().map(|it| it.origin),
        )
        .columns(["Ship", "Guns", "Gun value", "Seasons", "Built on"])
        .rows(rows)
    }

    fn nation_chart(&self) -> Sheet {
        let rows = self.nations.values().map(|it| {
            let influences = it.influences.iter().filter(|_| self.options.native_influence).map(|sway| {
                let other = &self.nations[self.nations.known(sway.nation)].name;
                format!("{:+} for {} if the {other} have joined {}", sway.modifier, sway.roll_of, sway.joined)
            });
            let [us, british] = Side::BOTH.map(|side| format!("{} or more", it.terms_with(side).joins_on));
            let warriors = format!("{} to {}", it.fewest, it.most);
            let swayed = Vec::from_iter(influences).join("; ");
            Row::of(cells![it.name, self.name(it.home), us, british, warriors, rating(it.rating), swayed]).on([it.home])
        });
        chart(
            "nations",
            "Tables V and VI: Native nations",
            &NATIVES,
            NATIVES.text,
            self.nations.values().map(|it| it.origin),
        )
        .columns([
            "Nation",
            "Home",
            "Joins the United States on",
            "Joins Britain on",
            "Warriors",
            "Turnout",
            "Influence",
        ])
        .rows(rows)
    }
}

fn month_chart() -> Sheet {
    let rows = STEPS.iter().zip(1_u8..).map(|(step, number)| {
        let what = match step {
            Step::Sea => "sorties are fought, and warships take prizes".to_owned(),
            Step::Move { side, week } => format!("{side} moves, for week {}", week + 1),
            Step::Battles(Chooser::Only(side)) => format!("battles, where {side} attacks"),
            Step::Battles(Chooser::Either) => "battles, where either side attacks".to_owned(),
        };
        Row::of(cells![number, capitalised(&what)])
    });
    chart("month", "The steps of a month", &MONTH, "They run once both sides have sent their orders and passed.", [])
        .columns(["Step", "What happens"])
        .rows(rows)
}

fn upgrade_chart() -> Sheet {
    let row = |roll: i32| Row::of(cells![roll, upgraded(roll).map_or_else(|| "Unchanged".to_owned(), |it| it.to_string())]);
    chart("upgrade", "A new commander's initiative", &UPGRADE, UPGRADE.text, [])
        .columns(["Roll", "Initiative"])
        .rows((1..=6).map(row))
}

/// It says so if its rule or any of its data is reconstructed.
fn chart(id: &str, title: &str, rule: &'static Rule, text: &str, origins: impl IntoIterator<Item = Origin>) -> Sheet {
    let origin = origins.into_iter().find(|&origin| origin == Origin::Reconstructed).unwrap_or(rule.origin);
    Sheet::new(SheetKind::Chart, id, title).citing(rule).saying(credited(text, origin))
}

/// Figures that are in the rules' own texts, gathered by subject. It cites the first.
fn digest(id: &str, title: &str, rules: &[(&str, &'static Rule)]) -> Sheet {
    let rows = rules
        .iter()
        .map(|(heading, rule)| Row::titled(heading, credited(rule.text, rule.origin)).standing_for(rule.id));
    Sheet::new(SheetKind::Chart, id, title).citing(rules[0].1).rows(rows)
}

fn credited(text: &str, origin: Origin) -> String {
    if origin == Origin::Reconstructed { format!("{text} {RECONSTRUCTED}") } else { text.to_owned() }
}
