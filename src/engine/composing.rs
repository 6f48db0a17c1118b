//! What the engine does around a game's [`Compose`](super::part::Compose).

use std::mem::discriminant;

use super::{
    Happening, Resolution, Ruleset, Seat, Violation, Visibility, common,
    form::{Filled, Form},
    judge,
};
use crate::dice::Stream;

/// A draft brought into line, with its fields. `None` if it has none, or if nothing of its kind is legal.
pub fn fill<R: Ruleset>(
    rules: &R,
    state: &R::State,
    seat: Seat,
    draft: &R::Command,
    changed: Option<&str>,
) -> Option<Filled> {
    if !R::is_composable(draft) {
        return None;
    }
    let is_legal = judge(rules, state, seat, draft).is_ok();
    if !is_legal && !has_its_like(draft, &offered(rules, state, seat)) {
        return None;
    }
    let mut form = Form::new(changed, is_legal);
    let command = rules.compose(state, seat, draft, &mut form)?;
    Some(form.finish(&command))
}

/// The same for a correction.
pub fn fill_correction<R: Ruleset>(
    rules: &R,
    state: &R::State,
    draft: &R::Correction,
    changed: Option<&str>,
) -> Option<Filled> {
    let is_legal = try_correction(rules, state, draft).is_ok();
    if !is_legal {
        let mut listed = Vec::new();
        rules.list_corrections(state, &mut listed);
        has_its_like(draft, &listed).then_some(())?;
    }
    let mut form = Form::new(changed, is_legal);
    let correction = rules.compose_correction(state, draft, &mut form)?;
    Some(form.finish(&correction))
}

/// A seat's actions, if it is awaited, and its extras.
pub fn offered<R: Ruleset>(rules: &R, state: &R::State, seat: Seat) -> Vec<R::Command> {
    let mut commands = Vec::new();
    if rules.waiting(state).contains(seat) {
        rules.list_actions(state, seat, &mut commands);
    }
    rules.list_extras(state, seat, &mut commands);
    commands
}

fn has_its_like<Command>(draft: &Command, commands: &[Command]) -> bool {
    commands.iter().any(|command| discriminant(command) == discriminant(draft))
}

/// Whether a command that the rules accept may roll or draw.
///
/// Up to its first roll, or the first secret that it uncovers, a command goes one way only. Past a secret nobody may
/// say what follows, so that counts as a roll.
pub fn rolls_dice<R: Ruleset>(rules: &R, state: &R::State, seat: Seat, command: &R::Command) -> bool {
    let checked = judge(rules, state, seat, command).expect("only an accepted command is previewed");
    let (_, happenings) = rehearse(rules, state, |cx| rules.resolve(seat, checked, cx));
    happenings.iter().any(|happening| match happening {
        Happening::Roll(_) => true,
        Happening::Event(event) => R::visibility(event) == Visibility::Reveal && rules.may_be_news(state, seat, event),
    })
}

/// Judges a correction on a copy, and says whether it rolls.
pub fn try_correction<R: Ruleset>(rules: &R, state: &R::State, correction: &R::Correction) -> Result<bool, Violation> {
    let (verdict, happenings) = rehearse(rules, state, |cx| correct(rules, correction, cx));
    verdict.map(|()| happenings.iter().any(|happening| matches!(happening, Happening::Roll(_))))
}

/// Checks and makes a correction. After a refusal the state must be thrown away.
pub fn correct<R: Ruleset>(rules: &R, correction: &R::Correction, cx: &mut Resolution<R>) -> Result<(), Violation> {
    let checked = rules.check_correction(cx.state(), correction)?;
    rules.resolve_correction(checked, cx);
    let invalid = |why| common::UMPIRE.refuse(format_args!("That would make an invalid position: {why}"));
    rules.check_invariants(cx.state()).map_err(invalid)
}

fn rehearse<R: Ruleset, T>(
    rules: &R,
    state: &R::State,
    step: impl FnOnce(&mut Resolution<R>) -> T,
) -> (T, Vec<Happening<R::Event>>) {
    let (mut state, mut dice, mut happenings) = (state.clone(), Stream::throwaway("rehearsal", 0), Vec::new());
    (step(&mut Resolution::new(rules, &mut state, &mut dice, Some(&mut happenings))), happenings)
}
