//! Each effect in the cards' vocabulary.

use super::{
    Game,
    Side::{British, Us},
    id, scene,
};
use crate::games::madison::{components::CardKind, state::Works};

fn works(game: &Game, space: &str) -> Works {
    game.state.works[game.place(space)]
}

#[test]
fn the_known_cards_keep_their_facts() {
    let game = scene(1, "");
    let cards = &game.rules.components.cards;
    let facts = |name| {
        cards.iter().find(|card| card.id == id(name)).map(|it| (it.number, it.operations, it.kind, it.side)).unwrap()
    };
    assert_eq!(cards.len(), 110);
    assert_eq!(facts("cutting_out_the_caledonia"), (21, 1, CardKind::Event, Some(Us)));
    assert_eq!(facts("raid_on_ogdensburg"), (25, 2, CardKind::Winter, Some(British)));
    assert_eq!((facts("improved_defense").0, facts("improved_defense").2), (32, CardKind::Battle));
    assert_eq!(cards.iter().filter(|card| card.kind == CardKind::Compulsory).count(), 2);
}

#[test]
fn every_event_becomes_playable_in_some_game() {
    let mut unplayable = None;
    for (scenario, seed) in ["1812", "1813"].into_iter().flat_map(|scenario| (0..3).map(move |seed| (scenario, seed))) {
        let mut game = Game::with(Game::new(scenario, Default::default()).rules, seed);
        let rules = game.rules.clone();
        let left = unplayable.get_or_insert_with(|| Vec::from_iter(rules.components.cards.iter().cloned()));
        left.retain(|card| matches!(card.kind, CardKind::Event | CardKind::Winter));
        game.begin(&[]);
        while let Some((seat, command)) = game.choose(false) {
            let state = &game.play(seat, &command, &[]).state;
            left.retain(|card| {
                let players = card.side.map_or([Us, British], |side| [side; 2]);
                let works = |effect| players.iter().any(|&side| rules.would_change_something(state, side, effect));
                card.year != state.turn.year() || !card.effects.iter().any(works)
            });
        }
    }
    assert_eq!(Vec::from_iter(unplayable.unwrap().iter().map(|card| card.id)), []);
}

#[test]
fn a_vessel_changes_sides() {
    let game = scene(1, "fort_erie: hms_caledonia").give(Us, "cutting_out_the_caledonia");
    let game = game.orders("play_event cutting_out_the_caledonia");
    assert_eq!(game.whereabouts("hms_caledonia uss_caledonia"), "lost buffalo");
}

#[test]
fn an_event_that_would_change_nothing_is_refused() {
    let verdict =
        |stacks| scene(4, stacks).give(Us, "johnsons_mounted_rifles").verdicts("play_event johnsons_mounted_rifles");
    assert_eq!(verdict(""), "ok");
    assert_eq!(verdict("upper_sandusky: shawnee"), "events");
    assert_eq!(verdict("detroit: mounted_kentuckians"), "events");
}

#[test]
fn dice_pick_the_enemy_units_that_fit() {
    let game = scene(1, "york: york_militia newfoundland; oxford: oxford_militia; detroit: michigan_militia");
    let game = game.give(Us, "hulls_proclamation").rolling("play_event hulls_proclamation", &[2]);
    assert_eq!(
        game.whereabouts("york_militia oxford_militia newfoundland michigan_militia"),
        "york* lost york detroit"
    );
}

#[test]
fn a_squall_sinks_only_small_craft_on_its_lake() {
    let game =
        scene(4, "oswego: uss_hamilton uss_oneida; lake_ontario: uss_scourge; erie: uss_ariel").british_to_play();
    let game = game.give(British, "squall_on_lake_ontario").orders("play_event squall_on_lake_ontario");
    assert_eq!(game.whereabouts("uss_hamilton uss_scourge uss_oneida uss_ariel"), "lost lost oswego erie");
    assert_eq!(game.state.score, -2, "the lake is lost with its last vessel");
}

#[test]
fn events_finish_vessels_and_restore_troops() {
    let game = scene(1, "oswego: uss_julia* us_13th*; erie: uss_ariel*").give(Us, "chauncey_buys_schooners");
    assert_eq!(
        game.orders("play_event chauncey_buys_schooners").whereabouts("uss_julia us_13th uss_ariel"),
        "oswego oswego erie*"
    );
}

#[test]
fn works_are_built_only_where_the_player_holds_the_space() {
    let ready = |stacks| scene(7, stacks).give(Us, "fort_erie_entrenched");
    assert_eq!(ready("").verdicts("play_event fort_erie_entrenched"), "events");
    let game = ready("fort_erie: us_25th").orders("play_event fort_erie_entrenched");
    assert_eq!(works(&game, "fort_erie"), Works { fort: 3, destroyed: false, depot: true });
}

#[test]
fn burning_a_town_needs_its_condition_and_razes_the_fort() {
    let winter = |stacks| scene(5, stacks).holding("burning_of_newark", "").orders("keep_for_winter");
    assert_eq!(winter("").verdicts("play_event burning_of_newark"), "events");
    let game = winter("fort_george: us_25th").orders("play_event burning_of_newark");
    assert_eq!(works(&game, "fort_george"), Works { fort: 0, destroyed: true, depot: false });
}

#[test]
fn a_forced_march_adds_movement_points() {
    let game = scene(1, "urbana: hull us_4th").give(Us, "dash_to_amherstburg");
    let game = game.orders("play_event dash_to_amherstburg; activate_leader hull; pick_up us_4th");
    assert_eq!(game.public_view()["force"]["movement_left"], 9);
}
