//! Compares moves by playing each out with the bots.

mod report;
mod trials;

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

pub use self::report::Odds;
use self::trials::{Move, Study};
use crate::{
    engine::{
        Seat, Seats,
        common::{STATUS, TURN},
    },
    referee::{
        error::{Error, Result},
        games::{SeenPosition, Visit},
        judging::{Order, Status, seat_named, stand_ins::AnyCommand},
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
    /// The moves to compare. By default all your listed actions are considered, and the most promising are
    /// played out. With none, the position is played as it stands.
    #[schema(max_items = 32)]
    candidates: Option<Vec<Candidate>>,
    /// How often to play each out; 200 by default, and 10,000 at most.
    #[schema(minimum = 1, maximum = 9007199254740991_u64)]
    playouts: Option<u64>,
    /// Another seed gives other playouts.
    #[schema(max_length = 200)]
    seed: Option<String>,
    /// Know only what this seat knew at that entry, and weigh its moves. Until the game has ended, it must be yours.
    as_known_to: Option<String>,
}

/// A move to try. A listed action can be sent as it is.
#[derive(Deserialize, ToSchema)]
#[schema(as = odds::Candidate)]
struct Candidate {
    /// One of your seats.
    seat: String,
    #[schema(value_type = AnyCommand)]
    command: Value,
    /// The same seat's following commands. After dice or another seat's move, one that is refused ends the list.
    #[schema(value_type = Option<Vec<AnyCommand>>, max_items = 32)]
    then: Option<Vec<Value>>,
}

impl Visit {
    pub async fn odds(&self, request: OddsRequest) -> Result<Odds> {
        // Time in the queue counts, so that the cap holds however busy the pool is.
        let deadline = Instant::now() + Duration::from_secs(LIMITS.odds_seconds);
        let requested = request.playouts.unwrap_or(USUAL_PLAYOUTS);
        if requested > LIMITS.playouts.into() {
            return Err(Error::too_large("/playouts", format_args!("Ask for {} playouts at most.", LIMITS.playouts)));
        }
        let SeenPosition { position, viewer } = self.position_at(request.at).await?;
        let position = position.without_request();
        if position.status() != Status::Active {
            let detail = format_args!("The game is not in play at entry {}. Choose another with `at`.", position.seq);
            return Err(STATUS.refuse(detail).into());
        }
        let known_to = request.as_known_to.map(|id| position.seat_known_to(viewer, &id, "/as_known_to"));
        let (own, viewer) = match known_to.transpose()?.map(Seats::only) {
            Some(seat) => (seat, seat),
            // An imported game has no tokens, and is open to all.
            None if self.game.row.imported.is_some() => (Seats::ALL, viewer),
            None => (self.sight().held().intersection(viewer), viewer),
        };
        let (seed, effort) = (request.seed.unwrap_or_default(), self.referee.effort);
        let study = Study { position, viewer, own, seed, requested, effort, deadline };
        let weigh = move || {
            let read = |(at, candidate)| read_candidate(&study, at, candidate);
            let given = request.candidates.map(|given| given.into_iter().enumerate().map(read).collect());
            study.run(given.transpose()?)
        };
        self.referee.playouts.run(weigh).await
    }
}

fn read_candidate(study: &Study, at: usize, candidate: Candidate) -> Result<Move> {
    let (Study { position, own, viewer, .. }, Candidate { seat: id, command, then }) = (study, candidate);
    let seat = seat_named(position.info(), &id)
        .map_err(|unknown| Error::malformed(format_args!("/candidates/{at}/seat"), unknown))?;
    if !own.intersection(position.seats()).without(Seat::UMPIRE).contains(seat) {
        let advice = "Branch the game to try its moves.";
        return Err(Error::Forbidden(format!("The seat `{id}` is not yours at that entry. {advice}")));
    }
    let pointer = |place: usize| match place.checked_sub(1) {
        Some(place) => format!("/candidates/{at}/then/{place}"),
        None => format!("/candidates/{at}/command"),
    };
    let read = |(place, command)| match Order::read(position.ruleset, command) {
        Ok(Order::Game { command, .. }) => Ok(command),
        Ok(_) => Err(TURN.refuse(format_args!("A candidate is one of the game's own moves.")).into()),
        Err(problems) => Err(Error::within(&pointer(place), problems)),
    };
    let commands = [command].into_iter().chain(then.into_iter().flatten()).enumerate().map(read);
    let commands = commands.collect::<Result<Vec<_>>>()?;
    let checked = position.play.check_plan(seat, &commands, *viewer);
    checked.map_err(|(place, violation)| Error::from(violation).located(&pointer(place), &commands[place]))?;
    Ok(Move { seat, commands })
}
