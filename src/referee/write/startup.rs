use std::{num::NonZeroUsize, path::Path, sync::Arc};

use tokio::sync::mpsc;

use super::bots;
use crate::{
    engine::search::Effort,
    referee::games::{OpenError, Referee},
    store::{Reader, Store},
};

impl Referee {
    /// Opens the database, and sets going the bots that were left with a move to make. They keep
    /// the referee alive until it is closed.
    pub fn open(path: &Path, cached_games: NonZeroUsize, effort: Effort) -> Result<Arc<Self>, OpenError> {
        let store = Store::open(path)?;
        let left_due = store.read(Reader::due_games)?;
        let (caller, calls) = mpsc::unbounded_channel();
        let referee = Arc::new(Self::new(store, cached_games, effort, caller)?);
        bots::start(Arc::clone(&referee), calls, left_due)?;
        Ok(referee)
    }
}
