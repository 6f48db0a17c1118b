//! Canonical JSON (RFC 8785), for the whole numbers that a record may hold.

use std::cmp::Ordering;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::dice::Bytes32;

const LARGEST_INTEGER: i64 = (1 << 53) - 1;
const USUAL_ENTRY_BYTES: usize = 1_024;

pub fn text(value: &Value) -> String {
    let mut text = Vec::with_capacity(USUAL_ENTRY_BYTES);
    serde_json::to_writer(&mut text, &InCanonicalOrder(value)).expect("any JSON value can be written");
    String::from_utf8(text).expect("JSON is UTF-8")
}

pub fn hash(value: &Value) -> Bytes32 {
    Bytes32::sha256(&[text(value).as_bytes()])
}

/// With whole numbers only, serde_json's compact form is the canonical one but for the order of keys.
struct InCanonicalOrder<'a>(&'a Value);

impl Serialize for InCanonicalOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_order = |(key, value)| (key, Self(value));
        match self.0 {
            Value::Array(items) => serializer.collect_seq(items.iter().map(Self)),
            // Nearly every object is in order already, and every entry passes through here.
            Value::Object(fields) if fields.keys().all(|key| key.is_ascii()) && fields.keys().is_sorted() => {
                serializer.collect_map(fields.iter().map(in_order))
            }
            Value::Object(fields) => {
                let mut fields: Vec<_> = fields.iter().collect();
                fields.sort_by(|(a, _), (b, _)| by_utf16(a, b));
                serializer.collect_map(fields.into_iter().map(in_order))
            }
            plain => plain.serialize(serializer),
        }
    }
}

fn by_utf16(one: &str, other: &str) -> Ordering {
    one.encode_utf16().cmp(other.encode_utf16())
}

/// Rewrites numbers such as `3.0` as integers. False if one is a fraction or too large for a record.
#[must_use]
pub fn make_numbers_whole(value: &mut Value) -> bool {
    match value {
        Value::Object(fields) => fields.values_mut().all(make_numbers_whole),
        Value::Array(items) => items.iter_mut().all(make_numbers_whole),
        Value::Number(number) => {
            let without_fraction = || number.as_f64().filter(|real| real.fract() == 0.0);
            let whole = number.as_i64().or_else(|| without_fraction().map(|real| real as i64));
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
        fn the_text_is_what_another_writer_of_the_rfc_gives(value in any_json()) {
            prop_assert_eq!(text(&value), serde_json_canonicalizer::to_string(&value).unwrap());
        }
    }

    #[test]
    fn keys_are_in_the_order_of_utf16_and_not_of_utf8() {
        let value = json!([{"\u{fb33}": 1, "\u{1f600}": 2}]);
        assert_eq!(text(&value), "[{\"\u{1f600}\":2,\"\u{fb33}\":1}]");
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
