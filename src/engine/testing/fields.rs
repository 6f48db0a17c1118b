//! What a frontend can take for granted of a field.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::reading::{are_distinct, assert_reads_well};
use crate::{
    dice::Stream,
    engine::{
        Id,
        board::Point,
        form::{Choice, Field, Filled, Input},
    },
};

pub fn assert_well_formed(Filled { command, fields }: &Filled, on_board: &BTreeSet<Id>) {
    assert!(are_distinct(fields.iter().map(|field| &field.pointer)), "{command} has a pointer twice");
    for field in fields {
        let about = format!("{} of {command}", field.pointer);
        assert_reads_well(&field.label);
        assert!(offers(field, &field.value), "{about} is {}, which it does not offer", field.value);
        let held = command.pointer(&field.pointer);
        assert!(held.is_none_or(|held| *held == field.value), "{about} is said to be {}", field.value);
        let (Input::One { options } | Input::Many { options, .. }) = &field.input else { continue };
        assert!(are_distinct(options.iter().map(|option| option.value.to_string())), "{about} has a value twice");
        let labels = Vec::from_iter(options.iter().map(|option| &option.label));
        assert!(are_distinct(&labels), "nobody could tell the options of {about} apart: {labels:?}");
        for Choice { label, target, .. } in options {
            assert_reads_well(label);
            assert!(target.is_none_or(|id| on_board.contains(&id)), "{about}: {target:?} is not on the board");
        }
    }
}

pub fn offers(field: &Field, value: &Value) -> bool {
    let is_among = |options: &[Choice], value: &Value| options.iter().any(|option| option.value == *value);
    match &field.input {
        _ if value.is_null() => field.optional,
        Input::One { options } => is_among(options, value),
        Input::Many { options, min, max } => value.as_array().is_some_and(|items| {
            (*min..=*max).contains(&items.len()) && items.iter().all(|item| is_among(options, item))
        }),
        Input::Number { min, max, .. } => value.as_i64().is_some_and(|number| (*min..=*max).contains(&number)),
        Input::Flag {} => value.is_boolean(),
        Input::Text { max } => value.as_str().is_some_and(|text| text.chars().count() <= *max),
        Input::Point { area } => {
            Point::deserialize(value).is_ok_and(|point| area.iter().any(|polygon| holds(polygon, point)))
        }
    }
}

/// Something that the field offers, and often a limit.
pub fn any_value(field: &Field, luck: &mut Stream) -> Value {
    let mut between = |min: i64, max: i64| match luck.below(4) {
        0 => min,
        1 => max,
        _ => min + luck.below((max - min + 1) as usize) as i64,
    };
    match &field.input {
        _ if field.optional && between(0, 9) == 0 => Value::Null,
        Input::One { options } => options[between(0, options.len() as i64 - 1) as usize].value.clone(),
        Input::Many { options, min, max } => {
            let (count, mut left) = (between(*min as i64, *max as i64), options.clone());
            (0..count).map(|_| left.swap_remove(luck.below(left.len())).value).collect()
        }
        Input::Number { min, max, .. } => between(*min, *max).into(),
        Input::Flag {} => (field.value == false).into(),
        Input::Text { max } => "Because".chars().take(*max).collect::<String>().into(),
        Input::Point { area } => {
            let polygon = &area[between(0, area.len() as i64 - 1) as usize];
            let mut within = |of: fn(&Point) -> i32| {
                let all = || polygon.iter().map(|corner| i64::from(of(corner)));
                between(all().min().unwrap(), all().max().unwrap()) as i32
            };
            let mut tries = (0..20).map(|_| Point { x: within(|corner| corner.x), y: within(|corner| corner.y) });
            json!(tries.find(|&point| holds(polygon, point)).unwrap_or(polygon[0]))
        }
    }
}

/// Its edge counts as inside.
fn holds(polygon: &[Point], point: Point) -> bool {
    let from_point = |corner: &Point| (i64::from(corner.x - point.x), i64::from(corner.y - point.y));
    let mut is_inside = false;
    for ((ax, ay), (bx, by)) in polygon.iter().map(from_point).zip(polygon.iter().cycle().skip(1).map(from_point)) {
        let turn = ax * by - ay * bx;
        if turn == 0 && ax * bx + ay * by <= 0 {
            return true;
        }
        is_inside ^= (ay > 0) != (by > 0) && (turn > 0) == (by > ay);
    }
    is_inside
}
