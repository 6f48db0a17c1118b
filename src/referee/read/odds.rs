//! Compares moves by playing each out with the bots.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::odds_report::{Odds, Score, Share, Spread};
use crate::{
    dice::Stream,
    engine::{
        Info, Outcome, Seat, Seats,
        common::{STATUS, TURN},
        dynamic::{Offer, Step},
    },
    referee::{
        error::{Error, Result, guarded},
        games::{SeenPosition, Visit},
        judging::{Order, Position, Status, seat_named, stand_ins::AnyCommand},
        limits::LIMITS,
    },
};

const USUAL_PLAYOUTS: u64 = 200;

/// A request for odds. Every field has a default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = odds::Request)]
pub struct OddsRequest {
    /// The entry to play on from; the last by default.
    #[schema(maximum = 9007199254740991_u64)]
    at: Option<u64>,
    /// The moves to compare. By default they are your listed actions. With none, the position is played as it stands.
    #[schema(max_items = 32)]
    candidates: Option<Vec<Candidate>>,
    /// How often to play each out; 200 by default, and 10,000 at most.
    #[schema(minimum = 1, maximum = 9007199254740991_u64)]
    playouts: Option<u64>,
}

/// A move to try. A listed action can be sent as it is.
#[derive(Deserialize, ToSchema)]
#[schema(as = odds::Candidate)]
struct Candidate {
    /// One of your seats.
    seat: String,
    #[schema(value_type = AnyCommand)]
    command: Value,
}

#[derive(Clone, PartialEq)]
struct Move {
    seat: Seat,
    command: Value,
}

struct ListedMove {
    first_move: Move,
    label: String,
}

#[derive(Default)]
struct Trial {
    first_move: Option<Move>,
    label: Option<String>,
    wins: [u64; 2],
    scores: [Vec<i32>; 2],
}

impl Visit {
    pub async fn odds(&self, request: OddsRequest) -> Result<Odds> {
        // Time in the queue counts, so that the cap holds however busy the pool is.
        let deadline = Instant::now() + Duration::from_secs(LIMITS.odds_seconds);
        let requested = request.playouts.unwrap_or(USUAL_PLAYOUTS);
        if requested > LIMITS.playouts.into() {
            return Err(Error::too_large("/playouts", format_args!("Ask for {} playouts at most.", LIMITS.playouts)));
        }
        let seen = self.position_at(request.at).await?;
        let SeenPosition { position, viewer } = &seen;
        if position.status() != Status::Active {
            let detail = format_args!("The game is not in play at entry {}. Choose another with `at`.", position.seq);
            return Err(STATUS.refuse(detail).into());
        }
        // An imported game has no tokens, and is open to all.
        let is_imported = self.game.row.imported.is_some();
        let own = if is_imported { Seats::ALL } else { self.sight().held().intersection(*viewer) };
        let read = |(at, candidate)| guarded(|| read_candidate(position, own, at, candidate));
        let given = request.candidates.map(|given| given.into_iter().enumerate().map(read).collect()).transpose()?;
        self.referee.playouts.run(move || play_out(&seen, own, given, requested, deadline)).await
    }
}

fn read_candidate(position: &Position, own: Seats, at: usize, candidate: Candidate) -> Result<Move> {
    let Candidate { seat: id, command } = candidate;
    let seat = seat_named(position.info(), &id)
        .map_err(|unknown| Error::malformed(format_args!("/candidates/{at}/seat"), unknown))?;
    if !own.intersection(position.seats()).without(Seat::UMPIRE).contains(seat) {
        let advice = "Branch the game to try its moves.";
        return Err(Error::Forbidden(format!("The seat `{id}` is not yours at that entry. {advice}")));
    }
    let order = Order::read(position.ruleset, command);
    match order.map_err(|problems| Error::within(&format!("/candidates/{at}/command"), problems))? {
        Order::Game { command, .. } => Ok(Move { seat, command }),
        _ => Err(TURN.refuse(format_args!("A candidate is one of the game's own moves.")).into()),
    }
}

