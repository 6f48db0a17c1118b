use super::helpers::*;
use crate::games::montcalm::{
    model::{Event, Location, Step},
    scenario::Side::{British, French},
};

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
fn one_interruption_can_follow_another() {
    let mut game = scene(all(), French);
    game.put("1208", "british_regular").start(French, Step::Command, &[]).roll(plain("roll_command"), &[4]);
    game.roll(plain("pass"), &[8]);
    assert_eq!((game.awaited(), game.state.step, game.state.activations), (British, Step::Interruption, 1));
    // The position is as it was, so only the new roll shows that the game has moved on.
    assert_eq!(game.rolls().count(), 1);
}
