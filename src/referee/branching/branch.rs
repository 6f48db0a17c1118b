use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    dice::{Bytes32, Secret},
    engine::{
        Violation,
        common::{PRIVATE_BRANCH, SAME_DICE},
        require,
    },
    record::DiceMode,
    referee::{
        Error, Referee, Result, Visit,
        auditing::inherited_secrets,
        history::{History, Segment},
        judging::{Opening, Parent, Position, SeatKind, Seating},
        limits::LIMITS,
        live::{Birth, Created, complete_seating, new_game_id},
    },
    store::{Fork, GameRow},
};

/// A request for a branch. Every field has a default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = game::NewBranch)]
pub struct NewBranch {
    /// The last entry to share with the parent; its last by default.
    #[schema(maximum = 9007199254740991_u64)]
    at: Option<u64>,
    dice: Option<BranchDice>,
    /// Lets commands bring their own `faces`.
    supplied_dice: Option<bool>,
    /// Who takes each seat; `me` by default. A branch can add an `umpire`.
    #[schema(value_type = Option<BTreeMap<String, SeatKind>>)]
    seats: Option<Seating>,
    /// A title.
    #[schema(max_length = 200)]
    title: Option<String>,
}

/// With `same`, the same commands give the same dice and cards as in the parent. The default is `fresh`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::BranchDice)]
enum BranchDice {
    Fresh,
    Same,
}

impl Visit {
    pub async fn branch(&self, request: NewBranch) -> Result<Created> {
        let made_by = self.token.map(|token| token.number);
        let birth =
            self.with_history(&self.referee.readers, move |referee, history| plan(referee, history, made_by, request));
        self.referee.open_game(birth.await?).await
    }
}

fn plan(referee: &Referee, history: &History<'_>, made_by: Option<u32>, request: NewBranch) -> Result<Birth> {
    let seq = history.seq_at(request.at)?;
    // Branching at an inherited entry is branching the game that wrote it, with the view that was inherited.
    let source = history.segment_at(seq);
    let (parent, before) = (&source.writer, referee.rebuilder.position_at(history, seq)?);
    let info = before.info();
    let depth = parent.fork.map_or(0, |fork| fork.depth) + 1;
    if depth > LIMITS.branch_depth || seq >= LIMITS.entries {
        let detail = format_args!(
            "Branches go {} deep, in logs of {} entries. Branch an earlier line.",
            LIMITS.branch_depth, LIMITS.entries
        );
        return Err(Error::too_large("", detail));
    }

    let (seats, named) = complete_seating(info, request.seats, before.seats())?;
    if let Some(added) = named.iter().find(|&seat| !before.seats().contains(seat) && info.all_seats().contains(seat)) {
        let id = info.seat_id(added);
        return Err(Error::malformed(
            format_args!("/seats/{id}"),
            format_args!("The parent has no seat `{id}`. A branch can add only an umpire."),
        ));
    }
    let inherits_own_seals = !source.finished && before.last_sealed > source.after;
    let inherits_older_seals = parent.fork.is_some_and(|fork| fork.private)
        && history.inherited().iter().any(|segment| segment.upto <= source.after && !segment.finished);
    let private = inherits_own_seals || inherits_older_seals;
    if private && seats.values().any(|&kind| kind == SeatKind::Invite) {
        return Err(PRIVATE_BRANCH
            .refuse(format_args!(
                "This branch would hold your secrets. Use `me` or `bot`, or wait for the game to end."
            ))
            .into());
    }
    // With no closed seal behind it, all that a position holds can be read from the log.
    let deals_again = private && before.begun && !before.is_wholly_seen_by(source.viewer());
    let redeal_for = deals_again.then(|| info.seat_ids(source.held).into_iter().map(str::to_owned).collect());

    let (mode, secret, links, mix) = match request.dice {
        Some(BranchDice::Same) => {
            (DiceMode::Seeded, same_secret(history, source, &before)?, before.dice.links_left(), before.dice.mix)
        }
        _ => (DiceMode::Sealed, Secret(Bytes32::random()?), info.links, Bytes32::ZERO),
    };
    let (knew, knew_before) = (source.held.bits(), source.held_before.bits());
    let row = GameRow {
        number: referee.store.next_game_number(),
        id: new_game_id()?,
        ruleset: parent.ruleset.clone(),
        title: request.title,
        components: parent.components,
        secret,
        imported: None,
        fork: Some(Fork {
            parent: parent.number,
            seq,
            depth,
            knew,
            knew_before,
            private,
            made_from: history.own.writer.number,
            made_by,
        }),
    };
    let parent = Parent { id: parent.id.clone(), seq };
    let opening = Opening::Branch { id: row.id.clone(), seats, parent, redeal_for, title: row.title.clone() };
    let supplied_dice = request.supplied_dice.unwrap_or_default();
    Ok(Birth { row, ruleset: history.ruleset, components: None, before, opening, mode, links, mix, supplied_dice })
}

fn same_secret(history: &History<'_>, source: &Segment, before: &Position) -> std::result::Result<Secret, Violation> {
    let commitment = before.dice.commitment;
    require!(
        source.finished || (commitment.mode == DiceMode::Seeded && before.is_wholly_seen_by(source.held)),
        SAME_DICE,
        "That would show the game's coming dice. Use `fresh`, or wait until the game is finished."
    );
    require!(before.dice.links_left() > 0, SAME_DICE, "No link of those dice is left. Use `fresh`.");
    // An imported log can hold entries of several games, each with a secret of its own.
    let mut known = inherited_secrets(history).into_iter().chain([source.writer.secret]);
    let unknown =
        || SAME_DICE.refuse(format_args!("The import did not bring the secret behind that entry. Use `fresh`."));
    known.find(|secret| secret.hash() == commitment.secret_hash).ok_or_else(unknown)
}
