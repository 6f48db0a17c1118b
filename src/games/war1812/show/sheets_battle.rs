//! The battle that is being fought: all that it takes to set out the table, and the latest report.

use super::phrases::{figure, men, piece_id, victory_points};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted, listed},
    },
    games::war1812::{
        model::{Battle, Report, State, Wait, in_halves},
        rulebook::{CONTACT, SORTIE},
        scenario::{Side, War1812, Waters},
    },
};

impl War1812 {
    pub(super) fn battle_table(&self, state: &State, battle: &Battle) -> Sheet {
        let title = format!("The battle {}, {}", self.site_words(battle), state.month);
        let sheet = Sheet::new(SheetKind::Battle, "battle", title).saying(self.situation(state, battle).join(" "));
        let report = battle.review().and_then(|review| review.latest()).map(|(_, report)| report);
        match battle.waters() {
            None => sheet
                .citing(&CONTACT)
                .columns(["Side", "Unit", "Kind", "Quality", "Men in the field", "Reported"])
                .rows(Side::BOTH.into_iter().flat_map(|side| self.unit_rows(state, battle, side, report))),
            Some(waters) => sheet
                .citing(&SORTIE)
                .columns(["Side", "Ship", "Guns", "Reported"])
                .rows(Side::BOTH.into_iter().flat_map(|side| self.ship_rows(state, waters, side, report))),
        }
    }

    fn situation(&self, state: &State, battle: &Battle) -> Vec<String> {
        let mut sentences = vec![match battle.attacker {
            Some(side) => format!("{side} attacks."),
            None => "It is a meeting engagement.".to_owned(),
        }];
        for side in Side::BOTH {
            let present = self.commanders_in(state, battle).filter(|commander| commander.side == side);
            let names = listed(
                present.map(|it| format!("{} (initiative {})", self.the_commander(state, it.number), it.initiative)),
            );
            let led = if names.is_empty() { "no commander" } else { &names };
            let works = if self.has_works(state, battle, side) { ", behind works" } else { "" };
            let strength = self.numbers_of(state, battle, side);
            let prize = victory_points(in_halves(self.battle_points(state, battle, side) as i32));
            sentences
                .push(format!("{side} has {strength}{works}, with {led}, and its victory would be worth {prize}."));
        }
        if let Wait::Stratagem(side) = battle.wait {
            sentences.push(format!("{side} has the advantage, and may try an ambush or a surprise attack."));
        }
        if let Some(deployment) = self.battle_sheet(state, battle).deployment {
            let (by, stratagem, first) =
                (deployment.by, deployment.stratagem, counted(deployment.placed_first, "unit"));
            sentences.push(format!("{by} has sprung {stratagem}."));
            sentences.push(format!(
                "{} sets out {first} first, and keeps {} in reserve, out of musket range.",
                by.enemy(),
                deployment.in_reserve
            ));
            sentences.push(format!("{by} then deploys, within musket range if it likes, and fires first."));
        }
        if let Some(review) = battle.review()
            && let Some((seat, report)) = review.latest()
        {
            sentences.push(format!("{} reports {}.", Side::from(*seat), self.report_words(state, report)));
            let fallen = listed(report.commanders_lost.iter().map(|&it| self.the_commander(state, it)));
            sentences.extend((!fallen.is_empty()).then(|| format!("Killed or taken: {fallen}.")));
            sentences.extend(review.unanswered().is_none().then(|| "That report is disputed.".to_owned()));
        }
        sentences.iter().map(|sentence| capitalised(sentence)).collect()
    }

    /// "800 men" or "44 guns".
    pub(super) fn numbers_of(&self, state: &State, battle: &Battle, side: Side) -> String {
        match battle.waters() {
            None => men(battle.men_of(state, side)),
            Some(waters) => counted(self.guns(state, side, waters), "gun").to_string(),
        }
    }

    fn unit_rows(&self, state: &State, battle: &Battle, side: Side, report: Option<&Report>) -> Vec<Row> {
        let units = battle.forces_of(state, side).flat_map(|force| force.units.iter().map(move |unit| (force, unit)));
        let rows = units.map(|(force, unit)| {
            let fighting = match battle.men_engaged(unit) {
                all if all == unit.men => figure(all),
                some => format!("{} of {}", figure(some), figure(unit.men)),
            };
            let fate = report.map(|report| {
                let routed = if report.routed.contains(&unit.number) { ", routed" } else { "" };
                let colours = if report.took_colours.contains(&unit.number) { ", took colours" } else { "" };
                format!("Lost {}{routed}{colours}", men(report.men_lost(unit.number)))
            });
            let [kind, quality] = [unit.kind.to_string(), unit.quality.to_string()].map(|it| capitalised(&it));
            Row::of(cells![side.adjective(), self.unit_title(unit), kind, quality, fighting, fate.unwrap_or_default()])
                .standing_for(unit.number)
                .on([piece_id(force.number)])
        });
        rows.collect()
    }

    fn ship_rows(&self, state: &State, waters: Waters, side: Side, report: Option<&Report>) -> Vec<Row> {
        let row = |name: &str, guns: u32, is_lost: bool| {
            Row::of(cells![side.adjective(), name, guns, if is_lost { "Lost" } else { "" }])
        };
        let ships = self.fleet(state, side, waters).map(|ship| {
            let is_lost = report.is_some_and(|report| report.ships_lost.contains(&ship.number));
            row(&self.ship_title(state, ship), ship.guns, is_lost).standing_for(ship.number)
        });
        let has_blockaders = side == Side::British && self.has_blockaders(state.battle());
        let are_lost = report.is_some_and(|report| report.blockaders_lost);
        ships
            .chain(has_blockaders.then(|| row("The blockading half squadron", self.setup.blockader_guns, are_lost)))
            .collect()
    }
}
