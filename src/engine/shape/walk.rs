use std::{
    fmt::{Display, Write},
    ops::RangeInclusive,
};

use serde_json::{Map, Value};

use super::{
    escape,
    node::{Field, Node},
};
use crate::engine::{Fault, Id, Problems, id::plain, nearest};

/// One pass over a value, tidying it and noting its faults.
pub struct Walk<'a> {
    nodes: &'a [Node],
    pointer: String,
    pub problems: Problems,
    has_met_quoted_number: bool,
    #[cfg(test)]
    pub ids: Vec<Id>,
}

impl<'a> Walk<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        Self {
            nodes,
            pointer: String::with_capacity(64),
            problems: Problems::default(),
            has_met_quoted_number: false,
            #[cfg(test)]
            ids: Vec::new(),
        }
    }

    pub fn visit(&mut self, node: &Node, value: &mut Value) {
        match (node, &mut *value) {
            _ if self.problems.is_full() => {}
            (Node::Any, _) | (Node::Nullable(_), Value::Null) | (Node::Flag, Value::Bool(_)) => {}
            (&Node::Named(named), _) => self.visit(&self.nodes[named], value),
            (Node::Nullable(node), _) => self.visit(node, value),
            (Node::Number(range), Value::Number(_)) => self.number(range, value),
            (Node::Number(range), Value::String(text)) if let Ok(number) = text.trim().parse::<i64>() => {
                // A spreadsheet quotes them all, which is one fault and not hundreds.
                if !std::mem::replace(&mut self.has_met_quoted_number, true) {
                    self.fault(format_args!(
                        "Expected a number, but found the text \"{number}\". Take the quotes off it, and off any other."
                    ));
                }
                *value = number.into();
                self.number(range, value);
            }
            (Node::Text(lengths), Value::String(text)) => {
                if !self.has_length(text.chars().count(), "characters", lengths) {
                    *text = text.chars().take(*lengths.end() as usize).collect();
                }
            }
            (Node::Id, Value::String(text)) => self.id(text),
            (Node::Choice(choices), Value::String(text)) => self.choice(choices, text),
            (Node::List(item, lengths), Value::Array(items)) => self.list(item, lengths, items),
            (Node::Map(node), Value::Object(fields)) => {
                fields.iter_mut().for_each(|(key, value)| self.within(escape(key), |walk| walk.visit(node, value)));
            }
            (Node::Object(known), Value::Object(fields)) => self.object(known, fields),
            (Node::Tagged { field, variants }, Value::Object(_)) => self.variant(field, variants, value),
            _ => self.fault(format_args!("Expected {}, but found {}.", node.kind(), found(value))),
        }
    }

    fn fault(&mut self, detail: impl Display) {
        self.problems.add(&self.pointer, detail);
    }

    fn within(&mut self, step: impl Display, visit: impl FnOnce(&mut Self)) {
        let length = self.pointer.len();
        let _infallible = write!(self.pointer, "/{step}");
        visit(self);
        self.pointer.truncate(length);
    }

    fn variant(&mut self, field: &str, variants: &[(String, Node)], value: &mut Value) {
        let tags = || variants.iter().map(|(tag, _)| tag.as_str());
        let name = value[field].as_str();
        if let Some((_, variant)) =
            variants.iter().find(|(tag, _)| name.is_some_and(|name| tag.eq_ignore_ascii_case(name)))
        {
            return self.visit(variant, value);
        }
        let detail = match name {
            Some(name) => format!("There is no {field} `{name:.60}`.{}", nearest(name, tags())),
            None => format!("Expected a `{field}`, such as `{}`.", tags().next().unwrap_or_default()),
        };
        self.within(field, |walk| walk.fault(detail));
    }

    fn object(&mut self, known: &[Field], fields: &mut Map<String, Value>) {
        let is_unknown = |key: &&String| known.iter().all(|field| field.name != **key);
        let unknown: Vec<String> = fields.keys().filter(is_unknown).take(Problems::MOST).cloned().collect();
        for key in unknown {
            self.unknown_field(&key, known, fields);
        }
        for Field { name, required, node } in known {
            match fields.get_mut(name) {
                Some(value) => self.within(name, |walk| walk.visit(node, value)),
                None if *required => {
                    self.within(name, |walk| walk.fault(format_args!("The field `{name}` is missing.")))
                }
                None => {}
            }
        }
    }

    fn unknown_field(&mut self, key: &str, known: &[Field], fields: &mut Map<String, Value>) {
        let value = fields.remove(key).unwrap_or_default();
        let key: String = key.chars().take(60).collect();
        let names = || known.iter().map(|field| field.name.as_str());
        let unused: Vec<&str> = names().filter(|name| !fields.contains_key(*name)).collect();
        let detail = format_args!("There is no field `{key}` here.{}", nearest(&key, names()));
        self.within(escape(&key), |walk| walk.fault(detail));
        // A misspelt field is one fault, not also a missing one.
        let meant = unused.into_iter().map(|name| (strsim::damerau_levenshtein(name, &key.to_lowercase()), name)).min();
        if let Some((..=2, name)) = meant {
            fields.insert(name.to_owned(), value);
        }
    }

    fn list(&mut self, node: &Node, lengths: &RangeInclusive<u64>, items: &mut Vec<Value>) {
        if self.has_length(items.len(), "items", lengths) {
            items
                .iter_mut()
                .enumerate()
                .for_each(|(position, item)| self.within(position, |walk| walk.visit(node, item)));
        } else if let Some(last) =
            items.last().filter(|last| (items.len() as u64) < *lengths.start() && !last.is_object())
        {
            items.resize(*lengths.start() as usize, last.clone());
        }
    }

    fn has_length(&mut self, length: usize, unit: &str, allowed: &RangeInclusive<u64>) -> bool {
        let (length, fewest, most) = (length as u64, *allowed.start(), *allowed.end());
        if !allowed.contains(&length) {
            let fault = if length > most { Fault::TooLong } else { Fault::Invalid };
            self.problems.add_as(
                fault,
                &self.pointer,
                format_args!("Expected {fewest} to {most} {unit}, but found {length}."),
            );
        }
        allowed.contains(&length)
    }

    fn choice(&mut self, choices: &[String], text: &mut String) {
        if choices.contains(text) {
            return;
        }
        let wanted = plain(text);
        let same = choices.iter().find(|choice| plain(choice) == wanted);
        if same.is_none() {
            self.fault(format_args!(
                "`{text:.60}` is not a choice here.{}",
                nearest(text, choices.iter().map(String::as_str))
            ));
        }
        let misspelt =
            || choices.iter().find(|choice| wanted.len() < 64 && strsim::damerau_levenshtein(choice, &wanted) <= 2);
        same.or_else(misspelt).into_iter().for_each(|choice| text.clone_from(choice));
    }

    fn number(&mut self, allowed: &RangeInclusive<i64>, value: &mut Value) {
        // Some editors write 3 as 3.0.
        let whole =
            value.as_i64().or_else(|| value.as_f64().filter(|real| real.fract() == 0.0).map(|real| real as i64));
        let (least, most) = (*allowed.start(), *allowed.end());
        if whole.is_none_or(|whole| !allowed.contains(&whole)) {
            self.fault(format_args!("Expected a whole number from {least} to {most}, but found {value}."));
        }
        *value = whole.unwrap_or(least).max(least).min(most).into();
    }

    fn id(&mut self, text: &mut String) {
        match text.parse::<Id>() {
            Ok(id) => {
                id.as_str().clone_into(text);
                #[cfg(test)]
                self.ids.push(id);
            }
            Err(why) => self.fault(format_args!("`{text:.60}` cannot be an id: {why}.")),
        }
    }
}

fn found(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "true or false",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "a list",
        Value::Object(_) => "an object",
    }
}
