use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::montcalm::{
        model::{Stage, Step, Task},
        scenario::{
            Options,
            Side::{British, French},
        },
    },
};

/// A French force has come up to the besiegers of its fort.
fn relief(options: Options) -> Game {
    let mut game = scene(options, French);
    game.put("niagara", "british_regular*2 french_militia").lay_siege("niagara", 0).put("2307", "french_regular");
    game.go(activate("french_regular_1")).go(order("move", json!({"to": "niagara", "on_foot": true})));
    game
}

/// Two British units march on Niagara, and a French reserve follows them in.
fn reserve_follows(revision: u32, options: Options, prepare: fn(&mut Game) -> &mut Game, faces: &[u32]) -> Game {
    let mut game = scene_at(revision, options, British);
    game.put("2307", "french_regular");
    game.state.reserve = game.state.on_map;
    prepare(game.put("2405", "shirley british_regular*2"));
    let march_in = order("move", json!({"to": "niagara", "on_foot": true}));
    game.go(activate("shirley")).go(march_in.clone());
    if matches!(game.state.task, Task::Moving(_)) {
        game.go(plain("halt"));
    }
    game.start(French, Step::Reserve, &[]).go(activate("french_regular_1")).roll(march_in, faces);
    game
}

#[test]
fn since_revision_2_a_reserve_cannot_pass_the_enemy_into_its_fort() {
    let garrisoned: fn(&mut Game) -> &mut Game = |game| game.put("niagara", "french_militia");
    for (revision, options) in [(1, with_forts()), (2, none())] {
        assert_eq!(reserve_follows(revision, options, garrisoned, &[]).answer(defend(true)), ACCEPTED);
    }
    let mut game = reserve_follows(2, with_forts(), garrisoned, &[10; 4]);
    assert_eq!(game.shots(French).len(), 2);
    assert_eq!(game.go(plain("fight")).answer(to("retreat", "niagara")), "relief");
    game.go(to("retreat", "2307"));
    assert!(game.is_at("french_regular_1", "2307") && game.is_at("french_militia_1", "niagara"));
    assert_eq!(game.stage(), Some(Stage::Approach));
}

#[test]
fn since_revision_2_a_besieged_garrison_may_join_a_reserve() {
    let besieged: fn(&mut Game) -> &mut Game =
        |game| game.put("niagara", "french_militia british_militia").lay_siege("niagara", 0);
    assert_eq!(reserve_follows(1, with_forts(), besieged, &[10; 4]).shots(French).len(), 1);
    let mut game = reserve_follows(2, with_forts(), besieged, &[]);
    assert_eq!((game.awaited(), game.stage()), (French, Some(Stage::Sortie)));
    assert_eq!(game.roll(order("sortie", json!({"join": true})), &[10; 5]).shots(French).len(), 2);
    game.go(plain("fight")).go(to("retreat", "2307"));
    assert!(game.is_at("french_regular_1", "2307") && game.state.inside.contains(game.piece("french_militia_1")));
}

#[test]
fn with_the_module_a_garrison_joins_its_relief_which_cannot_slip_inside() {
    let mut game = relief(with_forts());
    game.go(plain("pass"));
    let sortie = |join| order("sortie", json!({"join": join}));
    assert_eq!(game.clone().roll(sortie(false), &[10; 3]).shots(French).len(), 1);
    assert_eq!(game.roll(sortie(true), &[10; 4]).shots(French).len(), 2);
    assert_eq!(game.answer(to("retreat", "niagara")), "relief");
    game.go(to("retreat", "2307"));
    assert!(game.is_at("french_regular_1", "2307") && game.is_at("french_militia_1", "niagara"));
}

#[test]
fn without_the_module_a_relief_fights_alone_and_may_slip_inside() {
    let mut game = relief(none());
    assert_eq!(game.roll(plain("pass"), &[10; 3]).shots(French).len(), 1);
    assert_eq!(game.go(to("retreat", "niagara")).state.inside.count(), 2);
}
