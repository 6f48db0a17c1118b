//! Where a game was won: the winning chances after each entry, and what moved them.

mod decisions;
mod figures;
mod fortune;
mod turning_points;
mod walk;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use self::{
    decisions::Suspects,
    figures::rounded,
    turning_points::{TurningPoint, greatest},
};
pub(super) use self::{
    figures::in_points,
    fortune::{by_side, fortune},
    walk::walk,
};
use crate::{
    engine::{Seats, estimate::Prospects},
    referee::{
        error::Result,
        games::{Referee, Visit},
        judging::Position,
        log::History,
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReviewQuery {
    /// Know only what this seat knew at each entry. Until the game has ended, it must be one of yours.
    as_known_to: Option<String>,
}

/// How a game's winning chances went, and why. The chances are estimates, for play as good as the quick bot's.
#[derive(Serialize, ToSchema)]
#[schema(as = analysis::Review)]
pub struct Review {
    /// A point for each entry since play began.
    curve: Vec<Point>,
    /// The worst decisions and the most telling dice, in order. Only seats whose secrets you can see are judged.
    turning_points: Vec<TurningPoint>,
    /// What all the dice together added to each side's chances. Over a long game it can pass 1.
    luck: BTreeMap<&'static str, f64>,
}

/// The chances after one entry.
#[derive(Serialize, ToSchema)]
#[schema(as = analysis::Point)]
struct Point {
    /// The entry.
    seq: u64,
    /// Each side's chance of winning, from 0 to 1. What is left is the chance of a draw.
    wins: BTreeMap<&'static str, f64>,
}

impl Visit {
    pub async fn review(&self, query: ReviewQuery) -> Result<Review> {
        let seat = query.as_known_to.map(|id| self.position()?.seat_known_to(self.viewer(), &id, ""));
        let known = seat.transpose()?.map_or(Seats::ALL, Seats::only);
        self.with_history(&self.referee.playouts, move |referee, history| review(referee, history, known)).await
    }
}

fn review(referee: &Referee, history: &History<'_>, known: Seats) -> Result<Review> {
    let info = history.ruleset.info();
    let (mut curve, mut fortunes, mut suspects) = (Vec::new(), Vec::new(), Suspects::new(referee.effort));
    let mut last = Prospects::default();
    walk(referee, history, history.everything(), known, |stride| {
        if !stride.after.begun {
            return;
        }
        let (seq, now) = (stride.after.seq, prospects(stride.after, stride.viewer));
        let luck = fortune(&stride, referee.effort);
        let fall = stride.sent.as_ref().map_or(0.0, |&(seat, _)| {
            let (side, luck) = (info.side_of(seat), luck.unwrap_or(0.0));
            last.worth_to(side) - now.worth_to(side) + [luck, -luck][usize::from(side.0)]
        });
        curve.push(Point { seq, wins: info.seat_ids(info.sides()).into_iter().zip(now.wins.map(rounded)).collect() });
        fortunes.extend(luck.map(|luck| (seq, luck)));
        suspects.note(stride, fall);
        last = now;
    })?;

    let luck = by_side(info, fortunes.iter().map(|(_, luck)| luck).sum());
    let mistakes = greatest(suspects.into_mistakes(), |mistake| mistake.loss);
    let mut turning_points = Vec::from_iter(mistakes.map(|mistake| TurningPoint::of_mistake(history.ruleset, mistake)));
    for (seq, luck) in greatest(fortunes, |&(_, luck)| luck) {
        turning_points.push(TurningPoint::of_dice(referee, history, seq, luck)?);
    }
    turning_points.sort_by_key(|point| point.seq);
    Ok(Review { curve, turning_points, luck })
}

/// A game may end by resignation or ruling, of which its rules know nothing.
fn prospects(position: &Position, viewer: Seats) -> Prospects {
    match &position.result {
        Some(result) => Prospects::settled(result.winner.iter().filter_map(|id| position.info().seat(id)).collect()),
        None => position.play.prospects(viewer),
    }
}
