use super::helpers::*;
use crate::games::montcalm::{
    model::Victory,
    scenario::Side::{British, French},
};

#[test]
fn two_years_running_at_the_end_of_the_track_win() {
    let after = |tracks: &[i32]| {
        let mut game = scene(all(), British);
        for (year, &track) in (1..).zip(tracks) {
            game.state.track = track;
            game.end_year(year, &[]);
        }
        game.result()
    };
    assert_eq!(after(&[-5, -5]), Some((French, Victory::Ascendancy)));
    assert_eq!([after(&[5]), after(&[5, 4, 5]), after(&[-5, 5])], [None; 3]);
    assert_eq!([after(&[0, 0, 0, 0, 1]), after(&[0; 5])], [British, French].map(|side| Some((side, Victory::Peace))));
}

#[test]
fn losing_every_key_site_is_a_capitulation() {
    let mut game = scene(all(), British);
    assert_eq!(game.give("quebec", British).end_year(1, &[]).result(), None);
    assert_eq!(game.give("montreal", British).end_year(2, &[]).result(), Some((British, Victory::Capitulation)));
}
