//! Ruhnke's seven modules. Each works alone or with any others.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The modules of Ramparts & Raiders that are in use. All are on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = montcalm::Options)]
pub struct Options {
    /// Louisbourg and Halifax, the chain of sea links, and convoys.
    pub louisbourg: bool,
    /// Stronger forts, longer sieges, Fort St. Frédéric and the Great Carry.
    pub forts_and_sieges: bool,
    /// More alliances and raids, limits on war parties, ambushes and scouting.
    pub natives_and_raiding: bool,
    /// Limits on where reinforcements arrive, the Rangers, and the exchange of leaders.
    pub reinforcements: bool,
    /// Winter closes waterways and roads, and batteaux are harder to use.
    pub movement: bool,
    /// Easier forage and demobilisation, checked in each side's own turn.
    pub supply_and_attrition: bool,
    /// The French go first.
    pub french_initiative: bool,
}

/// One of the seven modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Module)]
pub enum Module {
    Louisbourg,
    FortsAndSieges,
    NativesAndRaiding,
    Reinforcements,
    Movement,
    SupplyAndAttrition,
    FrenchInitiative,
}

impl Default for Options {
    fn default() -> Self {
        Self::choosing(|_| true)
    }
}

impl Options {
    pub fn choosing(is_on: impl Fn(Module) -> bool) -> Self {
        Self {
            louisbourg: is_on(Module::Louisbourg),
            forts_and_sieges: is_on(Module::FortsAndSieges),
            natives_and_raiding: is_on(Module::NativesAndRaiding),
            reinforcements: is_on(Module::Reinforcements),
            movement: is_on(Module::Movement),
            supply_and_attrition: is_on(Module::SupplyAndAttrition),
            french_initiative: is_on(Module::FrenchInitiative),
        }
    }

    pub fn uses(self, module: Module) -> bool {
        match module {
            Module::Louisbourg => self.louisbourg,
            Module::FortsAndSieges => self.forts_and_sieges,
            Module::NativesAndRaiding => self.natives_and_raiding,
            Module::Reinforcements => self.reinforcements,
            Module::Movement => self.movement,
            Module::SupplyAndAttrition => self.supply_and_attrition,
            Module::FrenchInitiative => self.french_initiative,
        }
    }

    /// Whether a component with these `with` and `without` fields is in the game.
    pub fn includes(self, with: Option<Module>, without: Option<Module>) -> bool {
        with.is_none_or(|module| self.uses(module)) && without.is_none_or(|module| !self.uses(module))
    }
}
