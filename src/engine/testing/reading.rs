//! What must be true of all that a player reads: sheets, facts, overlays and the story.

use std::collections::BTreeSet;

use serde_json::json;

use super::{
    games::{play_out, tables},
    table::Table,
};
use crate::engine::{
    Id, Ruleset, Seat, Seats,
    board::{Board, Stop},
    overlay::Extent,
    sheet::{Sheet, SheetKind},
    story::Importance,
};

/// A briefing of more characters would not fit on one screen.
const LONGEST_BRIEFING: usize = 1_800;

/// Fails on the marks of a raw id, an internal unit or a number in place of a name.
#[track_caller]
pub fn assert_reads_well(text: &str) {
    const MARKS: [&str; 9] = ["_", "`", "{", "Some(", "  ", " ,", "half point", "half-point", "tenths"];
    const NUMBERED: [&str; 5] = ["force ", "unit ", "commander ", "ship ", "month "];
    let lower = format!(" {}", text.to_lowercase());
    let is_numbered = |noun: &&str| {
        lower.split(&format!(" {noun}")).skip(1).any(|rest| {
            let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
            after.len() < rest.len() && !["st", "nd", "rd", "th", "d6"].iter().any(|ending| after.starts_with(ending))
        })
    };
    let fault = MARKS.iter().find(|mark| text.contains(**mark)).or(NUMBERED.iter().find(|noun| is_numbered(noun)));
    assert!(!text.trim().is_empty() && fault.is_none(), "{text:?} is not for a player to read: {fault:?}");
}

pub fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

pub fn ids_on_board(board: &Board) -> BTreeSet<Id> {
    board.places.iter().map(|place| place.id).chain(board.pieces.iter().map(|piece| piece.id)).collect()
}

pub fn assert_is_on_board(route: &[Stop], on_board: &BTreeSet<Id>) {
    let is_lost = |stop: &&Stop| matches!(stop, Stop::Place(id) if !on_board.contains(id));
    assert_eq!(route.iter().find(is_lost), None, "a route leaves the board");
}

pub fn every_command_is_told_in_plain_words<R: Ruleset>() {
    for (number, (_, mut table)) in tables::<R>().into_iter().enumerate() {
        let on_board = ids_on_board(&table.board(Seats::ALL));
        let mut major_lines = 0;
        let mut read = |table: &Table<R>, sent: Option<(Seat, &R::Command)>| {
            for line in table.story(sent, Seats::ALL) {
                assert_reads_well(&line.text);
                assert!(line.text.ends_with(['.', '!', '"', '”']), "{:?} is not a sentence", line.text);
                line.movement.iter().for_each(|movement| assert_is_on_board(&movement.route, &on_board));
                major_lines += usize::from(line.importance == Importance::Major);
            }
            assert_reads_well(&table.rules.date(&table.state));
        };
        read(table.begin(&[]), None);
        while let Some((seat, mut command)) = table.choose(number % 2 == 0) {
            let (mut extras, mut corrections) = (Vec::new(), Vec::new());
            table.rules.list_extras(&table.state, seat, &mut extras);
            if table.luck.below(30) == 0 {
                command = table.luck.choose(&extras).cloned().unwrap_or(command);
                table.rules.list_corrections(&table.state, &mut corrections);
            }
            for correction in &corrections {
                let mut corrected = table.clone();
                corrected.run_correction(correction).expect("it is listed");
                read(&corrected, None);
            }
            let sent = Some((seat, &command));
            read(table.play(seat, &command, &[]), sent);
            let reader = if R::is_sealed(&command) { Seats::only(seat) } else { Seats::NONE };
            assert!(!table.story(sent, reader).is_empty(), "{} has no line", json!(command));
        }
        assert!(major_lines > 0, "nothing in a whole game mattered");
    }
}

