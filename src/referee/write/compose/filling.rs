//! Finds a draft's fields: a game's from its rules, and here those of the commands that every game has.

use serde::Deserialize;
use serde_json::Value;

use crate::{
    engine::{
        Choice, Form, Problem, Seat,
        form::{Field, Filled},
        shape::{LONGEST_TEXT, Shape},
    },
    referee::{
        judging::{Handover, Position, Proposal, ServiceCommand, Status},
        read::{USUAL_PURPOSE, USUAL_REASON},
    },
};

/// A draft brought into line, with its fields. `None` if it has none, or if nothing of its kind is legal now.
/// Nobody can be invited to a branch that `is_private`.
pub fn fill(
    position: &Position,
    seat: Seat,
    draft: &Value,
    changed: Option<&str>,
    is_legal: bool,
    is_private: bool,
) -> Option<Filled> {
    if position.status() == Status::Finished {
        return None;
    }
    let can_go_on = position.can_go_on();
    if !ServiceCommand::is_named_by(draft) {
        let draft = readable(&position.ruleset.shapes().command, draft, changed)?;
        return (can_go_on && seat != Seat::UMPIRE).then(|| position.play.fill(seat, &draft, changed))?;
    }
    let draft = ServiceCommand::deserialize(mended(ServiceCommand::shape(), draft, changed)?).ok()?;
    let (mut form, mut first_fields) = (Form::new(changed, is_legal), Vec::new());
    let command = match draft {
        ServiceCommand::Roll { count, sides, purpose } if can_go_on => ServiceCommand::Roll {
            count: form.ask("/count", "How many dice").number(count, 1..=100, "dice"),
            sides: form.ask("/sides", "The sides of each").number(sides, 2..=1000, "sides"),
            purpose: form.ask("/purpose", "What they are for").text(&purpose, 200, USUAL_PURPOSE),
        },
        ServiceCommand::Correct { change, reason, corrects } if can_go_on => {
            let Filled { command: change, fields } = fill_change(position, &change, changed)?;
            first_fields = fields;
            let entries = 1..=u32::try_from(position.seq).expect("a log's length is limited");
            let drafted = corrects.map(|seq| u32::try_from(seq).expect("the schema limits it"));
            let corrects = form.ask("/corrects", "The entry that was wrong").number_or_none(drafted, entries, "");
            ServiceCommand::Correct { change, corrects: corrects.map(u64::from), reason: ask_why(&mut form, &reason) }
        }
        ServiceCommand::HandOver { seat, to, reason } => {
            let (seat, to) = ask_who_gets_what(position, &seat, to, is_private, &mut form)?;
            ServiceCommand::HandOver { seat, to, reason: ask_why(&mut form, &reason) }
        }
        ServiceCommand::End { winner, reason } => {
            let info = position.info();
            let (drafted, sides) = (winner.and_then(|id| info.seat(&id)), info.sides().iter());
            let winner = form.ask("/winner", "The winner").one_or_none("A draw", drafted, sides, seat_choice(position));
            let winner = winner.map(|seat| info.seat_id(seat).to_owned());
            ServiceCommand::End { winner, reason: ask_why(&mut form, &reason) }
        }
        ServiceCommand::Propose { proposal, reason } if position.started => {
            let proposal = match proposal {
                Proposal::TakeBack { to } if can_go_on && position.earliest_take_back() < position.seq => {
                    let [to, first, last] =
                        [to.min(position.seq), position.earliest_take_back(), position.seq - 1].map(|seq| seq as u32);
                    let to = form.ask("/proposal/to", "The entry to go back to").number(to, first..=last, "");
                    Proposal::TakeBack { to: to.into() }
                }
                Proposal::TakeBack { .. } => return None,
                other @ (Proposal::Draw {} | Proposal::ReleaseWitness { .. }) => other,
            };
            let reason =
                form.ask("/reason", "Why, for all to read").text_or_none(reason.as_deref(), LONGEST_TEXT as usize);
            ServiceCommand::Propose { proposal, reason }
        }
        ServiceCommand::Leave { to } => ServiceCommand::Leave { to: ask_who_gets(seat, to, is_private, &mut form)? },
        _ => return None,
    };
    let mut filled = form.finish(&command);
    filled.fields.splice(..0, first_fields);
    Some(filled)
}

/// A game's own correction, with its fields' pointers as they are within `game.correct`.
fn fill_change(position: &Position, change: &Value, changed: Option<&str>) -> Option<Filled> {
    const CHANGE: &str = "/change";
    let changed = changed.and_then(|pointer| pointer.strip_prefix(CHANGE));
    let change = readable(&position.ruleset.shapes().correction, change, changed)?;
    let Filled { command, fields } = position.play.fill_correction(&change, changed)?;
    let within = |field: Field| Field { pointer: format!("{CHANGE}{}", field.pointer), ..field };
    Some(Filled { command, fields: fields.into_iter().map(within).collect() })
}

fn ask_who_gets_what(
    position: &Position,
    drafted_seat: &str,
    drafted_holder: Handover,
    is_private: bool,
    form: &mut Form,
) -> Option<(String, Handover)> {
    let seats = position.seats().iter().filter(|&seat| holders(seat, is_private).next().is_some());
    let seat = form.ask("/seat", "The seat").one(position.info().seat(drafted_seat), seats, seat_choice(position))?;
    Some((position.info().seat_id(seat).to_owned(), ask_who_gets(seat, drafted_holder, is_private, form)?))
}

fn ask_who_gets(seat: Seat, drafted: Handover, is_private: bool, form: &mut Form) -> Option<Handover> {
    form.ask("/to", "Who gets it")
        .one(Some(drafted), holders(seat, is_private), |to: Handover| Choice::new(to, to.holder()))
}

fn holders(seat: Seat, is_private: bool) -> impl Iterator<Item = Handover> {
    let plays = seat != Seat::UMPIRE;
    let allowed = [(Handover::Bot, plays), (Handover::StrongBot, plays), (Handover::Invite, !is_private)];
    allowed.into_iter().filter_map(|(to, is_allowed)| is_allowed.then_some(to))
}

fn seat_choice(position: &Position) -> impl Fn(Seat) -> Choice {
    let info = position.info();
    move |seat| Choice::new(info.seat_id(seat), info.seat_name(seat))
}

fn ask_why(form: &mut Form, drafted: &str) -> String {
    form.ask("/reason", "Why, for all to read").text(drafted, LONGEST_TEXT as usize, USUAL_REASON)
}

/// The draft with a fault in the field that was just set mended, as far as it can be. Any other fault is the sender's
/// to see, and gives `None`.
fn mended(shape: &Shape, draft: &Value, changed: Option<&str>) -> Option<Value> {
    let mut draft = draft.clone();
    let is_in_the_change = |problem: &Problem| changed.is_some_and(|changed| problem.pointer.starts_with(changed));
    shape.tidy(&mut draft).iter().all(is_in_the_change).then_some(draft)
}

/// The same, if it then fits its schema, as a game's rules take for granted.
fn readable(shape: &Shape, draft: &Value, changed: Option<&str>) -> Option<Value> {
    mended(shape, &mended(shape, draft, changed)?, None)
}
