use std::{convert::Infallible, ops::ControlFlow};

use serde_json::{Value, json, value::RawValue};

use super::{Error, Result, catalogue::Ruleset};
use crate::{
    engine::Seats,
    record::seal,
    store::{GameRow, Head, Reader},
};

/// A game's whole log, inherited entries included, and how much of each part one viewer may see.
pub struct History<'a> {
    pub reader: &'a Reader,
    pub ruleset: Ruleset,
    /// The root game's, then each branch's, down to this game's own.
    inherited: Vec<Segment>,
    pub own: Segment,
}

/// The entries that one game wrote.
pub struct Segment {
    pub writer: GameRow,
    pub finished: bool,
    /// It holds the entries from `after + 1` to `upto`.
    pub after: u64,
    pub upto: u64,
    /// The seats that the viewer held in that game, or its brancher did.
    pub held: Seats,
    /// The most that the viewer can be said to have held in the games before it.
    pub held_before: Seats,
}

impl Segment {
    /// Seals open to all when the game that wrote them ends.
    pub fn viewer(&self) -> Seats {
        if self.finished { Seats::ALL } else { self.held }
    }
}

/// Who is looking.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The seats held in the game itself. An umpire holds `ALL`.
    pub held: Seats,
    /// How much of its maker's sight of the parent goes with them.
    pub inherited: Seats,
}

impl<'a> History<'a> {
    pub fn open(reader: &'a Reader, ruleset: Ruleset, game: i64, sight: Sight) -> Result<Self> {
        let (mut held, mut held_before, mut upto) = (sight.held, sight.inherited, None);
        let segment = |(writer, head): (GameRow, Head)| {
            let after = writer.fork.map_or(0, |fork| fork.seq);
            let fork = writer.fork;
            let segment =
                Segment { writer, finished: head.finished, after, upto: upto.unwrap_or(head.seq), held, held_before };
            if let Some(fork) = fork {
                held = held_before.intersection(Seats::from_bits(fork.knew));
                held_before = held_before.intersection(Seats::from_bits(fork.knew_before));
                upto = Some(fork.seq);
            }
            segment
        };
        let mut inherited: Vec<Segment> = reader.lineage(game)?.into_iter().map(segment).collect();
        inherited.reverse();
        let own = inherited.pop().ok_or_else(|| Error::Damaged("its row is missing.".to_owned()))?;
        Ok(Self { reader, ruleset, inherited, own })
    }

    pub fn last_seq(&self) -> u64 {
        self.own.upto
    }

    /// The entry asked for, the last by default.
    pub fn seq_at(&self, at: Option<u64>) -> Result<u64> {
        let last = self.last_seq();
        match at.unwrap_or(last) {
            seq if (1..=last).contains(&seq) => Ok(seq),
            seq => Err(Error::NotFound(format!("There is no entry {seq}. This game has entries 1 to {last}."))),
        }
    }

    pub fn everything(&self) -> (u64, u64) {
        (0, self.last_seq())
    }

    pub fn inherited(&self) -> &[Segment] {
        &self.inherited
    }

    pub fn segment_at(&self, seq: u64) -> &Segment {
        self.inherited.get(self.inherited.partition_point(|segment| segment.upto < seq)).unwrap_or(&self.own)
    }

    /// The stored entries from `after + 1` to `upto`, with every seal open. Not for sending out.
    pub fn scan<Stop>(
        &self,
        (after, upto): (u64, u64),
        mut visit: impl FnMut(&Segment, u64, &str) -> ControlFlow<Stop>,
    ) -> Result<Option<Stop>> {
        for segment in self.inherited.iter().chain([&self.own]) {
            let range = (after.max(segment.after), upto.min(segment.upto));
            if range.0 < range.1 {
                let flow =
                    self.reader.entries(segment.writer.number, range, &mut |seq, text| visit(segment, seq, text))?;
                if let ControlFlow::Break(stop) = flow {
                    return Ok(Some(stop));
                }
            }
        }
        Ok(None)
    }

    /// The entries from `after + 1` to `upto`, as the viewer may see them.
    pub fn read(&self, range: (u64, u64), mut visit: impl FnMut(u64, Box<RawValue>)) -> Result<()> {
        self.scan(range, |segment, seq, text| {
            visit(seq, project(self.ruleset, seq, text, segment.viewer()));
            ControlFlow::<Infallible>::Continue(())
        })
        .map(drop)
    }

    pub fn page(&self, after: u64, size: usize) -> (u64, u64) {
        (after, after.saturating_add(size as u64).min(self.last_seq()))
    }

    pub fn next_after(&self, (_, upto): (u64, u64)) -> Option<u64> {
        (upto < self.last_seq()).then_some(upto)
    }
}

/// An entry as `viewer` may see it. Every entry that leaves the service passes through here.
pub fn project(ruleset: Ruleset, seq: u64, text: &str, viewer: Seats) -> Box<RawValue> {
    let projected = if viewer == Seats::ALL || !seal::may_be_in(text) {
        RawValue::from_string(text.to_owned())
    } else {
        serde_json::from_str::<Value>(text).and_then(|mut entry| {
            seal::close_for(&mut entry, |id| ruleset.info().seat(id).is_some_and(|seat| viewer.contains(seat)));
            serde_json::value::to_raw_value(&entry)
        })
    };
    projected.unwrap_or_else(|_| {
        // Its seals cannot be told from the rest, so only a viewer who may see everything gets the text.
        let remains = json!({"seq": seq, "damaged": true, "text": (viewer == Seats::ALL).then_some(text)});
        serde_json::value::to_raw_value(&remains).unwrap_or_default()
    })
}
