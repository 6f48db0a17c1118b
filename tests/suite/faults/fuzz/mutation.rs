use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde_json::{Value, json};

/// The edges of the integer types, and of the numbers that JSON keeps exactly.
const EDGES: [i64; 20] = [
    0,
    1,
    -1,
    2,
    99,
    100,
    127,
    -128,
    255,
    256,
    1_000,
    10_000,
    32_767,
    65_535,
    1_000_000,
    i32::MAX as i64,
    i32::MIN as i64,
    u32::MAX as i64,
    (1 << 53) - 1,
    i64::MIN,
];

const SPLINTERS: [&[u8]; 12] = [
    b"\"",
    b"\\",
    b"{",
    b"]",
    b",",
    b"\0",
    b"\xff",
    b"\xef\xbb\xbf",
    b"\\ud800",
    b"e999",
    b"-",
    b"99999999999999999999",
];

/// Seeded damage to documents. Each method says what it did, so that a finding can be repeated by hand.
pub struct Mutator(ChaCha8Rng);

impl Mutator {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Mostly damages the structure, since that gets further into a reader.
    pub fn damage(&mut self, document: &Value) -> (Vec<u8>, String) {
        if self.below(6) == 0 {
            return self.damage_bytes(document.to_string().into_bytes());
        }
        let mut document = document.clone();
        let change = self.damage_structure(&mut document, |_| true);
        (document.to_string().into_bytes(), change)
    }

    fn damage_bytes(&mut self, mut bytes: Vec<u8>) -> (Vec<u8>, String) {
        let at = self.below(bytes.len());
        match self.below(4) {
            0 => bytes.truncate(at),
            1 => bytes[at] ^= 1 << self.below(8),
            2 => drop(bytes.drain(at..bytes.len().min(at + 1 + self.below(16)))),
            _ => drop(bytes.splice(at..at, self.pick(&SPLINTERS).iter().copied())),
        }
        let change = format!("byte {at}: {}", bytes[at.saturating_sub(30)..bytes.len().min(at + 30)].escape_ascii());
        (bytes, change)
    }

    /// Changes or removes one value, among those whose pointers are `allowed`.
    pub fn damage_structure(&mut self, document: &mut Value, allowed: impl Fn(&str) -> bool) -> String {
        let mut all = Vec::new();
        collect_pointers(document, "", &mut all);
        let pointer = self.pick_by_shape(all.iter().filter(|pointer| allowed(pointer)));
        if self.below(8) == 0 {
            let (parent, step) = pointer.rsplit_once('/').unwrap();
            match document.pointer_mut(parent).unwrap() {
                Value::Array(items) => drop(items.remove(step.parse().unwrap())),
                fields => drop(fields.as_object_mut().unwrap().remove(step)),
            }
            return format!("{pointer} removed");
        }
        let texts: Vec<&Value> = all.iter().flat_map(|at| document.pointer(at)).filter(|at| at.is_string()).collect();
        let new = self.replacement(document.pointer(pointer).unwrap(), &texts);
        let change = format!("{pointer} = {:.200}", new.to_string());
        *document.pointer_mut(pointer).unwrap() = new;
        change
    }

    /// A field that occurs once is as likely as one that a list repeats a thousand times.
    fn pick_by_shape<'a>(&mut self, pointers: impl Iterator<Item = &'a String>) -> &'a str {
        let mut shapes = std::collections::BTreeMap::<_, Vec<_>>::new();
        for pointer in pointers {
            shapes.entry(pointer.replace(|letter: char| letter.is_ascii_digit(), "")).or_default().push(pointer);
        }
        let shapes: Vec<_> = shapes.into_values().collect();
        let alike = self.pick(&shapes);
        alike[self.below(alike.len())]
    }

    fn replacement(&mut self, old: &Value, texts: &[&Value]) -> Value {
        match (old, self.below(8)) {
            (_, 0) => {
                self.pick(&[json!(null), json!({}), json!([[]]), json!(0.5), json!(1e308), json!(u64::MAX)]).clone()
            }
            (Value::Number(number), 1) => json!(number.as_i64().unwrap_or(0).wrapping_add(*self.pick(&[-1, 1]))),
            (Value::Number(_) | Value::Null, _) => json!(self.pick(&EDGES)),
            (Value::Bool(old), _) => json!(!old),
            (Value::String(_), 1 | 2) => {
                json!(self.pick(&["", " ", "\0", "</svg>", "İ𝄞"]).repeat(*self.pick(&[1, 40])))
            }
            (Value::String(_), _) => texts[self.below(texts.len())].clone(),
            (Value::Array(items), 1 | 2) => items.iter().rev().cloned().collect(),
            (Value::Array(items), 3..=5) => {
                items.iter().cycle().take(items.len() + self.pick(&[1, 9, 300])).cloned().collect()
            }
            (Value::Array(_), _) => json!([]),
            (Value::Object(_), _) => json!({}),
        }
    }
}

fn collect_pointers(value: &Value, pointer: &str, all: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(at, item)| (at.to_string(), item));
    let fields = value.as_object().into_iter().flatten();
    for (step, child) in items.chain(fields.map(|(name, field)| (name.replace('~', "~0").replace('/', "~1"), field))) {
        let pointer = format!("{pointer}/{step}");
        collect_pointers(child, &pointer, all);
        all.push(pointer);
    }
}
