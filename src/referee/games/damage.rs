//! Stops a game once a read has met damage that loading it had skipped. Nothing could rebuild its later moves once its
//! snapshots had gone.

use std::sync::{Arc, atomic::Ordering::SeqCst};

use super::{pool::Pool, referee::Referee, visit::Visit};
use crate::{referee::error::Result, store::GameRow};

impl Visit {
    /// It stops the games that this one branched from too, if they have the damaged entry.
    pub(in crate::referee) async fn stop_if_damaged(&self, pool: &Pool) -> Result<()> {
        if self.game.loaded().is_none_or(|latest| latest.position.is_err()) {
            return Ok(());
        }
        let visit = self.clone();
        let finding = self.referee.read_on(pool, move |_, reader| {
            let history = visit.history(reader)?;
            let Some(seq) = history.first_damaged()? else { return Ok(Vec::new()) };
            let holders = history.segments().filter(|segment| segment.span.upto >= seq);
            Ok(holders.map(|segment| segment.writer.clone()).collect())
        });
        for game in finding.await? {
            // The caller may hold the gate.
            tokio::spawn(Arc::clone(&self.referee).drop_shortcuts(game));
        }
        // So they queue at their gates ahead of whoever hears of the damage.
        tokio::task::yield_now().await;
        Ok(())
    }
}

impl Referee {
    async fn drop_shortcuts(self: Arc<Self>, row: GameRow) {
        let Some(game) = self.games.get(&row.id) else { return self.rebuilder.snapshots.forget(row.number) };
        let _gate = game.gate.lock().await;
        self.rebuilder.snapshots.forget(row.number);
        game.sound_upto.store(0, SeqCst);
        game.unload();
    }
}
