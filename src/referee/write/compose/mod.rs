//! Builds a command with its sender. Like a dry run, it stores nothing and shows no dice.

mod answer;
mod filling;
mod points;

use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use utoipa::ToSchema;

pub use self::answer::Composition;
use self::points::{Points, is_near_the_area};
use super::admission::{Submission, rehearse};
use crate::{
    engine::{
        board::Point,
        form::{Field, Filled, Input, pointer},
    },
    referee::{
        error::{Error, Result, guarded},
        games::Visit,
        judging::{Order, Position, stand_ins::AnyCommand},
    },
};

/// A command in the making. A listed action can be sent as it is.
#[derive(Deserialize, ToSchema)]
#[schema(as = game::Draft)]
pub struct Draft {
    /// One of your seats. An umpire may name any.
    seat: String,
    #[schema(value_type = AnyCommand)]
    command: Value,
    /// The pointer of the field that was just set. Without it, a refused command is left as it is.
    #[schema(max_length = 200)]
    changed: Option<String>,
    /// That field's new value, if you would have the server set it.
    #[serde(default, deserialize_with = "even_if_null")]
    #[schema(value_type = Value, required = false)]
    value: Option<Value>,
}

fn even_if_null<'de, D: Deserializer<'de>>(value: D) -> std::result::Result<Option<Value>, D::Error> {
    Value::deserialize(value).map(Some)
}

/// What `/commands` would do: carry out an order, or refuse.
type Verdict = std::result::Result<Order, Error>;

impl Visit {
    /// The answer, and the refusal if the command is not `ok`.
    pub fn compose(&self, draft: Draft) -> Result<(Composition, Option<Error>)> {
        let (seat, position) = (self.own_seat(&draft.seat, "/seat")?, self.position()?);
        let points = Points::of(position, self.viewer());
        let judge = |command: &Value| self.verdict_on(position, &draft.seat, command);
        guarded(|| {
            let changed = draft.changed.as_deref();
            let is_private = self.game.row.is_private();
            let fill =
                |command: &Value, is_legal| filling::fill(position, seat, command, changed, is_legal, is_private);
            let fields_if_legal = |command: &Value| judge(command).ok()?.ok().and_then(|_| fill(command, true));
            let sent = draft.with_its_change(&points, fields_if_legal)?;
            let verdict = judge(&sent)?;
            let (filled, verdict) = match fill(&sent, verdict.is_ok()) {
                Some(filled) if verdict.is_ok() || changed.is_some() => {
                    let verdict = judge(&filled.command)?;
                    (filled, verdict)
                }
                nearest => (left_as_it_is(sent.clone(), nearest), verdict),
            };
            let moved = changed.and_then(|changed| moved_value(&sent, changed, &filled.fields));
            let mut composition = Composition::of(position, seat, filled, verdict.as_ref().ok());
            composition.warnings.splice(..0, moved);
            points.put_on_the_page(&mut composition);
            Ok((composition, verdict.err()))
        })
    }

    /// A fault of the caller's, and not of the command's, stays an error.
    fn verdict_on(&self, position: &Position, seat: &str, command: &Value) -> Result<Verdict> {
        let admitted = self.admit(Submission::of(seat, command));
        match admitted.and_then(|admitted| rehearse(position, &admitted).map(|()| admitted.order)) {
            Err(refusal @ (Error::Refused { .. } | Error::Malformed(_) | Error::TooLarge(_))) => Ok(Err(refusal)),
            other => other.map(Ok),
        }
    }
}

impl Draft {
    /// The command with the changed field set, a `null` there taken out, and a point there in the game's own units.
    fn with_its_change(
        &self,
        points: &Points<'_>,
        fields_if_legal: impl Fn(&Value) -> Option<Filled>,
    ) -> Result<Value> {
        let mut command = self.command.clone();
        let no_place = || Error::malformed("/changed", "`changed` must be the `pointer` of a field, such as `/to`.");
        let Some(changed) = &self.changed else {
            return if self.value.is_none() { Ok(command) } else { Err(no_place()) };
        };
        changed.starts_with('/').then_some(()).ok_or_else(no_place)?;
        let Some(value) = self.value.as_ref().or(self.command.pointer(changed)) else { return Ok(command) };
        // A point that was not picked from the field's area, in a command that is legal, is the game's own already.
        let was_picked = |point: &Point| {
            let is_offered = |field: &Field| field.pointer == *changed && is_near_the_area(field, *point);
            self.value.is_some() || fields_if_legal(&command).is_none_or(|legal| legal.fields.iter().any(is_offered))
        };
        let own_point = points.take_off_the_page(value).filter(was_picked).map(|point| json!(point));
        pointer::make_room(&mut command, changed);
        let is_set = pointer::set(&mut command, changed, own_point.unwrap_or_else(|| value.clone()));
        is_set.then_some(command).ok_or_else(no_place)
    }
}

/// A refused draft, with those fields of the nearest legal command that can be set in it.
fn left_as_it_is(mut command: Value, nearest: Option<Filled>) -> Filled {
    let mut fields = nearest.map(|filled| filled.fields).unwrap_or_default();
    fields.retain(|field| pointer::make_room(&mut command, &field.pointer));
    for field in &mut fields {
        command.pointer(&field.pointer).into_iter().for_each(|held| field.value.clone_from(held));
    }
    Filled { command, fields }
}

/// A warning, if the value that was just set could not stand.
fn moved_value(sent: &Value, changed: &str, fields: &[Field]) -> Option<String> {
    let (wanted, field) = (sent.pointer(changed)?, fields.iter().find(|field| field.pointer == changed)?);
    let stands = match (&field.input, wanted.as_array(), field.value.as_array()) {
        (Input::Many { .. }, Some(wanted), Some(kept)) => {
            wanted.iter().all(|item| kept.contains(item)) && kept.iter().all(|item| wanted.contains(item))
        }
        _ => *wanted == field.value,
    };
    (!stands).then(|| format!("Your choice for “{}” was moved to the nearest that the rules allow.", field.label))
}
