//! What a player or an umpire can send. These names are promises.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::{standing_orders::StandingOrders, state::Works};
use crate::{engine::Id, games::madison::scenario::Side};

/// Most lists of units hold one or two.
pub type Ids = SmallVec<[Id; 2]>;

/// What a side can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = madison::Command)]
pub enum Command {
    /// Spends a card on operations: an activation, a vessel or restoring troops.
    #[serde(rename = "madison.play_operations")]
    PlayOperations { card: Id },
    /// Plays an event, campaign, winter or compulsory card for its effects.
    #[serde(rename = "madison.play_event")]
    PlayEvent {
        card: Id,
        /// Whether to use the card's alternative instead. Since revision 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        alternative: bool,
        /// Where it falls, if the card leaves that to its player. Since revision 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Id>,
    },
    /// Ends the side's autumn, keeping the winter cards that are all it has left.
    #[serde(rename = "madison.keep_for_winter")]
    KeepForWinter {},
    /// Plays no card: before the war, in winter, as a reaction or in a battle.
    #[serde(rename = "madison.pass")]
    Pass {},
    /// Names a force by its leader.
    #[serde(rename = "madison.activate_leader")]
    ActivateLeader { leader: Id },
    /// Names a force without a leader. Its units are then picked up, one for each operations point.
    #[serde(rename = "madison.activate_units")]
    ActivateUnits { at: Id },
    /// Finishes or repairs a vessel, which uses the whole card.
    #[serde(rename = "madison.build")]
    Build { vessel: Id },
    /// Restores reduced troops for one operations point.
    #[serde(rename = "madison.restore")]
    Restore { unit: Id },
    /// Plays a reaction card on the force named at a place.
    #[serde(rename = "madison.react")]
    React { card: Id, at: Id },
    /// Chooses which of a campaign's two forces moves first.
    #[serde(rename = "madison.lead_off")]
    LeadOff { at: Id },
    /// Adds units where the force stands to the force.
    #[serde(rename = "madison.pick_up")]
    PickUp {
        /// Any number that the force may take.
        #[schema(value_type = Vec<Id>, min_items = 1, max_items = 248)]
        units: Ids,
    },
    /// Leaves units where the force stands.
    #[serde(rename = "madison.drop_off")]
    DropOff {
        /// Any of its units but its leader.
        #[schema(value_type = Vec<Id>, min_items = 1, max_items = 248)]
        units: Ids,
    },
    /// Moves the force over land: along one link, or since revision 2 along a whole path.
    #[serde(rename = "madison.march")]
    March {
        to: Id,
        /// Every space on the way, in order. Without it the force takes the link to `to`, or else the cheapest path.
        #[serde(default, skip_serializing_if = "Ids::is_empty")]
        #[schema(value_type = Vec<Id>, max_items = 30)]
        via: Ids,
    },
    /// Puts troops and land leaders aboard the force's vessels. A land leader in command always boards.
    #[serde(rename = "madison.embark")]
    Embark {
        /// The passengers.
        #[schema(value_type = Vec<Id>, min_items = 1, max_items = 248)]
        units: Ids,
    },
    /// Sails to a lakeside town or a lake's control box.
    #[serde(rename = "madison.sail")]
    Sail { to: Id },
    /// Puts every passenger ashore.
    #[serde(rename = "madison.land")]
    Land {},
    /// Ends the force's move, or gives up what is left of the card.
    #[serde(rename = "madison.finish")]
    Finish {},
    /// Accepts battle, or fights another round.
    #[serde(rename = "madison.fight")]
    Fight {},
    /// Retreats before combat, breaks off, retreats after a defeat, or takes vessels to a port.
    #[serde(rename = "madison.retreat")]
    Retreat { to: Id },
    /// Plays a battle card for this round.
    #[serde(rename = "madison.play_battle_card")]
    PlayBattleCard { card: Id },
    /// Names the lead unit or vessel for this round.
    #[serde(rename = "madison.lead_with")]
    LeadWith { unit: Id },
    /// Privately asks for a pass to be sent whenever the side is offered such a card play. Allowed at any time.
    #[serde(rename = "madison.set_standing_pass")]
    SetStandingPass {
        /// Whether to pass on reactions.
        reactions: bool,
        /// Whether to pass on battle cards.
        battle_cards: bool,
    },
    /// Privately replaces the side's standing orders. Allowed at any time. Since revision 2.
    #[serde(rename = "madison.set_standing_orders")]
    SetStandingOrders { orders: Arc<StandingOrders> },
}

/// An umpire's change to the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = madison::Correction)]
pub enum Correction {
    /// Moves the victory point marker.
    #[serde(rename = "madison.set_score")]
    SetScore {
        /// The American lead, negative for a British one.
        #[schema(minimum = -1000, maximum = 1000)]
        score: i32,
    },
    /// Moves a unit, changes its strength, or brings it back or in early.
    #[serde(rename = "madison.place_unit")]
    PlaceUnit {
        unit: Id,
        at: Id,
        /// Whether it is reduced, unfinished or damaged.
        #[serde(default)]
        reduced: bool,
    },
    /// Takes a unit off the map.
    #[serde(rename = "madison.remove_unit")]
    RemoveUnit { unit: Id },
    /// Sets a space's fort and markers.
    #[serde(rename = "madison.set_works")]
    SetWorks { at: Id, works: Works },
    /// Places or lifts the marker of a lake whose box is empty. Its points go with it.
    #[serde(rename = "madison.set_lake_marker")]
    SetLakeMarker { lake: Id, holder: Option<Side> },
    /// Rules that the Native confederacy stands again, once enough of its members are back.
    #[serde(rename = "madison.revive_confederacy")]
    ReviveConfederacy {},
}