pub fn sheets_and_boards_are_in_plain_words<R: Ruleset>() {
    for (number, (_, mut table)) in tables::<R>().into_iter().enumerate() {
        assert_shown_well(&table, Seats::NONE);
        let mut prompts = BTreeSet::new();
        play_out(table.begin(&[]), number % 2 == 0, |table, seat, command, count| {
            assert_reads_well(&table.rules.prompt(&table.state, seat));
            if prompts.insert(json!(command)["type"].to_string()) || count % 60 == 0 {
                assert_shown_well(table, Seats::only(seat));
                for action in table.actions(seat) {
                    assert_reads_well(&table.rules.label(&table.state, seat, &action).text);
                }
            }
        });
        assert_shown_well(&table, Seats::ALL);
    }
}

fn assert_shown_well<R: Ruleset>(table: &Table<R>, viewer: Seats) {
    let (board, sheets) = (table.board(viewer), table.sheets(viewer));
    let on_board = ids_on_board(&board);
    assert!(are_distinct(sheets.iter().map(|sheet| &sheet.id)), "two sheets share an id");
    for kind in [SheetKind::Briefing, SheetKind::Score, SheetKind::Chart] {
        assert!(sheets.iter().any(|sheet| sheet.kind == kind), "there is no {kind:?}");
    }
    sheets.iter().for_each(|sheet| assert_sheet_is_whole(sheet, &on_board));

    let places = board.places.iter().map(|place| (place.id, &place.facts));
    for (id, facts) in places.chain(board.pieces.iter().map(|piece| (piece.id, &piece.facts))) {
        assert!(!facts.is_empty(), "{id} has no facts");
        facts.iter().flat_map(|fact| [&fact.label, &fact.value]).for_each(|text| assert_reads_well(text));
    }
    let tracks = board.tracks.iter().flat_map(|track| [&track.name, &track.value]);
    let names = board.pieces.iter().map(|piece| &piece.name).chain(board.overlays.iter().map(|overlay| &overlay.label));
    names
        .chain(tracks)
        .chain([&board.caption, &table.rules.date(&table.state)])
        .for_each(|text| assert_reads_well(text));
    for overlay in &board.overlays {
        let stops = match &overlay.extent {
            Extent::Along(stops) => stops.clone(),
            Extent::Around(places) => places.iter().copied().map(Stop::Place).collect(),
            Extent::Circle { centre, .. } => vec![Stop::Point(*centre)],
            Extent::Within(corners) => corners.iter().copied().map(Stop::Point).collect(),
        };
        assert!(!stops.is_empty() && overlay.targets.iter().all(|id| on_board.contains(id)), "{overlay:?}");
        assert_is_on_board(&stops, &on_board);
    }
}

fn assert_sheet_is_whole(sheet: &Sheet, on_board: &BTreeSet<Id>) {
    let mut texts = Vec::from_iter(sheet.columns.iter().chain(&sheet.text).chain([&sheet.title]));
    assert!(sheet.text.is_some() || !sheet.rows.is_empty(), "{} says nothing", sheet.id);
    for row in &sheet.rows {
        assert_eq!(row.cells.len(), sheet.columns.len(), "{row:?} of {}", sheet.id);
        assert!(row.targets.iter().all(|id| on_board.contains(id)), "{row:?} points off the board");
        texts.extend(row.title.iter().chain(&row.text).chain(row.cells.iter().filter(|cell| !cell.is_empty())));
    }
    texts.iter().for_each(|text| assert_reads_well(text));
    let length: usize = texts.iter().map(|text| text.chars().count()).sum();
    assert!(sheet.kind != SheetKind::Briefing || length <= LONGEST_BRIEFING, "{} has {length} characters", sheet.id);
}

pub fn only_idle_seats_are_never_awaited<R: Ruleset>() {
    for info in R::revisions() {
        let mut idle = info.all_seats();
        for (scenario, seats) in info.scenarios.iter().flat_map(|one| [(one, info.sides()), (one, info.all_seats())]) {
            let mut table = Table::<R>::load_at(info, scenario.document(), R::Options::default(), seats).unwrap();
            play_out(table.begin(&[]), true, |_, seat, _, _| idle = idle.without(seat));
        }
        assert_eq!(Vec::from_iter(idle.iter()), info.idle_seats);
    }
}
