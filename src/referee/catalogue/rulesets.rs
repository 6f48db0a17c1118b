use crate::{games, referee::judging::Ruleset};

pub fn all() -> impl Iterator<Item = Ruleset> {
    games::ALL.iter().copied()
}

pub fn find(id: &str) -> Option<Ruleset> {
    all().find(|ruleset| ruleset.info().id == id)
}

/// The ruleset with this id, or a message that suggests one.
#[cfg(feature = "service")]
pub fn ruleset(id: &str) -> Result<Ruleset, String> {
    find(id).ok_or_else(|| {
        let suggestion = crate::engine::nearest(id, all().map(|ruleset| ruleset.info().id));
        format!("There is no ruleset `{id:.64}`.{suggestion}")
    })
}
