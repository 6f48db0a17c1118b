use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    referee::{
        error::{Error, Result},
        games::Visit,
        judging::Parent,
        limits::page_size,
    },
    store::StoredGame,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BranchPage {
    /// Start after the branch with this id.
    after: Option<String>,
    /// The most branches to list; all by default.
    #[param(minimum = 1, maximum = 5000)]
    limit: Option<u64>,
}

/// The branches that the caller made of this game, and of those in turn. Nobody else sees them here.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Branches)]
pub struct Branches {
    /// Oldest first, so a parent comes before its branches.
    branches: Vec<Branch>,
    /// The `after` of the next page, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    next: Option<String>,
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
    pub async fn branches(&self, page: BranchPage) -> Result<Branches> {
        let size = page.limit.map_or(Ok(usize::MAX), |limit| page_size(Some(limit)))?;
        let (game, maker) = (self.game.row.number, self.token.map(|token| token.holder));
        let listing = self.referee.read_on(&self.referee.readers, move |_, reader| {
            let mut made = maker.map_or(Ok(Vec::new()), |maker| reader.branches(game, maker))?.into_iter();
            if let Some(after) = page.after {
                let unknown = || Error::malformed("", "`after` is not the id of one of your branches of this game.");
                made.find(|branch| branch.row.id == after).ok_or_else(unknown)?;
            }
            let mut branches = Vec::new();
            for StoredGame { row, head } in made.by_ref().take(size) {
                let fork = row.fork.ok_or_else(|| Error::damaged("one of its branches has no parent."))?;
                let parent = Parent { id: reader.id_of(fork.parent)?, seq: fork.seq };
                branches.push(Branch { id: row.id, title: row.title, parent, seq: head.seq, finished: head.finished });
            }
            let next = made.next().and(branches.last()).map(|last| last.id.clone());
            Ok(Branches { branches, next })
        });
        listing.await
    }
}
