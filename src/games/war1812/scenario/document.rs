//! The scenario document and the options. The limits in their schemas are enforced before `check`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    document_map::{ListedLink, ListedPlace, ListedWaters},
    document_roster::{ListedCommander, ListedShip, ListedSquadron, ListedUnit},
    document_tables::{Combat, ListedNation, ListedRegion, QualityRow, ShipClass, Turnout},
};
use crate::engine::{Origin, tabletop::BattleMode};

/// A scenario of the War of 1812 campaign.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Components)]
pub struct Components {
    pub setup: Setup,
    /// The places of the map.
    #[schema(min_items = 2, max_items = 128)]
    pub places: Vec<ListedPlace>,
    /// The routes between them. Events name a link by its position here, from 0.
    #[schema(max_items = 255)]
    pub links: Vec<ListedLink>,
    /// The lakes and coastal areas.
    #[schema(max_items = 32)]
    pub waters: Vec<ListedWaters>,
    /// The units present at the outbreak, and the British ones that come later.
    #[schema(max_items = 300)]
    pub units: Vec<ListedUnit>,
    /// The Royal Navy's squadrons that come free of charge.
    #[schema(max_items = 20)]
    pub squadrons: Vec<ListedSquadron>,
    /// The ships afloat at the outbreak.
    #[schema(max_items = 100)]
    pub ships: Vec<ListedShip>,
    /// The commanders of the `historical_commanders` option, in the order in which they come.
    #[schema(max_items = 100)]
    pub commanders: Vec<ListedCommander>,
    /// Table I: the American recruiting regions.
    #[schema(max_items = 20)]
    pub regions: Vec<ListedRegion>,
    /// Table II: quality, by rising 2d6 roll.
    #[schema(min_items = 1, max_items = 16)]
    pub quality: Vec<QualityRow>,
    /// Table III: turnout, by rating.
    #[schema(max_items = 10)]
    pub turnout: Vec<Turnout>,
    /// Table IV: the ships that can be built.
    #[schema(max_items = 12)]
    pub ship_classes: Vec<ShipClass>,
    /// Tables V and VI: the Native nations, in the order in which they roll.
    #[schema(max_items = 40)]
    pub nations: Vec<ListedNation>,
    pub combat: Combat,
}

/// The calendar, and figures that the article does not give.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Setup)]
pub struct Setup {
    /// The first month played in 1812, from 1 to 12.
    #[schema(minimum = 1, maximum = 12)]
    pub first_month: u16,
    /// The campaign ends with this year.
    #[schema(minimum = 1812, maximum = 1816)]
    pub last_year: u16,
    /// Britain's victory points at the outbreak.
    #[schema(maximum = 199)]
    pub victory_points: u16,
    /// The largest force that can live off its own side's settled country.
    pub forage_men: u32,
    /// The men that a force needs to take or raid a place, for each of its points.
    #[schema(maximum = 1000)]
    pub men_to_take: u32,
    /// The men of a bought regiment.
    #[schema(minimum = 1, maximum = 2000)]
    pub regiment_men: u32,
    /// The men of a bought or free battery.
    #[schema(minimum = 1, maximum = 2000)]
    pub battery_men: u32,
    /// The guns of the half squadron that blockades one area.
    #[schema(maximum = 2000)]
    pub blockader_guns: u32,
    pub origin: Origin,
}

/// The choices that the designer leaves to the players.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = war1812::Options)]
pub struct Options {
    pub battles: BattleMode,
    /// Whether each British arrival may come a season early or late. Default: false.
    pub variable_arrivals: bool,
    /// Whether one nation's choice modifies another's roll. Default: true.
    pub native_influence: bool,
    /// Whether warriors roll for the share that fights in each battle. Default: true.
    pub native_turnout: bool,
    /// Whether militia roll for the share that fights in each battle. Default: true.
    pub militia_turnout: bool,
    /// Whether warships raid commerce once a season, not monthly. Default: false.
    pub seasonal_warships: bool,
    /// Whether commanders come named and rated from the scenario's list. Default: false.
    pub historical_commanders: bool,
    /// The army commanders that the United States starts with. The printed number is illegible. Default: 3.
    #[schema(minimum = 1, maximum = 6)]
    pub us_commanders: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            battles: BattleMode::Auto,
            variable_arrivals: false,
            native_influence: true,
            native_turnout: true,
            militia_turnout: true,
            seasonal_warships: false,
            historical_commanders: false,
            us_commanders: 3,
        }
    }
}
