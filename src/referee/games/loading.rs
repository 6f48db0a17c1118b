//! Finds a game in the cache, or rebuilds it from the database.

use std::sync::Arc;

use super::{
    game::{Game, Gate, HeldGame, LatestCommit},
    referee::Referee,
};
use crate::{
    referee::{
        error::{Error, Result},
        log::{History, Sight, stored_ruleset},
    },
    store::Reader,
};

impl Referee {
    pub(in crate::referee) async fn game(self: &Arc<Self>, id: &str) -> Result<Arc<Game>> {
        if let Some(game) = self.games.get(id) {
            return Ok(game);
        }
        let id = id.to_owned();
        let opening = self.read_on(&self.loaders, move |referee, reader| {
            let row = reader.game(&id)?.ok_or_else(Error::no_such_game)?.row;
            let ruleset = stored_ruleset(reader, &row)?;
            let game = referee.games.keep(Game::new(row, ruleset));
            // Loading it now saves a second trip to the pool.
            if let Ok(mut gate) = game.gate.try_lock() {
                referee.load(&game, &mut gate, reader)?;
            }
            Ok(game)
        });
        opening.await
    }

    pub(in crate::referee) async fn latest_commit(self: &Arc<Self>, game: &Arc<Game>) -> Result<Arc<LatestCommit>> {
        match game.loaded() {
            Some(latest) => Ok(latest),
            None => Ok(self.hold(game).await?.latest),
        }
    }

    /// Waits for the game's gate, and loads the game if need be.
    pub(in crate::referee) async fn hold(self: &Arc<Self>, game: &Arc<Game>) -> Result<HeldGame> {
        let mut gate = Arc::clone(&game.gate).lock_owned().await;
        let game = Arc::clone(game);
        if let Some(latest) = game.loaded() {
            return Ok(HeldGame { game, gate, latest });
        }
        let loading = self.read_on(&self.loaders, move |referee, reader| {
            let latest = referee.load(&game, &mut gate, reader)?;
            Ok(HeldGame { game, gate, latest })
        });
        loading.await
    }

    /// Rebuilds the game, unless it is loaded. The gate keeps out any commit that would outdate the result.
    fn load(&self, game: &Arc<Game>, gate: &mut Gate, reader: &Reader) -> Result<Arc<LatestCommit>> {
        if let Some(latest) = game.loaded() {
            return Ok(latest);
        }
        let head = reader.game(&game.row.id)?.ok_or_else(Error::no_such_game)?.head;
        let history = History::open(reader, game.ruleset, game.row.number, Sight::SPECTATOR)?;
        let secret_hash = history.own.writer.secret.hash();
        let position = match self.rebuilder.position_at(&history, history.last_seq()) {
            Ok(position) if position.dice.commitment.secret_hash == secret_hash => Ok(position),
            Ok(_) => Err("its secret is not the one that it committed to.".to_owned()),
            Err(Error::Damaged(why)) => Err(why),
            Err(error) => return Err(error),
        };
        position.iter().for_each(|position| self.restore_shortcuts(game, &history, position));
        // Reading them now saves its next command a trip to the pool. If they cannot be read, that command says so.
        if !head.finished {
            gate.requests = self.request_keys(game, &history).ok();
        }
        let credentials = reader.credentials(game.row.number)?.into();
        let listings = reader.listings(&game.row.id)?.into();
        let latest = Arc::new(LatestCommit { head, credentials, listings, position, entry: None });
        game.set_latest(Arc::clone(&latest));
        if head.due {
            self.due_games.call_bots(&game.row.id, None);
        }
        Ok(latest)
    }
}
