//! The tables of command, movement, supply and reinforcement.

use super::phrases::{kind_name, seat_id, signed, sourced};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted, listed},
    },
    games::montcalm::{
        play::{FAVOUR_AT_THE_END, FAVOUR_FOR_A_SMALL_LEAD, in_points},
        rulebook::{BATTLE, COMMAND, FORAGE, MARCH, REINFORCEMENT, SEQUENCE, SHIPPING, WINTER_ATTRITION},
        scenario::{Montcalm, Season, Side, UnitKind},
    },
};

impl Montcalm {
    pub(super) fn calendar_chart(&self) -> Sheet {
        let calendar = &self.tables.calendar;
        let rows = calendar.turns.iter().map(|month| {
            let season = match month.season {
                Season::Spring => "Spring",
                Season::Summer => "Summer",
                Season::Winter => "Winter",
            };
            Row::of(cells![month.name, season])
        });
        let (first, last) = (calendar.first_year, calendar.last_year());
        let text = format!(
            "Each year from {first} to {last} has these turns. Then victory is judged, \
             and reinforcements are rolled for."
        );
        Sheet::new(SheetKind::Chart, "calendar", "The year")
            .citing(&SEQUENCE)
            .saying(sourced(text, [calendar.origin]))
            .columns(["Turn", "Season"])
            .rows(rows)
    }

    pub(super) fn command_chart(&self) -> Sheet {
        let table = &self.tables.command;
        let rows = table.faces.iter().zip(1..).map(|(result, face)| {
            let whose = if result.enemy { " for the enemy, then roll again" } else { "" };
            Row::of(cells![face, format_args!("{}{whose}", counted(result.activations, "activation"))])
        });
        let text = format!("Take {} without rolling, or roll a ten-sided die.", counted(table.sure, "activation"));
        Sheet::new(SheetKind::Chart, "command", "Command Table")
            .citing(&COMMAND)
            .saying(sourced(text, [table.origin]))
            .columns(["Roll", "Result"])
            .rows(rows)
    }

    pub(super) fn units_chart(&self) -> Sheet {
        let samples = || UnitKind::ALL.into_iter().filter_map(|kind| Some((kind, self.roster.of(kind).first()?)));
        let rows = samples().map(|(kind, unit)| {
            let counter = &self.pieces[unit];
            let traits = listed(self.traits(unit).into_iter().filter_map(|(applies, words)| applies.then_some(words)));
            Row::of(cells![
                kind_name(kind),
                counter.rating,
                in_points(counter.movement),
                counter.leads,
                capitalised(&traits)
            ])
        });
        let text = "A unit hits on a ten-sided die at or under its rating, and two hits eliminate it.";
        Sheet::new(SheetKind::Chart, "units", "Kinds of unit")
            .citing(&BATTLE)
            .saying(sourced(text, samples().map(|(_, unit)| self.pieces[unit].origin)))
            .columns(["Kind", "Rating", "Movement", "Move together with no leader", "Traits"])
            .rows(rows)
    }

    pub(super) fn movement_chart(&self) -> Sheet {
        let (table, scouting, crossing) = (self.tables.movement, self.tables.scouting, self.tables.crossing);
        let with_scouts = |usual: u8, scouted: u8| match self.scouts().any() && scouted < usual {
            true => format!("{}, or {} with scouts", in_points(usual), in_points(scouted)),
            false => in_points(usual),
        };
        let extra = |halves| format!("{} more", in_points(halves));
        let rows = [
            cells!["Into a clear hex", in_points(table.clear)],
            cells!["Into woods", with_scouts(table.woods, scouting.woods)],
            cells!["Into mountains", with_scouts(table.mountain, scouting.mountain)],
            cells!["Along a road", in_points(table.road)],
            cells!["Over a river, off the road", extra(crossing.river)],
            cells!["Over a lake, off the road", crossing.lake.map_or_else(|| "Cannot be done".into(), extra)],
            cells!["Into batteaux", in_points(table.embark)],
            cells!["Each hex by batteau", in_points(table.batteau)],
        ];
        let mut text = format!(
            "A force has the points of its slowest piece, and a leader has {}. It stops on \
             meeting enemy units or an enemy fort.",
            table.leader_movement
        );
        if self.revision.forts_bar_batteaux() {
            text += " Batteaux keep out of a hex across the water from an enemy fort that is not besieged.";
        }
        if self.options.movement {
            text += " It can embark only with its first point. In winter, roads and waterways are closed.";
        }
        Sheet::new(SheetKind::Chart, "movement", "Movement")
            .citing(&MARCH)
            .saying(sourced(text, [table.origin, crossing.origin]))
            .columns(["Step", "Movement points"])
            .rows(rows.map(Row::of))
    }

