//! Counts the objects and lists in JSON without keeping them. Parsed, a tiny one takes a hundred
//! times its length in memory.

use std::{cell::Cell, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Whether parsing `json` would build more than `most` objects and lists.
pub fn exceed(json: &str, most: usize) -> bool {
    if json.len() <= most {
        return false;
    }
    let count = Cell::new(0);
    let mut reader = serde_json::Deserializer::from_str(json);
    // A fault in the text stops the count where it will stop the parse, which reports it.
    let _ended_or_stopped = Counter { count: &count, most }.deserialize(&mut reader);
    count.get() > most
}

#[derive(Clone, Copy)]
struct Counter<'a> {
    count: &'a Cell<usize>,
    most: usize,
}

impl Counter<'_> {
    fn add_one<E: Error>(self) -> Result<(), E> {
        self.count.update(|count| count + 1);
        if self.count.get() > self.most { Err(E::custom("too many")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Counter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Counter<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.add_one()?;
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        self.add_one()?;
        while fields.next_key::<IgnoredAny>()?.is_some() {
            fields.next_value_seed(self)?;
        }
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::exceed;

    #[test]
    fn no_kind_of_value_stops_the_count() {
        let json = r#"[null, true, -1, 1, 0.5, "\"[{", {"[": []}]"#;
        assert!(exceed(json, 2) && !exceed(json, 3));
    }
}
