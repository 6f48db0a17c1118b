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
fn nobody_moves_until_the_news_arrives() {
    let mut game = quiet(2, [1, 1, 1]);
    roll_outbreaks(&mut game, &[6, 1, 6]);
    assert_eq!(game.rules.waiting(&game.state), Seats::NONE);
    game.run(&[6, 6], |rules, cx| rules.advance(cx));
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), "pontiac.release");
    game.resolve_end_of_turn(&[1, 6]);
    assert_eq!(game.area("frontier").stance, Stance::War);
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), ACCEPTED);
}

#[test]
fn a_later_outbreak_holds_its_own_area_for_the_turn_since_revision_2() {
    for (revision, verdict) in [(1, ACCEPTED), (2, "pontiac.release")] {
        let mut game = at_war_in(revision, 1);
        game.area_mut("frontier").stance = Stance::Quiet;
        game.resolve_end_of_turn(&[1]);
        assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), verdict);
        assert_eq!(game.ruling(at_fort("announce_sortie", "pitt")), verdict);
        assert_eq!(game.ruling(march(&["80th_1"], "sauk_trail")), ACCEPTED);
        assert_eq!(game.resolve_end_of_turn(&[]).ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    }
}