fn listed_moves(position: &Position, own: Seats) -> Vec<ListedMove> {
    let mut listed = Vec::new();
    for seat in own.intersection(position.waiting()).iter() {
        for Offer { label, command, .. } in position.play.actions(seat) {
            listed.push(ListedMove { first_move: Move { seat, command }, label: label.text });
        }
    }
    listed
}

fn play_out(
    seen: &SeenPosition,
    own: Seats,
    given: Option<Vec<Move>>,
    requested: u64,
    deadline: Instant,
) -> Result<Odds> {
    let &SeenPosition { ref position, viewer } = seen;
    let listed = listed_moves(position, own);
    let mut omitted = if given.is_none() { listed.len().saturating_sub(LIMITS.candidates) } else { 0 };
    let first_listed = listed.iter().take(LIMITS.candidates).map(|listed| listed.first_move.clone());
    let moves = given.unwrap_or_else(|| first_listed.collect());
    let trial = |first_move| {
        let same = listed.iter().find(|listed| listed.first_move == first_move);
        let label = same.map(|listed| listed.label.clone());
        Trial { first_move: Some(first_move), label, ..Trial::default() }
    };
    let mut trials: Vec<Trial> =
        if moves.is_empty() { vec![Trial::default()] } else { moves.into_iter().map(trial).collect() };

    let redeal = (!position.is_wholly_seen_by(viewer)).then_some(Step::Redeal(viewer));
    let mut playouts = 0;
    while playouts < requested {
        let in_time =
            trials.iter().enumerate().take_while(|&(at, _)| (playouts, at) == (0, 0) || Instant::now() < deadline);
        let round =
            in_time.map(|(at, trial)| trial.play(position, redeal, playouts, at)).collect::<Result<Vec<_>>>()?;
        // All are played equally often, so a round that time cuts short counts only if it is the first.
        if round.len() < trials.len() && playouts > 0 {
            break;
        }
        omitted += trials.drain(round.len()..).count();
        trials.iter_mut().zip(round).for_each(|(trial, outcome)| trial.count(outcome));
        playouts += 1;
    }
    let candidates = trials.into_iter().map(|trial| trial.spread(position.info(), playouts)).collect();
    Ok(Odds { seq: position.seq, playouts, requested, omitted, candidates })
}

impl Trial {
    /// `at` is its place among the candidates. They all meet the same deal in a round, which sharpens the comparison.
    fn play(&self, position: &Position, redeal: Option<Step<'_>>, round: u64, at: usize) -> Result<Outcome> {
        let first_move = self.first_move.as_ref().map(|first| Step::Command(first.seat, &first.command));
        let steps: Vec<Step<'_>> = redeal.into_iter().chain(first_move).collect();
        let played = position.play.play_out(&steps, Seats::ALL, &mut Stream::throwaway("odds", round));
        let command = self.first_move.as_ref().map_or(&Value::Null, |first| &first.command);
        let located = |violation| Error::from(violation).located(&format!("/candidates/{at}/command"), command);
        played.map_err(located)?.outcome.ok_or(Error::Failed)
    }

    fn count(&mut self, outcome: Outcome) {
        if let Some(side) = outcome.winner {
            self.wins[usize::from(side.0)] += 1;
        }
        for (side, score) in outcome.scores {
            self.scores[usize::from(side.0)].push(score);
        }
    }

    fn spread(self, info: &Info, playouts: u64) -> Spread {
        let sides = || info.seat_ids(info.sides()).into_iter();
        let (seat, command) = self.first_move.map(|first| (first.seat, first.command)).unzip();
        Spread {
            seat: seat.map(|seat| info.seat_id(seat)),
            command,
            label: self.label,
            wins: sides().zip(self.wins).map(|(side, wins)| (side, Share::of(wins, playouts))).collect(),
            draws: Share::of(playouts - self.wins.iter().sum::<u64>(), playouts),
            scores: sides().zip(&self.scores).filter_map(|(side, scores)| Some((side, Score::of(scores)?))).collect(),
        }
    }
}
