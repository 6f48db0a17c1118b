use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    engine::{
        Id, Label, Preview, Seat,
        board::Stop,
        dynamic::Offer,
        form::{Field, Filled},
    },
    referee::{
        judging::{Order, Position, Proposal, ServiceCommand, TimeClaim, stand_ins::AnyCommand},
        read::offer,
    },
};

/// A draft, what it would do, and what can be changed in it.
#[derive(Serialize, ToSchema)]
#[schema(as = game::CompositionBody)]
pub struct Composition {
    /// The entry that it was judged after. Send it as `expected_seq`.
    seq: u64,
    /// The seat that would send it.
    seat: &'static str,
    #[schema(value_type = AnyCommand)]
    command: Value,
    /// Whether that command would be accepted. If not, it may be the draft as it was sent, even of the wrong shape.
    ok: bool,
    /// What it would do, naming the units.
    label: String,
    /// The board's pieces and places that it concerns: the actor first, the destination last.
    targets: Vec<Id>,
    /// What can be changed, in the order in which to ask.
    pub(super) fields: Vec<Field>,
    /// Where it moves something, from the start to the end: places' ids, or points in the units of `/board`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub(super) route: Vec<Stop>,
    /// What it costs, in the same units as an action's `cost`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<i32>,
    /// That in display words, such as "3 of 4 movement points".
    #[serde(skip_serializing_if = "Option::is_none")]
    cost_text: Option<String>,
    /// Whether it may roll dice, draw a card or uncover a secret, after which it cannot be taken back.
    rolls_dice: bool,
    /// Sentences to show before it is sent: risks, odds, and what is given up.
    pub(super) warnings: Vec<String>,
}

impl Composition {
    /// `accepted` is the command as it was read, if it would be accepted.
    pub(super) fn of(position: &Position, seat: Seat, filled: Filled, accepted: Option<&Order>) -> Self {
        let described = |(offer, preview): (Offer, Preview)| (offer.label, offer.rolls_dice, preview);
        let (label, rolls_dice, preview) = match accepted {
            Some(Order::Game { command, .. }) => described(position.play.preview(seat, command)),
            Some(Order::Service(command)) => described((offer(position, seat, command), preview_of(position, command))),
            Some(Order::Opening { .. } | Order::Witness(_)) | None => {
                (Label::new("Not allowed as it stands"), false, Preview::default())
            }
        };
        let (cost, cost_text) = preview.cost.map(|cost| (cost.amount, cost.text)).unzip();
        Self {
            seq: position.seq,
            seat: position.info().seat_id(seat),
            command: filled.command,
            ok: accepted.is_some(),
            label: label.text,
            targets: label.targets,
            fields: filled.fields,
            route: preview.route,
            cost,
            cost_text,
            rolls_dice,
            warnings: preview.warnings,
        }
    }
}

fn preview_of(position: &Position, command: &ServiceCommand) -> Preview {
    const ENDS: &str = "The game ends at once, and every seal opens. This cannot be taken back.";
    let warning = match command {
        ServiceCommand::Resign {} => "The other side wins at once. This cannot be taken back.",
        ServiceCommand::Accept {} if position.proposed() == Some(Proposal::Draw {}) => ENDS,
        ServiceCommand::Accept {} => "Play goes on from that position, with new dice and cards.",
        ServiceCommand::Leave { .. } => "You lose this seat, and cannot take it back.",
        ServiceCommand::End { .. } | ServiceCommand::ClaimTime { then: TimeClaim::Win, .. } => ENDS,
        ServiceCommand::HandOver { .. } | ServiceCommand::TakeOver { .. } | ServiceCommand::ClaimTime { .. } => {
            "Whoever holds that seat loses it."
        }
        ServiceCommand::Undo {}
        | ServiceCommand::Roll { .. }
        | ServiceCommand::Correct { .. }
        | ServiceCommand::Propose { .. }
        | ServiceCommand::Decline {} => {
            return Preview::default();
        }
    };
    Preview::default().warning([warning.to_owned()])
}
