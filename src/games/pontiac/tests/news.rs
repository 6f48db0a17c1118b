use super::helpers::*;
use crate::{
    engine::{Seats, part::Sequence, testing::ACCEPTED},
    games::pontiac::model::Stance,
};

#[test]
fn news_takes_one_turn_to_a_neighbour_and_two_beyond() {
    for (faces, expected) in [([1, 6, 6], [3, 3, 3, 4]), ([6, 1, 6], [4, 3, 3, 3]), ([6, 6, 1], [4, 4, 3, 3])] {
        let mut game = quiet(2, [1, 1, 1]);
        roll_outbreaks(&mut game, &faces);
        assert_eq!(game.state.areas.values().map(|area| area.released_on.unwrap()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn nobody_moves_until_the_news_arrives_and_a_later_outbreak_holds_nobody() {
    let mut game = quiet(2, [1, 1, 1]);
    roll_outbreaks(&mut game, &[6, 1, 6]);
    assert_eq!(game.rules.waiting(&game.state), Seats::NONE);
    game.run(&[6, 6], |rules, cx| rules.advance(cx));
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), "pontiac.release");
    game.resolve_end_of_turn(&[1, 6]);
    assert_eq!(game.area("frontier").stance, Stance::War);
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), ACCEPTED);
}
