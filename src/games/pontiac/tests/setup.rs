use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::pontiac::scenario::{Force, Options},
};

fn free_setup() -> Game {
    let mut game = Game::new("free_setup", Options::default());
    game.begin(&[]);
    game
}

#[test]
fn the_army_and_the_forts_have_the_published_totals() {
    let game = Game::new("deployed", Options::default());
    let (army, map) = (&game.rules.army, &game.rules.map);
    assert_eq!([army.infantry, army.headquarters, army.traders, army.ships].map(Force::len), [42, 9, 4, 2]);
    assert_eq!(game.state.figures(army.infantry), 42 * 8);
    assert_eq!(map.places.values().map(|place| u32::from(place.value)).sum::<u32>(), 94);
    let batteaux =
        ["venango", "bedford", "michilimackinac", "niagara", "pitt"].map(|id| game.place(id).batteaux().total());
    assert_eq!(batteaux, [1, 2, 5, 8, 10]);
}

#[test]
fn a_city_takes_companies_up_to_its_capacity() {
    let game = free_setup();
    assert_eq!(game.ruling(place(&["42nd_hq", "42nd_1", "42nd_2"], "lancaster")), ACCEPTED);
    assert_eq!(game.ruling(place(&["42nd_1", "42nd_2", "42nd_3"], "lancaster")), "pontiac.cities");
    assert_eq!(game.ruling(place(&["42nd_1"], "trenton")), "pontiac.cities");
}

#[test]
fn ships_start_at_a_port() {
    let game = free_setup();
    let rulings = ["detroit", "schlosser", "niagara"].map(|at| game.ruling(place(&["huron"], at)));
    assert_eq!(rulings, [ACCEPTED, ACCEPTED, "pontiac.placement"]);
}

#[test]
fn a_unit_is_placed_once_and_nothing_moves_meanwhile() {
    let mut game = free_setup();
    game.order(place(&["42nd_1"], "pitt"), &[]);
    assert_eq!(game.ruling(place(&["42nd_1"], "detroit")), "pontiac.placement");
    assert_eq!(game.ruling(place(&["42nd_2", "42nd_2"], "detroit")), "pontiac.forces");
    assert_eq!(game.ruling(march(&["42nd_1"], "bushy_run")), "pontiac.sequence");
    assert_eq!(at_war(3).ruling(place(&["42nd_1"], "pitt")), "pontiac.sequence");
}

#[test]
fn indexes_are_rolled_only_after_the_last_unit_is_placed() {
    for (face, expected) in [(1, [1, 3, 1]), (6, [6, 8, 6])] {
        let mut game = all_placed_but(&["huron", "michigan"]);
        assert_eq!(game.order(place(&["huron"], "detroit"), &[]).rolls().count(), 0);
        game.order(place(&["michigan"], "schlosser"), &[face; 3]);
        assert_eq!(game.rolls().take(3).map(|roll| roll.total).collect::<Vec<_>>(), expected);
    }
}
