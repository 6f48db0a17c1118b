use super::ruleset::{AnyRuleset, Registered};
use crate::engine::{Ruleset, wording::series};

/// Every revision of one game, oldest first.
pub struct Revisions(Vec<&'static dyn AnyRuleset>);

impl Revisions {
    /// Call it once for a game: what it makes is kept for good.
    pub fn of<R: Ruleset>() -> Self {
        let register = |info| &*Box::leak(Box::new(Registered::<R>::new(info))) as &dyn AnyRuleset;
        Self(R::revisions().into_iter().map(register).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static dyn AnyRuleset> {
        self.0.iter().copied()
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.iter().map(|ruleset| ruleset.info().revision).collect()
    }

    pub fn newest(&self) -> &'static dyn AnyRuleset {
        *self.0.last().expect("a game has a revision")
    }

    pub fn get(&self, number: u64) -> Option<&'static dyn AnyRuleset> {
        self.iter().find(|ruleset| u64::from(ruleset.info().revision) == number)
    }

    /// The one that a user asks for, the newest by default, or a sentence that lists them.
    pub fn choose(&self, number: Option<u32>) -> Result<&'static dyn AnyRuleset, String> {
        let Some(number) = number else { return Ok(self.newest()) };
        self.get(number.into()).ok_or_else(|| {
            let (id, known) = (self.newest().info().id, series(self.numbers().iter().map(u32::to_string), "or"));
            format!("This release has no revision {number} of `{id}`. Use {known}.")
        })
    }
}
