use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{
        Id, Seats,
        overlay::{Extent, OverlayKind},
        story::{Importance, group_keys},
    },
    games::montcalm::{
        model::Step,
        scenario::Side::{British, French},
    },
};

fn rows(game: &Game, sheet: &str) -> Vec<String> {
    let sheet = game.sheets(Seats::NONE).into_iter().find(|other| other.id == sheet).unwrap();
    sheet.rows.iter().map(|row| row.cells.join(" | ")).collect()
}

#[test]
fn a_hex_is_named_from_the_nearest_site() {
    let game = scene(all(), British);
    let name = |hex| game.rules.place_name(&game.state, game.rules.map.known(Id::new(hex)));
    assert_eq!(name("2110"), "the woods west of Fort Oswego (hex 2110)");
    assert_eq!(name("2614"), "the woods 2 hexes north-east of Oswegatchie (hex 2614)");
    assert_eq!([name("1614"), name("2016")], ["Albany", "the site of Fort Carillon"]);
}

#[test]
fn the_score_adds_up() {
    let mut game = scene(all(), British);
    game.give("louisbourg", British).give("oswego", French).state.track = -2;
    let rows = rows(&game, "score");
    let shifts = Vec::from_iter(rows.iter().map(|row| row.split_once(" | ").unwrap().1));
    assert_eq!(shifts, ["0", "British 2", "French 1", "French 3", "French 2"]);
    assert_eq!(rows[1], "Louisbourg, taken by the British | British 2");
}

#[test]
fn a_siege_shows_its_next_check() {
    let mut game = scene(all(), British);
    game.put("niagara", "french_militia french_regular british_regular*3").lay_siege("niagara", 1);
    assert_eq!(
        rows(&game, "sieges"),
        ["Fort Niagara | 1st French Regulars and 1st French Militia | 1st, 2nd & 3rd British Regulars | 1 | \
          10% for 1st French Regulars and 30% for 1st French Militia"]
    );
}

#[test]
fn the_range_is_every_hex_that_a_move_can_reach() {
    let game = force(all(), "albany", "british_militia");
    let range = game.board(Seats::NONE).overlays.into_iter().find(|overlay| overlay.kind == OverlayKind::Range);
    let moves = game.actions(British.seat()).into_iter().map(|action| json!(action));
    let hexes = moves
        .filter(|action| action["type"] == "montcalm.move" && action["by_batteau"].is_null())
        .map(|action| action["to"].clone());
    let Extent::Around(places) = range.unwrap().extent else { unreachable!("a range covers hexes") };
    assert_eq!(json!(places), json!(Vec::from_iter([json!("1614")].into_iter().chain(hexes))));
}

#[test]
fn a_battle_is_one_group_over_all_its_entries() {
    let mut game = scene(all(), French);
    game.put("oswego", "french_regular").start(French, Step::Combat, &[1, 1]);
    let mut lines = game.story(None, Seats::NONE);
    lines.extend(game.roll(plain("fight"), &[1, 10]).story(None, Seats::NONE));
    assert!(group_keys(&lines).iter().all(|key| key.as_deref() == Some("battle-1")));
    lines.retain(|line| line.importance == Importance::Major);
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| &line.text)),
        [
            "The French storm Fort Oswego after 2 rounds. No unit is lost.",
            "The French take Fort Oswego.",
            "The French gain 1 shift: the Political Track stands at French 1."
        ]
    );
}
