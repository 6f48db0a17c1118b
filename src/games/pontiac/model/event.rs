//! What can happen. Events are stored, so they name things by id and never by index.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    batteaux::Batteaux,
    battle::{BattleKind, Report},
    command::Correction,
};
use crate::{
    engine::Id,
    games::pontiac::scenario::{Means, Role, Side},
};

/// Something that happened in Pontiac's War.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = pontiac::Event)]
pub enum Event {
    /// Units took their starting place.
    #[serde(rename = "pontiac.placed")]
    Placed {
        /// The units.
        units: Vec<Id>,
        at: Id,
    },
    /// An area got its starting index.
    #[serde(rename = "pontiac.index_rolled")]
    IndexRolled {
        area: Id,
        /// The index.
        index: u8,
    },
    /// A turn began, and passengers at a shore landed.
    #[serde(rename = "pontiac.turn_began")]
    TurnBegan {
        /// Its number, from 1.
        turn: u8,
    },
    /// An area went to war.
    #[serde(rename = "pontiac.war_broke_out")]
    WarBrokeOut { area: Id },
    /// News of the war is on its way to an area, or an outbreak there holds its troops for a turn.
    #[serde(rename = "pontiac.news_sent")]
    NewsSent {
        area: Id,
        /// The first turn in which its troops take orders.
        turn: u8,
    },
    /// The British lost a fort.
    #[serde(rename = "pontiac.fort_lost")]
    FortLost { fort: Id, cause: FortLoss },
    /// A fort came under siege.
    #[serde(rename = "pontiac.siege_began")]
    SiegeBegan {
        fort: Id,
        /// Its turns of supply.
        supply: u8,
    },
    /// A siege ended with the fort in British hands.
    #[serde(rename = "pontiac.siege_lifted")]
    SiegeLifted { fort: Id },
    /// A company reached a besieged fort with supplies.
    #[serde(rename = "pontiac.fort_reinforced")]
    FortReinforced { fort: Id },
    /// A besieged fort lived through a turn.
    #[serde(rename = "pontiac.supply_used")]
    SupplyUsed {
        fort: Id,
        /// The turns of supply left, after any that were brought in.
        supply: u8,
    },
    /// Work on a lost fort went on, or was given up.
    #[serde(rename = "pontiac.rebuilding_counted")]
    RebuildingCounted {
        fort: Id,
        /// The turns of work so far.
        turns: u8,
    },
    /// A lost fort is British again.
    #[serde(rename = "pontiac.fort_rebuilt")]
    FortRebuilt { fort: Id },
    /// A seat singled out a force, to list its orders.
    #[serde(rename = "pontiac.picked")]
    Picked {
        by: Role,
        /// The troops, in place of the seat's last pick.
        units: Vec<Id>,
    },
    /// Troops boarded a ship.
    #[serde(rename = "pontiac.embarked")]
    Embarked {
        ship: Id,
        /// The troops.
        units: Vec<Id>,
    },
    /// A force used its move.
    #[serde(rename = "pontiac.moved")]
    Moved {
        by: Means,
        /// The troops, and their ship if they had one.
        units: Vec<Id>,
        from: Id,
        to: Id,
        batteaux: Batteaux,
    },
    /// A beaten force fell back, or a ship stood off from a captured fort.
    #[serde(rename = "pontiac.withdrew")]
    Withdrew {
        /// The units.
        units: Vec<Id>,
        from: Id,
        to: Id,
        batteaux: Batteaux,
    },
    /// Batteaux were destroyed, abandoned or sent home.
    #[serde(rename = "pontiac.batteaux_removed")]
    BatteauxRemoved { place: Id, batteaux: Batteaux },
    /// A besieged fort declared this turn's sortie.
    #[serde(rename = "pontiac.sortie_announced")]
    SortieAnnounced { fort: Id },
    /// A battle is to be fought once movement is over.
    #[serde(rename = "pontiac.battle_arose")]
    BattleArose {
        /// Its number.
        battle: u16,
        kind: BattleKind,
        place: Id,
        came_from: Id,
        commander: Role,
        /// The British force. A sortie's is chosen afterwards.
        units: Vec<Id>,
        batteaux: Batteaux,
        /// The bands of warriors.
        bands: u8,
    },
    /// Troops went out in a sortie.
    #[serde(rename = "pontiac.sortie_joined")]
    SortieJoined {
        /// The battle's number.
        battle: u16,
        /// The troops.
        units: Vec<Id>,
    },
    /// A seat finished its orders for the turn.
    #[serde(rename = "pontiac.orders_ended")]
    OrdersEnded { by: Role },
    /// All movement is over, and battles follow.
    #[serde(rename = "pontiac.movement_ended")]
    MovementEnded {},
    /// A squall damaged a ship's rigging.
    #[serde(rename = "pontiac.ship_damaged")]
    ShipDamaged {
        ship: Id,
        /// Whether she stays slow until repaired, and not just for the next turn.
        needs_repairs: bool,
    },
    /// A ship was repaired in port.
    #[serde(rename = "pontiac.ship_repaired")]
    ShipRepaired { ship: Id },
    /// A side reported a battle.
    #[serde(rename = "pontiac.battle_reported")]
    BattleReported {
        /// The battle's number.
        battle: u16,
        by: Role,
        report: Report,
    },
    /// A side rejected a report.
    #[serde(rename = "pontiac.battle_disputed")]
    BattleDisputed {
        /// The battle's number.
        battle: u16,
        by: Role,
        /// Why, if it said.
        reason: Option<String>,
    },
    /// A battle was decided. Its consequences follow as further events.
    #[serde(rename = "pontiac.battle_ended")]
    BattleEnded {
        /// The battle's number.
        battle: u16,
        place: Id,
        winner: Side,
        report: Report,
    },
    /// A garrison stayed inside after announcing a sortie, which is a Native victory.
    #[serde(rename = "pontiac.sortie_called_off")]
    SortieCalledOff {
        /// The battle's number.
        battle: u16,
        fort: Id,
    },
    /// A unit counted its losses after a battle.
    #[serde(rename = "pontiac.casualties_taken")]
    CasualtiesTaken {
        unit: Id,
        /// The figures that fell.
        casualties: u8,
        /// Those of them that came back.
        recovered: u8,
        /// Whether its officer fell and did not come back.
        officer_lost: bool,
    },
    /// Men of a broken company joined another.
    #[serde(rename = "pontiac.merged")]
    Merged {
        from: Id,
        into: Id,
        /// How many.
        figures: u8,
    },
    /// Units were lost outright, with a fort or a ship.
    #[serde(rename = "pontiac.units_lost")]
    UnitsLost {
        /// The units.
        units: Vec<Id>,
    },
    /// An area's index was adjusted at the end of a turn.
    #[serde(rename = "pontiac.index_changed")]
    IndexChanged {
        area: Id,
        /// The change from its own forts and battles.
        local: i32,
        /// The change from its neighbours.
        spread: i32,
        /// The new index, kept within 0 to 10.
        index: u8,
    },
    /// An area's index reached 0.
    #[serde(rename = "pontiac.peace_made")]
    PeaceMade { area: Id },
    /// A turn was scored.
    #[serde(rename = "pontiac.scored")]
    Scored {
        /// The British points for this turn.
        british: i32,
        /// The Native points for this turn.
        native: i32,
    },
    /// The last turn is over.
    #[serde(rename = "pontiac.campaign_ended")]
    CampaignEnded {},
    /// The umpire changed the position.
    #[serde(rename = "pontiac.corrected")]
    Corrected { correction: Correction },
}

/// How a fort was lost: by surprise, for want of supplies, for want of a garrison in a siege, by choice, or (from
/// revision 2) by being left empty in an area at war.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::FortLoss)]
pub enum FortLoss {
    Surprised,
    Starved,
    Undefended,
    Evacuated,
    Deserted,
}
