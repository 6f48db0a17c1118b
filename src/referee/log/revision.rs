use super::{history::History, sight::Sight};
use crate::{
    referee::{
        catalogue,
        error::{Error, Result},
        judging::Ruleset,
    },
    store::{GameRow, Reader},
};

/// A stored game's rules, at the revision that its first entry names.
///
/// If that entry is damaged, or names a revision that this release lacks, rebuilding refuses the
/// game. It can still be audited and exported, which needs only the seats, and every revision has those.
pub fn stored_ruleset(reader: &Reader, row: &GameRow) -> Result<Ruleset> {
    let revisions = catalogue::find(&row.ruleset).map_err(Error::Damaged)?;
    let history = History::open(reader, revisions.newest(), row.number, Sight::SPECTATOR)?;
    match history.inspect(1, |entry| entry.revision) {
        Ok(number) => Ok(revisions.get(number).unwrap_or(revisions.newest())),
        Err(Error::Damaged(_)) => Ok(revisions.newest()),
        Err(error) => Err(error),
    }
}
