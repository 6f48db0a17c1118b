//! What creating and branching share: seating, the first entry and the first credentials.

use std::{collections::BTreeMap, net::IpAddr, sync::Arc};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    append::{Change, Destination},
    judged::{JudgedEntry, SentOrder, judge},
};
use crate::{
    dice::{Bytes32, Secret},
    engine::{Info, Seats, shape::escape},
    record::{Commitment, DiceMode},
    referee::{
        error::{Error, Result},
        games::{
            Game, Inbox, LatestCommit, Referee,
            credentials::{Minted, mint},
        },
        judging::{Holder, Opening, Order, Position, SeatKind, Seating, seat_named},
        read::Summary,
    },
    store::{Credential, CredentialKind, EntryRow, GameRow, Request},
};

/// A new game or branch. Its token and invitations are shown only this once.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Created)]
pub struct Created {
    #[serde(flatten)]
    pub summary: Summary,
    /// Holds every seat marked `me`.
    pub token: String,
    /// A code for each seat marked `invite`.
    pub invitations: BTreeMap<&'static str, String>,
}

/// A game or branch that is about to be opened.
pub(super) struct PlannedGame {
    pub row: GameRow,
    /// Unless they are its parent's.
    pub components: Option<Arc<str>>,
    pub before: Position,
    pub opening: Opening,
    pub dice: PlannedDice,
    pub supplied_dice: bool,
}

/// Who opens a game, beside what he asks for.
pub(super) struct Maker {
    pub inbox: Option<Inbox>,
    pub request: Option<Request>,
    /// The game's first credentials follow from it and the game's id.
    pub unguessable: Bytes32,
}

impl Maker {
    /// One whose request cannot be retried.
    pub fn new(inbox: Option<Inbox>) -> Result<Self> {
        Ok(Self { inbox, request: None, unguessable: Bytes32::random()? })
    }

    /// The answer to give him, and the credentials in it. `position` is that after the opening entry.
    pub fn welcome(&self, row: &GameRow, position: &Position) -> (Created, Vec<Credential>) {
        let mint = |kind, number: usize, seats| {
            mint(kind, number, seats, self.unguessable.hmac(format!("{} {number}", row.id).as_bytes()))
        };
        let own = position.held_since(position.seq);
        let Minted { text: token, credential } = mint(CredentialKind::Token, 0, own);
        let (mut credentials, mut invitations) = (vec![credential], BTreeMap::new());
        for seat in position.held_by(&Holder::Vacant).iter() {
            let invitation = mint(CredentialKind::Invitation, credentials.len(), Seats::only(seat));
            credentials.push(invitation.credential);
            invitations.insert(position.info().seat_id(seat), invitation.text);
        }
        (Created { summary: Summary::of(row, position), token, invitations }, credentials)
    }
}

pub(super) struct PlannedDice {
    pub mode: DiceMode,
    pub secret: Secret,
    pub links: u32,
    pub mix: Bytes32,
}

impl PlannedDice {
    pub fn sealed(info: &Info) -> Result<Self> {
        let secret = Secret(Bytes32::random()?);
        Ok(Self { mode: DiceMode::Sealed, secret, links: info.links, mix: Bytes32::ZERO })
    }

    pub fn seeded(info: &Info, seed: &str) -> Self {
        let secret = Secret::from_seed(seed);
        Self { mode: DiceMode::Seeded, secret, links: info.links, mix: Bytes32::ZERO }
    }
}

/// A game that is ready to append, and the answer to give once it is.
struct OpenedGame {
    destination: Destination,
    change: Change,
    answer: Created,
}

impl Referee {
    pub(super) async fn open_game(
        self: &Arc<Self>,
        planned: PlannedGame,
        maker: Maker,
        sender: IpAddr,
    ) -> Result<Created> {
        // Walking the chain takes a millisecond, which is too long for an HTTP worker.
        let OpenedGame { destination, change, answer } = self.makers.run(move || open(planned, &maker)).await?;
        let mut change = change.sponsored(sender);
        if change.sponsor.as_mut().is_some_and(|sponsor| !self.due_games.find_place(sponsor)) {
            return Err(Error::Busy("Too many games between bots are being played. Try again when some have ended."));
        }
        self.append(destination, change).await?;
        Ok(answer)
    }
}

fn open(planned: PlannedGame, maker: &Maker) -> Result<OpenedGame> {
    let PlannedGame { row, components, before, opening, dice, supplied_dice } = planned;
    let PlannedDice { mode, secret, links, mix } = dice;
    let game = Box::new(Game::new(row, before.ruleset));
    let (anchor, secret_hash) = (game.chain(links).anchor(), secret.hash());
    let commitment = Some(Commitment { mode, anchor, secret_hash, links, mix, supplied_dice });
    let sent = SentOrder::new(None, Order::Opening { opening, commitment });
    let JudgedEntry { entry, position, head } = judge(&game, &before, sent)?;

    let (answer, credentials) = maker.welcome(&game.row, &position);
    let entries = vec![EntryRow { seq: entry.seq, text: entry.text, request: None }];
    let (all, listings, token) = (credentials.as_slice().into(), Arc::default(), credentials[0]);
    let after = LatestCommit { head, credentials: all, listings, position: Ok(position), entry: None };
    let change = Change { entries, credentials, after, sponsor: None }.listed(maker.inbox.as_ref(), token)?;
    Ok(OpenedGame { destination: Destination::Opened { game, components, request: maker.request }, change, answer })
}

/// Every seat of a new game, and who takes each.
pub(super) struct CompleteSeating {
    pub seating: Seating,
    pub seats: Seats,
}

/// Checks the seats that a request names, and gives the caller each `needed` one that it does not.
pub(super) fn complete_seating(info: &Info, named: Option<Seating>, needed: Seats) -> Result<CompleteSeating> {
    let (mut seating, mut seats) = (named.unwrap_or_default(), needed);
    for (id, &kind) in &seating {
        let pointer = format!("/seats/{:.64}", escape(id));
        let seat = seat_named(info, id).map_err(|unknown| Error::malformed(&pointer, unknown))?;
        if id == "umpire" && kind.is_bot() {
            return Err(Error::malformed(pointer, "A bot cannot be the umpire. Use `me` or `invite`."));
        }
        seats = seats.with(seat);
    }
    for id in info.seat_ids(needed) {
        seating.entry(id.to_owned()).or_insert(SeatKind::Me);
    }
    Ok(CompleteSeating { seating, seats })
}
