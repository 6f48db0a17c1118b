//! A command or an event of a stored entry.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error, IgnoredAny, MapAccess, Visitor},
};
use serde_json::{Value, value::RawValue};

/// A command or event, split into its fields. Each stays as text until it is asked for.
pub struct Part<'a> {
    kind: Text<'a>,
    is_sealed: bool,
    /// All but `type`, `seal`, `visible_to` and `signed`.
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: Text<'a>,
    value: &'a RawValue,
}

/// A string that is copied only if it holds an escape.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// Whose type a part is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// `dice.…`
    Dice,
    /// `game.…`
    Service,
    Ruleset,
}

impl Author {
    pub fn of(kind: &str) -> Self {
        match kind {
            _ if kind.starts_with("dice.") => Self::Dice,
            _ if kind.starts_with("game.") => Self::Service,
            _ => Self::Ruleset,
        }
    }
}

impl<'a> Part<'a> {
    /// Its `type`.
    pub fn kind(&self) -> &str {
        &self.kind.0
    }

    pub fn author(&self) -> Author {
        Author::of(self.kind())
    }

    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    /// Whether this is only what stands for a sealed part.
    pub fn is_closed(&self) -> bool {
        self.kind() == "sealed"
    }

    /// Its number, if it is a roll.
    pub fn roll_number(&self) -> serde_json::Result<Option<u64>> {
        if self.kind() != "dice.rolled" {
            return Ok(None);
        }
        let number = self.field("roll")?;
        number.ok_or_else(|| Error::missing_field("roll")).map(Some)
    }

    pub fn field<T: Deserialize<'a>>(&self, name: &str) -> serde_json::Result<Option<T>> {
        let field = self.fields.iter().find(|field| field.name.0 == name);
        field.map(|field| T::deserialize(field.value)).transpose()
    }

    /// The command or event as its author wrote it.
    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(&self.unsealed_json())
    }

    /// Its JSON without what sealing or signing added. The fields are joined as they are, since rebuilding
    /// does this for most events and a serializer is measurably slower.
    pub fn unsealed_json(&self) -> String {
        const USUAL_LENGTH: usize = 256;
        let mut json = String::with_capacity(USUAL_LENGTH);
        json.push_str(r#"{"type":"#);
        self.kind.write_quoted(&mut json);
        for Field { name, value } in &self.fields {
            json.push(',');
            name.write_quoted(&mut json);
            json.push(':');
            json.push_str(value.get());
        }
        json.push('}');
        json
    }
}

impl Text<'_> {
    fn write_quoted(&self, json: &mut String) {
        match &self.0 {
            Cow::Borrowed(with_no_escape) => json.extend(["\"", with_no_escape, "\""]),
            Cow::Owned(text) => json.push_str(&Value::from(text.as_str()).to_string()),
        }
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Part<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PartVisitor)
    }
}

/// Written out because `#[serde(flatten)]` would parse every field, and rebuilding reads few.
struct PartVisitor;

impl<'de> Visitor<'de> for PartVisitor {
    type Value = Part<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a command or an event")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Part<'de>, A::Error> {
        const FIELDS_OF_A_ROLL: usize = 10;
        let (mut kind, mut is_sealed) = (None, false);
        let mut fields = Vec::with_capacity(FIELDS_OF_A_ROLL);
        while let Some(name) = object.next_key::<Text<'de>>()? {
            match &*name.0 {
                "type" => kind = Some(object.next_value()?),
                "seal" | "visible_to" | "signed" => {
                    is_sealed |= name.0 == "seal";
                    object.next_value::<IgnoredAny>()?;
                }
                _ => fields.push(Field { name, value: object.next_value()? }),
            }
        }
        let kind = kind.ok_or_else(|| Error::missing_field("type"))?;
        Ok(Part { kind, is_sealed, fields })
    }
}
