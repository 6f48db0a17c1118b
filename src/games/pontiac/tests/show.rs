use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Id, Numbered, Ruleset, Seats,
        board::PieceKind,
        part::{Board, Labels, View},
    },
    games::pontiac::scenario::{Options, Pontiac},
};

#[test]
fn a_label_names_the_force_the_route_and_the_risk() {
    let game = at_war(4);
    let label = |command| game.rules.label(&game.state, BRITISH, &Game::command(command)).text;
    assert_eq!(
        label(row(&["55th_2"], "point_pelee")),
        "Row 55th No. 2 Company from Fort Schlosser to Point Pelee by way of Long Point \
         (75% risk of attack; leaves the fort with no garrison)"
    );
    assert_eq!(
        label(sail("huron", &[], "erie_west")),
        "Sail the Huron from Fort Detroit to Lake Erie West by way of Detroit River \
         (50% risk of attack; risk of a squall)"
    );
    assert_eq!(
        label(march(&["77th_hq", "77th_1", "77th_2"], "bedford")),
        "March 77th Headquarters, 77th No. 1 Company and 77th No. 2 Company from Carlisle to Fort Bedford"
    );
}

#[test]
fn batteaux_are_drawn_wherever_they_lie() {
    let mut game = at_war(1);
    game.order(row(&["55th_3"], "allegheny"), &[1]);
    let board = game.rules.board(&game.rules.view(&game.state, Seats::NONE));
    let boats_at = |place| {
        let mut here = board.pieces.iter().filter(|piece| piece.place == Some(Id::new(place)));
        here.find(|piece| piece.kind == PieceKind::Boats).and_then(|piece| piece.strength)
    };
    assert_eq!(["pitt", "allegheny", "bushy_run"].map(boats_at), [Some(9), Some(1), None]);
}

#[test]
fn guns_go_with_the_size_of_a_fort() {
    let game = Game::new("deployed", Options::default());
    let view = game.view(Seats::NONE);
    let guns = |fort: &str| view["places"][game.place_index(fort).position()]["fort"]["guns"].clone();
    assert_eq!(guns("ligonier"), Value::Null);
    assert_eq!(guns("michilimackinac"), json!({"three_pounders": 2, "six_pounders": 0, "gunners": 4, "officers": 0}));
    assert_eq!(guns("niagara"), json!({"three_pounders": 2, "six_pounders": 1, "gunners": 6, "officers": 1}));
    assert_eq!(guns("detroit"), json!({"three_pounders": 2, "six_pounders": 2, "gunners": 8, "officers": 1}));
}

#[test]
fn each_pending_battle_has_a_sheet() {
    let sheets = &two_battles(&[]).view(Seats::NONE)["battles"];
    let facts = |sheet: &Value| json!(["kind", "place", "wagons", "warriors", "canoes"].map(|field| &sheet[field]));
    assert_eq!(facts(&sheets[0]), json!(["land", "bushy_run", 2, 16, 0]));
    assert_eq!(facts(&sheets[1]), json!(["ship", "detroit_river", 0, 8, 2]));
    assert_eq!(sheets[1]["units"][0]["ship"]["swivels"], 4);
}

#[test]
fn batteaux_are_drawn_at_a_place_with_the_longest_id() {
    let long = "x".repeat(32);
    let document = Game::document("deployed").to_string().replace("\"venango\"", &format!("\"{long}\""));
    let game = Game::load(document.parse().unwrap(), TABLETOP, Pontiac::INFO.sides()).unwrap();
    let board = game.rules.board(&game.rules.view(&game.state, Seats::NONE));
    let cut_short = format!("batteaux_{}", &long[..23]);
    assert!(board.pieces.iter().any(|piece| piece.id.as_str() == cut_short));
}

#[test]
fn batteaux_can_share_an_id_with_another_piece_only_in_revision_1() {
    let long = "x".repeat(30);
    let mut document = Game::document("deployed").to_string().replace("\"huron\"", "\"batteaux_pitt\"");
    for (old, ending) in [("venango", "a"), ("miami", "b")] {
        document = document.replace(&format!("\"{old}\""), &format!("\"{long}{ending}\""));
    }
    for (revision, shared) in [(1, 2), (2, 0)] {
        let pieces =
            load_in(revision, document.parse().unwrap(), Pontiac::INFO.sides()).unwrap().board(Seats::NONE).pieces;
        let ids = std::collections::BTreeSet::from_iter(pieces.iter().map(|piece| piece.id));
        assert_eq!(pieces.len() - ids.len(), shared);
    }
}
