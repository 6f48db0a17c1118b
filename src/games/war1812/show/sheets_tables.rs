//! Tables I to VI, from the scenario.

use super::phrases::figure;
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, listed},
    },
    games::war1812::{
        model::rating_title,
        rulebook::{MANPOWER, NATIVES, QUALITY, SHIPBUILDING, TRAINING, TURNOUT},
        scenario::{Side, War1812},
    },
};

const RECONSTRUCTED: &str = "Reconstructed: this is not the designer's own.";
const PARTLY_RECONSTRUCTED: &str = "Part of this is reconstructed, and not the designer's own.";

impl War1812 {
    pub(super) fn manpower_chart(&self) -> Sheet {
        let rows = self.regions.values().map(|it| {
            let [recruits, militia] = [it.regulars, it.militia].map(|lines| [lines.a, lines.b, lines.c].map(figure));
            Row::of([it.name.clone()].into_iter().chain(recruits).chain(militia).collect())
        });
        self.chart(
            "manpower_table",
            "Table I: American manpower",
            &MANPOWER,
            self.text_of(&MANPOWER),
            self.regions.values().map(|it| it.origin),
        )
        .columns(["Region", "Recruits A", "Recruits B", "Recruits C", "Militia A", "Militia B", "Militia C"])
        .rows(rows)
    }

    pub(super) fn quality_chart(&self) -> Sheet {
        let text = format!("{} {}", self.text_of(&QUALITY), self.text_of(&TRAINING));
        self.chart("quality", "Table II: quality", &QUALITY, &text, self.quality.iter().map(|row| row.origin))
            .columns(["Roll up to", "Quality"])
            .rows(self.quality.iter().map(|row| Row::of(cells![row.up_to, capitalised(&row.quality.to_string())])))
    }

    pub(super) fn turnout_chart(&self) -> Sheet {
        let (at_home, abroad) = (rating_title(self.combat.militia_at_home), rating_title(self.combat.militia_abroad));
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
                [rating_title(row.id)]
                    .into_iter()
                    .chain(row.percent.iter().map(|percent| format!("{percent}%")))
                    .collect(),
            )
        });
        self.chart(
            "turnout",
            "Table III: turnout",
            &TURNOUT,
            &format!("{militia} {warriors}"),
            self.turnout.values().map(|row| row.origin),
        )
        .columns(["Rating", "1", "2", "3", "4", "5", "6"])
        .rows(rows)
    }

    pub(super) fn ship_chart(&self) -> Sheet {
        let rows = self.classes.values().map(|class| {
            let lakes = self.waters.values().filter(|waters| waters.lake && class.guns <= waters.largest_ship);
            let floats_at_sea = self.waters.values().any(|waters| !waters.lake && class.guns <= waters.largest_ship);
            let waters = listed(lakes.map(|lake| lake.name.as_str()).chain(floats_at_sea.then_some("the coast")));
            Row::of(cells![class.name, class.guns, class.gun_value, class.seasons, capitalised(&waters)])
                .standing_for(class.id)
        });
        self.chart(
            "ship_classes",
            "Table IV: shipbuilding",
            &SHIPBUILDING,
            self.text_of(&SHIPBUILDING),
            self.classes.values().map(|it| it.origin),
        )
        .columns(["Ship", "Guns", "Gun value", "Seasons", "Built on"])
        .rows(rows)
    }

    pub(super) fn nation_chart(&self) -> Sheet {
        let rows = self.nations.values().map(|it| {
            let influences = it.influences.iter().filter(|_| self.options.native_influence).map(|sway| {
                let other = &self.nations[self.nations.known(sway.nation)].name;
                format!("{:+} for {} if the {other} have joined {}", sway.modifier, sway.roll_of, sway.joined)
            });
            let [us, british] = Side::BOTH.map(|side| format!("{} or more", it.terms_with(side).joins_on));
            let warriors = format!("{} to {}", it.fewest, it.most);
            let swayed = Vec::from_iter(influences).join("; ");
            Row::of(cells![it.name, self.name(it.home), us, british, warriors, rating_title(it.rating), swayed])
                .on([it.home])
        });
        self.chart(
            "nations",
            "Tables V and VI: Native nations",
            &NATIVES,
            self.text_of(&NATIVES),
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

    pub(super) fn text_of(&self, rule: &'static Rule) -> &'static str {
        self.revision.wording(rule).text
    }

    /// `origins` are those of its data.
    pub(super) fn chart(
        &self,
        id: &str,
        title: &str,
        rule: &'static Rule,
        text: &str,
        origins: impl IntoIterator<Item = Origin>,
    ) -> Sheet {
        Sheet::new(SheetKind::Chart, id, title).citing(rule).saying(credited(
            text,
            self.revision.wording(rule),
            origins,
        ))
    }
}

/// Says so if the rule, a part of it or any of its data is reconstructed, and names any other source.
pub(super) fn credited(text: &str, rule: &Rule, data: impl IntoIterator<Item = Origin>) -> String {
    let is_ours = |origin| origin == Origin::Reconstructed;
    let credit = if data.into_iter().any(is_ours) || (rule.parts.is_empty() && is_ours(rule.origin)) {
        RECONSTRUCTED
    } else if rule.parts.iter().any(|part| is_ours(part.origin) && part.source.is_none()) {
        PARTLY_RECONSTRUCTED
    } else {
        ""
    };
    let source = rule.parts.iter().find_map(|part| part.source).map(|source| format!(" The rule draws on {source}."));
    format!("{text} {credit}").trim_end().to_owned() + &source.unwrap_or_default()
}
