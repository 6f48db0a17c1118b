//! The sequence of play, the Command Table, activations and reserves.

use super::*;

fn steps(game: &Game) -> Vec<(Side, Step)> {
    game.events()
        .filter_map(|event| if let Event::StepBegan { step, side } = *event { Some((side, step)) } else { None })
        .collect()
}

/// The steps of a first turn in which nobody does anything.
fn idle_turn(options: Options) -> Vec<(Side, Step)> {
    let mut game = Game::new("campaign", options);
    let mut seen = steps(game.begin(&[]));
    while game.state.turn == 1 {
        let idle = if game.state.step == Step::Command { "take_activation" } else { "pass" };
        seen.extend(steps(game.go(plain(idle))));
    }
    seen.pop();
    seen
}

fn player_turn(side: Side) -> Vec<(Side, Step)> {
    use Step::*;
    vec![
        (side, Command),
        (side, Activation),
        (side.enemy(), Reserve),
        (side, Combat),
        (side, Alliance),
        (side, Reinforcement),
    ]
}

#[test]
fn the_base_game_has_the_british_first_and_supply_last() {
    let supply = vec![(British, Step::Supply), (French, Step::Supply)];
    assert_eq!(idle_turn(none()), [player_turn(British), player_turn(French), supply].concat());
}

#[test]
fn french_initiative_puts_the_french_first() {
    assert_eq!(idle_turn(only(Module::FrenchInitiative))[..12], [player_turn(French), player_turn(British)].concat());
}

#[test]
fn supply_and_attrition_moves_supply_into_each_sides_turn() {
    let with_supply = |side| {
        let mut steps = player_turn(side);
        steps.insert(1, (side, Step::Supply));
        steps
    };
    assert_eq!(idle_turn(only(Module::SupplyAndAttrition)), [with_supply(British), with_supply(French)].concat());
}

#[test]
fn each_face_of_the_command_table() {
    let mut game = Game::new("campaign", all());
    game.begin(&[]);
    assert_eq!(game.answer(plain("pass")), "sequence");
    let grant = |game: &Game| {
        game.events().find_map(|event| {
            if let Event::ActivationsGranted { side, count } = *event { Some((side, count)) } else { None }
        })
    };
    let results: Vec<_> =
        (1..=10).map(|face| grant(game.clone().roll(plain("roll_command"), &[face])).unwrap()).collect();
    let (own, enemy) = (|count| (French, count), (British, 1));
    assert_eq!(results, [own(0), own(1), own(2), enemy, own(3), own(3), own(4), enemy, own(5), own(5)]);
    assert_eq!(grant(game.go(plain("take_activation"))), Some(own(1)));
}

#[test]
fn an_interruption_is_fought_out_before_the_side_rolls_again() {
    let mut game = scene(all(), French);
    game.put("1208", "british_regular").put("1209", "french_militia dieskau").put("quebec", "french_regular");
    game.start(French, Step::Command, &[]).roll(plain("roll_command"), &[4]);
    assert_eq!((game.awaited(), game.state.step), (British, Step::Interruption));
    game.go(activate("british_regular_1")).roll(to("move", "1209"), &[1, 10]);
    game.go(plain("fight")).roll(plain("fight"), &[1, 10, 9]);
    assert_eq!(game.location("dieskau"), Location::Captive);
    assert_eq!((game.awaited(), game.state.step, game.state.activations), (French, Step::Activation, 5));
}

#[test]
fn a_force_is_limited_by_its_leaders() {
    let mut game = scene(all(), British);
    game.put("albany", "shirley johnson monckton british_regular*10").put("boston", "british_militia");
    let force = |lead: &str, leaders: &[&str], units: u32| {
        let units = (1..=units).map(|number| format!("british_regular_{number}"));
        let with: Vec<String> = leaders.iter().map(|&leader| leader.to_owned()).chain(units).collect();
        game.answer(order("activate", json!({"piece": lead, "with": with})))
    };
    assert_eq!([force("shirley", &[], 4), force("shirley", &[], 5)], [ACCEPTED, "activation"]);
    assert_eq!([force("shirley", &["johnson"], 8), force("shirley", &["johnson"], 9)], [ACCEPTED, "activation"]);
    assert_eq!(force("shirley", &["johnson", "monckton"], 0), "activation");
    assert_eq!(force("johnson", &["shirley"], 0), "activation");
    assert_eq!(force("shirley", &["british_militia_1"], 0), "activation");
}

#[test]
fn without_a_leader_one_unit_moves_or_two_militia() {
    let mut game = scene(all(), British);
    game.put("albany", "british_regular*2 british_militia*3");
    let force = |lead, with: &[&str]| game.answer(order("activate", json!({"piece": lead, "with": with})));
    assert_eq!(force("british_regular_1", &[]), ACCEPTED);
    assert_eq!(force("british_regular_1", &["british_regular_2"]), "activation");
    assert_eq!(force("british_militia_1", &["british_militia_2"]), ACCEPTED);
    assert_eq!(force("british_militia_1", &["british_militia_2", "british_militia_3"]), "activation");
    game.go(activate("british_regular_1")).go(plain("halt"));
    assert_eq!((game.state.activations, game.answer(activate("british_regular_1"))), (2, "activation"));
}

#[test]
fn a_senior_leader_keeps_a_unit() {
    let mut game = scene(all(), British);
    game.put("albany", "shirley johnson british_regular*2");
    let johnson = |with: &[&str]| game.answer(order("activate", json!({"piece": "johnson", "with": with})));
    assert_eq!(johnson(&["british_regular_1"]), ACCEPTED);
    assert_eq!(johnson(&["british_regular_1", "british_regular_2"]), "seniority");
}

#[test]
fn a_reserve_has_not_moved_and_lapses_after_the_enemys_turn() {
    let mut game = scene(all(), French);
    game.put("1208", "french_regular").go(activate("french_regular_1"));
    assert_eq!(game.clone().go(to("move", "1109")).answer(plain("reserve")), "reserve");
    game.go(plain("reserve")).start(French, Step::Reserve, &[]);
    assert!(game.state.reserve.any());
    assert!(game.go(plain("pass")).state.reserve.is_empty());
}

#[test]
fn a_reserve_may_enter_only_where_the_enemy_has_just_moved() {
    let mut game = scene(all(), British);
    game.put("1208", "french_regular*2").put("1209", "british_regular").put("1207", "british_militia");
    let reserve = game.piece("french_regular_1");
    game.state.reserve.set(reserve, true);
    game.go(activate("british_regular_1")).go(to("move", "1109")).go(plain("halt")).go(plain("pass"));
    assert_eq!((game.awaited(), game.answer(activate("french_regular_2"))), (French, "reserve"));
    game.go(activate("french_regular_1"));
    assert_eq!(game.answer(to("move", "1207")), "reserve");
    game.roll(to("move", "1109"), &[10, 10]);
    assert_eq!((game.state.side, game.stage()), (British, Some(Stage::Press)));
}

#[test]
fn two_forts_are_built_in_september_unless_the_enemy_is_there() {
    let mut game = scene(all(), British);
    game.put("carillon", "british_regular").run(&[], |rules, cx| rules.begin_turn(SEPTEMBER - 1, cx));
    assert_eq!(game.site_view("william_henry"), Value::Null);
    game.run(&[], |rules, cx| rules.begin_turn(SEPTEMBER, cx));
    assert_eq!(
        [&game.site_view("william_henry")["holder"], &game.site_view("carillon")],
        [&json!("british"), &Value::Null]
    );
}
