//! The tables of battles, sieges, captures, raids and alliances.

use std::ops::RangeInclusive;

use super::phrases::{shifts, signed, sourced};
use crate::{
    engine::sheet::{Row, Sheet, SheetKind, cells},
    games::montcalm::{
        play::{Fate, LEADER_MODIFIER, RaidResult, SHIFTS_FOR_A_MASSACRE, SHIFTS_FOR_A_RAID},
        rulebook::{ALLIANCE, ALLIANCE_TABLE, BATTLE, MASSACRE, PLUNDER, RAID, RECAPTURE, SIEGE, SIEGE_SUPPLY},
        scenario::{D10, Montcalm},
    },
};

impl Montcalm {
    pub(super) fn combat_chart(&self) -> Sheet {
        let (table, walls) = (self.tables.combat, self.tables.walls);
        let against_walls = match walls.irregular_attack {
            0 => signed(0),
            value => format!("{value:+}, except for Regulars and Light infantry"),
        };
        let mut rows = vec![
            cells!["Woods, in the field", signed(table.woods.attacker), signed(table.woods.defender)],
            cells!["Mountains, in the field", signed(table.mountain.attacker), signed(table.mountain.defender)],
            cells!["The walls of a fort or port", against_walls, signed(walls.fort)],
            cells!["The walls of a fortress", against_walls, signed(walls.fortress)],
            cells!["The senior leader", "+1 to as many units as his attack", "+1 to as many units as his defence"],
        ];
        rows.extend(self.options.movement.then(|| cells!["Caught landing from batteaux", "-1", "-1"]));
        let woodcraft = match self.options.natives_and_raiding {
            true => {
                "In woods or mountains, defending Natives and Rangers fire twice, as do Irregulars and Light infantry \
                 with them. If such troops attack by themselves, and meet no Natives or Rangers in the field, they \
                 fire twice before the defenders can reply."
            }
            false => {
                "In woods with no site, defending Natives and Rangers fire twice. If they attack in woods with no \
                 Regulars or militia, and meet none of their like in the field, they fire once before the defenders \
                 can reply."
            }
        };
        let has_alarms = self.map.sites_in_play.iter().any(|site| self.site(site).alarm.is_some());
        let alarm = if has_alarms { " Militia turn out to defend some towns." } else { "" };
        let text = format!(
            "These are added to ratings, but a 1 always hits and a 10 always misses. Hits fall on a unit already hit, \
             and then on the weakest. An empty fort has a garrison of rating {}.{alarm} {woodcraft}",
            table.garrison
        );
        Sheet::new(SheetKind::Chart, "combat", "Combat")
            .citing(&BATTLE)
            .saying(sourced(text, [table.origin, walls.origin]))
            .columns(["For", "Attacker", "Defender"])
            .rows(rows.into_iter().map(Row::of))
    }

    pub(super) fn siege_chart(&self) -> Sheet {
        let table = &self.tables.siege;
        let lost_on =
            |entry: Option<i32>| entry.map_or_else(|| "Safe".into(), |roll| format!("Lost on {roll} or more"));
        let rows = table.turns.iter().zip(1..).map(|(row, turn)| {
            let onward = if turn == table.turns.len() { " and later" } else { "" };
            Row::of(cells![format_args!("{turn}{onward}"), lost_on(row.militia), lost_on(row.others)])
        });
        let mut text = String::from("Each besieged unit rolls a ten-sided die at its side's supply check.");
        if table.worsens {
            text +=
                " Each turn past the last row adds 1, except for the British in a port that was theirs at the outset.";
        }
        Sheet::new(SheetKind::Chart, "siege", "Siege Table")
            .citing(if self.options.forts_and_sieges { &SIEGE_SUPPLY } else { &SIEGE })
            .saying(sourced(text, [table.origin]))
            .columns(["Turn of the siege", "Militia and Natives", "Other units"])
            .rows(rows)
    }

