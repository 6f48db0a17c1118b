use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::board::draw;
use crate::{
    engine::{Id, Label, Seat, Seats, board::Point, dynamic::to_json},
    referee::{
        error::{Result, guarded},
        games::Visit,
        judging::{Handover, Position, ServiceCommand, Status, stand_ins::AnyCommand},
    },
};

/// The fields of an action that only describe it. A submission may carry them, and they are ignored.
pub const ACTION_NOTES: [&str; 5] = ["label", "targets", "point", "cost", "vary"];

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
    /// What may also be sent: resigning, undoing, table dice and standing orders.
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
    /// For an open-ended choice: which fields of the command may be varied, and how far.
    #[serde(skip_serializing_if = "Option::is_none")]
    vary: Option<String>,
}

impl Visit {
    pub fn actions(&self) -> Result<Actions> {
        let position = self.position()?;
        let seats = self.narrowed.map_or_else(|| self.seats(), Seats::only);
        let offered = |seats: Seats, list: &dyn Fn(Seat) -> Vec<(Label, Value)>| {
            let action = |seat, (label, command): (Label, Value)| {
                let Label { text, targets, point, cost, vary } = label;
                Action { seat: position.info().seat_id(seat), label: text, command, targets, point, cost, vary }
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
                let drawn = draw(position, self.viewer());
                actions.iter_mut().for_each(|action| action.point = action.point.map(|point| drawn.project(point)));
            }
            Ok(Actions {
                seq: position.seq,
                seats: position.info().seat_ids(seats),
                actions,
                other: offered(seats, &|seat| other_commands(position, seat)),
                umpire: offered(can_go_on.intersection(Seats::only(Seat::UMPIRE)), &|_| overrides(position)),
            })
        })
    }
}

fn other_commands(position: &Position, seat: Seat) -> Vec<(Label, Value)> {
    let mut offers = Vec::new();
    if position.status() != Status::Active {
        return offers;
    }
    if position.dice.links_left() > 0 {
        if seat != Seat::UMPIRE {
            offers = position.play.extras(seat);
        }
        if let Some(seq) = position.undoable_by(seat) {
            offers.push((Label::new(format!("Take back entry {seq}")), to_json(&ServiceCommand::Undo {})));
        }
        let label =
            Label::new("Roll dice for the table").varying("`count` 1 to 100, `sides` 2 to 1000, and any `purpose`.");
        offers
            .push((label, to_json(&ServiceCommand::Roll { count: 1, sides: 6, purpose: "For the table".to_owned() })));
    }
    if position.info().sides().contains(seat) {
        offers.push((Label::new("Resign"), to_json(&ServiceCommand::Resign {})));
    }
    offers
}

fn overrides(position: &Position) -> Vec<(Label, Value)> {
    if position.status() == Status::Finished {
        return Vec::new();
    }
    let (info, reason) = (position.info(), || "The umpire's ruling".to_owned());
    let offer = |text: String, range: &str, command| {
        (Label::new(text).varying(format!("`reason`, and {range}.")), to_json(&command))
    };
    let corrections = if position.started { position.play.corrections() } else { Vec::new() };
    let corrections = corrections.into_iter().map(|change| {
        let kind = change["type"].as_str().expect("a correction is tagged by its type");
        let name = kind.rsplit_once('.').map_or(kind, |(_, name)| name).replace('_', " ");
        offer(
            format!("Correct the position: {name}"),
            "`corrects` and every field of `change`",
            ServiceCommand::Correct { change, reason: reason(), corrects: None },
        )
    });
    let handovers = position.seats().without(Seat::UMPIRE).iter().map(|seat| {
        let command =
            ServiceCommand::HandOver { seat: info.seat_id(seat).to_owned(), to: Handover::Bot, reason: reason() };
        offer(format!("Hand over the seat {}", info.seat_name(seat)), "`to`: `bot` or `invite`", command)
    });
    let end = offer(
        "End the game".to_owned(),
        "`winner`: a side, or none for a draw",
        ServiceCommand::End { winner: None, reason: reason() },
    );
    corrections.chain(handovers).chain([end]).collect()
}
