//! The one way that anything is written: judge, commit, and only then publish.

use std::{sync::Arc, time::SystemTime};

use tokio::sync::OwnedMutexGuard;

use super::{
    bots,
    create::Created,
    credentials::mint,
    games::{Game, Gate, Now},
};
use crate::{
    dice::{Bytes32, Chain},
    engine::{Seat, Seats, dynamic::to_json},
    record::{Commitment, DiceEvent, DiceMode, Entry},
    referee::{
        Error, Referee, Result,
        catalogue::Ruleset,
        error::guarded,
        judging::{Decision, Holder, LiveDice, Opening, Order, Position, decide},
        reading::Summary,
    },
    store::{Credential, CredentialKind, EntryRow, GameRow, Head, Request, Write},
};

/// An order, and who sends it.
pub(super) struct Sending<'a> {
    pub seat: Option<Seat>,
    pub by_umpire: bool,
    pub order: Order,
    pub faces: &'a [u32],
}

impl Sending<'_> {
    pub fn from(seat: Option<Seat>, order: Order) -> Self {
        Self { seat, by_umpire: false, order, faces: &[] }
    }
}

/// An entry that is ready to commit.
pub(super) struct Judged {
    pub position: Position,
    pub text: Arc<str>,
    head: Head,
}

impl Game {
    /// Judges with the game's real dice. Nothing moves until the result is committed.
    pub(super) fn judge(&self, before: &Position, sending: Sending<'_>) -> Result<Judged> {
        guarded(|| {
            let links = before.dice.commitment.links;
            let link_at = |number| {
                self.chain.get_or_init(|| Chain::new(&self.row.secret, links)).link(number).unwrap_or_default()
            };
            let mut dice = LiveDice::new(self.row.secret, &link_at, sending.faces);
            let Decision { mut position, mut events, link } =
                decide(before, sending.seat, &sending.order, &mut dice)
                    .map_err(|violation| locate(violation.into(), &sending.order))?;
            dice.check_faces()?;
            let finished = position.result.is_some();
            if finished {
                events.push(to_json(&DiceEvent::Revealed { secret: self.row.secret.0 }));
            }
            let info = position.info();
            let entry = Entry {
                seq: position.seq,
                prev: before.hash,
                time: humantime::format_rfc3339_millis(SystemTime::now()).to_string(),
                seat: sending.seat.map(|seat| info.seat_id(seat)),
                acted_by: sending.by_umpire.then_some("umpire"),
                revision: info.revision,
                command_is_sealed: sending.order.is_sealed(),
                command: sending.order.into_json(),
                events,
                link,
                waiting: info.seat_ids(position.waiting()),
            };
            let written = entry.write()?;
            position.hash = written.hash;
            let head = Head { seq: position.seq, finished, due: bots::due_seat(&position).is_some() };
            Ok(Judged { position, text: written.text.into(), head })
        })
    }
}

pub(super) fn locate(error: Error, order: &Order) -> Error {
    error.located("/command", &order.clone().into_json())
}

/// A game or branch that is about to be opened.
pub struct Birth {
    pub row: GameRow,
    pub ruleset: Ruleset,
    pub components: Option<Arc<str>>,
    pub before: Position,
    pub opening: Opening,
    pub mode: DiceMode,
    pub links: u32,
    pub mix: Bytes32,
    pub supplied_dice: bool,
}