    pub(super) fn capture_chart(&self) -> Sheet {
        let (rule, captors) = match self.options.natives_and_raiding {
            true => (&PLUNDER, "Natives"),
            false => (&MASSACRE, "Natives but no Regulars"),
        };
        let rows = rows_by_roll(1..=D10 as i32, |total| match self.fate_at(total) {
            Fate::Surrender => "An orderly surrender: the captor gains the site's worth".into(),
            Fate::Plunder => "Plunder: no shift".into(),
            Fate::Massacre => format!("A massacre: the defender gains {}", shifts(SHIFTS_FOR_A_MASSACRE)),
        });
        let mut text = format!(
            "Roll here when a site falls to a force with {captors}. Otherwise the captor gains its worth, but for \
             retaking a site of his own only on a roll of {} or less.",
            self.tables.politics.recapture_up_to
        );
        if self.revision.empty_settlements_give_no_shift() {
            text += " A settlement taken without a battle is worth nothing.";
        }
        Sheet::new(SheetKind::Chart, "capture", "Captures and plunder")
            .citing(rule)
            .saying(sourced(text, [self.tables.plunder.origin, self.tables.politics.origin, RECAPTURE.origin]))
            .columns(["Roll", "Result"])
            .rows(rows)
    }

    pub(super) fn raid_chart(&self) -> Sheet {
        let has_module = self.options.natives_and_raiding;
        let lowest = if has_module { 1 + LEADER_MODIFIER } else { 1 };
        let rows = rows_by_roll(lowest..=D10 as i32, |total| match self.raid_result_at(total) {
            RaidResult::Burning => format!("{}, and it burns until the year's end", shifts(SHIFTS_FOR_A_RAID)),
            RaidResult::Success => shifts(SHIFTS_FOR_A_RAID),
            RaidResult::NoEffect => "No effect".into(),
            RaidResult::Repulse => "The weakest raiding unit is lost".into(),
        });
        let mut text = match has_module {
            true => format!(
                "Natives, Irregulars and Rangers may raid an undefended enemy settlement. Each faces one raid a year. \
                 A leader gives {LEADER_MODIFIER:+} to the die."
            ),
            false => "French Natives and Irregulars may raid an undefended enemy settlement.".into(),
        };
        if self.revision.spares_own_settlements() {
            text += " No side raids one that was its own.";
        }
        Sheet::new(SheetKind::Chart, "raid", "Raid Table")
            .citing(&RAID)
            .saying(sourced(text, [self.tables.raid.origin]))
            .columns(["Roll", "Result"])
            .rows(rows)
    }

    pub(super) fn alliance_chart(&self) -> Sheet {
        let (table, has_module) = (self.tables.alliance, self.options.natives_and_raiding);
        let envoys = (self.roster.leaders & self.roster.british).filter(|leader| self.leader(leader).is_envoy);
        let lead = |whose| format!("The Political Track at {} or more for {whose}", table.track_from);
        let mut modifiers = vec![
            ("Each French leader in the nation's home".to_owned(), table.per_leader),
            (lead("the side"), table.track_bonus),
            (lead("its enemy"), -table.track_bonus),
        ];
        modifiers.extend(envoys.iter().map(|envoy| (format!("{} in the village", self.name(envoy)), table.envoy)));
        modifiers.extend(self.tables.prestige.map(|fort| {
            let (edge, site) = (self.map.name(fort.edge), &self.site(fort.site).name);
            (format!("{edge}, while the British hold {site}"), fort.modifier)
        }));
        let more = if has_module { ", and one for each spare activation" } else { "" };
        let text = format!(
            "Outside winter a side has one free attempt a turn{more}. A nation from off the map joins only the French, \
             on {} or more. An Iroquois nation joins either side, on {} or more.",
            table.edge_needs, table.iroquois_needs
        );
        Sheet::new(SheetKind::Chart, "alliance", "Alliance Table")
            .citing(if has_module { &ALLIANCE_TABLE } else { &ALLIANCE })
            .saying(sourced(text, [table.origin]))
            .columns(["For", "Add to the die"])
            .rows(modifiers.into_iter().map(|(case, value)| Row::of(cells![case, signed(value)])))
    }
}

/// A row for each run of totals with the same result.
fn rows_by_roll(totals: RangeInclusive<i32>, result_of: impl Fn(i32) -> String) -> Vec<Row> {
    let results = Vec::from_iter(totals.map(|total| (total, result_of(total))));
    let row = |run: &[(i32, String)]| match run {
        [(lowest, result), .., (highest, _)] => Row::of(cells![format_args!("{lowest} to {highest}"), result]),
        _ => Row::of(cells![run[0].0, run[0].1]),
    };
    results.chunk_by(|one, other| one.1 == other.1).map(row).collect()
}
