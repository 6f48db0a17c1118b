use super::in_play::InPlay;
use crate::{
    dice::Stream,
    engine::{
        Ruleset,
        mark::Standard,
        playout::Playout,
        search,
        self_play::{self, Notes, Players},
        simple_line::Idea,
    },
};

/// Plays whole games in memory, from the position before play.
pub trait Rehearse {
    fn self_play(&self, players: Players, luck: &mut Stream, notes: &mut Notes) -> Playout;
    fn feature_names(&self) -> Vec<String>;
    fn marks(&self) -> Vec<&'static Standard>;
    fn simple_lines(&self) -> Vec<&'static Idea>;
}

impl<R: Ruleset> Rehearse for InPlay<R> {
    fn self_play(&self, players: Players, luck: &mut Stream, notes: &mut Notes) -> Playout {
        self_play::play(&*self.rules, players, luck, notes).0
    }

    fn feature_names(&self) -> Vec<String> {
        search::features(&*self.rules, &self.state).names(self.info)
    }

    fn marks(&self) -> Vec<&'static Standard> {
        R::MARKS.iter().map(|mark| &mark.standard).collect()
    }

    fn simple_lines(&self) -> Vec<&'static Idea> {
        R::SIMPLE_LINES.iter().map(|line| &line.idea).collect()
    }
}
