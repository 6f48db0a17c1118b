use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::Desk,
    games::madison::{
        model::Event,
        scenario::Side::{British, Us},
    },
};

fn at_buffalo(game: Game) -> Game {
    game.orders("spend 2; activate_leader hull; pick_up us_4th")
}

#[test]
fn a_march_takes_a_whole_path_since_revision_2() {
    let [old, game] = scenes(1, "buffalo: hull us_4th").map(at_buffalo);
    let orders = "march schlosser; march lewiston; march schlosser lewiston";
    assert_eq!([old.verdicts(orders), game.verdicts(orders)], ["ok routes routes", "ok ok ok"]);
    let whole = Game::command(game.parse("march schlosser lewiston fort_niagara").1);
    assert_eq!([&old, &game].map(|it| it.actions(Us.seat()).contains(&whole)), [false, true]);
    assert_eq!(game.orders("march fort_niagara").public_view()["force"]["movement_left"], 3);
}

#[test]
fn a_path_is_linked_paid_for_new_at_each_step_and_free_of_the_enemy() {
    let game = at_buffalo(scene(1, "buffalo: hull us_4th; batavia: brock"));
    assert_eq!(
        game.verdicts(
            "march schlosser fort_niagara; march schlosser buffalo; march batavia canandaigua; march quebec; \
             march fort_erie queenston burlington_canada york; \
             march fort_erie queenston burlington_canada york river_rouge"
        ),
        "routes routes contact routes ok movement_points"
    );
}

#[test]
fn a_reaction_limits_the_links_of_a_path() {
    let game = scene(1, "buffalo: hull").give(British, "the_black_swamp");
    let game = game.orders("spend 2; activate_leader hull; react the_black_swamp buffalo");
    assert_eq!(
        game.verdicts("march lewiston; march schlosser lewiston fort_niagara; march fort_niagara"),
        "ok reaction routes"
    );
}

#[test]
fn only_the_town_at_the_end_changes_hands() {
    let game = at_buffalo(scene(1, "buffalo: hull us_4th")).orders("march fort_erie queenston");
    assert_eq!(game.events().filter(|event| matches!(event, Event::Scored { .. })).count(), 1);
    assert_eq!(game.state.score, 1);
}

#[test]
fn a_path_is_composed_by_its_end_and_then_by_its_steps() {
    let game = at_buffalo(scene(1, "buffalo: hull us_4th"));
    let desk = Desk::of_seat(&game, Us.seat());
    let form = desk.set(&desk.open(&game.parse("march schlosser").1), "/to", json!("queenston"));
    assert_eq!(form.command["via"], json!(["fort_erie"]));
    assert_eq!(desk.set(&form, "/via/0", json!("schlosser")).command["via"], json!(["schlosser", "lewiston"]));
}
