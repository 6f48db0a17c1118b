use super::{
    info::Info,
    part::{
        Board, Bot, Compose, Corrections, Dispatch, Foresight, Invariants, Labels, Playtest, Secrets, Sequence, Sheets,
        Story, Victory,
    },
    revision::EarlierRevision,
    rule::{Violation, common, require},
    seat::Seat,
};

/// A whole game: every [`part`](super::part), and its name.
pub trait Ruleset:
    Invariants
    + Sequence
    + Dispatch
    + Victory
    + Corrections
    + Secrets
    + Board
    + Labels
    + Sheets
    + Story
    + Compose
    + Bot
    + Foresight
    + Playtest
{
    const INFO: &'static Info;
    /// Every released revision before the newest, oldest first.
    const EARLIER: &'static [EarlierRevision] = &[];

    /// The game at each of its revisions, oldest first.
    fn revisions() -> Vec<&'static Info> {
        let earlier = Self::EARLIER.iter().map(|revision| revision.info(Self::INFO));
        earlier.chain([Self::INFO]).collect()
    }
}

/// Judges a command as the referee does: whose turn it is, then the game's own rules.
pub fn judge<'command, R: Ruleset>(
    rules: &R,
    state: &R::State,
    seat: Seat,
    command: &'command R::Command,
) -> Result<R::Checked<'command>, Violation> {
    require!(
        rules.waiting(state).contains(seat) || R::is_allowed_out_of_turn(command),
        common::TURN,
        "The game is not waiting for `{}`. Its summary says who is awaited.",
        R::INFO.seat_id(seat)
    );
    rules.check(state, seat, command)
}
