//! Mr. Madison's War, after Gilbert Collins: a card-driven game of the War of 1812 on the Canadian
//! frontier.
//!
//! | In | Is |
//! |---|---|
//! | `rulebook` | The rule texts |
//! | `revisions` | How revision 1 differs |
//! | `scenario` | The document, its check, and the indexed map, roster, deck and calendar |
//! | `model` | The state, commands and events |
//! | `play` | The order of play, and its chapters, from the deal to winter quarters |
//! | `show` | What a player sees and reads |
//! | `compose` | The fields of a command, and its preview |
//! | `bot` | A sensible move |
//! | `playtest` | The marks of the war, and the simple lines |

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

pub use self::scenario::Madison;
use crate::engine::{BuiltInScenario, Info, Ruleset, SeatInfo, revision::EarlierRevision};

/// The scenarios share every component but the set-up.
macro_rules! scenario {
    ($id:literal, $name:literal) => {
        BuiltInScenario {
            id: $id,
            name: $name,
            parts: &[
                include_str!("scenario/data/map.json"),
                include_str!("scenario/data/forces.json"),
                include_str!("scenario/data/cards.json"),
                include_str!("scenario/data/tables.json"),
                include_str!(concat!("scenario/data/start_", $id, ".json")),
            ],
        }
    };
}

impl Ruleset for Madison {
    const INFO: &'static Info = &Info {
        id: "madison",
        name: "Mr. Madison's War",
        credit: "Gilbert Collins, GMT Games, 2012. An unofficial adaptation with reconstructed parts.",
        about: "The War of 1812 on the Canadian frontier. Cards from a hidden hand move your armies and fleets, or bring events.",
        length: "An evening for one year, or a long day for the whole war",
        revision: 2,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "us", name: "United States", serves: None },
            SeatInfo { id: "british", name: "Great Britain", serves: None },
        ],
        idle_seats: &[],
        scenarios: &[
            scenario!("1812", "The whole war, 1812-14"),
            scenario!("1813", "1813-14"),
            scenario!("1814", "1814"),
            scenario!("queenston", "Queenston: a lesson in one turn"),
        ],
        rules: rulebook::ALL,
        picks: &[&rulebook::DEAL, &rulebook::DECLARATION, &rulebook::EVENTS],
    };
    const EARLIER: &'static [EarlierRevision] = revisions::EARLIER;
}
