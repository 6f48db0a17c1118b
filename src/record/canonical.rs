//! Canonical JSON (RFC 8785), for the whole numbers that a record may hold.

use serde_json::Value;

use crate::dice::Bytes32;

const LARGEST_INTEGER: i64 = (1 << 53) - 1;

pub fn text(value: &Value) -> String {
    // With whole numbers only, serde_json's compact form differs from the canonical one just in how it
    // sorts keys that go beyond ASCII. It is several times faster, and every entry passes through here.
    let quick = serde_json::to_string(value).ok().filter(|quick| quick.is_ascii() || has_only_ascii_keys(value));
    quick.or_else(|| serde_json_canonicalizer::to_string(value).ok()).unwrap_or_default()
}

pub fn hash(value: &Value) -> Bytes32 {
    Bytes32::sha256(&[text(value).as_bytes()])
}

fn has_only_ascii_keys(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.iter().all(|(key, value)| key.is_ascii() && has_only_ascii_keys(value)),
        Value::Array(items) => items.iter().all(has_only_ascii_keys),
        _ => true,
    }
}

/// Rewrites numbers such as `3.0` as integers. False if one is a fraction or too large for a record.
pub fn make_numbers_whole(value: &mut Value) -> bool {
    match value {
        Value::Object(fields) => fields.values_mut().all(make_numbers_whole),
        Value::Array(items) => items.iter_mut().all(make_numbers_whole),
        Value::Number(number) => {
            let whole =
                number.as_i64().or_else(|| number.as_f64().filter(|real| real.fract() == 0.0).map(|real| real as i64));
            let fitting = whole.filter(|whole| (-LARGEST_INTEGER..=LARGEST_INTEGER).contains(whole));
            fitting.map(|whole| *number = whole.into()).is_some()
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let text = || prop::collection::vec(any::<char>(), 0..4).prop_map(String::from_iter);
        let leaf =
            prop_oneof![text().prop_map(Value::from), (-LARGEST_INTEGER..=LARGEST_INTEGER).prop_map(Value::from)];
        leaf.prop_recursive(3, 24, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1763), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_quick_path_is_canonical(value in any_json()) {
            prop_assert_eq!(text(&value), serde_json_canonicalizer::to_string(&value).unwrap());
        }
    }

    #[test]
    fn only_safe_whole_numbers_are_allowed() {
        let mut respelt = json!([3.0, -0.0, 1e3, LARGEST_INTEGER]);
        assert!(make_numbers_whole(&mut respelt));
        assert_eq!(text(&respelt), "[3,0,1000,9007199254740991]");
        assert!(!make_numbers_whole(&mut json!({"a": [0.5]})));
        assert!(!make_numbers_whole(&mut json!(LARGEST_INTEGER + 1)));
    }
}
