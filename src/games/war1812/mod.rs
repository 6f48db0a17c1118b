//! Jim Birdseye's War of 1812 campaign.
//!
//! | In | Is |
//! |---|---|
//! | `rulebook` | The rule texts |
//! | `revisions` | How revision 1 differs |
//! | `scenario` | The document, its check, the calendar, and the indexed map and roster |
//! | `model` | The state, commands and events |
//! | `play` | The order of play, and its chapters, from `appointments` to `retreat` |
//! | `show` | What a player sees and reads |
//! | `compose` | The fields of a command, and its preview |
//! | `bot` | A sensible move |
//! | `playtest` | The marks of the real war, and the simple lines |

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

pub use self::scenario::War1812;
use crate::engine::{BuiltInScenario, Info, Ruleset, SeatInfo, revision::EarlierRevision};

impl Ruleset for War1812 {
    const INFO: &'static Info = &Info {
        id: "war1812",
        name: "War of 1812 campaign",
        credit: "Jim Birdseye, The Courier 57, 1992",
        about: "The whole War of 1812, by land and sea, a month at a time. Your orders are secret, and travel by courier.",
        length: "A few hours: a turn for each month of the war",
        revision: 2,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "us", name: "United States", serves: None },
            SeatInfo { id: "british", name: "Britain", serves: None },
        ],
        idle_seats: &[],
        scenarios: &[BuiltInScenario {
            id: "campaign",
            name: "The war, 1812 to 1816",
            parts: &[
                include_str!("scenario/data/map.json"),
                include_str!("scenario/data/forces.json"),
                include_str!("scenario/data/tables.json"),
            ],
        }],
        rules: rulebook::ALL,
        picks: &[],
    };
    const EARLIER: &'static [EarlierRevision] = revisions::EARLIER;
}
