//! The tables in force, with the chosen modules applied.

use super::{
    document::Components,
    document_amendable::{AllianceTable, CrossingTable, PlunderTable, SiegeTable, SupplyTable, WallsTable},
    document_calendar::Calendar,
    document_options::Options,
    document_tables::{
        CombatTable, CommandTable, ForageTable, MovementTable, Politics, RaidTable, ReinforcementTable, ScoutingTable,
    },
    indexes::{Place, Site},
    map::Map,
};

pub struct Tables {
    pub calendar: Calendar,
    pub command: CommandTable,
    pub movement: MovementTable,
    pub scouting: ScoutingTable,
    pub combat: CombatTable,
    pub forage: ForageTable,
    pub raid: RaidTable,
    pub politics: Politics,
    pub reinforcements: ReinforcementTable,

    pub walls: WallsTable,
    pub siege: SiegeTable,
    pub alliance: AllianceTable,
    /// The Alliance Table's `prestige`, looked up.
    pub prestige: Option<PrestigeSite>,
    pub plunder: PlunderTable,
    pub crossing: CrossingTable,
    pub supply: SupplyTable,
}

/// A site whose loss to the British cools one map edge's nations.
#[derive(Clone, Copy)]
pub struct PrestigeSite {
    pub site: Site,
    pub edge: Place,
    pub modifier: i32,
}

impl Tables {
    /// Takes each amendable table from `amended` if its module is on, and otherwise from `base`.
    pub(super) fn in_force(document: Components, options: Options, map: &Map) -> Self {
        let version = |is_on| if is_on { &document.amended } else { &document.base };
        let alliance = version(options.natives_and_raiding).alliance;
        // An unknown id has been reported, so these tables will not be played.
        let prestige = alliance.prestige.and_then(|prestige| {
            let site = map.sites.get(prestige.site)?;
            let edge = map.get(prestige.edge)?;
            Some(PrestigeSite { site, edge, modifier: prestige.modifier })
        });
        Self {
            walls: version(options.forts_and_sieges).walls,
            siege: version(options.forts_and_sieges).siege.clone(),
            alliance,
            prestige,
            plunder: version(options.natives_and_raiding).plunder,
            crossing: version(options.movement).crossing,
            supply: version(options.supply_and_attrition).supply,

            calendar: document.calendar,
            command: document.command,
            movement: document.movement,
            scouting: document.scouting,
            combat: document.combat,
            forage: document.forage,
            raid: document.raid,
            politics: document.politics,
            reinforcements: document.reinforcements,
        }
    }
}
