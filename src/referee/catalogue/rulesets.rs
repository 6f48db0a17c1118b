use crate::{games, referee::judging::Ruleset};

/// A ruleset at a revision, the newest by default, or a message that suggests one.
pub fn ruleset(id: &str, revision: Option<u32>) -> Result<Ruleset, String> {
    games::find(id)?.choose(revision)
}
