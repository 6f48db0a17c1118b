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
    /// `published` only if all of the text is the designer's. Otherwise that of the part which is most our own.
    pub origin: Origin,
    /// The text, divided by where each part comes from. Left out if `origin` says it all.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schema(value_type = Option<Vec<Passage>>, nullable = false)]
    pub parts: &'static [Passage],
}

/// Sentences of a rule that have one origin.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = game::Passage)]
pub struct Passage {
    /// Joined by spaces, the parts are the rule's text.
    pub text: &'static str,
    pub origin: Origin,
    /// Where it was read, if neither in the designer's text nor made up by us.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub source: Option<&'static str>,
}

/// Where a rule or component comes from.
// From the least to the most our own, which `Rule::of_parts` relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Origin)]
pub enum Origin {
    /// The designer's.
    Published,
    /// Our reading of an unclear text.
    Ruling,
    /// Ours, or taken from another source, which is then named.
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
    /// Use [`rules!`], which joins the text.
    pub const fn of_parts(id: &'static str, text: &'static str, parts: &'static [Passage]) -> Self {
        let (mut origin, mut rest) = (Origin::Published, parts);
        while let [part, later @ ..] = rest {
            assert!(part.source.is_none() || !matches!(part.origin, Origin::Published), "hearsay is not `Published`");
            if part.origin as u8 > origin as u8 {
                origin = part.origin;
            }
            rest = later;
        }
        Self { id, text, origin, parts: if let [Passage { source: None, .. }] = parts { &[] } else { parts } }
    }

    /// A sentence with nothing to fill in costs no allocation, so `actions` can share such checks.
    pub fn refuse(&'static self, detail: fmt::Arguments<'_>) -> Violation {
        let detail = detail.as_str().map_or_else(|| detail.to_string().into(), Cow::Borrowed);
        Violation { rule: self, detail, unknown: None }
    }
}

/// Declares rules as statics, and `ALL` as their list. Each part of a text has its origin, and any outside source:
/// `rules! { SURPRISE "pontiac.surprise" Published "A fort falls if…" Reconstructed("A player's post") "Add 2…"; }`
macro_rules! rules {
    ($($name:ident $id:literal $($origin:ident $(($source:expr))? $text:literal)+;)*) => {
        $(pub static $name: $crate::engine::Rule = $crate::engine::Rule::of_parts(
            $id,
            concat!($(" ", $text),+).split_at(1).1,
            &[$($crate::engine::Passage {
                text: $text,
                origin: $crate::engine::Origin::$origin,
                source: [$(Some($source),)? None][0],
            }),+],
        );)*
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
        UNDO "game.undo" Ruling "A seat may take back its latest command still in force, if nothing from there on rolled, revealed something or came from another seat, other than a bot's plain pass.";
        AGREEMENT "game.agreement" Ruling "A playing seat may propose a draw or a take-back, while no other proposal is open. It takes effect when both sides have accepted, and a side that proposes has accepted. It lapses when play moves on or a player loses his seat. A bot accepts a take-back and declines a draw.";
        TAKE_BACK "game.take_back" Ruling "A take-back restores the position at an earlier entry, no earlier than the start of play in this game or branch. Seats stay as they are, no seal opens, and later dice and cards are new. A seat may propose 250.";
        CLOCK "game.clock" Ruling "With a clock, an awaited person has so long for each decision. The time starts again when he makes a move that all can see, but not for one that he has undone before. Past it, another seat may give his seat to a bot, and the other side may take the win unless it is late too. No entry is dated before the one that it follows.";
        LEAVE "game.leave" Ruling "A person may give his own seat to a bot, or to whoever he invites. Its clock runs on.";
        TAKE_OVER "game.take_over" Ruling "A side's player may take over a seat that serves that side. With a clock, he may not take it from a person who is in time.";
        ALLOWANCE "game.allowance" Ruling "Where several people play, each seat has an equal share of the game's entries, and a quarter of that for commands that are not moves. Past it a seat can still resign, agree to a draw, leave and claim.";
        UMPIRE "game.umpire" Ruling "An umpire may hand over a seat, correct the position or end the game. He gives a reason, and the position must stay valid.";
        BATTLE_REPORT "game.battle_report" Ruling "One side reports a battle fought on the table, and the other confirms or disputes it. After a dispute either side may report again. The umpire, if there is one, may rule on it; with no umpire, a third dispute leaves the battle to the dice.";
        KEYS "game.keys" Ruling "In a guarded game each person registers a signing key, and may bring a witness. No key is registered twice, and play starts with at least one witness. A game registers at most 256 people and 32 witnesses. A person's seat changes hands only by his own command or the umpire's. Its branches are ordinary games, with fresh dice.";
        WITNESS "dice.witness" Ruling "In a guarded game a command that would draw anything waits until every witness has answered. Until then the game takes only a resignation, the umpire's end, and a proposal to release a witness with its replies. No undo or take-back goes back across a request.";
        RELEASE "game.release_witness" Ruling "A witness is released when every person, and any bot that plays a side, has accepted. The proposal lapses at any other entry but a witness's answer that is not the last. An open request is then void, and is made again. The last witness cannot be released.";
        REDEAL "game.redeal" Ruling "A branch of an unfinished game deals again all that its maker could not see.";
        SAME_DICE "game.same_dice" Ruling "A branch keeps the same dice only if the game that wrote the entry is finished, or is seeded and the brancher holds every playing seat or is its umpire.";
        PRIVATE_BRANCH "game.private_branch" Ruling "A branch that inherits a closed seal holds its maker's secrets, so nobody can be invited to it.";
        IMPORT "game.import" Ruling "Only a finished record with no closed seal that passes verification can be imported.";
        SUPPLIED_DICE "dice.supplied" Ruling "In a game marked for it, a command may supply the faces of its open dice, in order and in whole rolls, with none left over.";
        LINKS "dice.links" Ruling "Each entry that draws open dice uses one link of the chain. With none left, a game can only be ended or change hands, and a branch will carry it on.";
        TABLE_ROLL "dice.table_roll" Ruling "A seat may ask for any roll, with a stated purpose. It is logged and provable, and does not change the position. The seats share five eighths of the links equally for such rolls.";
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    rules! {
        PLAIN "test.plain" Published "Roll a die.";
        MIXED "test.mixed" Published "Roll a die." Ruling "It has six sides." Published "A 6 hits.";
        HEARD "test.heard" Reconstructed("A forum") "Add 2.";
    }

    #[test]
    fn a_rule_is_published_only_if_all_of_it_is() {
        let expected = json!([
            {"id": "test.plain", "text": "Roll a die.", "origin": "published"},
            {"id": "test.mixed", "text": "Roll a die. It has six sides. A 6 hits.", "origin": "ruling", "parts": [
                {"text": "Roll a die.", "origin": "published"},
                {"text": "It has six sides.", "origin": "ruling"},
                {"text": "A 6 hits.", "origin": "published"},
            ]},
            {"id": "test.heard", "text": "Add 2.", "origin": "reconstructed", "parts": [
                {"text": "Add 2.", "origin": "reconstructed", "source": "A forum"},
            ]},
        ]);
        assert_eq!(json!(ALL), expected);
    }
}
