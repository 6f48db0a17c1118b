//! All that a player reads in one game between bots, as a text to look over and to compare with a file.

use std::{collections::BTreeSet, fmt::Write};

use serde_json::{Value, json};

use super::{desk::Desk, table::Table};
use crate::engine::{
    Ruleset, Seat, Seats,
    board::Fact,
    composing,
    form::{Choice, Input},
    sheet::{Sheet, SheetKind},
    story::Importance,
};

/// Longer lists are cut, with a count of the rest.
const MOST_SHOWN: usize = 12;
const MOST_MAJOR_LINES: usize = 60;

/// The first form of each type of command, the first battle sheet, the sheets, board and corrections after so many
/// commands, and the first major lines.
pub fn perusal<R: Ruleset>(mut table: Table<R>, commands: usize) -> String {
    let (mut forms, mut position, mut major_lines) = (String::new(), String::new(), Vec::new());
    let (mut types, mut battle, mut played) = (BTreeSet::new(), None, 0);
    table.begin(&[]);
    while let Some((seat, command)) = table.choose(true) {
        if types.insert(json!(command)["type"].to_string()) {
            write_command(&table, seat, &command, &mut forms);
        }
        if battle.is_none() {
            battle = table.sheets(Seats::only(seat)).into_iter().find(|sheet| sheet.kind == SheetKind::Battle);
        }
        if played == commands {
            write_position(&table, seat, &mut position);
        }
        let lines = table.play(seat, &command, &[]).story(Some((seat, &command)), Seats::NONE);
        major_lines.extend(lines.into_iter().filter(|line| line.importance == Importance::Major).map(|line| line.text));
        played += 1;
    }
    battle.iter().for_each(|sheet| write_sheet(sheet, &mut position));
    let story = cut(major_lines, MOST_MAJOR_LINES).join("\n");
    format!("== Commands\n{forms}{position}\n== What mattered\n{story}\n")
}

fn write_command<R: Ruleset>(table: &Table<R>, seat: Seat, command: &R::Command, text: &mut String) {
    let (rules, state) = (&*table.rules, &table.state);
    let (label, preview) = (rules.label(state, seat, command), rules.preview(state, seat, command));
    let dice = if composing::rolls_dice(rules, state, seat, command) { " (dice)" } else { "" };
    writeln!(text, "\n{}{dice}", label.text).unwrap();
    if !preview.route.is_empty() {
        writeln!(text, "  route {}", json!(preview.route)).unwrap();
    }
    preview.cost.iter().for_each(|cost| writeln!(text, "  costs {}", cost.text).unwrap());
    preview.warnings.iter().for_each(|warning| writeln!(text, "  ! {warning}").unwrap());
    write_fields(&Desk::of_seat(table, seat), &json!(command), text);
}

fn write_fields<R: Ruleset>(desk: &Desk<R>, command: &Value, text: &mut String) {
    let labels = |options: &[Choice]| cut(options.iter().map(|option| option.label.clone()), 4).join(" | ");
    let fields = desk.open(command).fields.into_iter().map(|field| {
        let offer = match &field.input {
            Input::One { options } => labels(options),
            Input::Many { options, min, max } => format!("{min} to {max} of {}", labels(options)),
            Input::Number { min, max, unit } => format!("{min} to {max} {unit}"),
            Input::Flag {} => "yes or no".to_owned(),
            Input::Text { max } => format!("{max} characters"),
            Input::Point { .. } => "a point".to_owned(),
        };
        format!("{} {}: {}", field.pointer, field.label, offer.trim_end())
    });
    cut(fields, MOST_SHOWN).iter().for_each(|field| writeln!(text, "  {field}").unwrap());
}

fn write_position<R: Ruleset>(table: &Table<R>, seat: Seat, text: &mut String) {
    table.sheets(Seats::only(seat)).iter().for_each(|sheet| write_sheet(sheet, text));
    let board = table.board(Seats::only(seat));
    let tell = |name: &str, facts: &[Fact]| {
        let facts = Vec::from_iter(facts.iter().map(|fact| format!("{}: {}", fact.label, fact.value)));
        format!("{name} ({})", facts.join("; "))
    };
    let places = board.places.iter().filter(|place| !place.name.is_empty());
    let lists = [
        cut(places.map(|place| tell(&place.name, &place.facts)), MOST_SHOWN),
        cut(board.pieces.iter().map(|piece| tell(&piece.name, &piece.facts)), MOST_SHOWN),
        cut(board.overlays.iter().map(|overlay| format!("{:?}: {}", overlay.kind, overlay.label)), MOST_SHOWN),
    ];
    writeln!(text, "\n== The board: {}\n{}\n\n== Corrections", board.caption, lists.concat().join("\n")).unwrap();
    let desk = Desk::of_umpire(table);
    for correction in desk.one_of_each_type(&mut table.luck.clone()) {
        let label = table.rules.label_correction(&table.state, &serde_json::from_value(correction.clone()).unwrap());
        writeln!(text, "\n{}", label.text).unwrap();
        write_fields(&desk, &correction, text);
    }
}

fn write_sheet(sheet: &Sheet, text: &mut String) {
    let heading = (!sheet.columns.is_empty()).then(|| sheet.columns.join(" | "));
    let rows = sheet
        .rows
        .iter()
        .map(|row| Vec::from_iter(row.title.iter().chain(&row.cells).chain(&row.text).map(String::as_str)).join(" | "));
    writeln!(text, "\n== {} ({:?})", sheet.title, sheet.kind).unwrap();
    let lines = sheet.text.iter().cloned().chain(heading).chain(cut(rows, MOST_SHOWN));
    lines.for_each(|line| writeln!(text, "{}", line.trim_end()).unwrap());
}

fn cut(items: impl IntoIterator<Item = String>, most: usize) -> Vec<String> {
    let mut items = Vec::from_iter(items);
    if items.len() > most + 1 {
        let rest = items.split_off(most).len();
        items.push(format!("and {rest} more"));
    }
    items
}
