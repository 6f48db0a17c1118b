//! Adds a game to an inbox, and takes it out.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    referee::{
        error::{Error, Result},
        games::{Inbox, Visit},
        limits::LIMITS,
        read::InboxRow,
        write::append::{Change, Destination},
    },
    store::{Credential, Listing},
};

/// How a game is to be shown in an inbox.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = inbox::Labelling)]
pub struct Labelling {
    /// Your own name for it. Without one it keeps any that it has, and an empty one removes that.
    #[schema(max_length = 200)]
    label: Option<String>,
}

impl Change {
    /// Also puts the game in an inbox, for a token that it will have.
    pub(in crate::referee::write) fn listed(mut self, inbox: Option<&Inbox>, token: Credential) -> Result<Self> {
        let Some(inbox) = inbox.map(|inbox| inbox.hash) else { return Ok(self) };
        // Those that only read are counted apart, so that whoever has such a link cannot take the player's places.
        let his_tokens =
            self.after.credentials.iter().filter(|other| (other.holder, other.kind) == (token.holder, token.kind));
        let is_his = |listing: &&Listing| his_tokens.clone().any(|his| listing.tokens.contains(&his.hash));
        let mut listings = self.after.listings.to_vec();
        // Each costs every commit of the game a row, so no player may add without end.
        if listings.iter().filter(|listing| listing.inbox != inbox).filter(is_his).count() >= LIMITS.inboxes_per_player
        {
            let most = LIMITS.inboxes_per_player;
            return Err(Error::too_large(
                "",
                format_args!("A player can put a game in {most} inboxes. Take it out of one."),
            ));
        }
        match listings.iter_mut().find(|listing| listing.inbox == inbox) {
            Some(listing) if listing.tokens.contains(&token.hash) => {}
            Some(listing) => listing.tokens.push(token.hash),
            None => listings.push(Listing { inbox, tokens: vec![token.hash], label: None }),
        }
        self.after.listings = listings.into();
        Ok(self)
    }

    fn editing_listing(mut self, inbox: &Inbox, edit: impl FnOnce(&mut Listing)) -> Self {
        let mut listings = self.after.listings.to_vec();
        listings.iter_mut().find(|listing| listing.inbox == inbox.hash).map(edit);
        self.after.listings = listings.into();
        self
    }
}

impl Visit {
    /// It changes nothing in the game, so a token that can only read will do.
    pub async fn add_to_inbox(&mut self, inbox: &Inbox, Labelling { label }: Labelling) -> Result<InboxRow> {
        let (held, token) = self.hold().await?;
        let change = Change::of_credentials(&held.latest, Vec::new()).listed(Some(inbox), token)?;
        let change = change.editing_listing(inbox, |listing| {
            listing.label = label.or(listing.label.take()).filter(|label| !label.is_empty());
        });
        let after = &change.after;
        let listing = after.listings.iter().find(|listing| listing.inbox == inbox.hash).expect("it was just added");
        let row = InboxRow::of(&self.game.row, after.position()?, after.seats_of(listing), listing.label.clone());
        self.referee.append(Destination::Existing(held), change).await?;
        Ok(row)
    }
}

impl Inbox {
    /// Succeeds whether or not the game is in it, and so tells nobody that a private game exists.
    pub async fn remove(&self, id: &str) -> Result<()> {
        let held = match async { self.referee.hold(&self.referee.game(id).await?).await }.await {
            Err(Error::NotFound(_)) => return Ok(()),
            held => held?,
        };
        if held.latest.listings.iter().all(|listing| listing.inbox != self.hash) {
            return Ok(());
        }
        let change = Change::of_credentials(&held.latest, Vec::new());
        let change = change.editing_listing(self, |listing| listing.tokens.clear());
        self.referee.append(Destination::Existing(held), change).await
    }
}
