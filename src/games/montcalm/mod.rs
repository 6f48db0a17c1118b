//! Ramparts & Raiders, on a reconstructed Montcalm & Wolfe: hexes, sieges and raids, with seven
//! optional modules. Nothing in it is hidden.
//!
//! | In | Is |
//! |---|---|
//! | `rulebook` | The rule texts |
//! | `revisions` | How revision 1 differs |
//! | `scenario` | The document, its check, and the map, roster and tables that the modules give |
//! | `model` | The state, commands and events |
//! | `play` | The order of play, and its chapters, from `command_table` to `interphase` |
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

pub use self::scenario::Montcalm;
use crate::engine::{BuiltInScenario, Info, Ruleset, SeatInfo, revision::EarlierRevision};

impl Ruleset for Montcalm {
    const INFO: &'static Info = &Info {
        id: "montcalm",
        name: "Ramparts & Raiders",
        credit: "Volko Ruhnke's advanced rules for Rob Markham's Montcalm & Wolfe (1997). An unofficial adaptation, with a reconstructed base game.",
        about: "The French and Indian War, 1755 to 1759. March, raid and besiege across a map of hexes, from Québec to the Ohio.",
        length: "An afternoon or more: five campaigning seasons",
        revision: 2,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "british", name: "British", serves: None },
            SeatInfo { id: "french", name: "French", serves: None },
        ],
        idle_seats: &[],
        scenarios: &[BuiltInScenario {
            id: "campaign",
            name: "The French and Indian War, 1755 to 1759",
            parts: &[
                include_str!("scenario/data/hexes.json"),
                include_str!("scenario/data/places.json"),
                include_str!("scenario/data/forces.json"),
                include_str!("scenario/data/tables.json"),
            ],
        }],
        rules: rulebook::ALL,
        picks: &[&rulebook::EXCHANGE],
    };
    const EARLIER: &'static [EarlierRevision] = revisions::EARLIER;
}
