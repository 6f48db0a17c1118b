use super::helpers::*;
use crate::{
    engine::{Seats, testing::ACCEPTED},
    games::example::scenario::Options,
};

#[test]
fn the_courier_rides_one_trail_a_day() {
    let game = with_hunters_at("pines", Options::default());
    assert_eq!(game.verdict(COURIER, ride("ridge")), ACCEPTED);
    assert_eq!(game.verdict(COURIER, ride("pines")), "example.riding");
}

#[test]
fn a_ford_needs_3_and_a_guide_adds_2() {
    for (guide, face, place) in [(false, 2, "camp"), (false, 3, "mill"), (true, 1, "mill")] {
        let mut game = with_hunters_at("pines", Options { guide });
        assert_eq!(game.send(COURIER, ride("mill"), &[face]).view(Seats::NONE)["courier"], place);
    }
}

#[test]
fn the_last_day_is_soon_enough() {
    let mut game = with_hunters_at("pines", Options::default());
    game.send(COURIER, ride("mill"), &[1]).send(COURIER, ride("mill"), &[1]).send(COURIER, ride("mill"), &[6]);
    assert_eq!(winner(game.clone().send(COURIER, ride("fort"), &[6])), Some(COURIER));
    assert_eq!(winner(game.clone().send(COURIER, ride("fort"), &[1])), Some(HUNTERS));
}
