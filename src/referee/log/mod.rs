//! A game's stored entries, who may see what of them, and the positions that they give.

mod history;
mod known_to;
mod origin;
mod projection;
mod rebuild;
mod revision;
mod sight;
mod snapshots;

pub use history::{History, SeenEntry, Segment};
pub use origin::{Origin, inherited_secrets};
pub use projection::{project_and_read, project_as_value, project_written};
pub use rebuild::{Rebuilder, SNAPSHOT_EVERY, Setup};
pub use revision::stored_ruleset;
pub use sight::Sight;
pub use snapshots::{AsOf, Kind, Snapshots};
