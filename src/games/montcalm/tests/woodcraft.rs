use serde_json::json;

use super::helpers::*;
use crate::games::montcalm::{
    model::Step,
    scenario::{
        Module,
        Side::{self, British, French},
    },
};

#[test]
fn a_lone_surprise_attacker_eliminates_a_lone_defender_16_percent_in_woods_and_9_in_mountains() {
    let percent = |options, at, side: Side, attacker, defender: &str| {
        let mut ready = scene(options, side);
        ready.put(at, attacker).put(at, defender);
        let kills = |&(first, second): &(u32, u32)| {
            !ready.clone().start(side, Step::Combat, &[first, second]).is_on_map(defender)
        };
        (1..=10).flat_map(|first| (1..=10).map(move |second| (first, second))).filter(kills).count()
    };
    for options in [all(), only(Module::NativesAndRaiding)] {
        assert_eq!([WOODS, MOUNTAIN].map(|at| percent(options, at, French, "huron", "british_regular_1")), [16, 9]);
        assert_eq!([WOODS, MOUNTAIN].map(|at| percent(options, at, British, "rangers", "french_militia_1")), [16, 9]);
    }
}

#[test]
fn the_module_widens_surprise() {
    let fire = |options, at, french, british| {
        let (french, british) = shots_of_both(options, at, french, british);
        (french.len(), british.len())
    };
    assert_eq!(fire(none(), WOODS, "huron french_irregular", "british_regular"), (1, 0));
    assert_eq!(fire(all(), WOODS, "huron french_irregular", "british_regular*2"), (4, 0));
    assert_eq!(fire(none(), MOUNTAIN, "huron", "british_regular"), (1, 1));
    assert_eq!(fire(all(), CLEAR, "huron", "british_regular"), (1, 1));
    assert_eq!(fire(all(), WOODS, "french_irregular", "british_regular"), (1, 1));
    assert_eq!(fire(all(), WOODS, "huron french_regular", "british_regular"), (2, 1));
    assert_eq!(fire(all(), WOODS, "huron", "rangers"), (1, 2));
}

#[test]
fn the_module_widens_ambush() {
    let fire = |options, at, british| shots_of_both(options, at, "french_regular*3", british).1.len();
    assert_eq!([WOODS, MOUNTAIN, "wilkes_barre", CLEAR].map(|at| fire(none(), at, "rangers")), [2, 1, 1, 1]);
    assert_eq!([WOODS, MOUNTAIN, "wilkes_barre", CLEAR].map(|at| fire(all(), at, "rangers")), [2, 2, 2, 1]);
    assert_eq!([none(), all()].map(|options| fire(options, WOODS, "rangers british_light british_regular")), [4, 5]);
    assert_eq!(fire(all(), WOODS, "british_light"), 1);

    let mut game = attack(all(), "oswego", "french_regular", "rangers", &[]);
    game.go(order("defend", json!({"inside": true}))).roll(plain("fight"), &[10]);
    assert_eq!(game.shots(British), [2, 2]);
}
