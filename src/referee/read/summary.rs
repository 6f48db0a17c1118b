use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::guarding::{OpenRequest, RegisteredKeys};
use crate::{
    dice::Bytes32,
    record::DiceMode,
    referee::{
        error::{Result, guarded},
        games::Visit,
        judging::{
            Clock, GameResult, Holder, Parent, Position, Proposal, Status, stand_ins::AnyOptionsInForce, timestamp,
        },
    },
    store::GameRow,
};

/// Where a game stands. It is the same for every viewer.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Summary)]
pub struct Summary {
    /// The game's id. Whoever has it can spectate.
    pub id: String,
    /// The ruleset's id.
    ruleset: &'static str,
    /// The revision of its rules, which a game and its branches keep for life.
    revision: u32,
    /// Its built-in scenario, or null if it has its maker's own components.
    #[schema(required)]
    scenario: Option<String>,
    #[schema(value_type = AnyOptionsInForce)]
    options: Value,
    /// The game's title.
    #[schema(required)]
    title: Option<String>,
    status: Status,
    /// The last entry.
    seq: u64,
    hash: Bytes32,
    /// When the last entry was written, in RFC 3339.
    #[schema(format = DateTime)]
    updated: String,
    /// Every seat, and who has it.
    seats: Vec<SeatSummary>,
    /// The seats that must act now.
    waiting: Vec<Awaited>,
    #[schema(required)]
    clock: Option<Clock>,
    #[schema(required)]
    proposal: Option<ProposalSummary>,
    /// Whether its commands are signed and its dice witnessed. A branch's are not.
    guarded: bool,
    /// In a guarded game: each person's keys.
    keys: Vec<RegisteredKeys>,
    #[schema(required)]
    request: Option<OpenRequest>,
    dice: DiceSummary,
    #[schema(required)]
    parent: Option<Parent>,
    #[schema(required)]
    result: Option<GameResult>,
    /// Whether it was imported. Such a game can be read and branched, but not played.
    imported: bool,
    /// Whether it is a branch that holds its maker's secrets, and so answers only to its token.
    private: bool,
}

/// A seat, and who has it.
#[derive(Serialize, ToSchema)]
#[schema(as = game::SeatSummary)]
struct SeatSummary {
    /// The seat's id.
    seat: &'static str,
    kind: HolderKind,
    /// Seats with the same number share a token.
    #[schema(required)]
    player: Option<u64>,
    /// The name that the player gave on creating or joining.
    #[schema(required)]
    name: Option<String>,
}

/// `invited` is a seat whose invitation is yet to be used.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::HolderKind)]
enum HolderKind {
    Player,
    Bot,
    StrongBot,
    Invited,
}

/// A seat that must act.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Awaited)]
struct Awaited {
    /// The seat's id.
    seat: &'static str,
    /// What it is asked to do.
    prompt: String,
    /// With a clock: when its time runs out, in RFC 3339. A bot has none.
    #[schema(required, format = DateTime)]
    deadline: Option<String>,
}

/// A proposal that awaits an answer.
#[derive(Serialize, ToSchema)]
#[schema(as = game::OpenProposal)]
pub(super) struct ProposalSummary {
    /// `draw`, `take_back` or `release_witness`.
    r#type: &'static str,
    /// For a take-back: the entry whose position it restores.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    key: Option<Bytes32>,
    /// The entry that made it.
    seq: u64,
    /// The seat that made it.
    seat: &'static str,
    /// Its reason.
    #[schema(required)]
    reason: Option<String>,
    /// The seats that have yet to accept.
    awaited: Vec<&'static str>,
}

impl ProposalSummary {
    pub(super) fn of(position: &Position) -> Option<Self> {
        let (info, open) = (position.info(), position.proposal.as_ref()?);
        let (r#type, to, key) = match open.proposal {
            Proposal::Draw {} => ("draw", None, None),
            Proposal::TakeBack { to } => ("take_back", Some(to), None),
            Proposal::ReleaseWitness { key } => ("release_witness", None, Some(key)),
        };
        let (seat, awaited) = (info.seat_id(open.seat), info.seat_ids(position.unanswered()));
        Some(Self { r#type, to, key, seq: open.seq, seat, reason: open.reason.clone(), awaited })
    }
}

/// How far a game's dice can be trusted.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::Summary)]
struct DiceSummary {
    mode: DiceMode,
    anchor: Bytes32,
    /// Whether commands may bring their own faces.
    supplied_dice: bool,
    /// How many more entries can draw open dice.
    links_left: u32,
    /// How many rolls the log holds.
    rolls: u64,
}

impl Summary {
    pub(in crate::referee) fn of(row: &GameRow, position: &Position) -> Self {
        let (info, dice) = (position.info(), position.dice);
        let seats = position.holders.iter().map(|(seat, holder)| {
            let (kind, player, name) = match holder {
                Holder::Player { number, name } => (HolderKind::Player, Some(*number), name.clone()),
                Holder::Bot => (HolderKind::Bot, None, None),
                Holder::StrongBot => (HolderKind::StrongBot, None, None),
                Holder::Vacant => (HolderKind::Invited, None, None),
            };
            SeatSummary { seat: info.seat_id(*seat), kind, player, name }
        });
        let waiting = position.waiting().iter().map(|seat| Awaited {
            seat: info.seat_id(seat),
            prompt: position.play.prompt(seat),
            deadline: position.deadline(seat).map(timestamp),
        });
        Self {
            id: row.id.clone(),
            ruleset: info.id,
            revision: info.revision,
            scenario: position.terms.scenario.clone(),
            options: position.terms.options.clone(),
            title: row.title.clone(),
            status: position.status(),
            seq: position.seq,
            hash: position.hash,
            updated: timestamp(position.time),
            seats: seats.collect(),
            waiting: waiting.collect(),
            clock: position.clock(),
            proposal: ProposalSummary::of(position),
            guarded: position.guard.is_some(),
            keys: RegisteredKeys::of(position),
            request: OpenRequest::of(position),
            dice: DiceSummary {
                mode: dice.commitment.mode,
                anchor: dice.commitment.anchor,
                supplied_dice: dice.commitment.supplied_dice,
                links_left: dice.links_left(),
                rolls: dice.rolls,
            },
            parent: position.parent.as_deref().cloned(),
            result: position.result.as_deref().cloned(),
            imported: row.imported.is_some(),
            private: row.is_private(),
        }
    }
}

impl Visit {
    pub fn summary(&self) -> Result<Summary> {
        guarded(|| Ok(Summary::of(&self.game.row, self.position()?)))
    }
}
