use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::tabletop::BattleMode;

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
    /// Whether militia do so too. Default: true.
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
