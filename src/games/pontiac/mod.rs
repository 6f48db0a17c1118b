//! Pontiac's War, after Greg Novak's mini campaign. `play/sequence.rs` gives the order of play.
//!
//! | In | Is |
//! |---|---|
//! | `rulebook` | The rule texts |
//! | `revisions` | How revision 1 differs |
//! | `scenario` | The document, its check, the indexed map and army, and the seats |
//! | `model` | The state, commands and events |
//! | `play` | The order of play, and its chapters, from `setup` to `activity` |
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

pub use self::scenario::Pontiac;
use crate::engine::{BuiltInScenario, Info, Ruleset, revision::EarlierRevision};

const MAP: &str = include_str!("scenario/data/map.json");
const ARMY: &str = include_str!("scenario/data/army.json");
const TABLES: &str = include_str!("scenario/data/tables.json");

impl Ruleset for Pontiac {
    const INFO: &'static Info = &Info {
        id: "pontiac",
        name: "Pontiac's War",
        credit: "An unofficial adaptation of Greg Novak's mini campaign (The Courier VIII/5, 1989), with a \
                 reconstructed map and battle table. Coordinates from GeoNames, CC BY 4.0.",
        about: "The rising of 1763. Lead British relief columns through ambush country before the forts starve. The best first game.",
        length: "About half an hour, and it can be played alone",
        revision: 2,
        links: Info::USUAL_LINKS,
        seats: scenario::SEATS,
        idle_seats: &[scenario::Role::Native.seat()],
        scenarios: &[
            BuiltInScenario {
                id: "deployed",
                name: "May 1763, with the army deployed",
                parts: &[MAP, ARMY, TABLES, include_str!("scenario/data/deployed.json")],
            },
            BuiltInScenario {
                id: "free_setup",
                name: "May 1763, with free set-up",
                parts: &[MAP, ARMY, TABLES, include_str!("scenario/data/free_setup.json")],
            },
        ],
        rules: rulebook::ALL,
        picks: &[&rulebook::RECOVERY],
    };
    const EARLIER: &'static [EarlierRevision] = revisions::EARLIER;
}
