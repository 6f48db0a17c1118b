//! Every table that the rules use, with this scenario's figures.

use super::{
    odds::{Odds, odds_of_melee},
    phrases::{loss_in_words, provenance},
};
use crate::{
    engine::{
        Origin, Rule,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted_as, listed},
    },
    games::skirmish::{
        model::Order,
        play::{BOXES_LOST_BY_FAILING, counted_boxes, is_hasty},
        rulebook::{ACTION_CARDS, ALLIES, DAMAGE, FIRE, MELEE, MORALE, MOVE, RALLY, RANGE, RIVER_TOLL, TERRAIN},
        scenario::{EndCard, Feature, FeatureKind, Inches, LossTable, Side, Skirmish},
    },
};

/// A lead of more than this wins every melee.
const GREATEST_LEAD: i32 = 9;

impl Skirmish {
    pub(super) fn chart_sheets(&self) -> Vec<Sheet> {
        let toll = "A colonial who gets into a river throws a d10. He drowns if it costs his last box.";
        let damage = "A man who is hit, or who loses a melee, throws a d10.";
        vec![
            self.movement_chart(),
            self.terrain_chart(),
            loss_chart("river_toll", "The river's toll", &RIVER_TOLL, toll, &self.river_toll),
            self.fire_chart(),
            self.melee_chart(),
            loss_chart("damage", "Damage", &DAMAGE, damage, &self.damage),
            self.morale_chart(),
            self.rally_chart(),
            self.action_deck_chart(),
        ]
    }

    fn movement_chart(&self) -> Sheet {
        let text = format!(
            "A path may bend, and all ground is crossed at the same pace. Only a man on CONTACT may come nearer than \
             {} to an enemy.{}",
            Inches(self.movement.keep_off),
            self.room_in_words().map(|room| format!(" A man stops {room} from any other.")).unwrap_or_default()
        );
        let moves = [Order::Move, Order::Delay].map(|order| (order, self.allowance(order)));
        let lengths = moves.into_iter().chain([(Order::Contact, self.melee.reach)]);
        chart("movement", "Movement", &MOVE, &text, &[self.movement.origin, self.room.origin, self.melee.origin])
            .columns(["Order", "Longest path"])
            .rows(lengths.map(|(order, length)| Row::of(cells![order, Inches(length)])))
    }

    fn terrain_chart(&self) -> Sheet {
        let text = "A colonial throws a d100 when his path enters a feature, and stops at its edge if he fails. The \
                    defenders never test. No ground gives cover.";
        let row = |feature: &Feature| {
            let (kind, colonials) = (feature.kind, self.men_of_side[Side::Colonial]);
            let testers = colonials.filter(|man| self.is_hindered_by(man, kind));
            let (_, _, needed) = self.test_for(kind);
            let note = match kind {
                _ if testers.is_empty() => return Row::of(cells![capitalised(&feature.name), "No test", "100%", ""]),
                FeatureKind::River => format!("Costs {}", loss_in_words(&self.river_toll)),
                _ if testers != colonials => "Woodsmen need no test".into(),
                _ => String::new(),
            };
            Row::of(cells![capitalised(&feature.name), format!("{needed} or less"), Odds::at_most(needed, 100), note])
        };
        let origins =
            Vec::from_iter(self.features.values().map(|feature| feature.origin).chain([self.movement.origin]));
        chart("terrain", "Terrain", &TERRAIN, text, &origins)
            .columns(["Feature", "Needs", "Chance", "Note"])
            .rows(self.features.values().map(row))
    }

    fn fire_chart(&self) -> Sheet {
        let text = format!(
            "A loaded man throws a d10 at any enemy within {}. Neither distance nor cover changes the throw. A man \
             who is hit takes damage, and tests morale if he lives.",
            Inches(self.fire.range)
        );
        let row = |order: Order| {
            let hasty = is_hasty(order);
            let needed = format!("{} or less", self.needed_to_hit(hasty));
            Row::of(cells![order, if hasty { "Hasty" } else { "Aimed" }, needed, self.odds_to_hit(hasty)])
        };
        chart("fire", "Fire", &FIRE, &text, &[self.fire.origin, RANGE.origin])
            .columns(["Order", "Shot", "Hits on", "Chance"])
            .rows([Order::Fire, Order::FireReload, Order::Delay].map(row))
    }

