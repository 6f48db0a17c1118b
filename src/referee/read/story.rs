use serde::Serialize;
use utoipa::ToSchema;

use super::telling::{ToldEntry, tell};
use crate::{
    engine::{
        Id,
        story::{Importance, group_keys},
    },
    referee::{error::Result, games::Visit, judging::timestamp, limits::page_size},
};

/// A page of the log as plain sentences.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Story)]
pub struct Story {
    /// The sentences, in order. Every entry has at least one, unless `importance` leaves it out.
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
    /// When that was written: RFC 3339, in UTC.
    time: String,
    /// The game's own time, such as "June 1812" or "Turn 3".
    date: String,
    /// The sentence. It can hold players' own words, so show it as text.
    text: String,
    importance: Importance,
    /// The pieces and places that it concerns. A piece may since have left the board.
    targets: Vec<Id>,
    /// A key that the lines of one battle share, across entries and pages, or null. It is not for display.
    #[schema(required)]
    group: Option<String>,
    /// The roll that it tells of.
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u64>,
}

impl Story {
    /// Roughly, as JSON.
    pub fn bytes(&self) -> usize {
        self.lines.len() * 256
    }
}

impl Visit {
    /// The lines of a page of entries that matter at least so much.
    pub async fn story(&self, after: u64, limit: Option<u64>, least: Importance) -> Result<Story> {
        let size = page_size(limit)?;
        self.with_history(self.pool_for_page(after, size), move |referee, history| {
            let (page, mut lines) = (history.page(after, size), Vec::new());
            tell(referee, history, page, |entry| {
                lines.extend(lines_of(entry).filter(|line| line.importance >= least))
            })?;
            Ok(Story { lines, next: history.next_after(page) })
        })
        .await
    }
}

fn lines_of(ToldEntry { seq, time, lines, .. }: ToldEntry) -> impl Iterator<Item = Line> {
    let groups = group_keys(lines.iter().map(|told| &told.line));
    lines.into_iter().zip(groups).map(move |(told, group)| Line {
        seq,
        time: timestamp(time),
        date: told.date,
        text: told.line.text,
        importance: told.line.importance,
        targets: told.line.targets,
        group,
        roll: told.roll,
    })
}
