use std::net::IpAddr;

use serde::Deserialize;
use utoipa::ToSchema;

use super::opening::{CompleteSeating, Created, Maker, PlannedDice, PlannedGame, complete_seating};
use crate::{
    engine::{
        Seats, Violation,
        common::{KEYS, PRIVATE_BRANCH, SAME_DICE},
        require,
    },
    record::DiceMode,
    referee::{
        error::{Error, Result},
        games::{Inbox, Referee, Visit, credentials::new_game_id},
        judging::{Opening, Parent, Position, SeatKind, Seating},
        limits::LIMITS,
        log::{History, Segment, inherited_secrets},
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
    /// Deal again all that this seat could not see at that entry, even if the game has ended. Until then, it must be
    /// one of yours.
    as_known_to: Option<String>,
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
    pub async fn branch(&self, request: NewBranch, inbox: Option<Inbox>, sender: IpAddr) -> Result<Created> {
        let made_by = self.token.map(|_| self.may_write()).transpose()?.map(|token| token.holder);
        let planned =
            self.with_history(&self.referee.makers, move |referee, history| plan(referee, history, made_by, request));
        let opened = self.referee.open_game(planned.await?, Maker::new(inbox)?, sender).await;
        if let Err(Error::Unavailable(_)) = opened {
            // The database refuses a branch whose parent has just been deleted.
            self.referee.hold(&self.game).await?;
        }
        opened
    }
}

fn plan(referee: &Referee, history: &History<'_>, made_by: Option<u32>, request: NewBranch) -> Result<PlannedGame> {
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

    let CompleteSeating { seating, seats } = complete_seating(info, request.seats, before.seats())?;
    if let Some(added) = seats.iter().find(|&seat| !before.seats().contains(seat) && info.all_seats().contains(seat)) {
        let id = info.seat_id(added);
        return Err(Error::malformed(
            format_args!("/seats/{id}"),
            format_args!("The parent has no seat `{id}`. A branch can add only an umpire."),
        ));
    }
    let private = inherits_closed_seals(history, source, &before);
    if private && seating.values().any(|&kind| kind == SeatKind::Invite) {
        let advice = "Use `me` or `bot`, or wait for the game to end.";
        return Err(PRIVATE_BRANCH.refuse(format_args!("This branch would hold your secrets. {advice}")).into());
    }
    // With no closed seal behind it, all that a position holds can be read from the log.
    let must_deal_again = private && before.begun && !before.is_wholly_seen_by(source.viewer());
    let known_to = request.as_known_to.map(|id| before.seat_known_to(source.viewer(), &id, "/as_known_to"));
    let has_live_secrets = before.ruleset.has_secrets() && before.begun && before.result.is_none();
    let known_to = known_to.transpose()?.filter(|_| has_live_secrets).map(Seats::only);
    let kept = known_to.or(must_deal_again.then(|| source.sight.held()));
    let redeal_for = kept.map(|kept| info.seat_ids(kept).into_iter().map(str::to_owned).collect());

    let dice = match request.dice {
        Some(BranchDice::Same) if known_to.is_some() => {
            let detail = format_args!("With other secrets the dice cannot fall alike. Use `fresh` with `as_known_to`.");
            return Err(SAME_DICE.refuse(detail).into());
        }
        Some(BranchDice::Same) => same_dice(history, source, &before)?,
        Some(BranchDice::Fresh) | None => PlannedDice::sealed(info)?,
    };
    let row = GameRow {
        number: referee.store.next_game_number(),
        id: new_game_id()?,
        ruleset: parent.ruleset.clone(),
        title: request.title,
        components: parent.components,
        secret: dice.secret,
        imported: None,
        fork: Some(Fork {
            parent: parent.number,
            seq,
            depth,
            maker_sight: source.sight.into(),
            private,
            made_from: history.own.writer.number,
            made_by,
        }),
    };
    let parent = Parent { id: parent.id.clone(), seq };
    let opening = Opening::Branch { id: row.id.clone(), seats: seating, parent, redeal_for, title: row.title.clone() };
    let supplied_dice = request.supplied_dice.unwrap_or(false);
    Ok(PlannedGame { row, components: None, before, opening, dice, supplied_dice })
}

fn inherits_closed_seals(history: &History<'_>, source: &Segment, before: &Position) -> bool {
    let from_source = !source.finished && before.last_sealed > source.span.after;
    let mut older = history.inherited().iter().filter(|segment| segment.span.upto <= source.span.after);
    from_source || source.writer.is_private() && older.any(|segment| !segment.finished)
}

fn same_dice(history: &History<'_>, source: &Segment, before: &Position) -> Result<PlannedDice> {
    check_same_dice(source, before)?;
    // An imported log can hold entries of several games, each with a secret of its own.
    let mut known = inherited_secrets(history)?.into_iter().chain([source.writer.secret]);
    let Some(secret) = known.find(|secret| secret.hash() == before.dice.commitment.secret_hash) else {
        let detail = format_args!("The import did not bring the secret behind that entry. Use `fresh`.");
        return Err(SAME_DICE.refuse(detail).into());
    };
    Ok(PlannedDice { mode: DiceMode::Seeded, secret, links: before.dice.links_left(), mix: before.dice.mix })
}

fn check_same_dice(source: &Segment, before: &Position) -> std::result::Result<(), Violation> {
    require!(before.guard.is_none(), KEYS, "A guarded game's dice came from its witnesses too. Use `fresh`.");
    let is_seeded = before.dice.commitment.mode == DiceMode::Seeded;
    require!(
        source.finished || (is_seeded && before.is_wholly_seen_by(source.sight.held())),
        SAME_DICE,
        "That would show the game's coming dice. Use `fresh`, or wait until the game is finished."
    );
    require!(before.dice.links_left() > 0, SAME_DICE, "No link of those dice is left. Use `fresh`.");
    Ok(())
}
