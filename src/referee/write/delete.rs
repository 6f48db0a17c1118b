//! Deletes a whole game, for its maker or for the operator.

use std::{
    error,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::mpsc;

use super::inboxes::rows::departure;
use crate::{
    referee::{
        error::{Error, Result},
        games::{HeldGame, Referee, Tuning, credentials},
    },
    store::{self, CredentialKind, Deletion, Reader, Store, Write},
};

const PATIENCE_WITH_A_SERVER: Duration = Duration::from_secs(30);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(50);

impl Referee {
    /// For a game's maker, even if he has left all his seats to bots, which spends his token.
    pub async fn delete(self: &Arc<Self>, id: &str, token: Option<&str>) -> Result<()> {
        let held = self.hold(&self.game(id).await?).await?;
        let credential = token.and_then(|token| credentials::find(&held.latest.credentials, token));
        let is_the_maker =
            credential.is_some_and(|token| token.is_the_makers() && token.kind != CredentialKind::Reader);
        if !is_the_maker {
            self.visit(id, token, None).await?.caller()?;
        }
        if !is_the_maker || held.latest.position()?.has_had_guests {
            let why = "Only its maker can delete a game, and only if no other person has held a seat. The operator can delete any.";
            return Err(Error::Forbidden(why.to_owned()));
        }
        let referee = Arc::clone(self);
        // It runs to its end even if the caller hangs up, so that memory and the database agree.
        let task = tokio::spawn(async move { referee.delete_held(held).await });
        task.await.map_err(|_panicked| Error::Failed)?
    }

    /// Deletes any game of a database, by itself or through the server that has the file open.
    pub fn delete_from(path: &Path, id: &str) -> std::result::Result<(), Box<dyn error::Error>> {
        let reader = Reader::open(path)?;
        reader.game(id)?.ok_or_else(Error::no_such_game)?;
        match Store::open(path) {
            Err(store::Error::InUse(_)) => store::request_deletion(path, id)?,
            store => {
                drop(reader);
                let (bots, errands) = (mpsc::unbounded_channel().0, mpsc::unbounded_channel().0);
                let referee = Arc::new(Self::new(store?, Tuning::default(), bots, errands)?);
                let deleted = tokio::runtime::Builder::new_current_thread().build()?.block_on(referee.delete_any(id));
                referee.close();
                return Ok(deleted?);
            }
        }
        let asked = Instant::now();
        while reader.game(id)?.is_some() {
            if asked.elapsed() > PATIENCE_WITH_A_SERVER {
                return Err(
                    "the server has been asked to delete it, but has not yet done so. Its log may say why.".into()
                );
            }
            std::thread::sleep(LOOK_AGAIN_AFTER);
        }
        Ok(())
    }

    pub(super) async fn delete_as_requested(self: &Arc<Self>) -> Result<()> {
        for id in self.read_on(&self.couriers, |_, reader| Ok(reader.deletion_requests()?)).await? {
            match self.delete_any(&id).await {
                Ok(()) | Err(Error::NotFound(_)) => self.store.commit(Write::CloseDeletionRequest(id)).await?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Even one that is too damaged to open.
    async fn delete_any(self: &Arc<Self>, id: &str) -> Result<()> {
        match self.game(id).await {
            Ok(game) => self.delete_held(self.hold(&game).await?).await,
            Err(Error::Damaged(_)) => self.delete_rows(id).await,
            Err(error) => Err(error),
        }
    }

    async fn delete_held(self: &Arc<Self>, held: HeldGame) -> Result<()> {
        let deleted = self.delete_rows(&held.game.row.id).await;
        held.game.unload();
        let deleted = deleted.inspect(|()| self.games.forget(&held.game.row.id));
        self.due_games.note_change(&held.game.row.id);
        self.game_bells.ring(held.game.row.number);
        deleted
    }

    async fn delete_rows(self: &Arc<Self>, id: &str) -> Result<()> {
        let id = id.to_owned();
        let planning = self.read_on(&self.readers, move |_, reader| {
            let row = reader.game(&id)?.ok_or_else(Error::no_such_game)?.row;
            let listings = reader.listings(&id)?.iter().map(|listing| departure(&row, listing.inbox)).collect();
            // A branch that outlives its parent goes on using the parent's snapshots, and so makes them again.
            let mut gone = vec![row.number];
            for earlier in reader.lineage(row.number)? {
                gone.extend(reader.game(&earlier.row.id)?.is_none().then_some(earlier.row.number));
            }
            Ok((Deletion { game: row.number, listings }, gone))
        });
        let (deletion, gone) = planning.await?;
        let inboxes = Vec::from_iter(deletion.listings.iter().map(|write| write.listing.inbox));
        self.store.commit(Write::Deletion(deletion)).await?;
        gone.into_iter().for_each(|game| self.rebuilder.snapshots.forget(game));
        inboxes.into_iter().for_each(|inbox| self.inbox_bells.ring(inbox));
        Ok(())
    }
}
