use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    dice::Source,
    record::{Author, Damage, DiceEvent, DiceMode, RollRecord, StoredEntry},
    referee::{
        error::Result,
        games::Visit,
        judging::{Handover, Position, ServiceEvent},
        limits::page_size,
        log::SeenEntry,
    },
};

const NOBODY: &str = "nobody";

/// A page of the log as plain sentences.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Story)]
pub struct Story {
    /// The sentences, in order. An entry can have several, or none.
    lines: Vec<Line>,
    /// The `after` of the next page, or null.
    #[schema(required)]
    next: Option<u64>,
}

/// One thing that happened.
#[derive(Serialize, ToSchema)]
#[schema(as = game::StoryLine)]
struct Line {
    /// Its entry.
    seq: u64,
    /// The sentence. It can hold players' own words, so show it as text.
    text: String,
    /// The roll that it tells of.
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u64>,
}

impl Visit {
    pub async fn story(&self, after: u64, limit: Option<u64>) -> Result<Story> {
        let (size, position) = (page_size(limit)?, self.position()?.clone());
        self.with_history(&self.referee.readers, move |_, history| {
            let (page, mut lines) = (history.page(after, size), Vec::new());
            history.read_each_intact(page, |SeenEntry { seq, json }| {
                let entry = StoredEntry::read(seq, json.get())?;
                Ok(tell(&position, seq, &entry, &mut lines).map_err(Damage::unreadable(seq))?)
            })?;
            Ok(Story { lines, next: history.next_after(page) })
        })
        .await
    }
}

/// The position lends only its components' names.
fn tell(position: &Position, seq: u64, entry: &StoredEntry<'_>, lines: &mut Vec<Line>) -> serde_json::Result<()> {
    let sender = entry.seat().map_or(NOBODY, |id| name_of(position, id));
    let mut say = |text: String, roll| lines.push(Line { seq, text, roll });
    if entry.is_sent_by_umpire() {
        say(format!("The umpire acts for {sender}."), None);
    }
    if entry.command.is_closed() {
        say(format!("A sealed command comes from {sender}."), None);
    }
    for event in entry.events.iter().filter(|event| !event.is_closed()) {
        let text = match event.author() {
            Author::Dice => tell_dice(&event.read()?),
            Author::Service => tell_service(position, event.read()?, sender),
            Author::Ruleset => position.play.narrate(&event.read()?),
        };
        if let Some(text) = text {
            say(text, event.roll_number()?);
        }
    }
    Ok(())
}

fn tell_dice(event: &DiceEvent) -> Option<String> {
    Some(match event {
        DiceEvent::Rolled(rolled) => tell_roll(rolled),
        DiceEvent::Committed(commitment) if commitment.mode == DiceMode::Seeded => {
            "The dice are seeded, and so predictable.".to_owned()
        }
        DiceEvent::Revealed { .. } => "The dice's secret is revealed, and every seal opens.".to_owned(),
        DiceEvent::Committed(_) | DiceEvent::EntropyAdded { .. } => return None,
    })
}

fn tell_service(position: &Position, event: ServiceEvent, sender: &str) -> Option<String> {
    Some(match event {
        ServiceEvent::Opened { parent: None, .. } => format!("A game of {} is opened.", position.info().name),
        ServiceEvent::Opened { parent: Some(parent), .. } => format!("A branch begins after entry {}.", parent.seq),
        ServiceEvent::Joined { name, .. } => {
            format!("{} takes the seat {sender}.", name.as_deref().unwrap_or("A player"))
        }
        ServiceEvent::Started {} => return None,
        ServiceEvent::Undone { seq } => format!("Entry {seq} is taken back by {sender}."),
        ServiceEvent::Corrected { reason, corrects: None } => format!("The umpire corrects the position: {reason}"),
        ServiceEvent::Corrected { reason, corrects: Some(seq) } => format!("The umpire corrects entry {seq}: {reason}"),
        ServiceEvent::HandedOver { seat, to, reason } => {
            let holder = if to == Handover::Bot { "a bot" } else { "a new player" };
            format!("The umpire hands the seat {} to {holder}: {reason}", name_of(position, &seat))
        }
        ServiceEvent::Ended { result } => match result.winner {
            Some(winner) => format!("The game is over. Winner: {}. {}", name_of(position, &winner), result.reason),
            None => format!("The game is drawn. {}", result.reason),
        },
    })
}

fn tell_roll(rolled: &RollRecord) -> String {
    let faces: Vec<String> = rolled.faces.iter().map(u32::to_string).collect();
    let verb = if rolled.source == Source::Supplied { "is given as" } else { "rolls" };
    let mut working = format!("{}d{} {verb} {}", faces.len(), rolled.sides, faces.join(" + "));
    working.extend(rolled.modifiers.iter().map(|item| format!(", {:+} ({})", item.value, item.reason)));
    if faces.len() > 1 || !rolled.modifiers.is_empty() {
        working += &format!(" = {}", rolled.total);
    }
    let mut purpose = rolled.purpose.trim_end_matches('.').chars();
    let initial: String = purpose.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{initial}{}: {working}; {}.", purpose.as_str(), rolled.outcome.trim_end_matches('.'))
}

fn name_of(position: &Position, id: &str) -> &'static str {
    position.info().seat(id).map_or(NOBODY, |seat| position.info().seat_name(seat))
}
