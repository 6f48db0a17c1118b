use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    board::page_of,
    offers::{other_commands, overrides},
};
use crate::{
    engine::{Id, Label, Seat, Seats, board::Point, dynamic::Offer},
    referee::{
        error::{Result, guarded},
        games::Visit,
        judging::stand_ins::AnyCommand,
    },
};

/// The fields of an action that only describe it. A submission may carry them, and they are ignored.
pub const ACTION_NOTES: [&str; 7] = ["label", "targets", "point", "cost", "vary", "composable", "rolls_dice"];

/// What the caller's seats may do now.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Actions)]
pub struct Actions {
    /// The entry that these follow. Send it as `expected_seq`.
    seq: u64,
    /// The caller's seats.
    seats: Vec<&'static str>,
    /// The moves of the seats that are awaited. The list is never cut.
    actions: Vec<Action>,
    /// What may also be sent: standing orders, undoing, table dice, resigning, proposals and their answers, leaving and claims.
    other: Vec<Action>,
    /// For an umpire: an instance of each override.
    umpire: Vec<Action>,
}

/// Something that can be sent to `/commands` as it is.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Action)]
struct Action {
    /// The seat that would send it.
    seat: &'static str,
    /// What it does, for a button.
    label: String,
    #[schema(value_type = AnyCommand)]
    command: Value,
    /// The board's pieces and places that it concerns: the actor first, the destination last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    targets: Vec<Id>,
    /// Where it leads on an open table, in the units of `/board`.
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<Point>,
    /// What it costs, where moves have costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<i32>,
    /// For an open-ended choice: what may be varied, in words for a developer. `/compose` gives the same as fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    vary: Option<String>,
    /// Whether `/compose` gives it fields.
    composable: bool,
    /// Whether it may roll dice, draw a card or uncover a secret, after which it cannot be taken back.
    rolls_dice: bool,
}

impl Visit {
    pub fn actions(&self) -> Result<Actions> {
        let position = self.position()?;
        let seats = self.chosen_seats();
        let offered = |seats: Seats, list: &dyn Fn(Seat) -> Vec<Offer>| {
            let action = |seat, Offer { command, label, is_composable: composable, rolls_dice }| {
                let Label { text, targets, point, cost, vary } = label;
                let seat = position.info().seat_id(seat);
                Action { seat, label: text, command, targets, point, cost, vary, composable, rolls_dice }
            };
            seats
                .iter()
                .flat_map(|seat| list(seat).into_iter().map(move |offer| action(seat, offer)))
                .collect::<Vec<_>>()
        };
        let can_go_on = if position.dice.links_left() > 0 { seats } else { Seats::NONE };
        guarded(|| {
            let mut actions = offered(can_go_on.intersection(position.waiting()), &|seat| position.play.actions(seat));
            if actions.iter().any(|action| action.point.is_some()) {
                let drawn = page_of(position, self.viewer());
                actions.iter_mut().for_each(|action| action.point = action.point.map(|point| drawn.project(point)));
            }
            Ok(Actions {
                seq: position.seq,
                seats: position.info().seat_ids(seats),
                actions,
                other: offered(seats, &|seat| other_commands(position, seat)),
                umpire: offered(seats.intersection(Seats::only(Seat::UMPIRE)), &|_| overrides(position)),
            })
        })
    }
}
