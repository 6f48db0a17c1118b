use super::helpers::*;
use crate::games::montcalm::{
    model::Step,
    scenario::Side::{British, French},
};

#[test]
fn terrain_and_leaders_change_ratings() {
    let duel = |at| shots_of_both(all(), at, "french_regular", "british_regular");
    assert_eq!([CLEAR, WOODS, MOUNTAIN].map(duel), [(vec![0], vec![0]), (vec![0], vec![1]), (vec![-1], vec![1])]);
    let led = shots_of_both(all(), CLEAR, "dieskau french_regular*2", "wolfe braddock british_regular*3");
    assert_eq!(led, (vec![1, 0], vec![1, 0, 0]));
}

#[test]
fn walls_replace_the_terrain() {
    let shots = |options, at| {
        let mut game =
            before_the_walls(options, at, "british_regular british_light rangers british_militia", "french_regular");
        game.roll(plain("fight"), &[10]);
        (game.shots(British), game.shots(French)[0])
    };
    let sites = ["niagara", "montreal", "quebec"];
    assert_eq!(sites.map(|at| shots(with_forts(), at)), [2, 2, 3].map(|walls| (vec![0, 0, -2, -2], walls)));
    assert_eq!(sites.map(|at| shots(none(), at)), [1, 1, 2].map(|walls| (vec![0; 4], walls)));

    let mut game = scene(with_forts(), French);
    game.put("oswego", "french_irregular huron british_regular").start(French, Step::Combat, &[]);
    assert_eq!(game.go(defend(true)).roll(plain("fight"), &[10]).shots(French), [-2, -2]);
}
