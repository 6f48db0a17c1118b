use super::helpers::*;
use crate::engine::testing::ACCEPTED;

#[test]
fn a_siege_needs_more_units_and_follows_a_storm_only_with_the_module() {
    assert_eq!(
        before_the_walls(none(), "niagara", "british_regular", "french_regular").answer(plain("besiege")),
        "siege"
    );
    let after_a_round = |options, british, faces: &[u32]| {
        before_the_walls(options, "niagara", british, "french_regular")
            .roll(plain("fight"), faces)
            .answer(plain("besiege"))
    };
    assert_eq!(after_a_round(with_forts(), "british_regular*2", &[10; 3]), ACCEPTED);
    assert_eq!(after_a_round(with_forts(), "british_regular", &[10; 2]), "siege_after_storm");
    assert_eq!(after_a_round(none(), "british_regular*2", &[10; 3]), "siege");
}

#[test]
fn besieging_instead_of_retreating_denies_the_defender_a_major_victory() {
    let mut game = before_the_walls(with_forts(), "niagara", "british_regular*6", "rigaud french_regular*4");
    game.roll(plain("fight"), &[10, 10, 10, 10, 10, 10, 1, 1, 10, 10]);
    assert_eq!(game.clone().go(to("retreat", "2307")).state.track, -2);
    assert_eq!(game.go(plain("besiege")).state.track, 0);
}

#[test]
fn the_module_puts_off_the_besiegers_supply_check() {
    let rolls = |options| {
        before_the_walls(options, "niagara", "british_regular*2", "french_regular").go(plain("besiege")).rolls().count()
    };
    assert_eq!([rolls(none()), rolls(with_forts())], [2, 0]);
}
