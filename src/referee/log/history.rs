use std::{convert::Infallible, ops::ControlFlow};

use serde_json::value::RawValue;

use super::{
    projection::{project, project_altered},
    sight::Sight,
};
use crate::{
    engine::Seats,
    record::{Damage, StoredEntry, integrity},
    referee::{
        error::{Error, Result},
        judging::{Auditor, Ruleset},
    },
    store::{GameRow, Reader, Span, StoredGame},
};

/// A game's whole log, inherited entries included, and how much of each part one viewer may see.
pub struct History<'a> {
    pub reader: &'a Reader,
    pub ruleset: Ruleset,
    /// The root game's, then each branch's, down to this game's parent's.
    inherited: Vec<Segment>,
    pub own: Segment,
}

/// The entries of a log that one game wrote.
pub struct Segment {
    pub writer: GameRow,
    pub finished: bool,
    pub span: Span,
    /// The viewer's sight in that game.
    pub sight: Sight,
}

impl Segment {
    pub fn viewer(&self) -> Seats {
        self.sight.viewer(self.finished)
    }
}

impl<'a> History<'a> {
    pub fn open(reader: &'a Reader, ruleset: Ruleset, game: i64, mut sight: Sight) -> Result<Self> {
        let mut segments: Vec<Segment> = Vec::new();
        for StoredGame { row: writer, head } in reader.lineage(game)? {
            let fork = writer.fork;
            let after = fork.map_or(0, |fork| fork.seq);
            let upto = segments.last().map_or(head.seq, |branch| branch.span.after);
            segments.push(Segment { writer, finished: head.finished, span: Span { after, upto }, sight });
            if let Some(fork) = &fork {
                sight = sight.in_parent(fork);
            }
        }
        segments.reverse();
        let own = segments.pop().ok_or_else(|| Error::damaged("its row is missing."))?;
        Ok(Self { reader, ruleset, inherited: segments, own })
    }

    pub fn last_seq(&self) -> u64 {
        self.own.span.upto
    }

    /// The entry asked for, the last by default.
    pub fn seq_at(&self, at: Option<u64>) -> Result<u64> {
        let last = self.last_seq();
        let seq = at.unwrap_or(last);
        if (1..=last).contains(&seq) { Ok(seq) } else { Err(Error::no_such_entry(seq, last)) }
    }

    pub fn everything(&self) -> Span {
        Span { after: 0, upto: self.last_seq() }
    }

    pub fn page(&self, after: u64, size: usize) -> Span {
        Span { after, upto: after.saturating_add(size as u64).min(self.last_seq()) }
    }

    /// The `after` of the page that follows this one.
    pub fn next_after(&self, page: Span) -> Option<u64> {
        (page.upto < self.last_seq()).then_some(page.upto)
    }

    pub fn inherited(&self) -> &[Segment] {
        &self.inherited
    }

