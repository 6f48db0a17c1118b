use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    referee::{
        error::{Error, Result},
        games::Visit,
        judging::Parent,
    },
    store::StoredGame,
};

/// The branches that the caller made of this game, and of those in turn. Nobody else sees them here.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Branches)]
pub struct Branches {
    /// Oldest first, so a parent comes before its branches.
    branches: Vec<Branch>,
}

/// A node of the tree.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Branch)]
struct Branch {
    /// The branch's id.
    id: String,
    /// Its title.
    #[schema(required)]
    title: Option<String>,
    parent: Parent,
    /// Its last entry.
    seq: u64,
    /// Whether it has ended.
    finished: bool,
}

impl Visit {
    pub async fn branches(&self) -> Result<Branches> {
        let Some(token) = self.token else { return Ok(Branches { branches: Vec::new() }) };
        let game = self.game.row.number;
        let listing = self.referee.read_on(&self.referee.readers, move |_, reader| {
            let mut branches = Vec::new();
            for StoredGame { row, head } in reader.branches(game, token.holder)? {
                let fork = row.fork.ok_or_else(|| Error::damaged("one of its branches has no parent."))?;
                let parent = Parent { id: reader.id_of(fork.parent)?, seq: fork.seq };
                branches.push(Branch { id: row.id, title: row.title, parent, seq: head.seq, finished: head.finished });
            }
            Ok(Branches { branches })
        });
        listing.await
    }
}
