//! What can happen. Events are stored, so they name things by id and never by index.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    state::Step,
    task::{Purpose, Stage, Victory},
};
use crate::{engine::Id, games::montcalm::scenario::Side};

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = montcalm::Event)]
pub enum Event {
    /// A turn began.
    #[serde(rename = "montcalm.turn_began")]
    TurnBegan {
        /// Counted from 1 over the whole game.
        turn: u8,
    },
    /// A side's step began.
    #[serde(rename = "montcalm.step_began")]
    StepBegan { step: Step, side: Side },
    /// A side's activations were set.
    #[serde(rename = "montcalm.activations_granted")]
    ActivationsGranted {
        side: Side,
        /// How many it now has.
        count: u8,
    },
    /// A force was picked up.
    #[serde(rename = "montcalm.force_formed")]
    ForceFormed {
        lead: Id,
        /// The other pieces.
        with: Vec<Id>,
        purpose: Purpose,
    },
    /// A piece left the moving force.
    #[serde(rename = "montcalm.piece_detached")]
    PieceDetached { piece: Id },
    /// The force moved.
    #[serde(rename = "montcalm.force_moved")]
    ForceMoved {
        lead: Id,
        /// The places entered, in order.
        path: Vec<Id>,
        /// In half movement points.
        cost: u8,
        /// Whether it ended in batteaux.
        afloat: bool,
        /// Whether other units moved at a scout's costs.
        guided: bool,
    },
    /// The force's move ended.
    #[serde(rename = "montcalm.force_halted")]
    ForceHalted {
        lead: Id,
        /// Whether it went into reserve.
        reserve: bool,
    },
    /// Pieces left their batteaux.
    #[serde(rename = "montcalm.disembarked")]
    Disembarked {
        /// Who landed.
        pieces: Vec<Id>,
        /// Whether they fight at -1 for this turn.
        disordered: bool,
    },
    /// Pieces went by sea.
    #[serde(rename = "montcalm.sailed")]
    Sailed {
        /// Who went, with any commander first.
        pieces: Vec<Id>,
        /// The site that they left.
        from: Id,
        /// The site that they reached.
        to: Id,
        voyage: Voyage,
    },
    /// An Amphibious Assault ended without taking its port.
    #[serde(rename = "montcalm.landing_failed")]
    LandingFailed { site: Id },
    /// An attack was ordered in a siege.
    #[serde(rename = "montcalm.attack_ordered")]
    AttackOrdered { site: Id },
    /// Militia turned out to defend a site. Each is then placed. From revision 2.
    #[serde(rename = "montcalm.alarm_raised")]
    AlarmRaised { site: Id },
    /// A battle began.
    #[serde(rename = "montcalm.battle_began")]
    BattleBegan {
        place: Id,
        attacker: Side,
        /// The attacking units.
        attackers: u32,
        /// The defending units.
        defenders: u32,
        /// Whether Native units are among the attackers.
        natives: bool,
    },
    /// The battle came to a choice.
    #[serde(rename = "montcalm.battle_paused")]
    BattlePaused { stage: Stage },
    /// The defence went inside the walls.
    #[serde(rename = "montcalm.walls_manned")]
    WallsManned {
        place: Id,
        /// The hits that a nominal garrison can take, or 0 if there are units.
        garrison: u8,
    },
    /// The besieged garrison came out to fight.
    #[serde(rename = "montcalm.garrison_sallied")]
    GarrisonSallied {
        /// Its units.
        units: u32,
    },
    /// A round of fire began.
    #[serde(rename = "montcalm.round_began")]
    RoundBegan {
        /// Counted from 1.
        round: u32,
        /// Whether only the attacker fires.
        surprise: bool,
    },
    /// A unit took its first hit, or a nominal garrison took one.
    #[serde(rename = "montcalm.hit_taken")]
    HitTaken {
        /// Null for a nominal garrison.
        unit: Option<Id>,
    },
    /// A piece left the map.
    #[serde(rename = "montcalm.piece_lost")]
    PieceLost { piece: Id, cause: Loss },
    /// Pieces left a battle.
    #[serde(rename = "montcalm.retreated")]
    Retreated {
        /// Who went.
        pieces: Vec<Id>,
        /// Where to. The battle's own hex means into its besieged fort.
        to: Id,
    },
    /// A side won a Major Victory.
    #[serde(rename = "montcalm.major_victory_won")]
    MajorVictoryWon { side: Side },
    /// The battle ended.
    #[serde(rename = "montcalm.battle_ended")]
    BattleEnded {},
    /// A siege began or went on, shutting in the holder's pieces when it began.
    #[serde(rename = "montcalm.siege_pressed")]
    SiegePressed {
        site: Id,
        /// The garrison's supply checks so far: 0 as the siege begins.
        turns: u8,
    },
    /// A siege was lifted.
    #[serde(rename = "montcalm.siege_lifted")]
    SiegeLifted { site: Id },
    /// A site was built.
    #[serde(rename = "montcalm.site_built")]
    SiteBuilt { site: Id, side: Side },
    /// A village that did not stand at the outset was settled. From revision 2.
    #[serde(rename = "montcalm.village_settled")]
    VillageSettled { site: Id },
    /// A site changed hands, ending any siege of it.
    #[serde(rename = "montcalm.site_taken")]
    SiteTaken { site: Id, side: Side },
    /// Raiders came to a settlement.
    #[serde(rename = "montcalm.settlement_reached")]
    SettlementReached { site: Id },
    /// The raiders made their choice.
    #[serde(rename = "montcalm.settlement_left")]
    SettlementLeft {},
    /// A settlement's marks changed, by a raid or an umpire's ruling.
    #[serde(rename = "montcalm.settlement_marked")]
    SettlementMarked {
        site: Id,
        /// Whether it has faced a raid this year.
        raided: bool,
        /// Whether it lies burned.
        burned: bool,
    },
    /// The Political Track moved.
    #[serde(rename = "montcalm.track_moved")]
    TrackMoved {
        /// Where it now stands: above 0 for the British, below for the French.
        to: i32,
    },
    /// A side sought an alliance.
    #[serde(rename = "montcalm.alliance_sought")]
    AllianceSought {
        tribe: Id,
        /// Whether it cost an activation.
        paid: bool,
    },
    /// Pieces became due as reinforcements.
    #[serde(rename = "montcalm.reinforcements_called")]
    ReinforcementsCalled {
        /// Who is coming.
        pieces: Vec<Id>,
        /// Whether the Rangers may come instead of a Light unit.
        rangers_offered: bool,
    },
    /// A piece was put on the map: a reinforcement, a new ally, or by an umpire's ruling.
    #[serde(rename = "montcalm.piece_placed")]
    PiecePlaced {
        piece: Id,
        side: Side,
        place: Id,
        /// The Light unit that the Rangers replaced.
        instead_of: Option<Id>,
    },
    /// A year ended: raids are forgotten, settlements rebuilt, and every nation can be approached again.
    #[serde(rename = "montcalm.year_ended")]
    YearEnded {
        /// The side at whose end the track stands.
        ascendant: Option<Side>,
    },
    /// The game ended.
    #[serde(rename = "montcalm.game_ended")]
    GameEnded { winner: Side, victory: Victory },
}

/// A kind of voyage: free shipping, a convoy, an Amphibious Assault, or the return from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Voyage)]
pub enum Voyage {
    Free,
    Convoy,
    Assault,
    Return,
}

/// Why a piece left the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Loss)]
pub enum Loss {
    Combat,
    Forage,
    Siege,
    Winter,
    Demobilised,
    WentHome,
    Captured,
    Dismissed,
    /// An umpire returned it to the pool.
    Withdrawn,
}
