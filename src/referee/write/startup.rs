use std::{path::Path, sync::Arc};

use tokio::sync::mpsc;

use super::{bots, errands};
use crate::{
    referee::games::{OpenError, Referee, Tuning},
    store::{Reader, Store},
};

impl Referee {
    /// Opens the database, and sets going the bots that were left with a move to make, and the webhooks. They keep
    /// the referee alive until it is closed.
    pub fn open(path: &Path, tuning: Tuning) -> Result<Arc<Self>, OpenError> {
        let store = Store::open(path)?;
        let left_due = store.read(Reader::due_games)?;
        let (caller, calls) = mpsc::unbounded_channel();
        let (sender, errands) = mpsc::unbounded_channel();
        let referee = Arc::new(Self::new(store, tuning, caller, sender)?);
        errands::start(Arc::clone(&referee), errands)?;
        bots::start(Arc::clone(&referee), calls, left_due)?;
        Ok(referee)
    }
}
