use serde_json::json;

use super::helpers::*;
use crate::games::war1812::{
    model::{Points, Stage},
    scenario::{Options, Side::Us},
};

/// What a season costs Britain, given the coasts that are shut in each month.
fn season_loss(mut game: Game, gun_value: u32, shut: [usize; 3], convoys: u32, face: u32) -> String {
    float(&mut game, &[(Us, "the_capes", gun_value)]);
    game.send(US, typed("assign_ships", json!({"raiding": true})), &[]).state.navy.convoys = convoys;
    for (month, shut) in (7..).zip(shut) {
        game.state.navy.blockaded = game.rules.sets.coasts.iter().take(shut).collect();
        game.at(1812, month, Stage::Orders).run(&[], |rules, cx| rules.resolve_commerce_raiding(cx));
    }
    game.run(&[face], |rules, cx| rules.resolve_commerce_losses(cx));
    Points(200 - game.state.half_points).to_string()
}

#[test]
fn the_war_on_commerce_adds_up() {
    let cases = [
        (130, [0; 3], 0, 4, "50"),
        (130, [9; 3], 0, 4, "50"),
        (130, [10; 3], 0, 4, "22"),
        (130, [10; 3], 2, 4, "12"),
        (59, [10; 3], 1, 1, "0"),
        (59, [10; 3], 0, 1, "2.5"),
        (60, [0; 3], 0, 1, "20"),
    ];
    for (gun_value, shut, convoys, face, loss) in cases {
        assert_eq!(season_loss(empty(), gun_value, shut, convoys, face), loss);
    }
    assert_eq!(
        season_loss(empty_with(Options { seasonal_warships: true, ..Options::default() }), 130, [0; 3], 0, 4),
        "30"
    );
}

#[test]
fn convoys_are_paid_for_again_each_winter() {
    let mut game = empty();
    let convoy = typed("buy", json!({"item": "convoy"}));
    for (year, month, points) in [(1812, 10, "90"), (1813, 1, "70"), (1813, 4, "60")] {
        game.at(year, month, Stage::Muster)
            .send(BRITISH, convoy.clone(), &[])
            .run(&[], |rules, cx| rules.resolve_convoy_upkeep(cx));
        assert_eq!(game.points(), points);
    }
}

#[test]
fn one_open_month_frees_the_privateers_for_that_month_and_in_revision_1_for_the_season() {
    assert_eq!(at_both(|game| season_loss(game, 130, [10, 9, 10], 0, 6)), ["48", "38"]);
}

#[test]
fn a_war_one_month_old_has_a_third_of_the_privateers_since_revision_2() {
    let points = at_both(|mut game| {
        game.run(&[6], |rules, cx| {
            rules.resolve_commerce_raiding(cx);
            rules.resolve_commerce_losses(cx);
        });
        game.points()
    });
    assert_eq!(points, ["70", "90"]);
}
