//! What can happen. Events are stored, so they name things by id and never by index.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    command::{ManOrder, Path},
    order::Order,
    record::Status,
};
use crate::{
    engine::{Id, board::Point},
    games::skirmish::scenario::Side,
};

/// Something that happened in a skirmish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = skirmish::Event)]
pub enum Event {
    /// A turn began. RALLY is written for every man who has fled.
    #[serde(rename = "skirmish.turn_began")]
    TurnBegan {
        /// Its number, from 1.
        turn: u8,
    },
    /// A side wrote orders. Sealed for that side.
    #[serde(rename = "skirmish.orders_written")]
    OrdersWritten {
        side: Side,
        /// The orders that are new or changed.
        orders: Vec<ManOrder>,
        /// Whether the side's orders are now final.
        committed: bool,
    },
    /// A branch dealt a side's secret orders again. Sealed for that side.
    #[serde(rename = "skirmish.orders_redealt")]
    OrdersRedealt {
        side: Side,
        /// They replace all of its orders that are not yet open.
        orders: Vec<ManOrder>,
    },
    /// Both sides' orders are final.
    #[serde(rename = "skirmish.orders_closed")]
    OrdersClosed {},
    /// An order card came up, and opened those orders.
    #[serde(rename = "skirmish.order_card_drawn")]
    OrderCardDrawn {
        order: Order,
        /// All who were given that order, even if they have since fled or died.
        men: Vec<Id>,
    },
    /// A side's go on the MOVE card began.
    #[serde(rename = "skirmish.moving_began")]
    MovingBegan { side: Side },
    /// The Action Deck was shuffled for a phase.
    #[serde(rename = "skirmish.action_phase_began")]
    ActionPhaseBegan {
        /// The side that gets the first number card.
        first: Side,
    },
    /// A side drew a number from the Action Deck.
    #[serde(rename = "skirmish.action_card_drawn")]
    ActionCardDrawn {
        side: Side,
        /// How many men may act.
        number: u8,
    },
    /// The End card came up.
    #[serde(rename = "skirmish.end_card_drawn")]
    EndCardDrawn {
        /// If it did not stop the phase, the deck was shuffled again.
        stopped: bool,
    },
    /// A side gave up the rest of its go.
    #[serde(rename = "skirmish.passed")]
    Passed { side: Side },
    /// An order card's phase is over.
    #[serde(rename = "skirmish.phase_ended")]
    PhaseEnded {
        order: Order,
        /// The men on the table who lost that order.
        unused: Vec<Id>,
    },
    /// A man was picked to carry out his order.
    #[serde(rename = "skirmish.man_picked")]
    ManPicked { man: Id },
    /// A man moved.
    #[serde(rename = "skirmish.moved")]
    Moved {
        man: Id,
        /// The end of each leg that he covered. He stands at the last.
        #[schema(value_type = Vec<Point>)]
        path: Path,
        /// The feature at whose edge he was stopped. In revision 1, also the river in which he drowned.
        stopped_by: Option<Id>,
    },
    /// A man fired, which used a shot and emptied his weapon.
    #[serde(rename = "skirmish.fired")]
    Fired {
        man: Id,
        target: Id,
        /// Whether the shot was hasty rather than aimed.
        hasty: bool,
        /// Whether it hit.
        hit: bool,
    },
    /// A man loaded.
    #[serde(rename = "skirmish.reloaded")]
    Reloaded { man: Id },
    /// Two men fought hand to hand.
    #[serde(rename = "skirmish.melee_fought")]
    MeleeFought {
        attacker: Id,
        defender: Id,
        /// Null for a tie.
        winner: Option<Id>,
    },
    /// A man gave ground after a melee.
    #[serde(rename = "skirmish.pushed_back")]
    PushedBack { man: Id, to: Point },
    /// Boxes were crossed off a man's record.
    #[serde(rename = "skirmish.boxes_lost")]
    BoxesLost {
        man: Id,
        cause: Cause,
        /// How many.
        lost: u8,
        /// How many he still has.
        left: u8,
    },
    /// A man lost his last box.
    #[serde(rename = "skirmish.died")]
    Died { man: Id },
    /// A man left the table for the Rally Zone.
    #[serde(rename = "skirmish.fled")]
    Fled { man: Id },
    /// A man came back from the Rally Zone.
    #[serde(rename = "skirmish.rallied")]
    Rallied { man: Id, at: Point },
    /// A colonial freed the captives, and his side won.
    #[serde(rename = "skirmish.captives_freed")]
    CaptivesFreed { by: Id },
    /// The rescue failed, and the defenders won.
    #[serde(rename = "skirmish.camp_held")]
    CampHeld {},
    /// The umpire changed a man's record to this.
    #[serde(rename = "skirmish.record_corrected")]
    RecordCorrected {
        man: Id,
        status: Status,
        /// Where he stands, or last stood.
        at: Point,
        /// His boxes.
        boxes: u8,
        /// His shots, counting one that is loaded.
        shots: u8,
        /// Whether his weapon is loaded.
        loaded: bool,
    },
    /// The umpire gave a man back the use of this turn's order.
    #[serde(rename = "skirmish.order_restored")]
    OrderRestored { man: Id },
    /// The umpire changed the length of the game.
    #[serde(rename = "skirmish.last_turn_changed")]
    LastTurnChanged {
        /// The turn after which it now ends.
        turn: u8,
    },
}

/// What cost a man boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Cause)]
pub enum Cause {
    Shot,
    Melee,
    River,
    FailedRally,
}
