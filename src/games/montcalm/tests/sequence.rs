use serde_json::{Value, json};

use super::helpers::*;
use crate::games::montcalm::{
    model::{Event, Step},
    scenario::{
        Module, Options,
        Side::{self, British, French},
    },
};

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
    use Step::{Activation, Alliance, Combat, Command, Reinforcement, Reserve};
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
fn two_forts_are_built_in_september_unless_the_enemy_is_there() {
    let mut game = scene(all(), British);
    game.put("carillon", "british_regular").run(&[], |rules, cx| rules.resolve_start_of_turn(SEPTEMBER - 1, cx));
    assert_eq!(game.site_view("william_henry"), Value::Null);
    game.run(&[], |rules, cx| rules.resolve_start_of_turn(SEPTEMBER, cx));
    assert_eq!(
        [&game.site_view("william_henry")["holder"], &game.site_view("carillon")],
        [&json!("british"), &Value::Null]
    );
}