impl Referee {
    /// Commits an entry, changed credentials or both, and then shows them. It runs to its end even if
    /// the caller hangs up, so that memory and the log always agree.
    pub(super) async fn append(
        self: &Arc<Self>,
        (game, mut gate, before): (&Arc<Game>, OwnedMutexGuard<Gate>, &Now),
        entry: Option<(Judged, Option<Request>)>,
        changed: Vec<Credential>,
    ) -> Result<Arc<Now>> {
        let credentials =
            if changed.is_empty() { Arc::clone(&before.credentials) } else { merged(&before.credentials, &changed) };
        let (now, entries) = match entry {
            Some((Judged { position, text, head }, request)) => (
                Now { head, credentials, position: Ok(position), latest: Some(Arc::clone(&text)) },
                vec![EntryRow { seq: head.seq, text, request }],
            ),
            None => {
                (Now { head: before.head, credentials, position: before.position.clone(), latest: None }, Vec::new())
            }
        };
        let (referee, game, now) = (Arc::clone(self), Arc::clone(game), Arc::new(now));
        let committing = tokio::spawn(async move {
            let (count, request) = (entries.len(), entries.first().and_then(|entry| entry.request));
            let write = Write {
                game: game.row.number,
                new_game: None,
                components: None,
                entries,
                head: now.head,
                credentials: changed,
            };
            if let Err(error) = referee.store.commit(write).await {
                // Whatever the failure left in the file is the truth, so read it again.
                gate.requests = None;
                game.now.send_replace(None);
                return Err(error.into());
            }
            if let Some((requests, request)) = gate.requests.as_mut().zip(request) {
                requests.insert(request.key, now.head.seq);
            }
            referee.publish(&game, &now, count);
            Ok(now)
        });
        committing.await.unwrap_or(Err(Error::Failed))
    }

    fn publish(self: &Arc<Self>, game: &Arc<Game>, now: &Arc<Now>, entries: usize) {
        self.games.count_entries(entries);
        now.position.iter().for_each(|position| self.rebuilder.remember(game.row.number, position));
        game.now.send_replace(Some(Arc::clone(now)));
        if now.head.due {
            self.drive(game);
        }
    }

    pub(in crate::referee) async fn open_game(self: &Arc<Self>, birth: Birth) -> Result<Created> {
        // Walking the chain takes a millisecond, which is too long for an HTTP worker.
        let opened = self.readers.run(move || {
            let Birth { row, ruleset, components, before, opening, mode, links, mix, supplied_dice } = birth;
            let game = Game::new(row, ruleset);
            let anchor = game.chain.get_or_init(|| Chain::new(&game.row.secret, links)).anchor();
            let commitment =
                Commitment { mode, anchor, secret_hash: game.row.secret.hash(), links, mix, supplied_dice };
            let judged = game.judge(&before, Sending::from(None, Order::Opening(opening, Some(commitment))))?;
            Ok((game, judged, components))
        });
        let (game, Judged { position, text, head }, components) = opened.await?;

        let invited = position.held_by(&Holder::Vacant);
        let own = position.held_by(&Holder::Player { number: head.seq, name: None });
        let (token, first) = mint(CredentialKind::Token, 0, own, Bytes32::random()?);
        let (mut credentials, mut invitations) = (vec![first], std::collections::BTreeMap::new());
        for seat in invited.iter() {
            let (code, credential) =
                mint(CredentialKind::Invitation, credentials.len(), Seats::only(seat), Bytes32::random()?);
            credentials.push(credential);
            invitations.insert(position.info().seat_id(seat), code);
        }
        let summary = guarded(|| Ok(Summary::of(&game.row, &position)))?;
        let now =
            Arc::new(Now { head, credentials: credentials.as_slice().into(), position: Ok(position), latest: None });
        let entries = vec![EntryRow { seq: head.seq, text, request: None }];
        let write = Write {
            game: game.row.number,
            new_game: Some(Box::new(game.row.clone())),
            components,
            entries,
            head,
            credentials,
        };
        self.store.commit(write).await?;
        // Nobody else knows the id yet, so there is no gate to wait for.
        self.publish(&self.games.keep(game), &now, 1);
        Ok(Created { summary, token, invitations })
    }
}

fn merged(old: &[Credential], changed: &[Credential]) -> Arc<[Credential]> {
    let unchanged = old.iter().filter(|old| changed.iter().all(|new| new.number != old.number));
    unchanged.chain(changed).copied().collect()
}
