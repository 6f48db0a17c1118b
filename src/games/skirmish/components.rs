//! The scenario document and the options. Every distance is in tenths of an inch.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::state::Side;
use crate::engine::{Id, Origin, board::Point};

/// A skirmish scenario. Distances are in tenths of an inch, from the table's south-west corner.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Components)]
pub struct Components {
    /// The scenario's title.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub mission: Mission,
    pub table: TableSize,
    /// The terrain, from the bottom layer up.
    #[schema(min_items = 1, max_items = 64)]
    pub features: Vec<Feature>,
    /// The record sheets of both sides.
    #[schema(min_items = 2, max_items = 16)]
    pub sections: Vec<Section>,
    pub record: Record,
    pub movement: Movement,
    pub river_toll: LossTable,
    pub fire: Fire,
    pub damage: LossTable,
    pub melee: Melee,
    pub morale: Morale,
    pub action_deck: ActionDeck,
}

/// The most turns that a game can have.
pub const MOST_TURNS: u8 = 40;

/// What the colonials must do, and by when.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Mission)]
pub struct Mission {
    pub origin: Origin,
    /// How many turns the game lasts.
    #[schema(minimum = 1, maximum = 40)]
    pub turns: u8,
    /// How many captives are held.
    #[schema(minimum = 1, maximum = 100)]
    pub captives: u8,
    /// The feature that they are held in.
    pub enclosure: Id,
    /// A defender at this distance from a colonial, or nearer, stops him from freeing them.
    #[schema(minimum = 0, maximum = 1000)]
    pub guard: i32,
}

/// The playing surface.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::TableSize)]
pub struct TableSize {
    pub origin: Origin,
    /// From west to east.
    #[schema(minimum = 100, maximum = 5000)]
    pub width: i32,
    /// From south to north.
    #[schema(minimum = 100, maximum = 5000)]
    pub depth: i32,
}

/// A piece of terrain.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Feature)]
pub struct Feature {
    pub id: Id,
    /// Its name, as it reads inside a sentence.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub kind: FeatureKind,
    pub shape: Outline,
    pub origin: Origin,
}

/// What a feature is. Colonials test to enter all but a camp and an enclosure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::FeatureKind)]
pub enum FeatureKind {
    Woods,
    Hill,
    Rough,
    River,
    Camp,
    Enclosure,
}

/// The ground that a feature covers, its edge included. Every point given lies on the table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = skirmish::Outline)]
pub enum Outline {
    /// A disc.
    Circle {
        centre: Point,
        /// Its radius.
        #[schema(minimum = 1, maximum = 5000)]
        radius: i32,
    },
    /// A line of some width, such as a river.
    Band {
        /// Its middle line.
        #[schema(min_items = 2, max_items = 64)]
        points: Vec<Point>,
        /// From bank to bank.
        #[schema(minimum = 1, maximum = 5000)]
        width: i32,
    },
    /// A closed outline.
    Polygon {
        /// Its corners, in order.
        #[schema(min_items = 3, max_items = 64)]
        points: Vec<Point>,
    },
}

/// The men of one record sheet.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Section)]
pub struct Section {
    pub id: Id,
    /// Its name, as it reads inside a sentence.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub side: Side,
    pub troops: Troops,
    /// The man beside whom its men rally. He may be in another section of the side.
    pub leader: Id,
    /// Its men.
    #[schema(min_items = 1, max_items = 4)]
    pub men: Vec<Figure>,
    pub origin: Origin,
}

/// What kind of men a section has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Troops)]
pub enum Troops {
    Soldiers,
    Woodsmen,
    Warriors,
}

/// One man, and where he starts.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Figure)]
pub struct Figure {
    pub id: Id,
    /// His name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// For the record only: all weapons shoot alike.
    #[schema(max_length = 200)]
    pub weapon: String,
    pub at: Point,
    pub origin: Origin,
}

/// What every man starts with.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Record)]
pub struct Record {
    pub origin: Origin,
    /// Efficiency boxes.
    #[schema(minimum = 1, maximum = 20)]
    pub boxes: u8,
    /// Shots, counting the one that is loaded.
    #[schema(minimum = 0, maximum = 40)]
    pub shots: u8,
}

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

/// Choices of rule for a skirmish.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Options)]
pub struct Options {
    #[serde(default)]
    pub end_card: EndCard,
    /// Whether woodsmen enter woods without a test. By default they do not.
    #[serde(default)]
    pub woodcraft: bool,
}

/// `amended`, the default: the End card's first appearance may not stop the phase. `original`: it always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::EndCard)]
pub enum EndCard {
    #[default]
    Amended,
    Original,
}