    /// The inherited ones, and then its own.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = &Segment> {
        self.inherited.iter().chain([&self.own])
    }

    pub fn segment_at(&self, seq: u64) -> &Segment {
        let place = self.inherited.partition_point(|segment| segment.span.upto < seq);
        self.inherited.get(place).unwrap_or(&self.own)
    }

    /// The stored entries, with every seal open, until `visit` breaks or fails. Not for sending out.
    /// It fails at an entry that is missing, or does not match its hash.
    pub fn scan<Stop>(
        &self,
        span: Span,
        mut visit: impl FnMut(&Segment, u64, &str) -> Result<ControlFlow<Stop>>,
    ) -> Result<Option<Stop>> {
        let mut last = span.after;
        let stop = self.scan_unchecked(span, |segment, seq, text| {
            last += 1;
            if seq != last {
                return Err(Damage::Missing { seq: last }.into());
            }
            integrity::check(seq, text)?;
            visit(segment, seq, text)
        })?;
        let is_cut_off = stop.is_none() && last < span.upto.min(self.last_seq());
        if is_cut_off { Err(Damage::Missing { seq: last + 1 }.into()) } else { Ok(stop) }
    }

    /// The first entry that is missing, or does not match its hash.
    pub fn first_damaged(&self) -> Result<Option<u64>> {
        let mut sound_upto = 0;
        let scanned = self.scan(self.everything(), |_, seq, _| {
            sound_upto = seq;
            Ok(ControlFlow::<Infallible>::Continue(()))
        });
        match scanned {
            Err(Error::Damaged(_)) => Ok(Some(sound_upto + 1)),
            scanned => scanned.map(|_| None),
        }
    }

    fn scan_unchecked<Stop>(
        &self,
        span: Span,
        mut visit: impl FnMut(&Segment, u64, &str) -> Result<ControlFlow<Stop>>,
    ) -> Result<Option<Stop>> {
        for segment in self.segments() {
            let after = span.after.max(segment.span.after);
            let upto = span.upto.min(segment.span.upto);
            if after >= upto {
                continue;
            }
            let mut step = |seq, text: &str| match visit(segment, seq, text) {
                Ok(flow) => flow.map_break(Ok),
                Err(error) => ControlFlow::Break(Err(error)),
            };
            let flow = self.reader.entries(segment.writer.number, Span { after, upto }, &mut step)?;
            if let ControlFlow::Break(stop) = flow {
                return stop.map(Some);
            }
        }
        Ok(None)
    }

    /// Has an auditor read the entries, as the viewer may see them, and gives the last.
    pub fn submit_to(&self, auditor: &mut Auditor<'_>, span: Span) -> Result<Option<SeenEntry>> {
        self.scan_unchecked(span, |_, _, text| {
            auditor.foresee(text);
            Ok(ControlFlow::<Infallible>::Continue(()))
        })?;
        let mut last = None;
        self.read_each(span, |entry| {
            auditor.read(entry.json.get());
            last = Some(entry);
            Ok(())
        })?;
        Ok(last)
    }

    /// Looks into one stored entry, with every seal open. Not for sending out.
    pub fn inspect<T>(&self, seq: u64, look: impl Fn(&StoredEntry<'_>) -> T) -> Result<T> {
        let found = self.scan(Span { after: seq - 1, upto: seq }, |_, _, text| {
            Ok(ControlFlow::Break(look(&StoredEntry::read(seq, text)?)))
        })?;
        Ok(found.ok_or(Damage::Missing { seq })?)
    }

    /// The entries as the viewer may see them, damaged ones included: evidence, and not to be taken as true.
    pub fn read(&self, span: Span) -> Result<Vec<SeenEntry>> {
        self.read_some(span, usize::MAX)
    }

    /// The same, stopping once it has so many bytes.
    pub fn read_some(&self, span: Span, enough: usize) -> Result<Vec<SeenEntry>> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        self.scan_unchecked(span, |segment, seq, text| {
            entries.push(self.seen(segment, seq, text));
            bytes += text.len();
            Ok(if bytes < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        Ok(entries)
    }

    /// The same, one at a time.
    pub fn read_each(&self, span: Span, mut visit: impl FnMut(SeenEntry) -> Result<()>) -> Result<()> {
        self.scan_unchecked(span, |segment, seq, text| {
            visit(self.seen(segment, seq, text)).map(ControlFlow::<Infallible>::Continue)
        })?;
        Ok(())
    }

    fn seen(&self, segment: &Segment, seq: u64, text: &str) -> SeenEntry {
        let json = match integrity::check(seq, text) {
            Ok(()) => project(self.ruleset.info(), seq, text, segment.viewer()),
            Err(_) => project_altered(self.ruleset, seq, text, segment.viewer()),
        };
        SeenEntry { seq, json }
    }
}

/// An entry as one viewer may see it.
pub struct SeenEntry {
    pub seq: u64,
    pub json: Box<RawValue>,
}
