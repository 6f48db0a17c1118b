use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::field::{Choice, Field, Input};
use crate::engine::{board::Point, wording::capitalised};

/// One field, about to be given its kind. Each method takes what the draft says, and gives the answer.
#[must_use]
pub struct Question<'form> {
    fields: &'form mut Vec<Field>,
    /// A legal draft's answer stands, even if it is spelt in a way that is not otherwise offered.
    is_legal: bool,
    pointer: String,
    label: String,
}

impl<'form> Question<'form> {
    pub(super) fn new(fields: &'form mut Vec<Field>, is_legal: bool, pointer: String, label: String) -> Self {
        Self { fields, is_legal, pointer, label: capitalised(&label) }
    }

    /// The drafted option, or else the first. `None` if there is none to choose.
    pub fn one<T: Clone + PartialEq>(
        self,
        drafted: Option<T>,
        options: impl IntoIterator<Item = T>,
        describe: impl Fn(T) -> Choice,
    ) -> Option<T> {
        let options = self.offered(options, &drafted);
        let chosen = drafted.filter(|drafted| options.contains(drafted)).or_else(|| options.first().cloned())?;
        let options = options.into_iter().map(&describe).collect();
        self.record(describe(chosen.clone()).value, false, Input::One { options });
        Some(chosen)
    }

    /// The drafted option, or else nothing, which is offered under the label `nothing`. With no options it is not
    /// asked.
    pub fn one_or_none<T: Clone + PartialEq>(
        self,
        nothing: &str,
        drafted: Option<T>,
        options: impl IntoIterator<Item = T>,
        describe: impl Fn(T) -> Choice,
    ) -> Option<T> {
        let options = self.offered(options, &drafted);
        let chosen = drafted.filter(|drafted| options.contains(drafted));
        if !options.is_empty() {
            let options = [Choice::new((), nothing)].into_iter().chain(options.into_iter().map(&describe)).collect();
            let value = chosen.clone().map_or(Value::Null, |chosen| describe(chosen).value);
            self.record(value, true, Input::One { options });
        }
        chosen
    }

    /// The drafted options, cut or filled up to a count. `None` if there are too few to choose.
    pub fn many<T: Clone + PartialEq>(
        self,
        drafted: impl IntoIterator<Item = T>,
        options: impl IntoIterator<Item = T>,
        count: RangeInclusive<usize>,
        describe: impl Fn(T) -> Choice,
    ) -> Option<Vec<T>> {
        self.many_settled(drafted, options, count, describe, Some)
    }

    /// The same where not every list is legal. `settle` turns a list into a legal one, unless the draft is legal.
    /// With no options it is not asked.
    pub fn many_settled<T: Clone + PartialEq>(
        self,
        drafted: impl IntoIterator<Item = T>,
        options: impl IntoIterator<Item = T>,
        count: RangeInclusive<usize>,
        describe: impl Fn(T) -> Choice,
        settle: impl FnOnce(Vec<T>) -> Option<Vec<T>>,
    ) -> Option<Vec<T>> {
        let mut chosen = distinct(drafted);
        let options = self.offered(options, &chosen);
        let (min, max) = (*count.start(), options.len().min(*count.end()));
        if !self.is_legal {
            chosen.retain(|item| options.contains(item));
            let wanted = chosen.len().min(max).max(min);
            chosen = distinct(chosen.into_iter().chain(options.iter().cloned()));
            chosen.truncate(wanted);
            chosen = settle(chosen).filter(|chosen| chosen.len() >= min)?;
        }
        if !options.is_empty() {
            let value = chosen.iter().cloned().map(|item| describe(item).value).collect();
            let options = options.into_iter().map(&describe).collect();
            self.record(value, false, Input::Many { options, min: min.min(chosen.len()), max: max.max(chosen.len()) });
        }
        Some(chosen)
    }

    /// The drafted number, or the nearest in range. `unit` is a plural, such as "men".
    pub fn number<N: Copy + Ord + Into<i64>>(self, drafted: N, range: RangeInclusive<N>, unit: &str) -> N {
        self.ask_number(Some(drafted), false, range, unit).expect("a drafted number has an answer")
    }

    /// The same for a number that may be left out.
    pub fn number_or_none<N: Copy + Ord + Into<i64>>(
        self,
        drafted: Option<N>,
        range: RangeInclusive<N>,
        unit: &str,
    ) -> Option<N> {
        self.ask_number(drafted, true, range, unit)
    }

    /// Ask it only where both answers are legal.
    pub fn flag(self, drafted: bool) -> bool {
        self.record(drafted.into(), false, Input::Flag {});
        drafted
    }

    /// The drafted text, cut to length, or `otherwise` if it is blank.
    pub fn text(self, drafted: &str, max: usize, otherwise: &str) -> String {
        let is_blank = !self.is_legal && drafted.trim().is_empty();
        let chosen: String = if is_blank { otherwise } else { drafted }.chars().take(max).collect();
        self.record(chosen.as_str().into(), false, Input::Text { max });
        chosen
    }

    /// The same for a text that may be left out.
    pub fn text_or_none(self, drafted: Option<&str>, max: usize) -> Option<String> {
        let chosen = drafted.map(|text| String::from_iter(text.chars().take(max)));
        self.record(json!(chosen), true, Input::Text { max });
        chosen
    }

    /// Only the game knows the nearest legal point, so it gives the answer. Both are in its own coordinates.
    pub fn point(self, chosen: Point, area: Vec<Vec<Point>>) {
        self.record(json!(chosen), false, Input::Point { area });
    }

    /// The same for a point that may be left out, such as the next of a path.
    pub fn point_or_none(self, chosen: Option<Point>, area: Vec<Vec<Point>>) {
        self.record(json!(chosen), true, Input::Point { area });
    }

    fn ask_number<N: Copy + Ord + Into<i64>>(
        self,
        drafted: Option<N>,
        optional: bool,
        range: RangeInclusive<N>,
        unit: &str,
    ) -> Option<N> {
        let (min, max) = range.into_inner();
        let chosen = drafted.map(|drafted| if self.is_legal { drafted } else { drafted.clamp(min, max) });
        let (min, max) = chosen.map_or((min, max), |chosen| (min.min(chosen), max.max(chosen)));
        let input = Input::Number { min: min.into(), max: max.into(), unit: unit.to_owned() };
        self.record(chosen.map(N::into).into(), optional, input);
        chosen
    }

    fn offered<'d, T: Clone + PartialEq + 'd>(
        &self,
        options: impl IntoIterator<Item = T>,
        drafted: impl IntoIterator<Item = &'d T>,
    ) -> Vec<T> {
        let mut options = Vec::from_iter(options);
        for item in drafted.into_iter().filter(|_| self.is_legal) {
            if !options.contains(item) {
                options.push(item.clone());
            }
        }
        options
    }

    fn record(self, value: Value, optional: bool, input: Input) {
        self.fields.push(Field { pointer: self.pointer, label: self.label, value, optional, input });
    }
}

/// Goes through `wanted` in order, and keeps each item with which the list still `fits`.
pub fn as_many_as_fit<T>(wanted: impl IntoIterator<Item = T>, fits: impl Fn(&[T]) -> bool) -> Vec<T> {
    let mut kept = Vec::new();
    for item in wanted {
        kept.push(item);
        if !fits(&kept) {
            kept.pop();
        }
    }
    kept
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    as_many_as_fit(items, |kept| kept.split_last().is_some_and(|(last, earlier)| !earlier.contains(last)))
}
