//! Picks the moves that are worth playing out, and plays them out.

use std::time::Instant;

use serde_json::Value;

use super::report::{Odds, Score, Share, Spread, is_surely_better};
use crate::{
    dice::Stream,
    engine::{
        Info, Outcome, Seat, Seats,
        dynamic::{Asker, Offer},
        estimate::Prospects,
        search::Effort,
    },
    referee::{
        error::{Error, Result},
        judging::Position,
        limits::LIMITS,
    },
};

/// About as many commands as can be played in the time allowed. A count, so that a request always picks alike.
const COMMANDS_IN_TIME: u64 = 200_000;
const FEWEST_CONTENDERS: usize = 4;
const EFFORT_TO_SHORTLIST: u32 = 10;

/// One seat's commands. The first is the candidate.
pub(super) struct Move {
    pub seat: Seat,
    pub commands: Vec<Value>,
}

/// A request that has been read and allowed.
pub(super) struct Study {
    pub position: Position,
    pub viewer: Seats,
    /// The seats whose listed moves are weighed, if none is given.
    pub own: Seats,
    pub seed: String,
    pub requested: u64,
    pub effort: Effort,
    pub deadline: Instant,
}

#[derive(Default)]
struct Trial {
    candidate: Option<Move>,
    label: Option<String>,
    /// How many of its commands were given. The search added the rest.
    given: usize,
    outcomes: Vec<Outcome>,
}

impl Study {
    pub fn run(&self, given: Option<Vec<Move>>) -> Result<Odds> {
        let play = &self.position.play;
        let awaited = self.own.intersection(self.position.waiting());
        let listed = Vec::from_iter(awaited.iter().map(|seat| (seat, play.actions(seat))));
        let considered = given.as_ref().map_or_else(|| listed.iter().map(|(_, offers)| offers.len()).sum(), Vec::len);
        let moves = given.unwrap_or_else(|| self.contenders(&listed));
        let label_of = |candidate: &Move| {
            let (_, offers) = listed.iter().find(|(seat, _)| *seat == candidate.seat)?;
            offers.iter().find(|offer| offer.command == candidate.commands[0]).map(|offer| offer.label.text.clone())
        };
        let trial = |candidate: Move| Trial {
            label: label_of(&candidate),
            given: candidate.commands.len(),
            candidate: Some(candidate),
            outcomes: Vec::new(),
        };
        let mut trials = Vec::from_iter(moves.into_iter().map(trial));
        if trials.is_empty() {
            trials.push(Trial::default());
        }
        let playouts = self.play_rounds(&mut trials)?;
        let (info, omitted, best) = (self.position.info(), considered.saturating_sub(trials.len()), self.best(&trials));
        let candidates = trials.into_iter().map(|trial| trial.spread(info)).collect();
        Ok(Odds { seq: self.position.seq, playouts, requested: self.requested, considered, omitted, best, candidates })
    }

    /// As many of the most promising moves as there is time to play out, in the order listed.
    fn contenders(&self, listed: &[(Seat, Vec<Offer>)]) -> Vec<Move> {
        let (play, mut moves) = (&self.position.play, Vec::new());
        for &(seat, ref offers) in listed {
            let length = play.play_plan_out(seat, &[], self.viewer, &self.luck(0)).commands;
            let room = (COMMANDS_IN_TIME / (length * self.requested).max(1)) as usize;
            let count = (room.clamp(FEWEST_CONTENDERS, LIMITS.candidates) / listed.len()).max(1);
            let commands = Vec::from_iter(offers.iter().map(|offer| offer.command.clone()));
            let kept = if commands.len() <= count {
                Vec::from_iter(0..commands.len())
            } else {
                play.shortlist(&self.asker(seat, self.effort.times(EFFORT_TO_SHORTLIST)), &commands, count)
            };
            moves.extend(kept.into_iter().map(|at| Move { seat, commands: vec![commands[at].clone()] }));
        }
        moves
    }

    /// All are played equally often, so a round that time cuts short counts only if it is the first.
    fn play_rounds(&self, trials: &mut Vec<Trial>) -> Result<u64> {
        for round in 0..self.requested {
            let mut outcomes = Vec::new();
            for (at, trial) in trials.iter_mut().enumerate() {
                if (round, at) != (0, 0) && Instant::now() >= self.deadline {
                    break;
                }
                outcomes.push(self.play_once(trial, round)?);
            }
            if outcomes.len() < trials.len() && round > 0 {
                return Ok(round);
            }
            trials.truncate(outcomes.len());
            trials.iter_mut().zip(outcomes).for_each(|(trial, outcome)| trial.outcomes.push(outcome));
        }
        Ok(self.requested)
    }

    /// All candidates meet the same deal and dice in a round, which sharpens the comparison.
    fn play_once(&self, trial: &mut Trial, round: u64) -> Result<Outcome> {
        let play = &self.position.play;
        if let Some(Move { seat, commands }) = trial.candidate.as_mut().filter(|_| round == 0)
            && self.position.waiting().contains(*seat)
        {
            *commands = play.finish(&self.asker(*seat, self.effort), commands);
        }
        let (seat, plan) = trial.candidate.as_ref().map_or((Seat(0), &[][..]), |it| (it.seat, &it.commands));
        play.play_plan_out(seat, plan, self.viewer, &self.luck(round)).outcome.ok_or(Error::Failed)
    }

    /// The candidate that surely beats every other for its side, if they are all one side's.
    fn best(&self, trials: &[Trial]) -> Option<usize> {
        let side_of = |trial: &Trial| Some(self.position.info().side_of(trial.candidate.as_ref()?.seat));
        let side = side_of(trials.get(1)?).filter(|&side| trials.iter().all(|trial| side_of(trial) == Some(side)))?;
        let worth = |outcome: &Outcome| Prospects::settled(outcome.winner.into_iter().collect()).worth_to(side);
        let results = Vec::from_iter(trials.iter().map(|trial| Vec::from_iter(trial.outcomes.iter().map(worth))));
        let beats = |one: usize, other: usize| one == other || is_surely_better(&results[one], &results[other]);
        (0..trials.len()).find(|&one| (0..trials.len()).all(|other| beats(one, other)))
    }

    fn luck(&self, round: u64) -> Stream {
        Stream::throwaway(&format!("odds {}", self.seed), round)
    }

    fn asker(&self, seat: Seat, effort: Effort) -> Asker {
        Asker { seat, viewer: self.viewer, effort, luck: Stream::throwaway(&format!("search {}", self.seed), 0) }
    }
}

impl Trial {
    fn spread(self, info: &Info) -> Spread {
        let playouts = self.outcomes.len() as u64;
        let share = |winner| Share::of(self.outcomes.iter().filter(|it| it.winner == winner).count() as u64, playouts);
        let score = |side: Seat| {
            let scores = self.outcomes.iter().flat_map(|outcome| &outcome.scores).filter(|(scorer, _)| *scorer == side);
            Some((info.seat_id(side), Score::of(&Vec::from_iter(scores.map(|&(_, points)| points)))?))
        };
        let commands = self.candidate.as_ref().map_or(&[][..], |candidate| &candidate.commands);
        Spread {
            seat: self.candidate.as_ref().map(|candidate| info.seat_id(candidate.seat)),
            command: commands.first().cloned(),
            finished_with: commands[self.given..].to_vec(),
            label: self.label,
            wins: info.sides().iter().map(|side| (info.seat_id(side), share(Some(side)))).collect(),
            draws: share(None),
            scores: info.sides().iter().filter_map(score).collect(),
        }
    }
}
