//! What a player or an umpire can send. These names are promises.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::order::Order;
use crate::engine::{Id, board::Point};

/// The end of each straight leg.
pub type Path = SmallVec<[Point; 2]>;

/// A command in a skirmish. Points are in tenths of an inch from the table's south-west corner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = skirmish::Command)]
pub enum Command {
    /// Writes or changes orders for this turn, commits them, or both. It is sealed.
    #[serde(rename = "skirmish.write_orders")]
    WriteOrders {
        /// Orders for single men. They come before their section's.
        #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
        #[schema(value_type = Vec<ManOrder>, max_items = 64)]
        orders: SmallVec<[ManOrder; 1]>,
        /// Orders for whole sheets: each goes to all of the section's men on the table.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 16)]
        sections: Vec<SectionOrder>,
        /// The order for every man on the table who would still have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rest: Option<Order>,
        /// Whether to make the side's orders final. Every man on the table must then have one.
        #[serde(default)]
        commit: bool,
    },
    /// Moves a man under MOVE or DELAY.
    #[serde(rename = "skirmish.move")]
    Move {
        man: Id,
        /// The end of each straight leg. His own position is left out.
        #[schema(value_type = Vec<Point>, min_items = 1, max_items = 16)]
        path: Path,
    },
    /// Moves all of a section's men who still have MOVE, each straight toward one point and as far as he may go.
    /// Revision 1 refuses it.
    #[serde(rename = "skirmish.move_section")]
    MoveSection {
        section: Id,
        /// Any point of the table, however far.
        toward: Point,
    },
    /// Shoots under FIRE, FIRE/RELOAD or DELAY. Under FIRE/RELOAD he also loads, before or after.
    #[serde(rename = "skirmish.fire")]
    Fire {
        man: Id,
        target: Id,
        /// Under FIRE/RELOAD, leaves the loading out.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        skip_reload: bool,
    },
    /// Loads without shooting, under FIRE/RELOAD or DELAY.
    #[serde(rename = "skirmish.reload")]
    Reload { man: Id },
    /// Closes with an enemy under CONTACT, and fights him.
    #[serde(rename = "skirmish.contact")]
    Contact {
        man: Id,
        target: Id,
        /// Points to pass on the way. With none he goes straight.
        #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
        #[schema(value_type = Vec<Point>, max_items = 15)]
        via: Path,
    },
    /// Leaves the side's other MOVE men where they are, or gives up the rest of an Action card.
    #[serde(rename = "skirmish.pass")]
    Pass {},
}

/// One man's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::ManOrder)]
pub struct ManOrder {
    pub man: Id,
    pub order: Order,
}

/// One order for a whole sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::SectionOrder)]
pub struct SectionOrder {
    pub section: Id,
    pub order: Order,
}

/// An umpire's change to a skirmish. A man whose status changes while cards are being drawn loses the
/// rest of the turn. One who returns to the table while orders are being written reopens his side's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = skirmish::Correction)]
pub enum Correction {
    /// Puts a living man at any point of the table, from the Rally Zone too.
    #[serde(rename = "skirmish.place_man")]
    PlaceMan { man: Id, at: Point },
    /// Sets a man's boxes. None kills him, and any bring a dead man back where he last stood.
    #[serde(rename = "skirmish.set_boxes")]
    SetBoxes {
        man: Id,
        /// Up to as many as he started with.
        #[schema(maximum = 20)]
        boxes: u8,
    },
    /// Sets a man's weapon and ammunition.
    #[serde(rename = "skirmish.set_weapon")]
    SetWeapon {
        man: Id,
        /// Whether it is loaded.
        loaded: bool,
        /// His shots, counting one that is loaded.
        #[schema(maximum = 40)]
        shots: u8,
    },
    /// Sends a man from the table to the Rally Zone.
    #[serde(rename = "skirmish.send_to_rally_zone")]
    SendToRallyZone { man: Id },
    /// Gives a man on the table back the use of this turn's order, if its card is up or still to come.
    #[serde(rename = "skirmish.restore_order")]
    RestoreOrder { man: Id },
    /// Lengthens or shortens the game.
    #[serde(rename = "skirmish.set_last_turn")]
    SetLastTurn {
        /// The current turn or a later one.
        #[schema(minimum = 1, maximum = 40)]
        turn: u8,
    },
}
