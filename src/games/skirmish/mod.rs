//! Wally Simon's French and Indian War skirmish: secret written orders, two decks and an open table.
//!
//! | In | Is |
//! |---|---|
//! | `rulebook` | The rule texts |
//! | `revisions` | How revision 1 differs |
//! | `scenario` | The document, its check, the indexed roster, and the table's geometry |
//! | `model` | The state, commands and events |
//! | `play` | The order of play, and its chapters from `orders` to `rescue` |
//! | `show` | What a player sees and reads |
//! | `compose` | The fields of each command, and what to know before sending it |
//! | `bot` | A sensible move |
//! | `playtest` | The marks and simple lines that the design is judged by |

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

pub use self::scenario::Skirmish;
use crate::engine::{BuiltInScenario, Info, Ruleset, SeatInfo, revision::EarlierRevision};

impl Ruleset for Skirmish {
    const INFO: &'static Info = &Info {
        id: "skirmish",
        name: "French and Indian War skirmish",
        credit: "Wally Simon, PW Review, February 1995. An unofficial adaptation with reconstructed parts.",
        about: "A fight of 28 men on an open table. Both sides write sealed orders, and then each man moves and fires.",
        length: "About an hour",
        revision: 2,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "colonial", name: "Colonials", serves: None },
            SeatInfo { id: "native", name: "Native defenders", serves: None },
        ],
        idle_seats: &[],
        scenarios: &[BuiltInScenario {
            id: "rapahonka",
            name: "The Rapahonka rescue",
            parts: &[include_str!("scenario/data/rapahonka.json")],
        }],
        rules: rulebook::ALL,
        picks: &[&rulebook::ORDER_DECK, &rulebook::ACTION_DECK],
    };
    const EARLIER: &'static [EarlierRevision] = revisions::EARLIER;
}