    fn melee_chart(&self) -> Sheet {
        let text = format!(
            "Each man throws a d10 and adds his boxes. The attacker adds {} more unless his opponent is on CONTACT \
             too. The loser takes damage and is pushed back {}. A tie costs each {}, and the attacker falls back. \
             Then both test morale{}.{}",
            self.melee.advantage,
            Inches(self.melee.push),
            counted_boxes(self.melee.tie_loss),
            if self.winners_bonus > 0 { format!(", the winner at {} more", self.winners_bonus) } else { String::new() },
            if self.revision.men_take_up_room() {
                " A colonial who falls back always ends outside the enclosure."
            } else {
                ""
            }
        );
        let row = |lead: i32| {
            let [wins, ties, loses] = odds_of_melee(lead);
            Row::of(cells![if lead == 0 { "Level".into() } else { format!("{lead} ahead") }, wins, ties, loses])
        };
        chart("melee", "Melee", &MELEE, &text, &[self.melee.origin])
            .columns(["Before the dice", "Wins", "Ties", "Loses"])
            .rows((0..=GREATEST_LEAD).map(row))
    }

    fn morale_chart(&self) -> Sheet {
        let text = "After a hit or a melee a man throws a d100. He stands on the sum of these or less, and otherwise \
                    flees to the Rally Zone. A friend too far off to add anything is left out.";
        let ally = format!("{}, less 1 for each inch between them", self.morale.worth);
        chart("morale", "Morale", &MORALE, text, &[self.morale.origin, ALLIES.origin])
            .columns(["Who", "Is worth"])
            .rows([
                Row::of(cells!["The man himself", self.morale.worth]),
                Row::of(cells!["His nearest friend", ally]),
                Row::of(cells!["The next nearest", ally]),
            ])
    }

    fn rally_chart(&self) -> Sheet {
        let text = format!(
            "From the turn after he flees, a man throws a d100 on the RALLY card. If he passes he returns beside his \
             leader, and if not he loses {}.",
            counted_boxes(BOXES_LOST_BY_FAILING)
        );
        let row = |boxes: u8| {
            Row::of(cells![boxes, format!("{} or less", self.needed_to_rally(boxes)), self.odds_to_rally(boxes)])
        };
        chart("rally", "Rally", &RALLY, &text, &[self.morale.origin])
            .columns(["Boxes left", "Rallies on", "Chance"])
            .rows((1..=self.starting_record.boxes).map(row))
    }

    fn action_deck_chart(&self) -> Sheet {
        let orders = [Order::Fire, Order::FireReload, Order::Contact, Order::Delay].map(|order| order.to_string());
        let text = format!(
            "On {} the sides dice for the first card, and then draw in turn. Men not picked when the phase ends lose \
             their order.",
            listed(orders)
        );
        let end = match self.options.end_card {
            EndCard::Original => "The phase ends".into(),
            EndCard::Amended => format!(
                "The first time, the phase ends on {} or less on a d100, and otherwise the deck is shuffled. The \
                 second time, it ends",
                self.end_card_chance
            ),
        };
        let row = |&number: &u8| Row::of(cells![number, format!("Up to {} may act", counted_as(number, "man", "men"))]);
        chart("action_deck", "The Action Deck", &ACTION_CARDS, &text, &[self.action_deck_origin])
            .columns(["Card", "Effect"])
            .rows(self.action_cards.values().map(row))
            .rows([Row::of(cells!["End", end])])
    }
}

fn loss_chart(id: &str, title: &str, rule: &'static Rule, text: &str, table: &LossTable) -> Sheet {
    let mut rows = Vec::from_iter(&table.rows);
    rows.sort_by_key(|row| row.from);
    chart(id, title, rule, text, &[table.origin]).columns(["Roll", "Boxes lost", "Chance"]).rows(rows.into_iter().map(
        |row| {
            let faces = if row.from == row.to { row.to.to_string() } else { format!("{} to {}", row.from, row.to) };
            Row::of(cells![faces, row.boxes, Odds::at_most(row.to - row.from + 1, 10)])
        },
    ))
}

/// `origins` are those of all that it rests on besides its rule.
fn chart(id: &str, title: &str, rule: &'static Rule, text: &str, origins: &[Origin]) -> Sheet {
    let provenance = provenance(&[origins, &[rule.origin]].concat());
    Sheet::new(SheetKind::Chart, id, title).citing(rule).saying(format_args!("{text}{provenance}"))
}
