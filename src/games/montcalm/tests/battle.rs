use serde_json::json;

use super::helpers::*;
use crate::games::montcalm::{
    model::Step,
    scenario::{
        Options,
        Side::{British, French},
    },
};

/// A French force has come up to the besiegers of its fort.
fn relief(options: Options) -> Game {
    let mut game = scene(options, French);
    game.put("niagara", "british_regular*2 french_militia").lay_siege("niagara", 0).put("2307", "french_regular");
    game.go(activate("french_regular_1")).go(order("move", json!({"to": "niagara", "on_foot": true})));
    game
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
fn an_empty_fort_must_be_stormed() {
    let mut game = scene(all(), British);
    game.put("niagara", "british_regular*2").start(British, Step::Combat, &[]);
    assert_eq!(game.answer(plain("besiege")), "walls");
    game.roll(plain("fight"), &[1, 10, 10]);
    assert_eq!(game.site_view("niagara")["holder"], "french");
    game.roll(plain("fight"), &[1, 10, 10]);
    assert_eq!((game.site_view("niagara")["holder"].as_str(), game.state.track), (Some("british"), 1));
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
