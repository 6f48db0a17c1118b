//! The cards in a scenario document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{calendar::Season, document_effects::Effect, side::Side};
use crate::engine::{Id, Origin};

/// A card.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Card)]
pub struct CardText {
    pub id: Id,
    /// Its number.
    #[schema(minimum = 1, maximum = 255)]
    pub number: u8,
    /// Its title.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// The deck that it belongs to.
    #[schema(minimum = 1812, maximum = 1814)]
    pub year: u16,
    /// Its operations value.
    #[schema(minimum = 1, maximum = 3)]
    pub operations: u8,
    pub kind: CardKind,
    /// The only side that may use its effects. Either may spend it on operations.
    pub side: Option<Side>,
    /// A space where the player must have troops to play the event.
    pub needs_troops_at: Option<Id>,
    /// All that must be so for its effects to be used. Since revision 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 4)]
    pub causes: Vec<Cause>,
    /// Whether its event happens from the hand when the treaty is played.
    #[serde(default)]
    pub after_treaty: bool,
    /// What it does, in order.
    #[schema(min_items = 1, max_items = 4)]
    pub effects: Vec<Effect>,
    /// What its player may have it do instead, which scores no points. Since revision 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 4)]
    pub alternative: Vec<Effect>,
    /// The history behind it.
    #[schema(max_length = 400)]
    pub text: String,
    pub origin: Origin,
}

impl CardText {
    /// Its own effects, or its alternative.
    pub fn course(&self, is_alternative: bool) -> &[Effect] {
        if is_alternative { &self.alternative } else { &self.effects }
    }
}

/// When a card's effects can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::CardKind)]
pub enum CardKind {
    Event,
    Campaign,
    Battle,
    Reaction,
    Winter,
    Compulsory,
}

/// Something that must be so for a card's effects to be used. Since revision 2.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = madison::Cause)]
pub enum Cause {
    /// It is this part of the year.
    Season { season: Season },
    /// A leader, troops or a finished vessel of either side is on the map or, for a battle card, in the battle.
    InPlay { unit: Id },
    /// The player has troops near a space or, for a battle card, the battle is near it.
    TroopsNear {
        at: Id,
        /// The most movement points away, over land.
        #[schema(maximum = 7)]
        within: u8,
    },
    /// The player has a finished vessel on a lake or in its ports.
    VesselOn { lake: Id },
}
