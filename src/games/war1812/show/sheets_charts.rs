//! Every chart: the figures of movement, battle and purchase, and then the numbered tables.

use super::{
    phrases::{PURCHASES, figure, men, points},
    sheets_tables::credited,
};
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::capitalised,
    },
    games::war1812::{
        model::Purchase,
        play::{BETTER_COMMANDER, Chooser, STEPS, Step, upgraded},
        rulebook::*,
        scenario::{
            COASTAL_MILES_PER_DAY, DOWNSTREAM_MILES_PER_DAY, Day, ROAD_MILES_PER_DAY, Troops, UPSTREAM_MILES_PER_DAY,
            WILDERNESS_MILES_PER_DAY, War1812,
        },
    },
};

const MOVEMENT_RULES: [(&str, &Rule); 4] =
    [("Couriers", &MESSAGES), ("Initiative", &INITIATIVE), ("Boats", &BOATS), ("Routes", &ROUTE)];
const SUPPLY_RULES: [(&str, &Rule); 4] =
    [("Reach", &SUPPLY), ("Lines", &SUPPLY_LINE), ("Hunger", &HUNGER), ("Winter", &WINTER)];
const BATTLE_RULES: [(&str, &Rule); 5] = [
    ("Contact", &CONTACT),
    ("Ambush", &AMBUSH),
    ("Commanders", &COMMANDER_LOSSES),
    ("Retreat", &RETREAT),
    ("Experience", &EXPERIENCE),
];
const SEA_RULES: [(&str, &Rule); 7] = [
    ("Warships", &WARSHIPS),
    ("Privateers", &PRIVATEERS),
    ("Convoys", &CONVOYS),
    ("Blockade", &BLOCKADE),
    ("Battles", &SEA_BATTLE),
    ("Losses", &SEA_LOSSES),
    ("Lakes", &LAKES),
];

const PLAN_RULES: [(&str, &Rule); 2] = [("Plans", &NAVAL_PLANS), ("Sorties", &SORTIE)];

impl War1812 {
    pub(super) fn all_charts(&self) -> Vec<Sheet> {
        vec![
            self.month_chart(),
            self.march_chart(),
            self.digest("movement", "Orders and movement", &MOVEMENT_RULES),
            self.supply_chart(),
            self.combat_chart(),
            self.worth_chart(),
            self.digest("aftermath", "Before and after a battle", &BATTLE_RULES),
            self.sea_chart(),
            self.price_chart(),
            self.upgrade_chart(),
            self.manpower_chart(),
            self.quality_chart(),
            self.turnout_chart(),
            self.ship_chart(),
            self.nation_chart(),
        ]
    }

    fn supply_chart(&self) -> Sheet {
        let most = men(self.setup.forage_men);
        let most = if self.revision.shares_forage() { most + " at each place" } else { most };
        let text =
            format!("Up to {most} live off open or developed country that their side holds, and warriors off any.");
        self.digest("supply", "Supply and winter", &SUPPLY_RULES).rows([Row::titled("Foraging", text)])
    }

    fn sea_chart(&self) -> Sheet {
        let mut text = format!("A blockading half squadron has {} guns.", self.setup.blockader_guns);
        if self.options.seasonal_warships {
            text += " In this game warships take prizes only once a season.";
        }
        let plans: &[_] = if self.revision.seals_naval_plans() { &PLAN_RULES } else { &[] };
        self.digest("sea", "The war at sea", &[&SEA_RULES, plans].concat()).saying(text)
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
        let limit = if self.revision.limits_upsets() { ", up to twice the winner's number" } else { "" };
        let text = format!(
            "{} Only the best odds count. A victory is worth a point for each {} on the losing side{limit}, from 1 to 10.",
            self.text_of(&COMBAT),
            men(combat.men_per_point)
        );
        self.chart("combat", "Land battles by the dice", &COMBAT, &text, [combat.origin])
            .columns(["For", "Add"])
            .rows(modifiers.map(|(reason, value)| Row::of(cells![reason, format_args!("{value:+}")])))
    }

    fn worth_chart(&self) -> Sheet {
        let text = "A side's strength is its men times their worth. Veterans and keen units each add 1 to it, \
                    and shaky ones take 1 off.";
        self.chart("worth", "What a man is worth in battle", &COMBAT, text, [self.combat.origin])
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
        self.chart("prices", "What Britain can buy", &PURCHASE, &format!("{}{sizes}", self.text_of(&HASTEN)), [])
            .columns(["Purchase", "Victory points", "Gives", "At the muster of"])
            .rows(rows)
    }

    fn month_chart(&self) -> Sheet {
        let rows = STEPS.iter().zip(1_u8..).map(|(step, number)| {
            let what = match step {
                Step::Sea => "sorties are fought, and warships take prizes".to_owned(),
                Step::Move { side, week } => format!("{side} moves, for week {}", week + 1),
                Step::Battles(Chooser::Only(side)) => format!("battles, where {side} attacks"),
                Step::Battles(Chooser::Either) => "battles, where either side attacks".to_owned(),
            };
            Row::of(cells![number, capitalised(&what)])
        });
        self.chart(
            "month",
            "The steps of a month",
            &MONTH,
            "They run once both sides have sent their orders and passed.",
            [],
        )
        .columns(["Step", "What happens"])
        .rows(rows)
    }

    fn march_chart(&self) -> Sheet {
        let rates = [
            ("Road or open country", ROAD_MILES_PER_DAY),
            ("Wilderness", WILDERNESS_MILES_PER_DAY),
            ("Wilderness, for a light force", ROAD_MILES_PER_DAY),
            ("By boat, downstream", DOWNSTREAM_MILES_PER_DAY),
            ("By boat, upstream", UPSTREAM_MILES_PER_DAY),
            ("By boat, on a lake, coast or ocean", COASTAL_MILES_PER_DAY),
        ];
        self.chart(
            "march",
            "Rates of march",
            &MARCH,
            "A force is light if it has only warriors, light infantry and mounted men.",
            [],
        )
        .columns(["Going", "Miles a day", "Miles in a move"])
        .rows(rates.map(|(going, miles)| Row::of(cells![going, miles, miles * Day::PER_WEEK])))
    }

    fn upgrade_chart(&self) -> Sheet {
        let row = |roll: i32| {
            Row::of(cells![roll, upgraded(roll).map_or_else(|| "Unchanged".to_owned(), |it| it.to_string())])
        };
        self.chart("upgrade", "A new commander's initiative", &UPGRADE, self.text_of(&UPGRADE), [])
            .columns(["Roll", "Initiative"])
            .rows((1..=6).map(row))
    }

    /// Figures that are in the rules' own texts, gathered by subject. It cites the first.
    fn digest(&self, id: &str, title: &str, rules: &[(&str, &'static Rule)]) -> Sheet {
        let rows = rules.iter().map(|(heading, rule)| {
            Row::titled(heading, credited(self.text_of(rule), self.revision.wording(rule), [])).standing_for(rule.id)
        });
        Sheet::new(SheetKind::Chart, id, title).citing(rules[0].1).rows(rows)
    }
}
