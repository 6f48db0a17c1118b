//! Compares moves by playing each out with the bots.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    dice::Stream,
    engine::{
        Info, Outcome, Seat, Seats,
        common::{STATUS, TURN},
        dynamic::Step,
    },
    referee::{
        Error, Result, Visit,
        documents::AnyCommand,
        judging::{Order, Position, Status, seats_of},
        limits::LIMITS,
    },
};

const USUAL_PLAYOUTS: u64 = 200;
/// Standard deviations in a 95% interval.
const Z: f64 = 1.96;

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

/// How each move fared when the bots played on from it. The same request gives the same dice.
#[derive(Serialize, ToSchema)]
#[schema(as = odds::Odds)]
pub struct Odds {
    /// The entry that they played on from.
    seq: u64,
    /// The playouts run for each candidate.
    playouts: u64,
    /// The playouts asked for. Fewer are run if time is up first.
    requested: u64,
    /// Moves left out from the end, being past the limit on candidates or on time.
    omitted: usize,
    /// The results, in the order asked.
    candidates: Vec<Spread>,
}

/// The results of one move.
#[derive(Serialize, ToSchema)]
#[schema(as = odds::Spread)]
struct Spread {
    /// The seat that makes it, or null for the position as it stands.
    #[schema(required)]
    seat: Option<&'static str>,
    #[schema(required, value_type = Option<AnyCommand>)]
    command: Option<Value>,
    /// The action's label, if it is a listed one.
    #[schema(required)]
    label: Option<String>,
    /// How often each side won.
    wins: BTreeMap<&'static str, Share>,
    draws: Share,
    /// Each side's final points, where the game has them and there were two playouts or more.
    scores: BTreeMap<&'static str, Score>,
}

/// A proportion, with its 95% Wilson interval.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = odds::Share)]
struct Share {
    /// How many playouts.
    count: u64,
    /// Their share of all, from 0 to 1.
    rate: f64,
    /// The low end of the interval.
    low: f64,
    /// The high end of the interval.
    high: f64,
}

/// A mean, with its 95% normal interval.
#[derive(Serialize, ToSchema)]
#[schema(as = odds::Score)]
struct Score {
    /// The mean.
    mean: f64,
    /// The low end of the interval.
    low: f64,
    /// The high end of the interval.
    high: f64,
    /// The lowest seen.
    least: i32,
    /// The highest seen.
    most: i32,
}

#[derive(Default)]
struct Trial {
    first_move: Option<(Seat, Value)>,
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
        let (position, viewer) = self.position_at(request.at).await?;
        if position.status() != Status::Active {
            return Err(STATUS
                .refuse(format_args!("The game is not in play at entry {}. Choose another with `at`.", position.seq))
                .into());
        }
        // An imported game has no tokens, and is open to all.
        let own = if self.game.row.imported.is_some() { Seats::ALL } else { self.sight().held.intersection(viewer) };
        let read = |(at, candidate)| read_candidate(&position, own, at, candidate);
        let given = request.candidates.map(|given| given.into_iter().enumerate().map(read).collect()).transpose()?;
        self.referee.playouts.run(move || play_out(&position, (viewer, own), given, requested, deadline)).await
    }
}

fn read_candidate(position: &Position, own: Seats, at: usize, candidate: Candidate) -> Result<(Seat, Value)> {
    let named = seats_of(position.info(), [&candidate.seat])
        .map_err(|unknown| Error::malformed(format_args!("/candidates/{at}/seat"), unknown))?;
    let not_yours = || {
        Error::Forbidden(format!(
            "The seat `{}` is not yours at that entry. Branch the game to try its moves.",
            candidate.seat
        ))
    };
    let seat = named
        .intersection(own)
        .intersection(position.seats())
        .without(Seat::UMPIRE)
        .iter()
        .next()
        .ok_or_else(not_yours)?;
    match Order::read(position.ruleset, candidate.command)
        .map_err(|problems| Error::within(&format!("/candidates/{at}/command"), problems))?
    {
        Order::Game { command, .. } => Ok((seat, command)),
        _ => Err(TURN.refuse(format_args!("A candidate is one of the game's own moves.")).into()),
    }
}

fn play_out(
    position: &Position,
    (viewer, own): (Seats, Seats),
    given: Option<Vec<(Seat, Value)>>,
    requested: u64,
    deadline: Instant,
) -> Result<Odds> {
    let actions =
        |seat| position.play.actions(seat).into_iter().map(move |(label, command)| ((seat, command), label.text));
    let listed: Vec<_> = own.intersection(position.waiting()).iter().flat_map(actions).collect();
    let mut omitted = if given.is_none() { listed.len().saturating_sub(LIMITS.candidates) } else { 0 };
    let moves = given
        .unwrap_or_else(|| listed.iter().take(LIMITS.candidates).map(|(first_move, _)| first_move.clone()).collect());
    let trial = |first_move| {
        let label = listed.iter().find(|(action, _)| *action == first_move).map(|(_, label)| label.clone());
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
        let first_move = self.first_move.as_ref().map(|(seat, command)| Step::Command(*seat, command));
        let steps: Vec<Step<'_>> = redeal.into_iter().chain(first_move).collect();
        let played = position.play.play_out(&steps, Seats::ALL, &mut Stream::throwaway("odds", round));
        let command = self.first_move.as_ref().map_or(&Value::Null, |(_, command)| command);
        let located = |violation| Error::from(violation).located(&format!("/candidates/{at}/command"), command);
        played.map_err(located)?.outcome.ok_or(Error::Failed)
    }

    fn count(&mut self, outcome: Outcome) {
        if let Some(wins) = outcome.winner.and_then(|side| self.wins.get_mut(usize::from(side.0))) {
            *wins += 1;
        }
        for (side, score) in outcome.scores {
            self.scores.get_mut(usize::from(side.0)).into_iter().for_each(|scores| scores.push(score));
        }
    }

    fn spread(self, info: &Info, playouts: u64) -> Spread {
        let sides = || info.seat_ids(info.sides()).into_iter();
        let (seat, command) = self.first_move.unzip();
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

impl Share {
    fn of(count: u64, playouts: u64) -> Self {
        let (rate, size) = (count as f64 / playouts as f64, playouts as f64);
        let pull = Z * Z / size;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * (rate * (1.0 - rate) / size + pull / (4.0 * size)).sqrt() / (1.0 + pull);
        Self { count, rate, low: (centre - reach).clamp(0.0, rate), high: (centre + reach).clamp(rate, 1.0) }
    }
}

impl Score {
    fn of(scores: &[i32]) -> Option<Self> {
        scores.get(1)?;
        let (least, most, size) = (*scores.iter().min()?, *scores.iter().max()?, scores.len() as f64);
        let mean = scores.iter().copied().map(f64::from).sum::<f64>() / size;
        let variance = scores.iter().map(|&score| (f64::from(score) - mean).powi(2)).sum::<f64>() / (size - 1.0);
        let reach = Z * (variance / size).sqrt();
        Some(Self { mean, low: mean - reach, high: mean + reach, least, most })
    }
}

#[cfg(test)]
mod tests {
    use super::Share;

    #[test]
    fn intervals_are_wilsons() {
        let rounded = |share: Share| ((share.low * 1e4).round(), (share.high * 1e4).round());
        assert_eq!(rounded(Share::of(50, 100)), (4038.0, 5962.0));
        assert_eq!(rounded(Share::of(0, 10)), (0.0, 2775.0));
    }
}
