//! The battle sheet: what players need to set a battle out on the table.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::{Id, tabletop::Review},
    games::war1812::{
        model::{Battle, CommanderNo, Report, ShipNo, Site, Sprung, State, Stratagem, UnitNo, Wait},
        scenario::{Quality, Side, Troops, War1812},
    },
};

/// A battle `near` a place or on `waters`. With no `attacker` it is a meeting engagement. `advantage` is
/// the side that is choosing whether to try an ambush, and `report` the latest one, `reported_by` a side.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::BattleSheet)]
pub struct BattleSheet {
    pub near: Option<Id>,
    pub waters: Option<Id>,
    pub attacker: Option<Side>,
    /// What each side brings.
    pub sides: Vec<SideSheet>,
    pub advantage: Option<Side>,
    pub deployment: Option<Deployment>,
    pub report: Option<Report>,
    pub reported_by: Option<Side>,
    /// How many reports have been disputed.
    pub disputes: u8,
}

/// One side of a battle.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::SideSheet)]
pub struct SideSheet {
    pub id: Side,
    /// The commanders present.
    pub commanders: Vec<CommanderNo>,
    /// Whether it defends a fortified place.
    pub works: bool,
    /// Its units, in a land battle.
    pub units: Vec<UnitSheet>,
    /// Its ships, in a naval battle. A blockading half squadron has only `guns`.
    pub ships: Vec<ShipNo>,
    /// Its guns, in a naval battle.
    pub guns: u32,
}

/// A unit in a battle.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::UnitSheet)]
pub struct UnitSheet {
    pub id: UnitNo,
    /// Its name in the record, which may be only a number.
    pub name: String,
    /// Its name for display.
    pub title: String,
    pub kind: Troops,
    /// The men who turned out.
    pub men: u32,
    pub quality: Quality,
}

/// How the table is set after an ambush or surprise attack `by` a side, which deploys second, within musket
/// range if it likes, and fires first.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::Deployment)]
pub struct Deployment {
    pub by: Side,
    pub stratagem: Stratagem,
    /// How many of the victim's units are set out first.
    pub placed_first: u32,
    /// How many are placed last, in reserve and out of musket range.
    pub in_reserve: u32,
}

/// What a side's commanders try when they have the advantage.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::StratagemView)]
pub struct StratagemView {
    pub id: Side,
    pub stratagem: Stratagem,
}

pub(super) fn stratagem_views(state: &State) -> Vec<StratagemView> {
    Side::BOTH.into_iter().filter_map(|id| Some(StratagemView { id, stratagem: state.stratagems[id]? })).collect()
}

impl War1812 {
    pub(super) fn battle_sheet(&self, state: &State, battle: &Battle) -> BattleSheet {
        let (near, waters) = match battle.site {
            Site::Land(site) => (Some(self.places.id(site.place)), None),
            Site::Sea { waters, .. } => (None, Some(self.waters.id(waters))),
        };
        let latest = battle.review().and_then(Review::latest);
        BattleSheet {
            near,
            waters,
            attacker: battle.attacker,
            sides: Side::BOTH.map(|side| self.side_sheet(state, battle, side)).into(),
            advantage: if let Wait::Stratagem(side) = battle.wait { Some(side) } else { None },
            deployment: battle.sprung.map(|sprung| deployment(state, battle, sprung)),
            report: latest.map(|(_, report)| report.clone()),
            reported_by: latest.map(|&(seat, _)| Side::from(seat)),
            disputes: battle.review().map_or(0, Review::disputes),
        }
    }

    fn side_sheet(&self, state: &State, battle: &Battle, side: Side) -> SideSheet {
        let commanders = self.commanders_in(state, battle).filter(|it| it.side == side);
        let units = battle.units_of(state, side).map(|unit| UnitSheet {
            id: unit.number,
            name: self.unit_name(*unit).to_string(),
            title: self.unit_title(unit),
            kind: unit.kind,
            men: battle.men_engaged(unit),
            quality: unit.quality,
        });
        SideSheet {
            id: side,
            commanders: commanders.map(|commander| commander.number).collect(),
            works: self.has_works(state, battle, side),
            units: units.collect(),
            ships: self.ships_in(state, battle, side).map(|ship| ship.number).collect(),
            guns: battle.waters().map_or(0, |waters| self.guns(state, side, waters)),
        }
    }
}

fn deployment(state: &State, battle: &Battle, Sprung { by, stratagem }: Sprung) -> Deployment {
    let victims = battle.units_of(state, by.enemy());
    let units = victims.filter(|unit| battle.men_engaged(unit) > 0).count() as u32;
    let placed_first = stratagem.units_placed_first(units);
    Deployment { by, stratagem, placed_first, in_reserve: units - placed_first }
}
