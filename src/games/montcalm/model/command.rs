//! What a player or an umpire can send. These names are promises.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{engine::Id, games::montcalm::scenario::Side};

/// An order. Wherever one names a hex, the id of the site there will do as well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = montcalm::Command)]
pub enum Command {
    /// Rolls on the Command Table.
    #[serde(rename = "montcalm.roll_command")]
    Roll {},
    /// Takes the sure activation instead of rolling.
    #[serde(rename = "montcalm.take_activation")]
    TakeActivation {},
    /// Picks up a force, for an activation or out of reserve.
    #[serde(rename = "montcalm.activate")]
    Activate {
        /// Its commander, or a unit if it has none.
        piece: Id,
        /// The pieces that go with it. By default, as many of the best as it can take.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(max_items = 41)]
        with: Option<Vec<Id>>,
    },
    /// Ships one piece between friendly ports, for no activation.
    #[serde(rename = "montcalm.ship")]
    Ship { piece: Id, to: Id },
    /// Moves the force by land and batteau. Without `then`, it may go on with the points that it has left.
    #[serde(rename = "montcalm.move")]
    Move {
        to: Id,
        /// Every hex before `to`, in order. By default, the cheapest route.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(max_items = 40)]
        via: Option<Vec<Id>>,
        /// Enter the last hex on foot, even if a batteau is cheaper.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        on_foot: bool,
        /// Enter the last hex by batteau, even if walking is cheaper. From revision 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_batteau: bool,
        /// Ends the force's move on arrival. From revision 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        then: Option<Ending>,
    },
    /// Leaves one piece of the force where it is.
    #[serde(rename = "montcalm.detach")]
    Detach { piece: Id },
    /// Lands the force from its batteaux.
    #[serde(rename = "montcalm.disembark")]
    Disembark {},
    /// Puts the force in reserve instead of moving it.
    #[serde(rename = "montcalm.reserve")]
    Reserve {},
    /// Sails the force to a friendly port: in convoy, or back from a landing.
    #[serde(rename = "montcalm.sail")]
    Sail { to: Id },
    /// Sends the force in an Amphibious Assault on an enemy port.
    #[serde(rename = "montcalm.invade")]
    Invade { to: Id },
    /// Orders an attack in the siege where the force is: a storm, or a sally.
    #[serde(rename = "montcalm.attack")]
    Attack {},
    /// Ends the force's move.
    #[serde(rename = "montcalm.halt")]
    Halt {},
    /// Chooses where the defenders of a fort stand.
    #[serde(rename = "montcalm.defend")]
    Defend {
        /// Behind the walls, rather than in the field.
        inside: bool,
    },
    /// Chooses whether a besieged garrison joins the relieving force's battle.
    #[serde(rename = "montcalm.sortie")]
    Sortie {
        /// Whether it comes out.
        join: bool,
    },
    /// Fights a round, or stays for one.
    #[serde(rename = "montcalm.fight")]
    Fight {},
    /// Leaves the battle.
    #[serde(rename = "montcalm.retreat")]
    Retreat {
        /// A neighbouring hex, the port that a landing came from, or the battle's own hex for its fort.
        to: Id,
    },
    /// Lays siege to the fort.
    #[serde(rename = "montcalm.besiege")]
    Besiege {},
    /// Raids the settlement.
    #[serde(rename = "montcalm.raid")]
    Raid {},
    /// Takes the settlement instead of raiding it.
    #[serde(rename = "montcalm.capture")]
    Capture {},
    /// Tries to win over a Native nation.
    #[serde(rename = "montcalm.ally")]
    Ally {
        tribe: Id,
        /// Where its unit would arrive: its village, or an entry hex of its map edge.
        at: Id,
    },
    /// Places a reinforcement that is due.
    #[serde(rename = "montcalm.place")]
    Place { piece: Id, at: Id },
    /// Does no more in this step, or leaves the settlement alone.
    #[serde(rename = "montcalm.pass")]
    Pass {},
}

/// How a move ends itself: the force will `halt` as it arrives, or first `land` from any batteaux.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Ending)]
pub enum Ending {
    Halt,
    Land,
}

/// An umpire's change to the position. All but the track must wait until a move, battle or raid has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = montcalm::Correction)]
pub enum Correction {
    /// Moves a piece, or brings it back from anywhere. At its side's besieged fort it goes inside.
    #[serde(rename = "montcalm.put_piece")]
    PutPiece {
        piece: Id,
        at: Id,
        /// The side that an Iroquois nation is allied to. Other pieces need none.
        side: Option<Side>,
    },
    /// Takes a piece out of play, back to the pool.
    #[serde(rename = "montcalm.remove_piece")]
    RemovePiece {
        piece: Id,
        /// Makes a leader a captive instead.
        #[serde(default)]
        captive: bool,
    },
    /// Gives a site to a side, with no political shift.
    #[serde(rename = "montcalm.set_holder")]
    SetHolder { site: Id, side: Side },
    /// Sets the marks that raids leave on a settlement.
    #[serde(rename = "montcalm.mark_settlement")]
    MarkSettlement {
        site: Id,
        /// Whether it has faced a raid this year.
        raided: bool,
        /// Whether it lies burned.
        burned: bool,
    },
    /// Begins a siege where both sides have units, or sets its clock.
    #[serde(rename = "montcalm.set_siege")]
    SetSiege {
        site: Id,
        /// The supply checks that its garrison has made.
        #[schema(maximum = 120)]
        turns: u8,
    },
    /// Sets the Political Track.
    #[serde(rename = "montcalm.set_track")]
    SetTrack {
        /// Above 0 for the British, below for the French.
        #[schema(minimum = -20, maximum = 20)]
        to: i32,
    },
    /// Sets the activations of the side that is using them.
    #[serde(rename = "montcalm.set_activations")]
    SetActivations {
        /// How many it has left.
        #[schema(maximum = 9)]
        count: u8,
    },
}
