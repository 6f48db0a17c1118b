use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{
        Seats,
        overlay::{Extent, OverlayKind},
        story::group_keys,
    },
    games::madison::scenario::Side::{British, Us},
};

/// As the Americans see it.
fn sheet(game: &Game, id: &str) -> Vec<String> {
    let sheet = game.sheets(Seats::only(Us.seat())).into_iter().find(|sheet| sheet.id == id).unwrap();
    let rows = sheet.rows.into_iter().map(|row| {
        let parts = Vec::from_iter(row.title.into_iter().chain(row.text).chain(row.cells));
        parts.join(" | ").trim_end().to_owned()
    });
    Vec::from_iter(sheet.text.into_iter().chain(rows))
}

fn overlay(game: &Game, kind: OverlayKind) -> Extent {
    game.board(Seats::NONE).overlays.into_iter().find(|overlay| overlay.kind == kind).unwrap().extent
}

#[test]
fn a_player_reads_his_own_cards_and_only_counts_the_enemys() {
    let game = scene(1, "albany: us_4th")
        .holding("campaign tactical_maneuver raid_on_gananoque raid_on_ogdensburg", "army_bills baltimore_riots");
    assert_eq!(
        sheet(&game, "hand_us"),
        [
            "The Americans hold 4 cards. Every card here but Campaign and Tactical Maneuver is reconstructed, and \
             is not the designer's.",
            "Campaign | 3 operations points. Campaign: activate 2 land forces in different spaces, each as by 3 \
             operations points. Play it instead of operations, in wartime but not in winter.",
            "Raid on Gananoque | 1 operations point. American event: take 1 step from British troops at Kingston, \
             at random. Play it instead of operations, in wartime but not in winter. It needs its player's \
             troops within 5 movement points of Gananoque. Not playable yet. That card needs its player's troops \
             within 5 movement points of Gananoque.",
            "Raid on Ogdensburg | 2 operations points. British winter event: score 1 victory point; take 1 step \
             from American troops at Ogdensburg, at random. Only the British can use that, so this card is for \
             operations alone.",
            "Tactical Maneuver | 2 operations points. Battle card: shift the roll by 2 in favour of the Americans \
             for one round. Play it before a round, when attacking on land.",
        ]
    );
    assert_eq!(sheet(&game, "hand_british"), ["The British hold 2 cards."]);
}

#[test]
fn an_uploaded_card_gets_words_for_every_condition() {
    let game = scene_with(1, "albany: us_4th", |components, _| {
        let card = json!({
            "id": "stores", "number": 200, "name": "Stores", "year": 1812, "operations": 2, "kind": "event",
            "needs_troops_at": "rome", "after_treaty": true, "text": "", "origin": "published",
            "effects": [{"type": "depot", "at": "rome"}, {"type": "sink", "lake": "lake_erie", "vessels": 2}],
        });
        components.cards.push(serde_json::from_value(card).unwrap());
    });
    assert_eq!(
        sheet(&game.holding("stores", ""), "hand_us"),
        [
            "The Americans hold 1 card.",
            "Stores | 2 operations points. Event: set up a depot at Rome, if it is in American hands, to winter 4 \
             more units; destroy 2 British sloops or schooners on Lake Erie or in its ports, at random. Play it \
             instead of operations, in wartime but not in winter. Its player must have troops at Rome. It also \
             happens from the hand when the treaty is played. Not playable yet. That event needs your troops in the \
             space that it names.",
        ]
    );
}

#[test]
fn the_score_adds_up_from_towns_lakes_events_and_corrections() {
    let mut game = scene(1, "river_rouge: us_5th; lake_erie: hms_hunter")
        .holding("essex_and_alert baltimore_riots army_bills", "")
        .orders("play_event essex_and_alert; spend 2; activate_units river_rouge; pick_up us_5th; march york");
    game.correct(json!({"type": "madison.set_score", "score": 3}));
    assert_eq!(
        sheet(&game, "score"),
        [
            "The Americans lead by 3. If the game ends so, it is an American moral victory. The rule behind this \
             sheet is reconstructed, and is not the designer's.",
            "Town: York | 3 |",
            "Lake: Lake Erie |  | 2",
            "Event: Essex and Alert | 1 |",
            "Carried into the scenario | 2 |",
            "The umpire's corrections |  | 1",
            "In all | 6 | 3",
        ]
    );
}

#[test]
fn the_range_ends_at_the_enemy_and_where_a_reaction_says() {
    let game = scene(1, "lewiston: us_5th; queenston: br_41st").give(British, "the_black_swamp");
    let game = game.orders("spend 1; activate_units lewiston; react the_black_swamp lewiston; pick_up us_5th");
    let places =
        ["lewiston", "fort_george", "queenston", "canandaigua", "genesee", "fort_niagara", "schlosser", "buffalo"];
    assert_eq!(overlay(&game, OverlayKind::Range), Extent::Around(places.map(id).into()));
}

#[test]
fn an_invaders_supply_line_starts_at_a_source() {
    let game = scene(1, "lacolle: us_5th");
    let line = ["albany", "saratoga", "fort_edward", "whitehall", "ticonderoga", "plattsburg", "champlain", "lacolle"];
    assert_eq!(overlay(&game, OverlayKind::SupplyLine), Extent::along(line.map(id)));
}

#[test]
fn a_battle_is_one_group_across_its_entries_and_the_next_is_another() {
    let keys = |game: &Game| group_keys(&game.story(None, Seats::NONE));
    let [first, second] = ["battle-1", "battle-2"].map(|key| Some(key.to_owned()));
    let game = attack(1, "lewiston", "us_5th", "queenston", "lincoln_militia");
    assert_eq!(keys(&game), [None, first.clone()]);
    assert!(keys(&fought(game.clone(), &[6, 6])).iter().all(|key| *key == first));
    assert_eq!(keys(&game.orders("retreat fort_george; march fort_george")).last(), Some(&second));
}
