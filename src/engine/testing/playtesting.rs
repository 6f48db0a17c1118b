//! What must be true of a game's marks and simple lines. What they come to is for the benchmarks.

use std::collections::BTreeSet;

use super::{games::effort, table::Table};
use crate::{
    dice::Stream,
    engine::{
        Ruleset, Seats,
        mark::Unit,
        self_play::{self, Notes, Players},
    },
};

/// The default scenario at each revision.
fn usual_tables<R: Ruleset>() -> impl Iterator<Item = Table<R>> {
    R::revisions().into_iter().map(|info| {
        Table::load_at(info, info.scenarios[0].document(), R::Options::default(), info.sides()).expect("it is built in")
    })
}

pub fn marks_can_be_measured<R: Ruleset>() {
    let ids = BTreeSet::from_iter(R::MARKS.iter().map(|mark| mark.standard.id));
    assert_eq!(ids.len(), R::MARKS.len(), "a mark's id is repeated");
    for table in usual_tables::<R>() {
        let mut notes = Notes { marks: Some(Vec::new()), ..Notes::default() };
        let players = Players { quick: Seats::ALL, ..Players::default() };
        self_play::play(&*table.rules, players, &mut Stream::throwaway("marks", 0), &mut notes);
        for (mark, ratio) in R::MARKS.iter().zip(notes.marks.unwrap()) {
            let standard = &mark.standard;
            assert!(!standard.source.is_empty() && !standard.expected.is_empty(), "{standard:?}");
            assert!(standard.unit == Unit::Mean || ratio.count <= ratio.out_of, "{ratio:?} is no share: {standard:?}");
        }
    }
}

pub fn simple_lines_play_legal_games_to_the_end<R: Ruleset>() {
    let ids = BTreeSet::from_iter(R::SIMPLE_LINES.iter().map(|line| line.idea.id));
    assert_eq!(ids.len(), R::SIMPLE_LINES.len(), "a line's id is repeated");
    for table in usual_tables::<R>() {
        for (at, line) in R::SIMPLE_LINES.iter().enumerate() {
            let players = Players { quick: Seats::ALL, line: Some(at), ..Players::default() };
            for game in 0..effort() {
                let mut luck = Stream::throwaway(line.idea.id, game);
                let (playout, _) = self_play::play(&*table.rules, players, &mut luck, &mut Notes::default());
                assert!(playout.outcome.is_some(), "{} does not end the game", line.idea.id);
            }
        }
    }
}
