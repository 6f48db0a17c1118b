//! Keeps what a game needs in order to be loaded quickly at any length, and finds it again.

use std::sync::atomic::Ordering::SeqCst;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{game::Game, referee::Referee, request_keys::RequestKeys};
use crate::{
    dice::Chain,
    referee::{
        error::Result,
        judging::Position,
        log::{AsOf, History, Kind, SNAPSHOT_EVERY},
    },
};

/// Weighing a position walks all of it, and few commands change its size much.
const WEIGH_EVERY: u64 = 4;

impl Referee {
    /// After an entry that this server judged. `requests` are the game's, if they are known.
    pub(in crate::referee) fn keep_judged(&self, game: &Game, position: &Position, requests: Option<&RequestKeys>) {
        let seq = position.seq;
        self.rebuilder.remember(&game.row, position);
        if game.sound_upto.compare_exchange(seq - 1, seq, SeqCst, SeqCst).is_ok() {
            self.keep(game, Kind::Soundness, position.into(), &());
        }
        if let Some(requests) = requests.filter(|_| seq.is_multiple_of(SNAPSHOT_EVERY)) {
            self.keep(game, Kind::RequestKeys, position.into(), requests);
        }
        let is_first = seq == position.dice_origin.seq;
        if is_first {
            self.keep(game, Kind::Chain, position.into(), game.chain(position.dice.commitment.links));
        }
        if is_first || seq.is_multiple_of(WEIGH_EVERY) {
            self.games.weigh(game, position.footprint());
        }
    }

    /// After an audit of the whole log up to there has found nothing wrong.
    pub(in crate::referee) fn keep_audited(&self, game: &Game, as_of: AsOf) {
        if game.sound_upto.fetch_max(as_of.seq, SeqCst) < as_of.seq {
            self.keep(game, Kind::Soundness, as_of, &());
        }
    }

    /// For a game that has just been rebuilt to `position`.
    pub(super) fn restore_shortcuts(&self, game: &Game, history: &History<'_>, position: &Position) {
        let (snapshots, commitment) = (&self.rebuilder.snapshots, position.dice.commitment);
        let sound = snapshots.unconfirmed(&game.row, Kind::Soundness, position.seq).map(|(as_of, _)| as_of);
        let sound = sound.filter(|&as_of| as_of.hash == position.hash || snapshots.is_borne_out(history, as_of));
        game.sound_upto.store(sound.map_or(0, |as_of| as_of.seq), SeqCst);
        if position.result.is_none() {
            let kept = snapshots.unconfirmed(&game.row, Kind::Chain, position.seq);
            match kept.map(|(_, chain)| read::<Chain>(&chain)).filter(|chain| chain.anchor() == commitment.anchor) {
                Some(chain) => drop(game.chain.set(chain)),
                None => self.keep(game, Kind::Chain, position.into(), game.chain(commitment.links)),
            }
        }
        self.games.weigh(game, position.footprint());
    }

    /// The gate must be held.
    pub(in crate::referee) fn request_keys(&self, game: &Game, history: &History<'_>) -> Result<RequestKeys> {
        let kept = self.rebuilder.snapshots.find_own(history, Kind::RequestKeys);
        let (known_upto, mut keys): (u64, RequestKeys) =
            kept.map(|it| (it.seq, read(&it.contents))).unwrap_or_default();
        for (key, seq) in history.reader.request_keys(game.row.number, known_upto)? {
            keys.add(key, seq);
        }
        let seq = history.last_seq();
        if seq > known_upto + SNAPSHOT_EVERY
            && let Ok(hash) = history.inspect(seq, |entry| entry.hash)
        {
            self.keep(game, Kind::RequestKeys, AsOf { seq, hash }, &keys);
        }
        Ok(keys)
    }

    fn keep(&self, game: &Game, kind: Kind, as_of: AsOf, value: &impl BorshSerialize) {
        let contents = borsh::to_vec(value).expect("it can be written to memory");
        self.rebuilder.snapshots.keep(&game.row, kind, as_of, &contents);
    }
}

fn read<T: BorshDeserialize>(contents: &[u8]) -> T {
    borsh::from_slice(contents).expect("this build wrote it")
}
