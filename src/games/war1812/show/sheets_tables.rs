//! Tables I to VI, from the scenario.

use super::phrases::{figure, rating};
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, listed},
    },
    games::war1812::{
        rulebook::{MANPOWER, NATIVES, QUALITY, SHIPBUILDING, TRAINING, TURNOUT},
        scenario::{Side, War1812},
    },
};

const RECONSTRUCTED: &str = "Reconstructed: this is not the designer's own.";

impl War1812 {
    pub(super) fn manpower_chart(&self) -> Sheet {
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

    pub(super) fn quality_chart(&self) -> Sheet {
        let text = format!("{} {}", QUALITY.text, TRAINING.text);
        chart("quality", "Table II: quality", &QUALITY, &text, self.quality.iter().map(|row| row.origin))
            .columns(["Roll up to", "Quality"])
            .rows(self.quality.iter().map(|row| Row::of(cells![row.up_to, capitalised(&row.quality.to_string())])))
    }

    pub(super) fn turnout_chart(&self) -> Sheet {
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

    pub(super) fn ship_chart(&self) -> Sheet {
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

    pub(super) fn nation_chart(&self) -> Sheet {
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

/// It says so if its rule or any of its data is reconstructed.
pub(super) fn chart(
    id: &str,
    title: &str,
    rule: &'static Rule,
    text: &str,
    origins: impl IntoIterator<Item = Origin>,
) -> Sheet {
    let origin = origins.into_iter().find(|&origin| origin == Origin::Reconstructed).unwrap_or(rule.origin);
    Sheet::new(SheetKind::Chart, id, title).citing(rule).saying(credited(text, origin))
}

pub(super) fn credited(text: &str, origin: Origin) -> String {
    if origin == Origin::Reconstructed { format!("{text} {RECONSTRUCTED}") } else { text.to_owned() }
}
