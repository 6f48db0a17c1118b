use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Id;

/// A rule, written once. The API, refusals, rolls and docs all draw on it.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = game::Rule)]
pub struct Rule {
    /// Stable, such as `pontiac.surprise`.
    pub id: &'static str,
    /// The rule in our own words.
    pub text: &'static str,
    pub origin: Origin,
}

/// Where a rule or component comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Origin)]
pub enum Origin {
    /// The designer's.
    Published,
    /// Our reading of an unclear text.
    Ruling,
    /// Ours.
    Reconstructed,
}

/// Why a command is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub rule: &'static Rule,
    /// A sentence that says what is wrong and what would be accepted.
    pub detail: Cow<'static, str>,
    /// The id that names nothing, if that is the fault.
    pub unknown: Option<Id>,
}

impl Rule {
    /// A sentence with nothing to fill in costs no allocation, so `actions` can share such checks.
    pub fn refuse(&'static self, detail: fmt::Arguments<'_>) -> Violation {
        let detail = detail.as_str().map_or_else(|| detail.to_string().into(), Cow::Borrowed);
        Violation { rule: self, detail, unknown: None }
    }
}

/// Declares rules as statics, and `ALL` as their list:
/// `rules! { SURPRISE "pontiac.surprise" Published "A fort falls if…"; }`
macro_rules! rules {
    ($($name:ident $id:literal $origin:ident $text:literal;)*) => {
        $(pub static $name: $crate::engine::Rule =
            $crate::engine::Rule { id: $id, text: $text, origin: $crate::engine::Origin::$origin };)*
        pub static ALL: &[&$crate::engine::Rule] = &[$(&$name),*];
    };
}

/// Returns a [`Violation`] unless the condition holds: `require!(n <= 6, STACKING, "{n} is too many.")`
macro_rules! require {
    ($condition:expr, $rule:expr, $($detail:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($rule.refuse(format_args!($($detail)+)));
        }
    };
}

/// Like `format!`, but written out only if someone reads it, which a simulation never does.
macro_rules! text {
    ($($argument:tt)+) => {
        std::fmt::from_fn(move |f| write!(f, $($argument)+))
    };
}

pub(crate) use require;
pub(crate) use rules;
pub(crate) use text;

/// The rules that every game has.
pub mod common {
    rules! {
        TURN "game.turn" Ruling "A seat acts only when the game is waiting for it.";
        NAMES "game.names" Ruling "A command names only things that are among the game's components.";
        STATUS "game.status" Ruling "A game takes commands from when every seat is taken until it ends. An imported game takes none, but can be branched.";
        RESIGN "game.resign" Ruling "A side may resign at any time, and the other side wins.";
        UNDO "game.undo" Ruling "A seat may take back its latest command still in force, if nothing from there on rolled, revealed something or came from another seat.";
        UMPIRE "game.umpire" Ruling "An umpire may hand over a seat, correct the position or end the game. He gives a reason, and the position must stay valid.";
        BATTLE_REPORT "game.battle_report" Ruling "One side reports a battle fought on the table, and the other confirms or disputes it. After a dispute either side may report again. The umpire, if there is one, may rule on it; with no umpire, a third dispute leaves the battle to the dice.";
        REDEAL "game.redeal" Ruling "A branch of an unfinished game deals again all that its maker could not see.";
        SAME_DICE "game.same_dice" Ruling "A branch keeps the same dice only if the game that wrote the entry is finished, or is seeded and the brancher holds every playing seat or is its umpire.";
        PRIVATE_BRANCH "game.private_branch" Ruling "A branch that inherits a closed seal holds its maker's secrets, so nobody can be invited to it.";
        IMPORT "game.import" Ruling "Only a finished record with no closed seal that passes verification can be imported.";
        SUPPLIED_DICE "dice.supplied" Ruling "In a game marked for it, a command may supply the faces of its open dice, in order and in whole rolls, with none left over.";
        LINKS "dice.links" Ruling "Each entry that draws open dice uses one link of the chain. With none left, a game accepts only a resignation, and a branch will carry it on.";
        TABLE_ROLL "dice.table_roll" Ruling "A seat may ask for any roll, with a stated purpose. It is logged and provable, and does not change the position.";
    }
}