    pub(super) fn sea_chart(&self) -> Sheet {
        let table = self.tables.movement;
        let (free, most) = (counted(table.free_sailings, "piece"), counted(table.landing_units, "unit"));
        let mut rows = vec![
            Row::titled(
                "Free shipping",
                format_args!("A side may send {free} a turn between friendly ports, for no activation."),
            ),
            Row::titled(
                "Amphibious Assault",
                format_args!(
                    "Once a turn outside winter, a British leader activated in a port may take up to {most} against an \
                     enemy port. He is dismissed if it fails."
                ),
            ),
        ];
        if self.options.louisbourg {
            let chain = self.map.sea_chain.iter().filter(|&&port| self.map.sites_in_play.contains(port));
            let chain = listed(chain.map(|&port| self.site(port).name.as_str()));
            rows.push(Row::titled(
                "Convoy",
                "An activated British leader may sail with his force to a friendly port, in a turn with no free \
                 shipping or Amphibious Assault.",
            ));
            rows.extend((!chain.is_empty()).then(|| {
                let limit = match self.revision.enemy_ports_bar_ships() {
                    true => "no ship passes an enemy port",
                    false => "French ships pass only French ports",
                };
                let text = format!("From any other port it runs to {chain}. An assault covers one link, and {limit}.");
                Row::titled("The sea chain", text)
            }));
        } else if self.revision.enemy_ports_bar_ships() {
            rows.push(Row::titled("Enemy ports", "No ship passes one to reach a port further up its river."));
        }
        let icebound = self.map.harbours.filter(|port| self.options.movement && self.site(port).icebound);
        rows.extend(
            icebound.any().then(|| Row::titled("Ice", format_args!("Winter closes {}.", self.site_names(icebound)))),
        );
        Sheet::new(SheetKind::Chart, "sea", "Going by sea")
            .citing(&SHIPPING)
            .saying(sourced("A voyage starts and ends at a port or fortress.", [table.origin, SHIPPING.origin]))
            .rows(rows)
    }

    pub(super) fn forage_chart(&self) -> Sheet {
        let (table, supply) = (self.tables.forage, self.tables.supply);
        let crowd = format!("Among {} units or more", table.crowd_from);
        let modifiers = [
            ("Alone", table.alone),
            (&crowd, table.crowd),
            ("Rangers, Irregulars and Light infantry", table.woodsmen),
            ("On a road or waterway, outside winter", table.supply_line),
            ("In summer", supply.summer_forage),
            ("In winter", table.winter),
            ("Unsheltered at a friendly site in winter", table.quarters),
        ];
        let text = format!(
            "Each turn, every unit but a Native one that is away from a friendly site rolls a ten-sided die, and is \
             lost on {} or more. A burned or besieged site gives no supply.",
            table.lost_on
        );
        Sheet::new(SheetKind::Chart, "forage", "Forage Table")
            .citing(&FORAGE)
            .saying(sourced(text, [table.origin, supply.origin]))
            .columns(["If it is", "Add to the die"])
            .rows(
                modifiers
                    .into_iter()
                    .filter(|&(_, value)| value != 0)
                    .map(|(case, value)| Row::of(cells![case, signed(value)])),
            )
    }

    pub(super) fn winter_chart(&self) -> Sheet {
        let (table, supply) = (self.tables.forage, self.tables.supply);
        let site =
            if self.revision.every_fort_keeps_militia() { "a friendly fort or port" } else { "its own side's site" };
        let text = format!(
            "Natives go home. A site shelters its best units, and the others there roll on the Forage Table. Militia \
             need no shelter, but each goes home unless it rolls its rating or less, with {:+} to the rating for a \
             leader and any bonus of {site}.",
            supply.militia_leader
        );
        Sheet::new(SheetKind::Chart, "winter", "Winter")
            .citing(&WINTER_ATTRITION)
            .saying(sourced(text, [table.origin, supply.origin]))
            .columns(["Site", "Units sheltered"])
            .rows([
                Row::of(cells!["Settlement", table.settlement_shelter]),
                Row::of(cells!["Fort or port", table.fort_shelter]),
                Row::of(cells!["Fortress", table.fortress_shelter]),
            ])
    }

    pub(super) fn reinforcement_chart(&self, side: Side) -> Sheet {
        let table = &self.tables.reinforcements;
        let (bands, light) = match side {
            Side::British => (&table.british, "Light infantry"),
            Side::French => (&table.french, "Irregulars"),
        };
        let rows = bands.iter().enumerate().map(|(number, row)| {
            let roll = match bands[..number].last().map(|above| above.up_to + 1) {
                None => format!("Up to {}", row.up_to),
                Some(lowest) if lowest == row.up_to => lowest.to_string(),
                Some(lowest) => format!("{lowest} to {}", row.up_to),
            };
            Row::of(cells![roll, row.regulars, row.light, row.militia, row.leaders])
        });
        let text = format!(
            "When a year ends, roll a ten-sided die for each column. The side ahead on the Political Track adds \
             {FAVOUR_FOR_A_SMALL_LEAD} from a lead of {}, or {FAVOUR_AT_THE_END} at its end, and the other side \
             subtracts as much.",
            table.small_lead
        );
        let (id, title) =
            (format!("reinforcement_table_{}", seat_id(side)), format!("{} Reinforcement Table", side.name()));
        Sheet::new(SheetKind::Chart, id, title)
            .citing(&REINFORCEMENT)
            .saying(sourced(text, [table.origin]))
            .columns(["Roll", "Regulars", light, "Militia", "Leaders"])
            .rows(rows)
    }
}
