//! Puts entries into words, for one viewer.

use std::{convert::Infallible, ops::ControlFlow, time::SystemTime};

use serde::de::Error;

use super::{
    direction::kept_in_order,
    telling_service::{NOBODY, name_of, tell_service},
};
use crate::{
    engine::{Rolled, common::TABLE_ROLL, story::Line},
    record::{Author, Damage, DiceEvent, DiceMode, Part, RollRecord, StoredEntry},
    referee::{
        error::Result,
        games::Referee,
        judging::{Order, Position, Witnessing},
        log::{History, project_and_read},
    },
    store::Span,
};

pub(super) struct ToldEntry {
    pub seq: u64,
    pub time: SystemTime,
    pub lines: Vec<ToldLine>,
    /// The first of the entries that it takes back.
    pub undoes: Option<u64>,
}

pub(super) struct ToldLine {
    pub line: Line,
    /// The game's own time, just after it.
    pub date: String,
    pub roll: Option<u64>,
}

/// A line needs the position that it starts from, for its names and its battle, so this folds as it tells.
pub(super) fn tell(
    referee: &Referee,
    history: &History<'_>,
    span: Span,
    mut listen: impl FnMut(ToldEntry),
) -> Result<()> {
    if span.after >= span.upto {
        return Ok(());
    }
    let mut position = referee.rebuilder.position_at(history, span.after)?;
    history.scan(span, |segment, seq, text| {
        let mut closed = Box::default();
        let entry = project_and_read(position.info(), seq, text, segment.viewer(), &mut closed)?;
        let mut teller = Teller { entry, undated: Vec::new(), lines: Vec::new() };
        teller.tell_command(&position).map_err(Damage::unreadable(seq))?;
        position.fold_watched(text, |position, place| teller.tell_event(position, place))?;
        referee.rebuilder.recall_for(&mut position, history)?;
        teller.date_lines(&position);
        let undoes = teller.entry.undoes()?;
        listen(ToldEntry { seq, time: position.time, lines: teller.lines, undoes });
        Ok(ControlFlow::<Infallible>::Continue(()))
    })?;
    Ok(())
}

struct Teller<'a> {
    /// As the viewer may see it.
    entry: StoredEntry<'a>,
    /// With their rolls' numbers.
    undated: Vec<(Line, Option<u64>)>,
    lines: Vec<ToldLine>,
}

impl Teller<'_> {
    fn sender(&self, position: &Position) -> &'static str {
        self.entry.seat().map_or(NOBODY, |id| name_of(position, id))
    }

    fn tell_command(&mut self, before: &Position) -> serde_json::Result<()> {
        let (sender, command) = (self.sender(before), &self.entry.command);
        let acting =
            self.entry.is_sent_by_umpire().then(|| Line::normal(format_args!("The umpire acts for {sender}.")));
        let line = match self.entry.seat().and_then(|id| before.info().seat(id)) {
            _ if command.is_closed() => Some(Line::detail(format_args!("A sealed command comes from {sender}."))),
            Some(seat) if command.author() == Author::Ruleset => match before.order_in(command)? {
                Order::Game { command, .. } => before.play.narrate_command(seat, &command)?,
                _ => None,
            },
            None if command.author() == Author::Dice => {
                let Witnessing::Answer(answer) = command.read()?;
                let witness = before.witness_in_words(answer.key);
                Some(Line::detail(format!("Request {} is answered by {witness}.", answer.request)))
            }
            _ => None,
        };
        self.undated.extend(acting.into_iter().chain(line).map(|line| (line, None)));
        Ok(())
    }

    fn tell_event(&mut self, before: &Position, place: usize) -> serde_json::Result<()> {
        self.date_lines(before);
        let event: &Part<'_> = &self.entry.events[place];
        let line = match event.author() {
            _ if event.is_closed() => None,
            Author::Dice => tell_dice(before, event.read()?)?,
            Author::Service => tell_service(before, event.read()?, self.sender(before)),
            Author::Ruleset => before.play.narrate(&event.unsealed_json())?,
        };
        let roll = event.roll_number()?;
        self.undated.extend(line.map(|line| (line, roll)));
        Ok(())
    }

    fn date_lines(&mut self, after: &Position) {
        self.lines.extend(self.undated.drain(..).map(|(line, roll)| ToldLine {
            line: Line { text: kept_in_order(line.text), ..line },
            date: after.play.date(),
            roll,
        }));
    }
}

fn tell_dice(before: &Position, event: DiceEvent) -> serde_json::Result<Option<Line>> {
    Ok(match event {
        DiceEvent::Rolled(record) => Some(tell_roll(before, record)?),
        DiceEvent::Committed(commitment) if commitment.mode == DiceMode::Seeded => {
            Some(Line::normal("The dice are seeded, and so predictable."))
        }
        DiceEvent::Revealed { .. } => Some(Line::detail("The dice's secret is revealed, and every seal opens.")),
        DiceEvent::Requested { request } => {
            Some(Line::detail(format!("The witnesses are asked for dice, in request {request}.")))
        }
        DiceEvent::Committed(_) | DiceEvent::EntropyAdded { .. } | DiceEvent::Witnessed { .. } => None,
    })
}

fn tell_roll(before: &Position, record: RollRecord) -> serde_json::Result<Line> {
    let RollRecord { source, sides, faces, seat, rule, purpose, modifiers, total, outcome, .. } = record;
    let rule = before.info().rule(&rule).ok_or_else(|| Error::custom("a roll cites no rule of its game"))?;
    let seat = seat.and_then(|id| before.info().seat(&id));
    let roll = Rolled { source, sides, faces, seat, rule, purpose, modifiers, total, outcome };
    Ok(if rule.id == TABLE_ROLL.id { Line::normal(roll.sentence()) } else { before.play.narrate_roll(&roll) })
}
