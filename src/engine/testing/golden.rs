//! Readable texts that tests compare with files. `UPDATE_EXPECT=1 cargo test` rewrites the files.

use std::fmt::Write;

use serde_json::Value;

use super::Table;
use crate::engine::{
    Origin, Passage, Rule, Ruleset, Seat, Seats,
    story::{Importance, group_keys},
};

/// A game between bots, told in full for its first `told` commands, with each seat's view there and
/// the position at the end.
pub fn playthrough<R: Ruleset>(mut table: Table<R>, told: usize) -> String {
    let mut text = String::new();
    tell(table.begin(&[]), None, &mut text);
    let mut commands = 0;
    while let Some((seat, command)) = table.choose(true) {
        commands += 1;
        let label = table.rules.label(&table.state, seat, &command).text;
        table.play(seat, &command, &[]);
        if commands <= told {
            writeln!(text, "{commands}. {}: {label}", R::INFO.seat_id(seat)).unwrap();
            tell(&table, Some((seat, &command)), &mut text);
        }
        if commands == told {
            let public = table.view(Seats::NONE);
            show("A spectator sees", &public, &Value::Null, &mut text);
            for seat in R::INFO.sides().iter() {
                let heading = format!("`{}` also sees", R::INFO.seat_id(seat));
                show(&heading, &table.view(Seats::only(seat)), &public, &mut text);
            }
        }
    }
    let outcome = table.rules.outcome(&table.state).expect("the game ends");
    show(&format!("After {commands} commands: {}", outcome.reason), &table.view(Seats::ALL), &Value::Null, &mut text);
    text
}

/// A major line is marked `!` and a detail `.`, and each ends with its group.
fn tell<R: Ruleset>(table: &Table<R>, sent: Option<(Seat, &R::Command)>, text: &mut String) {
    let (lines, public) = (table.story(sent, Seats::ALL), table.story(sent, Seats::NONE));
    for (line, group) in lines.iter().zip(group_keys(&lines)) {
        let mark = match line.importance {
            Importance::Major => '!',
            Importance::Normal => ' ',
            Importance::Detail => '.',
        };
        let seal = if public.contains(line) { "" } else { "(sealed) " };
        let group = group.map(|key| format!(" [{key}]")).unwrap_or_default();
        writeln!(text, "  {mark} {seal}{}{group}", line.text).unwrap();
    }
}

/// Writes the parts of `view` that are not in `known`, one list item to a line.
fn show(heading: &str, view: &Value, known: &Value, text: &mut String) {
    writeln!(text, "\n== {heading}").unwrap();
    for (field, value) in view.as_object().into_iter().flatten().filter(|&(field, value)| known[field] != *value) {
        match value.as_array().filter(|items| items.iter().any(Value::is_object)) {
            Some(items) => {
                let is_new = |item: &&Value| !known[field].as_array().is_some_and(|old| old.contains(item));
                items.iter().filter(is_new).for_each(|item| writeln!(text, "{field}: {item}").unwrap());
            }
            None => writeln!(text, "{field}: {value}").unwrap(),
        }
    }
}

/// The game's page with its last section, "Rules", written again from the rules themselves.
pub fn rules_table<R: Ruleset>(page: &str) -> String {
    let (prose, _) = page.split_once("\n## Rules\n").expect("the page ends with a section called Rules");
    let mut text = format!("{prose}\n## Rules\n\n| Rule | Origin | Text |\n|---|---|---|\n");
    for rule in R::INFO.rules {
        writeln!(text, "| `{}` | {} | {} |", rule.id, in_words(rule.origin), credited_text(rule)).unwrap();
    }
    text
}

fn in_words(origin: Origin) -> String {
    format!("{origin:?}").to_lowercase()
}

fn credited_text(rule: &Rule) -> String {
    let credit = |part: &Passage| {
        let source = part.source.map(|source| format!(", from {source}")).unwrap_or_default();
        format!("*({}{source})* {}", in_words(part.origin), part.text)
    };
    if rule.parts.is_empty() { rule.text.to_owned() } else { Vec::from_iter(rule.parts.iter().map(credit)).join(" ") }
}
