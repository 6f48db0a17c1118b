use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::dice::{self, Bytes32, Modifier, Source};

/// What the record says about chance.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
#[schema(as = dice::Event)]
pub enum DiceEvent {
    /// The server fixes all of a game's or branch's dice before any is drawn.
    #[serde(rename = "dice.committed")]
    Committed(Commitment),
    /// A player's text is stirred into every later roll.
    #[serde(rename = "dice.entropy_added")]
    EntropyAdded {
        /// The new mix is SHA-256 of the old mix and this.
        text: String,
    },
    /// A use of chance: dice, a card draw or a random pick.
    #[serde(rename = "dice.rolled")]
    Rolled(RollRecord),
    /// In a guarded game: the command would draw something, and waits for the witnesses. Any open request is void.
    #[serde(rename = "dice.requested")]
    Requested {
        /// The request's number, from 1.
        request: u32,
    },
    /// Every witness has answered, and their links are stirred into the mix. The command's events follow.
    #[serde(rename = "dice.witnessed")]
    Witnessed {
        /// The request's number.
        request: u32,
    },
    /// The game has ended, and its hidden rolls can be checked.
    #[serde(rename = "dice.revealed")]
    Revealed { secret: Bytes32 },
}

/// The server's commitment to a secret.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[schema(as = dice::Commitment)]
pub struct Commitment {
    pub mode: DiceMode,
    pub anchor: Bytes32,
    pub secret_hash: Bytes32,
    /// How many entries can draw open dice.
    pub links: u32,
    pub mix: Bytes32,
    /// Whether commands may bring their own faces.
    pub supplied_dice: bool,
}

/// `sealed` dice come from the operating system. `seeded` dice are repeatable, and so predictable.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(rename_all = "snake_case")]
#[schema(as = dice::Mode)]
pub enum DiceMode {
    #[default]
    Sealed,
    Seeded,
}

/// One roll, itemised.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = dice::Roll)]
pub struct RollRecord {
    /// Its number: 1, 2, 3 and so on through the whole log.
    pub roll: u64,
    pub source: Source,
    /// The sides of each die.
    pub sides: u32,
    /// What each die showed.
    pub faces: Vec<u32>,
    /// Whom the roll is for.
    #[schema(required)]
    pub seat: Option<String>,
    /// The id of the rule that called for it.
    pub rule: String,
    /// What was at stake.
    pub purpose: String,
    /// What was added, and why.
    pub modifiers: Vec<Modifier>,
    /// The faces plus the modifiers.
    pub total: i32,
    /// What came of it.
    pub outcome: String,
}

/// How far a game has got through its dice. All of it is public.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct DiceState {
    pub commitment: Commitment,
    pub mix: Bytes32,
    pub links_used: u32,
    /// The anchor, until a link is published.
    pub last_link: Bytes32,
    pub rolls: u64,
}

impl DiceState {
    pub fn apply(&mut self, event: &DiceEvent) {
        match event {
            &DiceEvent::Committed(commitment) => {
                *self = Self {
                    commitment,
                    mix: commitment.mix,
                    links_used: 0,
                    last_link: commitment.anchor,
                    rolls: self.rolls,
                };
            }
            DiceEvent::EntropyAdded { text } => self.mix = dice::mix_in_entropy(self.mix, text),
            DiceEvent::Rolled(rolled) => self.rolls = rolled.roll,
            DiceEvent::Requested { .. } | DiceEvent::Witnessed { .. } | DiceEvent::Revealed { .. } => {}
        }
    }

    pub fn publish(&mut self, link: Bytes32) {
        self.links_used = self.links_used.saturating_add(1);
        self.last_link = link;
    }

    pub fn links_left(&self) -> u32 {
        self.commitment.links.saturating_sub(self.links_used)
    }
}
