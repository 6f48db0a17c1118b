//! A position as bytes, which only the same build can read again.

use std::{
    io::{Read, Result, Write},
    time::{Duration, SystemTime},
};

use borsh::{BorshDeserialize, BorshSerialize};

use super::{command::Opening, position::Position, undo::Undoable};
use crate::engine::dynamic::Footprint;

/// Names once the fields that are saved as they are. A new field does not compile until it has a place here.
macro_rules! saved_with {
    ($($field:ident)*) => {
        impl Position {
            fn save(&self, out: &mut Vec<u8>) -> Result<()> {
                let Self { ruleset: _, terms: _, proposal: _, time, play, undoable, $($field),* } = self;
                $($field.serialize(out)?;)*
                save_times(&[*time], out)?;
                play.save(out)?;
                undoable.is_some().serialize(out)?;
                undoable.iter().try_for_each(|undoable| undoable.save(out))
            }

            /// Turns the position before entry 1, which was `opening`, into that of a snapshot.
            pub fn restore(mut self, opening: &Opening, mut snapshot: &[u8]) -> Result<Self> {
                let saved = &mut snapshot;
                self.note_terms(opening);
                $(self.$field = BorshDeserialize::deserialize(saved)?;)*
                [self.time] = restore_times(saved)?;
                self.play = self.play.restore(saved)?;
                self.undoable = bool::deserialize(saved)?.then(|| Undoable::restore(&*self.play, saved)).transpose()?;
                Ok(self)
            }
        }
    };
}

saved_with! {
    seq hash holders parent dice dice_origin result started begun last_sealed start last_taken_back guard reseated
    has_had_guests last_open last_from last_move are_orders_paused timing usage take_backs
}

impl Position {
    /// `None` while a proposal or a command waits for answers. Neither waits for many entries.
    pub fn snapshot(&self) -> Option<Vec<u8>> {
        (self.proposal.is_none() && self.deferred().is_none()).then(|| {
            let mut bytes = Vec::new();
            self.save(&mut bytes).expect("a position can be written to memory");
            bytes
        })
    }

    pub fn footprint(&self) -> Footprint {
        let play = self.play.footprint();
        let own_bytes = size_of::<Self>() + play.own_bytes + self.undoable.as_ref().map_or(0, Undoable::bytes);
        Footprint { own_bytes, ..play }
    }
}

pub(super) fn save_times<const N: usize>(times: &[SystemTime; N], out: &mut impl Write) -> Result<()> {
    let since_1970 = times.map(|time| time.duration_since(SystemTime::UNIX_EPOCH).expect("no entry is older"));
    since_1970.map(|time| (time.as_secs(), time.subsec_nanos())).serialize(out)
}

pub(super) fn restore_times<const N: usize>(saved: &mut impl Read) -> Result<[SystemTime; N]> {
    let times = <[(u64, u32); N]>::deserialize_reader(saved)?;
    Ok(times.map(|(seconds, nanoseconds)| SystemTime::UNIX_EPOCH + Duration::new(seconds, nanoseconds)))
}
