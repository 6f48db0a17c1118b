//! The Courier: the smallest game with a map, dice and a secret. It is ours, it is not served, and
//! it is the pattern for the others. `docs/adding-a-game.md` walks through it.
//!
//! | In | Is |
//! |---|---|
//! | `rulebook` | The rule texts |
//! | `revisions` | How revision 1 differs from the newest |
//! | `scenario` | The document, its check, and the indexed map |
//! | `model` | The state, commands and events |
//! | `play` | The order of play, and its two chapters: `ambush` and `riding` |
//! | `show` | What a player sees and reads |
//! | `compose` | The fields of a command, and its preview |
//! | `bot` | A sensible move |
//! | `playtest` | What games should look like, and a simple line |

mod bot;
mod compose;
mod model;
mod play;
mod playtest;
mod revisions;
mod rulebook;
mod scenario;
mod show;
#[cfg(test)]
mod tests;

pub use self::scenario::Example;
use crate::engine::{BuiltInScenario, Info, Ruleset, SeatInfo, revision::EarlierRevision};

impl Ruleset for Example {
    const INFO: &'static Info = &Info {
        id: "example",
        name: "The Courier",
        credit: "Made up to show how a game is written.",
        about: "A courier tries to slip past the hunters to the fort.",
        length: "A few minutes",
        revision: 2,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "courier", name: "Courier", serves: None },
            SeatInfo { id: "hunters", name: "Hunters", serves: None },
        ],
        idle_seats: &[],
        scenarios: &[BuiltInScenario {
            id: "valley",
            name: "Down the valley",
            parts: &[include_str!("scenario/data/valley.json")],
        }],
        rules: rulebook::ALL,
        picks: &[],
    };
    const EARLIER: &'static [EarlierRevision] = revisions::EARLIER;
}
