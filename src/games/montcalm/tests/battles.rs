//! Rounds of fire, surprise and ambush, retreats and Major Victories.

use super::*;

const CLEAR: &str = "1208";
const WOODS: &str = "1809";
const MOUNTAIN: &str = "1506";

/// The French attack the British.
fn attack(options: Options, at: &str, french: &str, british: &str, faces: &[u32]) -> Game {
    let mut game = scene(options, French);
    game.put(at, french).put(at, british).start(French, Step::Combat, faces);
    game
}

fn shots(options: Options, at: &str, french: &str, british: &str) -> (Vec<i32>, Vec<i32>) {
    let game = attack(options, at, french, british, &[10]);
    (game.shots(French), game.shots(British))
}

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
        let (french, british) = shots(options, at, french, british);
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
    let fire = |options, at, british| shots(options, at, "french_regular*3", british).1.len();
    assert_eq!([WOODS, MOUNTAIN, "wilkes_barre", CLEAR].map(|at| fire(none(), at, "rangers")), [2, 1, 1, 1]);
    assert_eq!([WOODS, MOUNTAIN, "wilkes_barre", CLEAR].map(|at| fire(all(), at, "rangers")), [2, 2, 2, 1]);
    assert_eq!([none(), all()].map(|options| fire(options, WOODS, "rangers british_light british_regular")), [4, 5]);
    assert_eq!(fire(all(), WOODS, "british_light"), 1);

    let mut game = attack(all(), "oswego", "french_regular", "rangers", &[]);
    game.go(order("defend", json!({"inside": true}))).roll(plain("fight"), &[10]);
    assert_eq!(game.shots(British), [2, 2]);
}

#[test]
fn terrain_and_leaders_change_ratings() {
    let duel = |at| shots(all(), at, "french_regular", "british_regular");
    assert_eq!([CLEAR, WOODS, MOUNTAIN].map(duel), [(vec![0], vec![0]), (vec![0], vec![1]), (vec![-1], vec![1])]);
    let led = shots(all(), CLEAR, "dieskau french_regular*2", "wolfe braddock british_regular*3");
    assert_eq!(led, (vec![1, 0], vec![1, 0, 0]));
}

#[test]
fn a_unit_hits_at_or_under_its_rating_and_falls_to_two_hits_weakest_first() {
    let is_hit = |face| {
        let game = attack(all(), CLEAR, "french_regular", "british_regular", &[face, 10]);
        game.events().any(|event| matches!(event, Event::HitTaken { .. }))
    };
    assert_eq!([5, 6].map(is_hit), [true, false]);
    let game = attack(all(), CLEAR, "french_regular*3", "british_regular british_militia", &[1, 1, 1, 10, 10]);
    assert_eq!([game.is_on_map("british_militia_1"), game.is_on_map("british_regular_1")], [false, true]);
    let both = attack(all(), CLEAR, "french_regular*2", "british_regular*2", &[1, 1, 1, 1]);
    assert_eq!(both.state.on_map.count(), 2);
}

#[test]
fn the_attacker_retreats_the_way_he_came_and_the_defender_any_other() {
    let mut game = scene(all(), French);
    game.put("1207", "french_regular").put(CLEAR, "british_regular").put("1209", "french_militia");
    game.go(activate("french_regular_1")).go(to("move", CLEAR)).roll(plain("pass"), &[10, 10]);
    assert_eq!(["1207", "1109"].map(|hex| game.answer(to("retreat", hex))), [ACCEPTED, "retreat"]);
    game.go(plain("fight"));
    assert_eq!(
        ["1207", "1209", CLEAR, "1109"].map(|hex| game.answer(to("retreat", hex))),
        ["retreat", "retreat", "retreat", ACCEPTED]
    );
    game.go(to("retreat", "1109"));
    assert!(game.is_at("british_regular_1", "1109") && game.stage().is_none());
}

#[test]
fn a_major_victory_needs_four_units_a_side_a_leader_and_a_loss() {
    let shifts = |leader, french: usize, british: usize, second_shot| {
        let mut faces = vec![10; french + british];
        faces[..2].copy_from_slice(&[1, second_shot]);
        let armies = [format!("{leader}french_regular*{french}"), format!("british_regular*{british}")];
        let mut game = attack(all(), CLEAR, &armies[0], &armies[1], &faces);
        game.go(plain("fight")).go(to("retreat", "1109")).state.lead(French)
    };
    assert_eq!(shifts("rigaud ", 4, 4, 1), 2);
    assert_eq!([shifts("rigaud ", 4, 4, 10), shifts("", 4, 4, 1)], [0, 0]);
    assert_eq!([shifts("rigaud ", 3, 4, 1), shifts("rigaud ", 4, 3, 1)], [0, 0]);
}

#[test]
fn a_lone_leader_is_captured_except_inside_his_fort() {
    assert_eq!(attack(all(), CLEAR, "french_regular", "shirley", &[]).location("shirley"), Location::Captive);
    let mut game = attack(all(), "oswego", "french_regular*2", "shirley", &[]);
    assert!(game.is_on_map("shirley"));
    assert_eq!(game.roll(plain("fight"), &[1, 1, 10]).location("shirley"), Location::Captive);
}
