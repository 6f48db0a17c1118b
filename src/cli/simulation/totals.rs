//! What a run of games came to.

use std::{collections::BTreeMap, fmt};

use serde::{Serialize, Serializer};

use crate::engine::mark::{Ratio, Standard, Unit};

#[derive(Default, Serialize)]
pub struct Totals {
    pub games: u64,
    pub finished: u64,
    pub commands: u64,
    pub hand_offs: u64,
    pub draws: u64,
    pub wins: BTreeMap<&'static str, u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Reading>,
}

impl Totals {
    pub fn plus(mut self, other: Self) -> Self {
        self.games += other.games;
        self.finished += other.finished;
        self.commands += other.commands;
        self.hand_offs += other.hand_offs;
        self.draws += other.draws;
        other.wins.into_iter().for_each(|(side, wins)| *self.wins.entry(side).or_default() += wins);
        self.add_marks(other.marks.iter().map(|reading| reading.ratio));
        self
    }

    pub fn add_marks(&mut self, ratios: impl IntoIterator<Item = Ratio>) {
        self.marks.iter_mut().zip(ratios).for_each(|(reading, ratio)| reading.ratio += ratio);
    }

    pub fn percent(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.games.max(1) as f64
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (result, &count) in self.wins.iter().chain([(&"draws", &self.draws)]) {
            writeln!(f, "{result:<10} {count:>7} {:>5.1}%", self.percent(count))?;
        }
        writeln!(f, "A game changes hands {:.0} times.", self.hand_offs as f64 / self.games.max(1) as f64)?;
        if !self.marks.is_empty() {
            writeln!(f, "\nMarks of the war. A ! is outside what is expected.")?;
        }
        self.marks.iter().try_for_each(|reading| writeln!(f, "{reading}"))
    }
}

/// A mark, over all the games.
pub struct Reading {
    pub standard: &'static Standard,
    pub ratio: Ratio,
}

impl Reading {
    fn value(&self) -> Option<f64> {
        self.standard.value(self.ratio)
    }

    fn is_met(&self) -> Option<bool> {
        self.value().map(|value| self.standard.expected.contains(&value))
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Standard { text, unit, expected, .. } = self.standard;
        let sign = if *unit == Unit::Percent { "%" } else { "" };
        let value = self.value().map_or_else(|| "none".to_owned(), |value| format!("{value:.1}{sign}"));
        let flag = if self.is_met() == Some(false) { '!' } else { ' ' };
        write!(f, "{flag} {value:>7}  {text} (expected: {} to {}{sign})", expected.start(), expected.end())
    }
}

impl Serialize for Reading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Standard { id, text, unit, expected, source } = self.standard;
        serde_json::json!({
            "id": id, "text": text, "unit": unit, "source": source,
            "least": expected.start(), "most": expected.end(), "value": self.value(), "met": self.is_met(),
        })
        .serialize(serializer)
    }
}
