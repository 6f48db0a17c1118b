use super::helpers::*;
use crate::games::madison::{
    model::Works,
    scenario::Side::{British, Us},
};

fn works(game: &Game, space: &str) -> Works {
    game.state.works[game.place(space)]
}

#[test]
fn a_vessel_changes_sides() {
    let game = scene(1, "fort_erie: hms_caledonia; buffalo: us_4th").give(Us, "cutting_out_the_caledonia");
    let game = game.orders("play_event cutting_out_the_caledonia");
    assert_eq!(game.whereabouts("hms_caledonia uss_caledonia"), "lost buffalo");
}

#[test]
fn dice_pick_the_enemy_units_that_fit() {
    let game = scene(1, "york: york_militia newfoundland; oxford: oxford_militia; detroit: michigan_militia hull");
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
    let game = scene(1, "oswego: chauncey uss_julia* us_13th*; erie: uss_ariel*").give(Us, "chauncey_buys_schooners");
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
