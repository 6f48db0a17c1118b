//! Small random changes to JSON, of the kinds that people and bugs make.

use serde_json::Value;

use crate::dice::Stream;

/// Changes one value in `document`, perhaps to one found in `donor`, and says what it did.
pub fn mutate(document: &mut Value, donor: &Value, luck: &mut Stream) -> String {
    let pointer = random_pointer(document, luck);
    let borrowed =
        (0..20).find_map(|_| donor.pointer(&random_pointer(donor, luck)).filter(|value| value.is_string()).cloned());
    // The same field of another list item is the likeliest to be accepted, and so to reach the rules.
    let is_index = |step: &str| step.parse::<usize>().is_ok();
    let sibling: Vec<String> = pointer
        .split('/')
        .map(|step| if is_index(step) { luck.below(12).to_string() } else { step.to_owned() })
        .collect();
    let sibling = donor.pointer(&sibling.join("/")).cloned();
    let Some(target) = document.pointer_mut(&pointer) else { return pointer };
    match target {
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or(0);
            *target = (*luck
                .choose(&[0, 0, 1, -1, near + 1, near - 1, near * 2, 20, 100, 255, 1_000, 65_535, 1_000_000])
                .unwrap())
            .into();
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if !items.is_empty() => {
            let at = luck.below(items.len());
            match luck.below(5) {
                0 => items.clear(),
                1 => items.truncate(at),
                2 => items.push(items[at].clone()),
                3 => items.swap(0, at),
                _ => drop(items.remove(at)),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let field = fields.keys().nth(luck.below(fields.len())).cloned().unwrap();
            fields.remove(&field);
        }
        _ => *target = sibling.filter(|_| luck.below(3) > 0).or(borrowed).unwrap_or_default(),
    }
    format!("{pointer} = {:.200}", target.to_string())
}

/// Descends at random, so that a small table is hit as often as a long list.
fn random_pointer(mut value: &Value, luck: &mut Stream) -> String {
    let mut pointer = String::new();
    loop {
        let child = match value {
            Value::Array(items) => {
                items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).nth(luck.below(items.len()))
            }
            Value::Object(fields) => fields.iter().map(|(key, item)| (key.clone(), item)).nth(luck.below(fields.len())),
            _ => None,
        };
        match child.filter(|_| pointer.is_empty() || luck.below(6) > 0) {
            Some((step, child)) => (pointer, value) = (format!("{pointer}/{step}"), child),
            None => return pointer,
        }
    }
}
