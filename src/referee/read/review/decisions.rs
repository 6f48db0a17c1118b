//! Finds bad decisions: a glance at each, and then a search of the most suspect.

use std::sync::Arc;

use serde_json::Value;

use super::walk::Stride;
use crate::{
    dice::Stream,
    engine::{Seat, dynamic::Play, search::Effort},
};

/// These keep any game's review to a few seconds.
const MOST_GLANCES: usize = 1_500;
const MOST_SEARCHES: usize = 20;
/// A later command of a decision takes the blame if it explains this much of what an earlier one seems to lose.
const SHARE_THAT_EXPLAINS: f64 = 0.6;

/// A command, and those that its seat went on to send within the same decision.
pub struct Choice {
    pub seq: u64,
    pub seat: Seat,
    pub before: Arc<dyn Play>,
    pub played: Vec<Value>,
    /// The first entry of its decision.
    decision: u64,
    /// How much it may have lost, at a glance.
    suspicion: f64,
}

pub struct Mistake {
    pub choice: Choice,
    pub better: Value,
    pub loss: f64,
}

pub struct Suspects {
    effort: Effort,
    glances: usize,
    /// The choices of the decision under way.
    open: Vec<Choice>,
    /// The most suspect first. There are spares, for those that are taken back.
    worst: Vec<Choice>,
}

impl Suspects {
    pub fn new(effort: Effort) -> Self {
        Self { effort, glances: 0, open: Vec::new(), worst: Vec::new() }
    }

    /// `fall` is how far the sender's side's chances fell in the entry, apart from the dice.
    pub fn note(&mut self, stride: Stride<'_>, fall: f64) {
        let Stride { before, after, viewer, sent, undoes } = stride;
        if let Some(first) = undoes {
            self.close_decision();
            self.worst.retain(|choice| choice.seq < first);
        }
        // To judge a seat by what it knew would tell what that was.
        let is_known = |seat| viewer.contains(seat) || !before.ruleset.has_secrets();
        if let Some((seat, command)) = sent.filter(|&(seat, _)| is_known(seat) && before.waiting().contains(seat)) {
            for earlier in self.open.iter_mut().filter(|earlier| earlier.seat == seat) {
                earlier.played.push(command.clone());
            }
            let (seq, before) = (after.seq, Arc::clone(&before.play));
            let decision = self.open.first().map_or(seq, |first| first.seq);
            self.open.push(Choice { seq, seat, before, played: vec![command], decision, suspicion: fall });
        }
        if !after.play.is_mid_decision() || self.open.len() > MOST_SEARCHES {
            self.close_decision();
        }
    }

    /// One for each decision in which a search finds a surely better command.
    pub fn into_mistakes(mut self) -> Vec<Mistake> {
        self.close_decision();
        self.worst.truncate(self.effort.of(MOST_SEARCHES as u64).clamp(4, 2 * MOST_SEARCHES as u64) as usize);
        self.worst.sort_by_key(|choice| choice.seq);
        let mut mistakes: Vec<Mistake> = Vec::new();
        for choice in self.worst {
            let luck = Stream::throwaway("review", choice.seq);
            let Some(found) = choice.before.improve_on(choice.seat, &choice.played, self.effort, &luck) else {
                continue;
            };
            let mistake = Mistake { choice, better: found.plan[0].clone(), loss: found.gain };
            let decision_of = |it: &Mistake| (it.choice.decision, it.choice.seat);
            match mistakes.iter_mut().find(|earlier| decision_of(earlier) == decision_of(&mistake)) {
                Some(earlier) if mistake.loss >= SHARE_THAT_EXPLAINS * earlier.loss => *earlier = mistake,
                Some(_) => {}
                None => mistakes.push(mistake),
            }
        }
        mistakes
    }

    fn close_decision(&mut self) {
        for mut choice in self.open.drain(..) {
            if self.glances < MOST_GLANCES {
                let doubt = choice.before.doubt(choice.seat, &choice.played, &Stream::throwaway("glance", choice.seq));
                (choice.suspicion, self.glances) = (choice.suspicion.max(doubt), self.glances + 1);
            }
            self.worst.insert(self.worst.partition_point(|other| other.suspicion >= choice.suspicion), choice);
            self.worst.truncate(2 * MOST_SEARCHES);
        }
    }
}
