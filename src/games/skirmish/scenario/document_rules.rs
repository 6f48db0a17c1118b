//! The document's distances, chances and dice tables. Every distance is in tenths of an inch.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Origin;

/// How men move.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Movement)]
pub struct Movement {
    pub origin: Origin,
    /// The longest path under MOVE.
    #[schema(minimum = 1, maximum = 1000)]
    pub full_move: i32,
    /// The longest path under DELAY.
    #[schema(minimum = 1, maximum = 1000)]
    pub delayed_move: i32,
    /// The nearest that either may come to an enemy.
    #[schema(minimum = 0, maximum = 1000)]
    pub keep_off: i32,
    /// A colonial enters woods, rough ground or a hill on this or less on a d100.
    #[schema(minimum = 1, maximum = 100)]
    pub terrain_chance: i32,
    /// The same for a river.
    #[schema(minimum = 1, maximum = 100)]
    pub river_chance: i32,
}

/// The room that a man takes up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Room)]
pub struct Room {
    pub origin: Origin,
    /// The nearest that he may stop to any other man.
    #[schema(minimum = 0, maximum = 100)]
    pub distance: i32,
}

/// Boxes lost, by a d10.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::LossTable)]
pub struct LossTable {
    pub origin: Origin,
    /// Together they cover each face once.
    #[schema(max_items = 10)]
    pub rows: Vec<LossRow>,
}

/// A run of faces and what they cost.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::LossRow)]
pub struct LossRow {
    /// The lowest face.
    #[schema(minimum = 1, maximum = 10)]
    pub from: i32,
    /// The highest face.
    #[schema(minimum = 1, maximum = 10)]
    pub to: i32,
    /// Boxes lost.
    #[schema(minimum = 0, maximum = 20)]
    pub boxes: u8,
}

/// How men shoot.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Fire)]
pub struct Fire {
    pub origin: Origin,
    /// The longest shot.
    #[schema(minimum = 1, maximum = 5000)]
    pub range: i32,
    /// An aimed shot hits on this or less on a d10.
    #[schema(minimum = 0, maximum = 10)]
    pub aimed: i32,
    /// The same for a hasty shot.
    #[schema(minimum = 0, maximum = 10)]
    pub hasty: i32,
}

/// How men fight hand to hand.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Melee)]
pub struct Melee {
    pub origin: Origin,
    /// The longest path under CONTACT.
    #[schema(minimum = 1, maximum = 1000)]
    pub reach: i32,
    /// What a man adds against an opponent who is not on CONTACT.
    #[schema(minimum = 0, maximum = 20)]
    pub advantage: i32,
    /// How far the loser is pushed back.
    #[schema(minimum = 0, maximum = 1000)]
    pub push: i32,
    /// The boxes that a tie costs each man.
    #[schema(minimum = 0, maximum = 20)]
    pub tie_loss: u8,
    /// What the winner adds to his morale level in the test that follows. The default is 30. Revision 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub winners_bonus: Option<i32>,
}

/// How men stand and rally.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Morale)]
pub struct Morale {
    pub origin: Origin,
    /// The points that a man and each of his two allies are worth.
    #[schema(minimum = 0, maximum = 100)]
    pub worth: i32,
    /// The chance in 100 to rally, for each box left.
    #[schema(minimum = 0, maximum = 100)]
    pub rally_per_box: i32,
}

/// The deck that says how many men act.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::ActionDeck)]
pub struct ActionDeck {
    pub origin: Origin,
    /// The number cards, each from 1 to 64. One End card is added to them.
    #[schema(min_items = 1, max_items = 16)]
    pub numbers: Vec<i32>,
    /// Under the amended rule, the first End card stops the phase on this or less on a d100.
    #[schema(minimum = 0, maximum = 100)]
    pub end_chance: i32,
}
