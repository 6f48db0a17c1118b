use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    dice::Source,
    record::{DiceEvent, DiceMode, RollRecord, seal},
    referee::{
        Result, Visit,
        judging::{Handover, Position, ServiceEvent},
        limits::page_size,
    },
};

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
            history.read(page, |seq, entry| {
                tell(&position, seq, serde_json::from_str(entry.get()).unwrap_or_default(), &mut lines)
            })?;
            Ok(Story { lines, next: history.next_after(page) })
        })
        .await
    }
}

/// The position lends only its components' names.
fn tell(position: &Position, seq: u64, mut entry: Value, lines: &mut Vec<Line>) {
    let sender = name_of(position, entry["seat"].as_str().unwrap_or_default());
    let mut say = |text: String, roll| lines.push(Line { seq, text, roll });
    if entry["acted_by"].is_string() {
        say(format!("The umpire acts for {sender}."), None);
    }
    if seal::is_closed(&entry["command"]) {
        say(format!("A sealed command comes from {sender}."), None);
    }
    for event in entry.get_mut("events").and_then(Value::as_array_mut).into_iter().flatten() {
        event
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|field, _| field != "seal" && field != "visible_to"));
        let text = match (DiceEvent::deserialize(&*event), ServiceEvent::deserialize(&*event)) {
            (Ok(DiceEvent::Rolled(rolled)), _) => {
                say(tell_roll(&rolled), Some(rolled.roll));
                continue;
            }
            (Ok(DiceEvent::Committed(commitment)), _) => {
                (commitment.mode == DiceMode::Seeded).then(|| "The dice are seeded, and so predictable.".to_owned())
            }
            (Ok(DiceEvent::Revealed { .. }), _) => {
                Some("The dice's secret is revealed, and every seal opens.".to_owned())
            }
            (_, Ok(event)) => tell_service(position, event, sender),
            _ => position.play.narrate(event),
        };
        text.into_iter().for_each(|text| say(text, None));
    }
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
    position.info().seat(id).map_or("nobody", |seat| position.info().seat_name(seat))
}
